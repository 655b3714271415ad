#include "analysis/engine/instructions.h"

#include "analysis/engine/attributes.h"
#include "analysis/engine/constants.h"
#include "analysis/engine/evaluate.h"
#include "analysis/engine/link_doubts.h"
#include "analysis/engine/links.h"
#include "analysis/engine/uses.h"
#include "ir/fold.h"

static const Instruction *operand_at(const Path *path, uint32_t index)
{
    return function_at(path->explorer->ir, function_operand(path->explorer->ir, path->at, index));
}

static bool is_only_compared(const Path *path)
{
    IndexList users = program_users(path->explorer->function, path->at);
    vector_each (const ValueId, user, &users) {
        Op op = (Op)function_at(path->explorer->ir, *user)->op;
        if (op != OP_DISTANCE && op != OP_COMPARE && op != OP_RETURN)
            return false;
    }
    return true;
}

// An unknown number is taken to fit. An address that becomes a number may be hidden by any arithmetic.
static SVal cast(Path *path)
{
    const Instruction *to = path_instruction(path);
    const Instruction *from = operand_at(path, 0);
    SVal value = path_operand(path, 0);
    if (from->type == TYPE_POINTER && to->type != TYPE_POINTER && !is_only_compared(path))
        escapes_value(path, value);
    if (value.symbol != SYM_ID_ZERO)
        return value;
    int64_t number = from->bits < to->bits ? fold_wrap(value.offset, from->bits, to->detail) : value.offset;
    return sval_number(fold_wrap(number, to->bits, to->bits > 1));
}

// The path has been split on the condition. One whose constraints had no room for it takes the second value.
static SVal select_value(Path *path)
{
    Truth is_false = constraints_check(path, path_operand(path, 0), &RANGES_ZERO);
    return uses_pointer(path, is_false == TRUTH_FALSE ? 1 : 2);
}

// A pointer that is compared with null is taken to be null exactly when the start of its object is.
static SVal comparand(const Path *path, uint32_t side)
{
    SVal value = path_operand(path, side);
    bool is_null_test = operand_at(path, side)->type == TYPE_POINTER && sval_is_symbolic(value) &&
                        sval_equal(path_operand(path, !side), sval_number(0));
    return is_null_test ? sval_of(value.symbol) : value;
}

// Whether one side of a comparison is a constant that is too large for the narrower type of the other, as in
// `count > SIZE_MAX / 8` for an `unsigned count`.
static bool is_out_of_reach(const Path *path, uint32_t side)
{
    const IrFunction *ir = path->explorer->ir;
    const Instruction *other = operand_at(path, !side);
    SVal bound = path_operand(path, side);
    if (other->op != OP_CAST || other->detail || bound.symbol != SYM_ID_ZERO)
        return false;
    uint32_t bits = function_at(ir, function_operand(ir, function_operand(ir, path->at, !side), 0))->bits;
    return bits && bits < other->bits && (uint64_t)bound.offset >> bits;
}

static SVal compare(Path *path)
{
    Predicate predicate = (Predicate)path_instruction(path)->detail;
    if (predicate >= PREDICATE_BELOW && (is_out_of_reach(path, 0) || is_out_of_reach(path, 1)))
        return sval_number(is_out_of_reach(path, 1));
    if (operand_at(path, 0)->type == TYPE_POINTER && predicate <= PREDICATE_UNEQUAL)
        link_doubts_at_comparison(path, path_object(path, path_operand(path, 0)),
                                  path_object(path, path_operand(path, 1)));
    return evaluate_comparison(path, predicate, comparand(path, 0), comparand(path, 1));
}

static SVal opaque(Path *path)
{
    const Instruction *instruction = path_instruction(path);
    for (uint32_t index = 0; index < instruction->operand_count; index++)
        if (operand_at(path, index)->type == TYPE_POINTER)
            escapes_value(path, path_operand(path, index));
    if (!instruction->number || instruction->operand_count > 2)
        return path_conjure(path);
    SVal value = path_combine(
        path, (SymExpr){SYM_OPAQUE, .id = (uint32_t)instruction->number,
                        .left = instruction->operand_count ? path_operand(path, 0) : sval_number(0),
                        .right = instruction->operand_count > 1 ? path_operand(path, 1) : sval_number(0)});
    return instruction->bits == 1 ? evaluate_test(path, value, 0, 0, !instruction->detail) : value;
}

