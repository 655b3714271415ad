#include "checks/memory/early_exits.h"

#include "analysis/domains/heap.h"
#include "analysis/engine/branches.h"
#include "analysis/facts/effects.h"
#include "analysis/facts/null_tests.h"
#include "checks/memory/believed_leaks.h"
#include "checks/memory/custody.h"
#include "checks/memory/failures.h"
#include "checks/memory/harmless_leaks.h"
#include "checks/memory/leak_evidence.h"
#include "checks/memory/members.h"

// Returns an allocation that a function may return, or null.
static const Attribute *find_returned(const PathSummary *summary)
{
    const Attribute *found = NULL;
    vector_each (const SummaryCase, one, &summary->cases)
        found = found ? found : heap_effect_on(one, one->results[0].symbol, HEAP_OWNED);
    return found;
}

// As a checked cast does. One that may free its input grows it.
static bool may_return_input(const Facts *facts, FunctionId function)
{
    for (uint32_t input = 0; input < facts_input_count(facts, function); input++) {
        Usage usage = facts_summary_of(facts, function)->inputs[input].at_depth[0];
        if (usage.result & 1 && !(usage.ways & WAY_FREED))
            return true;
    }
    return false;
}

// Whether the source is known to give its caller something to release.
static bool gives(const Checker *checker, const Cleanup *cleanup)
{
    const CallGraph *graph = &checker->engine->graph;
    ValueId call = cleanup->maker;
    const Callee *callee = cleanup->function->callees[call];
    if (cleanup->keeping == KEPT_BY_COUNT || cleanup->keeping == KEPT_FROM_MEMBER)
        return true;
    FunctionId body = call_graph_callee(callee);
    if (body == NONE)
        return callee->model && (callee->model->allocates.at.kind != PLACE_NONE || callee->model->sets_up);
    const Belief *belief = &graph->beliefs[body];
    if (!cleanup->is_name[call]) {
        uint32_t operand = cleanups_operand_of(cleanup, call);
        return (belief->frees && belief->operand == operand) ||
               members_find_filling(checker->engine, body, operand - 1);
    }
    return givers_give(graph->gifts, cleanup->function, call) ||
           find_returned(engine_summary(checker->engine, body)) ||
           (belief->frees && !belief->operand && !may_return_input(checker->facts, body));
}

// Whether a condition gives a call one of the members.
static bool asks_about_member(const Cleanup *cleanup, ValueId value)
{
    const IrFunction *ir = cleanup->function->ir;
    Op op = (Op)function_at(ir, value)->op;
    IndexList operands = function_operands(ir, value);
    if (op == OP_LOAD || op == OP_OFFSET)
        return cleanup->is_name[function_base(ir, operands.items[0])];
    if (op != OP_CALL && op != OP_CAST && op != OP_COMPARE)
        return false;
    vector_each (const ValueId, operand, &operands)
        if (*operand > cleanup->maker && (op != OP_CALL || function_at(ir, *operand)->op != OP_CALL) &&
            asks_about_member(cleanup, *operand))
            return true;
    return false;
}

// A source in view may allocate for some arguments only, and return a buffer of its caller's for others.
static bool tests_argument(const Cleanup *cleanup, ValueId value)
{
    const IrFunction *ir = cleanup->function->ir;
    Op op = (Op)function_at(ir, value)->op;
    ValueId call = cleanup->maker;
    if (op != OP_CONSTANT && function_has_operand(ir, call, value))
        return function_is_call(ir, call) && cleanup->function->callees[call]->functions.count;
    return (op == OP_CAST || op == OP_COMPARE) && tests_argument(cleanup, function_operand(ir, value, 0));
}

