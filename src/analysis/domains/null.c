#include "analysis/domains/null.h"

#include "analysis/engine/attributes.h"
#include "analysis/engine/branches.h"
#include "models/libraries.h"

bool null_is_from_lookup(const Trace *origin)
{
    const Model *model = trace_model(trace_innermost(origin));
    return model && model->may_find_nothing;
}

static void note_shortage(Path *path, const Trace *failure)
{
    if (!null_is_from_lookup(failure))
        attribute_set(path, (Attribute){&null_domain, SYM_ID_ZERO, NULL_SHORTAGE, .origin = failure});
}

// The failure to open a file is no shortage, but an everyday event. So is one that the callee describes.
static bool is_shortage(const Attribute *attribute)
{
    if (attribute->state != NULL_SHORTAGE)
        return false;
    const Model *model = trace_model(trace_innermost(attribute->origin));
    return !model || model->rarely_fails ||
           !(model->allocates.is_resource || model->error ||
             (model->library && model->library->aborts_on_shortage));
}

// To give up within a loop because a call has failed is no end of a search.
static bool leaves_loop(const Explorer *explorer, const Branch *branch)
{
    BlockId block = function_at(explorer->ir, branch->at)->block;
    BlockId loop = explorer->flow.loop_starts[block];
    ValueId condition = function_operand(explorer->ir, branch->at, 0);
    if (!explorer->flow.loop_ends[block] && branches_depend_on(explorer->ir, condition, OP_CALL))
        return false;
    return loop != NONE &&
           function_successors(explorer->ir, block).items[branch->successor] > explorer->flow.loop_ends[loop];
}

static const Branch *last_assumed(const Branch *branch)
{
    while (branch && !branch->is_assumed)
        branch = branch->previous;
    return branch;
}

// Whether a value is computed from what the function has read, and not from what a call has returned.
static bool is_state(const Path *path, SymId id)
{
    const SymExpr *symbol = path_symbol(path, id);
    if (symbol->is_input)
        return id != SYM_ID_ZERO;
    if (symbol->kind == SYM_CONJURED)
        return !symbol->detail && function_at(path->explorer->ir, symbol->id)->op == OP_LOAD;
    return symbol->kind > SYM_QUERY && is_state(path, symbol->left.symbol) &&
           (!symbol->right.symbol || is_state(path, symbol->right.symbol));
}

static NullCause cause_by_subject(const Path *path, SymId subject)
{
    const Attribute *tested =
        subject && !path_symbol(path, subject)->is_input ? attribute_find(path, &null_domain, subject) : NULL;
    if (tested && tested->state != NULL_UNCHECKED)
        return (NullCause)tested->tag;
    return is_state(path, subject) ? CAUSE_ARGUMENT : CAUSE_FAILURE;
}

// Goes by the last branch that could have gone the other way.
static NullCause find_cause(const Path *path)
{
    const IrFunction *ir = path->explorer->ir;
    const Branch *branch = last_assumed(path->branches);
    if (path_instruction(path)->op == OP_SELECT) {
        bool is_in_macro = function_at(ir, function_operand(ir, path->at, 0))->flags & IS_IN_MACRO;
        return is_in_macro ? CAUSE_CONVENTION
                           : cause_by_subject(path, constraints_subject(path, path_operand(path, 0)));
    }
    if (!branch || leaves_loop(path->explorer, branch))
        return branch ? CAUSE_SEARCH : CAUSE_ALWAYS;
    ValueId tested = branches_tested_pointer(ir, function_operand(ir, branch->at, 0));
    if (function_at(ir, branch->at)->flags & IS_IN_MACRO ||
        (tested != NONE && function_at(ir, tested)->flags & IS_TO_SUPER))
        return CAUSE_CONVENTION;
    return branches_match_no_case(ir, branch, last_assumed(branch->previous))
               ? CAUSE_NO_CASE
               : cause_by_subject(path, branch->subject);
}

