#include "checks/methods/nilness.h"

#include "analysis/facts/null_tests.h"
#include "analysis/program/callees.h"
#include "checks/methods/aliases.h"
#include "checks/methods/nil_values.h"

// Code in other units is plain C, and is known by its declarations.
static bool is_followed(const Function *function)
{
    return function->unit->classes.count && function->ir->head.kind != FUNCTION_GENERATED;
}

static uint64_t key_of(const NilFacts *nil, const Function *function, uint32_t parameter)
{
    const Overrides *overrides = nil->context.overrides;
    FunctionId id = facts_id(nil->context.facts, function);
    uint32_t set = overrides->set_of_body[id];
    return map_pair(set == NONE ? overrides->sets.count + id : set, parameter);
}

static Nilness look_up(const Map *map, uint64_t key)
{
    uint32_t known = map_get(map, key);
    return known == NONE ? NIL_NO_VALUE : (Nilness)known;
}

// Where an operand goes, other than to the parameters of a call's bodies.
typedef struct {
    Nilness *known; // or null
    Map *map;       // or null
    uint64_t key;
} Sink;

// An operand that is returned, stored or passed. It is evaluated in each round, until it can rise no more.
typedef struct {
    const Evaluator *evaluator;
    ValueId user;
    uint32_t operand;
    Sink sink;
    bool reaches_bodies;
    bool counts_only_written; // any other nil is only NIL_NOT_EXPECTED
    Nilness passed_on;        // so far
} Flow;

typedef struct {
    Arena arena;
    NilFacts *nil;
    VECTOR(Flow) flows;
    bool has_changed;
} Solver;

static void raise_to(Solver *solver, Nilness *known, Nilness found)
{
    solver->has_changed |= found > *known;
    *known = nilness_join(*known, found);
}

static void raise_in(Solver *solver, Map *map, uint64_t key, Nilness found)
{
    Nilness known = look_up(map, key);
    raise_to(solver, &known, found);
    *map_at(solver->nil->arena, map, key) = known;
}

static void add_flow(Solver *solver, const Evaluator *evaluator, ValueId user, uint32_t operand, Sink sink)
{
    vector_push(&solver->arena, &solver->flows, (Flow){evaluator, user, operand, .sink = sink});
}

static bool takes_any_nil(const Function *function, ValueId call)
{
    return program_called(function, call)->property || !function->callees[call]->functions.count;
}

static void note_argument(Solver *solver, const Evaluator *evaluator, ValueId call, uint32_t operand)
{
    const NilContext *context = &solver->nil->context;
    const Function *function = evaluator->function;
    uint32_t number = unit_argument(function->unit, function_at(function->ir, call), operand)->number;
    SpanId span = program_parameter(function, call, operand)->span;
    uint32_t set = span ? overrides_set_at(context->overrides, unit_location(function->unit, span)) : NONE;
    bool is_known = overrides_knows_callees(context->proved, context->overrides, function, call);
    Sink sink = {.map = set == NONE ? NULL : &solver->nil->given, .key = map_pair(set, number)};
    if (sink.map || is_known)
        vector_push(
            &solver->arena, &solver->flows,
            (Flow){evaluator, call, operand, sink, is_known, !takes_any_nil(function, call), NIL_NO_VALUE});
}

// A library may call a block that it is handed with anything.
static void note_handed_block(Solver *solver, const Function *function, ValueId call, uint32_t operand)
{
    NilFacts *nil = solver->nil;
    uint32_t prototype = program_parameter(function, call, operand)->prototype;
    ValueId block = aliases_source(function, function_operand(function->ir, call, operand));
    if (!prototype || function->callees[call]->functions.count ||
        callees_body_of(&nil->context.facts->program, function, block) != NONE)
        return;
    raise_in(solver, &nil->given_to_blocks, map_pair(prototype, 0), NIL_UNKNOWN);
}

static void note_call(Solver *solver, const Evaluator *evaluator, ValueId call)
{
    const Function *function = evaluator->function;
    const Instruction *instruction = function_at(function->ir, call);
    for (uint32_t operand = 1; operand < instruction->operand_count; operand++) {
        uint32_t number = unit_argument(function->unit, instruction, operand)->number;
        if (program_parameter(function, call, operand)->kind < DECLARED_POINTER)
            continue;
        note_handed_block(solver, function, call, operand);
        if (instruction->flags & IS_BLOCK_CALL)
            add_flow(solver, evaluator, call, operand,
                     (Sink){.map = &solver->nil->given_to_blocks,
                            .key = map_pair(program_called(function, call)->prototype, number)});
        else
            note_argument(solver, evaluator, call, operand);
    }
}

