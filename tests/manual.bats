# The manual against the program.

load helpers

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

# Appends each C block of a page to the file that its first line names, as in "// checks/all.def".
extract_files() {
    awk '/^```/ { is_first = $0 == "```c"; file = ""; next }
        is_first && NF == 2 && $1 == "//" { file = $2 }
        { is_first = 0 }
        file { print >>file }' "$1"
}

# Prints what a page's console blocks show after a command.
shown_after() {
    awk -v command="\$ $2" '/^(```|\$ )/ { inside = $0 == command; next } inside' "$1"
}

@test "the README's code is in examples/, and its finding is real" {
    local command="--quiet --select=memory session" file
    mkdir session
    # The two excerpts share a block.
    awk '/^\/\/ session\// { print "```c" } 1' "$TOP/README.md" | extract_files -
    for file in session/{session,greet}.c; do
        [[ $(<"$TOP/examples/$file") == *"$(tail -n +2 "$file")"* && -s $file ]] || fail "README.md misquotes $file"
    done
    cd "$TOP/examples"
    # shellcheck disable=SC2086 # a list of words
    run -1 "$PTRLINT" --no-cache $command
    # Only LLVM 19 gives the branches the columns that the README shows.
    local filter=
    [[ $("$PTRLINT" --version) == *"LLVM 19."* ]] || filter='s/:[0-9]*: note: /: note: /'
    assert_equal "$(sed "$filter" <<<"$output")" "$(shown_after "$TOP/README.md" "ptrlint $command" | sed "$filter")"
}

@test "the rule that the manual builds compiles without a warning, and finds its bug" {
    local page=$TOP/docs/adding-a-rule.md build=${PTRLINT%/*}
    [[ -f $build/libcore.a ]] || skip "ptrlint is not in its build folder"
    mkdir -p checks src/analysis/domains
    cat "$TOP/checks/all.def" >checks/all.def
    extract_files "$page"
    # The build's own commands have its flags, such as a sanitizer's. The new checks.o replaces the library's.
    cat >rule.mk <<'END'
$(HERE)/%.o: %.c
	$(COMPILE) -Werror -iquote $(HERE) -iquote $(HERE)/src -c -o $@ $<
vpath %.c $(HERE)/checks $(HERE)/src/analysis/domains $(srcdir)/checks
$(HERE)/ptrlint: $(HERE)/blank.o $(HERE)/uninitialized_read.o $(HERE)/checks.o
	$(ptrlint_LINK) -s $^ $(ptrlint_OBJECTS) $(ptrlint_LDADD) $(LIBS)
END
    # The jobserver of a `make -j check` has the descriptors that Bats writes to.
    MAKEFLAGS='' make -s -C "$build" -o Makefile -f Makefile -f "$PWD/rule.mk" HERE="$PWD" "$PWD/ptrlint"

    run -1 ./ptrlint --quiet --select uninitialized-read counter.c
    assert_output "$(shown_after "$page" "ptrlint --quiet --select uninitialized-read counter.c")"
    sed 's/? \*counter/? (*counter = 1, *counter)/' counter.c >written.c
    run -0 ./ptrlint --select uninitialized-read written.c
}

@test "the output that the architecture shows is real" {
    local page=$TOP/docs/architecture.md options shown line
    [[ $("$PTRLINT" --version) == *"LLVM 19."* ]] || skip "the page shows the IR and the columns of LLVM 19"
    cd "$TOP/examples"
    for options in --dump=ir --dump=captures "--select stack-escape"; do
        # shellcheck disable=SC2086 # an option and its value
        run "$PTRLINT" --no-cache $options server
        shown=$(shown_after "$page" "ptrlint $options server")
        assert [ -n "$shown" ]
        while IFS= read -r line; do
            # Three dots stand for what is left out.
            # shellcheck disable=SC2053 # it is a pattern
            [[ $output == *$(sed 's/[][*?\\]/\\&/g; s/\.\.\./*/g' <<<"$line")* ]] || fail "ptrlint $options lacks: $line"
        done <<<"$shown"
    done
}
