// The parse of headers that is written once and loaded for several sources.
#ifndef PTRLINT_FRONTEND_BRIDGE_SHARING_HPP
#define PTRLINT_FRONTEND_BRIDGE_SHARING_HPP

#include <clang/Frontend/CompilerInstance.h>

#include "frontend/bridge/bridge.h"

namespace ptrlint
{

// These two have a compilation start from the request's precompiled parse, if it has one.
void load_shared_parse(clang::PreprocessorOptions &options, const BridgeRequest &request);
void resume_shared_parse(clang::Preprocessor &preprocessor, const BridgeRequest &request);

// Writes the request's parse. Returns false if it has errors, or if to load it would not be the same as to
// read its headers.
bool write_shared_parse(clang::CompilerInstance &compiler, const BridgeRequest &request, SourceFacts &facts);

} // namespace ptrlint

#endif
