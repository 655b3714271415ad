#include "analysis/digests.h"

#include "support/path.h"

struct Digests {
    Arena *arena;
    const Facts *facts;
    const Accesses *accesses;
    uint64_t *routine_names, *entity_names;
    uint64_t *parts[READ_KIND_COUNT]; // by routine or entity
    uint64_t *accessed;               // by routine: the places that it accesses itself
    Map all;                          // every part and place, and the names of the places
};

static void name_everything(Digests *digests, const char *root)
{
    const Program *program = &digests->facts->program;
    digests->entity_names = arena_array(digests->arena, uint64_t, program->entities.count);
    digests->routine_names = arena_array(digests->arena, uint64_t, program->routines.count);
    uint64_t *unit_names = arena_array(digests->arena, uint64_t, program->unit_count);
    for (uint32_t index = 0; index < program->unit_count; index++) {
        const Unit *unit = &program->units[index];
        unit_names[index] = map_mix_string(0, path_shown(root, unit_string(unit, unit->source)));
        for (SymbolId symbol = 0; symbol < unit->symbols.count; symbol++) {
            EntityId id = program->entities_by_symbol[index][symbol];
            uint64_t scope = program->entities.items[id].is_internal ? unit_names[index]
                                                                     : program->entities.items[id].kind;
            if (!digests->entity_names[id])
                digests->entity_names[id] =
                    map_mix_string(scope, unit_string(unit, unit->symbols.items[symbol].link_name));
        }
    }
    for (RoutineId id = 0; id < program->routines.count; id++) {
        const Routine *routine = &program->routines.items[id];
        digests->routine_names[id] =
            map_mix(unit_names[routine->unit - program->units], digests->entity_names[routine->entity]);
    }
}

static uint64_t mix_routines(const Digests *digests, uint64_t hash, const Indices *routines)
{
    vector_each (const RoutineId, id, routines)
        hash = map_mix(hash, digests->routine_names[*id]);
    return map_mix(hash, routines->count);
}

static uint64_t mix_points(const Digests *digests, uint64_t hash, const Points *points)
{
    vector_each (const Point, point, points)
        hash = map_mix(hash, digests->routine_names[point->routine] + point->value);
    return map_mix(hash, points->count);
}

static uint64_t mix_model(uint64_t hash, const Model *model)
{
    return model ? map_mix_string(hash, model->name) : hash + 1;
}

static uint64_t digest_body(const Digests *digests, const Routine *routine, uint64_t hash)
{
    hash = map_mix(hash, routine->unit->digest);
    for (ValueId value = 0; value < routine->function->instructions.count; value++) {
        const Callee *callee = routine->callees[value];
        if (callee)
            hash = mix_model(mix_model(mix_routines(digests, hash + callee->is_complete, &callee->routines),
                                       callee->model),
                             callee->contract);
    }
    return hash;
}

static uint64_t digest_summary(const Routine *routine, const Summary *summary, uint64_t hash)
{
    const Effects *effects = &summary->effects;
    bool flags[] = {effects->reads,      effects->writes,       effects->may_release,
                    effects->may_wait,   effects->may_stop,     summary->size <= SMALL_ROUTINE,
                    summary->may_return, summary->is_recursive, summary->returns_nonnull};
    hash = map_mix(hash, map_hash(flags, sizeof flags));
    for (uint32_t index = 0; index < routine->function->inputs.count; index++) {
        const InputSummary *input = &summary->inputs[index];
        hash = map_mix(hash, map_pair(routine->function->inputs.items[index].number,
                                      (uint32_t)input->is_dereferenced << 1 | input->leaves_nonnull));
        for (uint32_t depth = 0; depth < DEPTH_COUNT; depth++)
            hash = map_mix(hash, map_pair(input->at_depth[depth].ways, input->at_depth[depth].result));
    }
    return hash;
}

static uint64_t digest_entity(const Digests *digests, const Entity *entity, uint64_t hash)
{
    const Symbol *symbol = entity->symbol;
    bool flags[] = {entity->is_optional,
                    entity->is_ambiguous,
                    entity->is_in_initializer,
                    entity->is_address_taken,
                    symbol,
                    symbol && symbol->is_constant};
    hash =
        map_mix_string(map_mix(map_mix(hash, map_hash(flags, sizeof flags)), entity->promises), entity->name);
    if (symbol && entity->kind == SYMBOL_VARIABLE)
        hash = map_mix(hash, digests->facts->program.units[entity->unit].digest);
    return mix_model(mix_routines(digests, hash, &entity->routines), entity->model);
}

