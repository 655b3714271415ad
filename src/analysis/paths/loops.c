// What a walk does at the head of a loop, so that it gets past the loop and believes nothing false after it.
#include "analysis/paths/walk.h"

Value loops_widen(Walk *walk, ValueId phi, Value before, Value after)
{
    if (value_equal(before, after))
        return after;
    if (function_at(walk->function, phi)->type == TYPE_POINTER || terms_is_object(&walk->terms, after))
        return before.base == after.base && after.base ? value_plus(after, ANYWHERE) : after;
    Range range = bounds_range(&walk->state, &walk->terms, after);
    Value wide = terms_fresh(&walk->terms, (Term){.kind = TERM_UNKNOWN, .origin = phi});
    if (before.base == after.base)
        bounds_assume(&walk->state, &walk->terms, wide,
                      after.offset > before.offset ? (Range){range.low, INT64_MAX}
                                                   : (Range){INT64_MIN, range.high},
                      false);
    return wide;
}

void loops_repeat(Walk *walk, BlockId header)
{
    Reach reach;
    state_reach(&walk->state, &walk->terms, &reach);
    for (uint32_t index = 0; index < walk->state.cell_count; index++) {
        ValueId load = walk->state.cells[index].last_load;
        if (load && walk->flow->decides_exit[load] && function_at(walk->function, load)->block >= header)
            state_forget(&walk->state, cell_bit(index) & ~reach.cells);
    }
}

static bool is_one_of_many(const Walk *walk, const Cell *holder)
{
    return holder->address.offset == ANYWHERE ||
           (!holder->entry &&
            walk->flow->loop_depths[function_at(walk->function, holder->trace.point.value)->block]);
}

static bool may_drop(Walk *walk, ValueId value, const Cell *holder)
{
    const Callee *callee = walk->routine->callees[value];
    if (!callee)
        return function_at(walk->function, value)->op == OP_STORE && is_one_of_many(walk, holder) &&
               !holder->keep && accesses_key(walk->routine, value) == holder->key &&
               function_is_constant(walk->function, function_operand(walk->function, value, 1), 0);
    const char *name = program_callee_name(walk->routine, value);
    if (name && holder->keep && keeping_is_ended_by(holder->keep, name))
        return true;
    vector_each (const RoutineId, body, &callee->routines)
        if (opaque_may_drop(walk, *body, holder))
            return true;
    return false;
}

// The call in the loop that would take such a pointer back is itself the finding.
static bool is_too_late(const Walk *walk, const Cell *holder)
{
    return keeping_is_in_use(holder->keep) && state_has_ended(&walk->state, &walk->terms, holder->value);
}

void loops_enter(Walk *walk, BlockId header)
{
    Reach reach;
    state_reach(&walk->state, &walk->terms, &reach);
    CellSet holders = memory_holders(walk, &reach);
    IndexList predecessors = function_predecessors(walk->function, header);
    ValueId end = walk->function->blocks.items[predecessors.items[predecessors.count - 1]].end;
    for (ValueId value = walk->function->blocks.items[header].first; holders && value < end; value++) {
        if (walk->flow->loop_depths[function_at(walk->function, value)->block] <
            walk->flow->loop_depths[header])
            continue;
        CellSet dropped =
            walk->routine->callees[value] ? waits_finish(walk, walk->routine->callees[value], &reach) : 0;
        each_cell (index, holders)
            dropped |= !is_too_late(walk, &walk->state.cells[index]) &&
                               may_drop(walk, value, &walk->state.cells[index])
                           ? cell_bit(index)
                           : 0;
        state_forget(&walk->state, dropped);
        holders &= ~dropped;
    }
}
