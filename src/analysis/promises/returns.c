// The paths that `noreturn` forbids.
#include "analysis/effects.h"
#include "analysis/promises/promises.h"

typedef struct {
    const Facts *facts;
    bool *may_end;
} Endings;

static bool call_may_end(const bool *may_end, const Callee *callee)
{
    bool may =
        !callee->is_complete || (callee->model && (callee->model->never_returns || callee->model->may_exit));
    vector_each (const RoutineId, body, &callee->routines)
        may |= may_end[*body];
    return may;
}

static bool update_ending(void *context, const Routine *routine)
{
    const Endings *endings = context;
    bool *may_end = &endings->may_end[facts_id(endings->facts, routine)];
    bool before = *may_end;
    *may_end |= !facts_summary(endings->facts, routine)->may_return;
    for (ValueId value = 0; value < routine->function->instructions.count && !*may_end; value++)
        *may_end = routine->callees[value] && call_may_end(endings->may_end, routine->callees[value]);
    return *may_end != before;
}

static const bool *find_endings(const Promises *promises)
{
    Endings endings = {promises->facts,
                       arena_array(promises->arena, bool, promises->facts->program.routines.count)};
    groups_solve(&promises->facts->groups, &promises->facts->program, update_ending, &endings);
    return endings.may_end;
}

// Marks the blocks after which the routine has some other way to end: their author expects them to be left.
static bool *find_blocks_before_ending(Arena *arena, const Facts *facts, const Routine *routine)
{
    const Function *function = routine->function;
    bool *is_before = arena_array(arena, bool, function->blocks.count);
    for (BlockId block = 0; block < function->blocks.count; block++)
        if (!effects_passes_through(facts, routine, block) ||
            function_at(function, function_terminator(function, block))->op == OP_UNREACHABLE)
            function_mark_blocks_before(function, block, is_before);
    return is_before;
}

// A call that may end the process is trusted to do so, if nothing after it would.
static bool is_passable(const Promises *promises, const Routine *routine, BlockId block,
                        bool is_before_ending)
{
    const Block *range = &routine->function->blocks.items[block];
    for (ValueId value = range->first; !is_before_ending && value < range->end; value++)
        if (routine->callees[value] && call_may_end(promises->may_end, routine->callees[value]))
            return false;
    return effects_passes_through(promises->facts, routine, block);
}

// Returns the return statement, or else the end of the body, on the way to a block that returns.
static Breach breach_at(const Routine *routine, BlockId block, const BlockId *came_from)
{
    const Function *function = routine->function;
    ValueId end = function_terminator(function, block);
    for (; block != NONE; block = block ? came_from[block] : NONE) {
        ValueId jump = function_terminator(function, block);
        if (jump && function_at(function, jump - 1)->op == OP_LEAVE)
            return (Breach){.deed = "returns", .location = program_locate(routine, jump - 1, 0)};
    }
    return (Breach){.deed = "gets to the end of its body", .location = program_locate(routine, end, 0)};
}

Breach promises_find_return(Promises *promises, const Routine *routine)
{
    const Function *function = routine->function;
    promises->may_end = promises->may_end ? promises->may_end : find_endings(promises);
    const bool *is_before_ending = find_blocks_before_ending(promises->arena, promises->facts, routine);
    BlockId *came_from = vector_of_none(promises->arena, function->blocks.count);
    for (BlockId block = 0; block < function->blocks.count && !function->head.has_hidden_code; block++) {
        if ((block && came_from[block] == NONE) ||
            !is_passable(promises, routine, block, is_before_ending[block]))
            continue;
        Op op = (Op)function_at(function, function_terminator(function, block))->op;
        if (op == OP_RETURN)
            return breach_at(routine, block, came_from);
        IndexList successors = function_successors(function, block);
        // A switch without a default mostly lists every value that can occur.
        bool is_exhaustive =
            op == OP_SWITCH && function_predecessors(function, successors.items[0]).count > 1;
        for (uint32_t index = is_exhaustive; index < successors.count; index++)
            if (successors.items[index] > block && came_from[successors.items[index]] == NONE)
                came_from[successors.items[index]] = block;
    }
    return (Breach){0};
}
