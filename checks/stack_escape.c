#include "checks/check.h"

static void run(const Checker *checker, const Routine *routine)
{
    Escapes escapes = paths_find_stack_escapes(checker->paths, routine);
    vector_each (const Escape, escape, &escapes)
        if (escape->kind == ESCAPE_OUTLIVES && escape->slot->kind != SLOT_BLOCK)
            findings_add(checker->findings, &stack_escape.rule, routine->name, escape->location,
                         &escape->witness, "address of %s outlives '%s'", escape->subject, routine->name);
}

const Check stack_escape = {{"stack-escape", "escape", LEVEL_WARNING}, SCOPE_UNIT, run};
