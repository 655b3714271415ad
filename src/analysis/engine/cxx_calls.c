#include "analysis/engine/cxx_calls.h"

#include "analysis/engine/links.h"
#include "analysis/limits.h"

static bool is_run_by_cxx(const Facts *facts, FunctionId id, uint32_t depth)
{
    const Function *function = facts_function(facts, id);
    if (function->ir->head.kind == FUNCTION_CXX)
        return true;
    for (uint32_t index = 0; depth && index < function->callers.count; index++)
        if (is_run_by_cxx(facts, function->callers.items[index].function, depth - 1))
            return true;
    return false;
}

// A write that is no store hands the variable's address on, as to a guard that restores it.
static bool is_written_by_cxx(const Path *path, PlaceKey place)
{
    const Facts *facts = path->explorer->engine->graph.facts;
    Points writes = accesses_points(path->explorer->task->accesses, ACCESS_WRITE, place);
    vector_each (const Point, write, &writes)
        if (function_at(facts_function(facts, write->function)->ir, write->value)->op != OP_STORE ||
            is_run_by_cxx(facts, write->function, FARTHEST_WRITER))
            return true;
    return false;
}

// A guard may have captured a local before the local got its value.
bool cxx_calls_may_clear(const Path *path, const Cell *cell)
{
    if (!(path_instruction(path)->flags & IS_CXX_CALL) || path_is_private(path, cell->object))
        return false;
    const Slot *slot = links_slot(path, cell->object);
    PlaceKey place = links_place(path, cell->object, cell->key);
    return slot ? slot->kind != SLOT_BLOCK : !place || is_written_by_cxx(path, place);
}

bool cxx_calls_may_free_variables(const IrFunction *ir)
{
    vector_each (const Instruction, instruction, &ir->instructions)
        if (instruction->op == OP_CALL && instruction->flags & IS_CXX_CALL)
            return true;
    return false;
}
