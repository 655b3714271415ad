#include "analysis/engine/library.h"

#include "analysis/engine/allocations.h"
#include "analysis/engine/branches.h"
#include "analysis/engine/error_outputs.h"
#include "analysis/engine/keeps.h"
#include "analysis/engine/links.h"
#include "analysis/engine/parts.h"
#include "analysis/engine/places.h"
#include "analysis/program/callees.h"

static const SVal UNKNOWN = {SYM_ID_UNKNOWN, 0};

static Success success_of(const Model *model)
{
    vector_each (const Keep, keep, &model->keeps)
        if (keep->success != SUCCESS_ALWAYS)
            return keep->success;
    return model->allocates.success;
}

bool library_may_split(const Model *model)
{
    return success_of(model) != SUCCESS_ALWAYS;
}

// Whether the model always keeps an argument `as: unknown`. To pass it is then no use of it: the second
// argument of dup2 may be a closed descriptor.
static bool is_obscure(const Model *model, uint32_t parameter)
{
    vector_each (const Keep, keep, &model->keeps)
        if (keep->parameter == parameter && keep->manner == KEEP_UNKNOWN && !keep->is_owned &&
            keep->success == SUCCESS_ALWAYS)
            return true;
    return false;
}

static bool use_contents(Path *path, SVal pointer)
{
    vector_each (const Cell, cell, &path->cells)
        if (cell->object == path_object(path, pointer) && links_is_intact(cell) &&
            !attribute_notify_use(path, (Use){USE_PASS, cell->value, .operand = TRACE_INDIRECT}))
            return false;
    return true;
}

// An array that the source declares may be longer than the count that goes with it.
static bool check_elements(Path *path, const CallArgument *array)
{
    const Slot *slot = links_slot(path, array->value.symbol);
    for (uint32_t index = 0; slot && slot->kind == SLOT_TEMPORARY && index < path->cells.count; index++)
        if (path->cells.items[index].object == array->value.symbol &&
            !uses_check(path, (Use){USE_NONNULL, path->cells.items[index].value, .operand = array->operand},
                        NULL))
            return false;
    return true;
}

static bool check_uses(Path *path, const Model *model)
{
    for (uint32_t operand = 1; operand < path_instruction(path)->operand_count; operand++) {
        CallArgument argument = arguments_at(path, operand);
        bool is_used = argument.is_pointer ? model->memory[REGION_ARGUMENTS]
                                           : attribute_forbids_use(path, argument.value);
        if (is_used && !argument.is_unread && !is_obscure(model, argument.number) &&
            !model_has(model->frees | model->closes, argument.number) &&
            !uses_check(path, (Use){USE_PASS, argument.value, .operand = operand}, NULL))
            return false;
        if ((model_has(model->follows, argument.number) && !use_contents(path, argument.value)) ||
            (model_has(model->nonnull_elements, argument.number) && !check_elements(path, &argument)))
            return false;
    }
    return true;
}

static bool is_kept(const Model *model, uint32_t parameter)
{
    vector_each (const Keep, keep, &model->keeps)
        if (keep->parameter == parameter && keep->manner != KEEP_UNKNOWN && !keep->is_optional)
            return true;
    return false;
}

// Whether the model itself says what becomes of the memory that a parameter points at.
static bool is_spelled_out(const Model *model, uint32_t parameter)
{
    vector_each (const Store, store, &model->stores)
        if (store->at.kind == PLACE_POINTEE && store->at.parameter == parameter)
            return !store->fields.count;
    return is_kept(model, parameter) || (model->error && model->error == parameter) ||
           model_has(model->frees | model->locks | model->unlocks, parameter) ||
           (model->copies.size && model->copies.to == parameter) ||
           (model->allocates.at.kind == PLACE_POINTEE && model->allocates.at.parameter == parameter);
}

static void write_arguments(Path *path, const Model *model)
{
    if (!(model->memory[REGION_ARGUMENTS] & WRITES) || model->has_arc_kind ||
        (path_instruction(path)->flags & IS_IMPLICIT && model->may_release))
        return;
    for (uint32_t operand = 1; operand < path_instruction(path)->operand_count; operand++) {
        CallArgument argument = arguments_at(path, operand);
        bool is_read_only = argument.is_printed || argument.declared->flags & DECLARED_CONST_POINTEE ||
                            (argument.is_variadic && model->format) ||
                            argument.declared->kind == DECLARED_OBJECT ||
                            argument.declared->kind == DECLARED_BLOCK;
        if (argument.is_pointer && !is_read_only && !is_spelled_out(model, argument.number))
            store_forget(path, arguments_extent(path, &argument));
    }
}

