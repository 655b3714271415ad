# What every Bats file gets from `load helpers`.

bats_require_minimum_version 1.5.0
bats_load_library bats-support
bats_load_library bats-assert

TOP=$(cd "${BASH_SOURCE[0]%/*}/.." && pwd -P)
PTRLINT=${PTRLINT:-$TOP/build/ptrlint}
[[ $PTRLINT == /* ]] || PTRLINT=$PWD/$PTRLINT
export TOP PTRLINT
unset NO_COLOR

# The targets and Objective-C runtimes for a fixture that includes Kit.h.
# shellcheck disable=SC2034 # the Bats files use it
RUNTIMES=(
    "--target=arm64-apple-macos13"
    "--target=x86_64-apple-macos13"
    "--target=x86_64-linux-gnu -fobjc-runtime=gnustep-2.0"
    "--target=aarch64-linux-gnu -fobjc-runtime=gnustep-2.0 -O2"
    "--target=x86_64-linux-gnu -fobjc-runtime=gcc"
)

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

# Keeps the findings and notes of ptrlint's text, without its summary and the source that it quotes.
# Of a place in a library's header only the file's name stays, since the rest differs between systems.
without_excerpts() {
    sed -E '/^ptrlint: |^ *[0-9]* \|/d; s|^/[^:]*/([^/:]*):[0-9:]* |\1: |'
}

# Compares the file of tests/expected that is named first with the second file. UPDATE_EXPECTED=1 rewrites it.
assert_expected() {
    local stored=$TOP/tests/expected/$1 filter=
    # The files are LLVM 19's. A later one gives a branch another column, so there the columns of notes are left out.
    [[ $("$PTRLINT" --version) == *"LLVM 19."* ]] || filter='s/:[0-9]*: note: /: note: /'
    if [[ ${UPDATE_EXPECTED:-} == 1 ]]; then
        [[ -z $filter ]] || fail "UPDATE_EXPECTED needs a ptrlint that was built with LLVM 19"
        mkdir -p "${stored%/*}"
        cp "$2" "$stored"
    fi
    diff -u --label "tests/expected/$1" --label reported <(sed "$filter" "$stored") <(sed "$filter" "$2") ||
        fail "if the change is meant, run this test again with UPDATE_EXPECTED=1"
}

# Copies the files of a Debian package whose paths match a pattern into the current folder, or skips the test.
copy_from_package() {
    local files
    mapfile -t files < <(dpkg-query --listfiles "$1" 2>/dev/null | grep -E "$2")
    # A slim image lists what is in /usr/share/doc without having it.
    [[ -f ${files[0]:-} ]] || skip "the sources in $1 are not installed"
    cp "${files[@]}" .
}

# Sends the server the opening of a file, or with a text, a change to it.
edit() {
    local message
    message=$(jq -ac -n --arg uri "file://$PWD/$1" --rawfile text "$1" --arg new "${2:-}" 'if $new == ""
        then {method: "textDocument/didOpen", params: {textDocument: {$uri, $text}}}
        else {method: "textDocument/didChange", params: {textDocument: {$uri}, contentChanges: [{text: $new}]}} end')
    printf 'Content-Length: %d\r\n\r\n%s' "${#message}" "$message" >&"${COPROC[1]}"
}

# Reads from the server until it has said something.
await() {
    local heard='' part
    while [[ $heard != *"$1"* ]] && IFS= read -r -d '}' -t 180 part <&"${COPROC[0]}"; do heard+=$part; done
    assert_regex "$heard" "$1"
}
