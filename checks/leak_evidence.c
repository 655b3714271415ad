#include "checks/leak_evidence.h"

#include "analysis/engine/branches.h"

// A statement that only disposes of a pointer has no more blocks than this.
enum { LONGEST_DISPOSAL = 4 };

// The blocks that pass on or store what one instruction has allocated, under any name.
typedef struct {
    Arena *arena;
    const Routine *routine;
    bool is_held; // the instruction leaves it in memory, so its holder is followed
    Map seen;
    Indices blocks;
} Handlers;

static void follow(Handlers *handlers, ValueId value);

static void follow_loads(Handlers *handlers, ValueId store)
{
    const Function *function = handlers->routine->function;
    FieldKey field = function_at(function, store)->field;
    for (ValueId value = 0; value < function->instructions.count; value++)
        if (function_at(function, value)->op == OP_LOAD &&
            (field ? function_at(function, value)->field == field
                   : function_operand(function, value, 0) == function_operand(function, store, 0)))
            follow(handlers, value);
}

static void follow(Handlers *handlers, ValueId value)
{
    const Function *function = handlers->routine->function;
    if (!map_add(handlers->arena, &handlers->seen, value))
        return;
    IndexList users = program_users(handlers->routine, value);
    vector_each (const ValueId, user, &users) {
        Op op = (Op)function_at(function, *user)->op;
        bool is_stored = op == OP_STORE && function_operand(function, *user, 1) == value;
        if (is_stored || function_is_call(function, *user))
            vector_push(handlers->arena, &handlers->blocks, function_at(function, *user)->block);
        if (is_stored)
            follow_loads(handlers, *user);
        else if (op == OP_PHI || op == OP_SELECT ||
                 (handlers->is_held && (op == OP_OFFSET || op == OP_INDEX || op == OP_LOAD)))
            follow(handlers, *user);
    }
}

static Handlers find_handlers(Arena *arena, const Trace *origin)
{
    const Function *function = origin->routine->function;
    uint32_t operand = origin->operand == TRACE_INDIRECT ? origin->holder : origin->operand;
    Handlers handlers = {arena, origin->routine, .is_held = origin->operand != TRACE_RESULT};
    follow(&handlers, operand && operand != TRACE_RESULT
                          ? function_base(function, function_operand(function, origin->at, operand))
                          : origin->at);
    return handlers;
}

// Whether the path has gone round a short statement that handles the pointer, as in `if (is_owned) free(p);`.
static bool passes_handler_by(const Handlers *handlers, const Branch *branch, bool is_short)
{
    const Function *function = handlers->routine->function;
    IndexList successors = function_successors(function, function_at(function, branch->at)->block);
    BlockId taken = successors.items[branch->successor];
    vector_each (const BlockId, other, &successors) {
        bool is_arm =
            *other != taken && (*other < taken || function->blocks.items[*other].predecessor_count == 1);
        vector_each (const BlockId, block, &handlers->blocks)
            if (is_arm && function_dominates(function, *other, *block) &&
                (!is_short || *block - *other < LONGEST_DISPOSAL))
                return true;
    }
    return false;
}

static bool is_loop_test(const Function *function, const Branch *branch)
{
    BlockId block = function_at(function, branch->at)->block;
    IndexList predecessors = function_predecessors(function, block);
    vector_each (const BlockId, predecessor, &predecessors)
        if (*predecessor >= block)
            return true;
    return false;
}

static bool is_doubtful(const Violation *violation, const Handlers *handlers, uint32_t index)
{
    const Function *function = violation->at->routine->function;
    const Branch *branch = &violation->branches.items[index];
    const Trace *origin = violation->attribute.origin;
    if (!branch->is_assumed || branch->is_guard ||
        branches_depend_on_call(function, function_operand(function, branch->at, 0)))
        return false;
    if (branches_match_no_case(function, branch, index + 1 < violation->branches.count ? branch + 1 : NULL))
        return passes_handler_by(handlers, branch, false);
    // The count of a list or an array that a callee has filled, or the flag that goes with an optional
    // allocation.
    bool may_be_tied = is_loop_test(function, branch)
                           ? handlers->is_held
                           : !function_dominates(function, trace_instruction(origin)->block,
                                                 function_at(function, branch->at)->block);
    return may_be_tied && passes_handler_by(handlers, branch, true);
}

bool leak_is_credible(const Checker *checker, const Violation *violation)
{
    Handlers handlers = find_handlers(checker->arena, violation->attribute.origin);
    for (uint32_t index = 0; index < violation->since; index++)
        if (is_doubtful(violation, &handlers, index))
            return false;
    return true;
}
