// Calls of functions that have a model.
#include "analysis/callees.h"
#include "analysis/paths/walk.h"

enum { MOST_CALLBACK_ARGUMENTS = 8 };

static uint32_t pointer_size(const Walk *walk)
{
    return walk->routine->unit->pointer_size;
}

static Value argument(Walk *walk, uint32_t parameter)
{
    ValueId id = program_argument(walk->routine, walk->at, parameter);
    return id == NONE ? value_number(0) : walk_value(walk, id);
}

static Value address_of(Walk *walk, Place place)
{
    if (place.kind != PLACE_VARIABLE)
        return argument(walk, place.parameter);
    Term variable = {
        .kind = TERM_VARIABLE, .flags = TERM_IS_SEPARATE, .id = accesses_name_key(place.variable)};
    return terms_shared(&walk->terms, variable);
}

static Value read_place(Walk *walk, Place place)
{
    if (place.kind == PLACE_NONE || place.kind == PLACE_RESULT)
        return place.kind == PLACE_RESULT ? walk->state.results[0] : walk_fresh(walk, TERM_UNKNOWN, 0);
    Value address = address_of(walk, place);
    return place.kind == PLACE_PARAMETER || !address.base
               ? address
               : memory_load(walk, &walk->state, address, pointer_size(walk), 0);
}

static Cell pointer_cell(const Walk *walk, Value address, Value value, uint32_t parameter)
{
    uint32_t operand = program_operand_for(walk->routine, walk->at, parameter);
    return (Cell){.address = address,
                  .value = value,
                  .size = pointer_size(walk),
                  .trace = walk_trace(walk, operand == NONE ? 0 : operand)};
}

bool library_is_ended_by(const Keep *keep, const char *name)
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

bool library_end_keeping(Walk *walk, const char *name)
{
    CellSet ended = 0;
    for (uint32_t index = 0; index < walk->state.cell_count; index++) {
        const Cell *cell = &walk->state.cells[index];
        const Term *keeper = terms_at(&walk->terms, cell->address.base);
        if (cell->keep && library_is_ended_by(cell->keep, name) &&
            may_be_given(walk, keeper->kind == TERM_LIBRARY ? keeper->left : cell->address))
            ended |= cell_bit(index);
    }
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
                     pointer_cell(walk, value_plus(copy, cell->address.offset), value, NONE));
    }
    return copy;
}

static Value make_keeper(Walk *walk, const Keep *keep)
{
    Value handle = keep->in.kind == PLACE_NONE ? value_number(0) : read_place(walk, keep->in);
    if (keep->in.kind == PLACE_POINTEE) {
        handle = walk_fresh(walk, TERM_NEW, TERM_IS_SEPARATE);
        memory_store(walk, &walk->state, pointer_cell(walk, address_of(walk, keep->in), handle, NONE));
    }
    if (keep->in.kind != PLACE_NONE &&
        (!keep->until.count || keep->manner == KEEP_REFERENCE || keep->manner == KEEP_COPY))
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
    Value kept = argument(walk, keep->parameter);
    if (keep->manner == KEEP_CONTENTS)
        kept = leading_member(walk, kept);
    if (keep->manner == KEEP_COPY)
        kept = copy_block(walk, kept);
    if (keep->manner == KEEP_COPY && keep->in.kind == PLACE_RESULT) {
        walk->state.results[0] = kept;
        return;
    }
    Cell cell = pointer_cell(walk, value_plus(make_keeper(walk, keep), ANYWHERE), kept, keep->parameter);
    cell.keep = keep;
    memory_store(walk, &walk->state, cell);
}

static bool assume_success(Walk *walk, State *state, Success success, bool has_succeeded)
{
    Range range = success == SUCCESS_NONNEGATIVE ? (Range){0, INT64_MAX} : RANGE_ZERO;
    return bounds_assume(state, &walk->terms, state->results[0], range,
                         has_succeeded == (success == SUCCESS_NONZERO));
}

static bool apply_keeps(Walk *walk, const Model *model, bool has_ended_one)
{
    vector_each (const Keep, keep, &model->keeps) {
        // The struct that made a registration is often passed again to cancel it.
        if (has_ended_one && keep->manner == KEEP_CONTENTS)
            continue;
        if (keep->success != SUCCESS_ALWAYS) {
            State failed;
            state_copy(&failed, &walk->state);
            if (assume_success(walk, &failed, keep->success, false))
                walk_fork(walk, &failed);
            if (!assume_success(walk, &walk->state, keep->success, true))
                return false;
        }
        apply_keep(walk, keep);
    }
    return true;
}

// What the function may write through its arguments is unknown afterwards.
static void forget_written(Walk *walk, CellSet leading)
{
    const Instruction *call = function_at(walk->function, walk->at);
    const Unit *unit = walk->routine->unit;
    for (uint32_t operand = 1;
         operand < call->operand_count && !(call->flags & IS_IMPLICIT) && call->op == OP_CALL; operand++) {
        const Declared *declared = unit_parameter(unit, program_signature(walk->routine, walk->at),
                                                  unit_argument(unit, call, operand)->number);
        Value address = walk_operand(walk, operand);
        if (!address.base || declared->flags & DECLARED_CONST_POINTEE || declared->kind > DECLARED_POINTER)
            continue;
        CellSet cells = state_cells_in(&walk->state, address.base) & ~leading;
        bool is_whole =
            !address.offset &&
            !function_at(walk->function, function_operand(walk->function, walk->at, operand))->field;
        each_cell (index, cells)
            if (is_whole || walk->state.cells[index].is_fill ||
                walk->state.cells[index].address.offset == address.offset)
                state_forget(&walk->state, cell_bit(index));
    }
}

