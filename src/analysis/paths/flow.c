#include "analysis/paths/flow.h"

typedef struct {
    Arena *arena;
    Arena scratch;
    const Routine *routine;
    const Function *function;
    Flow *flow;
    uint32_t *marks; // by block: the value, or the loop, for which it was last visited
    Indices pending;
} Analysis;

static void visit_later(Analysis *analysis, BlockId block, uint32_t mark)
{
    if (analysis->marks[block] != mark)
        vector_push(&analysis->scratch, &analysis->pending, block);
    analysis->marks[block] = mark;
}

static void visit_uses(Analysis *analysis, ValueId value)
{
    const Function *function = analysis->function;
    IndexList users = program_users(analysis->routine, value);
    vector_each (const ValueId, user, &users) {
        const Instruction *instruction = function_at(function, *user);
        if (instruction->op != OP_PHI)
            visit_later(analysis, instruction->block, value);
        // A phi uses its operand at the end of the block that it comes from.
        for (uint32_t index = 0; instruction->op == OP_PHI && index < instruction->operand_count; index++)
            if (function_operand(function, *user, index) == value)
                visit_later(analysis, function_predecessors(function, instruction->block).items[index],
                            value);
    }
}

static void mark_live(Analysis *analysis, ValueId value)
{
    const Instruction *definition = function_at(analysis->function, value);
    if (definition->op != OP_PARAMETER && definition->op <= OP_SLOT)
        return;
    visit_uses(analysis, value);
    while (analysis->pending.count) {
        BlockId block = vector_pop(&analysis->pending);
        IndexList predecessors = function_predecessors(analysis->function, block);
        if (predecessors.count > 1 && (block != definition->block || definition->op == OP_PHI))
            vector_push(analysis->arena, &analysis->flow->live[block], value);
        for (uint32_t index = 0; block != definition->block && index < predecessors.count; index++)
            visit_later(analysis, predecessors.items[index], value);
    }
}

// The body of a loop is what leads to a jump back to its header.
static void mark_loop(Analysis *analysis, BlockId header)
{
    IndexList predecessors = function_predecessors(analysis->function, header);
    vector_each (const BlockId, latch, &predecessors)
        if (*latch >= header)
            visit_later(analysis, *latch, header);
    while (analysis->pending.count) {
        BlockId block = vector_pop(&analysis->pending);
        analysis->flow->loop_depths[block]++;
        if (analysis->flow->earliest[header] < analysis->flow->earliest[block])
            analysis->flow->earliest[block] = analysis->flow->earliest[header];
        predecessors = function_predecessors(analysis->function, block);
        for (uint32_t index = 0; block != header && index < predecessors.count; index++)
            if (predecessors.items[index] >= header)
                visit_later(analysis, predecessors.items[index], header);
    }
}

static void mark_deciding(Analysis *analysis, ValueId value, BlockId first_block)
{
    const Instruction *instruction = function_at(analysis->function, value);
    if (analysis->flow->decides_exit[value] || instruction->block < first_block)
        return;
    analysis->flow->decides_exit[value] = true;
    for (uint32_t index = 0; instruction->op != OP_LOAD && index < instruction->operand_count; index++)
        mark_deciding(analysis, function_operand(analysis->function, value, index), first_block);
}

static void mark_stepped(Analysis *analysis, ValueId value)
{
    if (analysis->flow->is_stepped[value])
        return;
    analysis->flow->is_stepped[value] = true;
    IndexList users = program_users(analysis->routine, value);
    vector_each (const ValueId, user, &users) {
        Op op = (Op)function_at(analysis->function, *user)->op;
        if (op == OP_PHI || op == OP_CAST || op == OP_SELECT)
            mark_stepped(analysis, *user);
    }
}

static void mark_instruction(Analysis *analysis, ValueId value)
{
    const Instruction *instruction = function_at(analysis->function, value);
    const Flow *flow = analysis->flow;
    if (instruction->op == OP_ARITHMETIC || instruction->op == OP_INDEX ||
        (instruction->op == OP_OFFSET && instruction->number && !instruction->field))
        mark_stepped(analysis, value);
    if (instruction->op == OP_LOAD)
        *map_at(analysis->arena, &analysis->flow->last_loads, accesses_key(analysis->routine, value)) =
            instruction->block;
    IndexList successors = function_successors(analysis->function, instruction->block);
    for (uint32_t index = 0;
         (instruction->op == OP_BRANCH || instruction->op == OP_SWITCH) && index < successors.count; index++)
        if (flow->loop_depths[successors.items[index]] < flow->loop_depths[instruction->block])
            mark_deciding(analysis, value, flow->earliest[instruction->block]);
}

const Flow *flow_analyse(Arena *arena, const Routine *routine)
{
    const Function *function = routine->function;
    uint32_t block_count = function->blocks.count;
    Flow *flow = arena_new(arena, Flow);
    *flow = (Flow){.live = arena_array(arena, Indices, block_count),
                   .loop_depths = arena_array(arena, uint32_t, block_count),
                   .earliest = arena_array(arena, BlockId, block_count),
                   .is_stepped = arena_array(arena, bool, function->instructions.count),
                   .decides_exit = arena_array(arena, bool, function->instructions.count)};
    Analysis analysis = {.arena = arena, .routine = routine, .function = function, .flow = flow};
    analysis.marks = vector_of_none(&analysis.scratch, block_count);
    for (BlockId block = 0; block < block_count; block++)
        flow->earliest[block] = block;
    for (BlockId block = 0; block < block_count; block++)
        mark_loop(&analysis, block);
    analysis.marks = vector_of_none(&analysis.scratch, block_count);
    for (ValueId value = 0; value < function->instructions.count; value++) {
        mark_live(&analysis, value);
        mark_instruction(&analysis, value);
    }
    arena_free(&analysis.scratch);
    return flow;
}
