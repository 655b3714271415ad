// Types, constants, and the computations that touch no memory.
#include "frontend/lower/lowering.h"

Instruction lower_pointer(const ModuleLowering *module, Op op)
{
    return (Instruction){
        .op = (uint8_t)op, .type = TYPE_POINTER, .bits = (uint8_t)(module->unit->pointer_size * 8)};
}

Instruction lower_typed(const ModuleLowering *module, Op op, LLVMTypeRef type)
{
    LLVMTypeKind kind = LLVMGetTypeKind(type);
    if (kind == LLVMPointerTypeKind)
        return lower_pointer(module, op);
    if (kind == LLVMIntegerTypeKind && LLVMGetIntTypeWidth(type) <= 64)
        return (Instruction){
            .op = (uint8_t)op, .type = TYPE_INTEGER, .bits = (uint8_t)LLVMGetIntTypeWidth(type)};
    return (Instruction){.op = (uint8_t)op, .type = kind == LLVMVoidTypeKind ? TYPE_VOID : TYPE_OTHER};
}

int64_t lower_size(const ModuleLowering *module, LLVMTypeRef type)
{
    // A scalable vector has no size until the program runs, and LLVM stops when it is asked for one.
    LLVMTypeRef first = type;
    if (LLVMGetTypeKind(type) == LLVMStructTypeKind && LLVMCountStructElementTypes(type))
        first = LLVMStructGetTypeAtIndex(type, 0);
    if (!LLVMTypeIsSized(type) || LLVMGetTypeKind(first) == LLVMScalableVectorTypeKind ||
        LLVMGetTypeKind(first) == LLVMTargetExtTypeKind)
        return 0;
    return (int64_t)LLVMABISizeOfType(module->layout, type);
}

static uint64_t member_count(LLVMTypeRef type)
{
    return LLVMGetTypeKind(type) == LLVMStructTypeKind ? LLVMCountStructElementTypes(type)
                                                       : LLVMGetArrayLength2(type);
}

static LLVMTypeRef member_type(LLVMTypeRef type, unsigned index)
{
    return LLVMGetTypeKind(type) == LLVMStructTypeKind ? LLVMStructGetTypeAtIndex(type, index)
                                                       : LLVMGetElementType(type);
}

static bool is_aggregate(LLVMTypeRef type)
{
    return LLVMGetTypeKind(type) == LLVMStructTypeKind || LLVMGetTypeKind(type) == LLVMArrayTypeKind;
}

// Returns false when the shape is full.
static bool add_scalars(const ModuleLowering *module, LLVMTypeRef type, int64_t offset, Shape *shape)
{
    if (!is_aggregate(type)) {
        if (shape->count == MOST_PARTS)
            return false;
        shape->items[shape->count].type = type;
        shape->items[shape->count++].offset = offset;
        return true;
    }
    bool fits = member_count(type) <= MOST_PARTS && lower_size(module, type);
    for (unsigned index = 0; fits && index < member_count(type); index++) {
        int64_t inner = LLVMGetTypeKind(type) == LLVMStructTypeKind
                            ? (int64_t)LLVMOffsetOfElement(module->layout, type, index)
                            : index * lower_size(module, member_type(type, index));
        fits = add_scalars(module, member_type(type, index), offset + inner, shape);
    }
    return fits;
}

void lower_shape(const ModuleLowering *module, LLVMTypeRef type, Shape *shape)
{
    shape->count = 0;
    if (add_scalars(module, type, 0, shape))
        return;
    shape->count = 1;
    shape->items[0].type = type;
    shape->items[0].offset = 0;
}

void lower_bind(Lowering *lowering, LLVMValueRef value, Parts parts)
{
    *map_at(lowering->arena, &lowering->first_parts, lowering_key(value)) =
        vector_push(lowering->arena, &lowering->parts, parts.count);
    for (uint32_t index = 0; index < parts.count; index++)
        vector_push(lowering->arena, &lowering->parts, parts.items[index]);
}

ValueId lower_integer(Lowering *lowering, int64_t number)
{
    Instruction constant = {.op = OP_CONSTANT, .type = TYPE_INTEGER, .bits = 64, .number = number};
    return draft_constant(&lowering->draft, constant);
}

