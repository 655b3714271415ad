# A child that is forked beside another thread may inherit a lock that is held, and macOS's libraries refuse to run in it.
# bats file_tags=linux

load helpers

# Makes $WATCHED a command for ptrlint that writes the number of its threads at each fork to threads.txt.
watch_forks() {
    cat >.watch.c <<END
#include <glob.h>
#include <pthread.h>
#include <stdio.h>
#include <unistd.h>
static size_t count_threads(void) {
    glob_t found;
    size_t count = glob("/proc/self/task/*", 0, NULL, &found) == 0 ? found.gl_pathc : 0;
    globfree(&found);
    return count;
}
static void record(void) {
    // A thread that has been joined stays listed for a moment.
    for (int tries = 0; tries < 200 && count_threads() > 1; tries++) usleep(10000);
    FILE *log = fopen("$PWD/threads.txt", "a");
    fprintf(log, "%zu\n", count_threads());
    fclose(log);
}
__attribute__((constructor)) static void start(void) { pthread_atfork(record, NULL, NULL); }
END
    cc -shared -fPIC -pthread -o watch.so .watch.c
    WATCHED=(env LD_PRELOAD="$PWD/watch.so" ASAN_OPTIONS="${ASAN_OPTIONS:-}:verify_asan_link_order=0" "$PTRLINT")
}

assert_forked_alone() {
    assert [ "$(wc -l <threads.txt)" -ge "$1" ]
    assert_equal "$(sort -u threads.txt)" 1
}

@test "a run forks its workers from a single thread, also after the analysis" {
    watch_forks
    write_pair
    echo 'int get(int *p) { return *p; }' >get.c
    run "${WATCHED[@]}" -j 2 --diff --select=missing-nonnull
    assert_line --regexp '^\+.*nonnull'
    assert_forked_alone 4
}

@test "so does the language server, which still copes with deeply nested code" {
    watch_forks
    { echo 'int *f(int k, int *p) { if (!k) return 0;' && seq -f 'else if (k == %g) return 0;' 5000 && echo 'return p; }'; } >deep.c
    local message heard='' part
    coproc "${WATCHED[@]}" --lsp
    local server=$COPROC_PID
    jq -nc --arg uri "file://$PWD/deep.c" --rawfile text deep.c '{id: 1, method: "initialize", params: {}},
        {method: "textDocument/didOpen", params: {textDocument: {$uri, $text}}},
        {id: 2, method: "textDocument/hover", params: {textDocument: {$uri}, position: {line: 0, character: 5}}}' |
        while read -r message; do printf 'Content-Length: %d\r\n\r\n%s' "${#message}" "$message"; done >input
    cat input >&"${COPROC[1]}"
    while [[ $heard != *'"id":2'* ]] && IFS= read -r -d '}' -t 120 part <&"${COPROC[0]}"; do heard+=$part; done
    printf 'Content-Length: 17\r\n\r\n{"method":"exit"}' >&"${COPROC[1]}"
    wait "$server" || true
    assert_regex "$heard" 'as ptrlint has inferred it'
    assert_forked_alone 2
}
