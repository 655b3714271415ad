#include "analysis/engine/call_graph.h"

#include "analysis/callees.h"
#include "analysis/engine/control_flow.h"
#include "analysis/engine/limits.h"

typedef struct {
    Arena *arena;
    Arena scratch;
    const Program *program;
    CallGraph graph;
    Indices *calls;    // by routine: the bodies that it calls by name
    Indices *mentions; // by routine: those, and the ones that it may call through a pointer or hand on
} Builder;

static bool is_function(const Program *program, EntityId entity)
{
    return entity != NONE && program->entities.items[entity].kind == SYMBOL_FUNCTION;
}

// With NONE, notes that the place may hold any function.
static void add_candidate(Builder *builder, CellKey key, EntityId function)
{
    CallGraph *graph = &builder->graph;
    uint32_t *index = map_at(builder->arena, &graph->by_key, key);
    if (*index == NONE)
        *index = vector_push(builder->arena, &graph->candidates, (Candidates){0});
    Candidates *candidates = &graph->candidates.items[*index];
    candidates->is_open |= function == NONE;
    vector_each (const EntityId, known, &candidates->functions)
        if (*known == function)
            return;
    if (function != NONE && candidates->functions.count <= MOST_CANDIDATES)
        vector_push(builder->arena, &candidates->functions, function);
}

static void add_initializers(Builder *builder, EntityId variable)
{
    const Program *program = builder->program;
    Initializers initializers = program_initializers(program, variable);
    vector_each (const Initializer, initializer, &initializers) {
        EntityId target =
            program->entities_by_symbol[program->entities.items[variable].unit][initializer->target];
        if (is_function(program, target))
            add_candidate(
                builder, initializer->field ? initializer->field : control_flow_global_key(program, variable),
                target);
    }
}

// With `is_named`, takes the stores of functions by name, and otherwise all the rest to the same places.
static void add_stores(Builder *builder, const Routine *routine, bool is_named)
{
    const Function *function = routine->function;
    for (ValueId value = 0; value < function->instructions.count; value++) {
        if (function_at(function, value)->op != OP_STORE)
            continue;
        ValueId stored = function_operand(function, value, 1);
        EntityId target = program_entity_of(routine, stored);
        if (function_at(function, stored)->type != TYPE_POINTER ||
            function_is_constant(function, stored, 0) || is_function(builder->program, target) != is_named)
            continue;
        CellKey key = control_flow_key(builder->program, routine, value);
        if (key & FIELD_KEY_MARK && (is_named || map_get(&builder->graph.by_key, key) != NONE))
            add_candidate(builder, key, is_named ? target : NONE);
    }
}

static void find_candidates(Builder *builder)
{
    for (EntityId id = 0; id < builder->program->entities.count; id++)
        add_initializers(builder, id);
    vector_each (const Routine, routine, &builder->program->routines)
        add_stores(builder, routine, true);
    vector_each (const Routine, routine, &builder->program->routines)
        add_stores(builder, routine, false);
}

static void find_deallocators(Builder *builder)
{
    for (uint32_t index = 0; index < builder->program->unit_count; index++) {
        const Unit *unit = &builder->program->units[index];
        vector_each (const Signature, signature, &unit->signatures)
            if (signature->deallocator_parameter)
                *name_map_at(builder->arena, &builder->graph.deallocators,
                             unit_string(unit, signature->result.family)) = signature->deallocator_parameter;
    }
}

const Candidates *call_graph_candidates(const CallGraph *graph, const Routine *routine, ValueId call)
{
    ValueId pointer = function_operand(routine->function, call, 0);
    if (function_at(routine->function, pointer)->op != OP_LOAD)
        return NULL;
    uint32_t index = map_get(&graph->by_key, control_flow_key(&graph->facts->program, routine, pointer));
    return index == NONE || graph->candidates.items[index].functions.count > MOST_CANDIDATES
               ? NULL
               : &graph->candidates.items[index];
}

RoutineId call_graph_callee(const Callee *callee)
{
    return (callee->is_complete || callee->is_inherited) && callee->routines.count == 1
               ? callee->routines.items[0]
               : NONE;
}

