// Calls of functions that have a model.
#include "analysis/paths/library.h"
#include "analysis/callees.h"

enum { MOST_CALLBACK_ARGUMENTS = 8 };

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
        source = places_read(walk, model->result_places.items[index]);
    if (source.base || model_returns_argument(model) || model->is_always_null)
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
        sources[index] = places_read(walk, model->stores.items[index].from);
    Reach reach;
    state_reach(&walk->state, &walk->terms, &reach);
    forget_written(walk, reach.cells);
    if (walk->object_kind != OBJECT_COUNTED)
        state_forget(&walk->state, waits_finish(walk, &(Callee){.model = model}, &reach));
    for (uint32_t index = 0; index < count; index++) {
        const Store *store = &model->stores.items[index];
        Value value = model->has_arc_kind ? sources[index] : value_plus(sources[index], ANYWHERE);
        if (sources[index].base)
            memory_store(walk, &walk->state,
                         places_cell(walk, places_address(walk, store->at), value, store->from.parameter));
    }
    if (model->copies.to)
        memory_copy(walk, places_argument(walk, model->copies.to), places_argument(walk, model->copies.from),
                    places_argument(walk, model->copies.size),
                    program_operand_for(walk->routine, walk->at, model->copies.from));
}

Value library_write(Walk *walk, const Model *model)
{
    Value result = make_result(walk, model);
    apply_writes(walk, model);
    return result;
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
        arguments[count++] = places_read(walk, callback->with.items[index]);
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
    if (!keeping_use(walk, model))
        return false;
    bool has_ended_one = keeping_end(walk, function_at(walk->function, walk->at)->op == OP_CALL
                                               ? model->name
                                               : program_callee_name(walk->routine, walk->at));
    if (model->never_returns || !apply_frees(walk, model))
        return false;
    if (model->calls.count && function_at(walk->function, walk->at)->type == TYPE_VOID && !model->keeps.count)
        return run_callback(walk, &model->calls.items[0]);
    Value result = library_write(walk, model);
    if ((model->result == RESULT_INTO && !model->is_never_null) || model->may_be_null) {
        walk->state.results[0] = value_number(0);
        walk_fork(walk, &walk->state);
    }
    // Only what is not null has anything to point into.
    if (model->result == RESULT_INTO && result.base &&
        !bounds_assume(&walk->state, &walk->terms, (Value){.base = result.base}, RANGE_ZERO, true))
        return false;
    walk->state.results[0] = result;
    if (model->returns_twice)
        fork_second_return(walk);
    if (!keeping_start(walk, model, has_ended_one))
        return false;
    walk_assign(walk, walk->at, walk->state.results[0]);
    return true;
}
