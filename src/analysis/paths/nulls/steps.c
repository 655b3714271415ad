// What the instructions, branches and joins of a walk mean for a hunt.
#include "analysis/origins.h"
#include "analysis/paths/nulls/hunt.h"

void hunt_add_step(Paths *paths, Witness *witness, Location location, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    Step step = {location, text_format_list(paths->arena, format, arguments)};
    va_end(arguments);
    vector_push(paths->arena, witness, step);
}

Walk *hunt_start(Arena *arena, Paths *paths, RoutineId routine, Hunt *hunt)
{
    Walk *walk = walk_start(arena, paths, routine, OBJECT_NULL);
    walk->hunt = hunt;
    walk->leads_to_source = arena_array(arena, bool, walk->function->blocks.count);
    walk_set_inputs(walk);
    // A path on which the routine's own callers have broken their promise is theirs to answer for.
    vector_each (const Input, input, &walk->function->inputs)
        if (unit_parameter(walk->routine->unit, walk->routine->symbol->signature, input->number)->flags &
            (DECLARED_NONNULL | DECLARED_NOT_NULLABLE))
            walk->values[input->value] = walk_fresh(walk, TERM_UNKNOWN, TERM_IS_NONNULL | TERM_IS_OUTSIDE);
    return walk;
}

static void tell_turns(Walk *walk, Witness *witness)
{
    for (const Turn *turn = walk->state.turns; turn < walk->state.turns + walk->state.turn_count; turn++) {
        Location branch = program_locate(walk->routine, turn->branch, 0);
        Location next = program_locate(walk->routine, walk->function->blocks.items[turn->taken].first, 0);
        if (turn->taken == walk->hunt->suspects.null_side)
            hunt_add_step(walk->paths, witness, branch, "this test finds it to be null");
        else if (next.line != branch.line)
            hunt_add_step(walk->paths, witness, branch, "from this test, the path goes on at line %u",
                          next.line);
    }
}

static bool observe_sink(Walk *walk)
{
    Hunt *hunt = walk->hunt;
    const Instruction *sink = function_at(walk->function, walk->at);
    bool is_written =
        walk->state.has_null || (hunt->suspects.has_literal &&
                                 (!hunt->suspects.values.count ||
                                  function_at(walk->function, hunt->suspects.values.items[0])->op != OP_PHI));
    bool is_sent_to_nil = sink->op == OP_SEND && value_equal(walk_operand(walk, 1), value_number(0));
    if (!is_written || is_sent_to_nil || !value_equal(walk_operand(walk, hunt->operand), value_number(0)))
        return walk->flow->loop_depths[sink->block];
    Witness witness = {0};
    if (hunt->suspects.values.count)
        tell_turns(walk, &witness);
    if (sink->op != OP_RETURN &&
        !demands_declared(walk->paths, walk->routine, walk->at, hunt->operand, &witness) &&
        !demands_inferred(walk, hunt->operand, &witness))
        return walk->flow->loop_depths[sink->block];
    hunt->witness = witness;
    hunt->end = sink->op == OP_RETURN && walk->state.leave ? walk->state.leave : walk->at;
    hunt->has_witness = walk->is_over = true;
    return false;
}

// A cursor starts out as the parameter, so any pointer that is null here and comes from a phi will do.
static bool is_the_null(Walk *walk, uint32_t operand)
{
    ValueId base =
        function_base(walk->function, origins_strip(walk->paths->facts, walk->routine,
                                                    function_operand(walk->function, walk->at, operand)));
    return base == walk->hunt->parameter || (function_at(walk->function, base)->op == OP_PHI &&
                                             function_at(walk->function, base)->type == TYPE_POINTER &&
                                             value_equal(walk_value(walk, base), value_number(0)));
}

