#include "analysis/engine/cases.h"

#include "analysis/engine/attributes.h"
#include "analysis/engine/links.h"

#include <limits.h>

bool cases_is_input(const Call *call, SymId symbol)
{
    return call->summary->symbols.items[symbol].is_input;
}

static SymId root_of(const Call *call, SymId id)
{
    while (call->summary->symbols.items[id].loads)
        id = call->summary->symbols.items[id].left.symbol;
    return id;
}

// Whoever passes `&server->routes` takes `server` to be there.
static bool is_member_address(const Binding *binding, SymId input)
{
    const IrFunction *ir = binding->path->explorer->ir;
    uint32_t operand = binding_operand(binding, input);
    return operand != NONE &&
           function_is_member_address(ir, function_operand(ir, binding->path->at, operand));
}

static void weigh_case(Call *call, Binding *binding, uint32_t index)
{
    const SummaryCase *one = &call->summary->cases.items[index];
    bool is_known = one->is_exact;
    bool is_feasible = true;
    vector_each (const Constraint, condition, &one->constraints) {
        if (!cases_is_input(call, condition->symbol))
            continue;
        SVal value = binding_value(binding, sval_of(condition->symbol));
        Truth truth = constraints_check(binding->path, value, condition->ranges);
        if (truth == TRUTH_UNKNOWN && condition->ranges == &RANGES_ZERO &&
            is_member_address(binding, condition->symbol))
            truth = TRUTH_FALSE;
        is_known &= truth == TRUTH_TRUE;
        is_feasible &= truth != TRUTH_FALSE;
        SVal root = sval_of(root_of(call, condition->symbol));
        if (truth == TRUTH_UNKNOWN && links_slot(binding->path, binding_value(binding, root).symbol))
            call->guesses_at_local |= 1U << index;
        if (truth == TRUTH_FALSE && !call->summary->symbols.items[condition->symbol].loads)
            return;
    }
    call->plausible |= 1U << index;
    call->feasible |= (uint32_t)is_feasible << index;
    call->entailed |= (uint32_t)is_known << index;
}

bool cases_is_entailed(const Call *call, const SummaryCase *one)
{
    return call->entailed >> (one - call->summary->cases.items) & 1;
}

bool cases_is_decided(const Call *call)
{
    return call->feasible && call->entailed == call->feasible && !(call->feasible & (call->feasible - 1)) &&
           !(call->summary->footprint.is_sample &&
             call->summary->cases.items[__builtin_ctz(call->feasible)].has_guessed);
}

// A callee that does not read through its arguments has no path that depends on what they point at.
static bool reads_arguments(const Call *call)
{
    const Summary *facts = facts_summary(call->facts, call->callee);
    for (uint32_t input = 0; input < call->callee->ir->inputs.count; input++)
        if (facts->inputs[input].at_depth[0].ways & (WAY_READ | WAYS_ESCAPED))
            return true;
    return false;
}

bool cases_are_whole(const Call *call)
{
    const Footprint *footprint = &call->summary->footprint;
    return !footprint->has_unlisted && !footprint->forgets_all &&
           !(footprint->is_sample && reads_arguments(call));
}

bool cases_is_void_in(const Call *call, const SummaryCase *one, SymId id)
{
    vector_each (const Constraint, condition, &one->constraints)
        if (condition->symbol == id &&
            (ranges_equal(condition->ranges, &RANGES_ZERO) || ranges_high(condition->ranges) < 0))
            return true;
    const SymExpr *symbol = &call->summary->symbols.items[id];
    return symbol->kind == SYM_INITIAL && cases_is_void_in(call, one, symbol->left.symbol);
}

bool cases_has_effect(const SummaryCase *one, SymId symbol)
{
    vector_each (const Attribute, effect, &one->effects)
        if (effect->symbol == symbol && !effect->domain->follows_links)
            return true;
    return false;
}

static bool has_like_effect(const SummaryCase *one, const Attribute *like)
{
    vector_each (const Attribute, effect, &one->effects)
        if (effect->symbol == like->symbol &&
            (effect->domain == like->domain ? effect->tag == like->tag : !effect->domain->follows_links))
            return true;
    return false;
}

bool cases_is_twin(const Call *call, const SummaryCase *one, uint32_t index, bool counts_result)
{
    const SummaryCase *other = &call->summary->cases.items[index];
    uint32_t rivals = cases_is_entailed(call, one) ? call->feasible : call->plausible;
    return other != one && (rivals >> index & 1 || !one->is_exact) &&
           (!counts_result || one->result_classes & other->result_classes);
}

