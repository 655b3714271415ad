#include "analysis/engine/branches.h"

#include "analysis/engine/escapes.h"
#include "analysis/engine/link_doubts.h"
#include "analysis/engine/links.h"
#include "analysis/engine/loops.h"
#include "analysis/facts/origins.h"

Ranges branches_values_for(const Path *path, uint32_t successor)
{
    const Instruction *terminator = path_instruction(path);
    if (terminator->op == OP_BRANCH)
        return successor ? RANGES_ZERO : RANGES_NONZERO;
    if (successor)
        return ranges_between(path_operand(path, successor).offset, path_operand(path, successor).offset);
    Ranges rest = constraints_ranges(path, path_operand(path, 0));
    for (uint32_t index = 1; index < terminator->operand_count && rest.count; index++) {
        Ranges others = ranges_between(path_operand(path, index).offset, path_operand(path, index).offset);
        others = ranges_complement(&others);
        rest = ranges_intersect(&rest, &others);
    }
    return rest;
}

ValueId branches_tested_pointer(const IrFunction *ir, ValueId condition)
{
    const Instruction *instruction = function_at(ir, condition);
    if (instruction->op == OP_CAST ||
        (instruction->op == OP_ARITHMETIC && instruction->detail == OPERATOR_XOR))
        return branches_tested_pointer(ir, function_operand(ir, condition, 0));
    if (instruction->op != OP_COMPARE || instruction->detail > PREDICATE_UNEQUAL)
        return NONE;
    for (uint32_t side = 0; side < 2; side++) {
        ValueId other = function_operand(ir, condition, !side);
        if (function_is_constant(ir, function_operand(ir, condition, side), 0))
            return function_at(ir, other)->type == TYPE_POINTER ? other : branches_tested_pointer(ir, other);
    }
    return NONE;
}

ValueId branches_subject(const IrFunction *ir, const Branch *branch)
{
    ValueId value = function_operand(ir, branch->at, 0);
    while (function_at(ir, value)->op == OP_COMPARE || function_at(ir, value)->op == OP_CAST)
        value = function_operand(ir, value,
                                 function_at(ir, value)->op == OP_COMPARE &&
                                     function_at(ir, function_operand(ir, value, 0))->op == OP_CONSTANT);
    return value;
}

bool branches_found_equal(const IrFunction *ir, const Branch *branch)
{
    const Instruction *test = function_at(ir, function_operand(ir, branch->at, 0));
    return test->op == OP_COMPARE &&
           test->detail == (branch->successor ? PREDICATE_UNEQUAL : PREDICATE_EQUAL);
}

bool branches_depend_on(const IrFunction *ir, ValueId value, Op source)
{
    Op op = (Op)function_at(ir, value)->op;
    if (op != OP_CAST && op != OP_COMPARE && op != OP_ARITHMETIC)
        return (op == OP_SEND ? OP_CALL : op) == source;
    IndexList operands = function_operands(ir, value);
    return branches_depend_on(ir, operands.items[0], source) ||
           (op == OP_COMPARE && branches_depend_on(ir, operands.items[1], source));
}

bool branches_is_in_loop_head(const IrFunction *ir, ValueId instruction)
{
    BlockId block = function_at(ir, instruction)->block;
    IndexList predecessors = function_predecessors(ir, block);
    vector_each (const BlockId, predecessor, &predecessors)
        if (*predecessor >= block)
            return true;
    return false;
}

static bool excludes_number(const IrFunction *ir, const Branch *branch)
{
    ValueId condition = function_operand(ir, branch->at, 0);
    const Instruction *compare = function_at(ir, condition);
    if (function_at(ir, branch->at)->op != OP_BRANCH || compare->op != OP_COMPARE ||
        compare->detail > PREDICATE_UNEQUAL)
        return false;
    const Instruction *number = function_at(ir, function_operand(ir, condition, 1));
    return number->op == OP_CONSTANT && number->type == TYPE_INTEGER &&
           branch->successor == (compare->detail == PREDICATE_EQUAL);
}

