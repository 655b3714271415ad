// Parses with the user's flags, and only then generates code with our own, so that macros match their build.
#include "frontend/bridge/body_places.hpp"
#include "frontend/bridge/deallocators.hpp"
#include "frontend/bridge/describer.hpp"
#include "frontend/bridge/files.hpp"
#include "frontend/bridge/hoisting.hpp"
#include "frontend/bridge/inclusions.hpp"
#include "frontend/bridge/invocations.hpp"
#include "frontend/bridge/modules.hpp"
#include "frontend/bridge/sharing.hpp"

#include <clang/Basic/DiagnosticLex.h>
#include <clang/Basic/DiagnosticParse.h>
#include <clang/CodeGen/ModuleBuilder.h>
#include <clang/Frontend/CompilerInstance.h>
#include <clang/Frontend/FrontendActions.h>
#include <clang/Frontend/TextDiagnosticPrinter.h>
#include <clang/Frontend/Utils.h>
#include <clang/Lex/PreprocessorOptions.h>
#include <llvm/IR/LLVMContext.h>
#include <llvm/IR/Module.h>

#include <forward_list>

using namespace clang;

namespace ptrlint
{
namespace
{

struct Job {
    const BridgeRequest &request;
    SourceFacts &facts;
    BridgeResult result;
    MarkedNodes marked;
};

CodeGenOptions generation_options(const CompilerInstance &compiler)
{
    CodeGenOptions options;
    options.CodeModel = compiler.getCodeGenOpts().CodeModel;
    options.MainFileName = compiler.getCodeGenOpts().MainFileName;
    // This default is not the driver's. It would make a global of each local array that is const.
    options.MergeAllConstants = false;
    options.NoCommon = compiler.getCodeGenOpts().NoCommon;
    options.setFiniteLoops(compiler.getCodeGenOpts().getFiniteLoops());
#if LLVM_VERSION_MAJOR >= 22
    options.setExceptionHandling(compiler.getCodeGenOpts().getExceptionHandling());
#endif
    options.DebugCompilationDir = "/";
    options.setDebugInfo(llvm::codegenoptions::DebugLineTablesOnly);
    options.DebugColumnInfo = true;
    options.DiscardValueNames = false;
    // Every send stays a send, and in each runtime this is the method that calls objc_msgSend.
    options.ObjCConvertMessagesToRuntimeCalls = false;
    options.setObjCDispatchMethod(compiler.getLangOpts().ObjCRuntime.isNeXTFamily()
                                      ? CodeGenOptions::Legacy
                                      : CodeGenOptions::NonLegacy);
    return options;
}

void remove_instrumentation(LangOptions &language)
{
    language.Sanitize.clear();
    language.setTrivialAutoVarInit(LangOptions::TrivialAutoVarInitKind::Uninitialized);
    if (language.getSignedOverflowBehavior() == LangOptions::SOB_Trapping)
        language.setSignedOverflowBehavior(LangOptions::SOB_Defined);
    language.ElideConstructors = false; // a struct that is returned keeps a slot of its own
}

// Generating a class's code adds such methods to it, and would add them again.
void remove_generated_methods(Decl *declaration)
{
    auto *implementation = dyn_cast<ObjCImplementationDecl>(declaration);
    if (implementation == nullptr)
        return;
    for (ObjCMethodDecl *method : llvm::to_vector(implementation->methods()))
        if (method->getSelector().getNameForSlot(0).starts_with(".cxx_"))
            implementation->removeDecl(method);
}

// What is precompiled is loaded on demand, and what it refers to with it. Code generation would ask too late.
void load_definition(Decl *declaration)
{
    if (auto *variable = dyn_cast<VarDecl>(declaration))
        variable->getInit();
    else
        declaration->getBody();
}

void declare_globals(CodeGenerator &generator, Describer &describer)
{
    for (const llvm::GlobalValue &global : generator.GetModule()->global_values()) {
        if (const Decl *declaration = generator.GetDeclForMangledName(global.getName())) {
            describer.declare(global.getName(), declaration);
            forget_if_coroutine(declaration);
        } else {
            describer.declare_runtime(global);
        }
    }
}

class Recorder : public ASTConsumer
{
  public:
    Recorder(CompilerInstance &instance, Job &work) : compiler(instance), job(work)
    {
    }

