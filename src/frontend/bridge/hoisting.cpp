#include "frontend/bridge/hoisting.hpp"

#include "frontend/bridge/describer.hpp"
#include "frontend/bridge/files.hpp"

#include <clang/AST/DeclObjC.h>
#include <clang/Lex/MacroArgs.h>
#include <clang/Sema/ExternalSemaSource.h>
#include <clang/Sema/Sema.h>
#include <clang/Sema/SemaObjC.h>

using namespace clang;

namespace ptrlint
{
namespace
{

uint64_t hash_of(StringRef text)
{
    return map_hash(text.data(), text.size());
}

HeaderPlace place_of(const SourceManager &sources, const Decl *declaration)
{
    const auto [id, offset] = sources.getDecomposedExpansionLoc(declaration->getLocation());
    const OptionalFileEntryRef file = sources.getFileEntryRefForID(id);
    return {file ? identity_of(sources.getFileManager(), *file) : 0, offset};
}

// A message to `id` is checked against the first method that has its selector. So when Clang asks for those,
// this puts them in the order that the source has.
class MethodSorter : public ExternalSemaSource
{
  public:
    MethodSorter(Sema &analysis, const Replay *order) : sema(analysis), replay(order)
    {
    }

    void ReadMethodPool(Selector selector) override
    {
        const auto found = sema.ObjC().MethodPool.find(selector);
        if (found == sema.ObjC().MethodPool.end() || !sorted.insert(selector).second)
            return;
        sort(found->second.first);
        sort(found->second.second);
    }

  private:
    void sort(ObjCMethodList &list)
    {
        if (list.getNext() == nullptr)
            return;
        SmallVector<std::pair<uint32_t, ObjCMethodDecl *>> methods;
        for (const ObjCMethodList *item = &list; item != nullptr; item = item->getNext())
            methods.emplace_back(replay_time(replay, place_of(sema.getSourceManager(), item->getMethod())),
                                 item->getMethod());
        llvm::stable_sort(methods, llvm::less_first());
        list = ObjCMethodList();
        for (const auto &[time, method] : methods)
            sema.ObjC().addMethodToGlobalList(&list, method);
    }

    Sema &sema;
    const Replay *replay;
    llvm::DenseSet<Selector> sorted;
};

class OrderWatcher : public PPCallbacks
{
  public:
    OrderWatcher(CompilerInstance &instance, const BridgeRequest &work)
        : compiler(instance), preprocessor(instance.getPreprocessor()), sources(instance.getSourceManager()),
          request(work)
    {
        // Clang has no callback for a name in a condition that is no macro.
        preprocessor.setPreprocessToken(true);
    }

    // Only the tokens that go to the parser are counted.
    void see(const Token &token)
    {
        if (std::exchange(count, preprocessor.getTokenCount()) != preprocessor.getTokenCount())
            see_code(token);
        else if (preprocessor.isParsingIfOrElifDirective())
            mention(token);
    }

    void InclusionDirective(SourceLocation /*place*/, const Token &keyword, StringRef /*name*/,
                            bool /*is_angled*/, CharSourceRange /*range*/, OptionalFileEntryRef /*file*/,
                            StringRef /*folder*/, StringRef /*relative*/, const Module * /*module*/,
                            bool /*is_module*/, SrcMgr::CharacteristicKind /*kind*/) override
    {
        is_import = keyword.getIdentifierInfo()->isStr("import");
    }

    void LexedFileChanged(FileID id, LexedFileChangeReason reason, SrcMgr::CharacteristicKind kind,
                          FileID previous, SourceLocation /*location*/) override
    {
        const bool is_entered = reason == LexedFileChangeReason::EnterFile;
        const OptionalFileEntryRef file = sources.getFileEntryRefForID(is_entered ? id : previous);
        if (has_code || !file || (is_entered ? id : previous) == sources.getMainFileID())
            return;
        if (is_entered) {
            open.push_back(SrcMgr::isSystem(kind));
            note_header(HEADER_ENTER, *file, sources.getIncludeLoc(id), kind);
            note_name(HEADER_MENTION, PRAGMAS, 0);
        } else {
            note({0, 0, 0, HEADER_LEAVE, 0});
            open.pop_back();
        }
    }

