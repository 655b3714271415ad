#include "analysis/domains/refcount/balance.h"
#include "analysis/domains/refcount/callees.h"
#include "analysis/domains/refcount/sources.h"
#include "analysis/engine/constraints.h"
#include "analysis/engine/links.h"
#include "analysis/engine/store.h"
#include "analysis/facts/conventions.h"

static void lose_operands(Path *path)
{
    for (uint32_t operand = 0; operand < path_instruction(path)->operand_count; operand++) {
        Attribute *object = counts_of(path, path_operand(path, operand));
        if (object && sval_equal(path_operand(path, operand), sval_of(object->symbol)))
            counts_lose(object);
    }
}

// What a counted field holds must be at hand before it is replaced. Nothing is known of an array's elements.
static void before_store(Path *path)
{
    const IrFunction *ir = path->explorer->ir;
    const Instruction *store = path_instruction(path);
    Bytes bytes = {path_operand(path, 0), (uint32_t)store->number, path->explorer->flow.keys[path->at]};
    int64_t offset = 0;
    ValueId start = function_strip_offsets(ir, function_operand(ir, path->at, 0), &offset);
    Attribute *object = counts_of(path, path_operand(path, 1));
    if (object && (questions_is_zeroing(path, bytes.key) || function_at(ir, start)->op == OP_INDEX ||
                   store->flags & IS_ATOMIC || !sval_is_symbolic(bytes.address) ||
                   path_object(path, bytes.address) != bytes.address.symbol))
        counts_lose(object);
    if (store->type == TYPE_POINTER && sval_is_symbolic(store_peek(path, bytes)) &&
        questions_is_counted(path, links_place(path, path_object(path, bytes.address), bytes.key)))
        sources_add_field(path, store_load(path, bytes), false);
}

static void before_copy(Path *path)
{
    vector_each (const Cell, cell, &path->cells)
        if (cell->object == path_object(path, path_operand(path, 1)) && counts_of(path, cell->value))
            counts_lose(counts_of(path, cell->value));
}

// With a handler or a clean-up in the function itself, the path goes on there.
static void report_lost_by_throw(Path *path)
{
    const Model *model = path->explorer->function->callees[path->at]->contract;
    if (!model || !model->throws || function_at(path->explorer->ir, path->at + 1)->op == OP_CATCH)
        return;
    each_counted (object, path)
        if (object->state == FROM_RESULT && object->counts[COUNT_OWNED] > 0 &&
            !(object->flags & (IS_STORED | IS_OPTIONAL | IS_UNJUDGED)))
            attribute_report(path, FAULT_SURPLUS_ON_THROW, object, path_trace(path, TRACE_RESULT, NULL),
                             object->origin);
}

static void before_instruction(Path *path)
{
    const Instruction *instruction = path_instruction(path);
    Op op = (Op)instruction->op;
    if (op == OP_CALL || op == OP_SEND)
        report_lost_by_throw(path);
    if (op == OP_CALL || op == OP_SEND)
        counted_call_start(path);
    else if (op == OP_STORE)
        before_store(path);
    else if (op == OP_COPY)
        before_copy(path);
    else if (op == OP_OPAQUE || op == OP_ARITHMETIC || (op == OP_OFFSET && instruction->number < 0))
        lose_operands(path);
}

// The compiler's own tests for nil open paths that nobody expects, on which an argument does not arrive.
static void after_instruction(Path *path)
{
    Op op = (Op)path_instruction(path)->op;
    if (op == OP_LOAD)
        sources_add_loaded(path);
    else if (op == OP_SEND && path->is_sent_to_nil)
        lose_operands(path);
    else if (op == OP_CALL || op == OP_SEND)
        counted_call_finish(path);
}

// A handler shows that its author expects an exception, though hardly from the library's simplest calls.
static void enter_handler(Path *path)
{
    const Function *function = path->explorer->function;
    ValueId call = path->at;
    while (call > 0 && !function->callees[call])
        call--;
    bool may_throw = function->callees[call] && !function->callees[call]->contract &&
                     !(function_at(function->ir, call)->flags & IS_IMPLICIT) &&
                     !conventions_is_initialization(counts_facts(path), function, call);
    each_counted (object, path) {
        counts_add_event(path, object, REF_THROW, TRACE_RESULT)->at = call;
        if (!may_throw || object->origin->at == call)
            counts_lose(object);
    }
}