    bool HandleTopLevelDecl(DeclGroupRef group) override
    {
        declarations.append(group.begin(), group.end());
        return true;
    }

    void CompleteTentativeDefinition(VarDecl *variable) override
    {
        tentative_definitions.push_back(variable);
    }

    bool shouldSkipFunctionBody(Decl *declaration) override
    {
        const std::optional<unsigned> offset = offset_in_source(declaration);
        return offset && *offset != job.request.compilation->revised->name;
    }

    void HandleTranslationUnit(ASTContext &context) override
    {
        job.result.has_parsed = !compiler.getDiagnostics().hasErrorOccurred() &&
                                (job.request.replay == nullptr || replay_holds(job.request.replay));
        if (!job.result.has_parsed)
            return;
        report_declarations(context, job.request);
        // Clang crashes on a category's direct methods when it generates code for GNUstep.
        compiler.getLangOpts().ObjCDisableDirectMethodsForTesting =
            !context.getLangOpts().ObjCRuntime.isNeXTFamily();
        Describer describer(context, job.facts, job.request.compilation->precompiled.path);
        describe(describer);
        probe_module_inputs(compiler, job.request);
        remove_instrumentation(compiler.getLangOpts());
        job.facts.positions.builder->unit->uses_arc = context.getLangOpts().ObjCAutoRefCount;
        job.facts.positions.builder->unit->has_exceptions = context.getLangOpts().Exceptions;
        CodeGenOptions options = generation_options(compiler);
        job.result.module = generate(context, options, &describer);
        if (!job.request.compilation->finds_traffic || !context.getLangOpts().ObjCAutoRefCount)
            return;
        llvm::for_each(declarations, remove_generated_methods);
        // ARC's own code differs when it is meant for the optimiser.
        options.OptimizationLevel = 2;
        options.setInlining(CodeGenOptions::NormalInlining);
        job.result.module_to_optimize = generate(context, options, nullptr);
    }

  private:
    // Looking at one declaration may load more from a module, so these loops cannot use iterators.
    void describe(Describer &describer)
    {
        describer.describe_files();
        for (size_t index = 0; index != declarations.size(); index++) { // NOLINT(modernize-loop-convert)
            load_definition(declarations[index]);
            list_body(declarations[index], job.request, job.result.bodies);
            // The unit of a revision has the unused functions of its headers already.
            const bool is_wanted =
                job.request.compilation->revised == nullptr || offset_in_source(declarations[index]);
            describer.describe_scope(declarations[index], job.request.emits_unused && is_wanted,
                                     job.request.compilation->root);
        }
        describer.describe_methods();
        describer.describe_macro_tests();
        job.marked = describer.mark_nodes();
    }

    LLVMModuleRef generate(ASTContext &context, const CodeGenOptions &options, Describer *describer)
    {
        // A module lives in its context until the worker ends. In a shared one, types would be renamed.
        static std::forward_list<llvm::LLVMContext> contexts;
        std::unique_ptr<CodeGenerator> generator(
            CreateLLVMCodeGen(compiler.getDiagnostics(), options.MainFileName,
                              &compiler.getVirtualFileSystem(), compiler.getHeaderSearchOpts(),
                              compiler.getPreprocessorOpts(), options, contexts.emplace_front()));
        generator->Initialize(context);
        // A protocol gives only tables for the runtime, and to make those would load all its methods.
        for (size_t index = 0; index != declarations.size(); index++) // NOLINT(modernize-loop-convert)
            if (!isa<ObjCProtocolDecl>(declarations[index]))
                generator->HandleTopLevelDecl(DeclGroupRef(declarations[index]));
        for (VarDecl *variable : tentative_definitions)
            generator->CompleteTentativeDefinition(variable);
        generator->HandleTranslationUnit(context);
        if (describer != nullptr && generator->GetModule() != nullptr) {
            describer->describe_records(*generator);
            declare_globals(*generator, *describer);
        }
        LLVMModuleRef module =
            llvm::wrap(std::unique_ptr<llvm::Module>(generator->ReleaseModule()).release());
        llvm::BuryPointer(std::move(generator));
        return module;
    }

