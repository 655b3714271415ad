# Copy this to .github/workflows/, and have ptrlint's source in tools/ptrlint, as a submodule for one.
name: ptrlint
on:
  push:
    branches: [main]
  pull_request:
permissions:
  actions: read # the upload needs it in a private repository
  contents: read
  security-events: write
jobs:
  ptrlint:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v4
        with:
          submodules: true
      - run: cmake -B build -DCMAKE_EXPORT_COMPILE_COMMANDS=ON
      - uses: ./tools/ptrlint
        with:
          arguments: -p build
