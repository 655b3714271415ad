#include "analysis/engine/calls.h"

#include "analysis/engine/allocations.h"
#include "analysis/engine/apply.h"
#include "analysis/engine/attributes.h"
#include "analysis/engine/error_outputs.h"
#include "analysis/engine/keeps.h"
#include "analysis/engine/link_doubts.h"
#include "analysis/engine/links.h"
#include "analysis/engine/specialise.h"
#include "analysis/engine/tables.h"
#include "analysis/engine/unseen.h"
#include "analysis/facts/effects.h"
#include "analysis/program/callees.h"

typedef struct {
    const Model *model;
    const Function *function;
    const PathSummary *summary; // of that function, if there is one yet
    bool is_own;                // it may be the program's code
    bool is_stand_in;           // for several functions, which free or keep the same arguments
} Target;

static Target target_of_callee(const Explorer *explorer, const Callee *callee)
{
    FunctionId body = callee->contract ? NONE : call_graph_callee(callee);
    if (body == NONE)
        return (Target){callee->contract ? callee->contract : callee->model,
                        .is_own = callee->functions.count};
    const Function *function = &explorer->engine->program->functions.items[body];
    return (Target){NULL, function, path_summary_of(explorer, body),
                    .is_own = !call_graph_takes_only_text(function)};
}

static bool has_other_arity(const Function *function, const Instruction *call)
{
    return function && call->op == OP_CALL && !program_own_signature(function)->is_variadic &&
           function->ir->inputs.count != call->operand_count - 1U;
}

// For a call through a pointer. A function with other parameters than the call has arguments is not the one
// that runs, as when a union holds either `free` or a deallocator that takes a context first.
static Target target_of_entity(const Path *path, EntityId entity)
{
    const Explorer *explorer = path->explorer;
    const Instruction *call = path_instruction(path);
    Callee callee = callees_of_entity(explorer->engine->program, explorer->function, entity);
    Target target = target_of_callee(explorer, &callee);
    const Model *model = target.model;
    bool is_stranger = model ? model->frees && call->operand_count - 1U > model->highest.parameter
                             : has_other_arity(target.function, call);
    return is_stranger ? (Target){.is_own = true} : target;
}

static bool hands_over(const Target *target)
{
    if (!target->summary)
        return target->model && (target->model->allocates.at.kind != PLACE_NONE || target->model->frees);
    vector_each (const SummaryCase, one, &target->summary->cases)
        vector_each (const Attribute, effect, &one->effects)
            if (effect->domain->ignores_null && !effect->domain->follows_links)
                return true;
    return false;
}

static uint32_t size_of(const Target *target)
{
    return target->function ? target->function->ir->instructions.count : 0;
}

// For a call through a global such as `void *(*allocate)(size_t)`. The allocators or deallocators that it may
// hold are taken to behave alike, so the smallest stands for all.
static Target target_of_hook(const Path *path, const Candidates *candidates)
{
    Target chosen = {.is_own = true};
    vector_each (const EntityId, entity, &candidates->functions) {
        Target target = target_of_entity(path, *entity);
        if (hands_over(&target) && (!hands_over(&chosen) || size_of(&target) < size_of(&chosen)))
            chosen = target;
    }
    return chosen;
}

// A global hook that gets only text and the caller's locals, as an error handler does, is like a library's
// function: it changes nothing but globals and what has escaped.
static bool passes_only_text(const Path *path)
{
    bool has_text = false;
    for (uint32_t operand = 1; operand < path_instruction(path)->operand_count; operand++) {
        CallArgument argument = arguments_at(path, operand);
        bool is_text = argument.declared->flags & DECLARED_CONST_POINTEE && !argument.declared->record;
        if (argument.is_pointer && !is_text && !links_slot(path, path_object(path, argument.value)))
            return false;
        has_text |= is_text;
    }
    return has_text;
}

static Target target_of_pointer(const Path *path)
{
    const Explorer *explorer = path->explorer;
    const IrFunction *ir = explorer->ir;
    const Candidates *candidates =
        call_graph_candidates(&explorer->engine->graph, explorer->function, path->at);
    if (!candidates)
        return (Target){.is_own = true};
    if (!candidates->is_open && candidates->functions.count == 1)
        return target_of_entity(path, candidates->functions.items[0]);
    int64_t offset = 0;
    ValueId place = function_operand(ir, function_operand(ir, path->at, 0), 0);
    bool is_hook = function_at(ir, function_strip_offsets(ir, place, &offset))->op == OP_SYMBOL;
    Target target = is_hook ? target_of_hook(path, candidates) : (Target){.is_own = true};
    target.is_own &= target.function || !is_hook || !passes_only_text(path);
    return target;
}

