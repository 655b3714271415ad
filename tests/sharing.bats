# Sources that start alike share a parse of their headers, which must mean just what each one's own would.
# shellcheck disable=SC2154 # Bats sets $stderr

load helpers

# Makes a header long enough to be worth sharing in C.
pad() {
    printf '/*%*s*/\n' "${2:-700000}" '' >>"$1"
}

# Takes the first lines, and the sources to write. Each has a bug if those lines leave RIGHT true.
write_sources() {
    local source
    for source in "${@:2}"; do
        printf '%b\n#if RIGHT\nint *%s(void) { int n; return &n; }\n#endif\n' "$1" "${source%.*}" >"$source"
    done
}

# Takes how many sources must share a parse, and the flags. The report must be that of sources which were each
# compiled alone, and is left in $output.
assert_shared() {
    local source alone=$BATS_TEST_TMPDIR/.alone
    for source in *.[cm]; do
        "$PTRLINT" --shard 1/1 --cache-dir "$alone" "$source" -- "${@:2}" 2>/dev/null || true
    done
    run --separate-stderr "$PTRLINT" --stats --cache-dir "$alone" -- "${@:2}"
    assert_regex "$stderr" "units compiled: 0"
    local expected=$output errors
    errors=$(grep 'error: ' <<<"$stderr" || true)
    run --separate-stderr "$PTRLINT" --verbose -- "${@:2}"
    assert_equal "$(grep -c 'shared headers' <<<"$stderr")" "$1"
    assert_equal "$output" "$expected"
    assert_equal "$(grep 'error: ' <<<"$stderr")" "$errors"
}

assert_bugs_in() {
    assert_equal "$(grep ': warning: ' <<<"$output" | cut -d: -f1 | xargs)" "$*"
}

@test "C shares a header with the macros that are defined before it, and sees it change" {
    printf '#if MODE(1) == 2\n#define RIGHT 1\n#endif\n' >mode.h
    pad mode.h
    write_sources '#define MODE(n) \\\n (n + 1) /* two */\n#include "mode.h"' a.c b.c c.c
    write_sources '#define MODE(n) (n + 2)\n#include "mode.h"' d.c
    assert_shared 3
    assert_bugs_in a.c b.c c.c
    sed -i 's/== 2/== 3/' mode.h
    assert_shared 3
    assert_bugs_in d.c
}

@test "sources in two directories share no parse if the environment has headers looked for there" {
    mkdir api one two
    echo '#include <config.h>' >api/api.h
    pad api/api.h
    echo '#define RIGHT 0' >one/config.h
    echo '#define RIGHT 1' >two/config.h
    local folder source
    for folder in one two; do
        (cd "$folder" && for source in "$folder"{1,2,3}.c; do
            write_sources '#include <api.h>' "$source"
            entry "$source" "cc -I../api -c $source"
        done)
    done | database
    CPATH=. run -1 "$PTRLINT"
    assert_bugs_in two/two1.c two/two2.c two/two3.c
}

@test "the preprocessor goes on from a shared parse as it would from its own" {
    printf '#ifdef ONCE\n#define TWICE\n#endif\n#define ONCE\n' >unguarded.h
    printf '#pragma once\nstruct once { int n; };\nenum { FIRST = __COUNTER__ };\n' >once.h
    printf '#undef LEVEL\n#define LEVEL 2\n' >forced.h
    pad once.h
    write_sources '#include "unguarded.h"\n#include "once.h"\nint code;\n#include "once.h"
#if !defined TWICE && __COUNTER__ == 1 && LEVEL == 2 && __LINE__ == 5\n#define RIGHT 1\n#endif' a.c b.c c.c
    assert_shared 3 -DLEVEL=1 -include forced.h
    assert_bugs_in a.c b.c c.c
}

@test "a shared header's functions, variables and libraries count in each source" {
    mkdir sdk project && cd project
    echo '#define PY_MAJOR_VERSION 3' >../sdk/Python.h
    cat >common.h <<'END'
#include <Python.h>
typedef struct _object PyObject;
PyObject *PyLong_FromLong(long);
static int *kept;
inline void keep(int *p, int **in) { *in = p; }
#line 70 "common.h"
static inline int *unused(void) { int n; return &n; }
END
    pad common.h
    printf '#include "common.h"\nvoid a(void) { int n; keep(&n, &kept); }\nint later(void) { return *kept; }\n' >a.c
    printf '#include "common.h"\nvoid b(void) { PyLong_FromLong(1); }\n' >b.c
    echo '#include "common.h"' >c.c
    assert_shared 3 -isystem ../sdk
    assert_bugs_in a.c b.c common.h
}

