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

# Prints the time, cpu or memory of each run under a name. Memory is that of the largest process, in KB.
figures() {
    awk -v what="$2" '{ print what == "time" ? $1 : what == "cpu" ? $2 + $3 : $4 }' "$work/$1.figures"
}

least() {
    figures "$@" | sort -g | sed -n 1p
}

median() {
    sort -g | awk '{ all[NR] = $1 } END { print (all[int((NR + 1) / 2)] + all[int(NR / 2) + 1]) / 2 }'
}

# Takes two names, and what to compare. The least of one may be from a quiet minute that the other never had.
median_ratio() {
    paste <(figures "$1" "$3") <(figures "$2" "$3") | awk '{ print $1 / $2 }' | median
}

# Takes a label and two expressions.
show_ratio() {
    awk "BEGIN { printf \"%-44s %8.3f x\\n\", \"$1\", ($2) / ($3) }"
}