static void report_lost_in_loop(Path *path, BlockId head)
{
    each_counted (object, path) {
        BlockId block = trace_instruction(object->origin)->block;
        if (!(object->flags & IS_UNREACHABLE) || object->state >= FROM_PARAMETER ||
            !object->counts[COUNT_OWNED] || block < head || block > path->explorer->flow.loop_ends[head])
            continue;
        attribute_report(path, object->counts[COUNT_OWNED] < 0 ? FAULT_RELEASED : FAULT_SURPLUS_IN_LOOP,
                         object, path->leave, object->origin);
        object->state = 0;
    }
}

static void on_holder_changed(Path *path, Attribute *object, EventKind kind)
{
    bool is_call = function_is_call(path->explorer->ir, path->at);
    // To put a borrowed object into a library's collection can go wrong in no way, so it keeps no paths
    // apart.
    bool is_borrowed = !object->event && object->counts[COUNT_OWNED] == (object->state == FROM_FIELD);
    bool is_stored = kind == EVENT_SHARE && !(is_call && path->model && is_borrowed);
    object->flags |= (is_stored ? IS_STORED : 0) | (is_call && path->applied ? AWAITS_EFFECT : 0);
    if (kind == EVENT_DISCARD ||
        (kind == EVENT_OVERWRITE && !is_call && path->explorer->flow.keys[path->at] & FIELD_KEY_MARK))
        counts_add_event(path, object, kind == EVENT_DISCARD ? REF_DISCARD : REF_REPLACE, TRACE_RESULT);
}

// A field that owns the object takes its reference along when its holder goes out of sight.
static void on_forgotten(Path *path, Attribute *object, CellKey holder)
{
    if (object->state != FROM_RESULT || !questions_is_instance_variable(path, holder) ||
        questions_ownership(path, holder) != FIELD_OWNS) {
        counts_lose(object);
        return;
    }
    object->counts[COUNT_OWNED]--;
    object->flags |= IS_SHARED;
}

// A message to nil has yielded nothing.
static void on_nil(Path *path, SymId nil)
{
    each_counted (object, path)
        if (object->state == FROM_RESULT && object->offset == nil)
            counts_lose(object);
}

static bool on_event(Path *path, const Event *event)
{
    Attribute *object = event->value.offset ? NULL : counts_of(path, event->value);
    EventKind kind = event->kind;
    if (kind == EVENT_ENTER)
        sources_add_parameters(path);
    else if (kind == EVENT_CATCH)
        enter_handler(path);
    else if (kind == EVENT_ITERATE)
        report_lost_in_loop(path, (BlockId)event->value.offset);
    else if (kind == EVENT_TEST_NULL)
        on_nil(path, event->value.symbol);
    else if (object && kind == EVENT_FORGET && event->value.symbol == object->symbol)
        on_forgotten(path, object, event->holder);
    else if (object && (kind == EVENT_SHARE || kind == EVENT_OVERWRITE || kind == EVENT_DISCARD))
        on_holder_changed(path, object, kind);
    return true;
}

static bool on_use(Path *path, Attribute *object, const Use *use)
{
    if (!(object->flags & IS_UNTRACKED) && !function_is_call(path->explorer->ir, path->at) &&
        path_instruction(path)->op != OP_RETURN)
        counts_use(path, object, use->value, TRACE_RESULT);
    return true;
}

// Whether `[super init]` has failed, or an `alloc` in an earlier round of a loop. No count matters then.
static bool is_failed_creation(const Path *path, const Attribute *nil)
{
    const Instruction *origin = trace_instruction(nil->origin);
    if (nil->state == FROM_PARAMETER)
        return !origin->number && path->explorer->ir->head.kind == FUNCTION_INSTANCE_METHOD;
    return nil->counts[COUNT_OWNERSHIP] == OWNERSHIP_OWNED && origin->op == OP_SEND &&
           nil->origin->at > path->at;
}

// A call that has left an error behind its last argument has made nothing else.
static void on_assume(Path *path, Attribute *object)
{
    Truth is_null = constraints_check(path, sval_of(object->symbol), &RANGES_ZERO);
    if (is_null == TRUTH_TRUE && is_failed_creation(path, object))
        each_counted (other, path)
            counts_lose(other);
    if (is_null == TRUTH_TRUE)
        object->state = 0;
    if (is_null != TRUTH_FALSE || object->state != FROM_OUTPUT)
        return;
    each_counted (result, path)
        if (result->state == FROM_RESULT && result->origin->at == object->origin->at)
            counts_lose(result);
}

