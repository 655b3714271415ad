# What the benchmarks of speed share.
# shellcheck disable=SC2034 # the scripts use these

ptrlint=${PTRLINT:-$(cd "$(dirname "$0")/.." && pwd)/build/ptrlint}
clang=${CLANG:-clang-$("$ptrlint" --version | sed 's/.*LLVM \([0-9]*\).*/\1/')}
work=$(mktemp -d)
trap 'rm -r "$work"' EXIT

# Runs a command, whatever its status, and adds its figures to those under a name.
measure() {
    env time --quiet -a -o "$work/$1.figures" -f '%e %U %S %M' "${@:2}" >/dev/null 2>&1 || true
}

# Prints the least time, cpu or memory under a name. Memory is that of the largest process, in KB.
least() {
    awk -v what="$2" '{ value = what == "time" ? $1 : what == "cpu" ? $2 + $3 : $4 }
        NR == 1 || value < least { least = value } END { print least }' "$work/$1.figures"
}

# Takes a label and two expressions.
show_ratio() {
    awk "BEGIN { printf \"%-44s %8.3f x\\n\", \"$1\", ($2) / ($3) }"
}
