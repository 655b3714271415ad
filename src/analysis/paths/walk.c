// A search in depth. No two paths are ever merged, so each that ends in a finding is its own witness.
#include "analysis/paths/walk.h"

// In instructions. A summary gets less, since one walk may ask for many.
enum { WALK_BUDGET = 1000000, SUMMARY_BUDGET = 100000 };

enum { SPARE_PATHS = 2 };

Value walk_fresh(Walk *walk, TermKind kind, uint8_t flags)
{
    return terms_fresh(&walk->terms, (Term){.kind = (uint8_t)kind, .flags = flags, .origin = walk->at});
}

Value walk_global(Walk *walk, EntityId entity)
{
    bool may_be_null = program_entity(&walk->paths->facts->program, entity)->is_optional;
    uint8_t flags = TERM_IS_SEPARATE | TERM_IS_OUTSIDE | (may_be_null ? 0 : TERM_IS_NONNULL);
    return terms_shared(&walk->terms, (Term){.kind = TERM_GLOBAL, .flags = flags, .id = entity});
}

static Value slot_address(Walk *walk, ValueId id)
{
    if (id == walk->source)
        return (Value){walk->state.object, 0};
    SlotKind kind = (SlotKind)walk->function->slots.items[function_at(walk->function, id)->number].kind;
    uint8_t flags = TERM_IS_SEPARATE | TERM_IS_NONNULL | (kind == SLOT_BLOCK ? TERM_IS_BLOCK : 0) |
                    (kind == SLOT_BLOCK_VARIABLE ? TERM_IS_MOVABLE : 0);
    return terms_shared(&walk->terms, (Term){.kind = TERM_SLOT, .flags = flags, .id = id});
}

Value walk_value(Walk *walk, ValueId id)
{
    const Instruction *instruction = function_at(walk->function, id);
    if (instruction->op == OP_CONSTANT)
        return value_number(instruction->number);
    if (instruction->op == OP_SYMBOL)
        return walk_global(walk, program_entity_of(walk->routine, id));
    if (instruction->op == OP_SLOT)
        return slot_address(walk, id);
    if (instruction->op == OP_UNDEFINED)
        return walk_fresh(walk, TERM_UNKNOWN, 0);
    return bounds_resolve(&walk->state, &walk->terms, walk->values[id]);
}

Value walk_operand(Walk *walk, uint32_t index)
{
    return walk_value(walk, function_operand(walk->function, walk->at, index));
}

void walk_assign(Walk *walk, ValueId id, Value value)
{
    // Outside a loop, a value is set once on each path, and so the next path sets it before reading it.
    if (walk->forks.count && walk->flow->loop_depths[function_at(walk->function, id)->block])
        vector_push(walk->arena, &walk->undo, (Assignment){id, walk->values[id]});
    walk->values[id] = value;
}

Trace walk_trace(const Walk *walk, uint32_t operand)
{
    return (Trace){{walk->id, walk->at}, operand, NULL};
}

static Fork *add_fork(Walk *walk, const State *state)
{
    if (walk->forks.count == walk->fork_room)
        walk->fork_room =
            vector_push(walk->arena, &walk->forks, arena_reserve(walk->arena, 1, sizeof(Fork))) + 1;
    else
        walk->forks.count++;
    Fork *fork = vector_last(&walk->forks);
    fork->after = NONE;
    fork->undo_count = walk->undo.count;
    state_copy(&fork->state, state);
    return fork;
}

void walk_fork(Walk *walk, const State *state)
{
    add_fork(walk, state)->after = walk->at;
}

static void assign_phis(Walk *walk, BlockId from, BlockId to)
{
    ValueId first = walk->function->blocks.items[to].first;
    ValueId end = first;
    while (function_at(walk->function, end)->op == OP_PHI)
        end++;
    uint32_t index = end > first ? function_predecessor_index(walk->function, to, from) : 0;
    // All are read before any is set, since one may be another's operand.
    Value *incoming = walk->values + walk->function->instructions.count;
    for (ValueId phi = first; phi < end; phi++) {
        ValueId operand = function_operand(walk->function, phi, index);
        incoming[phi - first] = walk_value(walk, operand);
        if (to <= from && walk->flow->is_stepped[operand])
            incoming[phi - first] = loops_widen(walk, phi, walk_value(walk, phi), incoming[phi - first]);
    }
    for (ValueId phi = first; phi < end; phi++)
        walk_assign(walk, phi, incoming[phi - first]);
}

