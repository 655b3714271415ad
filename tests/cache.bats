# The cache, shared headers and shards: none of them may change a byte of the report.
# shellcheck disable=SC2154 # Bats sets $stderr
# shellcheck disable=SC2030,SC2031 # each test seeds RANDOM for the functions that it calls

load helpers

# Takes how many units must be compiled and checked, and ptrlint's arguments.
assert_work() {
    run --separate-stderr "$PTRLINT" --stats "${@:3}"
    assert_equal "$(sed -n 's/^units c[a-z]*: //p' <<<"$stderr" | xargs)" "$1 $2"
    assert_equal "$output" "$("$PTRLINT" --no-cache "${@:3}" 2>/dev/null)"
}

# Takes how many functions must be explored.
assert_explored() {
    run --separate-stderr "$PTRLINT" --stats
    assert_equal "$(sed -n 's/^walks: //p' <<<"$stderr")" "$1"
    assert_equal "$output" "$("$PTRLINT" --no-cache 2>/dev/null)"
}

write_project() {
    write_pair
    write_bug apart.c
    echo 'int twice(int *p) { return 2 * *p; }' >leaf.c
    echo 'int twice(int *); int call(void) { int n = 1; return twice(&n); }' >caller.c
}

@test "an edit compiles only what read it, and a timestamp redoes nothing" {
    write_project
    assert_work 5 5
    touch ./*.c
    assert_work 0 0
    sed -i 's/2 \*/3 */' leaf.c
    assert_work 1 5
    sed -i 's/kept = p/kept = p + 1/' keeper.c
    assert_work 1 5
    echo 'int *held; int twice(int *p) { held = p; return 0; }' >leaf.c
    assert_work 1 5
    assert_output --partial "outlives 'call'"
}

@test "an edit explores the functions that it changes, and goes up only while summaries change" {
    echo 'void free(void *); int calls, puts(const char *); void bottom(int *p) { calls = *p; }
        void beside(void) { puts("text"); }' >bottom.c
    echo 'void bottom(int *); void middle(int *p) { bottom(p); }' >middle.c
    echo 'void middle(int *), *calloc(unsigned long, unsigned long), free(void *);
        void top(void) { int *p = calloc(1, 4); if (p) middle(p); free(p); }' >top.c
    assert_explored 4
    sed -i '1i // A comment moves every line.' bottom.c
    assert_explored 0
    sed -i '1s/.*/const char *first(void) { return "another literal"; }/' bottom.c
    assert_explored 1
    sed -i 's/calls = \*p/free(p)/' bottom.c
    assert_explored 3
    assert_output --partial "bottom.c:2:"
    assert_output --partial "[double-free]"
    sed -i 1d bottom.c
    assert_explored 0
    assert_output --partial "bottom.c:1:"
}

@test "a new local explores no function below it" {
    printf '%s\n' 'int above(void) { return 0; }' 'void use(int *); void below(void) { int all[] = {1, 2, 3}; use(all); }' >a.c
    assert_explored 2
    sed -i 's/return 0/volatile int added = 1; return added/' a.c
    assert_explored 1
}

@test "a caller's notes follow code that has moved in a callee, though the caller is not explored" {
    printf 'void free(void *);\nint drop(int *p, int n)\n{\n    free(p);\n    return 0;\n}\n' >drop.c
    echo 'void *malloc(unsigned long), free(void *); int drop(int *, int);
        void top(void) { int *p = malloc(4); drop(p, 1); free(p); }' >top.c
    assert_explored 2
    assert_output --partial "drop.c:4:"
    sed -i '3a volatile int twice = n * 2;' drop.c
    assert_explored 1
    assert_output --partial "drop.c:5:"
}

