#include "analysis/domains/heap_risks.h"

#include "analysis/domains/heap.h"
#include "analysis/engine/arguments.h"
#include "analysis/engine/links.h"
#include "analysis/facts/captures.h"
#include "analysis/facts/releases.h"

static const Facts *facts_of(const Path *path)
{
    return path->explorer->engine->graph.facts;
}

static bool is_borrowed(const Path *path, uint32_t operand)
{
    return borrowers_borrow(path->explorer->engine->graph.borrowers, path->explorer->function, path->at,
                            operand);
}

bool heap_risks_is_holder(const Path *path, const Cell *cell, const Attribute *allocation)
{
    return cell->flags & CELL_WRITTEN && path_object(path, cell->value) == allocation->symbol &&
           cell->object != allocation->symbol;
}

static bool is_registered(const Path *path, SymId holder)
{
    Explorer *explorer = path->explorer;
    const SymExpr *symbol = path_symbol(path, holder);
    if (symbol->kind == SYM_PARAMETER)
        return takers_of_input(facts_of(path), explorer->function, symbol->id)->is_registered;
    uint32_t *answer = map_at(explorer->arena, &explorer->seen, map_pair(SEEN_REGISTERED, symbol->id));
    if (*answer == NONE)
        *answer = takers_of_struct(facts_of(path), explorer->function, symbol->id).is_registered;
    return *answer;
}

bool heap_risks_is_at_hand(const Path *path, const Cell *cell)
{
    const Slot *slot = links_slot(path, cell->address.symbol);
    return cell->size == path->explorer->function->unit->pointer_size &&
           (slot ? slot->kind == SLOT_LOCAL : path_kind(path, cell->address.symbol) == SYM_PARAMETER) &&
           !is_registered(path, cell->object);
}

static Risk greater(Risk left, Risk right)
{
    return left > right ? left : right;
}

static bool may_reach_through_link(const Path *path, SymId holder)
{
    if (!takers_may_be_disposal(path->explorer->function, path->at))
        return false;
    vector_each (const Cell, cell, &path->cells)
        if (cell->object != holder && path_object(path, cell->value) == holder)
            return true;
    return false;
}

// A block with callbacks in it is made for a library to keep, and one of them frees it.
static bool has_callback(const Path *path, const Attribute *allocation)
{
    vector_each (const Cell, cell, &path->cells) {
        const SymExpr *value = path_symbol(path, cell->value.symbol);
        if (cell->object == allocation->symbol && value->kind == SYM_GLOBAL &&
            program_entity(path->explorer->engine->program, value->id)->kind == SYMBOL_FUNCTION)
            return true;
    }
    return false;
}

// For an operand that points into the struct which has the cell. Code out of view is taken to stay within a
// member that is no struct.
static Risk risk_as_member(const Path *path, const Attribute *allocation, const Cell *cell, uint32_t operand)
{
    const Function *function = path->explorer->function;
    SVal argument = path_operand(path, operand);
    CallArgument given = arguments_at(path, operand);
    const Model *model = function->callees[path->at]->model;
    if (model && model_has(model->sends, given.number))
        return RISK_LIKELY;
    CellKey member = arguments_extent(path, &given).key;
    bool is_unseen = !function->callees[path->at]->functions.count;
    if (member && member != cell->key && cell->key & FIELD_KEY_MARK && is_unseen)
        return RISK_NONE;
    // Untyped bytes may be copied, and then it is the copy of the struct that is torn down.
    if (cell->key == KEY_HIDDEN && is_unseen && given.declared->flags & DECLARED_VOID_POINTEE)
        return RISK_UNKNOWN;
    Taking taking = takers_of_call(facts_of(path), function, path->at, operand, argument.offset);
    Words word = takers_word_at(cell->address.offset);
    bool may_take = taking.taken_on_failure & word;
    bool is_const = program_parameter(function, path->at, operand)->flags & DECLARED_CONST_POINTEE;
    bool is_plain = !taking.freed && !taking.is_registered;
    if (is_plain && is_borrowed(path, operand) && (is_const || !may_take))
        return RISK_NONE;
    // What copies a `const` struct cannot clear it, so a later free does prove that it has only borrowed.
    if (is_plain && is_const && may_take)
        return RISK_UNKNOWN;
    // To free one member may be to free the others, if they come from a pool. Files do not.
    bool is_disposal =
        taking.freed && path_instruction(path)->operand_count == 2 && !(allocation->flags & HEAP_IS_RESOURCE);
    if (taking.taken & word || is_disposal || taking.is_registered || argument.symbol != cell->object)
        return RISK_LIKELY;
    if ((taking.is_exposed && (cell->key != KEY_HIDDEN || allocation->flags & HEAP_IS_VALUE)) ||
        (is_unseen && has_callback(path, allocation)))
        return RISK_UNKNOWN;
    return may_take ? RISK_ON_FAILURE : RISK_NONE;
}

