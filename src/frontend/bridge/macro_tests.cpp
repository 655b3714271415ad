// The uses of macros that test something of their own accord, as `#define FREE(p) if (p) free(p)` does.
#include "frontend/bridge/describer.hpp"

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

} // namespace

void Describer::note_macro_test(const Stmt *node)
{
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
            source_facts_add_testing_macro(&facts, scope_span(use.test));
    source_facts_sort_testing_macros(&facts);
}

} // namespace ptrlint
