#include "analysis/domains/refcount/balance.h"

#include "analysis/domains/refcount/sources.h"
#include "analysis/engine/constraints.h"
#include "analysis/facts/conventions.h"

// The places that have an object when the function has returned.
typedef struct {
    int owning, unknown;
    Holding owner;    // one of the former
    Holding borrower; // one that may not own it, and that the path has written
} Holders;

static bool is_dying(const Path *path, SymId holder)
{
    return path_kind(path, holder) == SYM_PARAMETER && path_symbol(path, holder)->id == 0 &&
           conventions_is_destructor(path->explorer->function);
}

static Holders find_holders(const Path *path, const Attribute *object)
{
    Holders holders = {0};
    vector_each (const Cell, cell, &path->cells) {
        bool is_whole = counts_is_in(cell, object);
        if (path_object(path, cell->value) != object->symbol || cell->key == KEY_KEPT ||
            links_slot(path, cell->object) || is_dying(path, cell->object) ||
            (cell->object == object->symbol && !is_whole) || (!cell->link && object->state != FROM_FIELD))
            continue;
        Holding holding;
        bool is_outside = links_find_root(path, cell, &holding) && holding.root_kind != ROOT_RESULT;
        FieldOwnership ownership = is_whole ? questions_ownership(path, holding.key) : FIELD_BORROWS;
        holders.owning += ownership == FIELD_OWNS;
        holders.unknown += ownership == FIELD_UNKNOWN;
        if (ownership == FIELD_OWNS && !holders.owner.link)
            holders.owner = holding;
        if (ownership != FIELD_OWNS && ownership != FIELD_MANAGED && is_outside && cell->link &&
            cell->object != object->symbol && !(object->state == FROM_FIELD && holding.key == object->tag) &&
            (is_whole || !(object->flags & HAS_PARTS_KEPT)))
            holders.borrower = holding;
    }
    return holders;
}

static void report(Path *path, const Attribute *object, RefFault fault, const Holding *holding)
{
    attribute_report_holding(path, fault, object,
                             path->leave ? path->leave : path_trace(path, TRACE_RESULT, NULL),
                             holding ? holding : &(Holding){0});
}

static void note_balance(Path *path, const Attribute *object)
{
    for (const Trace *event = object->event; event; event = event->earlier)
        if (event->kind == REF_RETAIN)
            attribute_report(path, FAULT_NONE, object, event, NULL);
    if (object->state == FROM_FIELD && conventions_is_destructor(path->explorer->function))
        attribute_report(path, FAULT_NONE, object, object->origin, NULL);
}

bool balance_is_lost(Path *path, const Attribute *object)
{
    int owned = object->counts[COUNT_OWNED];
    bool is_lost = !(object->flags & (IS_UNTRACKED | IS_UNJUDGED)) &&
                   (owned < 0 || owned > !!(object->flags & IS_OPTIONAL) || object->flags & IS_LENT);
    if (!is_lost && !(object->flags & IS_UNTRACKED))
        note_balance(path, object);
    return is_lost;
}

// ARC autoreleases what goes into an out-parameter, whoever has made it. What a getter returns has an owner.
static bool has_lost_its_pool(const Attribute *object, const Holding *borrower)
{
    const Instruction *source = trace_instruction(object->origin);
    return !borrower->key && object->state == FROM_RESULT &&
           object->counts[COUNT_OWNED] + object->counts[COUNT_MANAGED] == 0 &&
           (object->flags & (IS_DRAINED | IS_POOLED | IS_SHARED)) == IS_DRAINED &&
           !(source->op == OP_SEND && source->operand_count == 2);
}

static void judge_borrower(Path *path, const Attribute *object, const Holding *borrower)
{
    Attribute drained = *object;
    drained.flags &= ~(uint32_t)IS_POOLED;
    if (counts_is_dead(path, &drained) || has_lost_its_pool(object, borrower))
        report(path, object, object->flags & IS_POOLED ? FAULT_LEFT_POOLED : FAULT_LEFT_DEAD, borrower);
}

