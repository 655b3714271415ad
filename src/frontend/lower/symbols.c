// Functions, variables and selectors.
#include "frontend/lower/lowering.h"

#include <string.h>

// Enough of a literal to tell it from the others in its file.
enum { DEEPEST_HASHED_LITERAL = 2, MOST_HASHED_MEMBERS = 8 };

const char *lower_name(LLVMValueRef value)
{
    size_t length = 0;
    const char *name = LLVMGetValueName2(value, &length);
    return length ? name : "";
}

// Such a body is a library's own optimisation of a function that is defined elsewhere. Or it is all assembly,
// which takes the arguments and returns where the IR does not show it.
bool lower_is_stand_in(LLVMValueRef global)
{
    if (LLVMIsAFunction(global) && lower_attribute(global, (unsigned)LLVMAttributeFunctionIndex, "naked"))
        return true;
    return LLVMGetLinkage(global) == LLVMAvailableExternallyLinkage ||
           text_ends_with(lower_name(global), ".inline");
}

static Linkage linkage_of(LLVMValueRef global, const Declaration *declaration)
{
    LLVMLinkage linkage = LLVMGetLinkage(global);
    if (linkage == LLVMExternalWeakLinkage)
        return LINKAGE_OPTIONAL;
    if (!LLVMIsAFunction(global) && !LLVMIsAGlobalVariable(global))
        return LINKAGE_UNDEFINED; // an alias or an ifunc
    if (LLVMIsDeclaration(global) || lower_is_stand_in(global) ||
        (declaration && declaration->head.kind == FUNCTION_CXX))
        return LINKAGE_UNDEFINED;
    if (linkage == LLVMInternalLinkage || linkage == LLVMPrivateLinkage)
        return LINKAGE_INTERNAL;
    if (linkage == LLVMWeakAnyLinkage || linkage == LLVMLinkOnceAnyLinkage)
        return LINKAGE_WEAK;
    bool is_inline = linkage == LLVMLinkOnceODRLinkage || (declaration && declaration->is_inline);
    return is_inline ? LINKAGE_INLINE : LINKAGE_EXTERNAL;
}

StringId lower_link_name(ModuleLowering *module, const char *name)
{
    name += *name == '\1';
    size_t suffix = text_ends_with(name, ".inline") ? strlen(".inline") : 0;
    return builder_string(module->builder, name, strlen(name) - suffix);
}

// A static local is called "function.variable", perhaps with a number after that.
static StringId undeclared_name(ModuleLowering *module, LLVMValueRef global)
{
    const char *name = lower_name(global);
    const char *dot = strchr(name, '.');
    if (!dot || dot == name || LLVMGetLinkage(global) != LLVMInternalLinkage || LLVMIsAFunction(global))
        return lower_link_name(module, name);
    return builder_string(module->builder, dot + 1, strcspn(dot + 1, "."));
}

static DeclaredKind kind_of_type(LLVMTypeRef type)
{
    return LLVMGetTypeKind(type) == LLVMPointerTypeKind ? DECLARED_POINTER : DECLARED_OTHER;
}

LLVMAttributeRef lower_attribute(LLVMValueRef function, unsigned index, const char *name)
{
    unsigned kind = LLVMGetEnumAttributeKindForName(name, strlen(name));
    return kind ? LLVMGetEnumAttributeAtIndex(function, index, kind) : NULL;
}

static uint32_t promises_without_source(LLVMValueRef function)
{
    static const struct {
        const char *attribute;
        uint32_t promise;
    } rows[] = {{"cold", PROMISE_COLD},
                {"hot", PROMISE_HOT},
                {"nocallback", PROMISE_LEAF},
                {"nounwind", PROMISE_NOTHROW},
                {"convergent", PROMISE_CONVERGENT},
                {"noreturn", PROMISE_NORETURN}};
    uint32_t promises = lower_attribute(function, LLVMAttributeReturnIndex, "noalias") ? PROMISE_MALLOC : 0;
    for (size_t row = 0; row < COUNT_OF(rows); row++)
        if (lower_attribute(function, (unsigned)LLVMAttributeFunctionIndex, rows[row].attribute))
            promises |= rows[row].promise;
    return promises;
}

// What is left of a function's declaration in a file of LLVM IR.
static SignatureId signature_without_source(ModuleLowering *module, LLVMValueRef function, SpanId span)
{
    VECTOR(Declared) parameters = {0};
    for (unsigned index = 0; index < LLVMCountParams(function); index++) {
        if (lower_attribute(function, index + 1, "sret"))
            continue;
        LLVMValueRef parameter = LLVMGetParam(function, index);
        const char *name = lower_name(parameter);
        name = *name ? name : text_format(module->arena, "#%u", parameters.count + 1);
        Declared declared = {builder_name(module->builder, name), span, kind_of_type(LLVMTypeOf(parameter)),
                             lower_attribute(function, index + 1, "nonnull") ? DECLARED_NONNULL : 0,
                             .type = 0};
        vector_push(module->arena, &parameters, declared);
    }
    Signature signature = {.parameter_count = parameters.count,
                           .promises = promises_without_source(function),
                           .is_variadic = LLVMIsFunctionVarArg(LLVMGlobalGetValueType(function)) != 0};
    signature.result.kind = kind_of_type(LLVMGetReturnType(LLVMGlobalGetValueType(function)));
    signature.result.flags =
        lower_attribute(function, LLVMAttributeReturnIndex, "nonnull") ? DECLARED_NONNULL : 0;
    return builder_signature(module->builder, signature, parameters.items);
}

// Some libraries have formats of bare letters, such as "(sO)".
enum { LONGEST_TERSE_FORMAT = 48 };

