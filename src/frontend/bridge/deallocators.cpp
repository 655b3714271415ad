#include "frontend/bridge/deallocators.hpp"

#include <clang/AST/Attr.h>
#include <clang/Sema/ParsedAttr.h>
#include <clang/Sema/Sema.h>

using namespace clang;

namespace ptrlint
{
namespace
{

StringRef name_of(const Expr *deallocator)
{
    const auto *function = dyn_cast_or_null<FunctionDecl>(deallocator->getReferencedDeclOfCallee());
    return function != nullptr ? function->getName() : "";
}

} // namespace

#if LLVM_VERSION_MAJOR >= 21

void accept_deallocators(Preprocessor &preprocessor, TokenWatcher other)
{
    preprocessor.setTokenWatcher(std::move(other));
}

Deallocator deallocator_of(const Decl *declaration)
{
    for (const RestrictAttr *attribute : declaration->specific_attrs<RestrictAttr>()) {
        const ParamIdx index = attribute->getDeallocatorPtrArgIndex();
        if (attribute->getDeallocator() != nullptr)
            return {name_of(attribute->getDeallocator()), index.isValid() ? index.getSourceIndex() : 1};
    }
    return {};
}

bool returns_fresh_memory(const Decl *declaration)
{
    return llvm::any_of(declaration->specific_attrs<RestrictAttr>(),
                        [](const RestrictAttr *attribute) { return attribute->getDeallocator() == nullptr; });
}

#else

namespace
{

// A plugin cannot replace an attribute of Clang's own, so `malloc` is renamed on its way to the parser.
constexpr const char *STAND_IN = "ptrlint_malloc";

class MallocAttribute : public ParsedAttrInfo
{
  public:
    MallocAttribute()
    {
        // The parser looks for it without the scope, and Sema with it.
        static constexpr Spelling spellings[] = {{ParsedAttr::AS_GNU, STAND_IN},
                                                 {ParsedAttr::AS_C23, STAND_IN},
                                                 {ParsedAttr::AS_C23, "gnu::ptrlint_malloc"},
                                                 {ParsedAttr::AS_CXX11, STAND_IN},
                                                 {ParsedAttr::AS_CXX11, "gnu::ptrlint_malloc"}};
        Spellings = spellings;
        OptArgs = 2;
    }

    // The deallocator is kept as an implicit `ownership_returns`, which no source can write.
    AttrHandling handleDeclAttribute(Sema &sema, Decl *declaration, const ParsedAttr &written) const override
    {
        ASTContext &context = sema.getASTContext();
        const auto *function = dyn_cast<FunctionDecl>(declaration);
        if (function == nullptr || !function->getReturnType()->hasPointerRepresentation())
            return AttributeNotApplied;
        if (written.getNumArgs() == 0) {
            declaration->addAttr(RestrictAttr::CreateImplicit(context, written.getRange()));
            return AttributeApplied;
        }
        const StringRef name = written.isArgIdent(0) ? written.getArgAsIdent(0)->Ident->getName()
                                                     : name_of(written.getArgAsExpr(0));
        ParamIdx index(parameter_of(context, written), declaration);
        if (!name.empty())
            declaration->addAttr(OwnershipAttr::CreateImplicit(context, &context.Idents.get(name), &index, 1,
                                                               written.getRange(),
                                                               OwnershipAttr::GNU_ownership_returns));
        return AttributeApplied;
    }

  private:
    static unsigned parameter_of(const ASTContext &context, const ParsedAttr &written)
    {
        const Expr *position =
            written.getNumArgs() > 1 && written.isArgExpr(1) ? written.getArgAsExpr(1) : nullptr;
        if (position == nullptr || !position->isIntegerConstantExpr(context))
            return 1;
        const llvm::APSInt number = position->EvaluateKnownConstInt(context);
        return number.isStrictlyPositive() ? static_cast<unsigned>(number.getLimitedValue(UINT16_MAX)) : 1;
    }
};

// The name of an attribute stands two brackets deep after `__attribute__`, or after `gnu::`.
class MallocRenamer
{
  public:
    MallocRenamer(Preprocessor &preprocessor, TokenWatcher watcher)
        : lexer(preprocessor), other(std::move(watcher)), stand_in(preprocessor.getIdentifierInfo(STAND_IN))
    {
    }

    void operator()(const Token &token)
    {
        if (other)
            other(token);
        // The other may have asked for the tokens of directives too, which are not counted.
        if (std::exchange(count, lexer.getTokenCount()) == lexer.getTokenCount())
            return;
        if (token.is(tok::l_paren) && (depth > 0 || previous == tok::kw___attribute))
            depth++;
        else if (token.is(tok::r_paren) && depth > 0)
            depth--;
        else if (token.is(tok::identifier) && (depth == 2 || is_in_gnu()) &&
                 is_named(token.getIdentifierInfo(), "malloc"))
            const_cast<Token &>(token).setIdentifierInfo(stand_in);
        previous = token.getKind();
        if (token.isNot(tok::coloncolon))
            scope = token.is(tok::identifier) ? token.getIdentifierInfo() : nullptr;
    }

  private:
    // And not in another scope, as `std::malloc` is.
    bool is_in_gnu() const
    {
        return previous == tok::coloncolon && scope != nullptr && is_named(scope, "gnu");
    }

    static bool is_named(const IdentifierInfo *identifier, StringRef name)
    {
        StringRef word = identifier->getName();
        return word == name || (word.consume_front("__") && word.consume_back("__") && word == name);
    }

    const Preprocessor &lexer;
    TokenWatcher other;
    unsigned count = 0;
    IdentifierInfo *stand_in;
    tok::TokenKind previous = tok::unknown;
    unsigned depth = 0;
    const IdentifierInfo *scope = nullptr; // the last token but for `::`, if that is a name
};

} // namespace

void accept_deallocators(Preprocessor &preprocessor, TokenWatcher other)
{
    static const ParsedAttrInfoRegistry::Add<MallocAttribute> registration(STAND_IN, "");
    preprocessor.setTokenWatcher(MallocRenamer(preprocessor, std::move(other)));
}

Deallocator deallocator_of(const Decl *declaration)
{
    for (const OwnershipAttr *attribute : declaration->specific_attrs<OwnershipAttr>())
        if (attribute->isImplicit())
            return {attribute->getModule()->getName(), attribute->args_begin()->getSourceIndex()};
    return {};
}

bool returns_fresh_memory(const Decl *declaration)
{
    return declaration->hasAttr<RestrictAttr>();
}

#endif

} // namespace ptrlint