// Returns the instruction to go on with, or NONE.
static ValueId enter(Walk *walk, BlockId from, BlockId to)
{
    walk->at = walk->function->blocks.items[to].first;
    walk->is_entered[to] = true;
    assign_phis(walk, from, to);
    if (to <= from)
        loops_repeat(walk, to);
    else if (walk->flow->loop_depths[to] > walk->flow->loop_depths[from] &&
             walk->object_kind < OBJECT_COUNTED)
        loops_enter(walk, to);
    bool is_join = function_predecessors(walk->function, to).count > 1;
    return !is_join || joins_is_new(walk, to) ? walk->at : NONE;
}

static bool assume_successor(Walk *walk, State *state, Value subject, uint32_t index)
{
    const Instruction *terminator = function_at(walk->function, walk->at);
    if (terminator->op == OP_BRANCH)
        return bounds_assume(state, &walk->terms, subject, RANGE_ZERO, index == 0);
    if (terminator->op == OP_CATCH && walk->object_kind == OBJECT_COUNTED)
        return counts_takes_edge(walk, state, index);
    // An exception is not followed: nothing shows that the call can throw.
    if (terminator->op != OP_SWITCH)
        return terminator->op != OP_CATCH || index == 0;
    bool is_possible = true;
    for (uint32_t label = index ? index : 1;
         is_possible && label < (index ? index + 1 : terminator->operand_count); label++) {
        int64_t number =
            function_at(walk->function, function_operand(walk->function, walk->at, label))->number;
        is_possible = bounds_assume(state, &walk->terms, subject, (Range){number, number}, index == 0);
    }
    return is_possible;
}

static void note_turn(State *state, Turn turn)
{
    if (state->turn_count == MOST_TURNS)
        for (state->turn_count = 0; state->turn_count < MOST_TURNS - 1; state->turn_count++)
            state->turns[state->turn_count] = state->turns[state->turn_count + 1];
    state->turns[state->turn_count++] = turn;
}

// Whether a block passes the object to a call that returns a pointer, as one that duplicates it would.
static bool copies_object(Walk *walk, BlockId block)
{
    const Function *function = walk->function;
    for (ValueId value = function->blocks.items[block].first; value < function->blocks.items[block].end;
         value++) {
        IndexList operands = function_operands(function, value);
        for (uint32_t index = 1; function_at(function, value)->type == TYPE_POINTER &&
                                 function_is_call(function, value) && index < operands.count;
             index++)
            if (function_at(function, operands.items[index])->block < block &&
                terms_is_object(&walk->terms, walk_value(walk, operands.items[index])))
                return true;
    }
    return false;
}

// A container that copies or borrows by a flag of its own is taken to copy, unless it is known to borrow.
static void demand_borrowing(Walk *walk, Fork *fork, BlockId alternative)
{
    Bound *latest = fork->state.bound_count ? &fork->state.bounds[fork->state.bound_count - 1] : NULL;
    if (!latest || !walk->is_summary || walk->object_kind == OBJECT_COUNTED ||
        !copies_object(walk, alternative))
        return;
    TermId flag = latest->term;
    while (terms_at(&walk->terms, flag)->kind == TERM_COMPUTED)
        flag = terms_at(&walk->terms, flag)->left.base;
    latest->is_demand |= terms_at(&walk->terms, flag)->kind == TERM_INITIAL;
}

static void fork_successors(Walk *walk)
{
    const Instruction *terminator = function_at(walk->function, walk->at);
    IndexList successors = function_successors(walk->function, terminator->block);
    Value subject = terminator->operand_count ? walk_operand(walk, 0) : value_number(0);
    uint32_t first = walk->forks.count;
    for (uint32_t index = 0; index < successors.count; index++) {
        Fork *fork = add_fork(walk, &walk->state);
        fork->from = terminator->block;
        fork->to = successors.items[index];
        walk->forks.count -= !assume_successor(walk, &fork->state, subject, index);
    }
    for (uint32_t index = first;
         terminator->op != OP_CATCH && walk->forks.count > first + 1 && index < walk->forks.count; index++)
        note_turn(&walk->forks.items[index]->state, (Turn){walk->at, walk->forks.items[index]->to});
    for (uint32_t side = 0; terminator->op == OP_BRANCH && walk->forks.count == first + 2 && side < 2; side++)
        demand_borrowing(walk, walk->forks.items[first + side], successors.items[1 - side]);
    walk->steps += successors.count;
}

