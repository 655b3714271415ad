#include "checks/check.h"

static void run(const Checker *checker, const Routine *routine)
{
    Escapes escapes = paths_find_stack_escapes(checker->paths, routine);
    vector_each (const Escape, escape, &escapes)
        if (escape->slot->kind == SLOT_BLOCK)
            findings_add(checker->findings, &block_escape.rule, routine->name, escape->location,
                         &escape->witness, "a stack block outlives %s'%s' without being copied",
                         escape->kind == ESCAPE_USED ? "its scope in " : "", routine->name);
}

const Check block_escape = {{"block-escape", "escape", LEVEL_WARNING}, SCOPE_UNIT, run};
