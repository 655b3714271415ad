#include "analysis/attributes/cycles.h"

#include "analysis/origins.h"

static bool may_call_back(const Routine *routine, ValueId call)
{
    const Callee *callee = routine->callees[call];
    if (callee->model)
        return callee->model->calls.count || callee->model->may_release || model_consumed(callee->model) ||
               function_at(routine->function, call)->op == OP_SEND;
    return !callee->is_complete && !(program_called(routine, call)->promises & PROMISE_LEAF);
}

static bool is_callable_from_outside(const Facts *facts, const Routine *routine)
{
    const Entity *entity = &facts->program.entities.items[routine->entity];
    return entity->is_address_taken || routine->function->head.kind != FUNCTION_PLAIN ||
           (!entity->is_internal && !program_is_main(routine));
}

// One more node stands for all the code that cannot be seen.
const bool *cycles_find_possible(Arena *arena, const Facts *facts)
{
    RoutineId outside = facts->program.routines.count;
    Indices *edges = arena_array(arena, Indices, outside + 1);
    for (RoutineId id = 0; id < outside; id++) {
        const Routine *routine = facts_routine(facts, id);
        if (is_callable_from_outside(facts, routine))
            vector_push(arena, &edges[outside], id);
        vector_each (const Point, call, &routine->callers)
            vector_push(arena, &edges[call->routine], id);
        bool calls_back = false;
        for (ValueId value = 0; value < routine->function->instructions.count; value++)
            calls_back |= routine->callees[value] && may_call_back(routine, value);
        if (calls_back)
            vector_push(arena, &edges[id], outside);
    }
    return groups_find(arena, edges, outside + 1).is_recursive;
}

// Any other send may well go to an object of another class.
static bool is_certain(const Facts *facts, Point call)
{
    const Routine *caller = facts_routine(facts, call.routine);
    const Callee *callee = caller->callees[call.value];
    if (function_at(caller->function, call.value)->op != OP_SEND)
        return callee->is_complete;
    uint32_t input = origins_input(facts, caller, program_argument(caller, call.value, INPUT_SELF));
    return callee->routines.count == 1 && input != NONE && input == program_input_for(caller, INPUT_SELF);
}

// A search in breadth, against the calls. `onward` has, by routine, its first call on the way to the start.
static Points shortest_cycle(Arena *arena, const Facts *facts, const Groups *groups, RoutineId start,
                             Point *onward)
{
    Indices reached = {0};
    vector_push(arena, &reached, start);
    for (uint32_t next = 0; next < reached.count; next++) {
        vector_each (const Point, call, &facts_routine(facts, reached.items[next])->callers) {
            if (groups->group_of[call->routine] != groups->group_of[start] || onward[call->routine].value ||
                !is_certain(facts, *call))
                continue;
            onward[call->routine] = (Point){reached.items[next], call->value};
            vector_push(arena, &reached, call->routine);
        }
    }
    Points calls = {0};
    for (RoutineId id = start; !calls.count || id != start; id = onward[id].routine)
        vector_push(arena, &calls, (Point){id, onward[id].value});
    return calls;
}

const Cycle *cycles_find_certain(Arena *arena, const Facts *facts)
{
    uint32_t count = facts->program.routines.count;
    Indices *edges = arena_array(arena, Indices, count);
    for (RoutineId id = 0; id < count; id++)
        vector_each (const Point, call, &facts_routine(facts, id)->callers)
            if (is_certain(facts, *call))
                vector_push(arena, &edges[call->routine], id);
    Groups groups = groups_find(arena, edges, count);
    Cycle *cycles = arena_array(arena, Cycle, count);
    Point *onward = arena_array(arena, Point, count);
    for (RoutineId id = 0; id < count; id++)
        if (groups.is_recursive[id] && !onward[id].value && program_is_written(facts_routine(facts, id)))
            cycles[id] = (Cycle){shortest_cycle(arena, facts, &groups, id, onward),
                                 groups.members.items[groups.group_of[id]].count};
    return cycles;
}