// Returns the ownership of a result. `surplus` counts the references that no owning field needs; up to
// `spare` of them may belong to a place of unknown ownership.
static Ownership judge_result(Path *path, const Attribute *object, int surplus, int spare)
{
    if (surplus > spare) {
        report(path, object, surplus - spare == 1 ? FAULT_RETURNED_OWNED : FAULT_SURPLUS, NULL);
        return OWNERSHIP_OWNED;
    }
    if (surplus > 0 || object->counts[COUNT_OWNERSHIP] == OWNERSHIP_UNSTATED)
        return OWNERSHIP_UNSTATED;
    report(path, object, FAULT_RETURNED_UNOWNED, NULL);
    return (object->flags & (IS_POOLED | IS_BORROWED | IS_SHARED)) == IS_POOLED &&
                   !object->counts[COUNT_OWNED]
               ? OWNERSHIP_AUTORELEASED
               : OWNERSHIP_BORROWED;
}

static ParameterSet find_outputs(const Path *path, const Attribute *object)
{
    ParameterSet outputs = 0;
    vector_each (const Cell, cell, &path->cells) {
        const SymExpr *holder = path_symbol(path, cell->address.symbol);
        uint32_t number =
            holder->kind == SYM_PARAMETER ? path->explorer->ir->inputs.items[holder->id].number : NONE;
        if (counts_is_in(cell, object) && cell->link && !(cell->key & FIELD_KEY_MARK) &&
            !cell->address.offset && number <= MODEL_LAST_PARAMETER)
            outputs |= 1U << number;
    }
    return outputs;
}

// What all the paths have shown.
typedef struct {
    uint32_t results; // a bit for each Ownership
    ParameterSet outputs;
} Shown;

// Returns whether its callers may go by the object's count.
static bool judge(Path *path, Attribute *object, Shown *shown)
{
    const Function *function = path->explorer->function;
    const Declared *declared = &program_own_signature(function)->result;
    Holders holders = find_holders(path, object);
    bool is_returned = path->live.count && sval_equal(path->live.items[0], sval_of(object->symbol)) &&
                       declared->kind != DECLARED_RECORD && !conventions_is_managed(function->unit, declared);
    int surplus = object->counts[COUNT_OWNED] - holders.owning;
    int spare = holders.unknown + !!(object->flags & IS_OPTIONAL);
    for (uint32_t part = declared->kind != DECLARED_RECORD; part < path->live.count; part++)
        spare += sval_equal(path->live.items[part], sval_of(object->symbol));
    shown->outputs |= surplus > !!(object->flags & IS_OPTIONAL) ? find_outputs(path, object) : 0;
    if (surplus < 0)
        report(path, object, object->counts[COUNT_OWNED] < 0 ? FAULT_RELEASED : FAULT_LEFT_UNPAID,
               &holders.owner);
    else if (is_returned)
        shown->results |= 1U << judge_result(path, object, surplus, spare);
    else if (surplus > spare)
        report(path, object, FAULT_SURPLUS, NULL);
    if (surplus <= spare + is_returned)
        note_balance(path, object);
    if (holders.borrower.link && !surplus && object->counts[COUNT_OWNERSHIP] != OWNERSHIP_UNSTATED)
        judge_borrower(path, object, &holders.borrower);
    return surplus >= 0 && surplus <= spare + is_returned;
}

// Returns how many references a path has taken to an input, beyond those for the places where it has put it.
static int net_count(const Path *path, SymId input)
{
    const Attribute *object = attribute_find(path, &refcount_domain, input);
    if (!object)
        return 0;
    int count = object->counts[COUNT_OWNED] - object->counts[COUNT_AT_START];
    vector_each (const Cell, cell, &path->cells)
        count -= counts_is_in(cell, object) && cell->link && cell->key != KEY_KEPT &&
                 !links_slot(path, cell->object);
    return count;
}

// For an object that only the callers judge. If the function keeps an extra reference, to release it at some
// later event, they stop counting.
static void pass_on(Path *path, Attribute *object, bool is_result, Shown *shown)
{
    Ownership own = object->state == FROM_FIELD ? (object->tag ? OWNERSHIP_BORROWED : OWNERSHIP_UNSTATED)
                                                : (Ownership)object->counts[COUNT_OWNERSHIP];
    shown->results |= is_result ? 1U << (object->event ? OWNERSHIP_UNSTATED : own) : 0;
    if (net_count(path, object->symbol) > is_result)
        counts_lose(object);
}

