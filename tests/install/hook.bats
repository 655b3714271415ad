# The hook that installs ptrlint, with the real pre-commit, and how its backend chooses a wheel.

load helpers

# Takes the hook's repository, and more of its settings.
start_project() {
    export PRE_COMMIT_HOME=$PWD/home
    write_project project
    cd project || return
    start_repository
    printf 'repos:\n  - repo: %s\n    rev: v1\n    hooks: [{id: ptrlint-prebuilt, %s}]\n' "$1" "${2:-}" >.pre-commit-config.yaml
    touch compile_flags.txt
    pre-commit install >/dev/null
    git add -A
}

@test "the hook installs ptrlint from a local URL, and refuses a cross-file bug" {
    start_project "file://$REPOSITORY"
    run -1 git commit -m bad
    assert_finding
    assert [ -x "$(echo "$PRE_COMMIT_HOME"/repo*/py_env-*/bin/ptrlint)" ]
    sed -i 's/return \*p/return 0/' use.c
    run -0 git commit -am good
}

@test "the hook says where it looked for a wheel, and takes another place" {
    git clone -q "$REPOSITORY" unbuilt
    start_project "$PWD/unbuilt"
    run -1 git commit -m bad
    assert_output --partial "$BATS_TEST_TMPDIR/unbuilt/build/packages: cannot read SHA256SUMS"
    sed -i "s|prebuilt, |&additional_dependencies: [--config-settings=packages=$PACKAGES]|" .pre-commit-config.yaml
    run -1 git commit -am bad
    assert_finding
}

backend() {
    PYTHONDONTWRITEBYTECODE=1 PYTHONPATH=clone/packaging python3 -c "from prebuilt import *; print($1)"
}

# Writes wheels whose contents are their tags.
write_release() {
    local tag
    mkdir -p "$1"
    for tag in "${@:2}"; do echo "$tag" >"$1/ptrlint-$VERSION-py3-none-$tag.whl"; done
    (cd "$1" && "$TOP/packaging/checksums")
}

@test "the backend takes this system's wheel from the release of a repository on a server" {
    local release=site/team/lint/releases/download/v$VERSION wanted
    wanted=manylinux2014_$(uname -m).manylinux_2_17_$(uname -m)
    write_release "$release" macosx_14_0_arm64 "manylinux_2_100_$(uname -m)" manylinux_2_17_riscv64 "$wanted"
    serve site
    git clone -q "$REPOSITORY" clone
    git -C clone remote set-url origin "$SERVER/team/lint.git"
    run -0 backend 'build_wheel(".")'
    assert_equal "$(cat "$output")" "$wanted"

    echo changed >"$release/$output"
    run -1 backend 'build_wheel(".")'
    assert_output --partial "does not have the checksum"
    rm "$release"/*2_17*
    write_release "$release"
    run -1 backend 'build_wheel(".")'
    assert_output --regexp "none runs on manylinux_2_[0-9]+_$(uname -m); it has .*macosx"
}

@test "the backend knows git's addresses, and Apple's tags" {
    git clone -q "$REPOSITORY" clone
    local address
    for address in git@host.invalid:a/b.git ssh://git@host.invalid:22/a/b https://token@host.invalid/a/b.git/; do
        assert_equal "$(backend "packages_of('$address', '1')")" https://host.invalid/a/b/releases/download/v1
    done
    for address in 'file:///a%20b/c/.git' '/a b/c/'; do
        assert_equal "$(backend "packages_of('$address', '1')")" '/a b/c/build/packages'
    done
    assert_equal "$(backend "[System('macosx', (n, 1), 'arm64').runs('macosx_14_0_arm64.whl') for n in (13, 14, 26)]")" \
        "[False, True, True]"
}
