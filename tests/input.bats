# Input as people have it, the limits on it, and runs that are cut short.
# shellcheck disable=SC2154 # Bats sets $stderr

load helpers

# Prints the line and the columns of each finding in a file, in characters.
places() {
    "$PTRLINT" --quiet --format=sarif --ignore=suggestions "$@" | jq -r '.runs[0].results[].locations[0].physicalLocation.region
        | "\(.startLine):\(.startColumn)-\(.endColumn)"' | xargs
}

@test "line ends, a byte order mark, tabs, Latin-1 and long lines move no finding" {
    local bug='int *kept; void f(void) { int n; kept = &n; }' file
    printf '%s\n' "$bug" >plain.c
    printf '\xef\xbb\xbf%s' "$bug" >mark.c
    tr ' ' '\t' <plain.c >tabs.c
    for file in mark.c tabs.c; do assert_equal "$(places $file)" "$(places plain.c)"; done
    assert_equal "$(places plain.c)" 1:41-43
    printf '// a\r\n\r\n%s\r\n' "$bug" >crlf.c
    printf '// a\r\r%s\r' "$bug" >cr.c
    for file in crlf.c cr.c; do assert_equal "$(places $file)" 3:41-43; done
    printf '/* \xe9 */ %s\n' "$bug" >latin.c
    assert_equal "$(places latin.c)" 1:49-51
    printf '%100000s%s\n' "" "$bug" >long.c
    assert_equal "$(places long.c)" 1:100041-100043
    run -1 "$PTRLINT" long.c
    assert [ "${#output}" -lt 1000 ]
}

@test "spaces, accents, links and link loops in paths, and a run from a subfolder" {
    mkdir -p 'prö ject/sub folder' elsewhere
    write_bug elsewhere/other.c other
    cd 'prö ject' && touch .ptrlint.yaml
    write_bug 'sub folder/bü g.c'
    ln -s . loop && ln -s .. 'sub folder/up' && ln -s self.c self.c && ln -s 'sub folder/bü g.c' alias.c && ln -s ../elsewhere outside
    run -1 "$PTRLINT"
    assert_line --regexp '^sub folder/bü g.c:1:30: warning'
    assert_output --partial "1 warning and 0 suggestions in 1 file"
    assert_output --partial "did not follow outside"
    cd 'sub folder'
    run -1 "$PTRLINT" .
    assert_line --regexp '^bü g.c:1:30: warning'
    assert [ -d ../.ptrlint-cache ]
    run -2 "$PTRLINT" ../self.c
    assert_output --partial "self.c: Too many levels of symbolic links"
}

@test "a configuration and a database saved on Windows read the same" {
    echo 'int *f(void) { int n; return BUG; }' >a.c
    write_bug skipped.c
    for file in a.c skipped.c; do entry $file "cc -DBUG=&n -c $file"; done | database
    printf 'version: 1\nexclude:\n  - skipped.c\n' >.ptrlint.yaml
    run -1 "$PTRLINT"
    local expected=$output
    sed -i -e '1s/^/\xef\xbb\xbf/' -e 's/$/\r/' .ptrlint.yaml compile_commands.json
    run -1 "$PTRLINT"
    assert_output "$expected"
    iconv -f UTF-8 -t UTF-16LE .ptrlint.yaml >wide && mv wide .ptrlint.yaml
    run -1 "$PTRLINT"
    assert_output "$expected"
    iconv -f UTF-8 -t UTF-16LE compile_commands.json >wide && mv wide compile_commands.json
    run -2 "$PTRLINT"
    assert_output --partial "compile_commands.json: holds a NUL byte; save it as UTF-8"
}

@test "every standard from C89, GNU's extensions, and small targets" {
    cat >gnu.c <<'END'
int *kept;
static void forget(int **unused) { kept = 0; }
void expression(void) { int n; kept = __extension__({ int *p = &n; p; }); }
void jump(int k) { static void *to[] = {&&keep, &&done}; int n; goto *to[k]; keep: kept = &n; done:; }
void cleaned(void) { int n; int *guard __attribute__((cleanup(forget))) = &n; kept = guard; }
void assembly(void) { int n; __asm__ volatile("" : : "r"(&n) : "memory"); kept = &n; }
END
    local flag
    for flag in -std={c89,gnu89,c99,c11,c17,c23} --target={i386-linux-gnu,thumbv7m-none-eabi,riscv32-unknown-elf,msp430,avr,wasm32}; do
        assert_equal "$flag $(places gnu.c -- "$flag" | grep -oE '[0-9]+:' | xargs)" "$flag 3: 4: 6:"
    done
}

