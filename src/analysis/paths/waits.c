// After a wait, another thread is taken to have finished with what it was handed.
#include "analysis/paths/walk.h"

// Deep down, nearly anything may wait for something. That says nothing about this object.
enum { FARTHEST_WAIT = 3 };

static bool waits_within(const Facts *facts, const Callee *callee, int depth)
{
    if (callee->model)
        return callee->model->waits;
    vector_each (const RoutineId, body, &callee->routines) {
        const Routine *routine = facts_routine(facts, *body);
        uint32_t count = depth && facts_summary_of(facts, *body)->effects.may_wait
                             ? routine->function->instructions.count
                             : 0;
        for (ValueId value = 0; value < count; value++)
            if (routine->callees[value] && routine->callees[value]->routines.count <= 1 &&
                waits_within(facts, routine->callees[value], depth - 1))
                return true;
    }
    return false;
}

CellSet waits_finish(Walk *walk, const Callee *callee, const Reach *reach)
{
    const Facts *facts = walk->paths->facts;
    bool may_wait = callee->model && callee->model->waits;
    vector_each (const RoutineId, body, &callee->routines)
        may_wait |= facts_summary_of(facts, *body)->effects.may_wait;
    CellSet holders = may_wait ? memory_holders(walk, reach) : 0;
    bool is_near = holders && waits_within(facts, callee, FARTHEST_WAIT);
    CellSet finished = 0;
    each_cell (index, holders) {
        const Keep *keep = walk->state.cells[index].keep;
        finished |= (keep ? keep->is_concurrent : is_near) ? cell_bit(index) : 0;
    }
    return finished;
}
