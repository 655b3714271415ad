#include "analysis/engine/apply.h"

#include "analysis/engine/arguments.h"
#include "analysis/engine/branches.h"
#include "analysis/engine/cases.h"
#include "analysis/engine/keeps.h"
#include "analysis/engine/link_doubts.h"
#include "analysis/engine/links.h"
#include "analysis/engine/products.h"
#include "analysis/engine/requirements.h"
#include "analysis/engine/unseen.h"

#include <assert.h>

// Lets an input escape that the callee has lost sight of, or else what it holds under a key.
static void lose_input(const Call *call, Binding *binding, SymId id, const CellKey *contents)
{
    const SymExpr *symbols = call->summary->symbols.items;
    SymId root = id;
    while (symbols[root].kind != SYM_PARAMETER)
        root = symbols[root].left.symbol;
    uint32_t operand = binding_operand(binding, root);
    if (operand == NONE || !arguments_may_be_touched(binding->path, call->callee, operand,
                                                     symbols[id].loads + (contents ? 1U : 0U)))
        return;
    SVal value = binding_value(binding, sval_of(id));
    if (contents)
        escapes_contents(binding->path, path_object(binding->path, value), *contents);
    else if (id == root)
        arguments_escape(binding->path, call->callee, operand);
    else
        escapes_value(binding->path, value);
}

// To hand an argument back, as in `*result = item`, is not to take it over if another case loses sight of it.
static bool takes_over(const Call *call, const SummaryCase *one, const SummaryCase *other, SymId input)
{
    if (!vector_has(&one->taken, input))
        return false;
    vector_each (const Cell, write, &one->writes)
        if (write->value.symbol == input && !(write->key & FIELD_KEY_MARK) &&
            call->summary->symbols.items[write->address.symbol].kind == SYM_PARAMETER)
            return !vector_has(&other->escapes, input);
    return true;
}

// If a twin of this case frees or keeps a value, the caller cannot know that this case has not, so the value
// escapes.
static void lose_what_twins_take(const Call *call, const SummaryCase *one, Binding *binding)
{
    for (uint32_t index = 0; index < call->summary->cases.count; index++) {
        const SummaryCase *other = &call->summary->cases.items[index];
        vector_each (const SymId, taken, &other->taken) {
            // The cases are only a sample of what may happen to a value in the caller's memory.
            bool is_sample = call->summary->symbols.items[*taken].loads &&
                             (!cases_is_entailed(call, one) || call->plausible >> index & 1);
            if (takes_over(call, one, other, *taken) || cases_is_void_in(call, one, *taken) ||
                cases_is_exchanged(call, other, *taken))
                continue;
            SVal value = binding_value(binding, sval_of(*taken));
            if (is_sample || cases_is_twin(call, one, index, call->is_result_tested))
                lose_input(call, binding, *taken, NULL);
            else if (binding_operand(binding, *taken) != NONE && attribute_exists(binding->path, value))
                attribute_notify_event(binding->path, (Event){EVENT_DECLINE, value,
                                                              .operand = binding_operand(binding, *taken)});
        }
    }
}

// Lets the arguments and the result escape, so that nothing is reported about them after a defensive case.
static void lose_arguments(Path *path)
{
    escapes_value(path, path->results[0]);
    for (uint32_t operand = 1; operand < path_instruction(path)->operand_count; operand++)
        escapes_value(path, path_operand(path, operand));
}

// All that a case reads is read before any of it changes.
static void bind_inputs(const Call *call, Binding *binding, const SummaryCase *one)
{
    vector_each (const Cell, write, &one->writes) {
        binding_value(binding, write->address);
        binding_value(binding, write->value);
        binding_value(binding, sval_of(write->link ? write->link->from : 0));
    }
    vector_each (const SymId, taken, &one->taken)
        binding_value(binding, sval_of(*taken));
    vector_each (const Attribute, effect, &one->effects)
        binding_value(binding, sval_of(effect->symbol));
    vector_each (const SymId, escape, &call->summary->footprint.escapes)
        binding_value(binding, sval_of(*escape));
    vector_each (const LostContents, loss, &call->summary->footprint.losses)
        binding_value(binding, sval_of(loss->object));
    for (uint32_t part = 0; part < MOST_RESULTS; part++)
        binding->path->results[part] = binding_value(binding, one->results[part]);
}

