# After --fix, a project builds as it did for GCC and for C++, and only the fixes that stood in the way are left.
# bats file_tags=linux

load helpers

# Writes lib.h and lib.c. `plain` is a function that nothing stands in the way of.
write_library() {
    printf '#ifndef LIB_H\n#define LIB_H\n#ifdef __cplusplus\nextern "C" {\n#endif\n%s\nint plain(int *p);\n' "$1" >lib.h
    printf '#ifdef __cplusplus\n}\n#endif\n#endif\n' >>lib.h
    printf '#include <stdlib.h>\n#include "lib.h"\n%s\nint plain(int *p) { return *p; }\n' "$2" >lib.c
}

write_getter() {
    write_library 'int get(int *p);' 'int get(int *p) { return *p; }'
}

# Writes a call whose null only GCC sees.
write_choice() {
    printf '#include <stddef.h>\n#include "%s"\n#define AT(a, n) ((n) ? (a) : NULL)\n' "${2:-lib.h}" >"$1"
    echo 'int use(int *a, int n) { return n ? get(AT(a, n)) + plain(a) : 0; }' >>"$1"
}

# Takes the rules, and a command that must succeed before and after they are fixed.
fix_around() {
    "${@:2}"
    run -0 "$PTRLINT" --fix --no-cache --select="$1"
    "${@:2}"
}

strictly() {
    "$1" -Wall -Wextra -Wpedantic -Werror -S -o - "${@:2}" >/dev/null
}

assert_only_plain_is_fixed() {
    assert_equal "$(grep -c 'nonnull\|const int' lib.h)" 1
    assert grep -q '\(nonnull.*plain\)\|plain(const' lib.h
}

@test "a warning that only GCC has costs only the fix that draws it" {
    write_getter
    write_choice user.c
    fix_around missing-nonnull strictly gcc -O2 user.c
    assert_output --regexp "not fixed: GCC would then say: argument 1 null .*\(user.c\)"
    assert_only_plain_is_fixed
}

@test "GCC's warnings from the optimiser count, and those that it gave before do not" {
    write_library 'int peek(int *p, int n);' 'int peek(int *p, int n) { return n ? *p : 0; }'
    printf '#include "lib.h"\nint use(int unused) { int a[2]; return peek(a, 0); }\n' >user.c
    fix_around missing-readonly strictly gcc -O2 -Wno-unused-parameter user.c
    assert_output --regexp "GCC would then say: .*uninitialized"
    assert_only_plain_is_fixed
}

@test "a fix is found by search when nothing near the warning names it" {
    write_library 'const char *name(void);' 'const char *name(void) { return "a"; }'
    cat >user.c <<'EOF'
#include "lib.h"
extern void never(void) __attribute__((warning("it is known to be set")));
int use(void)
{
    int is_set = 0;
    const char *text = name();
    is_set = text != 0;
    if (__builtin_constant_p(is_set))
        never();
    return is_set;
}
EOF
    fix_around missing-nonnull,missing-returns-nonnull strictly gcc -O2 user.c
    assert_output --partial "it is known to be set"
    assert_only_plain_is_fixed
}

@test "GCC sees the edits through .., links, forced includes and whole paths" {
    mkdir 'a b' linked
    write_library "$(printf 'int get%s(int *p);\n' 1 2 3 4)" "$(printf 'int get%s(int *p) { return *p; }\n' 1 2 3 4)"
    ln -s ../lib.h linked/other.h
    write_choice 'a b/1.c' ../lib.h
    write_choice 2.c other.h
    write_choice 3.c stddef.h
    write_choice 4.c "$PWD/lib.h"
    for file in 'a b/1.c' [234].c; do
        sed -i "s/get/get${file: -3:1}/; s/use/use${file: -3:1}/" "$file"
    done
    { entry lib.c 'gcc -c lib.c' && entry 'a b/1.c' 'gcc -c "a b/1.c"' && entry 2.c 'gcc -I linked -c 2.c' &&
        entry 3.c 'gcc -include lib.h -c 3.c' && entry 4.c 'gcc -c 4.c'; } | database
    run -0 "$PTRLINT" --fix --no-cache --select=missing-nonnull
    assert_equal "$(grep -c 'GCC would then say' <<<"$output")" 4
    assert_only_plain_is_fixed
}

@test "the database's own compiler is not run, and --diff leaves no file behind" {
    mkdir project temporary
    cd project
    write_getter
    write_choice user.c
    printf '#!/bin/sh\ntouch ran\n' >gcc
    chmod +x gcc
    { entry lib.c './gcc -c lib.c' &&
        entry user.c './gcc -B. -wrapper ./gcc -MD -MF user.d -Wp,-MD,user.e -save-temps -fstack-usage -c user.c'; } | database
    cp -R . ../before
    TMPDIR=$BATS_TEST_TMPDIR/temporary run -0 "$PTRLINT" --diff --no-cache --select=missing-nonnull
    assert_output --partial '+__attribute__((nonnull(1))) int plain'
    refute_output --partial '+__attribute__((nonnull(1))) int get'
    diff -r . ../before
    rmdir ../temporary
}

