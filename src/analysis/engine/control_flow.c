#include "analysis/engine/control_flow.h"

typedef struct {
    Arena *arena;
    const Function *function;
    const IrFunction *ir;
    ControlFlow flow;
    uint32_t *first_joins;  // by block, and one more
    ValueId *last_live_out; // by block: the last value that was found to be live at its end
    Indices pending;
} Analysis;

CellKey control_flow_global_key(const Program *program, EntityId variable)
{
    return (CellKey)program->entities.items[variable].label | FIELD_KEY_MARK;
}

CellKey control_flow_key(const Program *program, const Function *function, ValueId access)
{
    const Instruction *instruction = function_at(function->ir, access);
    if (instruction->field)
        return instruction->field;
    EntityId variable = program_entity_of(function, function_operand(function->ir, access, 0));
    return variable == NONE ? (CellKey)instruction->number & ~FIELD_KEY_MARK
                            : control_flow_global_key(program, variable);
}

// A loop is the blocks from its head to its last jump back.
static void find_loops(Analysis *analysis)
{
    ControlFlow *flow = &analysis->flow;
    BlockId start = NONE;
    BlockId end = 0;
    for (BlockId block = 0; block < analysis->ir->blocks.count; block++) {
        IndexList predecessors = function_predecessors(analysis->ir, block);
        vector_each (const BlockId, predecessor, &predecessors)
            if (*predecessor >= block && *predecessor > flow->loop_ends[block])
                flow->loop_ends[block] = *predecessor;
        if (block > end)
            start = flow->loop_ends[block] ? block : NONE;
        end = flow->loop_ends[block] > end ? flow->loop_ends[block] : end;
        flow->loop_starts[block] = start;
    }
}

static BlockId common_post_dominator(const ControlFlow *flow, BlockId left, BlockId right)
{
    while (left != right && left != NONE && right != NONE) {
        BlockId *earlier = left < right ? &left : &right;
        *earlier = flow->post_dominators[*earlier];
    }
    return left < right ? left : right;
}

// A jump back counts as a jump to where the loop's head leaves the loop, or else to the block after the loop.
static BlockId forward_target(const Analysis *analysis, BlockId from, BlockId to)
{
    if (to > from)
        return to;
    BlockId end = analysis->flow.loop_ends[to];
    IndexList successors = function_successors(analysis->ir, to);
    vector_each (const BlockId, successor, &successors)
        if (*successor > end)
            return *successor;
    return end + 1;
}

// The end of the function is one more block. A way that never gets there is left out.
static void find_post_dominators(Analysis *analysis)
{
    const IrFunction *ir = analysis->ir;
    BlockId *found = analysis->flow.post_dominators;
    BlockId end = ir->blocks.count;
    found[end] = end;
    for (BlockId block = end; block-- > 0;) {
        found[block] = function_at(ir, function_terminator(ir, block))->op == OP_RETURN ? end : NONE;
        IndexList successors = function_successors(ir, block);
        vector_each (const BlockId, successor, &successors) {
            BlockId next = forward_target(analysis, block, *successor);
            if (found[next] != NONE)
                found[block] = common_post_dominator(&analysis->flow, found[block], next);
        }
    }
}

static void add_join(Analysis *analysis, BlockId block, ValueId at)
{
    BlockId loop = analysis->flow.loop_starts[block];
    JoinPoint join = {
        at, loop == NONE ? at : analysis->ir->blocks.items[loop].first, .is_in_loop = loop != NONE,
        .is_last = function_at(analysis->ir, function_terminator(analysis->ir, block))->op == OP_RETURN};
    analysis->flow.join_at[at] = vector_push(analysis->arena, &analysis->flow.joins, join);
}

// A call needs a join before it only if an earlier one may have split the path since the last.
static void find_joins(Analysis *analysis, const bool *may_split)
{
    const IrFunction *ir = analysis->ir;
    bool *is_split = arena_array(analysis->arena, bool, ir->blocks.count);
    for (BlockId id = 0; id < ir->blocks.count; id++) {
        const Block *block = &ir->blocks.items[id];
        analysis->first_joins[id] = analysis->flow.joins.count;
        ValueId value = block->first;
        while (function_at(ir, value)->op == OP_PHI)
            value++;
        if (block->predecessor_count > 1)
            add_join(analysis, id, value);
        is_split[id] = block->predecessor_count == 1 && is_split[block->dominator];
        for (; value < block->end; value++) {
            if (may_split[value] && is_split[id])
                add_join(analysis, id, value);
            is_split[id] |= may_split[value];
        }
    }
    analysis->first_joins[ir->blocks.count] = analysis->flow.joins.count;
}

// Makes a value live in a block up to one of its instructions, and before the block if it comes from there.
static void keep_live(Analysis *analysis, ValueId value, BlockId block, ValueId until)
{
    bool is_own = function_at(analysis->ir, value)->block == block;
    for (uint32_t index = analysis->first_joins[block]; index < analysis->first_joins[block + 1]; index++) {
        JoinPoint *join = &analysis->flow.joins.items[index];
        if (join->at <= until && (!is_own || value < join->at) &&
            !(join->live.count && vector_last(&join->live) == value))
            vector_push(analysis->arena, &join->live, value);
    }
    IndexList predecessors = is_own ? (IndexList){0} : function_predecessors(analysis->ir, block);
    vector_each (const BlockId, predecessor, &predecessors) {
        if (analysis->last_live_out[*predecessor] != value)
            vector_push(analysis->arena, &analysis->pending, *predecessor);
        analysis->last_live_out[*predecessor] = value;
    }
}

