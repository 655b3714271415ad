#include "analysis/domains/refcount/callees.h"

#include "analysis/domains/refcount/lending.h"
#include "analysis/domains/refcount/modelled.h"
#include "analysis/domains/refcount/sources.h"
#include "analysis/engine/arguments.h"
#include "analysis/engine/constraints.h"
#include "analysis/engine/library.h"
#include "analysis/facts/conventions.h"
#include "analysis/facts/origins.h"

static const Callee *callee_of(const Path *path)
{
    return path->explorer->function->callees[path->at];
}

static Handling handling_of(const Path *path, uint32_t operand)
{
    return conventions_handling(counts_facts(path), path->explorer->function, path->at, operand);
}

static bool is_initialization(const Path *path)
{
    return conventions_is_initialization(counts_facts(path), path->explorer->function, path->at);
}

static void pass_by_declaration(Path *path, Attribute *object, const CallArgument *argument)
{
    Handling handling = questions_handling(path, argument->operand);
    if (!sval_equal(argument->value, sval_of(object->symbol)))
        object->flags |=
            handling != HANDLING_USED && argument->declared->kind != DECLARED_POINTER ? HAS_PARTS_KEPT : 0;
    else if (handling == HANDLING_CONSUMED)
        counts_give_up(path, object, REF_HAND_OVER, argument->operand,
                       conventions_is_managed(path->explorer->function->unit, argument->declared));
    else if (handling != HANDLING_USED)
        object->flags |= handling == HANDLING_KEPT ? IS_SHARED : IS_UNTRACKED;
}

// Whether the applied summary says what happens to an operand's count. For a receiver it does only if the
// method may return it, since methods retain and release `self` for later events.
static bool is_in_summary(const Path *path, uint32_t operand)
{
    const Facts *facts = counts_facts(path);
    const Function *body = path->applied ? facts_function(facts, path->applied->function) : NULL;
    if (!body || !questions_has_objects(path->explorer->engine, body) || callee_of(path)->contract ||
        operand > body->ir->inputs.count || handling_of(path, operand) == HANDLING_CONSUMED ||
        !sources_follows_input(facts, body, operand - 1))
        return false;
    return body->ir->inputs.items[operand - 1].number != INPUT_SELF ||
           facts_summary(facts, body)->inputs[operand - 1].at_depth[0].ways & WAY_RETURNED;
}

// Code out of view leaves instance variables and globals alone, but may do anything with a struct that it is
// given.
static void expect_effects(Path *path)
{
    vector_each (const Cell, cell, &path->cells) {
        Attribute *object = cell->key == KEY_KEPT ? NULL : counts_of(path, cell->value);
        if (!object || !counts_is_in(cell, object) || links_is_block(path, sval_of(cell->object)))
            continue;
        bool is_global = path_kind(path, cell->object) == SYM_GLOBAL;
        bool is_given = false;
        for (uint32_t operand = 1; operand < path_instruction(path)->operand_count; operand++)
            is_given |= path_object(path, path_operand(path, operand)) == cell->object;
        bool is_private = is_global || questions_is_instance_variable(path, cell->key);
        if ((is_given || is_global) &&
            (questions_may_change(path, links_place(path, cell->object, cell->key)) ||
             (!is_private && !callee_of(path)->functions.count)))
            object->flags |= AWAITS_EFFECT;
    }
}

void counted_call_start(Path *path)
{
    if (callee_of(path)->contract)
        return;
    for (uint32_t operand = 1; operand < path_instruction(path)->operand_count; operand++) {
        CallArgument argument = arguments_at(path, operand);
        Attribute *object = counts_of(path, argument.value);
        // Through a `void *`, an object that is gone may still serve as a key.
        bool is_token = argument.declared->flags & DECLARED_VOID_POINTEE &&
                        argument.declared->kind == DECLARED_POINTER && object &&
                        argument.value.symbol == object->symbol;
        if (object && !is_token &&
            (handling_of(path, operand) != HANDLING_CONSUMED || is_initialization(path)) &&
            !(counts_is_dead(path, object) && callee_of(path)->is_complete &&
              questions_handling(path, operand) == HANDLING_UNKNOWN))
            counts_use(path, object, argument.value, operand);
        lending_give_block(path, argument.value, false);
    }
    expect_effects(path);
}

