// Calls without a model. One whose body is known and concerns the object is walked; any other follows its
// declaration.
#include "analysis/paths/counts/counts.h"

// Methods pass objects on and on, and each is held to its declaration in its own audit.
enum { DEEPEST_PASSING = 4 };

enum { WAYS_TELLING = (WAYS_ESCAPED | WAY_COUNTED) & ~WAY_HIDDEN };

typedef struct {
    Walk *walk;
    const Callee *callee;
    const Value *arguments;
    uint32_t count;
    RoutineId target; // if there is exactly one; or NONE
    bool needs_walk;  // without one, the object's count is unknown afterwards
    bool merits_walk; // without one, the declaration will do
} Call;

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

static uint32_t ways_of(const Call *call, RoutineId body, uint32_t input, uint32_t depth)
{
    const Facts *facts = call->walk->paths->facts;
    if (input >= facts_routine(facts, body)->function->inputs.count)
        return WAY_UNSEEN;
    return facts->summaries[body].inputs[input].at_depth[depth < DEPTH_COUNT ? depth : DEPTH_COUNT - 1].ways;
}

static bool is_receiver(const Walk *walk, uint32_t operand)
{
    return unit_argument(walk->routine->unit, function_at(walk->function, walk->at), operand)->number ==
           INPUT_SELF;
}

static Handling handling_of(const Walk *walk, uint32_t operand)
{
    return conventions_handling(walk->paths->facts, walk->routine, walk->at, operand);
}

// A body that releases or stores a parameter without retaining it departs from its declaration, or may.
static bool may_adopt(const Call *call, RoutineId body, uint32_t input)
{
    uint32_t flows = counts_input_flows(call->walk->paths, body, input);
    return flows & (FLOW_GIVEN_UP | FLOW_STORED) && !(flows & FLOW_RETAINED) &&
           !facts_routine(call->walk->paths->facts, body)->unit->uses_arc;
}

static void weigh_object(Call *call, uint32_t operand)
{
    Walk *walk = call->walk;
    Handling handling = handling_of(walk, operand);
    vector_each (const RoutineId, body, &call->callee->routines) {
        uint32_t flows = counts_input_flows(walk->paths, *body, operand - 1);
        uint32_t ways = ways_of(call, *body, operand - 1, 0);
        if (handling == HANDLING_CONSUMED ||
            operand > facts_routine(walk->paths->facts, *body)->function->inputs.count)
            continue;
        if (is_receiver(walk, operand))
            call->merits_walk |= (flows & FLOW_RETURNED) != 0;
        else if (function_at(walk->function, walk->at)->op == OP_SEND && handling != HANDLING_UNKNOWN) {
            call->needs_walk |= may_adopt(call, *body, operand - 1);
            // A method that keeps its argument on some path is trusted to do so when it matters.
            if (!call->needs_walk && ways & (WAYS_TELLING & ~WAY_RETURNED) && !(flows & FLOW_STORED))
                walk->state.tally.flags |= TALLY_SHARED;
            call->merits_walk |= flows & (FLOWS_COUNTED | FLOW_STORED | FLOW_RETURNED) ||
                                 (flows & FLOW_PASSED && walk->paths->nesting < DEEPEST_PASSING);
        } else if (ways & WAYS_TELLING) {
            call->merits_walk = true;
            call->needs_walk |= !(flows & FLOW_RETAINED) || flows & FLOW_GIVEN_UP;
        }
    }
}

// Returns the cells on the way to the object that the callee is given, or that are in a global.
static CellSet exposed_cells(const Call *call, const Reach *reach)
{
    const State *state = &call->walk->state;
    CellSet cells = 0;
    for (uint32_t index = 0; index < call->count; index++)
        if (call->arguments[index].base != TERM_ID_OBJECT &&
            !(terms_at(&call->walk->terms, call->arguments[index].base)->flags & TERM_IS_BLOCK))
            cells |= state_cells_from(state, call->arguments[index]);
    each_cell (index, reach->cells)
        cells |= terms_at(&call->walk->terms, state->cells[index].address.base)->kind == TERM_GLOBAL
                     ? cell_bit(index)
                     : 0;
    return cells & reach->cells;
}

