packages:
  - apps/*
  - packages/*
onlyBuiltDependencies:
  - better-sqlite3
  - esbuild
ignoredBuiltDependencies:
  - "@google/genai"
  - protobufjs
  - sharp
# Without this, a changed store aborts the install when there is no terminal.
confirmModulesPurge: false