// A macro tests for the sake of all its uses, so its test says nothing of this one.
static void on_test(Path *path, SymId pointer)
{
    if (path_instruction(path)->flags & IS_IN_MACRO)
        return;
    const Attribute *old = attribute_find(path, &null_domain, pointer);
    old = old && old->state == NULL_DECLARED ? NULL : old;
    const Trace *source = old && old->state != NULL_TESTED ? old->origin : NULL;
    NullCause cause = old && old->state != NULL_UNCHECKED ? (NullCause)old->tag : find_cause(path);
    attribute_set(path, (Attribute){&null_domain, pointer, NULL_TESTED, 0, cause, 0,
                                    path_trace(path, path->branches->successor, NULL), .event = source});
}

static void mark_nullable(Path *path)
{
    const Function *function = path->explorer->function;
    vector_each (const Input, input, &function->ir->inputs) {
        const Declared *declared = unit_parameter(function->unit, function->symbol->signature, input->number);
        if (!(declared->flags & DECLARED_NULLABLE) ||
            (declared->kind != DECLARED_BLOCK && declared->kind != DECLARED_OBJECT))
            continue;
        Trace *origin = path_trace(path, TRACE_RESULT, NULL);
        origin->at = input->value;
        attribute_set(path, (Attribute){&null_domain, path->explorer->values[input->value].symbol,
                                        NULL_DECLARED, .origin = origin});
    }
}

static bool on_event(Path *path, const Event *event)
{
    SymId symbol = event->value.symbol;
    bool is_pointer = path_kind(path, symbol) == SYM_NEW || path_kind(path, symbol) == SYM_NULL;
    if (event->kind == EVENT_NULL)
        attribute_set(path, (Attribute){&null_domain, symbol, NULL_WRITTEN, 0, find_cause(path),
                                        .origin = path_trace(path, event->operand, NULL)});
    if (event->kind == EVENT_ENTER)
        mark_nullable(path);
    if (event->kind == EVENT_TEST_NULL)
        on_test(path, symbol);
    if (event->kind == EVENT_ALLOCATION_FAILS)
        note_shortage(path, path_trace(path, TRACE_RESULT, NULL));
    if ((event->kind == EVENT_ALLOCATE || event->kind == EVENT_ALLOCATION_FAILS) && is_pointer &&
        !event->allocator.is_believed && !event->allocator.is_guessed && !event->allocator.is_error &&
        constraints_check(path, event->value, &RANGES_ZERO) != TRUTH_FALSE)
        attribute_set(path, (Attribute){&null_domain, symbol, NULL_UNCHECKED,
                                        .origin = path_trace(path, event->operand, NULL)});
    return true;
}

static void after_instruction(Path *path)
{
    if (function_is_call(path->explorer->ir, path->at) && path->model && path->model->may_find_nothing &&
        sval_is_symbolic(path->results[0]))
        attribute_set(path, (Attribute){&null_domain, path->results[0].symbol, NULL_UNCHECKED,
                                        .origin = path_trace(path, TRACE_RESULT, NULL)});
}

static bool is_invalid(const Attribute *attribute)
{
    return attribute->state < NULL_DECLARED;
}

// To call a block is first to load its function.
static bool calls_block(const Path *path)
{
    IndexList users = program_users(path->explorer->function, path->at);
    return path_instruction(path)->op == OP_LOAD && users.count &&
           function_at(path->explorer->ir, users.items[0])->flags & IS_BLOCK_CALL &&
           function_operand(path->explorer->ir, users.items[0], 0) == path->at;
}

// Only what is certain to crash counts: a call of the block, or a library that is known to refuse nil.
static void use_nullable(Path *path, Attribute *attribute, const Use *use)
{
    bool is_call = function_is_call(path->explorer->ir, path->at);
    bool is_fatal = is_call ? use->kind == USE_NONNULL && path->model &&
                                  (path->model->dereferences || path->model->nonnull_elements)
                            : calls_block(path);
    if (is_fatal && !use->inner &&
        constraints_check(path, sval_of(attribute->symbol), &RANGES_ZERO) == TRUTH_UNKNOWN)
        attribute_report(path, NULL_FORBIDDEN, attribute, path_trace(path, use->operand, NULL),
                         attribute->origin);
    attribute->state = is_fatal ? 0 : attribute->state;
}

