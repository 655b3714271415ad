#include "ir/function.h"

ValueId function_strip_offsets(const IrFunction *function, ValueId address, int64_t *offset)
{
    for (; function_at(function, address)->op == OP_OFFSET; address = function_operand(function, address, 0))
        *offset = wrapping_add(*offset, function_at(function, address)->number);
    return address;
}

BlockId function_common_dominator(const IrFunction *function, BlockId left, BlockId right)
{
    while (left != right) {
        if (left > right)
            left = function->blocks.items[left].dominator;
        else
            right = function->blocks.items[right].dominator;
    }
    return left;
}

void function_mark_blocks_before(const IrFunction *function, BlockId goal, bool *is_before)
{
    IndexList predecessors = function_predecessors(function, goal);
    vector_each (const BlockId, block, &predecessors) {
        if (is_before[*block])
            continue;
        is_before[*block] = true;
        function_mark_blocks_before(function, *block, is_before);
    }
}

// The blocks of a loop are consecutive.
bool function_is_in_loop(const IrFunction *function, BlockId block)
{
    for (BlockId later = block; later < function->blocks.count; later++) {
        IndexList successors = function_successors(function, later);
        vector_each (const BlockId, successor, &successors)
            if (*successor <= block)
                return true;
    }
    return false;
}

uint32_t function_predecessor_index(const IrFunction *function, BlockId block, BlockId predecessor)
{
    IndexList predecessors = function_predecessors(function, block);
    uint32_t index = 0;
    while (predecessors.items[index] != predecessor)
        index++;
    return index;
}
