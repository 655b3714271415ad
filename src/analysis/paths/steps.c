// What one instruction does to the path at hand.
#include "analysis/paths/arithmetic.h"
#include "analysis/paths/walk.h"
#include "ir/fold.h"

bool steps_use(Walk *walk, Value address)
{
    if (walk->object_kind == OBJECT_COUNTED)
        return counts_use(walk, address);
    if (!state_has_ended(&walk->state, &walk->terms, address))
        return true;
    outcomes_add(walk, &walk->state, ENDING_USE, walk_trace(walk, 0));
    return false;
}

static bool yield(Walk *walk, Value value)
{
    walk_assign(walk, walk->at, value);
    return true;
}

static Value index_address(Walk *walk, const Instruction *instruction)
{
    Value base = walk_operand(walk, 0);
    Value index = walk_operand(walk, 1);
    if (!index.base)
        return value_plus(base, wrapping_multiply(index.offset, instruction->number));
    return base.base ? value_plus(base, ANYWHERE) : walk_fresh(walk, TERM_UNKNOWN, 0);
}

static Value cast(Walk *walk, const Instruction *instruction)
{
    Value value = walk_operand(walk, 0);
    uint32_t from_bits = function_at(walk->function, function_operand(walk->function, walk->at, 0))->bits;
    if (instruction->type == TYPE_OTHER || !from_bits ||
        (instruction->bits < from_bits && terms_is_object(&walk->terms, value)))
        return walk_fresh(walk, TERM_UNKNOWN, 0);
    if (value.base)
        return value;
    int64_t number = fold_wrap(value.offset, from_bits, instruction->detail);
    return value_number(fold_wrap(number, instruction->bits, instruction->bits > 1));
}

// Code that looks for the object in a field knows that it may be there, although the walk lost track of how.
static void drop_sought_holders(Walk *walk, Value object, Value candidate)
{
    PlaceKey key = terms_at(&walk->terms, candidate.base)->key;
    if (!key || !terms_is_object(&walk->terms, object))
        return;
    for (uint32_t index = 0; index < walk->state.cell_count; index++)
        if (walk->state.cells[index].key == key &&
            terms_is_object(&walk->terms, walk->state.cells[index].value))
            state_forget(&walk->state, cell_bit(index));
}

// Where an unknown pointer turns out to be the object, as at the end of a ring, the walk had the wrong
// picture of who holds it.
static bool fork_equality(Walk *walk, bool result_if_equal)
{
    // A count cannot be kept under two names, so a counted object is taken to have only one.
    if (walk->object_kind == OBJECT_COUNTED)
        return yield(walk, value_number(!result_if_equal));
    walk->state.results[0] = value_number(!result_if_equal);
    walk_fork(walk, &walk->state);
    Reach reach;
    state_reach(&walk->state, &walk->terms, &reach);
    state_forget(&walk->state, memory_holders(walk, &reach));
    return yield(walk, value_number(result_if_equal));
}

// Nothing can be remembered of an unknown place in an object, but it is null just when the object's address
// is.
static Value comparable(Walk *walk, uint32_t operand)
{
    Value value = walk_operand(walk, operand);
    const Function *function = walk->function;
    bool is_null_test =
        function_at(function, function_operand(function, walk->at, operand))->type == TYPE_POINTER &&
        function_is_constant(function, function_operand(function, walk->at, !operand), 0);
    return is_null_test && value.base && value.offset == ANYWHERE ? (Value){.base = value.base} : value;
}

static bool compare(Walk *walk, const Instruction *instruction)
{
    Value left = comparable(walk, 0);
    Value right = comparable(walk, 1);
    if (instruction->detail <= PREDICATE_UNEQUAL && walk->object_kind != OBJECT_COUNTED) {
        drop_sought_holders(walk, left, right);
        drop_sought_holders(walk, right, left);
    }
    Value result =
        arithmetic_compare(&walk->state, &walk->terms, (Predicate)instruction->detail, left, right);
    bool is_sought = left.base && right.base &&
                     terms_is_object(&walk->terms, left) != terms_is_object(&walk->terms, right);
    if (!result.base || !is_sought || instruction->detail > PREDICATE_UNEQUAL)
        return yield(walk, result);
    return fork_equality(walk, instruction->detail == PREDICATE_EQUAL);
}

