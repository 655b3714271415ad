# The page of --format=html, as a parser reads it. tests/browser has it in a browser.
# shellcheck disable=SC2154 # Bats sets $stderr

load helpers

# Runs ptrlint, and leaves the page's text in $output. Its links must lead somewhere, and its elements nest.
read_report() {
    "$PTRLINT" --quiet --no-cache --format=html -o "$BATS_TEST_TMPDIR/report.html" "$@" 2>/dev/null || true
    run -0 python3 "$TOP/tests/page/read.py" "$BATS_TEST_TMPDIR/report.html"
}

@test "a path is shown on the source of both files, with its steps numbered" {
    write_pair
    run -1 --separate-stderr "$PTRLINT" --format=html
    assert_line --index 0 '<!DOCTYPE html>'
    read_report --select=escape
    assert_output --partial "keeper.c
1: int *kept; void keep(int *p) { «kept = p»; }
1 'keep' stores it in 'kept' →
user.c
1: void keep(int *); void use(void) { int n = 0; keep(«&n»); }
2 'use' returns here, while global 'kept' still points at it ←→
warning address of local 'n' outlives 'use' ←"
}

@test "a long function shows its heading and the lines near each step, and a long line the part near its step" {
    {
        printf 'int *f(int k)\n{\n    int n = 0;\n'
        yes '    k++;' | head -n 60
        printf '    /* %s */ return &n; /* %s */\n}\n' "$(printf 'é%.0s' {1..5000})" "$(printf '€%.0s' {1..5000})"
    } >long.c
    read_report --select=escape
    assert_equal "$(grep -oE '^[0-9]+(:| lines$)' <<<"$output" | xargs)" "1: 2: 3: 4: 5: 6: 7: 8: 50 lines 59: 60: 61: 62: 63: 64: 65:"
    assert_line --regexp '^64: …(é){50,60} \*/ «return &n»; /\* (€){80,100}…$'
}

@test "markup, controls and bytes that are not UTF-8 stay text, and line ends and a byte order mark go" {
    local name='"><img src=x>&lt;.c' comment='</code><script>alert(1)</script> &amp; <!-- é'
    printf '\xef\xbb\xbfint *f(void) {\r\n\tint n; return &n; // %s \xff\x01\xe2\x80\xae\r}\r\n' "$comment" >"$name"
    echo '#error </pre><img src=y>' >broken.c
    read_report --select=escape
    assert_line "$name"
    assert_line '1: int *f(void) {'
    assert_line $'2: \t'"int n; «return &n»; // $comment <FF><U+0001><U+202E>"
    assert_line '3: }'
    assert_line 'broken.c was not analysed: it does not compile: </pre><img src=y>'
}

@test "errors come before warnings, and those before suggestions" {
    echo 'int get(int *p) { return *p; }' >a.c
    write_bug b.c
    echo 'int null(void) { int *p = 0; return *p; }' >c.c
    printf 'version: 1\nlevels: {null-dereference: error}\n' >.ptrlint.yaml
    read_report
    assert_equal "$(grep -E '^[0-9]+ (error|warning|suggestion)s?$' <<<"$output" | xargs)" "1 error 1 warning 2 suggestions"
}

@test "a page with no findings says so, and what was not analysed" {
    echo 'int n;' >a.c
    touch b.cpp
    read_report
    assert_line "No findings"
    assert_line --partial "b.cpp was skipped"
    read_report a.c missing.c
    assert_line "The analysis is incomplete"
    assert_line "No findings in what was analysed"
}

@test "a finding whose source is gone keeps its steps" {
    write_bug a.c
    its_clang -g -w -fno-discard-value-names -S -emit-llvm a.c
    rm a.c
    read_report --select=escape a.ll
    assert_line "The source is not available."
    assert_line --partial "warning address of local 'n' outlives 'leak'"
}
