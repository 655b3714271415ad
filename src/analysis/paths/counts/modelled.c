// Calls that have a model.
#include "analysis/paths/counts/counts.h"

static const Keep ELEMENT = {.manner = KEEP_REFERENCE};

static Value index_of(Walk *walk, Place at)
{
    return at.kind == PLACE_NONE ? value_number(0) : places_address(walk, at);
}

Cell modelled_element(Walk *walk, const Elements *element)
{
    Value collection = places_read(walk, element->of);
    Cell cell =
        places_cell(walk, collection.base ? value_plus(collection, ANYWHERE) : collection, THE_OBJECT, NONE);
    cell.keep = &ELEMENT;
    cell.element = index_of(walk, element->at);
    return cell;
}

static bool is_removed(Walk *walk, const Elements *removed, const Cell *cell)
{
    if (removed->object.kind != PLACE_NONE)
        return value_equal(places_read(walk, removed->object), THE_OBJECT);
    // In a callee, the index is no longer known.
    return removed->at.kind == PLACE_NONE ||
           (!cell->entry && value_equal(index_of(walk, removed->at),
                                        bounds_resolve(&walk->state, &walk->terms, cell->element)));
}

static bool remove_elements(Walk *walk, const Elements *removed)
{
    Value collection = places_read(walk, removed->of);
    CellSet cells = collection.base ? state_cells_in(&walk->state, collection.base) : 0;
    each_cell (index, cells) {
        if (walk->state.cells[index].keep && is_removed(walk, removed, &walk->state.cells[index])) {
            state_remove(&walk->state, cell_bit(index));
            deeds_add(walk, &walk->state, DEED_REMOVE, 0);
            return deeds_settle(walk);
        }
    }
    return true;
}

// The call takes the reference only if its result says so.
static bool adopt(Walk *walk, const Keep *keep, uint32_t operand)
{
    return keeping_succeed(walk, keep) && deeds_give_up(walk, DEED_HAND_OVER, operand, false);
}

// The copy of a copy is the same object, retained; and a field that copies holds a copy.
static bool may_be_own_copy(const Walk *walk)
{
    return function_at(walk->function, walk->at)->flags & IS_IMPLICIT ||
           (walk->census && walk->census->source.alias);
}

static bool keep_object(Walk *walk, const Model *model, const Keep *keep, uint32_t operand)
{
    if (keep->manner == KEEP_ADOPTED)
        return adopt(walk, keep, operand);
    if (model_keeps_bare(keep))
        return keep->is_concurrent ? blocks_give_context(walk, operand) : deeds_lose_track(walk);
    if (keep->in.kind == PLACE_PARAMETER &&
        owners_is_bare(walk->paths->owners, walk->routine,
                       program_argument(walk->routine, walk->at, keep->in.parameter)))
        return deeds_lose_track(walk);
    Cell element = modelled_element(walk, &(Elements){.of = keep->in, .at = model->removes.at});
    if (keep->in.kind == PLACE_PARAMETER && keep->manner == KEEP_REFERENCE && keep->until.count &&
        element.address.base > TERM_ID_OBJECT) {
        element.element = model->removes.at.kind ? element.element : walk_fresh(walk, TERM_UNKNOWN, 0);
        memory_store(walk, &walk->state, element);
    } else if (keep->manner != KEEP_COPY || keep->in.kind != PLACE_RESULT || may_be_own_copy(walk)) {
        walk->state.tally.flags |= TALLY_SHARED;
    }
    return true;
}

static bool free_object(Walk *walk, uint32_t operand)
{
    if (!deeds_use(walk, THE_OBJECT, operand))
        return false;
    walk->state.tally.flags |= TALLY_FREED;
    walk->state.tally.owned = 0;
    deeds_add(walk, &walk->state, DEED_FREE, operand);
    return true;
}

static bool count_object(Walk *walk, const Model *model, uint32_t parameter, uint32_t operand)
{
    bool is_by_arc = origins_is_automatic(walk->routine, walk->at);
    bool is_initialized =
        parameter == INPUT_SELF && conventions_is_initialization(walk->paths->facts, walk->routine, walk->at);
    if (model_has(model->frees, parameter))
        return free_object(walk, operand);
    if (model_has(model->retains, parameter) && !deeds_retain(walk, operand))
        return false;
    if (model_has(model->releases | model->autoreleases, parameter) && !is_initialized)
        return deeds_give_up(walk, model_has(model->releases, parameter) ? DEED_RELEASE : DEED_AUTORELEASE,
                             operand, is_by_arc);
    bool is_sought =
        model->removes.object.kind == PLACE_PARAMETER && model->removes.object.parameter == parameter;
    if (!is_by_arc && !is_sought && !model_has(model_consumed(model), parameter) &&
        !deeds_use(walk, THE_OBJECT, operand))
        return false;
    vector_each (const Keep, keep, &model->keeps)
        if (keep->parameter == parameter && !keep_object(walk, model, keep, operand))
            return false;
    return true;
}