static Bytes accessed(const Path *path)
{
    const Explorer *explorer = path->explorer;
    int64_t size = path_instruction(path)->number;
    SVal address = path_operand(path, 0);
    // What is either some pointer or null is that pointer once it is dereferenced.
    const SymExpr *base = path_symbol(path, address.symbol);
    if (base->kind == SYM_INTERIOR && base->detail)
        address = sval_plus(base->left, address.offset);
    return (Bytes){address, size > 0 && size < CELL_ENDLESS ? (uint32_t)size : CELL_ENDLESS,
                   explorer->flow.keys[path->at]};
}

// The address of errno comes from a library function without arguments.
static bool is_of_error_number(const Function *function, ValueId access)
{
    ValueId address = function_operand(function->ir, access, 0);
    return program_model_at(function, address) && function_at(function->ir, address)->operand_count == 1 &&
           function_at(function->ir, access)->type == TYPE_INTEGER;
}

// Any call may change errno, so it has no cell. Returns the value that the statement before a load has put
// there, as in `errno = start(); if (errno)`; or NONE.
static ValueId find_error_number(const Path *path)
{
    const Function *function = path->explorer->function;
    const IrFunction *ir = function->ir;
    ValueId address = function_operand(ir, path->at, 0);
    ValueId store = address - 1;
    if (address + 1 != path->at || !is_of_error_number(function, path->at) ||
        function_at(ir, store)->op != OP_STORE || !is_of_error_number(function, store))
        return NONE;
    bool is_same =
        function_operand(ir, function_operand(ir, store, 0), 0) == function_operand(ir, address, 0);
    return is_same && path->explorer->flow.join_at[address] == NONE ? function_operand(ir, store, 1) : NONE;
}

// Code that passes errno on without testing it knows that a call has failed.
static bool takes_error_number(const Path *path)
{
    const Function *function = path->explorer->function;
    if (!is_of_error_number(function, path->at))
        return false;
    IndexList users = program_users(function, path->at);
    vector_each (const ValueId, user, &users)
        if (function_at(function->ir, *user)->op == OP_COMPARE ||
            function_at(function->ir, *user)->op == OP_SWITCH)
            return false;
    return true;
}

// Another thread, a signal handler or a jump may have changed what is volatile or atomic.
static SVal load(Path *path)
{
    ValueId error = find_error_number(path);
    if (error != NONE)
        return path->explorer->values[error];
    link_doubts_at_load(path);
    SVal value = store_load(path, accessed(path));
    if (takes_error_number(path) && constraints_check(path, value, &RANGES_ZERO) == TRUTH_UNKNOWN)
        constraints_set(path, value.symbol, &(Ranges){1, {{1, INT32_MAX}}});
    if (!(path_instruction(path)->flags & (IS_VOLATILE | IS_ATOMIC)))
        return value;
    escapes_forget_value(path, value);
    return path_conjure(path);
}

static void store(Path *path)
{
    ValueId source = function_operand(path->explorer->ir, path->at, 1);
    SVal value = uses_pointer(path, 1);
    const Instruction *instruction = path_instruction(path);
    if (instruction->flags & (IS_CONDITIONAL | IS_ATOMIC | IS_VOLATILE)) {
        escapes_value(path, value);
        bool is_followed = !(instruction->flags & IS_CONDITIONAL) && links_lead_to_interest(path, value);
        value = is_followed ? value : sval_of(SYM_ID_UNKNOWN);
    }
    // The compiler moves pointers as numbers too: in atomics, and in structs that are passed in registers.
    bool is_number =
        instruction->type != TYPE_POINTER && !(instruction->flags & IS_ATOMIC) && instruction->site;
    Link *link = store_write(path, accessed(path), value,
                             (path->explorer->flow.roles[source] & VALUE_STEPS ? CELL_STEPPED : 0) |
                                 (is_number ? CELL_NUMBER : 0));
    if (link)
        link->counter =
            link_doubts_counter(path->explorer, function_operand(path->explorer->ir, path->at, 0));
}

// A size that is not known covers the member, if that is an array, and else the rest of the object.
static Bytes bulk_bytes(const Path *path, uint32_t operand)
{
    SVal size = constraints_resolve(path, path_operand(path, 2));
    const Instruction *address = operand_at(path, operand);
    if (size.symbol == SYM_ID_ZERO && size.offset >= 0 && size.offset < CELL_ENDLESS)
        return (Bytes){path_operand(path, operand), (uint32_t)size.offset, KEY_ANY};
    bool is_array = address->op == OP_INDEX || (address->op == OP_OFFSET && address->detail == OFFSET_DECAY);
    return (Bytes){path_operand(path, operand), CELL_ENDLESS, is_array ? address->field : KEY_ANY};
}

