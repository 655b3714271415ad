// The code that no path reaches in this configuration, such as what follows a `return` under an #if.
#include "frontend/bridge/describer.hpp"

#include <clang/Analysis/Analyses/ReachableCode.h>
#include <clang/Analysis/CFG.h>

using namespace clang;

namespace ptrlint
{
namespace
{

// The C library's macros choose between equivalent forms, as tolower does for a constant.
bool is_from_system_macro(const SourceManager &sources, SourceLocation location)
{
    if (sources.isMacroArgExpansion(location))
        location = sources.getImmediateExpansionRange(location).getBegin();
    return sources.isInSystemMacro(location);
}

bool has_effect(const Stmt *node)
{
    if (const auto *operation = dyn_cast<BinaryOperator>(node))
        return operation->isAssignmentOp();
    if (const auto *operation = dyn_cast<UnaryOperator>(node))
        return operation->isIncrementDecrementOp();
    return isa<CallExpr, ObjCMessageExpr, ReturnStmt, AsmStmt>(node);
}

void add_node(const SourceManager &sources, const Stmt *node, Unreachable &found)
{
    if (is_from_system_macro(sources, node->getBeginLoc()))
        return;
    found.has_effect |= has_effect(node);
    if (const auto *name = dyn_cast<DeclRefExpr>(node); name != nullptr && isa<VarDecl>(name->getDecl()))
        found.variables.push_back(name->getDecl()->getName());
    if (const auto *block = dyn_cast<BlockExpr>(node))
        for (const BlockDecl::Capture &capture : block->getBlockDecl()->captures())
            found.variables.push_back(capture.getVariable()->getName());
}

} // namespace

void find_unreachable(ASTContext &context, Stmt *body, Unreachable &found)
{
    const std::unique_ptr<CFG> graph =
        CFG::buildCFG(nullptr, body, &context, CFG::BuildOptions().setAllAlwaysAdd());
    if (graph == nullptr)
        return;
    llvm::BitVector is_reached(graph->getNumBlockIDs());
    reachable_code::ScanReachableFromBlock(&graph->getEntry(), is_reached);
    for (const CFGBlock *handlers : graph->try_blocks())
        reachable_code::ScanReachableFromBlock(handlers, is_reached);
    for (const CFGBlock *block : *graph) {
        for (const CFGElement element : *block) {
            const std::optional<CFGStmt> statement = element.getAs<CFGStmt>();
            if (!statement)
                continue;
            if (!is_reached[block->getBlockID()])
                add_node(context.getSourceManager(), statement->getStmt(), found);
            else if (const auto *inner = dyn_cast<BlockExpr>(statement->getStmt()))
                find_unreachable(context, inner->getBlockDecl()->getBody(), found);
        }
    }
}

} // namespace ptrlint
