#include "checks/memory/custody.h"

#include "analysis/facts/null_tests.h"

typedef struct {
    Arena *arena;
    const Facts *facts;
    const bool *is_completed; // by block
    const Cleanup *cleanup;
    const IrFunction *ir;
    uint32_t *blocks_left; // that the search for ways out may still visit
    BlockId start;         // the block of the source
    ValueId *events;    // by block: the instruction that first disposes of it, or else does the most with it
    bool *is_reached;   // by block: from the source, which dominates it
    Role *done;         // by block: the most that any such path has done with it by its end
    bool *is_dominated; // by block: by that of the source
} Flow;

static Role greater(Role left, Role right)
{
    return left > right ? left : right;
}

static ValueId first_of(const Flow *flow, BlockId block)
{
    return block == flow->start ? flow->cleanup->source : flow->ir->blocks.items[block].first;
}

static ValueId find_event(const Flow *flow, BlockId block)
{
    const Block *own = &flow->ir->blocks.items[block];
    ValueId best = own->end - 1;
    for (ValueId value = first_of(flow, block);
         value < own->end && flow->cleanup->roles[best] < ROLE_HANDOVER; value++)
        best = flow->cleanup->roles[value] > flow->cleanup->roles[best] ? value : best;
    return best;
}

static Role role_in(const Flow *flow, BlockId block)
{
    return flow->cleanup->roles[flow->events[block]];
}

static bool passes_through(const Flow *flow, BlockId block)
{
    return flow->is_completed[block];
}

static bool ends_in_return(const Flow *flow, BlockId block)
{
    return function_at(flow->ir, function_terminator(flow->ir, block))->op == OP_RETURN;
}

// Whether the variable that held it has another value after an edge, as after `p = NULL`.
static bool is_replaced(const Flow *flow, BlockId from, BlockId to)
{
    const bool *is_name = flow->cleanup->is_name;
    uint32_t edge = function_predecessor_index(flow->ir, to, from);
    for (ValueId phi = flow->ir->blocks.items[to].first; function_at(flow->ir, phi)->op == OP_PHI; phi++)
        if (is_name[phi] && !is_name[function_operand(flow->ir, phi, edge)] && !ends_in_return(flow, to))
            return true;
    return false;
}

static bool finds_null(const Flow *flow, BlockId from, BlockId to)
{
    BlockId if_null = NONE;
    ValueId tested = null_tests_subject(flow->ir, from, &if_null);
    return tested != NONE && flow->cleanup->is_name[tested] && to == if_null;
}

static void spread(Flow *flow, BlockId block, Role role)
{
    role = greater(role, role_in(flow, block));
    if (!passes_through(flow, block) || (flow->is_reached[block] && flow->done[block] >= role))
        return;
    flow->is_reached[block] = true;
    flow->done[block] = role;
    IndexList successors = function_successors(flow->ir, block);
    vector_each (const BlockId, next, &successors)
        if (*next != flow->start && !finds_null(flow, block, *next) && flow->is_dominated[*next])
            spread(flow, *next, greater(role, is_replaced(flow, block, *next) ? ROLE_HANDOVER : ROLE_NONE));
}

// As `is_error(p)` or `is_empty(&buffer)` is.
static bool is_query(const Flow *flow, ValueId call)
{
    const Callee *callee = flow->cleanup->function->callees[call];
    return function_at(flow->ir, call)->operand_count == 2 && flow->cleanup->roles[call] && !callee->model &&
           (callee->functions.count || flow->cleanup->keeping == KEPT_IN_STRUCT ||
            flow->cleanup->roles[call] == ROLE_USE);
}

// Whether a load is of a local that the source may have filled, or of the first character of a text there.
static bool reads_output(const Flow *flow, ValueId load)
{
    const IrFunction *ir = flow->ir;
    ValueId source = flow->cleanup->maker;
    ValueId address = function_operand(ir, load, 0);
    ValueId base = function_base(ir, address);
    if (function_at(ir, base)->op == OP_SLOT)
        return function_has_operand(ir, source, base);
    return function_at(ir, load)->number == 1 && flow->cleanup->is_name[address] &&
           !flow->cleanup->is_name[source];
}

