#include "analysis/domains/stack.h"

#include "analysis/engine/arguments.h"
#include "analysis/engine/attributes.h"
#include "analysis/engine/constraints.h"
#include "analysis/engine/links.h"
#include "analysis/engine/store.h"
#include "analysis/facts/readers.h"

// The callee that left the pointer may as well not have, and its caller may know which. So a use of the
// pointer is no fault, but to leave it behind in turn is.
enum { IS_ONE_OUTCOME = 1 };

// A temporary is the compiler's business, and a __block variable moves to the heap with its block.
static bool is_local(const Slot *slot)
{
    return slot && slot->kind != SLOT_TEMPORARY && slot->kind != SLOT_BLOCK_VARIABLE;
}

static Attribute attribute_for(Path *path, SymId object, ValueId source, uint16_t state)
{
    Trace *origin = path_trace(path, TRACE_RESULT, NULL);
    origin->at = source;
    return (Attribute){&stack_domain, object, state, .tag = path->at, .origin = origin};
}

static void set_for_slot(Path *path, SymId object, uint16_t state)
{
    const Attribute *known = attribute_find(path, &stack_domain, object);
    if (is_local(links_slot(path, object)) && (!known || known->state < state))
        attribute_set(path, attribute_for(path, object, path_symbol(path, object)->id, state));
}

static void mark_noescape(Path *path)
{
    const Function *function = path->explorer->function;
    vector_each (const Input, input, &function->ir->inputs)
        if (unit_parameter(function->unit, function->symbol->signature, input->number)->flags &
            DECLARED_NOESCAPE)
            attribute_set(path, attribute_for(path, path->explorer->values[input->value].symbol, input->value,
                                              STACK_NOESCAPE));
}

// The next round of a loop uses the slot for a new variable, so what still points there gets another name.
static void retire_slots(Path *path)
{
    const IrFunction *ir = path->explorer->ir;
    for (ValueId end = path->at; function_at(ir, end)->op == OP_SCOPE_END; end++)
        set_for_slot(path, path->explorer->values[function_operand(ir, end, 0)].symbol, STACK_OUT_OF_SCOPE);
    vector_each (Attribute, attribute, &path->attributes) {
        if (attribute->domain != &stack_domain || attribute->state != STACK_OUT_OF_SCOPE ||
            !links_slot(path, attribute->symbol))
            continue;
        SymId slot = attribute->symbol;
        attribute_move(path, attribute, path_conjure(path).symbol);
        constraints_set(path, attribute->symbol, &RANGES_ADDRESS);
        store_rename(path, slot, attribute->symbol);
    }
}

// To align an address, or to tag it, leaves it in its object.
static SymId object_of(const Path *path, SVal value)
{
    const SymExpr *symbol = path_symbol(path, value.symbol);
    bool stays =
        symbol->kind == SYM_OPERATION &&
        (symbol->detail == OPERATOR_OR || (symbol->detail == OPERATOR_AND && symbol->right.offset < 0));
    return stays ? object_of(path, symbol->left) : symbol->object;
}

// A pointer that the program reads only behind a flag is harmless once that flag has been cleared.
static bool is_switched_off(const Path *path, PlaceKey place)
{
    PlaceKey guard =
        place ? readers_guard(path->explorer->engine->graph.facts, path->explorer->task->accesses, place) : 0;
    for (uint32_t index = 0; guard && index < path->cells.count; index++) {
        const Cell *cell = &path->cells.items[index];
        if (cell->flags & CELL_WRITTEN && links_place(path, cell->object, cell->key) == guard &&
            (cell->value.symbol == SYM_ID_UNKNOWN || constraints_is_zero(path, cell->value)))
            return true;
    }
    return false;
}

// Whether a cell holds the object. A link to a copy of it counts only for a noescape block, since a copy of a
// struct does not point at the original.
static bool holds(const Path *path, const Cell *cell, const Attribute *attribute)
{
    return links_is_intact(cell) && path_object(path, cell->value) == attribute->symbol &&
           (!cell->link->is_indirect ||
            (attribute->state == STACK_NOESCAPE && links_is_block(path, cell->value)));
}

