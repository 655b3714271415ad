#include "analysis/engine/products.h"

#include "analysis/engine/attributes.h"
#include "analysis/engine/store.h"

// Returns the effect by which a case hands a new block to its caller, if a value points into one; or null.
static const Attribute *making_of(const PathSummary *summary, const SummaryCase *one, SVal value)
{
    vector_each (const Attribute, effect, &one->effects)
        if (effect->symbol == value.symbol && summary->symbols.items[value.symbol].kind == SYM_NEW &&
            effect->domain->ignores_null && !effect->domain->follows_links && !attribute_is_invalid(effect))
            return effect;
    return NULL;
}

static uint32_t count_holders(const SummaryCase *one, SymId symbol)
{
    uint32_t count = one->results[0].symbol == symbol;
    vector_each (const Cell, write, &one->writes)
        count += write->value.symbol == symbol && write->object != symbol;
    return count;
}

// Returns a case's write to the same place as another case's, or null.
static const Cell *write_in(const SummaryCase *one, const Cell *place)
{
    vector_each (const Cell, write, &one->writes)
        if (sval_equal(write->address, place->address) && !(write->flags & CELL_FILL))
            return write;
    return NULL;
}

static bool is_unknown_pointer(const PathSummary *summary, const Cell *write)
{
    return write->key & FIELD_KEY_MARK && !(write->flags & (CELL_FILL | CELL_NUMBER)) &&
           (write->value.symbol == SYM_ID_UNKNOWN ||
            summary->symbols.items[write->value.symbol].kind == SYM_CONJURED);
}

// A buffer that is large enough already is left in its place.
static bool depends_on_holder(const PathSummary *summary, const SummaryCase *one, const Cell *place)
{
    vector_each (const Constraint, condition, &one->constraints) {
        const SymExpr *symbol = &summary->symbols.items[condition->symbol];
        if (symbol->kind == SYM_INITIAL && symbol->left.symbol == place->address.symbol &&
            !ranges_overlap(condition->ranges, &RANGES_ZERO))
            return place->key & FIELD_KEY_MARK;
    }
    return false;
}

static bool leaves_product(const PathSummary *summary, const SummaryCase *one, const Cell *place)
{
    const Cell *write = write_in(one, place);
    return write ? making_of(summary, one, write->value) || is_unknown_pointer(summary, write)
                 : depends_on_holder(summary, one, place);
}

// Whether a write is of a new block, behind a parameter, and no case with such a result leaves none there.
static bool is_product(const PathSummary *summary, uint32_t classes, const SummaryCase *one,
                       const Cell *write)
{
    if (summary->symbols.items[write->address.symbol].kind != SYM_PARAMETER ||
        !(one->result_classes & classes) || !making_of(summary, one, write->value) ||
        count_holders(one, write->value.symbol) > 1)
        return false;
    vector_each (const SummaryCase, other, &summary->cases)
        if (other->result_classes & classes && !leaves_product(summary, other, write))
            return false;
    return true;
}

// Returns a case that returns a new block, if all those with such a result do; or null.
static const SummaryCase *find_new_result(const PathSummary *summary, uint32_t classes)
{
    const SummaryCase *found = NULL;
    vector_each (const SummaryCase, one, &summary->cases) {
        if (!(one->result_classes & classes))
            continue;
        if (!making_of(summary, one, one->results[0]) || count_holders(one, one->results[0].symbol) > 1)
            return NULL;
        found = found ? found : one;
    }
    return found;
}

bool products_exist(const PathSummary *summary, const Ranges *results)
{
    vector_each (const SummaryCase, one, &summary->cases)
        vector_each (const Cell, write, &one->writes)
            if (is_product(summary, ranges_classes(results), one, write))
                return true;
    return find_new_result(summary, ranges_classes(results));
}

static SVal make(Path *path, const Attribute *effect, SVal like, Application application)
{
    SVal made = path_make(path, SYM_NEW, sval_number(0));
    constraints_assume(path, made, &RANGES_ADDRESS);
    application.is_guessed = true;
    effect->domain->apply(path, made, effect, false, &application);
    return sval_plus(made, like.offset);
}

// The place may still hold what the caller had there, under a new name.
static void deliver(Path *path, const PathSummary *summary, const SummaryCase *one, const Cell *write)
{
    uint32_t operand = summary->symbols.items[write->address.symbol].id + 1;
    if (operand >= path_instruction(path)->operand_count)
        return;
    Bytes place = {sval_plus(path_operand(path, operand), write->address.offset), write->size, write->key};
    SVal old = store_peek(path, place);
    if (old.symbol != SYM_ID_UNKNOWN &&
        (path_kind(path, old.symbol) != SYM_CONJURED || constraints_is_zero(path, old)))
        return;
    bool is_member = write->key & FIELD_KEY_MARK || write->address.offset;
    Application application = {.operand = is_member ? TRACE_INDIRECT : operand, .holder = operand};
    store_write(path, place, make(path, making_of(summary, one, write->value), write->value, application), 0);
}