@test "a method is explored again when who owns its field or its argument changes elsewhere" {
    printf '%s\n' -fblocks --target=arm64-apple-macos13 "-I$TOP/tests/include" >compile_flags.txt
    printf '#include "Kit.h"\n@interface Box : NSObject { @public id _held; }\n%s\n' \
        '@end @interface Box (Setting) - (void)hold:(id)object; @end' >Box.h
    printf '#include "Box.h"\n@implementation Box\n%s\n%s\n@end\n' '- (int)size { return 1; }' \
        '- (void)dealloc { [super dealloc]; }' >Box.m
    printf '#include "Box.h"\n@implementation Box (Setting)\n%s\n@end\n' \
        '- (void)hold:(id)object { _held = object; }' >Setting.m
    assert_explored 3
    sed -i 's/return 1/return 2/' Box.m
    assert_explored 1
    sed -i 's/\[super dealloc\]/[_held release]; &/' Box.m
    assert_explored 2
    assert_output --partial "'object' is left in '_held' without a reference"
    printf '#include "Box.h"\nvoid fill(Box *box) { [box hold:[NSObject new]]; }\n' >fill.m
    assert_explored 2
    assert_output ""
}

@test "a header's function that nothing uses is explored once, unless its code differs" {
    echo 'static inline int *unused(void) { STORAGE int n; return &n; }' >common.h
    printf '#define STORAGE\n#include "common.h"\n' | tee b.c c.c >d.c
    assert_explored 1
    printf '#define STORAGE static\n#include "common.h"\n' >a.c
    assert_explored 1
    assert_output --partial "outlives 'unused'"
}

@test "the cache works after the checkout moves, and git ignores it" {
    mkdir first && cd first && start_repository
    write_project
    echo '#include "missing.h"' >broken.c
    commit_all
    assert_work 6 5
    assert_equal "$(git status --porcelain)" ""
    cd .. && mv first 'second place' && cd 'second place'
    assert_work 0 0
    assert_regex "$stderr" "second place/broken.c:1:10: fatal error"
    echo >>user.c
    assert_work 1 5
}

@test "a link that is turned to a copy, and a file that #line names, are noticed" {
    write_bug one/bug.h && cp -R one two && ln -s one current
    echo '#include "current/bug.h"' >a.c
    { echo '#line 1 "grammar.y"' && echo 'int *generated(void) { int n; return &n; }'; } >b.c
    assert_work 2 2
    ln -sfn two current
    assert_work 1 2
    assert_line --regexp '^two/bug.h:1'
    touch grammar.y
    assert_work 1 2
}

