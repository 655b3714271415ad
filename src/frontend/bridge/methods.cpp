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

// A DenseSet reserves the two highest numbers.
uint64_t hash_selector(Selector selector)
{
    const StringRef first = selector.getNameForSlot(0);
    return map_mix(map_hash(first.data(), first.size()), selector.getNumArgs()) >> 1;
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

// Each method is sought in dozens of containers, mostly in vain, and Clang is slow to search or to list a
// precompiled one. So a worker lists that once for all its sources.
const Selectors &Describer::selectors_of(const ObjCContainerDecl *container)
{
    static auto *const of_parses = new llvm::StringMap<llvm::DenseMap<uint64_t, Selectors>>();
    const bool is_shared = shared_parse != nullptr && container->isFromASTFile();
    const auto [known, is_new] =
        is_shared ? (*of_parses)[shared_parse].try_emplace(container->getGlobalID().getRawValue())
                  : selectors.try_emplace(reinterpret_cast<uintptr_t>(container));
    if (is_new)
        for (const ObjCMethodDecl *member : container->methods())
            known->second.insert(hash_selector(member->getSelector()));
    return known->second;
}

void Describer::describe_inheritance(const ObjCMethodDecl *method, Signature &described,
                                     MutableArrayRef<Declared> parameters)
{
    described.is_library_method = sources.isInSystemHeader(method->getLocation());
    if (described.is_library_method != 0)
        return;
    const auto [ancestry, is_new] = ancestries.try_emplace(method->getDeclContext());
    if (is_new)
        ancestry->second = ancestry_of(method);
    const uint64_t selector = hash_selector(method->getSelector());
    for (const ObjCContainerDecl *container : ancestry->second) {
        const ObjCMethodDecl *other =
            selectors_of(container).contains(selector)
                ? container->getMethod(method->getSelector(), method->isInstanceMethod())
                : nullptr;
        if (other == nullptr || other == method)
            continue;
        used_methods.insert(other);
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

void Describer::describe_declaration(const ObjCMethodDecl *method, const Decl *written)
{
    const auto *container = cast<ObjCContainerDecl>(written->getDeclContext());
    const auto *category = dyn_cast<ObjCCategoryDecl>(container);
    const bool is_private = category != nullptr && category->IsClassExtension() &&
                            sources.isInMainFile(sources.getExpansionLoc(category->getLocation()));
    const uint32_t flags = flag_if(method->isClassMethod(), METHOD_OF_CLASS) |
                           flag_if(written != method, METHOD_OF_PROPERTY) |
                           flag_if(is_private, METHOD_PRIVATE);
    builder_method(facts.positions.builder,
                   {string(name_of(container)), string(method->getSelector().getAsString()),
                    span(written->getLocation()), signature(method), flags});
}

void Describer::describe_property(const ObjCPropertyDecl *property)
{
    if (!properties.insert(property).second)
        return;
    describe_block_types(property->getTypeSourceInfo());
    if (property->getGetterMethodDecl() != nullptr)
        describe_declaration(property->getGetterMethodDecl(), property);
    if (property->getSetterMethodDecl() != nullptr && !property->isReadOnly())
        describe_declaration(property->getSetterMethodDecl(), property);
}

void Describer::describe_method(const ObjCMethodDecl *method)
{
    if (isa<ObjCImplDecl>(method->getDeclContext()) || sources.isInSystemHeader(method->getLocation()))
        return;
    if (!method->isImplicit())
        describe_declaration(method, method);
    describe_block_types(method->getReturnTypeSourceInfo());
    for (const ParmVarDecl *parameter : method->parameters())
        describe_block_types(parameter->getTypeSourceInfo());
    if (const ObjCPropertyDecl *property = property_of(method))
        describe_property(property);
}

void Describer::describe_members(const ObjCContainerDecl *container)
{
    if (sources.isInSystemHeader(container->getLocation()) || !whole_containers.insert(container).second)
        return;
    used_methods.insert(container->meth_begin(), container->meth_end());
    for (const ObjCPropertyDecl *property : container->properties())
        describe_property(property);
    for (const ObjCProtocolDecl *protocol : protocols_of(container))
        if (protocol->hasDefinition())
            describe_members(protocol->getDefinition());
}

void Describer::note_implemented(const ObjCImplDecl *implementation)
{
    const auto *category = dyn_cast<ObjCCategoryImplDecl>(implementation);
    Containers declared;
    if (category == nullptr)
        add_class(implementation->getClassInterface(), declared);
    else if (category->getCategoryDecl() != nullptr)
        declared.insert(category->getCategoryDecl());
    for (const ObjCContainerDecl *container : declared)
        own_files.insert(sources.getFileID(sources.getExpansionLoc(container->getLocation())));
}

void Describer::note_sent(const ObjCMethodDecl *method)
{
    used_methods.insert(method);
    if (const auto *protocol = dyn_cast<ObjCProtocolDecl>(method->getDeclContext()))
        used_containers.insert(protocol);
}

// A category in a header of its own may be one that the source of its methods does not import. Such a header
// lies beside the class's or beside its users; any other extends a library, and has an implementation to
// describe it.
bool Describer::is_kept_apart(const ObjCContainerDecl *container) const
{
    const auto *category = dyn_cast<ObjCCategoryDecl>(container);
    const ObjCInterfaceDecl *owner = category != nullptr ? category->getClassInterface() : nullptr;
    if (owner == nullptr)
        return false;
    const auto file_of = [&](SourceLocation location) {
        return sources.getFileEntryRefForID(sources.getFileID(sources.getExpansionLoc(location)));
    };
    const OptionalFileEntryRef own = file_of(category->getLocation());
    const auto is_beside = [&](OptionalFileEntryRef other) {
        return own && other && own != other && own->getDir() == other->getDir();
    };
    return is_beside(file_of(owner->getLocation())) ||
           is_beside(sources.getFileEntryRefForID(sources.getMainFileID()));
}

void Describer::describe_container(const ObjCContainerDecl *container)
{
    if (sources.isInSystemHeader(container->getLocation()))
        return;
    for (const ObjCProtocolDecl *protocol : protocols_of(container))
        builder_conformance(facts.positions.builder, {string(name_of(container)), string(name_of(protocol))});
    const FileID home = sources.getFileID(sources.getExpansionLoc(container->getLocation()));
    if (home == sources.getMainFileID() || own_files.contains(home) || is_kept_apart(container))
        describe_members(container);
}

// A class is described whole by the source that implements it, and a protocol by those that adopt it or send
// its messages. Any other source describes only the methods that it sends or overrides. A description may
// come upon more classes and methods, so the loops cannot use iterators.
void Describer::describe_methods()
{
    Containers containers;
    for (size_t used = 0, done = 0, method = 0;
         used < used_containers.size() || method < used_methods.size();) {
        for (; used < used_containers.size(); used++) {
            if (const auto *interface = dyn_cast<ObjCInterfaceDecl>(used_containers[used])) {
                add_class(interface, containers);
            } else {
                add_protocols(ArrayRef(cast<ObjCProtocolDecl>(used_containers[used])), containers);
                describe_members(used_containers[used]);
            }
        }
        for (; done < containers.size(); done++)
            describe_container(containers[done]);
        for (; method < used_methods.size(); method++)
            describe_method(used_methods[method]);
    }
}

} // namespace ptrlint
