# The pre-commit hook with the real pre-commit and git, and the GitHub action as far as it runs without GitHub.

load helpers

# The hook's repository is made anew, since ptrlint's own source may be a tarball.
start_project() {
    mkdir bin hook project
    ln -s "$PTRLINT" bin/ptrlint
    export PATH=$PWD/bin:$PATH PRE_COMMIT_HOME=$PWD/home
    cp "$TOP/.pre-commit-hooks.yaml" hook
    (cd hook && start_repository && commit_all && git tag v1)
    cd project || return
    start_repository
    printf 'repos:\n  - repo: %s\n    rev: v1\n    hooks: [{id: ptrlint}]\n' "$BATS_TEST_TMPDIR/hook" >.pre-commit-config.yaml
    printf 'void look(int *);\nvoid keep(int *);\n#define LEND look\n' >api.h
    printf '#include "api.h"\nint *kept;\nvoid look(int *p) { (void)p; }\nvoid keep(int *p) { kept = p; }\n' >callee.c
    printf '#include "api.h"\nvoid use(void) { int n = 0; LEND(&n); }\n' >caller.c
    write_bug old.c
    for file in callee.c caller.c old.c; do entry $file "cc -c $file"; done | database
    commit_all
    pre-commit install >/dev/null
}

assert_refused() {
    sed -i "$2" "$1"
    run -1 git commit -am bad
    assert_line --regexp "^caller.c:2:[0-9]+: warning: address of local 'n' outlives 'use'"
    refute_output --partial old.c
    git checkout -q HEAD -- "$1"
}

@test "the hook refuses a cross-file bug when only the caller, the callee or a header is staged" {
    start_project
    assert_refused caller.c s/LEND/keep/
    assert_refused callee.c 's/(void)p/kept = p/'
    assert_refused api.h 's/LEND look/LEND keep/'
    assert_equal "$(git rev-list --count HEAD)" 1
}

@test "the hook passes a good commit, and one that touches only files outside the build" {
    start_project
    echo 'int more(int *p) { return *p; }' >>caller.c
    git add caller.c
    sed -i s/LEND/keep/ caller.c # not staged
    run -0 git commit -m good
    assert_output --regexp 'ptrlint\.+Passed'
    git checkout -q caller.c
    echo '#include <windows.h>' >windows.c
    echo 'class Other {};' >other.h
    git add windows.c other.h
    run -0 git commit -m outside
    assert_output --regexp 'ptrlint\.+Passed'
    assert_output --partial "windows.c was skipped"
    assert_equal "$(git status --porcelain)" ""
}

@test "the hook refuses a commit that only edits a model, and a new file that the database lacks" {
    start_project
    echo 'models: [api.yaml]' >.ptrlint.yaml
    echo '- {function: other, keeps: 1}' >api.yaml
    commit_all
    assert_refused api.yaml s/other/look/
    write_bug new.c fresh
    git add new.c
    run -1 git commit -m new
    assert_line --regexp '^new.c:1:'
}

@test "actionlint accepts the example workflows, and their use of the action" {
    local actionlint
    actionlint=$(tool actionlint) || skip "actionlint is not installed, and neither is micromamba"
    start_repository
    mkdir -p .github/workflows tools/ptrlint
    cp "$TOP"/examples/workflows/*.yml .github/workflows
    cp "$TOP/action.yml" tools/ptrlint
    run -0 "$actionlint"
    sed -i s/arguments:/argument:/ .github/workflows/code-scanning.yml
    run -1 "$actionlint"
    assert_output --partial 'input "argument" is not defined in action "ptrlint"'
}

@test "the action's step writes SARIF without suggestions unless asked, and passes the status on" {
    export RUNNER_TEMP=$PWD/temp GITHUB_OUTPUT=$PWD/outputs ARGUMENTS=$'bug.c\nnote.c'
    mkdir -p temp/ptrlint/bin
    ln -s "$PTRLINT" temp/ptrlint/bin/ptrlint
    write_bug bug.c
    echo 'int get(int *p) { return *p; }' >note.c
    "$TOP/build-aux/action" key
    SUGGESTIONS=false "$TOP/build-aux/action" lint
    assert_regex "$(xargs <outputs)" "^key=[^ ]+ status=1 sarif-file=$RUNNER_TEMP/ptrlint.sarif$"
    assert_equal "$(jq '.runs[0].results | length' temp/ptrlint.sarif)" 1
    SUGGESTIONS=true "$TOP/build-aux/action" lint
    assert_equal "$(jq '.runs[0].results | length' temp/ptrlint.sarif)" 3
    assert [ -d temp/ptrlint-cache ]
}
