#include "analysis/engine/call_graph.h"

#include "analysis/engine/control_flow.h"
#include "analysis/facts/effects.h"
#include "analysis/facts/null_tests.h"
#include "analysis/limits.h"
#include "analysis/program/callees.h"

typedef struct {
    Arena *arena;
    Arena scratch;
    const Program *program;
    CallGraph graph;
    Map installed;     // the keys of the places to which some function that is called stores a pointer
    Indices *calls;    // by function: the bodies that it calls by name
    Indices *mentions; // by function: those, and the ones that it may call through a pointer or hand on
} Builder;

static bool is_function(const Program *program, EntityId entity)
{
    return entity != NONE && program->entities.items[entity].kind == SYMBOL_FUNCTION;
}

// With NONE, notes that the place may hold any function.
static void add_candidate(Builder *builder, CellKey key, EntityId entity)
{
    CallGraph *graph = &builder->graph;
    uint32_t *index = map_at(builder->arena, &graph->by_key, key);
    if (*index == NONE)
        *index = vector_push(builder->arena, &graph->candidates, (Candidates){0});
    Candidates *candidates = &graph->candidates.items[*index];
    candidates->is_open |= entity == NONE;
    if (vector_has(&candidates->functions, entity))
        return;
    if (entity != NONE && candidates->functions.count <= MOST_CANDIDATES)
        vector_push(builder->arena, &candidates->functions, entity);
}

static void add_initializers(Builder *builder, EntityId variable)
{
    const Program *program = builder->program;
    Initializers initializers = program_initializers(program, variable);
    vector_each (const Initializer, initializer, &initializers) {
        EntityId target =
            program->entities_by_symbol[program->entities.items[variable].unit][initializer->target];
        if (is_function(program, target))
            add_candidate(
                builder, initializer->field ? initializer->field : control_flow_global_key(program, variable),
                target);
    }
}

// With `is_named`, takes the stores of functions by name, and otherwise all the rest to the same places.
static void add_stores(Builder *builder, const Function *function, bool is_named)
{
    const IrFunction *ir = function->ir;
    for (ValueId value = 0; value < ir->instructions.count; value++) {
        if (function_at(ir, value)->op != OP_STORE)
            continue;
        ValueId stored = function_operand(ir, value, 1);
        EntityId target = program_entity_of(function, stored);
        if (function_at(ir, stored)->type != TYPE_POINTER || function_is_constant(ir, stored, 0) ||
            is_function(builder->program, target) != is_named)
            continue;
        CellKey key = control_flow_key(builder->program, function, value);
        if (function->callers.count || program_is_main(function))
            map_add(&builder->scratch, &builder->installed, key);
        if (key & FIELD_KEY_MARK && (is_named || map_get(&builder->graph.by_key, key) != NONE))
            add_candidate(builder, key, is_named ? target : NONE);
    }
}

static void find_candidates(Builder *builder)
{
    for (EntityId id = 0; id < builder->program->entities.count; id++)
        add_initializers(builder, id);
    vector_each (const Function, function, &builder->program->functions)
        add_stores(builder, function, true);
    vector_each (const Function, function, &builder->program->functions)
        add_stores(builder, function, false);
}

// Returns the key of a global that a block tests for null, if the other side calls it and the program never
// puts a function there; or 0.
static CellKey tested_hook(const Builder *builder, const Function *function, BlockId block, BlockId *if_null)
{
    const IrFunction *ir = function->ir;
    ValueId load = null_tests_subject(ir, block, if_null);
    if (load == NONE || function_at(ir, load)->op != OP_LOAD ||
        program_entity_of(function, function_operand(ir, load, 0)) == NONE)
        return 0;
    CellKey hook = control_flow_key(builder->program, function, load);
    if (map_get(&builder->installed, hook) != NONE || map_get(&builder->graph.by_key, hook) != NONE)
        return 0;
    for (ValueId call = load; call < ir->instructions.count; call++) {
        ValueId pointer = function_at(ir, call)->op == OP_CALL ? function_operand(ir, call, 0) : NONE;
        if (pointer != NONE && function_at(ir, pointer)->op == OP_LOAD &&
            control_flow_key(builder->program, function, pointer) == hook)
            return hook;
    }
    return 0;
}

// As in `if (handler) handler(code); else abort();`, in a program that installs no handler.
static bool aborts_by_default(Builder *builder, const Function *function)
{
    BlockId if_null = NONE;
    return tested_hook(builder, function, 0, &if_null) &&
           !effects_returning_blocks(&builder->scratch, builder->graph.facts, function)[if_null];
}