@test "a generated function of 50,000 lines is analysed to its end" {
    awk 'BEGIN { print "int *kept; int step(int); void f(int k) { int n = 0;"
        for (line = 0; line < 50000; line++) print "if (k & " line % 64 + 1 ") k = step(k + " line ");"
        print "kept = &n; }" }' >long.c
    run -1 "$PTRLINT" --no-cache long.c
    assert_line --regexp '^long.c:50002:.*stack-escape'
}

@test "JSON and YAML beyond their limits are refused, with the cause" {
    write_bug bug.c
    truncate -s 65M .ptrlint.yaml
    run -2 "$PTRLINT"
    assert_output --partial ".ptrlint.yaml: cannot be read: it is larger than the limit of 64 MB"
    printf '[%.0s' {1..5000} >.ptrlint.yaml
    run -2 "$PTRLINT"
    assert_output --partial ".ptrlint.yaml:1: nested more than 64 levels"
    { printf '[{"arguments":' && cat .ptrlint.yaml; } >compile_commands.json && rm .ptrlint.yaml
    run -2 "$PTRLINT"
    assert_output --regexp "compile_commands.json:1:.*nested more than 1,000 levels"
    truncate -s 513M compile_commands.json
    run -2 "$PTRLINT"
    assert_output --partial "larger than the limit of 512 MB"
}

# It includes a pipe that nobody writes to.
write_endless() {
    mkfifo never.h
    echo '#include "never.h"' >endless.c
}

@test "a unit past its limit of time or memory costs that unit" {
    write_endless
    write_bug bug.c
    # From the cache, since a busy machine may take that long over any file.
    run -1 "$PTRLINT" bug.c
    run -2 "$PTRLINT" --time-limit 2 bug.c endless.c
    assert_output --partial "endless.c was not analysed: it takes longer than the limit of 2 seconds"
    assert_output --partial "[stack-escape]"
    { echo '#define A0 1,'; for n in {1..26}; do echo "#define A$n A$((n - 1)) A$((n - 1))"; done; echo 'int all[] = {A26};'; } >large.c
    run -2 "$PTRLINT" --memory-limit 100 large.c
    assert_output --partial "large.c was not analysed: it takes more than the limit of 100 MB"
}

# The shell's background jobs ignore SIGINT, and those of `timeout` do not.
@test "Ctrl-C or a kill leaves no worker and no temporary file" {
    write_endless
    mkdir temporary
    local signal
    for signal in INT TERM KILL; do
        TMPDIR=$PWD/temporary run timeout --foreground -s $signal 1 "$PTRLINT" "$PWD/endless.c" -- -fmodules
        assert_failure
        assert_output ""
        [[ $signal == KILL ]] || assert_equal "$(ls temporary)" ""
        run -1 pgrep -f "$PWD/endless.c"
    done
}

@test "a closed pipe or a full disk is an error, in every format" {
    awk 'BEGIN { for (n = 0; n < 3000; n++) print "int get" n "(int *p) { return *p; }" }' >many.c
    local format
    for format in text json sarif; do
        run -2 bash -c "'$PTRLINT' --select=missing-readonly --format=$format many.c | head -c 1 >/dev/null; exit \${PIPESTATUS[0]}"
        assert_output --partial "cannot write the output"
        [[ ! -w /dev/full ]] || run -2 bash -c "'$PTRLINT' --select=missing-readonly --format=$format many.c >/dev/full"
    done
}

@test "random programs from csmith never crash it" {
    local seed
    for seed in ${SEEDS:-$(seq 12)}; do
        csmith --seed "$seed" --max-funcs 4 --output "random$seed.c"
        run "$PTRLINT" --no-cache --select=all --fail-on=never "random$seed.c" -- -isystem /usr/include/csmith
        assert_success
    done
}

@test "Apple's SDK is found through xcrun" {
    mkdir -p bin sdk/usr/include
    echo '#define FROM_SDK &n' >sdk/usr/include/only.h
    printf '#!/bin/sh\n[ "$*" = "--sdk iphoneos --show-sdk-path" ] && echo "%s/sdk"\n' "$PWD" >bin/xcrun
    chmod +x bin/xcrun
    printf '#include <only.h>\nint *f(void) { int n; return FROM_SDK; }\n' >a.c
    PATH=$PWD/bin:$PATH run -1 "$PTRLINT" a.c -- --target=arm64-apple-ios16
}
