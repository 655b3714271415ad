#include "cache/fingerprints.h"

#include "analysis/ownership/owners.h"
#include "support/path.h"

typedef struct {
    Arena *arena;
    const Engine *engine;
    const Program *program;
    Fingerprints made;
    uint64_t *interfaces; // by function: what its callers read, apart from its summary
} Taker;

// Items of one name, as a file that is built twice, are told apart by their order.
static void add_identity(Arena *arena, Identities *identities, uint64_t identity)
{
    while (map_get(&identities->indices, identity) != NONE)
        identity++;
    *map_at(arena, &identities->indices, identity) = vector_push(arena, &identities->list, identity);
}

static uint64_t unit_identity(const Taker *taker, const Unit *unit)
{
    return taker->made.units.list.items[unit - taker->program->units];
}

static void name_all(Taker *taker, const char *root)
{
    const Program *program = taker->program;
    uint64_t *homes = arena_array(taker->arena, uint64_t, program->entities.count);
    vector_reserve(taker->arena, &taker->made.units.list, program->unit_count);
    vector_reserve(taker->arena, &taker->made.functions.list, program->functions.count);
    for (uint32_t index = 0; index < program->unit_count; index++) {
        const Unit *unit = &program->units[index];
        add_identity(taker->arena, &taker->made.units,
                     map_mix_string(0, path_shown(root, unit_string(unit, unit->source))));
        for (SymbolId symbol = 0; symbol < unit->symbols.count; symbol++)
            if (unit->symbols.items[symbol].linkage == LINKAGE_INTERNAL)
                homes[program->entities_by_symbol[index][symbol]] = unit_identity(taker, unit);
    }
    for (EntityId id = 0; id < program->entities.count; id++)
        add_identity(taker->arena, &taker->made.entities,
                     map_mix_string(homes[id], program->entities.items[id].name));
    vector_each (const Function, function, &program->functions)
        add_identity(taker->arena, &taker->made.functions,
                     map_mix_string(unit_identity(taker, function->unit), function->name));
}

// The models' text is in the environment, so a model's name and its place among its namesakes say all.
static uint64_t hash_model(Taker *taker, const Model *model)
{
    uint64_t hash = 0;
    for (const Model *namesake = model; namesake; namesake = namesake->earlier)
        hash = map_mix_string(hash, namesake->name);
    for (uint32_t index = 0; model && index < model->keeps.count; index++) {
        uint32_t *known =
            map_at(taker->arena, &taker->made.keep_indices, (uintptr_t)&model->keeps.items[index]);
        if (*known != NONE)
            break;
        *known = vector_push(taker->arena, &taker->made.keep_list, &model->keeps.items[index]);
        add_identity(taker->arena, &taker->made.keeps, hash_add(hash, index));
    }
    return hash;
}

static uint64_t hash_declared(uint64_t hash, const Declared *declared)
{
    return hash_add(hash_add(hash, map_pair(declared->kind, declared->flags)), declared->record);
}

static uint64_t hash_inputs(uint64_t hash, const Function *function, const Summary *facts)
{
    for (uint32_t input = 0; input < function->ir->inputs.count; input++) {
        Input given = function->ir->inputs.items[input];
        hash = hash_add(hash, map_pair(given.number, function_at(function->ir, given.value)->type));
        hash = hash_declared(hash, program_input(function, input));
        for (uint32_t depth = 0; depth < DEPTH_COUNT; depth++) {
            Usage usage = facts->inputs[input].at_depth[depth];
            hash = hash_add(hash, map_pair(usage.ways, usage.result));
        }
    }
    return hash;
}

static uint64_t hash_interface(const Taker *taker, FunctionId id)
{
    const CallGraph *graph = &taker->engine->graph;
    const Function *function = facts_function(graph->facts, id);
    const Summary *facts = facts_summary_of(graph->facts, id);
    const Signature *signature = program_own_signature(function);
    const bool flags[] = {facts->effects.may_wait, facts->may_return, graph->never_returns[id],
                          function->ir->instructions.count > LARGE_FUNCTION, graph->beliefs[id].frees > 0};
    uint64_t hash = hash_add(taker->made.functions.list.items[id], map_hash(flags, sizeof flags));
    hash = hash_declared(hash_add(hash, graph->beliefs[id].operand), &signature->result);
    for (uint32_t number = 1; number <= signature->parameter_count; number++)
        hash = hash_declared(hash, unit_parameter(function->unit, function->symbol->signature, number));
    return hash_inputs(hash, function, facts);
}

static uint64_t hash_functions(const Taker *taker, uint64_t hash, const Indices *functions)
{
    vector_each (const FunctionId, id, functions)
        hash = hash_add(hash, taker->interfaces[*id]);
    return hash;
}

