#include "frontend/lower/lower.h"

#include "frontend/lower/lowering.h"
#include "ir/copies.h"
#include "ir/digests.h"

#include <string.h>

static void lower_function(ModuleLowering *module, LLVMValueRef source)
{
    const Declaration *declaration = source_facts_declaration(module->facts, lower_name(source));
    FunctionHead head = {.kind = module->has_source ? FUNCTION_GENERATED : FUNCTION_PLAIN};
    if (declaration)
        head = declaration->head;
    head.symbol =
        head.kind == FUNCTION_CXX ? lower_cxx_body_symbol(module, declaration) : lower_symbol(module, source);
    if (head.symbol == NONE)
        return;

    Arena arena = {0};
    Lowering lowering = {.module = module, .arena = &arena, .draft = draft_start(&arena, head)};
    lowering.only_return = declaration ? declaration->only_return : 0;
    lower_inputs(&lowering, source);
    if (!declaration || !lower_accessor(&lowering, source, declaration))
        lower_body(&lowering, source);
    builder_function(module->builder, draft_finish(&lowering.draft, module->builder));
    arena_free(&arena);
}

// It hands a unit's tables of classes and selectors to a GNU runtime, and would bring them all into the IR.
static bool is_registration(LLVMValueRef function)
{
    return text_equal(lower_name(function), ".objc_load_function");
}

static unsigned metadata_kind(LLVMModuleRef source, const char *name)
{
    return LLVMGetMDKindIDInContext(LLVMGetModuleContext(source), name, (unsigned)strlen(name));
}

void lower_module(LLVMModuleRef source, SourceFacts *facts, bool has_source)
{
    Builder *builder = facts->positions.builder;
    ModuleLowering module = {.arena = builder->arena,
                             .builder = builder,
                             .unit = builder->unit,
                             .facts = facts,
                             .has_source = has_source,
                             .layout = LLVMGetModuleDataLayout(source),
                             .loop_kind = metadata_kind(source, "llvm.loop"),
                             .send_kind = metadata_kind(source, "GNUObjCMessageSend")};
    module.unit->pointer_size = LLVMPointerSize(module.layout);
    for (LLVMValueRef function = LLVMGetFirstFunction(source); function;
         function = LLVMGetNextFunction(function))
        lower_declare_block(&module, function);
    for (LLVMValueRef function = LLVMGetFirstFunction(source); function;
         function = LLVMGetNextFunction(function))
        if (!LLVMIsDeclaration(function) && !lower_is_stand_in(function) && !is_registration(function))
            lower_function(&module, function);
    for (LLVMValueRef global = LLVMGetFirstGlobal(source); global; global = LLVMGetNextGlobal(global))
        if (!LLVMIsDeclaration(global) &&
            (!has_source || source_facts_declaration(facts, lower_name(global))))
            lower_symbol(&module, global);
    lower_initializers(&module);
    digests_take(module.unit);
    copies_mark(module.unit);
}
