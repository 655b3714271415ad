// Calls that are not walked: because they do not concern the object, cannot be seen, or are too much.
#include "analysis/paths/walk.h"

static bool may_access_cell(Walk *walk, RoutineId callee, AccessKind kind, const Cell *cell,
                            RoutineId left_out)
{
    Accesses *accesses = walk->paths->accesses;
    const Term *base = terms_at(&walk->terms, cell->address.base);
    return (cell->key && accesses_may_without(accesses, callee, kind, cell->key, left_out)) ||
           (base->kind == TERM_GLOBAL &&
            accesses_may_without(accesses, callee, kind, accesses_variable_key(base->id), left_out));
}

// Another call of the routine that made the holder looks after its own object, and not after this one.
bool opaque_may_drop(Walk *walk, RoutineId callee, const Cell *holder)
{
    Accesses *accesses = walk->paths->accesses;
    if (holder->keep)
        vector_each (const char *const, name, &holder->keep->until)
            if (accesses_may_without(accesses, callee, ACCESS_CALL, accesses_name_key(*name), walk->owner))
                return true;
    return may_access_cell(walk, callee, ACCESS_WRITE, holder, walk->owner) ||
           accesses_may_without(accesses, callee, ACCESS_WRITE, holder->guard, walk->owner) ||
           (holder->counter &&
            (accesses_may_without(accesses, callee, ACCESS_WRITE, holder->counter, walk->owner) ||
             may_access_cell(walk, callee, ACCESS_READ, holder, walk->owner)));
}

// Returns the cells that the call at hand can get to through its arguments.
static CellSet given_cells(Walk *walk, const State *state)
{
    CellSet cells = 0;
    for (uint32_t index = 1; index < function_at(walk->function, walk->at)->operand_count; index++)
        cells |= state_cells_from(state, walk_operand(walk, index));
    return cells;
}

// A local that was never given away cannot be what a callee writes, whatever its fields are called.
static bool is_private(const Walk *walk, const State *state, const Cell *cell)
{
    if (terms_at(&walk->terms, cell->address.base)->kind != TERM_SLOT)
        return false;
    for (uint32_t index = 0; index < state->cell_count; index++)
        if (state->cells[index].value.base == cell->address.base)
            return false;
    return true;
}

static CellSet cells_written_by(Walk *walk, const State *state, RoutineId callee, CellSet candidates)
{
    if (!facts_summary_of(walk->paths->facts, callee)->effects.writes)
        return 0;
    CellSet given = given_cells(walk, state);
    CellSet written = 0;
    for (uint32_t index = 0; index < state->cell_count; index++) {
        const Cell *cell = &state->cells[index];
        bool is_given = given >> index & 1;
        if (!(candidates >> index & 1) || cell->is_forgotten || (!is_given && is_private(walk, state, cell)))
            continue;
        if ((is_given && !cell->key &&
             !(terms_at(&walk->terms, cell->address.base)->flags & TERM_IS_BLOCK)) ||
            may_access_cell(walk, callee, ACCESS_WRITE, cell, NONE))
            written |= cell_bit(index);
    }
    return written;
}

void opaque_forget(Walk *walk, State *state, RoutineId callee, CellSet spared)
{
    state_forget(state, cells_written_by(walk, state, callee, ~spared));
}

// No code but the one instruction that set it can change such a variable.
static bool is_sealed(const Walk *walk, const Cell *holder)
{
    const Term *base = terms_at(&walk->terms, holder->address.base);
    if (base->kind != TERM_GLOBAL || !program_entity(&walk->paths->facts->program, base->id)->is_internal)
        return false;
    PlaceKey variable = accesses_variable_key(base->id);
    return accesses_points(walk->paths->accesses, ACCESS_WRITE, holder->key).count +
               (holder->key == variable
                    ? 0
                    : accesses_points(walk->paths->accesses, ACCESS_WRITE, variable).count) <=
           1;
}

// Returns the holders that code which is given the object could take it from.
static CellSet unsealed_holders(const Walk *walk, const Reach *reach)
{
    CellSet holders = memory_holders(walk, reach);
    CellSet unsealed = 0;
    each_cell (index, holders)
        unsealed |= is_sealed(walk, &walk->state.cells[index]) ? 0 : cell_bit(index);
    return unsealed;
}

