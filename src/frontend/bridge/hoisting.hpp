// Watches the order of headers, for a parse that has some of them ahead of their turn.
#ifndef PTRLINT_FRONTEND_BRIDGE_HOISTING_HPP
#define PTRLINT_FRONTEND_BRIDGE_HOISTING_HPP

#include <clang/Frontend/CompilerInstance.h>

#include "frontend/bridge/bridge.h"
#include "frontend/bridge/deallocators.hpp"

namespace ptrlint
{

// If the request has a transcriber or a replay, has the parse that is about to start report to that. Returns
// what must then see each token, or null. A parse whose replay fails is cut short.
TokenWatcher watch_header_order(clang::CompilerInstance &compiler, const BridgeRequest &request);

// Likewise reports the methods, functions and variables that the parse has declared itself.
void report_declarations(clang::ASTContext &context, const BridgeRequest &request);

} // namespace ptrlint

#endif