static bool assume_constraints(const Call *call, Binding *binding, const SummaryCase *one)
{
    vector_each (const Constraint, constraint, &one->constraints) {
        SVal value = binding_value(binding, sval_of(constraint->symbol));
        bool is_guess = cases_is_input(call, constraint->symbol) &&
                        constraints_check(binding->path, value, constraint->ranges) == TRUTH_UNKNOWN;
        if (!constraints_assume(binding->path, value, constraint->ranges) &&
            cases_is_input(call, constraint->symbol))
            return false;
        if (!binding->path->attributes.count)
            continue;
        attribute_notify_assume(binding->path, constraints_subject(binding->path, value));
        branches_lose_equal_values(binding->path, constraints_subject(binding->path, value));
        if (is_guess && constraint->ranges == &RANGES_ZERO)
            branches_lose_what_may_be_empty(binding->path, value.symbol);
    }
    binding->path->has_guessed |= one->has_guessed;
    binding->path->is_exact &= one->is_exact || call->summary->cases.count == 1;
    return true;
}

static void apply_escapes(const Call *call, Binding *binding, const SummaryCase *one)
{
    Path *path = binding->path;
    const Footprint *footprint = &call->summary->footprint;
    uint32_t before = path->escaped.count;
    lose_what_twins_take(call, one, binding);
    vector_each (const SymId, escape, &one->escapes)
        lose_input(call, binding, *escape, NULL);
    vector_each (const SymId, escape, &footprint->escapes)
        lose_input(call, binding, *escape, NULL);
    vector_each (const LostContents, loss, &footprint->losses)
        lose_input(call, binding, loss->object, &loss->key);
    for (uint32_t operand = 1; footprint->loses_inputs && operand < path_instruction(path)->operand_count;
         operand++)
        if (arguments_may_be_touched(path, call->callee, operand, 1))
            escapes_contents(path, path_object(path, path_operand(path, operand)), KEY_ANY);
    if (path->escaped.count != before)
        escapes_apply_footprint(path, footprint);
}

// Returns the argument in whose struct a case leaves a value, or NONE.
static uint32_t struct_with(const Binding *binding, const SummaryCase *one, SymId symbol)
{
    vector_each (const Cell, write, &one->writes)
        if (write->value.symbol == symbol && write->key & FIELD_KEY_MARK &&
            binding_operand(binding, write->address.symbol) != NONE)
            return binding_operand(binding, write->address.symbol);
    return NONE;
}

// A value that is left where a parameter points counts as that argument.
static uint32_t operand_of(const Binding *binding, const SummaryCase *one, SymId symbol)
{
    const SymExpr *symbols = binding->summary->symbols.items;
    SymId result = one->results[0].symbol;
    if (symbols[symbol].is_input)
        return binding_operand(binding, symbol) == NONE ? TRACE_INDIRECT : binding_operand(binding, symbol);
    if (result == symbol || symbols[result].left.symbol == symbol)
        return TRACE_RESULT;
    vector_each (const Cell, write, &one->writes)
        if (write->value.symbol == symbol && !(write->key & FIELD_KEY_MARK) && !write->address.offset &&
            binding_operand(binding, write->address.symbol) != NONE)
            return binding_operand(binding, write->address.symbol);
    return TRACE_INDIRECT;
}

// Returns the argument or the result that leads to a value in at most so many steps, or 0.
static uint32_t holder_of(const Binding *binding, const SummaryCase *one, SymId id, uint32_t steps)
{
    const SymExpr *symbol = &binding->summary->symbols.items[id];
    if (symbol->kind == SYM_INITIAL || symbol->kind == SYM_ELEMENT)
        return holder_of(binding, one, symbol->left.symbol, steps);
    if (symbol->is_input)
        return binding_operand(binding, id) == NONE ? 0 : binding_operand(binding, id);
    if (one->results[0].symbol == id)
        return TRACE_RESULT;
    vector_each (const Cell, write, &one->writes)
        if (steps && write->value.symbol == id && write->object != id)
            return holder_of(binding, one, write->object, steps - 1);
    return 0;
}