@test "an entry that is damaged, cut short or lost is a miss" {
    write_project
    local entry damage=0
    assert_work 5 5
    for entry in .ptrlint-cache/*.entry; do
        case $((damage++ % 4)) in
        0) printf x | dd of="$entry" bs=1 seek=9 conv=notrunc status=none ;;
        1) truncate -s 11 "$entry" ;;
        2) rm "$entry" ;;
        esac
    done
    run -1 --separate-stderr "$PTRLINT"
    assert_equal "$output" "$("$PTRLINT" --no-cache 2>/dev/null)"
    assert_work 0 0
}

@test "runs at the same time, and runs that are killed, leave a sound cache" {
    "$TOP/bench/generate" files 6
    write_pair
    "$PTRLINT" --no-cache >expected.txt 2>&1 || true
    local delay
    for delay in 0.05 0.1 0.2 0.3; do
        timeout -s KILL $delay "$PTRLINT" >/dev/null 2>&1 || true
    done
    for delay in 1 2 3; do
        "$PTRLINT" >"output$delay.txt" 2>&1 3>&- &
    done
    wait
    cat output?.txt | cmp - <(cat expected.txt expected.txt expected.txt)
}

@test "the cache keeps under its limit, and deletes nothing of anyone else's" {
    "$TOP/bench/generate" files 8
    mkdir cache && echo mine >cache/notes.txt
    run -0 "$PTRLINT" -q --cache-dir cache --cache-limit 1
    assert [ "$(cat cache/*.entry | wc -c)" -le 1048576 ]
    assert [ "$(cat cache/*.entry | wc -c)" -gt 500000 ]
    assert_equal "$(cat cache/notes.txt)" mine
    refute [ -e cache/.gitignore ]
}

@test "a cache that cannot be written means a note, and a whole report" {
    write_pair
    touch blocked
    run -1 "$PTRLINT" --cache-dir blocked/cache
    assert_line "ptrlint: cannot write the cache in blocked/cache: Not a directory; the run went on without it"
    assert_output --partial "[stack-escape]"
    run -1 bash -c "ulimit -f 0; '$PTRLINT' 2>&1 | cat; exit \${PIPESTATUS[0]}"
    assert_output --partial "File too large; the run went on without it"
    assert_equal "$(find .ptrlint-cache -name '*.ptrlint-*' -type f)" ""
}

@test "shards that GNU parallel runs merge into the report of one run" {
    write_project
    seq 3 | parallel --will-cite "'$PTRLINT' --shard {}/3 --cache-dir shard{}"
    mkdir merged && cp shard?/*.entry merged
    assert_work 0 5 --cache-dir merged --format=sarif
    run -2 "$PTRLINT" --shard 4/3
    assert_output --partial "K from 1 to N"
}

@test "shards that explore leave the last run nothing to explore" {
    write_project
    "$PTRLINT" --shard 1/1 --cache-dir merged
    local shard walks=()
    for shard in 1 2 3; do
        cp -R merged shard$shard
        run -0 --separate-stderr "$PTRLINT" --shard $shard/3 --explore --stats --cache-dir shard$shard
        refute_output
        walks+=("$(sed -n 's/^walks: //p' <<<"$stderr")")
    done
    # Each file has one function. The second shard has the two callers, and so explores their callees too.
    assert_equal "${walks[*]}" "2 4 1"
    for shard in shard?; do cp "$shard"/*.entry merged; done
    mv merged .ptrlint-cache
    assert_explored 0
    run -2 "$PTRLINT" --explore
    assert_output --partial "--explore needs --shard"
}

@test "sources that share a framework's parse give the findings that each gives alone" {
    mkdir -p frameworks/Kit project
    cp "$TOP/tests/include/Kit.h" frameworks/Kit
    cd project
    local fixture flags=(-fblocks --target=arm64-apple-macos13 -I ../frameworks)
    for fixture in retain-leak/variables over-release/locals use-after-release/objects block-escape/manual retain-cycle/manual; do
        sed -E 's|^#.* .Kit.h.$|#import <Kit/Kit.h>|' "$TOP/tests/rules/$fixture.m" >"${fixture%/*}.m"
        # One source at a time shares nothing.
        "$PTRLINT" --shard 1/1 --cache-dir ../alone "${fixture%/*}.m" -- "${flags[@]}"
    done
    run -1 --separate-stderr "$PTRLINT" --verbose -- "${flags[@]}"
    assert_equal "$(grep -c 'shared headers' <<<"$stderr")" 5
    assert_work 0 5 --cache-dir ../alone -- "${flags[@]}"
    echo '#error changed' >>../frameworks/Kit/Kit.h
    assert_work 5 0 -- "${flags[@]}"
}

@test "the project's own headers are shared too, with all that is in them" {
    mkdir sdk project && cd project
    cat >../sdk/Deep.h <<'END'
extern int *deep;
static inline void innermost(int *p) { deep = p; }
static void (*const table[])(int *) = {innermost};
static inline void inner(int *p) { table[0](p); }
static inline void outer(int *p) { inner(p); }
END
    echo '#define LIMIT 3' >config.h
    echo 'int unheard; // ptrlint: ignore[stack-escape]' >plain.h
    printf '#ifndef COMMON_H\n#define COMMON_H\n#include "plain.h"\n#import <Deep.h>\n%s\n#endif\n' \
        'static inline int *unused(void) { int n = LIMIT; return &n; }' >common.h
    printf '/*%700000s*/\n' '' >>common.h # long enough for a parse of its own
    local name flags=(--extend-select=unused-suppression -- -isystem ../sdk)
    for name in a b c d e f; do
        printf '#import "config.h"\n' >$name.m
        [[ $name > c ]] || printf '#include "common.h"\nint %s(void) { int n; outer(&n); return *deep; }\n' $name >>$name.m
        [[ $name > c ]] || echo "int ${name}_after(void) { return *deep; }" >>$name.m
        "$PTRLINT" --shard 1/1 --cache-dir ../alone $name.m "${flags[@]}"
    done
    run -1 --separate-stderr "$PTRLINT" --verbose "${flags[@]}"
    assert_equal "$(grep -c 'shared headers' <<<"$stderr")" 6
    assert_output --partial "outlives 'unused'"
    assert_output --partial "outlives 'c'"
    assert_output --partial "plain.h:1:"
    assert_work 0 6 --cache-dir ../alone "${flags[@]}"
    echo >>plain.h
    assert_work 3 6 "${flags[@]}"
}