// With a size that may be zero, the pointer may be null.
static bool use_in_bulk(Path *path, uint32_t operand)
{
    if (constraints_check(path, path_operand(path, 2), &RANGES_ZERO) == TRUTH_FALSE)
        return uses_dereference(path, operand);
    return uses_check(path, (Use){USE_PASS, path_operand(path, operand), .operand = operand}, NULL);
}

static bool run_bulk(Path *path)
{
    bool is_copy = path_instruction(path)->op == OP_COPY;
    Bytes to = bulk_bytes(path, 0);
    if (!to.size)
        return true;
    if (!use_in_bulk(path, 0) || (is_copy && !use_in_bulk(path, 1)))
        return false;
    if (is_copy)
        store_copy(path, to, bulk_bytes(path, 1));
    else if (to.size != CELL_ENDLESS && constraints_is_zero(path, path_operand(path, 1)))
        store_zero(path, to);
    else
        store_forget(path, to);
    return true;
}

static SVal element(Path *path)
{
    const Instruction *instruction = path_instruction(path);
    bool is_in_loop = path->explorer->flow.loop_starts[instruction->block] != NONE;
    return evaluate_element(path, path_operand(path, 0), path_operand(path, 1), (uint32_t)instruction->number,
                            is_in_loop);
}

static SVal result_part(Path *path)
{
    int64_t part = path_instruction(path)->number;
    return part < MOST_RESULTS && path->results[part].symbol != SYM_ID_UNKNOWN ? path->results[part]
                                                                               : path_conjure(path);
}

static SVal compute(Path *path)
{
    const Instruction *instruction = path_instruction(path);
    Explorer *explorer = path->explorer;
    switch ((Op)instruction->op) {
    case OP_PARAMETER:
        return symbols_intern(&explorer->symbols,
                              (SymExpr){SYM_PARAMETER, .id = (uint32_t)instruction->number});
    case OP_CONSTANT:
        return sval_number(instruction->number);
    case OP_SYMBOL:
        return constants_address(explorer, program_entity_of(explorer->function, path->at));
    case OP_SLOT:
        return symbols_intern(&explorer->symbols, (SymExpr){SYM_SLOT, .id = path->at});
    case OP_OFFSET:
        return sval_plus(path_operand(path, 0), instruction->number);
    case OP_INDEX:
        return element(path);
    case OP_CAST:
        return cast(path);
    case OP_ARITHMETIC:
        return evaluate_operation(path, (Operator)instruction->detail, path_operand(path, 0),
                                  path_operand(path, 1), instruction->bits);
    case OP_DISTANCE:
        return evaluate_difference(path, path_operand(path, 0), path_operand(path, 1));
    case OP_COMPARE:
        return compare(path);
    case OP_SELECT:
        return select_value(path);
    case OP_OPAQUE:
        return opaque(path);
    case OP_LOAD:
        return load(path);
    case OP_RESULT:
        return result_part(path);
    case OP_UNDEFINED:
        return path_conjure(path);
    case OP_STORE:
        store(path);
        break;
    case OP_LEAVE:
        path->leave = path_trace(path, NONE, NULL);
        map_add(explorer->arena, &explorer->seen, map_pair(SEEN_LEAVE, path->at));
        break;
    case OP_SCOPE_END:
        store_end_slot(path, path_operand(path, 0).symbol);
        attribute_notify_event(path, (Event){EVENT_SCOPE_END, path_operand(path, 0), .operand = 0});
        break;
    case OP_HIDDEN_USE:
    case OP_PHI:
    case OP_COPY:
    case OP_FILL:
    case OP_CALL:
    case OP_SEND:
    case OP_JUMP:
    case OP_BRANCH:
    case OP_SWITCH:
    case OP_CATCH:
    case OP_RETURN:
    case OP_THROW:
    case OP_UNREACHABLE:
        break;
    }
    return sval_number(0);
}

bool instructions_run(Path *path)
{
    Op op = (Op)path_instruction(path)->op;
    if (op == OP_COPY || op == OP_FILL)
        return run_bulk(path);
    if ((op == OP_LOAD || op == OP_STORE) && !uses_dereference(path, 0))
        return false;
    path->explorer->values[path->at] = compute(path);
    return true;
}