static void follow(Walk *walk, ValueId next, uint32_t budget)
{
    for (; next != NONE && walk->steps < budget; walk->steps++) {
        const Instruction *instruction = function_at(walk->function, next);
        IndexList successors = function_successors(walk->function, instruction->block);
        walk->at = next;
        if (next != function_terminator(walk->function, instruction->block) || !successors.count) {
            next = steps_execute(walk) ? next + 1 : NONE;
        } else if (successors.count == 1) {
            next = enter(walk, instruction->block, successors.items[0]);
        } else if (instruction->op == OP_BRANCH && !walk_operand(walk, 0).base) {
            // A branch that is decided needs no copy of the state, but counts as any other.
            walk->steps++;
            next = enter(walk, instruction->block, successors.items[!walk_operand(walk, 0).offset]);
        } else {
            fork_successors(walk);
            return;
        }
    }
}

static ValueId resume(Walk *walk)
{
    const Fork *fork = vector_pop(&walk->forks);
    while (walk->undo.count > fork->undo_count) {
        Assignment before = vector_pop(&walk->undo);
        walk->values[before.id] = before.value;
    }
    state_copy(&walk->state, &fork->state);
    if (fork->after == NONE)
        return enter(walk, fork->from, fork->to);
    walk_assign(walk, fork->after, walk->state.results[0]);
    return fork->after + 1;
}

Walk *walk_start(Arena *arena, Paths *paths, RoutineId id, ObjectKind kind)
{
    static const uint8_t flags[] = {[OBJECT_STACK] = TERM_IS_NONNULL,
                                    [OBJECT_BLOCK] = TERM_IS_NONNULL | TERM_IS_BLOCK,
                                    [OBJECT_PARAMETER] = TERM_IS_OUTSIDE,
                                    [OBJECT_COUNTED] = TERM_IS_NONNULL | TERM_IS_OUTSIDE,
                                    [OBJECT_NULL] = 0};
    Walk *walk = arena_new(arena, Walk);
    walk->paths = paths;
    walk->arena = arena;
    walk->id = walk->owner = id;
    walk->routine = facts_routine(paths->facts, id);
    walk->function = walk->routine->function;
    walk->object_kind = kind;
    walk->source = NONE;
    walk->spare_paths = SPARE_PATHS;
    walk->is_entered = arena_array(arena, bool, walk->function->blocks.count);
    walk->is_entered[0] = true;
    walk->terms = terms_start(arena, flags[kind] | TERM_IS_SEPARATE);
    walk->state.object = TERM_ID_OBJECT;
    // The second half is room for the phis of a block.
    walk->values = arena_array(arena, Value, 2 * (size_t)walk->function->instructions.count);
    return walk;
}

void walk_set_inputs(Walk *walk)
{
    for (uint32_t index = 0; index < walk->function->inputs.count; index++) {
        ValueId value = walk->function->inputs.items[index].value;
        Term input = {.kind = TERM_INPUT, .flags = TERM_IS_OUTSIDE | TERM_IS_SEPARATE, .id = index};
        input.flags |= walk->function->inputs.items[index].number == INPUT_SELF ? TERM_IS_NONNULL : 0;
        walk->values[value] =
            value == walk->source ? (Value){TERM_ID_OBJECT, 0} : terms_shared(&walk->terms, input);
    }
}

void walk_aim_at(Walk *walk, ValueId instruction)
{
    BlockId block = function_at(walk->function, instruction)->block;
    if (!walk->leads_to_source[block])
        function_mark_blocks_before(walk->function, block, walk->leads_to_source);
    walk->leads_to_source[block] = true;
}

Outcomes walk_run(Walk *walk)
{
    Paths *paths = walk->paths;
    if (!paths->flows[walk->id])
        paths->flows[walk->id] = flow_analyse(paths->arena, walk->routine);
    walk->flow = paths->flows[walk->id];
    uint32_t budget = walk->is_summary ? SUMMARY_BUDGET : WALK_BUDGET;
    paths->is_walked[walk->id] = true;
    paths->nesting++;
    follow(walk, 0, budget);
    while (walk->forks.count && walk->steps < budget && !walk->is_over)
        follow(walk, resume(walk), budget);
    paths->nesting--;
    paths->is_walked[walk->id] = false;

    Outcomes outcomes = outcomes_close(walk);
    outcomes.is_partial = walk->steps >= budget;
    outcomes.is_untracked =
        walk->is_untracked || (walk->object_kind == OBJECT_COUNTED && counts_are_erratic(&outcomes));
    paths->counts.walks++;
    paths->counts.walks_out_of_budget += outcomes.is_partial;
    return outcomes;
}