bool call_graph_never_returns(const CallGraph *graph, RoutineId routine)
{
    const Program *program = &graph->facts->program;
    return !graph->facts->summaries[routine].may_return ||
           program_promises(program, &program->routines.items[routine]) & PROMISE_NORETURN;
}

uint32_t call_graph_rounds(const CallGraph *graph, RoutineId routine)
{
    return graph->sccs.is_recursive[routine] ? RECURSION_ROUNDS : 1;
}

// A function that never returns needs no summary. To leave it out breaks the cycles that error reports make.
static void mention(Builder *builder, const Routine *routine, EntityId function)
{
    Callee callee = callees_of_entity(builder->program, routine, function);
    RoutineId body = call_graph_callee(&callee);
    if (body != NONE && !call_graph_never_returns(&builder->graph, body))
        vector_push(&builder->scratch, &builder->mentions[facts_id(builder->graph.facts, routine)], body);
}

static void mention_entity(Builder *builder, const Routine *routine, EntityId entity)
{
    const Program *program = builder->program;
    if (is_function(program, entity))
        mention(builder, routine, entity);
    Initializers initializers = program_initializers(program, entity);
    for (uint32_t index = 0; initializers.count <= 4 * MOST_CANDIDATES && index < initializers.count;
         index++) {
        EntityId target =
            program
                ->entities_by_symbol[program->entities.items[entity].unit][initializers.items[index].target];
        if (is_function(program, target))
            mention(builder, routine, target);
    }
}

static void find_edges(Builder *builder, RoutineId id)
{
    const Routine *routine = &builder->program->routines.items[id];
    for (ValueId value = 0; value < routine->function->instructions.count; value++) {
        if (program_entity_of(routine, value) != NONE)
            mention_entity(builder, routine, program_entity_of(routine, value));
        if (!routine->callees[value])
            continue;
        RoutineId callee = call_graph_callee(routine->callees[value]);
        if (callee != NONE && !call_graph_never_returns(&builder->graph, callee)) {
            vector_push(&builder->scratch, &builder->calls[id], callee);
            vector_push(&builder->scratch, &builder->mentions[id], callee);
        }
        const Candidates *candidates = call_graph_candidates(&builder->graph, routine, value);
        for (uint32_t index = 0; candidates && index < candidates->functions.count; index++)
            mention(builder, routine, candidates->functions.items[index]);
    }
}

// What a function may reach through a pointer comes first too, unless that would make a cycle.
static void add_acyclic_mentions(Builder *builder)
{
    uint32_t count = builder->program->routines.count;
    Groups wide = groups_find(&builder->scratch, builder->mentions, count);
    for (RoutineId id = 0; id < count; id++)
        vector_each (const RoutineId, other, &builder->mentions[id])
            if (wide.group_of[*other] != wide.group_of[id])
                vector_push(&builder->scratch, &builder->calls[id], *other);
}

static void find_levels(Builder *builder)
{
    CallGraph *graph = &builder->graph;
    graph->levels = arena_array(builder->arena, uint32_t, builder->program->routines.count);
    vector_each (const Indices, members, &graph->sccs.members) {
        uint32_t level = 0;
        vector_each (const RoutineId, member, members) {
            vector_each (const RoutineId, callee, &builder->calls[*member]) {
                uint32_t after = graph->levels[*callee] + call_graph_rounds(graph, *callee);
                if (graph->sccs.group_of[*callee] != graph->sccs.group_of[*member] && after > level)
                    level = after;
            }
        }
        vector_each (const RoutineId, member, members)
            graph->levels[*member] = level;
    }
}

CallGraph call_graph_build(Arena *arena, const Facts *facts)
{
    uint32_t count = facts->program.routines.count;
    Builder builder = {arena, .program = &facts->program, .graph = {facts}};
    builder.calls = arena_array(&builder.scratch, Indices, count);
    builder.mentions = arena_array(&builder.scratch, Indices, count);
    find_candidates(&builder);
    find_deallocators(&builder);
    for (RoutineId id = 0; id < count; id++)
        find_edges(&builder, id);
    add_acyclic_mentions(&builder);
    builder.graph.sccs = groups_find(arena, builder.calls, count);
    find_levels(&builder);
    arena_free(&builder.scratch);
    return builder.graph;
}
