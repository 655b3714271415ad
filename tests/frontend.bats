load helpers

@test "a finding in a macro is at the macro's use, or at its argument" {
    cat >macro.c <<'END'
int *kept;
void keep(int *p) { kept = p; }
#define KEEP(p) keep(p)
#define KEEP_N() keep(&n)
void f(void) { int n; KEEP(
    &n); }
void g(void) { int n;
    KEEP_N(); }
END
    run -1 "$PTRLINT" macro.c
    assert_line --regexp '^macro.c:6:5: warning: .* outlives .f.'
    assert_line --regexp '^macro.c:8:5: warning: .* outlives .g.'
}

@test "a header's finding is reported once, used or not, and a system header's never" {
    mkdir system
    echo 'static inline int *own(void) { int n; return &n; }' >own.h
    echo 'static inline int *theirs(void) { int n; return &n; }' >system/theirs.h
    printf '#include "own.h"\n#include <theirs.h>\nint a(void) { return !theirs(); }\n' >a.c
    echo '#include "own.h"' >b.c
    run -1 "$PTRLINT" a.c b.c -- -isystem system
    assert_line --regexp '^own.h:1:'
    assert_output --partial "1 warning "
}

@test "a header's unused function is left out only if it is all arithmetic" {
    cat >numbers.h <<'END'
#include <sys/socket.h>
extern int calls;
static inline unsigned swapped(unsigned n) { return __builtin_bswap32(n); }
static inline unsigned twice(unsigned n) { return swapped(swapped(n)); }
static inline int used(int n) { return n + 1; }
static inline int connects(void) { int peer = socket(AF_UNIX, SOCK_STREAM, 0); return peer >= 0; }
static inline __attribute__((const)) int counts(void) { return calls++; }
static inline int odd(int n);
static inline int even(int n) { return !n || odd(n - 1); }
static inline int odd(int n) { return n && even(n - 1); }
END
    printf '#include "numbers.h"\nint next(int n) { return used(n); }\n' >a.c
    run -0 --separate-stderr "$PTRLINT" --dump=ir a.c
    assert_equal "$(awk '$1 == "function" { print $2 }' <<<"$output" | sort | xargs)" "connects counts even next odd used"
    run -1 "$PTRLINT" --select=resource-leak,attribute-violation,recursion a.c
    assert_line --regexp '^numbers.h:6:.*resource-leak'
    assert_line --regexp '^numbers.h:7:.*attribute-violation'
    assert_line --regexp '^numbers.h:(9|10):.*recursion'
}

@test "a header's unused arithmetic is judged once for each function, and is kept if it is noreturn" {
    echo 'static inline int round0(int n) { return n + 1; }' >rounds.h
    for level in {1..60}; do
        echo "static inline int round$level(int n) { return round$((level - 1))(round$((level - 1))(n)); }"
    done >>rounds.h
    echo 'static inline __attribute__((noreturn)) void halt(int n) { while (n) {} }' >>rounds.h
    echo '#include "rounds.h"' >a.c
    run -1 "$PTRLINT" --select=attribute-violation a.c
    assert_line --regexp '^rounds.h:62:.*attribute-violation'
}