static void judge_object(Path *path, Attribute *object, Shown *shown)
{
    SVal result = path->live.count ? path->live.items[0] : sval_number(0);
    bool is_result = path_object(path, result) == object->symbol && !constraints_is_zero(path, result);
    bool is_whole = sval_equal(result, sval_of(object->symbol));
    if (object->flags & IS_POOLED && questions_runs_in_pool(path))
        counts_drain(path, object);
    Attribute drained = *object;
    drained.flags &= ~(uint32_t)IS_POOLED;
    if (object->flags & IS_LENT && object->state == FROM_RESULT && !is_result &&
        counts_is_dead(path, &drained))
        report(path, object, FAULT_POOLED_WHILE_LENT, NULL);
    if (is_result && counts_is_dead(path, object) && (is_whole || !(object->flags & HAS_PARTS_KEPT)) &&
        !(object->flags & IS_UNJUDGED)) {
        report(path, object, is_whole ? FAULT_RETURNED_DEAD : FAULT_RETURNED_PART, NULL);
        counts_lose(object);
    } else if (object->flags & IS_UNJUDGED ||
               (object->state == FROM_FIELD && (!object->offset || !object->event))) {
        pass_on(path, object, is_whole, shown);
    } else if (!judge(path, object, shown)) {
        counts_lose(object);
    }
}

// What is returned straight from an instance variable is borrowed. What else is not counted may be anything.
static void note_other_result(const Path *path, Shown *shown)
{
    SVal result = path->live.count ? path->live.items[0] : sval_number(0);
    const SymExpr *symbol = path_symbol(path, path_object(path, result));
    const Attribute *known = attribute_find(path, &refcount_domain, symbol->object);
    if (constraints_is_zero(path, result) || symbol->kind == SYM_GLOBAL ||
        (counts_of(path, result) && result.symbol == symbol->object))
        return;
    bool is_borrowed = known
                           ? !(known->flags & IS_UNTRACKED)
                           : symbol->kind == SYM_INITIAL && questions_is_instance_variable(path, symbol->key);
    shown->results |= 1U << (is_borrowed ? OWNERSHIP_BORROWED : OWNERSHIP_UNSTATED);
}

static bool can_be_told_apart(const Path *left, const Path *right)
{
    Ranges first = left->live.count ? constraints_ranges(left, left->live.items[0]) : RANGES_ALL;
    Ranges second = right->live.count ? constraints_ranges(right, right->live.items[0]) : RANGES_ALL;
    vector_each (const Constraint, condition, &left->constraints)
        if (path_symbol(left, condition->symbol)->is_input &&
            constraints_check(right, sval_of(condition->symbol), condition->ranges) == TRUTH_FALSE)
            return true;
    return !ranges_overlap(&first, &second);
}

// Stops counting a parameter whose count differs between two paths that a caller cannot tell apart. The
// program probably tells them apart in a way that the engine has missed.
static void lose_erratic_parameters(PathList *paths)
{
    vector_each (Path *, path, paths)
        each_counted (object, *path)
            for (Path **other = paths->items;
                 object->state == FROM_PARAMETER && other < paths->items + paths->count; other++)
                if (attribute_find(*other, &refcount_domain, object->symbol) &&
                    net_count(*path, object->symbol) != net_count(*other, object->symbol) &&
                    !can_be_told_apart(*path, *other))
                    counts_lose(object);
}

// Marks as untracked each counted parameter whose attribute the path has dropped, so that callers do not take
// its count to be unchanged.
static void restore_parameters(Path *path)
{
    const Function *function = path->explorer->function;
    for (uint32_t input = 0; input < function->ir->inputs.count; input++) {
        SymId symbol = symbols_intern(&path->explorer->symbols, (SymExpr){SYM_PARAMETER, .id = input}).symbol;
        if (!attribute_find(path, &refcount_domain, symbol) && !constraints_is_zero(path, sval_of(symbol)) &&
            sources_follows_input(counts_facts(path), function, input))
            attribute_set(path, (Attribute){&refcount_domain, symbol, FROM_PARAMETER, IS_UNTRACKED,
                                            .origin = path_trace(path, TRACE_RESULT, NULL)});
    }
}

Attribute balance_conclude(Explorer *explorer, PathList *paths)
{
    Shown shown = {.results = paths->count ? 0 : 1U << OWNERSHIP_UNSTATED};
    vector_each (Path *, path, paths) {
        restore_parameters(*path);
        note_other_result(*path, &shown);
        each_counted (object, *path)
            judge_object(*path, object, &shown);
    }
    lose_erratic_parameters(paths);
    Ownership result = questions_result(explorer, shown.results);
    return (Attribute){&refcount_domain, .tag = shown.outputs, .counts = {[COUNT_OWNERSHIP] = (int)result}};
}
