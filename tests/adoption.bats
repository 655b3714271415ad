# What lets an old code base start using ptrlint: levels, ignores, suppressions, baselines and --changed-since.
# shellcheck disable=SC2154 # Bats sets $stderr

load helpers

@test "the configuration sets levels, and a rule's own counts before its group's" {
    write_bug bug.c
    echo 'int get(int *p) { return *p; }' >note.c
    echo 'levels: {missing-nonnull: error, suggestions: warning, escape: note}' >.ptrlint.yaml
    run -0 "$PTRLINT" bug.c
    assert_line --regexp '^bug.c:1:[0-9]+: note: .*stack-escape'
    run -1 "$PTRLINT" note.c --fail-on=error
    assert_line --regexp ': error: .*missing-nonnull'
    assert_line --regexp ': warning: .*missing-nocapture'
    assert_line "ptrlint: 1 error, 1 warning and 0 suggestions in 1 file"
}

@test "per-path ignores hide a rule in some files, which are still analysed" {
    write_pair
    write_bug old/bug.c
    mv keeper.c old
    printf 'per-path-ignores:\n  old/**: [escape]\n' >.ptrlint.yaml
    run -1 "$PTRLINT"
    assert_line --regexp '^user.c:1:.*stack-escape'
    refute_output --partial bug.c
}

@test "a mistake in those keys has its line and the nearest name" {
    write_bug bug.c
    local case
    for case in "levles: {}|'levels'" "levels: {stack-escap: note}|'stack-escape'" "levels: {escape: eror}|'error'" \
        "per-path-ignores: {a: [suggestion]}|'suggestions'" "macros: {noescap: A}|'noescape'"; do
        printf 'version: 1\n%s\n' "${case%|*}" >.ptrlint.yaml
        run -2 "$PTRLINT"
        assert_output --regexp "\.ptrlint.yaml:2: .*did you mean ${case#*|}"
    done
}

@test "a comment hides findings on its own line, or on the next when it stands alone" {
    cat >a.c <<'END'
int *same(void) { int n; return &n; } // ptrlint: ignore[stack-escape] a reason
int *below_trailing(void) { int n; return &n; }
/* ptrlint: ignore[retain-leak, escape]
   a longer reason */
// and another comment
int *next(void) { int n; return &n; }
int *too_far(void) { int n; return &n; }
int *other_rule(void) { int n; return &n; } // ptrlint: ignore[retain-leak]
int *in_string(void) { int n = *"// ptrlint: ignore[stack-escape]"; return &n; }
END
    run -1 "$PTRLINT" a.c
    assert_equal "$(grep -o '^a.c:[0-9]*:[0-9]*: warning' <<<"$output" | cut -d: -f2 | xargs)" "2 7 8 9"
    assert_output --partial "; 2 suppressed"
}

@test "unused-suppression reports what hides nothing, but not what was compiled out" {
    cat >a.c <<'END'
int *used(void) { int n; return &n; } // ptrlint: ignore[stack-escape, over-release]
int fine(void) { return 0; } // ptrlint: ignore[stack-escap]
// ptrlint: ignore everything
#ifdef OTHER_SYSTEM
int *skipped(void) { int n; return &n; } // ptrlint: ignore[stack-escape]
#else
int also_fine(void) { return 0; } // ptrlint: ignore[escape]
#endif
END
    run -1 --separate-stderr "$PTRLINT" --select unused-suppression a.c
    assert_equal "$(grep warning: <<<"$output")" "\
a.c:1:72: warning: this suppression of 'over-release' hides nothing [unused-suppression]
a.c:2:49: warning: this suppression names an unknown rule, 'stack-escap'; did you mean 'stack-escape'? [unused-suppression]
a.c:3:4: warning: this suppression names no rule; write it as 'ptrlint: ignore[RULE]' [unused-suppression]
a.c:7:54: warning: this suppression of 'escape' hides nothing [unused-suppression]"
}

write_chooser() {
    printf '%s\n' 'int *choose(int k)' '{' "$@" '    return 0;' '}' >a.c
}

