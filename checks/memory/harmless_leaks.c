#include "checks/memory/harmless_leaks.h"

#include "analysis/domains/heap.h"
#include "checks/memory/habits.h"
#include "checks/memory/once.h"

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

// For an allocation that is made in a loop over the command line.
static const char *excuse_option(const Violation *leak)
{
    const Trace *origin = leak->attribute.origin;
    const IrFunction *ir = origin->function->ir;
    if (!function_is_in_loop(ir, trace_instruction(origin)->block) || !reads_command_line(origin->function))
        return NULL;
    if (path_check_needs_repeat(leak))
        return ", if an option is given twice";
    bool is_in_case = leak->since < leak->branches.count &&
                      function_at(ir, leak->branches.items[leak->since].at)->op == OP_SWITCH;
    return is_in_case ? ", though only once for each option" : NULL;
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
    const char *excuse = excuse_option(leak);
    return excuse && !habits_of(checker)->is_tidy ? excuse : NULL;
}