// Returns the value of which a path has found some bits to be clear, or NONE.
static ValueId lacks_bits(const IrFunction *ir, const Branch *branch)
{
    ValueId condition = function_operand(ir, branch->at, 0);
    const Instruction *compare = function_at(ir, condition);
    if (compare->op != OP_COMPARE || compare->detail != PREDICATE_UNEQUAL || branch->successor != 1)
        return NONE;
    ValueId bits = function_operand(ir, condition, 0);
    bool is_mask =
        function_at(ir, bits)->op == OP_ARITHMETIC && function_at(ir, bits)->detail == OPERATOR_AND;
    return is_mask ? function_operand(ir, bits, 0) : NONE;
}

bool branches_match_no_case(const IrFunction *ir, const Branch *branch, const Branch *before)
{
    if (function_at(ir, branch->at)->op == OP_SWITCH)
        return !branch->successor;
    if (before && lacks_bits(ir, branch) != NONE && lacks_bits(ir, branch) == lacks_bits(ir, before))
        return function_at(ir, before->at)->block ==
                   ir->blocks.items[function_at(ir, branch->at)->block].dominator &&
               ir->blocks.items[function_at(ir, branch->at)->block].predecessor_count == 1;
    return before && before->subject == branch->subject && excludes_number(ir, before) &&
           excludes_number(ir, branch);
}

void branches_lose_equal_values(Path *path, SymId subject)
{
    const SymExpr *difference = path_symbol(path, subject);
    if (difference->kind != SYM_DIFFERENCE ||
        path_object(path, difference->left) == path_object(path, difference->right) ||
        !constraints_is_zero(path, sval_of(subject)))
        return;
    SymId objects[] = {path_object(path, difference->left), path_object(path, difference->right)};
    link_doubts_at_comparison(path, objects[0], objects[1]);
    for (uint32_t side = 0; side < 2; side++) {
        // The callers know what their parameters are equal to, unless it is something that they cannot name.
        if (path_kind(path, objects[side]) == SYM_PARAMETER && !path_symbol(path, objects[!side])->is_input)
            escapes_value(path, sval_of(objects[side]));
        attribute_notify_loss(path, objects[side]);
        attribute_notify_event(path, (Event){EVENT_FORGET, sval_of(objects[side]), .operand = NONE});
    }
}

// If the function does nothing at all to dispose of what a local holds, its length makes no difference.
static bool is_never_emptied(const Path *path, SymId object)
{
    Explorer *explorer = path->explorer;
    if (!links_slot(path, object))
        return false;
    ValueId slot = path_symbol(path, object)->id;
    uint32_t *answer = map_at(explorer->arena, &explorer->seen, map_pair(SEEN_EMPTIED, slot));
    if (*answer == NONE)
        *answer = takers_leave_alone(explorer->engine->graph.facts, explorer->function, slot);
    return *answer;
}

void branches_lose_what_may_be_empty(Path *path, SymId subject)
{
    Ranges ranges = constraints_ranges(path, sval_of(subject));
    if (ranges_high(&ranges) > 0 || attribute_exists(path, sval_of(subject)) ||
        path_kind(path, subject) == SYM_NEW)
        return;
    vector_each (const Cell, length, &path->cells) {
        if (length->value.symbol != subject || !(length->key & FIELD_KEY_MARK) ||
            !path_is_private(path, length->object) || is_never_emptied(path, length->object))
            continue;
        Ranges near = ranges_between(wrapping_subtract(length->address.offset, FARTHEST_LENGTH),
                                     wrapping_add(length->address.offset, FARTHEST_LENGTH));
        vector_each (const Cell, cell, &path->cells)
            if (cell->object == length->object && sval_is_symbolic(cell->value) &&
                ranges_cover(&near, &(Ranges){1, {{cell->address.offset, cell->address.offset}}}))
                escapes_value(path, cell->value);
    }
}

