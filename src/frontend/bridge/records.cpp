// Structs: what makes one the same in all units, and the names of its fields.
#include "frontend/bridge/describer.hpp"

#include <clang/AST/RecordLayout.h>
#include <clang/CodeGen/CodeGenABITypes.h>
#include <clang/CodeGen/ModuleBuilder.h>
#include <llvm/IR/DerivedTypes.h>
#include <llvm/IR/Module.h>

using namespace clang;

namespace ptrlint
{
namespace
{

StringRef name_of(const RecordDecl *record)
{
    const TypedefNameDecl *alias = record->getTypedefNameForAnonDecl();
    return alias != nullptr ? alias->getName() : record->getName();
}

uint64_t mix(uint64_t hash, StringRef text)
{
    return map_mix(hash, map_hash(text.data(), text.size()));
}

// Takes in only what does not depend on the language, its standard or ARC, in which units may differ.
uint64_t mix_type(const ASTContext &context, uint64_t hash, QualType type)
{
    for (; type->isPointerType(); type = type->getPointeeType())
        hash = map_mix(hash, type->getPointeeType().isConstQualified() ? 2 : 1);
    if (const RecordDecl *record = type->getAsRecordDecl())
        return mix(hash, name_of(record));
    return type->isArithmeticType() ? map_mix(hash, context.getTypeSize(type)) : hash;
}

// Two files may give one tag to different structs, and a struct need not have a tag.
uint32_t identity_of(const ASTContext &context, const RecordDecl *record)
{
    uint64_t hash = mix(0, name_of(record));
    for (const FieldDecl *field : record->fields())
        hash = mix_type(context, mix(hash, field->getName()), field->getType());
    return static_cast<uint32_t>(hash >> 33);
}

// Clang names LLVM's type after the struct, and makes it only if the code needs it.
bool may_be_used(const RecordDecl *record, llvm::LLVMContext &types)
{
    if (record->isDependentContext())
        return false;
    std::string name = record->getKindName().str() + ".";
    llvm::raw_string_ostream stream(name);
    const NamedDecl *named = record->getTypedefNameForAnonDecl();
    if (name_of(record).empty())
        stream << "anon";
    else if (isa<CXXRecordDecl>(record))
        (named != nullptr ? named : record)->printQualifiedName(stream);
    else
        stream << name_of(record);
    return llvm::StructType::getTypeByName(types, name) != nullptr;
}

} // namespace

uint32_t Describer::pointee_identity(QualType type)
{
    const RecordDecl *record = type->isPointerType() ? type->getPointeeType()->getAsRecordDecl() : nullptr;
    if (record == nullptr || !record->isCompleteDefinition())
        return 0;
    const auto [known, is_new] = identities.try_emplace(record);
    if (is_new)
        known->second = identity_of(context, record);
    return known->second;
}

void Describer::describe_record(const RecordDecl *record, const llvm::Type *generated)
{
    Builder *builder = facts.positions.builder;
    const uint32_t identity = identity_of(context, record);
    *map_at(builder->arena, &facts.records, reinterpret_cast<uintptr_t>(generated)) = identity;
    const StringId tag = string(name_of(record));
    const ASTRecordLayout &layout = context.getASTRecordLayout(record);
    for (const FieldDecl *field : record->fields()) {
        if (field->isBitField())
            continue;
        const uint64_t offset = layout.getFieldOffset(field->getFieldIndex()) / context.getCharWidth();
        builder_field(builder, {unit_field_key(identity, offset), string(field->getName()), identity, tag});
    }
}

// Laying out one type may add others, so the loop cannot use iterators.
void Describer::describe_records(CodeGenerator &generator)
{
    llvm::DenseSet<const RecordDecl *> seen;
    for (size_t index = 0; index != context.getTypes().size(); index++) { // NOLINT(modernize-loop-convert)
        const auto *type = dyn_cast<RecordType>(context.getTypes()[index]);
        const RecordDecl *record = type != nullptr ? type->getAsRecordDecl() : nullptr;
        if (record != nullptr && record->isCompleteDefinition() && !record->isUnion() &&
            may_be_used(record, generator.GetModule()->getContext()) && seen.insert(record).second)
            describe_record(record, CodeGen::convertTypeForMemory(generator.CGM(), QualType(type, 0)));
    }
}

} // namespace ptrlint
