// The files that Clang sees.
#ifndef PTRLINT_FRONTEND_BRIDGE_FILES_HPP
#define PTRLINT_FRONTEND_BRIDGE_FILES_HPP

#include "frontend/bridge/bridge.h"

#include <clang/Basic/FileManager.h>
#include <llvm/Support/VirtualFileSystem.h>

namespace ptrlint
{

// The disk, and the compilation's virtual files over it. If it is watched, it fills the request's probes.
llvm::IntrusiveRefCntPtr<llvm::vfs::FileSystem> file_system(const BridgeRequest &request, bool is_watched);

// Returns a hash that is the same under any name of the file. A link in another folder counts as another
// file, since its includes are looked for there.
uint64_t identity_of(const clang::FileManager &files, clang::FileEntryRef file);

} // namespace ptrlint

#endif
