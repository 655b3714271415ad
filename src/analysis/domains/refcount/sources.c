#include "analysis/domains/refcount/sources.h"

#include "analysis/engine/arguments.h"
#include "analysis/engine/constraints.h"
#include "analysis/engine/keeps.h"
#include "analysis/engine/library.h"
#include "analysis/engine/store.h"
#include "analysis/facts/conventions.h"
#include "analysis/facts/origins.h"

const Keep refcount_element = {
    .manner = KEEP_REFERENCE, .in = {.kind = PLACE_PARAMETER}, .until = {(const char *[]){""}, 1, 1}};

static Attribute *add(Path *path, SymId symbol, uint16_t source, Ownership ownership, bool is_optional)
{
    int owned = (ownership == OWNERSHIP_OWNED || is_optional);
    uint32_t owner =
        ownership == OWNERSHIP_AUTORELEASED ? IS_POOLED : (ownership == OWNERSHIP_OWNED ? 0 : IS_BORROWED);
    attribute_set(path, (Attribute){&refcount_domain, symbol, source, owner | (is_optional ? IS_OPTIONAL : 0),
                                    .origin = path_trace(path, TRACE_RESULT, NULL),
                                    .counts = {owned, 0, owned, (int)ownership}});
    return attribute_find(path, &refcount_domain, symbol);
}

bool sources_follows_input(const Facts *facts, const Function *function, uint32_t input)
{
    Input given = function->ir->inputs.items[input];
    const Declared *declared = program_input(function, input);
    if (function_at(function->ir, given.value)->type != TYPE_POINTER)
        return false;
    return (given.number == INPUT_SELF && function->ir->head.kind == FUNCTION_INSTANCE_METHOD) ||
           conventions_is_counted(facts, function->unit, declared) ||
           facts_summary(facts, function)->inputs[input].at_depth[0].ways & WAY_COUNTED ||
           (declared->flags & DECLARED_VOID_POINTEE &&
            facts_summary(facts, function)->inputs[input].at_depth[0].ways & WAYS_ESCAPED);
}

void sources_add_parameters(Path *path)
{
    const Function *function = path->explorer->function;
    for (uint32_t input = 0; input < function->ir->inputs.count; input++) {
        ValueId value = function->ir->inputs.items[input].value;
        SymId symbol = path->explorer->values[value].symbol;
        if (!sources_follows_input(counts_facts(path), function, input) ||
            path_kind(path, symbol) != SYM_PARAMETER)
            continue;
        Adoption adoption = questions_input(path, input);
        Attribute *object = add(path, symbol, FROM_PARAMETER, adoption.ownership, adoption.is_optional);
        object->flags |= adoption.is_judged ? 0 : IS_UNJUDGED;
        ((Trace *)object->origin)->at = value;
        object->counts[COUNT_MANAGED] = adoption.is_managed;
        object->counts[COUNT_OWNED] = object->counts[COUNT_AT_START] -= adoption.is_managed;
    }
}

// The fields of `self` in an initializer are still empty, so their counts are not judged.
static bool is_judged_field(const Path *path, const Cell *cell)
{
    const SymExpr *holder = path_symbol(path, cell->object);
    return !(holder->kind == SYM_PARAMETER && holder->id == 0 &&
             conventions_is_initializer(counts_facts(path), path->explorer->function));
}

Attribute *sources_add_field(Path *path, SVal value, bool is_forced)
{
    const SymExpr *symbol = path_symbol(path, value.symbol);
    Attribute *known = attribute_find(path, &refcount_domain, symbol->object);
    if (known || value.offset || (symbol->kind != SYM_INITIAL && symbol->kind != SYM_CONJURED) ||
        constraints_is_zero(path, value))
        return known;
    Cell home = {symbol->left, value, path_object(path, symbol->left), .key = symbol->key};
    vector_each (const Cell, cell, &path->cells)
        if (symbol->kind == SYM_CONJURED && sval_equal(cell->value, value) && !links_slot(path, cell->object))
            home = *cell;
    PlaceKey key = home.address.symbol == home.object ? links_place(path, home.object, home.key) : 0;
    bool is_counted = questions_is_counted(path, key);
    if (!is_counted && !(is_forced && symbol->is_input))
        return NULL;
    Attribute *object = add(path, value.symbol, FROM_FIELD, OWNERSHIP_OWNED, false);
    SymKind holder = path_kind(path, home.object);
    object->tag = key;
    object->offset = holder == SYM_PARAMETER || holder == SYM_GLOBAL;
    // What code out of view has put there, as when it loads a nib, may have come without a reference.
    object->flags |=
        is_counted && is_judged_field(path, &home) && symbol->kind == SYM_INITIAL ? 0 : IS_UNJUDGED;
    return object;
}

