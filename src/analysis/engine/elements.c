#include "analysis/engine/elements.h"

#include "analysis/engine/attributes.h"
#include "analysis/engine/escapes.h"
#include "analysis/facts/captures.h"

// Returns the cell that stands for some element, or null.
static const Cell *find(const Path *path, SymId array, CellKey key)
{
    vector_each (const Cell, cell, &path->cells)
        if (cell->object == array && cell->key == key && elements_is_cell(cell))
            return cell;
    return NULL;
}

bool elements_hold(Path *path, Bytes bytes, SVal value)
{
    SymId array = path_object(path, bytes.address);
    if (path_kind(path, bytes.address.symbol) != SYM_ELEMENT || path_kind(path, array) != SYM_NEW ||
        path_kind(path, value.symbol) != SYM_NEW || value.symbol == array || !path_is_private(path, array) ||
        attribute_follows_links(path, value.symbol) || path->cells.count == MOST_CELLS ||
        find(path, array, bytes.key))
        return false;
    vector_push(
        path->explorer->arena, &path->cells,
        (Cell){{array, -ELEMENT_DISTANCE}, value, array, bytes.key, bytes.size, .flags = CELL_WRITTEN});
    return true;
}

bool elements_is_repeat(const Path *path, const Cell *cell)
{
    const Cell *element =
        path_kind(path, cell->address.symbol) == SYM_ELEMENT ? find(path, cell->object, cell->key) : NULL;
    return element && sval_equal(element->value, cell->value);
}

bool elements_is_only_read(const Path *path, const Cell *cell)
{
    const Explorer *explorer = path->explorer;
    if (path_kind(path, cell->value.symbol) != SYM_NEW || !path_is_private(path, cell->value.symbol) ||
        attribute_follows_links(path, cell->value.symbol) || path_instruction(path)->op != OP_LOAD ||
        path_instruction(path)->type != TYPE_POINTER)
        return false;
    for (uint32_t depth = 0; depth < DEPTH_COUNT; depth++)
        if (captures_usage(explorer->engine->graph.facts, explorer->function, path->at, depth).ways &
            (WAYS_CAPTURED | WAY_WRITTEN))
            return false;
    return true;
}

static bool may_read(const Explorer *explorer, ValueId value, const Cell *cell)
{
    const Callee *callee = explorer->function->callees[value];
    const Instruction *instruction = function_at(explorer->ir, value);
    if (callee)
        return !callee->model && instruction->operand_count > 1;
    return instruction->op == OP_LOAD && instruction->type == TYPE_POINTER &&
           escapes_keys_alias(explorer->flow.keys[value], cell->size, cell->key, cell->size);
}

void elements_lose_at_loop(Path *path, BlockId head)
{
    const Explorer *explorer = path->explorer;
    const Block *blocks = explorer->ir->blocks.items;
    vector_each (const Cell, cell, &path->cells) {
        ValueId end = elements_is_cell(cell) ? blocks[explorer->flow.loop_ends[head]].end : 0;
        ValueId value = blocks[head].first;
        while (value < end && !may_read(explorer, value, cell))
            value++;
        if (value < end)
            escapes_value(path, cell->value);
    }
}
