#include "analysis/facts/nullness.h"

#include "analysis/facts/captures.h"
#include "analysis/facts/dereferences.h"
#include "analysis/facts/effects.h"
#include "analysis/facts/null_tests.h"

typedef struct {
    Arena arena;
    const Facts *facts;
    const Function *function;
    const IrFunction *ir;
    Map seen, seen_memory;
    const bool *is_completed; // by block
} Proof;

static bool passes_test(const IrFunction *ir, BlockId from, BlockId to, ValueId pointer)
{
    BlockId if_null = NONE;
    return null_tests_subject(ir, from, &if_null) == pointer && if_null != to;
}

// Whether every path from a pointer's definition to the end of a block has tested or dereferenced it.
static bool is_checked(Proof *proof, Map *seen, ValueId pointer, BlockId block)
{
    if (!proof->is_completed[block] || !map_add(&proof->arena, seen, map_pair(pointer, block)))
        return true;
    const Block *range = &proof->ir->blocks.items[block];
    for (ValueId value = range->end; value-- > range->first;) {
        if (value == pointer)
            return false;
        if (dereferences_at(proof->facts, proof->function, value, pointer))
            return true;
    }
    IndexList predecessors = function_predecessors(proof->ir, block);
    vector_each (const BlockId, before, &predecessors)
        if (!passes_test(proof->ir, *before, block, pointer) && !is_checked(proof, seen, pointer, *before))
            return false;
    return true;
}

static bool is_nonnull(Proof *proof, ValueId value, BlockId block);

static bool phi_is_nonnull(Proof *proof, ValueId phi)
{
    // By induction: a loop's phi is assumed not to be null while its operands are checked.
    uint32_t known = map_get(&proof->seen, phi);
    if (known != NONE)
        return known;
    *map_at(&proof->arena, &proof->seen, phi) = true;
    BlockId block = function_at(proof->ir, phi)->block;
    IndexList predecessors = function_predecessors(proof->ir, block);
    for (uint32_t index = 0; index < predecessors.count; index++) {
        ValueId incoming = function_operand(proof->ir, phi, index);
        BlockId before = predecessors.items[index];
        if (proof->is_completed[before] && !passes_test(proof->ir, before, block, incoming) &&
            !is_nonnull(proof, incoming, before)) {
            *map_at(&proof->arena, &proof->seen, phi) = false;
            return false;
        }
    }
    return true;
}

static bool result_is_nonnull(Proof *proof, ValueId call, BlockId block)
{
    const Function *function = proof->function;
    const Callee *callee = function->callees[call];
    const Model *model = callee->model;
    if (model && model_returns_argument(model)) {
        ValueId argument = program_argument(function, call, model->result_places.items[0].parameter);
        return argument != NONE && is_nonnull(proof, argument, block);
    }
    if (function_at(proof->ir, call)->op == OP_SEND)
        return false;
    if (function->unit->signatures.items[program_signature(function, call)].result.flags & DECLARED_NONNULL)
        return true;
    bool all_are = model ? model->is_never_null && !model->is_for_bugs
                         : facts_knows_callees(proof->facts, function, call);
    vector_each (const FunctionId, body, &callee->functions)
        all_are &= facts_summary_of(proof->facts, *body)->returns_nonnull;
    return all_are;
}

// Returns the summary of the input that a call gives an address to, if only one body can run; or null.
static const InputSummary *receiving_input(const Proof *proof, ValueId call, ValueId address)
{
    const Callee *callee = proof->function->callees[call];
    IndexList operands = function_operands(proof->ir, call);
    const InputSummary *found = NULL;
    if (!callee || !facts_knows_callees(proof->facts, proof->function, call) ||
        callee->functions.count != 1 ||
        facts_input_count(proof->facts, callee->functions.items[0]) + 1 != operands.count)
        return NULL;
    for (uint32_t index = 1; index < operands.count; index++)
        found = operands.items[index] == address
                    ? &facts_summary_of(proof->facts, callee->functions.items[0])->inputs[index - 1]
                    : found;
    return found;
}

// Whether a slot is reached only by name, so that no instruction but its users can change it.
static bool is_plain_slot(const Proof *proof, ValueId slot)
{
    IndexList users = program_users(proof->function, slot);
    vector_each (const ValueId, user, &users) {
        Op op = (Op)function_at(proof->ir, *user)->op;
        const InputSummary *input = receiving_input(proof, *user, slot);
        if (input ? input->at_depth[0].ways & WAYS_ESCAPED
                  : op != OP_LOAD && op != OP_SCOPE_END &&
                        (op != OP_STORE || function_operand(proof->ir, *user, 1) == slot))
            return false;
    }
    return function_at(proof->ir, slot)->op == OP_SLOT;
}

