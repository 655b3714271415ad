// The driver searches for a toolchain each time, so a worker runs it once for all sources with the same
// flags.
#include "frontend/bridge/invocations.hpp"

#include "frontend/bridge/files.hpp"

#include <clang/Frontend/Utils.h>
#include <llvm/Support/Path.h>

#if LLVM_VERSION_MAJOR >= 22
#include <clang/Driver/CreateInvocationFromArgs.h>
#endif

using namespace clang;

namespace ptrlint
{
namespace
{

std::string all_but_name(const BridgeRequest &request)
{
    std::string key = request.compilation->directory;
    for (const char *word : ArrayRef(request.command.items, request.command.count).drop_back())
        key.append(1, '\0').append(word);
    return key.append(1, '\0').append(llvm::sys::path::extension(request.compilation->path));
}

std::shared_ptr<CompilerInvocation> copy_for(const CompilerInvocation &model, StringRef path)
{
    auto copy = std::make_shared<CompilerInvocation>(model);
    FrontendInputFile &input = copy->getFrontendOpts().Inputs.front();
    input = FrontendInputFile(path, input.getKind(), input.isSystem());
    copy->getCodeGenOpts().MainFileName = llvm::sys::path::filename(path);
    return copy;
}

} // namespace

std::shared_ptr<CompilerInvocation> make_invocation(const BridgeRequest &request,
                                                    const IntrusiveRefCntPtr<DiagnosticsEngine> &diagnostics)
{
    static auto *const models = new llvm::StringMap<CompilerInvocation>();
    const std::string key = all_but_name(request);
    if (const auto known = models->find(key); known != models->end())
        return copy_for(known->second, request.compilation->path);
    CreateInvocationOptions creation;
    creation.VFS = file_system(request, false);
    creation.Diags = diagnostics;
    std::shared_ptr<CompilerInvocation> invocation =
        createInvocation(ArrayRef(request.command.items, request.command.count), creation);
    if (invocation == nullptr || diagnostics->getClient()->getNumErrors() > 0)
        return nullptr;
    models->try_emplace(key, *invocation);
    return invocation;
}

} // namespace ptrlint
