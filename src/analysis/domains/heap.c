#include "analysis/domains/heap.h"

#include "analysis/domains/heap_holders.h"
#include "analysis/domains/heap_loans.h"
#include "analysis/domains/heap_transients.h"
#include "analysis/engine/store.h"

// Descriptors up to this are the standard streams, which a program may open and keep.
enum { LAST_STANDARD_DESCRIPTOR = 2 };

const Attribute *heap_effect_on(const SummaryCase *one, SymId symbol, uint16_t state)
{
    vector_each (const Attribute, effect, &one->effects)
        if (effect->domain == &heap_domain && effect->symbol == symbol && effect->state == state)
            return effect;
    return NULL;
}

static bool fault(Path *path, HeapFault kind, const Attribute *attribute, uint32_t operand,
                  const Trace *inner)
{
    attribute_report(path, kind, attribute, path_trace(path, operand, inner),
                     attribute->event ? attribute->event : attribute->origin);
    return false;
}

static bool is_nothing(const Path *path, SymId symbol)
{
    Ranges ranges = constraints_ranges(path, sval_of(symbol));
    return ranges_high(&ranges) <= LAST_STANDARD_DESCRIPTOR;
}

static uint32_t flags_of(Allocator allocator)
{
    return (allocator.is_resource ? HEAP_IS_RESOURCE : 0) | (allocator.frees_parts ? HEAP_FREES_PARTS : 0) |
           (allocator.is_static ? HEAP_IS_STATIC : 0) | (allocator.is_believed ? HEAP_IS_BELIEVED : 0) |
           (allocator.is_guessed ? HEAP_WAS_LENT : 0) | (allocator.is_error ? HEAP_IS_ERROR : 0) |
           (allocator.is_value ? HEAP_IS_VALUE : 0);
}

// Returns whether the path goes on.
static bool check_free(Path *path, const Event *event, const Attribute *old, const Ranges *offsets)
{
    SymKind kind = path_kind(path, old->symbol);
    if (kind == SYM_SLOT || kind == SYM_GLOBAL)
        return event->allocator.frees_parts ||
               fault(path, kind == SYM_SLOT ? HEAP_FREE_OF_STACK : HEAP_FREE_OF_STATIC, old, event->operand,
                     event->inner);
    if (old->state == HEAP_FREED)
        return event->allocator.frees_parts || old->flags & (HEAP_MAY_HAVE_MOVED | HEAP_RARELY_MOVES) ||
               fault(path, HEAP_DOUBLE_FREE, old, event->operand, event->inner);
    const Trace *lender = heap_holders_find_lender(path, event->value);
    if (lender)
        return fault(path, HEAP_WRONG_DEALLOCATOR,
                     &(Attribute){&heap_domain, old->symbol, .flags = HEAP_IS_STATIC, .origin = lender},
                     event->operand, event->inner);
    if (old->flags & HEAP_IS_ADOPTED)
        return fault(path, HEAP_DOUBLE_FREE, old, event->operand, event->inner);
    if (old->state && old->tag && (event->allocator.family || old->flags & HEAP_IS_STATIC) &&
        old->tag != event->allocator.family)
        return fault(path, HEAP_WRONG_DEALLOCATOR, old, event->operand, event->inner);
    // Where the allocation was not seen, the pointer may be to a member, and the block start before it.
    if (old->state == HEAP_OWNED && !(old->flags & (HEAP_WAS_LENT | HEAP_IS_BELIEVED)) && kind == SYM_NEW &&
        !event->allocator.frees_parts && !ranges_overlap(offsets, &RANGES_ZERO))
        return fault(path, HEAP_FREE_OF_INTERIOR, old, event->operand, event->inner);
    return true;
}

