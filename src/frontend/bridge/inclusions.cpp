#include "frontend/bridge/inclusions.hpp"

#include "frontend/bridge/files.hpp"

#include <clang/Frontend/FrontendActions.h>

using namespace clang;

namespace ptrlint
{
namespace
{

class InclusionLister : public PPCallbacks
{
  public:
    InclusionLister(const SourceManager &manager, const BridgeRequest &work) : sources(manager), request(work)
    {
    }

    void InclusionDirective(SourceLocation place, const Token &keyword, StringRef name, bool is_angled,
                            CharSourceRange /*range*/, OptionalFileEntryRef file, StringRef folder,
                            StringRef /*relative*/, const Module * /*module*/, bool /*is_module*/,
                            SrcMgr::CharacteristicKind /*kind*/) override
    {
        const OptionalFileEntryRef includer = sources.getFileEntryRefForID(sources.getFileID(place));
        if (!file || !includer)
            return;
        const bool is_beside = !is_angled && folder == includer->getDir().getName();
        const std::string path = is_beside ? path_join(request.arena, request.compilation->directory,
                                                       file->getName().str().c_str())
                                           : name.str();
        const std::string import = is_angled ? "#import <" + path + ">" : "#import \"" + path + '"';
        bridge_add_inclusion(
            &request, {identity_of(sources.getFileManager(), *includer),
                       identity_of(sources.getFileManager(), *file), static_cast<uint64_t>(file->getSize()),
                       sources.isWrittenInMainFile(place) ? sources.getSpellingLineNumber(place) : 0,
                       keyword.getIdentifierInfo()->isStr("import") ? import.c_str() : ""});
    }

  private:
    const SourceManager &sources;
    const BridgeRequest &request;
};

class ListAction : public PreprocessOnlyAction
{
  public:
    explicit ListAction(const BridgeRequest &work) : request(work)
    {
    }

  protected:
    bool BeginSourceFileAction(CompilerInstance &compiler) override
    {
        Preprocessor &preprocessor = compiler.getPreprocessor();
        preprocessor.SetMacroExpansionOnlyInDirectives();
        preprocessor.addPPCallbacks(std::make_unique<InclusionLister>(compiler.getSourceManager(), request));
        return true;
    }

  private:
    const BridgeRequest &request;
};

} // namespace

void list_inclusions(CompilerInstance &compiler, const BridgeRequest &request)
{
    compiler.getDiagnostics().setSuppressAllDiagnostics(true);
    ListAction action(request);
    compiler.ExecuteAction(action);
}

} // namespace ptrlint
