# A proof rests on everything below it: other configurations, other ports, models, and who reads a count.

load helpers

# Prints "function rule" for each suggestion about a function whose name starts with "top".
suggested() {
    "$PTRLINT" -q --select=suggestions,extra --ignore=missing-nullable "$@" |
        sed -n "s/.*'\(top[a-z_]*\)'.*\[missing-\(.*\)\]$/\1 \2/p" | sort | xargs
}

ALL="top_die cold top_die noreturn top_get const top_get returns-nonnull top_new malloc"
ALL+=" top_use nocapture top_use nonnull top_use pure top_use readonly"

# Writes top.c, whose functions each get to one of low.c through another.
write_layers() {
    cat >low.h <<'END'
int low_use(int *p); const char *low_get(void); void *low_new(void); void low_die(void);
END
    cat >top.c <<'END'
#include "low.h"
static int use(int *p) { return low_use(p); }
static const char *get(void) { return low_get(); }
static void *make(void) { return low_new(); }
static void die(void) { low_die(); }
int top_use(int *p) { return use(p); }
const char *top_get(void) { return get(); }
void *top_new(void) { return make(); }
void top_die(void) { die(); }
END
    write_low "" >low.c
}

# Prints the functions of low.h, with some text at the start of each body.
write_low() {
    cat <<END
#include <stdlib.h>
int low_use(int *p) { $1
    return *p; }
const char *low_get(void) { int *p = 0; $1
    return "text"; }
void *low_new(void) { int *p = malloc(4); $1
    return p; }
void low_die(void) { int *p = 0; $1
    abort(); }
END
}

@test "text that a callee compiles out withholds its callers' proofs" {
    write_layers
    assert_equal "$(suggested)" "$ALL"
    write_low $'\n#ifdef OTHER\nother(p);\n#endif' >low.c
    assert_equal "$(suggested)" ""
    { echo 'static const int is_other = 0; int *kept;' && write_low 'if (is_other) kept = p;'; } >low.c
    assert_equal "$(suggested)" ""
}

@test "so does text that no path reaches, or that gets at a pointer through a macro or an include" {
    local body
    echo 'void low(int *); void top(int *p) { low(p); }' >top.c
    echo 'kept = p;' >keep.inc
    cat >low.h <<'END'
#include <assert.h>
int *kept;
#define MODE 0
#define KEEP() (kept = p)
#define TRACE(x) do { *(x) = 2; if (MODE) kept = (x); } while (0)
#ifdef OTHER
#define STORAGE static
#else
#define STORAGE
#endif
END
    printf '#include "low.h"\nvoid low(int *p) {\n#ifdef OTHER\nkept = 0;\n#endif\n*p = 1; }\n' >low.c
    assert_equal "$(suggested)" "top nocapture"
    while read -r body; do
        printf '#include "low.h"\nvoid low(int *p) {\n%b\n}\n' "$body" >low.c
        assert_equal "$body: $(suggested)" "$body: "
    done <<'END'
#ifndef OTHER\n*p = 1; return;\n#endif\nkept = p;
if (!MODE) { *p = 1; return; } kept = p;
if (*p) { assert(0); kept = p; }
switch (MODE) { case 1: kept = p; default: *p = 1; }
__builtin_choose_expr(MODE, kept = p, *p = 1);
TRACE(p);
#ifdef OTHER\nKEEP();\n#endif\n*p = 1;
#ifdef OTHER\n#include "keep.inc"\n#endif\n*p = 1;
#ifdef OTHER\nstatic\n#endif\nint *q; q = p; *q = 1;
STORAGE int *q; q = p; *q = 1;
END
}

@test "what follows a failed assertion may run, and what follows abort may not" {
    printf '#include <assert.h>\n#include <stdlib.h>\n' >top.c
    echo 'const char *top_assert(int n) { if (n) return "one"; assert(0); return 0; }' >>top.c
    echo 'const char *top_abort(int n) { if (n) return "one"; abort(); return 0; }' >>top.c
    assert_equal "$(suggested)" "top_abort returns-nonnull"
}

@test "an assertion that is on proves nothing, since another build has it off" {
    cat >top.c <<'END'
#include <assert.h>
#include <stdlib.h>
static void unfinished(void) { assert(0); }
void top_stub(void) { unfinished(); }
int *top_checked(int *p) { assert(p); return p; }
const char *top_name(int n) { const char *name = 0; if (n) name = "one"; else assert(0); return name; }
void top_read(const int *p) { assert(*p); }
END
    assert_equal "$(suggested)" "top_read nocapture"
}