// A defensive case, which `is_doubtful`, keeps only the effects of the domains that follow links, since those
// must agree with its writes.
static bool apply_effects(const Call *call, Binding *binding, const SummaryCase *one, bool of_inputs,
                          bool is_doubtful)
{
    vector_each (const Attribute, effect, &one->effects) {
        if (cases_is_input(call, effect->symbol) != of_inputs ||
            (is_doubtful && !effect->domain->follows_links) ||
            !attribute_needs_domain(binding->path->explorer, effect->domain))
            continue;
        Application application = {cases_is_decided(call),
                                   cases_is_ambiguous(call, one, effect),
                                   operand_of(binding, one, effect->symbol),
                                   holder_of(binding, one, effect->symbol, DEEPEST_INPUT),
                                   cases_is_replaced(call, one, effect->symbol),
                                   cases_is_exchanged(call, one, effect->symbol),
                                   .is_partial = cases_is_partial(call, effect->symbol)};
        // A result that only points into a buffer is not what owns that.
        if (!of_inputs && effect->domain->ignores_null && !effect->domain->follows_links &&
            struct_with(binding, one, effect->symbol) != NONE) {
            application.operand = TRACE_INDIRECT;
            application.holder = struct_with(binding, one, effect->symbol);
        }
        SVal value = binding_value(binding, sval_of(effect->symbol));
        if (value.symbol != SYM_ID_UNKNOWN &&
            !effect->domain->apply(binding->path, value, effect, of_inputs, &application))
            return false;
    }
    return true;
}

// A callee that may write all behind a parameter stays within the member that it is given.
static Bytes extent_of_fill(const Binding *binding, const Cell *fill, Bytes bytes)
{
    uint32_t operand = binding_operand(binding, fill->object);
    if (operand == NONE || fill->size != CELL_ENDLESS || fill->key & FIELD_KEY_MARK)
        return bytes;
    CallArgument argument = arguments_at(binding->path, operand);
    CellKey member = arguments_extent(binding->path, &argument).key;
    return (Bytes){bytes.address, bytes.size, member ? member : bytes.key};
}

// A callee may allocate only if its caller has brought no buffer, or too small a one. Returns whether a write
// replaces a pointer that it has read, and that is no allocation of the caller's.
static bool may_replace_own_buffer(const Call *call, Binding *binding, const SummaryCase *one,
                                   const Cell *write)
{
    if (cases_is_input(call, write->value.symbol) || !cases_has_effect(one, write->value.symbol) ||
        write->key & FIELD_KEY_MARK)
        return false;
    for (SymId id = 0; id < call->summary->symbols.count; id++) {
        const SymExpr *symbol = &call->summary->symbols.items[id];
        if (symbol->kind != SYM_INITIAL || !sval_equal(symbol->left, write->address))
            continue;
        SVal old = binding_value(binding, sval_of(id));
        SymKind kind = path_kind(binding->path, path_object(binding->path, old));
        return kind == SYM_PARAMETER || kind == SYM_SLOT || kind == SYM_GLOBAL ||
               (sval_is_symbolic(old) && !sval_equal(old, sval_of(path_object(binding->path, old))));
    }
    return false;
}

static void apply_write(const Call *call, Binding *binding, const SummaryCase *one, const Cell *write)
{
    Path *path = binding->path;
    const Link *inner = write->link;
    SVal value = binding_value(binding, write->value);
    bool is_indirect = inner && inner->is_indirect && path_symbol(path, value.symbol)->is_input;
    if (inner && inner->is_indirect && !is_indirect)
        value = keeps_copy(path, value);
    uint32_t flags = write->flags & (CELL_STEPPED | CELL_STALE | CELL_NUMBER | CELL_IN_DOUBT);
    Link *link =
        store_write(path, (Bytes){binding_value(binding, write->address), write->size, write->key}, value,
                    flags | (inner && cases_may_do_otherwise(call, one, write) ? CELL_IN_DOUBT : 0));
    if (!link || !inner)
        return;
    SVal from = binding_value(binding, sval_of(inner->from));
    uint32_t operand = holder_of(binding, one,
                                 call->summary->symbols.items[write->value.symbol].kind == SYM_INTERIOR
                                     ? call->summary->symbols.items[write->value.symbol].left.symbol
                                     : write->value.symbol,
                                 0);
    *link =
        (Link){path_trace(path, operand && operand != TRACE_RESULT ? operand : TRACE_INDIRECT, inner->trace),
               inner->keep,
               inner->index,
               sval_is_symbolic(from) ? path_object(path, from) : link->from,
               sval_is_symbolic(from) ? inner->from_key : link->from_key,
               inner->counter,
               is_indirect};
}

