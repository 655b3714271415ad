load helpers

# Prints the first code block of a language in the manual's page on models.
from_manual() {
    awk -v fence="\`\`\`$1" '$0 == fence && !seen++ { inside = 1; next } /^```/ { inside = 0 } inside' "$TOP/docs/models.md"
}

@test "the manual's model finds the manual's bug" {
    from_manual c >sensor.c
    run -0 "$PTRLINT" sensor.c
    from_manual yaml >rtos.yaml
    echo 'models: [rtos.yaml]' >.ptrlint.yaml
    run -1 "$PTRLINT" sensor.c
    assert_output --partial "'task_start' keeps it until 'task_stop'"
    assert_output --partial "1 warning "
}

@test "a user's model replaces a built-in one, and a visible body" {
    write_pair
    echo 'int putenv(char *); void f(void) { char b[] = "A=1"; putenv(b); }' >env.c
    echo '- function: [putenv, keep]' >ours.yaml
    echo 'models: ours.yaml' >.ptrlint.yaml
    run -0 "$PTRLINT"
}

@test "a project's own function is not the library's of that name" {
    echo 'int putenv(char *s) { return *s; } void f(void) { char b[] = "A=1"; putenv(b); }' >env.c
    run -0 "$PTRLINT" env.c
}

@test "a mistake in a model is reported with its line" {
    touch a.c
    echo 'models: [ours.yaml]' >.ptrlint.yaml
    run -2 "$PTRLINT"
    assert_output --regexp "ours.yaml.*No such file"
    while IFS='|' read -r text message; do
        printf -- '- function: f\n  %s\n' "$text" >ours.yaml
        run -2 "$PTRLINT"
        assert_output --partial "ours.yaml:2: $message"
    done <<'END'
keep: 1|unknown word 'keep'; did you mean 'keeps'?
keeps: 0|expected a parameter's number, from 1 to 31, not '0'
frees: self|expected a parameter's number
keeps: {in: 1}|'parameter' is missing
keeps: {parameter: 1, if: sometimes}|unknown word 'sometimes'; expected one of: always, zero
stores: {from: 1, at: 2}|'at' takes a place such as '*2'
copies: 1|expected keys and values
method: count|'method' needs an entry of its own
keeps:|'keeps' has no value
effects: ~|'effects' has no value
returns: ''|'returns' has no value
keeps: {parameter: 1, until: }|'until' has no value
memory: {arguments: }|'arguments' has no value
allocates: 1|expected 'result', or a place such as '*1'
opens: {at: '*1', count: 3}|unknown word '3'
family: {of: f}|expected a name, such as malloc
keeps: {parameter: 1, when: {parameter: 2, is: two}}|expected a number, not 'two'
keeps: {parameter: ..., as: shared}|expected a parameter's number
for: proofs|unknown word 'proofs'
outputs: {type: char *}|'as' is missing
outputs: {type: char *, as: mine}|unknown word 'mine'
outputs: {as: allocated}|expected either 'type' or 'parameter'
keeps: {parameter: 1, when: {parameter: 2, is: 0, same-as: 1}}|expected either 'is' with numbers
cases: {frees: 1}|expected a case of a function
cases: {when: {parameter: 1, has: z}}|expected a case of a function
cases: {when: {parameter: 1, is: 0}, function: g}|a case cannot have 'function'
cases: {when: {parameter: 1, is: 0}, free: 1}|unknown word 'free'
parts: {of: 1}|expected the name of a member
exposes: result|expected a parameter's number
END
    echo '- {function: f, parts: name}' >ours.yaml
    run -2 "$PTRLINT"
    assert_output --partial "ours.yaml:1: 'parts' needs 'frees' or 'tears-down'"
    echo '- {function: f, result: part}' >ours.yaml
    run -2 "$PTRLINT"
    assert_output --partial "ours.yaml:1: this result needs an owner"
    local keys
    for keys in 'result: length' 'effects: allocates-entries' 'effects: releases-chain' 'keeps: {parameter: 1, as: chained}'; do
        echo "- {function: f, $keys}" >ours.yaml
        run -2 "$PTRLINT"
        assert_output --regexp "ours.yaml:1: '[a-z-]+' needs "
    done
    echo 'models:' >ours.yaml
    run -2 "$PTRLINT"
    assert_output --partial "ours.yaml:1: 'models' has no value"
    printf 'version: 2\nmodels: []\n' >ours.yaml
    run -2 "$PTRLINT"
    assert_output --partial "ours.yaml:1: this ptrlint reads version 1"
}

# bats test_tags=linux
@test "the libraries' models fit their headers" {
    run -0 python3 "$TOP/tests/libraries/headers.py" "$(its_clang -print-prog-name=clang)" "$TOP/rules"
}

# bats test_tags=linux
@test "the check against the headers finds a wrong name and a wrong number" {
    echo 'models: [{function: [gzclose, gzcloze], frees: 2}, {function: gzread, frees: 3}]' >zlib.yaml
    run -1 python3 "$TOP/tests/libraries/headers.py" "$(its_clang -print-prog-name=clang)" .
    assert_output --partial "gzcloze: no header declares it"
    assert_output --partial "gzclose: 'frees' names parameter 2 of 1"
    assert_output --partial "gzread: 'frees' names parameter 3, which is no pointer"
}