@test "a callee's second body withholds its callers' proofs" {
    write_layers
    { echo '#ifdef OTHER' && write_low "other(p);" && echo '#else' && write_low "" && echo '#endif'; } >low.c
    assert_equal "$(suggested)" ""
    write_low "" >low.c
    sed -i 's/^int low_use(int .p) {/int low_use(int *p)\n#ifdef OTHER\n{ return other(p); }\n#else\n{/; s/return .p; }/&\n#endif/' low.c
    assert_equal "$(suggested)" "${ALL%% top_use*}"
}

@test "so does a callee that only some configurations define" {
    write_layers
    { echo '#ifndef HAVE_LOW' && write_low "" && echo '#endif'; } >low.c
    assert_equal "$(suggested)" ""
    sed -i '1i #ifndef HAVE_LOW' top.c
    echo '#endif' >>top.c
    assert_equal "$(suggested)" "$ALL"
}

@test "so does a limit that may be a variable, but not one that is always a number" {
    printf '#ifdef OTHER\n#define LIMIT 9\n#else\n#define LIMIT 5\n#endif\nint top(int n) { return n < LIMIT; }\n' >top.c
    assert_equal "$(suggested)" "top const"
    sed -i 's/9/limit/' top.c
    assert_equal "$(suggested)" ""
}

@test "so does a macro with a second definition, unless both are harmless" {
    write_layers
    { echo '#include "step.h"' && write_low "STEP(p);"; } >low.c
    printf '#define STEP(x) INNER(x)\n#ifdef OTHER\n#define INNER(x) %s\n#else\n#define INNER(x) (void)(x)\n#endif\n' \
        '__builtin_expect(!(x), 0)' >step.h
    assert_equal "$(suggested)" "$ALL"
    sed -i 's/__builtin_expect/other/' step.h
    assert_equal "$(suggested)" ""
}

@test "so does a macro that stands in for a callee" {
    write_layers
    printf '#ifdef OTHER\n#define low_get() 0\n#endif\n' >>low.h
    run suggested
    refute_output --partial top_get
    assert_output --partial "top_use nocapture"
}

