# What --whole-project and --changed-since report of a change: all that it causes, and nothing older.

load helpers

hook() {
    "$PTRLINT" --whole-project --only-built --staged --ignore=suggestions "$@"
}

list_sources() {
    for file; do entry "$file" "cc -Iinclude/../include -c $file"; done | database
}

write_reset() {
    printf '#include "state.h"\nvoid reset(void) { %s }\n' "$1" >"${2:-reset.c}"
}

# lend.c is right only while reset() clears the global. old.c has a bug that no change here concerns.
write_project() {
    mkdir -p include
    printf 'extern int *slot;\nvoid reset(void);\n#define CLEAR() (slot = 0)\n' >include/state.h
    printf 'int *slot;\nvoid reset(void);\nvoid lend(void) { int n; slot = &n; reset(); }\n' >lend.c
    write_reset 'CLEAR();'
    write_bug old.c
    echo compile_commands.json >.gitignore
    list_sources lend.c reset.c old.c
}

start_project() {
    start_repository
    write_project
    commit_all
}

assert_only() {
    assert_equal "$(sed -n 's/^\([^:]*\):[0-9:]* warning: .*/\1/p' <<<"$output" | xargs)" "$*"
}

# Both ways to ask must report one file's finding.
assert_caused() {
    run -1 hook "${@:2}"
    assert_only "$1"
    run -1 "$PTRLINT" --changed-since HEAD --ignore=suggestions
    assert_only "$1"
}

assert_harmless() {
    run -0 hook "$@"
    run -0 "$PTRLINT" --changed-since HEAD
}

@test "a callee or a macro that stops clearing a pointer is blamed for the caller's finding, once" {
    start_project
    write_reset ''
    assert_caused lend.c reset.c
    assert_line "ptrlint: the change causes 1 of the findings in code that it does not touch"
    git checkout -q reset.c
    sed -i 's/(slot = 0)/0/' include/state.h
    assert_caused lend.c include/state.h
    commit_all
    echo 'int more;' >>reset.c
    assert_harmless reset.c
}

@test "an attribute that is added to a prototype is blamed for the body that breaks it" {
    start_project
    echo 'void hold(int *p);' >>include/state.h
    echo 'void hold(int *p) { slot = p; }' >>reset.c
    commit_all
    sed -i 's/hold(/&__attribute__((noescape)) /' include/state.h
    assert_caused reset.c include/state.h
}

@test "a deleted source is blamed, whether or not the database still lists it or the hook is handed it" {
    start_project
    printf '__attribute__((weak)) void reset(void) {}\n' >fallback.c
    list_sources lend.c reset.c old.c fallback.c
    commit_all
    git rm -q reset.c include/state.h
    assert_caused lend.c
    list_sources lend.c old.c fallback.c
    assert_caused lend.c reset.c
    refute_output --partial "may be old"
}

@test "so is a deleted header that hid another, with or without its folder" {
    start_repository
    write_project
    mkdir port
    mv include/state.h port
    sed 's/(slot = 0)/0/' port/state.h >include/state.h
    for file in lend.c reset.c old.c; do entry $file "cc -Iinclude/../port -Iinclude -c $file"; done | database
    commit_all
    git rm -q port/state.h
    assert_caused lend.c
    mkdir port
    assert_caused lend.c
}

@test "a renamed file brings no old finding along, and hides no new one" {
    start_project
    git mv old.c older.c
    list_sources lend.c reset.c older.c
    run -0 "$PTRLINT" --changed-since HEAD
    commit_all
    git mv reset.c clear.c
    list_sources lend.c clear.c older.c
    assert_harmless clear.c
    write_reset '' clear.c
    assert_caused lend.c clear.c
    commit_all
    git mv clear.c reset.c
    list_sources lend.c reset.c older.c
    assert_harmless reset.c
}