// Returns how many places the current call has put an object in, its result among them.
static int count_new_places(const Path *path, const Attribute *object)
{
    int count = sval_equal(path->results[0], sval_of(object->symbol));
    vector_each (const Cell, cell, &path->cells)
        count += counts_is_in(cell, object) && cell->link && cell->link->trace->at == path->at;
    return count;
}

static bool is_passed(const Path *path, const Attribute *object)
{
    for (uint32_t operand = 1; operand < path_instruction(path)->operand_count; operand++)
        if (sval_equal(path_operand(path, operand), sval_of(object->symbol)))
            return true;
    return false;
}

// Whether a case stores an argument without a reference, while another loses count of it. That is a container
// with callbacks, which its caller has chosen and the path knows nothing of.
static bool may_be_retained(const Path *path, const Attribute *effect)
{
    vector_each (const SummaryCase, one, &path->applied->cases)
        vector_each (const Attribute, other, &one->effects)
            if (other->domain == &refcount_domain && other->symbol == effect->symbol &&
                other->flags & IS_UNTRACKED)
                return effect->flags & IS_STORED && !effect->counts[COUNT_OWNED];
    return false;
}

static void pass_without_effect(Path *path, Attribute *object, uint32_t operand)
{
    if (operand == NONE)
        object->flags |= IS_UNTRACKED;
    else
        pass_by_declaration(path, object, (CallArgument[]){arguments_at(path, operand)});
}

// An initializer may give up through a method that releases `self`.
static void note_released_self(Path *path, SVal value, const Attribute *effect)
{
    Attribute *object = counts_of(path, value);
    if (object && object->state == FROM_PARAMETER && object->counts[COUNT_AT_START] > 0 &&
        effect->counts[COUNT_OWNED] < 0 && path_instruction(path)->op == OP_SEND &&
        !is_initialization(path) && sval_equal(value, arguments_for(path, INPUT_SELF).value))
        counts_lose(object);
}

// A summary takes a field's object and an argument for two objects.
// A callee that hands its argument to work for later lends all that a block has captured.
bool counted_call_apply(Path *path, SVal value, const Attribute *effect, bool is_input,
                        const Application *application)
{
    if (effect->flags & IS_LENT)
        lending_give_block(path, value, true);
    bool is_argument = effect->state == FROM_PARAMETER;
    if (!is_input || callee_of(path)->contract)
        return true;
    if (is_argument && !is_in_summary(path, application->operand)) {
        note_released_self(path, value, effect);
        return true;
    }
    sources_add_field(path, value, effect->counts[COUNT_OWNED] || effect->flags & IS_UNTRACKED);
    Attribute *object = counts_of(path, value);
    if (!object || !sval_equal(value, sval_of(object->symbol))) {
        if (object && is_argument)
            object->flags |= HAS_PARTS_KEPT;
        return true;
    }
    // A member is released only if its holder's own count has run out, which the caller cannot see.
    bool is_unsure = !is_argument && application->is_ambiguous && effect->counts[COUNT_OWNED] < 0;
    if (is_unsure || effect->flags & IS_UNTRACKED ||
        effect->counts[COUNT_OWNED] > count_new_places(path, object) ||
        (is_argument ? !application->is_certain && may_be_retained(path, effect) : is_passed(path, object))) {
        pass_without_effect(path, object, is_argument ? application->operand : NONE);
        return true;
    }
    bool was_dead = counts_is_dead(path, object);
    object->counts[COUNT_OWNED] += effect->counts[COUNT_OWNED];
    object->flags = (object->flags & ~(uint32_t)AWAITS_EFFECT) | effect->flags;
    counts_add_event(path, object, REF_CALL, application->operand)->inner = effect->event;
    if (effect->counts[COUNT_OWNED] < 0 &&
        object->counts[COUNT_OWNED] < (was_dead || !(effect->flags & IS_POOLED) ? 0 : -1))
        counts_fail(path, object, FAULT_RELEASED, TRACE_RESULT);
    else if (object->counts[COUNT_OWNED] > MOST_REFERENCES || object->counts[COUNT_OWNED] < -MOST_REFERENCES)
        counts_lose(object);
    counts_check_lending(path, object);
    return true;
}

