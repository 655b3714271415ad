# Makes the packages once, in the build folder of a repository that has what the hook needs.

setup_suite() {
    local top=${BASH_SOURCE[0]%/*}/../..
    export REPOSITORY=$BATS_SUITE_TMPDIR/ptrlint
    export PACKAGES=$REPOSITORY/build/packages
    export GIT_CONFIG_GLOBAL=/dev/null GIT_CONFIG_NOSYSTEM=1
    export PIP_NO_INDEX=1 PIP_NO_CACHE_DIR=1 PIP_DISABLE_PIP_VERSION_CHECK=1 PIP_ROOT_USER_ACTION=ignore
    git init -q -b main "$REPOSITORY"
    cp -R "$top"/{.pre-commit-hooks.yaml,configure.ac,packaging,pyproject.toml} "$REPOSITORY"
    git -C "$REPOSITORY" add -A
    git -C "$REPOSITORY" -c user.name=test -c user.email=test@example.invalid commit -q -m first
    git -C "$REPOSITORY" tag v1
    GZIP_LEVEL=-1 make -s -C "${PTRLINT%/*}" packages packagedir="$PACKAGES" >/dev/null
}
