#include "checks/memory/command_line.h"

#include "analysis/engine/branches.h"
#include "checks/repeats.h"

// A loop with fewer tests may just work on each file that it is given, and ask whether that has succeeded.
enum { FEWEST_OPTIONS = 4 };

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

// Whether a value is computed from the command line, or by a call that is given a local parser of it. What is
// read from a file that it names is not.
static bool comes_from(const Function *function, ValueId value, ValueId words, uint32_t depth)
{
    const IrFunction *ir = function->ir;
    const Instruction *source = function_at(ir, value);
    const Model *model = program_model_at(function, value);
    if (value == words || depth == DEEPEST_CONDITION || (model && model->allocates.is_resource) ||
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

bool command_line_is_given(const Function *function)
{
    return find_command_line(function) != NONE;
}

bool command_line_has_options(const Function *function)
{
    const IrFunction *ir = function->ir;
    ValueId words = find_command_line(function);
    uint32_t count = 0;
    for (BlockId block = 0; words != NONE && block < ir->blocks.count && count < FEWEST_OPTIONS; block++) {
        ValueId test = function_terminator(ir, block);
        uint32_t arms = function_successors(ir, block).count;
        if (arms > 1 && function_at(ir, test)->operand_count &&
            comes_from(function, function_operand(ir, test, 0), words, 0) && function_is_in_loop(ir, block))
            count += arms - 1;
    }
    return count >= FEWEST_OPTIONS;
}

// A `switch` picks an option for certain. A comparison does if it is another option of the same name that
// loses what was made for the first.
static bool picks_option(const Violation *leak, const Branch *branch, ValueId words)
{
    const Function *function = leak->at->function;
    ValueId condition = function_operand(function->ir, branch->at, 0);
    return branches_tested_pointer(function->ir, condition) == NONE &&
           comes_from(function, condition, words, 0) &&
           (function_at(function->ir, branch->at)->op == OP_SWITCH || repeats_take_again(leak, branch));
}

// As with `strdup(argv[i])`. What the program's own functions make of a word may be as large as a file.
static bool copies_word(const Violation *leak, const Trace *origin, ValueId words)
{
    const Model *model = trace_model(origin);
    return program_is_main(leak->at->function) && model && trace_instruction(origin)->operand_count > 1 &&
           program_parameter(origin->function, origin->at, 1)->flags & DECLARED_CONST_POINTEE &&
           comes_from(origin->function, origin->at, words, 0);
}

// The arm of an option may go on to test that its value is there.
bool command_line_causes(const Violation *leak, const Trace *origin)
{
    const IrFunction *ir = leak->at->function->ir;
    ValueId words = find_command_line(leak->at->function);
    BlockId block = trace_instruction(origin)->block;
    if (words == NONE || origin->function != leak->at->function || !function_is_in_loop(ir, block))
        return false;
    if (copies_word(leak, origin, words))
        return true;
    for (uint32_t index = leak->since; index < leak->branches.count; index++) {
        const Branch *branch = &leak->branches.items[index];
        if (branches_is_in_loop_head(ir, branch->at) && index > leak->since)
            break;
        BlockId arm = function_successors(ir, function_at(ir, branch->at)->block).items[branch->successor];
        if ((index == leak->since || function_dominates(ir, arm, block)) && picks_option(leak, branch, words))
            return true;
    }
    return false;
}
