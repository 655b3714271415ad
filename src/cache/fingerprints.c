#include "cache/fingerprints.h"

#include "analysis/domains/refcount/refcount.h"
#include "analysis/ownership/owners.h"
#include "analysis/program/callees.h"
#include "support/path.h"

typedef struct {
    Arena *arena;
    const Engine *engine;
    const Program *program;
    Fingerprints made;
    uint64_t *interfaces; // by function: what its callers read, apart from its summary
} Taker;

static void reserve(Arena *arena, Identities *identities, uint32_t count)
{
    vector_reserve(arena, &identities->list, count);
    map_reserve(arena, &identities->indices, count);
}

// Items of one name, as a file that is built twice, are told apart by their order.
static void add_identity(Arena *arena, Identities *identities, uint64_t identity)
{
    uint32_t *index = NULL;
    while (*(index = map_at(arena, &identities->indices, identity)) != NONE)
        identity++;
    *index = vector_push(arena, &identities->list, identity);
}

static uint64_t unit_identity(const Taker *taker, const Unit *unit)
{
    return taker->made.units.list.items[unit - taker->program->units];
}

static void name_all(Taker *taker, const char *root)
{
    const Program *program = taker->program;
    uint64_t *homes = arena_array(taker->arena, uint64_t, program->entities.count);

    reserve(taker->arena, &taker->made.entities, program->entities.count);
    reserve(taker->arena, &taker->made.functions, program->functions.count);
    for (uint32_t index = 0; index < program->unit_count; index++) {
        const Unit *unit = &program->units[index];
        add_identity(taker->arena, &taker->made.units,
                     map_mix_string(0, path_shown(root, unit_string(unit, unit->source))));
        for (SymbolId symbol = 0; symbol < unit->symbols.count; symbol++)
            if (unit->symbols.items[symbol].linkage == LINKAGE_INTERNAL ||
                unit->symbols.items[symbol].kind == SYMBOL_SELECTOR)
                homes[program->entities_by_symbol[index][symbol]] = unit_identity(taker, unit);
    }
    for (EntityId id = 0; id < program->entities.count; id++)
        add_identity(taker->arena, &taker->made.entities,
                     hash_add(homes[id], program->entities.items[id].label));
    vector_each (const Function, function, &program->functions)
        add_identity(
            taker->arena, &taker->made.functions,
            hash_add(unit_identity(taker, function->unit), program_entity(program, function->entity)->label));
}

static void add_keep(Taker *taker, const Keep *keep, uint64_t identity)
{
    *map_at(taker->arena, &taker->made.keep_indices, (uintptr_t)keep) =
        vector_push(taker->arena, &taker->made.keep_list, keep);
    add_identity(taker->arena, &taker->made.keeps, identity);
}

// The models' text is in the environment, so a model's name and its place among its namesakes say all.
static uint64_t hash_model(Taker *taker, const Model *model)
{
    uint64_t hash = callees_model_identity(model);
    if (model && model->keeps.count &&
        map_get(&taker->made.keep_indices, (uintptr_t)model->keeps.items) == NONE)
        for (uint32_t index = 0; index < model->keeps.count; index++)
            add_keep(taker, &model->keeps.items[index], hash_add(hash, index));
    return hash;
}

static uint64_t hash_interface(const Taker *taker, FunctionId id)
{
    const CallGraph *graph = &taker->engine->graph;
    const Function *function = facts_function(graph->facts, id);
    const Summary *facts = facts_summary_of(graph->facts, id);
    const bool flags[] = {facts->effects.may_wait,      facts->may_return,
                          graph->never_returns[id],     function->ir->instructions.count > LARGE_FUNCTION,
                          graph->beliefs[id].frees > 0, owners_has_objects(taker->engine->owners, function)};
    uint64_t hash = hash_add(taker->made.functions.list.items[id], map_hash(flags, sizeof flags));
    hash = hash_add(hash_add(hash, graph->beliefs[id].operand), function->ir->digests.interface);
    hash = hash_add(hash, map_pair(graph->gifts[id], graph->borrowers[id]));
    for (uint32_t input = 0; input < function->ir->inputs.count; input++) {
        hash = hash_add(hash, map_hash(&facts->inputs[input].taking, sizeof(Taking)));
        hash = hash_add(hash, facts->inputs[input].returns_if_set);
        for (uint32_t depth = 0; depth < DEPTH_COUNT; depth++) {
            Usage usage = facts->inputs[input].at_depth[depth];
            hash = hash_add(hash, map_pair(usage.ways, usage.result));
        }
    }
    return hash;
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
    return entity->symbol && (entity->symbol->is_constant || entity->symbol->contents)
               ? hash_contents(taker, hash, entity)
               : hash;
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

// What a call by name runs is in the definition of that name.
static uint64_t hash_call(Taker *taker, uint64_t hash, const Function *function, ValueId call)
{
    const CallGraph *graph = &taker->engine->graph;
    const Callee *callee = function->callees[call];
    if (graph->deallocators.count && program_callee_name(function, call))
        hash = hash_add(hash, name_map_get(&graph->deallocators, program_callee_name(function, call)));
    hash = hash_add(hash, callee->returns_null);
    EntityId named = program_entity_of(function, function_operand(function->ir, call, 0));
    if (named != NONE && program_entity(taker->program, named)->kind == SYMBOL_FUNCTION)
        return hash;
    const Candidates *candidates = call_graph_candidates(graph, function, call);
    hash = hash_add(hash, callee->is_complete + 2U * callee->is_inherited + 4U * callee->is_abstract);
    hash = hash_add(hash, hash_model(taker, callee->model));
    hash = hash_add(hash, hash_model(taker, callee->contract));
    hash = hash_functions(taker, hash, &callee->functions);
    return candidates ? hash_candidates(taker, hash, candidates) : hash;
}

// A call of C++ goes by who calls the writers of a field, for which there is no query.
static uint64_t hash_body(Taker *taker, FunctionId id)
{
    const Function *function = &taker->program->functions.items[id];
    uint64_t hash = hash_add(function->ir->digests.code, taker->interfaces[id]);
    for (ValueId value = 0; value < function->ir->instructions.count; value++) {
        const Instruction *instruction = function_at(function->ir, value);
        if (instruction->flags & IS_CXX_CALL)
            return 0;
        if (instruction->op == OP_SYMBOL)
            hash = hash_add(hash, taker->made.definitions[function->entities[instruction->number]]);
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
    add_keep(&taker, &refcount_element, 0);
    for (FunctionId id = 0; id < program->functions.count; id++)
        taker.interfaces[id] = hash_interface(&taker, id);
    for (EntityId id = 0; id < program->entities.count; id++)
        taker.made.definitions[id] = hash_definition(&taker, id);
    for (FunctionId id = 0; id < program->functions.count; id++)
        taker.made.bodies[id] = hash_body(&taker, id);
    return taker.made;
}
