// Calls without a model. One whose body is known and concerns the object is walked; any other follows its
// declaration.
#include "analysis/paths/counts/call.h"

uint32_t counts_input_flows(Paths *paths, RoutineId routine, uint32_t input)
{
    const Routine *body = facts_routine(paths->facts, routine);
    uint32_t *flows = map_at(paths->arena, &paths->input_flows, map_pair(routine, input));
    if (*flows == NONE)
        *flows = input < body->function->inputs.count
                     ? origins_flows(paths->facts, body, body->function->inputs.items[input].value)
                     : FLOW_UNKNOWN;
    return *flows;
}

bool counts_throw(Walk *walk)
{
    ValueId end = function_terminator(walk->function, function_at(walk->function, walk->at)->block);
    walk->state.tally.flags |= TALLY_THROWING;
    return function_at(walk->function, end)->op == OP_CATCH;
}

static Handling handling_by_bodies(const Call *call, uint32_t operand)
{
    Handling handling = call_handling(call->walk, operand);
    if (!call->callee->routines.count || handling == HANDLING_CONSUMED)
        return handling;
    uint32_t ways = 0;
    vector_each (const RoutineId, body, &call->callee->routines)
        ways |= call_ways(call, *body, operand - 1);
    bool is_known = call->callee->is_complete || call_follows_declaration(call, handling);
    if (ways & (WAY_STORED | WAY_COPIED | WAY_COUNTED) && handling == HANDLING_USED)
        return HANDLING_KEPT;
    return is_known && !(ways & WAYS_TELLING) ? HANDLING_USED : handling;
}

static bool pass_by_declaration(const Call *call, uint32_t operand)
{
    Walk *walk = call->walk;
    Value argument = call->arguments[operand - 1];
    Handling handling = handling_by_bodies(call, operand);
    if (call_is_receiver(walk, operand) &&
        conventions_is_initialization(walk->paths->facts, walk->routine, walk->at))
        handling = call->target != NONE && call_ways(call, call->target, operand - 1) & WAY_STORED
                       ? HANDLING_KEPT
                       : HANDLING_USED;
    const Declared *declared = program_parameter(walk->routine, walk->at, operand);
    // Through a `void *`, an object that is gone may still serve as a key.
    bool is_token =
        !argument.offset && declared->flags & DECLARED_VOID_POINTEE && declared->kind == DECLARED_POINTER;
    if (handling == HANDLING_CONSUMED && !argument.offset)
        return deeds_give_up(walk, DEED_HAND_OVER, operand,
                             conventions_is_managed(walk->routine->unit, declared));
    if (!is_token && !deeds_use(walk, argument, operand))
        return false;
    if (handling != HANDLING_USED && argument.offset)
        walk->state.tally.flags |= declared->kind == DECLARED_POINTER ? 0 : TALLY_PARTS_KEPT;
    else if (handling == HANDLING_KEPT)
        walk->state.tally.flags |= TALLY_SHARED;
    return handling != HANDLING_UNKNOWN || argument.offset || deeds_lose_track(walk);
}

static Value getter_result(const Call *call, PlaceKey key)
{
    Walk *walk = call->walk;
    Value address = value_plus(call->arguments[0], unit_variable_offset(key));
    const Instruction *send = function_at(walk->function, walk->at);
    Value result = memory_load(walk, &walk->state, address, send->bits > 8 ? send->bits / 8U : 1, key);
    bool lingers = facts_routine(walk->paths->facts, call->target)->function->head.is_synthesized &&
                   program_called(walk->routine, walk->at)->result.flags & DECLARED_LINGERING;
    if (lingers && value_equal(result, THE_OBJECT))
        walk->state.tally.flags |= TALLY_SHARED;
    return result;
}

