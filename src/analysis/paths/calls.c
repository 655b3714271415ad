// Decides how a call is dealt with: by a model, by its callee's outcomes, or as opaque.
#include "analysis/callees.h"
#include "analysis/paths/walk.h"

enum { MOST_WALKED_TARGETS = 8 };

static bool finish_opaquely(Walk *walk, const Callee *callee)
{
    const Facts *facts = walk->paths->facts;
    bool may_return = !callee->is_complete;
    vector_each (const RoutineId, body, &callee->routines)
        may_return |= facts_summary_of(facts, *body)->may_return;
    walk_assign(walk, walk->at, opaque_result(walk, callee));
    return may_return;
}

static bool keeps_object(const Outcomes *outcomes)
{
    vector_each (const Outcome *const, outcome, &outcomes->list) {
        const State *state = &(*outcome)->state;
        if ((*outcome)->ending != ENDING_RETURN || terms_is_object(&(*outcome)->terms, state->results[0]))
            return true;
        for (uint32_t index = 0; index < state->cell_count; index++)
            if (!state->cells[index].entry && terms_is_object(&(*outcome)->terms, state->cells[index].value))
                return true;
    }
    return false;
}

// Of several targets that are only guesses, none is a witness unless all of them do as it does.
static bool bind_targets(Walk *walk, const Callee *callee, const Value *arguments, uint32_t count,
                         Binding *bindings)
{
    bool is_guess = !callee->is_complete || program_callee_name(walk->routine, walk->at);
    for (uint32_t index = 0; index < callee->routines.count; index++)
        if (index == MOST_WALKED_TARGETS ||
            !summaries_bind(walk, callee->routines.items[index], arguments, count, &bindings[index]) ||
            (is_guess && callee->routines.count > 1 && !keeps_object(&bindings[index].outcomes)))
            return false;
    return true;
}

static bool fork_outcomes(Walk *walk, const Callee *callee, const Value *arguments, uint32_t count)
{
    Binding bindings[MOST_WALKED_TARGETS];
    if (!bind_targets(walk, callee, arguments, count, bindings))
        return false;
    bool is_applied = false;
    for (uint32_t index = 0; index < callee->routines.count; index++)
        is_applied |= apply_outcomes(walk, &bindings[index]);
    return is_applied;
}

bool calls_run(Walk *walk, const Callee *callee, const Value *arguments, uint32_t count)
{
    bool is_involved = false;
    bool is_worth_a_walk = false;
    for (uint32_t index = 0; index < callee->routines.count && !is_worth_a_walk; index++) {
        RoutineId body = callee->routines.items[index];
        Involvement involvement = opaque_involvement(walk, body, arguments, count);
        is_involved |= involvement != INVOLVEMENT_NONE;
        // A large callee that may drop a holder nearly always has a path on which it seems to.
        is_worth_a_walk = involvement == INVOLVEMENT_FULL ||
                          (is_involved && facts_summary_of(walk->paths->facts, body)->size <= SMALL_ROUTINE);
    }
    if (is_worth_a_walk && fork_outcomes(walk, callee, arguments, count))
        return false;
    if (!callee->is_complete)
        opaque_call_unseen(walk);
    Reach reach;
    state_reach(&walk->state, &walk->terms, &reach);
    vector_each (const RoutineId, body, &callee->routines) {
        if (is_involved)
            opaque_assume_correct(walk, *body);
        else
            opaque_forget(walk, &walk->state, *body, reach.cells);
    }
    return finish_opaquely(walk, callee);
}

// This path may know more about a function pointer than holds on all of them.
static Callee callee_on_path(Walk *walk)
{
    const Program *program = &walk->paths->facts->program;
    if (!program_callee_name(walk->routine, walk->at)) {
        Value target = walk_operand(walk, 0);
        const Term *term = terms_at(&walk->terms, target.base);
        if (term->kind == TERM_GLOBAL && program_entity(program, term->id)->kind == SYMBOL_FUNCTION)
            return callees_of_entity(program, walk->routine, term->id);
    }
    return *walk->routine->callees[walk->at];
}

// Code that is not walked is taken to use the pointers that it is given. The compiler's own calls only count.
static bool use_arguments(Walk *walk, const Callee *callee, const Value *arguments)
{
    const Instruction *call = function_at(walk->function, walk->at);
    bool is_used = !callee->routines.count &&
                   !(call->flags & IS_IMPLICIT && callee->model && !callee->model->keeps.count);
    for (uint32_t index = 1; index < call->operand_count; index++) {
        bool is_pointer =
            function_at(walk->function, function_operand(walk->function, walk->at, index))->type ==
            TYPE_POINTER;
        bool is_called_block = call->flags & IS_BLOCK_CALL &&
                               unit_argument(walk->routine->unit, call, index)->number == INPUT_SELF;
        if (((is_used && is_pointer) || is_called_block) && !steps_use(walk, arguments[index - 1]))
            return false;
    }
    return true;
}

static bool apply_seed(Walk *walk, Value *arguments, uint32_t count)
{
    Binding binding = {.callee = walk->seed->list.items[0]->trace.point.routine,
                       .outcomes = *walk->seed,
                       .inputs = {arguments, count, count},
                       .ends_object = true};
    apply_outcomes(walk, &binding);
    return false;
}

bool calls_execute(Walk *walk)
{
    const Instruction *call = function_at(walk->function, walk->at);
    uint32_t count = call->operand_count - 1;
    Value few[8] = {{0}};
    Value *arguments = count <= COUNT_OF(few) ? few : arena_array(walk->arena, Value, count);
    for (uint32_t index = 0; index < count; index++)
        arguments[index] = walk_operand(walk, index + 1);
    if (walk->at == walk->source && walk->seed)
        return apply_seed(walk, arguments, count);
    for (uint32_t part = 1; function_at(walk->function, walk->at + 1)->op == OP_RESULT && part < MOST_RESULTS;
         part++)
        walk->state.results[part] = walk_fresh(walk, TERM_UNKNOWN, 0);
    // A message to nil does nothing, and yields zero. But the compiler's own tests for nil open paths that
    // nobody expects, so one that hands a counted object on is taken to arrive.
    bool is_handing_on = false;
    for (uint32_t index = 1; walk->object_kind == OBJECT_COUNTED && index < count; index++)
        is_handing_on |= terms_is_object(&walk->terms, arguments[index]);
    if (call->op == OP_SEND && count && value_equal(arguments[0], value_number(0)) && !is_handing_on) {
        walk_assign(walk, walk->at, value_number(0));
        return true;
    }
    Callee callee = callee_on_path(walk);
    if (walk->object_kind == OBJECT_COUNTED)
        return counts_call(walk, &callee, arguments, count);
    if (!use_arguments(walk, &callee, arguments))
        return false;
    if (callee.model)
        return library_call(walk, callee.model);
    if (program_callee_name(walk->routine, walk->at))
        keeping_end(walk, program_callee_name(walk->routine, walk->at));
    return calls_run(walk, &callee, arguments, count);
}
