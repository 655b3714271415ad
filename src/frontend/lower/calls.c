// Calls, with each of LLVM's arguments traced back to the one that was written.
#include "frontend/lower/lowering.h"

#include <string.h>

// No ABI splits a larger struct over several arguments.
enum { LARGEST_SPLIT_RECORD = 16 };

CallDraft lower_start_call(Lowering *lowering, Op op, ValueId callee)
{
    CallDraft call = {.instruction = {.op = (uint8_t)op}};
    vector_push(lowering->arena, &call.operands, callee);
    return call;
}

void lower_add_argument(Lowering *lowering, CallDraft *call, ValueId value, Argument argument)
{
    vector_push(lowering->arena, &call->operands, value);
    vector_push(lowering->arena, &call->arguments, argument);
}

static bool has_attribute(LLVMValueRef call, unsigned index, const char *name)
{
    return LLVMGetCallSiteEnumAttribute(call, index + 1, LLVMGetEnumAttributeKindForName(name, strlen(name)));
}

bool lower_has_result_argument(LLVMValueRef call)
{
    return LLVMGetNumArgOperands(call) && has_attribute(call, 0, "sret");
}

// Returns how many of LLVM's arguments, from `first` on, carry one written argument.
static unsigned count_carriers(const Lowering *lowering, LLVMValueRef call, unsigned first,
                               uint32_t record_size)
{
    if (record_size > LARGEST_SPLIT_RECORD || has_attribute(call, first, "byval"))
        return 1;
    int64_t word = lowering->module->unit->pointer_size;
    unsigned count = 0;
    for (int64_t carried = 0; carried < record_size && first + count < LLVMGetNumArgOperands(call); count++) {
        int64_t size = lower_size(lowering->module, LLVMTypeOf(LLVMGetOperand(call, first + count)));
        carried += size > word ? size : word;
    }
    return count;
}

void lower_add_arguments(Lowering *lowering, CallDraft *call, LLVMValueRef source, unsigned first,
                         const Tag *tag, uint32_t first_source)
{
    // The tag of a send or of a block's call starts with the receiver, which is number 0.
    uint32_t shift = tag && (tag->kind == TAG_SEND || tag->flags & IS_BLOCK_CALL) ? 0 : 1;
    unsigned count = LLVMGetNumArgOperands(source);
    for (uint32_t written = first_source; first < count; written++) {
        Argument argument = {.number = tag ? INPUT_UNKNOWN : written + 1};
        unsigned end = first + 1;
        if (tag && written < tag->argument_count) {
            const SourceArgument *described =
                &lowering->module->facts->arguments.items[tag->first_argument + written];
            argument = (Argument){written + shift, described->span, described->text, described->flags,
                                  described->place_type};
            end = first + count_carriers(lowering, source, first, described->record_size);
        }
        for (; first < end; first++) {
            Parts parts = lower_parts(lowering, LLVMGetOperand(source, first));
            for (uint32_t part = 0; part < parts.count; part++)
                lower_add_argument(lowering, call, parts.items[part], argument);
        }
    }
}

Parts lower_finish_call(Lowering *lowering, CallDraft *call, LLVMTypeRef result)
{
    Shape shape;
    lower_shape(lowering->module, result, &shape);
    Instruction instruction = lower_typed(lowering->module, (Op)call->instruction.op, shape.items[0].type);
    instruction.flags = call->instruction.flags;
    instruction.span = call->instruction.span;
    instruction.site =
        builder_site(lowering->module->builder, call->site, call->arguments.items, call->arguments.count);
    Parts parts = {shape.count,
                   {draft_emit(&lowering->draft, instruction, call->operands.items, call->operands.count)}};
    for (uint32_t part = 1; part < shape.count; part++) {
        Instruction further = lower_typed(lowering->module, OP_RESULT, shape.items[part].type);
        further.number = part;
        parts.items[part] = lowering_emit(lowering, further, parts.items[0]);
    }
    return parts;
}

