#include "analysis/engine/attributes.h"

#include "analysis/engine/constraints.h"

#include <assert.h>

static bool was_tracked(const Path *path, SymId symbol)
{
    return path_symbol(path, symbol)->was_tracked;
}

Attribute *attribute_find(const Path *path, const Domain *domain, SymId symbol)
{
    if (!was_tracked(path, symbol))
        return NULL;
    vector_each (Attribute, attribute, &path->attributes)
        if (attribute->symbol == symbol && attribute->domain == domain && attribute->state)
            return attribute;
    return NULL;
}

void attribute_set(Path *path, Attribute attribute)
{
    assert(attribute.symbol != SYM_ID_UNKNOWN);
    Explorer *explorer = path->explorer;
    if (attribute.domain->ignores_null && !attribute.domain->follows_links &&
        path_kind(path, attribute.symbol) == SYM_INITIAL &&
        map_add(explorer->arena, &explorer->seen, map_pair(SEEN_CHANGE, attribute.symbol)))
        vector_push(explorer->arena, &explorer->changed_inputs, attribute.symbol);
    Attribute *old = attribute_find(path, attribute.domain, attribute.symbol);
    explorer->symbols.list.items[attribute.symbol].was_tracked = true;
    if (old)
        *old = attribute;
    else
        vector_push(path->explorer->arena, &path->attributes, attribute);
}

void attribute_move(Path *path, Attribute *attribute, SymId symbol)
{
    attribute->symbol = symbol;
    path->explorer->symbols.list.items[symbol].was_tracked = true;
}

// The symbols whose attributes are about a value.
typedef struct {
    SymId object, base;
} Subject;

// Returns whether it may have any.
static bool find_subject(const Path *path, SVal value, Subject *subject)
{
    *subject = (Subject){path_object(path, value), path_base(path, value.symbol)};
    return sval_is_symbolic(value) &&
           (was_tracked(path, subject->object) || was_tracked(path, subject->base));
}

static bool is_about(const Attribute *attribute, Subject subject)
{
    return (attribute->symbol == subject.object || attribute->symbol == subject.base) && attribute->state;
}

bool attribute_exists(const Path *path, SVal value)
{
    Subject subject;
    if (!find_subject(path, value, &subject))
        return false;
    vector_each (const Attribute, attribute, &path->attributes)
        if (is_about(attribute, subject))
            return true;
    return false;
}

bool attribute_follows_links(const Path *path, SymId object)
{
    if (!was_tracked(path, object))
        return false;
    vector_each (const Attribute, attribute, &path->attributes)
        if (attribute->symbol == object && attribute->state && attribute->domain->follows_links)
            return true;
    return false;
}

bool attribute_is_invalid(const Attribute *attribute)
{
    return attribute->state && attribute->domain->is_invalid && attribute->domain->is_invalid(attribute);
}

bool attribute_forbids_use(const Path *path, SVal value)
{
    Subject subject;
    if (!find_subject(path, value, &subject))
        return false;
    vector_each (const Attribute, attribute, &path->attributes)
        if (is_about(attribute, subject) && attribute_is_invalid(attribute))
            return true;
    return false;
}

bool attribute_forbids_any_use(const Path *path)
{
    vector_each (const Attribute, attribute, &path->attributes)
        if (attribute_is_invalid(attribute))
            return true;
    return false;
}

bool attribute_any_is_rare(const Path *path)
{
    vector_each (const Attribute, attribute, &path->attributes)
        if (attribute->domain->is_rare && attribute->domain->is_rare(attribute))
            return true;
    return false;
}

bool attribute_notify_event(Path *path, Event event)
{
    vector_each (const Domain *const, domain, &path->explorer->domains)
        if ((*domain)->on_event && !(*domain)->on_event(path, &event))
            return false;
    return true;
}

void attribute_notify_before(Path *path)
{
    vector_each (const Domain *const, domain, &path->explorer->domains)
        if ((*domain)->before_instruction)
            (*domain)->before_instruction(path);
}

void attribute_notify_after(Path *path)
{
    vector_each (const Domain *const, domain, &path->explorer->domains)
        if ((*domain)->after_instruction)
            (*domain)->after_instruction(path);
}

void attribute_enter_handler(Path *path)
{
    vector_each (Attribute, attribute, &path->attributes)
        if (!attribute->domain->follows_exceptions)
            attribute->state = 0;
    attribute_notify_event(path, (Event){EVENT_CATCH, .operand = NONE});
}

bool attribute_notify_use(Path *path, Use use)
{
    Subject subject;
    if (!find_subject(path, use.value, &subject))
        return true;
    for (uint32_t index = 0; index < path->attributes.count; index++) {
        Attribute *attribute = &path->attributes.items[index];
        if (is_about(attribute, subject) && attribute->domain->on_use &&
            !attribute->domain->on_use(path, attribute, &use))
            return false;
    }
    return true;
}

