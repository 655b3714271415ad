#include "analysis/nullness.h"

#include "analysis/captures.h"
#include "analysis/effects.h"

typedef struct {
    Arena arena;
    const Facts *facts;
    const Routine *routine;
    const Function *function;
    Map seen;
    const bool *is_completed; // by block
} Proof;

static bool is_first_visit(Proof *proof, Map *seen, uint32_t first, uint32_t second)
{
    uint32_t *visit = map_at(&proof->arena, seen, map_pair(first, second));
    bool is_first = *visit == NONE;
    *visit = 0;
    return is_first;
}

static bool callee_dereferences(const Proof *proof, ValueId call, uint32_t operand)
{
    const Routine *routine = proof->routine;
    const Callee *callee = routine->callees[call];
    uint32_t parameter = unit_argument(routine->unit, function_at(proof->function, call), operand)->number;
    // A message to nil does nothing, whatever its method would have done.
    if (function_at(proof->function, call)->op == OP_SEND)
        return false;
    if (operand == 0)
        return true;
    if (callee->model)
        return model_has(callee->model->dereferences, parameter);
    if (unit_parameter(routine->unit, program_signature(routine, call), parameter)->flags & DECLARED_NONNULL)
        return true;
    bool all_do = callee->is_complete;
    vector_each (const RoutineId, body, &callee->routines)
        all_do = all_do && operand <= facts_routine(proof->facts, *body)->function->inputs.count &&
                 proof->facts->summaries[*body].inputs[operand - 1].is_dereferenced;
    return all_do;
}

// Returns how many of an instruction's first operands are addresses that it is certain to access.
static uint32_t count_addresses(const Function *function, ValueId value)
{
    const Instruction *instruction = function_at(function, value);
    // Firmware may well have a register at address 0.
    if (instruction->flags & IS_VOLATILE)
        return 0;
    if (instruction->op != OP_COPY && instruction->op != OP_FILL)
        return instruction->op == OP_LOAD || instruction->op == OP_STORE;
    const Instruction *size = function_at(function, function_operand(function, value, 2));
    return size->op == OP_CONSTANT && size->number > 0 ? 1U + (instruction->op == OP_COPY) : 0;
}

static bool dereferences(const Proof *proof, ValueId instruction, ValueId pointer)
{
    IndexList operands = function_operands(proof->function, instruction);
    bool is_call = function_is_call(proof->function, instruction);
    uint32_t count = is_call ? operands.count : count_addresses(proof->function, instruction);
    for (uint32_t index = 0; index < count; index++) {
        bool is_meant = operands.items[index] == pointer ||
                        function_base(proof->function, operands.items[index]) == pointer;
        if (is_meant && (!is_call || callee_dereferences(proof, instruction, index)))
            return true;
    }
    return false;
}

// Returns the phi that takes over from a pointer on the way into a block, as a loop's cursor does; or NONE.
static ValueId heir_in(const Function *function, BlockId from, BlockId to, ValueId parameter, ValueId heir)
{
    uint32_t index = function_predecessor_index(function, to, from);
    ValueId next = heir;
    for (ValueId phi = function->blocks.items[to].first; function_at(function, phi)->op == OP_PHI; phi++) {
        ValueId incoming = function_base(function, function_operand(function, phi, index));
        if (incoming == parameter || incoming == heir)
            return phi;
        next = phi == heir ? NONE : next;
    }
    return next;
}

static bool dereferences_from(Proof *proof, BlockId block, ValueId parameter, ValueId heir)
{
    if (!is_first_visit(proof, &proof->seen, block, heir))
        return true;
    const Block *range = &proof->function->blocks.items[block];
    for (ValueId value = range->first; value < range->end; value++) {
        if (dereferences(proof, value, parameter) || (heir != NONE && dereferences(proof, value, heir)))
            return true;
        if (effects_of_instruction(proof->facts, proof->routine, value).may_stop)
            return false;
    }
    IndexList successors = function_successors(proof->function, block);
    vector_each (const BlockId, next, &successors)
        if (!dereferences_from(proof, *next, parameter,
                               heir_in(proof->function, block, *next, parameter, heir)))
            return false;
    return successors.count > 0;
}

