#include "analysis/facts/releases.h"

#include "analysis/limits.h"

typedef struct {
    const Facts *facts;
    const Function *function;
    ValueId call;
    bool *is_reached; // by block: its start; without it, all count
} Search;

static bool comes_later(const Search *search, ValueId value)
{
    BlockId block = function_at(search->function->ir, value)->block;
    return !search->is_reached || search->is_reached[block] ||
           (value > search->call && block == function_at(search->function->ir, search->call)->block);
}

// A variable that is set to null once it has been handed on does not bring the pointer to its phi.
static bool is_brought_to(const Search *search, ValueId phi, ValueId pointer)
{
    const IrFunction *ir = search->function->ir;
    IndexList predecessors = function_predecessors(ir, function_at(ir, phi)->block);
    for (uint32_t edge = 0; edge < predecessors.count; edge++)
        if (function_operand(ir, phi, edge) == pointer &&
            comes_later(search, function_terminator(ir, predecessors.items[edge])))
            return true;
    return false;
}

static bool is_released(const Search *search, ValueId pointer, uint32_t distance)
{
    const Function *function = search->function;
    IndexList users = program_users(function, pointer);
    vector_each (const ValueId, user, &users) {
        const Instruction *use = function_at(function->ir, *user);
        if (!comes_later(search, *user))
            continue;
        if (use->op == OP_PHI && distance < FARTHEST_NULL && is_brought_to(search, *user, pointer) &&
            is_released(search, *user, distance + 1))
            return true;
        for (uint32_t operand = 1; function->callees[*user] && operand < use->operand_count; operand++)
            if (function_operand(function->ir, *user, operand) == pointer &&
                takers_is_release(search->facts, function, *user, operand))
                return true;
    }
    return false;
}

// `address` lies `offset` bytes before the pointer.
static bool is_released_from(const Search *search, ValueId address, int64_t offset)
{
    const Function *function = search->function;
    bool is_any = offset == ANY_OFFSET;
    Words wanted = is_any ? UINT64_MAX : takers_word_at(offset);
    IndexList users = program_users(function, address);
    vector_each (const ValueId, user, &users) {
        const Instruction *use = function_at(function->ir, *user);
        if (use->op == OP_OFFSET &&
            is_released_from(search, *user, is_any ? offset : wrapping_subtract(offset, use->number)))
            return true;
        if (offset < 0 || !comes_later(search, *user))
            continue;
        if (use->op == OP_LOAD && (is_any || !offset) && is_released(search, *user, 0))
            return true;
        for (uint32_t operand = 1; function->callees[*user] && operand < use->operand_count; operand++)
            if (function_operand(function->ir, *user, operand) == address &&
                takers_of_call(search->facts, function, *user, operand, 0).freed & wanted)
                return true;
    }
    return false;
}

static bool is_found(const Search *search, Variable variable)
{
    return variable.is_slot ? is_released_from(search, variable.value, variable.offset)
                            : is_released(search, variable.value, 0);
}

bool releases_exist(const Facts *facts, const Function *function, Variable variable)
{
    return is_found(&(Search){facts, function, NONE, NULL}, variable);
}

static bool is_assigned_in(const Function *function, Variable variable, BlockId block)
{
    const IrFunction *ir = function->ir;
    IndexList users = program_users(function, variable.value);
    for (uint32_t index = 0; variable.is_slot && index < users.count; index++) {
        const Instruction *use = function_at(ir, users.items[index]);
        if (use->op == OP_STORE && use->block == block &&
            function_operand(ir, users.items[index], 0) == variable.value &&
            !function_is_constant(ir, function_operand(ir, users.items[index], 1), 0))
            return true;
    }
    return !variable.is_slot && block == function_at(ir, variable.value)->block;
}

static bool is_released_after(Search *search, IndexList starts, Variable variable)
{
    const IrFunction *ir = search->function->ir;
    Arena arena = {0};
    Indices pending = {0};
    search->is_reached = arena_array(&arena, bool, ir->blocks.count);
    vector_each (const BlockId, start, &starts)
        vector_push(&arena, &pending, *start);
    while (pending.count) {
        BlockId block = vector_pop(&pending);
        IndexList successors = function_successors(ir, block);
        // In the next round of a loop, the variable has another pointer.
        if (is_assigned_in(search->function, variable, block))
            continue;
        for (uint32_t index = 0; !search->is_reached[block] && index < successors.count; index++)
            vector_push(&arena, &pending, successors.items[index]);
        search->is_reached[block] = true;
    }
    bool follows = is_found(search, variable);
    arena_free(&arena);
    return follows;
}

// Returns the successor that a branch takes when it finds a number negative or a pointer null, or NONE.
static uint32_t failing_side(const IrFunction *ir, ValueId compare)
{
    Predicate predicate = (Predicate)function_at(ir, compare)->detail;
    ValueId left = function_operand(ir, compare, 0);
    ValueId right = function_operand(ir, compare, 1);
    if (predicate <= PREDICATE_UNEQUAL)
        return function_is_constant(ir, right, function_at(ir, left)->type == TYPE_POINTER ? 0 : -1)
                   ? predicate == PREDICATE_UNEQUAL
                   : NONE;
    if (predicate == PREDICATE_LESS && function_is_constant(ir, right, 0))
        return 0;
    return predicate == PREDICATE_LESS_OR_EQUAL && function_is_constant(ir, left, 0) ? 1 : NONE;
}

static bool is_result(const IrFunction *ir, ValueId value, ValueId call)
{
    return value == call ||
           (function_at(ir, value)->op == OP_CAST && is_result(ir, function_operand(ir, value, 0), call));
}

bool releases_follow(const Facts *facts, const Function *function, ValueId call, Variable variable)
{
    const IrFunction *ir = function->ir;
    Search search = {facts, function, call, NULL};
    BlockId block = function_at(ir, call)->block;
    ValueId end = function_terminator(ir, block);
    IndexList successors = function_successors(ir, block);
    if (!program_users(function, call).count)
        return is_released_after(&search, successors, variable);
    // The result may say who has the pointer, so each way that it leads must free that, unless it fails.
    ValueId test = function_at(ir, end)->op == OP_BRANCH ? function_operand(ir, end, 0) : call;
    bool is_tested =
        function_at(ir, test)->op == OP_COMPARE && (is_result(ir, function_operand(ir, test, 0), call) ||
                                                    is_result(ir, function_operand(ir, test, 1), call));
    if (!is_tested)
        return (function_at(ir, call)->type == TYPE_POINTER &&
                is_released_after(&search, successors, variable)) ||
               is_released_after(&search, (IndexList){0}, variable);
    uint32_t freeing = 0;
    for (uint32_t side = 0; side < successors.count; side++) {
        if (side == failing_side(ir, test) || takers_only_fails_from(ir, successors.items[side]))
            continue;
        if (!is_released_after(&search, (IndexList){&successors.items[side], 1}, variable))
            return false;
        freeing++;
    }
    return freeing;
}