// The source may only look something up for the function to delete, or clear a struct. But a function thinks
// better of a deletion on what it finds, and not because of some call; and it deletes from a container.
static bool seems_to_give(const Facts *facts, const Cleanup *cleanup, const SkippedCleanup *skip)
{
    const Function *function = cleanup->function;
    const IrFunction *ir = function->ir;
    ValueId call = cleanup->maker;
    ValueId condition = function_operand(ir, skip->branch.at, 0);
    if (skip->may_be_kept || !branches_depend_on(ir, condition, OP_CALL) ||
        (cleanup->keeping != KEPT_IN_STRUCT && asks_about_member(cleanup, condition)))
        return false;
    FunctionId body = call_graph_callee(function->callees[call]);
    if (cleanup->keeping != KEPT_IN_STRUCT && body != NONE &&
        beliefs_only_searches(facts, facts_function(facts, body)))
        return false;
    if (!cleanup->is_name[call])
        return cleanup->keeping != KEPT_IN_STRUCT || !takers_may_be_disposal(function, call);
    return body == NONE && function_at(ir, skip->release)->operand_count == 2;
}

static bool is_about(const Cleanup *cleanup, const Trace *origin)
{
    const IrFunction *ir = cleanup->function->ir;
    return origin && origin->function == cleanup->function &&
           (origin->at == cleanup->maker || cleanup->is_name[origin->at] ||
            (cleanup->address != NONE &&
             function_has_operand(ir, origin->at, function_base(ir, cleanup->address))));
}

// The engine's own report has the better notes.
static bool is_known(const Checker *checker, const Cleanup *cleanup)
{
    vector_each (const Violation, other,
                 &checker->engine->outcomes[facts_id(checker->facts, cleanup->function)].violations)
        if (is_about(cleanup, other->attribute.origin) &&
            (other->domain == &heap_domain ? heap_is_leak(other) && leak_is_credible(checker, other)
                                           : believed_leak_is_counted(checker, other->attribute.origin)))
            return true;
    return false;
}

static bool is_resource(const Cleanup *cleanup, ValueId release)
{
    const Model *model = cleanup->function->callees[release]->model;
    return (model && model->closes) ||
           (cleanup->keeping == KEPT_IN_VALUE &&
            function_at(cleanup->function->ir, cleanup->source)->type == TYPE_INTEGER);
}

// Whether a branch has found that an allocation has failed.
static bool needs_shortage(const Checker *checker, const Function *function, const Branch *branch)
{
    BlockId if_null = NONE;
    BlockId block = function_at(function->ir, branch->at)->block;
    ValueId tested = null_tests_subject(function->ir, block, &if_null);
    if (tested == NONE || function_successors(function->ir, block).items[branch->successor] != if_null)
        return false;
    ValueId call = members_stored_value(function->ir, tested);
    FunctionId body = function->callees[call] ? call_graph_callee(function->callees[call]) : NONE;
    const Attribute *block_made = body == NONE ? NULL : find_returned(engine_summary(checker->engine, body));
    return givers_give(checker->engine->graph.gifts, function, call) ||
           (block_made && !(block_made->flags & HEAP_IS_RESOURCE));
}

static Trace origin_of(const Cleanup *cleanup)
{
    ValueId call = cleanup->maker;
    if (cleanup->is_name[call] && cleanup->keeping != KEPT_BY_COUNT)
        return (Trace){cleanup->function, call, .operand = TRACE_RESULT};
    uint32_t operand = cleanups_operand_of(cleanup, call);
    return cleanup->keeping == KEPT_IN_STRUCT
               ? (Trace){cleanup->function, call, TRACE_INDIRECT, .holder = operand}
               : (Trace){cleanup->function, call, .operand = operand};
}

static const EarlyExit *describe(const Checker *checker, const Cleanup *cleanup, const SkippedCleanup *skip)
{
    const Function *function = cleanup->function;
    EarlyExit *way = arena_new(checker->arena, EarlyExit);
    *way = (EarlyExit){.origin = origin_of(cleanup),
                       .leave = {function, skip->leave, .operand = TRACE_RESULT},
                       .release = {function, skip->release, .operand = TRACE_RESULT},
                       .branch = skip->branch,
                       .keeping = cleanup->keeping,
                       .source = {function, cleanup->source, .operand = TRACE_RESULT}};
    way->leak = (Violation){
        &heap_domain,
        skip->goes_round ? HEAP_LEAK_IN_LOOP : HEAP_LEAK_AT_RETURN,
        {.flags = is_resource(cleanup, skip->release) ? HEAP_IS_RESOURCE : 0, .origin = &way->origin},
        &way->leave,
        .branches = {&way->branch, 1},
        .results = skip->results,
        .is_rare = needs_shortage(checker, function, &skip->branch),
        .since = 1};
    return way;
}

