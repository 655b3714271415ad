#include "checks/escape/leftovers.h"

#include "analysis/facts/captures.h"
#include "analysis/program/callees.h"

typedef struct {
    Arena arena;
    const Facts *facts;
    PlaceKey key;
    bool *is_exposed; // by function: it may use the pointer that was there when it was called
    bool *replaces;   // by function
    Map uses;         // the points that use the pointer
} Exposure;

bool leftovers_are_used(const Facts *facts, const Accesses *accesses, PlaceKey key)
{
    Points reads = accesses_points(accesses, ACCESS_READ, key);
    vector_each (const Point, read, &reads)
        if (readers_uses_pointer(facts, *read))
            return true;
    return false;
}

// Whether a function names a function in a way other than these: to call it, or to lend it as a callback.
static bool lets_address_out(const Facts *facts, const Function *user, const Function *function,
                             uint32_t ways)
{
    for (ValueId value = 0; value < user->ir->blocks.items[0].end; value++)
        if (program_entity_of(user, value) == function->entity &&
            captures_usage(facts, user, value, 0).ways & ways)
            return true;
    return false;
}

static bool is_entry(const Facts *facts, const Function *function, uint32_t ways)
{
    if (function->symbol->linkage != LINKAGE_INTERNAL || function->ir->head.kind != FUNCTION_PLAIN ||
        program_entity(&facts->program, function->entity)->is_in_initializer || !function->dependents.count)
        return true;
    vector_each (const FunctionId, dependent, &function->dependents)
        if (lets_address_out(facts, facts_function(facts, *dependent), function, ways))
            return true;
    return false;
}

bool leftovers_is_entry(const Facts *facts, const Function *function)
{
    return !function->callers.count || is_entry(facts, function, WAYS_ESCAPED);
}

static bool replaces(const Exposure *exposure, const Function *function, ValueId value)
{
    const IrFunction *ir = function->ir;
    const Callee *callee = function->callees[value];
    if (callee)
        return callee->functions.count == 1 && exposure->replaces[callee->functions.items[0]];
    int64_t offset = 0;
    return function_at(ir, value)->op == OP_STORE && accesses_key(function, value) == exposure->key &&
           function_at(ir, function_strip_offsets(ir, function_operand(ir, value, 0), &offset))->op !=
               OP_INDEX;
}

// Whether a callee replaces the pointer before it does anything with the callback in one of its inputs.
static bool replaces_before_use(const Exposure *exposure, const Callee *callee, uint32_t input)
{
    const Function *body =
        callee->functions.count == 1 ? facts_function(exposure->facts, callee->functions.items[0]) : NULL;
    if (!body || input >= body->ir->inputs.count)
        return false;
    const IrFunction *ir = body->ir;
    IndexList users = program_users(body, ir->inputs.items[input].value);
    for (ValueId value = 0; value < ir->instructions.count; value++) {
        bool comes_first = replaces(exposure, body, value);
        vector_each (const ValueId, user, &users)
            comes_first =
                comes_first && *user > value &&
                function_dominates(ir, function_at(ir, value)->block, function_at(ir, *user)->block);
        if (comes_first)
            return true;
    }
    return false;
}

static bool runs_exposed(const Exposure *exposure, const Function *function, ValueId call)
{
    const Callee *callee = function->callees[call];
    vector_each (const FunctionId, body, &callee->functions)
        if (exposure->is_exposed[*body])
            return true;
    IndexList operands = function_operands(function->ir, call);
    for (uint32_t index = 0; index < operands.count; index++) {
        FunctionId callback = callees_body_of(&exposure->facts->program, function, operands.items[index]);
        if (callback != NONE && exposure->is_exposed[callback] &&
            !replaces_before_use(exposure, callee, index - 1))
            return true;
    }
    return false;
}

static bool is_exposed_from(Exposure *exposure, FunctionId id, BlockId block, bool *is_seen)
{
    const Function *function = facts_function(exposure->facts, id);
    is_seen[block] = true;
    for (ValueId value = function->ir->blocks.items[block].first;
         value < function->ir->blocks.items[block].end; value++) {
        if (map_get(&exposure->uses, map_pair(id, value)) != NONE ||
            (function->callees[value] && runs_exposed(exposure, function, value)))
            return true;
        if (replaces(exposure, function, value))
            return false;
    }
    IndexList successors = function_successors(function->ir, block);
    vector_each (const BlockId, next, &successors)
        if (!is_seen[*next] && is_exposed_from(exposure, id, *next, is_seen))
            return true;
    return false;
}