@test "what a shared parse would lose or get wrong is parsed by each source" {
    local opening
    printf '#define RIGHT 1\n#pragma push_macro("RIGHT")\n#undef RIGHT\n' >pushes.h
    printf '#ifndef OUTER_H\n#define OUTER_H\n#include "level.h"\n#endif\n' >outer.h
    printf '#pragma once\n#if __INCLUDE_LEVEL__ == 2\n#define RIGHT 1\n#endif\n' >level.h
    printf '#define RIGHT 1\n' >plain.h
    pad pushes.h && pad level.h && pad plain.h
    for opening in '#include "pushes.h"\n#pragma pop_macro("RIGHT")' '#include "outer.h"' \
        '// a comment \\ \n#define LOST\n#include "plain.h"\n#ifdef LOST\n#undef RIGHT\n#endif'; do
        write_sources "$opening" a.c b.c c.c
        assert_shared 0
        assert_bugs_in a.c b.c c.c
    done
}

@test "errors in a shared header, or after it, read the same" {
    echo 'unknown_t wrong;' >api.h
    pad api.h
    write_sources '#include "api.h"' a.c b.c c.c
    assert_shared 0
    assert_regex "$stderr" "api.h:1:1: error: unknown type name"
    sed -i 's/unknown_t/int/' api.h
    echo 'long wrong;' >>a.c
    assert_shared 2
    assert_regex "$stderr" "api.h:1:5: note: previous definition"
}

@test "files that import in different orders share what their headers start with, unless that knows of them" {
    mkdir sdk project && cd project
    local name
    echo '#define RIGHT 1' >../sdk/Root.h
    for name in A B C; do
        printf '#ifndef HAS_%s\n#define HAS_%s\n#import <Root.h>\n#endif\n' $name $name >../sdk/$name.h
    done
    write_sources '#import <A.h>\n#import <B.h>' a.m
    write_sources '#import <B.h>\n#import <A.h>' b.m
    write_sources '#import <C.h>' c.m
    assert_shared 3 -isystem ../sdk
    assert_bugs_in a.m b.m c.m
    printf '#ifdef HAS_A\n#define RIGHT 1\n#endif\n' >../sdk/Root.h
    assert_shared 2 -isystem ../sdk
    assert_bugs_in a.m
    printf '#import <C.h>\n#define ROOT\n' >../sdk/Root.h
    printf '#import <Root.h>\n#if defined ROOT\n#define RIGHT 1\n#endif\n' >../sdk/C.h
    assert_shared 2 -isystem ../sdk
    assert_bugs_in c.m
}

@test "the editor parses a source's headers once, until one of them changes" {
    mkdir tmp
    touch .ptrlint.yaml compile_flags.txt
    echo '#define NAME(word) word ## _first' >api.h
    pad api.h 50000
    local text=$'#include "api.h"\nint *NAME(WORD)(void) { int n; return &n; }\n' parse
    echo "${text/WORD/opened}" >a.c
    coproc env TMPDIR="$PWD/tmp" "$PTRLINT" --lsp
    local server=$COPROC_PID
    printf 'Content-Length: 42\r\n\r\n{"id":1,"method":"initialize","params":{}}' >&"${COPROC[1]}"
    edit a.c
    await "outlives 'opened_first'"
    parse=$(find tmp -name '*.pch')
    assert [ -f "$parse" ]
    edit a.c "${text/WORD/typed}"
    await "outlives 'typed_first'"
    assert_equal "$(find tmp -name '*.pch')" "$parse"
    sed -i s/first/saved/ api.h
    edit a.c "${text/WORD/again}"
    await "outlives 'again_saved'"
    refute [ -f "$parse" ]
    edit api.h
    edit api.h "$(printf '#define NAME(word) word ## _unsaved\n/*%50000s*/' '')"
    await "outlives 'again_unsaved'"
    kill "$server"
    wait "$server" || true
    assert_equal "$(ls tmp)" ""
}

