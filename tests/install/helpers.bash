# What the tests of installation share.
# shellcheck disable=SC2034,SC2154 # the Bats files use the variables, and Bats sets $output

load ../helpers

BUILD=${PTRLINT%/*}
VERSION=$("$PTRLINT" --version | cut -d' ' -f2)
LLVM=$("$PTRLINT" --version | sed 's/.*LLVM \([0-9]*\).*/\1/')

# Writes a use after free that takes two files to see. It needs the C library's headers and Clang's own.
write_project() {
    mkdir -p "$1"
    printf '#include <stdlib.h>\nvoid drop(int *p) { free(p); }\n' >"$1/drop.c"
    printf '#include <stddef.h>\nvoid drop(int *);\nint use(int *p) { drop(p); return *p; }\n' >"$1/use.c"
    echo 'int get(int *p) { return *p; }' >"$1/get.c"
}

assert_finding() {
    assert_line --regexp '^use.c:3:[0-9]+: warning: .*\[use-after-free\]$'
    assert_line --regexp '^drop.c:2:[0-9]+: note: '
}

# Lints with a program, and has it write a patch, which takes libclang. Leaves the paths that it used in touched.txt.
assert_lints() {
    local traced=(strace -f -A -e trace=%file -o "$BATS_TEST_TMPDIR/trace.txt" "$@" --no-cache)
    write_project "$BATS_TEST_TMPDIR/project"
    run -1 env -C "$BATS_TEST_TMPDIR/project" "${traced[@]}"
    assert_finding
    run env -C "$BATS_TEST_TMPDIR/project" "${traced[@]}" --diff --select=missing-nonnull
    assert_line --regexp '^\+.*nonnull.* get\('
    cut -s -d'"' -f2 "$BATS_TEST_TMPDIR/trace.txt" | sort -u >"$BATS_TEST_TMPDIR/touched.txt"
}

# Makes a program in the folder `bin`, from a line of shell.
fake_program() {
    mkdir -p "$BATS_TEST_TMPDIR/bin"
    printf '#!/bin/sh\n%s\n' "$2" >"$BATS_TEST_TMPDIR/bin/$1"
    chmod +x "$BATS_TEST_TMPDIR/bin/$1"
}

# Serves a folder on this machine until the test ends, and sets $SERVER to its address.
serve() {
    python3 -u -m http.server --bind 127.0.0.1 --directory "$1" 0 >"$BATS_TEST_TMPDIR/server.txt" 2>&1 3>&- &
    SERVER_PROCESS=$!
    for _ in {1..600}; do
        SERVER=$(grep -o 'http://127.0.0.1:[0-9]*' "$BATS_TEST_TMPDIR/server.txt") && break
        sleep 0.1
    done
    export no_proxy=127.0.0.1
    assert [ -n "$SERVER" ]
}

teardown() {
    [[ -z ${SERVER_PROCESS:-} ]] || kill "$SERVER_PROCESS"
}