    void FileSkipped(const FileEntryRef &file, const Token &name, SrcMgr::CharacteristicKind kind) override
    {
        note_header(HEADER_SKIP, file, name.getLocation(), kind);
    }

    void MacroDefined(const Token &name, const MacroDirective *directive) override
    {
        if (!has_code)
            define(name.getIdentifierInfo()->getName(), hash_definition(*directive->getMacroInfo()));
    }

    void MacroUndefined(const Token &name, const MacroDefinition & /*definition*/,
                        const MacroDirective * /*directive*/) override
    {
        note_name(HEADER_DEFINE, name.getIdentifierInfo()->getName(), 0);
    }

    // An argument may be pasted or quoted, and so be seen nowhere else.
    void MacroExpands(const Token &name, const MacroDefinition & /*definition*/, SourceRange /*range*/,
                      const MacroArgs *arguments) override
    {
        mention(name);
        for (unsigned index = 0;
             !has_code && arguments != nullptr && index < arguments->getNumMacroArguments(); index++)
            for (const Token *token = arguments->getUnexpArgument(index); token->isNot(tok::eof); token++)
                mention(*token);
    }

    void Ifdef(SourceLocation /*location*/, const Token &name,
               const MacroDefinition & /*definition*/) override
    {
        mention(name);
    }

    void Ifndef(SourceLocation /*location*/, const Token &name,
                const MacroDefinition & /*definition*/) override
    {
        mention(name);
    }

    using PPCallbacks::Elifdef, PPCallbacks::Elifndef;

    void Elifdef(SourceLocation /*location*/, const Token &name,
                 const MacroDefinition & /*definition*/) override
    {
        mention(name);
    }

    void Elifndef(SourceLocation /*location*/, const Token &name,
                  const MacroDefinition & /*definition*/) override
    {
        mention(name);
    }

    // push_macro and pop_macro change macros without a callback.
    void PragmaDirective(SourceLocation location, PragmaIntroducerKind /*introducer*/) override
    {
        const char *start = has_code ? "" : sources.getCharacterData(location);
        const StringRef line(start, strcspn(start, "\n"));
        if (line.contains("_macro"))
            define(PRAGMAS, hash_of(line));
    }

  private:
    // What a pragma sets holds for the headers that follow, so it counts as a macro that each one mentions.
    static constexpr const char *PRAGMAS = "#pragma";

    // To cut the parse short, it makes each token the end of the file.
    void see_code(const Token &token)
    {
        const SourceLocation place =
            has_code ? SourceLocation() : sources.getExpansionLoc(token.getLocation());
        if (!has_code && request.replay != nullptr && open.empty() && sources.isWrittenInMainFile(place))
            finish();
        if (has_failed) {
            const_cast<Token &>(token).startToken();
            const_cast<Token &>(token).setKind(tok::eof);
        } else if (!has_code && tok::isPragmaAnnotation(token.getKind())) {
            define(PRAGMAS, map_mix(token.getKind(), sources.getFileOffset(place)));
        } else {
            mention(token);
        }
    }

    static bool is_reserved(StringRef name)
    {
        return name.starts_with("_") || name == "NULL" || name == PRAGMAS;
    }

    bool is_in_system() const
    {
        return !open.empty() && open.back();
    }

    void note(HeaderStep step)
    {
        if (request.transcriber != nullptr)
            transcript_add(request.transcriber, step);
        else
            has_failed = !replay_follow(request.replay, step);
    }

    void note_header(HeaderStepKind kind, FileEntryRef file, SourceLocation line,
                     SrcMgr::CharacteristicKind sort)
    {
        const HeaderFileInfo &known = preprocessor.getHeaderSearchInfo().getFileInfo(file);
        const bool is_guarded = known.isPragmaOnce || known.LazyControllingMacro.isValid();
        note({identity_of(sources.getFileManager(), file),
              sources.getFileOffset(sources.getExpansionLoc(line)), 0, kind,
              flag_if(SrcMgr::isSystem(sort), STEP_IS_SYSTEM) | flag_if(is_import, STEP_IS_IMPORT) |
                  flag_if(is_guarded, STEP_IS_GUARDED)});
    }

    void note_name(HeaderStepKind kind, StringRef name, MacroMeaning meaning)
    {
        if (!has_code)
            note({hash_of(name), meaning, 0, kind,
                  flag_if(is_in_system() && is_reserved(name), STEP_IS_SYSTEM)});
    }

