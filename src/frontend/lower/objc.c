// Where the three Objective-C runtimes become one: sends, strong stores and synthesized accessors.
#include "frontend/lower/lowering.h"

#include <string.h>

bool lower_is_runtime_variable(LLVMValueRef address)
{
    static const char *const prefixes[] = {"OBJC_", "_OBJC_", "._OBJC_", "__objc_", ".objc_"};
    if (!LLVMIsAGlobalVariable(address))
        return false;
    for (size_t index = 0; index < COUNT_OF(prefixes); index++)
        if (text_starts_with(lower_name(address), prefixes[index]))
            return true;
    return false;
}

static LLVMValueRef initializer_of(LLVMValueRef global)
{
    return global && LLVMIsAGlobalVariable(global) ? LLVMGetInitializer(global) : NULL;
}

// Apple's selector is loaded from a variable that points at its name.
static const char *apple_selector(Lowering *lowering, LLVMValueRef selector)
{
    LLVMValueRef name =
        LLVMIsALoadInst(selector) ? initializer_of(initializer_of(LLVMGetOperand(selector, 0))) : NULL;
    if (!name || !LLVMIsAConstantDataSequential(name) || !LLVMIsConstantString(name))
        return NULL;
    size_t length = 0;
    const char *bytes = LLVMGetAsString(name, &length);
    return text_copy(lowering->arena, bytes, length);
}

// The GNU runtimes attach it to the call.
static const char *gnu_selector(Lowering *lowering, LLVMValueRef call)
{
    LLVMValueRef node = LLVMGetMetadata(call, lowering->module->send_kind);
    unsigned length = 0;
    const char *bytes =
        node && LLVMGetMDNodeNumOperands(node) ? LLVMGetMDString(LLVMGetOperand(node, 0), &length) : NULL;
    return bytes ? text_copy(lowering->arena, bytes, length) : NULL;
}

static const Tag *send_tag(const Lowering *lowering, const char *selector)
{
    const Tag *tag = lowering->tag;
    bool is_own =
        tag && tag->kind == TAG_SEND && text_equal(unit_string(lowering->module->unit, tag->text), selector);
    return is_own ? tag : NULL;
}

static CallDraft start_send(Lowering *lowering, const char *selector, const Tag *tag)
{
    SymbolId symbol = lower_named_symbol(lowering->module, SYMBOL_SELECTOR, selector);
    CallDraft send = lower_start_call(lowering, OP_SEND, lower_symbol_address(lowering, symbol));
    if (tag) {
        send.instruction.flags = tag->flags;
        send.site = (Site){.text = tag->receiver_class, .signature = tag->signature};
    }
    return send;
}

static void add_receiver(Lowering *lowering, CallDraft *send, ValueId receiver, const Tag *tag)
{
    Argument argument = {.number = INPUT_SELF};
    if (tag) {
        const SourceArgument *written = &lowering->module->facts->arguments.items[tag->first_argument];
        argument = (Argument){INPUT_SELF, written->span, written->text, 0, 0};
    }
    lower_add_argument(lowering, send, receiver, argument);
}

static Parts lower_message(Lowering *lowering, LLVMValueRef source, const char *selector,
                           bool has_super_record)
{
    const Tag *tag = send_tag(lowering, selector);
    CallDraft send = start_send(lowering, selector, tag);
    unsigned first = lower_has_result_argument(source);
    if (first)
        lower_add_argument(lowering, &send, lower_operand(lowering, source, 0),
                           (Argument){.number = INPUT_RESULT});
    LLVMValueRef target = LLVMGetOperand(source, first);
    ValueId receiver = lower_value(lowering, target);
    if (has_super_record)
        receiver = lower_load_from(lowering, receiver, LLVMTypeOf(target), (Instruction){0}).items[0];
    add_receiver(lowering, &send, receiver, tag);
    lower_add_arguments(lowering, &send, source, first + 2, tag, tag != NULL);
    return lower_finish_call(lowering, &send, LLVMTypeOf(source));
}

static Parts lower_alloc_init(Lowering *lowering, LLVMValueRef source)
{
    const Tag *tag = send_tag(lowering, "init");
    CallDraft alloc = start_send(lowering, "alloc", tag);
    alloc.instruction.flags = IS_TO_CLASS;
    add_receiver(lowering, &alloc, lower_operand(lowering, source, 0), NULL);
    ValueId object = lower_finish_call(lowering, &alloc, LLVMTypeOf(source)).items[0];
    CallDraft init = start_send(lowering, "init", tag);
    add_receiver(lowering, &init, object, tag);
    return lower_finish_call(lowering, &init, LLVMTypeOf(source));
}

static ValueId call_runtime(Lowering *lowering, const char *name, const ValueId *arguments, uint32_t count,
                            bool has_result)
{
    Argument numbers[] = {{.number = 1}, {.number = 2}};
    ValueId operands[] = {
        lower_symbol_address(lowering, lower_named_symbol(lowering->module, SYMBOL_FUNCTION, name)),
        arguments[0], arguments[count - 1]};
    Instruction call = has_result ? lower_pointer(lowering->module, OP_CALL) : (Instruction){.op = OP_CALL};
    call.flags = IS_IMPLICIT;
    call.site = builder_site(lowering->module->builder, (Site){0}, numbers, count);
    return draft_emit(&lowering->draft, call, operands, count + 1);
}

