#include "analysis/engine/loops.h"

#include "analysis/engine/evaluate.h"
#include "analysis/engine/links.h"

enum { STEPS_UP = 1, STEPS_DOWN = 2 };

static bool is_cursor(const Path *path, ValueId phi)
{
    return path->explorer->flow.roles[phi] & VALUE_STEPS &&
           function_at(path->explorer->ir, phi)->type == TYPE_POINTER;
}

// A cursor runs through an array, so even its first place is an element.
SVal loops_first_value(Path *path, ValueId phi, SVal value)
{
    bool is_element = is_cursor(path, phi) && sval_is_symbolic(value) && !constraints_is_zero(path, value);
    return is_element ? evaluate_element(path, value, sval_number(0), 1, true) : value;
}

// Returns the ways in which a value may differ from the phi: STEPS_UP, STEPS_DOWN or both. What is added or
// multiplied by, and is no constant, is taken to be a length.
static uint32_t direction(const IrFunction *ir, ValueId phi, ValueId value, uint32_t distance)
{
    const Instruction *step = function_at(ir, value);
    bool is_sum =
        step->op == OP_INDEX || (step->op == OP_ARITHMETIC &&
                                 (step->detail <= OPERATOR_MULTIPLY || step->detail == OPERATOR_SHIFT_LEFT));
    if (value == phi || step->op == OP_CONSTANT || (step->op == OP_PHI && distance >= FARTHEST_STEP))
        return 0;
    if (distance >= FARTHEST_STEP ||
        (!is_sum && step->op != OP_OFFSET && step->op != OP_CAST && step->op != OP_PHI))
        return STEPS_UP | STEPS_DOWN;
    uint32_t ways = 0;
    for (uint32_t index = 0; index < (step->op == OP_PHI ? step->operand_count : 1); index++)
        ways |=
            direction(ir, phi, function_operand(ir, value, index), distance + 1 + step->operand_count / 4);
    const Instruction *amount = is_sum ? function_at(ir, function_operand(ir, value, 1)) : step;
    bool is_negative = (amount->op == OP_CONSTANT || amount->op == OP_OFFSET) && amount->number < 0;
    if (is_sum || step->op == OP_OFFSET)
        ways |= is_negative != (step->op == OP_ARITHMETIC && step->detail == OPERATOR_SUBTRACT) ? STEPS_DOWN
                                                                                                : STEPS_UP;
    return ways;
}

static SVal widen_number(Path *path, const Ranges *so_far, uint32_t ways)
{
    SVal widened = path_conjure(path);
    Ranges ranges = ranges_between(ways & STEPS_DOWN ? INT64_MIN : ranges_low(so_far),
                                   ways & STEPS_UP ? INT64_MAX : ranges_high(so_far));
    constraints_set(path, widened.symbol, &ranges);
    return widened;
}

static SVal widen_cursor(Path *path, SVal cursor, uint32_t ways)
{
    SVal base = sval_of(path_base(path, cursor.symbol));
    Ranges offset = constraints_offset(path, cursor);
    if (base.symbol != path_object(path, base))
        offset = RANGES_ALL;
    return evaluate_element(path, base, widen_number(path, &offset, ways), 1, true);
}

// The second node of a list stands for all the rest.
static SVal widen_link(Path *path, SVal link)
{
    if (path_kind(path, link.symbol) != SYM_INITIAL || attribute_exists(path, link))
        return link;
    Ranges ranges = constraints_ranges(path, sval_of(link.symbol));
    SVal node = path_conjure(path);
    constraints_assume(path, node, &ranges);
    escapes_forget_value(path, link);
    return sval_plus(node, link.offset);
}

// Whether an iteration has left a counter as it was at the start, or as it was last widened.
static bool is_unchanged(const Path *path, ValueId phi, SVal value)
{
    const SymExpr *symbol = path_symbol(path, value.symbol);
    if (value.symbol != SYM_ID_ZERO)
        return symbol->kind == SYM_CONJURED && symbol->id == phi && !value.offset;
    return function_is_constant(path->explorer->ir, function_operand(path->explorer->ir, phi, 0),
                                value.offset);
}

SVal loops_next_value(Path *path, ValueId phi, ValueId incoming, SVal value)
{
    const IrFunction *ir = path->explorer->ir;
    bool is_pointer = function_at(ir, phi)->type == TYPE_POINTER;
    if (incoming == phi || (is_pointer ? constraints_is_zero(path, value) : is_unchanged(path, phi, value)))
        return value;
    if (!(path->explorer->flow.roles[incoming] & VALUE_STEPS))
        return is_pointer ? widen_link(path, value) : value;
    uint32_t ways = direction(ir, phi, incoming, 0);
    if (!ways || (!is_pointer && attribute_exists(path, value)))
        return value;
    if (is_pointer && sval_is_symbolic(value)) {
        // As with container_of, a step from a pointer that was read in this iteration leads to another node.
        bool is_link = path_object(path, value) == value.symbol && ways == (STEPS_UP | STEPS_DOWN);
        return is_link ? widen_link(path, value) : widen_cursor(path, value, ways);
    }
    Ranges ranges = constraints_ranges(path, value);
    return widen_number(path, &ranges, ways);
}

