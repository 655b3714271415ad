# The manual against the program.

load helpers

@test "the README's finding is real" {
    cd "$TOP/examples"
    run -1 "$PTRLINT" --no-cache
    assert_output --partial "$(sed -n '/^    server\/server.c.*warning/,/^$/s/^    //p' "$TOP/README.md")"
}

@test "every option, rule and page is in the manual's tables" {
    local word
    for word in $("$PTRLINT" --help | grep -oE -e '--[a-z][a-z-]+' | sort -u); do
        grep -qe "\`$word" "$TOP/docs/usage.md" || fail "docs/usage.md lacks $word"
    done
    for word in $("$PTRLINT" --list-rules | sed 's|^|rules/|; s| .*|.md|') $(cd "$TOP" && echo docs/*.md); do
        grep -qF "($word)" "$TOP/README.md" || fail "README.md lacks $word"
    done
}

@test "every link in the manual leads to a file, and to a heading that is there" {
    local page link target
    for page in "$TOP"/README.md "$TOP"/docs/*.md "$TOP"/rules/*.md; do
        while read -r link; do
            target=$(dirname "$page")/${link%%#*}
            [[ $link == \#* ]] && target=$page
            [[ -e $target ]] || fail "$page: $link"
            [[ $link != *\#* ]] || sed -n 's/^#* //p' "$target" | tr 'A-Z ' 'a-z-' | tr -cd 'a-z0-9\n-' | grep -qx -e "${link#*#}" ||
                fail "$page: $link"
        done < <(grep -v '^    ' "$page" | grep -oE '\]\([a-z.#][^) ]*\)' | sed 's/^](//; s/)$//')
    done
}
