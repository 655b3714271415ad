#include "checks/memory/members.h"

#include "analysis/domains/heap.h"
#include "analysis/engine/engine.h"
#include "analysis/facts/captures.h"

struct Members {
    Arena *arena;
    const Engine *engine;
    const Facts *facts;
    const Accesses *accesses;
    Map by_key;
    VECTOR(Points) addresses; // of each member, where they go anywhere but to a load or a store
};

static bool is_only_accessed(const Function *function, ValueId address)
{
    IndexList users = program_users(function, address);
    vector_each (const ValueId, user, &users) {
        Op op = (Op)function_at(function->ir, *user)->op;
        if ((op != OP_LOAD && op != OP_STORE) || function_operand(function->ir, *user, 0) != address)
            return false;
    }
    return true;
}

Members *members_survey(Arena *arena, const Engine *engine, const Accesses *accesses)
{
    Members *members = arena_new(arena, Members);
    *members = (Members){arena, engine, engine->graph.facts, .accesses = accesses};
    vector_each (const Function, function, &engine->program->functions) {
        for (ValueId value = 0; value < function->ir->instructions.count; value++) {
            const Instruction *address = function_at(function->ir, value);
            if (address->op != OP_OFFSET || !address->field || is_only_accessed(function, value))
                continue;
            uint32_t *index = map_at(arena, &members->by_key, address->field);
            if (*index == NONE)
                *index = vector_push(arena, &members->addresses, (Points){0});
            vector_push(arena, &members->addresses.items[*index],
                        (Point){facts_id(members->facts, function), value});
        }
    }
    return members;
}

static uint32_t count_writes(const SummaryCase *one, SymId symbol)
{
    uint32_t count = 0;
    vector_each (const Cell, write, &one->writes)
        count += write->value.symbol == symbol;
    return count;
}

static bool is_null(const PathSummary *summary, const SummaryCase *one)
{
    Ranges zero = RANGES_ZERO;
    return summary->symbols.items[one->results[0].symbol].kind == SYM_NULL ||
           one->result_classes == ranges_classes(&zero);
}

bool members_is_allocation(const Engine *engine, const Function *function, ValueId value, bool *is_resource)
{
    const Callee *callee = function->callees[value];
    if (callee && callee->model) {
        *is_resource = callee->model->allocates.is_resource;
        return callee->model->allocates.at.kind == PLACE_RESULT &&
               callee->model->allocates.without.kind == PLACE_NONE && !callee->model->may_stay_open;
    }
    FunctionId body = callee ? call_graph_callee(callee) : NONE;
    const PathSummary *summary = body == NONE ? &(PathSummary){0} : engine_summary(engine, body);
    bool allocates = false;
    vector_each (const SummaryCase, one, &summary->cases) {
        const Attribute *owned = heap_effect_on(one, one->results[0].symbol, HEAP_OWNED);
        if (owned ? count_writes(one, owned->symbol) > 0 : !is_null(summary, one))
            return false;
        *is_resource = owned ? owned->flags & HEAP_IS_RESOURCE : *is_resource;
        allocates |= owned != NULL;
    }
    return allocates;
}

ValueId members_stored_value(const IrFunction *ir, ValueId load)
{
    const Instruction *read = function_at(ir, load);
    for (ValueId store = load;
         read->op == OP_LOAD && read->field && store > ir->blocks.items[read->block].first;)
        if (function_at(ir, --store)->op == OP_STORE && function_at(ir, store)->field == read->field)
            return function_operand(ir, store, 1);
    return load;
}

static bool is_on_every_path(const IrFunction *ir, ValueId instruction)
{
    for (BlockId block = 0; block < ir->blocks.count; block++)
        if (function_at(ir, function_terminator(ir, block))->op == OP_RETURN &&
            !function_dominates(ir, function_at(ir, instruction)->block, block))
            return false;
    return true;
}

