#include "checks/memory/harmless_leaks.h"

#include "analysis/domains/heap.h"
#include "analysis/engine/branches.h"
#include "checks/memory/habits.h"
#include "checks/memory/once.h"
#include "checks/repeats.h"

// Returns the parameter that holds the command line, or NONE. An `argv` of structs is none.
static ValueId find_command_line(const Function *function)
{
    for (uint32_t input = 1; input < function->ir->inputs.count; input++) {
        const Declared *declared = program_input(function, input);
        if (program_is_main(function) || (!declared->inner_type && !declared->record &&
                                          text_equal(unit_string(function->unit, declared->name), "argv")))
            return function->ir->inputs.items[input].value;
    }
    return NONE;
}

// Whether a value is computed from the command line, or by a call that is given a local parser of it.
static bool comes_from(const Function *function, ValueId value, ValueId words, uint32_t depth)
{
    const IrFunction *ir = function->ir;
    const Instruction *source = function_at(ir, value);
    if (value == words || depth == DEEPEST_CONDITION ||
        (source->op == OP_PHI && source->type != TYPE_POINTER))
        return value == words;
    IndexList users = program_users(function, value);
    for (uint32_t index = 0; source->op == OP_SLOT && index < users.count; index++)
        if (function_is_call(ir, users.items[index]) && function_has_operand(ir, users.items[index], words))
            return true;
    for (uint32_t index = 0; index < source->operand_count; index++)
        if (comes_from(function, function_operand(ir, value, index), words, depth + 1))
            return true;
    return false;
}

// Returns the `switch` or the comparison that picks an option from the command line, if the allocation is in
// its arm; or null.
static const Instruction *find_option_test(const Violation *leak)
{
    const Function *function = leak->at->function;
    const IrFunction *ir = function->ir;
    ValueId words = find_command_line(function);
    if (words == NONE || leak->since == leak->branches.count ||
        !function_is_in_loop(ir, trace_instruction(leak->attribute.origin)->block))
        return NULL;
    ValueId branch = leak->branches.items[leak->since].at;
    ValueId condition = function_operand(ir, branch, 0);
    return branches_tested_pointer(ir, condition) == NONE && comes_from(function, condition, words, 0)
               ? function_at(ir, branch)
               : NULL;
}

// What rests on a count of other leaks does not change the message, so that a baseline still matches when
// that count does.
Excuse harmless_excuse(const Checker *checker, const Violation *leak)
{
    const char *ending = leak->is_rare ? ", if another allocation fails" : "";
    if (trace_instruction(leak->at)->flags & IS_IN_ASSERTION)
        return (Excuse){true, ", if an assertion fails", NULL};
    if (habits_is_before_exit(checker, leak) && !habits_of(checker)->is_tidy)
        return (Excuse){true, ", though the process then ends", NULL};
    if (once_from_main(checker->facts, leak->attribute.origin) && habits_of(checker)->leaves_to_exit)
        return (Excuse){true, ending,
                        "this happens only once, and the program often leaves such memory to its exit"};
    if (leak->is_rare && habits_of(checker)->ignores_shortage)
        return (Excuse){true, ending, "the program often exits or crashes when an allocation fails"};
    const Instruction *test = find_option_test(leak);
    if (test && (test->op == OP_SWITCH || repeats_take_same_arm(leak)) && !habits_of(checker)->is_tidy)
        return (Excuse){true, ending, "this happens only once for each option on the command line"};
    return (Excuse){false, ending, NULL};
}

uint32_t harmless_rank(const Checker *checker, const Violation *leak)
{
    return (harmless_excuse(checker, leak).is_harmless ? 2U : 0U) + leak->is_rare;
}
