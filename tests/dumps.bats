load helpers

@test "--dump=ir shows promoted variables, and what stays in memory" {
    echo 'void g(int *); int f(int k) { int n = 0, sum = 0; while (k--) sum += k; g(&n); return sum; }' >a.c
    run -0 "$PTRLINT" --dump=ir a.c
    assert_line --regexp '= phi 0 %'
    assert_line --regexp '= slot local n '
    refute_output --partial "local sum"
}

@test "--dump=summaries has the source's parameters and LLVM's names" {
    echo 'struct s { long a, b; }; int count(struct s s, const char *text) { return *text + s.b; }' >a.c
    run -0 "$PTRLINT" --dump=summaries a.c
    assert_equal "$(jq -c '[.function, .parameters, .result, .memory]' <<<"$output")" \
        '["count",[{"name":"s","attributes":[]},{"name":"text","attributes":["nocapture","nonnull","readonly"]}],[],"read"]'
}

# Prints what the summaries of the current folder say of a function, as one line of words.
facts_of() {
    "$PTRLINT" --dump=summaries | jq -r --arg name "$1" 'select(.function == $name)
        | [(.parameters[] | .name + ":" + .attributes[]), "result:" + .result[], .attributes[]] | " \(join(" ")) "'
}

# Takes a function, and words that its facts must have, or with a "!", must lack.
assert_facts() {
    local word
    run -0 facts_of "$1"
    for word in "${@:2}"; do
        if [[ $word == !* ]]; then refute_output --partial " ${word#!} "; else assert_output --partial " $word "; fi
    done
}

@test "each of LLVM's attributes is inferred, across files, and only where it holds" {
    cat >a.c <<'END'
#include <stdlib.h>
__attribute__((cold)) void complain(void);
void unseen(int *);
int peek(int *p) { return *p; }
void *same(void *p) { return p; }
void fill(int *p) { *p = 1; }
void *fresh(void) { return malloc(1); }
void release(void *p) { free(p); }
void fence(_Atomic int *p) { *p = 1; }
void fail(void) { complain(); abort(); }
void leak(int *p) { unseen(p); }
int loop(int n) { return n ? loop(n - 1) : 0; }
__attribute__((weak)) int replaceable(int *p) { return 0; }
END
    cat >b.c <<'END'
int peek(int *), replaceable(int *);
int across(int *p) { return peek(p); }
int via_local(int *p) { struct { int *p; } box = {p}; int **inside = &box.p; return peek(*inside); }
int trusts_weak(int *p) { return replaceable(p); }
END
    assert_facts across p:nocapture p:readonly p:nonnull nofree nosync nounwind norecurse willreturn
    assert_facts via_local p:nocapture p:readonly
    assert_facts same p:returned p:readnone '!p:nocapture'
    assert_facts fill p:writeonly p:initializes '!p:readonly'
    assert_facts fresh result:noalias '!result:nonnull'
    assert_facts release '!nofree'
    assert_facts fence '!nosync'
    assert_facts fail cold noreturn '!willreturn'
    assert_facts leak '!p:nocapture' '!p:readonly' '!nofree' '!willreturn'
    assert_facts loop nofree '!norecurse'
    assert_facts trusts_weak '!p:nocapture' '!willreturn'
}

@test "--dump=captures tells the ways apart, and says where and when" {
    cat >a.c <<'END'
int *kept; void step(void);
int *f(int *stored, int *returned, int *compared, int *read) {
    step();
    if (compared == kept)
        kept = stored;
    else
        kept = stored + *read;
    step();
    return returned;
}
END
    "$PTRLINT" --dump=captures a.c >dump
    run -0 jq -c '[.pointer, .ways, .captured, .captured_ignoring_returns, .captured_ignoring_stores, .earliest_line, .captured_before_calls]' dump
    assert_output - <<'END'
["stored",["stored"],true,true,false,4,[8]]
["returned",["returned"],true,false,true,9,[]]
["compared",["compared"],true,true,true,4,[8]]
["read",[],false,false,false,null,[]]
END
}

@test "--dump=arc knows every intrinsic by LLVM's kind" {
    local calls='' declarations='' kinds=() kind type name arguments
    while read -r kind type name arguments; do
        kinds+=("$kind")
        declarations+="declare $type @llvm.objc.$name(${arguments//%o/})"$'\n'
        calls+="call $type @llvm.objc.$name($arguments)"$'\n'
    done <<'END'
Retain ptr retain ptr %o
RetainRV ptr retainAutoreleasedReturnValue ptr %o
UnsafeClaimRV ptr unsafeClaimAutoreleasedReturnValue ptr %o
RetainBlock ptr retainBlock ptr %o
Release void release ptr %o
Autorelease ptr autorelease ptr %o
AutoreleaseRV ptr autoreleaseReturnValue ptr %o
AutoreleasepoolPush ptr autoreleasePoolPush
AutoreleasepoolPop void autoreleasePoolPop ptr %o
NoopCast ptr retainedObject ptr %o
FusedRetainAutorelease ptr retain.autorelease ptr %o
FusedRetainAutoreleaseRV ptr retainAutoreleaseReturnValue ptr %o
LoadWeakRetained ptr loadWeakRetained ptr %o
StoreWeak ptr storeWeak ptr %o, ptr %o
InitWeak ptr initWeak ptr %o, ptr %o
LoadWeak ptr loadWeak ptr %o
MoveWeak void moveWeak ptr %o, ptr %o
CopyWeak void copyWeak ptr %o, ptr %o
DestroyWeak void destroyWeak ptr %o
StoreStrong void storeStrong ptr %o, ptr %o
User i32 sync.enter ptr %o
END
    cat >all.ll <<END
$declarations
declare void @llvm.objc.clang.arc.use(...)
declare void @llvm.objc.clang.arc.noop.use(...)
declare void @unseen(ptr)
define void @f(ptr %o) {
$calls
call void (...) @llvm.objc.clang.arc.use(ptr %o)
call void @unseen(ptr %o)
call void @unseen(ptr null)
call void (...) @llvm.objc.clang.arc.noop.use(ptr %o)
ret void
}
END
    "$PTRLINT" --dump=arc all.ll >dump
    assert_equal "$(jq -r 'select(.callee).kind' dump | xargs)" "${kinds[*]} IntrinsicUser CallOrUser Call None"
    run -0 jq -r 'select(.kind == "Autorelease").predicates | join(" ")' dump
    assert_output "IsAutorelease IsForwarding IsNoopOnNull IsNoopOnGlobal IsNeverTail IsNoThrow CanInterruptRV"
}

@test "--dump=arc knows what is written out, on every runtime" {
    cat >a.m <<'END'
#import <Kit.h>
id objc_retain(id);
void f(id o, Work w) { [[o retain] autorelease]; [o release]; CFRelease(CFRetain(o)); Block_release(Block_copy(w)); objc_retain(o); }
END
    for runtime in --target=arm64-apple-macos13 -fobjc-runtime=gnustep-2.0 -fobjc-runtime=gcc; do
        "$PTRLINT" --dump=arc a.m -- -fblocks -I "$TOP/tests/include" $runtime >dump
        assert_equal "$(jq -r 'select(.callee).kind' dump | xargs)" "Retain Autorelease Release Retain Release RetainBlock Release Retain"
    done
}