// Without `is_checked`, the path believes that the value is freed, but finds no fault with that.
static bool on_free(Path *path, const Event *event, bool is_checked, uint32_t flags)
{
    SymId object = path_object(path, event->value);
    if (!sval_is_symbolic(event->value) || is_nothing(path, path_base(path, event->value.symbol)))
        return true;
    const Attribute *known = attribute_find(path, &heap_domain, object);
    Attribute freed = known ? *known : (Attribute){&heap_domain, .symbol = object};
    freed.event = freed.state == HEAP_FREED || freed.flags & HEAP_IS_ADOPTED ? freed.event : NULL;
    Ranges offsets = constraints_offset(path, event->value);
    if (is_checked && !check_free(path, event, &freed, &offsets))
        return false;
    SymKind kind = path_kind(path, object);
    bool is_block = kind == SYM_PARAMETER || kind == SYM_INITIAL || kind == SYM_CONJURED || kind == SYM_NEW;
    bool is_part = (event->allocator.frees_parts || kind == SYM_NEW) && ranges_low(&offsets);
    if (!is_block || !ranges_is_number(&offsets) || is_part) {
        escapes_value(path, event->value);
        return true;
    }
    const Trace *trace = path_trace(path, event->operand, event->inner);
    if (freed.flags & HEAP_WAS_LENT)
        heap_loans_mark_successors(path);
    // A member that has been lent may have been moved since, or may never have left a buffer in its struct.
    flags |= freed.flags & HEAP_WAS_LENT && event->operand == TRACE_INDIRECT ? HEAP_RARELY_MOVES : 0;
    flags |= heap_holders_is_listed(path, object) ? HEAP_WAS_LISTED : 0;
    attribute_set(path,
                  (Attribute){&heap_domain, object, HEAP_FREED,
                              (freed.flags & HEAP_IS_RESOURCE) | flags_of(event->allocator) | flags,
                              event->allocator.family, ranges_low(&offsets), freed.origin, .event = trace});
    store_discard(path, object, 0, event->inner);
    attribute_notify_event(path,
                           (Event){EVENT_DEALLOCATE, sval_of(object), event->operand, .inner = event->inner});
    store_confirm(path, event->operand);
    return true;
}

// A variable is cleared once it has been handed on. And after a loan, a callee may seem to overwrite a buffer
// that it would really keep or grow.
static bool may_have_been_handed_on(const Path *path, const Attribute *attribute)
{
    return attribute->flags & HEAP_IS_VOUCHED_FOR ||
           (attribute->flags & HEAP_WAS_LENT && path_instruction(path)->op == OP_CALL &&
            attribute->origin->operand != TRACE_RESULT && !trace_has_operand(attribute->origin));
}

static void on_holder_lost(Path *path, const Event *event)
{
    Attribute *attribute = attribute_find(path, &heap_domain, path_object(path, event->value));
    if (!attribute || attribute->state != HEAP_OWNED)
        return;
    attribute->event = path_trace(path, TRACE_INDIRECT, event->inner);
    attribute->flags = (attribute->flags & ~(uint32_t)(HEAP_HOLDER_FREED | HEAP_DECLINED)) |
                       (event->kind == EVENT_DISCARD ? HEAP_HOLDER_FREED : 0) |
                       (event->kind == EVENT_DECLINE ? HEAP_DECLINED : 0);
    // The leak of what holds it is the one to report.
    if (event->kind == EVENT_ORPHAN ||
        (event->kind != EVENT_DECLINE && may_have_been_handed_on(path, attribute)))
        attribute->state = HEAP_ESCAPED;
}

static bool is_made_in_loop(const Path *path, const Attribute *attribute, BlockId head)
{
    BlockId block = trace_instruction(attribute->origin)->block;
    return block >= head && block <= path->explorer->flow.loop_ends[head];
}

// What main's own variables hold when it returns is still held when the process ends.
static void report_leaks(Path *path, const Event *event)
{
    bool is_return = event->kind == EVENT_RETURN;
    vector_each (Attribute, attribute, &path->attributes) {
        if (attribute->domain != &heap_domain || attribute->state != HEAP_LEAKED ||
            (!is_return && !is_made_in_loop(path, attribute, (BlockId)event->value.offset)))
            continue;
        if (!is_return || (attribute->event && !(attribute->flags & HEAP_DECLINED)) ||
            !program_is_main(path->explorer->function))
            attribute_report(path, is_return ? HEAP_LEAK_AT_RETURN : HEAP_LEAK_IN_LOOP, attribute,
                             path->leave ? path->leave : path_trace(path, TRACE_RESULT, NULL),
                             attribute->origin);
        attribute->state = 0;
    }
}