@test "no parse is shared where that would change what a header means" {
    mkdir sdk project && cd project
    printf '#ifdef SEEN\n#define WRONG\n#endif\n#define SEEN\n' >../sdk/Unguarded.h
    printf '#ifndef FW_NO_HOOKS\n#define WRONG\n#endif\n' >../sdk/Switched.h
    printf '#ifndef FW_NO_HOOKS\n#define FW_NO_HOOKS\n#import <Switched.h>\n#endif\n' >setup.h
    printf '#ifndef TAIL_H\n#define TAIL_H\n#endif\n#include <Unguarded.h>\n' >tail.h
    printf '#ifndef AGAIN_H\n#define AGAIN_H\n#else\n#define WRONG\n#endif\n' >again.h
    printf '#import "second.h"\n#ifndef SECOND\n#define WRONG\n#endif\n' >first.h
    printf '#import "first.h"\n#define SECOND\n' >second.h
    local opening name
    for opening in '#include <Unguarded.h>' '#import "setup.h"' '#include "tail.h"' '#include "again.h"' '#import "first.h"'; do
        for name in a b c; do
            printf '%s\n#ifndef WRONG\nint *%s(void) { int n; return &n; }\n#endif\n' "$opening" $name >$name.m
        done
        run -1 "$PTRLINT" -- -isystem ../sdk
        assert_output --partial "3 warnings"
    done
}

@test "headers of one name in two folders are not taken for each other" {
    local folder name
    for folder in safe unsafe; do
        mkdir $folder
        for name in a b c; do
            printf '#import "config.h"\nint *%s(void) { STORAGE int n; return &n; }\n' $folder$name >$folder/$name.m
        done
    done
    echo '#define STORAGE static' >safe/config.h
    echo '#define STORAGE' >unsafe/config.h
    run -1 --separate-stderr "$PTRLINT" --verbose
    assert_equal "$(grep -c 'shared headers' <<<"$stderr")" 6
    assert_equal "$(grep ': warning: ' <<<"$output" | cut -d: -f1 | xargs)" "unsafe/a.m unsafe/b.m unsafe/c.m"
}

