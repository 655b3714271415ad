# Each fixture marks the lines that must be reported with "// expect: RULE". No other line may be.
# A fixture is a file, or a folder that is one program. Those that include Kit.h run on every runtime.
# tests/expected/RULE.txt holds the whole findings, with their columns and notes. UPDATE_EXPECTED=1 rewrites it.

load helpers

expected() {
    grep -rHn '// expect: ' "$1" | sed 's/^\([^:]*:[0-9]*\):.*expect: \([a-z-]*\).*/\1 \2/' | sort
}

reported() {
    sed -n 's/^\([^:]*:[0-9]*\):[0-9]*: [a-z]*: .* \[\([a-z-]*\)\]$/\1 \2/p' <<<"$output" | sort
}

# Adds the last run to the record: all that a fixture's first run says, and of a later run only what differs.
record() {
    local first=$BATS_TEST_TMPDIR/$1.first
    if [[ ! -e $first ]]; then
        echo "== $1"
        without_excerpts <<<"$output" | tee "$first"
    elif ! without_excerpts <<<"$output" | diff "$first" - >"$BATS_TEST_TMPDIR/changes"; then
        echo "== ${*//"$TOP"\//}"
        grep '^[<>]' "$BATS_TEST_TMPDIR/changes"
    fi >>"$BATS_TEST_TMPDIR/record"
}

check_record() {
    assert_expected "$1.txt" "$BATS_TEST_TMPDIR/record"
}

check_with() {
    local rule=$1 fixture=$2 selection=(--ignore suggestions)
    [[ $rule == missing-* || $rule == recursion || $rule == lock-leak || $rule == unchecked-allocation ]] && selection=(--select "$rule")
    # To stay short, these fixtures do not balance their references.
    [[ $rule == block-escape || $rule == redundant-* ]] && selection+=(--ignore "retain-leak,over-release")
    run "$PTRLINT" --no-cache --fail-on=never "${selection[@]}" "$fixture" -- "${@:3}"
    assert_success
    refute_output --regexp "out of budget|at a limit"
    diff -u --label "expected of $fixture ${*:3}" --label reported <(expected "$fixture") <(reported)
    record "${@:2}"
}

check_rule() {
    local fixture runtime flags LC_COLLATE=C
    # Proofs read all the text of a project, so the fixtures must not lie in this one.
    mkdir fixtures && cp -R "$TOP/tests/rules/$1/." fixtures && chmod -R u+w fixtures && cd fixtures || return
    for fixture in *; do
        read -ra flags < <(grep -rh '^// flags:' "$fixture" | head -n 1 | cut -d: -f2; echo)
        if ! grep -rq Kit.h "$fixture"; then
            check_with "$1" "$fixture" "${flags[@]}"
            check_with "$1" "$fixture" "${flags[@]}" -O2 -D_FORTIFY_SOURCE=2 -fsanitize=address,undefined
            continue
        fi
        for runtime in "${RUNTIMES[@]}"; do
            [[ $runtime == *=gcc && ${flags[*]} == *-fobjc-arc* ]] && continue
            # shellcheck disable=SC2086 # a list of flags
            check_with "$1" "$fixture" "${flags[@]}" $runtime -fblocks -I "$TOP/tests/include"
        done
    done
    check_record "$1"
}

# bats test_tags=linux
@test "stack-escape" { check_rule stack-escape; }
@test "use-after-scope" { check_rule use-after-scope; }
@test "block-escape" { check_rule block-escape; }
@test "use-after-free" { check_rule use-after-free; }
@test "double-free" { check_rule double-free; }
# bats test_tags=linux
@test "memory-leak" { check_rule memory-leak; }
@test "invalid-free" { check_rule invalid-free; }
@test "resource-leak" { check_rule resource-leak; }
@test "null-dereference" { check_rule null-dereference; }
@test "unchecked-allocation" { check_rule unchecked-allocation; }
@test "lock-leak" { check_rule lock-leak; }
@test "noescape-violation" { check_rule noescape-violation; }
@test "nonnull-violation" { check_rule nonnull-violation; }
@test "attribute-violation" { check_rule attribute-violation; }
@test "redundant-retain-release" { check_rule redundant-retain-release; }
@test "retain-leak" { check_rule retain-leak; }
@test "over-release" { check_rule over-release; }
@test "use-after-release" { check_rule use-after-release; }
@test "retain-cycle" { check_rule retain-cycle; }
@test "autorelease-escape" { check_rule autorelease-escape; }
@test "missing-nocapture" { check_rule missing-nocapture; }
@test "missing-nonnull" { check_rule missing-nonnull; }
@test "missing-returns-nonnull" { check_rule missing-returns-nonnull; }
@test "missing-pure" { check_rule missing-pure; }
@test "missing-const" { check_rule missing-const; }
@test "missing-malloc" { check_rule missing-malloc; }
@test "missing-noreturn" { check_rule missing-noreturn; }
@test "missing-cold" { check_rule missing-cold; }
@test "missing-nullable" { check_rule missing-nullable; }
@test "missing-assume-nonnull" { check_rule missing-assume-nonnull; }
@test "missing-readonly" { check_rule missing-readonly; }
@test "recursion" { check_rule recursion; }

