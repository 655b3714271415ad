# arc-traffic, held against what the compiler itself emits at -O2.

load helpers

TARGETS=("--target=arm64-apple-macos13" "--target=x86_64-linux-gnu -fobjc-runtime=gnustep-2.0")
FLAGS=(-fobjc-arc -fblocks -I "$TOP/tests/include")

# Prints how many functions have a release in a loop, by the comments in the compiler's assembly.
functions_with_traffic() {
    local major
    major=$("$PTRLINT" --version | sed 's/.*LLVM \([0-9]*\).*/\1/')
    # The runtime's own functions may be called through a register, which would hide their names.
    "clang-$major" -O2 -S -emit-llvm -o - "${FLAGS[@]}" "$@" | sed 's/llvm.objc.release/plain_release/' |
        "clang-$major" -O1 -Xclang -disable-llvm-passes -w -S -o - -x ir - "$1" | awk '
        /-- Begin function/ { number++; in_loop = 0 }
        /^\.?LBB|%bb\.[0-9]+:/ { in_loop = 0 }
        /Loop Header|in Loop:/ { in_loop = 1 }
        in_loop && /plain_release/ && !seen[number]++ { count++ }
        END { print count + 0 }'
}

@test "arc-traffic is off unless it is selected" {
    run -0 "$PTRLINT" --fail-on note --ignore suggestions "$TOP/tests/traffic/before.m" -- "${FLAGS[@]}" "${TARGETS[0]}"
}

@test "arc-traffic names each pair that the compiler leaves in a loop" {
    local target source=$TOP/tests/traffic/before.m
    for target in "${TARGETS[@]}"; do
        read -ra target <<<"$target"
        run -1 "$PTRLINT" --select arc-traffic --fail-on note "$source" -- "${FLAGS[@]}" "${target[@]}"
        assert_equal "$(sed -n 's/^[^:]*:\([0-9]*\):.*arc-traffic]$/\1/p' <<<"$output")" "$(grep -n 'expect:' "$source" | cut -d: -f1)"
        assert_output --partial "the pair must stay, since this may release the object"
        assert_equal "$(functions_with_traffic "${target[@]}" "$source")" 6
    done
}

@test "the changes that arc-traffic asks for remove the pairs" {
    local target source=$TOP/tests/traffic/after.m
    for target in "${TARGETS[@]}"; do
        read -ra target <<<"$target"
        run -0 "$PTRLINT" --select arc-traffic --fail-on note "$source" -- "${FLAGS[@]}" "${target[@]}"
        assert_equal "$(functions_with_traffic "${target[@]}" "$source")" 0
    done
}
