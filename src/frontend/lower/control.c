// A function's blocks, and the ways from one to the next.
#include "frontend/lower/lowering.h"

#include <llvm-c/DebugInfo.h>
#include <llvm/Config/llvm-config.h>
#include <string.h>

// A block is lowered after one that jumps to it, and so after all that dominate it.
static BlockId block_of(Lowering *lowering, LLVMBasicBlockRef block)
{
    BlockId *id = map_at(lowering->arena, &lowering->blocks, lowering_key(block));
    if (*id == NONE) {
        *id = draft_add_block(&lowering->draft);
        vector_push(lowering->arena, &lowering->pending, block);
    }
    return *id;
}

// A phi becomes a variable, which promotion turns back into a phi with all the others.
static ValueId phi_slot(Lowering *lowering, LLVMValueRef phi)
{
    ValueId *slot = map_at(lowering->arena, &lowering->phi_slots, lowering_key(phi));
    if (*slot == NONE)
        *slot = draft_add_slot(&lowering->draft, lower_pointer(lowering->module, OP_SLOT), (Slot){0});
    return *slot;
}

static void assign_phis(Lowering *lowering, LLVMBasicBlockRef from, LLVMBasicBlockRef to)
{
    for (LLVMValueRef phi = LLVMGetFirstInstruction(to); LLVMIsAPHINode(phi);
         phi = LLVMGetNextInstruction(phi)) {
        unsigned index = 0;
        while (LLVMGetIncomingBlock(phi, index) != from)
            index++;
        lower_store_to(lowering, phi_slot(lowering, phi), LLVMGetIncomingValue(phi, index), (Instruction){0});
    }
}

static bool must_progress(LLVMValueRef property)
{
    if (!property || !LLVMIsAMDNode(property) || !LLVMGetMDNodeNumOperands(property) ||
        !LLVMGetOperand(property, 0))
        return false;
    unsigned length = 0;
    const char *name = LLVMGetMDString(LLVMGetOperand(property, 0), &length);
    return name && length == strlen("llvm.loop.mustprogress") &&
           memcmp(name, "llvm.loop.mustprogress", length) == 0;
}

static uint32_t loop_flags(const Lowering *lowering, LLVMValueRef branch)
{
    LLVMValueRef loop = LLVMGetMetadata(branch, lowering->module->loop_kind);
    for (unsigned index = 1; loop && index < LLVMGetMDNodeNumOperands(loop); index++)
        if (must_progress(LLVMGetOperand(loop, index)))
            return IS_FINITE_LOOP;
    return 0;
}

static void lower_switch(Lowering *lowering, LLVMValueRef source)
{
    Indices operands = {0};
    for (unsigned index = 0; index < LLVMGetNumSuccessors(source); index++) {
#if LLVM_VERSION_MAJOR >= 22
        ValueId value =
            lower_value(lowering, index ? LLVMGetSwitchCaseValue(source, index) : LLVMGetOperand(source, 0));
#else
        ValueId value = lower_operand(lowering, source, index * 2);
#endif
        vector_push(lowering->arena, &operands, value);
    }
    draft_emit(&lowering->draft, (Instruction){.op = OP_SWITCH}, operands.items, operands.count);
}

static Op terminator_op(LLVMValueRef source, LLVMOpcode opcode)
{
    if (opcode == LLVMRet)
        return OP_RETURN;
    if (opcode == LLVMInvoke)
        return OP_CATCH;
    if (opcode == LLVMUnreachable)
        return OP_UNREACHABLE;
    if (opcode == LLVMBr && LLVMIsConditional(source))
        return OP_BRANCH;
    return LLVMGetNumSuccessors(source) ? OP_JUMP : OP_THROW;
}

// A branch has the place of its statement, so it is the condition that tells who wrote the test.
static uint32_t macro_flags(const IrFunction *function, ValueId condition)
{
    const Instruction *test = function_at(function, condition);
    while (test->op == OP_CAST || (test->op == OP_ARITHMETIC && test->bits == 1))
        test = function_at(function, function->operands.items[test->first_operand]);
    return test->flags & IS_IN_MACRO;
}

