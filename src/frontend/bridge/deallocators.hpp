// GCC's `malloc(deallocator, index)` attribute, which Clang rejects up to version 20.
#ifndef PTRLINT_FRONTEND_BRIDGE_DEALLOCATORS_HPP
#define PTRLINT_FRONTEND_BRIDGE_DEALLOCATORS_HPP

#include <clang/AST/Decl.h>
#include <clang/Lex/Preprocessor.h>

namespace ptrlint
{

struct Deallocator {
    llvm::StringRef name; // empty if there is none
    uint32_t parameter;   // from 1
};

using TokenWatcher = llvm::unique_function<void(const clang::Token &)>;

// Makes the parse that is about to start accept the attribute. That may take its one watcher of tokens, so
// this also sets up any other.
void accept_deallocators(clang::Preprocessor &preprocessor, TokenWatcher other);

// Returns the first deallocator that a declaration names.
Deallocator deallocator_of(const clang::Decl *declaration);

// Whether it has `malloc` without arguments, which alone says that the result aliases nothing.
bool returns_fresh_memory(const clang::Decl *declaration);

} // namespace ptrlint

#endif
