#include "checks/memory/destructors.h"

#include "analysis/domains/heap.h"
#include "analysis/engine/engine.h"
#include "analysis/facts/captures.h"

typedef struct {
    Arena *arena;
    const Engine *engine;
    const Facts *facts;
    const Accesses *accesses;
    Map pointed_at; // the keys of members whose address goes anywhere but to a load or a store
} Survey;

static const Attribute *effect_on(const SummaryCase *one, SymId symbol, uint16_t state)
{
    vector_each (const Attribute, effect, &one->effects)
        if (effect->domain == &heap_domain && effect->symbol == symbol && effect->state == state)
            return effect;
    return NULL;
}

static bool is_written(const SummaryCase *one, SymId symbol)
{
    vector_each (const Cell, write, &one->writes)
        if (write->value.symbol == symbol)
            return true;
    return false;
}

static bool is_null(const PathSummary *summary, const SummaryCase *one)
{
    Ranges zero = RANGES_ZERO;
    return summary->symbols.items[one->results[0].symbol].kind == SYM_NULL ||
           one->result_classes == ranges_classes(&zero);
}

// Whether a value is the result of a call that hands its caller the only pointer to an allocation, or null.
static bool is_allocation(const Survey *survey, const Function *function, ValueId value, bool *is_resource)
{
    const Callee *callee = function->callees[value];
    if (callee && callee->model) {
        *is_resource = callee->model->allocates.is_resource;
        return callee->model->allocates.at.kind == PLACE_RESULT &&
               callee->model->allocates.without.kind == PLACE_NONE;
    }
    FunctionId body = callee ? call_graph_callee(callee) : NONE;
    const PathSummary *summary = body == NONE ? &(PathSummary){0} : engine_summary(survey->engine, body);
    bool allocates = false;
    vector_each (const SummaryCase, one, &summary->cases) {
        const Attribute *owned = effect_on(one, one->results[0].symbol, HEAP_OWNED);
        if (owned ? is_written(one, owned->symbol) : !is_null(summary, one))
            return false;
        *is_resource = owned ? owned->flags & HEAP_IS_RESOURCE : *is_resource;
        allocates |= owned != NULL;
    }
    return allocates;
}

// To free it is what a constructor does when it fails.
static bool is_kept_elsewhere(const Survey *survey, const Function *function, ValueId value, ValueId store)
{
    Captures captures = captures_find(survey->arena, survey->facts, function, value, 0, MOST_USES);
    vector_each (const Capture, capture, &captures.points)
        if (capture->instruction != store && capture->ways & WAYS_ESCAPED & ~WAY_FREED)
            return true;
    return false;
}

// Sets where a member is filled, and returns whether every store to it is of null or of an allocation of its
// own.
static bool is_owning(const Survey *survey, FieldKey key, ForgottenMember *found, Map *fillers)
{
    Points stores = accesses_points(survey->accesses, ACCESS_WRITE, key);
    vector_each (const Point, store, &stores) {
        const Function *function = facts_function(survey->facts, store->function);
        if (function_at(function->ir, store->value)->op != OP_STORE)
            return false;
        ValueId value = function_operand(function->ir, store->value, 1);
        if (function_is_constant(function->ir, value, 0))
            continue;
        if (function_at(function->ir, value)->type != TYPE_POINTER ||
            !is_allocation(survey, function, value, &found->is_resource) ||
            is_kept_elsewhere(survey, function, value, store->value))
            return false;
        if (!fillers->count) {
            found->store = *store;
            found->allocation = value;
        }
        map_add(survey->arena, fillers, store->function);
    }
    return fillers->count;
}

// A function that fills the member frees it only to replace it, or to undo its own work. A getter only lends
// it.
static bool is_taken_out(const Survey *survey, FieldKey key, const Map *fillers)
{
    Points loads = accesses_points(survey->accesses, ACCESS_READ, key);
    vector_each (const Point, load, &loads) {
        uint16_t ways =
            captures_usage(survey->facts, facts_function(survey->facts, load->function), load->value, 0).ways;
        if (ways & WAYS_ESCAPED & ~WAY_RETURNED &&
            (map_get(fillers, load->function) == NONE || ways & WAY_STORED))
            return true;
    }
    return false;
}

