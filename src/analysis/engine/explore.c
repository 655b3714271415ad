// Between joins a path runs depth first, with the values of the instructions in one array that all paths use.
// At a join it takes its live values along, and waits until no earlier join has a path waiting.
#include "analysis/engine/explore.h"

#include "analysis/engine/branches.h"
#include "analysis/engine/calls.h"
#include "analysis/engine/elements.h"
#include "analysis/engine/instructions.h"
#include "analysis/engine/joins.h"
#include "analysis/engine/link_doubts.h"
#include "analysis/engine/links.h"
#include "analysis/engine/loops.h"
#include "analysis/engine/specialise.h"
#include "analysis/engine/store.h"
#include "analysis/engine/summarise.h"
#include "analysis/engine/uses.h"

#include <assert.h>

typedef struct {
    Explorer explorer;
    PathList *waiting;  // by join
    uint32_t *releases; // by join: how many times its paths have gone on
    bool *is_taken;     // by edge of a branch
    uint32_t next;      // no earlier join has a path waiting
    PathList returned;
    JoinPoint exit;
    PathList after_calls; // a stack
    VECTOR(SVal) phis;
    uint64_t last_step;
    uint64_t carried; // the sizes of all the paths that have come to a join so far
} Search;

static void run(Search *search, Path *path, ValueId from);

static void move_to(Path *path, ValueId value)
{
    path->at = value;
    path->ordinal = 0;
}

static void take_along(Path *path, const JoinPoint *join)
{
    path->live.count = 0;
    vector_reserve(path->explorer->arena, &path->live, join->live.count);
    vector_each (const ValueId, value, &join->live)
        path->live.items[path->live.count++] = path->explorer->values[*value];
}

static void wait_at(Search *search, Path *path, uint32_t join)
{
    assert(join < search->explorer.flow.joins.count);
    take_along(path, &search->explorer.flow.joins.items[join]);
    vector_push(search->explorer.arena, &search->waiting[join], path);
    search->next = join < search->next ? join : search->next;
}

// All phis take their values at once, and the values that they replace are still those of the paths that
// are yet to come from the same branch. Returns the first instruction after them.
static ValueId evaluate_phis(Search *search, Path *path, BlockId from, BlockId to)
{
    const IrFunction *ir = search->explorer.ir;
    uint32_t edge = function_predecessor_index(ir, to, from);
    ValueId phi = ir->blocks.items[to].first;
    search->phis.count = 0;
    for (; function_at(ir, phi)->op == OP_PHI; phi++) {
        move_to(path, phi);
        SVal value = uses_pointer(path, edge);
        if (to <= from)
            value = loops_next_value(path, phi, function_operand(ir, phi, edge), value);
        else if (search->explorer.flow.loop_ends[to])
            value = loops_first_value(path, phi, value);
        vector_push(search->explorer.arena, &search->phis, value);
    }
    return phi;
}

static void swap_phis(Search *search, ValueId first)
{
    for (uint32_t index = 0; index < search->phis.count; index++) {
        SVal old = search->explorer.values[first + index];
        search->explorer.values[first + index] = search->phis.items[index];
        search->phis.items[index] = old;
    }
}

// Where hundreds of ways meet with hundreds of variables, as at a clean-up, most paths would only wait to be
// left out.
static bool is_full(const Search *search, BlockId block)
{
    const Explorer *explorer = &search->explorer;
    if (explorer->ir->blocks.items[block].predecessor_count <= MOST_PATHS)
        return false;
    ValueId first = explorer->ir->blocks.items[block].first;
    while (function_at(explorer->ir, first)->op == OP_PHI)
        first++;
    uint32_t join = explorer->flow.join_at[first];
    uint64_t count = search->waiting[join].count;
    return count >= MOST_PATHS && count * explorer->flow.joins.items[join].live.count > MOST_LIVE;
}

static void enter_block(Search *search, Path *path, BlockId from, BlockId to)
{
    const Block *block = &search->explorer.ir->blocks.items[to];
    if (is_full(search, to)) {
        path_hit_limit(&search->explorer, LIMIT_PATHS);
        search->explorer.footprint.is_sample = true;
        path_end(path);
        return;
    }
    if (to <= from) {
        path->iteration++;
        path->leave = path_trace(path, NONE, NULL);
    } else if (search->explorer.flow.loop_ends[to]) {
        link_doubts_at_loop(path, to);
        elements_lose_at_loop(path, to);
    }
    ValueId first = evaluate_phis(search, path, from, to);
    swap_phis(search, block->first);
    if (block->predecessor_count == 1) {
        run(search, path, first);
        return;
    }
    uint32_t join = search->explorer.flow.join_at[first];
    if (to <= from)
        loops_widen_memory(path, &search->explorer.flow.joins.items[join]);
    wait_at(search, path, join);
    swap_phis(search, block->first);
}

