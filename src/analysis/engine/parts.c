#include "analysis/engine/parts.h"

#include "analysis/engine/arguments.h"
#include "analysis/engine/attributes.h"
#include "analysis/facts/takers.h"

// Only a pointer that the path has read from the object can have a copy that is left dangling. One that the
// program has put there may be anything, and the library may know not to free it.
static bool holds_part(const Path *path, const Model *model, const Cell *cell)
{
    const Unit *unit = path->explorer->function->unit;
    SymKind kind = path_kind(path, cell->value.symbol);
    if ((kind != SYM_CONJURED && kind != SYM_INITIAL) || cell->link || cell->size != unit->pointer_size)
        return false;
    const char *name = cell->key & FIELD_KEY_MARK ? unit_field_name(unit, cell->key) : "*";
    return name && model_lists(&model->parts, name);
}

// A part may have parts of its own, as the rest of a list does. An element at a computed index is left alone,
// since a loop may have moved it out.
static bool free_parts_of(Path *path, const Model *model, SVal owner, uint32_t depth)
{
    VECTOR(SVal) parts = {0};
    vector_each (const Cell, cell, &path->cells)
        if (cell->address.symbol == owner.symbol && holds_part(path, model, cell))
            vector_push(path->explorer->arena, &parts, cell->value);
    vector_each (const SVal, part, &parts)
        if ((depth < LONGEST_CHAIN && !free_parts_of(path, model, *part, depth + 1)) ||
            !attribute_notify_event(path, (Event){EVENT_FREE, *part, .operand = TRACE_INDIRECT}))
            return false;
    return true;
}

bool parts_free(Path *path, const Model *model)
{
    ParameterSet owners = model->parts.count ? model->frees | model->tears_down : 0;
    model_each (parameter, owners)
        if (!free_parts_of(path, model, arguments_for(path, parameter).value, 1))
            return false;
    return true;
}

static bool may_be_taken(const Path *path, ValueId part, uint32_t distance);

static bool may_take(const Path *path, ValueId user, ValueId part, uint32_t distance)
{
    const Function *function = path->explorer->function;
    Op op = (Op)function_at(function->ir, user)->op;
    if (op == OP_PHI || op == OP_SELECT)
        return distance == LONGEST_CHAIN || may_be_taken(path, user, distance + 1);
    if (op != OP_CALL)
        return op != OP_OFFSET && op != OP_LOAD && op != OP_COMPARE && op != OP_RETURN;
    IndexList operands = function_operands(function->ir, user);
    for (uint32_t operand = 1; operand < operands.count; operand++)
        if (operands.items[operand] == part &&
            takers_may_take(path->explorer->engine->graph.facts, function, user, operand, false))
            return true;
    return false;
}

static bool may_be_taken(const Path *path, ValueId part, uint32_t distance)
{
    IndexList users = program_users(path->explorer->function, part);
    vector_each (const ValueId, user, &users)
        if (may_take(path, *user, part, distance))
            return true;
    return false;
}

bool parts_may_be_detached(const Path *path)
{
    return may_be_taken(path, path->at, 0);
}