@test "a baseline survives moved lines, and shows a second finding in the same function" {
    write_chooser '    if (k == 1) { int n; return &n; }'
    write_bug b.c
    run -0 "$PTRLINT" --write-baseline base.yaml
    assert_equal "$(grep -o 'path: "[^"]*"' base.yaml | xargs)" "path: a.c path: b.c"
    write_chooser '' '' '  if (k==1)' '    { int n;' 'return &n; }'
    mv b.c renamed.c
    run -0 "$PTRLINT" --baseline base.yaml
    assert_output --partial "; 2 in the baseline"
    write_chooser '    if (k == 2) { int n; return &n; }' '    if (k == 1) { int n; return &n; }'
    echo 'baseline: base.yaml' >.ptrlint.yaml
    run -1 "$PTRLINT"
    assert_line --regexp '^a.c:3:.*warning'
    assert_output --partial "1 warning"
}

@test "writing a baseline for some files keeps the others' entries, and never replaces another kind of file" {
    write_bug a.c first
    write_bug b.c second
    "$PTRLINT" --write-baseline base.yaml
    echo 'int first;' >a.c
    run -0 "$PTRLINT" --write-baseline base.yaml a.c
    assert_equal "$(grep -o 'path: "[^"]*"' base.yaml)" 'path: "b.c"'
    write_pair
    "$PTRLINT" --write-baseline pair.yaml keeper.c user.c
    "$PTRLINT" --write-baseline pair.yaml user.c
    run -0 "$PTRLINT" --baseline pair.yaml keeper.c user.c
    run -2 "$PTRLINT" --baseline pair.yaml -o pair.yaml keeper.c user.c
    assert [ -s pair.yaml ]
    run -2 "$PTRLINT" --write-baseline b.c
    assert_regex "$(cat b.c)" '^int \*second'
    run -2 "$PTRLINT" --baseline missing.yaml
    assert_output --partial "missing.yaml: cannot be read"
}

@test "a baseline of version 1 opens, also as Windows saves it" {
    write_bug bug.c
    cp "$TOP/tests/stored/baseline-1.yaml" plain.yaml
    { printf '\xef\xbb\xbf' && sed 's/$/\r/' plain.yaml; } >windows.yaml
    run -0 "$PTRLINT" --baseline plain.yaml
    run -0 "$PTRLINT" --baseline windows.yaml
    sed 's/version: 1/version: 2/' plain.yaml >later.yaml
    run -2 "$PTRLINT" --baseline later.yaml
    assert_output --partial "later.yaml:2: this ptrlint reads version 1"
}

@test "--changed-since reports what touches an edited function, even by a deleted line" {
    start_repository
    cat >'wär é.c' <<'END'
int *kept;
int *old(void) { int n; return &n; }
void lends(void)
{
    int n = 0;
    kept = &n;
    n++;
    kept = 0;
}
int *older(void) { int n; return &n; }
END
    echo '*.c -diff' >.gitattributes
    commit_all
    run -0 "$PTRLINT" --changed-since HEAD
    assert_output --partial "; 2 in unchanged code"
    sed -i '/kept = 0/d' 'wär é.c'
    write_bug untracked.c
    run -1 "$PTRLINT" --changed-since HEAD
    assert_line --regexp "outlives 'lends'"
    assert_line --regexp '^untracked.c:1'
    assert_output --partial "2 warnings"
}

@test "--changed-since follows the witness into a callee, and counts from where the branches parted" {
    start_repository
    write_pair
    write_bug old.c
    echo 'void keep(int *p) { (void)p; }' >keeper.c
    commit_all
    git checkout -q -b topic
    write_pair
    commit_all
    git checkout -q main && write_bug old.c renamed && commit_all && git checkout -q topic
    run -1 "$PTRLINT" --changed-since main
    assert_line --regexp '^user.c:1:.*warning'
    refute_output --partial old.c
    run -2 "$PTRLINT" --changed-since nowhere
    assert_output --partial "git knows no commit 'nowhere'"
}

# bats test_tags=linux
@test "a terminal gets a progress line that is wiped, and NO_COLOR is obeyed" {
    write_pair
    run -0 env TERM=xterm NO_COLOR=1 script -qc "'$PTRLINT' -j 1" /dev/null
    assert_output --partial $'compiled 1 of 2 files\r\e[K'
    refute_output --partial $'\e[1'
    run -1 "$PTRLINT" --no-cache
    refute_output --partial $'\r'
}

@test "a configuration and a model of version 1 open, with every key at work" {
    cp "$TOP"/tests/stored/*.yaml .
    mv configuration-1.yaml .ptrlint.yaml
    echo -DREMOVED >compile_flags.txt
    write_bug bug.c
    write_bug ignored/a.c first
    write_bug excluded/b.c second
    printf '%s\n' '#if defined ADDED && !defined REMOVED' 'int task_start(int *); void run(void) { int n; task_start(&n); }' \
        'int again(int *p) { return *p ? again(p + 1) : 0; }' '#endif' >main.c
    run -1 "$PTRLINT"
    assert_equal "$(sed -n 's/^\([^:]*\):.*: \([a-z]*\): .*\(\[.*\]\)$/\1 \2 \3/p' <<<"$output" | xargs)" \
        "main.c warning [stack-escape] main.c error [missing-nonnull] main.c warning [recursion]"
    assert_output --partial "; 1 in the baseline; 1 excluded"
}
