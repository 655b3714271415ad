// Picks the objects that deserve a walk, and judges what the walks find.
#include "analysis/captures.h"
#include "analysis/paths/holding.h"

// How far up, and in how many callers in all, a pointer that is left behind is looked for.
enum { HIGHEST_CLIMB = 4, MOST_CALLERS = 24 };

enum { THOROUGH_SPARE_PATHS = 48 };

enum { WAYS_WORTH_A_WALK = WAY_STORED | WAY_RETURNED | WAY_COPIED | WAY_INDIRECT };

typedef struct {
    Paths *paths;
    Narrator narrator;
    RoutineId id;
    ObjectKind kind;
    Escapes *escapes;
    uint32_t caller_count;
} Inquiry;

Paths *paths_start(Arena *arena, const Facts *facts, Accesses *accesses, Owners *owners)
{
    uint32_t count = facts->program.routines.count;
    Paths *paths = arena_new(arena, Paths);
    *paths = (Paths){.arena = arena,
                     .facts = facts,
                     .accesses = accesses,
                     .owners = owners,
                     .flows = arena_array(arena, const Flow *, count),
                     .is_walked = arena_array(arena, bool, count),
                     .overruns = arena_array(arena, uint8_t, count),
                     .losses = arena_array(arena, uint8_t, count),
                     .escapes = arena_array(arena, Escapes *, count),
                     .audits = arena_array(arena, struct Audit *, count)};

    return paths;
}

Owners *paths_owners(const Paths *paths)
{
    return paths->owners;
}

PathCounts paths_counts(const Paths *paths)
{
    return paths->counts;
}

// The source is the object's slot or parameter, or with a seed, the call that leaves the object behind.
static Walk *prepare_walk(Arena *arena, const Inquiry *inquiry, Point source, const Outcomes *seed)
{
    Walk *walk = walk_start(arena, inquiry->paths, source.routine, inquiry->kind);
    walk->source = source.value;
    walk->seed = seed;
    walk->owner = inquiry->id;
    walk->leads_to_source = arena_array(arena, bool, walk->function->blocks.count);
    IndexList uses = seed ? (IndexList){&source.value, 1} : program_users(walk->routine, source.value);
    vector_each (const ValueId, use, &uses)
        if (function_at(walk->function, *use)->op != OP_SCOPE_END)
            walk_aim_at(walk, *use);
    walk_set_inputs(walk);
    return walk;
}

static bool has_missed_a_capture(const Walk *walk)
{
    Captures captures = captures_find(walk->arena, walk->paths->facts, walk->routine, walk->source, 0,
                                      CAPTURES_DEFAULT_BOUND);
    vector_each (const Capture, capture, &captures.points)
        if (capture->ways & WAY_STORED &&
            !walk->is_entered[function_at(walk->function, capture->instruction)->block])
            return true;
    return false;
}

static Outcomes walk_from(const Inquiry *inquiry, Point source, const Outcomes *seed)
{
    Arena arena = {0};
    Walk *walk = prepare_walk(&arena, inquiry, source, seed);
    Outcomes outcomes = walk_run(walk);
    // What no path got to may lie behind several flags at once.
    if (!seed && !outcomes.is_partial && !outcomes.list.count && has_missed_a_capture(walk)) {
        walk = prepare_walk(&arena, inquiry, source, seed);
        walk->spare_paths = THOROUGH_SPARE_PATHS;
        outcomes = walk_run(walk);
    }
    arena_free(&arena);
    return outcomes;
}

static bool is_read_later(Inquiry *inquiry, const Holding *holding, uint32_t height, Escape *escape);

static bool is_read_in_caller(Inquiry *inquiry, Point call, const Outcome *left, uint32_t height,
                              Escape *escape)
{
    Outcomes outcomes = walk_from(inquiry, call, &(Outcomes){.list = {&left, 1, 1}});
    vector_each (const Outcome *const, outcome, &outcomes.list) {
        uint32_t step_count = escape->witness.count;
        witness_tell_caller(&inquiry->narrator, call, *outcome, escape);
        if ((*outcome)->ending == ENDING_USE)
            return true;
        Holdings holdings =
            holding_find(inquiry->paths->arena, facts_routine(inquiry->paths->facts, call.routine), *outcome);
        vector_each (const Holding, holding, &holdings)
            if (is_read_later(inquiry, holding, height, escape))
                return true;
        escape->witness.count = step_count;
    }
    return false;
}

static bool is_read_later(Inquiry *inquiry, const Holding *holding, uint32_t height, Escape *escape)
{
    if (holding_counts_as_read(inquiry->paths, holding, inquiry->id, height == HIGHEST_CLIMB))
        return true;
    vector_each (const Point, call, facts_callers(inquiry->paths->facts, holding->routine))
        if (height < HIGHEST_CLIMB && inquiry->caller_count++ < MOST_CALLERS &&
            is_read_in_caller(inquiry, *call, holding->outcome, height + 1, escape))
            return true;
    return false;
}

