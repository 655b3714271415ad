# shellcheck disable=SC2154 # Bats sets $stderr

load helpers

@test "a finding has its line, a caret and its witness, and fails the run" {
    write_pair
    run -1 --separate-stderr "$PTRLINT" keeper.c user.c
    assert_output - <<'END'
user.c:1:52: warning: address of local 'n' outlives 'use' [stack-escape]
    1 | void keep(int *); void use(void) { int n = 0; keep(&n); }
      |                                                    ^~
keeper.c:1:32: note: 'keep' stores it in 'kept'
user.c:1:57: note: 'use' returns here, while global 'kept' still points at it
END
    assert_equal "$stderr" "ptrlint: 1 warning and 0 suggestions in 2 files"
}

@test "--fail-on sets the level that fails the run" {
    write_bug bug.c
    echo 'int get(int *p) { return *p; }' >note.c
    run -0 "$PTRLINT" note.c
    run -1 "$PTRLINT" note.c --fail-on=note
    run -0 "$PTRLINT" bug.c --fail-on error
    run -0 "$PTRLINT" bug.c --fail-on=never
}

@test "rules are chosen by name and by group" {
    echo 'int get(int *p) { return *p; }' >note.c
    run -0 "$PTRLINT" -q note.c --ignore suggestions
    assert_output ""
    run -0 "$PTRLINT" note.c --select escape --extend-select missing-nonnull
    assert_output --partial "[missing-nonnull]"
    refute_output --partial "[missing-nocapture]"
    run -0 "$PTRLINT" note.c --select all --ignore missing-nonnull,stack-escape
    refute_output --partial "[missing-nonnull]"
}

@test "bad usage names its cause" {
    write_bug bug.c
    run -2 "$PTRLINT" --fromat=sarif
    assert_output --partial "did you mean '--format'?"
    run -2 "$PTRLINT" -Iinclude
    assert_output --partial "go after '--'"
    run -2 "$PTRLINT" --format=xml
    assert_output --partial "takes text|sarif|json|github|gitlab|xcode|html, not 'xml'"
    run -2 "$PTRLINT" -j 0
    assert_output --partial "a number from 1 up"
    run -2 "$PTRLINT" -o
    assert_output --partial "needs a value"
    run -2 "$PTRLINT" --select stack-escapes
    assert_output --partial "did you mean 'stack-escape'?"
    run -2 "$PTRLINT" --explain nothing
    assert_output --partial "unknown rule 'nothing'"
}

@test "a file that is missing or broken fails the run, and the others are still reported" {
    write_bug bug.c
    echo 'int broken( {' >broken.c
    run -2 "$PTRLINT" bug.c missing.c broken.c
    assert_output --partial "missing.c: No such file or directory"
    assert_output --partial "broken.c was not analysed: it does not compile"
    assert_output --partial "broken.c:1:13: error:"
    assert_output --partial "exclude: [broken.c]"
    assert_output --partial "[stack-escape]"
}

@test "an error that only code generation finds is shown at its place in the source" {
    printf 'unsigned sum(unsigned seed)\n{\n    return __builtin_ia32_crc32si(seed, 1);\n}\n' >sum.c
    run -2 "$PTRLINT" sum.c -- --target=x86_64-linux-gnu
    assert_line --regexp 'sum.c:3:12: error: .*needs target feature'
}

@test "a crash of the compiler costs one file" {
    write_bug bug.c
    echo '#pragma clang __debug crash' >crash.c
    ulimit -c 0
    run -2 "$PTRLINT" bug.c crash.c
    assert_output --partial "crash.c was not analysed: its worker was stopped by signal"
    assert_output --partial "[stack-escape]"
}

