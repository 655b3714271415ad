#include "checks/check.h"

static void run(const Checker *checker, const Routine *routine)
{
    for (uint32_t input = 0; input < routine->function->inputs.count; input++) {
        if (!(check_parameter(routine, input)->flags & DECLARED_NOESCAPE))
            continue;
        Escapes escapes = paths_find_input_escapes(checker->paths, routine, input);
        vector_each (const Escape, escape, &escapes)
            findings_add(checker->findings, &noescape_violation.rule, routine->name, escape->location,
                         &escape->witness, "%s is declared noescape but %s", escape->subject,
                         escape->kind == ESCAPE_FREED ? "is freed" : "outlives the call");
    }
}

const Check noescape_violation = {{"noescape-violation", "contracts", LEVEL_WARNING}, SCOPE_UNIT, run};