static void find_pointed_at(Survey *survey, const Function *function)
{
    const IrFunction *ir = function->ir;
    for (ValueId value = 0; value < ir->instructions.count; value++) {
        IndexList users = program_users(function, value);
        for (uint32_t index = 0; function_at(ir, value)->op == OP_OFFSET && index < users.count; index++) {
            Op op = (Op)function_at(ir, users.items[index])->op;
            if ((op != OP_LOAD && op != OP_STORE) || function_operand(ir, users.items[index], 0) != value)
                map_add(survey->arena, &survey->pointed_at, function_at(ir, value)->field);
        }
    }
}

// Whether a destructor may do anything with a member of its parameter but read through it.
static bool may_handle(const PathSummary *summary, SymId parameter, FieldKey key)
{
    vector_each (const LostContents, loss, &summary->footprint.losses)
        if (loss->object == parameter && (loss->key == KEY_ANY || loss->key == key))
            return true;
    vector_each (const SummaryCase, one, &summary->cases)
        if (vector_has(&one->escapes, parameter))
            return true;
    vector_each (const SymExpr, symbol, &summary->symbols)
        if (symbol->kind == SYM_INITIAL && symbol->left.symbol == parameter && symbol->key == key)
            return true;
    return summary->footprint.loses_inputs;
}

static uint32_t record_of(const Trace *frame)
{
    return function_is_call(frame->function->ir, frame->at) && trace_has_operand(frame)
               ? program_parameter(frame->function, frame->at, frame->operand)->record
               : 0;
}

static void check_members(const Survey *survey, const PathSummary *summary, const Attribute *freed,
                          ForgottenMembers *all)
{
    const Function *function = freed->event->function;
    uint32_t number = function->ir->inputs.items[summary->symbols.items[freed->symbol].id].number;
    uint32_t record = unit_parameter(function->unit, function->symbol->signature, number)->record;
    // What leaves the struct to another destructor is not the one to blame.
    if (!record || record_of(freed->event))
        return;
    vector_each (const FieldName, field, &function->unit->fields) {
        ForgottenMember found = {freed->event, unit_string(function->unit, field->name),
                                 .is_resource = false};
        Map fillers = {0};
        if (field->record == record && map_get(&survey->pointed_at, field->key) == NONE &&
            !may_handle(summary, freed->symbol, field->key) &&
            is_owning(survey, field->key, &found, &fillers) && !is_taken_out(survey, field->key, &fillers))
            vector_push(survey->arena, all, found);
    }
}

static bool is_freed_unless_null(const PathSummary *summary, SymId parameter)
{
    vector_each (const SummaryCase, one, &summary->cases) {
        bool is_done = effect_on(one, parameter, HEAP_FREED);
        vector_each (const Constraint, condition, &one->constraints)
            is_done |= condition->symbol == parameter && ranges_equal(condition->ranges, &RANGES_ZERO);
        // What returns nothing may be counting references.
        if (!is_done && one->results[0].symbol != SYM_ID_UNKNOWN)
            return false;
    }
    return true;
}

// Returns the effect by which a function frees one of its parameters, and not merely when it fails; or null.
static const Attribute *find_freed_parameter(const PathSummary *summary)
{
    vector_each (const SummaryCase, one, &summary->cases)
        vector_each (const Attribute, effect, &one->effects)
            if (effect->domain == &heap_domain && effect->state == HEAP_FREED && !effect->offset &&
                summary->symbols.items[effect->symbol].kind == SYM_PARAMETER &&
                is_freed_unless_null(summary, effect->symbol))
                return effect;
    return NULL;
}

ForgottenMembers destructors_find_forgotten(Arena *arena, const Engine *engine, const Accesses *accesses)
{
    Survey survey = {arena, engine, engine->graph.facts, accesses, {0}};
    ForgottenMembers all = {0};
    vector_each (const Function, function, &engine->program->functions)
        find_pointed_at(&survey, function);
    for (FunctionId id = 0; id < engine->program->functions.count; id++) {
        const Attribute *freed = find_freed_parameter(engine_summary(engine, id));
        if (freed && program_is_written(&engine->program->functions.items[id]))
            check_members(&survey, engine_summary(engine, id), freed, &all);
    }
    return all;
}