static bool is_hidden(const Proof *proof, ValueId value)
{
    return captures_usage(proof->facts, proof->routine, value, 0).ways & WAY_HIDDEN;
}

bool nullness_is_dereferenced(const Facts *facts, const Routine *routine, ValueId parameter)
{
    Proof proof = {.facts = facts, .routine = routine, .function = routine->function};
    bool is_proved = !routine->function->head.has_hidden_exit &&
                     dereferences_from(&proof, 0, parameter, NONE) && !is_hidden(&proof, parameter);
    arena_free(&proof.arena);
    return is_proved;
}

// Returns the value that is zero exactly when this one is, or if `is_negated` flips, when it is not; or NONE.
static ValueId unwrap_test(const Function *function, ValueId value, bool *is_negated)
{
    const Instruction *test = function_at(function, value);
    if (test->type != TYPE_INTEGER || !test->operand_count)
        return NONE;
    ValueId left = function_operand(function, value, 0);
    ValueId right = function_operand(function, value, test->operand_count - 1);
    if (test->op == OP_COMPARE && test->detail <= PREDICATE_UNEQUAL &&
        (function_is_constant(function, left, 0) || function_is_constant(function, right, 0))) {
        *is_negated ^= test->detail == PREDICATE_EQUAL;
        return function_is_constant(function, left, 0) ? right : left;
    }
    if (test->op == OP_ARITHMETIC && test->detail == OPERATOR_XOR && test->bits == 1 &&
        function_is_constant(function, right, 1)) {
        *is_negated = !*is_negated;
        return left;
    }
    // A _Bool is narrowed from its byte.
    uint32_t from_bits = function_at(function, left)->bits;
    return test->op == OP_CAST && (test->bits >= from_bits || (test->bits == 1 && from_bits == 8)) ? left
                                                                                                   : NONE;
}

ValueId nullness_tested(const Function *function, BlockId block, BlockId *if_null)
{
    ValueId branch = function_terminator(function, block);
    IndexList successors = function_successors(function, block);
    if (function_at(function, branch)->op != OP_BRANCH || successors.items[0] == successors.items[1])
        return NONE;
    // `!!p` and `unlikely(!p)` wrap the test in casts, negations and further tests.
    bool is_negated = false;
    ValueId value = function_operand(function, branch, 0);
    for (ValueId inner = value; inner != NONE; inner = unwrap_test(function, value, &is_negated))
        value = inner;
    *if_null = successors.items[!is_negated];
    return value;
}

static bool passes_test(const Function *function, BlockId from, BlockId to, ValueId pointer)
{
    BlockId if_null = NONE;
    return nullness_tested(function, from, &if_null) == pointer && if_null != to;
}

// Whether every path from a pointer's definition to the end of a block has tested or dereferenced it.
static bool is_checked(Proof *proof, Map *seen, ValueId pointer, BlockId block)
{
    if (!proof->is_completed[block] || !is_first_visit(proof, seen, pointer, block))
        return true;
    const Block *range = &proof->function->blocks.items[block];
    for (ValueId value = range->end; value-- > range->first;) {
        if (value == pointer)
            return false;
        if (dereferences(proof, value, pointer))
            return true;
    }
    IndexList predecessors = function_predecessors(proof->function, block);
    vector_each (const BlockId, before, &predecessors)
        if (!passes_test(proof->function, *before, block, pointer) &&
            !is_checked(proof, seen, pointer, *before))
            return false;
    return true;
}

static bool is_nonnull(Proof *proof, ValueId value, BlockId block);