// Returns the holders that the callee may free or write over, or that it lets unseen code get at.
static CellSet cells_at_mercy(Walk *walk, RoutineId callee)
{
    const InputSummary *inputs = facts_summary_of(walk->paths->facts, callee)->inputs;
    uint32_t count = facts_input_count(walk->paths->facts, callee);
    CellSet cells = 0;
    for (uint32_t input = 0;
         input < count && input + 1 < function_at(walk->function, walk->at)->operand_count; input++) {
        Value argument = walk_operand(walk, input + 1);
        uint32_t wholesale = WAY_FREED | WAY_OVERWRITTEN | WAY_UNSEEN | WAY_INDIRECT;
        CellSet near = argument.base ? state_cells_in(&walk->state, argument.base) : 0;
        cells |= inputs[input].at_depth[0].ways & wholesale ? near : 0;
        if ((inputs[input].at_depth[1].ways | inputs[input].at_depth[2].ways) & wholesale)
            cells |= state_cells_from(&walk->state, argument) & ~near;
    }
    return cells;
}

static CellSet cells_waited_for(Walk *walk, RoutineId callee, const Reach *reach)
{
    return waits_finish(walk, &(Callee){.routines = {&callee, 1, 1}}, reach);
}

void opaque_assume_correct(Walk *walk, RoutineId callee)
{
    Reach reach;
    state_reach(&walk->state, &walk->terms, &reach);
    CellSet dropped = (cells_at_mercy(walk, callee) & reach.cells) | cells_waited_for(walk, callee, &reach);
    bool is_given_object = false;
    for (uint32_t index = 1; index < function_at(walk->function, walk->at)->operand_count; index++)
        is_given_object |= terms_is_object(&walk->terms, walk_operand(walk, index));
    if (is_given_object)
        dropped |= unsealed_holders(walk, &reach);
    each_cell (index, reach.cells)
        dropped |=
            walk->state.cells[index].is_written && opaque_may_drop(walk, callee, &walk->state.cells[index])
                ? cell_bit(index)
                : 0;
    opaque_forget(walk, &walk->state, callee, reach.cells);
    state_forget(&walk->state, dropped);
}

// Whoever is given a holder may clear it, and whoever is given the object may take it off any list.
void opaque_call_unseen(Walk *walk)
{
    const Instruction *call = function_at(walk->function, walk->at);
    SignatureId signature = program_signature(walk->routine, walk->at);
    Reach reach;
    state_reach(&walk->state, &walk->terms, &reach);
    CellSet changed = 0;
    for (uint32_t index = 1; index < call->operand_count; index++) {
        const Unit *unit = walk->routine->unit;
        Value argument = walk_operand(walk, index);
        if (unit_parameter(unit, signature, unit_argument(unit, call, index)->number)->flags &
            DECLARED_CONST_POINTEE)
            continue;
        CellSet given = state_cells_from(&walk->state, argument);
        bool is_own = !(terms_at(&walk->terms, argument.base)->flags & TERM_IS_OUTSIDE);
        // What is known of the caller's memory is kept: two tests of one flag around a call mostly agree.
        changed |= is_own ? given : given & reach.cells;
        if (is_own && state_depth(&reach, &walk->terms, argument) != NONE)
            changed |= unsealed_holders(walk, &reach);
    }
    each_cell (index, changed)
        if (!(terms_at(&walk->terms, walk->state.cells[index].address.base)->flags & TERM_IS_BLOCK))
            state_forget(&walk->state, cell_bit(index));
}

// Returns the first argument that is a pointer; sets `all_are_outside` to whether all such are.
static Value first_pointer(Walk *walk, bool *all_are_outside)
{
    Value first = value_number(0);
    for (uint32_t index = function_at(walk->function, walk->at)->operand_count; index-- > 1;) {
        if (function_at(walk->function, function_operand(walk->function, walk->at, index))->type !=
            TYPE_POINTER)
            continue;
        first = walk_operand(walk, index);
        *all_are_outside &= (terms_at(&walk->terms, first.base)->flags & TERM_IS_OUTSIDE) != 0;
    }
    return first;
}

