version: 1
models: [counting.yaml]
