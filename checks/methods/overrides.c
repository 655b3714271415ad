#include "checks/methods/overrides.h"

#include "checks/methods/written_methods.h"

#include <string.h>

typedef struct {
    Arena *arena;
    const Facts *facts;
    Overrides *overrides;
    Map known;              // the methods so far
    NameMap implemented;    // the classes that have any body in view
    NameMap first_of_owner; // the methods are sorted by owner
    uint32_t *leaders;      // by method: a union-find forest
    bool *lacks_body;       // by method
} Grouper;

static uint64_t hash_place(Location location)
{
    return map_mix(map_mix_string(0, location.path), map_pair(location.line, location.column));
}

static uint64_t key_of(const char *owner, const Method *method)
{
    return map_mix_string(map_mix_string(method->flags & METHOD_OF_CLASS, owner), method->selector);
}

// Each unit repeats the declarations in its headers. A definition is known by its line alone, as it is in a
// text.
static void add_method(Grouper *grouper, Method method)
{
    bool is_definition = method.body || !method.unit;
    Location place = method.location;
    place.column = is_definition ? 0 : place.column;
    uint64_t key = hash_add(hash_place(place), key_of(method.owner, &method));
    if (map_add(grouper->arena, &grouper->known, key) || method.body)
        vector_push(grouper->arena, &grouper->overrides->methods, method);
}

static void add_body(Grouper *grouper, const Function *function)
{
    const FunctionHead *head = &function->ir->head;
    const char *owner = unit_string(function->unit, head->class_name);
    uint32_t flags = (head->kind == FUNCTION_CLASS_METHOD ? METHOD_OF_CLASS : 0U) |
                     (head->is_synthesized ? METHOD_OF_PROPERTY : 0U);
    *name_map_at(grouper->arena, &grouper->implemented, owner) = 0;
    add_method(grouper, (Method){owner, program_selector(function), flags,
                                 unit_location(function->unit, function->symbol->span), function->unit,
                                 function->symbol->signature, function});
}

static void collect_methods(Grouper *grouper)
{
    const Program *program = &grouper->facts->program;
    for (const Unit *unit = program->units; unit < program->units + program->unit_count; unit++)
        vector_each (const MethodDeclaration, declared, &unit->methods)
            add_method(grouper,
                       (Method){unit_string(unit, declared->owner), unit_string(unit, declared->selector),
                                declared->flags, unit_location(unit, declared->span), unit,
                                declared->signature, NULL});
    vector_each (const Function, function, &program->functions)
        if (function->ir->head.selector)
            add_body(grouper, function);
    if (!grouper->overrides->methods.count)
        return;
    WrittenMethods written =
        written_methods_find(&grouper->overrides->hierarchy, &grouper->facts->texts, grouper->facts->memos);
    vector_each (const WrittenMethod, method, &written)
        add_method(grouper,
                   (Method){method->owner, method->selector, method->is_of_class ? METHOD_OF_CLASS : 0U,
                            .location = method->location});
}

// Namesakes of one owner come together, with the bodies first.
static int compare_methods(const void *left_item, const void *right_item)
{
    const Method *left = left_item;
    const Method *right = right_item;
    int order = strcmp(left->owner, right->owner);
    order = order ? order : strcmp(left->selector, right->selector);
    order = order ? order : compare_numbers(left->flags & METHOD_OF_CLASS, right->flags & METHOD_OF_CLASS);
    order = order ? order : compare_numbers(!left->body, !right->body);
    order = order ? order : compare_numbers(left->flags, right->flags);
    order = order ? order : strcmp(left->location.path, right->location.path);
    return order ? order : compare_numbers(left->location.line, right->location.line);
}

static void index_methods(Grouper *grouper)
{
    Overrides *overrides = grouper->overrides;
    vector_sort(&overrides->methods, compare_methods);
    grouper->leaders = arena_array(grouper->arena, uint32_t, overrides->methods.count);
    grouper->lacks_body = arena_array(grouper->arena, bool, overrides->methods.count);
    for (uint32_t id = overrides->methods.count; id-- > 0;) {
        const Method *method = &overrides->methods.items[id];
        grouper->leaders[id] = id;
        *name_map_at(grouper->arena, &grouper->first_of_owner, method->owner) = id;
        *map_at(grouper->arena, &overrides->first_methods, key_of(method->owner, method)) = id;
    }
}

static uint32_t leader_of(const Grouper *grouper, uint32_t id)
{
    while (grouper->leaders[id] != id)
        id = grouper->leaders[id] = grouper->leaders[grouper->leaders[id]];
    return id;
}

// Joins a method with its namesakes in a lineage. Returns whether any of those is a body.
static bool join_namesakes(Grouper *grouper, uint32_t id, const Strings *lineage)
{
    const Overrides *overrides = grouper->overrides;
    bool has_body = false;
    vector_each (const char *const, owner, lineage) {
        uint32_t other = map_get(&overrides->first_methods, key_of(*owner, &overrides->methods.items[id]));
        if (other == NONE)
            continue;
        grouper->leaders[leader_of(grouper, id)] = leader_of(grouper, other);
        has_body |= overrides->methods.items[other].body != NULL;
    }
    return has_body;
}

