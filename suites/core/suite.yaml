# Written by scripts/generate-suites.ts. The cases are in the JSON Lines files beside this one.
name: core
publish: true
