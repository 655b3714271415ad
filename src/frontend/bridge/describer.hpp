// Reads Clang's syntax tree into SourceFacts, and marks its nodes so that the IR can be traced back to them.
#ifndef PTRLINT_FRONTEND_BRIDGE_DESCRIBER_HPP
#define PTRLINT_FRONTEND_BRIDGE_DESCRIBER_HPP

#include <clang/AST/ASTContext.h>
#include <clang/AST/Attr.h>
#include <clang/AST/DeclObjC.h>
#include <clang/AST/ExprCXX.h>
#include <clang/AST/ExprObjC.h>
#include <clang/Basic/SourceManager.h>
#include <clang/CodeGen/ModuleBuilder.h>
#include <llvm/ADT/MapVector.h>
#include <llvm/ADT/SetVector.h>
#include <llvm/IR/GlobalValue.h>
#include <llvm/IR/Type.h>

#include "frontend/bridge/bridge.h"

namespace ptrlint
{

// The names of a body, and of the keywords that leave it, that are written but produce no code.
struct HiddenText {
    llvm::StringSet<> names;
    bool has_exit = false;
    bool has_code = false;
};

HiddenText find_hidden_text(clang::ASTContext &context, clang::Stmt *body);

// Marking moves each node to a line of a file of its own. This leads back to the source.
struct MarkedNodes {
    clang::FileID file;
    std::vector<clang::SourceLocation> origins; // by offset in that file
};

struct Unreachable {
    llvm::SmallVector<llvm::StringRef> variables;
    bool has_effect = false;
};

// Adds what no path reaches in a body, and in the blocks within it.
void find_unreachable(clang::ASTContext &context, clang::Stmt *body, Unreachable &found);

using Verdicts = llvm::DenseMap<const clang::FunctionDecl *, bool>;

// Whether a definition, with all that it calls, mentions no pointer and no global. `known` has the earlier
// answers.
bool is_arithmetic(const clang::FunctionDecl *function, Verdicts &known);

// Whether a function has a format attribute that is not like scanf's.
bool only_prints_arguments(const clang::Decl *function);

// Returns the flags of a call's variable arguments if a literal format converts just those, or else nothing.
llvm::SmallVector<uint32_t> find_conversions(const clang::ASTContext &context, const clang::CallExpr *call);

// Returns the flags of a Declared that its type gives it.
uint32_t flags_of(clang::QualType type);

// Returns a hash of the type of a block or a function, whatever its nullability; or 0 for any other type.
uint32_t prototype_hash(clang::QualType type);

// cxx.cpp: whether a function, or a call's, is C++ that counts as unseen code.
bool is_unfollowed(const clang::FunctionDecl *function);
bool is_unfollowed(const clang::CallExpr *call);
// Whether a function's declaration says nothing of what it does with its arguments.
bool has_opaque_signature(const clang::FunctionDecl *function);
// Whether it is a class that the caller copies, and then passes the address of.
bool is_passed_by_address(clang::QualType type);
// Returns how many bytes of a struct an argument passes, or NONE if it passes an address.
uint32_t passed_size(const clang::ASTContext &context, const clang::Expr *argument);
// To generate a coroutine spoils its body, so this takes that away before code is generated again.
void forget_if_coroutine(const clang::Decl *declaration);
// Returns a name with the namespaces and classes around it.
std::string source_name(const clang::NamedDecl *declaration);

// Returns the property that a method gets or sets, or null.
const clang::ObjCPropertyDecl *property_of(const clang::ObjCMethodDecl *method);

using Containers = llvm::SetVector<const clang::ObjCContainerDecl *>;
using Selectors = llvm::DenseSet<uint64_t>; // hashes, which are the same in every source

inline uint32_t flag_if(bool holds, uint32_t flag)
{
    return holds ? flag : 0;
}

class Describer
{
  public:
    // `parse` is the path of the shared parse that the source has loaded, or null.
    Describer(clang::ASTContext &tree, SourceFacts &output, const char *parse);

    // places.cpp
    void describe_files();
    SpanId span(clang::SourceRange range);
    SpanId scope_span(clang::SourceRange range);
    StringId string(llvm::StringRef text) const;
    bool is_below(clang::SourceLocation location, const char *directory);

    // declarations.cpp
    void describe_function(clang::FunctionDecl *function, bool emits_unused, const char *root);
    bool force_if_below(clang::FunctionDecl *function, const char *root);
    void declare(llvm::StringRef link_name, const clang::Decl *declaration);
    SignatureId signature(const clang::Decl *declaration);
    SignatureId signature(clang::QualType callee);

    // classes.cpp
    void describe_implementation(clang::ObjCImplDecl *implementation);
    StringId class_name(const clang::ObjCInterfaceDecl *interface);

    // methods.cpp
    void describe_methods();

    // cxx.cpp: the first describes a top-level declaration of any language, and those within it.
    void describe_scope(clang::Decl *declaration, bool emits_unused, const char *root);
    void force_scope(clang::DeclContext *scope, const char *root);
    void declare_runtime(const llvm::GlobalValue &global);

    // records.cpp
    void describe_records(clang::CodeGenerator &generator);

    // macro_tests.cpp
    void describe_macro_tests();

