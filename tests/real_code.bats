# The findings on source that Debian's binary packages hold are pinned in tests/expected/packages, whether they are
# true or not. UPDATE_EXPECTED=1 rewrites the lists. A package of another upstream version is skipped.
# bats file_tags=linux

load helpers

# Takes a package, its version without Debian's revision, and a pattern for the files to copy.
use_package() {
    package=$1
    copy_from_package "$1" "$3"
    [[ $(dpkg-query --show --showformat '${source:Upstream-Version}' "$1") == "$2" ]] || skip "$1 is not of version $2"
}

# Lints the files as one program, and adds what is found to the record. Takes a path, -- and flags.
lint() {
    run -0 "$PTRLINT" --no-cache --fail-on=never --ignore=suggestions "$@" -w
    without_excerpts <<<"$output" >>record
}

lint_objc() {
    local headers
    headers=$(gnustep-config --variable=GNUSTEP_SYSTEM_HEADERS) || skip "GNUstep is not installed"
    lint "$1" -- -isystem "$headers" -fexceptions -DGNUSTEP -D_NATIVE_OBJC_EXCEPTIONS
}

check_record() {
    assert_expected "packages/$package.txt" record
}

@test "Lua has the pinned findings" {
    use_package librust-lua52-sys-dev 0.1.2 '/lua/src/.*\.[ch]$'
    lint . -- -DLUA_USE_POSIX
    check_record
}

@test "Duktape has the pinned findings" {
    use_package duktape-dev 2.7.0 '/share/duktape/.*\.[ch]$'
    lint duktape.c --
    check_record
}

@test "stb's libraries have the pinned findings" {
    local library
    use_package libstb-dev 0.0~git20220908.8b5f1f3+ds '/stb[a-z_]*\.h$'
    for library in c_lexer ds hexwave image image_resize image_write rect_pack sprintf truetype vorbis; do
        printf '#define STB_%s_IMPLEMENTATION\n#include "stb_%s.h"\n' "${library^^}" "$library" >"$library.c"
    done
    printf '#define STB_DEFINE\n#include "stb.h"\n' >stb.c
    lint . --
    check_record
}

@test "zlib's examples have the pinned findings" {
    use_package zlib1g-dev 1.2.13.dfsg '/examples/.*\.[ch]$'
    # It needs zlib's private headers.
    rm infcover.c
    lint . --
    check_record
}

@test "GNUstep Base's examples have the pinned findings" {
    use_package gnustep-base-doc 1.28.1+really1.28.0 '/examples/.*\.[mh]$'
    lint_objc .
    check_record
}

@test "the examples of netclasses have the pinned findings" {
    local example
    for example in EchoServ IRCBot SimpleClient; do
        use_package libnetclasses-dev 1.06.dfsg "/examples/$example/.*\.[mh]$"
        mkdir "$example"
        mv ./*.[mh] "$example"
        lint_objc "$example"
    done
    check_record
}