// Another configuration may have other paths.
static Nilness doubt_of(const NilFacts *nil, const Function *function)
{
    if (function->ir->head.has_hidden_exit)
        return NIL_UNKNOWN;
    for (ValueId value = 0; value < function->ir->instructions.count; value++)
        if (program_model_at(function, value) && program_model_at(function, value)->reports_failure)
            return NIL_NOT_EXPECTED;
    return facts_has_hidden_exit(nil->context.proved, function) ? NIL_NOT_EXPECTED : NIL_NO_VALUE;
}

static void note_capture(Solver *solver, const Evaluator *evaluator, ValueId store)
{
    NilFacts *nil = solver->nil;
    const Function *function = evaluator->function;
    int64_t offset = 0;
    ValueId block = function_strip_offsets(function->ir, function_operand(function->ir, store, 0), &offset);
    FunctionId body = callees_body_of(&nil->context.facts->program, function, block);
    if (body != NONE)
        add_flow(solver, evaluator, store, 1,
                 (Sink){.map = &nil->captured, .key = map_pair(body, (uint32_t)offset)});
}

static void note_instruction(Solver *solver, const Evaluator *evaluator, ValueId value)
{
    NilFacts *nil = solver->nil;
    const Function *function = evaluator->function;
    const Instruction *instruction = function_at(function->ir, value);
    uint32_t variable =
        instruction->op == OP_STORE ? nil_variables_accessed(&nil->context.variables, function, value) : NONE;
    if (variable != NONE && instruction->type == TYPE_POINTER)
        add_flow(solver, evaluator, value, 1, (Sink){.known = &nil->stored[variable]});
    else if (instruction->op == OP_STORE && aliases_capturing_block(function, value) != NONE)
        note_capture(solver, evaluator, value);
    else if (instruction->op == OP_RETURN &&
             program_own_signature(function)->result.kind >= DECLARED_POINTER && instruction->operand_count)
        add_flow(solver, evaluator, value, 0,
                 (Sink){.known = &nil->results[facts_id(nil->context.facts, function)]});
    else if (function_is_call(function->ir, value) && !(instruction->flags & IS_IMPLICIT))
        note_call(solver, evaluator, value);
}

// What `dealloc` clears through a setter is never seen again.
static bool is_unseen_after_teardown(const Function *function, ValueId value)
{
    return !function_is_call(function->ir, value) || program_called(function, value)->property;
}

// The compiler warns of a nil argument even where the call never returns.
static void find_flows(Solver *solver, const Function *function)
{
    Evaluator *evaluator = arena_new(&solver->arena, Evaluator);
    *evaluator = (Evaluator){solver->nil, function,
                             passages_of(&solver->nil->context.passages, function)->is_completed};
    bool is_teardown = nil_variables_is_teardown(function);
    for (ValueId value = 0; value < function->ir->instructions.count; value++)
        if ((evaluator->is_completed[function_at(function->ir, value)->block] ||
             function_is_call(function->ir, value)) &&
            !(is_teardown && is_unseen_after_teardown(function, value)))
            note_instruction(solver, evaluator, value);
}

static void note_tested_results(NilFacts *nil, const Function *function)
{
    const bool *is_returning = passages_of(&nil->context.passages, function)->is_returning;
    for (BlockId block = 0; block < function->ir->blocks.count; block++) {
        BlockId if_nil = NONE;
        ValueId tested = null_tests_subject(function->ir, block, &if_nil);
        ValueId call = tested == NONE || !is_returning[if_nil] ? NONE : aliases_source(function, tested);
        if (call != NONE && function->callees[call] &&
            overrides_knows_callees(nil->context.proved, nil->context.overrides, function, call))
            vector_each (const FunctionId, body, &function->callees[call]->functions)
                map_add(nil->arena, &nil->tested, *body);
    }
}

static void start(NilFacts *nil, const Function *function)
{
    nil->results[facts_id(nil->context.facts, function)] =
        is_followed(function) ? doubt_of(nil, function) : NIL_UNKNOWN;
    if (!is_followed(function) || function->ir->head.kind == FUNCTION_BLOCK)
        return;
    for (uint32_t number = 1; number <= program_own_signature(function)->parameter_count; number++)
        if (unit_parameter(function->unit, function->symbol->signature, number)->kind >= DECLARED_POINTER &&
            nil_uses_expect_nil(nil_uses_of(&nil->context, function, number)))
            map_add(nil->arena, &nil->expecting, key_of(nil, function, number));
}