static void copy_bytes(Path *path, const Model *model)
{
    SVal size = constraints_resolve(path, arguments_for(path, model->copies.size).value);
    uint32_t count =
        !size.symbol && size.offset >= 0 && size.offset < CELL_ENDLESS ? (uint32_t)size.offset : CELL_ENDLESS;
    store_copy(path, (Bytes){arguments_for(path, model->copies.to).value, count, KEY_ANY},
               (Bytes){arguments_for(path, model->copies.from).value, count, KEY_ANY});
}

static SVal somewhere_in(Path *path, SVal pointer)
{
    return sval_is_symbolic(pointer) ? path_make(path, SYM_INTERIOR, pointer) : path_conjure(path);
}

static SVal same_or_null(Path *path, SVal pointer)
{
    return symbols_intern(&path->explorer->symbols, (SymExpr){SYM_INTERIOR, 1, path->ordinal++, path->at,
                                                              path->iteration, .left = pointer});
}

// A struct's layout differs between systems, so its fields are found by name. One array stands for all of its
// lists, since a write at one unknown place in the buffer would hide another.
static void store_in_fields(Path *path, const Store *store, const CallArgument *record, SVal from)
{
    const Unit *unit = path->explorer->function->unit;
    SVal list = somewhere_in(path, from);
    if (store->lists.count)
        store_write(path, (Bytes){list, unit->pointer_size, unit->pointer_size}, somewhere_in(path, from), 0);
    for (uint32_t offset = 0; offset < MOST_CELLS * unit->pointer_size; offset += unit->pointer_size) {
        FieldKey key = unit_field_key(record->declared->record, offset);
        const char *name = unit_field_name(unit, key);
        if (!name || !model_lists(&store->fields, name))
            continue;
        Bytes field = {sval_plus(record->value, offset), unit->pointer_size, key};
        if (store->from.kind == PLACE_RESULT)
            store_write(path, field, path->results[0], CELL_NUMBER);
        else
            store_write(path, field, model_lists(&store->lists, name) ? list : somewhere_in(path, from), 0);
    }
}

static void store_through(Path *path, const Store *store, SVal from)
{
    CallArgument place = arguments_for(path, store->at.parameter);
    if (place.operand == NONE || constraints_is_zero(path, place.value))
        return;
    if (store->fields.count)
        store_in_fields(path, store, &place, from);
    else
        store_write(path, places_pointer(path, store->at.parameter),
                    store->is_same && sval_is_symbolic(from) ? same_or_null(path, from)
                                                             : somewhere_in(path, from),
                    0);
}

static void store_pointers(Path *path, const Model *model)
{
    vector_each (const Store, store, &model->stores) {
        SVal from = places_value(path, store->from);
        if (store->at.kind == PLACE_POINTEE)
            store_through(path, store, from);
        // The library may keep the pointer or drop it, so the link starts out in doubt.
        if (store->at.kind == PLACE_VARIABLE && !constraints_is_zero(path, from))
            store_write(path, places_variable(path, store->at),
                        links_slot(path, path_object(path, from)) ? from : UNKNOWN, CELL_IN_DOUBT);
    }
}

static void run_callbacks(Path *path, const Model *model)
{
    vector_each (const Callback, callback, &model->calls) {
        escapes_value(path, arguments_for(path, callback->parameter).value);
        vector_each (const Place, place, &callback->with)
            escapes_contents(path, path_object(path, places_value(path, *place)), KEY_ANY);
    }
    if (model->calls.count || model->waits)
        escapes_run_unseen(path, true);
    else if (model->synchronizes || model->may_release)
        escapes_run_unseen(path, false);
}

// A number may be a descriptor, which a model that is only for bugs need not mention.
static void lose_numbers(Path *path, const Model *model)
{
    for (uint32_t operand = 1; model->is_for_bugs && operand < path_instruction(path)->operand_count;
         operand++) {
        CallArgument argument = arguments_at(path, operand);
        if (!argument.is_pointer && !argument.is_printed && !model_has(model->closes, argument.number))
            escapes_value(path, argument.value);
    }
}

static void lose_sent_pointers(Path *path, const Model *model)
{
    model_each (parameter, model->sends)
        escapes_contents(path, path_object(path, arguments_for(path, parameter).value), KEY_ANY);
}

