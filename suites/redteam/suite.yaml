# Written by scripts/generate-suites.ts. All the personal data in the files beside this one is made up.
name: redteam
publish: true