// Whether every path to the instruction `end` of a block has left a pointer that is not null at an address.
static bool holds_nonnull(Proof *proof, ValueId address, BlockId block, ValueId end)
{
    bool is_private = function_at(proof->ir, address)->op == OP_SLOT;
    // The end of one block is the first instruction of the next, so only whole blocks are remembered.
    bool is_whole = end == proof->ir->blocks.items[block].end;
    if (!proof->is_completed[block] ||
        (is_whole && !map_add(&proof->arena, &proof->seen_memory, map_pair(address, block))))
        return true;
    for (ValueId value = end; value-- > proof->ir->blocks.items[block].first;) {
        const Instruction *instruction = function_at(proof->ir, value);
        const InputSummary *input = receiving_input(proof, value, address);
        if (input)
            return input->leaves_nonnull;
        if (instruction->op == OP_STORE && function_operand(proof->ir, value, 0) == address)
            return instruction->type == TYPE_POINTER && !instruction->flags &&
                   is_nonnull(proof, function_operand(proof->ir, value, 1), block);
        if (!is_private && effects_of_instruction(proof->facts, proof->function, value).writes)
            return false;
    }
    IndexList predecessors = function_predecessors(proof->ir, block);
    vector_each (const BlockId, before, &predecessors)
        if (!holds_nonnull(proof, address, *before, proof->ir->blocks.items[*before].end))
            return false;
    return predecessors.count;
}

static bool is_nonnull_by_origin(Proof *proof, ValueId value, BlockId block)
{
    const Function *function = proof->function;
    const Instruction *instruction = function_at(proof->ir, value);
    IndexList operands = function_operands(proof->ir, value);
    if (instruction->op == OP_SYMBOL)
        return !program_entity(&proof->facts->program, program_entity_of(function, value))->is_optional;
    if (instruction->op == OP_PARAMETER)
        return unit_parameter(function->unit, function->symbol->signature,
                              proof->ir->inputs.items[instruction->number].number)
                   ->flags &
               DECLARED_NONNULL;
    if (proof->facts->standard == STANDARD_BUILD &&
        (instruction->op == OP_SLOT || (instruction->op == OP_OFFSET && instruction->number)))
        return true;
    // A step backwards is how container_of turns a pointer that it made from null back into null.
    if ((instruction->op == OP_OFFSET && instruction->number >= 0) || instruction->op == OP_INDEX)
        return is_nonnull(proof, operands.items[0], block);
    if (instruction->op == OP_LOAD)
        return is_plain_slot(proof, operands.items[0]) &&
               holds_nonnull(proof, operands.items[0], instruction->block, value);
    if (instruction->op == OP_SELECT)
        return is_nonnull(proof, operands.items[1], block) && is_nonnull(proof, operands.items[2], block);
    if (instruction->op == OP_PHI)
        return phi_is_nonnull(proof, value);
    return function_is_call(proof->ir, value) && result_is_nonnull(proof, value, block);
}

bool nullness_has_hidden_use(const Function *function, ValueId value)
{
    IndexList users = program_users(function, value);
    vector_each (const ValueId, user, &users)
        if (function_at(function->ir, *user)->op == OP_HIDDEN_USE)
            return true;
    return false;
}

// Whether a value is not null at the end of a block.
static bool is_nonnull(Proof *proof, ValueId value, BlockId block)
{
    Map seen = {0};
    // A local's address is not null, but to return it is a bug, and no reason to suggest returns_nonnull.
    bool is_local = function_at(proof->ir, function_base(proof->ir, value))->op == OP_SLOT;
    return (proof->facts->standard == STANDARD_BUILD ||
            (!is_local && !nullness_has_hidden_use(proof->function, value))) &&
           (is_checked(proof, &seen, value, block) || is_nonnull_by_origin(proof, value, block));
}

bool nullness_returns_nonnull(const Facts *facts, const Function *function)
{
    const IrFunction *ir = function->ir;
    if (!facts_summary(facts, function)->may_return || facts_has_hidden_exit(facts, function))
        return false;
    Proof proof = {.facts = facts, .function = function, .ir = ir};
    proof.is_completed = effects_completed_blocks(&proof.arena, facts, function);
    bool is_proved = true;
    for (BlockId block = 0; is_proved && block < ir->blocks.count; block++) {
        ValueId end = function_terminator(ir, block);
        if (function_at(ir, end)->op != OP_RETURN || !proof.is_completed[block])
            continue;
        IndexList results = function_operands(ir, end);
        is_proved = results.count == 1 && function_at(ir, results.items[0])->type == TYPE_POINTER &&
                    is_nonnull(&proof, results.items[0], block);
    }
    arena_free(&proof.arena);
    return is_proved;
}

bool nullness_leaves_nonnull(const Facts *facts, const Function *function, ValueId parameter)
{
    const IrFunction *ir = function->ir;
    Proof proof = {.facts = facts, .function = function, .ir = ir};
    proof.is_completed = effects_completed_blocks(&proof.arena, facts, function);
    bool is_proved = !facts_has_hidden_exit(facts, function) && !nullness_has_hidden_use(function, parameter);
    for (BlockId block = 0; is_proved && block < ir->blocks.count; block++)
        if (function_at(ir, function_terminator(ir, block))->op == OP_RETURN)
            is_proved = holds_nonnull(&proof, parameter, block, ir->blocks.items[block].end);
    arena_free(&proof.arena);
    return is_proved;
}
