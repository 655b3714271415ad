// The declarations of methods in the project's classes and protocols, and what a method inherits from them.
#include "frontend/bridge/describer.hpp"

#include <clang/AST/TypeLoc.h>

using namespace clang;

namespace ptrlint
{
namespace
{

template <typename Protocols> void add_protocols(Protocols protocols, Containers &containers)
{
    for (const ObjCProtocolDecl *protocol : protocols)
        if (protocol->hasDefinition() && containers.insert(protocol->getDefinition()))
            add_protocols(protocol->getDefinition()->protocols(), containers);
}

// Adds a class with its categories and all their protocols.
void add_class(const ObjCInterfaceDecl *interface, Containers &containers)
{
    if (!interface->hasDefinition() || !containers.insert(interface->getDefinition()))
        return;
    for (const ObjCCategoryDecl *category : interface->known_categories())
        containers.insert(category);
    add_protocols(interface->protocols(), containers);
    for (const ObjCCategoryDecl *category : interface->known_categories())
        add_protocols(category->protocols(), containers);
}

// Returns wherever a method may be declared for its class or protocol, nearest first.
Containers ancestry_of(const ObjCMethodDecl *method)
{
    Containers containers;
    if (const auto *protocol = dyn_cast<ObjCProtocolDecl>(method->getDeclContext())) {
        add_protocols(protocol->protocols(), containers);
        return containers;
    }
    for (const ObjCInterfaceDecl *interface = method->getClassInterface(); interface != nullptr;
         interface = interface->getSuperClass())
        add_class(interface, containers);
    return containers;
}

// "<Name>" is a protocol's, which may be that of a class too.
std::string name_of(const ObjCContainerDecl *container)
{
    if (isa<ObjCProtocolDecl>(container))
        return ("<" + container->getName() + ">").str();
    const auto *category = dyn_cast<ObjCCategoryDecl>(container);
    return (category != nullptr ? category->getClassInterface()->getName() : container->getName()).str();
}

ArrayRef<ObjCProtocolDecl *> protocols_of(const ObjCContainerDecl *container)
{
    if (const auto *protocol = dyn_cast<ObjCProtocolDecl>(container))
        return {protocol->protocol_begin(), protocol->protocol_end()};
    if (const auto *category = dyn_cast<ObjCCategoryDecl>(container))
        return {category->protocol_begin(), category->protocol_end()};
    const auto *interface = cast<ObjCInterfaceDecl>(container);
    return {interface->protocol_begin(), interface->protocol_end()};
}

} // namespace

uint32_t prototype_hash(QualType type)
{
    const QualType function = type->isBlockPointerType() ? type->getPointeeType() : type;
    if (!function->isFunctionType())
        return 0;
    const std::string spelling = function.getCanonicalType().getAsString();
    return static_cast<uint32_t>(map_hash(spelling.data(), spelling.size())) | 1;
}

// An annotation of its own overrides the inherited one.
void Describer::inherit(Declared &heir, uint32_t flags, const Decl *source)
{
    const uint32_t nullability = DECLARED_NOT_NULLABLE | DECLARED_NULLABLE;
    const bool is_open = (heir.flags & (DECLARED_NULLABILITY | DECLARED_UNSPECIFIED)) == 0;
    const uint32_t added = flags & ~heir.flags & (DECLARED_NOESCAPE | flag_if(is_open, nullability));
    heir.flags |= added;
    if ((added & (DECLARED_NOESCAPE | DECLARED_NOT_NULLABLE)) != 0 && heir.inherited == 0)
        heir.inherited = span(source->getLocation());
}

// Each method is sought in dozens of containers, mostly in vain, and Clang is slow to search a precompiled
// one.
const ObjCMethodDecl *Describer::find_namesake(const ObjCContainerDecl *container,
                                               const ObjCMethodDecl *method)
{
    const auto [known, is_new] = selectors.try_emplace(container);
    if (is_new)
        for (const ObjCMethodDecl *member : container->methods())
            known->second.insert(member->getSelector());
    return known->second.contains(method->getSelector())
               ? container->getMethod(method->getSelector(), method->isInstanceMethod())
               : nullptr;
}

void Describer::describe_inheritance(const ObjCMethodDecl *method, Signature &described,
                                     MutableArrayRef<Declared> parameters)
{
    described.is_library_method = sources.isInSystemHeader(method->getLocation());
    if (described.is_library_method != 0)
        return;
    if (const auto *protocol = dyn_cast<ObjCProtocolDecl>(method->getDeclContext()))
        used_containers.insert(protocol);
    const auto [ancestry, is_new] = ancestries.try_emplace(method->getDeclContext());
    if (is_new)
        ancestry->second = ancestry_of(method);
    for (const ObjCContainerDecl *container : ancestry->second) {
        const ObjCMethodDecl *other = find_namesake(container, method);
        if (other == nullptr || other == method)
            continue;
        described.is_library_method |= static_cast<uint32_t>(sources.isInSystemHeader(other->getLocation()));
        inherit(described.result, flags_of(other->getReturnType()), other);
        for (unsigned index = 0; index < std::min<size_t>(parameters.size(), other->param_size()); index++) {
            const ParmVarDecl *parameter = other->getParamDecl(index);
            inherit(parameters[index],
                    flags_of(parameter->getType()) |
                        flag_if(parameter->hasAttr<NoEscapeAttr>(), DECLARED_NOESCAPE),
                    parameter);
        }
    }
}

void Describer::describe_block_types(const TypeSourceInfo *written)
{
    if (written == nullptr || !block_types.insert(written).second)
        return;
    for (TypeLoc part = written->getTypeLoc(); !part.isNull(); part = part.getNextTypeLoc()) {
        const auto *alias = dyn_cast<TypedefType>(part.getTypePtr());
        if (alias != nullptr && !sources.isInSystemHeader(alias->getDecl()->getLocation()))
            describe_block_types(alias->getDecl()->getTypeSourceInfo());
        const auto function = part.getAs<FunctionProtoTypeLoc>();
        for (unsigned index = 0; !function.isNull() && index < function.getNumParams(); index++) {
            const ParmVarDecl *parameter = function.getParam(index);
            if (parameter == nullptr || !parameter->getType()->hasPointerRepresentation())
                continue;
            builder_block_parameter(facts.positions.builder, {prototype_hash(part.getType()), index + 1,
                                                              span(parameter->getLocation())});
            describe_block_types(parameter->getTypeSourceInfo());
        }
    }
}

void Describer::describe_container(const ObjCContainerDecl *container)
{
    const StringId owner = string(name_of(container));
    for (const ObjCProtocolDecl *protocol : protocols_of(container))
        builder_conformance(facts.positions.builder, {owner, string(name_of(protocol))});
    const auto *category = dyn_cast<ObjCCategoryDecl>(container);
    const bool is_private = category != nullptr && category->IsClassExtension() &&
                            sources.isInMainFile(sources.getExpansionLoc(category->getLocation()));
    const auto add = [&](const ObjCMethodDecl *method, const Decl *written) {
        const uint32_t flags = flag_if(method->isClassMethod(), METHOD_OF_CLASS) |
                               flag_if(written != method, METHOD_OF_PROPERTY) |
                               flag_if(is_private, METHOD_PRIVATE);
        builder_method(facts.positions.builder, {owner, string(method->getSelector().getAsString()),
                                                 span(written->getLocation()), signature(method), flags});
    };
    for (const ObjCMethodDecl *method : container->methods()) {
        if (!method->isImplicit())
            add(method, method);
        describe_block_types(method->getReturnTypeSourceInfo());
        for (const ParmVarDecl *parameter : method->parameters())
            describe_block_types(parameter->getTypeSourceInfo());
    }
    for (const ObjCPropertyDecl *property : container->properties()) {
        describe_block_types(property->getTypeSourceInfo());
        if (property->getGetterMethodDecl() != nullptr)
            add(property->getGetterMethodDecl(), property);
        if (property->getSetterMethodDecl() != nullptr && !property->isReadOnly())
            add(property->getSetterMethodDecl(), property);
    }
}

// Only what the code uses is described, since a precompiled header hands over nothing else. A description may
// come upon more classes, so neither loop can use iterators.
void Describer::describe_methods()
{
    Containers containers;
    for (size_t used = 0, done = 0; used < used_containers.size(); used++) {
        if (const auto *interface = dyn_cast<ObjCInterfaceDecl>(used_containers[used]))
            add_class(interface, containers);
        else
            add_protocols(ArrayRef(cast<ObjCProtocolDecl>(used_containers[used])), containers);
        for (; done < containers.size(); done++)
            if (!sources.isInSystemHeader(containers[done]->getLocation()))
                describe_container(containers[done]);
    }
}

} // namespace ptrlint
