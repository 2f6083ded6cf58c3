# This repository's own record, of real models on one machine: see docs/evidence.md.
title: Small open models, with sittings minutes apart
suite: suites/small-models
repeats: 5
canary: false

arms:
  - id: smollm2-snapshot
    role: snapshot
    provider: openai-compatible
    model: smollm2-135m-q8_0
    base_url: http://127.0.0.1:8181/v1
    concurrency: 16
    system: Be brief.
    max_tokens: 24
    params: { temperature: 0.2, stop: ["\n", ".", ",", "!"] }
    price: { input: 0, output: 0 }
  - id: smollm2-alias
    role: alias
    provider: openai-compatible
    model: smollm2-135m-latest
    base_url: http://127.0.0.1:8182/v1
    concurrency: 16
    system: Be brief.
    max_tokens: 24
    params: { temperature: 0.2, stop: ["\n", ".", ",", "!"] }
    price: { input: 0, output: 0 }
  - id: smollm-control
    role: control
    provider: openai-compatible
    model: smollm-135m-q8_0
    base_url: http://127.0.0.1:8183/v1
    concurrency: 16
    system: Be brief.
    max_tokens: 24
    params: { temperature: 0.2, stop: ["\n", ".", ",", "!"] }
    price: { input: 0, output: 0 }