// As in `(void)table_put(table, key, item); return item;`, where the insertion is expected to succeed.
static bool is_refused_unnoticed(const Attribute *attribute)
{
    const Trace *call = attribute->event;
    return attribute->flags & HEAP_DECLINED && trace_instruction(call)->operand_count > 2 &&
           trace_instruction(call)->type == TYPE_INTEGER && !program_users(call->function, call->at).count &&
           !trace_model(call);
}

// A free on another path is evidence within its function only, and so is such a refusal. Callers follow
// neither the block nor what it holds.
static void lose_doubtful(Path *path)
{
    vector_each (const Attribute, attribute, &path->attributes)
        if (attribute->domain == &heap_domain && attribute->state == HEAP_OWNED &&
            (attribute->flags & HEAP_IS_VOUCHED_FOR || is_refused_unnoticed(attribute)))
            escapes_value(path, sval_of(attribute->symbol));
}

static void on_allocate(Path *path, const Event *event)
{
    Trace *origin = path_trace(path, event->allocator.is_hidden ? TRACE_INDIRECT : event->operand, NULL);
    origin->holder = event->allocator.is_hidden ? event->operand : 0;
    bool may_be_unset =
        event->allocator.is_error && constraints_check(path, event->value, &RANGES_ZERO) != TRUTH_FALSE;
    attribute_set(path, (Attribute){&heap_domain, event->value.symbol, HEAP_OWNED,
                                    flags_of(event->allocator) | (may_be_unset ? HEAP_MAY_BE_UNSET : 0),
                                    event->allocator.family, .origin = origin});
}

static bool on_event(Path *path, const Event *event)
{
    switch (event->kind) {
    case EVENT_ALLOCATE:
        on_allocate(path, event);
        break;
    case EVENT_FREE:
        return on_free(path, event, true, 0);
    case EVENT_OVERWRITE:
    case EVENT_DISCARD:
    case EVENT_ORPHAN:
    case EVENT_DECLINE:
        on_holder_lost(path, event);
        break;
    case EVENT_RETURN:
        report_leaks(path, event);
        lose_doubtful(path);
        heap_holders_report(path);
        break;
    case EVENT_ITERATE:
        report_leaks(path, event);
        break;
    case EVENT_ENTER:
    case EVENT_DEALLOCATE:
    case EVENT_SCOPE_END:
    case EVENT_SHARE:
    case EVENT_FORGET:
    case EVENT_CATCH:
    case EVENT_ALLOCATION_FAILS:
    case EVENT_NULL:
    case EVENT_TEST_NULL:
        break;
    }
    return true;
}

static bool is_invalid(const Attribute *attribute)
{
    return attribute->state == HEAP_FREED;
}

// A struct may keep a dangling pointer while a length or a flag beside it says not to use it.
static bool on_use(Path *path, Attribute *attribute, const Use *use)
{
    if (use->kind == USE_DEREFERENCE && !use->is_conditional && !use->is_optional)
        attribute->flags &= ~(uint32_t)HEAP_MAY_BE_UNSET;
    if (attribute->state != HEAP_FREED || use->is_free || attribute->flags & HEAP_RARELY_MOVES ||
        (use->operand == TRACE_INDIRECT && (use->is_conditional || use->is_optional)))
        return true;
    // A search of the block that has found nothing does not point into it.
    if (constraints_is_zero(path, use->value))
        return true;
    // A function that is given a pointer into a buffer, and that buffer, has usually made room beforehand.
    if (attribute->flags & HEAP_MAY_HAVE_MOVED &&
        (path->explorer->task->context || use->operand == TRACE_INDIRECT))
        return true;
    if (use->effect && use->effect->domain == &heap_domain)
        return fault(path, HEAP_DOUBLE_FREE, attribute, use->operand, use->effect->event);
    Attribute used = *attribute;
    const SymExpr *pointer = path_symbol(path, path_base(path, use->value.symbol));
    used.flags |= pointer->kind == SYM_INTERIOR && !pointer->detail ? HEAP_IS_USED_BY_PART : 0;
    return fault(path, HEAP_USE_AFTER_FREE, &used, use->operand, use->inner);
}

