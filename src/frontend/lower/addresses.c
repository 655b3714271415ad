// Address arithmetic, and the keys that name a field alike in all units.
#include "frontend/lower/lowering.h"

#include <inttypes.h>
#include <string.h>

// For a struct that the source does not declare. LLVM adds a number when one unit has two of a name.
static uint64_t hash_record(LLVMTypeRef record, const char *name)
{
    size_t kind_length = strcspn(name, ".") + 1;
    uint64_t hash = map_hash(name, kind_length + strcspn(name + kind_length, "."));
    for (unsigned index = 0; index < LLVMCountStructElementTypes(record); index++)
        hash = hash * 31 + LLVMGetTypeKind(LLVMStructGetTypeAtIndex(record, index));
    return hash;
}

FieldKey lower_field_key(const ModuleLowering *module, LLVMTypeRef record, uint64_t offset)
{
    uint32_t identity = map_get(&module->facts->records, lowering_key(record));
    if (identity != NONE)
        return unit_field_key(identity, offset);
    const char *name = LLVMGetStructName(record);
    return name && strchr(name, '.') ? unit_field_key(hash_record(record, name), offset) : 0;
}

static ValueId emit_offset(Lowering *lowering, ValueId base, int64_t offset, FieldKey field, uint8_t kind)
{
    Instruction instruction = lower_pointer(lowering->module, OP_OFFSET);
    instruction.number = offset;
    instruction.field = field;
    instruction.detail = kind;
    return lowering_emit(lowering, instruction, base);
}

ValueId lower_offset(Lowering *lowering, ValueId base, int64_t offset, FieldKey field)
{
    return emit_offset(lowering, base, offset, field, field ? OFFSET_MEMBER : OFFSET_PLAIN);
}

ValueId lower_instance_variable(Lowering *lowering, ValueId object, StringId name)
{
    Builder *builder = lowering->module->builder;
    const char *qualified = text_format(lowering->arena, "%s", unit_string(builder->unit, name));
    FieldKey key = unit_variable_key(qualified);
    builder_field(builder, (FieldName){key, builder_name(builder, strchr(qualified, '.') + 1), 0, 0});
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
        step.field = lower_field_key(module, outer, (uint64_t)step.bytes);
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

static uint8_t offset_kind(LLVMValueRef computation, const AddressStep *step)
{
    if (step->field)
        return OFFSET_MEMBER;
    if (text_starts_with(lower_name(computation), "arraydecay"))
        return OFFSET_DECAY;
    // In a constant, a distance in bytes may be that of a field.
    uint64_t element = LLVMIsAInstruction(computation) ? LLVMConstIntGetZExtValue(step->index) : UINT8_MAX;
    return element <= UINT8_MAX - OFFSET_ELEMENT ? (uint8_t)(OFFSET_ELEMENT + element) : OFFSET_PLAIN;
}

static ValueId lower_step(Lowering *lowering, LLVMValueRef computation, ValueId base, const AddressStep *step)
{
    if (step->is_constant)
        return emit_offset(lowering, base, step->bytes, step->field, offset_kind(computation, step));
    Instruction element = lower_pointer(lowering->module, OP_INDEX);
    element.number = step->bytes;
    ValueId index = lower_value(lowering, step->index);
    return lowering_emit(lowering, element, base, index);
}

ValueId lower_address(Lowering *lowering, LLVMValueRef computation)
{
    ValueId base = lower_operand(lowering, computation, 0);
    ValueId address = base;
    if (is_instance_variable(lowering, computation))
        return lower_instance_variable(lowering, address, lowering->tag->text);
    unsigned count = (unsigned)LLVMGetNumOperands(computation);
    AddressStep step = {0};
    for (unsigned position = 1; position < count; position++) {
        step = step_at(lowering->module, computation, position, step.type);
        if (step.is_constant && !step.bytes && !step.field && position < count - 1)
            continue;
        bool is_first = address == base;
        address = lower_step(lowering, computation, address, &step);
        if (is_first && LLVMIsAInstruction(computation))
            lower_name_global_part(lowering, address, LLVMGetOperand(computation, 0),
                                   LLVMGetGEPSourceElementType(computation));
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

// A place in a global, on the way down from the whole to a scalar.
typedef struct {
    LLVMTypeRef type;
    int64_t offset;
    FieldKey field; // of the last step, or 0 if that was into an array
    int64_t element;
} Descent;

// LLVM folds the way to a global's field into a bare distance, so the way is found from the global's type.
static bool descend(const ModuleLowering *module, Descent *at)
{
    LLVMTypeKind kind = LLVMGetTypeKind(at->type);
    if ((kind != LLVMArrayTypeKind && kind != LLVMStructTypeKind) || at->offset < 0 ||
        at->offset >= lower_size(module, at->type))
        return false;
    if (kind == LLVMArrayTypeKind) {
        int64_t size = lower_size(module, LLVMGetElementType(at->type));
        *at = (Descent){LLVMGetElementType(at->type), at->offset % size, 0, at->offset / size};
        return true;
    }
    unsigned index = LLVMElementAtOffset(module->layout, at->type, (uint64_t)at->offset);
    uint64_t start = LLVMOffsetOfElement(module->layout, at->type, index);
    *at = (Descent){LLVMStructGetTypeAtIndex(at->type, index), at->offset - (int64_t)start,
                    lower_field_key(module, at->type, start), -1};
    return true;
}

FieldKey lower_global_field(const ModuleLowering *module, LLVMValueRef address)
{
    Descent at = {0};
    LLVMValueRef global = lower_constant_base(module, address, &at.offset);
    if (!LLVMIsAGlobalVariable(global))
        return 0;
    FieldKey field = 0;
    for (at.type = LLVMGlobalGetValueType(global); descend(module, &at);)
        field = at.element < 0 ? at.field : field;
    return field;
}

void lower_name_global_part(Lowering *lowering, ValueId user, LLVMValueRef address, LLVMTypeRef part)
{
    ModuleLowering *module = lowering->module;
    Descent at = {0};
    LLVMValueRef global = lower_constant_base(module, address, &at.offset);
    if (!LLVMIsAGlobalVariable(global) || LLVMGlobalGetValueType(global) == part)
        return;
    SymbolId symbol = lower_symbol(module, global);
    Text name = {0};
    text_append_format(lowering->arena, &name, "&%s",
                       unit_string(module->unit, module->unit->symbols.items[symbol].name));
    for (at.type = LLVMGlobalGetValueType(global); at.type != part && descend(module, &at);) {
        const char *member = at.field ? unit_field_name(module->unit, at.field) : NULL;
        if (at.element >= 0)
            text_append_format(lowering->arena, &name, "[%" PRId64 "]", at.element);
        else if (!member)
            break;
        else if (*member)
            text_append_format(lowering->arena, &name, ".%s", member);
    }
    if (name.items[1] != '.')
        draft_name_operand(&lowering->draft, user, 0, builder_name(module->builder, text_string(&name)));
}
