# The bundle and each package, installed offline by the real tools.

load helpers

# Outside its prefix, the program may only look in vain for the configuration files of the system's Clang.
assert_self_contained() {
    local prefix=$PWD/$1
    assert_lints "${2:-$prefix/bin/ptrlint}"
    assert grep -qF "$prefix/libexec/ptrlint/clang/include/stddef.h" touched.txt
    run grep -vF "$prefix" touched.txt
    refute_line --regexp '[Ll][Ll][Vv][Mm]|libclang|/clang/|bin/clang'
    refute_output --partial "$TOP"
    run ldd "$prefix/bin/ptrlint"
    run grep -vF "=> $prefix/" <<<"$output"
    refute_line --regexp 'lib([^cmdrp]|c[^.]|m[^.]).*=>'
}

@test "the bundle runs from any folder, and has the licence of each library" {
    mkdir 'some where'
    tar -xf "$PACKAGES"/ptrlint-*-linux-*.tar.gz -C 'some where' --strip-components=1
    assert_self_contained 'some where'
    local library
    for library in 'some where'/libexec/ptrlint/lib*; do
        library=${library##*/}
        assert [ -s "some where/share/licenses/ptrlint/${library%%.*}" ]
    done
    run -0 patchelf --print-rpath 'some where/bin/ptrlint'
    # shellcheck disable=SC2016 # for the loader
    assert_output '$ORIGIN/../libexec/ptrlint'
    # With LLVM's shared libraries it would be more than 300.
    assert [ "$(du -sm 'some where' | cut -f1)" -lt 170 ]
}

# These use the parts of LLVM that a plain run does not: its optimiser, its reader of IR, and modules.
# The bundle lies in the project, as in a venv, where its headers must not be taken for the project's.
@test "the bundle prints what the ordinary build does" {
    mkdir .away
    tar -xf "$PACKAGES"/ptrlint-*-linux-*.tar.gz -C .away --strip-components=1
    cp -R "$TOP/examples" "$TOP/tests/traffic" .
    its_clang -c -emit-llvm -o server.bc examples/server/server.c
    mkdir modules
    echo 'module Count { header "count.h" export * }' >modules/module.modulemap
    echo '#include <stddef.h>' >modules/count.h
    printf '@import Count;\nsize_t *leak(void) { size_t n; return &n; }\nint get(int *p) { return *p; }\n' >modules/user.m
    local arguments words expected
    for arguments in "--all-suggestions examples" "--dump=ir server.bc" "--diff --select=suggestions modules -- -fmodules -Imodules" \
        "--select=arc-traffic traffic -- --target=arm64-apple-macos13 -fobjc-arc -fblocks -I$TOP/tests/include"; do
        read -ra words <<<"--no-cache --quiet --fail-on=never $arguments"
        expected=$("$PTRLINT" "${words[@]}")
        assert [ -n "$expected" ]
        mv .away venv
        run -0 --separate-stderr venv/bin/ptrlint "${words[@]}"
        assert_output "$expected"
        mv venv .away
    done
}

@test "pip installs the wheel, and removes it" {
    python3 -m venv --without-pip venv
    python3 -m pip --python venv/bin/python install --quiet --find-links "$PACKAGES" ptrlint
    assert_self_contained venv
    python3 -m pip --python venv/bin/python uninstall --quiet --yes ptrlint
    assert_equal "$(find venv -type f -path '*ptrlint*' -not -path "*/site-packages/*")" ""
}

@test "the wheel's tag and the .deb name the newest glibc that a file needs" {
    tar -xf "$PACKAGES"/ptrlint-*-linux-*.tar.gz --strip-components=1
    local newest
    newest=$(nm -D --undefined-only bin/ptrlint libexec/ptrlint/lib* | sed -n 's/.*@GLIBC_2\.\([0-9]*\).*/\1/p' | sort -n | tail -n 1)
    assert_regex "$(echo "$PACKAGES"/*.whl)" "manylinux_2_${newest}_$(uname -m)"
    assert_equal "$(dpkg-deb --field "$PACKAGES"/*.deb Depends)" "libc6 (>= 2.$newest)"
}

@test "npm installs its package" {
    command -v npm || skip "npm is not installed"
    echo '{}' >package.json
    npm install --offline --silent --no-audit --no-fund --cache cache "$PACKAGES"/*.tgz
    assert_self_contained "$(echo node_modules/ptrlint-linux-*)" "$PWD/node_modules/.bin/ptrlint"
}

@test "dpkg installs the .deb where only the C library is" {
    mkdir -p root/var/lib/dpkg
    dpkg-query --status libc6 | sed '/^\(Pre-\)\?Depends:/d' >root/var/lib/dpkg/status
    PATH=$PATH:/usr/sbin:/sbin dpkg --root="$PWD/root" --log=/dev/null --force-not-root --install "$PACKAGES"/*.deb
    assert_self_contained root/usr
    assert [ -f root/usr/share/man/man1/ptrlint.1.gz ]
}

@test "what is not a bundle is refused" {
    touch other.tar.gz
    run -2 "$TOP/packaging/packages" other.tar.gz out
    assert_output --partial "other.tar.gz is not a bundle"
}

# Runs a step of the action with a package.
act() {
    mkdir -p temp
    RUNNER_TEMP=$PWD/temp GITHUB_OUTPUT=$PWD/outputs PACKAGE=$2 ARGUMENTS='' SUGGESTIONS=false "$TOP/build-aux/action" "$1"
}

@test "the action takes each package, from a path or a URL" {
    local package
    write_project .
    serve "$PACKAGES"
    for package in "$PACKAGES"/*.{whl,tgz,deb} "$SERVER/ptrlint-$VERSION-linux-$(uname -m).tar.gz?a=b"; do
        rm -rf temp
        act install "$package"
        act key "$package"
        act lint "$package"
        assert_equal "$(jq -r '.runs[0].results[].ruleId' temp/ptrlint.sarif)" use-after-free
    done
    assert_equal "$(grep ^key= outputs | sort -u | wc -l)" 1
}

@test "the action says what is wrong with a package" {
    run -2 act install absent.whl
    assert_output "::error::ptrlint: the package absent.whl does not exist"
    touch a.zip
    run -2 act install a.zip
    assert_output --partial "is not a .tar.gz, .tgz, .whl or .deb"
    tar -czf a.tgz a.zip
    run -2 act install a.tgz
    assert_output --partial "holds no ptrlint that runs on"
    serve .
    run -2 act install "$SERVER/absent.tgz"
    assert_output --partial "cannot download the package"
}