// A descriptor that is found to have a certain number is wanted there, as after `if (fd != 3) dup2(fd, 3);`.
static void on_assume(Path *path, Attribute *attribute)
{
    Ranges ranges = constraints_ranges(path, sval_of(attribute->symbol));
    if (!ranges_overlap(&ranges, &RANGES_ZERO))
        attribute->flags &= ~(uint32_t)HEAP_MAY_BE_UNSET;
    if (is_nothing(path, attribute->symbol) || (attribute->state == HEAP_OWNED && ranges_is_number(&ranges)))
        attribute->state = 0;
}

static bool is_number_operand(const Trace *trace)
{
    const IrFunction *ir = trace->function->ir;
    return trace_has_operand(trace) &&
           function_at(ir, function_operand(ir, trace->at, trace->operand))->type == TYPE_INTEGER;
}

static void on_lost(Path *path, Attribute *attribute)
{
    // The number of a descriptor that has been closed can be opened again.
    bool is_descriptor = attribute->state == HEAP_FREED && is_number_operand(attribute->event);
    (void)path;
    attribute->flags &= ~(uint32_t)HEAP_IS_ADOPTED;
    if (attribute->state == HEAP_OWNED)
        attribute->state = HEAP_ESCAPED;
    else if (is_descriptor)
        attribute->state = 0;
}

static void on_unreachable(Path *path, Attribute *attribute)
{
    if (attribute->state == HEAP_OWNED)
        attribute->state =
            attribute->flags & HEAP_MAY_BE_UNSET || is_nothing(path, attribute->symbol) ? 0 : HEAP_LEAKED;
    else if (attribute->state != HEAP_LEAKED && !path_symbol(path, attribute->symbol)->is_input)
        attribute->state = 0;
}

// Whether a path has come to a free by testing a flag in the caller's memory, as in `if
// (reader->owns_input)`.
static bool is_freed_by_flag(const Path *path, const Trace *free)
{
    const Branch *branch = free->branches;
    for (uint32_t count = 0; branch && count < MOST_GUARDS; branch = branch->previous, count++) {
        const SymExpr *flag = path_symbol(path, branch->subject);
        if (flag->kind == SYM_OPERATION && flag->detail == OPERATOR_AND)
            flag = path_symbol(path, flag->left.symbol);
        if (flag->kind == SYM_INITIAL && flag->loads == 1 && flag->id <= sizeof(int32_t) &&
            control_flow_guards(&path->explorer->flow, function_at(path->explorer->ir, branch->at)->block,
                                trace_instruction(free)->block))
            return true;
    }
    return false;
}

// A free of what a global points at goes into the summary of the function that frees it, but is not passed
// further up. Nor is that of a member whose value the function has never known: it may have been null.
static bool on_exit(Path *path, Attribute *attribute)
{
    if (attribute->state != HEAP_FREED)
        return (attribute->state == HEAP_OWNED || (attribute->flags & HEAP_IS_STATIC && path->live.count &&
                                                   path->live.items[0].symbol == attribute->symbol)) &&
               !is_nothing(path, attribute->symbol);
    const SymExpr *symbol = path_symbol(path, attribute->symbol);
    // The summary may have room neither for that condition, nor for the case in which it does not hold.
    if (symbol->kind == SYM_INITIAL && !path->is_exact && path->explorer->footprint.is_sample &&
        is_freed_by_flag(path, attribute->event))
        attribute->flags |= HEAP_MAY_HAVE_MOVED;
    return attribute->event->operand != TRACE_INDIRECT ||
           (symbol->is_input ? !symbol->is_global : attribute->origin != NULL);
}