// The calls that the compiler adds have the place, and so the tag, of whatever came before them.
static const Tag *own_tag(const Lowering *lowering, LLVMValueRef callee)
{
    const Tag *tag = lowering->tag;
    if (!tag || !LLVMIsAFunction(callee))
        return tag && tag->kind == TAG_CALL ? tag : NULL;
    const char *name = lower_name(callee);
    if (tag->kind == TAG_SEND)
        return strchr(name, '[') ? tag : NULL; // a direct method
    if (tag->kind != TAG_CALL || lower_is_cxx(lowering->module, callee))
        return NULL;
    if (source_facts_declaration(lowering->module->facts, name))
        return tag;
    return strstr(name, "objc_") || text_starts_with(name, "_Block_object_") ? NULL : tag;
}

// arm64 marks the place where a returned object is claimed with an instruction that does nothing.
static bool is_arc_marker(LLVMValueRef callee)
{
    size_t length = 0;
    const char *text = LLVMGetInlineAsmAsmString(callee, &length);
    return length && strstr(text, "marker for objc_");
}

// Returns the variable whose cleanup attribute makes this call, or null.
static const Local *cleaned_up_by(const Lowering *lowering, LLVMValueRef call, LLVMValueRef callee)
{
    const SourceFacts *facts = lowering->module->facts;
    if (LLVMGetNumArgOperands(call) != 1U + lower_has_result_argument(call) || !LLVMIsAFunction(callee))
        return NULL;
    LLVMValueRef address = LLVMGetOperand(call, LLVMGetNumArgOperands(call) - 1);
    const Local *local = LLVMIsAAllocaInst(address) ? source_facts_local(facts, lower_name(address)) : NULL;
    const Declaration *called =
        local && local->cleanup ? source_facts_declaration(facts, lower_name(callee)) : NULL;
    if (!called || called->signature != local->cleanup)
        return NULL;
    bool is_written =
        lowering->tag && lowering->tag->kind == TAG_CALL && lowering->tag->signature == local->cleanup;
    return is_written ? NULL : local;
}

static Parts lower_plain_call(Lowering *lowering, LLVMValueRef source, LLVMValueRef callee)
{
    const Local *cleaned = cleaned_up_by(lowering, source, callee);
    const Tag *tag = cleaned ? NULL : own_tag(lowering, callee);
    ValueId target = LLVMIsAInlineAsm(callee)
                         ? draft_constant(&lowering->draft, lower_pointer(lowering->module, OP_UNDEFINED))
                         : lower_value(lowering, callee);
    CallDraft call = lower_start_call(lowering, OP_CALL, target);
    if (cleaned) {
        call.site.signature = cleaned->cleanup;
        call.instruction.flags = IS_CLEANUP;
        call.instruction.span = lowering->draft.span ? lowering->draft.span : cleaned->slot.span;
    } else if (tag) {
        call.site = (Site){tag->text, tag->signature, 0};
        call.instruction.flags = tag->flags & IS_BLOCK_CALL;
    } else if (lowering->module->has_source && LLVMIsAFunction(callee) &&
               !source_facts_declaration(lowering->module->facts, lower_name(callee))) {
        call.instruction.flags = IS_IMPLICIT;
    }
    if (lower_is_cxx_call(lowering->module, callee, tag))
        call.instruction.flags |= IS_CXX_CALL;
    bool has_result = lower_has_result_argument(source);
    if (has_result)
        lower_add_argument(lowering, &call, lower_operand(lowering, source, 0),
                           (Argument){.number = INPUT_RESULT});
    lower_add_arguments(lowering, &call, source, has_result, tag, 0);
    return lower_finish_call(lowering, &call, LLVMTypeOf(source));
}

Parts lower_call(Lowering *lowering, LLVMValueRef source)
{
    LLVMValueRef callee = LLVMGetCalledValue(source);
    Parts result = {0};
    if (LLVMIsAFunction(callee) && text_starts_with(lower_name(callee), "llvm."))
        return lower_intrinsic(lowering, source, lower_name(callee));
    if ((LLVMIsAInlineAsm(callee) && is_arc_marker(callee)) || lower_send(lowering, source, &result))
        return result;
    return lower_plain_call(lowering, source, callee);
}
