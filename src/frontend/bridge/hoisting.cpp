#include "frontend/bridge/hoisting.hpp"

#include "frontend/bridge/files.hpp"

#include <clang/AST/DeclObjC.h>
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

MethodSite site_of(const SourceManager &sources, const ObjCMethodDecl *method)
{
    const auto [id, offset] = sources.getDecomposedExpansionLoc(method->getLocation());
    const OptionalFileEntryRef file = sources.getFileEntryRefForID(id);
    const ObjCInterfaceDecl *owner = method->getClassInterface();
    return {hash_of(method->getSelector().getAsString()),
            hash_add(hash_of(owner != nullptr ? owner->getName() : ""), method->isClassMethod() ? 1 : 0),
            file ? identity_of(*file) : 0, offset};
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
        for (const ObjCMethodList *item = &list; item != nullptr; item = item->getNext()) {
            const MethodSite site = site_of(sema.getSourceManager(), item->getMethod());
            methods.emplace_back(replay_time(replay, site.header, site.offset), item->getMethod());
        }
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
        : compiler(instance), sources(instance.getSourceManager()), request(work)
    {
    }

    // To cut the parse short, it makes each token the end of the file.
    void see(const Token &token)
    {
        if (is_watching && request.replay != nullptr && open.empty() && 
            sources.isWrittenInMainFile(sources.getExpansionLoc(token.getLocation())))
            finish();
        if (has_failed) {
            const_cast<Token &>(token).startToken();
            const_cast<Token &>(token).setKind(tok::eof);
        } else if (is_watching && !token.isAnnotation()) {
            mention(token);
        }
    }

    void LexedFileChanged(FileID id, LexedFileChangeReason reason, SrcMgr::CharacteristicKind kind,
                          FileID previous, SourceLocation /*location*/) override
    {
        const bool is_entered = reason == LexedFileChangeReason::EnterFile;
        const OptionalFileEntryRef file = sources.getFileEntryRefForID(is_entered ? id : previous);
        if (!is_watching || !file || (is_entered ? id : previous) == sources.getMainFileID())
            return;
        if (is_entered) {
            open.push_back(SrcMgr::isSystem(kind));
            note(HEADER_ENTER, identity_of(*file), sources.getFileOffset(sources.getIncludeLoc(id)));
            note(HEADER_MENTION, hash_of(PRAGMAS), 0);
        } else {
            note(HEADER_LEAVE, 0, 0);
            open.pop_back();
        }
    }

    void FileSkipped(const FileEntryRef &file, const Token &name, SrcMgr::CharacteristicKind kind) override
    {
        open.push_back(SrcMgr::isSystem(kind));
        note(HEADER_SKIP, identity_of(file), sources.getFileOffset(sources.getExpansionLoc(name.getLocation())));
        open.pop_back();
    }

    void MacroDefined(const Token &name, const MacroDirective *directive) override
    {
        if (is_watching)
            define(name.getIdentifierInfo()->getName(), hash_definition(*directive->getMacroInfo()));
    }

    void MacroUndefined(const Token &name, const MacroDefinition & /*definition*/,
                        const MacroDirective * /*directive*/) override
    {
        note(HEADER_DEFINE, hash_of(name.getIdentifierInfo()->getName()), 0);
    }

    void MacroExpands(const Token &name, const MacroDefinition & /*definition*/, SourceRange /*range*/,
                      const MacroArgs * /*arguments*/) override
    {
        mention(name);
    }

    void Defined(const Token &name, const MacroDefinition & /*definition*/, SourceRange /*range*/) override
    {
        mention(name);
    }

    void Ifdef(SourceLocation /*location*/, const Token &name, const MacroDefinition & /*definition*/) override
    {
        mention(name);
    }

    void Ifndef(SourceLocation /*location*/, const Token &name, const MacroDefinition & /*definition*/) override
    {
        mention(name);
    }

    void If(SourceLocation location, SourceRange /*condition*/, ConditionValueKind /*value*/) override
    {
        mention_line(location);
    }

    void Elif(SourceLocation location, SourceRange /*condition*/, ConditionValueKind /*value*/,
              SourceLocation /*start*/) override
    {
        mention_line(location);
    }

    // What these pragmas set holds for the headers that follow, so it counts as a macro that each mentions.
    void PragmaDirective(SourceLocation location, PragmaIntroducerKind /*introducer*/) override
    {
        const char *start = is_watching ? sources.getCharacterData(location) : "";
        const StringRef line(start, strcspn(start, "\n"));
        if (!line.contains("mark") && (line.contains("pack") || line.contains("align") ||
                                       line.contains("attribute") || line.contains("_macro")))
            define(PRAGMAS, hash_of(line));
    }

  private:
    static constexpr const char *PRAGMAS = "#pragma";

    bool is_in_system() const
    {
        return !open.empty() && open.back();
    }

    void note(HeaderStepKind kind, uint64_t name, uint32_t value)
    {
        const HeaderStep step = {name, value, 0, kind, is_in_system() ? 1U : 0U};
        if (request.transcriber != nullptr)
            transcript_add(request.transcriber, step);
        else if (is_watching)
            has_failed = !replay_follow(request.replay, step);
    }

    void mention(const Token &token)
    {
        if (is_watching && token.getIdentifierInfo() != nullptr)
            note(HEADER_MENTION, hash_of(token.getIdentifierInfo()->getName()), 0);
    }

    // Clang has no callback for a name in a condition that is no macro.
    void mention_line(SourceLocation start)
    {
        if (!is_watching)
            return;
        const auto [id, offset] = sources.getDecomposedLoc(start);
        const StringRef text = sources.getBufferData(id);
        Lexer lexer(sources.getLocForStartOfFile(id), compiler.getLangOpts(), text.begin(),
                    text.begin() + offset, text.end());
        Token token;
        lexer.LexFromRawLexer(token);
        for (lexer.LexFromRawLexer(token); !token.isAtStartOfLine() && token.isNot(tok::eof);
             lexer.LexFromRawLexer(token))
            if (token.is(tok::raw_identifier))
                note(HEADER_MENTION, hash_of(token.getRawIdentifier()), 0);
    }

    uint64_t hash_definition(const MacroInfo &macro) const
    {
        uint64_t hash = macro.isFunctionLike() ? 1 : 0;
        for (const IdentifierInfo *parameter : macro.params())
            hash = hash_add(hash, hash_of(parameter->getName()));
        SmallString<64> buffer;
        for (const Token &token : macro.tokens())
            hash = hash_add(hash, hash_of(compiler.getPreprocessor().getSpelling(token, buffer)));
        return hash;
    }

    void define(StringRef name, uint64_t hash)
    {
        note(HEADER_DEFINE, hash_of(name), static_cast<MacroMeaning>(hash >> 34 | 1) << 1 | (is_in_system() ? 1U : 0U));
    }

    void finish()
    {
        is_watching = false;
        has_failed = !replay_finish(request.replay);
        Sema &sema = compiler.getSema();
        sema.addExternalSource(new MethodSorter(sema, request.replay));
    }

    CompilerInstance &compiler;
    const SourceManager &sources;
    const BridgeRequest &request;
    SmallVector<bool> open; // whether each header that is being read is the system's
    bool is_watching = true;
    bool has_failed = false;
};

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

void report_methods(ASTContext &context, const BridgeRequest &request)
{
    if (request.transcriber == nullptr && request.replay == nullptr)
        return;
    for (const Decl *declaration : context.getTranslationUnitDecl()->noload_decls()) {
        const auto *container = dyn_cast<ObjCContainerDecl>(declaration);
        if (container == nullptr || container->isFromASTFile() || isa<ObjCImplDecl>(container))
            continue;
        for (const ObjCMethodDecl *method : container->methods())
            bridge_add_method(&request, site_of(context.getSourceManager(), method));
    }
}

} // namespace ptrlint