# Checks a fixture of tests/libraries, against the library's own headers if a package is named.
check_library() {
    local flags=()
    [[ -z ${2:-} ]] || read -ra flags < <(pkg-config --cflags "$2")
    cp "$TOP/tests/libraries/$1.c" .
    check_with "$1" "$1.c" "${flags[@]}" "${@:3}"
}

# A model does the same whether it is named or comes on by itself.
check_counted_library() {
    check_library "$1" "$2"
    echo "models: [$1]" >.ptrlint.yaml
    check_library "$@" -O2 -DNDEBUG
    check_record "libraries/$1"
}

@test "GLib's references are counted" { check_counted_library glib gio-2.0; }
# bats test_tags=linux
@test "CPython's references are counted" { check_counted_library cpython python3 -DPy_DEBUG; }
# bats test_tags=linux
@test "CPython's references in tables and switches" { check_library cpython_fields python3; }
@test "GLib's memory, floating references and callbacks" { check_library gio gio-2.0; }
@test "GLib's errors" { check_library gerror gio-2.0; }
@test "GLib's lists and hash tables" { check_library glib_containers gio-2.0; }
# bats test_tags=linux
@test "OpenSSL" { check_library openssl openssl; }
# bats test_tags=linux
@test "SQLite" { check_library sqlite sqlite3; }
@test "zlib" { check_library zlib zlib; }
# bats test_tags=linux
@test "libcurl" { check_library libcurl libcurl; }
# bats test_tags=linux
@test "libxml2" { check_library libxml2 libxml-2.0; }
# bats test_tags=linux
@test "libuv" { check_library libuv libuv; }
# bats test_tags=linux
@test "libevent" { check_library libevent libevent; }
@test "FreeRTOS" { check_library freertos; }
@test "Zephyr" { check_library zephyr; }
# bats test_tags=linux
@test "POSIX's calls that keep or hand out a buffer" { check_library posix; }

# bats test_tags=linux
@test "GNUstep's macros count as the sends that they stand for" {
    cp "$TOP/tests/libraries/gnustep.m" .
    check_with gnustep gnustep.m -fno-objc-arc
    check_record libraries/gnustep
}

# Prints the code block under a heading of a rule's page. What is between `// Name.h` and `// Name.m` goes to Name.h.
example() {
    "$PTRLINT" --explain "$1" | awk -v heading="## $2" '/^## / { inside = $0 == heading } inside && /^```/ { code = !code; next }
        /^\/\/ [A-Za-z]*\.[hm]$/ { header = /h$/ ? $2 : "" } inside && code { if (header) print >header; else print }'
}

@test "every rule has a page whose first example it reports, and whose second it does not" {
    local rule own flags=(-x objective-c -fblocks --target=arm64-apple-macos13 -include "$TOP/tests/include/Kit.h")
    for rule in $("$PTRLINT" --list-rules | cut -d' ' -f1); do
        example "$rule" Example >reported.m
        read -ra own < <(sed -n 's|^// flags:||p' reported.m; echo)
        run -1 "$PTRLINT" --select "$rule" --fail-on note reported.m -- "${flags[@]}" "${own[@]}"
        example "$rule" Instead >quiet.m
        assert [ -s quiet.m ]
        rm reported.m
        run -0 "$PTRLINT" --select "$rule" --fail-on note quiet.m -- "${flags[@]}" "${own[@]}"
        rm quiet.m
    done
}
