# The part of `bundle` that copies the program for macOS, and gathers its libraries.
# shellcheck disable=SC2154 # `bundle` sets $root and $libraries

# Prints the names by which a file asks for libraries that are not the system's.
list_libraries() {
    otool -l "$1" | awk '$1 == "cmd" { is_load = $2 ~ /^LC_(LOAD|LOAD_WEAK|REEXPORT)_DYLIB$/ }
        is_load && sub(/^ *name /, "") { sub(/ \(offset [0-9]*\)$/, ""); print }' |
        grep -Ev '^/(usr/lib|System)/' || true
}

# Takes a file of the bundle and its original, and makes it load copies of its libraries, and so on for those.
gather_libraries() {
    local wanted path copy
    chmod u+w "$1"
    list_libraries "$2" | while read -r wanted; do
        path=${wanted/#@rpath/$LLVM_LIBDIR}
        path=${path/#@loader_path/$(dirname "$2")}
        copy=${path##*/}
        if [[ ! -e $libraries/$copy ]]; then
            add_library "$path" "$copy"
            install_name_tool -id "@rpath/$copy" "$libraries/$copy"
            gather_libraries "$libraries/$copy" "$path"
        fi
        install_name_tool -change "$wanted" "@rpath/$copy" "$1"
    done
}

add_program() {
    cp ptrlint "$root/bin"
    strip -S -x "$root/bin/ptrlint"
    gather_libraries "$root/bin/ptrlint" ptrlint
    # It may be longer than the old one, and the libraries' shorter names have made room.
    install_name_tool -rpath "$LLVM_LIBDIR" @executable_path/../libexec/ptrlint "$root/bin/ptrlint"
    # The edits have broken the signatures, without which an arm64 Mac runs nothing.
    codesign --force --sign - "$libraries"/*.dylib "$root/bin/ptrlint"
}