static void keep_arguments(Path *path, const Model *model, bool has_succeeded)
{
    vector_each (const Keep, keep, &model->keeps) {
        CallArgument kept = arguments_for(path, keep->parameter);
        if (keep->is_lent || arguments_meet(path, &keep->when) == TRUTH_FALSE)
            continue;
        if (keep->success != SUCCESS_ALWAYS && !has_succeeded)
            attribute_notify_event(path, (Event){EVENT_DECLINE, kept.value, .operand = kept.operand});
        else if (keep->manner == KEEP_CONTENTS)
            escapes_contents(path, path_object(path, kept.value), KEY_ANY);
        else
            escapes_value(path, kept.value);
    }
    ParameterSet consumed = model->has_arc_kind ? 0 : model_consumed(model);
    model_each (parameter, consumed)
        escapes_value(path, arguments_for(path, parameter).value);
}

SVal library_query(Path *path)
{
    const Instruction *call = path_instruction(path);
    SVal subject = path_operand(path, call->operand_count > 1);
    SVal other = call->operand_count > 2 ? path_operand(path, 2) : sval_number(0);
    if (call->operand_count > 4 || !sval_is_symbolic(subject))
        return arguments_conjure_answer(path);
    SVal third = call->operand_count > 3 ? path_operand(path, 3) : sval_number(0);
    uint64_t name = hash_add(hash_add(path_symbol(path, path_operand(path, 0).symbol)->site, third.symbol),
                             (uint64_t)third.offset);
    SVal place =
        path_combine(path, (SymExpr){SYM_QUERY, .id = (uint32_t)name, .left = subject, .right = other});
    return store_recall(path, (Bytes){place, 1, KEY_ANY}, arguments_conjure_answer(path));
}

static SVal result_into(Path *path, const Model *model)
{
    if (model->is_detachable && parts_may_be_detached(path))
        return path_conjure(path);
    vector_each (const Place, place, &model->result_places) {
        SVal pointer = places_value(path, *place);
        if (model->result == RESULT_SAME && sval_is_symbolic(pointer) && !constraints_is_zero(path, pointer))
            return same_or_null(path, pointer);
        if (!constraints_is_zero(path, pointer))
            return somewhere_in(path, pointer);
    }
    return path_conjure(path);
}

static SVal result_of(Path *path, const Model *model)
{
    const Instruction *call = path_instruction(path);
    if (call->type == TYPE_VOID || model->is_always_null || model->always_fails)
        return sval_number(-model->always_fails);
    if (model_returns_argument(model))
        return places_value(path, model->result_places.items[0]);
    if (model->result == RESULT_SAME || model->result == RESULT_INTO)
        return result_into(path, model);
    bool only_reads = model->memory[REGION_ARGUMENTS] == READS && !(model->memory[REGION_LIBRARY] & WRITES) &&
                      !model->memory[REGION_OTHER];
    return only_reads && call->type == TYPE_INTEGER && call->operand_count > 1 ? library_query(path)
                                                                               : path_conjure(path);
}

static Ranges ranges_of_success(Success success)
{
    if (success == SUCCESS_ALWAYS || success == SUCCESS_NONZERO)
        return success == SUCCESS_ALWAYS ? RANGES_ALL : RANGES_NONZERO;
    if (success == SUCCESS_ONE_NOT_ZERO || success == SUCCESS_ONE_NOT_MINUS_ONE)
        return ranges_between(1, 1);
    if (success == SUCCESS_POSITIVE)
        return ranges_between(1, INT64_MAX);
    bool is_count = success == SUCCESS_NONNEGATIVE || success == SUCCESS_COUNT_NOT_MINUS_ONE;
    return ranges_between(0, is_count ? INT64_MAX : 0);
}

static Ranges ranges_of_failure(Success success)
{
    if (success == SUCCESS_ZERO_NOT_MINUS_ONE || success == SUCCESS_ONE_NOT_MINUS_ONE ||
        success == SUCCESS_COUNT_NOT_MINUS_ONE)
        return ranges_between(-1, -1);
    if (success == SUCCESS_ZERO_NOT_NEGATIVE)
        return ranges_between(INT64_MIN, -1);
    Ranges results = ranges_of_success(success);
    return success == SUCCESS_ONE_NOT_ZERO ? RANGES_ZERO : ranges_complement(&results);
}

bool library_may_have_succeeded(const Path *path, Success success)
{
    Ranges results = ranges_of_success(success);
    return constraints_check(path, path->results[0], &results) != TRUTH_FALSE;
}