// Whether a value may say if the function has it: it comes from the source, from the pointer itself, or from
// a call that may have taken that over.
static bool may_tell(const Flow *flow, ValueId value, uint32_t depth)
{
    const IrFunction *ir = flow->ir;
    ValueId source = flow->cleanup->maker;
    if (value == source || flow->cleanup->is_name[value] || depth > 2 * DEEPEST_CONDITION)
        return true;
    if (function_is_call(ir, value))
        return flow->cleanup->roles[value] >= ROLE_RISK || is_query(flow, value);
    if (function_at(ir, value)->op == OP_LOAD)
        return reads_output(flow, value);
    IndexList operands = function_operands(ir, value);
    vector_each (const ValueId, operand, &operands)
        if (*operand < value && may_tell(flow, *operand, depth + 1))
            return true;
    return false;
}

static bool is_telling(const Flow *flow, BlockId block)
{
    ValueId end = function_terminator(flow->ir, block);
    return function_successors(flow->ir, block).count > 1 && function_at(flow->ir, end)->operand_count &&
           may_tell(flow, function_operand(flow->ir, end, 0), 0);
}

// Neither a release nor a query shows that it is there, since both may accept null.
static bool is_used_in(const Flow *flow, BlockId block)
{
    const Role *roles = flow->cleanup->roles;
    for (ValueId value = first_of(flow, block); value <= flow->events[block]; value++)
        if (roles[value] != ROLE_NONE && roles[value] != ROLE_RELEASE &&
            !(function_is_call(flow->ir, value) && is_query(flow, value) && is_telling(flow, block)))
            return true;
    return false;
}

// Returns a block that uses it, and that a path comes to without first asking whether it is there; or NONE.
static BlockId find_use(const Flow *flow, BlockId block, Map *seen)
{
    if (block == flow->start || !map_add(flow->arena, seen, block))
        return NONE;
    if (role_in(flow, block) != ROLE_NONE)
        return is_used_in(flow, block) ? block : NONE;
    BlockId use = NONE;
    IndexList successors = function_successors(flow->ir, block);
    for (uint32_t index = 0; use == NONE && !is_telling(flow, block) && index < successors.count; index++)
        use = find_use(flow, successors.items[index], seen);
    return use;
}

// Whether one side of a test goes on to use it, and the other does not.
static bool settles(const Flow *flow, BlockId test, BlockId later)
{
    IndexList successors = function_successors(flow->ir, test);
    vector_each (const BlockId, side, &successors)
        if ((find_use(flow, *side, &(Map){0}) != NONE) != function_dominates(flow->ir, *side, later))
            return false;
    return true;
}

static bool is_found_there(const Flow *flow, BlockId test, BlockId later)
{
    IndexList successors = function_successors(flow->ir, test);
    for (uint32_t side = 0; successors.count == 2 && side < 2; side++)
        if (finds_null(flow, test, successors.items[!side]) &&
            flow->ir->blocks.items[successors.items[side]].predecessor_count == 1 &&
            function_dominates(flow->ir, successors.items[side], later))
            return flow->cleanup->keeping != KEPT_IN_STRUCT &&
                   function_at(flow->ir, flow->cleanup->source)->type != TYPE_INTEGER;
    return false;
}

// Functions report a failure in many ways. But what has been used, or will be with no further test, is there.
static bool has_succeeded(const Flow *flow, BlockId branch, bool is_used_later)
{
    if (flow->cleanup->keeping == KEPT_BY_COUNT || flow->cleanup->keeping == KEPT_FROM_MEMBER)
        return true;
    for (BlockId block = branch;; block = flow->ir->blocks.items[block].dominator) {
        if (is_used_in(flow, block) || is_found_there(flow, block, branch) ||
            (is_used_later && is_telling(flow, block) && settles(flow, block, branch)))
            return true;
        if (block == flow->start)
            return false;
    }
}

// Returns a release that a path from the start of a block comes to, or NONE.
static ValueId find_release(const Flow *flow, BlockId block, Map *seen)
{
    if (block == flow->start || !map_add(flow->arena, seen, block))
        return NONE;
    if (role_in(flow, block) >= ROLE_HANDOVER)
        return role_in(flow, block) == ROLE_RELEASE ? flow->events[block] : NONE;
    IndexList successors = function_successors(flow->ir, block);
    vector_each (const BlockId, next, &successors) {
        ValueId release = is_replaced(flow, block, *next) ? NONE : find_release(flow, *next, seen);
        if (release != NONE)
            return release;
    }
    return NONE;
}