static void report_holders(Path *path, Attribute *attribute)
{
    const Trace *end = path->leave ? path->leave : path_trace(path, TRACE_RESULT, NULL);
    vector_each (const SVal, result, &path->live)
        if (object_of(path, *result) == attribute->symbol && !constraints_is_zero(path, *result))
            attribute_report_holding(path, STACK_OUTLIVES, attribute, end,
                                     &(Holding){.root_kind = ROOT_RESULT});
    vector_each (const Cell, cell, &path->cells) {
        Holding holding;
        if (!holds(path, cell, attribute) || !links_find_root(path, cell, &holding) ||
            constraints_is_zero(path, sval_of(attribute->symbol)) ||
            (attribute->state != STACK_NOESCAPE && is_switched_off(path, holding.key)))
            continue;
        attribute_report_holding(path, STACK_OUTLIVES, attribute, end, &holding);
        attribute->event = attribute->event ? attribute->event : cell->link->trace;
    }
}

static void on_return(Path *path)
{
    vector_each (const SVal, result, &path->live)
        set_for_slot(path, object_of(path, *result), STACK_SHARED);
    vector_each (const Cell, cell, &path->cells)
        if (links_is_intact(cell))
            set_for_slot(path, path_object(path, cell->value), STACK_SHARED);
    vector_each (Attribute, attribute, &path->attributes)
        if (attribute->domain == &stack_domain && attribute->state)
            report_holders(path, attribute);
}

static bool on_event(Path *path, const Event *event)
{
    if (event->kind == EVENT_ENTER)
        mark_noescape(path);
    if (event->kind == EVENT_SHARE)
        set_for_slot(path, path_object(path, event->value), STACK_SHARED);
    // What ends at the head of a loop has been retired as the path went round.
    if (event->kind == EVENT_SCOPE_END && !path->explorer->flow.loop_ends[path_instruction(path)->block])
        set_for_slot(path, event->value.symbol, STACK_OUT_OF_SCOPE);
    if (event->kind == EVENT_ITERATE)
        retire_slots(path);
    if (event->kind == EVENT_RETURN)
        on_return(path);
    const Attribute *freed =
        event->kind == EVENT_DEALLOCATE ? attribute_find(path, &stack_domain, event->value.symbol) : NULL;
    if (freed && freed->state == STACK_NOESCAPE)
        attribute_report(path, STACK_FREED, freed, path_trace(path, event->operand, event->inner), NULL);
    return true;
}

static bool is_invalid(const Attribute *attribute)
{
    return attribute->state >= STACK_OUT_OF_SCOPE;
}

static bool is_block(const Attribute *attribute)
{
    const Trace *slot = trace_innermost(attribute->origin);
    return slot->function->ir->slots.items[trace_instruction(slot)->number].kind == SLOT_BLOCK;
}

// The compiler itself goes through a block's captures to release them, as late as it sees fit.
static bool on_use(Path *path, Attribute *attribute, const Use *use)
{
    const Instruction *user = path_instruction(path);
    if (!is_invalid(attribute) || user->op == OP_RETURN || use->is_free ||
        (use->operand == TRACE_INDIRECT && use->is_conditional) ||
        (is_block(attribute) && !function_is_call(path->explorer->ir, path->at)) ||
        (user->flags & IS_IMPLICIT && user->op == OP_CALL))
        return true;
    if (!(attribute->flags & IS_ONE_OUTCOME))
        attribute_report(path, STACK_USED, attribute, path_trace(path, use->operand, use->inner), NULL);
    attribute->state = 0;
    return true;
}

static bool never_returns(const Path *path, const Callee *callee)
{
    FunctionId body = call_graph_callee(callee);
    return callee->model ? callee->model->never_returns
                         : body != NONE && call_graph_never_returns(&path->explorer->engine->graph, body);
}

// Whether a call keeps an operand and never returns, as pthread_exit does, itself or through wrappers.
static bool keeps_at_exit(const Path *path, const Function *function, ValueId call, uint32_t operand,
                          uint32_t depth)
{
    const Callee *callee = function->callees[call];
    if (!never_returns(path, callee))
        return false;
    if (callee->model) {
        vector_each (const Keep, keep, &callee->model->keeps)
            if (program_operand_for(function, call, keep->parameter) == operand)
                return true;
        return false;
    }
    const CallGraph *graph = &path->explorer->engine->graph;
    FunctionId id = call_graph_callee(callee);
    if (depth == DEEPEST_HELPER || operand > facts_input_count(graph->facts, id))
        return false;
    accesses_note(path->explorer->task->accesses, (Query){QUERY_BODY, .subject = id});
    const Function *wrapper = facts_function(graph->facts, id);
    ValueId input = wrapper->ir->inputs.items[operand - 1].value;
    IndexList users = program_users(wrapper, input);
    vector_each (const ValueId, user, &users)
        for (uint32_t own = 1;
             wrapper->callees[*user] && own < function_at(wrapper->ir, *user)->operand_count; own++)
            if (function_operand(wrapper->ir, *user, own) == input &&
                keeps_at_exit(path, wrapper, *user, own, depth + 1))
                return true;
    return false;
}