// An object that is only looked at cannot be miscounted.
static bool is_of_interest(const Path *path, Ownership ownership, uint32_t flows, const Declared *declared)
{
    const Function *function = path->explorer->function;
    if (ownership == OWNERSHIP_OWNED || flows & (FLOWS_COUNTED | FLOW_RETURNED))
        return true;
    // Under ARC, only a cast to `void *` takes an object to where it may be counted by hand.
    bool is_managed = conventions_is_managed(function->unit, declared);
    return ownership != OWNERSHIP_UNSTATED &&
           (flows & (is_managed ? FLOW_UNKNOWN | FLOW_STORED : FLOW_STORED | FLOW_PASSED | FLOW_UNKNOWN) ||
            (ownership == OWNERSHIP_AUTORELEASED &&
             (questions_has_pool(path) || function_makes_block(function->ir))));
}

static uint32_t flows_of(Path *path, ValueId value)
{
    Explorer *explorer = path->explorer;
    uint32_t *flows = map_at(explorer->arena, &explorer->seen, map_pair(SEEN_BY_DOMAIN, value));
    if (*flows == NONE)
        *flows = origins_flows(counts_facts(path), explorer->function, value);
    return *flows;
}

void sources_add_loaded(Path *path)
{
    SVal value = path->explorer->values[path->at];
    if (path_instruction(path)->type != TYPE_POINTER || !sval_is_symbolic(value) ||
        sources_add_field(path, value, false))
        return;
    if (origins_collection(path->explorer->function, path->at) != NONE &&
        is_of_interest(path, OWNERSHIP_BORROWED, flows_of(path, path->at),
                       &(Declared){.kind = DECLARED_OBJECT}))
        add(path, value.symbol, FROM_ENUMERATION, OWNERSHIP_BORROWED, false);
}

static const Attribute *conclusion_of(const PathSummary *summary)
{
    for (uint32_t index = 0; summary && index < summary->conclusions.count; index++)
        if (summary->conclusions.items[index].domain == &refcount_domain)
            return &summary->conclusions.items[index];
    return NULL;
}

// Until its body has been explored, as in a recursion, only a name that promises a reference is believed.
Ownership refcount_result(const Facts *facts, const Function *function, const PathSummary *summary)
{
    if (conclusion_of(summary))
        return (Ownership)conclusion_of(summary)->counts[COUNT_OWNERSHIP];
    Ownership promise = conventions_promise(facts, function);
    return promise == OWNERSHIP_OWNED && program_own_signature(function)->result.kind != DECLARED_POINTER
               ? promise
               : OWNERSHIP_UNSTATED;
}

// Returns the one body that a call is taken to run although others may, or NONE.
static FunctionId likely_body(const Path *path)
{
    const Callee *callee = path->explorer->function->callees[path->at];
    return !callee->contract && callee->functions.count == 1 && !callee->is_abstract &&
                   (callee->is_complete || path_instruction(path)->op == OP_SEND)
               ? callee->functions.items[0]
               : NONE;
}

// As with a timer that fires once, and releases itself in its handler.
static bool is_released_by_handler(const Path *path)
{
    const Facts *facts = counts_facts(path);
    IndexList operands = function_operands(path->explorer->ir, path->at);
    for (uint32_t operand = 1; operand < operands.count; operand++) {
        FunctionId id = origins_body(facts, path->explorer->function, operands.items[operand]);
        const Function *handler = id == NONE ? NULL : questions_body(path, id);
        for (uint32_t input = 0; handler && input < handler->ir->inputs.count; input++)
            if (origins_flows(facts, handler, handler->ir->inputs.items[input].value) & FLOW_GIVEN_UP &&
                program_input(handler, input)->kind == DECLARED_CF_OBJECT)
                return true;
    }
    return false;
}