ValueId lower_symbol_address(Lowering *lowering, SymbolId symbol)
{
    Instruction address = lower_pointer(lowering->module, OP_SYMBOL);
    address.number = symbol;
    return draft_constant(&lowering->draft, address);
}

Parts lower_opaque(Lowering *lowering, LLVMValueRef user, unsigned operand_count)
{
    Indices operands = {0};
    for (unsigned index = 0; index < operand_count; index++) {
        Parts parts = lower_parts(lowering, LLVMGetOperand(user, index));
        for (uint32_t part = 0; part < parts.count; part++)
            vector_push(lowering->arena, &operands, parts.items[part]);
    }
    Shape shape;
    lower_shape(lowering->module, LLVMTypeOf(user), &shape);
    Parts result = {.count = shape.count};
    for (uint32_t part = 0; part < shape.count; part++) {
        Instruction opaque = lower_typed(lowering->module, OP_OPAQUE, shape.items[part].type);
        result.items[part] = draft_emit(&lowering->draft, opaque, operands.items, operands.count);
    }
    return result;
}

// Lets two computations of one thing, such as two tests of `gain != 1.0`, be seen to agree.
static Parts identify(Lowering *lowering, Parts opaque, LLVMValueRef value, uint64_t operation,
                      bool is_negated)
{
    Instruction *instruction = &lowering->draft.function.instructions.items[opaque.items[0]];
    instruction->number = (int64_t)(map_mix(operation, LLVMGetTypeKind(LLVMTypeOf(value))) >> 1 | 1);
    instruction->detail = is_negated;
    return opaque;
}

static Parts lower_real_constant(Lowering *lowering, LLVMValueRef value)
{
    LLVMBool is_rounded = false;
    double real = LLVMConstRealGetDouble(value, &is_rounded);
    Parts opaque = lower_opaque(lowering, value, 0);
    return is_rounded ? opaque : identify(lowering, opaque, value, map_hash(&real, sizeof real), false);
}

// LLVM numbers the predicates so that each adds up with its inverse to the last one.
static Parts lower_real_operation(Lowering *lowering, LLVMValueRef value, LLVMOpcode opcode)
{
    unsigned predicate = opcode == LLVMFCmp ? LLVMGetFCmpPredicate(value) : 0;
    bool is_negated = predicate > LLVMRealPredicateTrue / 2;
    uint64_t operation = map_mix(opcode, is_negated ? LLVMRealPredicateTrue - predicate : predicate);
    Parts opaque = lower_opaque(lowering, value, (unsigned)LLVMGetNumOperands(value));
    // Only an integer's width tells two conversions of one number apart.
    return identify(lowering, opaque, value,
                    map_mix(operation, (uint64_t)lower_size(lowering->module, LLVMTypeOf(value))),
                    is_negated);
}

static bool is_real_operation(LLVMOpcode opcode)
{
    static const LLVMOpcode opcodes[] = {LLVMFCmp,   LLVMFNeg,   LLVMFAdd,  LLVMFSub,    LLVMFMul,
                                         LLVMFDiv,   LLVMFRem,   LLVMFPExt, LLVMFPTrunc, LLVMFPToSI,
                                         LLVMFPToUI, LLVMSIToFP, LLVMUIToFP};
    for (size_t index = 0; index < COUNT_OF(opcodes); index++)
        if (opcodes[index] == opcode)
            return true;
    return false;
}

static Parts repeat_constant(Lowering *lowering, Op op, LLVMTypeRef type)
{
    Shape shape;
    lower_shape(lowering->module, type, &shape);
    Parts parts = {.count = shape.count};
    for (uint32_t part = 0; part < shape.count; part++)
        parts.items[part] =
            draft_constant(&lowering->draft, lower_typed(lowering->module, op, shape.items[part].type));
    return parts;
}

static Parts lower_constant(Lowering *lowering, LLVMValueRef value)
{
    Instruction constant = lower_typed(lowering->module, OP_CONSTANT, LLVMTypeOf(value));
    if (LLVMIsAConstantInt(value) && constant.type == TYPE_INTEGER) {
        constant.number =
            constant.bits == 1 ? (int64_t)LLVMConstIntGetZExtValue(value) : LLVMConstIntGetSExtValue(value);
        return lower_single(draft_constant(&lowering->draft, constant));
    }
    if (LLVMIsAGlobalValue(value))
        return lower_single(lower_symbol_address(lowering, lower_symbol(lowering->module, value)));
    if (LLVMIsAConstantExpr(value))
        return lower_computation(lowering, value, LLVMGetConstOpcode(value));
    if (LLVMIsUndef(value))
        return repeat_constant(lowering, OP_UNDEFINED, LLVMTypeOf(value));
    if (LLVMIsNull(value))
        return repeat_constant(lowering, OP_CONSTANT, LLVMTypeOf(value));
    return LLVMIsAConstantFP(value) ? lower_real_constant(lowering, value) : lower_opaque(lowering, value, 0);
}