static void find_live_range(Analysis *analysis, ValueId value)
{
    const IrFunction *ir = analysis->ir;
    IndexList users = program_users(analysis->function, value);
    vector_each (const ValueId, user, &users) {
        const Instruction *use = function_at(ir, *user);
        if (use->op != OP_PHI && use->op != OP_HIDDEN_USE)
            keep_live(analysis, value, use->block, *user);
        for (uint32_t index = 0; use->op == OP_PHI && index < use->operand_count; index++)
            if (function_operand(ir, *user, index) == value)
                keep_live(analysis, value, function_predecessors(ir, use->block).items[index], NONE);
    }
    while (analysis->pending.count)
        keep_live(analysis, value, vector_pop(&analysis->pending), NONE);
}

static bool forwards(Op op)
{
    return op == OP_PHI || op == OP_CAST || op == OP_SELECT;
}

// Gives a role to a value and to those that it is computed from.
static void mark_sources(Analysis *analysis, ValueId value, uint8_t role)
{
    if (analysis->flow.roles[value] & role)
        return;
    analysis->flow.roles[value] |= role;
    Op op = (Op)function_at(analysis->ir, value)->op;
    bool is_computed = role == VALUE_DECIDES ? op == OP_COMPARE || op == OP_ARITHMETIC || op == OP_OPAQUE
                                             : op == OP_OFFSET || op == OP_INDEX;
    IndexList operands = function_operands(analysis->ir, value);
    for (uint32_t index = 0; (is_computed || forwards(op)) && index < operands.count; index++)
        mark_sources(analysis, operands.items[index], role);
}

static void mark_stepping(Analysis *analysis, ValueId value)
{
    if (analysis->flow.roles[value] & VALUE_STEPS)
        return;
    analysis->flow.roles[value] |= VALUE_STEPS;
    IndexList users = program_users(analysis->function, value);
    vector_each (const ValueId, user, &users)
        if (forwards((Op)function_at(analysis->ir, *user)->op))
            mark_stepping(analysis, *user);
}

static bool steps(const Instruction *instruction)
{
    if (instruction->op == OP_ARITHMETIC)
        return instruction->detail != OPERATOR_AND && instruction->detail != OPERATOR_OR;
    return instruction->op == OP_INDEX || instruction->op == OP_DISTANCE ||
           (instruction->op == OP_OFFSET && instruction->number && instruction->detail != OFFSET_MEMBER);
}

static void find_roles(Analysis *analysis, ValueId value)
{
    const Instruction *instruction = function_at(analysis->ir, value);
    Op op = (Op)instruction->op;
    bool is_call = op == OP_CALL || op == OP_SEND;
    IndexList operands = function_operands(analysis->ir, value);
    vector_each (const ValueId, operand, &operands) {
        if (op == OP_BRANCH || op == OP_SWITCH || op == OP_RETURN)
            mark_sources(analysis, *operand, VALUE_DECIDES);
        if (is_call || op == OP_RETURN || (op >= OP_LOAD && op <= OP_FILL))
            mark_sources(analysis, *operand, VALUE_POINTS);
        analysis->flow.last_uses[*operand] = value;
    }
    if (steps(instruction))
        mark_stepping(analysis, value);
}

static void note_load(Analysis *analysis, ValueId load)
{
    ControlFlow *flow = &analysis->flow;
    BlockId loop = flow->loop_starts[function_at(analysis->ir, load)->block];
    *map_at(analysis->arena, &flow->last_loads, flow->keys[load]) = load;
    if (loop != NONE)
        *map_at(analysis->arena, &flow->last_loads, map_pair(loop, flow->keys[load])) = load;
}

static bool differs_by_path(Op op)
{
    return op != OP_CONSTANT && op != OP_UNDEFINED && op != OP_SYMBOL && op != OP_SLOT;
}

ControlFlow control_flow_analyse(Arena *arena, const Program *program, const Function *function,
                                 const bool *may_split)
{
    uint32_t values = function->ir->instructions.count;
    uint32_t blocks = function->ir->blocks.count;
    Analysis analysis = {arena,
                         function,
                         function->ir,
                         {.join_at = vector_of_none(arena, values),
                          .roles = arena_array(arena, uint8_t, values),
                          .loop_ends = arena_array(arena, BlockId, blocks),
                          .loop_starts = arena_array(arena, BlockId, blocks),
                          .post_dominators = arena_array(arena, BlockId, blocks + 1),
                          .last_uses = arena_array(arena, ValueId, values),
                          .keys = arena_array(arena, CellKey, values)},
                         arena_array(arena, uint32_t, blocks + 1),
                         .last_live_out = vector_of_none(arena, blocks)};
    find_loops(&analysis);
    find_post_dominators(&analysis);
    find_joins(&analysis, may_split);
    for (ValueId value = 0; value < values; value++) {
        Op op = (Op)function_at(function->ir, value)->op;
        find_roles(&analysis, value);
        if (differs_by_path(op) && analysis.flow.joins.count)
            find_live_range(&analysis, value);
        if (op == OP_LOAD || op == OP_STORE)
            analysis.flow.keys[value] = control_flow_key(program, function, value);
        if (op == OP_LOAD)
            note_load(&analysis, value);
    }
    return analysis.flow;
}
