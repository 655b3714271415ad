#include "analysis/domains/heap_loans.h"

#include "analysis/domains/heap.h"
#include "analysis/domains/heap_risks.h"
#include "analysis/engine/attributes.h"
#include "analysis/engine/cxx_calls.h"
#include "analysis/engine/links.h"
#include "analysis/engine/store.h"
#include "analysis/facts/releases.h"

#include <string.h>

// While an instruction runs, an allocation's `counts` describe its loan: the Risk, the object and the key of
// the cell that owns it, and how far into the allocation that points. `offset` says where the cell lies.
enum { LOAN_RISK, LOAN_HOLDER, LOAN_KEY, LOAN_INSET };

static void open_loan(Path *path, Attribute *allocation)
{
    const Cell *place = NULL;
    bool is_call = path_instruction(path)->op == OP_CALL;
    allocation->counts[LOAN_RISK] =
        (int)(is_call ? heap_risks_judge(path, allocation, &place) : RISK_UNKNOWN);
    if (!place)
        return;
    allocation->counts[LOAN_HOLDER] = (int)place->object;
    allocation->counts[LOAN_KEY] = (int)place->key;
    allocation->counts[LOAN_INSET] = (int)place->value.offset;
    allocation->offset = place->address.offset;
}

static bool may_lend(const Path *path)
{
    return path_instruction(path)->op == OP_CALL || path_instruction(path)->op == OP_STORE;
}

void heap_loans_open(Path *path)
{
    if (!may_lend(path))
        return;
    vector_each (Attribute, attribute, &path->attributes)
        if (attribute->domain == &heap_domain && attribute->state == HEAP_OWNED)
            open_loan(path, attribute);
}

static Bytes place_of(const Path *path, const Attribute *allocation)
{
    return (Bytes){{(SymId)allocation->counts[LOAN_HOLDER], allocation->offset},
                   path->explorer->function->unit->pointer_size,
                   (CellKey)allocation->counts[LOAN_KEY]};
}

// Whether the call is known to have put something else in the allocation's place.
static bool is_replaced(const Path *path, const Attribute *allocation)
{
    uint32_t index =
        allocation->counts[LOAN_HOLDER] ? store_find(path, place_of(path, allocation), false) : NONE;
    if (index == NONE)
        return allocation->counts[LOAN_HOLDER] &&
               sval_equal(store_peek(path, place_of(path, allocation)), sval_number(0));
    SVal value = path->cells.items[index].value;
    return value.symbol != SYM_ID_UNKNOWN && path_object(path, value) != allocation->symbol &&
           (path_kind(path, value.symbol) != SYM_CONJURED || constraints_is_zero(path, value));
}

static bool is_held_further_off(const Path *path, const Attribute *allocation)
{
    vector_each (const Cell, cell, &path->cells)
        if (heap_risks_is_holder(path, cell, allocation) && !heap_risks_is_at_hand(path, cell))
            return true;
    return false;
}

// Whether it is lost only by being put into a variable, or behind a parameter, whose address has escaped.
static bool has_just_come_to_hand(const Path *path, const Attribute *allocation)
{
    bool is_store = path_instruction(path)->op == OP_STORE;
    uint32_t count = 0;
    vector_each (const Cell, cell, &path->cells) {
        if (!heap_risks_is_holder(path, cell, allocation) ||
            (is_store && !sval_equal(cell->address, path_operand(path, 0))))
            continue;
        if (!heap_risks_is_at_hand(path, cell) || !path_has_escaped(path, cell->object))
            return false;
        count++;
    }
    return count == 1 && (is_store || path_object(path, path->results[0]) != allocation->symbol) &&
           !(allocation->flags & HEAP_IS_STATIC) && !cxx_calls_may_free_variables(path->explorer->ir);
}

static bool is_released_later(const Path *path, Variable variable)
{
    Explorer *explorer = path->explorer;
    uint64_t key = hash_add(map_pair(path->at, variable.value), (uint64_t)variable.offset);
    uint32_t *answer = map_at(explorer->arena, &explorer->seen, hash_add(key, SEEN_RELEASED));
    if (*answer == NONE)
        *answer = releases_follow(explorer->engine->graph.facts, explorer->function, path->at, variable);
    return *answer;
}

// A variable whose pointer has gone into some struct is only a stale copy, and a later free is of another
// block.
static bool is_vouched_for(const Path *path, const Attribute *allocation)
{
    const IrFunction *ir = path->explorer->ir;
    const SymExpr *holder = path_symbol(path, (SymId)allocation->counts[LOAN_HOLDER]);
    if (holder->kind == SYM_SLOT && is_held_further_off(path, allocation))
        return false;
    if (holder->kind == SYM_SLOT && is_released_later(path, (Variable){holder->id, true, allocation->offset}))
        return true;
    for (uint32_t operand = 1; operand < path_instruction(path)->operand_count; operand++)
        if (path_object(path, path_operand(path, operand)) == allocation->symbol &&
            is_released_later(
                path, (Variable){function_base(ir, function_operand(ir, path->at, operand)), .offset = 0}))
            return true;
    return false;
}