// For GCC's runtime, `@autoreleasepool` is three sends that the source does not have.
static bool lower_pool_send(Lowering *lowering, LLVMValueRef source, const char *selector, Parts *result)
{
    LLVMValueRef made = source;
    while (!send_tag(lowering, selector) &&
           (LLVMIsACallInst(LLVMGetOperand(made, 0)) || LLVMIsAInvokeInst(LLVMGetOperand(made, 0))))
        made = LLVMGetOperand(made, 0);
    LLVMValueRef name = made == source ? NULL : initializer_of(LLVMGetOperand(made, 0));
    size_t length = 0;
    if (!name || !LLVMIsAConstantDataSequential(name) || !LLVMIsConstantString(name) ||
        !text_equal(LLVMGetAsString(name, &length), "NSAutoreleasePool"))
        return false;
    ValueId receiver = lower_operand(lowering, source, 0);
    if (text_equal(selector, "drain"))
        call_runtime(lowering, "objc_autoreleasePoolPop", &receiver, 1, false);
    else
        *result = lower_single(text_equal(selector, "alloc")
                                   ? call_runtime(lowering, "objc_autoreleasePoolPush", &receiver, 1, true)
                                   : receiver);
    return true;
}

bool lower_send(Lowering *lowering, LLVMValueRef source, Parts *result)
{
    LLVMValueRef callee = LLVMGetCalledValue(source);
    const char *name = LLVMIsAFunction(callee) ? lower_name(callee) : "";
    unsigned count = LLVMGetNumArgOperands(source) - lower_has_result_argument(source);
    if (text_starts_with(name, "objc_msg_lookup") || text_starts_with(name, "objc_slot_lookup")) {
        *result = lower_opaque(lowering, source, 0);
        return true;
    }
    if (text_equal(name, "objc_alloc_init") && count == 1) {
        *result = lower_alloc_init(lowering, source);
        return true;
    }
    const char *selector = count >= 2 ? gnu_selector(lowering, source) : NULL;
    if (!selector && count >= 2 && text_starts_with(name, "objc_msgSend"))
        selector = apple_selector(lowering, LLVMGetOperand(source, 1U + lower_has_result_argument(source)));
    if (selector && !lower_pool_send(lowering, source, selector, result))
        *result = lower_message(lowering, source, selector, text_starts_with(name, "objc_msgSendSuper"));
    return selector;
}

static Instruction pointer_access(const Lowering *lowering, Op op, SiteId site)
{
    Instruction access = lower_pointer(lowering->module, op);
    access.number = lowering->module->unit->pointer_size;
    access.site = site;
    return access;
}

// With the access spelt out, a strong local is promoted like any other, and the call only does the counting.
void lower_store_strong(Lowering *lowering, ValueId address, ValueId value, SiteId site)
{
    ValueId old = lowering_emit(lowering, pointer_access(lowering, OP_LOAD, 0), address);
    if (map_get(&lowering->hidden_slots, address) != NONE)
        lowering_emit(lowering, (Instruction){.op = OP_HIDDEN_USE}, value);
    lowering_emit(lowering, pointer_access(lowering, OP_STORE, site), address, value);
    call_runtime(lowering, "llvm.objc.storeStrong", (const ValueId[]){value, old}, 2, false);
}

static void lower_setter(Lowering *lowering, const Declaration *declaration, ValueId address, ValueId value)
{
    Argument argument = {.number = INPUT_UNKNOWN};
    Builder *builder = lowering->module->builder;
    const char *name = strchr(unit_string(builder->unit, declaration->instance_variable), '.') + 1;
    Site target = {.text = builder_name(builder, text_copy(lowering->arena, name, strlen(name)))};
    SiteId site = builder_site(builder, target, &argument, 1);
    if (declaration->accessor == ACCESSOR_ASSIGNS) {
        lowering_emit(lowering, pointer_access(lowering, OP_STORE, site), address, value);
    } else if (declaration->accessor == ACCESSOR_RETAINS) {
        lower_store_strong(lowering, address, value, site);
    } else {
        ValueId copy = call_runtime(lowering, "llvm.objc.retainBlock", &value, 1, true);
        lower_store_strong(lowering, address, copy, site);
        call_runtime(lowering, "llvm.objc.release", &copy, 1, false);
    }
}

// Each runtime has its own helpers for these, so the body is written from the property's attributes.
bool lower_accessor(Lowering *lowering, LLVMValueRef function, const Declaration *declaration)
{
    const IrFunction *draft = &lowering->draft.function;
    bool is_getter = declaration->accessor == ACCESSOR_GETS;
    if (declaration->accessor == ACCESSOR_NONE || draft->inputs.count != (is_getter ? 1 : 2) ||
        draft->slots.count)
        return false;
    LLVMTypeRef type = is_getter ? LLVMGetReturnType(LLVMGlobalGetValueType(function))
                                 : LLVMTypeOf(LLVMGetLastParam(function));
    if (LLVMGetTypeKind(type) != LLVMPointerTypeKind)
        return false;
    lowering->draft.span = declaration->span;
    if (!is_getter)
        lowering->draft.function.inputs.items[1].number = 1;
    ValueId address =
        lower_instance_variable(lowering, draft->inputs.items[0].value, declaration->instance_variable);
    ValueId result = NONE;
    if (is_getter)
        result = lowering_emit(lowering, pointer_access(lowering, OP_LOAD, 0), address);
    else
        lower_setter(lowering, declaration, address, draft->inputs.items[1].value);
    draft_emit(&lowering->draft, (Instruction){.op = OP_RETURN}, &result, is_getter);
    return true;
}
