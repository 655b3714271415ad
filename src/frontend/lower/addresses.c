// Address arithmetic, and the keys that name a field alike in all units.
#include "frontend/lower/lowering.h"

#include <string.h>

// LLVM adds a number to the name of a struct when one unit has two of that name.
FieldKey lower_field_key(LLVMTypeRef record, uint64_t offset)
{
    const char *name = LLVMGetStructName(record);
    const char *dot = name ? strchr(name, '.') : NULL;
    if (!dot)
        return 0;
    size_t length = (size_t)(dot + 1 - name) + strcspn(dot + 1, ".");
    uint64_t hash = map_hash(name, length);
    // The bridge names a struct without a tag after its members. Their types tell more of them apart.
    for (unsigned index = 0; text_starts_with(dot, ".anon") && index < LLVMCountStructElementTypes(record);
         index++)
        hash = hash * 31 + LLVMGetTypeKind(LLVMStructGetTypeAtIndex(record, index));
    return (FieldKey)(hash + offset * 2654435761U) | FIELD_KEY_MARK;
}

ValueId lower_offset(Lowering *lowering, ValueId base, int64_t offset, FieldKey field)
{
    Instruction instruction = lower_pointer(lowering->module, OP_OFFSET);
    instruction.number = offset;
    instruction.field = field;
    return lowering_emit(lowering, instruction, base);
}

ValueId lower_instance_variable(Lowering *lowering, ValueId object, StringId name)
{
    FieldKey key = unit_variable_key(unit_string(lowering->module->unit, name));
    return lower_offset(lowering, object, unit_variable_offset(key), key);
}

// One index of a `getelementptr`.
typedef struct {
    LLVMTypeRef type; // of what it selects
    LLVMValueRef index;
    bool is_constant;
    int64_t bytes; // the whole distance when it is constant, and else the stride
    FieldKey field;
} AddressStep;

static AddressStep step_at(const ModuleLowering *module, LLVMValueRef computation, unsigned position,
                           LLVMTypeRef outer)
{
    AddressStep step = {.index = LLVMGetOperand(computation, position)};
    step.is_constant = LLVMIsAConstantInt(step.index) && LLVMGetIntTypeWidth(LLVMTypeOf(step.index)) <= 64;
    int64_t number = step.is_constant ? LLVMConstIntGetSExtValue(step.index) : 1;
    if (position > 1 && LLVMGetTypeKind(outer) == LLVMStructTypeKind) {
        step.type = LLVMStructGetTypeAtIndex(outer, (unsigned)number);
        step.bytes = (int64_t)LLVMOffsetOfElement(module->layout, outer, (unsigned)number);
        step.field = lower_field_key(outer, (uint64_t)step.bytes);
    } else {
        step.type = position > 1 ? LLVMGetElementType(outer) : LLVMGetGEPSourceElementType(computation);
        step.bytes = wrapping_multiply(number, lower_size(module, step.type));
    }
    return step;
}

static bool is_instance_variable(const Lowering *lowering, LLVMValueRef computation)
{
    return lowering->tag && lowering->tag->kind == TAG_INSTANCE_VARIABLE &&
           text_starts_with(lower_name(computation), "add.ptr");
}

ValueId lower_address(Lowering *lowering, LLVMValueRef computation)
{
    ValueId address = lower_operand(lowering, computation, 0);
    if (is_instance_variable(lowering, computation))
        return lower_instance_variable(lowering, address, lowering->tag->text);
    unsigned count = (unsigned)LLVMGetNumOperands(computation);
    AddressStep step = {0};
    for (unsigned position = 1; position < count; position++) {
        step = step_at(lowering->module, computation, position, step.type);
        if (!step.is_constant) {
            Instruction element = lower_pointer(lowering->module, OP_INDEX);
            element.number = step.bytes;
            ValueId index = lower_value(lowering, step.index);
            address = lowering_emit(lowering, element, address, index);
        } else if (step.bytes || step.field || position == count - 1) {
            address = lower_offset(lowering, address, step.bytes, step.field);
        }
    }
    return address;
}

LLVMValueRef lower_constant_base(const ModuleLowering *module, LLVMValueRef address, int64_t *offset)
{
    for (; LLVMIsAConstantExpr(address); address = LLVMGetOperand(address, 0)) {
        AddressStep step = {0};
        unsigned count =
            LLVMGetConstOpcode(address) == LLVMGetElementPtr ? (unsigned)LLVMGetNumOperands(address) : 0;
        for (unsigned position = 1; position < count; position++) {
            step = step_at(module, address, position, step.type);
            *offset = wrapping_add(*offset, step.bytes);
        }
    }
    return address;
}

// LLVM folds the way to a global's field into a bare distance, so the field is found from the global's type.
FieldKey lower_global_field(const ModuleLowering *module, LLVMValueRef address)
{
    int64_t offset = 0;
    LLVMValueRef global = lower_constant_base(module, address, &offset);
    if (!LLVMIsAGlobalVariable(global))
        return 0;
    FieldKey field = 0;
    for (LLVMTypeRef type = LLVMGlobalGetValueType(global);
         offset >= 0 && offset < lower_size(module, type);) {
        if (LLVMGetTypeKind(type) == LLVMArrayTypeKind) {
            type = LLVMGetElementType(type);
            offset %= lower_size(module, type);
        } else if (LLVMGetTypeKind(type) == LLVMStructTypeKind) {
            unsigned index = LLVMElementAtOffset(module->layout, type, (uint64_t)offset);
            uint64_t start = LLVMOffsetOfElement(module->layout, type, index);
            field = lower_field_key(type, start);
            offset -= (int64_t)start;
            type = LLVMStructGetTypeAtIndex(type, index);
        } else {
            break;
        }
    }
    return field;
}