static bool is_output(const PathSummary *summary, SymId parameter)
{
    vector_each (const SummaryCase, one, &summary->cases)
        vector_each (const Cell, write, &one->writes)
            if (write->object == parameter)
                return true;
    return false;
}

// Whether a case needs a pointer, such as an allocator, for which the call passes a literal null. To decline
// one output says nothing of the others.
static bool is_switched_off(const Path *path, const PathSummary *summary, const SummaryCase *one)
{
    const IrFunction *ir = path->explorer->ir;
    vector_each (const Constraint, condition, &one->constraints) {
        const SymExpr *symbol = &summary->symbols.items[condition->symbol];
        if (symbol->kind != SYM_PARAMETER || symbol->id + 1 >= path_instruction(path)->operand_count ||
            ranges_overlap(condition->ranges, &RANGES_ZERO) || is_output(summary, condition->symbol))
            continue;
        ValueId argument = function_operand(ir, path->at, symbol->id + 1);
        if (function_at(ir, argument)->type == TYPE_POINTER && function_is_constant(ir, argument, 0))
            return true;
    }
    return false;
}

// With `only`, delivers no product but the one for that place.
static void deliver_all(Path *path, const PathSummary *summary, uint32_t classes, const Cell *only)
{
    vector_each (const SummaryCase, one, &summary->cases)
        vector_each (const Cell, write, &one->writes)
            if ((!only || sval_equal(write->address, only->address)) &&
                is_product(summary, classes, one, write) && !is_switched_off(path, summary, one))
                deliver(path, summary, one, write);
}

void products_deliver(Path *path, const PathSummary *summary, const Ranges *results)
{
    const SummaryCase *one = find_new_result(summary, ranges_classes(results));
    if (one && program_users(path->explorer->function, path->at).count)
        path->results[0] = make(path, making_of(summary, one, one->results[0]), one->results[0],
                                (Application){.operand = TRACE_RESULT, .holder = TRACE_RESULT});
    deliver_all(path, summary, ranges_classes(results), NULL);
}

static bool finds_empty(const PathSummary *summary, const SummaryCase *one, const Cell *place)
{
    vector_each (const Constraint, condition, &one->constraints) {
        const SymExpr *symbol = &summary->symbols.items[condition->symbol];
        if (symbol->kind == SYM_INITIAL && sval_equal(symbol->left, place->address))
            return ranges_equal(condition->ranges, &RANGES_ZERO);
    }
    return false;
}

// A member that is filled on first use stays as it is in a case that may find it full.
static bool may_be_full_already(const PathSummary *summary, const SummaryCase *one, const Cell *place)
{
    vector_each (const SummaryCase, other, &summary->cases) {
        const Cell *write = write_in(other, place);
        if (write && making_of(summary, other, write->value) && !finds_empty(summary, other, place))
            return false;
    }
    return !finds_empty(summary, one, place);
}

void products_fill_in(Path *path, const PathSummary *summary, const SummaryCase *one)
{
    vector_each (const Cell, write, &one->writes)
        if (is_unknown_pointer(summary, write) &&
            summary->symbols.items[write->address.symbol].kind == SYM_PARAMETER &&
            !may_be_full_already(summary, one, write))
            deliver_all(path, summary, one->result_classes, write);
}

static bool frees_unless_null(const SummaryCase *one, const Attribute *wanted)
{
    vector_each (const Attribute, effect, &one->effects)
        if (effect->symbol == wanted->symbol && effect->domain == wanted->domain &&
            effect->state == wanted->state && effect->offset == wanted->offset)
            return true;
    vector_each (const Constraint, condition, &one->constraints)
        if (condition->symbol == wanted->symbol && ranges_equal(condition->ranges, &RANGES_ZERO))
            return true;
    return false;
}

// Returns a free of a parameter that every case makes, unless that is null; or null.
static const Attribute *find_certain_free(const PathSummary *summary)
{
    vector_each (const SummaryCase, one, &summary->cases) {
        vector_each (const Attribute, effect, &one->effects) {
            bool is_certain = summary->symbols.items[effect->symbol].kind == SYM_PARAMETER &&
                              effect->domain->ignores_null && !effect->domain->follows_links &&
                              attribute_is_invalid(effect);
            vector_each (const SummaryCase, other, &summary->cases)
                is_certain = is_certain && frees_unless_null(other, effect);
            if (is_certain)
                return effect;
        }
    }
    return NULL;
}

bool products_consume(Path *path, const PathSummary *summary)
{
    const Attribute *effect = find_certain_free(summary);
    if (!effect)
        return true;
    uint32_t operand = summary->symbols.items[effect->symbol].id + 1;
    return operand >= path_instruction(path)->operand_count ||
           effect->domain->apply(path, path_operand(path, operand), effect, true,
                                 &(Application){.operand = operand, .is_guessed = true});
}
