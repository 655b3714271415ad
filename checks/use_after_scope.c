#include "checks/check.h"

static void run(const Checker *checker, const Routine *routine)
{
    Escapes escapes = paths_find_stack_escapes(checker->paths, routine);
    vector_each (const Escape, escape, &escapes)
        if (escape->kind == ESCAPE_USED && escape->slot->kind != SLOT_BLOCK)
            findings_add(checker->findings, &use_after_scope.rule, routine->name, escape->location,
                         &escape->witness, "%s is used after its block has ended", escape->subject);
}

const Check use_after_scope = {{"use-after-scope", "escape", LEVEL_WARNING}, SCOPE_UNIT, run};