// Such a call ends the frame as a return would.
static void hand_over_at_exit(Path *path)
{
    for (uint32_t operand = 1; operand < path_instruction(path)->operand_count; operand++) {
        SymId object = object_of(path, path_operand(path, operand));
        if (!links_slot(path, object) || !keeps_at_exit(path, path->explorer->function, path->at, operand, 0))
            continue;
        set_for_slot(path, object, STACK_SHARED);
        Attribute *attribute = attribute_find(path, &stack_domain, object);
        if (attribute && attribute->state == STACK_SHARED)
            attribute_report_holding(path, STACK_OUTLIVES, attribute, path_trace(path, operand, NULL),
                                     &(Holding){.root_kind = ROOT_RESULT});
    }
}

// To give a dead local's address to unseen code, or to a block, counts as a use, even through a `void *`.
static void before_instruction(Path *path)
{
    const Callee *callee = path->explorer->function->callees[path->at];
    if (callee && never_returns(path, callee))
        hand_over_at_exit(path);
    bool is_used = callee && (!callee->functions.count || path_instruction(path)->flags & IS_BLOCK_CALL);
    for (uint32_t operand = 1; is_used && operand < path_instruction(path)->operand_count; operand++) {
        Attribute *attribute =
            attribute_find(path, &stack_domain, path_object(path, path_operand(path, operand)));
        if (attribute && arguments_at(path, operand).is_pointer)
            on_use(path, attribute, &(Use){USE_PASS, .operand = operand});
    }
}

// After `{ int n; p = &n; }`, a use of `p` names the slot itself.
static bool is_named_later(const Path *path, ValueId slot, ValueId end)
{
    IndexList users = program_users(path->explorer->function, slot);
    vector_each (const ValueId, user, &users)
        if (*user > end && function_at(path->explorer->ir, *user)->op != OP_SCOPE_END &&
            function_dominates(path->explorer->ir, function_at(path->explorer->ir, end)->block,
                               function_at(path->explorer->ir, *user)->block))
            return true;
    return false;
}

static void on_unreachable(Path *path, Attribute *attribute)
{
    bool is_slot = attribute->state == STACK_OUT_OF_SCOPE && links_slot(path, attribute->symbol);
    if (attribute->state != STACK_NOESCAPE &&
        !(is_slot && is_named_later(path, attribute->origin->at, attribute->tag)))
        attribute->state = 0;
}

// Only the callers of a static function are all known, and can show that they never read the pointer.
static bool on_exit(Path *path, Attribute *attribute)
{
    const Function *function = path->explorer->function;
    bool is_number = program_own_signature(function)->result.kind == DECLARED_INTEGER && path->live.count &&
                     path->live.items[0].symbol == attribute->symbol;
    bool is_wanted = attribute->state != STACK_NOESCAPE &&
                     (is_number || (attribute->event && function->symbol->linkage == LINKAGE_INTERNAL));
    attribute->state = STACK_LEFT_BEHIND;
    return is_wanted;
}

static bool apply(Path *path, SVal value, const Attribute *effect, bool is_input,
                  const Application *application)
{
    uint32_t flags = effect->flags | (application->is_ambiguous ? IS_ONE_OUTCOME : 0);
    if (!is_input)
        attribute_set(path, (Attribute){&stack_domain, value.symbol, STACK_LEFT_BEHIND, flags,
                                        .event = effect->event,
                                        .origin = path_trace(path, TRACE_INDIRECT, effect->origin)});
    return true;
}

static uint32_t join_key(const Attribute *attribute, bool is_live)
{
    (void)is_live;
    return attribute->state + 8 * attribute->origin->at;
}

const Domain stack_domain = {"stack",
                             .follows_links = true,
                             .outlasts_calls = true,
                             .is_invalid = is_invalid,
                             .on_event = on_event,
                             .before_instruction = before_instruction,
                             .on_use = on_use,
                             .on_unreachable = on_unreachable,
                             .on_exit = on_exit,
                             .apply = apply,
                             .join_key = join_key};