static void discard(Walk *walk, Value memory)
{
    CellSet cells = state_cells_in(&walk->state, memory.base);
    each_cell (index, cells)
        if (value_equal(walk->state.cells[index].value, THE_OBJECT))
            deeds_add(walk, &walk->state, DEED_DISCARD, 0);
    state_remove(&walk->state, cells);
}

// For an argument that is not the object, but may lead to it or be a part of it.
static bool pass_other(Walk *walk, const Model *model, Value argument, uint32_t operand)
{
    uint32_t parameter =
        unit_argument(walk->routine->unit, function_at(walk->function, walk->at), operand)->number;
    const Keep *kept = NULL;
    vector_each (const Keep, keep, &model->keeps)
        kept = keep->parameter == parameter ? keep : kept;
    if (argument.base == TERM_ID_OBJECT) {
        if (!model_has(model->releases, parameter) && !deeds_use(walk, argument, operand))
            return false;
        walk->state.tally.flags |= kept || model_has(model->retains, parameter) ? TALLY_PARTS_KEPT : 0;
        return true;
    }
    if (terms_at(&walk->terms, argument.base)->flags & TERM_IS_BLOCK)
        return blocks_give(walk, argument, kept && kept->is_concurrent);
    if (model_has(model->frees, parameter) && function_at(walk->function, walk->at)->op == OP_CALL &&
        model->result != RESULT_NEW)
        discard(walk, argument);
    CellSet cells = state_cells_from(&walk->state, argument);
    each_cell (index, cells) {
        const Cell *cell = &walk->state.cells[index];
        if (!value_equal(cell->value, THE_OBJECT) || cell->keep ||
            owners_field(walk->paths->owners, cell->key)->variable)
            continue;
        if (kept && kept->manner == KEEP_CONTENTS)
            walk->state.tally.flags |= TALLY_SHARED;
        else if (kept || model_has(model->gives | model->frees, parameter) || model->copies.from == parameter)
            return deeds_lose_track(walk);
    }
    return true;
}

static bool end_pool(Walk *walk, const Model *model, Value pool)
{
    const Tally *tally = &walk->state.tally;
    bool is_ended = terms_at(&walk->terms, pool.base)->flags & TERM_IS_POOL &&
                    (model->releases || (model->has_arc_kind && model->arc_kind == ARC_POOL_POP));
    if (is_ended && tally->flags & TALLY_POOLED && pool.base < tally->pooled_at)
        deeds_drain(walk, &walk->state);
    return deeds_settle(walk);
}

static Value result_of(Walk *walk, const Model *model)
{
    // A weak variable does not count, and what is loaded from one is another object for all that the walk
    // knows.
    if (model->has_arc_kind && model->arc_kind >= ARC_LOAD_WEAK_RETAINED &&
        model->arc_kind <= ARC_DESTROY_WEAK)
        return model_returns_argument(model) ? places_read(walk, model->result_places.items[0])
                                             : walk_fresh(walk, TERM_UNKNOWN, 0);
    if (model->has_arc_kind && model->arc_kind == ARC_POOL_PUSH)
        return walk_fresh(walk, TERM_UNKNOWN, TERM_IS_POOL | TERM_IS_NONNULL);
    if (model->element.of.kind && value_equal(places_read(walk, model->element.of), THE_OBJECT))
        return value_plus(THE_OBJECT, ANYWHERE);
    Value result = library_write(walk, model);
    bool is_question = terms_at(&walk->terms, result.base)->kind == TERM_UNKNOWN &&
                       function_at(walk->function, walk->at)->type == TYPE_INTEGER && !model->keeps.count;
    return is_question ? opaque_result(walk, &(Callee){0}) : result;
}

bool modelled_call(Walk *walk, const Model *model, const Value *arguments, uint32_t count)
{
    const Instruction *call = function_at(walk->function, walk->at);
    if (model->never_returns)
        return counts_throw(walk);
    if (model->waits || (model->synchronizes && model->calls.count))
        walk->state.tally.flags &= (uint16_t)~TALLY_LENT;
    walk->state.results[0] = result_of(walk, model);
    for (uint32_t operand = 1; operand <= count; operand++) {
        Value argument = arguments[operand - 1];
        if (value_equal(argument, THE_OBJECT)
                ? !count_object(walk, model, unit_argument(walk->routine->unit, call, operand)->number,
                                operand)
                : argument.base && !pass_other(walk, model, argument, operand))
            return false;
    }
    if (model->removes.of.kind &&
        !(model->keeps.count &&
          places_argument(walk, model->keeps.items[0].parameter).base == TERM_ID_OBJECT) &&
        !remove_elements(walk, &model->removes))
        return false;
    if (model->calls.count)
        forgetting_apply(walk, &walk->state, &(Callee){0});
    return !count || end_pool(walk, model, arguments[0]);
}