static bool is_by_name(const IrFunction *ir, ValueId call)
{
    return function_at(ir, call)->op == OP_SEND ||
           function_at(ir, function_operand(ir, call, 0))->op == OP_SYMBOL;
}

// A definition with other parameters than the call has arguments belongs to another build of its file.
static Target target_of_name(const Explorer *explorer, ValueId call)
{
    Target target = target_of_callee(explorer, explorer->function->callees[call]);
    return has_other_arity(target.function, function_at(explorer->ir, call)) ? (Target){.is_own = true}
                                                                             : target;
}

static Target find_target(Path *path)
{
    const Explorer *explorer = path->explorer;
    if (is_by_name(explorer->ir, path->at))
        return target_of_name(explorer, path->at);
    SVal pointer = path_operand(path, 0);
    const SymExpr *symbol = path_symbol(path, pointer.symbol);
    if (symbol->kind == SYM_GLOBAL &&
        explorer->engine->program->entities.items[symbol->id].kind == SYMBOL_FUNCTION)
        return target_of_entity(path, symbol->id);
    if (explorer->function->callees[path->at]->model)
        return target_of_callee(explorer, explorer->function->callees[path->at]);
    Target target = target_of_pointer(path);
    if (target.model || target.function)
        return target;
    specialise_note_callback(path, pointer);
    FunctionId body = tables_choose(path);
    return body == NONE ? target
                        : (Target){NULL, &explorer->engine->program->functions.items[body],
                                   path_summary_of(explorer, body), true, .is_stand_in = true};
}

bool calls_may_split(const Explorer *explorer, ValueId call)
{
    if (!is_by_name(explorer->ir, call))
        return true;
    Target target = target_of_name(explorer, call);
    if (!target.model && error_outputs_find(explorer->engine->program, explorer->function, call))
        return true;
    if (target.summary)
        return target.summary->cases.count > 1 || target.summary->footprint.callbacks.count;
    return target.model && library_may_split(target.model);
}

// A summary knows nothing of the arguments after the declared ones.
static bool pass_variadic(Path *path, const Function *callee)
{
    for (uint32_t operand = callee->ir->inputs.count + 1; operand < path_instruction(path)->operand_count;
         operand++) {
        CallArgument argument = arguments_at(path, operand);
        if (!argument.is_printed)
            escapes_value(path, argument.value);
        else if (!argument.is_unread &&
                 !uses_check(path, (Use){USE_PASS, argument.value, .operand = operand}, NULL))
            return false;
    }
    return true;
}

// A message to nil does nothing.
static bool is_sent_to_nil(Path *path)
{
    if (path_instruction(path)->op != OP_SEND || path_instruction(path)->operand_count < 2)
        return false;
    CallArgument receiver = arguments_for(path, INPUT_SELF);
    return receiver.operand != NONE && constraints_is_zero(path, receiver.value);
}

// Several programs may each define their own `fatal`. The caller's is likeliest to be in its folder.
static bool has_fatal_namesakes(const CallGraph *graph, const Function *caller, ValueId call)
{
    const Callee *callee = caller->callees[call];
    bool is_named = is_by_name(caller->ir, call);
    bool are_all = true;
    vector_each (const FunctionId, body, &callee->functions) {
        bool is_fatal = call_graph_never_returns(graph, *body);
        if (is_fatal && is_named && program_share_folder(caller, facts_function(graph->facts, *body)))
            return true;
        are_all &= is_fatal;
    }
    return are_all;
}

static bool never_returns(const Path *path, const Target *target)
{
    const CallGraph *graph = &path->explorer->engine->graph;
    const Function *caller = path->explorer->function;
    const Callee *callee = caller->callees[path->at];
    if (effects_never_returns(graph->facts, caller, path->at))
        return true;
    if (target->function)
        return call_graph_never_returns(graph, facts_id(graph->facts, target->function));
    return path_instruction(path)->op == OP_CALL && callee->is_complete && callee->functions.count &&
           has_fatal_namesakes(graph, caller, path->at);
}

static void doubt_links(Path *path, const Target *target)
{
    FunctionId body =
        target->function ? facts_id(path->explorer->engine->graph.facts, target->function) : NONE;
    Callee known = {{&body, target->function != NULL, 1}, .model = target->model};
    link_doubts_at_call(
        path, target->function || target->model ? &known : path->explorer->function->callees[path->at],
        target->summary && target->summary->cases.count);
}

// A function that fills an argument is taken to do so when it returns 0, if it says with a negative number
// that it has failed. Otherwise 0 may be a count, or false.
static const Belief *belief_about(const Path *path, const Target *target)
{
    const CallGraph *graph = &path->explorer->engine->graph;
    const Belief *belief = target->summary ? &graph->beliefs[target->summary->function] : NULL;
    if (!belief || !belief->frees || belief->operand >= path_instruction(path)->operand_count)
        return NULL;
    return !belief->operand || summary_has_failure(target->summary) ? belief : NULL;
}