// The risk, now that the result of the call is known.
static Risk risk_after(const Path *path, const Attribute *allocation)
{
    Risk risk = (Risk)allocation->counts[LOAN_RISK];
    if (risk != RISK_ON_FAILURE)
        return risk;
    bool may_have_failed =
        constraints_check(path, path->results[0], &(Ranges){1, {{INT64_MIN, -1}}}) != TRUTH_FALSE;
    return may_have_failed ? RISK_LIKELY : RISK_NONE;
}

// Whether the call is given the variable that held an allocation, and may assign to it.
static bool may_assign(const Path *path, Bytes variable)
{
    const Function *function = path->explorer->function;
    const Facts *facts = path->explorer->engine->graph.facts;
    FunctionId body =
        path_instruction(path)->op == OP_CALL ? call_graph_callee(function->callees[path->at]) : NONE;
    if (body == NONE || variable.key & FIELD_KEY_MARK)
        return false;
    for (uint32_t input = 0; input < facts_function(facts, body)->ir->inputs.count &&
                             input + 1 < path_instruction(path)->operand_count;
         input++)
        if (sval_equal(path_operand(path, input + 1), variable.address) &&
            facts_summary_of(facts, body)->inputs[input].at_depth[0].ways & WAY_OVERWRITTEN)
            return true;
    return false;
}

static void take_back(Path *path, Attribute *allocation, uint32_t flags)
{
    allocation->state = HEAP_OWNED;
    allocation->tag = 0;
    allocation->flags |= HEAP_WAS_LENT | flags;
    if (allocation->counts[LOAN_HOLDER]) {
        // The callee may also have replaced what lies behind a parameter, under another name for that.
        Bytes place = place_of(path, allocation);
        bool is_in_place = links_slot(path, place.address.symbol) && !may_assign(path, place);
        store_put_back(path, place, (SVal){allocation->symbol, allocation->counts[LOAN_INSET]},
                       is_in_place ? 0 : CELL_STALE);
    }
    escapes_revoke(path, allocation->symbol);
}

static void close_loan(Path *path, Attribute *allocation)
{
    bool is_call = path_instruction(path)->op == OP_CALL;
    if (!allocation->counts[LOAN_RISK] || !is_call) {
        bool is_fresh = is_call ? allocation->origin->at == path->at : allocation->counts[LOAN_RISK];
        if (is_fresh && has_just_come_to_hand(path, allocation))
            take_back(path, allocation, 0);
    } else if (!is_replaced(path, allocation)) {
        Risk risk = risk_after(path, allocation);
        if (risk <= RISK_NONE && !is_held_further_off(path, allocation))
            take_back(path, allocation, 0);
        else if (risk == RISK_DENIED || (risk != RISK_LIKELY && is_vouched_for(path, allocation)))
            take_back(path, allocation, HEAP_IS_VOUCHED_FOR);
    } else if (allocation->counts[LOAN_RISK] == RISK_OVERWRITE) {
        allocation->counts[LOAN_HOLDER] = 0;
        allocation->event = path_trace(path, TRACE_INDIRECT, NULL);
        take_back(path, allocation, 0);
    }
}

void heap_loans_mark_successors(Path *path)
{
    vector_each (Attribute, attribute, &path->attributes)
        if (attribute->domain == &heap_domain && attribute->state != HEAP_FREED && attribute->origin &&
            attribute->origin->at == path->at)
            attribute->flags |= HEAP_WAS_LENT;
}

// After a loan the path knows little of the rest of a struct, such as its capacity. So it may have taken a
// case of the callee that leaves the allocation alone, when the call would not.
static bool may_be_taken_unseen(const Path *path, const Attribute *allocation)
{
    return allocation->flags & HEAP_WAS_LENT && !(allocation->flags & HEAP_DECLINED) &&
           risk_after(path, allocation) >= RISK_AS_ARGUMENT;
}

void heap_loans_close(Path *path)
{
    if (!may_lend(path))
        return;
    vector_each (Attribute, attribute, &path->attributes) {
        if (attribute->domain != &heap_domain || attribute->state == HEAP_FREED)
            continue;
        if (attribute->counts[LOAN_HOLDER] && attribute->state == HEAP_ESCAPED)
            heap_loans_mark_successors(path);
        if (attribute->state == HEAP_OWNED && may_be_taken_unseen(path, attribute))
            attribute->state = HEAP_ESCAPED;
        if (attribute->state == HEAP_ESCAPED && attribute->origin)
            close_loan(path, attribute);
        memset(attribute->counts, 0, sizeof attribute->counts);
        attribute->offset = 0;
    }
}
