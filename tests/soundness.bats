# Random programs are run, to see whether a run contradicts what was inferred about them.
# SEEDS="1 2 3" chooses other programs.

load helpers

SOURCES=$TOP/tests/soundness

setup_file() {
    cc -o "$BATS_FILE_TMPDIR/generate" "$SOURCES/generate.c"
    cc -O1 -c -o "$BATS_FILE_TMPDIR/check.o" "$SOURCES/check.c"
}

# Without its builtins, Clang leaves every access as it is written.
build_program() {
    "$BATS_FILE_TMPDIR/generate" "$1" 0 >even.c
    "$BATS_FILE_TMPDIR/generate" "$1" 1 >odd.c
    its_clang -w -O0 -fno-builtin -I "$SOURCES" -o check even.c odd.c "$BATS_FILE_TMPDIR/check.o"
}

claims() {
    "$PTRLINT" --dump=summaries even.c odd.c -- -I "$SOURCES" | jq -r '
        select(.function | test("^f[0-9]")) | .function[1:] as $number
        | [.result] + [.parameters[:3][].attributes] | to_entries[] | .key as $place | .value[]
        | select(IN("nocapture", "nonnull", "readonly", "readnone", "returned")) | "\($number) \($place) \(.)"'
}

@test "no run of a random program contradicts a nocapture, nonnull, readonly or returned" {
    local seed attribute
    for seed in ${SEEDS:-$(seq 12)}; do
        echo "seed $seed"
        build_program "$seed"
        claims >claims.txt
        for attribute in nocapture nonnull readonly; do
            assert [ "$(grep -c "$attribute" claims.txt)" -ge 10 ]
        done
        run ./check <claims.txt
        assert_success
        assert_output --regexp '^[0-9]{3,} claims were tried$'
    done
}

@test "the runs do contradict claims that are made blindly" {
    local attribute
    build_program 1
    for attribute in nocapture nonnull readonly; do
        run -1 ./check < <(seq 0 119 | sed "s/$/ 1 $attribute/")
        assert [ "${#lines[@]}" -ge 10 ]
    done
}