// To free it on some paths is what a constructor does when it fails.
static bool is_kept_elsewhere(const Members *members, const Function *function, ValueId value, ValueId store)
{
    Captures captures = captures_find(members->arena, members->facts, function, value, 0, MOST_USES);
    vector_each (const Capture, capture, &captures.points)
        if (capture->instruction != store && capture->ways & WAYS_ESCAPED &&
            (capture->ways & WAYS_ESCAPED & ~WAY_FREED ||
             is_on_every_path(function->ir, capture->instruction)))
            return true;
    return false;
}

static int64_t offset_of(const IrFunction *ir, ValueId address)
{
    return function_at(ir, address)->op == OP_OFFSET ? function_at(ir, address)->number : 0;
}

// Returns whether every store to a member is of null or of an allocation of its own.
static bool survey_stores(const Members *members, FieldKey key, Filling *filling, Map *fillers)
{
    Points stores = accesses_points(members->accesses, ACCESS_WRITE, key);
    vector_each (const Point, store, &stores) {
        const Function *function = facts_function(members->facts, store->function);
        const IrFunction *ir = function->ir;
        if (function_at(ir, store->value)->op != OP_STORE)
            continue;
        ValueId value = function_operand(ir, store->value, 1);
        if (function_is_constant(ir, value, 0))
            continue;
        if (function_at(ir, value)->type != TYPE_POINTER ||
            !members_is_allocation(members->engine, function, value, &filling->is_resource) ||
            is_kept_elsewhere(members, function, value, store->value))
            return false;
        if (!fillers->count)
            *filling = (Filling){{store->function, value},
                                 offset_of(ir, function_operand(ir, store->value, 0)),
                                 filling->is_resource};
        map_add(members->arena, fillers, store->function);
    }
    return true;
}

const Attribute *members_find_filling(const Engine *engine, FunctionId function, uint32_t input)
{
    const PathSummary *summary = engine_summary(engine, function);
    const Attribute *found = NULL;
    vector_each (const SummaryCase, one, &summary->cases) {
        vector_each (const Cell, write, &one->writes) {
            const SymExpr *holder = &summary->symbols.items[write->address.symbol];
            const Attribute *owned = heap_effect_on(one, write->value.symbol, HEAP_OWNED);
            if (!owned || holder->kind != SYM_PARAMETER || holder->id != input)
                continue;
            if (count_writes(one, owned->symbol) > 1)
                return NULL;
            found = found ? found : owned;
        }
    }
    return found;
}

// Returns the allocation that an instruction may leave straight behind an address, or null.
static const Attribute *find_filling_by(const Members *members, const Function *function, ValueId user,
                                        ValueId address)
{
    IndexList operands = function_operands(function->ir, user);
    FunctionId body = function->callees[user] ? call_graph_callee(function->callees[user]) : NONE;
    for (uint32_t operand = 1; body != NONE && operand < operands.count; operand++)
        if (operands.items[operand] == address)
            return members_find_filling(members->engine, body, operand - 1);
    return NULL;
}

// Returns whether nothing that gets a member's address may take anything out of it.
static bool survey_addresses(const Members *members, FieldKey key, Filling *filling, Map *fillers)
{
    uint32_t index = map_get(&members->by_key, key);
    Points addresses = index == NONE ? (Points){0} : members->addresses.items[index];
    vector_each (const Point, address, &addresses) {
        const Function *function = facts_function(members->facts, address->function);
        Taking taking = takers_of_struct(members->engine->graph.facts, function, address->value);
        if (taking.taken || taking.is_exposed)
            return false;
        IndexList users = program_users(function, address->value);
        vector_each (const ValueId, user, &users) {
            const Attribute *owned = find_filling_by(members, function, *user, address->value);
            if (owned && !fillers->count)
                *filling = (Filling){{address->function, *user},
                                     offset_of(function->ir, address->value),
                                     owned->flags & HEAP_IS_RESOURCE};
            if (owned)
                map_add(members->arena, fillers, address->function);
        }
    }
    return true;
}