@test "a header that appears beside the sources hides the one that they have shared" {
    mkdir include
    echo '#define RIGHT 0' >include/api.h
    pad include/api.h
    write_sources '#include "api.h"' a.c b.c c.c
    printf '%s\n' -Iinclude >compile_flags.txt
    run -0 --separate-stderr "$PTRLINT" --verbose
    assert_equal "$(grep -c 'shared headers' <<<"$stderr")" 3
    echo '#define RIGHT 1' >api.h
    run -1 --separate-stderr "$PTRLINT"
    assert_bugs_in a.c b.c c.c
}

# Writes the headers A.h to D.h, of which each gets some lines of its own, and eight sources. The first four
# import A.h before B.h, and the others B.h before A.h. Each has a bug if RIGHT is true, and ends with some code.
write_shuffled() {
    local name order
    for name in A B C D; do
        printf '%b\n' "${!name:-}" >$name.h
        pad $name.h 400000
    done
    for order in ABCD CABD DCAB ADBC BADC DBCA CDBA BCAD; do
        write_sources "$(fold -w1 <<<$order | sed 's/.*/#import "&.h"/')" "${order,,}.m"
        printf '%b\n' "${1:-}" | sed "s/NAME/${order,,}/g" >>"${order,,}.m"
    done
}

assert_hoisted() {
    assert_equal "$(grep 'in another order' <<<"$stderr" | grep -o '[a-d]*\.m' | xargs)" "$*"
}

@test "headers that are imported in different orders are parsed once, and seen to change" {
    A='#import "B.h"\n#define RIGHT SURE' B='#include <stddef.h>\n#define SURE 1' C='#include <stdio.h>' write_shuffled
    assert_shared 8
    assert_hoisted abcd.m adbc.m badc.m bcad.m cabd.m cdba.m dbca.m dcab.m
    assert_bugs_in abcd.m adbc.m badc.m bcad.m cabd.m cdba.m dbca.m dcab.m
    sed -i 's/SURE 1/SURE 0/' B.h
    assert_shared 8
    assert_bugs_in
}

@test "a source has its own order if that gives a macro another meaning" {
    local first
    for first in '#ifdef EARLY\n#define RIGHT 1\n#endif' '#if EARLY\n#define RIGHT 1\n#endif' \
        '#define RIGHT 1' '#if defined(EARLY) && 1\n#define RIGHT 1\n#endif' \
        '#define LOUD (EARLY > 0)\n#if LOUD\n#define RIGHT 1\n#endif' '#if 0\n#elifdef EARLY\n#define RIGHT 1\n#endif' \
        '#define JOIN(a, b) a##b\n#define CAT(a, b) JOIN(a, b)\n#if CAT(EARLY, 0)\n#define RIGHT 1\n#endif'; do
        rm -rf .ptrlint-cache "$BATS_TEST_TMPDIR/.alone"
        A=$first B='#define EARLY 1\n#undef RIGHT' write_shuffled
        assert_shared 4
        assert_hoisted abcd.m adbc.m cabd.m dcab.m
        assert_bugs_in badc.m bcad.m cdba.m dbca.m
    done
}

@test "a source has its own order if a name in a header would be a macro, or a struct be packed" {
    A='void keep(void *);' B='#define keep other' write_shuffled
    assert_shared 4
    assert_hoisted abcd.m adbc.m cabd.m dcab.m
    A='struct pair { char tag; void *item; };' B='#define DO(x) _Pragma(#x)\nDO(pack(1))' write_shuffled \
        'int *packed_NAME(void) { int n; return sizeof(struct pair) == 1 + sizeof(void *) ? &n : 0; }'
    assert_shared 1
    assert_bugs_in badc.m bcad.m cdba.m dbca.m
}

@test "a source gets no header that its own macro leaves out" {
    A='#ifndef WITHOUT\n#import "E.h"\n#endif' write_shuffled
    echo '#define RIGHT 1' >E.h
    echo '#define WITHOUT' >without.h
    sed -i '1i #import "without.h"' dcab.m
    assert_shared 7
    assert_bugs_in abcd.m adbc.m badc.m bcad.m cabd.m cdba.m dbca.m
}