static bool is_feasible(const Path *path, const Ranges *known, uint32_t successor)
{
    Ranges values = branches_values_for(path, successor);
    return ranges_overlap(known, &values);
}

static void run_branch(Search *search, Path *path)
{
    BlockId block = path_instruction(path)->block;
    IndexList successors = function_successors(search->explorer.ir, block);
    Ranges known = constraints_ranges(path, path_operand(path, 0));
    uint32_t count = 0;
    for (uint32_t index = 0; index < successors.count; index++)
        count += is_feasible(path, &known, index);
    for (uint32_t index = 0, left = count; left; index++) {
        Ranges values = branches_values_for(path, index);
        if (!ranges_overlap(&known, &values))
            continue;
        search->is_taken[function_edge(search->explorer.ir, block, index)] = true;
        Path *part = --left ? path_copy(path) : path;
        if (branches_take(part, index, &values, count > 1))
            enter_block(search, part, block, successors.items[index]);
        else
            path_end(part);
    }
}

// Exceptions are not followed from where they are thrown, so a handler starts out knowing of no value.
static void run_jump(Search *search, Path *path)
{
    const Instruction *jump = path_instruction(path);
    IndexList successors = function_successors(search->explorer.ir, jump->block);
    for (uint32_t index = 0; index < successors.count; index++) {
        Path *part = index + 1 < successors.count ? path_copy(path) : path;
        if (jump->op == OP_CATCH && index) {
            attribute_enter_handler(part);
            link_doubts_for_all(part);
        }
        enter_block(search, part, jump->block, successors.items[index]);
    }
}

static void run_return(Search *search, Path *path);

// After `return p != NULL`, the caller must know which result goes with which fate of `p`.
static void split_at_result(Search *search, Path *path)
{
    SVal result = path->live.items[0];
    SymId subject = constraints_subject(path, result);
    if (subject == result.symbol || !attribute_exists(path, sval_of(subject)))
        return;
    Path *other = constraints_check(path, result, &RANGES_ZERO) == TRUTH_UNKNOWN ? path_copy(path) : NULL;
    if (other && constraints_assume(other, result, &RANGES_NONZERO) &&
        constraints_assume(path, result, &RANGES_ZERO)) {
        attribute_notify_assume(other, subject);
        attribute_notify_assume(path, subject);
        if (constraints_check(other, result, &RANGES_ZERO) == TRUTH_FALSE)
            run_return(search, other);
    }
    path->live.items[0] = constraints_resolve(path, result);
}

static void run_return(Search *search, Path *path)
{
    IndexList results = function_operands(search->explorer.ir, path->at);
    results.count = results.count < MOST_RESULTS ? results.count : MOST_RESULTS;
    if (!search->returned.count)
        search->exit.live = (Indices){(ValueId *)results.items, results.count, results.count};
    path->live.count = 0;
    for (uint32_t part = 0; part < search->exit.live.count; part++) {
        SVal result = part < results.count ? uses_pointer(path, part) : sval_number(0);
        vector_push(search->explorer.arena, &path->live, result);
    }
    for (uint32_t part = MOST_RESULTS; part < path_instruction(path)->operand_count; part++)
        escapes_value(path, path_operand(path, part));
    if (path->live.count)
        split_at_result(search, path);
    const Declared *declared = &program_own_signature(search->explorer.function)->result;
    UseKind kind = declared->flags & (DECLARED_NONNULL | DECLARED_NOT_NULLABLE) ? USE_NONNULL : USE_PASS;
    if (results.count && declared->kind >= DECLARED_POINTER &&
        !attribute_notify_use(path, (Use){kind, path->live.items[0], .operand = 0}))
        path_end(path);
    else
        vector_push(search->explorer.arena, &search->returned, path);
}

static void run_terminator(Search *search, Path *path)
{
    Op op = (Op)path_instruction(path)->op;
    if (op == OP_BRANCH || op == OP_SWITCH)
        run_branch(search, path);
    else if (op == OP_JUMP || op == OP_CATCH)
        run_jump(search, path);
    else if (op == OP_RETURN)
        run_return(search, path);
    else
        path_end(path);
}

