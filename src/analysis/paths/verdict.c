// A pointer that dangles is only worth a warning if something may read it.
#include "analysis/effects.h"
#include "analysis/paths/holding.h"
#include "analysis/readers.h"

enum { DEEPEST_WRAPPING = 3 };

static bool is_last_call(const Facts *facts, Point call)
{
    const Routine *caller = facts_routine(facts, call.routine);
    const Function *function = caller->function;
    for (ValueId value = call.value + 1; value < function->instructions.count; value++) {
        const Instruction *instruction = function_at(function, value);
        IndexList successors = function_successors(function, instruction->block);
        bool loops_back = successors.count && successors.items[0] <= function_at(function, call.value)->block;
        bool is_read = instruction->op == OP_LOAD ||
                       (caller->callees[value] && !effects_never_returns(facts, caller, value));
        if (loops_back || is_read)
            return false;
    }
    return true;
}

// Nothing runs after `main`, or after a function whose result `main` just passes on.
static bool ends_program(const Facts *facts, const Routine *routine, int depth)
{
    if (program_is_main(routine))
        return true;
    vector_each (const Point, call, facts_callers(facts, routine))
        if (depth == DEEPEST_WRAPPING ||
            !ends_program(facts, facts_routine(facts, call->routine), depth + 1) ||
            !is_last_call(facts, *call))
            return false;
    return facts_callers(facts, routine)->count;
}

// A pointer that the program loads only to compare or subtract it marks a depth of the stack, or is a token.
static bool is_only_a_mark(const Paths *paths, const Cell *holder)
{
    bool is_loaded = holder->key && accesses_points(paths->accesses, ACCESS_READ, holder->key).count;
    return (is_loaded || holder->is_integer) &&
           !(holder->key && readers_use_pointer(paths->facts, paths->accesses, holder->key));
}

static bool may_replace(Paths *paths, const Holding *holding, RoutineId routine, RoutineId owner)
{
    PlaceKey keys[] = {holding->holder->key,
                       holding->holder->counter,
                       holding->holder->guard,
                       holding->first_key,
                       accesses_variable_key(holding->root->id),
                       holding->link ? holding->link->counter : 0};
    for (size_t index = 0; index < COUNT_OF(keys); index++)
        if (accesses_may_without(paths->accesses, routine, ACCESS_WRITE, keys[index], owner))
            return true;
    return false;
}

// Whether any of the routines on the way up from this one can take the pointer out of a global again.
static bool callers_may_replace(Paths *paths, const Holding *holding, RoutineId owner)
{
    Arena arena = {0};
    bool *is_seen = arena_array(&arena, bool, paths->facts->program.routines.count);
    VECTOR(const Routine *) pending = {0};
    vector_push(&arena, &pending, holding->routine);
    bool is_found = false;
    while (pending.count && !is_found) {
        const Routine *routine = vector_pop(&pending);
        vector_each (const Point, call, facts_callers(paths->facts, routine)) {
            const Routine *caller = facts_routine(paths->facts, call->routine);
            is_found = is_found || may_replace(paths, holding, call->routine, owner);
            if (!is_seen[call->routine] && !readers_is_entry(paths->facts, caller))
                vector_push(&arena, &pending, caller);
            is_seen[call->routine] = true;
        }
    }
    arena_free(&arena);
    return is_found;
}

static bool global_may_be_read(Paths *paths, const Holding *holding, RoutineId owner)
{
    Leftover leftover = {holding->root->id, holding->first_key, holding->holder->key, owner};
    return !program_entity(&paths->facts->program, leftover.variable)->is_internal ||
           readers_are_exposed(paths->facts, paths->accesses, &leftover);
}

bool holding_counts_as_read(Paths *paths, const Holding *holding, RoutineId owner, bool out_of_reach)
{
    const Facts *facts = paths->facts;
    const Routine *routine = holding->routine;
    if (holding->root_kind == ROOT_RESULT)
        return routine->unit->signatures.items[routine->symbol->signature].result.kind != DECLARED_INTEGER;
    if (ends_program(facts, facts_routine(facts, owner), 0))
        return false;
    // A library may use the pointer at any moment, so no caller can be in time to take it back.
    if (holding->root_kind == ROOT_LIBRARY)
        return true;
    if (is_only_a_mark(paths, holding->holder))
        return false;
    bool is_entry = readers_is_entry(facts, routine);
    if (holding->root_kind != ROOT_GLOBAL)
        return is_entry && !program_is_main(routine);
    return (is_entry || out_of_reach || !callers_may_replace(paths, holding, owner)) &&
           global_may_be_read(paths, holding, owner);
}