Value opaque_result(Walk *walk, const Callee *callee)
{
    const Instruction *call = function_at(walk->function, walk->at);
    const Summary *summary =
        callee->routines.count == 1 ? facts_summary_of(walk->paths->facts, callee->routines.items[0]) : NULL;
    Term result = {.kind = TERM_UNKNOWN,
                   .origin = walk->at,
                   .flags = summary && summary->returns_nonnull ? TERM_IS_NONNULL : 0};
    // A function that writes nothing cannot have allocated what it returns, so that was there before.
    bool is_outside = summary && !summary->effects.writes && call->type == TYPE_POINTER;
    result.left = first_pointer(walk, &is_outside);
    if (is_outside) {
        result.kind = result.left.base ? TERM_LOADED : TERM_UNKNOWN;
        result.flags |= TERM_IS_OUTSIDE;
        return terms_fresh(&walk->terms, result);
    }
    // The same question, asked twice outside a loop, is taken to get the same answer.
    const char *name = program_callee_name(walk->routine, walk->at);
    bool is_question = call->type == TYPE_INTEGER && name && call->operand_count <= 3 &&
                       (!summary || !summary->effects.writes);
    if (!is_question || walk->flow->loop_depths[call->block])
        return terms_fresh(&walk->terms,
                           (Term){.kind = TERM_UNKNOWN, .origin = walk->at, .flags = result.flags});
    result = (Term){.kind = TERM_COMPUTED, .id = accesses_name_key(name) | FIELD_KEY_MARK};
    result.left = call->operand_count > 1 ? walk_operand(walk, 1) : value_number(0);
    result.right = call->operand_count > 2 ? walk_operand(walk, 2) : value_number(0);
    return terms_shared(&walk->terms, result);
}

static bool holds_ended_object(const Walk *walk, CellSet cells)
{
    each_cell (index, cells)
        if (state_has_ended(&walk->state, &walk->terms, walk->state.cells[index].value))
            return true;
    return false;
}

static Involvement involvement_by_argument(const Walk *walk, const Reach *reach, const InputSummary *input,
                                           Value argument)
{
    uint32_t depth = state_depth(reach, &walk->terms, argument);
    if (depth == NONE)
        return INVOLVEMENT_NONE;
    uint32_t telling = WAY_STORED | WAY_RETURNED | WAY_COPIED | WAY_INDIRECT;
    if (walk->object_kind == OBJECT_PARAMETER)
        telling |= WAY_FREED;
    if (depth ? holds_ended_object(walk, reach->cells)
              : state_has_ended(&walk->state, &walk->terms, argument))
        telling |= WAY_ACCESSED | WAY_UNSEEN;
    depth = depth < DEPTH_COUNT ? depth : DEPTH_COUNT - 1;
    if (input->at_depth[depth].ways & telling)
        return INVOLVEMENT_FULL;
    bool may_drop = memory_holders(walk, reach) && input->at_depth[depth].ways & (WAY_UNSEEN | WAY_COMPARED);
    for (uint32_t holder = 0; holder < depth; holder++)
        may_drop |= (input->at_depth[holder].ways & (WAY_FREED | WAY_OVERWRITTEN | WAY_UNSEEN)) != 0;
    return may_drop ? INVOLVEMENT_DROPS : INVOLVEMENT_NONE;
}

Involvement opaque_involvement(Walk *walk, RoutineId callee, const Value *arguments, uint32_t count)
{
    const Summary *summary = facts_summary_of(walk->paths->facts, callee);
    Reach reach;
    state_reach(&walk->state, &walk->terms, &reach);
    Involvement most = cells_waited_for(walk, callee, &reach) ? INVOLVEMENT_DROPS : INVOLVEMENT_NONE;
    for (uint32_t input = 0; input < count && input < facts_input_count(walk->paths->facts, callee);
         input++) {
        Involvement involvement =
            involvement_by_argument(walk, &reach, &summary->inputs[input], arguments[input]);
        most = involvement > most ? involvement : most;
    }
    CellSet cells = most == INVOLVEMENT_FULL ? 0 : reach.cells;
    CellSet given = cells ? given_cells(walk, &walk->state) : 0;
    each_cell (index, cells) {
        const Cell *cell = &walk->state.cells[index];
        if (!cell->is_written || (!(given >> index & 1) && is_private(walk, &walk->state, cell)))
            continue;
        if (holds_ended_object(walk, cell_bit(index)) &&
            may_access_cell(walk, callee, ACCESS_READ, cell, NONE))
            return INVOLVEMENT_FULL;
        most = opaque_may_drop(walk, callee, cell) ? INVOLVEMENT_DROPS : most;
    }
    return most;
}
