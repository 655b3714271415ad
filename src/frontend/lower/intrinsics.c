// LLVM's intrinsics, each as the nearest thing that the pointer IR has.
#include "frontend/lower/lowering.h"

#include <string.h>

typedef enum {
    BECOMES_NOTHING,
    BECOMES_OPERAND,
    BECOMES_COPY,
    BECOMES_FILL,
    BECOMES_SCOPE_END,
    BECOMES_STRONG_STORE,
    BECOMES_NAMED_CALL, // under the name in the table, without the types that LLVM appends
    BECOMES_ARC_CALL,
    BECOMES_OTHER,
} Treatment;

static const struct {
    const char *prefix;
    Treatment treatment;
} INTRINSICS[] = {
    {"llvm.memcpy", BECOMES_COPY},
    {"llvm.memmove", BECOMES_COPY},
    {"llvm.memset", BECOMES_FILL},
    {"llvm.lifetime.end", BECOMES_SCOPE_END},
    {"llvm.objc.storeStrong", BECOMES_STRONG_STORE},
    {"llvm.objc.", BECOMES_ARC_CALL},
    {"llvm.va_start", BECOMES_NAMED_CALL},
    {"llvm.va_end", BECOMES_NAMED_CALL},
    {"llvm.va_copy", BECOMES_NAMED_CALL},
    {"llvm.trap", BECOMES_NAMED_CALL},
    {"llvm.debugtrap", BECOMES_NAMED_CALL},
    {"llvm.eh.sjlj.setjmp", BECOMES_NAMED_CALL},
    {"llvm.eh.sjlj.longjmp", BECOMES_NAMED_CALL},
    {"llvm.returnaddress", BECOMES_NAMED_CALL},
    {"llvm.frameaddress", BECOMES_NAMED_CALL},
    {"llvm.expect", BECOMES_OPERAND},
    {"llvm.threadlocal.address", BECOMES_OPERAND},
    {"llvm.ptr.annotation", BECOMES_OPERAND},
    {"llvm.annotation", BECOMES_OPERAND},
    {"llvm.launder.", BECOMES_OPERAND},
    {"llvm.strip.", BECOMES_OPERAND},
    {"llvm.lifetime.", BECOMES_NOTHING},
    {"llvm.dbg.", BECOMES_NOTHING},
    {"llvm.assume", BECOMES_NOTHING},
    {"llvm.var.annotation", BECOMES_NOTHING},
    {"llvm.stacksave", BECOMES_NOTHING},
    {"llvm.stackrestore", BECOMES_NOTHING},
    {"llvm.prefetch", BECOMES_NOTHING},
    {"llvm.objectsize", BECOMES_NOTHING},
    {"llvm.is.constant", BECOMES_NOTHING},
    {"llvm.experimental.noalias", BECOMES_NOTHING},
    {"llvm.eh.typeid", BECOMES_NOTHING},
    {"", BECOMES_OTHER},
};

static Parts emit_bulk(Lowering *lowering, LLVMValueRef call, Op op)
{
    ValueId operands[3];
    for (unsigned index = 0; index < 3; index++)
        operands[index] = lower_operand(lowering, call, index);
    Instruction bulk = {.op = (uint8_t)op, .site = lower_assignment_site(lowering)};
    if (!LLVMIsNull(LLVMGetOperand(call, 3)))
        bulk.flags = IS_VOLATILE;
    draft_emit(&lowering->draft, bulk, operands, 3);
    return (Parts){0};
}

static Parts emit_call(Lowering *lowering, LLVMValueRef source, const char *name, uint32_t flags)
{
    SymbolId symbol = lower_named_symbol(lowering->module, SYMBOL_FUNCTION, name);
    CallDraft call = lower_start_call(lowering, OP_CALL, lower_symbol_address(lowering, symbol));
    call.instruction.flags = flags;
    lower_add_arguments(lowering, &call, source, 0, NULL, 0);
    return lower_finish_call(lowering, &call, LLVMTypeOf(source));
}

static Parts emit_scope_end(Lowering *lowering, LLVMValueRef call)
{
    ValueId address = lower_operand(lowering, call, LLVMGetNumArgOperands(call) - 1);
    if (function_at(&lowering->draft.function, address)->op == OP_SLOT)
        lowering_emit(lowering, (Instruction){.op = OP_SCOPE_END}, address);
    return (Parts){0};
}

// LLVM says of one that reads a clock or is a fence that it may access memory. With `memory(none)`, the value
// is 0.
static bool only_computes(LLVMValueRef call)
{
    LLVMAttributeRef memory =
        LLVMGetEnumAttributeAtIndex(LLVMGetCalledValue(call), (LLVMAttributeIndex)LLVMAttributeFunctionIndex,
                                    LLVMGetEnumAttributeKindForName("memory", strlen("memory")));
    return memory && !LLVMGetEnumAttributeValue(memory);
}

// One that is given an address, as a vector load is, may do anything there.
static Parts lower_other(Lowering *lowering, LLVMValueRef call, const char *name)
{
    unsigned count = LLVMGetNumArgOperands(call);
    for (unsigned index = 0; index < count; index++) {
        LLVMTypeKind kind = LLVMGetTypeKind(LLVMTypeOf(LLVMGetOperand(call, index)));
        if (kind == LLVMMetadataTypeKind)
            return lower_opaque(lowering, call, index);
        if (kind == LLVMPointerTypeKind && !text_starts_with(name, "llvm.ptrmask"))
            return emit_call(lowering, call, name, 0);
    }
    return only_computes(call) ? lower_opaque(lowering, call, count) : emit_call(lowering, call, name, 0);
}

Parts lower_intrinsic(Lowering *lowering, LLVMValueRef call, const char *name)
{
    size_t row = 0;
    while (!text_starts_with(name, INTRINSICS[row].prefix))
        row++;
    switch (INTRINSICS[row].treatment) {
    case BECOMES_NOTHING:
        return lower_opaque(lowering, call, 0);
    case BECOMES_OPERAND:
        return lower_parts(lowering, LLVMGetOperand(call, 0));
    case BECOMES_COPY:
        return emit_bulk(lowering, call, OP_COPY);
    case BECOMES_FILL:
        return emit_bulk(lowering, call, OP_FILL);
    case BECOMES_SCOPE_END:
        return emit_scope_end(lowering, call);
    case BECOMES_STRONG_STORE: {
        ValueId address = lower_operand(lowering, call, 0);
        lower_store_strong(lowering, address, lower_operand(lowering, call, 1),
                           lower_assignment_site(lowering));
        return (Parts){0};
    }
    case BECOMES_NAMED_CALL:
        return emit_call(lowering, call, INTRINSICS[row].prefix, 0);
    case BECOMES_ARC_CALL:
        return emit_call(lowering, call, name, IS_IMPLICIT);
    case BECOMES_OTHER:
        break;
    }
    return lower_other(lowering, call, name);
}