void attribute_notify_assume(Path *path, SymId symbol)
{
    for (uint32_t index = 0; was_tracked(path, symbol) && index < path->attributes.count; index++) {
        Attribute *attribute = &path->attributes.items[index];
        if (attribute->state && attribute->symbol == symbol && attribute->domain->on_assume)
            attribute->domain->on_assume(path, attribute);
    }
}

void attribute_notify_loss(Path *path, SymId symbol)
{
    if (!was_tracked(path, symbol))
        return;
    vector_each (Attribute, attribute, &path->attributes)
        if (attribute->state && attribute->symbol == symbol && attribute->domain->on_lost)
            attribute->domain->on_lost(path, attribute);
}

void attribute_notify_unreachable(Path *path, Attribute *attribute)
{
    if (attribute->domain->on_unreachable)
        attribute->domain->on_unreachable(path, attribute);
    else
        attribute->state = 0;
}

void attribute_drop_changeable(Path *path)
{
    vector_each (Attribute, attribute, &path->attributes)
        if (!attribute->domain->outlasts_calls)
            attribute->state = 0;
}

static bool is_same_place(const Trace *left, const Trace *right)
{
    return left ? right && left->at == right->at && left->inner == right->inner : !right;
}

static bool is_same_violation(const Violation *left, const Violation *right)
{
    const Link *first = left->holding.link;
    const Link *second = right->holding.link;
    return left->domain == right->domain && left->kind == right->kind &&
           left->at->function == right->at->function && left->at->at == right->at->at &&
           left->at->operand == right->at->operand &&
           is_same_place(left->attribute.origin, right->attribute.origin) &&
           (!left->domain->follows_links || left->attribute.tag == right->attribute.tag) &&
           is_same_place(first ? first->trace : NULL, second ? second->trace : NULL);
}

static uint32_t count_assumed(const Violation *violation)
{
    uint32_t count = 0;
    for (uint32_t index = 0; index < violation->branches.count; index++) {
        const Branch *branch = &violation->branches.items[index];
        if (branch->is_assumed)
            count += index < violation->since && branch->is_guard ? MOST_BRANCHES : 1;
    }
    return count;
}

static void collect_branches(const Path *path, const Trace *at, const Trace *since, Violation *violation)
{
    const Explorer *explorer = path->explorer;
    BlockId block = trace_instruction(at)->block;
    uint32_t first = since && since->branches ? since->branches->count : 0;
    for (const Branch *branch = at->branches; branch && violation->branches.count < MOST_BRANCHES;
         branch = branch->previous) {
        Branch copy = *branch;
        copy.previous = NULL;
        copy.is_guard =
            control_flow_guards(&explorer->flow, function_at(explorer->ir, branch->at)->block, block);
        vector_push(explorer->outcome->arena, &violation->branches, copy);
        violation->since += branch->count > first;
    }
}

// Of the paths that lead to one fault, one that needs nothing rare is kept, and then the one that assumes
// least.
static void report(Path *path, Violation violation, const Trace *at, const Trace *since)
{
    Explorer *explorer = path->explorer;
    violation.domain = violation.attribute.domain;
    violation.at = path_keep_trace(explorer, at);
    violation.context = explorer->task->context;
    if (trace_instruction(at)->op == OP_RETURN)
        violation.leave = path_keep_trace(explorer, path->leave);
    violation.attribute.origin = path_keep_trace(explorer, violation.attribute.origin);
    violation.attribute.event = path_keep_trace(explorer, violation.attribute.event);
    bool has_result = path_instruction(path)->op == OP_RETURN && path->live.count;
    violation.results = has_result ? constraints_ranges(path, path->live.items[0]) : RANGES_ALL;
    violation.is_rare = attribute_any_is_rare(path);
    collect_branches(path, at, since, &violation);
    vector_each (Violation, known, &explorer->outcome->violations) {
        if (!is_same_violation(known, &violation))
            continue;
        violation.results = known->results = ranges_unite(&known->results, &violation.results);
        if (violation.is_rare == known->is_rare ? count_assumed(&violation) < count_assumed(known)
                                                : known->is_rare)
            *known = violation;
        return;
    }
    vector_push(explorer->outcome->arena, &explorer->outcome->violations, violation);
}

void attribute_report(Path *path, uint32_t kind, const Attribute *attribute, const Trace *at,
                      const Trace *since)
{
    report(path, (Violation){.kind = kind, .attribute = *attribute}, at, since);
}

void attribute_report_holding(Path *path, uint32_t kind, const Attribute *attribute, const Trace *at,
                              const Holding *holding)
{
    Violation violation = {.kind = kind, .attribute = *attribute, .holding = *holding};
    violation.holding.link = path_keep_link(path->explorer, holding->link);
    violation.holding.outer = path_keep_link(path->explorer, holding->outer);
    report(path, violation, at, holding->link ? holding->link->trace : attribute->origin);
}