static void lower_terminator(Lowering *lowering, LLVMValueRef source, LLVMOpcode opcode)
{
    for (unsigned index = 0; index < LLVMGetNumSuccessors(source); index++) {
        assign_phis(lowering, LLVMGetInstructionParent(source), LLVMGetSuccessor(source, index));
        draft_add_successor(&lowering->draft, block_of(lowering, LLVMGetSuccessor(source, index)));
    }
    if (opcode == LLVMSwitch) {
        lower_switch(lowering, source);
        return;
    }
    Instruction terminator = {.op = (uint8_t)terminator_op(source, opcode),
                              .flags = loop_flags(lowering, source)};
    Parts operands = {0};
    if (terminator.op == OP_BRANCH) {
        operands = lower_parts(lowering, LLVMGetCondition(source));
        terminator.flags |= macro_flags(&lowering->draft.function, operands.items[0]);
    } else if (terminator.op == OP_RETURN && LLVMGetNumOperands(source)) {
        operands = lower_parts(lowering, LLVMGetOperand(source, 0));
    }
    draft_emit(&lowering->draft, terminator, operands.items, operands.count);
}

static Parts lower_fence(Lowering *lowering)
{
    SymbolId fence = lower_named_symbol(lowering->module, SYMBOL_FUNCTION, "atomic_thread_fence");
    ValueId callee = lower_symbol_address(lowering, fence);
    lowering_emit(lowering, (Instruction){.op = OP_CALL}, callee);
    return (Parts){0};
}

static Parts lower_instruction(Lowering *lowering, LLVMValueRef source, LLVMOpcode opcode)
{
    if (opcode == LLVMLoad || opcode == LLVMStore || opcode == LLVMAtomicRMW || opcode == LLVMAtomicCmpXchg ||
        opcode == LLVMVAArg)
        return lower_access(lowering, source, opcode);
    if (opcode == LLVMCall || opcode == LLVMInvoke || opcode == LLVMCallBr)
        return lower_call(lowering, source);
    if (opcode == LLVMAlloca)
        return lower_single(lower_slot(lowering, source));
    if (opcode == LLVMPHI)
        return lower_load_from(lowering, phi_slot(lowering, source), LLVMTypeOf(source), (Instruction){0});
    if (opcode == LLVMFence)
        return lower_fence(lowering);
    return LLVMIsATerminatorInst(source) ? lower_opaque(lowering, source, 0)
                                         : lower_computation(lowering, source, opcode);
}

// A landing pad has the place of the function's end, which would seem to end every block around a handler.
static bool is_misplaced(LLVMBasicBlockRef block, LLVMValueRef source)
{
    LLVMValueRef pad = LLVMIsALandingPadInst(LLVMGetFirstInstruction(block));
    return pad && !LLVMIsACallInst(source) && !LLVMIsAInvokeInst(source) && !LLVMIsAResumeInst(source) &&
           LLVMInstructionGetDebugLoc(source) == LLVMInstructionGetDebugLoc(pad);
}

static void lower_block(Lowering *lowering, LLVMBasicBlockRef block)
{
    lowering->draft.current = map_get(&lowering->blocks, lowering_key(block));
    SpanId leave = 0;
    for (LLVMValueRef source = LLVMGetFirstInstruction(block); source;
         source = LLVMGetNextInstruction(source)) {
        LLVMOpcode opcode = LLVMGetInstructionOpcode(source);
        lowering->draft.span = lower_place(lowering->module, source, &lowering->tag);
        if (is_misplaced(block, source))
            lowering->draft.span = 0;
        if (lowering->tag && lowering->tag->kind == TAG_RETURN)
            leave = lowering->tag->span;
        Parts result = lower_instruction(lowering, source, opcode);
        if (result.count && LLVMGetFirstUse(source))
            lower_bind(lowering, source, result);
    }
    LLVMValueRef terminator = LLVMGetBasicBlockTerminator(block);
    if (!leave && LLVMIsAReturnInst(terminator) && LLVMGetNumOperands(terminator))
        leave = lowering->only_return;
    if (leave && !LLVMIsAInvokeInst(terminator)) {
        const SourceFacts *facts = lowering->module->facts;
        uint32_t flags = source_facts_is_in_macro(facts, &facts->assertions, leave) ? IS_IN_ASSERTION : 0;
        draft_emit(&lowering->draft, (Instruction){.op = OP_LEAVE, .flags = flags, .span = leave}, NULL, 0);
        lowering->only_return = 0;
    }
    lower_terminator(lowering, terminator, LLVMGetInstructionOpcode(terminator));
}

void lower_body(Lowering *lowering, LLVMValueRef function)
{
    LLVMBasicBlockRef entry = LLVMGetEntryBasicBlock(function);
    *map_at(lowering->arena, &lowering->blocks, lowering_key(entry)) = 0;
    lower_block(lowering, entry);
    while (lowering->pending.count)
        lower_block(lowering, vector_pop(&lowering->pending));
}