static Value unwalked_result(const Call *call)
{
    Walk *walk = call->walk;
    const Signature *signature = program_called(walk->routine, walk->at);
    PlaceKey key = call->target != NONE && call->count == 1
                       ? owners_getter_key(facts_routine(walk->paths->facts, call->target))
                       : 0;
    if (key && call->arguments[0].base && call->arguments[0].offset != ANYWHERE)
        return getter_result(call, key);
    if (signature->result.flags & DECLARED_INNER_POINTER && call->count &&
        value_equal(call->arguments[0], THE_OBJECT))
        return value_plus(THE_OBJECT, ANYWHERE);
    if (function_at(walk->function, walk->at)->flags & IS_TO_CLASS &&
        conventions_result(walk->paths->facts, walk->routine, walk->at) == OWNERSHIP_OWNED)
        return walk_fresh(walk, TERM_UNKNOWN, TERM_IS_NONNULL);
    // A message without arguments is taken for a question, which gets the same answer each time.
    const Instruction *instruction = function_at(walk->function, walk->at);
    if (instruction->op == OP_SEND && call->count == 1 && !walk->flow->loop_depths[instruction->block] &&
        conventions_result(walk->paths->facts, walk->routine, walk->at) != OWNERSHIP_OWNED)
        return terms_shared(
            &walk->terms,
            (Term){.kind = TERM_COMPUTED,
                   .left = call->arguments[0],
                   .id = accesses_name_key(program_callee_name(walk->routine, walk->at)) | FIELD_KEY_MARK});
    return opaque_result(walk, instruction->type == TYPE_INTEGER ? &(Callee){0} : call->callee);
}

static bool give_blocks(const Call *call)
{
    for (uint32_t index = 0; index < call->count; index++)
        if (terms_at(&call->walk->terms, call->arguments[index].base)->flags & TERM_IS_BLOCK &&
            !blocks_give(call->walk, call->arguments[index], false))
            return false;
    return true;
}

static bool call_unmodelled(Call *call)
{
    Walk *walk = call->walk;
    if (walk->state.tally.flags & TALLY_BORN) {
        if (!give_blocks(call))
            return false;
        call_weigh(call);
    }
    bool is_getter =
        call->target != NONE && owners_getter_key(facts_routine(walk->paths->facts, call->target));
    Binding binding;
    if ((call->needs_walk || call->merits_walk) && !is_getter && call_may_be_walked(call) &&
        summaries_bind(walk, call->target, call->arguments, call->count, &binding)) {
        apply_outcomes(walk, &binding);
        return false;
    }
    if (call->needs_walk && !is_getter)
        return deeds_lose_track(walk);
    for (uint32_t operand = 1; operand <= call->count; operand++)
        if (call->arguments[operand - 1].base == TERM_ID_OBJECT && !pass_by_declaration(call, operand))
            return false;
    forgetting_apply(walk, &walk->state, call->callee);
    walk->state.results[0] = unwalked_result(call);
    bool never_returns = program_called(walk->routine, walk->at)->promises & PROMISE_NORETURN ||
                         (call->callee->is_complete && call->target != NONE &&
                          !walk->paths->facts->summaries[call->target].may_return);
    return !never_returns || counts_throw(walk);
}

bool counts_call(Walk *walk, const Callee *callee, const Value *arguments, uint32_t count)
{
    Call call = {walk, callee, arguments, count, NONE, false, false};
    if (callee->routines.count == 1 &&
        (callee->is_complete || function_at(walk->function, walk->at)->op == OP_SEND))
        call.target = callee->routines.items[0];
    uint32_t last = count && terms_at(&walk->terms, arguments[count - 1].base)->kind == TERM_SLOT
                        ? state_find(&walk->state, arguments[count - 1])
                        : NONE;
    Cell last_variable = last == NONE ? (Cell){0} : walk->state.cells[last];
    bool is_initialization =
        count && conventions_is_initialization(walk->paths->facts, walk->routine, walk->at);
    // What is kept ready to be initialized again and again is a placeholder, which ignores its count.
    if (is_initialization && value_equal(arguments[0], THE_OBJECT) && walk->census &&
        walk->census->source.kind >= SOURCE_FIELD)
        return deeds_lose_track(walk);
    // Some initializers yield another object, and leave the receiver to their callers.
    if (is_initialization && value_equal(arguments[0], THE_OBJECT) &&
        function_at(walk->function, walk->at)->flags & IS_TO_SUPER && call.target != NONE &&
        !(counts_input_flows(walk->paths, call.target, 0) & FLOW_RETURNED))
        return deeds_lose_track(walk);
    if (callee->contract ? !modelled_call(walk, callee->contract, arguments, count) : !call_unmodelled(&call))
        return false;
    Value result = walk->state.results[0];
    // An initializer may return another object, but then the reference moves to that one.
    if (is_initialization)
        result = arguments[0];
    walk_assign(walk, walk->at, births_at_call(walk, result, &last_variable));
    return true;
}
