# Random programs must print the same after every fix has been applied, also in a configuration that was not analysed.
# SEEDS="1 2 3" chooses other programs, and CASES=500 gives each more cases.
# bats file_tags=linux

load helpers

SOURCES=$TOP/tests/soundness/fixed

setup_file() {
    cc -o "$BATS_FILE_TMPDIR/generate" "$SOURCES/generate.c" "$SOURCES/kinds.c"
}

# Prints what the program does in both configurations, when it is built by a command.
behaviour() {
    local configuration
    for configuration in "port.c" "other.c -DOTHER -DNDEBUG"; do
        # shellcheck disable=SC2086 # a file and its flags
        "$@" -w -o program main.c library.c world.c $configuration || return
        { timeout 10 ./program 2>/dev/null || echo "status $?"; } | sed "s/^/$configuration /"
    done
}

check_program() {
    local mark retains
    cp "$SOURCES"/{world.c,world.h,models.yaml} .
    echo 'models: [models.yaml]' >.ptrlint.yaml
    "$BATS_FILE_TMPDIR/generate" "$1" "${CASES:-10}"
    behaviour its_clang -O0 >expected.txt
    refute grep status expected.txt
    retains=$(grep -c node_retain library.c)

    run -0 "$PTRLINT" --no-cache --fix --fail-on=never --select=suggestions,extra,redundant-retain-release \
        main.c library.c world.c port.c --
    for mark in NOESCAPE returns_nonnull '\(nonnull' malloc '\((pure|const)' noreturn; do
        assert grep -qE "$mark.*f[0-9]+\(|f[0-9]+\(.*$mark" library.h
    done
    assert [ "$(grep -c node_retain library.c)" -lt "$retains" ]

    diff -u --label expected --label "with Clang" expected.txt <(behaviour its_clang -O2)
    diff -u --label expected --label "with GCC" expected.txt <(behaviour gcc -O2)
    # An optimiser may make nothing of a wrong nonnull, as when the call does not return.
    diff -u --label expected --label "with traps" expected.txt \
        <(behaviour its_clang -O0 -fsanitize=nonnull-attribute,returns-nonnull-attribute -fsanitize-trap=all)
}

@test "no fix changes what a random program prints" {
    local seed
    for seed in ${SEEDS:-1}; do
        echo "seed $seed"
        mkdir "$BATS_TEST_TMPDIR/$seed"
        cd "$BATS_TEST_TMPDIR/$seed"
        check_program "$seed"
    done
}