# Sets $choice to one of its arguments. RANDOM does not advance in a subshell.
choose() {
    shift $((RANDOM % $#))
    choice=$1
}

write_random_source() {
    local number=$1 function statements
    choose '' 'static int *own;' $'\n\nstatic int *own = &cell;'
    printf '#include "api.h"\n%s\n' "${choice:-static int *own;}"
    for function in "f$number" "g$number"; do
        statements=
        for _ in 1 2 3; do
            choose "f$((RANDOM % 4))" "g$((RANDOM % 4))" hook LEND outside
            choose "$choice(p, b);" "$choice(&n, b);" "$choice(&n, &shared);" "$choice(0, b);" 'b->held = p;' 'b->held = 0;' \
                'b->held = &n;' 'own = p;' 'own = 0;' 'n += *own;' 'n += *p;' 'if (!p) return;' 'shared.held = 0;' \
                'n += *shared.held;' "hook = f$((RANDOM % 4));" 'if (b->flag) abort();' '' \
                'p = malloc(4);' 'free(p);' 'free(b->held);' 'b->held = malloc(4);' 'b->flag = 1;'
            statements+="    $choice"$'\n'
        done
        printf 'void %s(int *p, struct box *b)\n{\n    int n = 0;\n%s}\n' "$function" "$statements"
    done
}

write_random_header() {
    choose f0 g1 outside
    echo "#define LEND $choice"
    choose '' '__attribute__((nonnull))'
    echo "struct box { int *held; int flag; }; typedef void Step(int *, struct box *); void abort(void);
        void *malloc(unsigned long), free(void *);
        Step f0, f1, f2, f3, g0, g1, g2, g3; $choice void outside(int *, struct box *);
        extern Step *hook; extern struct box shared; extern int cell;"
    printf '#ifdef SWAP\n#undef LEND\n#define LEND g2\n#endif\n'
}

edit_at_random() {
    local number=$((RANDOM % 4))
    choose source source source source source source header shadow remove flags model rules data
    case $choice in
    source) write_random_source $number >"part$number.c" ;;
    header) write_random_header >second/api.h ;;
    shadow) if [[ -d first ]]; then rm -r first; else mkdir first && write_random_header >first/api.h; fi ;;
    remove) rm -f "part$number.c" ;;
    flags) choose -DSWAP -DOTHER && printf '%s\n' -Ifirst -Isecond "$choice" >compile_flags.txt ;;
    model) choose 'keeps: 1' 'dereferences: 1' 'effects: waits' && echo "- {function: outside, $choice}" >model.yaml ;;
    rules) choose 'ignore: [suggestions]' 'select: [all]' 'exclude: [part0.c]' '' && printf 'models: [model.yaml]\n%s\n' "$choice" >.ptrlint.yaml ;;
    data) choose f1 g3 0 && printf '#include "api.h"\nstruct box shared; int cell; Step *hook = %s;\n' "$choice" >data.c ;;
    esac
}

# A stale summary seldom shows in a finding, so the entries of explorations and of memos are compared too: with those of a
# run that has only the units, from a shard. A new text keeps the last findings from being recalled whole.
assert_same_entries() {
    local units=$BATS_TEST_TMPDIR/.units fresh=$BATS_TEST_TMPDIR/.fresh entry
    "$PTRLINT" --shard 1/1 --cache-dir "$units" 2>/dev/null || true
    rm -rf "$fresh" && cp -R "$units" "$fresh"
    assert_equal "$("$PTRLINT" --cache-dir "$fresh" 2>&1)" "$1"
    for entry in $(comm -13 <(ls "$units") <(ls "$fresh") | comm -12 - <(ls .ptrlint-cache)); do
        cmp "$fresh/$entry" ".ptrlint-cache/$entry"
        ((++compared_count))
    done
}

# Takes the function that makes one edit.
assert_edits_change_nothing() {
    local step steps=${STEPS:-40} cached warning_count=0 compared_count=0
    for ((step = 0; step < steps; step++)); do
        "$1"
        echo "// $step" >step.h
        cached=$("$PTRLINT" 2>&1) || true
        run "$PTRLINT" --no-cache -j $((step % 3 + 1))
        assert_output "$cached"
        assert_same_entries "$cached"
        [[ $cached != *warning:* ]] || ((++warning_count))
    done
    assert [ "$warning_count" -ge 10 ]
    assert [ "$compared_count" -ge $((2 * steps)) ]
}

@test "a function is explored again when other callers come to show that its callee only borrows" {
    cat >look.c <<'END'
int hash(char *);
int look(char *name) { return hash(name); }
END
    cat >first.c <<'END'
char *strdup(const char *);
int look(char *);
int first(const char *text, char **out) {
    char *name = strdup(text);
    if (look(name) < 0)
        return -1;
    *out = name;
    return 0;
}
END
    run -0 "$PTRLINT" --select=memory-leak
    echo 'char *strdup(const char *); void free(void *); int look(char *);' >others.c
    for index in {1..8}; do
        echo "void other$index(char *text) { char *name = strdup(text); look(name); free(name); }"
    done >>others.c
    run -1 "$PTRLINT" --select=memory-leak
    assert_line --regexp "^first.c:4:.*memory-leak"
}