// Whether a test of a value is about the symbol that it holds. The result of a call is tested to see if the
// call has failed, also where it returns its argument.
static bool speaks_of(const Path *path, ValueId pointer, SymId subject)
{
    const IrFunction *ir = path->explorer->ir;
    const SymExpr *symbol = path_symbol(path, subject);
    const Instruction *instruction = function_at(ir, pointer);
    if (function_is_call(ir, pointer))
        return !symbol->is_input &&
               (symbol->id == pointer || symbol->id == origins_strip(path->explorer->engine->graph.facts,
                                                                     path->explorer->function, pointer));
    if (instruction->op != OP_PHI)
        return instruction->op != OP_INDEX && instruction->op != OP_OFFSET;
    IndexList operands = function_operands(ir, pointer);
    vector_each (const ValueId, operand, &operands)
        if (function_at(ir, *operand)->op != OP_PHI && symbol->is_input &&
            !speaks_of(path, *operand, subject))
            return false;
    return true;
}

// A comparison of a null with null has been folded, but is still about that null. Its value is only at hand
// if no join lies between.
static SymId subject_of(const Path *path, ValueId condition)
{
    const IrFunction *ir = path->explorer->ir;
    const Instruction *compare = function_at(ir, condition);
    SymId subject = constraints_subject(path, path_operand(path, 0));
    if (subject != SYM_ID_ZERO || compare->op != OP_COMPARE ||
        compare->block != path_instruction(path)->block ||
        branches_tested_pointer(ir, condition) != function_operand(ir, condition, 0))
        return subject;
    SVal pointer = path->explorer->values[function_operand(ir, condition, 0)];
    return pointer.offset ? SYM_ID_ZERO : pointer.symbol;
}

static void notify_null_test(Path *path, ValueId condition, SVal subject)
{
    ValueId pointer = branches_tested_pointer(path->explorer->ir, condition);
    if (pointer != NONE && sval_is_symbolic(subject) && constraints_is_zero(path, subject) &&
        speaks_of(path, pointer, subject.symbol))
        attribute_notify_event(path, (Event){EVENT_TEST_NULL, subject, .operand = 0});
}

bool branches_take(Path *path, uint32_t successor, const Ranges *values, bool is_assumed)
{
    Explorer *explorer = path->explorer;
    ValueId source = function_operand(explorer->ir, path->at, 0);
    SVal condition = path_operand(path, 0);
    SymId subject = subject_of(path, source);
    bool had_guessed = path->has_guessed;
    if (is_assumed && !constraints_assume(path, condition, values))
        return false;
    BlockId loop = explorer->flow.loop_starts[path_instruction(path)->block];
    if (!is_assumed && loop != NONE && loops_is_exit_test(explorer, path->at))
        map_add(explorer->arena, &explorer->seen, map_pair(SEEN_COUNTED_LOOP, loop));
    if (path_instruction(path)->flags & IS_IDLE) {
        path->has_guessed = had_guessed;
        return true;
    }
    // A branch on what a call has returned is as much a choice as the case of the summary that decided it.
    Branch branch = {
        path->branches, path->at,
        successor,      path->branches ? path->branches->count + 1 : 1,
        subject,        .is_assumed = is_assumed || branches_depend_on(explorer->ir, source, OP_CALL)};
    path->branches = arena_copy(explorer->arena, &branch, 1, sizeof branch);
    if (is_assumed && path_instruction(path)->op == OP_BRANCH)
        loops_leave(path, function_successors(explorer->ir, path_instruction(path)->block).items[successor],
                    condition);
    if (is_assumed)
        branches_lose_equal_values(path, subject);
    if (is_assumed && path->attributes.count) {
        attribute_notify_assume(path, subject);
        if (branches_tested_pointer(explorer->ir, source) == NONE)
            branches_lose_what_may_be_empty(path, subject);
    }
    notify_null_test(path, source, sval_of(subject));
    return true;
}