@test "it costs no file that the same worker has compiled before, nor the next" {
    write_bug first.c
    printf '/*%300s*/\n' '' >>first.c # the largest goes first
    printf '#pragma clang __debug crash\n/*%200s*/\n' '' >crash.c
    write_bug last.c
    ulimit -c 0
    run -2 "$PTRLINT" -j1
    assert_output --partial "2 warnings"
    assert_output --partial "crash.c was not analysed: its worker was stopped by signal"
    assert_output --partial "1 not analysed"
}

@test "nothing to analyse is an error" {
    run -2 "$PTRLINT"
    assert_output --partial "nothing to analyse"
}

@test "the output is the same whatever the workers and the order of the files" {
    write_pair
    write_bug bug.c
    run -1 "$PTRLINT" -j1 bug.c keeper.c user.c
    local first=$output
    run -1 "$PTRLINT" -j3 user.c keeper.c bug.c user.c
    assert_output "$first"
}

@test "-o replaces the report, but not when the run cannot start, and never a source" {
    write_bug bug.c
    echo old >report.txt
    run -2 "$PTRLINT" -o report.txt --select nothing
    assert_equal "$(cat report.txt)" old
    run -1 "$PTRLINT" -o report.txt bug.c
    assert_regex "$(head -n 1 report.txt)" '^bug.c:1:'
    run -2 "$PTRLINT" -o bug.c
    assert_regex "$(cat bug.c)" '^int \*leak'
    run -2 "$PTRLINT" -o nowhere/report.txt bug.c
    assert_output --partial "cannot write nowhere/report.txt"
}

@test "a report that cannot be written fails the run" {
    [[ -w /dev/full ]] || skip "no full device here"
    write_bug bug.c
    run -2 "$PTRLINT" -o /dev/full bug.c
    assert_output --partial "cannot write /dev/full"
}

# bats test_tags=linux
@test "a terminal gets colour and ten suggestions" {
    for n in {1..12}; do echo "int *get$n(void) { static int n; return &n; }"; done >many.c
    run -0 env TERM=xterm script -qec "'$PTRLINT' --select=suggestions many.c" /dev/null
    assert_output --partial $'\e['
    assert_output --partial "2 more suggestions not shown"
    run -0 "$PTRLINT" --select=suggestions many.c
    refute_output --partial $'\e['
    assert_output --partial get12
}

@test "--help, --version, --list-rules and --explain need no project" {
    run -0 "$PTRLINT" --help
    assert_output --partial --whole-project
    run -0 "$PTRLINT" --version
    assert_output --regexp '^ptrlint [0-9.]+ \(LLVM (19|2[0-2])\.'
    run -0 "$PTRLINT" --list-rules
    assert_line --regexp '^stack-escape +escape +warning +The address'
    run -0 "$PTRLINT" --explain block-escape
    assert_line --index 0 "# block-escape"
}

@test "SARIF has the finding, its witness, and the files that were not analysed" {
    write_pair
    mv user.c "a user.c"
    run -2 "$PTRLINT" --format=sarif -o out.sarif keeper.c "a user.c" missing.c
    run -0 jq -r '.version, (.runs[0] | .invocations[0].executionSuccessful, (.results[0] | .ruleId, .level,
        (.locations[0].physicalLocation | .artifactLocation.uri, .region.startColumn, .region.endColumn),
        .relatedLocations[0].physicalLocation.artifactLocation.uri, (.codeFlows | length)))' out.sarif
    assert_equal "${lines[*]}" "2.1.0 false stack-escape warning a%20user.c 52 54 keeper.c 1"
}

@test "SARIF counts columns in characters" {
    echo '/* é */ int *f(void) { int n; return &n; }' >bug.c
    run -1 "$PTRLINT" --format=sarif -o out.sarif bug.c
    run -0 jq '.runs[0].results[0].locations[0].physicalLocation.region.startColumn' out.sarif
    assert_output 31
}

@test "the example project has its five findings" {
    cd "$TOP/examples"
    run -1 "$PTRLINT" --no-cache
    assert_output --partial "5 warnings"
    assert_line "server/server.c:24:12: note: 'text_trim' returns a pointer into it"
}