static bool apply_frees(Walk *walk, const Model *model)
{
    const Instruction *call = function_at(walk->function, walk->at);
    for (uint32_t operand = 1; model->frees && operand < call->operand_count; operand++) {
        Value freed = walk_operand(walk, operand);
        if (!freed.base ||
            !model_has(model->frees, unit_argument(walk->routine->unit, call, operand)->number))
            continue;
        if (terms_is_object(&walk->terms, freed) && walk->object_kind == OBJECT_PARAMETER) {
            outcomes_add(walk, &walk->state, ENDING_FREE, walk_trace(walk, operand));
            return false;
        }
        state_remove(&walk->state, state_cells_in(&walk->state, freed.base));
    }
    return true;
}

static Value make_result(Walk *walk, const Model *model)
{
    Value source = value_number(0);
    for (uint32_t index = 0; index < model->result_places.count && !source.base; index++)
        source = read_place(walk, model->result_places.items[index]);
    if (source.base || model_returns_argument(model))
        return model->result == RESULT_INTO ? value_plus(source, ANYWHERE) : source;
    uint8_t flags =
        (model->result == RESULT_NEW ? TERM_IS_SEPARATE : 0) | (model->is_never_null ? TERM_IS_NONNULL : 0);
    return walk_fresh(walk, model->result == RESULT_NEW ? TERM_NEW : TERM_UNKNOWN, flags);
}

static void apply_writes(Walk *walk, const Model *model)
{
    Value sources[MOST_CALLBACK_ARGUMENTS];
    uint32_t count = model->stores.count < COUNT_OF(sources) ? model->stores.count : COUNT_OF(sources);
    for (uint32_t index = 0; index < count; index++)
        sources[index] = read_place(walk, model->stores.items[index].from);
    Reach reach;
    state_reach(&walk->state, &walk->terms, &reach);
    forget_written(walk, reach.cells);
    state_forget(&walk->state, waits_finish(walk, &(Callee){.model = model}, &reach));
    for (uint32_t index = 0; index < count; index++) {
        const Store *store = &model->stores.items[index];
        Value value = model->has_arc_kind ? sources[index] : value_plus(sources[index], ANYWHERE);
        if (sources[index].base)
            memory_store(walk, &walk->state,
                         pointer_cell(walk, address_of(walk, store->at), value, store->from.parameter));
    }
    if (model->copies.to)
        memory_copy(walk, argument(walk, model->copies.to), argument(walk, model->copies.from),
                    argument(walk, model->copies.size),
                    program_operand_for(walk->routine, walk->at, model->copies.from));
}

// The callback runs once, which stands for any number of times.
static bool run_callback(Walk *walk, const Callback *callback)
{
    ValueId function = program_argument(walk->routine, walk->at, callback->parameter);
    RoutineId body =
        function == NONE ? NONE : callees_body_of(&walk->paths->facts->program, walk->routine, function);
    Value arguments[MOST_CALLBACK_ARGUMENTS];
    uint32_t count = 0;
    if (body != NONE && facts_routine(walk->paths->facts, body)->function->head.kind == FUNCTION_BLOCK)
        arguments[count++] = walk_value(walk, function);
    for (uint32_t index = 0; index < callback->with.count && count < COUNT_OF(arguments); index++)
        arguments[count++] = read_place(walk, callback->with.items[index]);
    Callee callee = {.routines = {&body, body != NONE, 1}, .is_complete = body != NONE};
    return calls_run(walk, &callee, arguments, count);
}

// The second return comes after code that this path has not seen. Whoever jumped may have tidied up first.
static void fork_second_return(Walk *walk)
{
    State again;
    state_copy(&again, &walk->state);
    Reach reach;
    state_reach(&again, &walk->terms, &reach);
    Points jumps = accesses_points(walk->paths->accesses, ACCESS_CALL, ACCESSES_JUMP_KEY);
    CellSet kept = jumps.count ? reach.cells : 0;
    vector_each (const Point, jump, &jumps)
        each_cell (index, reach.cells)
            kept &= jump->routine == walk->id || opaque_may_drop(walk, jump->routine, &again.cells[index])
                        ? ~cell_bit(index)
                        : ~(CellSet)0;
    state_remove(&again, ~kept);
    if (bounds_assume(&again, &walk->terms, again.results[0], RANGE_ZERO, true))
        walk_fork(walk, &again);
    walk->state.results[0] = value_number(0);
}

bool library_call(Walk *walk, const Model *model)
{
    bool has_ended_one = library_end_keeping(walk, function_at(walk->function, walk->at)->op == OP_CALL
                                                       ? model->name
                                                       : program_callee_name(walk->routine, walk->at));
    if (model->never_returns || !apply_frees(walk, model))
        return false;
    if (model->calls.count && function_at(walk->function, walk->at)->type == TYPE_VOID && !model->keeps.count)
        return run_callback(walk, &model->calls.items[0]);
    Value result = make_result(walk, model);
    apply_writes(walk, model);
    if ((model->result == RESULT_INTO && !model->is_never_null) || model->may_be_null) {
        walk->state.results[0] = value_number(0);
        walk_fork(walk, &walk->state);
    }
    walk->state.results[0] = result;
    if (model->returns_twice)
        fork_second_return(walk);
    if (!apply_keeps(walk, model, has_ended_one))
        return false;
    walk_assign(walk, walk->at, walk->state.results[0]);
    return true;
}