@test "so does another port in any language, and the cache notices it" {
    write_layers
    { entry top.c "cc -c top.c" && entry low.c "cc -c low.c"; } | database
    assert_equal "$(suggested --only-built)" "$ALL"
    mkdir port
    write_low "" | sed 's/^[a-z]/static &/' >port/low.c
    assert_equal "$(suggested top.c low.c)" "$ALL"
    write_low "" >port/low.c
    assert_equal "$(suggested top.c low.c)" ""
    { echo 'extern "C" {' && cat port/low.c && echo '}'; } >port/low.cpp
    rm port/low.c
    assert_equal "$(suggested top.c low.c)" ""
    rm port/low.cpp
    printf '%s:\n ret\n' low_use _low_get >port/low.S
    printf 'void *(low_new)(void) { return 0; }\nvoid low_die(a) int a; { }\n' >port/old.c
    assert_equal "$(suggested top.c low.c)" ""
    rm port/*
    printf 'ENTRY(low_use)\n.globl low_get\nlow_new PROC\nglobal _low_die\n' >port/low.asm
    assert_equal "$(suggested top.c low.c)" ""
    rm -r port
    assert_equal "$(suggested top.c low.c)" "$ALL"
}

@test "so does another port's header of the same name" {
    mkdir one two
    printf '#ifndef PORT\n#define PORT\nstatic inline const char *name(void) { return "one"; }\n#endif\n' >one/port.h
    printf '#include <port.h>\nconst char *top(void) { return name(); }\n' >top.c
    echo 'static inline const char *name(void) { return 0; }' >two/unrelated.h
    assert_equal "$(suggested top.c -- -I one)" "top const top returns-nonnull"
    mv two/unrelated.h two/port.h
    assert_equal "$(suggested top.c -- -I one)" ""
}

@test "so does a table of functions with another row" {
    cat >top.c <<'END'
static void clear(int *p) { *p = 0; }
static void (*const steps[])(int *) = {clear,
#ifdef OTHER
    keep
#endif
};
void top(int *p, int n) { steps[n](p); }
END
    assert_equal "$(suggested)" ""
    sed -i '/^#\|keep/d' top.c
    assert_equal "$(suggested)" "top nocapture top nonnull"
}

@test "a failure that is only reported hides bugs, and proves nothing" {
    cat >top.c <<'END'
void complain(void);
int *kept;
static const char *name(int n) { if (n < 0) { complain(); return 0; } return "name"; }
const char *top(int n) { return name(n); }
void top_fail(void) { int n; kept = &n; complain(); }
END
    echo 'models: [ours.yaml]' >.ptrlint.yaml
    echo '- {function: complain, effects: never-returns}' >ours.yaml
    assert_equal "$(suggested)" "top returns-nonnull top_fail noreturn"
    echo '- {function: complain, effects: reports-failure}' >ours.yaml
    assert_equal "$(suggested)" ""
    run -0 "$PTRLINT"
}

@test "GLib's failed preconditions and Foundation's assertion handlers return" {
    echo 'models: [glib]' >.ptrlint.yaml
    cat >top.m <<'END'
#import <Kit.h>
void g_return_if_fail_warning(const char *, const char *, const char *);
@interface NSObject (Failing)
- (void)handleFailureInFunction:(id)function file:(id)file lineNumber:(long)line description:(id)format, ...;
@end
void top_glib(void) { g_return_if_fail_warning("", "", ""); }
void top_foundation(NSObject *handler) { [handler handleFailureInFunction:0 file:0 lineNumber:1 description:0]; }
void top_trap(void) { __builtin_trap(); }
END
    assert_equal "$(suggested top.m -- -fblocks --target=arm64-apple-macos13 -I "$TOP/tests/include")" \
        "top_trap cold top_trap noreturn"
}

@test "a model says what its function exposes" {
    local keys expected
    cat >top.c <<'END'
void ours(const void *, ...);
void top_address(char *p) { ours(p); }
void top_bytes(char *p) { ours(&p); }
void top_pointer(char *p) { ours("%p", p); }
void top_string(char *p) { ours("%s", p); }
END
    echo 'models: [ours.yaml]' >.ptrlint.yaml
    while IFS='|' read -r keys expected; do
        echo "- {function: ours, $keys}" >ours.yaml
        assert_equal "$keys: $(suggested | grep -o '[a-z]* nocapture' | cut -d' ' -f1 | xargs)" "$keys: $expected"
    done <<'END'
effects: cold|address
exposes: none|address bytes pointer string
exposes: 1|pointer string
exposes: '*1'|address pointer string
exposes: '...'|address bytes
exposes: all|
format: 1|address string
memory: none|
END
}

@test "a model that names a parameter which its function lacks is an error, on every run" {
    cat >use.m <<'END'
@interface Box
- (void)put:(int *)p;
@end
void put(int *), say(const char *, ...);
void use(Box *box, int *p) { put(p); say(""); [box put:p]; }
END
    echo 'models: [ours.yaml]' >.ptrlint.yaml
    printf '%s\n' '- {function: say, keeps: 3}' '- function: put' '  keeps: {parameter: 1, in: 2}' \
        "- {method: '-[Box put:]', frees: 3}" >ours.yaml
    for _ in cold cached; do
        run -2 "$PTRLINT" use.m --
        assert_output --partial "ours.yaml:3: the model names parameter 2, but 'put' has 1"
        assert_output --partial "ours.yaml:4: the model names parameter 3, but '-[Box put:]' has 1"
        refute_output --partial "'say'"
    done
}

@test "a retain is removed only if nothing looks at the count meanwhile" {
    local between expected found
    echo 'models: [ours.yaml]' >.ptrlint.yaml
    printf '%s\n' '- {function: hold, retains: 1}' '- {function: drop, releases: 1}' '- {function: make, result: owned}' \
        '- {function: count, effects: reads-count}' '- {function: inspect}' >ours.yaml
    while IFS='|' read -r between expected; do
        cat >use.c <<END
typedef struct { int references, size; } Node;
typedef struct { int count; } Head;
void hold(Node *n) { n->references++; }
void drop(Node *), unseen(void), inspect(Node *);
Node *make(void), *other, copy;
int count(Node *), total;
static int is_shared(void) { return other->references > 1; }
void use(void) {
    Node *n = make();
    hold(n);
    $between;
    drop(n);
    drop(n);
}
END
        found=quiet
        "$PTRLINT" -q --select=redundant-retain-release >/dev/null || found=reported
        "$PTRLINT" -q --select=redundant-retain-release --fix --fail-on=never >/dev/null
        grep -q 'hold(n)' use.c || found=removed
        assert_equal "$between: $found" "$between: $expected"
    done <<'END'
total += n->size|removed
total = n->references|quiet
total = is_shared()|quiet
total = count(n)|quiet
total = ((Head *)n)->count|reported
copy = *n|reported
inspect(n)|reported
unseen()|reported
END
}