static Ownership ownership_of_result(const Path *path)
{
    const Function *function = path->explorer->function;
    const Declared *result = &program_called(function, path->at)->result;
    const Model *model = function->callees[path->at]->contract;
    if (model && model->element.of.kind == PLACE_PARAMETER &&
        questions_is_bare(path, model->element.of.parameter))
        return OWNERSHIP_UNSTATED;
    if (result->kind == DECLARED_CF_OBJECT && is_released_by_handler(path))
        return OWNERSHIP_UNSTATED;
    FunctionId body = likely_body(path);
    if (body == NONE || conventions_is_managed(function->unit, result) ||
        result->flags & (DECLARED_OWNED | DECLARED_BORROWED))
        return conventions_result(counts_facts(path), function, path->at);
    return refcount_result(counts_facts(path), facts_function(counts_facts(path), body),
                           path_summary_of(path->explorer, body));
}

// Stops counting the object that this call made in the loop's previous round, if it was stored. Whether its
// field has been emptied since mostly depends on state that the path does not know.
static void lose_last_round(Path *path)
{
    each_counted (object, path)
        if (object->state < FROM_PARAMETER && object->origin->at == path->at && object->flags & IS_STORED)
            counts_lose(object);
}

static void keep_in_collection(Path *path, const Elements *element)
{
    SVal collection = arguments_for(path, element->of.parameter).value;
    Link *link = sval_is_symbolic(collection)
                     ? keeps_add(path, &refcount_element, collection, path->results[0], TRACE_RESULT)
                     : NULL;
    if (!link)
        return;
    link->index =
        element->at.kind == PLACE_NONE ? sval_number(0) : arguments_for(path, element->at.parameter).value;
    counts_of(path, path->results[0])->flags &= ~(uint32_t)(IS_BORROWED | IS_STORED);
}

// Whether a field holds the object, in a struct that the path cannot name, such as a slot that a loop has
// found. That field may have a reference of its own, which the count would lack.
static bool is_in_unknown_field(const Path *path, SVal object)
{
    vector_each (const Cell, cell, &path->cells)
        if (sval_equal(cell->value, object) && cell->key & FIELD_KEY_MARK &&
            (path_kind(path, cell->object) == SYM_CONJURED || cell->object != cell->address.symbol))
            return true;
    return false;
}

static void add_result(Path *path, const Model *model)
{
    const Function *function = path->explorer->function;
    const Declared *declared = &program_called(function, path->at)->result;
    Ownership ownership = ownership_of_result(path);
    Attribute *known = sources_add_field(path, path->results[0], false);
    // A reference that no summary has accounted for would be missed.
    if (known && ownership == OWNERSHIP_OWNED &&
        !(known->event && known->event->at == path->at && known->event->kind == REF_CALL))
        counts_lose(known);
    if (known && declared->flags & DECLARED_LINGERING)
        known->flags |= IS_SHARED;
    uint32_t flows = known ? 0 : flows_of(path, path->at);
    bool is_managed = conventions_is_managed(function->unit, declared);
    bool is_element = model && model->element.of.kind && ownership != OWNERSHIP_UNSTATED && !is_managed;
    const SymExpr *symbol = path_symbol(path, path->results[0].symbol);
    if (known || !(is_element || is_of_interest(path, ownership, flows, declared)) ||
        path->results[0].offset ||
        (ownership == OWNERSHIP_OWNED && is_in_unknown_field(path, path->results[0])) ||
        (symbol->kind != SYM_CONJURED && symbol->kind != SYM_NEW && symbol->kind != SYM_INITIAL))
        return;
    lose_last_round(path);
    Attribute *object = add(path, path->results[0].symbol, FROM_RESULT, ownership,
                            ownership == OWNERSHIP_UNSTATED && (flows & FLOWS_COUNTED) == FLOW_GIVEN_UP);
    object->offset = path_instruction(path)->op == OP_SEND ? arguments_for(path, INPUT_SELF).value.symbol : 0;
    object->flags |= model && model->is_shared ? IS_SHARED : 0;
    object->counts[COUNT_MANAGED] = (is_managed ? object->counts[COUNT_OWNED] : 0);
    object->counts[COUNT_OWNED] -= object->counts[COUNT_MANAGED];
    if (is_element)
        keep_in_collection(path, &model->element);
}

