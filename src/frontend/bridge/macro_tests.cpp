// The uses of macros that test something of their own accord, as `#define FREE(p) if (p) free(p)` does.
#include "frontend/bridge/describer.hpp"

#include <clang/Lex/Lexer.h>

using namespace clang;

namespace ptrlint
{
namespace
{

// Returns the operator or the keyword that makes a node a test, if it is one.
SourceLocation test_of(const Stmt *node)
{
    if (const auto *binary = dyn_cast<BinaryOperator>(node))
        return binary->isComparisonOp() || binary->isLogicalOp() ? binary->getOperatorLoc()
                                                                 : SourceLocation();
    if (const auto *unary = dyn_cast<UnaryOperator>(node))
        return unary->getOpcode() == UO_LNot ? unary->getOperatorLoc() : SourceLocation();
    if (const auto *choice = dyn_cast<AbstractConditionalOperator>(node))
        return choice->getQuestionLoc();
    return isa<IfStmt, WhileStmt, ForStmt>(node) ? node->getBeginLoc() : SourceLocation();
}

// An argument may be handed on through several macros before it is used.
bool is_written_in_place(const SourceManager &sources, SourceLocation location)
{
    while (sources.isMacroArgExpansion(location))
        location = sources.getImmediateSpellingLoc(location);
    return location.isFileID();
}

bool is_in_assertion(const ASTContext &context, SourceLocation location)
{
    const SourceManager &sources = context.getSourceManager();
    for (; location.isMacroID(); location = sources.getImmediateMacroCallerLoc(location))
        if (Lexer::getImmediateMacroName(location, sources, context.getLangOpts())
                .contains_insensitive("assert"))
            return true;
    return false;
}

} // namespace

void Describer::note_macro_test(const Stmt *node)
{
    if (isa<ReturnStmt>(node) && is_in_assertion(context, node->getBeginLoc()))
        source_facts_add_macro(&facts, &facts.assertions, scope_span(node->getBeginLoc()));
    const SourceLocation test = test_of(node);
    if (!test.isMacroID())
        return;
    MacroUse &use = macro_uses[sources.getExpansionLoc(test)];
    use.test = test;
    const bool is_in_argument = is_written_in_place(sources, test);
    use.has_test_in_argument |= is_in_argument;
    use.branches |= !is_in_argument && !isa<Expr>(node);
}

// In the IR of Clang 19 all of a macro's use has one position, so a test in an argument speaks for the whole,
// as in `unlikely(!p)`, unless the macro has a statement that branches.
void Describer::describe_macro_tests()
{
    for (const auto &[start, use] : macro_uses)
        if (use.branches || !use.has_test_in_argument)
            source_facts_add_macro(&facts, &facts.testing_macros, scope_span(use.test));
    source_facts_sort_macros(&facts.testing_macros);
    source_facts_sort_macros(&facts.assertions);
}

} // namespace ptrlint