static bool trips_in_call(Walk *walk, Witness *witness)
{
    const Instruction *call = function_at(walk->function, walk->at);
    for (uint32_t operand = 1; operand < call->operand_count; operand++) {
        if (!is_the_null(walk, operand) || !value_equal(walk_operand(walk, operand), value_number(0)))
            continue;
        const char *name = program_callee_name(walk->routine, walk->at);
        Witness inner = {0};
        const char *reason = demands_declared(walk->paths, walk->routine, walk->at, operand, &inner);
        if (!reason && !demands_inferred(walk, operand, &inner))
            continue;
        hunt_add_step(walk->paths, witness, program_locate(walk->routine, walk->at, operand),
                      "'%s' passes it on to '%s'%s%s", walk->routine->name, name ? name : "this function",
                      reason ? ", " : "", reason ? reason : "");
        vector_each (const Step, step, &inner)
            vector_push(walk->paths->arena, witness, *step);
        return true;
    }
    return false;
}

static bool trips(Walk *walk, Witness *witness)
{
    const Instruction *instruction = function_at(walk->function, walk->at);
    Op op = (Op)instruction->op;
    bool is_bulk =
        (op == OP_COPY || op == OP_FILL) &&
        bounds_is_within(&walk->state, &walk->terms, walk_operand(walk, 2), RANGE_ZERO) == TRUTH_FALSE;
    bool is_access =
        (op == OP_LOAD || op == OP_STORE || op == OP_CALL || is_bulk) && !(instruction->flags & IS_VOLATILE);
    if (!is_access || !(is_the_null(walk, 0) || (op == OP_COPY && is_the_null(walk, 1))))
        return walk->routine->callees[walk->at] && trips_in_call(walk, witness);
    hunt_add_step(walk->paths, witness, program_locate(walk->routine, walk->at, 0), "'%s' %s it here",
                  walk->routine->name, op == OP_CALL ? "calls" : "dereferences");
    return true;
}

static bool observe_callee(Walk *walk)
{
    Hunt *hunt = walk->hunt;
    Witness witness = {0};
    if (function_at(walk->function, walk->at)->op == OP_RETURN) {
        hunt->has_survivor = walk->is_over = true;
        return false;
    }
    if (!trips(walk, &witness))
        return true;
    if (!hunt->has_witness || witness.count < hunt->witness.count)
        hunt->witness = witness;
    hunt->has_witness = true;
    return false;
}

bool nulls_observe(Walk *walk)
{
    if (walk->hunt->sink == NONE)
        return observe_callee(walk);
    return walk->at != walk->hunt->sink || observe_sink(walk);
}

void nulls_enter(Walk *walk, BlockId from, BlockId to)
{
    const Suspects *suspects = &walk->hunt->suspects;
    walk->state.repeated_loop = to <= from ? to : 0;
    vector_each (const ValueId, phi, &suspects->values) {
        if (function_at(walk->function, *phi)->op != OP_PHI || function_at(walk->function, *phi)->block != to)
            continue;
        ValueId incoming =
            function_operand(walk->function, *phi, function_predecessor_index(walk->function, to, from));
        Op op = (Op)function_at(walk->function, incoming)->op;
        if (op != OP_PHI)
            walk->state.has_null = op == OP_SELECT || function_is_constant(walk->function, incoming, 0);
    }
    if (walk->hunt->sink != NONE && to == suspects->null_side)
        walk->state.has_null = true;
}

bool nulls_join(Walk *walk, BlockId block, uint64_t *kinship)
{
    const Hunt *hunt = walk->hunt;
    *kinship = (uint64_t)walk->state.has_null << 1 | (walk->state.repeated_loop == block);
    vector_each (const ValueId, value, &walk->flow->live[block])
        vector_each (const ValueId, suspect, &hunt->suspects.values)
            if (*suspect == *value && value_equal(walk_value(walk, *value), value_number(0)))
                *kinship = *kinship * 0x100000001b3U + *value;
    return hunt->sink == NONE || walk->leads_to_source[block];
}