// Whether a case depends on what a pointer points at, such as a count of references, or a flag that asks to
// be registered.
static bool depends_on_pointee(const Call *call, const SummaryCase *one, SymId pointer)
{
    const SymExpr *symbols = call->summary->symbols.items;
    vector_each (const Constraint, condition, &one->constraints)
        for (SymId id = condition->symbol; symbols[id].loads; id = symbols[id].left.symbol)
            if (symbols[id].left.symbol == pointer)
                return true;
    return false;
}

// A result is trusted to say what has become of an argument, or of a member that is left dangling, but not of
// all that the argument leads to. To ignore a failure that frees the argument is a bug in itself, unless the
// caller may have seen to it that there is none.
static bool is_told_by_result(const Call *call, const SummaryCase *one, const Attribute *effect)
{
    uint32_t loads = call->summary->symbols.items[effect->symbol].loads;
    if (!call->is_result_tested)
        return !loads && summary_is_failure(one) && attribute_is_invalid(effect) &&
               !cases_depends_on_memory(call, one);
    return !loads || (loads == 1 && !cases_is_moved(call, one, effect->symbol) &&
                      !depends_on_pointee(call, one, effect->symbol));
}

bool cases_is_ambiguous(const Call *call, const SummaryCase *one, const Attribute *effect)
{
    SymId symbol = effect->symbol;
    bool counts_result = is_told_by_result(call, one, effect);
    for (uint32_t index = 0; index < call->summary->cases.count; index++) {
        const SummaryCase *other = &call->summary->cases.items[index];
        if (cases_is_twin(call, one, index, counts_result) && symbol != one->results[0].symbol &&
            !has_like_effect(other, effect) && !cases_is_void_in(call, other, symbol))
            return true;
    }
    return false;
}

bool cases_may_lend_result(const Call *call)
{
    uint32_t null = ranges_classes(&RANGES_ZERO);
    for (uint32_t index = 0; index < call->summary->cases.count; index++) {
        const SummaryCase *other = &call->summary->cases.items[index];
        const SymExpr *result = &call->summary->symbols.items[other->results[0].symbol];
        if (call->feasible >> index & 1 && other->result_classes != null &&
            !cases_has_effect(other, other->results[0].symbol) &&
            (result->kind == SYM_CONJURED || result->is_global))
            return true;
    }
    return false;
}

bool cases_is_partial(const Call *call, SymId symbol)
{
    for (uint32_t index = 0; index < call->summary->cases.count; index++) {
        const SummaryCase *other = &call->summary->cases.items[index];
        if (call->feasible >> index & 1 && !cases_has_effect(other, symbol) &&
            !cases_is_void_in(call, other, symbol))
            return true;
    }
    return false;
}

bool cases_is_moved(const Call *call, const SummaryCase *one, SymId id)
{
    const SymExpr *symbol = &call->summary->symbols.items[id];
    vector_each (const Cell, write, &one->writes)
        if (symbol->kind == SYM_INITIAL && sval_equal(write->address, symbol->left))
            return true;
    return false;
}

static bool clears_place(const Call *call, const SummaryCase *one, SymId id)
{
    const SymExpr *symbols = call->summary->symbols.items;
    vector_each (const Cell, write, &one->writes)
        if (sval_equal(write->address, symbols[id].left))
            return symbols[write->value.symbol].kind == SYM_NULL || sval_equal(write->value, sval_number(0));
    return false;
}

bool cases_is_replaced(const Call *call, const SummaryCase *one, SymId id)
{
    if (!cases_is_moved(call, one, id))
        return false;
    // A function with a result may be one that grows a buffer, and frees it when it fails.
    if (program_returns_value(call->callee) || !clears_place(call, one, id))
        return true;
    vector_each (const SummaryCase, other, &call->summary->cases)
        if (clears_place(call, other, id) && !cases_has_effect(other, id) &&
            !cases_is_void_in(call, other, id))
            return false;
    return true;
}

bool cases_is_exchanged(const Call *call, const SummaryCase *one, SymId id)
{
    const Domain *taker = NULL;
    vector_each (const Attribute, effect, &one->effects)
        taker = effect->symbol == id && attribute_is_invalid(effect) ? effect->domain : taker;
    vector_each (const Attribute, effect, &one->effects)
        if (effect->domain == taker && call->summary->symbols.items[effect->symbol].kind == SYM_NEW)
            return cases_is_moved(call, one, id);
    return false;
}

static bool is_refusal(const Call *call, const SummaryCase *one)
{
    return summary_is_failure(one) || (program_own_signature(call->callee)->result.kind >= DECLARED_POINTER &&
                                       one->result_classes == ranges_classes(&RANGES_ZERO));
}

