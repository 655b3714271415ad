# The language server: with headless Neovim and the recipe of the manual, and message by message.
# shellcheck disable=SC2154 # Bats sets $stderr

load helpers

in_neovim() {
    mkdir bin 'pro ject é'
    ln -s "$PTRLINT" bin/ptrlint
    export PATH=$PWD/bin:$PATH XDG_CACHE_HOME=$PWD XDG_STATE_HOME=$PWD XDG_DATA_HOME=$PWD
    cd 'pro ject é' || return
    touch .ptrlint.yaml compile_flags.txt
    write_pair
    echo '/* é😀 */ int *f(void) { int n; return &n; }' >local.c
    echo 'int first(const int *p);' >api.h
    printf '#include "api.h"\n/* é😀 */ int first(const int *p) { return *p; }\n' >api.c
    env SCENARIO="$1" nvim --headless -n -i NONE -u "$TOP/examples/editors/neovim.lua" -c "luafile $TOP/tests/editor.lua"
}

@test "Neovim shows diagnostics for unsaved text, and broken code does not end the server" { in_neovim editing; }
@test "Neovim gets cross-file findings with their witness, which follow another buffer" { in_neovim context; }
@test "Neovim shows a hover, and applies a quick fix and a suppression" { in_neovim actions; }

frame() {
    local LC_ALL=C message
    for message; do printf 'Content-Length: %d\r\n\r\n%s' "${#message}" "$message"; done
}

# Prints the id and the error code of each response.
responses() {
    sed -e 's/Content-Length: [0-9]*\r//' -e 's/\r//' <<<"$1" | jq -c 'select(has("id")) | [.id, .error.code]' | xargs
}

INITIALIZE='{"id":"first","method":"initialize","params":{}}'

@test "every request is answered, with the protocol's errors" {
    frame '{"id":1,"method":"shutdown"}' "$INITIALIZE" '{"id":2,"method":"other"}' '{"method":"$/other"}' '{broken' \
        '{"id":3,"method":"textDocument/hover","params":7}' '{"id":4,"method":"shutdown"}' '{"id":5,"method":"shutdown"}' \
        '{"method":"exit"}' >input
    run -0 "$PTRLINT" --lsp <input
    assert_equal "$(responses "$output")" "[1,-32002] [first,null] [2,-32601] [null,-32700] [3,null] [4,null] [5,-32600]"
    run -1 "$PTRLINT" --lsp < <(frame "$INITIALIZE" '{"method":"exit"}')
    run -1 "$PTRLINT" --lsp </dev/null
}

# The file includes a pipe that nobody writes to, so its analysis can only be cancelled.
@test "an edit cancels stale work, and so does the editor" {
    mkfifo never.h
    local document="\"textDocument\":{\"uri\":\"file://$PWD/a.c\"" hover
    hover="\"method\":\"textDocument/hover\",\"params\":{$document},\"position\":{\"line\":0,\"character\":5}}"
    frame "$INITIALIZE" "{\"method\":\"textDocument/didOpen\",\"params\":{$document,\"text\":\"int f();\\n#include \\\"never.h\\\"\"}}}" \
        "{\"id\":1,$hover}" '{"method":"$/cancelRequest","params":{"id":1}}' "{\"id\":2,$hover}" \
        "{\"method\":\"textDocument/didChange\",\"params\":{$document},\"contentChanges\":[{\"text\":\"\"}]}}" \
        '{"id":3,"method":"shutdown"}' '{"method":"exit"}' >input
    run -0 timeout 60 "$PTRLINT" --lsp <input
    assert_equal "$(responses "$output")" "[first,null] [1,-32800] [2,-32801] [3,null]"
}

@test "a message beyond the limits is refused at once" {
    run -2 "$PTRLINT" --lsp < <(printf 'Content-Length: 999999999999\r\n\r\n')
    assert_output --partial "longer than the limit of 128 MB"
    run -2 "$PTRLINT" --lsp < <(yes x | tr -d '\n')
    assert_output --partial "longer than the limit of 8 KB"
    run -1 "$PTRLINT" --lsp < <(frame "$(printf '[%.0s' {1..5000})")
    assert_output --partial "nested more than 1,000 levels"
}

@test "text is read past a NUL and past half of a surrogate pair" {
    local text='/* \u0000 \ud83d \ud83d\ude00 \\u0000 \ude00 */ int *f(void) { int n; return &n; }' heard=
    coproc "$PTRLINT" --lsp
    local server=$COPROC_PID
    frame "$INITIALIZE" "{\"method\":\"textDocument/didOpen\",\"params\":{\"textDocument\":{\"uri\":\"file://$PWD/a.c\",\"text\":\"$text\"}}}" >&"${COPROC[1]}"
    local part
    while [[ $heard != *stack-escape* ]] && IFS= read -r -d '}' -t 60 part <&"${COPROC[0]}"; do heard+=$part; done
    frame '{"id":1,"method":"shutdown"}' '{"method":"exit"}' >&"${COPROC[1]}"
    wait "$server"
    # The return statement starts at this UTF-16 unit.
    assert_regex "$heard" '"start":\{"line":0,"character":44.*stack-escape'
}

# Starts a server for a client with some capabilities, and opens a.c in it. $offer has the server's capabilities.
start_server() {
    coproc "$PTRLINT" --lsp
    server=$COPROC_PID
    # A subshell cannot use the descriptors of a coprocess themselves.
    exec {answers}<&"${COPROC[0]}" {questions}>&"${COPROC[1]}"
    say "{id: 0, method: \"initialize\", params: {capabilities: $1}}"
    offer=$(hear '.id == 0' | jq -c .result.capabilities)
    say '{method: "initialized"}'
    # shellcheck disable=SC2016 # for jq
    say '{method: "textDocument/didOpen", params: {textDocument: {$uri, $text, version: 7}}}'
}

