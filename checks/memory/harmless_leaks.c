#include "checks/memory/harmless_leaks.h"

#include "analysis/domains/heap.h"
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

// Whether a value is used on the way to a block, in each round of a loop around that.
static bool drives_loop(const Function *function, ValueId value, BlockId block)
{
    const IrFunction *ir = function->ir;
    IndexList users = program_users(function, value);
    vector_each (const ValueId, user, &users) {
        BlockId from = function_at(ir, *user)->block;
        for (BlockId latch = block; function_dominates(ir, from, block) && latch < ir->blocks.count;
             latch++) {
            IndexList successors = function_successors(ir, latch);
            vector_each (const BlockId, head, &successors)
                if (*head <= from)
                    return true;
        }
    }
    return false;
}

// The loop reads the command line itself, or by way of a local parser that has been given it.
static bool is_in_option_loop(const Trace *origin)
{
    const IrFunction *ir = origin->function->ir;
    BlockId block = trace_instruction(origin)->block;
    ValueId words = find_command_line(origin->function);
    IndexList users = words == NONE ? (IndexList){0} : program_users(origin->function, words);
    vector_each (const ValueId, user, &users) {
        ValueId parser = function_is_call(ir, *user) ? function_operand(ir, *user, 1) : words;
        if (function_at(ir, parser)->op == OP_SLOT && drives_loop(origin->function, parser, block))
            return true;
    }
    return words != NONE && drives_loop(origin->function, words, block);
}

static const char *excuse_option(const Violation *leak)
{
    const IrFunction *ir = leak->at->function->ir;
    if (!is_in_option_loop(leak->attribute.origin))
        return NULL;
    if (repeats_take_same_arm(leak))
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
