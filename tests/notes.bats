# Findings that are only notes: those without consequence, and those that the program evidently puts up with.

load helpers

# Prints the warnings and notes of a run, without the quoted source.
story() {
    "$PTRLINT" --no-cache --select=memory,escape "$@" 2>/dev/null | grep -E '^[a-z.]+:[0-9]+:' | sed 's/:[0-9]*: /: /'
}

# Prints a text so many times, with a number in place of each N.
repeat() {
    for ((index = 0; index < $1; index++)); do
        echo "${2//N/$index}"
    done
}

# Writes a program in which `verify` may fail, so that `check` leaks and the process ends.
write_check() {
    cat >check.c <<'END'
#include <stdlib.h>
#include <string.h>
int verify(const char *text __attribute__((noescape)));
static int check(const char *text) {
    char *copy = strdup(text);
    if (verify(copy) < 0)
        return -1;
    free(copy);
    return 0;
}
int main(int count, char **words) {
    if (check(words[0]) < 0)
        exit(1);
END
    for ((index = 0; index < $1; index++)); do
        echo "    free(strdup(words[count - 1]));"
    done >>check.c
    echo "}" >>check.c
}

@test "a leak just before the exit is a note, unless the program frees much that it need not" {
    write_check 3
    run story
    assert_line "check.c:5: note: 'copy', allocated by 'strdup', is lost without being freed, though the process then ends [memory-leak]"
    write_check 100
    run story
    assert_line "check.c:5: warning: 'copy', allocated by 'strdup', is lost without being freed [memory-leak]"
}

@test "a leak that needs an assertion to fail is a note, and yields to one that does not" {
    cp "$TOP/tests/rules/memory-leak/assertions.c" .
    run story
    assert_line --regexp "^assertions.c:9: note: .* if an assertion fails \[memory-leak\]$"
    assert_line --regexp "^assertions.c:18: warning: .* being freed \[memory-leak\]$"
    assert_line "assertions.c:20: note: 'first_after_test' returns, and nothing holds it"
}

@test "a const function that only logs is a note" {
    cp "$TOP/tests/rules/attribute-violation/incidental.c" .
    run story --select=attribute-violation
    assert_line --regexp "^incidental.c:36: note: 'halve' is declared const, but .* \[attribute-violation\]$"
    assert_line --regexp "^incidental.c:44: warning: 'halve_and_count' is declared pure, but writes global 'calls' "
}

@test "a leak that a command has only once is a note, unless it reads no options" {
    cat >tool.c <<'END'
void *malloc(unsigned long), free(void *);
int getopt(int, char **, const char *), emit(int), mode;
static int report(void) {
    char *text = malloc(9);
    if (emit(mode)) return 1;
    free(text);
    return 0;
}
static void tick(void) { char *text = malloc(9); }
int main(int argc, char **argv) {
#ifdef OPTIONS
    for (int option; (option = getopt(argc, argv, "abc")) != -1;)
        switch (option) { case 'a': mode = 1; break; case 'b': mode = 2; break; case 'c': mode = 3; }
#endif
    while (emit(0)) tick();
    report();
}
END
    run -1 "$PTRLINT" --select=memory-leak tool.c --
    assert_line --regexp "^tool.c:4:[0-9]+: warning: "
    run -1 "$PTRLINT" --select=memory-leak tool.c -- -DOPTIONS
    assert_line --regexp "^tool.c:4:[0-9]+: note: 'text', allocated"
    assert_line --partial "this happens only once in a run of the command"
    assert_line --regexp "^tool.c:9:[0-9]+: warning: "
}

@test "a leak in a subcommand, or on a shortage in a command, is a note" {
    cat >tool.c <<'END'
void *malloc(unsigned long), free(void *);
int getopt(int, char **, const char *), emit(int), mode;
int show(int argc, char **argv) {
    char *text = malloc(9);
    for (int option; (option = getopt(argc, argv, "abc")) != -1;)
        switch (option) { case 'a': mode = 1; break; case 'b': mode = 2; break; case 'c': return 1; }
    free(text);
    return 0;
}
int pair(char **first, char **second) {
    char *one = malloc(9), *other = one ? malloc(9) : 0;
    if (!other) return -1;
    *first = one, *second = other;
    return 0;
}
END
    run -0 "$PTRLINT" --select=memory-leak tool.c --
    assert_line --regexp "^tool.c:4:[0-9]+: note: this happens only once in a run of the command"
    assert_line --regexp "^tool.c:11:[0-9]+: note: a command seldom outlives a shortage of memory"
    run -1 "$PTRLINT" --select=memory-leak tool.c -- -Dargv=words
    assert_output --partial "2 warnings"
}

@test "a command of a shell, and a callback with an argv, may run many times" {
    cat >shell.c <<'END'
char *strdup(const char *), **read_words(int *);
int getopt(int, char **, const char *), puts(const char *), mode;
void each_row(int (*)(int, char **));
static int on_row(int argc, char **argv) { char *text = strdup(argv[0]); return text && puts(text); }
static int echo(int argc, char **argv) { char *text = strdup(argv[1]); return text && puts(text); }
int main(int argc, char **argv) {
    for (int option; (option = getopt(argc, argv, "abc")) != -1;)
        switch (option) { case 'a': mode = 1; break; case 'b': mode = 2; break; case 'c': return 1; }
    each_row(on_row);
    for (char **words; (words = read_words(&argc));)
        echo(argc, words);
}
END
    run -1 "$PTRLINT" --select=memory-leak shell.c --
    assert_line --regexp "^shell.c:4:[0-9]+: warning: 'text'"
    assert_line --regexp "^shell.c:5:[0-9]+: warning: 'text'"
}

@test "a forgotten test of a file is a warning even in a command" {
    cat >tool.c <<'END'
#include <stdio.h>
int getopt(int, char **, const char *), mode;
#define TESTS(name) int name(const char *path) { FILE *file = fopen(path, "r"); return !file || fclose(file); }
TESTS(a) TESTS(b) TESTS(c) TESTS(d) TESTS(e) TESTS(f) TESTS(g) TESTS(h) TESTS(i) TESTS(j)
int trusts(const char *path) { return fclose(fopen(path, "r")); }
int main(int argc, char **argv) {
    for (int option; (option = getopt(argc, argv, "abc")) != -1;)
        switch (option) { case 'a': mode = 1; break; case 'b': mode = 2; break; case 'c': return 1; }
}
END
    run -1 "$PTRLINT" --select=null-dereference tool.c --
    assert_line --regexp "^tool.c:5:[0-9]+: warning: .* if 'fopen' fails"
}

@test "a test of a number, or a file that is opened again, is no repeated key" {
    cat >serve.c <<'END'
#include <stdio.h>
#include <stdlib.h>
int next_kind(void);
void copy(void) {
    char *last = 0;
    for (int kind; (kind = next_kind());)
        if (kind == 8) last = malloc(9);
    free(last);
}
void reopen(void) {
    FILE *file = 0;
    for (int kind; (kind = next_kind());)
        switch (kind) { case 7: file = fopen("log", "a"); }
    if (file) fclose(file);
}
END
    run -1 "$PTRLINT" --select=memory-leak,resource-leak serve.c --
    assert_line --regexp "^serve.c:7:[0-9]+: warning: 'last'"
    assert_line --regexp "^serve.c:13:[0-9]+: warning: 'file'"
}

@test "a leak that takes a repeated key is a note, and one in every round is not" {
    cat >parse.c <<'END'
void *malloc(unsigned long), free(void *);
int next_key(void);
void parse(void) {
    char *name = 0, *last = 0;
    for (int key; (key = next_key());) {
        switch (key) { case 7: name = malloc(9); }
        last = malloc(9);
    }
    free(name);
    free(last);
}
END
    run -1 "$PTRLINT" --select=memory-leak parse.c --
    assert_line --regexp "^parse.c:6:[0-9]+: note: this takes input in which the same key comes twice"
    assert_line --regexp "^parse.c:7:[0-9]+: warning: 'last'"
}

@test "a leak on a failure for which the caller does not test is a note" {
    cat >wrap.c <<'END'
void *malloc(unsigned long);
struct box { char *text; } *box_new(void);
static struct box *wrap(char *text) {
    struct box *box = box_new();
    if (box) box->text = text;
    return box;
}
struct box *trusts(void) { return wrap(malloc(9)); }
int tests(struct box **box) {
    char *text = malloc(9);
    if (!(*box = wrap(text))) return -1;
    return 0;
}
int tests_at_once(void) { return wrap(malloc(9)) != 0; }
END
    run -1 "$PTRLINT" --select=memory-leak wrap.c --
    assert_line --regexp "^wrap.c:14:[0-9]+: warning: "
    assert_line --regexp "^wrap.c:8:[0-9]+: note: this takes a failure that the caller does not test for"
    assert_line --regexp "^wrap.c:10:[0-9]+: warning: "
}

# bats test_tags=linux
@test "a reference that is lost as a module is created is a note" {
    cat >module.c <<'END'
#include <Python.h>
static struct PyModuleDef definition;
static void add_version(PyObject *module) {
    PyDict_SetItemString(PyModule_GetDict(module), "version", PyUnicode_FromString("1"));
}
PyObject *PyInit_sample(void) {
    PyObject *module = PyModule_Create(&definition);
    if (module)
        add_version(module);
    return module;
}
END
    read -ra flags < <(pkg-config --cflags python3)
    run "$PTRLINT" --no-cache --select=retain-leak module.c -- "${flags[@]}"
    assert_success
    assert_line --regexp "^module.c:4:[0-9]+: note: a reference to .* \[retain-leak\]$"
    assert_line --partial "this happens only once, as the module is set up"
}

# bats test_tags=linux
@test "a global that dangles when a module fails to load is a note" {
    cat >module.c <<'END'
#include <Python.h>
static struct PyModuleDef definition;
PyObject *constants;
PyObject *PyInit_sample(void) {
    constants = PyDict_New();
    if (!constants)
        return NULL;
    PyObject *module = PyModule_Create(&definition);
    if (!module)
        Py_DECREF(constants);
    return module;
}
PyObject *get_constants(void) { return PyDict_Copy(constants); }
END
    read -ra flags < <(pkg-config --cflags python3)
    run "$PTRLINT" --no-cache --select=use-after-release module.c -- "${flags[@]}"
    assert_success
    assert_line --regexp "^module.c:5:[0-9]+: note: .* \[use-after-release\]$"
}

write_steps() {
    {
        echo '#include <string.h>'
        repeat "$1" 'static int stepN(const char *text) { char *copy = strdup(text); return copy && *copy; }'
        echo 'int main(int count, char **words) { int sum = count;'
        repeat "$1" 'sum += stepN(words[0]);'
        echo 'return sum; }'
    } >tool.c
}

@test "a leak that happens once is a note in a program that has five" {
    write_steps 4
    run story
    assert_line "tool.c:2: warning: 'copy', allocated by 'strdup', is lost without being freed [memory-leak]"
    write_steps 5
    run story
    assert_line "tool.c:2: note: 'copy', allocated by 'strdup', is lost without being freed [memory-leak]"
    refute_output --partial warning
}

@test "a baseline still hides such notes when they become warnings" {
    write_steps 5
    run -0 "$PTRLINT" --no-cache --write-baseline=baseline.yaml
    write_steps 4
    run story --baseline=baseline.yaml
    assert_output ""
}

@test "a leak that needs an allocation to fail is a note in a program that does not survive that" {
    cp "$TOP/tests/rules/memory-leak/shortage.c" .
    run story
    assert_line --regexp "^shortage.c:25: warning: .* if another allocation fails \[memory-leak\]$"
    {
        echo '#include <stdlib.h>'
        echo 'static void *need(void) { void *block = malloc(8); if (!block) abort(); return block; }'
        repeat 20 'void *makeN(void) { return need(); }'
    } >fatal.c
    run story
    assert_line --regexp "^shortage.c:25: note: .* if another allocation fails \[memory-leak\]$"
    assert_line --regexp "^shortage.c:10: warning: .* being freed \[memory-leak\]$"
}

# Takes the name of the array.
write_parser() {
    {
        echo '#include <string.h>'
        echo "void parse(int count, char **$1, char **values) {"
        echo "for (int index = 0; index < count; index++) switch (${1}[index][0]) {"
        repeat 2 "case N: values[N] = strdup(${1}[index]); break;"
        echo '} }'
    } >parse.c
}

@test "a leak that is made for an option is a note" {
    cat >options.c <<'END'
#include <string.h>
int parse(int count, char **argv) {
    for (int index = 0; index < count; index++)
        switch (argv[index][0]) {
        case 'o':
            return strdup(argv[index]) != NULL;
        case 'f':
            count -= strdup(argv[index]) != NULL;
        }
    return 0;
}
int next_request(void);
int main(int count, char **argv) {
    for (count = parse(count, argv); count; count = next_request())
        switch (count) {
        case 1:
            count = strdup("reply") != NULL;
        }
}
END
    run story
    assert_line --regexp "^options.c:6: warning: "
    assert_line --regexp "^options.c:17: warning: "
    assert_line --regexp "^options.c:8: note: .* being freed \[memory-leak\]$"
}

@test "a leak that needs a repeat says whether of an option or of a key" {
    write_parser words
    run story
    assert_line "parse.c:4: note: this takes input in which the same key comes twice"
    write_parser argv
    run story
    assert_line "parse.c:4: note: this happens only once for each argument on the command line"
}

@test "so it is with a reference, and with an option that first tests for its value" {
    cat >check.c <<'END'
#include <string.h>
typedef const void *CFTypeRef;
CFTypeRef MakeSubject(const char *name) __attribute__((cf_returns_retained));
void CFRelease(CFTypeRef object);
int main(int argc, char **argv) {
    CFTypeRef subject = 0;
    for (int index = 1; index < argc; index++) {
        if (strcmp(argv[index], "--process") == 0) {
            if (++index >= argc)
                break;
            subject = MakeSubject(argv[index]);
        }
    }
    if (subject)
        CFRelease(subject);
}
END
    run story --extend-select=retain-leak
    assert_line --regexp "^check.c:11: note: .* never released \[retain-leak\]$"
}

count_escapes() {
    {
        echo 'int *current; void enter(int *state) { current = state; } int peek(void) { return *current; }'
        repeat "$1" 'void runN(void) { int state = N; enter(&state); }'
    } >states.c
    story | grep -c "$2: .*\[stack-escape\]$"
}

@test "one warning stands for eight escapes through the same store" {
    assert_equal "$(count_escapes 7 warning)" 7
    assert_equal "$(count_escapes 8 warning)" 1
    assert_equal "$(count_escapes 8 note)" 7
}

write_leaks() {
    {
        echo '#include <string.h>'
        echo 'int copy(const char *text) { int count = 0;'
        repeat "$1" 'char *copyN = strdup(text); count += copyN && *copyN;'
        echo 'return count; }'
    } >copy.c
}

@test "one warning stands for five leaks in the same function, and counts the others" {
    write_leaks 4
    assert_equal "$(story | grep -c warning)" 4
    write_leaks 5
    run story
    assert_equal "$(grep warning <<<"$output" | cut -d: -f2)" 3
    assert_line "copy.c:3: note: 4 more like this are notes, which --extend-select=memory-leak lists"
}

@test "a warning that is hidden stands for no other" {
    write_leaks 4
    run -0 "$PTRLINT" --no-cache --write-baseline=baseline.yaml
    write_leaks 5
    assert_equal "$(story --baseline=baseline.yaml | grep warning | cut -d: -f2)" 7
    sed -i.old '3s|$| // ptrlint: ignore[memory-leak]|' copy.c
    assert_equal "$(story | grep -c warning)" 4
}