@test "GCC is not asked about a build that uses Clang, and is missed only where the build names it" {
    write_getter
    write_choice user.c
    { entry lib.c 'clang -c lib.c' && entry user.c 'clang -c user.c'; } | database
    run -0 "$PTRLINT" --diff --no-cache --select=missing-nonnull
    assert_output --partial '+__attribute__((nonnull(1))) int get'
    { entry lib.c 'gcc -c lib.c' && entry user.c 'gcc -c user.c'; } | database
    run -0 env PATH=/nonexistent "$PTRLINT" --fix --no-cache --select=missing-nonnull
    assert_output --partial "lib.c uses it, and could not be checked with GCC: cannot run gcc"
    refute grep -q nonnull lib.h
    rm compile_commands.json
    run -0 env PATH=/nonexistent "$PTRLINT" --fix --no-cache --select=missing-nonnull
    assert grep -q 'nonnull.*get' lib.h
}

@test "the build's own warning flags count" {
    write_library 'void die(void);' 'void die(void) { abort(); }'
    printf '#include "lib.h"\nint use(int n) { if (n) { die(); n++; } return plain(&n); }\n' >user.c
    { entry lib.c 'clang -c lib.c' && entry user.c 'clang -Werror=unreachable-code -c user.c'; } | database
    fix_around missing-noreturn,missing-nonnull strictly its_clang -Wunreachable-code user.c
    assert_output --partial "would then say: code will never be executed"
    assert_only_plain_is_fixed
}

@test "C++ is compiled with its entry's flags, by Clang and by g++" {
    write_library 'int peek(int *p, int n); const char *name(void);' \
        'int peek(int *p, int n) { return n ? *p : 0; } const char *name(void) { return "a"; }'
    cat >user.cc <<'EOF'
#include "lib.h"
#if FEATURE
int use() { int a[2]; return peek(a, 0); }
bool is_unnamed() { return nullptr == name(); }
#endif
EOF
    { entry lib.c 'clang -c lib.c' && entry user.cc 'g++ -DFEATURE -c user.cc'; } | database
    fix_around missing-readonly,missing-returns-nonnull strictly g++ -DFEATURE user.cc
    assert_output --regexp "g\+\+ would then say: .*uninitialized.*\(user.cc\)"
    assert_output --regexp "Clang, as C\+\+, would then say: comparison of nonnull function call"
    assert_only_plain_is_fixed
}

@test "C++ and Objective-C++ are found without a database, and only what they reject is left" {
    write_library 'int count(void); int size(void); int limit(void);' \
        'int n; int count(void) { return n; } int size(void) { return n; } int limit(void) { return n; }'
    printf '#include <lib.h>\ntemplate <class T> concept any = true;\nvoid use() { count(); }\n' >modern.cpp
    printf '#include "lib.h"\n@class Job;\nvoid use(Job *) { size(); }\n' >objective.mm
    printf '#include "lib.h"\nstruct S { void limit(); };\nvoid use(S s) { s.limit(); }\n' >namesake.cpp
    run -0 "$PTRLINT" --fix --no-cache --select=missing-pure
    assert_output --regexp "would then say: ignoring return value .*\(modern.cpp\)"
    assert_output --regexp "'size' only reads.*not fixed: a caller ignores the result"
    assert grep -qx 'int count(void); int size(void); __attribute__((pure)) int limit(void);' lib.h
}

@test "C++ that cannot be compiled keeps the functions that it names as they are" {
    write_getter
    printf '#include <absent.h>\n#include "lib.h"\nint use(int *p) { return get(p); }\n' >user.cpp
    run -0 "$PTRLINT" --fix --no-cache --select=missing-nonnull
    assert_output --regexp "not fixed: user.cpp uses it, and could not be checked with .*absent.h"
    assert_only_plain_is_fixed
}

@test "what C++ overloads, or takes the address or the type of, keeps its type" {
    write_library "$(printf 'int %s(int *p);\n' again taken typed)" "$(printf 'int %s(int *p) { return *p; }\n' again taken typed)"
    cat >user.cpp <<'EOF'
#include "lib.h"
int again(const int *);
extern "C" int plain(int *);
void (*any)() = (void (*)())taken;
template <class T> struct Holder {};
Holder<decltype(&typed)> holder;
EOF
    fix_around missing-readonly strictly g++ user.cpp
    assert_output --partial "'again' is declared again for C++"
    assert_output --partial "'taken' has its address taken"
    assert_output --partial "'typed' lends its type"
    assert_only_plain_is_fixed
    assert grep -qxF 'extern "C" int plain(const int *);' user.cpp
}

