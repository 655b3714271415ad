#include "analysis/domains/refcount/modelled.h"

#include "analysis/domains/refcount/lending.h"
#include "analysis/domains/refcount/sources.h"
#include "analysis/engine/arguments.h"
#include "analysis/engine/constraints.h"
#include "analysis/engine/keeps.h"
#include "analysis/engine/library.h"
#include "analysis/facts/conventions.h"
#include "analysis/facts/origins.h"

static bool is_removed(const Path *path, const Elements *removed, const Cell *element)
{
    if (removed->object.kind != PLACE_NONE)
        return sval_equal(arguments_for(path, removed->object.parameter).value, element->value);
    return removed->at.kind == PLACE_NONE ||
           sval_equal(constraints_resolve(path, arguments_for(path, removed->at.parameter).value),
                      constraints_resolve(path, element->link->index));
}

static void remove_elements(Path *path, const Elements *removed)
{
    SymId collection = path_object(path, arguments_for(path, removed->of.parameter).value);
    for (uint32_t index = path->cells.count; collection && index-- > 0;) {
        Cell *cell = &path->cells.items[index];
        Attribute *object = cell->key == KEY_KEPT && cell->link ? counts_of(path, cell->value) : NULL;
        if (!object || cell->link->from != collection || cell->link->trace->at == path->at ||
            !is_removed(path, removed, cell))
            continue;
        *cell = vector_pop(&path->cells);
        counts_add_event(path, object, REF_REMOVE, TRACE_RESULT);
        counts_check_lending(path, object);
    }
}

// Whether the caller's last reference has gone to an earlier call of the same function.
static bool is_handed_over(const Path *path, const Attribute *object)
{
    const Trace *last = refcount_find_event(object->event, REFS_GIVEN_UP, false);
    return last && object->counts[COUNT_OWNED] <= 0 && trace_model(last) == path->model;
}

static bool is_chain_link(const Cell *cell)
{
    return cell->link && cell->link->keep && cell->link->keep->is_chained;
}

// What is done to one object of a chain may be passed on to the others.
static void lose_with_chain(Path *path, Attribute *object)
{
    counts_lose(object);
    vector_each (const Cell, cell, &path->cells) {
        if (!is_chain_link(cell) || (cell->link->from != object->symbol && !counts_is_in(cell, object)))
            continue;
        Attribute *other =
            counts_of(path, counts_is_in(cell, object) ? sval_of(cell->link->from) : cell->value);
        if (other)
            lose_with_chain(path, other);
    }
}

// Releases each object that the path has chained to another, and so on down the chain.
static void release_chain(Path *path, SymId head)
{
    vector_each (Cell, cell, &path->cells) {
        if (!links_is_intact(cell) || !is_chain_link(cell) || cell->link->from != head)
            continue;
        Attribute *next = counts_of(path, cell->value);
        *cell = vector_pop(&path->cells);
        if (next) {
            counts_give_up(path, next, REF_RELEASE, TRACE_INDIRECT, false);
            release_chain(path, next->symbol);
        }
        return;
    }
}

// A chain may be released out of sight, so what is chained cannot be called leaked. A summary cannot say
// that, so the count of an input is given up.
static void chain_object(Attribute *object)
{
    object->flags |=
        object->state == FROM_RESULT && object->counts[COUNT_OWNED] == 1 ? IS_OPTIONAL : IS_UNTRACKED;
}

// An object in a collection that has ways to remove it is held by the engine's link. Any other keeper shares
// it.
static void keep_object(Path *path, Attribute *object, const Keep *keep, uint32_t operand)
{
    bool is_in_argument = keep->in.kind == PLACE_PARAMETER;
    if (keep->is_chained) {
        chain_object(object);
    } else if (keep->manner == KEEP_ADOPTED) {
        if (arguments_meet(path, &keep->when) == TRUTH_UNKNOWN)
            counts_lose(object);
        else if (library_may_have_succeeded(path, keep->success) &&
                 !(keep->is_once && is_handed_over(path, object)))
            counts_give_up(path, object, REF_HAND_OVER, operand, false);
    } else if (model_keeps_bare(keep) && keep->is_concurrent) {
        lending_give_context(path, object, operand);
    } else if (model_keeps_bare(keep) || (is_in_argument && questions_is_bare(path, keep->in.parameter))) {
        lose_with_chain(path, object);
    } else if (!model_is_element(keep) && (keep->manner != KEEP_COPY || keep->in.kind != PLACE_RESULT ||
                                           path_instruction(path)->flags & IS_IMPLICIT)) {
        object->flags |= IS_SHARED | (keep->is_concurrent && keep->manner == KEEP_COPY ? IS_LENT : 0);
    }
}

static void count_object(Path *path, Attribute *object, const Model *model, const CallArgument *argument)
{
    const Function *function = path->explorer->function;
    uint32_t number = argument->number;
    bool is_by_arc = origins_is_automatic(function, path->at);
    bool is_sought =
        model->removes.object.kind == PLACE_PARAMETER && model->removes.object.parameter == number;
    if (model_has(model->retains, number))
        counts_retain(path, object, argument->operand);
    else if (!is_by_arc && !is_sought && !model_has(model_consumed(model), number))
        counts_use(path, object, argument->value, argument->operand);
    if (model_has(model->frees, number) && object->counts[COUNT_OWNERSHIP] == OWNERSHIP_UNSTATED) {
        counts_lose(object); // it is plain memory
    } else if (model_has(model->frees, number)) {
        object->flags |= IS_FREED;
        object->counts[COUNT_OWNED] = 0;
        counts_add_event(path, object, REF_FREE, argument->operand);
    } else if (model_has(model->releases | model->autoreleases, number) &&
               !(number == INPUT_SELF &&
                 conventions_is_initialization(counts_facts(path), function, path->at))) {
        counts_give_up(path, object, model_has(model->releases, number) ? REF_RELEASE : REF_AUTORELEASE,
                       argument->operand, is_by_arc);
    }
    vector_each (const Keep, keep, &model->keeps)
        if (keep->parameter == number && arguments_meet(path, &keep->when) != TRUTH_FALSE)
            keep_object(path, object, keep, argument->operand);
}