@test "a changed model, configuration, baseline or list of flags is blamed" {
    start_project
    printf 'void hold(int *);\nvoid give(void) { int n; hold(&n); }\n#ifdef BUG\nint *f(void) { int n; return &n; }\n#endif\n' >give.c
    rm compile_commands.json
    echo -Iinclude >compile_flags.txt
    echo '- {function: other, keeps: 1}' >api.yaml
    printf 'models: [api.yaml]\nbaseline: known.yaml\n' >.ptrlint.yaml
    write_bug known.c known
    "$PTRLINT" -q --write-baseline known.yaml known.c
    commit_all
    sed -i s/other/hold/ api.yaml
    assert_caused give.c
    assert_caused give.c api.yaml
    for edit in 'echo -DBUG >>compile_flags.txt' 'echo "flags: {add: [-DBUG]}" >>.ptrlint.yaml'; do
        git checkout -q .
        eval "$edit"
        assert_caused give.c
    done
    git checkout -q .
    sed -i /known.c/d known.yaml
    assert_caused known.c
}

@test "a commit with no code in it compiles nothing, unless a source includes the file" {
    start_project
    echo 'CLEAR();' >steps.txt
    write_reset $'\n#include "steps.txt"\n'
    touch README
    commit_all
    echo more >README
    run -0 hook
    assert_output --partial "in 0 files"
    : >steps.txt
    assert_caused lend.c
}

@test "an edit to a source that is not among the PATHs is no part of the change" {
    start_project
    write_reset ''
    echo 'int more;' >>include/other.h
    run -0 hook include/other.h
}

@test "without an earlier version, a PATH is blamed for the findings of the functions that call into it" {
    write_project
    write_reset ''
    for step in true start_repository commit_all; do
        $step
        run -1 hook reset.c
        assert_only lend.c
    done
    run -1 hook old.c
    assert_only old.c
}

@test "a shallow clone, a worktree and a link to the checkout have a before" {
    mkdir origin
    cd origin
    start_project
    git commit -q --allow-empty -m second
    git clone -q --depth 1 "file://$PWD" ../shallow
    git worktree add -q ../worktree
    ln -s origin ../link
    for folder in shallow worktree link; do
        cd "../$folder"
        list_sources lend.c reset.c old.c
        write_reset ''
        assert_caused lend.c "$PWD/reset.c"
        refute_output --partial "may be old"
    done
}

@test "an update of a submodule is blamed" {
    start_project
    mkdir lib
    git mv reset.c lib
    git rm -q --cached lib/reset.c
    (cd lib && start_repository && commit_all)
    list_sources lend.c lib/reset.c old.c
    commit_all 2>/dev/null
    (cd lib && write_reset '' && commit_all)
    GIT_DIR=$PWD/.git GIT_INDEX_FILE=$PWD/.git/index run -1 hook
    assert_only lend.c
}

@test "a push is compared with where it starts" {
    start_project
    write_reset ''
    commit_all
    echo 'int more;' >>reset.c
    commit_all
    PRE_COMMIT_FROM_REF=HEAD~1 run -0 hook reset.c
    PRE_COMMIT_FROM_REF=HEAD~2 run -1 hook reset.c
    assert_only lend.c
}

@test "what cannot be compared counts as new, and the run says why" {
    start_project
    echo 'unknown: 1' >.ptrlint.yaml
    commit_all
    echo 'version: 1' >.ptrlint.yaml
    run -1 hook
    assert_output --partial "the earlier program cannot be analysed: .ptrlint.yaml:1: unknown key"
}

@test "a callee that did not compile before the change is blamed for its callers' findings" {
    start_project
    write_reset 'CLEAR() oops'
    commit_all
    write_reset ''
    assert_caused lend.c reset.c
    assert_output --regexp '1 of the findings may be old: .* such as reset.c'
}

@test "#line does not hide a named source's finding, even an old one" {
    start_project
    mkdir grammar
    seq 3 >grammar/parse.y
    { echo '#line 2 "./grammar/parse.y"' && echo 'int *rule(void) { int n; return &n; }'; } >parse.c
    list_sources parse.c old.c
    commit_all
    echo 'int more;' >>parse.c
    run -1 hook parse.c
    assert_only grammar/parse.y
}
