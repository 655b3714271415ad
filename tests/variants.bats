# A change that leaves a program's meaning alone must leave its findings alone. tests/variants makes such changes.
# SEED=100 COUNT=20 chooses other variants, and ONLY=stack-escape/stored.c the fixtures whose paths match.
# KEEP=/some/folder saves the variants. SHRINK=1 names the harmless statements that it takes to cause a failure.
# bats file_tags=linux,variants

load helpers

# Takes the kind of change, the default count, and the programs.
check_variants() {
    python3 -B "$TOP/tests/variants/check.py" "$1" --seed="${SEED:-1}" --count="${COUNT:-$2}" \
        "${RUNTIMES[@]/#/--runtime=}" "${@:3}"
}

# Prints the fixtures of the rules that warn by default.
fixtures() {
    local rule
    for rule in $("$PTRLINT" --list-rules | awk '$2 ~ /^(escape|memory|ownership|contracts)$/ { print $1 }'); do
        printf '%s\n' "$TOP/tests/rules/$rule"/*
    done | grep -E "${ONLY:-.}"
}

@test "harmless statements neither hide a fixture's findings nor add any" {
    local fixture failing=()
    while read -r fixture; do
        # That rule needs a proof, which a volatile access or a store rightly spoils.
        [[ $fixture != */redundant-retain-release/* ]] || continue
        ! grep -rq '// expect: ' "$fixture" || failing+=("$fixture")
    done < <(fixtures)
    check_variants harmless 4 "${failing[@]}"
}

@test "the order and names of functions and files, and an unrelated file, change no fixture's findings" {
    local all
    mapfile -t all < <(fixtures)
    check_variants shuffled 2 "${all[@]}"
}

# Lua has no warning, so its suggestions and unchecked results show what the analyses have concluded.
@test "the order and names of functions and files, and an unrelated file, change no finding in Lua" {
    mkdir -p real/lua
    cd real/lua
    copy_from_package librust-lua52-sys-dev '/lua/src/.*\.[ch]$'
    # It is a program of its own.
    rm luac.c
    # A cycle of calls has no first function, so 'recursion' has to choose one by name or by order.
    check_variants shuffled 2 . --selection="--select=all --ignore=recursion"
}