static void resume_after_call(Search *search, Path *path, ValueId call)
{
    move_to(path, call);
    path->ordinal = UINT16_MAX / 2;
    attribute_notify_after(path);
    search->explorer.values[call] =
        path->results[0].symbol == SYM_ID_UNKNOWN ? path_conjure(path) : path->results[0];
}

// Runs all but one of the paths that come out of a call to their next joins, and returns that one, or null.
static Path *run_call(Search *search, Path *path)
{
    ValueId call = path->at;
    uint32_t first = search->after_calls.count;
    calls_dispatch(path, &search->after_calls);
    uint32_t end = search->after_calls.count;
    for (uint32_t index = first; index < end; index++) {
        path = search->after_calls.items[index];
        resume_after_call(search, path, call);
        if (index + 1 < end)
            run(search, path, call + 1);
    }
    search->after_calls.count = first;
    return first < end ? path : NULL;
}

static bool assume_choice(Path *path, SVal condition, const Ranges *values)
{
    if (!constraints_assume(path, condition, values))
        return false;
    attribute_notify_assume(path, constraints_subject(path, condition));
    return true;
}

// A choice between two values splits the path, as a branch does.
static void split_at_select(Search *search, Path *path)
{
    SVal condition = path_operand(path, 0);
    if (constraints_check(path, condition, &RANGES_ZERO) != TRUTH_UNKNOWN)
        return;
    Path *other = path_copy(path);
    if (assume_choice(other, condition, &RANGES_NONZERO) && instructions_run(other))
        run(search, other, other->at + 1);
    else
        path_end(other);
    assume_choice(path, condition, &RANGES_ZERO);
}

// An index into a local array may be that of an element which points into the stack.
static void split_at_element(Search *search, Path *path)
{
    SVal address = path_operand(path, 0);
    SymId array = path_object(path, address);
    if (array == address.symbol || !links_slot(path, array) || path_instruction(path)->type != TYPE_POINTER)
        return;
    Ranges offsets = constraints_offset(path, address);
    vector_each (const Cell, cell, &path->cells) {
        SymId held = path_object(path, cell->value);
        Ranges own = cell->object == array ? constraints_offset(path, cell->address) : ranges_between(1, 0);
        if (!links_is_intact(cell) || cell->key != search->explorer.flow.keys[path->at] ||
            !ranges_overlap(&own, &offsets) || sval_equal(cell->address, address) ||
            !(links_slot(path, held) || attribute_forbids_use(path, cell->value)))
            continue;
        Path *other = path_copy(path);
        search->explorer.values[path->at] = cell->value;
        run(search, other, path->at + 1);
    }
}

// Runs the current instruction, which is no terminator. Returns the path that goes on, or null.
static Path *step(Search *search, Path *path)
{
    Op op = (Op)path_instruction(path)->op;
    attribute_notify_before(path);
    if (op == OP_CALL || op == OP_SEND)
        return run_call(search, path);
    if (op == OP_SELECT)
        split_at_select(search, path);
    if (op == OP_LOAD)
        split_at_element(search, path);
    if (!instructions_run(path)) {
        path_end(path);
        return NULL;
    }
    attribute_notify_after(path);
    return path;
}

static void run_from(Search *search, Path *path, ValueId from, bool has_waited)
{
    Explorer *explorer = &search->explorer;
    for (ValueId value = from; path; value++) {
        if (explorer->flow.join_at[value] != NONE && !(has_waited && value == from)) {
            wait_at(search, path, explorer->flow.join_at[value]);
            return;
        }
        if (explorer->outcome->steps++ > search->last_step) {
            path_hit_limit(explorer, LIMIT_STEPS);
            return;
        }
        move_to(path, value);
        if (path_instruction(path)->op >= OP_JUMP) {
            run_terminator(search, path);
            return;
        }
        path = step(search, path);
    }
}

static void run(Search *search, Path *path, ValueId from)
{
    run_from(search, path, from, false);
}

// A function that has cost more than its share up to this point follows fewer paths, until it has caught up.
// Otherwise it might use up its steps before it comes to its end.
static bool is_over_budget(Search *search, const PathList *paths, const JoinPoint *join)
{
    enum { EMPTY_PATH = 8 };
    vector_each (Path *, path, paths)
        search->carried += EMPTY_PATH + (*path)->cells.count + (*path)->attributes.count +
                           (*path)->constraints.count + (*path)->live.count;
    return search->carried > BASE_CARRIED + (uint64_t)CARRIED_PER_INSTRUCTION * join->at;
}

