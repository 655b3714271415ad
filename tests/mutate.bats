# bench/mutate, on a project so small that every tool's verdict is known.

load helpers

@test "each of the four analysers is credited with a doubled free, and only ptrlint with a leak across files" {
    command -v cppcheck >/dev/null || skip "cppcheck is not installed"
    mkdir project && cd project
    printf '#include <stdlib.h>\nchar *make(void)\n{\n    return calloc(1, 1);\n}\n' >make.c
    printf '#include <stdlib.h>\nchar *make(void);\nvoid use(void)\n{\n    char *p = make();\n    free(p);\n}\n' >use.c
    { entry make.c "cc -o make.o -c make.c" && entry use.c "cc -o use.o -c use.c"; } | database
    CLANG=$(its_clang -print-prog-name=clang) run -0 "$TOP/bench/mutate" . 1 2 --run all --survey
    assert_line --regexp '^gcc: [0-9.]+ s of CPU, [0-9.]+ x; findings: 0$'
    assert_line --regexp '^found +MISSED +MISSED +MISSED +deleted use.c:6 '
    assert_line --regexp '^found +found +found +found +doubled use.c:6 '
}
