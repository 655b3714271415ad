// Which files a source's directives lead to, by the preprocessor alone.
#ifndef PTRLINT_FRONTEND_BRIDGE_INCLUSIONS_HPP
#define PTRLINT_FRONTEND_BRIDGE_INCLUSIONS_HPP

#include <clang/Frontend/CompilerInstance.h>

#include "frontend/bridge/bridge.h"

namespace ptrlint
{

// Fills the request's inclusions.
void list_inclusions(clang::CompilerInstance &compiler, const BridgeRequest &request);

} // namespace ptrlint

#endif