static bool is_reported(const Inquiry *inquiry, const Escape *escape)
{
    vector_each (const Escape, other, inquiry->escapes)
        if (other->slot == escape->slot && other->kind == escape->kind &&
            (escape->kind == ESCAPE_USED || (other->location.line == escape->location.line &&
                                             other->location.column == escape->location.column)))
            return true;
    return false;
}

static void judge_return(Inquiry *inquiry, const Outcome *outcome)
{
    Holdings holdings = holding_find(inquiry->paths->arena, inquiry->narrator.routine, outcome);
    vector_each (const Holding, holding, &holdings) {
        Escape escape = witness_start(&inquiry->narrator, ESCAPE_OUTLIVES);
        witness_tell_holding(&inquiry->narrator, holding, &escape);
        if (!is_reported(inquiry, &escape) &&
            (inquiry->kind == OBJECT_PARAMETER || is_read_later(inquiry, holding, 0, &escape)))
            vector_push(inquiry->paths->arena, inquiry->escapes, escape);
    }
}

static void inquire(Paths *paths, const Routine *routine, ValueId source, ObjectKind kind, Escapes *escapes)
{
    RoutineId id = facts_id(paths->facts, routine);
    Inquiry inquiry = {paths, {paths->arena, paths->facts, routine, source}, id, kind, escapes, 0};
    Outcomes outcomes = walk_from(&inquiry, (Point){id, source}, NULL);
    vector_each (const Outcome *const, outcome, &outcomes.list) {
        if ((*outcome)->ending == ENDING_RETURN) {
            judge_return(&inquiry, *outcome);
            continue;
        }
        Escape escape =
            witness_start(&inquiry.narrator, (*outcome)->ending == ENDING_USE ? ESCAPE_USED : ESCAPE_FREED);
        witness_tell_ending(&inquiry.narrator, *outcome, &escape);
        if (!is_reported(&inquiry, &escape))
            vector_push(paths->arena, escapes, escape);
    }
}

// Whether the address gets into a variable or a struct, or is used past an end of the slot's block.
static bool may_outlast_scope(const Routine *routine, ValueId slot, const Captures *captures)
{
    const Function *function = routine->function;
    IndexList users = program_users(routine, slot);
    ValueId first_end = NONE;
    vector_each (const ValueId, user, &users)
        first_end = function_at(function, *user)->op == OP_SCOPE_END && *user < first_end ? *user : first_end;
    for (uint32_t index = 1; first_end != NONE && index < captures->carriers.count; index++) {
        ValueId carrier = captures->carriers.items[index];
        IndexList uses = program_users(routine, carrier);
        Op op = (Op)function_at(function, carrier)->op;
        if (op == OP_PHI || op == OP_SLOT)
            return true;
        vector_each (const ValueId, use, &uses)
            vector_each (const ValueId, end, &users)
                if (function_at(function, *end)->op == OP_SCOPE_END && carrier < *end && *end < *use)
                    return true;
    }
    return false;
}

static bool deserves_walk(const Facts *facts, const Routine *routine, ValueId slot)
{
    Arena arena = {0};
    Captures captures = captures_find(&arena, facts, routine, slot, 0, CAPTURES_DEFAULT_BOUND);
    bool deserves = captures.usage.ways & WAYS_WORTH_A_WALK || may_outlast_scope(routine, slot, &captures);
    arena_free(&arena);
    return deserves;
}

Escapes paths_find_stack_escapes(Paths *paths, const Routine *routine)
{
    Escapes **escapes = &paths->escapes[facts_id(paths->facts, routine)];
    if (*escapes)
        return **escapes;
    *escapes = arena_new(paths->arena, Escapes);
    const Function *function = routine->function;
    for (ValueId value = 0; value < function->blocks.items[0].end; value++) {
        const Instruction *instruction = function_at(function, value);
        SlotKind kind = instruction->op == OP_SLOT ? (SlotKind)function->slots.items[instruction->number].kind
                                                   : SLOT_TEMPORARY;
        if (kind != SLOT_TEMPORARY && kind != SLOT_BLOCK_VARIABLE &&
            deserves_walk(paths->facts, routine, value))
            inquire(paths, routine, value, kind == SLOT_BLOCK ? OBJECT_BLOCK : OBJECT_STACK, *escapes);
    }
    return **escapes;
}

Escapes paths_find_input_escapes(Paths *paths, const Routine *routine, uint32_t input)
{
    Escapes escapes = {0};
    if (facts_summary(paths->facts, routine)->inputs[input].at_depth[0].ways &
        (WAYS_WORTH_A_WALK | WAY_FREED))
        inquire(paths, routine, routine->function->inputs.items[input].value, OBJECT_PARAMETER, &escapes);
    return escapes;
}
