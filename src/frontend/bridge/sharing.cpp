#include "frontend/bridge/sharing.hpp"

#include "frontend/bridge/deallocators.hpp"
#include "frontend/bridge/describer.hpp"
#include "frontend/bridge/hoisting.hpp"

#include <clang/Frontend/FrontendActions.h>
#include <clang/Frontend/MultiplexConsumer.h>
#include <clang/Lex/PreprocessorOptions.h>

using namespace clang;

namespace ptrlint
{
namespace
{

// What the headers do that a precompiled parse does not carry over to a source.
struct Losses {
    int pushed_macros = 0;
    bool has_other = false;
};

class LossFinder : public PPCallbacks
{
  public:
    LossFinder(const SourceManager &manager, Losses &found) : sources(manager), losses(found)
    {
    }

    // These two tell who includes a header.
    void MacroExpands(const Token &name, const MacroDefinition & /*definition*/, SourceRange /*range*/,
                      const MacroArgs * /*arguments*/) override
    {
        const IdentifierInfo *word = name.getIdentifierInfo();
        losses.has_other |= word->isStr("__BASE_FILE__") || word->isStr("__INCLUDE_LEVEL__");
    }

    void PragmaDirective(SourceLocation location, PragmaIntroducerKind /*introducer*/) override
    {
        if (sources.isWrittenInBuiltinFile(location))
            return;
        const char *start = sources.getCharacterData(location);
        const StringRef line(start, strcspn(start, "\n"));
        losses.pushed_macros += static_cast<int>(line.count("push_macro"));
        losses.pushed_macros -= static_cast<int>(line.count("pop_macro"));
        losses.has_other |= line.contains("redefine_extname") || line.contains("include_alias");
    }

  private:
    const SourceManager &sources;
    Losses &losses;
};

class HeaderMarker : public ASTConsumer
{
  public:
    HeaderMarker(const BridgeRequest &work, SourceFacts &output) : request(work), facts(output)
    {
    }

    // A source loads from a precompiled parse only what it uses, and whatever is marked as used.
    void HandleTranslationUnit(ASTContext &context) override
    {
        Describer describer(context, facts, nullptr);
        describer.describe_files();
        describer.force_scope(context.getTranslationUnitDecl(), request.compilation->root);
        report_declarations(context, request);
        for (const auto &word : context.Idents)
            bridge_add_word(&request, word.getKeyData(), word.getKeyLength());
    }

  private:
    const BridgeRequest &request;
    SourceFacts &facts;
};

class PrecompileAction : public GeneratePCHAction
{
  public:
    PrecompileAction(const BridgeRequest &work, SourceFacts &output) : request(work), facts(output)
    {
    }

    bool is_faithful() const
    {
        return losses.pushed_macros == 0 && !losses.has_other;
    }

  protected:
    std::unique_ptr<ASTConsumer> CreateASTConsumer(CompilerInstance &compiler, StringRef file) override
    {
        accept_deallocators(compiler.getPreprocessor(), watch_header_order(compiler, request));
        resume_shared_parse(compiler.getPreprocessor(), request);
        compiler.getPreprocessor().addPPCallbacks(
            std::make_unique<LossFinder>(compiler.getSourceManager(), losses));
        std::vector<std::unique_ptr<ASTConsumer>> consumers;
        consumers.push_back(std::make_unique<HeaderMarker>(request, facts));
        consumers.push_back(GeneratePCHAction::CreateASTConsumer(compiler, file));
        return consumers.back() ? std::make_unique<MultiplexConsumer>(std::move(consumers)) : nullptr;
    }

  private:
    const BridgeRequest &request;
    SourceFacts &facts;
    Losses losses;
};

} // namespace

void load_shared_parse(PreprocessorOptions &options, const BridgeRequest &request)
{
    if (request.compilation->precompiled.path == nullptr)
        return;
    options.ImplicitPCHInclude = request.compilation->precompiled.path;
    options.DisablePCHOrModuleValidation = DisableValidationForModuleKind::PCH; // ptrlint made it
    // Clang would apply each -D and -U again, and so undo what the headers have made of those macros.
    options.Macros.clear();
    const size_t forced = request.compilation->precompiled.skipped.forced_headers;
    options.Includes = ArrayRef(options.Includes).drop_front(std::min(forced, options.Includes.size())).vec();
}

// Clang restores __COUNTER__ only from a parse that it validates.
void resume_shared_parse(Preprocessor &preprocessor, const BridgeRequest &request)
{
    const Precompiled &precompiled = request.compilation->precompiled;
    if (precompiled.path == nullptr)
        return;
    preprocessor.setCounterValue(precompiled.counter);
    preprocessor.setSkipMainFilePreamble(precompiled.skipped.bytes, true);
}

bool write_shared_parse(CompilerInstance &compiler, const BridgeRequest &request, SourceFacts &facts)
{
    compiler.getFrontendOpts().OutputFile = request.parse_output;
    // Otherwise Clang forgets that a header has been imported, should that be saved again as it is.
    compiler.getFrontendOpts().IncludeTimestamps = false;
    compiler.getPreprocessorOpts().Includes.clear();
    PrecompileAction action(request, facts);
    if (!compiler.ExecuteAction(action) || !action.is_faithful())
        return false;
    request.parse_log->counter = compiler.getPreprocessor().getCounterValue();
    return true;
}

} // namespace ptrlint