// Code that cannot be seen leaves an object's instance variables alone, but may do anything with a struct.
static void weigh_holder(Call *call, const Cell *cell)
{
    Walk *walk = call->walk;
    Owners *owners = walk->paths->owners;
    bool is_private = owners_field(owners, cell->key)->variable ||
                      terms_at(&walk->terms, cell->address.base)->kind == TERM_GLOBAL;
    if (cell->keep || cell->value.offset == ANYWHERE) {
        call->merits_walk |= cell->keep && call->callee->is_complete;
    } else if (!is_private) {
        call->needs_walk = true;
    } else {
        vector_each (const RoutineId, body, &call->callee->routines) {
            const Touch *touch = owners_touch(owners, cell->key, *body);
            call->merits_walk |= touch != NULL;
            call->needs_walk |= touch && touch->changes;
        }
    }
}

static void weigh(Call *call)
{
    Walk *walk = call->walk;
    Reach reach;
    state_reach(&walk->state, &walk->terms, &reach);
    for (uint32_t operand = 1; operand <= call->count; operand++) {
        Value argument = call->arguments[operand - 1];
        bool is_block = terms_at(&walk->terms, argument.base)->flags & TERM_IS_BLOCK;
        if (value_equal(argument, THE_OBJECT))
            weigh_object(call, operand);
        else if (is_block && !(walk->state.tally.flags & TALLY_SHARED))
            call->merits_walk |=
                state_depth(&reach, &walk->terms, argument) == 1 && !is_receiver(walk, operand);
    }
    CellSet exposed = exposed_cells(call, &reach);
    each_cell (index, exposed)
        weigh_holder(call, &walk->state.cells[index]);
}

// Across the edge of ARC, an owned result changes hands between the two counts.
static bool may_walk(const Call *call)
{
    const Walk *walk = call->walk;
    const Routine *body = call->target == NONE ? NULL : facts_routine(walk->paths->facts, call->target);
    if (!body)
        return false;
    for (uint32_t operand = 1; operand <= call->count; operand++)
        if (value_equal(call->arguments[operand - 1], THE_OBJECT) &&
            handling_of(walk, operand) == HANDLING_CONSUMED)
            return false;
    return !((body->unit->uses_arc || walk->routine->unit->uses_arc) &&
             program_own_signature(body)->result.kind == DECLARED_OBJECT &&
             conventions_promise(walk->paths->facts, body) == OWNERSHIP_OWNED &&
             !conventions_is_initializer(walk->paths->facts, body));
}

static Handling handling_by_bodies(const Call *call, uint32_t operand)
{
    Handling handling = handling_of(call->walk, operand);
    if (!call->callee->routines.count || handling == HANDLING_CONSUMED)
        return handling;
    uint32_t ways = 0;
    vector_each (const RoutineId, body, &call->callee->routines)
        ways |= ways_of(call, *body, operand - 1, 0);
    bool is_known =
        call->callee->is_complete ||
        (function_at(call->walk->function, call->walk->at)->op == OP_SEND && handling != HANDLING_UNKNOWN);
    if (ways & (WAY_STORED | WAY_COPIED | WAY_COUNTED) && handling == HANDLING_USED)
        return HANDLING_KEPT;
    return is_known && !(ways & WAYS_TELLING) ? HANDLING_USED : handling;
}

static bool pass_by_declaration(const Call *call, uint32_t operand)
{
    Walk *walk = call->walk;
    Value argument = call->arguments[operand - 1];
    Handling handling = handling_by_bodies(call, operand);
    if (is_receiver(walk, operand) &&
        conventions_is_initialization(walk->paths->facts, walk->routine, walk->at))
        handling = call->target != NONE && ways_of(call, call->target, operand - 1, 0) & WAY_STORED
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
        weigh(call);
    }
    bool is_getter =
        call->target != NONE && owners_getter_key(facts_routine(walk->paths->facts, call->target));
    Binding binding;
    if ((call->needs_walk || call->merits_walk) && !is_getter && may_walk(call) &&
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
    bool never_returns = program_called(walk->routine, walk->at)->never_returns ||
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
