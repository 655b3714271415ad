// Walks a callee once for each shape of what it is given, and remembers the outcomes.
#include "analysis/paths/walk.h"

// Calls that are nested deeper are opaque.
enum { DEEPEST_NESTING = 12 };

// A callee that has run out of budget this often, or lost track of a count, is taken to do so again.
enum { MOST_OVERRUNS = 3 };

// The caller's state, cut down to what concerns the object, in the callee's terms.
typedef struct {
    Walk *caller;
    Arena *arena;
    Binding *binding;
    Reach reach;
    Terms terms;
    State state;
    VECTOR(Value) arguments;
    VECTOR(uint64_t) key; // all of the above that the callee's walk depends on
} Projection;

static void add_to_key(Projection *projection, uint64_t first, uint64_t second)
{
    vector_push(projection->arena, &projection->key, first);
    vector_push(projection->arena, &projection->key, second);
}

static Value project_input(Projection *projection, Value value)
{
    Walk *caller = projection->caller;
    const Term *term = terms_at(&caller->terms, value.base);
    uint32_t index = 0;
    while (index < projection->binding->inputs.count &&
           !value_equal(projection->binding->inputs.items[index], value))
        index++;
    if (index == projection->binding->inputs.count)
        vector_push(caller->arena, &projection->binding->inputs, value);
    bool is_nonzero = bounds_is_within(&caller->state, &caller->terms, value, RANGE_ZERO) == TRUTH_FALSE;
    bool is_pointer = term->flags || state_cells_in(&caller->state, value.base);
    uint8_t flags = term->flags | (is_nonzero && is_pointer ? TERM_IS_NONNULL : 0);
    // To the callee, memory that the caller allocated is as good as outside: the caller may still publish it.
    flags |= term->kind == TERM_NEW ? TERM_IS_OUTSIDE : 0;
    return terms_shared(&projection->terms, (Term){.kind = TERM_INPUT, .flags = flags, .id = index});
}

// A function, or a table of them, may decide what the callee calls.
static bool may_lead_to_code(const Walk *caller, Value value)
{
    const Term *term = terms_at(&caller->terms, value.base);
    const Program *program = &caller->paths->facts->program;
    const Entity *entity = term->kind == TERM_GLOBAL ? program_entity(program, term->id) : NULL;
    return entity && (entity->kind == SYMBOL_FUNCTION ||
                      (entity->symbol && entity->symbol->is_constant && entity->symbol->initializer_count));
}

static Value project(Projection *projection, Value value, bool keeps_offset)
{
    const Walk *caller = projection->caller;
    const Term *term = terms_at(&caller->terms, value.base);
    bool is_text = term->kind == TERM_GLOBAL && !keeps_offset && !may_lead_to_code(caller, value) &&
                   program_entity(&caller->paths->facts->program, term->id)->symbol &&
                   program_entity(&caller->paths->facts->program, term->id)->symbol->is_constant;
    if (term->kind == TERM_OBJECT)
        value.base = value.base == caller->state.object ? TERM_ID_OBJECT : TERM_ID_ENDED_OBJECT;
    else if ((term->kind == TERM_GLOBAL && !is_text) || term->kind == TERM_VARIABLE)
        value.base = terms_shared(&projection->terms, *term).base;
    else if (value.base)
        value = keeps_offset ? value_plus(project_input(projection, (Value){value.base, 0}), value.offset)
                             : project_input(projection, value);
    term = terms_at(&projection->terms, value.base);
    add_to_key(
        projection,
        map_pair((uint32_t)term->kind << 16 | (uint32_t)term->flags << 8 | (value.base == TERM_ID_OBJECT),
                 term->id),
        (uint64_t)value.offset);
    return value;
}