// A variable's key is its number in this run.
static uint64_t name_place(const Digests *digests, uint64_t place)
{
    AccessKind kind = (AccessKind)(place >> 32);
    PlaceKey key = (PlaceKey)place;
    bool is_variable = kind != ACCESS_CALL && key && key <= digests->facts->program.entities.count;
    return map_mix(kind, is_variable ? digests->entity_names[key - 1] : key);
}

static Points points_of(const Digests *digests, uint64_t place)
{
    return accesses_points(digests->accesses, (AccessKind)(place >> 32), (PlaceKey)place);
}

static void digest_places(Digests *digests)
{
    digests->accessed = arena_array(digests->arena, uint64_t, digests->facts->program.routines.count);
    for (uint32_t index = 0; index < accesses_place_count(digests->accesses); index++) {
        uint64_t place = accesses_place(digests->accesses, index);
        uint64_t name = name_place(digests, place);
        Points points = points_of(digests, place);
        map_add(digests->arena, &digests->all, name);
        map_add(digests->arena, &digests->all, mix_points(digests, name, &points));
        vector_each (const Point, point, &points)
            if (point == points.items || point[-1].routine != point->routine)
                digests->accessed[point->routine] += name;
    }
}

// The members of a recursive group share all that they depend on.
static void digest_cones(Digests *digests)
{
    const Facts *facts = digests->facts;
    uint64_t *cones = digests->parts[READ_CONE];
    vector_each (const Indices, group, &facts->groups.members) {
        uint64_t sum = 0;
        vector_each (const RoutineId, member, group) {
            const Indices *dependencies = &facts->program.routines.items[*member].dependencies;
            uint64_t hash = mix_routines(
                digests, digests->routine_names[*member] + digests->accessed[*member], dependencies);
            vector_each (const RoutineId, dependency, dependencies)
                hash = map_mix(hash, cones[*dependency]);
            sum += hash;
        }
        vector_each (const RoutineId, member, group)
            cones[*member] = map_mix(sum, digests->routine_names[*member]);
    }
}

const Digests *digests_make(Arena *arena, const Facts *facts, const Accesses *accesses, const char *root)
{
    const Program *program = &facts->program;
    Digests *digests = arena_new(arena, Digests);
    *digests = (Digests){arena, facts, .accesses = accesses};
    name_everything(digests, root);
    for (ReadKind kind = 0; kind < READ_KIND_COUNT; kind++)
        digests->parts[kind] = arena_array(
            arena, uint64_t, kind == READ_ENTITY ? program->entities.count : program->routines.count);
    digest_places(digests);
    digest_cones(digests);
    for (RoutineId id = 0; id < program->routines.count; id++) {
        const Routine *routine = &program->routines.items[id];
        uint64_t name = digests->routine_names[id];
        digests->parts[READ_BODY][id] = digest_body(digests, routine, name + READ_BODY);
        digests->parts[READ_SUMMARY][id] =
            digest_summary(routine, &facts->summaries[id], name + READ_SUMMARY);
        digests->parts[READ_CALLERS][id] = mix_routines(
            digests, mix_points(digests, name + READ_CALLERS, &routine->callers), &routine->dependents);
        for (ReadKind kind = 0; kind < READ_ENTITY; kind++)
            map_add(arena, &digests->all, digests->parts[kind][id]);
    }
    for (EntityId id = 0; id < program->entities.count; id++) {
        digests->parts[READ_ENTITY][id] =
            digest_entity(digests, &program->entities.items[id],
                          digests->entity_names[id] + accesses_is_pointed_at(accesses, id));
        map_add(arena, &digests->all, digests->parts[READ_ENTITY][id]);
    }
    return digests;
}

uint64_t digests_name(const Digests *digests, RoutineId routine)
{
    return digests->routine_names[routine];
}

Evidence digests_of_reads(Arena *arena, const Digests *digests, const Reads *reads)
{
    Evidence evidence = {0};
    vector_each (const uint32_t, id, &reads->ids)
        for (ReadKind kind = 0; kind < READ_KIND_COUNT; kind++)
            if (reads->kinds[*id] >> kind & 1)
                vector_push(arena, &evidence.present, digests->parts[kind][*id]);
    vector_each (const uint64_t, place, &reads->places) {
        Points points = points_of(digests, *place);
        if (points.count)
            vector_push(arena, &evidence.present, mix_points(digests, name_place(digests, *place), &points));
        else
            vector_push(arena, &evidence.absent, name_place(digests, *place));
    }
    return evidence;
}

bool digests_confirm(const Digests *digests, const Evidence *evidence)
{
    vector_each (const uint64_t, hash, &evidence->present)
        if (map_get(&digests->all, *hash) == NONE)
            return false;
    vector_each (const uint64_t, hash, &evidence->absent)
        if (map_get(&digests->all, *hash) != NONE)
            return false;
    return true;
}
