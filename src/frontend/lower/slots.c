// A function's stack memory and its inputs, traced back to the variables of the source.
#include "frontend/lower/lowering.h"

#include <string.h>

static const Local *tagged_local(const Lowering *lowering, const Tag *tag, SlotKind kind)
{
    const Local *local =
        tag && tag->kind == TAG_UNNAMED_SLOT ? &lowering->module->facts->locals.items[tag->local] : NULL;
    return local && local->slot.kind == kind ? local : NULL;
}

// A literal's slot has no place, but the code that fills it has. LLVM lists the earliest use last.
static Slot literal_slot(Lowering *lowering, LLVMValueRef allocation, SlotKind kind)
{
    Slot slot = {.kind = kind};
    for (LLVMUseRef use = LLVMGetFirstUse(allocation); use; use = LLVMGetNextUse(use)) {
        const Tag *tag = NULL;
        SpanId span = lower_place(lowering->module, LLVMGetUser(use), &tag);
        const Local *local = tagged_local(lowering, tag, kind);
        if (local)
            slot = local->slot;
        else if (!slot.span)
            slot.span = span;
    }
    return slot;
}

static bool is_block_literal(const char *name)
{
    return text_starts_with(name, "block") &&
           name[strlen("block") + strspn(name + strlen("block"), "0123456789")] == '\0';
}

static Slot unmarked_slot(Lowering *lowering, LLVMValueRef allocation)
{
    const char *name = lower_name(allocation);
    if (text_starts_with(name, ".compoundliteral"))
        return literal_slot(lowering, allocation, SLOT_COMPOUND_LITERAL);
    if (is_block_literal(name))
        return literal_slot(lowering, allocation, SLOT_BLOCK);
    const Local *array = tagged_local(lowering, lowering->tag, SLOT_VARIABLE_ARRAY);
    if (text_starts_with(name, "vla"))
        return array ? array->slot : (Slot){.kind = SLOT_VARIABLE_ARRAY, .span = lowering->draft.span};
    if (lowering->tag && lowering->tag->kind == TAG_CALL && !*name)
        return (Slot){.kind = SLOT_ALLOCA, .span = lowering->draft.span};
    if (lowering->module->has_source)
        return (Slot){.kind = SLOT_TEMPORARY};
    return (Slot){.kind = SLOT_LOCAL,
                  .name = builder_string(lowering->module->builder, name, strcspn(name, "."))};
}

static ValueId add_slot(Lowering *lowering, Slot slot, const Local *local)
{
    ValueId address = draft_add_slot(&lowering->draft, lower_pointer(lowering->module, OP_SLOT), slot);
    if (local && local->is_named_in_hidden_text)
        *map_at(lowering->arena, &lowering->hidden_slots, address) = 0;
    return address;
}

ValueId lower_slot(Lowering *lowering, LLVMValueRef allocation)
{
    const Local *local = source_facts_local(lowering->module->facts, lower_name(allocation));
    Slot slot = local ? local->slot : unmarked_slot(lowering, allocation);
    LLVMValueRef count = LLVMGetOperand(allocation, 0);
    int64_t size = lower_size(lowering->module, LLVMGetAllocatedType(allocation));
    size = LLVMIsAConstantInt(count) ? wrapping_multiply(size, LLVMConstIntGetSExtValue(count)) : 0;
    slot.size = size > 0 && size <= INT32_MAX ? (uint32_t)size : 0;
    return add_slot(lowering, slot, local);
}

// Returns the size of a struct that is passed by value but arrives as an address, or 0.
static uint32_t indirect_size(const Lowering *lowering, LLVMValueRef function, unsigned index,
                              const Local *local)
{
    LLVMValueRef parameter = LLVMGetParam(function, index);
    LLVMAttributeRef by_value = lower_attribute(function, index + 1, "byval");
    if (by_value)
        return (uint32_t)lower_size(lowering->module, LLVMGetTypeAttributeValue(by_value));
    bool is_address =
        LLVMGetTypeKind(LLVMTypeOf(parameter)) == LLVMPointerTypeKind && !strchr(lower_name(parameter), '.');
    return local && local->is_record && is_address ? local->slot.size : 0;
}

// Such a parameter is the callee's own memory, which ends with the call.
static ValueId copy_parameter(Lowering *lowering, ValueId address, const Local *local, uint32_t size)
{
    Slot slot = local ? local->slot : (Slot){.kind = SLOT_PARAMETER};
    slot.size = size;
    ValueId copy = add_slot(lowering, slot, local);
    ValueId bytes = lower_integer(lowering, size);
    lowering_emit(lowering, (Instruction){.op = OP_COPY}, copy, address, bytes);
    return copy;
}

static uint32_t input_number(const Lowering *lowering, LLVMValueRef function, unsigned index,
                             const Local *local)
{
    const char *name = lower_name(LLVMGetParam(function, index));
    if (local)
        return local->parameter;
    if (lower_attribute(function, index + 1, "sret"))
        return INPUT_RESULT;
    if (lowering->module->has_source && (text_equal(name, "self") || text_equal(name, ".block_descriptor")))
        return INPUT_SELF;
    if (lowering->module->has_source)
        return INPUT_UNKNOWN;
    return index + (lower_attribute(function, 1, "sret") ? 0 : 1);
}

static void lower_input(Lowering *lowering, LLVMValueRef function, unsigned index)
{
    LLVMValueRef parameter = LLVMGetParam(function, index);
    const Local *local = source_facts_local(lowering->module->facts, lower_name(parameter));
    uint32_t number = input_number(lowering, function, index, local);
    Shape shape;
    lower_shape(lowering->module, LLVMTypeOf(parameter), &shape);
    Parts parts = {.count = shape.count};
    for (uint32_t part = 0; part < shape.count; part++) {
        Instruction typed = lower_typed(lowering->module, OP_PARAMETER, shape.items[part].type);
        parts.items[part] = draft_add_input(&lowering->draft, typed, number);
    }
    uint32_t size = indirect_size(lowering, function, index, local);
    if (size)
        parts.items[0] = copy_parameter(lowering, parts.items[0], local, size);
    lower_bind(lowering, parameter, parts);
}

void lower_inputs(Lowering *lowering, LLVMValueRef function)
{
    for (unsigned index = 0; index < LLVMCountParams(function); index++) {
        LLVMValueRef parameter = LLVMGetParam(function, index);
        // A send passes no selector among its arguments, so a method takes none.
        if (lowering->module->has_source && text_equal(lower_name(parameter), "_cmd"))
            lower_bind(lowering, parameter, lower_opaque(lowering, parameter, 0));
        else
            lower_input(lowering, function, index);
    }
}
