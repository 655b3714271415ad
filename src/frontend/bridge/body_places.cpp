#include "frontend/bridge/body_places.hpp"

#include <clang/AST/ASTContext.h>
#include <clang/AST/Stmt.h>
#include <clang/Basic/SourceManager.h>

using namespace clang;

namespace ptrlint
{

std::optional<unsigned> offset_in_source(const Decl *declaration)
{
    const SourceManager &sources = declaration->getASTContext().getSourceManager();
    const auto [file, offset] = sources.getDecomposedExpansionLoc(declaration->getLocation());
    return file == sources.getMainFileID() ? std::optional(offset) : std::nullopt;
}

void list_body(const Decl *declaration, const BridgeRequest &request, BodyPlaces &bodies)
{
    const ASTContext &context = declaration->getASTContext();
    const auto *function = dyn_cast<FunctionDecl>(declaration);
    if (function == nullptr || !function->doesThisDeclarationHaveABody() || context.getLangOpts().ObjC ||
        context.getLangOpts().CPlusPlus)
        return;
    const SourceManager &sources = context.getSourceManager();
    const FileID file = sources.getMainFileID();
    const auto [start_file, start] = sources.getDecomposedLoc(function->getBody()->getBeginLoc());
    const auto [end_file, end] = sources.getDecomposedLoc(function->getBody()->getEndLoc());
    if (const std::optional<unsigned> name = offset_in_source(function);
        name && start_file == file && end_file == file)
        bridge_add_body(
            &request, &bodies,
            {*name, start, end, sources.getLineNumber(file, end), sources.getColumnNumber(file, end)});
}

} // namespace ptrlint