Parts lower_parts(Lowering *lowering, LLVMValueRef value)
{
    uint32_t first = map_get(&lowering->first_parts, lowering_key(value));
    if (first == NONE)
        return lower_constant(lowering, value);
    Parts parts = {.count = lowering->parts.items[first]};
    for (uint32_t index = 0; index < parts.count; index++)
        parts.items[index] = lowering->parts.items[first + 1 + index];
    return parts;
}

ValueId lower_value(Lowering *lowering, LLVMValueRef value)
{
    uint32_t first = map_get(&lowering->first_parts, lowering_key(value));
    return first == NONE ? lower_constant(lowering, value).items[0] : lowering->parts.items[first + 1];
}

ValueId lower_operand(Lowering *lowering, LLVMValueRef user, unsigned index)
{
    return lower_value(lowering, LLVMGetOperand(user, index));
}

static const struct {
    LLVMOpcode opcode;
    Operator operation;
} OPERATORS[] = {
    {LLVMAdd, OPERATOR_ADD},
    {LLVMSub, OPERATOR_SUBTRACT},
    {LLVMMul, OPERATOR_MULTIPLY},
    {LLVMAnd, OPERATOR_AND},
    {LLVMOr, OPERATOR_OR},
    {LLVMXor, OPERATOR_XOR},
    {LLVMShl, OPERATOR_SHIFT_LEFT},
    {LLVMLShr, OPERATOR_SHIFT_RIGHT},
    {LLVMAShr, OPERATOR_SHIFT_RIGHT_SIGNED},
    {LLVMUDiv, OPERATOR_DIVIDE},
    {LLVMSDiv, OPERATOR_DIVIDE_SIGNED},
    {LLVMURem, OPERATOR_REMAINDER},
    {LLVMSRem, OPERATOR_REMAINDER_SIGNED},
};

static const struct {
    Predicate predicate;
    bool is_swapped;
} PREDICATES[] = {
    [LLVMIntEQ] = {PREDICATE_EQUAL, false},  [LLVMIntNE] = {PREDICATE_UNEQUAL, false},
    [LLVMIntULT] = {PREDICATE_BELOW, false}, [LLVMIntULE] = {PREDICATE_BELOW_OR_EQUAL, false},
    [LLVMIntUGT] = {PREDICATE_BELOW, true},  [LLVMIntUGE] = {PREDICATE_BELOW_OR_EQUAL, true},
    [LLVMIntSLT] = {PREDICATE_LESS, false},  [LLVMIntSLE] = {PREDICATE_LESS_OR_EQUAL, false},
    [LLVMIntSGT] = {PREDICATE_LESS, true},   [LLVMIntSGE] = {PREDICATE_LESS_OR_EQUAL, true},
};

static Parts emit_binary(Lowering *lowering, LLVMValueRef value, Op op, uint32_t detail, bool is_swapped)
{
    Instruction binary = lower_typed(lowering->module, op, LLVMTypeOf(value));
    if (binary.type != TYPE_INTEGER ||
        lower_typed(lowering->module, op, LLVMTypeOf(LLVMGetOperand(value, 0))).type == TYPE_OTHER)
        return lower_opaque(lowering, value, 2);
    binary.detail = (uint8_t)detail;
    const SourceFacts *facts = lowering->module->facts;
    if (op == OP_COMPARE && (source_facts_is_in_macro(facts, &facts->testing_macros, lowering->draft.span) ||
                             lower_is_implicit_test(value)))
        binary.flags = IS_IN_MACRO;
    ValueId operands[] = {lower_operand(lowering, value, is_swapped),
                          lower_operand(lowering, value, !is_swapped)};
    return lower_single(draft_emit(&lowering->draft, binary, operands, 2));
}

