# Random programs that allocate, pass, store and free are run under ASan, to see whether ptrlint agrees with it.
# Every other one has a mistake. SEED=100 COUNT=500 chooses other programs; `generate` writes one to read.

load helpers

SOURCES=$TOP/tests/heap

# Of the programs that fail, at least this many in 100 must have a finding. Some mistakes are in reference
# counts and the elements of collections, which ptrlint does not follow.
LEAST_FOUND=75

setup_file() {
    cc -o "$BATS_FILE_TMPDIR/generate" "$SOURCES"/{generate,types,writer}.c
    cc -O1 -c -o "$BATS_FILE_TMPDIR/harness.o" "$SOURCES/harness.c"
}

# Prints whether the program is clean on all its inputs.
run_program() {
    cc -w -fsanitize=address -include "$SOURCES/harness.h" -o program first.c second.c \
        "$BATS_FILE_TMPDIR/harness.o" || return
    if ASAN_OPTIONS=detect_leaks=1:symbolize=0:malloc_context_size=2 ./program 2>report.txt; then
        echo clean
    else
        echo fails
    fi
}

count_findings() {
    "$PTRLINT" --quiet --no-cache --select=memory --fail-on=never first.c second.c -- -w >findings.txt || return
    grep -c ': warning: ' findings.txt || true
}

@test "a random program has no finding if it is clean under ASan, and most that fail have one" {
    local seed versions=(correct wrong) version outcome findings failing=0 found=0
    for seed in $(seq "${SEED:-1}" $((${SEED:-1} + ${COUNT:-24} - 1))); do
        version=${versions[seed % 2]}
        "$BATS_FILE_TMPDIR/generate" "$seed" "$version"
        outcome=$(run_program)
        findings=$(count_findings)
        echo "generate $seed $version: $outcome, $findings findings $(grep -h MISTAKE first.c second.c)"
        if [[ $outcome == clean ]]; then
            ((findings == 0)) || fail "a false alarm: $(cat findings.txt)"
        else
            [[ $version == wrong ]] || fail "a correct program fails: $(cat report.txt)"
            failing=$((failing + 1))
            found=$((found + (findings > 0)))
        fi
    done
    echo "$found of the $failing that fail have a finding"
    assert [ $((failing * 4)) -ge "${COUNT:-24}" ]
    assert [ $((found * 100)) -ge $((failing * LEAST_FOUND)) ]
}