static bool is_stored_after(const Members *members, FieldKey key, Point load)
{
    const IrFunction *ir = facts_function(members->facts, load.function)->ir;
    Points stores = accesses_points(members->accesses, ACCESS_WRITE, key);
    vector_each (const Point, store, &stores)
        if (store->function == load.function && store->value > load.value &&
            function_at(ir, store->value)->op == OP_STORE &&
            !function_is_constant(ir, function_operand(ir, store->value, 1), 0))
            return true;
    return false;
}

static bool is_stored_in(const Members *members, FieldKey key, FunctionId function)
{
    Points stores = accesses_points(members->accesses, ACCESS_WRITE, key);
    vector_each (const Point, store, &stores)
        if (store->function == function)
            return true;
    return false;
}

// What goes into a local or to a `const` parameter is only lent, unless the member is then cleared.
static bool is_only_lent(const Members *members, FieldKey key, Point load)
{
    const Function *function = facts_function(members->facts, load.function);
    return function_at(function->ir, load.value)->op == OP_LOAD &&
           !is_stored_in(members, key, load.function) &&
           !takers_take_member(members->engine->graph.facts, function, load.value);
}

// A constructor that goes on to return its struct has not failed.
static bool is_holder_returned_after(const Function *function, ValueId load)
{
    const IrFunction *ir = function->ir;
    ValueId holder = function_base(ir, function_operand(ir, load, 0));
    BlockId block = function_at(ir, load)->block;
    IndexList users = program_users(function, holder);
    vector_each (const ValueId, id, &users) {
        const Instruction *user = function_at(ir, *id);
        if (user->op == OP_RETURN && function_dominates(ir, block, user->block))
            return true;
        for (uint32_t edge = 0; user->op == OP_PHI && edge < user->operand_count; edge++)
            if (function_operand(ir, *id, edge) == holder &&
                function_dominates(ir, block, function_predecessors(ir, user->block).items[edge]))
                return true;
    }
    return false;
}

// Unless it is the destructor, a function that fills the member frees it only to replace it, or to undo its
// own work when it fails. A getter only lends it.
static bool is_taken_out(const Members *members, FieldKey key, const Map *fillers, FunctionId destructor)
{
    Points loads = accesses_points(members->accesses, ACCESS_READ, key);
    vector_each (const Point, load, &loads) {
        const Function *function = facts_function(members->facts, load->function);
        uint16_t ways = captures_usage(members->facts, function, load->value, 0).ways;
        if (!(ways & WAYS_ESCAPED & ~WAY_RETURNED) ||
            (!(ways & WAY_FREED) && is_only_lent(members, key, *load)))
            continue;
        bool may_fail = program_returns_value(function) && !is_holder_returned_after(function, load->value);
        if (ways & WAY_STORED || load->function == destructor || map_get(fillers, load->function) == NONE ||
            !(may_fail || is_stored_after(members, key, *load)))
            return true;
    }
    return false;
}

bool members_is_never_freed(const Members *members, FieldKey key, const Function *destructor,
                            Filling *filling)
{
    Map fillers = {0};
    return survey_stores(members, key, filling, &fillers) &&
           survey_addresses(members, key, filling, &fillers) && fillers.count &&
           !is_taken_out(members, key, &fillers, facts_id(members->facts, destructor));
}

bool members_is_freed_only_elsewhere(const Members *members, FieldKey key, const Function *destructor)
{
    bool is_freed = false;
    Points loads = accesses_points(members->accesses, ACCESS_READ, key);
    vector_each (const Point, load, &loads) {
        const Function *function = facts_function(members->facts, load->function);
        if (function == destructor)
            return false;
        is_freed = is_freed || captures_usage(members->facts, function, load->value, 0).ways & WAY_FREED;
    }
    return is_freed;
}
