// The one door to Clang's C++ interface: from one parse, a module of LLVM IR and the facts that it forgets.
#ifndef PTRLINT_FRONTEND_BRIDGE_BRIDGE_H
#define PTRLINT_FRONTEND_BRIDGE_BRIDGE_H

#include <llvm-c/Types.h>

#ifdef __cplusplus
extern "C" {
#endif

#include "frontend/frontend.h"
#include "frontend/replay.h"
#include "frontend/source_facts.h"

typedef struct {
    const Compilation *compilation;
    Strings command;          // from the compiler's path to the file
    bool emits_unused;        // the project's unused functions too
    bool checks_command;      // and does nothing else
    const char *parse_output; // if not null, the parse is written there and no code is generated
    ParseLog *parse_log;      // of that; gets its words and its counter
    Transcriber *transcriber; // of that, if its headers are hoisted; or null
    Replay *replay;           // if it starts from such a parse, or null
    Inclusions *inclusions;   // if not null, it gets those and nothing is parsed
    Probes *probes;           // gets each path that is looked at; or null
    Arena *arena;             // for the result's texts
} BridgeRequest;

typedef struct {
    LLVMModuleRef module;             // null on failure; never freed
    LLVMModuleRef module_to_optimize; // the same code as -O2 would generate it, if traffic is to be found
    BodyPlaces bodies;                // in a source of plain C
    bool is_command_rejected;
    bool has_parsed;
    bool needs_modules; // an error was about `@import`
    Text errors;
    Text rejected; // what the errors about the command line quote, one on each line
} BridgeResult;

BridgeResult bridge_compile(const BridgeRequest *request, SourceFacts *facts);

// For the bridge to call, with a path as Clang has it.
void bridge_add_probe(const BridgeRequest *request, const char *path, uint64_t found);

// Likewise, with an identifier that has been read.
void bridge_add_word(const BridgeRequest *request, const char *bytes, size_t size);

// Likewise, for the transcriber or the replay.
void bridge_add_site(const BridgeRequest *request, DeclarationSite site);

// Likewise, for the result.
void bridge_add_body(const BridgeRequest *request, BodyPlaces *bodies, BodyPlace body);

// Likewise; this copies its text.
void bridge_add_inclusion(const BridgeRequest *request, Inclusion inclusion);

#ifdef __cplusplus
}
#endif

#endif