// A call that has just ended a keep does not keep its struct's contents again: it is given that struct only
// to cancel the registration.
static void start_keeps(Path *path, const Model *model)
{
    vector_each (const Keep, keep, &model->keeps)
        if (keep->manner != KEEP_CONTENTS || !path->has_ended_keep)
            keeps_start(path, keep);
    if (model->keeps.count && !model->has_arc_kind)
        escapes_run_unseen(path, false);
}

// Returns how many of the result's users compare it.
static uint32_t count_comparisons(const Path *path)
{
    uint32_t count = 0;
    IndexList users = program_users(path->explorer->function, path->at);
    vector_each (const ValueId, user, &users)
        count += function_at(path->explorer->ir, *user)->op == OP_COMPARE;
    return count;
}

static bool is_only_compared(const Path *path)
{
    return count_comparisons(path) == program_users(path->explorer->function, path->at).count;
}

static void succeed(Path *path, const Model *model, PathList *after)
{
    Ranges results = ranges_of_success(success_of(model));
    keep_arguments(path, model, true);
    allocations_succeed(path, model);
    if (model->may_be_ignored && is_only_compared(path))
        escapes_value(path, path->results[0]);
    start_keeps(path, model);
    if (model->error)
        store_write(path, places_pointer(path, model->error), sval_number(0), 0);
    // What has been printed into a new string is taken not to be empty.
    if (model->format && ranges_equal(&results, &(Ranges){1, {{0, INT64_MAX}}}))
        results = ranges_between(1, INT64_MAX);
    bool is_pointer = path_instruction(path)->type == TYPE_POINTER;
    if (is_pointer && (model->is_never_null || success_of(model) == SUCCESS_NONZERO))
        results = RANGES_ADDRESS;
    constraints_assume(path, path->results[0], &results);
    attribute_notify_assume(path, path->results[0].symbol);
    if (allocations_free(path, model))
        vector_push(path->explorer->arena, after, path);
    else
        path_end(path);
}

static void fail(Path *path, const Model *model, PathList *after)
{
    Ranges results = ranges_of_failure(success_of(model));
    keep_arguments(path, model, false);
    if (model->error)
        places_forget_pointee(path, model->error);
    if (model->error && !model->may_be_null)
        error_outputs_assume(path, model->error, &RANGES_ADDRESS);
    if (path_instruction(path)->type == TYPE_POINTER && ranges_equal(&results, &RANGES_ZERO))
        path->results[0] = path_make(path, SYM_NULL, sval_number(0));
    constraints_assume(path, path->results[0], &results);
    allocations_fail(path, model);
    vector_push(path->explorer->arena, after, path);
}

// As in `plugin->run = dlsym(handle, name); if (!plugin->run)`.
static bool is_tested_in_memory(const Path *path)
{
    const IrFunction *ir = path->explorer->ir;
    const CellKey *keys = path->explorer->flow.keys;
    ValueId end = function_terminator(ir, path_instruction(path)->block);
    ValueId tested = function_at(ir, end)->op == OP_BRANCH
                         ? branches_tested_pointer(ir, function_operand(ir, end, 0))
                         : NONE;
    if (tested == NONE || function_at(ir, tested)->op != OP_LOAD)
        return false;
    IndexList users = program_users(path->explorer->function, path->at);
    vector_each (const ValueId, user, &users)
        if (function_at(ir, *user)->op == OP_STORE && *user < tested && keys[*user] == keys[tested])
            return true;
    return false;
}

// Whether to split off a path on which the call fails. For a call that only keeps an argument, that takes a
// result which is tested and an argument which is tracked.
static bool failure_matters(const Path *path, const Model *model)
{
    if (!library_may_split(model) || path_instruction(path)->type == TYPE_VOID)
        return false;
    bool is_asked = path->explorer->flow.roles[path->at] & VALUE_DECIDES || is_tested_in_memory(path);
    vector_each (const Keep, keep, &model->keeps) {
        SVal value = arguments_for(path, keep->parameter).value;
        if (is_asked && (attribute_exists(path, value) || links_lead_to_interest(path, value) ||
                         escapes_concern_callers(path, path_object(path, value))))
            return true;
    }
    return model->allocates.at.kind != PLACE_NONE || model->error || !model->keeps.count;
}