// For an argument that is no counted object, but may be a part of one or hold some.
static void pass_other(Path *path, const Model *model, const CallArgument *argument)
{
    const Keep *kept = NULL;
    vector_each (const Keep, keep, &model->keeps)
        kept = keep->parameter == argument->number ? keep : kept;
    Attribute *whole = counts_of(path, argument->value);
    whole = whole && sval_equal(argument->value, sval_of(whole->symbol)) ? NULL : whole;
    if (whole && !model_has(model->releases, argument->number))
        counts_use(path, whole, argument->value, argument->operand);
    if (whole && (kept || model_has(model->retains, argument->number)))
        whole->flags |= HAS_PARTS_KEPT;
    vector_each (const Cell, cell, &path->cells) {
        Attribute *object =
            kept && cell->object == path_object(path, argument->value) ? counts_of(path, cell->value) : NULL;
        if (object && !questions_is_instance_variable(path, cell->key) &&
            !links_is_block(path, argument->value))
            object->flags |= kept->manner == KEEP_CONTENTS ? IS_SHARED : IS_UNTRACKED;
    }
    lending_give_block(path, argument->value, kept && kept->is_concurrent);
}

// A pool drains what has been autoreleased since the call that has made it.
static void end_pool(Path *path)
{
    const Function *function = path->explorer->function;
    ValueId start = origins_only(counts_facts(path), function, function_operand(function->ir, path->at, 1));
    const Callee *maker = start == NONE ? NULL : function->callees[start];
    if (!maker || !maker->contract || !maker->contract->has_arc_kind ||
        maker->contract->arc_kind != ARC_POOL_PUSH)
        return;
    each_counted (object, path) {
        const Trace *event = object->counts[COUNT_OWNERSHIP] == OWNERSHIP_AUTORELEASED
                                 ? NULL
                                 : refcount_find_event(object->event, 1U << REF_AUTORELEASE, true);
        if (object->flags & IS_POOLED && (event ? event : object->origin)->at > start)
            counts_drain(path, object);
    }
}

// The `UTF8String` of a parameter lasts only as long as the pool, whoever owns the string. That matters if a
// block may capture it.
static bool is_pooled_buffer(const Path *path, const Model *model)
{
    return model->result == RESULT_INTO && model->ownership == OWNERSHIP_AUTORELEASED &&
           function_makes_block(path->explorer->ir) &&
           path_kind(path, arguments_for(path, INPUT_SELF).value.symbol) == SYM_PARAMETER;
}

// A weak variable does not count, and what is loaded from one is another object for all that the path knows.
static void choose_result(Path *path, const Model *model)
{
    SVal collection =
        model->element.of.kind ? arguments_for(path, model->element.of.parameter).value : sval_number(0);
    const Attribute *owner = counts_of(path, collection);
    bool is_weak = model->has_arc_kind && model->arc_kind >= ARC_LOAD_WEAK_RETAINED &&
                   model->arc_kind <= ARC_DESTROY_WEAK;
    if (owner && owner->counts[COUNT_OWNED] > 0 && owner->state < FROM_PARAMETER &&
        !(origins_flows(counts_facts(path), path->explorer->function, path->at) & FLOW_GIVEN_UP))
        path->results[0] = path_make(path, SYM_INTERIOR, collection);
    else if (is_pooled_buffer(path, model) || (is_weak && !model_returns_argument(model)))
        path->results[0] = path_conjure(path);
    else if (model_returns_argument(model))
        path->results[0] = arguments_for(path, model->result_places.items[0].parameter).value;
}

// After `x = make(); if (has_failed()) return;`, the path cannot tell that `x` is null.
static void lose_untested_results(Path *path)
{
    each_counted (object, path)
        if (object->state == FROM_RESULT && !(object->flags & IS_USED) &&
            constraints_check(path, sval_of(object->symbol), &RANGES_ZERO) == TRUTH_UNKNOWN)
            counts_lose(object);
}

void modelled_count(Path *path, const Model *model)
{
    if (model->waits || (model->synchronizes && model->calls.count))
        each_counted (object, path)
            object->flags &= ~(uint32_t)IS_LENT;
    if (model->tells_failure)
        lose_untested_results(path);
    choose_result(path, model);
    for (uint32_t operand = 1; operand < path_instruction(path)->operand_count; operand++) {
        CallArgument argument = arguments_at(path, operand);
        if (model_has(model->retains | model_consumed(model), argument.number) &&
            !origins_is_automatic(path->explorer->function, path->at))
            sources_add_field(path, argument.value, true);
        Attribute *object = counts_of(path, argument.value);
        if (object && sval_equal(argument.value, sval_of(object->symbol)))
            count_object(path, object, model, &argument);
        if (!object || !sval_equal(argument.value, sval_of(object->symbol)) ||
            path_kind(path, object->symbol) == SYM_NEW)
            pass_other(path, model, &argument);
    }
    if (model->releases_chain && model->releases)
        release_chain(path, arguments_for(path, model_next(model->releases, 0)).value.symbol);
    if (model->removes.of.kind)
        remove_elements(path, &model->removes);
    if (path_instruction(path)->operand_count > 1 &&
        (model->releases || (model->has_arc_kind && model->arc_kind == ARC_POOL_POP)))
        end_pool(path);
}