// For a write that may not really happen. What the function's own caller has put there is left to that
// caller, which doubts it when it applies this summary. A value that the callee returns is not lost.
static void lose_replaced(Path *path, Bytes bytes)
{
    vector_each (const Cell, cell, &path->cells) {
        bool is_inside = cell->address.symbol == bytes.address.symbol &&
                         cell->address.offset >= bytes.address.offset &&
                         wrapping_subtract(cell->address.offset, bytes.address.offset) < bytes.size;
        if (is_inside && bytes.size != CELL_ENDLESS && !path_symbol(path, cell->value.symbol)->is_input &&
            !sval_equal(cell->value, path->results[0]))
            escapes_value(path, cell->value);
    }
}

// A callee that uses a singleton has merged the path that creates it with the one that finds it. The caller
// has it already.
static bool keeps_singleton(const Binding *binding, const Cell *write, Bytes bytes)
{
    const Path *path = binding->path;
    bool is_merged = binding->summary->symbols.items[write->value.symbol].kind == SYM_CONJURED &&
                     path_kind(path, bytes.address.symbol) == SYM_GLOBAL;
    uint32_t index = is_merged ? store_find(path, bytes, false) : NONE;
    if (index == NONE)
        return false;
    const Cell *old = &path->cells.items[index];
    vector_each (const Cell, member, &path->cells)
        if (member->object == old->value.symbol && links_is_followed(path, member))
            return link_doubts_is_sealed(path, old);
    return false;
}

// A link would tell the next caller up that the old value has surely been replaced.
static void unlink_cell(Path *path, Bytes bytes)
{
    uint32_t index = store_find(path, bytes, false);
    if (index != NONE)
        path->cells.items[index].link = NULL;
}

static void apply_writes(const Call *call, Binding *binding, const SummaryCase *one)
{
    Path *path = binding->path;
    bool may_keep_old = path->attributes.count && cases_depends_on_memory(call, one);
    vector_each (const Cell, write, &one->writes) {
        Bytes bytes = {binding_value(binding, write->address), write->size, write->key};
        SVal value = binding_value(binding, write->value);
        if (keeps_singleton(binding, write, bytes))
            continue;
        // A value that the callee has only forgotten, or merged with another, may still be the one that was
        // there.
        bool is_merged = (write->size == sizeof(int32_t) || !write->link) && !(write->flags & CELL_FILL) &&
                         binding->summary->symbols.items[write->value.symbol].kind == SYM_CONJURED;
        if (may_replace_own_buffer(call, binding, one, write))
            escapes_value(path, value);
        if (is_merged && path->attributes.count)
            escapes_value(path, store_peek(path, bytes));
        else if (may_keep_old)
            lose_replaced(path, bytes);
        if (!(write->flags & CELL_FILL))
            apply_write(call, binding, one, write);
        else if (value.symbol == SYM_ID_ZERO)
            store_zero(path, bytes);
        else
            store_forget(path, extent_of_fill(binding, write, bytes));
        if (is_merged && !write->link)
            unlink_cell(path, bytes);
    }
}

static bool writes_at(Binding *binding, const SummaryCase *one, SVal address)
{
    vector_each (const Cell, write, &one->writes)
        if (!(write->flags & CELL_FILL) && sval_equal(binding_value(binding, write->address), address))
            return true;
    return false;
}

typedef bool CellTest(const Path *, const Footprint *, const Cell *);

// A path of the callee that is not in its summary may have replaced what is there.
static bool may_be_written(const Path *path, const Footprint *footprint, const Cell *cell)
{
    (void)path;
    return field_set_has(&footprint->may_write, cell->key);
}

// A callee that frees the first node of a global list may have unlinked it by `*node->previous = node->next`,
// a write that its summary has no room for.
static bool may_be_moved_head(const Path *path, const Footprint *footprint, const Cell *cell)
{
    return path_kind(path, cell->object) == SYM_GLOBAL && cell->key != path_symbol(path, cell->object)->key &&
           field_set_has(&footprint->forgets, cell->size);
}

