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
