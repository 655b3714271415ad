# The part of `bundle` that links the program for Linux, and gathers its libraries.
# shellcheck disable=SC2154 # `bundle` sets $root, $libraries and $work

# Prints the name and the path of each library that a program loads, apart from glibc's own.
list_libraries() {
    ldd "$1" | sed -n 's|^\t\([^ /]*\) => \(/.*\) (0x.*|\1 \2|p' |
        grep -Ev '^(lib(c|m|dl|rt|pthread|util|[a-z]*san)\.so|ld-linux)' || true
}

# shellcheck disable=SC2086 # $LINK is a command with its flags
link() {
    $LINK "$@"
}

# libclang has no static form, and it needs libLLVM. So the program exports the parts of LLVM that libclang uses,
# and an empty library takes libLLVM's name. libclang also registers every code generator, though it runs none:
# with empty functions in their place, the linker leaves them all out.
prepare_static_llvm() {
    local libclang=$1 libllvm=$2 version
    nm -D --undefined-only "$libclang" | sed -n 's/.* \(.*\)@\(LLVM_[0-9.]*\)$/\1 \2/p' >"$work/imports"
    version=$(sed -n '1s/.* //p' "$work/imports")
    echo "$version { global: $(sed 's/ .*/;/' "$work/imports") local: *; };" >"$work/exports"
    sed 's/ .*//; s/^/--undefined=/' "$work/imports" >"$work/wanted"
    sed -n 's/^\(LLVMInitialize[^ ]*\) .*/extern "C" void \1() {}/p' "$work/imports" >"$work/targets.cpp"
    echo "$version {};" >"$work/version"
    link -shared -nostdlib -x c++ /dev/null -Wl,-soname,"$libllvm" -Wl,--version-script,"$work/version" \
        -o "$libraries/$libllvm"
}

# With only the parts of Clang and LLVM that are used, the bundle has a third of the size.
link_statically() {
    local soname path libclang libllvm others=()
    while read -r soname path; do
        case $soname in
        libclang-cpp*) ;;
        libclang*) libclang=$path ;;
        libLLVM*) libllvm=$soname && add_licence "$path" ;;
        *) others+=("$path") ;;
        esac
    done < <(list_libraries ptrlint)
    prepare_static_llvm "$libclang" "$libllvm"
    link "$@" "$work/targets.cpp" -Wl,--gc-sections,-E,--version-script,"$work/exports" -Wl,@"$work/wanted" \
        -Wl,--start-group "$LLVM_LIBDIR"/libclang[A-Z]*.a "$LLVM_LIBDIR"/libLLVM*.a -Wl,--end-group \
        -Wl,--allow-shlib-undefined,--no-as-needed "$libraries/$libllvm" "$libclang" \
        -Wl,--as-needed "${others[@]}" -ldl -lrt
}

# shellcheck disable=SC2016 # $ORIGIN is for the loader
add_program() {
    local soname path program=$root/bin/ptrlint
    command -v patchelf >/dev/null || { echo "bundle: patchelf is missing: install the package patchelf" >&2 && exit 1; }
    if [[ -f $LLVM_LIBDIR/libclangSema.a && -f $LLVM_LIBDIR/libLLVMCore.a ]]; then
        link_statically "$@" -s -Wl,--disable-new-dtags,-rpath,"$libraries:$LLVM_LIBDIR" -o "$program"
    else
        echo "bundle: warning: LLVM's static libraries are missing, so the bundle will be much larger" >&2
        strip -o "$program" ptrlint
    fi
    list_libraries "$program" >"$work/needed"
    while read -r soname path; do
        [[ -e $libraries/$soname ]] || add_library "$path" "$soname"
        strip --strip-unneeded "$libraries/$soname"
        patchelf --force-rpath --set-rpath '$ORIGIN' "$libraries/$soname"
    done <"$work/needed"
    # No folder of this machine may stay. An old-style RPATH is not overridden by a user's LD_LIBRARY_PATH.
    patchelf --force-rpath --set-rpath '$ORIGIN/../libexec/ptrlint' "$program"
    ldd -r "$program" >"$work/loaded" 2>&1
    if grep 'not found\|undefined symbol' "$work/loaded" >&2; then return 1; fi
}
