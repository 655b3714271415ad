# Xcode's builds: prefix headers, modules, SDKs and the flags of Apple's Clang.

load helpers

MAC=(-target arm64-apple-macos13)

# Writes a source whose bug needs the type Count.
write_user() {
    mkdir -p "$(dirname "$1")"
    printf '%s\nCount *kept; void keep(void) { Count local = 0; kept = &local; }\n' "${2:-}" >"$1"
}

write_prefix() {
    mkdir -p "$(dirname "$1")"
    echo 'typedef int Count;' >"$1"
}

# Puts on the PATH an xcrun whose SDKs each have a header that defines the SDK's name.
fake_xcrun() {
    mkdir bin
    cat >bin/xcrun <<END
#!/bin/sh
mkdir -p "$PWD/.sdks/\$2/usr/include" && echo "#define SDK_\$2" >"$PWD/.sdks/\$2/usr/include/sdk.h"
echo "$PWD/.sdks/\$2"
END
    chmod +x bin/xcrun
    PATH=$PWD/bin:$PATH
    unset SDKROOT
}

write_sdk_user() {
    printf '#include <sdk.h>\n#ifdef SDK_%s\nint *f(void) { int n; return &n; }\n#endif\n' "$1" >a.m
}

@test "a prefix header is traced through its entries, one for each language" {
    write_prefix app/Prefix.pch
    write_prefix other/Prefix.pch
    write_user app/a.m
    write_user app/b.mm
    {
        entry app/Prefix.pch "clang -x objective-c-header -c app/Prefix.pch -o $PWD/made/1/Prefix.pch.gch"
        entry app/Prefix.pch "clang -x objective-c++-header -c app/Prefix.pch -o $PWD/made/2/Prefix.pch.gch"
        entry app/a.m "clang -x objective-c -include $PWD/made/1/Prefix.pch -c app/a.m"
        entry app/b.mm "clang -x objective-c++ -include $PWD/made/2/Prefix.pch -c app/b.mm"
    } | database
    run -1 "$PTRLINT"
    assert_output --partial "2 warnings"
}

@test "with no entry, the precompiled header itself names its text" {
    write_prefix 'my app/Prefix.pch'
    write_user a.m
    mkdir made
    its_clang "${MAC[@]}" -x objective-c-header -gmodules 'my app/Prefix.pch' -o made/Prefix.pch.gch
    its_clang "${MAC[@]}" -x objective-c-header 'my app/Prefix.pch' -o made/renamed.pch
    run -1 "$PTRLINT" a.m -- "${MAC[@]}" -include "$PWD/made/Prefix.pch"
    run -1 "$PTRLINT" a.m -- "${MAC[@]}" -include-pch made/renamed.pch
    echo junk >made/Prefix.pch.gch
    run -2 "$PTRLINT" a.m -- "${MAC[@]}" -include "$PWD/made/Prefix.pch"
    assert_output --partial "made/Prefix.pch' file not found"
}

@test "after a clean, the prefix header is the only file of its name" {
    write_prefix app/Prefix.pch
    write_user a.m
    local flags=(-include "$PWD/gone/SharedPrecompiledHeaders/1/Prefix.pch" -ivfsoverlay "$PWD/gone/all.yaml" -Igone/a.hmap)
    run -1 "$PTRLINT" a.m -- "${flags[@]}"
    write_prefix other/Prefix.pch
    run -2 "$PTRLINT" a.m -- "${flags[@]}"
}

@test "headers that are shared are still read after the prefix header" {
    echo '#define BUG' >Prefix.pch
    printf '#ifdef BUG\n#define RESULT(n) &n\n#else\n#define RESULT(n) 0\n#endif\n' >shared.h
    for name in a b c; do printf '#import "shared.h"\nint *%s(void) { int n; return RESULT(n); }\n' $name >$name.m; done
    run -1 "$PTRLINT" --ignore=suggestions -- -include Prefix.pch
    assert_output --partial "3 warnings"
}

