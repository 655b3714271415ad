#include "analysis/engine/allocations.h"

#include "analysis/engine/attributes.h"
#include "analysis/engine/branches.h"
#include "analysis/engine/escapes.h"
#include "analysis/engine/places.h"

static Allocator allocator_of(const Model *model)
{
    return (Allocator){model->family ? (uint32_t)map_mix_string(0, model->family) : 0, model->frees_parts,
                       .is_resource = model->allocates.is_resource || model->closes};
}

static bool is_reallocation(const Model *model)
{
    return model->frees && model->allocates.at.kind == PLACE_RESULT;
}

// With a size of zero, `realloc` frees the block. It returns null on some systems, and an empty block on
// others.
static bool has_zero_size(const Path *path, const Model *model)
{
    model_each (parameter, model->allocates.size)
        if (constraints_is_zero(path, arguments_for(path, parameter).value))
            return true;
    return false;
}

SVal allocations_make(Path *path, Allocator allocator, bool is_pointer, bool may_fail, uint32_t operand)
{
    SVal made = is_pointer ? path_make(path, SYM_NEW, sval_number(0)) : path_conjure(path);
    Ranges descriptors = ranges_between(may_fail ? -1 : 0, INT64_MAX);
    if (!is_pointer || !may_fail)
        constraints_assume(path, made, is_pointer ? &RANGES_ADDRESS : &descriptors);
    attribute_notify_event(path, (Event){EVENT_ALLOCATE, made, operand, .allocator = allocator});
    return made;
}

// The library's own memory is of a family that has no deallocator, and nobody has to give it back.
SVal allocations_make_static(Path *path, const Model *model)
{
    Allocator allocator = {(uint32_t)map_mix_string(0, "static"), .is_static = true};
    SVal result = allocations_make(path, allocator, true, !model->is_never_null, NONE);
    escapes_value(path, result);
    return result;
}

// Returns the cell in which a stream from fdopen holds its descriptor. It lies just before the stream's first
// byte, so that no write can clobber it.
static Bytes descriptor_in(SVal stream)
{
    return (Bytes){sval_plus(stream, -(int64_t)sizeof(int32_t)), sizeof(int32_t), FIELD_KEY_MARK};
}

static void wrap_descriptor(Path *path, const Model *model)
{
    vector_each (const Keep, keep, &model->keeps) {
        CallArgument kept = arguments_for(path, keep->parameter);
        if (kept.operand != NONE && !kept.is_pointer && model->allocates.is_resource)
            store_write(path, descriptor_in(path->results[0]), kept.value, 0);
    }
}

static bool close_descriptor(Path *path, const CallArgument *stream)
{
    uint32_t index = store_find(path, descriptor_in(stream->value), false);
    return index == NONE ||
           attribute_notify_event(path, (Event){EVENT_FREE, path->cells.items[index].value, stream->operand,
                                                .allocator = {.is_resource = true}});
}

// The first entry stands for them all.
static void allocate_entry(Path *path, const Model *model, SVal array, uint32_t operand)
{
    uint32_t size = path->explorer->function->unit->pointer_size;
    Allocator allocator = allocator_of(model);
    allocator.is_hidden = true;
    store_write(path, (Bytes){array, size, size}, allocations_make(path, allocator, true, false, operand), 0);
}

static void allocate(Path *path, const Model *model)
{
    const Allocation *allocation = &model->allocates;
    if (allocation->without.kind != PLACE_NONE &&
        !constraints_is_zero(path, places_value(path, allocation->without)))
        return;
    if (allocation->at.kind == PLACE_RESULT) {
        path->results[0] =
            allocations_make(path, allocator_of(model), path_instruction(path)->type == TYPE_POINTER,
                             !model->is_never_null, NONE);
        if (model->zeroes)
            store_zero(path, (Bytes){path->results[0], CELL_ENDLESS, KEY_ANY});
        if (has_zero_size(path, model))
            escapes_value(path, path->results[0]);
        wrap_descriptor(path, model);
        return;
    }
    bool is_pointer = allocation->count == 1;
    Bytes bytes = is_pointer ? places_pointer(path, allocation->at.parameter)
                             : places_pointee(path, allocation->at.parameter, sizeof(int32_t));
    for (uint32_t index = 0; index < allocation->count; index++) {
        uint32_t operand = arguments_for(path, allocation->at.parameter).operand;
        SVal made = allocations_make(path, allocator_of(model), is_pointer, false, operand);
        if (model->allocates_entries)
            allocate_entry(path, model, made, operand);
        store_write(path, bytes, made, 0);
        bytes.address = sval_plus(bytes.address, bytes.size);
    }
}