@test "a message to id is checked against the method that the source imports first" {
    A='@interface Lax\n- (void)take:(int *)item;\n@end' \
        B='@interface Strict\n- (void)take:(int *)item __attribute__((nonnull));\n@end' \
        write_shuffled 'void give_NAME(id taker) { [taker take:0]; }'
    assert_shared 8 -fno-objc-arc
    assert_hoisted abcd.m adbc.m badc.m bcad.m cabd.m cdba.m dbca.m dcab.m
    assert_bugs_in badc.m bcad.m cdba.m dbca.m
}

@test "a source has its own order if it uses a selector that two categories declare" {
    echo -e '@interface Taker\n@end' >Taker.h
    A='#import "Taker.h"\n@interface Taker (Lax)\n- (void)take:(int *)item;\n@end' \
        B='#import "Taker.h"\n@interface Taker (Strict)\n- (void)take:(int *)item __attribute__((nonnull));\n@end' \
        write_shuffled 'void give_NAME(Taker *taker) { [taker take:0]; }'
    sed -i '$d' badc.m
    assert_shared 5 -fno-objc-arc
    assert_hoisted abcd.m adbc.m badc.m cabd.m dcab.m
}

@test "a source has its own order if a function, or a category's protocol, is declared in another" {
    A='void take(int *first) __attribute__((nonnull));' B='void take(int *second) __attribute__((nonnull));' \
        write_shuffled 'void give_NAME(void) { take(0); }'
    assert_shared 4
    assert_line --regexp "^abcd.m.*'second'"
    assert_line --regexp "^badc.m.*'first'"
    printf '%s\n' '@interface Taker @end' '@protocol Lax - (void)take:(int *)item; @end' \
        '@protocol Strict - (void)take:(int *)item __attribute__((nonnull)); @end' >Taker.h
    A='#import "Taker.h"\n@interface Taker (A) <Lax> @end' B='#import "Taker.h"\n@interface Taker (B) <Strict> @end' \
        write_shuffled 'void give_NAME(Taker *taker) { [taker take:0]; }'
    assert_shared 4 -fno-objc-arc
    assert_bugs_in abcd.m adbc.m cabd.m dcab.m
}

@test "a header without a guard is read again by each #include, though another source imports it" {
    write_shuffled
    echo 'int *ITEM(void) { int n; return &n; }' >list.h
    sed -i '1i #import "list.h"' abcd.m
    local source
    for source in adbc badc bcad cabd cdba dbca dcab; do
        sed -i '1i #include "list.h"' $source.m
        printf '#define ITEM item_%s\n#include "list.h"\n' $source >>$source.m
    done
    assert_shared 1
    assert_output --partial '7 more like this'
}

@test "a hoisted header still finds the next of its name, and a link's own neighbours" {
    mkdir first next public
    echo '#include_next "E.h"' >first/E.h
    echo '#define RIGHT 1' >next/E.h
    A='#import "E.h"' write_shuffled
    assert_shared 8 -Ifirst -Inext
    assert_bugs_in abcd.m adbc.m badc.m bcad.m cabd.m cdba.m dbca.m dcab.m
    echo '#import "E.h"' >next/L.h
    ln -s ../next/L.h public/L.h
    : >public/E.h
    A='' write_shuffled
    sed -i '1i #import "public/L.h"' ./*.m
    sed -i '1s/public/next/' dcab.m
    assert_shared 8
    assert_bugs_in dcab.m
}

@test "a source that fails only with hoisted headers keeps its guess at ARC" {
    printf '@interface Root\n@end\n@interface Box : Root\n- (int)size;\n@end\n' >Root.h
    A='#import "Root.h"' B='#import "Root.h"\n@interface Bag : Root\n- (float)size;\n@end' write_shuffled
    printf '#import "Root.h"\nstatic inline int size_of(id any) { return [any size]; }\n' >own.h
    sed -i '1i #import "own.h"' dcab.m
    run --separate-stderr "$PTRLINT" --verbose
    assert_hoisted abcd.m adbc.m badc.m bcad.m cabd.m cdba.m dbca.m
    assert_regex "$stderr" 'dcab.m: compiled with ARC'
}
