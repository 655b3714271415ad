#include "checks/promises/guards.h"

#include "analysis/facts/accesses.h"
#include "analysis/facts/effects.h"

static Roots inputs_in(const IrFunction *ir, ValueId value, int depth)
{
    const Instruction *instruction = function_at(ir, value);
    Roots inputs = instruction->op == OP_PARAMETER && instruction->number < ROOTED_INPUTS
                       ? (Roots)1 << instruction->number
                       : 0;
    for (uint32_t index = 0;
         depth < DEEPEST_CONDITION && instruction->operand_count <= 4 && index < instruction->operand_count;
         index++)
        inputs |= inputs_in(ir, function_operand(ir, value, index), depth + 1);
    return inputs;
}

Roots guards_inputs_in(const IrFunction *ir, ValueId value)
{
    return inputs_in(ir, value, 0);
}

Roots guards_deciders(const Function *function, BlockId block)
{
    const IrFunction *ir = function->ir;
    Roots inputs = 0;
    for (block = ir->blocks.items[block].dominator; block != NONE;
         block = ir->blocks.items[block].dominator) {
        ValueId branch = function_terminator(ir, block);
        if (function_at(ir, branch)->operand_count)
            inputs |= guards_inputs_in(ir, function_operand(ir, branch, 0));
    }
    return inputs;
}

bool guards_switches_assertion(const Function *function, ValueId load, const bool *returns)
{
    const IrFunction *ir = function->ir;
    ValueId test = load;
    while (program_users(function, test).count == 1 && function_at(ir, test)->op != OP_PHI)
        test = program_users(function, test).items[0];
    if (function_at(ir, test)->op != OP_BRANCH || !(function_at(ir, test)->flags & IS_IN_MACRO))
        return false;
    BlockId enabled = function_successors(ir, function_at(ir, test)->block).items[0];
    for (BlockId block = enabled; block < ir->blocks.count; block++)
        if (!returns[block] && function_dominates(ir, enabled, block))
            return true;
    return false;
}

// Whether a value is computed from what a place holds.
static bool comes_from(const Function *function, ValueId value, PlaceKey key, int depth)
{
    const Instruction *instruction = function_at(function->ir, value);
    if (instruction->op == OP_LOAD && accesses_key(function, value) == key)
        return true;
    bool is_followed = instruction->op == OP_LOAD || instruction->op == OP_COMPARE ||
                       instruction->op == OP_CAST || instruction->op == OP_ARITHMETIC ||
                       instruction->op == OP_PHI;
    for (uint32_t index = 0; is_followed && depth < DEEPEST_CONDITION && instruction->operand_count <= 4 &&
                             index < instruction->operand_count;
         index++)
        if (comes_from(function, function_operand(function->ir, value, index), key, depth + 1))
            return true;
    return false;
}

static bool is_tested_before(const Function *function, ValueId value, PlaceKey key)
{
    const IrFunction *ir = function->ir;
    for (BlockId block = ir->blocks.items[function_at(ir, value)->block].dominator; key && block != NONE;
         block = ir->blocks.items[block].dominator) {
        ValueId branch = function_terminator(ir, block);
        if (function_at(ir, branch)->op == OP_BRANCH &&
            comes_from(function, function_operand(ir, branch, 0), key, 0))
            return true;
    }
    return false;
}

// A function of the program's own that does so takes a lock, and says who is first or calls back.
static bool runs_once(const Facts *facts, const Function *function, ValueId call)
{
    IndexList operands = function_operands(function->ir, call);
    bool has_callback =
        operands.count > 2 && program_parameter(function, call, 2)->kind == DECLARED_FUNCTION_POINTER;
    return effects_of_instruction(facts, function, call).may_release &&
           (has_callback || program_users(function, call).count);
}

// Whether a call may run something once: it is given the address of a static flag, as g_once_init_leave and
// pthread_once are.
static bool passes_flag(const Facts *facts, const Function *function, ValueId call)
{
    const IrFunction *ir = function->ir;
    const Model *model = function->callees[call]->model;
    ValueId first =
        function_at(ir, call)->operand_count > 1 ? function_base(ir, function_operand(ir, call, 1)) : NONE;
    if (first == NONE || function_at(ir, first)->op != OP_SYMBOL)
        return false;
    const Symbol *flag = &function->unit->symbols.items[function_at(ir, first)->number];
    return flag->kind == SYMBOL_VARIABLE && flag->linkage == LINKAGE_INTERNAL && !flag->is_constant &&
           (model ? model->calls.count && model->synchronizes
                  : !function->callees[call]->is_complete || runs_once(facts, function, call));
}

static bool stores_beyond_locals(const IrFunction *ir, ValueId value)
{
    return function_at(ir, value)->op == OP_STORE &&
           function_at(ir, function_base(ir, function_operand(ir, value, 0)))->op != OP_SLOT;
}

static bool has_worked_before(const Function *function, ValueId store)
{
    const IrFunction *ir = function->ir;
    for (ValueId other = 0; other < store; other++)
        if (stores_beyond_locals(ir, other) ||
            (function_is_call(ir, other) && !program_model_at(function, other)))
            return true;
    return false;
}

// Whether a store sets a bit to say that some work need not be done again.
static bool marks_as_done(const Function *function, ValueId store)
{
    const IrFunction *ir = function->ir;
    ValueId value = function_strip_casts(ir, function_operand(ir, store, 1));
    return has_worked_before(function, store) && function_at(ir, value)->op == OP_ARITHMETIC &&
           function_at(ir, value)->detail == OPERATOR_OR &&
           function_at(ir, function_operand(ir, value, 1))->op == OP_CONSTANT;
}

bool guards_fills_cache(const Facts *facts, const Function *function)
{
    const IrFunction *ir = function->ir;
    for (ValueId value = 0; value < ir->instructions.count; value++) {
        if (function->callees[value] && passes_flag(facts, function, value))
            return true;
        if (!stores_beyond_locals(ir, value))
            continue;
        PlaceKey key = accesses_key(function, value);
        if (is_tested_before(function, value, key) &&
            (!comes_from(function, function_operand(ir, value, 1), key, 0) || marks_as_done(function, value)))
            return true;
    }
    return false;
}