    void mention(const Token &token)
    {
        if (!has_code && !token.isAnnotation() && token.getIdentifierInfo() != nullptr)
            note_name(HEADER_MENTION, token.getIdentifierInfo()->getName(), 0);
    }

    uint64_t hash_definition(const MacroInfo &macro) const
    {
        uint64_t hash = macro.isFunctionLike() ? 1 : 0;
        for (const IdentifierInfo *parameter : macro.params())
            hash = hash_add(hash, hash_of(parameter->getName()));
        SmallString<64> buffer;
        for (const Token &token : macro.tokens())
            hash = hash_add(hash, hash_of(preprocessor.getSpelling(token, buffer)));
        return hash;
    }

    void define(StringRef name, uint64_t hash)
    {
        note_name(HEADER_DEFINE, name, transcript_define(hash, is_in_system()));
    }

    void finish()
    {
        has_code = true;
        has_failed = !replay_finish(request.replay);
        preprocessor.setPreprocessToken(false);
        Sema &sema = compiler.getSema();
        sema.addExternalSource(new MethodSorter(sema, request.replay));
    }

    CompilerInstance &compiler;
    Preprocessor &preprocessor;
    const SourceManager &sources;
    const BridgeRequest &request;
    SmallVector<bool> open; // whether each header that is being read is the system's
    unsigned count = 0;     // of the tokens so far
    bool is_import = false; // the latest inclusion
    bool has_code = false;  // the source's own has begun
    bool has_failed = false;
};

void report_methods(const ObjCContainerDecl *container, const ObjCInterfaceDecl *owner, const Decl *category,
                    const BridgeRequest &request)
{
    const SourceManager &sources = container->getASTContext().getSourceManager();
    for (const ObjCMethodDecl *method : container->methods())
        bridge_add_site(&request, {hash_of(method->getSelector().getAsString()),
                                   hash_add(hash_of(owner != nullptr ? owner->getName() : ""),
                                            method->isClassMethod() ? 1 : 0),
                                   place_of(sources, category != nullptr ? category : method)});
}

// What a category adopts is searched in the order of the categories.
void report_adopted(const ObjCProtocolDecl *protocol, const ObjCCategoryDecl *category,
                    const BridgeRequest &request)
{
    if (!protocol->hasDefinition())
        return;
    report_methods(protocol->getDefinition(), category->getClassInterface(), category, request);
    for (const ObjCProtocolDecl *inherited : protocol->protocols())
        report_adopted(inherited, category, request);
}

void report_declaration(const Decl *declaration, const BridgeRequest &request)
{
    if (const auto *category = dyn_cast<ObjCCategoryDecl>(declaration)) {
        report_methods(category, category->getClassInterface(), nullptr, request);
        for (const ObjCProtocolDecl *protocol : category->protocols())
            report_adopted(protocol, category, request);
    } else if (isa<ObjCInterfaceDecl, ObjCProtocolDecl>(declaration)) {
        report_methods(cast<ObjCContainerDecl>(declaration), dyn_cast<ObjCInterfaceDecl>(declaration),
                       nullptr, request);
    } else if (isa<FunctionDecl, VarDecl>(declaration) && !declaration->isImplicit()) {
        bridge_add_site(&request, {hash_of(cast<NamedDecl>(declaration)->getName()), 0,
                                   place_of(declaration->getASTContext().getSourceManager(), declaration)});
    }
}

} // namespace

TokenWatcher watch_header_order(CompilerInstance &compiler, const BridgeRequest &request)
{
    if (request.transcriber == nullptr && request.replay == nullptr)
        return nullptr;
    auto watcher = std::make_unique<OrderWatcher>(compiler, request);
    TokenWatcher see = [&order = *watcher](const Token &token) { order.see(token); };
    compiler.getPreprocessor().addPPCallbacks(std::move(watcher));
    return see;
}

void report_declarations(ASTContext &context, const BridgeRequest &request)
{
    if (request.transcriber == nullptr && request.replay == nullptr)
        return;
    for (const Decl *declaration : context.getTranslationUnitDecl()->noload_decls())
        if (!declaration->isFromASTFile())
            report_declaration(declaration, request);
}

} // namespace ptrlint