    // bodies.cpp
    void describe_body(const clang::Decl *owner, llvm::ArrayRef<clang::ParmVarDecl *> parameters);
    // Marking changes ranges and names, so it waits until everything has been described.
    MarkedNodes mark_nodes();

  private:
    struct MacroUse {
        clang::SourceLocation test; // any of those in it
        bool has_test_in_argument = false;
        bool branches = false; // in a statement of its own body
    };

    SignatureId opaque_signature(bool never_returns);
    bool is_cxx(const clang::Decl *declaration) const;
    void visit_lambda(clang::LambdaExpr *lambda, SpanId scope);
    void note_macro_test(const clang::Stmt *node);
    uint32_t pointee_identity(clang::QualType type);
    void describe_record(const clang::RecordDecl *record, const llvm::Type *generated);
    void describe_ownership(const clang::Decl *owner, Signature &described,
                            llvm::MutableArrayRef<Declared> parameters) const;
    uint32_t file(clang::FileID id);
    SpanId file_span(clang::CharSourceRange range);
    void declare_method(const clang::ObjCMethodDecl *method, Declaration declaration);
    void describe_instance_variables(clang::ObjCImplementationDecl *implementation);
    void describe_accessor(const clang::ObjCMethodDecl *method, Signature &described) const;
    void describe_inheritance(const clang::ObjCMethodDecl *method, Signature &described,
                              llvm::MutableArrayRef<Declared> parameters);
    void inherit(Declared &heir, uint32_t flags, const clang::Decl *source);
    const Selectors &selectors_of(const clang::ObjCContainerDecl *container);
    void note_implemented(const clang::ObjCImplDecl *implementation);
    void note_sent(const clang::ObjCMethodDecl *method);
    bool is_kept_apart(const clang::ObjCContainerDecl *container) const;
    void describe_container(const clang::ObjCContainerDecl *container);
    void describe_members(const clang::ObjCContainerDecl *container);
    void describe_method(const clang::ObjCMethodDecl *method);
    void describe_property(const clang::ObjCPropertyDecl *property);
    void describe_declaration(const clang::ObjCMethodDecl *method, const clang::Decl *written);
    void describe_block_types(const clang::TypeSourceInfo *written);
    Declared declared(clang::QualType type, const clang::NamedDecl *named = nullptr);
    StringId type_name(clang::QualType type);
    StringId qualified_name(const clang::ObjCIvarDecl *variable) const;
    void visit(clang::Stmt *node, SpanId scope);
    void visit_children(clang::Stmt *node, SpanId scope);
    void describe_node(clang::Stmt *node, SpanId scope);
    void describe_hidden_text(const clang::Decl *owner, FunctionHead &head) const;
    void describe_parameters(llvm::ArrayRef<clang::ParmVarDecl *> parameters);
    void describe_locals(clang::DeclStmt *statement, SpanId scope);
    uint32_t describe_local(clang::VarDecl *variable, SlotKind kind, SpanId scope, uint32_t parameter);
    void describe_variable_arguments(const clang::CallExpr *call);
    void describe_call(clang::CallExpr *call);
    void describe_send(clang::ObjCMessageExpr *send);
    void describe_bridged_cast(clang::ObjCBridgedCastExpr *bridged);
    void describe_assignment(clang::BinaryOperator *assignment);
    void add_tag(clang::Stmt *node, TagKind kind, Tag tag,
                 llvm::ArrayRef<const clang::Expr *> arguments = {});
    StringId quote(const clang::Expr *expression) const;

    clang::ASTContext &context;
    clang::SourceManager &sources;
    SourceFacts &facts;
    const char *shared_parse;
    HiddenText hidden;        // of the body at hand
    uint32_t first_local = 0; // likewise
    llvm::DenseMap<clang::FileID, uint32_t> files;
    Verdicts arithmetic;
    llvm::DenseMap<const void *, SignatureId> signatures;
    std::array<SignatureId, 2> opaque_signatures = {};
    llvm::DenseSet<const clang::Decl *> classes, inline_functions, with_hidden_exit, with_hidden_code;
    Containers used_containers; // classes and protocols
    llvm::SetVector<const clang::ObjCMethodDecl *> used_methods;
    llvm::DenseSet<const clang::Decl *> whole_containers, properties; // that have been described
    llvm::DenseSet<clang::FileID> own_files; // that declare what the source implements
    llvm::DenseMap<const clang::DeclContext *, Containers> ancestries; // by where a method is written
    llvm::DenseMap<uint64_t, Selectors> selectors; // by container; those of the shared parse are not here
    llvm::DenseSet<const clang::TypeSourceInfo *> block_types;
    llvm::SmallVector<SpanId> returns; // of the body at hand, without its blocks
    llvm::DenseMap<const clang::Decl *, SpanId> only_returns;
    llvm::DenseMap<clang::Stmt *, uint32_t> tags;
    llvm::DenseMap<clang::VarDecl *, uint32_t> locals;
    llvm::MapVector<clang::SourceLocation, MacroUse> macro_uses; // by where each starts
    llvm::DenseMap<const clang::RecordDecl *, uint32_t> identities;
};

} // namespace ptrlint

#endif