// The result of `init` is taken to be its receiver, since the reference moves to whatever it returns.
// Counting stops if it fails, or if the receiver comes from a field, as a shared placeholder does.
static void finish_initialization(Path *path)
{
    SVal receiver = arguments_for(path, INPUT_SELF).value;
    Attribute *object = counts_of(path, receiver);
    const Callee *callee = callee_of(path);
    bool has_failed = constraints_is_zero(path, path->results[0]);
    // Some initializers yield another object, and leave the receiver to their callers.
    bool is_left =
        path_instruction(path)->flags & IS_TO_SUPER && callee->functions.count == 1 &&
        !(facts_summary_of(counts_facts(path), callee->functions.items[0])->inputs[0].at_depth[0].ways &
          WAY_RETURNED);
    if (object && (object->state == FROM_FIELD || has_failed || is_left))
        counts_lose(object);
    if (!has_failed)
        path->results[0] = receiver;
}

// A message without arguments is taken for a question, which gets the same answer each time, unless the
// answer is stored, as a decoder's is. So is a call of a function out of view that returns a number.
static bool is_question(const Path *path)
{
    const Instruction *call = path_instruction(path);
    if (path->explorer->flow.loop_starts[call->block] != NONE || call->type == TYPE_VOID)
        return false;
    if (call->type == TYPE_POINTER)
        return call->op == OP_SEND && call->operand_count == 2 && !callee_of(path)->contract &&
               conventions_result(counts_facts(path), path->explorer->function, path->at) ==
                   OWNERSHIP_BORROWED &&
               !(origins_flows(counts_facts(path), path->explorer->function, path->at) & FLOW_STORED);
    const Model *model = path->model;
    return call->operand_count <= 3 && program_callee_name(path->explorer->function, path->at) &&
           (!model || (call->op == OP_CALL ? model->is_for_bugs && !library_may_split(model) && !model->result
                                           : !model->keeps.count));
}

static void choose_result(Path *path)
{
    const Declared *result = &program_called(path->explorer->function, path->at)->result;
    if (path->applied)
        return;
    // A Core Foundation object that belongs to the receiver has a count of its own, if anyone asks.
    if (result->kind == DECLARED_CF_OBJECT && path_instruction(path)->op == OP_SEND &&
        origins_flows(counts_facts(path), path->explorer->function, path->at) & FLOW_GIVEN_UP &&
        !(path->model && model_returns_argument(path->model)))
        path->results[0] = path_conjure(path);
    else if (result->flags & DECLARED_INNER_POINTER && path_instruction(path)->operand_count > 1 &&
             counts_of(path, path_operand(path, 1)))
        path->results[0] = path_make(path, SYM_INTERIOR, path_operand(path, 1));
    else if (is_question(path))
        path->results[0] = library_query(path);
}

void counted_call_finish(Path *path)
{
    const Model *model = callee_of(path)->contract ? callee_of(path)->contract : path->model;
    each_counted (object, path)
        object->flags = (object->flags & ~(uint32_t)AWAITS_EFFECT) |
                        (object->flags & AWAITS_EFFECT && !model ? IS_UNTRACKED : 0);
    for (uint32_t operand = 1; !model && operand < path_instruction(path)->operand_count; operand++) {
        CallArgument argument = arguments_at(path, operand);
        if (sval_is_symbolic(argument.value) && path_kind(path, argument.value.symbol) == SYM_INITIAL &&
            handling_of(path, operand) == HANDLING_CONSUMED)
            sources_add_field(path, argument.value, true);
        Attribute *object = counts_of(path, argument.value);
        if (object && !is_in_summary(path, operand))
            pass_by_declaration(path, object, &argument);
    }
    if (is_initialization(path))
        finish_initialization(path);
    else
        choose_result(path);
    if (model)
        modelled_count(path, model);
    sources_add_results(path);
}
