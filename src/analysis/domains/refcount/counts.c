#include "analysis/domains/refcount/counts.h"

#include "analysis/engine/constraints.h"
#include "analysis/engine/evaluate.h"
#include "analysis/facts/origins.h"

Attribute *counts_of(const Path *path, SVal value)
{
    Attribute *object =
        sval_is_symbolic(value) ? attribute_find(path, &refcount_domain, path_object(path, value)) : NULL;
    return object && !(object->flags & IS_UNTRACKED) ? object : NULL;
}

Trace *counts_add_event(Path *path, Attribute *object, RefEvent kind, uint32_t operand)
{
    Trace *event = path_trace(path, operand, NULL);
    event->kind = kind;
    event->earlier = object->event;
    object->event = event;
    return event;
}

const Trace *refcount_find_event(const Trace *events, uint32_t kinds, bool is_deep)
{
    for (const Trace *event = events; event; event = event->earlier)
        if (kinds >> event->kind & 1 ||
            (is_deep && event->kind == REF_CALL && refcount_find_event(event->inner, kinds, true)))
            return event;
    return NULL;
}

void counts_fail(Path *path, Attribute *object, RefFault fault, uint32_t operand)
{
    if (!(object->flags & (IS_UNJUDGED | IS_UNTRACKED)))
        attribute_report(path, fault, object, path_trace(path, operand, NULL), object->origin);
    object->flags |= object->flags & IS_UNJUDGED ? 0 : IS_UNTRACKED;
}

bool counts_is_dead(const Path *path, const Attribute *object)
{
    if (object->flags & IS_FREED)
        return true;
    if (object->counts[COUNT_OWNED] > 0 || object->counts[COUNT_MANAGED] > 0 ||
        object->flags & (IS_BORROWED | IS_SHARED | IS_POOLED))
        return false;
    vector_each (const Cell, cell, &path->cells)
        if (cell->key == KEY_KEPT && counts_is_in(cell, object))
            return false;
    return true;
}

// A method's only argument may be the very object that one of its fields has held, unless it has compared
// them.
static void check_aliases(Path *path, const Attribute *argument, uint32_t operand)
{
    const IrFunction *ir = path->explorer->ir;
    if (argument->state != FROM_PARAMETER || !ir->head.selector || ir->inputs.count != 2 ||
        path_symbol(path, argument->symbol)->id != 1 || argument->event || argument->flags & IS_SHARED)
        return;
    each_counted (old, path) {
        if (old->state != FROM_FIELD || !old->event || !counts_is_dead(path, old))
            continue;
        SVal is_same =
            evaluate_comparison(path, PREDICATE_EQUAL, sval_of(argument->symbol), sval_of(old->symbol));
        if (!constraints_is_zero(path, is_same) && !(old->flags & IS_UNJUDGED))
            attribute_report(path, FAULT_USED_AS_ARGUMENT, old, path_trace(path, operand, NULL), old->origin);
    }
}

void counts_use(Path *path, Attribute *object, SVal pointer, uint32_t operand)
{
    check_aliases(path, object, operand);
    object->flags |= IS_USED;
    if (counts_is_dead(path, object) && !(pointer.symbol != object->symbol && object->flags & HAS_PARTS_KEPT))
        counts_fail(path, object, FAULT_USED, operand);
}

void counts_check_lending(Path *path, Attribute *object)
{
    if (object->flags & IS_LENT && counts_is_dead(path, object))
        counts_fail(path, object, FAULT_FREED_WHILE_LENT, TRACE_RESULT);
}

// Whether a loop retains the object again and again. Another loop may release it as often, which no path can
// check.
static bool is_piling_up(const Path *path, const Attribute *object)
{
    const Trace *last = refcount_find_event(object->event, 1U << REF_RETAIN | REFS_GIVEN_UP, false);
    return object->counts[COUNT_OWNED] >= MOST_REFERENCES || (last && last->at == path->at);
}

void counts_retain(Path *path, Attribute *object, uint32_t operand)
{
    counts_use(path, object, sval_of(object->symbol), operand);
    if (origins_is_automatic(path->explorer->function, path->at)) {
        object->flags |= object->counts[COUNT_MANAGED] == MOST_REFERENCES ? IS_SHARED : 0;
        object->counts[COUNT_MANAGED] += object->counts[COUNT_MANAGED] < MOST_REFERENCES;
    } else if (is_piling_up(path, object)) {
        counts_lose(object);
    } else {
        object->counts[COUNT_OWNED]++;
        counts_add_event(path, object, REF_RETAIN, operand);
    }
}

// Whether the references that are left all belong to fields that setters have filled, and the code releases
// the object by the name that it was made under.
static bool has_none_in_hand(const Path *path, const Attribute *object, uint32_t operand)
{
    if (object->state != FROM_RESULT || object->counts[COUNT_OWNERSHIP] != OWNERSHIP_OWNED ||
        operand >= path_instruction(path)->operand_count ||
        !function_is_call(path->explorer->ir, function_operand(path->explorer->ir, path->at, operand)))
        return false;
    int in_fields = 0;
    vector_each (const Cell, cell, &path->cells)
        in_fields += counts_is_in(cell, object) && links_is_intact(cell) && cell->link->trace->inner &&
                     cell->link->trace->at > function_operand(path->explorer->ir, path->at, operand) &&
                     cell->key & FIELD_KEY_MARK && questions_ownership(path, cell->key) == FIELD_OWNS;
    return in_fields && object->counts[COUNT_OWNED] <= in_fields &&
           refcount_find_event(object->event, REFS_GIVEN_UP, false);
}

void counts_give_up(Path *path, Attribute *object, RefEvent kind, uint32_t operand, bool is_by_arc)
{
    // To give a pool or a container a reference that is not there is no fault yet, since a retain may follow.
    bool may_pay_later = (kind == REF_AUTORELEASE || kind == REF_HAND_OVER) && !counts_is_dead(path, object);
    bool is_too_many = !is_by_arc && (object->flags & IS_FREED || has_none_in_hand(path, object, operand) ||
                                      object->counts[COUNT_OWNED] < !may_pay_later);
    if (is_by_arc)
        object->counts[COUNT_MANAGED] -= object->counts[COUNT_MANAGED] > 0;
    else if (--object->counts[COUNT_OWNED] < -MOST_REFERENCES)
        counts_lose(object);
    object->flags |= kind == REF_AUTORELEASE ? IS_POOLED : (kind == REF_HAND_OVER ? IS_SHARED : 0);
    if (!is_by_arc || kind == REF_AUTORELEASE || counts_is_dead(path, object))
        counts_add_event(path, object, kind, operand);
    if (is_too_many)
        counts_fail(path, object, FAULT_RELEASED, TRACE_RESULT);
    counts_check_lending(path, object);
}

void counts_drain(Path *path, Attribute *object)
{
    object->flags = (object->flags & ~(uint32_t)IS_POOLED) | IS_DRAINED;
    counts_add_event(path, object, REF_DRAIN, TRACE_RESULT);
    counts_check_lending(path, object);
}