static void pass_on(Solver *solver, const Flow *flow, Nilness found)
{
    NilFacts *nil = solver->nil;
    const Function *function = flow->evaluator->function;
    if (flow->sink.known)
        raise_to(solver, flow->sink.known, found);
    if (flow->sink.map)
        raise_in(solver, flow->sink.map, flow->sink.key, found);
    if (!flow->reaches_bodies)
        return;
    uint32_t number =
        unit_argument(function->unit, function_at(function->ir, flow->user), flow->operand)->number;
    vector_each (const FunctionId, body, &function->callees[flow->user]->functions)
        raise_in(solver, &nil->given, key_of(nil, facts_function(nil->context.facts, *body), number), found);
}

// Returns whether it may yet rise.
static bool update(Solver *solver, Flow *flow)
{
    NilValue value = (flow->counts_only_written ? nil_values_as_written : nil_values_of_operand)(
        flow->evaluator, flow->user, flow->operand);
    if (value.nilness > flow->passed_on) {
        pass_on(solver, flow, value.nilness);
        flow->passed_on = value.nilness;
    }
    return value.may_rise && value.nilness != NIL_POSSIBLE;
}

static void solve(NilFacts *nil)
{
    Solver solver = {.nil = nil};
    vector_each (const Function, function, &nil->context.facts->program.functions)
        if (is_followed(function))
            find_flows(&solver, function);
    do {
        uint32_t kept = 0;
        solver.has_changed = false;
        vector_each (Flow, flow, &solver.flows)
            if (update(&solver, flow))
                solver.flows.items[kept++] = *flow;
        solver.flows.count = kept;
    } while (solver.has_changed);
    arena_free(&solver.arena);
}

const NilFacts *nilness_find(Arena *arena, const Facts *facts, const Facts *proved,
                             const Overrides *overrides)
{
    NilFacts *nil = arena_new(arena, NilFacts);
    Passages passages = passages_start(arena, facts);
    KnownUses *uses = arena_copy(arena, &(KnownUses){.arena = arena}, 1, sizeof *uses);
    *nil = (NilFacts){
        arena,
        {facts, proved, overrides, passages, nil_variables_find(arena, &passages, proved, overrides), uses},
        arena_array(arena, Nilness, facts->program.functions.count),
        .stored = NULL};
    nil->stored = arena_array(arena, Nilness, nil->context.variables.list.count);
    vector_each (const Function, function, &facts->program.functions) {
        start(nil, function);
        if (is_followed(function))
            note_tested_results(nil, function);
    }
    solve(nil);
    return nil;
}

Nilness nilness_given(const NilFacts *nil, uint32_t set, uint32_t parameter)
{
    return look_up(&nil->given, map_pair(set, parameter));
}

Nilness nilness_given_to_block(const NilFacts *nil, uint32_t prototype, uint32_t parameter)
{
    return nilness_join(look_up(&nil->given_to_blocks, map_pair(prototype, 0)),
                        look_up(&nil->given_to_blocks, map_pair(prototype, parameter)));
}

Nilness nilness_captured(const NilFacts *nil, const Function *body, int64_t offset)
{
    return look_up(&nil->captured, map_pair(facts_id(nil->context.facts, body), (uint32_t)offset));
}

Nilness nilness_of_parameter(const NilFacts *nil, const Function *function, uint32_t parameter)
{
    uint32_t flags = unit_parameter(function->unit, function->symbol->signature, parameter)->flags;
    if (flags & DECLARED_NULLABILITY)
        return flags & DECLARED_NULLABLE ? NIL_POSSIBLE : NIL_NEVER;
    if (function->ir->head.kind == FUNCTION_BLOCK || flags & DECLARED_UNSPECIFIED)
        return NIL_UNKNOWN;
    uint64_t key = key_of(nil, function, parameter);
    return map_get(&nil->expecting, key) != NONE ? NIL_POSSIBLE
                                                 : nilness_join(NIL_NOT_EXPECTED, look_up(&nil->given, key));
}

Nilness nilness_of_result(const NilFacts *nil, const Function *function)
{
    FunctionId id = facts_id(nil->context.facts, function);
    return nil->results[id] == NIL_UNKNOWN && map_get(&nil->tested, id) != NONE ? NIL_POSSIBLE
                                                                                : nil->results[id];
}