static void release_join(Search *search, uint32_t index)
{
    Explorer *explorer = &search->explorer;
    const JoinPoint *join = &explorer->flow.joins.items[index];
    BlockId block = function_at(explorer->ir, join->at)->block;
    PathList paths = search->waiting[index];
    search->waiting[index] = (PathList){0};
    bool is_behind = is_over_budget(search, &paths, join);
    joins_select(&paths, join, search->releases[index]++ >= SATURATED_RELEASES || is_behind);
    vector_each (Path *, path, &paths) {
        move_to(*path, join->at);
        if (explorer->flow.loop_ends[block] && (*path)->leave) {
            attribute_notify_event(*path, (Event){EVENT_ITERATE, sval_number(block), .operand = NONE});
            (*path)->leave = NULL;
        }
        for (uint32_t position = 0; position < join->live.count; position++)
            explorer->values[join->live.items[position]] = (*path)->live.items[position];
        run_from(search, *path, join->at, true);
    }
}

static void start(Search *search)
{
    Explorer *explorer = &search->explorer;
    const IrFunction *ir = explorer->ir;
    bool *may_split = arena_array(explorer->arena, bool, ir->instructions.count);
    for (ValueId value = 0; value < ir->instructions.count; value++)
        may_split[value] = function_at(ir, value)->op == OP_SELECT ||
                           (function_is_call(ir, value) && calls_may_split(explorer, value));
    explorer->flow =
        control_flow_analyse(explorer->arena, explorer->engine->program, explorer->function, may_split);
    vector_each (const Domain *const, domain, &explorer->engine->domains)
        if (attribute_needs_domain(explorer, *domain))
            vector_push(explorer->arena, &explorer->domains, *domain);
    explorer->symbols = symbols_start(explorer->arena);
    explorer->values = arena_array(explorer->arena, SVal, ir->instructions.count);
    search->waiting = arena_array(explorer->arena, PathList, explorer->flow.joins.count);
    search->releases = arena_array(explorer->arena, uint32_t, explorer->flow.joins.count);
    search->is_taken = arena_array(explorer->arena, bool, ir->edges.count);
    search->exit = (JoinPoint){ir->instructions.count, .horizon = NONE, .is_last = true};
    search->last_step =
        explorer->outcome->steps + BASE_STEPS + (uint64_t)STEPS_PER_INSTRUCTION * ir->instructions.count;
}

// The parameters, constants and slots come first, and are the same on every path.
static ValueId run_preamble(Path *path)
{
    ValueId value = 0;
    for (; function_at(path->explorer->ir, value)->op <= OP_SLOT; value++) {
        move_to(path, value);
        instructions_run(path);
    }
    specialise_substitute(path);
    attribute_notify_event(path, (Event){EVENT_ENTER, .operand = NONE});
    return value;
}

// What memory holds is known only in the hope that code out of view has left it alone.
static void list_dead_edges(const Search *search, Outcome *outcome)
{
    const IrFunction *ir = search->explorer.ir;
    for (BlockId block = 0; block < ir->blocks.count; block++) {
        uint32_t first = function_edge(ir, block, 0);
        ValueId end = function_terminator(ir, block);
        if (function_at(ir, end)->op == OP_BRANCH && search->is_taken[first] != search->is_taken[first + 1] &&
            !branches_depend_on(ir, function_operand(ir, end, 0), OP_LOAD))
            vector_push(outcome->arena, &outcome->dead_edges, first + search->is_taken[first]);
    }
}

const PathSummary *explore_function(const Engine *engine, const Task *task, Outcome *outcome)
{
    Arena arena = {0};
    Search search = {.explorer = {&arena, engine, task, outcome, task->function, .ir = task->function->ir}};
    start(&search);
    Path *path = path_start(&search.explorer);
    run(&search, path, run_preamble(path));
    while (search.next < search.explorer.flow.joins.count && outcome->steps <= search.last_step) {
        uint32_t index = search.next++;
        if (search.waiting[index].count)
            release_join(&search, index);
    }
    // The paths that did return may be the odd ones.
    if (outcome->steps > search.last_step)
        search.returned.count = 0;
    else if (!task->context)
        list_dead_edges(&search, outcome);
    const PathSummary *summary = summarise_paths(&search.explorer, &search.returned, &search.exit);
    accesses_note(task->accesses, (Query){QUERY_BODY, .subject = summary->function});
    vector_each (const SymExpr, symbol, &search.explorer.symbols.list)
        if (symbol->kind == SYM_GLOBAL)
            accesses_note(task->accesses, (Query){QUERY_ENTITY, .subject = symbol->id});
    arena_free(&arena);
    return summary;
}