static bool is_untouched(const Attribute *object)
{
    return !object->event && !(object->flags & (IS_UNTRACKED | IS_STORED));
}

static void on_unreachable(Path *path, Attribute *object)
{
    bool is_input = path_symbol(path, object->symbol)->is_input && object->state >= FROM_PARAMETER;
    bool is_idle_field = object->state == FROM_FIELD && is_untouched(object) && !(object->flags & IS_SHARED);
    if (is_idle_field || (!is_input && !(object->flags & IS_UNREACHABLE) && !balance_is_lost(path, object)))
        object->state = 0;
    object->flags |= is_input ? 0 : IS_UNREACHABLE;
}

// Whether a callee has replaced the object of a global, or of a field's field, without changing its count,
// and the function itself has never met it. To pass that on would make each summary list the caches of all
// the code below it. A caller that does count the object stops when it sees its place written.
static bool is_hearsay(const Path *path, const Attribute *object)
{
    const SymExpr *symbol = path_symbol(path, object->symbol);
    bool is_as_found = object->counts[COUNT_OWNED] == object->counts[COUNT_AT_START] &&
                       !(object->flags & (IS_FREED | IS_LENT | IS_POOLED));
    return object->state == FROM_FIELD && (symbol->is_global || symbol->loads > 1) &&
           function_is_call(path->explorer->ir, object->origin->at) &&
           (is_as_found || object->flags & IS_UNTRACKED) && links_is_detached(path, object->symbol);
}

// The effect on an input is a change of its count. A strong variable of the callee's is an owner like any
// other.
static bool on_exit(Path *path, Attribute *object)
{
    object->flags |= object->counts[COUNT_MANAGED] > 0 ? IS_SHARED : 0;
    vector_each (const Cell, cell, &path->cells)
        if (cell->key == KEY_KEPT && counts_is_in(cell, object))
            object->flags |= IS_SHARED;
    bool is_changed = (!is_untouched(object) || object->flags & IS_SHARED) && !is_hearsay(path, object);
    object->flags &=
        IS_SHARED | IS_POOLED | IS_FREED | IS_LENT | HAS_PARTS_KEPT | IS_USED | IS_STORED | IS_UNTRACKED;
    object->counts[COUNT_OWNED] -= object->counts[COUNT_AT_START];
    return is_changed && object->state >= FROM_PARAMETER && path_symbol(path, object->symbol)->is_input;
}

// Whether a path that knows nothing of the object would come to the same verdict. One that has yet to give up
// a consumed parameter, as `self` in an initializer, would not.
static bool is_at_rest(const Attribute *object)
{
    if (object->counts[COUNT_OWNED] != object->counts[COUNT_AT_START])
        return false;
    if (object->state == FROM_PARAMETER)
        return !object->counts[COUNT_OWNED] || object->flags & (IS_OPTIONAL | IS_UNJUDGED);
    return object->state == FROM_FIELD ? !object->event : object->flags & IS_BORROWED;
}

static bool is_untracked(const Attribute *object)
{
    return object->flags & IS_UNTRACKED;
}

// Without its mark, the next load of a field would start to count its object again.
static uint32_t join_key(const Attribute *object, bool is_live)
{
    (void)is_live;
    if (is_untracked(object))
        return object->state == FROM_FIELD;
    uint32_t flags =
        object->flags & (IS_POOLED | IS_DRAINED | IS_FREED | IS_LENT | IS_STORED | IS_UNREACHABLE);
    if (is_at_rest(object) && !flags)
        return 0;
    uint32_t counts = (uint32_t)(object->counts[COUNT_OWNED] * 16 + object->counts[COUNT_MANAGED]);
    return (uint32_t)hash_add(map_pair(counts, flags),
                              object->state == FROM_FIELD ? object->tag : object->origin->at) |
           1;
}

const Domain refcount_domain = {"refcount",
                                .ignores_null = true,
                                .follows_links = true,
                                .follows_exceptions = true,
                                .is_needed = questions_has_objects,
                                .is_untracked = is_untracked,
                                .on_event = on_event,
                                .before_instruction = before_instruction,
                                .after_instruction = after_instruction,
                                .on_use = on_use,
                                .on_assume = on_assume,
                                .on_unreachable = on_unreachable,
                                .conclude = balance_conclude,
                                .on_exit = on_exit,
                                .apply = counted_call_apply,
                                .join_key = join_key};
