# Valid code that is unusual for the front end, and what is said when a run cannot finish.
load helpers

@test "a synthesized property may be a protocol's, an extension's or a superclass's" {
    cat >a.m <<'END'
@protocol Sized
@property long size;
@property (assign) int *place;
@end
@protocol Named <Sized>
@property (copy, getter=title) id name;
@end
__attribute__((objc_root_class)) @interface Base
@property (retain) id owner;
@end
@interface Box : Base
@end
@interface Box () <Named>
@end
@implementation Box
@synthesize size, place = _place, name, owner = _second;
- (void)fill { int n = 0; self.place = &n; }
@end
END
    local flags
    for flags in "--target=arm64-apple-macos13 -fobjc-arc" "--target=x86_64-linux-gnu -fobjc-runtime=gnustep-2.0"; do
        # shellcheck disable=SC2086
        run -1 "$PTRLINT" a.m -- $flags
        assert_line --regexp "^a.m:17:.*'n'.*stack-escape"
    done
}

@test "a local array or struct that is const is on the stack" {
    cat >a.c <<'END'
struct pair { int a, b; };
const int *digits(void) { const int table[] = {1, 2, 3}; return table; }
const struct pair *origin(void) { const struct pair zero = {1, 2}; return &zero; }
const int *kept(void) { static const int table[] = {1, 2, 3}; return table; }
END
    run -1 "$PTRLINT" --select=stack-escape a.c -- -fmerge-all-constants
    assert_line --regexp "^a.c:2:.*'table'"
    assert_line --regexp "^a.c:3:.*'zero'"
    assert_output --partial "2 warnings"
}

@test "Objective-C gets the headers of GCC's libraries, and not those of its compiler" {
    compgen -G '/usr/lib/gcc/*/*/include/objc/objc.h' || skip "GCC's Objective-C runtime is not installed"
    cat >a.m <<'END'
#include <objc/message.h>
#include <objc/runtime.h>
#include <stdatomic.h>
#include <unwind.h>
#if __has_include(<syslimits.h>)
#error this is GCC's own
#endif
_Atomic(int *) last;
void note(void) { int n = 0; atomic_store(&last, &n); }
END
    run -1 "$PTRLINT" a.m
    assert_line --regexp "^a.m:9:.*stack-escape"
}

@test "a missing header may be one that the build makes" {
    echo '#include "version.h"' >a.c
    run -2 "$PTRLINT" a.c
    assert_line "if the build generates 'version.h', build the project once first"
    echo 'int broken(' >a.c
    run -2 "$PTRLINT" a.c
    refute_output --partial "build the project"
}

@test "a worker's crash is owned up to" {
    echo '#pragma clang __debug crash' >a.c
    run -2 "$PTRLINT" a.c
    assert_output --partial "This is a bug in ptrlint"
}

@test "so is a crash of the main process" {
    coproc { exec "$PTRLINT" --lsp 2>errors; }
    local server=$COPROC_PID status=0
    # Its answer shows that it has started.
    printf 'Content-Length: 1\r\n\r\n{' >&"${COPROC[1]}"
    read -r -t 60 _ <&"${COPROC[0]}"
    kill -ABRT "$server"
    wait "$server" || status=$?
    assert_equal "$status" 2
    assert_regex "$(cat errors)" "has crashed. This is a bug in ptrlint"
}

@test "a suppression covers the statement below it, and no more" {
    cat >a.c <<'END'
int *a, *b, *c, *d, *e, *f, *g, *h, *i;
void keep(int flag, int *p) { a = p; }
#define NOTHING(x)
void wrapped(void) {
    int n, m;
    // ptrlint: ignore[stack-escape]
    keep(1,
         &n);
    b = &m; // shown
}
void branches(int k) {
    int n, m, o;
    // ptrlint: ignore[stack-escape]
    if (k) {
        c = &n;
    } else if (k > 1)
        k = 0;
    else
        d =
            &m;
    e = &o; // shown
}
void item(void) {
    int n, m;
    (void)(int *[]){
        // ptrlint: ignore[stack-escape]
        f =
            &n,
        g = &m, // shown
    };
}
void macro(void) {
    int n;
    // ptrlint: ignore[stack-escape]
    NOTHING(n)
    h = &n; // shown
}
// ptrlint: ignore[stack-escape]
void definition(void)
{
    int n;
    i = &n; // shown
}
END
    run -1 "$PTRLINT" --select=stack-escape a.c
    assert_equal "$(sed -n 's/^a.c:\([0-9]*\):.* warning: .*/\1/p' <<<"$output")" "$(grep -n shown a.c | cut -d: -f1)"
}