@test "a command of Xcode's works, with what only Apple's Clang knows" {
    mkdir -p kit made
    write_prefix kit/Count.h
    write_user a.m '#import <Kit/Count.h>'
    jq -n --arg name "$PWD/made/Kit.framework/Headers" --arg real "$PWD/kit/Count.h" '{version: 0, "case-sensitive": "false",
        roots: [{type: "directory", $name, contents: [{type: "file", name: "Count.h", "external-contents": $real}]}]}' >made/all.yaml
    echo junk >made/Kit.pcm
    echo "'-std=gnu17' -fobjc-arc -fobjc-weak -fmodules -gmodules '-fmodule-name=App' -F$PWD/made" >made/common-args.resp
    echo 'module Kit { header "Count.h" }' >kit/module.modulemap
    entry kit/module.modulemap "clang -x objective-c -Xclang -emit-module -c kit/module.modulemap -o made/Kit.pcm" >entries
    entry a.m "clang -x objective-c -ivfsstatcache made/sdk.sdkstatcache -target arm64-apple-ios17.0 @made/common-args.resp \
        -target-variant arm64-apple-ios17.0-macabi -fmodules-validate-once-per-build-session -fbuild-session-file=made/session \
        -ivfsoverlay made/all.yaml -index-store-path made/index -index-unit-output-path /a.o -iapinotes-path made \
        -fno-implicit-modules -fmodule-file=Kit=made/Kit.pcm -Xclang -fmodule-file-cache-key -Xclang Kit.pcm -Xclang llvmcas://1 \
        -fobjc-msgsend-selector-stubs -fno-objc-constant-literals -ftyped-memory-operations -fbounds-attributes -fptrauth-objc-isa \
        -Xclang -target-feature -Xclang +mte -fsanitize=memtag-stack -fsanitize-stable-abi -Xarch_x86_64 -Dkept=7 \
        -MMD -MT dependencies -MF made/a.d --serialize-diagnostics made/a.dia -c a.m -o made/a.o" >>entries
    database <entries
    run -1 "$PTRLINT" --verbose
    assert_line --regexp '^a.m:2:.*stack-escape'
    assert_equal "$(echo made/*)" "made/Kit.pcm made/all.yaml made/common-args.resp"
}

@test "with no database, @import finds a module map, a framework, and a package's target" {
    write_prefix mapped/Mapped.h
    echo 'module Mapped { header "Mapped.h" export * }' >mapped/module.modulemap
    write_prefix vendor/Framed.framework/Headers/Framed.h
    mkdir vendor/Framed.framework/Modules
    echo 'framework module Framed { umbrella header "Framed.h" export * }' >vendor/Framed.framework/Modules/module.modulemap
    write_prefix Sources/Target/include/Target.h
    echo '@import Target;' >indirect.h
    write_user a.m '@import Mapped;'
    write_user b.m '@import Framed;'
    write_user c.m '#import "indirect.h"'
    run -1 "$PTRLINT"
    assert_output --partial "3 warnings"
    write_user c.m '@import Absent;'
    run -2 "$PTRLINT"
    assert_output --partial "module 'Absent' not found"
}

@test "with no database, a file that needs the prefix header gets it" {
    write_prefix app/App-Prefix.pch
    write_user app/a.m
    run -1 "$PTRLINT"
}

@test "files that use modules are cached, until a module's header changes or is hidden" {
    mkdir kit first second
    echo 'module Kit [system] { header "Kit.h" export * }' >kit/module.modulemap
    echo '#include <inner.h>' >kit/Kit.h
    echo '#define RESULT(n) 0' >second/inner.h
    printf '%s\n' -fmodules -Ikit -Ifirst -Isecond >compile_flags.txt
    for name in a b; do printf '@import Kit;\nint *%s(void) { int n; return RESULT(n); }\n' $name >$name.m; done
    run -0 "$PTRLINT" -j1
    run -0 "$PTRLINT" --stats
    assert_line "units compiled: 0"
    echo '#define RESULT(n) &n' >second/inner.h
    run -1 "$PTRLINT" -j1
    assert_output --partial "2 warnings"
    echo '#define RESULT(n) 0' >first/inner.h
    run -0 "$PTRLINT" -j1
}

