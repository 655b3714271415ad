// The signatures of functions, methods and blocks, with the attributes of all their declarations.
#include "frontend/bridge/body_places.hpp"
#include "frontend/bridge/deallocators.hpp"
#include "frontend/bridge/describer.hpp"

#include <clang/Analysis/DomainSpecific/CocoaConventions.h>

using namespace clang;

namespace ptrlint
{
namespace
{

// Clang knows the prefixes of the older frameworks. The others say what they are bridged to.
bool is_cf_object(QualType type)
{
    const RecordDecl *record = type->getPointeeType()->getAsRecordDecl();
    return ento::coreFoundation::isCFObjectRef(type) ||
           (record != nullptr &&
            (record->hasAttr<ObjCBridgeAttr>() || record->hasAttr<ObjCBridgeMutableAttr>()));
}

DeclaredKind kind_of(const ASTContext &context, QualType type)
{
    if (type->isBlockPointerType())
        return DECLARED_BLOCK;
    if (type->isObjCRetainableType())
        return DECLARED_OBJECT;
    if (type->isFunctionPointerType())
        return DECLARED_FUNCTION_POINTER;
    if (type->isRecordType())
        return DECLARED_RECORD;
    if (type->isIntegralOrEnumerationType())
        return DECLARED_INTEGER;
    // These two are pointers only by an accident of the target.
    const QualType va_list = context.getBuiltinVaListType();
    if (!type->isPointerType() || type->isObjCSelType() ||
        (va_list->isArrayType() && context.hasSameType(type, context.getArrayDecayedType(va_list))))
        return DECLARED_OTHER;
    return is_cf_object(type) ? DECLARED_CF_OBJECT : DECLARED_POINTER;
}

uint32_t parameter_flags(const Decl *owner, const ParmVarDecl *parameter, unsigned index)
{
    uint32_t flags = flags_of(parameter->getType());
    if (parameter->hasAttr<NoEscapeAttr>())
        flags |= DECLARED_NOESCAPE;
    if (parameter->hasAttr<NSConsumedAttr>() || parameter->hasAttr<CFConsumedAttr>())
        flags |= DECLARED_OWNED;
    if (parameter->hasAttr<CFReturnsRetainedAttr>() || parameter->hasAttr<NSReturnsRetainedAttr>())
        flags |= DECLARED_OWNED_POINTEE;
    if (parameter->hasAttr<CFReturnsNotRetainedAttr>() || parameter->hasAttr<NSReturnsNotRetainedAttr>())
        flags |= DECLARED_BORROWED_POINTEE;
    const ArrayType *array = parameter->getOriginalType()->getAsArrayTypeUnsafe();
    if (parameter->hasAttr<NonNullAttr>() ||
        (array != nullptr && array->getSizeModifier() == ArraySizeModifier::Static))
        flags |= DECLARED_NONNULL;
    for (const NonNullAttr *attribute : owner->specific_attrs<NonNullAttr>())
        if (attribute->isNonNull(index) && parameter->getType()->hasPointerRepresentation())
            flags |= DECLARED_NONNULL;
    return flags;
}

uint32_t result_flags(const Decl *owner, QualType type)
{
    uint32_t flags = flags_of(type);
    if (owner->hasAttr<ReturnsNonNullAttr>())
        flags |= DECLARED_NONNULL;
    if (owner->hasAttr<NSReturnsRetainedAttr>() || owner->hasAttr<CFReturnsRetainedAttr>())
        flags |= DECLARED_OWNED;
    if (owner->hasAttr<NSReturnsNotRetainedAttr>() || owner->hasAttr<CFReturnsNotRetainedAttr>() ||
        owner->hasAttr<NSReturnsAutoreleasedAttr>())
        flags |= DECLARED_BORROWED;
    const auto *family = owner->getAttr<ObjCMethodFamilyAttr>();
    if (family != nullptr && (flags & (DECLARED_OWNED | DECLARED_BORROWED)) == 0)
        flags |= family->getFamily() == ObjCMethodFamilyAttr::OMF_None ? DECLARED_BORROWED : DECLARED_OWNED;
    return flags | flag_if(owner->hasAttr<ObjCReturnsInnerPointerAttr>(), DECLARED_INNER_POINTER);
}

bool consumes_self(const Decl *owner)
{
    const auto *family = owner->getAttr<ObjCMethodFamilyAttr>();
    return owner->hasAttr<NSConsumesSelfAttr>() ||
           (family != nullptr && family->getFamily() == ObjCMethodFamilyAttr::OMF_init);
}

// Clang adds attributes of its own to whatever is named like a function of the C library.
template <typename Attribute> uint32_t promise_if(const Decl *owner, uint32_t promise)
{
    const auto *attribute = owner->getAttr<Attribute>();
    return flag_if(attribute != nullptr && (!attribute->isImplicit() || !owner->hasBody()), promise);
}

uint32_t promises_of(const Decl *owner)
{
    const auto *function = dyn_cast<FunctionDecl>(owner);
    const bool never_returns = function != nullptr ? function->isNoReturn() : owner->hasAttr<NoReturnAttr>();
    return promise_if<PureAttr>(owner, PROMISE_PURE) | promise_if<ConstAttr>(owner, PROMISE_CONST) |
           promise_if<ColdAttr>(owner, PROMISE_COLD) | promise_if<HotAttr>(owner, PROMISE_HOT) |
           promise_if<LeafAttr>(owner, PROMISE_LEAF) | promise_if<NoThrowAttr>(owner, PROMISE_NOTHROW) |
           promise_if<ConvergentAttr>(owner, PROMISE_CONVERGENT) |
           promise_if<AnalyzerNoReturnAttr>(owner, PROMISE_FAILURE) |
           flag_if(returns_fresh_memory(owner), PROMISE_MALLOC) | flag_if(never_returns, PROMISE_NORETURN) |
           flag_if(only_prints_arguments(owner), PROMISE_FORMAT);
}

// Clang would end such a body in `unreachable`, which hides the paths that break the promise.
void let_return(ASTContext &context, FunctionDecl *function)
{
    const auto *type = function->getType()->castAs<FunctionType>();
    if (type->getNoReturnAttr())
        function->setType(
            QualType(context.adjustFunctionType(type, type->getExtInfo().withNoReturn(false)), 0));
}

bool is_variadic(const Decl *declaration)
{
    if (const auto *function = dyn_cast<FunctionDecl>(declaration))
        return function->isVariadic() || !function->getMostRecentDecl()->hasPrototype();
    const auto *method = dyn_cast<ObjCMethodDecl>(declaration);
    return method != nullptr ? method->isVariadic() : cast<BlockDecl>(declaration)->isVariadic();
}

struct Prototype {
    const Decl *owner;
    QualType result;
    ArrayRef<ParmVarDecl *> parameters;
};

// The definition comes first, since its names and places count. Clang drops a noescape that is not on all.
SmallVector<Prototype> prototypes_of(const Decl *declaration)
{
    SmallVector<Prototype> prototypes;
    if (const auto *function = dyn_cast<FunctionDecl>(declaration)) {
        if (const FunctionDecl *definition = function->getDefinition())
            prototypes.push_back({definition, definition->getReturnType(), definition->parameters()});
        for (const FunctionDecl *other : function->getMostRecentDecl()->redecls())
            prototypes.push_back({other, other->getReturnType(), other->parameters()});
    } else if (const auto *method = dyn_cast<ObjCMethodDecl>(declaration)) {
        for (const ObjCMethodDecl *other : {method, method->getCanonicalDecl()})
            prototypes.push_back({other, other->getReturnType(), other->parameters()});
    } else if (const auto *block = dyn_cast<BlockDecl>(declaration)) {
        prototypes.push_back({block, block->getASTContext().VoidPtrTy, block->parameters()});
    }
    return prototypes;
}

} // namespace

uint32_t flags_of(QualType type)
{
    const std::optional<NullabilityKind> nullability = type->getNullability();
    uint32_t flags = 0;
    if (nullability == NullabilityKind::NonNull)
        flags |= DECLARED_NOT_NULLABLE;
    if (nullability == NullabilityKind::Nullable || nullability == NullabilityKind::NullableResult)
        flags |= DECLARED_NULLABLE;
    if (nullability == NullabilityKind::Unspecified)
        flags |= DECLARED_UNSPECIFIED;
    if (!type->isPointerType())
        return flags | flag_if(type.getObjCLifetime() == Qualifiers::OCL_Weak, DECLARED_ZEROING);
    const QualType pointee = type->getPointeeType();
    const bool takes_object = pointee->isObjCObjectPointerType() && !pointee.isConstQualified() &&
                              pointee.getObjCLifetime() != Qualifiers::OCL_Strong;
    return flags | flag_if(pointee.isConstQualified(), DECLARED_CONST_POINTEE) |
           flag_if(pointee->isVoidType(), DECLARED_VOID_POINTEE) |
           flag_if(takes_object, DECLARED_OBJECT_POINTEE);
}

StringId Describer::type_name(QualType type)
{
    if (type->isObjCClassType())
        return string("Class");
    if (const auto *object = type->getAs<ObjCObjectPointerType>())
        return class_name(object->getInterfaceDecl());
    const QualType pointee = type->getPointeeType();
    if (!pointee.isNull() && pointee->isObjCObjectPointerType())
        return type_name(pointee);
    const RecordDecl *record = pointee.isNull() ? nullptr : pointee->getAsRecordDecl();
    if (record == nullptr)
        return 0;
    const auto *alias = pointee->getAs<TypedefType>();
    return string(alias != nullptr ? alias->getDecl()->getName() : record->getName());
}

Declared Describer::declared(QualType type, const NamedDecl *named)
{
    Declared described = {0,
                          0,
                          kind_of(context, type),
                          flags_of(type),
                          type_name(type),
                          0,
                          pointee_identity(type),
                          prototype_hash(type),
                          0,
                          type->isPointerType() ? type_name(type->getPointeeType()) : 0};
    if (named != nullptr) {
        described.name = string(named->getName());
        described.span = span(named->getLocation());
    }
    return described;
}

void Describer::describe_ownership(const Decl *owner, Signature &described,
                                   MutableArrayRef<Declared> parameters) const
{
    auto mark = [&](Declared &marked, uint32_t flag, StringRef family) {
        marked.flags |= flag;
        marked.family = string(family);
    };
    for (const OwnershipAttr *attribute : owner->specific_attrs<OwnershipAttr>()) {
        const StringRef family = attribute->getModule()->getName();
        if (attribute->isReturns() && described.deallocator_parameter == 0)
            mark(described.result, DECLARED_ALLOCATED, family);
        for (const ParamIdx index : attribute->args())
            if (!attribute->isReturns() && index.getASTIndex() < parameters.size())
                mark(parameters[index.getASTIndex()], attribute->isTakes() ? DECLARED_FREED : DECLARED_HELD,
                     family);
    }
    // The earliest declaration comes last, so that its deallocator is the one that stays.
    if (Deallocator deallocator = deallocator_of(owner); !deallocator.name.empty()) {
        deallocator.name.consume_front("__builtin_");
        mark(described.result, DECLARED_ALLOCATED, deallocator.name);
        described.deallocator_parameter = deallocator.parameter;
    }
}

SignatureId Describer::signature(const Decl *declaration)
{
    const auto *function = dyn_cast<FunctionDecl>(declaration);
    if (function != nullptr && has_opaque_signature(function))
        return opaque_signature(function->isNoReturn());
    SignatureId &id = signatures[function != nullptr ? function->getCanonicalDecl() : declaration];
    const SmallVector<Prototype> prototypes = id == 0 ? prototypes_of(declaration) : SmallVector<Prototype>();
    if (prototypes.empty())
        return id;
    Signature described = {};
    described.result = declared(prototypes[0].result);
    described.is_variadic = is_variadic(declaration);
    if (const auto *method = dyn_cast<ObjCMethodDecl>(declaration)) {
        describe_accessor(method->getCanonicalDecl(), described);
    }
    SmallVector<Declared> parameters;
    for (const ParmVarDecl *parameter : prototypes[0].parameters)
        parameters.push_back(declared(parameter->getType(), parameter));
    for (const Prototype &prototype : prototypes) {
        described.result.flags |= result_flags(prototype.owner, prototype.result);
        described.promises |= promises_of(prototype.owner);
        describe_ownership(prototype.owner, described, parameters);
        described.consumes_self |= consumes_self(prototype.owner);
        for (unsigned index = 0; index < std::min(parameters.size(), prototype.parameters.size()); index++)
            parameters[index].flags |= parameter_flags(prototype.owner, prototype.parameters[index], index);
    }
    if (const auto *method = dyn_cast<ObjCMethodDecl>(declaration))
        describe_inheritance(method, described, parameters);
    described.parameter_count = static_cast<uint32_t>(parameters.size());
    return id = builder_signature(facts.positions.builder, described, parameters.data());
}

SignatureId Describer::signature(QualType callee)
{
    const QualType pointee = callee->getPointeeType();
    const auto *prototype = pointee.isNull() ? nullptr : pointee->getAs<FunctionProtoType>();
    if (prototype == nullptr)
        return 0;
    SignatureId &id = signatures[prototype];
    if (id != 0)
        return id;
    Signature described = {};
    described.result = declared(prototype->getReturnType());
    described.result.flags |= flag_if(prototype->getExtInfo().getProducesResult(), DECLARED_OWNED);
    described.prototype = prototype_hash(callee);
    described.is_variadic = prototype->isVariadic();
    described.promises = flag_if(prototype->getNoReturnAttr(), PROMISE_NORETURN);
    SmallVector<Declared> parameters;
    for (const QualType type : prototype->param_types()) {
        const auto extra = prototype->getExtParameterInfo(described.parameter_count++);
        parameters.push_back(declared(type));
        parameters.back().flags |=
            flag_if(extra.isNoEscape(), DECLARED_NOESCAPE) | flag_if(extra.isConsumed(), DECLARED_OWNED);
    }
    return id = builder_signature(facts.positions.builder, described, parameters.data());
}

// Has the code of a definition in the project generated even if nothing uses it. Returns whether it is one.
bool Describer::force_if_below(FunctionDecl *function, const char *root)
{
    const SourceLocation place = function->getLocation();
    if (!function->doesThisDeclarationHaveABody() || sources.isInSystemHeader(place) ||
        !is_below(place, root))
        return false;
    const bool is_in_header = !offset_in_source(function);
    if (is_in_header && !function->isExternallyVisible() && is_arithmetic(function, arithmetic))
        return false;
    function->addAttr(UsedAttr::CreateImplicit(context));
    return true;
}

void Describer::describe_function(FunctionDecl *function, bool emits_unused, const char *root)
{
    if (!function->doesThisDeclarationHaveABody() || sources.isInSystemHeader(function->getLocation()))
        return;
    signature(function);
    describe_body(function, function->parameters());
    const bool is_forced = emits_unused && force_if_below(function, root);
    let_return(context, function);
    function->dropAttr<NoDebugAttr>();
    // Without optimisation, Clang emits no body for a C99 inline definition.
    if (is_forced && context.GetGVALinkageForFunction(function) == GVA_AvailableExternally) {
        inline_functions.insert(function->getCanonicalDecl());
        for (FunctionDecl *other : function->redecls()) {
            other->setInlineSpecified(false);
            other->dropAttr<GNUInlineAttr>();
        }
    }
}

void Describer::declare(StringRef link_name, const Decl *declaration)
{
    const auto *function = dyn_cast<FunctionDecl>(declaration);
    if (function != nullptr && function->getDefinition() != nullptr)
        declaration = function->getDefinition();
    Declaration described = {};
    const FunctionKind kind = isa<BlockDecl>(declaration) ? FUNCTION_BLOCK : FUNCTION_PLAIN;
    described.head.kind = is_cxx(declaration) ? FUNCTION_CXX : kind;
    // A block's own location has become a tag.
    described.span = span(isa<BlockDecl>(declaration) ? declaration->getBody()->getBeginLoc()
                                                      : declaration->getLocation());
    described.signature = signature(declaration);
    described.is_inline = inline_functions.contains(declaration->getCanonicalDecl());
    describe_hidden_text(declaration, described.head);
    described.only_return = only_returns.lookup(declaration);
    if (const auto *named = dyn_cast<NamedDecl>(declaration))
        described.name = string(source_name(named));
    source_facts_declare(&facts, link_name.str().c_str(), described);
}

} // namespace ptrlint
