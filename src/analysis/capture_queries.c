// Questions about when a pointer is captured.
#include "analysis/captures.h"

bool captures_may_be_captured(const Captures *captures, uint16_t ignored_ways)
{
    return captures->usage.ways & WAYS_CAPTURED & ~ignored_ways;
}

bool captures_before(const Captures *captures, const Function *function, ValueId instruction)
{
    Arena arena = {0};
    BlockId goal = function_at(function, instruction)->block;
    bool *is_before = arena_array(&arena, bool, function->blocks.count);
    function_mark_blocks_before(function, goal, is_before);
    bool is_captured = false;
    vector_each (const Capture, capture, &captures->points) {
        BlockId block = function_at(function, capture->instruction)->block;
        is_captured |= is_before[block] || (block == goal && capture->instruction < instruction);
    }
    arena_free(&arena);
    return is_captured;
}

ValueId captures_earliest(const Captures *captures, const Function *function)
{
    BlockId common = NONE;
    vector_each (const Capture, capture, &captures->points) {
        BlockId block = function_at(function, capture->instruction)->block;
        common = common == NONE ? block : function_common_dominator(function, common, block);
    }
    ValueId earliest = common == NONE ? NONE : function_terminator(function, common);
    // A block that dominates others comes before them, so the first capture of all is in it if any is.
    vector_each (const Capture, capture, &captures->points)
        earliest = capture->instruction < earliest ? capture->instruction : earliest;
    return earliest;
}