// The exit may be the success, after which something else has the pointer, and the release only undo a
// failure.
static bool is_credible(const Cleanup *cleanup, const SkippedCleanup *skip, const Violation *leak)
{
    const Function *function = leak->at->function;
    bool fails = !skip->goes_round && ((path_check_is_on_failure(leak) && ranges_low(&leak->results) <= 0) ||
                                       failures_cause_return(leak));
    if (failures_take_for_unfinished(function->ir, &skip->branch, cleanup->maker) ||
        handlers_leave_to_callback(function, cleanup->maker, skip->leave))
        return false;
    // A flag often says whether what a member held is to be freed.
    if (skip->may_be_kept || cleanup->keeping == KEPT_FROM_MEMBER)
        return fails && !skip->was_lent;
    return fails || skip->is_used_later ||
           (!skip->follows_loan &&
            (!program_returns_value(function) || (leak->results.count && ranges_is_number(&leak->results))) &&
            !takers_only_fails_from(function->ir, function_at(function->ir, skip->release)->block));
}

// As where a callee never fails, or `alloca` is tested.
static bool is_never_taken(const Checker *checker, const Function *function, const Branch *branch)
{
    uint32_t edge =
        function_edge(function->ir, function_at(function->ir, branch->at)->block, branch->successor);
    return vector_has(&checker->engine->outcomes[facts_id(checker->facts, function)].dead_edges, edge);
}

static const EarlyExit *find_best(const Checker *checker, const bool *is_completed, const Cleanup *cleanup)
{
    Arena arena = {0};
    const EarlyExit *best = NULL;
    SkippedCleanups skips = custody_find_skips(&arena, checker->facts, is_completed, cleanup);
    vector_each (const SkippedCleanup, skip, &skips) {
        const EarlyExit *way = describe(checker, cleanup, skip);
        if (is_credible(cleanup, skip, &way->leak) &&
            !is_never_taken(checker, cleanup->function, &skip->branch) &&
            (gives(checker, cleanup) || seems_to_give(checker->facts, cleanup, skip)) &&
            !tests_argument(cleanup, function_operand(cleanup->function->ir, skip->branch.at, 0)) &&
            (!best || harmless_rank(checker, &way->leak) < harmless_rank(checker, &best->leak)))
            best = way;
    }
    arena_free(&arena);
    return best;
}

// Several calls may fill one variable, which one release would free.
static void check_function(Disposals *disposals, const Function *function, EarlyExits *found)
{
    const Checker *checker = disposals->checker;
    Arena arena = {0};
    Map releases = {0};
    Cleanups cleanups = cleanups_find(&arena, disposals, function);
    const bool *is_completed =
        cleanups.count ? effects_completed_blocks(&arena, checker->facts, function) : NULL;
    vector_each (const Cleanup, cleanup, &cleanups) {
        const EarlyExit *way = find_best(checker, is_completed, cleanup);
        if (way && map_add(&arena, &releases, way->release.at) && !is_known(checker, cleanup))
            vector_push(checker->arena, &found->list, way);
    }
    arena_free(&arena);
}

const EarlyExits *early_exits_of(const Checker *checker)
{
    if (checker->extras->early_exits)
        return checker->extras->early_exits;
    EarlyExits *found = arena_new(checker->arena, EarlyExits);
    Disposals disposals = {checker, .guesses = {0}};
    vector_each (const Function, function, &checker->facts->program.functions)
        if (function->ir->blocks.count > 1 && function->ir->blocks.count <= MOST_CLEANED_BLOCKS &&
            program_is_written(function) && !program_is_main(function))
            check_function(&disposals, function, found);
    checker->extras->early_exits = found;
    return found;
}