@test "sources that one worker compiles with the same flags keep their own names and languages" {
    local source
    for source in a.c bb.c c.m; do
        printf '#ifdef __OBJC__\n@class Thing;\n#endif\n' >"$source"
        printf '_Static_assert(sizeof __FILE_NAME__ == %d, "");\n' $((${#source} + 1)) >>"$source"
        printf 'int *%s(void) { int n; return &n; }\n' "${source%.*}" >>"$source"
    done
    echo '@class Other;' >>c.m
    jq -n --arg directory "$PWD" '["a.c", "bb.c", "c.m"] | map({$directory, file: ., arguments: ["cc", "-c", .]})' >compile_commands.json
    run -1 --separate-stderr "$PTRLINT" -j 1
    assert_equal "$(grep ': warning: ' <<<"$output" | cut -d: -f1 | xargs)" "a.c bb.c c.m"
}

@test "#line is followed when its file exists" {
    seq 50 >grammar.y
    printf '#line 40 "grammar.y"\nint *f(void) { int n; return &n; }\n#line 70 "gone.y"\nint *g(void) { int n; return &n; }\n' >parser.c
    run -1 "$PTRLINT" parser.c
    assert_line --regexp '^grammar.y:40:.* outlives .f.'
    assert_line --regexp '^parser.c:4:.* outlives .g.'
}

@test "structs are followed by value on each ABI" {
    cat >abi.c <<'END'
struct one { int *p; };
struct two { long n; int *p; };
struct big { long a, b, c; int *p; };
struct none {};
int *kept;
static void take(struct none z, struct two t, struct big b, int which) { kept = which ? t.p : b.p; }
struct one f1(void) { int n; return (struct one){&n}; }
struct two f2(void) { int n; return (struct two){1, &n}; }
struct big f3(void) { int n; return (struct big){.p = &n}; }
void f4(void) { int n; take((struct none){}, (struct two){1, &n}, (struct big){0}, 1); }
void f5(void) { int n; take((struct none){}, (struct two){0}, (struct big){.p = &n}, 0); }
long *f6(struct big b) { return &b.c; }
void fine(void) { int n; take((struct none){}, (struct two){1, &n}, (struct big){0}, 0); }
END
    for target in x86_64-linux-gnu aarch64-linux-gnu arm64-apple-macos13 i686-linux-gnu arm-none-eabi riscv64-linux-gnu; do
        run -1 "$PTRLINT" abi.c -- --target=$target
        assert_equal "$target $(grep -o "outlives '[a-z0-9]*" <<<"$output" | cut -d\' -f2 | xargs)" "$target f1 f2 f3 f4 f5 f6"
    done
}

@test "a category of direct methods is analysed on every runtime" {
    cat >direct.m <<'END'
__attribute__((objc_root_class)) @interface Job @end
__attribute__((objc_direct_members)) @interface Job (Steps) - (int *)step; @end
@implementation Job @end
@implementation Job (Steps) - (int *)step { int n; return &n; } @end
END
    for runtime in "${RUNTIMES[@]}"; do
        # shellcheck disable=SC2086 # a list of flags
        run -1 "$PTRLINT" direct.m -- $runtime
        assert_output --partial "[stack-escape]"
    done
}

@test "unusual C lowers" {
    cat >odd.c <<'END'
#include <stdatomic.h>
typedef int vector __attribute__((vector_size(16)));
struct bits { unsigned a : 3; __int128 wide; _Complex double z; };
_Atomic(int *) shared;
old_style(a, b) char *a; float b; { return undeclared(a) + b; }
vector add(vector v, struct bits b) { return v + (int)(b.wide * b.z) + (int)b.a; }
int jump(int n) { static void *to[] = {&&a, &&b}; goto *to[n]; a: __asm__ goto("" :::: b); return 1; b: return 2; }
int overflow(int a) { int sum; return __builtin_add_overflow(a, a, &sum) ? 0 : sum; }
int target(void) { return 0; }
int other_name(void) __attribute__((alias("target")));
inline int c99(int *p) { switch (*p) { case 1 ... 9: return 1; } return 0; }
void publish(void) { int n; atomic_store(&shared, &n); atomic_thread_fence(memory_order_seq_cst); }
END
    run -1 "$PTRLINT" --all-suggestions odd.c -- -Werror
    assert_line --regexp '^odd.c:12:.*stack-escape'
    assert_output --partial "'c99' does not keep 'p'"
}

@test "deeply nested code does not overflow the stack" {
    { echo 'int *f(int k) { int n; if (!k) return 0;' && seq -f 'else if (k == %g) return 0;' 5000 && echo 'return &n; }'; } >deep.c
    run -1 "$PTRLINT" deep.c
}

@test "a bare Objective-C file finds Foundation, and says whether it took ARC" {
    printf '#import <Foundation/Foundation.h>\nid list(void) { return @[@YES]; }\n' >automatic.m
    printf '#import <Foundation/Foundation.h>\nvoid f(id o) { [o retain]; [o release]; }\n' >manual.m
    run -1 "$PTRLINT" automatic.m manual.m
    assert_line "ptrlint: automatic.m: compiled with ARC"
    assert_line "ptrlint: manual.m: compiled without ARC"
    assert_line --regexp '^manual.m:2:16: .*redundant-retain-release'
}

@test "LLVM IR is an input, as text or as bitcode, with or without debug information" {
    write_pair
    its_clang -O2 -c -emit-llvm keeper.c
    its_clang -g -S -emit-llvm -fno-discard-value-names user.c
    run -1 "$PTRLINT" keeper.bc user.ll
    assert_line --regexp "^user.c:1:[0-9]+: warning: address of local 'n' outlives 'use'"
    assert_line --regexp "^keeper.bc: note: 'keep' stores it"
    echo 'define nonsense' >broken.ll
    run -2 "$PTRLINT" broken.ll
    assert_output --partial "broken.ll:1:8: error:"
}

@test "a block in a grammar's action ends where the parser's own lines go on" {
    cat >grammar.y <<'END'
symbol: NUMBER
        {
            if (next_rule() < 10) {
                value++;
            } else {
                char text[32] = "0x";
                if (!resolve(text, &value))
                    warn(text);
            }
        }
    |   value = next_rule();
END
    cat >parser.c <<'END'
int next_rule(void);
int resolve(const char *text, int *value);
void warn(const char *text);


int parse(void)
{
    int value = 0;
again:
    switch (next_rule()) {
    case 1:
#line 2 "grammar.y"
        {
            if (next_rule() < 10) {
                value++;
            } else {
                char text[32] = "0x";
                if (!resolve(text, &value))
                    warn(text);
            }
        }
#line 23 "parser.c"
        break;
    case 2:
#line 11 "grammar.y"
        value = next_rule();
#line 28 "parser.c"
        break;
    default:
        return value;
    }
    goto again;
}
END
    run -0 "$PTRLINT" --no-cache --quiet --select=use-after-scope parser.c
    assert_output ""
}