// As in `hook ? hook(size) : malloc(size)`, in a program that never sets the hook.
static void find_unset_allocators(Builder *builder, const Function *function)
{
    const IrFunction *ir = function->ir;
    bool has_default = false;
    for (ValueId call = 0; ir->instructions.count <= SMALL_FUNCTION && call < ir->instructions.count;
         call++) {
        const Model *model = program_model_at(function, call);
        has_default |= model && (model->allocates.at.kind != PLACE_NONE || model->frees);
    }
    for (BlockId block = 0; has_default && block < ir->blocks.count; block++) {
        CellKey hook = tested_hook(builder, function, block, &(BlockId){0});
        if (hook)
            map_add(builder->arena, &builder->graph.unset_hooks, hook);
    }
}

static void find_fatal_functions(Builder *builder)
{
    const Program *program = builder->program;
    builder->graph.never_returns = arena_array(builder->arena, bool, program->functions.count);
    for (FunctionId id = 0; id < program->functions.count; id++)
        builder->graph.never_returns[id] =
            !builder->graph.facts->summaries[id].may_return ||
            program_promises(program, &program->functions.items[id]) & PROMISE_NORETURN ||
            aborts_by_default(builder, &program->functions.items[id]);
}

static void find_deallocators(Builder *builder)
{
    for (uint32_t index = 0; index < builder->program->unit_count; index++) {
        const Unit *unit = &builder->program->units[index];
        vector_each (const Signature, signature, &unit->signatures)
            if (signature->deallocator_parameter)
                *name_map_at(builder->arena, &builder->graph.deallocators,
                             unit_string(unit, signature->result.family)) = signature->deallocator_parameter;
    }
}

const Candidates *call_graph_candidates(const CallGraph *graph, const Function *function, ValueId call)
{
    ValueId pointer = function_operand(function->ir, call, 0);
    if (function_at(function->ir, pointer)->op != OP_LOAD)
        return NULL;
    uint32_t index = map_get(&graph->by_key, control_flow_key(&graph->facts->program, function, pointer));
    return index == NONE || graph->candidates.items[index].functions.count > MOST_CANDIDATES
               ? NULL
               : &graph->candidates.items[index];
}

FunctionId call_graph_callee(const Callee *callee)
{
    return (callee->is_complete || callee->is_inherited) && callee->functions.count == 1 &&
                   !callee->is_abstract
               ? callee->functions.items[0]
               : NONE;
}

bool call_graph_never_returns(const CallGraph *graph, FunctionId function)
{
    return graph->never_returns[function];
}

uint32_t call_graph_rounds(const CallGraph *graph, FunctionId function)
{
    return graph->sccs.is_recursive[function] ? RECURSION_ROUNDS : 1;
}

uint32_t call_graph_last_round(const CallGraph *graph, FunctionId function, uint32_t level)
{
    uint32_t finished = level > graph->levels[function] ? level - graph->levels[function] : 0;
    uint32_t rounds = call_graph_rounds(graph, function);
    return (finished < rounds ? finished : rounds) - 1;
}

// A function that never returns needs no summary. To leave it out breaks the cycles that error reports make.
static void mention(Builder *builder, const Function *function, EntityId entity)
{
    Callee callee = callees_of_entity(builder->program, function, entity);
    FunctionId body = call_graph_callee(&callee);
    if (body != NONE && !call_graph_never_returns(&builder->graph, body))
        vector_push(&builder->scratch, &builder->mentions[facts_id(builder->graph.facts, function)], body);
}

static void mention_entity(Builder *builder, const Function *function, EntityId entity)
{
    const Program *program = builder->program;
    if (is_function(program, entity))
        mention(builder, function, entity);
    Initializers initializers = program_initializers(program, entity);
    for (uint32_t index = 0; initializers.count <= 4 * MOST_CANDIDATES && index < initializers.count;
         index++) {
        EntityId target =
            program
                ->entities_by_symbol[program->entities.items[entity].unit][initializers.items[index].target];
        if (is_function(program, target))
            mention(builder, function, target);
    }
}