@test "a header for C++ is checked as C++ when the project has none, after the headers that it needs" {
    echo 'typedef int Number;' >first.h
    write_library 'Number count(void);
#ifdef __cplusplus
inline void touch() { ::count(); }
#endif' 'int n; int count(void) { return n; }'
    sed -i '1i #include "first.h"' lib.c
    fix_around missing-pure strictly g++ -include first.h -x c++ lib.h
    assert_output --regexp "would then say: ignoring return value .*\(lib.h\)"
    assert grep -q 'pure.*plain' lib.h
}

@test "an attribute goes past every macro that may be extern \"C\"" {
    cat >lib.h <<'EOF'
#ifdef __cplusplus
#define linkage extern "C"
#else
#define linkage extern
#endif
#define EXPORT(type) linkage type
#define OLD(why)
EXPORT(int) wrapped(int *p);
linkage int lower(int *p);
OLD("no") linkage const char *late(int *p);
EOF
    cat >lib.c <<'EOF'
#include "lib.h"
EXPORT(int) wrapped(int *p) { return *p; }
int lower(int *p) { return *p; }
const char *late(int *p) { return *p ? "a" : 0; }
EOF
    fix_around missing-nonnull strictly g++ -std=c++98 -x c++ lib.c
    assert_equal "$(tail -n 3 lib.h)" 'EXPORT(int) wrapped(int *p) __attribute__((nonnull(1)));
linkage __attribute__((nonnull(1))) int lower(int *p);
OLD("no") linkage __attribute__((nonnull(1))) const char *late(int *p);'
    strictly gcc -std=c89 lib.c
}

@test "noreturn is spelt so that C++ and <stdnoreturn.h> accept it" {
    write_library '#ifdef __cplusplus
[[noreturn]]
#else
#include <stdnoreturn.h>
_Noreturn
#endif
void panic(void);
void die(void);' 'void panic(void) { abort(); }
void die(void) { abort(); }'
    fix_around missing-noreturn strictly g++ -x c++ lib.h
    assert grep -qx '__attribute__((__noreturn__)) void die(void);' lib.h
    strictly gcc lib.c
}

@test "a macro for _Noreturn follows one for extern \"C\"" {
    printf '#ifdef __cplusplus\n#define API extern "C"\n#define FATAL [[noreturn]]\n#else\n' >lib.h
    printf '#define API extern\n#define FATAL _Noreturn\n#endif\nAPI void die(void);\n' >>lib.h
    printf '#include "lib.h"\nvoid die(void) { for (;;) {} }\n' >lib.c
    fix_around missing-noreturn strictly g++ -x c++ lib.h
    assert grep -qx 'API FATAL void die(void);' lib.h
}

@test "an annotation does not spread with its function's type" {
    names=(direct by_macro pointer inferred chosen aliased copied skipped)
    write_library "$(printf 'int %s(int *p);\n' "${names[@]}")" "$(printf 'int %s(int *p) { return *p; }\n' "${names[@]}")
int other_name(int *) __attribute__((alias(\"aliased\")));"
    cat >user.c <<'EOF'
#include "lib.h"
#define LIKE(f) __typeof__(f)
extern __typeof__(direct) a;
extern LIKE(by_macro) b;
__typeof__(&pointer) c;
__attribute__((copy(copied))) int d(int *);
#ifdef OTHER
extern LIKE(skipped) e;
#endif
int (*table[])(int *) = {plain};
int use(int n, int *p)
{
    __auto_type f = inferred;
    f = a;
    return f(p) + (n ? chosen : a)(p);
}
EOF
    run -0 "$PTRLINT" --fix --no-cache --select=missing-nonnull
    assert_equal "$(grep -c 'not fixed: .* its type to something else' <<<"$output")" "${#names[@]}"
    assert_only_plain_is_fixed
}

@test "a name that a macro makes in skipped text counts as written there" {
    names=(on_direct on_nested on_listed on_either on_included hooked)
    write_library "$(printf 'int %s(int *p);\n' "${names[@]}")" "$(printf 'int %s(int *p) { return *p; }\n' "${names[@]}")"
    echo 'EACH(included)' >handlers.table
    cat >user.c <<'EOF'
#include "lib.h"
#define JOIN(a, b) a##b
#define ON(name) on_##name
#define HANDLER(name) JOIN(on_, name)
#define HOOK hooked
#define ALL EACH(listed)
#ifdef OTHER
#define EACH(name) on_##name,
int (*table[])(int *) = {ON(direct), HANDLER(nested), HOOK, ALL};
int (*more[])(int *) = {
#include "handlers.table"
};
#define RUN(name) keep(on_##name)
#else
#define RUN(name) on_##name(&n)
#endif
int use(int n) { return RUN(either) + HOOK(&n) + JOIN(pl, ain)(&n); }
EOF
    run -0 "$PTRLINT" --fix --no-cache --select=missing-readonly
    assert_equal "$(grep -c 'not fixed: .* in text that was not compiled' <<<"$output")" "${#names[@]}"
    assert_only_plain_is_fixed
}