    CompilerInstance &compiler;
    Job &job;
    SmallVector<Decl *> declarations;
    SmallVector<VarDecl *> tentative_definitions;
};

class RecordAction : public ASTFrontendAction
{
  public:
    explicit RecordAction(Job &work) : job(work)
    {
    }

  protected:
    std::unique_ptr<ASTConsumer> CreateASTConsumer(CompilerInstance &compiler, StringRef /*file*/) override
    {
        accept_deallocators(compiler.getPreprocessor(), watch_header_order(compiler, job.request));
        resume_shared_parse(compiler.getPreprocessor(), job.request);
        return std::make_unique<Recorder>(compiler, job);
    }

  private:
    Job &job;
};

class ErrorPrinter : public TextDiagnosticPrinter
{
  public:
    template <typename Options>
    ErrorPrinter(llvm::raw_ostream &stream, Options &&options, const MarkedNodes &nodes)
        : TextDiagnosticPrinter(stream, std::forward<Options>(options)), output(stream), marked(nodes)
    {
    }

    void HandleDiagnostic(DiagnosticsEngine::Level level, const Diagnostic &diagnostic) override
    {
        if (!print_at_origin(level, diagnostic))
            TextDiagnosticPrinter::HandleDiagnostic(level, diagnostic);
        if (diagnostic.getID() == diag::err_pp_file_not_found)
            missing = diagnostic.getArgStdStr(0);
        has_import |= diagnostic.getID() == diag::err_atimport;
        if (level < DiagnosticsEngine::Error || diagnostic.getLocation().isValid())
            return;
        for (unsigned index = 0; index < diagnostic.getNumArgs(); index++) {
            if (diagnostic.getArgKind(index) == DiagnosticsEngine::ak_std_string)
                quoted += diagnostic.getArgStdStr(index) + "\n";
            else if (diagnostic.getArgKind(index) == DiagnosticsEngine::ak_c_string)
                quoted += std::string(diagnostic.getArgCStr(index)) + "\n";
        }
    }

    const std::string &rejected() const
    {
        return quoted;
    }

    const std::string &missing_header() const
    {
        return missing;
    }

    bool needs_modules() const
    {
        return has_import;
    }

  private:
    // Code is generated from marked nodes, so its errors have to be led back to the source.
    bool print_at_origin(DiagnosticsEngine::Level level, const Diagnostic &diagnostic)
    {
        if (level < DiagnosticsEngine::Error || marked.file.isInvalid() ||
            diagnostic.getLocation().isInvalid())
            return false;
        const SourceManager &sources = diagnostic.getSourceManager();
        const auto [file, offset] = sources.getDecomposedLoc(diagnostic.getLocation());
        if (file != marked.file)
            return false;
        NumErrors++;
        SmallString<0> message;
        diagnostic.FormatDiagnostic(message);
        sources.getFileLoc(marked.origins[offset]).print(output, sources);
        output << ": error: " << message << "\n";
        return true;
    }