static void apply_belief(Path *path, const Belief *belief, Allocator allocator, PathList *after)
{
    uint32_t size = path->explorer->function->unit->pointer_size;
    Bytes place = {belief->operand ? path_operand(path, belief->operand) : sval_number(0), size, size};
    SVal seen = belief->operand ? store_peek(path, place) : path->results[0];
    Truth has_succeeded =
        belief->operand ? constraints_check(path, path->results[0], &RANGES_ZERO) : TRUTH_TRUE;
    const SymExpr *symbol = path_symbol(path, seen.symbol);
    bool is_unknown =
        seen.symbol == SYM_ID_UNKNOWN || (symbol->kind == SYM_CONJURED && symbol->id == path->at);
    if (has_succeeded == TRUTH_FALSE || !is_unknown || constraints_is_zero(path, seen) ||
        attribute_exists(path, seen) || (belief->operand && !links_slot(path, place.address.symbol)))
        return;
    Path *failed = has_succeeded == TRUTH_UNKNOWN ? path_copy(path) : NULL;
    if (failed && constraints_assume(failed, failed->results[0], &RANGES_NONZERO))
        vector_push(path->explorer->arena, after, failed);
    bool may_fail =
        seen.symbol == SYM_ID_UNKNOWN || constraints_check(path, seen, &RANGES_ZERO) != TRUTH_FALSE;
    SVal made =
        allocations_make(path, allocator, true, may_fail, belief->operand ? belief->operand : TRACE_RESULT);
    if (belief->operand && constraints_assume(path, path->results[0], &RANGES_ZERO))
        store_write(path, place, made, 0);
    else
        path->results[0] = made;
}

// As in `parse(&text, false);`, where the flag may tell the callee not to make a copy.
static bool declines_result(const Path *path)
{
    const IrFunction *ir = path->explorer->ir;
    IndexList operands = function_operands(ir, path->at);
    vector_each (const ValueId, operand, &operands)
        if (function_is_constant(ir, *operand, 0))
            return !program_users(path->explorer->function, path->at).count;
    return false;
}

// For a callee without a model. `error` is the parameter through which it describes a failure, or 0.
static void execute(Path *path, const Target *target, uint32_t error, PathList *after)
{
    bool goes_on = (is_by_name(path->explorer->ir, path->at) || uses_dereference(path, 0)) &&
                   arguments_check_declared(path, 0, 0) &&
                   (!target->function || pass_variadic(path, target->function)) &&
                   !never_returns(path, target);
    uint32_t first = after->count;
    bool gives = givers_give(path->explorer->engine->graph.gifts, path->explorer->function, path->at) &&
                 !declines_result(path);
    const Belief *belief = gives ? &(Belief){0} : belief_about(path, target);
    if (target->is_stand_in)
        tables_enter(path);
    if (goes_on && target->summary)
        apply_summary(path, specialise_summary(path, target->function, target->summary), after);
    else if (goes_on && unseen_execute(path, target->function, target->is_own))
        vector_push(path->explorer->arena, after, path);
    else
        path_end(path);
    for (uint32_t index = first; target->is_stand_in && index < after->count; index++)
        tables_leave(after->items[index]);
    for (uint32_t index = first, end = after->count; belief && index < end; index++)
        apply_belief(after->items[index], belief, (Allocator){.is_believed = !gives, .is_guessed = gives},
                     after);
    for (uint32_t index = first, end = after->count; error && index < end; index++)
        error_outputs_relate(after->items[index], error, after);
}

void calls_dispatch(Path *path, PathList *after)
{
    path->applied = NULL;
    path->is_sent_to_nil = is_sent_to_nil(path);
    if (path->is_sent_to_nil) {
        arguments_conjure_results(path);
        path->results[0] = path_instruction(path)->type == TYPE_OTHER ? path->results[0] : sval_number(0);
        vector_push(path->explorer->arena, after, path);
        return;
    }
    Target target = find_target(path);
    path->model = target.model;
    if (!keeps_end(path)) {
        path_end(path);
        return;
    }
    doubt_links(path, &target);
    uint32_t first = after->count;
    uint32_t error = error_outputs_find(path->explorer->engine->program, path->explorer->function, path->at);
    if (error && target.function && error_outputs_is_set(path, error))
        error = 0;
    if (target.model)
        library_execute(path, target.model, after);
    else
        execute(path, &target, error, after);
    for (uint32_t index = first; error && index < after->count; index++)
        error_outputs_allocate(after->items[index], error);
}