static StringId format_of(ModuleLowering *module, LLVMValueRef constant)
{
    LLVMValueRef text = LLVMGetInitializer(constant);
    if (!text || !LLVMIsAConstantDataArray(text) || !LLVMIsConstantString(text))
        return 0;
    size_t size = 0;
    const char *bytes = LLVMGetAsString(text, &size);
    size = strnlen(bytes, size);
    return size <= LONGEST_TERSE_FORMAT || memchr(bytes, '%', size)
               ? builder_string(module->builder, bytes, size)
               : 0;
}

static bool is_literal(LLVMValueRef value)
{
    if (!LLVMIsAGlobalVariable(value) || !LLVMGetInitializer(value))
        return false;
    return LLVMGetLinkage(value) == LLVMPrivateLinkage ||
           (LLVMGetLinkage(value) == LLVMInternalLinkage && text_starts_with(lower_name(value), "__block_"));
}

// The number at the end of a literal's name counts the literals or the locals before it, as in `.str.7` and
// `__const.main.#7#`, so any edit may change it.
static uint64_t hash_constant(LLVMValueRef constant, uint32_t depth)
{
    size_t size = 0;
    if (is_literal(constant)) {
        const char *name = lower_name(constant);
        for (size = strlen(name); size && strchr(".#0123456789", name[size - 1]);)
            size--;
        return map_mix(map_hash(name, size),
                       depth ? hash_constant(LLVMGetInitializer(constant), depth - 1) : 0);
    }
    if (LLVMIsAGlobalValue(constant))
        return map_mix_string(0, lower_name(constant));
    if (LLVMIsAConstantDataArray(constant) && LLVMIsConstantString(constant)) {
        const char *bytes = LLVMGetAsString(constant, &size);
        return map_hash(bytes, size);
    }
    uint64_t hash = 0;
    for (int index = 0; index < LLVMGetNumOperands(constant) && index < MOST_HASHED_MEMBERS; index++)
        hash = map_mix(hash, hash_constant(LLVMGetOperand(constant, (unsigned)index), depth));
    return hash;
}

static Symbol describe(ModuleLowering *module, LLVMValueRef global)
{
    const Declaration *declaration = source_facts_declaration(module->facts, lower_name(global));
    bool is_function = LLVMGetTypeKind(LLVMGlobalGetValueType(global)) == LLVMFunctionTypeKind;
    Symbol symbol = {.link_name = lower_link_name(module, lower_name(global)),
                     .kind = is_function ? SYMBOL_FUNCTION : SYMBOL_VARIABLE,
                     .linkage = linkage_of(global, declaration),
                     .is_constant = LLVMIsAGlobalVariable(global) && LLVMIsGlobalConstant(global)};
    symbol.name = declaration && declaration->name ? declaration->name : undeclared_name(module, global);
    int64_t size = is_function ? 0 : lower_size(module, LLVMGlobalGetValueType(global));
    symbol.size = size <= INT32_MAX ? (uint32_t)size : 0;
    if (symbol.is_constant && symbol.linkage == LINKAGE_INTERNAL)
        symbol.format = format_of(module, global);
    if (!declaration && is_literal(global))
        symbol.contents = hash_constant(global, DEEPEST_HASHED_LITERAL) | 1;
    if (declaration) {
        symbol.span = declaration->span;
        symbol.signature = declaration->signature;
    } else if (!module->has_source && LLVMIsAFunction(global)) {
        symbol.span = lower_function_place(module, global);
        symbol.signature = signature_without_source(module, global, symbol.span);
    }
    return symbol;
}

// Returns the symbol that the unit of a revision has for a global, or NONE. The compiler numbers its own
// globals anew, and starts their names with a dot.
static SymbolId find_earlier(const ModuleLowering *module, LLVMValueRef global, const Symbol *symbol)
{
    return symbol->contents || *lower_name(global) == '.'
               ? NONE
               : map_get(&module->builder->earlier_symbols, symbol->link_name);
}

// Whether such a symbol stays as it is. Only functions and static locals, which have no declaration here, may
// have been edited.
static bool is_settled(const ModuleLowering *module, LLVMValueRef global, const Symbol *symbol)
{
    return symbol->linkage == LINKAGE_UNDEFINED ||
           (symbol->kind == SYMBOL_VARIABLE && source_facts_declaration(module->facts, lower_name(global)));
}

SymbolId lower_symbol(ModuleLowering *module, LLVMValueRef global)
{
    SymbolId id = map_get(&module->symbols, lowering_key(global));
    if (id != NONE)
        return id;
    Symbol symbol = describe(module, global);
    id = find_earlier(module, global, &symbol);
    bool is_news = id == NONE || !is_settled(module, global, &symbol);
    if (id == NONE)
        id = vector_push(module->arena, &module->unit->symbols, symbol);
    else if (is_news)
        module->unit->symbols.items[id] = symbol;
    *map_at(module->arena, &module->symbols, lowering_key(global)) = id;
    if (is_news && LLVMIsAGlobalVariable(global) && LLVMGetInitializer(global))
        vector_push(module->arena, &module->variables, global);
    return id;
}

SymbolId lower_named_symbol(ModuleLowering *module, SymbolKind kind, const char *name)
{
    const char *key = text_format(module->arena, "%d%s", kind, name);
    SymbolId *id = name_map_at(module->arena, &module->named_symbols, key);
    if (*id == NONE) {
        StringId string = builder_name(module->builder, key + 1);
        Symbol symbol = {.link_name = string, .name = string, .kind = kind, .linkage = LINKAGE_UNDEFINED};
        *id = vector_push(module->arena, &module->unit->symbols, symbol);
    }
    return *id;
}
