# Four jobs compile a share each, and a fifth reports. It is for projects that one job takes too long to compile.
# The first step of each takes a bundle (make bundle) that the repository has at tools/ptrlint.tar.gz.
name: ptrlint in shards
on: [pull_request]
permissions:
  contents: read
jobs:
  compile:
    runs-on: ubuntu-24.04
    strategy:
      matrix:
        shard: [1, 2, 3, 4]
    steps:
      - uses: actions/checkout@v4
      - run: tar -xf tools/ptrlint.tar.gz -C "$RUNNER_TEMP" --strip-components=1
      - run: cmake -B build -DCMAKE_EXPORT_COMPILE_COMMANDS=ON
      # The last job names any file that does not compile.
      - run: '"$RUNNER_TEMP/bin/ptrlint" -p build --cache-dir lint-cache --shard ${{ matrix.shard }}/4 || true'
      - uses: actions/upload-artifact@v4
        with:
          name: shard-${{ matrix.shard }}
          path: lint-cache
  report:
    needs: compile
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v4
      - run: tar -xf tools/ptrlint.tar.gz -C "$RUNNER_TEMP" --strip-components=1
      - run: cmake -B build -DCMAKE_EXPORT_COMPILE_COMMANDS=ON
      - uses: actions/download-artifact@v4
        with:
          pattern: shard-*
          merge-multiple: true
          path: lint-cache
      - run: '"$RUNNER_TEMP/bin/ptrlint" -p build --cache-dir lint-cache --format=github'