// A class may meet a protocol with a method that it inherits. An abstract class need not define what it
// declares, but one of which nothing is in view may define anything.
static void join_for(Grouper *grouper, const char *name)
{
    const Overrides *overrides = grouper->overrides;
    Arena scratch = {0};
    Strings lineage = hierarchy_lineage(&scratch, &overrides->hierarchy, name);
    bool is_implemented = name_map_get(&grouper->implemented, name) != NONE;
    vector_each (const char *const, owner, &lineage) {
        bool is_protocol = hierarchy_is_protocol(*owner);
        if (owner != lineage.items && !is_protocol)
            continue;
        for (uint32_t id = name_map_get(&grouper->first_of_owner, *owner);
             id < overrides->methods.count && text_equal(overrides->methods.items[id].owner, *owner); id++) {
            bool has_body = join_namesakes(grouper, id, &lineage);
            grouper->lacks_body[id] |= !has_body && !is_protocol && !is_implemented;
        }
    }
    arena_free(&scratch);
}

static void add_to_set(Grouper *grouper, uint32_t id, uint32_t index)
{
    Overrides *overrides = grouper->overrides;
    const Method *method = &overrides->methods.items[id];
    OverrideSet *set = &overrides->sets.items[index];
    set->has_unseen_body |= !method->unit || grouper->lacks_body[id];
    if (!method->unit)
        return;
    set->is_library_method |= method->unit->signatures.items[method->signature].is_library_method;
    if (method->body) {
        vector_push(grouper->arena, &set->definitions, method);
        overrides->set_of_body[facts_id(grouper->facts, method->body)] = index;
        return;
    }
    vector_push(grouper->arena, &set->declarations, method);
    set->is_public |= !(method->flags & METHOD_PRIVATE);
    for (uint32_t number = 1; number <= overrides_parameter_count(method); number++) {
        Location place = method->flags & METHOD_OF_PROPERTY
                             ? method->location
                             : unit_location(method->unit, overrides_declared(method, number)->span);
        *map_at(grouper->arena, &overrides->set_of_parameter, hash_place(place)) = index;
    }
}

typedef struct {
    uint32_t depth, id;
} Ranked;

static int compare_ranks(const void *left_item, const void *right_item)
{
    const Ranked *left = left_item;
    const Ranked *right = right_item;
    return compare_numbers(map_pair(left->depth, left->id), map_pair(right->depth, right->id));
}

// What a class or a protocol inherits from has a shorter lineage than its own.
static void make_sets(Grouper *grouper)
{
    Overrides *overrides = grouper->overrides;
    Arena scratch = {0};
    VECTOR(Ranked) order = {0};
    for (uint32_t id = 0, depth = 0; id < overrides->methods.count; id++) {
        const Method *method = &overrides->methods.items[id];
        if (!id || !text_equal(method->owner, method[-1].owner))
            depth = hierarchy_lineage(&scratch, &overrides->hierarchy, method->owner).count;
        vector_push(&scratch, &order, (Ranked){depth, id});
    }
    vector_sort(&order, compare_ranks);
    uint32_t *indices = vector_of_none(&scratch, overrides->methods.count);
    vector_each (const Ranked, ranked, &order) {
        uint32_t *index = &indices[leader_of(grouper, ranked->id)];
        if (*index == NONE)
            *index = vector_push(grouper->arena, &overrides->sets, (OverrideSet){0});
        add_to_set(grouper, ranked->id, *index);
    }
    arena_free(&scratch);
}

const Overrides *overrides_find(Arena *arena, const Facts *facts)
{
    Overrides *overrides = arena_new(arena, Overrides);
    overrides->hierarchy = hierarchy_of(arena, &facts->program);
    overrides->set_of_body = vector_of_none(arena, facts->program.functions.count);
    Grouper grouper = {arena, facts, .overrides = overrides};
    collect_methods(&grouper);
    index_methods(&grouper);
    vector_each (const Method, method, &overrides->methods)
        hierarchy_add(&overrides->hierarchy, method->owner, "");
    vector_each (const char *const, name, &overrides->hierarchy.names)
        join_for(&grouper, *name);
    make_sets(&grouper);
    return overrides;
}

uint32_t overrides_set_at(const Overrides *overrides, Location parameter)
{
    return map_get(&overrides->set_of_parameter, hash_place(parameter));
}

const Function *overrides_body_for(const Overrides *overrides, const char *class_name, const char *selector)
{
    Arena arena = {0};
    Strings lineage = hierarchy_lineage(&arena, &overrides->hierarchy, class_name);
    const Function *body = NULL;
    for (uint32_t index = 0; !body && index < lineage.count; index++) {
        uint32_t id =
            map_get(&overrides->first_methods, key_of(lineage.items[index], &(Method){.selector = selector}));
        body = id == NONE ? NULL : overrides->methods.items[id].body;
    }
    arena_free(&arena);
    return body;
}

bool overrides_knows_callees(const Facts *proved, const Overrides *overrides, const Function *function,
                             ValueId call)
{
    const Callee *callee = function->callees[call];
    if (function_at(function->ir, call)->op != OP_SEND)
        return callee->functions.count && facts_knows_callees(proved, function, call);
    vector_each (const FunctionId, body, &callee->functions)
        if (overrides->sets.items[overrides->set_of_body[*body]].has_unseen_body ||
            facts_has_rival(proved, function, *body))
            return false;
    bool is_own = program_signature(function, call) && !program_called(function, call)->is_library_method;
    return callee->functions.count && (callee->is_inherited || is_own);
}

const Declared *overrides_declared(const Method *method, uint32_t number)
{
    return number ? unit_parameter(method->unit, method->signature, number)
                  : &method->unit->signatures.items[method->signature].result;
}
