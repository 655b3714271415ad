# The scripts' side of macOS, as far as it runs on Linux: with LLVM's tools for Mach-O, and stand-ins for the rest.

load helpers

fake_macos() {
    local tool tools
    tools=$("llvm-config-$LLVM" --bindir)
    # shellcheck disable=SC2016 # for the stand-in
    fake_program uname 'case $1 in -s) echo Darwin ;; -m) echo arm64 ;; *) echo Darwin arm64 ;; esac'
    for tool in otool install_name_tool lipo strip; do fake_program $tool "exec $tools/llvm-${tool//_/-} \"\$@\""; done
    fake_program codesign "printf '%s\\n' \"\$@\" >'$PWD/signed.txt'"
    export PATH=$PWD/bin:$PATH
}

# Takes the output, the oldest macOS, and more for the linker.
link_mach_o() {
    echo 'int main(void) { return 0; }' | its_clang --target="arm64-apple-macos$2" -fuse-ld=lld -nostdlib \
        -Wl,-headerpad_max_install_names -o "$1" -xc - -xnone "${@:3}"
}

@test "the bundle for macOS loads only its own libraries, and its packages are for the newest system of any" {
    local clang=$PWD/Cellar/llvm/1/lib other=$PWD/Cellar/zstd/1/lib
    mkdir -p "$clang/clang/include" "$other" unpacked
    echo licence | tee Cellar/llvm/1/LICENSE.TXT >Cellar/zstd/1/COPYING
    link_mach_o libSystem.dylib 11 -shared -install_name /usr/lib/libSystem.B.dylib
    link_mach_o "$other/libzstd.1.dylib" 14 -shared -install_name "$other/libzstd.1.dylib" libSystem.dylib
    link_mach_o "$clang/libLLVM.dylib" 13 -shared -install_name @rpath/libLLVM.dylib "$other/libzstd.1.dylib"
    link_mach_o "$clang/libclang.dylib" 13 -shared -install_name "$clang/libclang.dylib" "$clang/libLLVM.dylib"
    link_mach_o ptrlint 13 -rpath "$clang" "$clang/libclang.dylib" libSystem.dylib
    fake_macos
    LLVM_LIBDIR=$clang CLANG_RESOURCES=$clang/clang MAKE=true "$TOP/packaging/bundle" ptrlint-1.0-bundle
    "$TOP/packaging/packages" ptrlint-1.0-bundle.tar.gz made

    assert_equal "$(cut -d' ' -f3 made/SHA256SUMS | LC_ALL=C sort | xargs)" \
        "ptrlint-1.0-macos-arm64.tar.gz ptrlint-1.0-py3-none-macosx_14_0_arm64.whl ptrlint-darwin-arm64-1.0.tgz"
    tar -xf made/*.tgz -C unpacked --strip-components=1
    assert_equal "$(jq -c '[.os, .cpu, .libc]' unpacked/package.json)" '[["darwin"],["arm64"],null]'
    assert_equal "$(cd unpacked/share/licenses/ptrlint && LC_ALL=C && echo *)" "libLLVM libclang libzstd"
    assert_equal "$(grep -c '/ptrlint$\|dylib$' signed.txt)" 4
    run -0 otool -l unpacked/bin/ptrlint unpacked/libexec/ptrlint/*.dylib
    refute_output --partial Cellar
    assert_output --partial "path @executable_path/../libexec/ptrlint"
    assert_output --partial "name /usr/lib/libSystem.B.dylib"
    assert_equal "$(grep -c 'name @rpath/' <<<"$output")" 6
}

@test "bootstrap installs what Homebrew lacks, and configures with its LLVM" {
    mkdir -p brew/opt/{autoconf,llvm@20/bin}
    install /dev/null brew/opt/llvm@20/bin/llvm-config
    cp "$TOP/bootstrap" .
    fake_macos
    fake_program brew "[ \$1 = --prefix ] && echo '$PWD/brew' || echo brew \"\$@\""
    fake_program make :
    fake_program configure 'echo configure "$@"'
    mv bin/configure .
    LLVM_VERSION=20 CONFIGURE_FLAGS='' run -0 ./bootstrap build
    assert_line "brew install --quiet automake pkgconf cjson libyaml xxhash"
    assert_line --regexp "^configure --quiet --with-llvm-config=($PWD/brew/opt/llvm@20/bin/llvm-config|llvm-config-20)$"
}

@test "the formula is Ruby, names its tarball, and has a test that passes" {
    echo source >ptrlint-1.0.tar.gz
    "$TOP/packaging/formula" ptrlint-1.0.tar.gz >local.rb
    "$TOP/packaging/formula" ptrlint-1.0.tar.gz https://host.invalid/a/b >ptrlint.rb
    assert grep -qF "url \"file://$PWD/ptrlint-1.0.tar.gz\"" local.rb
    assert grep -qF 'url "https://host.invalid/a/b/releases/download/v1.0/ptrlint-1.0.tar.gz"' ptrlint.rb
    assert grep -qF "sha256 \"$(sha256sum <ptrlint-1.0.tar.gz | cut -d' ' -f1)\"" ptrlint.rb
    run -0 ruby -wc ptrlint.rb
    awk -F'"' '/^    C$/ { file = "" } file { print >file } /write <<~C/ { file = $2 }' ptrlint.rb
    run -1 "$PTRLINT" drop.c use.c
    assert_output --partial "$(sed -n 's/.*assert_match "\([^"]*\)".*/\1/p' ptrlint.rb)"
    run -2 "$TOP/packaging/formula" local.rb
}
