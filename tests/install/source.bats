# Installation from source. `make distcheck` builds the tarball from nothing, so these reuse the build's objects.

load helpers

# Makes an LLVM where Homebrew would put it, and hides those on the PATH.
fake_homebrew() {
    local keg=$PWD/brew/Cellar/llvm@$LLVM/1.0 version
    mkdir -p "$keg/bin" brew/opt
    ln -s "$("llvm-config-$LLVM" --libdir)" "$("llvm-config-$LLVM" --includedir)" "$keg"
    ln -s "$keg" "brew/opt/llvm@$LLVM"
    fake_program llvm-config "$(command -v "llvm-config-$LLVM") \"\$@\" | sed 's|^$("llvm-config-$LLVM" --prefix)|$keg|'"
    mv bin/llvm-config "$keg/bin"
    for version in "" -19 -20 -21 -22; do fake_program "llvm-config$version" 'echo 14.0.6'; done
    fake_program brew "echo '$PWD/brew'"
}

# Gives a folder the objects that do not depend on its configuration.
borrow_objects() {
    (cd "$BUILD" && find checks sarif src \( -name .dirstamp -o -name '*.o' \) -not -name frontend.o -print0 |
        xargs -0 cp --parents -t "$1")
    find "$1" -name '*.o' -exec touch {} +
}

@test "a clone finds Homebrew's LLVM, installs, and survives an upgrade without its source" {
    [[ -e $TOP/.git ]] || skip "this is not a repository"
    mkdir clone
    git -C "$TOP" ls-files -z | (cd "$TOP" && xargs -0 cp --parents -t "$BATS_TEST_TMPDIR/clone")
    fake_homebrew
    (cd clone && autoreconf --install 2>/dev/null && PATH=$BATS_TEST_TMPDIR/bin:$PATH ./configure --quiet --prefix="$BATS_TEST_TMPDIR/prefix")
    # All that the tarball has is in git, or made from what is.
    make -s -C clone distdir
    borrow_objects "$PWD/clone"
    make -s -C clone install
    rm -r clone
    mv "brew/Cellar/llvm@$LLVM"/{1.0,1.1}
    ln -sfn "$PWD/brew/Cellar/llvm@$LLVM/1.1" "brew/opt/llvm@$LLVM"

    assert_lints "$PWD/prefix/bin/ptrlint"
    assert grep -qx "$PWD/brew/opt/llvm@$LLVM/lib/clang/$LLVM/include/stddef.h" touched.txt
    run -1 grep -F -e /Cellar/llvm@"$LLVM"/1.0 -e "$PWD/clone" touched.txt
    assert_equal "$(patchelf --print-rpath prefix/bin/ptrlint)" "$PWD/brew/opt/llvm@$LLVM/lib"
}

@test "configure refuses an LLVM that is too old" {
    fake_program llvm-config 'echo 18.1.8'
    run -1 "$TOP/configure" --with-llvm-config="$PWD/bin/llvm-config"
    assert_output --partial "LLVM 19 to 22 is needed"
}

@test "the manual page has every option and rule, and the completions complete" {
    make -s -C "$BUILD" install prefix="$PWD"
    export PATH=$PWD/bin:$PATH
    local word
    MANWIDTH=200 man --warnings -l share/man/man1/ptrlint.1 >manual.txt 2>warnings.txt
    assert_equal "$(cat warnings.txt)" ""
    for word in $(ptrlint --help | grep -oE -e '--[a-z-]+' | sort -u) $(ptrlint --list-rules | cut -d' ' -f1); do
        assert grep -qe "$word" manual.txt
    done
    assert_equal "$(complete_in_bash --wh)" --whole-project
    assert_equal "$(complete_in_bash --format = gi)" "github gitlab"
    assert_equal "$(complete_in_bash --select escape,rec)" escape,recursion
    # shellcheck disable=SC2016 # for fish
    run -0 fish --no-config -c 'source $argv[1]; complete -C "ptrlint --select stack-"' share/fish/vendor_completions.d/ptrlint.fish
    assert_line stack-escape
    # shellcheck disable=SC2016 # for zsh
    run -0 zsh -fc '_arguments() { print -l -- $@ }; words=(ptrlint); source $0' share/zsh/site-functions/_ptrlint
    assert_line -- '--color=:choice:(auto always never)'
}

complete_in_bash() {
    bash -c 'source "$0"; COMP_WORDS=(ptrlint "$@") COMP_CWORD=$#; _ptrlint ptrlint; echo "${COMPREPLY[*]}"' \
        share/bash-completion/completions/ptrlint.bash "$@"
}