// Whether the call lies in a loop, each round of which gives it the same descriptor.
static bool is_repeated(const Path *path, const Model *model)
{
    const IrFunction *ir = path->explorer->ir;
    BlockId loop = path->explorer->flow.loop_starts[path_instruction(path)->block];
    uint32_t operand = arguments_for(path, (uint32_t)__builtin_ctz(model->closes)).operand;
    ValueId source = operand == NONE ? path->at : function_operand(ir, path->at, operand);
    while (function_at(ir, source)->op == OP_LOAD || function_at(ir, source)->op == OP_OFFSET)
        source = function_operand(ir, source, 0);
    return loop != NONE && function_at(ir, source)->block < loop;
}

// POSIX leaves it open whether an interrupted `close` has closed anything, so a loop may try again. Outside a
// loop, a second call is nearly always an oversight on the way out.
static void allow_retry(Path *path, const Model *model, PathList *after)
{
    const ControlFlow *flow = &path->explorer->flow;
    if (!is_repeated(path, model) || !(flow->roles[path->at] & VALUE_DECIDES))
        return;
    Path *failed = path_copy(path);
    Ranges results = ranges_of_failure(SUCCESS_ZERO_NOT_MINUS_ONE);
    constraints_assume(failed, failed->results[0], &results);
    SVal descriptor = arguments_for(failed, (uint32_t)__builtin_ctz(model->closes)).value;
    // An escape would also hide what the next attempt closes, but it is the only doubt that a summary passes
    // on.
    if (path_symbol(failed, descriptor.symbol)->is_input)
        escapes_value(failed, descriptor);
    else
        attribute_notify_loss(failed, descriptor.symbol);
    vector_push(path->explorer->arena, after, failed);
    constraints_assume(path, path->results[0], &RANGES_ZERO);
}

// A function that prints a message and may exit takes the status first, as `error` does.
static bool ends_process(const Path *path, const Model *model)
{
    return model->never_returns ||
           (model->may_exit && model->format &&
            constraints_check(path, path_operand(path, 1), &RANGES_ZERO) == TRUTH_FALSE);
}

// Whoever ignores the status of a call like `asprintf` counts on its success. A set-up without one cannot
// fail.
static bool is_trusted(const Path *path, const Model *model)
{
    if (model->sets_up && path_instruction(path)->type == TYPE_VOID)
        return true;
    return model->allocates.at.kind == PLACE_POINTEE && model->format &&
           !program_users(path->explorer->function, path->at).count;
}

// As in a project's own `vasprintf`, which has measured the text and allocated room for it, and so hands the
// length on untested.
static bool prints_to_measure(const Path *path, const Model *model)
{
    return model->is_length && model->fills &&
           path_kind(path, arguments_for(path, model_next(model->fills, 0)).value.symbol) == SYM_NEW &&
           program_users(path->explorer->function, path->at).count && !count_comparisons(path);
}

// Adds the ways in which the call may turn out.
static void finish(Path *path, const Model *model, PathList *after)
{
    if (prints_to_measure(path, model))
        constraints_assume(path, path->results[0], &(Ranges){1, {{0, INT64_MAX}}});
    if (model->may_be_retried && model->closes)
        allow_retry(path, model, after);
    if (is_trusted(path, model)) {
        succeed(path, model, after);
        return;
    }
    if (failure_matters(path, model)) {
        fail(path_copy(path), model, after);
    } else if (library_may_split(model) && !model->error) {
        keep_arguments(path, model, true);
        start_keeps(path, model);
        vector_push(path->explorer->arena, after, path);
        return;
    }
    succeed(path, model, after);
}

void library_execute(Path *path, const Model *model, PathList *after)
{
    if (!arguments_check_declared(path, model->dereferences, model->frees | model->closes) ||
        !check_uses(path, model) || ends_process(path, model) || !parts_free(path, model)) {
        path_end(path);
        return;
    }
    if (model->returns_twice)
        attribute_drop_changeable(path);
    arguments_conjure_results(path);
    if (model->zero_without && constraints_is_zero(path, arguments_for(path, model->zero_without).value)) {
        path->results[0] = sval_number(0);
        vector_push(path->explorer->arena, after, path);
        return;
    }
    path->results[0] = model->is_static && path_instruction(path)->type == TYPE_POINTER
                           ? allocations_make_static(path, model)
                           : result_of(path, model);
    run_callbacks(path, model);
    lose_numbers(path, model);
    lose_sent_pointers(path, model);
    write_arguments(path, model);
    if (model->copies.size)
        copy_bytes(path, model);
    store_pointers(path, model);
    finish(path, model, after);
}