# Sends the message that a jq filter makes.
say() {
    frame "$(jq -nc --arg uri "file://$PWD/a.c" --rawfile text a.c "$1")" >&"$questions"
}

# Prints the server's next message that passes a jq test. All that it reads is added to the file `heard`.
hear() {
    local LC_ALL=C header body
    while read -r -t 60 header && read -r && read -rN "${header//[^0-9]/}" body; do
        tee -a heard <<<"$body" | jq -ce "select($1)" && return
    done <&"$answers"
    fail "the server never said: $1"
}

# Prints the result of a request about the function's name in a.c.
ask() {
    say "{line: 0, character: 5} as \$at | {id: \"$1\", method: \"textDocument/$1\",
        params: {textDocument: {\$uri}, position: \$at, range: {start: \$at, end: \$at}}}"
    hear ".id == \"$1\"" | jq -c .result
}

stop_server() {
    say '{id: 9, method: "shutdown"}'
    say '{method: "exit"}'
    wait "$server"
}

@test "a client that declares nothing gets plain text, notes in the message, and no actions or requests" {
    write_bug a.c
    start_server '{}'
    assert_equal "$(jq -c keys <<<"$offer")" '["hoverProvider","positionEncoding","textDocumentSync"]'
    assert_equal "$(hear .params.diagnostics | jq -c '.params.diagnostics[0] | [.message, .relatedInformation]')" \
        "[\"address of local 'n' outlives 'leak'\\na.c:1: local 'n' is declared here\",null]"
    assert_regex "$(ask hover)" '^\{"contents":\{"kind":"plaintext","value":"leak, as [^`]*$'
    assert_equal "$(ask codeAction)" '[]'
    assert_equal "$(jq 'select(.id and .method)' heard)" ""
    stop_server
}

@test "the first answer to an edit in one body has the findings of the other functions, where they now are" {
    printf '%s\n' 'static int *kept;' 'static void keep(int *p) { }' 'int *leak(void) { int n; return &n; }' \
        'int get(void) { return *kept; }' 'void lend(void) { int n = 0; keep(&n); }' 'int first(int *p) { return *p; }' >a.c
    start_server '{}'
    # Suggestions come of the thorough run, which the next edit starts from.
    hear 'any(.params.diagnostics[]?; .severity == 4)' >/dev/null
    sed -i '2s/{ }/{\n    kept = p;\n}/' a.c
    # shellcheck disable=SC2016 # for jq
    say '{method: "textDocument/didChange", params: {textDocument: {$uri, version: 8}, contentChanges: [{$text}]}}'
    assert_equal "$(hear '.params.version == 8' | jq -c '[.params.diagnostics[] | select(.severity < 4).range.start.line]')" '[4,6]'
    stop_server
}

@test "a client that cannot take an action's edit gets a command, and is then asked to apply the edit" {
    write_bug a.c
    start_server '{workspace: {applyEdit: true}, textDocument: {hover: {contentFormat: ["plaintext", "markdown"]}}}'
    assert_equal "$(jq -c '[.codeActionProvider, .executeCommandProvider.commands]' <<<"$offer")" '[true,["ptrlint.applyEdit"]]'
    assert_equal "$(ask hover | jq -r .contents.kind)" plaintext
    local command
    command=$(ask codeAction | jq -c '.[0]')
    assert_equal "$(jq -c keys <<<"$command")" '["arguments","command","title"]'
    say "{id: 1, method: \"workspace/executeCommand\", params: $command}"
    assert_regex "$(hear '.method == "workspace/applyEdit"' | jq -r '.params.edit.changes[][0].newText')" 'ignore\[stack-escape\]'
    say '{id: "other", method: "workspace/executeCommand", params: {command: "other", arguments: [{}]}}'
    assert_equal "$(hear '.id == "other"' | jq .error.code)" -32602
    stop_server
}

@test "edits carry versions, and a fix is preferred, only for a client that knows of those" {
    echo 'int first(const int *p);' >a.h
    printf 'int first(const int *p) { return *p; }\n#include "a.h"\n' >a.c
    local fix='.[] | select(.title == "Declare it nonnull")'
    start_server '{textDocument: {codeAction: {codeActionLiteralSupport: {}}}}'
    assert_equal "$(ask codeAction | jq -c "$fix | [.isPreferred, (.edit | keys)]")" '[null,["changes"]]'
    stop_server
    start_server '{workspace: {workspaceEdit: {documentChanges: true}},
        textDocument: {codeAction: {codeActionLiteralSupport: {}, isPreferredSupport: true}}}'
    assert_equal "$(ask codeAction | jq -c "$fix | [.isPreferred, .edit.documentChanges[].textDocument.version]")" '[true,7,null]'
    stop_server
}

# Prints hovers in a.c, with these ids.
hovers() {
    local id
    for id; do
        frame "{\"id\":$id,\"method\":\"textDocument/hover\",\"params\":{\"textDocument\":{\"uri\":\"file://$PWD/a.c\"},
            \"position\":{\"line\":0,\"character\":5}}}"
    done
}

@test "requests of one kind that come together take turns; of too many, the oldest that waits is refused" {
    write_bug a.c
    start_server '{}'
    # In one write, so that all have come before the first is answered.
    { hovers 1 2 3 4 5 6 && frame '{"method":"$/cancelRequest","params":{"id":4}}'; } >input
    cat input >&"$questions"
    hear '.id == 6'
    assert_equal "$(jq -c 'select(.id > 0) | [.id, .error.code // .result.contents.kind]' heard | xargs)" \
        "[2,-32800] [4,-32800] [1,plaintext] [3,plaintext] [5,plaintext] [6,plaintext]"
    stop_server
}
