#include "analysis/promises/guards.h"

#include "analysis/accesses.h"

enum { DEEPEST_CONDITION = 6 };

static Roots inputs_in(const Function *function, ValueId value, int depth)
{
    const Instruction *instruction = function_at(function, value);
    Roots inputs = instruction->op == OP_PARAMETER && instruction->number < ROOTED_INPUTS
                       ? (Roots)1 << instruction->number
                       : 0;
    for (uint32_t index = 0;
         depth < DEEPEST_CONDITION && instruction->operand_count <= 4 && index < instruction->operand_count;
         index++)
        inputs |= inputs_in(function, function_operand(function, value, index), depth + 1);
    return inputs;
}

Roots guards_inputs_in(const Function *function, ValueId value)
{
    return inputs_in(function, value, 0);
}

Roots guards_deciders(const Routine *routine, BlockId block)
{
    const Function *function = routine->function;
    Roots inputs = 0;
    for (block = function->blocks.items[block].dominator; block != NONE;
         block = function->blocks.items[block].dominator) {
        ValueId branch = function_terminator(function, block);
        if (function_at(function, branch)->operand_count)
            inputs |= guards_inputs_in(function, function_operand(function, branch, 0));
    }
    return inputs;
}

// Whether a value is computed from what a place holds.
static bool comes_from(const Routine *routine, ValueId value, PlaceKey key, int depth)
{
    const Instruction *instruction = function_at(routine->function, value);
    if (instruction->op == OP_LOAD && accesses_key(routine, value) == key)
        return true;
    bool is_followed = instruction->op == OP_LOAD || instruction->op == OP_COMPARE ||
                       instruction->op == OP_CAST || instruction->op == OP_ARITHMETIC ||
                       instruction->op == OP_PHI;
    for (uint32_t index = 0; is_followed && depth < DEEPEST_CONDITION && instruction->operand_count <= 4 &&
                             index < instruction->operand_count;
         index++)
        if (comes_from(routine, function_operand(routine->function, value, index), key, depth + 1))
            return true;
    return false;
}

static bool is_tested_before(const Routine *routine, ValueId value, PlaceKey key)
{
    const Function *function = routine->function;
    for (BlockId block = function->blocks.items[function_at(function, value)->block].dominator;
         key && block != NONE; block = function->blocks.items[block].dominator) {
        ValueId branch = function_terminator(function, block);
        if (function_at(function, branch)->op == OP_BRANCH &&
            comes_from(routine, function_operand(function, branch, 0), key, 0))
            return true;
    }
    return false;
}

// Such a callee is given the address of a static flag, as g_once_init_leave and pthread_once are.
static bool passes_flag(const Routine *routine, ValueId call)
{
    const Function *function = routine->function;
    const Model *model = routine->callees[call]->model;
    ValueId first =
        function_at(function, call)->operand_count > 1 ? function_operand(function, call, 1) : NONE;
    if (first == NONE || function_at(function, first)->op != OP_SYMBOL)
        return false;
    const Symbol *flag = &routine->unit->symbols.items[function_at(function, first)->number];
    return flag->kind == SYMBOL_VARIABLE && flag->linkage == LINKAGE_INTERNAL && !flag->is_constant &&
           (model ? model->calls.count && model->synchronizes : !routine->callees[call]->is_complete);
}

bool guards_fills_cache(const Routine *routine)
{
    const Function *function = routine->function;
    for (ValueId value = 0; value < function->instructions.count; value++) {
        if (routine->callees[value] && passes_flag(routine, value))
            return true;
        if (function_at(function, value)->op != OP_STORE ||
            function_at(function, function_base(function, function_operand(function, value, 0)))->op ==
                OP_SLOT)
            continue;
        PlaceKey key = accesses_key(routine, value);
        if (is_tested_before(routine, value, key) &&
            !comes_from(routine, function_operand(function, value, 1), key, 0))
            return true;
    }
    return false;
}