# Writes a module with one header, and two sources that return a local if its RESULT gives an address.
write_kit() {
    mkdir kit good bad
    echo 'module Kit { header "Kit.h" export * }' >kit/module.modulemap
    printf '%s\n' "$@" >kit/Kit.h
    echo '#define RESULT(n) 0' >good/inner.h
    echo '#define RESULT(n) &n' >bad/inner.h
    for name in a b; do printf '@import Kit;\nint *%s(void) { int n; return RESULT(n); }\n' $name >$name.m; done
}

@test "files that look for headers in different places do not share a module" {
    write_kit '#include <inner.h>'
    { entry a.m "cc -fmodules -Ikit -Igood -Ibad -c a.m" && entry b.m "cc -fmodules -Ikit -Ibad -Igood -c b.m"; } | database
    run -1 "$PTRLINT" -j1
    assert_output --partial "outlives 'b'"
    refute_output --partial "outlives 'a'"
}

@test "files that use a module are compiled again when a header that it only tested for goes" {
    write_kit '#if __has_include(<option.h>)' '#include "../good/inner.h"' '#else' '#include "../bad/inner.h"' '#endif'
    printf '%s\n' -fmodules -Ikit -Igood >compile_flags.txt
    touch good/option.h
    run -0 "$PTRLINT" -j1
    rm good/option.h
    run -1 "$PTRLINT" -j1
    assert_output --partial "2 warnings"
}

@test "files that use a module are compiled again when its umbrella folder gets a header" {
    write_kit
    echo 'module Kit { umbrella "." module * { export * } }' >kit/module.modulemap
    printf '%s\n' -fmodules -Ikit '-DDEFAULT(n)=0' >compile_flags.txt
    sed -i '1a #ifndef RESULT\n#define RESULT DEFAULT\n#endif' a.m b.m
    run -0 "$PTRLINT" -j1
    run -0 "$PTRLINT" --stats
    assert_line "units compiled: 0"
    cp bad/inner.h kit
    run -1 "$PTRLINT" -j1
    assert_output --partial "2 warnings"
}

@test "modules with no temporary folder are an error that says so" {
    write_kit '#include <inner.h>'
    TMPDIR=$PWD/missing run -2 "$PTRLINT" a.m -- -fmodules -Ikit -Ibad
    assert_output --partial "no temporary folder could be made; check TMPDIR"
    run -1 "$PTRLINT" a.m -- -fmodules -Ikit -Ibad
}

@test "the editor builds a module again when a header hides one of its own" {
    write_kit '#include <inner.h>'
    mkdir first
    printf '%s\n' -fmodules -Ikit -Ifirst -Ibad >compile_flags.txt
    coproc "$PTRLINT" --lsp --no-cache
    printf 'Content-Length: 42\r\n\r\n{"id":1,"method":"initialize","params":{}}' >&"${COPROC[1]}"
    edit a.m
    await "local 'n'"
    echo '#define RESULT(n) &other' >first/inner.h
    edit a.m "$(sed 's/int n;/int n, other;/' a.m)"
    await "local 'other'"
    kill "$COPROC_PID"
}

