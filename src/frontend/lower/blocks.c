// What a block literal captures, and which of that its copy retains.
#include "frontend/lower/lowering.h"

#include <stdlib.h>
#include <string.h>

static const char HELPER_PREFIX[] = "__copy_helper_block_";

// The literal's descriptor has the function that copies the captures as its third member.
static const char *copy_helper_of(LLVMValueRef literal)
{
    for (LLVMUseRef use = LLVMGetFirstUse(literal); use; use = LLVMGetNextUse(use)) {
        LLVMValueRef field = LLVMGetUser(use);
        if (!text_starts_with(lower_name(field), "block.descriptor") || !LLVMGetFirstUse(field))
            continue;
        LLVMValueRef descriptor = LLVMGetOperand(LLVMGetUser(LLVMGetFirstUse(field)), 0);
        LLVMValueRef members = LLVMIsAGlobalVariable(descriptor) ? LLVMGetInitializer(descriptor) : NULL;
        if (members && LLVMGetNumOperands(members) > 2)
            return lower_name(LLVMGetOperand(members, 2));
    }
    return "";
}

// The helper's name ends in a list such as "32s40w": an offset and a letter for each capture that it manages.
static bool is_retained_by(const char *helper, int64_t offset)
{
    const char *list =
        text_starts_with(helper, HELPER_PREFIX) ? strchr(helper + strlen(HELPER_PREFIX), '_') : NULL;
    while (list && (list = strpbrk(list, "0123456789"))) {
        char *letter = NULL;
        if (strtol(list, &letter, 10) == offset)
            return *letter && strchr("sobr", *letter);
        list = letter;
    }
    return false;
}

static StringId captured_name(Lowering *lowering, LLVMValueRef value)
{
    while (LLVMIsALoadInst(value) || (LLVMIsACallInst(value) && LLVMGetNumArgOperands(value)))
        value = LLVMGetOperand(value, 0);
    const Local *local = source_facts_local(lowering->module->facts, lower_name(value));
    if (local)
        return local->slot.name;
    return strstr(lower_name(value), "self") ? builder_name(lowering->module->builder, "self") : 0;
}

void lower_describe_capture(Lowering *lowering, LLVMValueRef store, Instruction *access)
{
    LLVMValueRef field = LLVMGetOperand(store, 1);
    if (!LLVMIsAGetElementPtrInst(field) || !text_starts_with(lower_name(field), "block.captured"))
        return;
    int64_t offset = 0;
    function_strip_offsets(&lowering->draft.function, lower_value(lowering, field), &offset);
    if (is_retained_by(copy_helper_of(LLVMGetOperand(field, 0)), offset))
        access->flags |= IS_STRONG_CAPTURE;
    Argument argument = {.number = INPUT_UNKNOWN, .text = captured_name(lowering, LLVMGetOperand(store, 0))};
    access->site = builder_site(lowering->module->builder, (Site){0}, &argument, 1);
}

// Two blocks of one function may be given one name, and then LLVM renames the second.
void lower_declare_block(ModuleLowering *module, LLVMValueRef function)
{
    const Tag *tag = lower_function_tag(module, function);
    if (tag && tag->kind == TAG_UNNAMED_SLOT && strstr(lower_name(function), "_block_invoke") &&
        !source_facts_declaration(module->facts, lower_name(function)))
        source_facts_declare(
            module->facts, lower_name(function),
            (Declaration){.span = tag->span, .signature = tag->signature, .head = {.kind = FUNCTION_BLOCK}});
}