// Marks as stale each invalid pointer, such as a freed one, in a suspect place that the case does not write.
static void doubt_unwritten(Binding *binding, const SummaryCase *one, CellTest *is_suspect)
{
    Path *path = binding->path;
    if (!attribute_forbids_any_use(path))
        return;
    vector_each (Cell, cell, &path->cells)
        if (is_suspect(path, &binding->summary->footprint, cell) &&
            attribute_forbids_use(path, cell->value) && !writes_at(binding, one, cell->address))
            cell->flags |= CELL_STALE;
}

// Whether some case frees what it is given and returns null, as an iterator does at its end.
static bool ends_with_null(const Call *call)
{
    vector_each (const SummaryCase, one, &call->summary->cases)
        vector_each (const Attribute, effect, &one->effects)
            if (one->result_classes == ranges_classes(&RANGES_ZERO) && effect->domain->ignores_null &&
                cases_is_input(call, effect->symbol) && attribute_is_invalid(effect) &&
                cases_is_moved(call, one, effect->symbol))
                return true;
    return false;
}

// A negative number in a pointer is an error's code, and callers know it by this range.
static const Ranges ERROR_CODES = {1, {{-4095, -1}}};

// A case that returns its argument may know, from having used it, that it is not null. An iterator's elements
// are taken not to be null either, since that would look like its end.
static void note_result(const Call *call, Path *path, const SummaryCase *one)
{
    SVal result = path->results[0];
    if (path_instruction(path)->type != TYPE_POINTER || !sval_is_symbolic(result))
        return;
    Ranges known = constraints_ranges(path, result);
    if (ranges_high(&known) < 0)
        constraints_assume(path, result, &ERROR_CODES);
    else if (ranges_overlap(&known, &RANGES_ZERO) && !ranges_is_number(&known) &&
             (one->result_classes == ranges_classes(&RANGES_ADDRESS) || ends_with_null(call)))
        constraints_note_dereference(path, path_base(path, result.symbol));
}

static bool apply_case(const Call *call, Binding *binding, const SummaryCase *one)
{
    bool is_doubtful = cases_find_precaution(call, binding, one);
    binding->path->applied = call->summary;
    bind_inputs(call, binding, one);
    note_result(call, binding->path, one);
    if (!cases_are_whole(call))
        doubt_unwritten(binding, one, may_be_written);
    apply_escapes(call, binding, one);
    if (is_doubtful)
        lose_arguments(binding->path);
    if (!apply_effects(call, binding, one, false, is_doubtful))
        return false;
    if (path_instruction(binding->path)->type == TYPE_POINTER && cases_may_lend_result(call) &&
        !givers_give(binding->path->explorer->engine->graph.gifts, binding->path->explorer->function,
                     binding->path->at) &&
        !constraints_is_zero(binding->path, binding->path->results[0]))
        escapes_value(binding->path, binding->path->results[0]);
    apply_writes(call, binding, one);
    if (!is_doubtful)
        products_fill_in(binding->path, call->summary, one);
    bool goes_on = apply_effects(call, binding, one, true, is_doubtful);
    if (goes_on && one->effects.count)
        doubt_unwritten(binding, one, may_be_moved_head);
    return goes_on;
}

static void inherit_footprint(Path *path, const Footprint *callee)
{
    Footprint *own = &path->explorer->footprint;
    field_set_unite(&own->forgets, &callee->forgets);
    field_set_unite(&own->may_write, &callee->may_write);
    if (callee->has_unlisted)
        field_set_unite(&own->unlisted, &callee->unlisted);
    own->has_unlisted |= callee->has_unlisted;
    own->is_sample |= callee->is_sample;
    own->forgets_all |= callee->forgets_all;
    own->runs_unseen |= callee->runs_unseen;
}

// A result that is made up may be one that the callee never gives for a null argument.
static void excuse_null_arguments(Path *path)
{
    for (uint32_t operand = 1; operand < path_instruction(path)->operand_count; operand++) {
        SVal value = path_operand(path, operand);
        vector_each (Attribute, attribute, &path->attributes)
            if (value.symbol && attribute->symbol == value.symbol && attribute_is_invalid(attribute) &&
                constraints_is_zero(path, value))
                attribute->state = 0;
    }
}