static void project_cell(Projection *projection, uint32_t index)
{
    Cell cell = projection->caller->state.cells[index];
    cell.address = project(projection, cell.address, true);
    cell.value = project(projection, cell.value, true);
    cell.entry = (uint8_t)(vector_push(projection->caller->arena, &projection->binding->cells, index) + 1);
    cell.last_load = 0;
    cell.element = value_number(0);
    cell.trace = (Trace){0};
    add_to_key(projection, map_pair(cell.key, cell.counter),
               map_pair(cell.size, (uint32_t)cell.is_strong_capture << 2 | (uint32_t)cell.is_written << 1 |
                                       cell.is_integer));
    add_to_key(projection, (uintptr_t)cell.keep, cell.guard);
    projection->state.cells[projection->state.cell_count++] = cell;
}

static void project_call(Projection *projection, const Value *arguments, uint32_t count)
{
    Walk *caller = projection->caller;
    state_reach(&caller->state, &caller->terms, &projection->reach);
    CellSet cells = projection->reach.cells;
    const Function *function = facts_routine(caller->paths->facts, projection->binding->callee)->function;
    for (uint32_t input = 0; input < function->inputs.count; input++) {
        Value argument = input < count ? arguments[input] : walk_fresh(caller, TERM_UNKNOWN, 0);
        CellSet given = state_cells_from(&caller->state, argument);
        each_cell (index, given)
            cells |= may_lead_to_code(caller, caller->state.cells[index].value) ? cell_bit(index) : 0;
        Value projected = project(projection, argument, (given & cells) != 0);
        vector_push(projection->arena, &projection->arguments, projected);
    }
    each_cell (index, cells)
        project_cell(projection, index);
}

static Outcomes walk_callee(const Projection *projection)
{
    Paths *paths = projection->caller->paths;
    uint8_t *overruns = &paths->overruns[projection->binding->callee];
    if (*overruns >= MOST_OVERRUNS) {
        paths->counts.walks++;
        paths->counts.walks_out_of_budget++;
        return (Outcomes){.is_partial = true};
    }
    uint8_t *losses = &paths->losses[projection->binding->callee];
    if (projection->caller->object_kind == OBJECT_COUNTED && *losses >= MOST_OVERRUNS)
        return (Outcomes){.is_untracked = true};
    Walk *walk =
        walk_start(projection->arena, paths, projection->binding->callee, projection->caller->object_kind);
    walk->is_summary = true;
    walk->owned_on_entry = projection->state.tally.owned;
    walk->terms = projection->terms;
    state_copy(&walk->state, &projection->state);
    for (uint32_t input = 0; input < projection->arguments.count; input++)
        walk->values[walk->function->inputs.items[input].value] = projection->arguments.items[input];
    Outcomes outcomes = walk_run(walk);
    *overruns = (uint8_t)(*overruns + outcomes.is_partial);
    *losses = (uint8_t)(*losses + outcomes.is_untracked);
    return outcomes;
}

bool summaries_bind(Walk *walk, RoutineId callee, const Value *arguments, uint32_t count, Binding *binding)
{
    Paths *paths = walk->paths;
    *binding = (Binding){.callee = callee};
    Arena arena = {0};
    Projection projection = {.caller = walk,
                             .arena = &arena,
                             .binding = binding,
                             .state = {.object = TERM_ID_OBJECT},
                             .terms = terms_start(&arena, terms_at(&walk->terms, TERM_ID_OBJECT)->flags)};
    const Tally *tally = &walk->state.tally;
    projection.state.tally = (Tally){.owned = tally->owned, .managed = tally->managed, .flags = tally->flags};
    add_to_key(&projection, callee, map_pair(walk->object_kind, tally_key(tally)));
    project_call(&projection, arguments, count);
    size_t key_size = projection.key.count * sizeof *projection.key.items;
    uint32_t index = name_map_get_bytes(&paths->summary_indices, projection.key.items, key_size);
    if (index == NONE && !paths->is_walked[callee] && paths->nesting < DEEPEST_NESTING) {
        Outcomes outcomes = walk_callee(&projection);
        index = vector_push(paths->arena, &paths->summaries, outcomes);
        *name_map_at_bytes(paths->arena, &paths->summary_indices, projection.key.items, key_size) = index;
    }
    arena_free(&arena);
    if (index != NONE)
        binding->outcomes = paths->summaries.items[index];
    return index != NONE && !binding->outcomes.is_partial && !binding->outcomes.is_untracked;
}
