// What variables start out with: all their addresses, and the integers of small constants.
#include "frontend/lower/lowering.h"

enum { LARGEST_KNOWN_CONSTANT = 256 };

typedef struct {
    ModuleLowering *module;
    bool is_known; // the scalars are wanted, and so far there has been nothing else
} Contents;

static void add_scalar(Contents *contents, LLVMValueRef constant, int64_t offset, FieldKey field)
{
    ModuleLowering *module = contents->module;
    Type type = lower_typed(module, OP_CONSTANT, LLVMTypeOf(constant)).type;
    int64_t addend = 0;
    LLVMValueRef base = lower_constant_base(module, constant, &addend);
    if (LLVMIsAGlobalValue(base)) {
        Initializer initializer = {(uint32_t)offset, lower_symbol(module, base), (int32_t)addend, field};
        vector_push(module->arena, &module->unit->initializers, initializer);
        contents->is_known &= type == TYPE_POINTER;
        return;
    }
    contents->is_known &= LLVMIsAConstantInt(constant) && type == TYPE_INTEGER;
    if (contents->is_known)
        vector_push(module->arena, &module->unit->scalars,
                    (InitialScalar){(uint32_t)offset, (uint32_t)lower_size(module, LLVMTypeOf(constant)),
                                    LLVMConstIntGetSExtValue(constant)});
}

// An array of plain numbers may be huge, and holds no address. A string counts as one scalar.
static unsigned count_members(const Contents *contents, LLVMValueRef constant)
{
    if (LLVMIsAConstantStruct(constant) || LLVMIsAConstantArray(constant))
        return (unsigned)LLVMGetNumOperands(constant);
    bool is_wanted =
        contents->is_known && LLVMIsAConstantDataArray(constant) && !LLVMIsConstantString(constant);
    return is_wanted ? (unsigned)LLVMGetArrayLength2(LLVMTypeOf(constant)) : 0;
}

static void add_contents(Contents *contents, LLVMValueRef constant, int64_t offset, FieldKey field)
{
    const ModuleLowering *module = contents->module;
    LLVMTypeRef type = LLVMTypeOf(constant);
    unsigned count = count_members(contents, constant);
    // What is undefined is padding.
    if (!count && !LLVMIsNull(constant) && !LLVMIsUndef(constant))
        add_scalar(contents, constant, offset, field);
    for (unsigned index = 0; index < count; index++) {
        bool is_struct = LLVMIsAConstantStruct(constant);
        int64_t inner = is_struct ? (int64_t)LLVMOffsetOfElement(module->layout, type, index)
                                  : index * lower_size(module, LLVMGetElementType(type));
        add_contents(contents, LLVMGetAggregateElement(constant, index), offset + inner,
                     is_struct ? lower_field_key(module, type, (uint64_t)inner) : field);
    }
}

static void lower_initializer(ModuleLowering *module, LLVMValueRef variable)
{
    Unit *unit = module->unit;
    SymbolId id = lower_symbol(module, variable);
    // A copy, since the symbols move when an initializer brings another.
    Symbol symbol = unit->symbols.items[id];
    Contents contents = {module, symbol.is_constant && symbol.linkage != LINKAGE_WEAK && symbol.size &&
                                     symbol.size <= LARGEST_KNOWN_CONSTANT};
    symbol.first_initializer = unit->initializers.count;
    symbol.first_scalar = unit->scalars.count;
    add_contents(&contents, LLVMGetInitializer(variable), 0, 0);
    if (!contents.is_known)
        unit->scalars.count = symbol.first_scalar;
    symbol.initializer_count = unit->initializers.count - symbol.first_initializer;
    symbol.scalar_count = unit->scalars.count - symbol.first_scalar;
    symbol.has_known_contents = contents.is_known;
    unit->symbols.items[id] = symbol;
}

void lower_initializers(ModuleLowering *module)
{
    // An initializer may bring further variables into the list.
    for (uint32_t index = 0; index < module->variables.count; index++)
        lower_initializer(module, module->variables.items[index]);
}