static bool phi_is_nonnull(Proof *proof, ValueId phi)
{
    // A loop's phi is taken to be what is being proved of it, until an operand says otherwise.
    uint32_t known = map_get(&proof->seen, phi);
    if (known != NONE)
        return known;
    *map_at(&proof->arena, &proof->seen, phi) = true;
    BlockId block = function_at(proof->function, phi)->block;
    IndexList predecessors = function_predecessors(proof->function, block);
    for (uint32_t index = 0; index < predecessors.count; index++) {
        ValueId incoming = function_operand(proof->function, phi, index);
        BlockId before = predecessors.items[index];
        if (proof->is_completed[before] && !passes_test(proof->function, before, block, incoming) &&
            !is_nonnull(proof, incoming, before)) {
            *map_at(&proof->arena, &proof->seen, phi) = false;
            return false;
        }
    }
    return true;
}

static bool result_is_nonnull(Proof *proof, ValueId call, BlockId block)
{
    const Routine *routine = proof->routine;
    const Callee *callee = routine->callees[call];
    const Model *model = callee->model;
    if (model && model_returns_argument(model)) {
        ValueId argument = program_argument(routine, call, model->result_places.items[0].parameter);
        return argument != NONE && is_nonnull(proof, argument, block);
    }
    if (function_at(proof->function, call)->op == OP_SEND)
        return false;
    if (routine->unit->signatures.items[program_signature(routine, call)].result.flags & DECLARED_NONNULL)
        return true;
    bool all_are = model ? model->is_never_null : callee->is_complete;
    vector_each (const RoutineId, body, &callee->routines)
        all_are &= proof->facts->summaries[*body].returns_nonnull;
    return all_are;
}

static bool is_nonnull_by_origin(Proof *proof, ValueId value, BlockId block)
{
    const Routine *routine = proof->routine;
    const Instruction *instruction = function_at(proof->function, value);
    IndexList operands = function_operands(proof->function, value);
    if (instruction->op == OP_SYMBOL)
        return !proof->facts->program.entities.items[program_entity_of(routine, value)].is_optional;
    if (instruction->op == OP_PARAMETER)
        return unit_parameter(routine->unit, routine->symbol->signature,
                              proof->function->inputs.items[instruction->number].number)
                   ->flags &
               DECLARED_NONNULL;
    // A step backwards is how container_of turns a pointer that it made from null back into null.
    if ((instruction->op == OP_OFFSET && instruction->number >= 0) || instruction->op == OP_INDEX)
        return is_nonnull(proof, operands.items[0], block);
    if (instruction->op == OP_SELECT)
        return is_nonnull(proof, operands.items[1], block) && is_nonnull(proof, operands.items[2], block);
    if (instruction->op == OP_PHI)
        return phi_is_nonnull(proof, value);
    return function_is_call(proof->function, value) && result_is_nonnull(proof, value, block);
}

static bool has_hidden_use(const Proof *proof, ValueId value)
{
    IndexList users = program_users(proof->routine, value);
    vector_each (const ValueId, user, &users)
        if (function_at(proof->function, *user)->op == OP_HIDDEN_USE)
            return true;
    return false;
}

// Whether a value is not null at the end of a block.
static bool is_nonnull(Proof *proof, ValueId value, BlockId block)
{
    Map seen = {0};
    // To return a local's address is a bug, and no reason for a promise.
    bool is_local = function_at(proof->function, function_base(proof->function, value))->op == OP_SLOT;
    return !is_local && !has_hidden_use(proof, value) &&
           (is_checked(proof, &seen, value, block) || is_nonnull_by_origin(proof, value, block));
}

bool nullness_returns_nonnull(const Facts *facts, const Routine *routine)
{
    const Function *function = routine->function;
    Proof proof = {.facts = facts, .routine = routine, .function = function};
    proof.is_completed = effects_completed_blocks(&proof.arena, facts, routine);
    bool is_proved = facts_summary(facts, routine)->may_return && !function->head.has_hidden_exit;
    for (BlockId block = 0; is_proved && block < function->blocks.count; block++) {
        ValueId end = function_terminator(function, block);
        if (function_at(function, end)->op != OP_RETURN || !proof.is_completed[block])
            continue;
        IndexList results = function_operands(function, end);
        is_proved = results.count == 1 && function_at(function, results.items[0])->type == TYPE_POINTER &&
                    is_nonnull(&proof, results.items[0], block);
    }
    arena_free(&proof.arena);
    return is_proved;
}