static Risk risk_in_cell(const Path *path, const Attribute *allocation, const Cell *cell)
{
    if (!heap_risks_is_at_hand(path, cell))
        return links_slot(path, cell->object) ? RISK_LIKELY : RISK_UNKNOWN;
    Risk risk = may_reach_through_link(path, cell->object) ? RISK_UNKNOWN : RISK_NONE;
    for (uint32_t operand = 1; operand < path_instruction(path)->operand_count; operand++)
        if (path_object(path, path_operand(path, operand)) == cell->object)
            risk = greater(risk, risk_as_member(path, allocation, cell, operand));
    return risk;
}

// For an argument that the call may return. A variable in memory may be given that result, and an untyped
// pointer may be a context that the result goes on to own. Otherwise a later free is of this very pointer.
static Risk risk_in_result(const Path *path, uint32_t operand)
{
    const Function *function = path->explorer->function;
    uint32_t pointee = program_parameter(function, path->at, operand)->flags &
                       (DECLARED_VOID_POINTEE | DECLARED_CONST_POINTEE);
    bool is_in_memory =
        function_at(function->ir, function_operand(function->ir, path->at, operand))->op == OP_LOAD;
    return is_in_memory || pointee == DECLARED_VOID_POINTEE ? RISK_LIKELY : RISK_AS_ARGUMENT;
}

// What has no other use is allocated for the callee's sake, unless that is known not to keep it.
static bool is_made_for_callee(const Path *path, const Attribute *allocation, ValueId value)
{
    const Function *function = path->explorer->function;
    return value == allocation->origin->at && program_users(function, value).count == 1 &&
           captures_usage(facts_of(path), function, value, 0).ways & WAYS_ESCAPED;
}

// An array does not stand for its struct.
static Risk risk_as_argument(const Path *path, const Attribute *allocation, uint32_t operand, bool is_member)
{
    const Function *function = path->explorer->function;
    const Facts *facts = facts_of(path);
    ValueId value = function_operand(function->ir, path->at, operand);
    const Instruction *argument = function_at(function->ir, value);
    if (takers_is_release(facts, function, path->at, operand) ||
        (allocation->flags & HEAP_IS_BELIEVED && takers_may_be_disposal(function, path->at)) ||
        takers_of_call(facts_of(path), function, path->at, operand, 0).is_registered)
        return RISK_LIKELY;
    if (!is_member && takers_may_return(facts, function, path->at, operand))
        return risk_in_result(path, operand);
    is_member |= argument->op == OP_OFFSET && argument->detail == OFFSET_DECAY;
    bool may_take = argument->type != TYPE_POINTER || is_made_for_callee(path, allocation, value) ||
                    takers_may_take(facts, function, path->at, operand, is_member);
    if (!may_take)
        return RISK_NONE;
    return is_borrowed(path, operand) ? RISK_DENIED : RISK_AS_ARGUMENT;
}

// As the node of a doubly linked list does, which is then reached from others.
static bool points_back(const Path *path, const Attribute *allocation, const Cell *place)
{
    vector_each (const Cell, cell, &path->cells)
        if (cell->object == allocation->symbol && path_object(path, cell->value) == place->object)
            return true;
    return false;
}

// Of several places that hold an allocation, the one to keep is the caller's, or else where it was first put.
// In one struct, the start of a buffer comes before its cursors.
static bool is_better_place(const Path *path, const Attribute *allocation, const Cell *cell,
                            const Cell *known)
{
    const IrFunction *ir = path->explorer->ir;
    const SymExpr *holder = path_symbol(path, cell->object);
    const Trace *origin = allocation->origin;
    uint32_t operand = origin->holder && origin->holder != TRACE_RESULT ? origin->holder : origin->operand;
    if (cell->object == known->object)
        return cell->address.offset < known->address.offset;
    return holder->kind == SYM_PARAMETER ||
           (links_slot(path, known->object) && operand < trace_instruction(origin)->operand_count &&
            holder->id == function_base(ir, function_operand(ir, origin->at, operand)));
}

