# What every Bats file gets from `load helpers`.

bats_require_minimum_version 1.5.0
bats_load_library bats-support
bats_load_library bats-assert

TOP=$(cd "${BASH_SOURCE[0]%/*}/.." && pwd -P)
PTRLINT=${PTRLINT:-$TOP/build/ptrlint}
[[ $PTRLINT == /* ]] || PTRLINT=$PWD/$PTRLINT
export TOP PTRLINT
unset NO_COLOR

# Each test starts in an empty folder of its own.
setup() {
    cd "$BATS_TEST_TMPDIR" || return
}
