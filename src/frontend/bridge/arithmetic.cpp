// Functions that only compute with numbers. No rule reports on one, so it is not generated unless it is used.
#include "frontend/bridge/describer.hpp"

using namespace clang;

namespace ptrlint
{
namespace
{

bool has_only_numbers(const Stmt *node, const FunctionDecl *owner, Verdicts &known);

// A callee must be defined earlier, which rules recursion out.
bool is_arithmetic_call(const CallExpr *call, const FunctionDecl *owner, Verdicts &known)
{
    const FunctionDecl *callee = call->getDirectCallee();
    if (callee == nullptr || !llvm::all_of(call->arguments(), [&](const Expr *argument) {
            return has_only_numbers(argument, owner, known);
        }))
        return false;
    if (callee->getBuiltinID() != 0 && callee->hasAttr<ConstAttr>())
        return true;
    const FunctionDecl *body = callee->getDefinition();
    const SourceManager &sources = owner->getASTContext().getSourceManager();
    return body != nullptr && sources.isBeforeInTranslationUnit(body->getLocation(), owner->getLocation()) &&
           is_arithmetic(body, known);
}

bool has_only_numbers(const Stmt *node, const FunctionDecl *owner, Verdicts &known)
{
    if (node == nullptr)
        return true;
    if (const auto *value = dyn_cast<Expr>(node);
        value != nullptr && value->getType()->hasPointerRepresentation())
        return false;
    if (const auto *call = dyn_cast<CallExpr>(node))
        return is_arithmetic_call(call, owner, known);
    if (const auto *name = dyn_cast<DeclRefExpr>(node)) {
        const auto *variable = dyn_cast<VarDecl>(name->getDecl());
        return variable == nullptr || (variable->hasLocalStorage() && !variable->hasAttr<CleanupAttr>());
    }
    return llvm::all_of(node->children(),
                        [&](const Stmt *child) { return has_only_numbers(child, owner, known); });
}

} // namespace

// One that makes a promise may break it.
bool is_arithmetic(const FunctionDecl *function, Verdicts &known)
{
    if (const auto found = known.find(function); found != known.end())
        return found->second;
    const bool holds = !function->getASTContext().getLangOpts().CPlusPlus && !function->isNoReturn() &&
                       !function->hasAttr<ConstAttr>() && !function->hasAttr<PureAttr>() &&
                       has_only_numbers(function->getBody(), function, known);
    known[function] = holds;
    return holds;
}

} // namespace ptrlint
