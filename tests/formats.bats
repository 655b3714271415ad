# The formats for other programs.
# shellcheck disable=SC2154 # Bats sets $stderr

load helpers

NASTY=$'::a,"%\n\e[31m\xff.c'

write_nasty() {
    printf 'int *leak(void) { int n; return &n; } // \e[31m \xff %%0A\n' >"$NASTY"
    printf '#error \e[31m \xff\n' >"broken$NASTY"
}

assert_clean_text() {
    iconv -f UTF-8 -t UTF-8 <<<"$output$stderr" >/dev/null
    assert_not_equal "$output" ""
    refute_regex "$output$stderr" $'\e'
}

@test "json has the findings, their witnesses and the problems" {
    write_pair
    run -2 --separate-stderr "$PTRLINT" --format=json keeper.c user.c missing.c
    run -0 jq -r '.version, (.findings[0] | .rule, .level, .path, .line, .column, .end_column, .function,
        .witness[0].path), .problems[0].message' <<<"$output"
    assert_equal "${lines[*]}" "1 stack-escape warning user.c 1 52 54 use keeper.c missing.c: No such file or directory"
}

@test "github makes one annotation for each, with paths from the top of the repository" {
    start_repository
    mkdir part && cd part && touch .ptrlint.yaml
    write_pair
    run -1 --separate-stderr "$PTRLINT" --format=github
    assert_output --regexp "^::warning file=part/user.c,line=1,endLine=1,col=52,endColumn=54,title=stack-escape::address .*%0Apart/keeper.c:1: 'keep'"
    assert_equal "${#lines[@]}" 1
}

@test "gitlab's fingerprints are unique, and survive moved lines" {
    printf 'int *f(int k) {\nif (k) { int n; return &n; }\n{ int n; return &n; } }\n' >a.c
    run -1 --separate-stderr "$PTRLINT" --format=gitlab
    local before
    before=$(jq -c 'map(.fingerprint) | unique' <<<"$output")
    assert_equal "$(jq -c '.[0] | [.check_name, .severity, .location]' <<<"$output")" '["stack-escape","major",{"path":"a.c","lines":{"begin":2}}]'
    assert_equal "$(jq length <<<"$before")" 2
    sed -i '1s/^/\n\n/' a.c
    run -1 --separate-stderr "$PTRLINT" --format=gitlab
    assert_equal "$(jq -c 'map(.fingerprint) | unique' <<<"$output")" "$before"
}

@test "xcode gets absolute paths, and no line without a place" {
    write_pair
    echo '#error stop: note: here' >broken.c
    run -2 "$PTRLINT" --format=xcode
    assert_line --index 0 --regexp '^/.*/broken.c:1:1: error: .*does not compile: stop: note, here$'
    assert_line --index 1 --regexp '^/.*/user.c:1:52: warning: .*\[stack-escape\]$'
    assert_equal "$(grep -cvE '^/[^:]*:[0-9]+:[0-9]+: (error|warning|note): ' <<<"$output")" 0
}

@test "names and source text stay text in every format" {
    write_nasty
    local format
    for format in text json gitlab sarif github xcode html; do
        run -2 --separate-stderr "$PTRLINT" --format=$format
        assert_clean_text
        refute_regex $'\n'"$stderr" $'\n *::'
        case $format in
        text) refute_regex $'\n'"$output" $'\n *::' ;;
        github) assert_equal "$(grep -cE '^::(warning|error) file=(broken)?%3A%3Aa%2C"%25%0A<U\+001B>' <<<"$output") ${#lines[@]}" "2 2" ;;
        xcode) assert_equal "${#lines[@]}" 3 ;;
        html) assert_output --partial '::a,&quot;%&lt;U+000A&gt;&lt;U+001B&gt;[31m&lt;FF&gt;.c' ;;
        *) jq -e . <<<"$output" >/dev/null ;;
        esac
    done
}

write_sarif_project() {
    echo 'int first(const int *p); /* é😀 */ int last(const int *p);' >api.h
    printf '#include "api.h"\nint last(const int *p) { return p[1]; }\n' >api.c
    write_pair
    write_nasty
}