// Notes what the function returns on an edge to its end. Returns whether that may lead to the pointer.
static bool note_result(const Flow *flow, BlockId from, BlockId block, SkippedCleanup *skip)
{
    const IrFunction *ir = flow->ir;
    ValueId result = function_terminator(ir, block);
    skip->leave = skip->leave == NONE ? result : skip->leave;
    result = function_at(ir, result)->operand_count ? function_operand(ir, result, 0) : result;
    if (function_at(ir, result)->op == OP_PHI && function_at(ir, result)->block == block)
        result = function_operand(ir, result, function_predecessor_index(ir, block, from));
    const Instruction *value = function_at(ir, result);
    Ranges own = value->op == OP_CONSTANT ? ranges_between(value->number, value->number) : RANGES_ALL;
    skip->results = ranges_unite(&skip->results, &own);
    return flow->cleanup->is_name[function_base(ir, result)] ||
           (value->type == TYPE_POINTER && value->op != OP_CONSTANT && flow->cleanup->roles[result]);
}

// Notes an edge back to the head of a loop around the source. Returns whether nothing takes the pointer
// along.
static bool goes_round(const Flow *flow, BlockId from, BlockId head, SkippedCleanup *skip)
{
    for (ValueId phi = flow->ir->blocks.items[head].first; function_at(flow->ir, phi)->op == OP_PHI; phi++)
        if (flow->cleanup->is_name[phi])
            return false;
    if (skip->leave == NONE) {
        skip->leave = function_terminator(flow->ir, from);
        skip->goes_round = true;
        skip->results = RANGES_ALL;
    }
    return flow->cleanup->keeping == KEPT_IN_VALUE;
}

// Whether no path from an edge on does anything that could dispose of it.
static bool is_bare(const Flow *flow, BlockId from, BlockId block, SkippedCleanup *skip, Map *seen)
{
    ValueId end = function_terminator(flow->ir, block);
    if (!*flow->blocks_left)
        return false;
    --*flow->blocks_left;
    if (!passes_through(flow, block))
        return true;
    if (block <= flow->start)
        return goes_round(flow, from, block, skip);
    if (role_in(flow, block) >= ROLE_LOAN)
        return false;
    if (skip->leave == NONE && function_at(flow->ir, end - 1)->op == OP_LEAVE)
        skip->leave = end - 1;
    if (ends_in_return(flow, block))
        return !note_result(flow, from, block, skip);
    if (!map_add(flow->arena, seen, block))
        return true;
    IndexList successors = function_successors(flow->ir, block);
    vector_each (const BlockId, next, &successors)
        if (!is_bare(flow, block, *next, skip, seen))
            return false;
    return true;
}

static uint64_t position_of(const Flow *flow, BlockId block)
{
    Location location = program_locate(flow->cleanup->function, function_terminator(flow->ir, block), 0);
    return map_pair(location.line, location.column);
}

// Whether a side of a branch is the arm of an `if`, and not what follows that. In a macro, all is in one
// place.
static bool is_arm(const Flow *flow, BlockId side, BlockId other)
{
    ValueId end = function_terminator(flow->ir, side);
    uint64_t own = position_of(flow, side);
    uint64_t others = position_of(flow, other);
    return own < others || (own == others && function_at(flow->ir, end - 1)->op == OP_LEAVE);
}

static bool leaves_early(const Flow *flow, BlockId block, uint32_t side, SkippedCleanup *skip)
{
    IndexList successors = function_successors(flow->ir, block);
    ValueId end = function_terminator(flow->ir, block);
    *skip =
        (SkippedCleanup){{.at = end, .successor = side, .is_guard = true, .is_assumed = true}, .leave = NONE};
    return function_at(flow->ir, end)->op == OP_BRANCH &&
           is_arm(flow, successors.items[side], successors.items[!side]) &&
           is_bare(flow, block, successors.items[side], skip, &(Map){0}) && skip->leave != NONE;
}