bool loops_is_widened(const Path *path, ValueId variable, SVal value)
{
    const SymExpr *symbol = path_symbol(path, value.symbol);
    if (symbol->kind == SYM_ELEMENT)
        symbol = path_symbol(path, symbol->right.symbol);
    return symbol->kind == SYM_CONJURED && path->explorer->flow.roles[variable] & VALUE_STEPS &&
           function_at(path->explorer->ir, variable)->op == OP_PHI &&
           (symbol->detail || function_at(path->explorer->ir, symbol->id)->op == OP_PHI);
}

// Whether a cell that may have changed holds a number that could keep the loop from ending.
static bool may_decide(const Path *path, const JoinPoint *head, const Cell *cell)
{
    return cell->flags & CELL_STALE && !(cell->flags & CELL_FILL) &&
           control_flow_loads_in_loop(&path->explorer->flow, function_at(path->explorer->ir, head->at)->block,
                                      cell->key) &&
           !path_is_private(path, path_object(path, cell->value));
}

// Whether the loop may repeat the arithmetic whose result a cell holds.
static bool may_step(const Path *path, const JoinPoint *head, const Cell *cell)
{
    const Explorer *explorer = path->explorer;
    const IrFunction *ir = explorer->ir;
    BlockId last = explorer->flow.loop_ends[function_at(ir, head->at)->block];
    for (ValueId value = head->at; cell->flags & CELL_STEPPED && value < ir->blocks.items[last].end; value++)
        if (function_is_call(ir, value) ||
            (function_at(ir, value)->op == OP_STORE && explorer->flow.keys[value] == cell->key))
            return true;
    return false;
}

void loops_widen_memory(Path *path, const JoinPoint *head)
{
    for (uint32_t index = 0; index < path->cells.count; index++) {
        Cell *cell = &path->cells.items[index];
        SymId held = path_object(path, cell->value);
        bool is_stepped = may_step(path, head, cell);
        bool is_cursor = is_stepped && cell->size == path->explorer->function->unit->pointer_size &&
                         (path_is_private(path, held) || links_slot(path, held));
        if (is_cursor) {
            cell->value = widen_cursor(path, cell->value, STEPS_UP | STEPS_DOWN);
        } else if (is_stepped || may_decide(path, head, cell)) {
            escapes_forget_cell(path, index);
            cell->flags |= CELL_WRITTEN;
        }
    }
}

static bool may_be(const IrFunction *ir, ValueId variable, ValueId value, uint32_t distance)
{
    IndexList operands = function_operands(ir, value);
    if (function_at(ir, value)->op != OP_PHI || distance > FARTHEST_STEP / 2)
        return false;
    vector_each (const ValueId, operand, &operands)
        if (*operand == variable || may_be(ir, variable, *operand, distance + 1))
            return true;
    return false;
}

bool loops_may_keep(const IrFunction *ir, ValueId variable)
{
    return may_be(ir, variable, variable, 0);
}

static bool is_counter_of_left_loop(const Explorer *explorer, ValueId value, BlockId block, BlockId target)
{
    const Instruction *instruction = function_at(explorer->ir, value);
    if (instruction->op == OP_CAST || instruction->op == OP_ARITHMETIC || instruction->op == OP_OFFSET)
        return is_counter_of_left_loop(explorer, function_operand(explorer->ir, value, 0), block, target);
    BlockId end = explorer->flow.loop_ends[instruction->block];
    return instruction->op == OP_PHI && explorer->flow.roles[value] & VALUE_STEPS && end < target &&
           end >= block;
}

static bool tests_counter(const Explorer *explorer, ValueId branch, BlockId target)
{
    ValueId compare = function_operand(explorer->ir, branch, 0);
    BlockId block = function_at(explorer->ir, branch)->block;
    return function_at(explorer->ir, compare)->op == OP_COMPARE &&
           explorer->flow.loop_starts[block] != NONE &&
           (is_counter_of_left_loop(explorer, function_operand(explorer->ir, compare, 0), block, target) ||
            is_counter_of_left_loop(explorer, function_operand(explorer->ir, compare, 1), block, target));
}

bool loops_is_exit_test(const Explorer *explorer, ValueId branch)
{
    IndexList successors = function_successors(explorer->ir, function_at(explorer->ir, branch)->block);
    return successors.count == 2 && (tests_counter(explorer, branch, successors.items[0]) ||
                                     tests_counter(explorer, branch, successors.items[1]));
}

void loops_leave(Path *path, BlockId target, SVal condition)
{
    const SymExpr *test = path_symbol(path, condition.symbol);
    if (test->kind != SYM_TEST || !tests_counter(path->explorer, path->at, target))
        return;
    SVal subject = sval_of(test->left.symbol);
    int64_t low = test->left.offset;
    int64_t high = test->right.offset;
    Ranges tested = ranges_between(low, high);
    bool is_inside = constraints_check(path, subject, &tested) == TRUTH_TRUE;
    if (low == high)
        return;
    int64_t bound = high == INT64_MAX ? low - !is_inside : high + !is_inside;
    Ranges reached = ranges_between(bound, bound);
    if (constraints_check(path, subject, &reached) == TRUTH_UNKNOWN)
        constraints_assume(path, subject, &reached);
}
