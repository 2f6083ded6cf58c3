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