const Instruction *cases_find_precaution(const Call *call, const Binding *binding, const SummaryCase *one)
{
    const Path *path = binding->path;
    const IrFunction *ir = path->explorer->ir;
    vector_each (const Constraint, condition, &one->constraints) {
        uint32_t operand = binding_operand(binding, condition->symbol);
        // An `int` may be a flag, but not if the callee refuses all values up to zero.
        bool is_size =
            !ranges_high(condition->ranges) && ranges_low(condition->ranges) < 0 && is_refusal(call, one);
        if ((condition->ranges != &RANGES_ZERO && !is_size) || operand == NONE)
            continue;
        ValueId argument = function_operand(ir, path->at, operand);
        is_size |= function_at(ir, argument)->bits == CHAR_BIT * path->explorer->function->unit->pointer_size;
        if (is_size && function_at(ir, argument)->op != OP_CONSTANT && call->summary->cases.count > 1)
            return function_at(ir, argument);
    }
    return NULL;
}

// A case for a size of zero is not followed if the others have its results: it would only cast doubt on them.
static void drop_empty_sizes(Call *call, const Binding *binding)
{
    uint32_t empty = 0;
    uint32_t results[2] = {0};
    for (uint32_t index = 0; call->feasible >> index; index++) {
        const SummaryCase *one = &call->summary->cases.items[index];
        const Instruction *argument = cases_find_precaution(call, binding, one);
        bool is_empty = argument && argument->type == TYPE_INTEGER;
        empty |= (uint32_t)is_empty << index;
        results[is_empty] |= call->feasible >> index & 1 ? one->result_classes : 0;
    }
    uint32_t zero = ranges_classes(&RANGES_ZERO);
    if (results[false] && !(results[true] & zero & ~results[false]) &&
        (results[false] != zero || results[true] == zero)) {
        call->feasible &= ~empty;
        call->plausible &= ~empty;
    }
}

bool cases_depends_on_memory(const Call *call, const SummaryCase *one)
{
    bool depends = !one->is_exact;
    vector_each (const Constraint, condition, &one->constraints)
        depends |= cases_is_input(call, condition->symbol) &&
                   call->summary->symbols.items[condition->symbol].loads &&
                   !call->summary->symbols.items[condition->symbol].is_global;
    return depends && !cases_is_entailed(call, one);
}

// Whether a write may stand in for a link: it is to the same member, or puts a new block into the same
// object.
static bool may_be_copy(const Call *call, const Cell *write, const Cell *link)
{
    const SymExpr *value = &call->summary->symbols.items[write->value.symbol];
    if (write->key != link->key)
        return write->object == link->object && value->kind == SYM_NEW;
    return !value->is_input && sval_is_symbolic(write->value) && value->kind != SYM_NULL;
}

bool cases_may_do_otherwise(const Call *call, const SummaryCase *one, const Cell *link)
{
    const SymExpr *symbols = call->summary->symbols.items;
    bool is_asked = cases_is_input(call, link->value.symbol) && !symbols[link->value.symbol].loads &&
                    depends_on_pointee(call, one, link->value.symbol);
    bool depends_on_memory = cases_depends_on_memory(call, one);
    for (uint32_t index = 0; depends_on_memory && index < call->summary->cases.count; index++) {
        const SummaryCase *other = &call->summary->cases.items[index];
        bool copies = false;
        bool keeps = !cases_is_twin(call, one, index, true) || !cases_is_input(call, link->value.symbol);
        vector_each (const Cell, write, &other->writes) {
            keeps |= write->key == link->key && write->value.symbol == link->value.symbol;
            copies |= may_be_copy(call, write, link);
        }
        if (!keeps && (copies ? call->feasible >> index & 1 : is_asked || !one->is_exact))
            return true;
    }
    // So may a path that a sample has left out, if this one guesses at what the caller has put in its local.
    return is_asked && call->summary->footprint.is_sample &&
           call->guesses_at_local >> (one - call->summary->cases.items) & 1;
}

Ranges cases_find_missing_results(const Call *call)
{
    uint32_t all = call->summary->lacks_return ? ranges_classes(&RANGES_ALL) : 0;
    uint32_t feasible = 0;
    for (uint32_t index = 0; index < call->summary->cases.count; index++) {
        all |= call->summary->cases.items[index].result_classes;
        feasible |= call->feasible >> index & 1 ? call->summary->cases.items[index].result_classes : 0;
    }
    all &= call->summary->late_classes;
    uint32_t zero = ranges_classes(&RANGES_ZERO);
    if (!call->summary->footprint.is_sample || cases_is_decided(call) || !(all & ~feasible))
        return ranges_between(1, 0);
    // Callers mostly tell zero from the rest, so one more way to fail would open no new path.
    return feasible == zero ? RANGES_NONZERO : (all & ~feasible & zero ? RANGES_ZERO : ranges_between(1, 0));
}

void cases_weigh(Call *call, Binding *binding)
{
    for (uint32_t index = 0; index < call->summary->cases.count; index++)
        weigh_case(call, binding, index);
    drop_empty_sizes(call, binding);
}