// To set a struct up again may be to add to it, as `glob` can, so what it held is not called lost.
static void set_up(Path *path, const Model *model, uint32_t parameter)
{
    CallArgument record = arguments_for(path, parameter);
    if (record.operand == NONE || !sval_is_symbolic(record.value))
        return;
    Bytes hidden = store_hidden_in(path, record.value);
    escapes_value(path, store_peek(path, hidden));
    Allocator allocator = {.is_hidden = true, .is_value = model->tears_down != 0};
    store_write(path, hidden, allocations_make(path, allocator, true, false, record.operand), 0);
}

static void fill_output(Path *path, const Model *model, uint32_t operand)
{
    CallArgument place = arguments_at(path, operand);
    // The family of a function that opens something is that of the handle.
    Allocator allocator = model->allocates.is_resource ? (Allocator){0} : allocator_of(model);
    if (arguments_is_output(path, model, operand, OUTPUT_ALLOCATED) &&
        !constraints_is_zero(path, place.value))
        store_write(path, places_pointer(path, place.number),
                    allocations_make(path, allocator, true, place.is_variadic, operand), 0);
    if (arguments_is_output(path, model, operand, OUTPUT_SET_UP))
        set_up(path, model, place.number);
}

static bool tear_down(Path *path, uint32_t parameter)
{
    CallArgument record = arguments_for(path, parameter);
    if (record.operand == NONE || !sval_is_symbolic(record.value))
        return true;
    Bytes hidden = store_hidden_in(path, record.value);
    if (!attribute_notify_event(path,
                                (Event){EVENT_FREE, store_load(path, hidden), .operand = TRACE_INDIRECT}))
        return false;
    store_write(path, hidden, sval_number(0), 0);
    return true;
}

void allocations_succeed(Path *path, const Model *model)
{
    for (uint32_t operand = 1; model->outputs.count && operand < path_instruction(path)->operand_count;
         operand++)
        fill_output(path, model, operand);
    if (model->allocates.at.kind != PLACE_NONE)
        allocate(path, model);
    if (model->sets_up && model->tears_down)
        tear_down(path, (uint32_t)__builtin_ctz(model->tears_down));
    if (model->sets_up)
        set_up(path, model, (uint32_t)__builtin_ctz(model->sets_up));
}

bool allocations_free(Path *path, const Model *model)
{
    if (model->tears_down && !model->sets_up && !tear_down(path, (uint32_t)__builtin_ctz(model->tears_down)))
        return false;
    ParameterSet freed = path_instruction(path)->op == OP_CALL ? model->frees | model->closes : 0;
    model_each (parameter, freed) {
        CallArgument argument = arguments_for(path, parameter);
        if (argument.operand == NONE)
            continue;
        if (model->may_refuse && program_users(path->explorer->function, path->at).count) {
            escapes_value(path, argument.value);
            continue;
        }
        if (model->closes && !close_descriptor(path, &argument))
            return false;
        if (is_reallocation(model) && sval_is_symbolic(argument.value))
            store_discard(path, path_object(path, argument.value), path->results[0].symbol, NULL);
        if (!attribute_notify_event(path, (Event){EVENT_FREE, argument.value, argument.operand,
                                                  .allocator = allocator_of(model)}))
            return false;
    }
    return true;
}

// A program that does not test for the failure of `realloc` cannot be expected to free the old block.
static void leave_old_block(Path *path, const Model *model)
{
    const IrFunction *ir = path->explorer->ir;
    ValueId end = ir->blocks.items[path_instruction(path)->block].end - 1;
    bool is_tested = path->explorer->flow.roles[path->at] & VALUE_DECIDES ||
                     (function_at(ir, end)->op == OP_BRANCH &&
                      branches_tested_pointer(ir, function_operand(ir, end, 0)) != NONE);
    CallArgument old = arguments_for(path, (uint32_t)__builtin_ctz(model->frees));
    if (is_tested && !has_zero_size(path, model))
        attribute_notify_event(path, (Event){EVENT_DECLINE, old.value, .operand = old.operand});
    else
        escapes_value(path, old.value);
}

// Null means a failure only if the size is not zero, which a careful caller tests too.
static void assume_some_size(Path *path, const Model *model)
{
    model_each (parameter, model->allocates.size)
        constraints_assume(path, arguments_for(path, parameter).value, &RANGES_NONZERO);
}

void allocations_fail(Path *path, const Model *model)
{
    if (is_reallocation(model))
        leave_old_block(path, model);
    if (has_zero_size(path, model))
        return;
    assume_some_size(path, model);
    if (model->allocates.at.kind == PLACE_POINTEE)
        places_forget_pointee(path, model->allocates.at.parameter);
    if (model->allocates.at.kind != PLACE_NONE)
        attribute_notify_event(
            path, (Event){EVENT_ALLOCATION_FAILS, path->results[0], NONE, .allocator = allocator_of(model)});
}
