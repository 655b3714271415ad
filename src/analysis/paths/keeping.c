// The pointers that a library keeps: how that starts, and how it ends.
#include "analysis/paths/library.h"

bool keeping_is_ended_by(const Keep *keep, const char *name)
{
    vector_each (const char *const, ender, &keep->until)
        if (text_equal(*ender, name))
            return true;
    return false;
}

// Only two handles that were both just made are known to differ. A call in a loop may get to every handle.
static bool may_be_given(Walk *walk, Value handle)
{
    const Instruction *call = function_at(walk->function, walk->at);
    if (walk->flow->loop_depths[call->block] ||
        !(terms_at(&walk->terms, handle.base)->flags & TERM_IS_SEPARATE))
        return true;
    bool has_other_handle = false;
    for (uint32_t index = 1; index < call->operand_count; index++) {
        Value given = walk_operand(walk, index);
        if (given.base == handle.base)
            return true;
        has_other_handle |= terms_at(&walk->terms, given.base)->kind == TERM_NEW;
    }
    return !has_other_handle;
}

bool keeping_is_in_use(const Keep *keep)
{
    return keep && keep->manner == KEEP_POINTER && keep->in.kind != PLACE_NONE;
}

static CellSet keepings_ended_by(Walk *walk, const char *name)
{
    CellSet ended = 0;
    for (uint32_t index = 0; index < walk->state.cell_count; index++) {
        const Cell *cell = &walk->state.cells[index];
        const Term *keeper = terms_at(&walk->terms, cell->address.base);
        if (cell->keep && keeping_is_ended_by(cell->keep, name) &&
            may_be_given(walk, keeper->kind == TERM_LIBRARY ? keeper->left : cell->address))
            ended |= cell_bit(index);
    }
    return ended;
}

bool keeping_end(Walk *walk, const char *name)
{
    CellSet ended = keepings_ended_by(walk, name);
    state_remove(&walk->state, ended);
    return ended;
}

// A block's copy has what it captured, except other blocks, which are copied in their turn.
static Value copy_block(Walk *walk, Value block)
{
    if (terms_is_object(&walk->terms, block) && walk->object_kind == OBJECT_PARAMETER)
        return block;
    if (!(terms_at(&walk->terms, block.base)->flags & TERM_IS_BLOCK))
        return walk_fresh(walk, TERM_UNKNOWN, 0);
    if (terms_at(&walk->terms, block.base)->kind == TERM_NEW)
        return block;
    Value copy = walk_fresh(walk, TERM_NEW, TERM_IS_SEPARATE | TERM_IS_NONNULL | TERM_IS_BLOCK);
    Cell captures[MOST_CELLS];
    uint32_t count = 0;
    CellSet cells = state_cells_in(&walk->state, block.base);
    each_cell (index, cells)
        if (walk->state.cells[index].value.base && walk->state.cells[index].value.base != block.base)
            captures[count++] = walk->state.cells[index];
    for (Cell *cell = captures; cell < captures + count; cell++) {
        bool is_block = terms_at(&walk->terms, cell->value.base)->flags & TERM_IS_BLOCK;
        Value value = is_block ? copy_block(walk, cell->value) : cell->value;
        memory_store(walk, &walk->state,
                     places_cell(walk, value_plus(copy, cell->address.offset), value, NONE));
    }
    return copy;
}

static Value make_keeper(Walk *walk, const Keep *keep)
{
    Value handle = keep->in.kind == PLACE_NONE ? value_number(0) : places_read(walk, keep->in);
    if (keep->in.kind == PLACE_POINTEE) {
        handle = walk_fresh(walk, TERM_NEW, TERM_IS_SEPARATE);
        memory_store(walk, &walk->state, places_cell(walk, places_address(walk, keep->in), handle, NONE));
    }
    if (keep->in.kind != PLACE_NONE &&
        (!keep->until.count || (keep->manner != KEEP_POINTER && keep->manner != KEEP_CONTENTS)))
        return handle;
    Term library = {.kind = TERM_LIBRARY,
                    .flags = TERM_IS_OUTSIDE | TERM_IS_SEPARATE,
                    .origin = walk->at,
                    .left = handle};
    return terms_fresh(&walk->terms, library);
}

// Returns a pointer in a struct that leads to the object, or 0.
static Value leading_member(Walk *walk, Value record)
{
    Reach reach;
    state_reach(&walk->state, &walk->terms, &reach);
    CellSet members = state_cells_in(&walk->state, record.base) & reach.cells;
    each_cell (index, members)
        return walk->state.cells[index].value;
    return value_number(0);
}

static void apply_keep(Walk *walk, const Keep *keep)
{
    Value kept = places_argument(walk, keep->parameter);
    if (keep->manner == KEEP_CONTENTS)
        kept = leading_member(walk, kept);
    if (keep->manner == KEEP_COPY)
        kept = copy_block(walk, kept);
    if (keep->manner == KEEP_COPY && keep->in.kind == PLACE_RESULT) {
        walk->state.results[0] = kept;
        return;
    }
    Cell cell = places_cell(walk, value_plus(make_keeper(walk, keep), ANYWHERE), kept, keep->parameter);
    cell.keep = keep;
    memory_store(walk, &walk->state, cell);
}

// Returns false when the state's first result cannot say so.
static bool assume_success(Walk *walk, State *state, Success success, bool has_succeeded)
{
    Range range = success == SUCCESS_NONNEGATIVE ? (Range){0, INT64_MAX} : RANGE_ZERO;
    return bounds_assume(state, &walk->terms, state->results[0], range,
                         has_succeeded == (success == SUCCESS_NONZERO));
}

// A variadic argument is retained only if it is an object, which a local's address is not.
static bool is_doubtful(const Walk *walk, const Keep *keep)
{
    return keep->manner == KEEP_UNKNOWN ||
           (keep->manner == KEEP_REFERENCE &&
            keep->parameter > program_called(walk->routine, walk->at)->parameter_count &&
            function_at(walk->function, walk->at)->op == OP_CALL &&
            program_called(walk->routine, walk->at)->parameter_count);
}

bool keeping_succeed(Walk *walk, const Keep *keep)
{
    if (keep->success == SUCCESS_ALWAYS)
        return true;
    State failed;
    state_copy(&failed, &walk->state);
    if (assume_success(walk, &failed, keep->success, false))
        walk_fork(walk, &failed);
    return assume_success(walk, &walk->state, keep->success, true);
}

bool keeping_start(Walk *walk, const Model *model, bool has_ended_one)
{
    vector_each (const Keep, keep, &model->keeps) {
        // The struct that made a registration is often passed again to cancel it.
        if ((has_ended_one && keep->manner == KEEP_CONTENTS) || is_doubtful(walk, keep))
            continue;
        if (!keeping_succeed(walk, keep))
            return false;
        apply_keep(walk, keep);
    }
    return true;
}

// A thread or a stream has the pointer in use right up to the call that ends it.
bool keeping_use(Walk *walk, const Model *model)
{
    CellSet used = 0;
    for (uint32_t parameter = 0; model->follows && parameter <= MODEL_LAST_PARAMETER; parameter++)
        used |= model_has(model->follows, parameter)
                    ? state_cells_from(&walk->state, places_argument(walk, parameter))
                    : 0;
    CellSet ending = keepings_ended_by(walk, model->name);
    each_cell (index, ending)
        used |= keeping_is_in_use(walk->state.cells[index].keep) ? cell_bit(index) : 0;
    each_cell (index, used)
        if (!steps_use(walk, walk->state.cells[index].value))
            return false;
    return true;
}