@test "a suggestion comes and goes with text that nothing compiles, and with the facts of a callee" {
    printf '#define TRACE(x) ((void)(x))\n#ifdef PORT\n#include "port.h"\n#endif\n' >trace.h
    printf '#include "trace.h"\nint inner(int *);\nint outer(int *p) { TRACE(p); return inner(p); }\n' >outer.c
    echo 'int inner(int *p) { return *p; }' >inner.c
    local options=(--all-suggestions --select=missing-nocapture)
    assert_work 2 2 "${options[@]}"
    assert_output --partial "outer.c:3:"
    echo '#define TRACE(x) keep(x)' >port.h
    assert_work 0 2 "${options[@]}"
    refute_output --partial "outer.c:3:"
    rm port.h
    echo >>inner.c
    assert_work 1 2 "${options[@]}"
    assert_output --partial "outer.c:3:"
    echo 'int *kept; int inner(int *p) { kept = p; return *p; }' >inner.c
    assert_work 1 2 "${options[@]}"
    refute_output --partial "outer.c:3:"
}

@test "a large entry that is damaged is a miss too" {
    "$TOP/bench/generate" files 2
    assert_work 2 2
    find .ptrlint-cache -name '*.entry' -size +64k | while read -r entry; do
        printf x | dd of="$entry" bs=1 seek=60001 conv=notrunc status=none
    done
    touch new.h
    assert_work 2 2
}

@test "after each of many random edits, a cached run prints what --no-cache does" {
    local number
    RANDOM=${SEED:-1}
    mkdir second
    write_random_header >second/api.h
    printf '%s\n' -Ifirst -Isecond >compile_flags.txt
    echo '[]' >model.yaml
    echo 'models: [model.yaml]' >.ptrlint.yaml
    for number in 0 1 2 3; do write_random_source $number >part$number.c; done
    assert_edits_change_nothing edit_at_random
}

write_proved_source() {
    local next=$((($1 + 1 + RANDOM % 2) % 4))
    choose s p
    printf '#include "api.h"\nstatic const char format[] = "%%%s";\n' "$choice"
    choose 'TRACE(p);' 'TRACE(q);' 'TRACE(p);' $'\n#ifdef PORT\nkept = q;\n#endif\n' 'printf(format, p);' 'kept = p;' '*p = limit;' ''
    echo "char *f$1(char *p, char *q) { $choice"
    choose "f$next(p, q)" "f$next(q, p)" "f$next(q, p)" "f$next(p, p)" p '(char *)spare'
    echo "return $choice; }"
}

# No build compiles it, but the proofs read it.
write_port() {
    choose '' '#define TRACE(x) ((void)(x))' '#define TRACE(x) keep(x)' '#define TRACE(x) keep(x)'
    echo "$choice"
    choose '' '' 'const int limit = 1;' 'const int limit = keep;'
    echo "$choice"
    choose '' "char *f$((RANDOM % 4))(char *p, char *q) { return 0; }" "#define f$((RANDOM % 4))(p, q) 0"
    echo "$choice"
}

edit_proofs_at_random() {
    local number=$((RANDOM % 4))
    choose source source port port port other spare format
    case $choice in
    source) write_proved_source $number >"part$number.c" ;;
    port) write_port >port.h ;;
    format) choose s p && sed "s/\"%.\"/\"%$choice\"/" "part$number.c" >edited && mv edited "part$number.c" ;;
    other) write_port >other.h ;;
    spare) choose '' '__attribute__((weak))' && echo "$choice void spare(void); void *mention = spare;" >spare.c ;;
    esac
}

@test "so it does after random edits to what only proofs read" {
    local number
    RANDOM=${SEED:-1}
    write_bug bug.c
    printf '%s\n' 'char *f0(char *, char *), *f1(char *, char *), *f2(char *, char *), *f3(char *, char *);' \
        'extern char *kept; extern const int limit; int printf(const char *, ...); void spare(void);' \
        '#define TRACE(x) ((void)(x))' '#ifdef PORT' '#include "port.h"' '#endif' >api.h
    for number in 0 1 2 3; do write_proved_source $number >part$number.c; done
    assert_edits_change_nothing edit_proofs_at_random
}