static uint64_t hash_contents(const Taker *taker, uint64_t hash, const Entity *entity)
{
    const Symbol *symbol = entity->symbol;
    const Unit *unit = &taker->program->units[entity->unit];
    hash = hash_add(hash, symbol->has_known_contents);
    if (symbol->scalar_count)
        hash = hash_add(hash, map_hash(&unit->scalars.items[symbol->first_scalar],
                                       symbol->scalar_count * sizeof(InitialScalar)));
    for (uint32_t index = 0; index < symbol->initializer_count; index++) {
        const Initializer *initializer = &unit->initializers.items[symbol->first_initializer + index];
        EntityId target = taker->program->entities_by_symbol[entity->unit][initializer->target];
        hash = hash_add(hash, taker->made.entities.list.items[target]);
        hash = hash_add(hash_add(hash, initializer->field),
                        map_pair(initializer->offset, (uint32_t)initializer->addend));
    }
    return hash;
}

static uint64_t hash_definition(Taker *taker, EntityId id)
{
    const Entity *entity = program_entity(taker->program, id);
    const CallGraph *graph = &taker->engine->graph;
    const bool flags[] = {entity->is_internal, entity->is_optional, entity->is_ambiguous,
                          entity->symbol && entity->symbol->is_constant,
                          map_get(&graph->unset_hooks, control_flow_global_key(taker->program, id)) != NONE};
    uint64_t hash = hash_add(taker->made.entities.list.items[id], map_hash(flags, sizeof flags));
    hash = hash_add(hash, map_pair(entity->kind, entity->symbol ? entity->symbol->linkage : NONE));
    hash = hash_functions(taker, hash_add(hash, hash_model(taker, entity->model)), &entity->functions);
    return entity->symbol && entity->symbol->is_constant ? hash_contents(taker, hash, entity) : hash;
}

// Of the allocators that a hook may hold, the engine takes the smallest.
static uint64_t hash_candidates(const Taker *taker, uint64_t hash, const Candidates *candidates)
{
    vector_each (const EntityId, entity, &candidates->functions) {
        hash = hash_add(hash, taker->made.definitions[*entity]);
        vector_each (const FunctionId, body, &program_entity(taker->program, *entity)->functions)
            hash = hash_add(hash, taker->program->functions.items[*body].ir->instructions.count);
    }
    return hash_add(hash, 1U + candidates->is_open);
}

static uint64_t hash_call(Taker *taker, uint64_t hash, const Function *function, ValueId call)
{
    const CallGraph *graph = &taker->engine->graph;
    const Callee *callee = function->callees[call];
    const char *name = program_callee_name(function, call);
    const Candidates *candidates = call_graph_candidates(graph, function, call);
    hash = hash_add(hash, callee->is_complete + 2U * callee->is_inherited + 4U * callee->is_abstract);
    hash = hash_add(hash, hash_model(taker, callee->model));
    hash = hash_add(hash, hash_model(taker, callee->contract));
    if (name && graph->deallocators.count)
        hash = hash_add(hash, name_map_get(&graph->deallocators, name));
    hash = hash_functions(taker, hash, &callee->functions);
    return candidates ? hash_candidates(taker, hash, candidates) : hash;
}

// The counting of references, and a call of C++, go by what callers and other bodies do, for which there is
// no query.
static uint64_t hash_body(Taker *taker, FunctionId id)
{
    const Function *function = &taker->program->functions.items[id];
    if (owners_has_objects(taker->engine->owners, function))
        return 0;
    uint64_t hash = hash_add(function->unit->digest, taker->interfaces[id]);
    for (ValueId value = 0; value < function->ir->instructions.count; value++) {
        if (function_at(function->ir, value)->flags & IS_CXX_CALL)
            return 0;
        if (function->callees[value])
            hash = hash_call(taker, hash, function, value);
    }
    return hash | 1;
}

Fingerprints fingerprints_take(Arena *arena, const Engine *engine, const char *root)
{
    const Program *program = engine->program;
    Taker taker = {arena, engine, program,
                   .made = {.bodies = arena_array(arena, uint64_t, program->functions.count),
                            .definitions = arena_array(arena, uint64_t, program->entities.count),
                            .environment = models_digest(program->models)},
                   .interfaces = arena_array(arena, uint64_t, program->functions.count)};
    name_all(&taker, root);
    for (FunctionId id = 0; id < program->functions.count; id++)
        taker.interfaces[id] = hash_interface(&taker, id);
    for (EntityId id = 0; id < program->entities.count; id++)
        taker.made.definitions[id] = hash_definition(&taker, id);
    for (FunctionId id = 0; id < program->functions.count; id++)
        taker.made.bodies[id] = hash_body(&taker, id);
    return taker.made;
}
