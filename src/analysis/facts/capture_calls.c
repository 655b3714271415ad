// What a call does with a pointer among its arguments.
#include "analysis/facts/proofs/exposure.h"
#include "analysis/program/callees.h"

typedef struct {
    Tracker *tracker;
    uint32_t parameter; // numbered as in the source
    uint32_t depth;
} Passing;

static void carry_in_result(Tracker *tracker, Depths depths)
{
    for (uint32_t depth = 0; depth < DEPTH_COUNT; depth++)
        if (depths >> depth & 1)
            tracker_carry(tracker, tracker->user, depth);
}

// Variadic arguments have no input, and are not followed through va_arg.
static Usage usage_in(const Tracker *tracker, FunctionId callee, uint32_t input, uint32_t depth)
{
    if (input >= facts_input_count(tracker->facts, callee))
        return (Usage){.ways = WAY_UNSEEN};
    return facts_summary_of(tracker->facts, callee)->inputs[input].at_depth[depth];
}

// Returns the depths at which what a model reads from a place has the pointer.
static Depths depths_from(const Passing *passing, Place place)
{
    if (place.parameter != passing->parameter)
        return 0;
    if (place.kind == PLACE_PARAMETER)
        return (Depths)(1U << passing->depth);
    return place.kind == PLACE_POINTEE ? tracker_loaded_depths(passing->depth) : 0;
}

static void store_through(Tracker *tracker, uint32_t parameter, Depths depths)
{
    ValueId address = program_argument(tracker->function, tracker->user, parameter);
    if (address != NONE && !function_is_constant(tracker->function->ir, address, 0))
        tracker_store(tracker, address, depths);
}

static void apply_stores(const Passing *passing, const Model *model)
{
    vector_each (const Store, store, &model->stores) {
        Depths depths = depths_from(passing, store->from);
        if (store->at.kind == PLACE_POINTEE)
            store_through(passing->tracker, store->at.parameter, depths);
        else if (depths)
            tracker_note(passing->tracker, WAY_STORED);
    }
    if (model->copies.to && passing->parameter == model->copies.from)
        store_through(passing->tracker, model->copies.to, tracker_loaded_depths(passing->depth));
    if (model->copies.to && passing->parameter == model->copies.to && passing->depth == 0)
        tracker_note(passing->tracker, WAY_OVERWRITTEN);
}

// Returns the one function that a callback can be, or NONE.
static FunctionId callback_body(const Tracker *tracker, const Callback *callback)
{
    ValueId callee = program_argument(tracker->function, tracker->user, callback->parameter);
    if (callee == NONE || facts_varies(tracker->facts, tracker->function))
        return NONE;
    FunctionId body = callees_body_of(&tracker->facts->program, tracker->function, callee);
    return body == NONE || facts_has_rival(tracker->facts, tracker->function, body) ? NONE : body;
}

static void apply_callback(const Passing *passing, const Callback *callback)
{
    Tracker *tracker = passing->tracker;
    FunctionId body = callback_body(tracker, callback);
    for (uint32_t index = 0; index < callback->with.count; index++) {
        Depths depths = depths_from(passing, callback->with.items[index]);
        for (uint32_t depth = 0; depth < DEPTH_COUNT; depth++) {
            if (!(depths >> depth & 1))
                continue;
            Usage usage = body == NONE ? (Usage){.ways = WAYS_LOST}
                                       : usage_in(tracker, body,
                                                  facts_input_for(tracker->facts, body, index + 1), depth);
            tracker_run(tracker, usage, NONE, WAY_UNSEEN);
        }
    }
}

// The retains and releases that ARC inserts are balanced, so only those in the source count as captures.
static uint32_t counting_ways(const Passing *passing, const Model *model)
{
    const Tracker *tracker = passing->tracker;
    if (function_at(tracker->function->ir, tracker->user)->flags & IS_IMPLICIT)
        return 0;
    uint32_t ways = model_has(model->retains, passing->parameter) ? WAY_STORED : 0;
    if (passing->depth == 0 && model_has(model->retains | model_consumed(model), passing->parameter))
        ways |= WAY_COUNTED;
    bool is_given_up = model_has(model->frees | model->releases | model->autoreleases, passing->parameter);
    bool is_torn_down = passing->depth == 1 && model_has(model->tears_down, passing->parameter);
    return (is_given_up && passing->depth == 0) || is_torn_down ? ways | WAY_FREED : ways;
}

static uint32_t access_ways(const Passing *passing, const Model *model)
{
    if (passing->depth && !model_has(model->follows, passing->parameter))
        return 0;
    const Tracker *tracker = passing->tracker;
    Access access = callees_model_access(tracker->function, tracker->user, passing->parameter);
    return WAY_ACCESSED | (access & READS ? WAY_READ : 0U) |
           (access & WRITES || passing->depth ? WAY_WRITTEN : 0U);
}

// A pointer that goes to a container by way of a local's address, as in `g_array_append_val`, is stored.
static uint32_t ways_of_keep(const Passing *passing, const Keep *keep)
{
    if (keep->manner != KEEP_UNKNOWN)
        return keep->manner == KEEP_COPY ? WAY_COPIED : WAY_STORED;
    const Function *function = passing->tracker->function;
    ValueId call = passing->tracker->user;
    uint32_t operand = program_operand_for(function, call, passing->parameter);
    bool is_in_local =
        passing->depth == 1 && operand != NONE &&
        function_at(function->ir, function_operand(function->ir, call, operand))->op == OP_SLOT &&
        program_parameter(function, call, operand)->flags & DECLARED_CONST_POINTEE;
    return WAYS_LOST | (is_in_local ? WAY_STORED : 0U);
}

