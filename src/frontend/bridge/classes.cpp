// Objective-C's classes: their methods, properties and instance variables.
#include "frontend/bridge/describer.hpp"

#include <clang/AST/Mangle.h>

using namespace clang;

namespace ptrlint
{
namespace
{

Accessor setter_of(const ObjCPropertyDecl *property)
{
    if (property->getSetterKind() == ObjCPropertyDecl::Copy)
        return ACCESSOR_COPIES;
    return property->getSetterKind() == ObjCPropertyDecl::Retain ? ACCESSOR_RETAINS : ACCESSOR_ASSIGNS;
}

// A property that cannot be set says nothing of how it holds its object, unless it is written out.
Grip grip_of(const ObjCPropertyDecl *property)
{
    const unsigned weak = ObjCPropertyAttribute::kind_weak | ObjCPropertyAttribute::kind_assign |
                          ObjCPropertyAttribute::kind_unsafe_unretained;
    if (setter_of(property) != ACCESSOR_ASSIGNS)
        return GRIP_STRONG;
    return !property->isReadOnly() || (property->getPropertyAttributesAsWritten() & weak) != 0
               ? GRIP_WEAK
               : GRIP_UNSTATED;
}

Grip grip_of(const ObjCImplementationDecl *implementation, const ObjCIvarDecl *variable)
{
    const Qualifiers::ObjCLifetime lifetime = variable->getType().getObjCLifetime();
    if (lifetime != Qualifiers::OCL_None)
        return lifetime == Qualifiers::OCL_Strong ? GRIP_STRONG : GRIP_WEAK;
    const ObjCPropertyImplDecl *property =
        implementation->FindPropertyImplIvarDecl(variable->getIdentifier());
    return property != nullptr && variable->getType()->isObjCRetainableType()
               ? grip_of(property->getPropertyDecl())
               : GRIP_UNSTATED;
}

const ObjCPropertyDecl *property_in(const ObjCContainerDecl *container, const ObjCMethodDecl *accessor)
{
    if (const auto *implementation = dyn_cast<ObjCImplDecl>(container))
        for (const ObjCPropertyImplDecl *synthesized : implementation->property_impls())
            if (accessor == synthesized->getGetterMethodDecl() ||
                accessor == synthesized->getSetterMethodDecl())
                return synthesized->getPropertyDecl();
    for (const ObjCPropertyDecl *property : container->properties()) {
        const Selector name =
            accessor->param_size() == 0 ? property->getGetterName() : property->getSetterName();
        if (property->isClassProperty() == accessor->isClassMethod() && name == accessor->getSelector())
            return property;
    }
    return nullptr;
}

} // namespace

// Clang's findPropertyDecl crashes when the property is a protocol's or a superclass's.
const ObjCPropertyDecl *property_of(const ObjCMethodDecl *method)
{
    if (!method->isPropertyAccessor())
        return nullptr;
    SmallVector<const ObjCContainerDecl *> containers = {cast<ObjCContainerDecl>(method->getDeclContext())};
    const ObjCInterfaceDecl *interface = method->getClassInterface();
    if (interface != nullptr && interface->hasDefinition()) {
        containers.push_back(interface->getDefinition());
        llvm::append_range(containers, interface->known_categories());
    }
    for (const ObjCContainerDecl *container : containers)
        if (const ObjCPropertyDecl *property = property_in(container, method))
            return property;
    return nullptr;
}

StringId Describer::class_name(const ObjCInterfaceDecl *interface)
{
    if (interface == nullptr)
        return 0;
    const StringId name = string(interface->getName());
    used_containers.insert(interface);
    if (interface->hasDefinition() && classes.insert(interface->getCanonicalDecl()).second)
        builder_class(facts.positions.builder, {name, class_name(interface->getSuperClass())});
    return name;
}

StringId Describer::qualified_name(const ObjCIvarDecl *variable) const
{
    return string((variable->getContainingInterface()->getName() + "." + variable->getName()).str());
}

void Describer::describe_accessor(const ObjCMethodDecl *method, Signature &described) const
{
    const ObjCPropertyDecl *property = property_of(method);
    if (property == nullptr || !property->getType()->isObjCRetainableType())
        return;
    described.property = string(property->getName());
    described.grip = grip_of(property);
    described.result.flags |=
        flag_if(property->isAtomic() && described.grip == GRIP_STRONG, DECLARED_LINGERING);
}

void Describer::describe_instance_variables(ObjCImplementationDecl *implementation)
{
    Builder *builder = facts.positions.builder;
    ObjCInterfaceDecl *interface = implementation->getClassInterface();
    for (const ObjCIvarDecl *variable = interface->all_declared_ivar_begin(); variable != nullptr;
         variable = variable->getNextIvar()) {
        if (!variable->getType()->hasPointerRepresentation())
            continue;
        const StringId name = qualified_name(variable);
        const FieldKey key = unit_variable_key(unit_string(builder->unit, name));
        builder_instance_variable(builder,
                                  {key, class_name(interface), declared(variable->getType(), variable),
                                   grip_of(implementation, variable)});
    }
}

void Describer::declare_method(const ObjCMethodDecl *method, Declaration declaration)
{
    const StringRef owner = method->getClassInterface()->getName();
    const std::string selector = method->getSelector().getAsString();
    declaration.name = string(((method->isClassMethod() ? "+[" : "-[") + owner + " " + selector + "]").str());
    declaration.span = declaration.span != 0 ? declaration.span : span(method->getLocation());
    declaration.signature = signature(method);
    declaration.head.kind = method->isClassMethod() ? FUNCTION_CLASS_METHOD : FUNCTION_INSTANCE_METHOD;
    declaration.head.class_name = class_name(method->getClassInterface());
    declaration.head.selector = string(selector);
    declaration.head.is_direct = method->isDirectMethod();
    describe_hidden_text(method, declaration.head);
    declaration.only_return = only_returns.lookup(method);
    std::string link_name;
    llvm::raw_string_ostream stream(link_name);
    const std::unique_ptr<MangleContext> mangler(context.createMangleContext());
    mangler->mangleObjCMethodName(method, stream, true, !method->isDirectMethod());
    source_facts_declare(&facts, link_name.c_str(), declaration);
}

void Describer::describe_implementation(ObjCImplDecl *implementation)
{
    note_implemented(implementation);
    if (auto *whole = dyn_cast<ObjCImplementationDecl>(implementation))
        describe_instance_variables(whole);
    for (const ObjCMethodDecl *method : implementation->methods()) {
        if (!method->hasBody())
            continue;
        describe_body(method, method->parameters());
        declare_method(method, {});
    }
    for (const ObjCPropertyImplDecl *property : implementation->property_impls()) {
        for (const ObjCMethodDecl *method :
             {property->getGetterMethodDecl(), property->getSetterMethodDecl()}) {
            if (method == nullptr || !method->isSynthesizedAccessorStub() ||
                property->getPropertyIvarDecl() == nullptr)
                continue;
            Declaration declaration = {};
            declaration.span = span(property->getPropertyDecl()->getLocation());
            declaration.head.is_synthesized = true;
            // A C++ class may be passed as a pointer, but is copied by its own code.
            const QualType type = property->getPropertyDecl()->getType();
            if (!type->isReferenceType() && !is_passed_by_address(type))
                declaration.accessor =
                    method->param_size() == 0 ? ACCESSOR_GETS : setter_of(property->getPropertyDecl());
            declaration.instance_variable = qualified_name(property->getPropertyIvarDecl());
            declare_method(method, declaration);
        }
    }
}

} // namespace ptrlint
