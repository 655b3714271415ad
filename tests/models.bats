load helpers

# Prints the first code block of a language in the manual's page on models.
from_manual() {
    awk -v fence="\`\`\`$1" '$0 == fence && !seen++ { inside = 1; next } /^```/ { inside = 0 } inside' "$TOP/docs/models.md"
}

@test "the manual's model finds the manual's bug" {
    from_manual c >sensor.c
    run -0 "$PTRLINT" sensor.c
    from_manual yaml >rtos.yaml
    echo 'models: [rtos.yaml]' >.ptrlint.yaml
    run -1 "$PTRLINT" sensor.c
    assert_output --partial "'xTaskCreate' keeps it until 'vTaskDelete'"
    assert_output --partial "1 warning "
}

@test "a user's model replaces a built-in one, and a visible body" {
    write_pair
    echo 'int putenv(char *); void f(void) { char b[] = "A=1"; putenv(b); }' >env.c
    echo '- function: [putenv, keep]' >ours.yaml
    echo 'models: ours.yaml' >.ptrlint.yaml
    run -0 "$PTRLINT"
}

@test "a project's own function is not the library's of that name" {
    echo 'int putenv(char *s) { return *s; } void f(void) { char b[] = "A=1"; putenv(b); }' >env.c
    run -0 "$PTRLINT" env.c
}

@test "a mistake in a model is reported with its line" {
    touch a.c
    echo 'models: [ours.yaml]' >.ptrlint.yaml
    run -2 "$PTRLINT"
    assert_output --regexp "ours.yaml.*No such file"
    while IFS='|' read -r text message; do
        printf -- '- function: f\n  %s\n' "$text" >ours.yaml
        run -2 "$PTRLINT"
        assert_output --partial "ours.yaml:2: $message"
    done <<'END'
keep: 1|unknown word 'keep'; did you mean 'keeps'?
keeps: 0|expected a parameter's number, from 1 to 31, not '0'
frees: self|expected a parameter's number
keeps: {in: 1}|'parameter' is missing
keeps: {parameter: 1, if: sometimes}|unknown word 'sometimes'; expected one of: always, zero
stores: {from: 1, at: 2}|'at' takes a place such as '*2'
copies: 1|expected keys and values
method: count|'method' needs an entry of its own
keeps:|'keeps' has no value
effects: ~|'effects' has no value
returns: ''|'returns' has no value
keeps: {parameter: 1, until: }|'until' has no value
memory: {arguments: }|'arguments' has no value
allocates: 1|expected 'result', or a place such as '*1'
opens: {at: '*1', count: 3}|unknown word '3'
family: {of: f}|expected a name, such as malloc
exposes: result|expected a parameter's number
END
    echo 'models:' >ours.yaml
    run -2 "$PTRLINT"
    assert_output --partial "ours.yaml:1: 'models' has no value"
    printf 'version: 2\nmodels: []\n' >ours.yaml
    run -2 "$PTRLINT"
    assert_output --partial "ours.yaml:1: this ptrlint reads version 1"
}
