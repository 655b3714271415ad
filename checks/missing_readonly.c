#include "checks/check.h"

// A pointer that gets out, even as the result, may be written through by others.
static bool is_only_read(const Summary *summary, uint32_t input)
{
    uint32_t ways = summary->inputs[input].at_depth[0].ways;
    return ways & WAY_READ && !(ways & (WAYS_ESCAPED | WAY_WRITTEN | WAY_COUNTED));
}

static void run(const Checker *checker, const Function *function)
{
    const Summary *summary = facts_summary(check_proved(checker), function);
    // Whoever takes a function's address dictates its type.
    const Entity *entity = &checker->facts->program.entities.items[function->entity];
    for (uint32_t input = 0; check_may_annotate(function) && input < function->ir->inputs.count; input++) {
        const Declared *parameter = program_input(function, input);
        if (parameter->kind == DECLARED_POINTER &&
            !(parameter->flags & (DECLARED_CONST_POINTEE | DECLARED_OBJECT_POINTEE)) &&
            is_only_read(summary, input) && !entity->is_address_taken)
            check_suggest(checker, function, &missing_readonly.rule, ANNOTATION_READONLY,
                          function->ir->inputs.items[input].number, NULL,
                          "'%s' does not write through '%s', which could point at const", function->name,
                          unit_string(function->unit, parameter->name));
    }
}

const Check missing_readonly = {{"missing-readonly", "extra", LEVEL_NOTE}, .run = run, .is_proved = true};
