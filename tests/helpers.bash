# What every Bats file gets from `load helpers`.

bats_require_minimum_version 1.5.0
bats_load_library bats-support
bats_load_library bats-assert

TOP=$(cd "${BASH_SOURCE[0]%/*}/.." && pwd -P)
PTRLINT=${PTRLINT:-$TOP/build/ptrlint}
[[ $PTRLINT == /* ]] || PTRLINT=$PWD/$PTRLINT
export TOP PTRLINT
unset NO_COLOR

# Each test starts in an empty folder of its own.
setup() {
    cd "$BATS_TEST_TMPDIR" || return
}

# Writes a file that has one stack-escape, on its first line.
write_bug() {
    mkdir -p "$(dirname "$1")"
    echo "int *${2:-leak}(void) { int n = 0; return &n; }" >"$1"
}

# Writes keeper.c, which keeps a pointer, and user.c, which gives it a local.
write_pair() {
    echo 'int *kept; void keep(int *p) { kept = p; }' >keeper.c
    echo 'void keep(int *); void use(void) { int n = 0; keep(&n); }' >user.c
}

# Prints a compile database's entry for a file of the current folder, and a command.
entry() {
    jq -n --arg directory "$PWD" --arg file "$1" --arg command "$2" '{$directory, $file, $command}'
}

# Writes the entries on its input as compile_commands.json.
database() {
    jq -s . >compile_commands.json
}

# Runs the Clang that ptrlint was built with.
its_clang() {
    "clang-$("$PTRLINT" --version | sed 's/.*LLVM \([0-9]*\).*/\1/')" "$@"
}

# Makes the current folder a repository that the user's own settings do not reach.
start_repository() {
    export GIT_CONFIG_GLOBAL=/dev/null GIT_CONFIG_NOSYSTEM=1
    git init -q -b main .
    git config user.name test
    git config user.email test@example.invalid
}

commit_all() {
    git add -A
    git commit -q -m "${1:-change}"
}

# Finds a tool on the PATH, or where ./bootstrap check has put it.
tool() {
    PATH=$PATH:$TOP/build/tools/bin:$TOP/build/tools/node_modules/@microsoft/sarif-multitool-linux command -v "$1"
}