# Writes a.c, which leaks what gzopen returns if that is zlib's, after the given line.
write_gzip_user() {
    printf '%s\n' "$1" 'int probe(void) { return gzopen("a", "r") != 0; }' >a.c
}

@test "a model comes and goes with its header, whatever the cache holds" {
    write_gzip_user '#include "gzip.h"'
    echo 'void *gzopen(const char *, const char *);' >gzip.h
    run -0 "$PTRLINT"
    echo '#include <zlib.h>' >gzip.h
    run -1 "$PTRLINT"
    run -1 "$PTRLINT"
    assert_output --partial "[resource-leak]"
    echo 'void *gzopen(const char *, const char *);' >gzip.h
    run -0 "$PTRLINT"
    echo 'models: zlib' >.ptrlint.yaml
    run -1 "$PTRLINT"
}

@test "a user's model replaces a library's" {
    write_gzip_user '#include <zlib.h>'
    echo '- function: gzopen' >ours.yaml
    echo 'models: ours.yaml' >.ptrlint.yaml
    run -0 "$PTRLINT"
}

@test "a project's own function does not get the model of a library that it uses elsewhere" {
    write_gzip_user '#include <zlib.h>'
    echo 'static inline int gzclose(int *p) { return *p; }' >own.h
    printf '#include "own.h"\nint twice(int *p) { return gzclose(p) + gzclose(p); }\n' >b.c
    echo 'int uv_close(int *p); int short_one(int *p) { int n = 0; int uv_timer_init(int *); return uv_timer_init(&n) + uv_close(&n); }' >c.c
    echo 'int uv_close(int *p) { return *p; }' >d.c
    run -1 "$PTRLINT"
    assert_output --partial "1 warning "
}

@test "a library's own source is judged by its bodies, unless it is a kernel" {
    write_gzip_user '#include "zlib.h"'
    echo 'void *gzopen(const char *, const char *); int gzclose(void *);' >zlib.h
    run -1 "$PTRLINT"
    printf '#include "zlib.h"\nint gzclose(void *file) { return !file; }\n' >gzclose.c
    run -0 "$PTRLINT"
    echo 'long xTaskCreate(void *, char *, int, void *, int, void *);' >FreeRTOS.h
    printf '#include "FreeRTOS.h"\nlong xTaskCreate(void *f, char *s, int n, void *a, int p, void *t) { return 1; }\n' >tasks.c
    printf '#include "FreeRTOS.h"\nvoid start(void) { int n = 0; xTaskCreate(0, 0, 0, &n, 0, 0); }\n' >app.c
    run -1 "$PTRLINT"
    assert_output --partial "'xTaskCreate' keeps it"
}

# Writes a.c, whose callee passes the given mode, and whose caller drops the result.
write_mode_user() {
    printf '%s\n' 'void *get(int);' "static void *pass(void) { return get($1); }" 'int probe(void) { return !pass(); }' >a.c
}

@test "a constant argument chooses a case, whatever the cache holds" {
    echo '- {function: get, cases: [{when: {parameter: 1, is: 1}, allocates: result}, {when: {parameter: 1, is: 2}, opens: result}]}' >ours.yaml
    echo 'models: ours.yaml' >.ptrlint.yaml
    write_mode_user 0
    run -0 "$PTRLINT"
    write_mode_user 1
    run -1 "$PTRLINT"
    assert_output --partial "[memory-leak]"
    write_mode_user 2
    run -1 "$PTRLINT"
    assert_output --partial "[resource-leak]"
}

@test "a model that comes on with Zephyr's header replaces the body of an inline function" {
    mkdir zephyr
    echo 'static inline int gpio_add_callback(const void *port, void *callback) { return 0; }' >zephyr/kernel.h
    printf '#include "zephyr/kernel.h"\nvoid listen(void *port) { long callback[3]; gpio_add_callback(port, callback); }\n' >a.c
    run -1 "$PTRLINT"
    assert_output --partial "'gpio_add_callback' keeps it"
}

@test "no proof relies on a model that is only for bugs" {
    echo 'void *get(void *); void *pass(void *p) { return get(p); }' >a.c
    echo 'models: ours.yaml' >.ptrlint.yaml
    echo 'models: [{function: get, result: nonnull}]' >ours.yaml
    run "$PTRLINT" --select missing-nocapture,missing-returns-nonnull
    assert_output --regexp "missing-nocapture"
    assert_output --regexp "missing-returns-nonnull"
    echo 'for: bugs' >>ours.yaml
    run "$PTRLINT" --select suggestions
    refute_output --partial "[missing-"
}

@test "a leaked object is named by the user's variable, not by a macro's" {
    echo '[{function: make, result: owned}, {function: show}]' >ours.yaml
    echo 'models: ours.yaml' >.ptrlint.yaml
    printf '%s\n' 'void *make(void); void show(void *);' '#define SHOW(x) do { void *inner = (x); show(inner); } while (0)' \
        'void f(void) { void *job = make(); SHOW(job); }' >a.c
    run -1 "$PTRLINT"
    assert_output --partial "a reference to 'job' is never released"
}