static void apply_model(const Passing *passing, const Model *model)
{
    Tracker *tracker = passing->tracker;
    tracker_note(tracker, counting_ways(passing, model) | access_ways(passing, model));
    vector_each (const Keep, keep, &model->keeps)
        if (keep->parameter == passing->parameter && (keep->manner != KEEP_CONTENTS || passing->depth))
            tracker_note(tracker, ways_of_keep(passing, keep));
    vector_each (const Place, place, &model->result_places)
        carry_in_result(tracker, depths_from(passing, *place));
    // What realloc returns has the old contents.
    if (model->result == RESULT_NEW && model_has(model->frees, passing->parameter) && passing->depth)
        tracker_carry(tracker, tracker->user, passing->depth);
    vector_each (const Callback, callback, &model->calls)
        apply_callback(passing, callback);
    apply_stores(passing, model);
}

static uint32_t unseen_ways(const Passing *passing)
{
    const Function *function = passing->tracker->function;
    ValueId call = passing->tracker->user;
    const Declared *declared =
        unit_parameter(function->unit, program_signature(function, call), passing->parameter);
    if (declared->flags & DECLARED_NOESCAPE && (passing->depth == 0 || declared->kind == DECLARED_BLOCK))
        return WAY_ACCESSED | WAY_READ | WAY_WRITTEN;
    return (program_callee_name(function, call) ? WAY_UNSEEN : WAY_INDIRECT) |
           (callees_may_do_anything(function, call) ? WAY_HANDED_OVER : 0U) |
           (declared->flags & DECLARED_OWNED ? WAY_COUNTED : 0U);
}

// A function that writes nothing can let a pointer out only in its result.
static void pass_to_pure(const Passing *passing)
{
    Tracker *tracker = passing->tracker;
    const Signature *signature = program_called(tracker->function, tracker->user);
    tracker_note(tracker,
                 WAY_COMPARED | (signature->promises & PROMISE_CONST ? 0U : WAY_ACCESSED | WAY_READ));
    // Any result, even a single bit, may be computed from the pointer's bits.
    if (facts_tracks_bits(tracker->facts) &&
        function_at(tracker->function->ir, tracker->user)->type != TYPE_VOID)
        tracker_note(tracker, WAY_EXPOSED);
    if (signature->result.kind == DECLARED_RECORD)
        tracker_note(tracker, WAY_UNSEEN);
    else if (function_at(tracker->function->ir, tracker->user)->bits >=
             8 * tracker->function->unit->pointer_size)
        carry_in_result(tracker, (1U << DEPTH_COUNT) - 1);
}

static void apply_usage(Tracker *tracker, Usage usage, uint32_t operand)
{
    IndexList operands = function_operands(tracker->function->ir, tracker->user);
    tracker_note(tracker, usage.ways & ~(uint32_t)WAY_RETURNED);
    carry_in_result(tracker, usage.result);
    exposure_note_numbers(tracker, operands.items[operand], usage.numbers);
    for (uint32_t peer = 0; usage.peers >> peer; peer++)
        if (usage.peers >> peer & 1)
            exposure_note_comparison(tracker, operands.items[operand],
                                     peer + 1 < operands.count ? operands.items[peer + 1] : NONE);
}

// A send may run hundreds of bodies, so what they do is united first.
static void pass_to_bodies(Tracker *tracker, const Indices *bodies, uint32_t operand, uint32_t depth)
{
    Usage all = {0};
    vector_each (const FunctionId, body, bodies)
        all = facts_unite(all, usage_in(tracker, *body, operand - 1, depth));
    apply_usage(tracker, all, operand);
}

void tracker_pass(Tracker *tracker, uint32_t operand, uint32_t depth)
{
    const Instruction *call = function_at(tracker->function->ir, tracker->user);
    const Callee *callee = tracker->function->callees[tracker->user];
    Passing passing = {tracker, unit_argument(tracker->function->unit, call, operand)->number, depth};
    // To call a pointer or a block is not to keep it. A block's captures were judged where it was made.
    if (operand == 0 || (call->flags & IS_BLOCK_CALL && passing.parameter == INPUT_SELF)) {
        tracker_note(tracker, depth ? 0 : WAY_ACCESSED | WAY_READ);
        return;
    }
    // To print an address is only to look at it, unless its bits are followed.
    if (unit_argument(tracker->function->unit, call, operand)->flags & ARGUMENT_VALUE &&
        !facts_tracks_bits(tracker->facts)) {
        tracker_note(tracker, depth ? 0 : WAY_COMPARED);
        return;
    }
    // A `%s` is only read, though the callee's way to it through va_arg is not followed.
    if (unit_argument(tracker->function->unit, call, operand)->flags & ARGUMENT_STRING && !callee->model &&
        !facts_tracks_bits(tracker->facts)) {
        tracker_note(tracker, depth ? 0 : WAY_ACCESSED | WAY_READ);
        return;
    }
    if (callee->model)
        apply_model(&passing, callee->model);
    if (callee->model && facts_tracks_bits(tracker->facts))
        exposure_judge_argument(tracker, operand, depth);
    if (callee->functions.count)
        pass_to_bodies(tracker, &callee->functions, operand, depth);
    if (facts_knows_callees(tracker->facts, tracker->function, tracker->user))
        return;
    if (call->op == OP_CALL &&
        program_called(tracker->function, tracker->user)->promises & PROMISES_NO_WRITES)
        pass_to_pure(&passing);
    else
        tracker_note(tracker, unseen_ways(&passing));
}
