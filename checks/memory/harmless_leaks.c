#include "checks/memory/harmless_leaks.h"

#include "analysis/domains/heap.h"
#include "checks/memory/habits.h"
#include "checks/memory/once.h"

// A function that would lose so many things to a repeat is written for input that has none.
enum { FEWEST_REPEATS = 3 };

static uint32_t count_repeats(const Checker *checker, const Function *function)
{
    Map origins = {0};
    vector_each (const Violation, other,
                 &checker->engine->outcomes[facts_id(checker->facts, function)].violations)
        if (other->domain == &heap_domain && heap_is_leak(other) && path_check_needs_repeat(other))
            map_add(checker->arena, &origins, other->attribute.origin->at);
    return origins.count;
}

// An `argv` of structs is no command line.
static bool reads_command_line(const Function *function)
{
    for (uint32_t input = 0; input < function->ir->inputs.count; input++) {
        const Declared *declared = program_input(function, input);
        if (!declared->inner_type && !declared->record &&
            text_equal(unit_string(function->unit, declared->name), "argv"))
            return true;
    }
    return program_is_main(function);
}

static const char *excuse_repeat(const Checker *checker, const Violation *leak)
{
    const Function *function = leak->at->function;
    if (!path_check_needs_repeat(leak) || habits_of(checker)->is_tidy)
        return NULL;
    if (reads_command_line(function))
        return ", if an option is given twice";
    return count_repeats(checker, function) >= FEWEST_REPEATS ? ", if the input has the same item twice"
                                                              : NULL;
}

const char *harmless_reason(const Checker *checker, const Violation *leak)
{
    if (trace_instruction(leak->at)->flags & IS_IN_ASSERTION)
        return ", if an assertion fails";
    if (habits_is_before_exit(checker, leak) && !habits_of(checker)->is_tidy)
        return ", though the process then ends";
    if (once_from_main(checker->facts, leak->attribute.origin) && habits_of(checker)->leaves_to_exit)
        return ", though only once";
    if (leak->is_rare && habits_of(checker)->ignores_shortage)
        return ", if another allocation fails";
    return excuse_repeat(checker, leak);
}