static void apply_missing_case(const Call *call, Path *path, const Ranges *results, PathList *after)
{
    path->has_guessed = true;
    excuse_null_arguments(path);
    link_doubts_without_case(path, call->summary);
    if (!unseen_execute(path, call->callee, call->summary->footprint.forgets_all) ||
        !constraints_assume(path, path->results[0], results)) {
        path_end(path);
        return;
    }
    products_deliver(path, call->summary, results);
    vector_push(path->explorer->arena, after, path);
}

// No case fits the call. The cases are a sample, so the callee may return all the same: the path drops the
// attributes that it could change, and goes on as after unseen code.
static void apply_no_case(const Call *call, Path *path, PathList *after)
{
    const PathSummary *summary = call->summary;
    bool is_void = path_instruction(path)->type == TYPE_VOID;
    if (summary->footprint.is_sample &&
        (products_exist(summary, &RANGES_ZERO) || products_exist(summary, &RANGES_NONZERO))) {
        if (!is_void)
            apply_missing_case(call, path_copy(path), &RANGES_NONZERO, after);
        apply_missing_case(call, path, &RANGES_ZERO, after);
        return;
    }
    if (summary->cases.count && !summary->footprint.is_sample)
        attribute_drop_changeable(path);
    if (summary->cases.count)
        link_doubts_without_case(path, summary);
    if ((summary->cases.count && !call->plausible && !summary->footprint.is_sample) ||
        !unseen_execute(path, call->callee, summary->footprint.forgets_all) ||
        (is_void && !products_consume(path, summary)))
        path_end(path);
    else
        vector_push(path->explorer->arena, after, path);
}

// Each condition of a case may hold and yet contradict another, as when one object is passed twice. If that
// is so for all the cases of a sample, the last path goes on without one.
static void apply_cases(const Call *call, const Binding *binding, SVal *room, PathList *after)
{
    bool needs_case = call->summary->footprint.is_sample;
    for (uint32_t index = 0; call->feasible >> index; index++) {
        if (!(call->feasible >> index & 1))
            continue;
        const SummaryCase *one = &call->summary->cases.items[index];
        bool is_last = call->feasible >> index == 1;
        Path *own = is_last ? binding->path : path_copy(binding->path);
        Binding copy = binding_copy(binding, own, room);
        bool fits = assume_constraints(call, &copy, one);
        needs_case &= !fits;
        if (is_last && needs_case)
            apply_no_case(call, own, after);
        else if (fits && apply_case(call, &copy, one))
            vector_push(own->explorer->arena, after, own);
        else
            path_end(own);
    }
}

static SVal *reserve_room(Explorer *explorer, const PathSummary *summary)
{
    explorer->room.count = 0;
    vector_reserve(explorer->arena, &explorer->room, 2 * (size_t)summary->symbols.count);
    return explorer->room.items;
}

// The early requirements are about memory as the caller knows it, and the others about what is left of that.
static bool enter_callee(Path *path, const PathSummary *summary, SVal *room)
{
    Binding binding = binding_start(path, summary, true, room);
    if (!requirements_check(&binding, true))
        return false;
    link_doubts_at_summary(path, summary, false);
    escapes_apply_footprint(path, &summary->footprint);
    inherit_footprint(path, &summary->footprint);
    binding = binding_start(path, summary, true, room);
    return requirements_check(&binding, false);
}

void apply_summary(Path *path, const PathSummary *summary, PathList *after)
{
    assert(summary->cases.count <= MOST_CASES);
    SVal *room = reserve_room(path->explorer, summary);
    const Facts *facts = path->explorer->engine->graph.facts;
    Call call = {facts, summary, facts_function(facts, summary->function),
                 .is_result_tested = path->explorer->flow.roles[path->at] & VALUE_DECIDES};
    if (!enter_callee(path, summary, room)) {
        path_end(path);
        return;
    }
    Binding binding = binding_start(path, summary, false, room);
    cases_weigh(&call, &binding);
    if (!call.feasible) {
        apply_no_case(&call, path, after);
        return;
    }
    if (!cases_is_decided(&call) && (summary->footprint.is_sample || call.feasible & (call.feasible - 1)))
        link_doubts_at_summary(path, summary, true);
    Ranges missing = cases_find_missing_results(&call);
    if (missing.count)
        apply_missing_case(&call, path_copy(path), &missing, after);
    apply_cases(&call, &binding, room + summary->symbols.count, after);
}