// Whether, without ARC, an object is stored in a local whose address a call gets. The call may then only read
// it, and leave no autoreleased object there.
static bool is_filled(const Path *path, ValueId slot)
{
    const Function *function = path->explorer->function;
    IndexList users = program_users(function, slot);
    vector_each (const ValueId, user, &users)
        if (function_at(function->ir, *user)->op == OP_STORE &&
            origins_only(counts_facts(path), function, function_operand(function->ir, *user, 1)) != NONE)
            return !function->unit->uses_arc;
    return false;
}

static Ownership ownership_of_output(const Path *path, const CallArgument *argument, const Model *model)
{
    const Function *function = path->explorer->function;
    ValueId address =
        function_base(function->ir, function_operand(function->ir, path->at, argument->operand));
    bool is_local = function_at(function->ir, address)->op == OP_SLOT;
    bool is_object = argument->declared->flags & DECLARED_OBJECT_POINTEE;
    // A strong variable whose address is cast takes the reference over, and ARC releases it.
    if (is_local && function->ir->slots.items[function_at(function->ir, address)->number].is_strong &&
        !is_object)
        return OWNERSHIP_UNSTATED;
    const Attribute *callee =
        likely_body(path) == NONE ? NULL : conclusion_of(path_summary_of(path->explorer, likely_body(path)));
    if (model && !library_may_have_succeeded(path, model->allocates.success))
        return OWNERSHIP_UNSTATED;
    if (argument->declared->flags & DECLARED_OWNED_POINTEE ||
        (model && (model_has(model->gives, argument->number) ||
                   arguments_is_output(path, model, argument->operand, OUTPUT_OWNED))) ||
        (callee && model_has(callee->tag, argument->number)))
        return is_local && !(function->unit->uses_arc && is_object) ? OWNERSHIP_OWNED : OWNERSHIP_UNSTATED;
    if (argument->declared->flags & DECLARED_BORROWED_POINTEE ||
        (model && arguments_is_output(path, model, argument->operand, OUTPUT_BORROWED)))
        return is_local ? OWNERSHIP_BORROWED : OWNERSHIP_UNSTATED;
    return is_object && argument->declared->type && !(is_local ? is_filled(path, address) : callee != NULL)
               ? OWNERSHIP_AUTORELEASED
               : OWNERSHIP_UNSTATED;
}

static void add_output(Path *path, uint32_t operand, const Model *model)
{
    CallArgument argument = arguments_at(path, operand);
    bool may_be_place = argument.declared->kind == DECLARED_POINTER || (argument.is_variadic && model);
    Ownership ownership = may_be_place && sval_is_symbolic(argument.value)
                              ? ownership_of_output(path, &argument, model)
                              : OWNERSHIP_UNSTATED;
    if (ownership == OWNERSHIP_UNSTATED)
        return;
    Bytes place = {argument.value, path->explorer->function->unit->pointer_size,
                   arguments_extent(path, &argument).key};
    place.key = place.key ? place.key : place.size;
    SVal left = path->applied ? store_load(path, place) : path_conjure(path);
    const SymExpr *symbol = path_symbol(path, left.symbol);
    if (symbol->kind != SYM_CONJURED || symbol->id != path->at || is_in_unknown_field(path, left) ||
        attribute_find(path, &refcount_domain, left.symbol))
        return;
    ((Trace *)add(path, left.symbol, FROM_OUTPUT, ownership, false)->origin)->operand = operand;
    store_write(path, place, left, 0);
}

void sources_add_results(Path *path)
{
    const Function *function = path->explorer->function;
    const Instruction *call = path_instruction(path);
    const Model *model = function->callees[path->at]->contract;
    if (call->flags & IS_IMPLICIT)
        return;
    if (call->type == TYPE_POINTER && sval_is_symbolic(path->results[0]) &&
        !constraints_is_zero(path, path->results[0]) &&
        origins_strip(counts_facts(path), function, path->at) == path->at &&
        !(model && model->has_arc_kind && model->arc_kind == ARC_POOL_PUSH))
        add_result(path, model);
    for (uint32_t operand = 1; operand < call->operand_count; operand++)
        add_output(path, operand, model);
}
