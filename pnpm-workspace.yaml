packages:
  - apps/*
  - packages/*
allowBuilds:
  "@google/genai": false
  esbuild: true
  protobufjs: false
permissions:
  tsdown:
    skills: false
# Or an install with nothing to fetch would skip the build.
optimisticRepeatInstall: false
