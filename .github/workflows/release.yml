# Builds every package for a tag, and attaches them to a draft of its release. It uploads to no package index.
name: Release
on:
  push:
    tags: ["v*"]
permissions:
  contents: read
jobs:
  source:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v4
      - run: ./bootstrap build && make -C build dist
      - name: Check the tag against the version, and write the formula
        run: |
          tarball=build/ptrlint-${GITHUB_REF_NAME#v}.tar.gz
          [ -f "$tarball" ] || { echo "::error::the tag is not the version in configure.ac" && exit 1; }
          mkdir made
          cp "$tarball" made
          packaging/formula "$tarball" "$GITHUB_SERVER_URL/$GITHUB_REPOSITORY" >made/ptrlint.rb
      - run: editors/vscode/run package && cp build/ptrlint.vsix "made/ptrlint-${GITHUB_REF_NAME#v}.vsix"
      - uses: actions/upload-artifact@v4
        with:
          name: source
          path: made
  packages:
    needs: source
    strategy:
      matrix:
        runner: [ubuntu-24.04, ubuntu-24.04-arm, macos-15, macos-15-intel]
    runs-on: ${{ matrix.runner }}
    env:
      LLVM_VERSION: 21
    steps:
      - uses: actions/checkout@v4
      - if: runner.os == 'Linux'
        uses: mamba-org/setup-micromamba@v2
        with:
          init-shell: none
      - if: runner.os == 'Linux'
        run: packaging/portable
      - if: runner.os == 'macOS'
        run: ./bootstrap packages
      - name: Install the wheel, and lint with it
        run: |
          python3 -m venv "$RUNNER_TEMP/venv"
          "$RUNNER_TEMP/venv/bin/pip" install --no-index build/packages/*.whl
          "$RUNNER_TEMP/venv/bin/ptrlint" --no-cache --fail-on=never examples/server | grep stack-escape
      - uses: actions/upload-artifact@v4
        with:
          name: packages-${{ matrix.runner }}
          path: build/packages/ptrlint*
  release:
    needs: packages
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v4
      - uses: actions/download-artifact@v4
        with:
          path: made
          merge-multiple: true
      - working-directory: made
        env:
          GH_TOKEN: ${{ github.token }}
        run: |
          ../packaging/checksums
          gh release create "$GITHUB_REF_NAME" --draft --verify-tag --generate-notes ./*