    llvm::raw_ostream &output;
    const MarkedNodes &marked;
    std::string quoted, missing;
    bool has_import = false;
};

#if LLVM_VERSION_MAJOR >= 21
DiagnosticOptions *make_options()
{
    return new DiagnosticOptions();
}

DiagnosticOptions &as_argument(DiagnosticOptions *options)
{
    return *options;
}
#else
DiagnosticOptions *make_options()
{
    auto *options = new DiagnosticOptions();
    options->Retain();
    return options;
}

DiagnosticOptions *as_argument(DiagnosticOptions *options)
{
    return options;
}
#endif

std::unique_ptr<CompilerInstance> make_compiler(std::shared_ptr<CompilerInvocation> invocation,
                                                IntrusiveRefCntPtr<llvm::vfs::FileSystem> files,
                                                ErrorPrinter &printer)
{
#if LLVM_VERSION_MAJOR >= 21
    auto compiler = std::make_unique<CompilerInstance>(std::move(invocation));
#else
    auto compiler = std::make_unique<CompilerInstance>();
    compiler->setInvocation(std::move(invocation));
#endif
#if LLVM_VERSION_MAJOR >= 22
    compiler->createVirtualFileSystem(std::move(files), &printer);
    compiler->createDiagnostics(&printer, false);
#else
#if LLVM_VERSION_MAJOR >= 20
    compiler->createDiagnostics(*files, &printer, false);
#else
    compiler->createDiagnostics(&printer, false);
#endif
    compiler->createFileManager(createVFSFromCompilerInvocation(
        compiler->getInvocation(), compiler->getDiagnostics(), std::move(files)));
#endif
    return compiler;
}

void adjust(CompilerInvocation &invocation, const BridgeRequest &request)
{
    PreprocessorOptions &preprocessor = invocation.getPreprocessorOpts();
    invocation.getFrontendOpts().DisableFree = !request.compilation->is_one_of_many;
    invocation.getFrontendOpts().SkipFunctionBodies = request.compilation->revised != nullptr;
    vector_each (const EditedFile, file, &request.compilation->edited_files)
        preprocessor.addRemappedFile(file->path,
                                     llvm::MemoryBuffer::getMemBufferCopy(
                                         StringRef(file->contents.items, file->contents.count), file->path)
                                         .release());
    load_shared_parse(preprocessor, request);
}

void run(Job &job, DiagnosticOptions *options, ErrorPrinter &printer)
{
    const auto diagnostics = llvm::makeIntrusiveRefCnt<DiagnosticsEngine>(
        llvm::makeIntrusiveRefCnt<DiagnosticIDs>(), as_argument(options), &printer, false);
    diagnostics->setIgnoreAllWarnings(true);
    std::shared_ptr<CompilerInvocation> invocation = make_invocation(job.request, diagnostics);
    job.result.is_command_rejected = invocation == nullptr;
    if (job.result.is_command_rejected || job.request.checks_command)
        return;
    adjust(*invocation, job.request);
    std::unique_ptr<CompilerInstance> compiler = make_compiler(
        std::move(invocation), file_system(job.request, job.request.probes != nullptr), printer);
    compiler->setVerboseOutputStream(llvm::nulls());
    if (job.request.inclusions != nullptr) {
        list_inclusions(*compiler, job.request);
    } else if (job.request.parse_output != nullptr) {
        job.result.has_parsed = write_shared_parse(*compiler, job.request, job.facts);
    } else {
        RecordAction action(job);
        compiler->ExecuteAction(action);
    }
    if (!job.request.compilation->is_one_of_many)
        llvm::BuryPointer(std::move(compiler));
}

} // namespace
} // namespace ptrlint

BridgeResult bridge_compile(const BridgeRequest *request, SourceFacts *facts)
{
    ptrlint::Job job = {*request, *facts, {}, {}};
    std::string errors;
    llvm::raw_string_ostream stream(errors);
    // Up to version 20 Clang counts references to it, and later borrows it, so it is never freed.
    static auto *const options = ptrlint::make_options();
    ptrlint::ErrorPrinter printer(stream, ptrlint::as_argument(options), job.marked);
    ptrlint::run(job, options, printer);
    text_append(request->arena, &job.result.errors, errors.c_str());
    if (!printer.missing_header().empty())
        text_append_format(request->arena, &job.result.errors,
                           "if the build generates '%s', build the project once first\n",
                           printer.missing_header().c_str());
    text_append(request->arena, &job.result.rejected, printer.rejected().c_str());
    job.result.needs_modules = printer.needs_modules();
    return job.result;
}