@test "SARIF offers fixes in every declaration, with columns in UTF-16" {
    write_sarif_project
    run -2 "$PTRLINT" --format=sarif -o out.sarif --select=missing-nonnull
    run -0 jq -r '.runs[0].results[0].fixes[0].artifactChanges[] | .artifactLocation.uri, (.replacements[0]
        | .deletedRegion.startColumn, .deletedRegion.endColumn, .insertedContent.text)' out.sarif
    assert_equal "${lines[*]}" "api.c 1 1 __attribute__((nonnull(1)))  api.h 36 36 __attribute__((nonnull(1))) "
    run -2 "$PTRLINT" --format=sarif -o cached.sarif --select=missing-nonnull
    cmp out.sarif cached.sarif
}

@test "SARIF drops notes first to stay inside GitHub's limits, and says so" {
    awk 'BEGIN { for (n = 0; n < 25010; n++) print "int get" n "(int *p) { return *p; }" }' >many.c
    write_bug zlast.c
    run -1 "$PTRLINT" --format=sarif -o out.sarif --select=escape,missing-readonly
    assert_output --partial "left 11 of the notes and 0 of the other results out"
    run -0 jq -r '.runs[0] | (.results | length, .[-1].level), .invocations[0].toolExecutionNotifications[0].level' out.sarif
    assert_equal "${lines[*]}" "25000 warning warning"
}

@test "SARIF warns above the 5,000 results that code scanning keeps, and holds them all" {
    awk 'BEGIN { for (n = 0; n < 5000; n++) print "int *get" n "(void) { int n; return &n; }" }' >many.c
    local results='.runs[0] | (.results | length), (.invocations[0].toolExecutionNotifications[] | .level, .message.text)'
    run -1 "$PTRLINT" --format=sarif -o out.sarif --select=escape
    refute_output --partial "code scanning"
    assert_equal "$(jq -r "$results" out.sarif)" 5000
    write_bug one_more.c
    run -1 "$PTRLINT" --format=sarif -o out.sarif --select=escape
    assert_output --partial "the SARIF has 5001 results, of which GitHub's code scanning keeps only 5000"
    assert_regex "$(jq -r "$results" out.sarif)" $'^5001\nwarning\nthe SARIF has 5001 results'
}

@test "SARIF gives every rule a precision, and every default warning a CWE tag" {
    write_bug a.c
    run -1 "$PTRLINT" --format=sarif -o out.sarif --select=all
    jq '.runs[0].tool.driver.rules' out.sarif >rules.json
    # The rules of the program, of the log and of the table are the same.
    "$PTRLINT" --list-rules | awk '{ print $1 }' | sort >names
    jq -r '.[] | select(.properties.precision | IN("very-high", "high", "medium", "low")) | .id' rules.json | sort | diff names - ||
        fail "each rule needs a row in sarif/rule_properties.c"
    sed -n 's/^    {"\([a-z-]*\)",.*/\1/p' "$TOP/sarif/rule_properties.c" | sort | diff names -
    run -0 jq -r '.[] | select(.defaultConfiguration.level == "warning" and .properties.tags[0] != "extra")
        | select(.properties.tags | any(test("^external/cwe/cwe-[0-9]{3,}$")) | not) | .id' rules.json
    assert_output ""
    run -0 jq -c '.[] | select(.id | IN("memory-leak", "missing-nonnull")) | .properties' rules.json
    assert_line '{"tags":["memory","external/cwe/cwe-401"],"precision":"high"}'
    assert_line '{"tags":["suggestions"],"precision":"very-high"}'
}

@test "Microsoft's SARIF Multitool, with its GitHub rules, finds no error" {
    local multitool
    multitool=$(tool Sarif.Multitool) || skip "it takes npm to install the Multitool"
    write_sarif_project
    run -2 "$PTRLINT" --format=sarif -o out.sarif --select=all
    validate() {
        DOTNET_SYSTEM_GLOBALIZATION_INVARIANT=1 "$multitool" validate "$1" --rule-kind 'Sarif;Gh' --level 'Error;Warning' \
            -o report.sarif --log ForceOverwrite >/dev/null
        jq -c '.runs[0].results[] | select(.level == "error") | [.ruleId, .message.arguments]' report.sarif
    }
    run -0 validate out.sarif
    assert_output ""
    # It exits with 0 whatever it finds, so see that it can find something.
    sed 's/"uri":"api.c"/"uri":"\/a b.c"/' out.sarif >bad.sarif
    run -0 validate bad.sarif
    assert_output --partial SARIF
}