// Only one place can be restored, and the callers must not lose sight of another.
static bool are_both_callers(const Path *path, const Cell *left, const Cell *right)
{
    return left->object != right->object && !links_slot(path, left->object) &&
           !links_slot(path, right->object);
}

// Nor may a place be forgotten through which the function frees.
static bool is_freed_elsewhere(const Path *path, const Attribute *allocation, const Cell *place)
{
    vector_each (const Cell, cell, &path->cells)
        if (cell->object != place->object && heap_risks_is_holder(path, cell, allocation) &&
            path_kind(path, cell->object) == SYM_SLOT &&
            releases_exist(facts_of(path), path->explorer->function,
                           (Variable){path_symbol(path, cell->object)->id, true, cell->address.offset}))
            return true;
    return false;
}

// As a callee does that fills a variable only while that is null.
static bool tests_old_value(const PathSummary *summary, uint32_t input)
{
    vector_each (const SummaryCase, one, &summary->cases) {
        vector_each (const Constraint, condition, &one->constraints) {
            const SymExpr *old = &summary->symbols.items[condition->symbol];
            const SymExpr *place = &summary->symbols.items[old->left.symbol];
            if (old->kind == SYM_INITIAL && place->kind == SYM_PARAMETER && place->id == input)
                return true;
        }
    }
    return false;
}

// Whether a variable is given to the call as the place for a new allocation. A callee that grows a buffer
// frees what is there.
static bool is_place_for_result(const Path *path, const Cell *place)
{
    const CallGraph *graph = &path->explorer->engine->graph;
    FunctionId callee = call_graph_callee(path->explorer->function->callees[path->at]);
    uint32_t operand = callee == NONE || !graph->beliefs[callee].frees ? 0 : graph->beliefs[callee].operand;
    if (!operand || operand >= path_instruction(path)->operand_count || !links_slot(path, place->object) ||
        !sval_equal(path_operand(path, operand), place->address))
        return false;
    const PathSummary *summary = path_summary_of(path->explorer, callee);
    return !(summary && tests_old_value(summary, operand - 1)) &&
           !(facts_summary_of(graph->facts, callee)->inputs[operand - 1].at_depth[1].ways &
             (WAY_FREED | WAY_STORED | WAY_RETURNED));
}

static bool has_one_holder(const Path *path, const Attribute *allocation)
{
    uint32_t count = 0;
    vector_each (const Cell, cell, &path->cells)
        count += heap_risks_is_holder(path, cell, allocation);
    for (uint32_t operand = 1; operand < path_instruction(path)->operand_count; operand++)
        count += path_object(path, path_operand(path, operand)) == allocation->symbol;
    return count == 1;
}

Risk heap_risks_judge(const Path *path, const Attribute *allocation, const Cell **place)
{
    Risk risk = RISK_UNSET;
    *place = NULL;
    vector_each (const Cell, cell, &path->cells) {
        if (!heap_risks_is_holder(path, cell, allocation))
            continue;
        risk = greater(risk, *place && are_both_callers(path, *place, cell)
                                 ? RISK_LIKELY
                                 : risk_in_cell(path, allocation, cell));
        if (heap_risks_is_at_hand(path, cell) && (!*place || is_better_place(path, allocation, cell, *place)))
            *place = cell;
    }
    if (*place && (points_back(path, allocation, *place) || is_freed_elsewhere(path, allocation, *place)))
        return RISK_LIKELY;
    if (*place && risk <= RISK_UNKNOWN && is_place_for_result(path, *place) &&
        has_one_holder(path, allocation))
        return RISK_OVERWRITE;
    bool is_member =
        *place && (*place)->key & FIELD_KEY_MARK && allocation->origin->operand == TRACE_INDIRECT;
    for (uint32_t operand = 1; operand < path_instruction(path)->operand_count; operand++)
        if (path_object(path, path_operand(path, operand)) == allocation->symbol)
            risk = greater(risk, risk_as_argument(path, allocation, operand, is_member));
    return risk == RISK_UNSET ? RISK_UNKNOWN : risk;
}