// Whether a path from an edge on ends without a release, other than by leaving early.
static bool may_keep(const Flow *flow, BlockId from, BlockId block, Map *seen)
{
    if (role_in(flow, block) == ROLE_RELEASE || !passes_through(flow, block))
        return false;
    if (block == flow->start || role_in(flow, block) == ROLE_HANDOVER || is_replaced(flow, from, block) ||
        ends_in_return(flow, block))
        return true;
    if (!map_add(flow->arena, seen, block))
        return false;
    IndexList successors = function_successors(flow->ir, block);
    for (uint32_t side = 0; side < successors.count; side++)
        if (!finds_null(flow, block, successors.items[side]) &&
            !leaves_early(flow, block, side, &(SkippedCleanup){0}) &&
            may_keep(flow, block, successors.items[side], seen))
            return true;
    return false;
}

// Whether a block releases it, or calls nothing but what may release its parts.
static bool takes_apart(const Flow *flow, BlockId block)
{
    const Block *own = &flow->ir->blocks.items[block];
    uint32_t counts[2] = {0};
    for (ValueId value = own->first; value < own->end; value++)
        if (function_is_call(flow->ir, value))
            counts[takers_may_be_disposal(flow->cleanup->function, value)]++;
    return role_in(flow, block) == ROLE_RELEASE || (counts[true] && !counts[false]);
}

// Whether a callee is seen to store it, as one does that inserts it unless its key is there.
static bool is_stored_by(const Flow *flow, ValueId call)
{
    const Function *function = flow->cleanup->function;
    IndexList operands = function_operands(flow->ir, call);
    for (uint32_t operand = 1; function->callees[call] && operand < operands.count; operand++)
        if (flow->cleanup->is_name[function_base(flow->ir, operands.items[operand])] &&
            takers_ways_in_callees(flow->facts, function->callees[call], operand) & WAY_STORED)
            return true;
    return false;
}

static bool find_skip(const Flow *flow, BlockId block, uint32_t side, SkippedCleanup *skip)
{
    IndexList successors = function_successors(flow->ir, block);
    if (!leaves_early(flow, block, side, skip) || flow->done[successors.items[side]] >= ROLE_HANDOVER ||
        is_telling(flow, block))
        return false;
    BlockId onward = successors.items[!side];
    skip->release = find_release(flow, onward, &(Map){0});
    if (skip->release == NONE)
        return false;
    skip->was_lent = flow->done[block] >= ROLE_LOAN;
    skip->follows_loan = role_in(flow, block) >= ROLE_LOAN;
    BlockId use = find_use(flow, onward, &(Map){0});
    if (!has_succeeded(flow, block, use != NONE))
        return false;
    // To take apart what a callee has refused is no use.
    skip->is_used_later =
        use != NONE &&
        !(skip->follows_loan && (takes_apart(flow, use) || is_stored_by(flow, flow->events[block])));
    skip->may_be_kept = may_keep(flow, block, onward, &(Map){0});
    return true;
}

SkippedCleanups custody_find_skips(Arena *arena, const Facts *facts, const bool *is_completed,
                                   const Cleanup *cleanup)
{
    const IrFunction *ir = cleanup->function->ir;
    uint32_t count = ir->blocks.count;
    Flow flow = {arena,
                 facts,
                 is_completed,
                 cleanup,
                 ir,
                 &(uint32_t){MOST_BLOCKS_TO_LEAVE},
                 function_at(ir, cleanup->source)->block,
                 arena_array(arena, ValueId, count),
                 arena_array(arena, bool, count),
                 arena_array(arena, Role, count),
                 arena_array(arena, bool, count)};
    for (BlockId block = 0; block < count; block++)
        flow.events[block] = find_event(&flow, block);
    for (BlockId block = flow.start; block < count; block++)
        flow.is_dominated[block] =
            block == flow.start || flow.is_dominated[ir->blocks.items[block].dominator];
    spread(&flow, flow.start, ROLE_NONE);
    SkippedCleanups skips = {0};
    for (BlockId block = flow.start; block < count && *flow.blocks_left && skips.count < MOST_EARLY_EXITS;
         block++) {
        SkippedCleanup skip;
        if (flow.is_reached[block] && flow.done[block] < ROLE_HANDOVER &&
            (find_skip(&flow, block, 0, &skip) || find_skip(&flow, block, 1, &skip)))
            vector_push(arena, &skips, skip);
    }
    return skips;
}
