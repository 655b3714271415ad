// What a literal format does with each argument of a call like printf.
#include "frontend/bridge/describer.hpp"

#include <clang/AST/FormatString.h>

using namespace clang;

namespace ptrlint
{
namespace
{

class Conversions : public analyze_format_string::FormatStringHandler
{
  public:
    explicit Conversions(ArrayRef<const Expr *> variable) : arguments(variable), flags(variable.size(), NONE)
    {
    }

    bool HandlePrintfSpecifier(const analyze_printf::PrintfSpecifier &specifier, const char * /*start*/,
                               unsigned /*size*/, const TargetInfo & /*target*/) override
    {
        for (const auto *amount : {&specifier.getFieldWidth(), &specifier.getPrecision()})
            if (amount->hasDataArgument() && !convert(amount->getArgIndex(), ARGUMENT_VALUE, false))
                return false;
        if (!specifier.consumesDataArgument())
            return true;
        using Conversion = analyze_format_string::ConversionSpecifier;
        const Conversion::Kind kind = specifier.getConversionSpecifier().getKind();
        if (kind == Conversion::nArg || kind == Conversion::ObjCObjArg)
            return convert(specifier.getArgIndex(), 0, true);
        const bool is_string = kind == Conversion::sArg || kind == Conversion::SArg;
        if (!is_string)
            return convert(specifier.getArgIndex(), ARGUMENT_VALUE, kind == Conversion::pArg);
        const bool is_bounded = specifier.getPrecision().hasDataArgument();
        return convert(specifier.getArgIndex(), ARGUMENT_STRING | flag_if(is_bounded, ARGUMENT_BOUNDED),
                       true);
    }

    // Returns the flags of each argument, or nothing unless the format has used them all.
    SmallVector<uint32_t> result() const
    {
        return llvm::is_contained(flags, NONE) ? SmallVector<uint32_t>() : flags;
    }

  private:
    // A number that is given a pointer is the mark of scanf, or of some other language of formats.
    bool convert(unsigned index, uint32_t flag, bool takes_pointer)
    {
        if (index >= flags.size() ||
            (!takes_pointer && arguments[index]->getType()->hasPointerRepresentation()))
            return false;
        flags[index] = flag;
        return true;
    }

    ArrayRef<const Expr *> arguments;
    SmallVector<uint32_t> flags;
};

// Looks through a translation, such as `_("text")`.
const StringLiteral *literal_of(const Expr *format)
{
    format = format->IgnoreParenCasts();
    const auto *call = dyn_cast<CallExpr>(format);
    if (call == nullptr)
        return dyn_cast<StringLiteral>(format);
    const auto *translated =
        call->getCalleeDecl() != nullptr ? call->getCalleeDecl()->getAttr<FormatArgAttr>() : nullptr;
    if (translated != nullptr && translated->getFormatIdx().getASTIndex() < call->getNumArgs())
        return literal_of(call->getArg(translated->getFormatIdx().getASTIndex()));
    return call->getNumArgs() == 1 ? literal_of(call->getArg(0)) : nullptr;
}

bool has_format(const Decl *function, bool is_scanf)
{
    return function != nullptr &&
           llvm::any_of(function->specific_attrs<FormatAttr>(), [&](const FormatAttr *format) {
               return format->getType()->getName().contains("scanf") == is_scanf;
           });
}

} // namespace

bool only_prints_arguments(const Decl *function)
{
    return has_format(function, false);
}

SmallVector<uint32_t> find_conversions(const ASTContext &context, const CallExpr *call)
{
    const QualType callee = call->getCallee()->getType()->getPointeeType();
    const auto *prototype = callee.isNull() ? nullptr : callee->getAs<FunctionProtoType>();
    if (prototype == nullptr || prototype->getNumParams() == 0 ||
        call->getNumArgs() <= prototype->getNumParams() || has_format(call->getCalleeDecl(), true))
        return {};
    const StringLiteral *format = literal_of(call->getArg(prototype->getNumParams() - 1));
    if (format == nullptr || format->getCharByteWidth() != 1)
        return {};
    Conversions conversions(
        ArrayRef(call->getArgs(), call->getNumArgs()).drop_front(prototype->getNumParams()));
    const StringRef text = format->getString();
    const bool has_stopped = analyze_format_string::ParsePrintfString(
        conversions, text.begin(), text.end(), context.getLangOpts(), context.getTargetInfo(), false);
    return has_stopped ? SmallVector<uint32_t>() : conversions.result();
}

} // namespace ptrlint