static Parts lower_cast(Lowering *lowering, LLVMValueRef value, bool extends_sign)
{
    Instruction cast = lower_typed(lowering->module, OP_CAST, LLVMTypeOf(value));
    cast.detail = extends_sign;
    ValueId operand = lower_operand(lowering, value, 0);
    return lower_single(lowering_emit(lowering, cast, operand));
}

static Parts lower_select(Lowering *lowering, LLVMValueRef value)
{
    Instruction select = lower_typed(lowering->module, OP_SELECT, LLVMTypeOf(value));
    if (select.type == TYPE_OTHER)
        return lower_opaque(lowering, value, 3);
    ValueId operands[3];
    for (unsigned index = 0; index < 3; index++)
        operands[index] = lower_operand(lowering, value, index);
    return lower_single(draft_emit(&lowering->draft, select, operands, 3));
}

// Finds which parts of an aggregate an `extractvalue` or an `insertvalue` means; returns how many they are.
static uint32_t find_member(const Lowering *lowering, LLVMValueRef value, uint32_t *first)
{
    LLVMTypeRef type = LLVMTypeOf(LLVMGetOperand(value, 0));
    Shape shape = {0};
    for (unsigned depth = 0; depth < LLVMGetNumIndices(value); depth++) {
        unsigned chosen = LLVMGetIndices(value)[depth];
        for (unsigned index = 0; index <= chosen && index < MOST_PARTS; index++) {
            lower_shape(lowering->module, member_type(type, index), &shape);
            *first += index < chosen ? shape.count : 0;
        }
        type = member_type(type, chosen);
    }
    return shape.count;
}

static Parts lower_member(Lowering *lowering, LLVMValueRef value, bool is_insertion)
{
    Parts whole = lower_parts(lowering, LLVMGetOperand(value, 0));
    uint32_t first = 0;
    Parts member = {.count = find_member(lowering, value, &first)};
    if (whole.count == 1 && function_at(&lowering->draft.function, whole.items[0])->type == TYPE_OTHER)
        return lower_opaque(lowering, value, 1U + is_insertion);
    if (is_insertion)
        member = lower_parts(lowering, LLVMGetOperand(value, 1));
    for (uint32_t index = 0; index < member.count && first + index < whole.count; index++) {
        if (is_insertion)
            whole.items[first + index] = member.items[index];
        else
            member.items[index] = whole.items[first + index];
    }
    return is_insertion ? whole : member;
}

Parts lower_computation(Lowering *lowering, LLVMValueRef value, LLVMOpcode opcode)
{
    if (opcode == LLVMGetElementPtr && LLVMGetTypeKind(LLVMTypeOf(value)) == LLVMPointerTypeKind)
        return lower_single(lower_address(lowering, value));
    if (opcode == LLVMICmp) {
        LLVMIntPredicate predicate = LLVMGetICmpPredicate(value);
        return emit_binary(lowering, value, OP_COMPARE, PREDICATES[predicate].predicate,
                           PREDICATES[predicate].is_swapped);
    }
    // Only its name tells C's subtraction of pointers from one of addresses that were cast to integers.
    if (opcode == LLVMSub && text_starts_with(lower_name(value), "sub.ptr.sub"))
        return emit_binary(lowering, value, OP_DISTANCE, 0, false);
    for (size_t row = 0; row < COUNT_OF(OPERATORS); row++)
        if (OPERATORS[row].opcode == opcode)
            return emit_binary(lowering, value, OP_ARITHMETIC, OPERATORS[row].operation, false);
    if (opcode == LLVMTrunc || opcode == LLVMZExt || opcode == LLVMSExt || opcode == LLVMPtrToInt ||
        opcode == LLVMIntToPtr || opcode == LLVMAddrSpaceCast)
        return lower_cast(lowering, value, opcode == LLVMSExt);
    if (is_real_operation(opcode))
        return lower_real_operation(lowering, value, opcode);
    if (opcode == LLVMFreeze)
        return lower_parts(lowering, LLVMGetOperand(value, 0));
    if (opcode == LLVMSelect)
        return lower_select(lowering, value);
    if (opcode == LLVMExtractValue || opcode == LLVMInsertValue)
        return lower_member(lowering, value, opcode == LLVMInsertValue);
    return lower_opaque(lowering, value, opcode == LLVMLandingPad ? 0 : (unsigned)LLVMGetNumOperands(value));
}
