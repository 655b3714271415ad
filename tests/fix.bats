# --fix and --diff. Each folder of tests/fix has the files before, and what they must become.

load helpers

STRICT=(-Wall -Wextra -Wpedantic -Wcast-qual -O2 -fsyntax-only)

count_warnings() {
    { gcc "${STRICT[@]}" "$@" ./*.c && its_clang "${STRICT[@]}" "$@" ./*.c; } >"$BATS_TEST_TMPDIR/compiled.txt" 2>&1 ||
        fail "$(cat "$BATS_TEST_TMPDIR/compiled.txt")"
    grep -c warning: "$BATS_TEST_TMPDIR/compiled.txt" || true
}

# Takes a folder of tests/fix, and ptrlint's arguments. Leaves the output of the second run.
check_fix() {
    local fixture=$TOP/tests/fix/$1
    cp -R "$fixture/before" fixed
    cp -R "$fixture/before" patched
    (cd patched && "$PTRLINT" --diff --no-cache --fail-on=never "${@:2}" >../fix.patch && diff -r "$fixture/before" . && patch -sp1 <../fix.patch)
    cd fixed || return
    "$PTRLINT" --fix --cache-dir ../cache --fail-on=never "${@:2}"
    diff -ru "$fixture/after" .
    diff -ru ../patched .
    run -0 "$PTRLINT" --fix --cache-dir ../cache --fail-on=never "${@:2}"
    assert_line "ptrlint: fixed 0 findings in 0 files"
    diff -ru "$fixture/after" .
}

# Likewise for C, which must then build as it did.
check_c_fix() {
    local flags before
    read -ra flags < <(grep -hs . "$TOP/tests/fix/$1/before/compile_flags.txt" | xargs)
    before=$(cd "$TOP/tests/fix/$1/before" && count_warnings "${flags[@]}")
    check_fix "$@"
    assert_equal "$(count_warnings "${flags[@]}")" "$before"
}

write_reader() {
    echo 'int first(int *p) { return *p; }' >"${1:-a.c}"
}

@test "every declaration is annotated, with macros that GCC accepts" {
    check_c_fix plain --select=suggestions,extra
}

@test "each file's own conventions and macros are followed" {
    check_c_fix conventions --select=suggestions,missing-pure,missing-noreturn,missing-readonly
}

@test "the macros that the configuration names are used" {
    check_c_fix configured --select=suggestions,missing-nullable
}

@test "what cannot be changed safely is left, with the reason" {
    check_c_fix refused --select=missing-nocapture,missing-readonly
    assert_output --partial "not fixed: 'generated' is declared by a macro"
    assert_output --partial "not fixed: 'old_style' has parameters that are not written out in a prototype"
    assert_output --partial "not fixed: 'in_system' is declared in a file that is not the project's to change"
    assert_output --partial "not fixed: 'per_system' is also declared in text that was not compiled"
    assert_output --partial "not fixed: 'hooked' has its address taken in text that was not compiled"
    assert_output --partial "not fixed: its address is taken, and noescape would change its type"
    assert_output --regexp "not fixed: Clang would then say: .* discards qualifiers"
}

@test "an overload, or a version for another processor, does not get its namesake's annotations" {
    cat >a.c <<'END'
void *kept;
__attribute__((overloadable)) void take(int *p) { *p = 1; }
__attribute__((overloadable)) void take(long *p) { kept = p; }
__attribute__((target("default"))) void pick(int *p) { *p = 1; }
__attribute__((target("avx2"))) void pick(int *p) { kept = p; }
END
    run -0 "$PTRLINT" --fix --select=suggestions a.c -- --target=x86_64-linux-gnu
    assert_output --partial "not fixed: 'take' shares its name with another function"
    assert_output --partial "not fixed: 'pick' shares its name with another function"
    refute grep -i 'nonnull\|noescape' a.c
}

@test "a redundant retain goes with each of its releases" {
    check_fix pairs --select=redundant-retain-release -- -fblocks --target=arm64-apple-macos13 -I "$TOP/tests/include"
    assert_output --partial "not fixed: the retain or one of its releases is part of a macro"
}

@test "a retain's operand keeps its brackets, its effects and the type of the result" {
    check_c_fix operands --select=redundant-retain-release
    assert_output --partial "not fixed: the retain or one of its releases is part of a macro"
}

# Likewise for Objective-C, of whose annotations Clang must then have nothing to say.
check_objc_fix() {
    check_fix "$@"
    its_clang @compile_flags.txt -Wall -Werror -fsyntax-only ./*.m
}

@test "a method is annotated with its overrides and its protocol, as each header spells it" {
    check_objc_fix methods --select=suggestions,missing-nullable
    assert_output --partial "not fixed: '-[Cache purge:]' is declared by a macro (Cache.h)"
}

@test "a header is audited as a whole, for every configuration" {
    check_objc_fix audit --select=missing-assume-nonnull
    assert_output --partial "not fixed: Proxy.h has a block, a function or a variable in text that was not compiled"
    its_clang @compile_flags.txt -Wall -Werror -Wno-incomplete-implementation -fsyntax-only -DSECURE ./*.m
}

@test "a report offers a method's fix in all its files, from the cache too" {
    cp -R "$TOP/tests/fix/methods/before/." .
    "$PTRLINT" --format=sarif -o first.sarif --select=missing-nocapture
    "$PTRLINT" --format=sarif -o cached.sarif --select=missing-nocapture
    run -0 jq -r '.runs[0].results[] | select(.message.text | contains("read:")) | .fixes[0].artifactChanges[].artifactLocation.uri' cached.sarif
    assert_equal "$(sort <<<"$output" | xargs)" "Cache.m Store.h Store.m"
}

@test "an override in a source that was not analysed withholds a method's annotation" {
    cp -R "$TOP/tests/fix/methods/before/." .
    run -0 "$PTRLINT" --select=missing-nocapture Store.m
    assert_output --partial "'-[Store visit:]' does not keep"
    refute_output --partial "read:"
}

@test "an annotation is written only when its rule or group is named" {
    write_reader
    cp a.c before.txt
    run -0 "$PTRLINT" --fix
    assert_output --partial "only when its rule or group is named"
    run -0 "$PTRLINT" --fix --select=all
    cmp a.c before.txt
    echo 'extend-select: [missing-nonnull]' >.ptrlint.yaml
    run -0 "$PTRLINT" --fix
    assert_equal "$(cat a.c)" '__attribute__((nonnull(1))) int first(int *p) { return *p; }'
}

@test "the exit status is that of what is left, and for --diff of what is there" {
    write_reader
    run -1 "$PTRLINT" --diff --select=missing-nonnull --fail-on=note
    run -0 "$PTRLINT" --fix --select=missing-nonnull --fail-on=note
    run -2 "$PTRLINT" --diff --format=sarif
}

@test "line ends, encoding, mode and links are kept" {
    mkdir 'réal dir' linked
    printf '\xef\xbb\xbf/* caf\xe9 */\r\n\r\nint first(int *p) { return *p; }' >'réal dir/a.c'
    chmod 640 'réal dir/a.c'
    ln -s '../réal dir/a.c' linked/a.c
    "$PTRLINT" --diff --select=suggestions linked/a.c >fix.patch
    git apply --check fix.patch
    run -0 "$PTRLINT" --fix --select=suggestions linked/a.c
    assert [ -L linked/a.c ]
    assert_equal "$(find 'réal dir' -type f -perm 640)" 'réal dir/a.c'
    assert_equal "$(find 'réal dir' -type f | wc -l)" 1
    cmp <(head -n 3 linked/a.c) <(printf '\xef\xbb\xbf/* caf\xe9 */\r\n\r\n#ifndef PTRLINT_NOESCAPE\r\n')
    assert_equal "$(LC_ALL=C grep -avc $'\r$' linked/a.c)" 1
    assert_equal "$(tail -c 1 linked/a.c)" '}'
}

# The smaller source is compiled last. It includes a pipe, and so waits for the test, which edits the first one meanwhile.
@test "a file that changes meanwhile is left alone, and so are the others" {
    write_reader a.c
    printf '%100s\n' '' >>a.c
    printf '#include "gate.h"\nint second(int *p) { return *p; }\n' >b.c
    cp b.c before.txt
    mkfifo gate.h
    (exec 4>gate.h && echo '// typed meanwhile' >>a.c && : >empty && mv empty gate.h) 3>&- &
    run -2 "$PTRLINT" --fix --select=missing-nonnull -j 1 a.c b.c --
    assert_output --regexp "nothing was fixed: .*a.c has changed since it was analysed"
    assert_equal "$(grep '[^ ]' a.c)" $'int first(int *p) { return *p; }\n// typed meanwhile'
    cmp b.c before.txt
    refute [ -e a.c.ptrlint-* ]
}

@test "a category's header is annotated although the source of its methods does not import it" {
    printf '%s\n' '__attribute__((objc_root_class))' '@interface Store' '@end' >Store.h
    printf '%s\n' '#import "Store.h"' '@interface Store (Private)' '- (int)size;' '- (id)first;' '@end' >Private.h
    printf '%s\n' '#import "Store.h"' '@implementation Store' '- (int)size { return 0; }' '- (id)first { return 0; }' '@end' >Store.m
    printf '%s\n' '#import "Private.h"' 'int size_of(Store *store) { return [store size]; }' >user.m
    run "$PTRLINT" --fix --select=missing-assume-nonnull . -- -fobjc-arc -fobjc-runtime=gnustep-2.0
    run -0 cat Private.h
    assert_line "- (nullable id)first;"
}