static bool reaches_entry(Exposure *exposure, Indices *pending)
{
    while (pending->count) {
        FunctionId id = vector_pop(pending);
        const Function *function = facts_function(exposure->facts, id);
        if (exposure->is_exposed[id] ||
            !is_exposed_from(exposure, id, 0,
                             arena_array(&exposure->arena, bool, function->ir->blocks.count)))
            continue;
        // A callback that is handed to unseen code is taken to run during that call.
        if (is_entry(exposure->facts, function, WAY_STORED | WAY_RETURNED))
            return true;
        exposure->is_exposed[id] = true;
        vector_each (const FunctionId, dependent, &function->dependents)
            vector_push(&exposure->arena, pending, *dependent);
    }
    return false;
}

static bool names_entity(const Function *function, ValueId user, EntityId entity)
{
    IndexList operands = function_operands(function->ir, user);
    vector_each (const ValueId, operand, &operands)
        if (program_entity_of(function, function_base(function->ir, *operand)) == entity)
            return true;
    return false;
}

// A call that is given the whole variable uses the pointer only if it may read that field.
static bool may_get_to(const Facts *facts, Accesses *accesses, Point read, PlaceKey field)
{
    const Callee *callee = facts_function(facts, read.function)->callees[read.value];
    if (!callee || !(field & FIELD_KEY_MARK))
        return true;
    return !callee->is_complete ||
           (callee->model && (callee->model->keeps.count || callee->model->copies.from)) ||
           accesses_callee_may(accesses, callee, ACCESS_READ, field);
}

static void find_uses(Exposure *exposure, Accesses *accesses, const Leftover *leftover, PlaceKey key,
                      Indices *pending)
{
    const Facts *facts = exposure->facts;
    Points reads = accesses_points(accesses, ACCESS_READ, key);
    vector_each (const Point, read, &reads) {
        if (!names_entity(facts_function(facts, read->function), read->value, leftover->variable) ||
            !may_get_to(facts, accesses, *read, leftover->last) || !readers_uses_pointer(facts, *read))
            continue;
        *map_at(&exposure->arena, &exposure->uses, map_pair(read->function, read->value)) = 0;
        vector_push(&exposure->arena, pending, read->function);
    }
}

bool leftovers_are_exposed(const Facts *facts, Accesses *accesses, const Leftover *leftover)
{
    Exposure exposure = {.facts = facts, .key = leftover->first};
    exposure.is_exposed = arena_array(&exposure.arena, bool, facts->program.functions.count);
    exposure.replaces = arena_array(&exposure.arena, bool, facts->program.functions.count);
    Points writes = accesses_points(accesses, ACCESS_WRITE, leftover->first);
    vector_each (const Point, write, &writes)
        exposure.replaces[write->function] = write->function != leftover->culprit;
    vector_each (const FunctionId, overwriter, leftover->overwriters)
        exposure.replaces[*overwriter] = true;
    Indices pending = {0};
    find_uses(&exposure, accesses, leftover, leftover->first, &pending);
    find_uses(&exposure, accesses, leftover, accesses_variable_key(leftover->variable), &pending);
    bool is_exposed = reaches_entry(&exposure, &pending);
    arena_free(&exposure.arena);
    return is_exposed;
}

static bool is_exit_handler(const Function *user, const Function *function)
{
    for (ValueId call = 0; call < user->ir->instructions.count; call++) {
        const Model *model = program_model_at(user, call);
        if (model && model->runs_at_exit && names_entity(user, call, function->entity))
            return true;
    }
    return false;
}

FunctionId leftovers_find_exit_handler(const Facts *facts, Accesses *accesses, PlaceKey key)
{
    for (FunctionId id = 0; id < facts->program.functions.count; id++) {
        const Function *function = facts_function(facts, id);
        vector_each (const FunctionId, dependent, &function->dependents)
            if (is_exit_handler(facts_function(facts, *dependent), function) &&
                accesses_may(accesses, id, ACCESS_READ, key))
                return id;
    }
    return NONE;
}