// Where a callee frees on some condition that the caller cannot see, as when a count of references reaches
// zero, the value is only lost. If it has also replaced the pointer, as a growing buffer does, copies are
// stale.
static bool apply(Path *path, SVal value, const Attribute *effect, bool is_input,
                  const Application *application)
{
    if (!is_input) {
        Attribute own = *effect;
        own.symbol = value.symbol;
        own.flags &= ~(uint32_t)(HEAP_HOLDER_FREED | HEAP_DECLINED);
        own.tag = application->is_guessed ? 0 : own.tag;
        own.flags |= application->is_guessed ? HEAP_WAS_LENT : 0;
        Trace *origin = path_trace(path, application->operand, effect->origin);
        origin->holder = application->holder;
        own.origin = effect->origin ? origin : NULL;
        own.event = effect->state == HEAP_FREED ? path_trace(path, TRACE_INDIRECT, effect->event) : NULL;
        attribute_set(path, own);
        return true;
    }
    bool is_optional = application->is_ambiguous || effect->flags & HEAP_MAY_HAVE_MOVED;
    bool is_global = path_symbol(path, path_object(path, value))->is_global;
    // A conditional free of a member. If it was conditional in a deeper callee too, no fault rests on it.
    bool is_far_fetched = application->operand == TRACE_INDIRECT && application->is_partial;
    bool is_unlikely = is_far_fetched && effect->flags & HEAP_IS_FAR_FETCHED;
    if ((is_optional && (!application->is_replaced || is_global)) ||
        (is_unlikely && !application->is_exchanged)) {
        escapes_value(path, value);
        return true;
    }
    Event event = {EVENT_FREE, sval_plus(value, effect->offset), application->operand, effect->event,
                   .allocator = {effect->tag, effect->flags & HEAP_FREES_PARTS,
                                 .is_resource = effect->flags & HEAP_IS_RESOURCE}};
    // A member may point at a local or a static default, while another member says not to free it. Such a
    // free is reported only if the case is certain.
    SymKind kind = path_kind(path, path_object(path, value));
    bool may_be_stand_in = (application->operand == TRACE_INDIRECT || application->is_partial) &&
                           (kind == SYM_SLOT || kind == SYM_GLOBAL) && !application->is_certain;
    return on_free(path, &event, !is_optional && !may_be_stand_in,
                   (is_optional ? HEAP_MAY_HAVE_MOVED : 0) |
                       (is_unlikely ? HEAP_RARELY_MOVES : effect->flags & HEAP_RARELY_MOVES) |
                       (is_far_fetched ? HEAP_IS_FAR_FETCHED : effect->flags & HEAP_IS_FAR_FETCHED));
}

static uint32_t join_key(const Attribute *attribute, bool is_live)
{
    (void)is_live;
    if (attribute->state == HEAP_ESCAPED || attribute->state == HEAP_TRANSIENT)
        return attribute->flags & HEAP_IS_ADOPTED ? HEAP_ESCAPED : 0;
    uint32_t doubts =
        !!(attribute->flags & HEAP_IS_VOUCHED_FOR) + 2U * !!(attribute->flags & HEAP_MAY_BE_UNSET);
    return attribute->state +
           8 * (attribute->state == HEAP_FREED ? attribute->tag : 4 * attribute->origin->at + doubts);
}

static void after_instruction(Path *path)
{
    heap_loans_close(path);
    if (path_instruction(path)->op != OP_CALL || !path->model)
        return;
    heap_holders_adopt(path);
    heap_transients_update(path);
}

const Domain heap_domain = {"heap",
                            .ignores_null = true,
                            .is_invalid = is_invalid,
                            .on_event = on_event,
                            .before_instruction = heap_loans_open,
                            .after_instruction = after_instruction,
                            .on_use = on_use,
                            .on_assume = on_assume,
                            .on_lost = on_lost,
                            .on_unreachable = on_unreachable,
                            .on_exit = on_exit,
                            .apply = apply,
                            .join_key = join_key};