choose_counting_statement() {
    local other=$((RANDOM % 3))
    choose own own object self-\>_held cached '[NSObject new]' "[peer$other make]"
    local value=$choice
    choose "[$value release];" "[$value retain];" "[$value autorelease];" "own = $value;" "return $value;" \
        "self->_held = $value;" "self->_held = [$value retain];" '[self->_held release];' "cached = $value;" \
        '[cached release];' "[peer$other take:$value];" "[self take:$value];" "help$other(self, $value);" \
        "own = help$other(self, object);" "dispatch_async_f(queue, $value, handle$other);" \
        'dispatch_async(queue, ^{ [own release]; });' 'dispatch_async(queue, ^{ [own copy]; [self make]; });' \
        'self->_table = CFArrayCreateMutable(0, 0, 0);' 'self->_table = CFArrayCreateMutable(0, 0, &queue);' \
        "CFArrayAppendValue(self->_table, $value);" 'own = [list objectAtIndex:0];' '[list removeAllObjects];' \
        '@autoreleasepool { own = [[NSObject new] autorelease]; }' "puts(\"$RANDOM\");" 'if (!own) return nil;'
}

# Each statement that an edit may replace is on a line of its own, with a mark.
write_counting_source() {
    local heading
    printf '#include "parts.h"\nstatic id cached;\nvoid handle%s(void *object)\n{\n; // handler\n}\n' "$1"
    echo "@implementation Part$1"
    for heading in "id help$1(Part *self, id object) {" '- (id)take:(id)object {' '- (id)make { id object = nil;'; do
        echo "$heading id own = [NSObject new];"
        for _ in 1 2 3; do choose_counting_statement && echo "$choice // statement"; done
        echo 'return own; }'
    done
    printf -- '- (void)dealloc {\n; // destructor\n[super dealloc]; }\n@end\n'
}

write_counting_header() {
    choose '' '' '__attribute__((ns_consumed))'
    echo "#include \"Kit.h\"
        @interface Part : NSObject { @public id _held; CFMutableArrayRef _table; }
        - (id)take:(id) $choice object; - (id)make; @end
        @interface Part0 : Part @end @interface Part1 : Part @end"
    choose Part Part0
    echo "@interface Part2 : $choice @end
        extern Part *peer0; extern Part1 *peer1; extern Part2 *peer2; extern Queue queue; extern NSMutableArray *list;
        id help0(Part *, id), help1(Part *, id), help2(Part *, id); void handle0(void *), handle1(void *), handle2(void *);"
}

# Takes a file, a mark, and the new text for one of the lines that have it.
replace_marked_line() {
    local text=$3 lines
    read -ra lines <<<"$(grep -n "// $2" "$1" | cut -d: -f1 | xargs)"
    choose "${lines[@]}"
    awk -v line="$choice" -v text="$text // $2" '{ print NR == line ? text : $0 }' "$1" >edited && mv edited "$1"
}

edit_counting_at_random() {
    local file=part$((RANDOM % 3)).m
    choose statement statement statement statement statement statement handler destructor header base port
    case $choice in
    statement) choose_counting_statement && replace_marked_line $file statement "$choice" ;;
    handler) choose ';' '[(id)object release];' '[(id)object copy];' && replace_marked_line $file handler "$choice" ;;
    destructor) choose ';' '[_held release];' 'CFRelease(_table);' && replace_marked_line $file destructor "$choice" ;;
    header) write_counting_header >parts.h ;;
    port) choose take:object make other && printf '@implementation Part%s\n- (id)%s { return 0; }\n@end\n' $((RANDOM % 3)) "$choice" >port.h ;;
    base) if [[ -f base.m ]]; then rm base.m; else printf '#include "parts.h"\n@implementation Part\n@end\n' >base.m; fi ;;
    esac
}

@test "so it does after random edits to Objective-C that counts its objects" {
    local number
    RANDOM=${SEED:-1}
    printf '%s\n' -fblocks --target=arm64-apple-macos13 "-I$TOP/tests/include" >compile_flags.txt
    write_counting_header >parts.h
    for number in 0 1 2; do write_counting_source $number >part$number.m; done
    run -1 "$PTRLINT"
    refute_output --partial "error"
    assert_edits_change_nothing edit_counting_at_random
}
