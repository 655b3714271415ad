// Turns a command into the options of Clang's front end.
#ifndef PTRLINT_FRONTEND_BRIDGE_INVOCATIONS_HPP
#define PTRLINT_FRONTEND_BRIDGE_INVOCATIONS_HPP

#include "frontend/bridge/bridge.h"

#include <clang/Frontend/CompilerInvocation.h>

namespace ptrlint
{

// Returns null if the driver rejects the command, whose last word is the source.
std::shared_ptr<clang::CompilerInvocation>
make_invocation(const BridgeRequest &request,
                const llvm::IntrusiveRefCntPtr<clang::DiagnosticsEngine> &diagnostics);

} // namespace ptrlint

#endif