static bool fork_choices(Walk *walk)
{
    Value condition = walk_operand(walk, 0);
    for (uint32_t choice = 1; choice <= 2; choice++) {
        State state;
        state_copy(&state, &walk->state);
        state.results[0] = walk_operand(walk, choice);
        if (bounds_assume(&state, &walk->terms, condition, RANGE_ZERO, choice == 1))
            walk_fork(walk, &state);
    }
    return false;
}

static bool execute_bulk(Walk *walk, const Instruction *instruction)
{
    Value to = walk_operand(walk, 0);
    Value from = walk_operand(walk, 1);
    Value size = walk_operand(walk, 2);
    if (value_equal(size, value_number(0)))
        return true;
    if (!steps_use(walk, to) || (instruction->op == OP_COPY && !steps_use(walk, from)))
        return false;
    if (instruction->op == OP_COPY)
        memory_copy(walk, to, from, size, 1);
    else
        memory_clear(walk, to, size);
    if (instruction->op == OP_FILL && value_equal(from, value_number(0)) && !size.base && to.base &&
        to.offset != ANYWHERE) {
        state_remove(&walk->state, memory_cells_within(&walk->state, to, size.offset));
        state_add(&walk->state, &walk->terms,
                  (Cell){.address = to, .size = (uint32_t)size.offset, .is_fill = true});
    }
    return true;
}

static void end_scope(Walk *walk)
{
    Value slot = walk_operand(walk, 0);
    state_remove(&walk->state, state_cells_in(&walk->state, slot.base));
    if (slot.base != walk->state.object)
        return;
    walk->state.object = walk_fresh(walk, TERM_OBJECT, terms_at(&walk->terms, slot.base)->flags).base;
}

static bool execute_return(Walk *walk, const Instruction *instruction)
{
    if (program_own_signature(walk->routine)->promises & PROMISE_NORETURN)
        return false;
    for (uint32_t part = 0; part < MOST_RESULTS; part++)
        walk->state.results[part] =
            part < instruction->operand_count ? walk_operand(walk, part) : value_number(0);
    Trace trace = walk_trace(walk, 0);
    trace.point.value = walk->state.leave ? walk->state.leave : walk->at;
    outcomes_add(walk, &walk->state, ENDING_RETURN, trace);
    return false;
}

bool steps_execute(Walk *walk)
{
    const Instruction *instruction = function_at(walk->function, walk->at);
    bool is_done = false;
    if (walk->object_kind == OBJECT_COUNTED && !counts_observe(walk, &is_done))
        return false;
    if (is_done)
        return true;
    switch ((Op)instruction->op) {
    case OP_OFFSET:
        return yield(walk, value_plus(walk_operand(walk, 0), instruction->number));
    case OP_INDEX:
        return yield(walk, index_address(walk, instruction));
    case OP_CAST:
        return yield(walk, cast(walk, instruction));
    case OP_ARITHMETIC:
    case OP_DISTANCE: {
        Value left = walk_operand(walk, 0);
        Operator operation =
            instruction->op == OP_DISTANCE ? OPERATOR_SUBTRACT : (Operator)instruction->detail;
        return yield(walk, arithmetic_apply(&walk->state, &walk->terms, operation, left,
                                            walk_operand(walk, 1), instruction->bits));
    }
    case OP_COMPARE:
        return compare(walk, instruction);
    case OP_SELECT:
        return fork_choices(walk);
    case OP_OPAQUE:
        return yield(walk, walk_fresh(walk, TERM_UNKNOWN, 0));
    case OP_RESULT:
        return yield(walk, instruction->number < MOST_RESULTS ? walk->state.results[instruction->number]
                                                              : walk_fresh(walk, TERM_UNKNOWN, 0));
    case OP_LOAD:
        return access_load(walk);
    case OP_STORE:
        return access_store(walk);
    case OP_COPY:
    case OP_FILL:
        return execute_bulk(walk, instruction);
    case OP_CALL:
    case OP_SEND:
        return calls_execute(walk);
    case OP_SCOPE_END:
        end_scope(walk);
        break;
    case OP_LEAVE:
        walk->state.leave = walk->at;
        break;
    case OP_RETURN:
        return execute_return(walk, instruction);
    case OP_THROW:
    case OP_UNREACHABLE:
    case OP_JUMP:
    case OP_BRANCH:
    case OP_SWITCH:
    case OP_CATCH:
        return false;
    case OP_PARAMETER:
    case OP_CONSTANT:
    case OP_UNDEFINED:
    case OP_SYMBOL:
    case OP_SLOT:
    case OP_PHI:
    case OP_HIDDEN_USE:
        break;
    }
    return true;
}