static void find_edges(Builder *builder, FunctionId id)
{
    const Function *function = &builder->program->functions.items[id];
    for (ValueId value = 0; value < function->ir->instructions.count; value++) {
        if (program_entity_of(function, value) != NONE)
            mention_entity(builder, function, program_entity_of(function, value));
        if (!function->callees[value])
            continue;
        FunctionId callee = call_graph_callee(function->callees[value]);
        if (callee != NONE && !call_graph_never_returns(&builder->graph, callee)) {
            vector_push(builder->arena, &builder->calls[id], callee);
            vector_push(&builder->scratch, &builder->mentions[id], callee);
        }
        const Candidates *candidates = call_graph_candidates(&builder->graph, function, value);
        for (uint32_t index = 0; candidates && index < candidates->functions.count; index++)
            mention(builder, function, candidates->functions.items[index]);
    }
}

bool call_graph_takes_only_text(const Function *function)
{
    vector_each (const Input, input, &function->ir->inputs) {
        const Declared *declared = unit_parameter(function->unit, function->symbol->signature, input->number);
        if (function_at(function->ir, input->value)->type == TYPE_POINTER &&
            (!(declared->flags & DECLARED_CONST_POINTEE) || declared->record))
            return false;
    }
    return program_own_signature(function)->result.kind < DECLARED_POINTER;
}

// Error reports tie a program's buffers and allocators into one SCC, whose few rounds would tell little. So
// in an SCC that is larger than its rounds, a function that takes only text need not come first. With
// `is_wide` the SCCs count pointers to functions too, and then it must also have no result.
static void cut_reports(const Builder *builder, const Sccs *sccs, bool is_wide, FunctionId id, Indices *edges)
{
    uint32_t kept = 0;
    bool is_large = sccs->members.items[sccs->scc_of[id]].count > RECURSION_ROUNDS;
    vector_each (const FunctionId, callee, edges) {
        const Function *function = facts_function(builder->graph.facts, *callee);
        if (!is_large || sccs->scc_of[*callee] != sccs->scc_of[id] || !call_graph_takes_only_text(function) ||
            (is_wide && program_own_signature(function)->result.kind != DECLARED_OTHER))
            edges->items[kept++] = *callee;
    }
    edges->count = kept;
}

// What a function may reach through a pointer comes first too, unless that would make a cycle.
static void add_acyclic_mentions(Builder *builder)
{
    uint32_t count = builder->program->functions.count;
    Sccs wide = sccs_find(&builder->scratch, builder->mentions, count);
    for (FunctionId id = 0; id < count; id++)
        vector_each (const FunctionId, other, &builder->mentions[id])
            if (wide.scc_of[*other] != wide.scc_of[id])
                vector_push(builder->arena, &builder->calls[id], *other);
}

static void find_levels(Builder *builder)
{
    CallGraph *graph = &builder->graph;
    graph->levels = arena_array(builder->arena, uint32_t, builder->program->functions.count);
    vector_each (const Indices, members, &graph->sccs.members) {
        uint32_t level = 0;
        vector_each (const FunctionId, member, members) {
            vector_each (const FunctionId, callee, &builder->calls[*member]) {
                uint32_t after = graph->levels[*callee] + call_graph_rounds(graph, *callee);
                if (graph->sccs.scc_of[*callee] != graph->sccs.scc_of[*member] && after > level)
                    level = after;
            }
        }
        vector_each (const FunctionId, member, members)
            graph->levels[*member] = level;
    }
}

CallGraph call_graph_build(Arena *arena, const Facts *facts)
{
    uint32_t count = facts->program.functions.count;
    Builder builder = {
        arena, .program = &facts->program,
        .graph = {facts, .beliefs = beliefs_find(arena, facts), .gifts = givers_find(arena, facts)}};
    builder.graph.borrowers = borrowers_find(arena, facts, builder.graph.gifts);
    builder.calls = builder.graph.callees = arena_array(arena, Indices, count);
    builder.mentions = arena_array(&builder.scratch, Indices, count);
    find_candidates(&builder);
    find_fatal_functions(&builder);
    find_deallocators(&builder);
    for (FunctionId id = 0; id < count; id++) {
        find_unset_allocators(&builder, facts_function(facts, id));
        find_edges(&builder, id);
    }
    for (uint32_t is_wide = 0; is_wide <= 1; is_wide++) {
        Sccs whole = sccs_find(&builder.scratch, is_wide ? builder.mentions : builder.calls, count);
        for (FunctionId id = 0; id < count; id++) {
            cut_reports(&builder, &whole, is_wide, id, &builder.calls[id]);
            cut_reports(&builder, &whole, is_wide, id, &builder.mentions[id]);
        }
    }
    add_acyclic_mentions(&builder);
    builder.graph.sccs = sccs_find(arena, builder.calls, count);
    find_levels(&builder);
    arena_free(&builder.scratch);
    return builder.graph;
}
