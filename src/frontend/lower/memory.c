// Loads, stores and atomic operations.
#include "frontend/lower/lowering.h"

static ValueId part_address(Lowering *lowering, ValueId address, const Shape *shape, uint32_t part)
{
    return shape->items[part].offset ? lower_offset(lowering, address, shape->items[part].offset, 0)
                                     : address;
}

static Instruction part_access(const Lowering *lowering, Op op, LLVMTypeRef type, Instruction access)
{
    Instruction typed = lower_typed(lowering->module, op, type);
    typed.number = lower_size(lowering->module, type);
    typed.flags = access.flags;
    typed.field = access.field;
    typed.site = access.site;
    return typed;
}

Parts lower_load_from(Lowering *lowering, ValueId address, LLVMTypeRef type, Instruction access)
{
    Shape shape;
    lower_shape(lowering->module, type, &shape);
    Parts parts = {.count = shape.count};
    for (uint32_t part = 0; part < shape.count; part++) {
        ValueId from = part_address(lowering, address, &shape, part);
        parts.items[part] =
            lowering_emit(lowering, part_access(lowering, OP_LOAD, shape.items[part].type, access), from);
    }
    return parts;
}

void lower_store_to(Lowering *lowering, ValueId address, LLVMValueRef value, Instruction access)
{
    const IrFunction *function = &lowering->draft.function;
    Shape shape;
    lower_shape(lowering->module, LLVMTypeOf(value), &shape);
    Parts parts = lower_parts(lowering, value);
    for (uint32_t part = 0; part < shape.count && part < parts.count; part++) {
        ValueId stored = parts.items[part];
        // The store may be promoted away. This marks when the address was taken, and in which block.
        if (function_at(function, stored)->op == OP_SLOT)
            stored = lower_offset(lowering, stored, 0, 0);
        if (map_get(&lowering->hidden_slots, function_base(function, address)) != NONE)
            lowering_emit(lowering, (Instruction){.op = OP_HIDDEN_USE}, stored);
        ValueId to = part_address(lowering, address, &shape, part);
        lowering_emit(lowering, part_access(lowering, OP_STORE, shape.items[part].type, access), to, stored);
    }
}

SiteId lower_assignment_site(Lowering *lowering)
{
    const Tag *tag = lowering->tag;
    if (!tag || tag->kind != TAG_ASSIGNMENT)
        return 0;
    const SourceArgument *value = &lowering->module->facts->arguments.items[tag->first_argument];
    // The second is for the size of a copy.
    Argument arguments[] = {{INPUT_UNKNOWN, value->span, value->text, 0, 0}, {.number = INPUT_UNKNOWN}};
    return builder_site(lowering->module->builder, (Site){.text = tag->text}, arguments, COUNT_OF(arguments));
}

static Instruction describe_access(const Lowering *lowering, LLVMValueRef instruction, LLVMValueRef address,
                                   bool is_atomic)
{
    Instruction access = {.field = lower_global_field(lowering->module, address)};
    // In another address space, such as a segment or a chip's flash, 0 is an address like any other.
    if (LLVMGetVolatile(instruction) || LLVMGetPointerAddressSpace(LLVMTypeOf(address)))
        access.flags |= IS_VOLATILE;
    if (is_atomic || LLVMGetOrdering(instruction) != LLVMAtomicOrderingNotAtomic)
        access.flags |= IS_ATOMIC;
    return access;
}

static Parts lower_load(Lowering *lowering, LLVMValueRef load)
{
    LLVMValueRef address = LLVMGetOperand(load, 0);
    if (lower_is_runtime_variable(address))
        return lower_opaque(lowering, load, 0);
    Instruction access = describe_access(lowering, load, address, false);
    Parts parts = lower_load_from(lowering, lower_value(lowering, address), LLVMTypeOf(load), access);
    if (parts.count == 1)
        lower_name_global_part(lowering, parts.items[0], address, LLVMTypeOf(load));
    return parts;
}

static Parts lower_store(Lowering *lowering, LLVMValueRef store)
{
    LLVMValueRef address = LLVMGetOperand(store, 1);
    Instruction access = describe_access(lowering, store, address, false);
    access.site = lower_assignment_site(lowering);
    lower_describe_capture(lowering, store, &access);
    lower_store_to(lowering, lower_value(lowering, address), LLVMGetOperand(store, 0), access);
    // The store of a scalar is the last instruction that was made.
    LLVMTypeRef type = LLVMTypeOf(LLVMGetOperand(store, 0));
    if (lower_typed(lowering->module, OP_STORE, type).type != TYPE_OTHER)
        lower_name_global_part(lowering, lowering->draft.function.instructions.count - 1, address, type);
    return (Parts){0};
}

static Parts lower_read_modify_write(Lowering *lowering, LLVMValueRef operation)
{
    Instruction access = describe_access(lowering, operation, LLVMGetOperand(operation, 0), true);
    LLVMTypeRef type = LLVMTypeOf(operation);
    ValueId address = lower_operand(lowering, operation, 0);
    ValueId value = lower_operand(lowering, operation, 1);
    Parts old = lower_load_from(lowering, address, type, access);
    if (LLVMGetAtomicRMWBinOp(operation) != LLVMAtomicRMWBinOpXchg)
        value = lowering_emit(lowering, lower_typed(lowering->module, OP_OPAQUE, type), old.items[0], value);
    lowering_emit(lowering, part_access(lowering, OP_STORE, type, access), address, value);
    return old;
}

static Parts lower_compare_and_swap(Lowering *lowering, LLVMValueRef operation)
{
    Instruction access = describe_access(lowering, operation, LLVMGetOperand(operation, 0), true);
    ValueId address = lower_operand(lowering, operation, 0);
    ValueId expected = lower_operand(lowering, operation, 1);
    ValueId old =
        lower_load_from(lowering, address, LLVMTypeOf(LLVMGetOperand(operation, 1)), access).items[0];
    access.flags |= IS_CONDITIONAL;
    lower_store_to(lowering, address, LLVMGetOperand(operation, 2), access);
    Instruction comparison = {.op = OP_COMPARE, .type = TYPE_INTEGER, .bits = 1, .detail = PREDICATE_EQUAL};
    return (Parts){2, {old, lowering_emit(lowering, comparison, old, expected)}};
}

static Parts lower_variadic_argument(Lowering *lowering, LLVMValueRef operation)
{
    LLVMValueRef list = LLVMGetOperand(operation, 0);
    ValueId next =
        lower_load_from(lowering, lower_value(lowering, list), LLVMTypeOf(list), (Instruction){0}).items[0];
    return lower_load_from(lowering, next, LLVMTypeOf(operation), (Instruction){0});
}

Parts lower_access(Lowering *lowering, LLVMValueRef instruction, LLVMOpcode opcode)
{
    if (opcode == LLVMLoad)
        return lower_load(lowering, instruction);
    if (opcode == LLVMStore)
        return lower_store(lowering, instruction);
    if (opcode == LLVMAtomicRMW)
        return lower_read_modify_write(lowering, instruction);
    if (opcode == LLVMAtomicCmpXchg)
        return lower_compare_and_swap(lowering, instruction);
    return lower_variadic_argument(lowering, instruction);
}