static bool on_use(Path *path, Attribute *attribute, const Use *use)
{
    if (attribute->state == NULL_DECLARED) {
        use_nullable(path, attribute, use);
        return true;
    }
    if (use->kind == USE_PASS || use->is_conditional || use->is_optional ||
        attribute->symbol != path_base(path, use->value.symbol))
        return true;
    if (attribute->state != NULL_UNCHECKED && !constraints_is_zero(path, sval_of(attribute->symbol)))
        return true;
    bool is_direct = use->kind == USE_DEREFERENCE && !use->inner && !calls_block(path);
    // The address of a member is not null, so only an access through it fails.
    if (use->value.offset && use->kind == USE_NONNULL)
        return attribute->state != NULL_UNCHECKED || !constraints_is_zero(path, sval_of(attribute->symbol));
    NullFault kind = is_direct || use->operand == TRACE_INDIRECT ? NULL_DEREFERENCE : NULL_FORBIDDEN;
    attribute_report(path, attribute->state == NULL_UNCHECKED ? NULL_NOT_TESTED : kind, attribute,
                     path_trace(path, use->operand, use->inner), attribute->origin);
    bool may_survive = use->kind == USE_NONNULL && attribute->state != NULL_UNCHECKED;
    attribute->state = 0;
    return may_survive || !constraints_is_zero(path, sval_of(attribute->symbol));
}

static void on_assume(Path *path, Attribute *attribute)
{
    if (attribute->state != NULL_UNCHECKED)
        return;
    Truth is_null = constraints_check(path, sval_of(attribute->symbol), &(Ranges){1, {{-1, 0}}});
    if (is_null == TRUTH_TRUE)
        note_shortage(path, attribute->origin);
    else if (constraints_check(path, sval_of(attribute->symbol), &RANGES_ZERO) == TRUTH_FALSE ||
             constraints_check(path, sval_of(attribute->symbol), &(Ranges){1, {{-1, -1}}}) == TRUTH_FALSE)
        attribute->state = 0;
}

// Null stays null, whoever has it. Code out of view may have tested an allocation.
static void on_lost(Path *path, Attribute *attribute)
{
    (void)path;
    if (attribute->state == NULL_UNCHECKED)
        attribute->state = 0;
}

static void on_unreachable(Path *path, Attribute *attribute)
{
    (void)path;
    attribute->state = 0;
}

// A null that is returned because an allocation has failed is that allocation's result, to the caller.
static bool on_exit(Path *path, Attribute *attribute)
{
    if (attribute->state >= NULL_UNCHECKED)
        return attribute->state != NULL_DECLARED;
    // The function may return the null only for some arguments, and otherwise give up.
    const Branch *last = last_assumed(path->branches);
    bool is_later =
        last && (!attribute->origin->branches || last->count > attribute->origin->branches->count);
    if (is_later && cause_by_subject(path, last->subject) == CAUSE_ARGUMENT)
        attribute->tag = CAUSE_ARGUMENT;
    const Attribute *shortage = attribute_find(path, &null_domain, SYM_ID_ZERO);
    attribute->state = shortage ? NULL_UNCHECKED : NULL_RETURNED;
    attribute->origin = shortage ? shortage->origin : attribute->origin;
    return !path_symbol(path, attribute->symbol)->is_input;
}

static bool apply(Path *path, SVal value, const Attribute *effect, bool is_input,
                  const Application *application)
{
    if (is_input) {
        note_shortage(path, path_trace(path, TRACE_RESULT, effect->origin));
    } else if (!application->is_ambiguous &&
               (application->operand != TRACE_INDIRECT || effect->state == NULL_RETURNED)) {
        attribute_set(path, (Attribute){&null_domain, value.symbol, effect->state,
                                        application->is_certain ? NULL_IS_CERTAIN : 0, effect->tag,
                                        .origin = path_trace(path, application->operand, effect->origin)});
    }
    return true;
}

static uint32_t join_key(const Attribute *attribute, bool is_live)
{
    return is_live && attribute->state <= NULL_RETURNED ? 1 + (attribute->state == NULL_TESTED) : 0;
}

const Domain null_domain = {"null",
                            .is_invalid = is_invalid,
                            .is_rare = is_shortage,
                            .on_event = on_event,
                            .after_instruction = after_instruction,
                            .on_use = on_use,
                            .on_assume = on_assume,
                            .on_lost = on_lost,
                            .on_unreachable = on_unreachable,
                            .on_exit = on_exit,
                            .apply = apply,
                            .join_key = join_key};