@test "under -fmodules the editor sees closed files and unsaved headers, and keeps its modules until it ends" {
    mkdir tmp
    touch .ptrlint.yaml
    printf '%s\n' -fmodules -I. >compile_flags.txt
    write_pair
    echo 'module Kit { header "Kit.h" }' >module.modulemap
    echo '#define NAME first' >Kit.h
    printf '@import Kit;\nvoid keep(int *); void NAME(void) { int n; keep(&n); }\n' >a.m
    coproc env TMPDIR="$PWD/tmp" "$PTRLINT" --lsp
    local server=$COPROC_PID
    printf 'Content-Length: 42\r\n\r\n{"id":1,"method":"initialize","params":{}}' >&"${COPROC[1]}"
    edit Kit.h
    edit a.m
    await "outlives 'first'"
    # The cache may have answered for the saved text.
    edit a.m "$(sed 's/int n; keep(&n)/int m; keep(\&m)/' a.m)"
    await "local 'm' outlives 'first'"
    assert [ -f tmp/*/*/*/Kit-*.pcm ]
    edit Kit.h '#define NAME unsaved'
    await "outlives 'unsaved'"
    echo '#define NAME saved_again' >Kit.h
    edit Kit.h "$(cat Kit.h)"$'\n'
    await "outlives 'saved_again'"
    kill "$server"
    wait "$server" || true
    assert_equal "$(ls tmp)" ""
}

@test "the editor loads a module that an earlier analysis was still building" {
    mkdir tmp
    printf '%s\n' -fmodules -I. >compile_flags.txt
    echo 'module Kit { header "Kit.h" }' >module.modulemap
    echo '#define NAME first' >Kit.h
    printf '@import Kit;\nint *NAME(void) { int n; return &n; }\n' >a.m
    coproc env TMPDIR="$PWD/tmp" "$PTRLINT" --lsp --no-cache
    printf 'Content-Length: 42\r\n\r\n{"id":1,"method":"initialize","params":{}}' >&"${COPROC[1]}"
    edit a.m
    await "local 'n'"
    local module
    module=$(echo tmp/*/*/*/Kit-*.pcm)
    # Clang waits for the holder of this lock, and then looks for the module again.
    printf "elsewhere 1" >"$module.lock"
    mv "$module" built
    edit a.m "$(sed 's/n; return &n/m; return \&m/' a.m)"
    sleep 1
    mv built "$module"
    rm "$module.lock"
    await "local 'm'"
    kill "$COPROC_PID"
}

@test "each platform gets its SDK" {
    fake_xcrun
    local sdk flags
    while read -r sdk flags; do
        write_sdk_user "$sdk"
        # shellcheck disable=SC2086 # several flags
        run -1 "$PTRLINT" --no-cache a.m -- $flags
    done <<'END'
macosx -target arm64-apple-macos13
iphoneos -target arm64-apple-ios17.0
iphonesimulator -arch arm64 -mios-simulator-version-min=17.0
appletvos -arch arm64 -mtvos-version-min=17.0
appletvsimulator -target x86_64-apple-tvos17.0-simulator
watchos -target arm64_32-apple-watchos10.0
watchsimulator -target arm64-apple-watchos10.0-simulator
xros -target arm64-apple-xros1.0
xrsimulator -arch arm64 -mtargetos=xros1.0-simulator
watchos -target arm64-apple-watchos10.0 -isysroot /gone/WatchOS9.0.sdk
END
}

@test "Catalyst gets the SDK of macOS, and the frameworks of iOS in it" {
    fake_xcrun
    write_prefix .sdks/macosx/System/iOSSupport/System/Library/Frameworks/UIKit.framework/Headers/UIKit.h
    write_user a.m '#import <UIKit/UIKit.h>'
    run -1 "$PTRLINT" a.m -- -target arm64-apple-ios17.0-macabi
}

@test "SDKROOT counts for its own platform, and the Xcode project names the platform" {
    fake_xcrun
    mkdir -p .own/AppleTVOS17.0.sdk/usr/include App.xcodeproj
    echo '#define SDK_own' >.own/AppleTVOS17.0.sdk/usr/include/sdk.h
    write_sdk_user own
    SDKROOT=$PWD/.own/AppleTVOS17.0.sdk run -1 "$PTRLINT" a.m -- -target arm64-apple-tvos17.0
    SDKROOT=$PWD/.own/AppleTVOS17.0.sdk run -0 "$PTRLINT" a.m -- -target arm64-apple-watchos10.0
    echo 'SDKROOT = appletvos;' >App.xcodeproj/project.pbxproj
    write_sdk_user appletvos
    run -1 "$PTRLINT"
}
