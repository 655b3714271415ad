// What a parse of headers has done that depends on their order, for frontend/replay.h to check.
#ifndef PTRLINT_FRONTEND_TRANSCRIPT_H
#define PTRLINT_FRONTEND_TRANSCRIPT_H

#include "support/map.h"

typedef enum {
    HEADER_ENTER,
    HEADER_LEAVE,
    HEADER_SKIP,    // it has been read, and is guarded or imported
    HEADER_DEFINE,  // or undefine
    HEADER_MENTION, // of a name, which may be a macro's
} HeaderStepKind;

enum {
    // The header is the system's; or the name is reserved for system headers, and one of those has it.
    STEP_IS_SYSTEM = 1 << 0,
    STEP_IS_IMPORT = 1 << 1,  // and not an #include
    STEP_IS_GUARDED = 1 << 2, // a header that is skipped has a guard or #pragma once
};

typedef struct {
    uint64_t name; // a hash of the header's identity, or of the name
    // For a header, the offset of the line that includes it. For a name, its MacroMeaning.
    uint32_t value;
    uint32_t end; // of HEADER_ENTER: the index of its HEADER_LEAVE
    uint32_t kind;
    uint32_t flags;
} HeaderStep;

// What a name means to the preprocessor: 0 if it is no macro, or else a hash of its definition, whose lowest
// bit says whether a system header has that.
typedef uint32_t MacroMeaning;

typedef struct {
    uint64_t header;
    uint64_t offset;
} HeaderPlace;

// Where a method, a function or a variable is declared.
typedef struct {
    uint64_t name;  // a hash of that, or of the selector
    uint64_t owner; // a hash of a method's + or -, and of its class; all protocols count as one
    HeaderPlace place;
} DeclarationSite;

typedef struct {
    VECTOR(HeaderStep) steps;
    VECTOR(DeclarationSite) sites;
} Transcript;

// It starts with only its first two fields set.
typedef struct {
    Arena *arena;
    Transcript *transcript;
    Indices open;   // the steps that have entered the headers being read
    Map meanings;   // by name
    Map mentions;   // by name: the latest step
    uint32_t since; // the latest step that has come to another header
} Transcriber;

// Fills in a mention's meaning, and where a header ends.
void transcript_add(Transcriber *transcriber, HeaderStep step);

// Returns the meaning of a macro whose definition has a hash.
MacroMeaning transcript_define(uint64_t hash, bool is_in_system);

// Returns a name's meaning in a map of them.
MacroMeaning transcript_meaning(const Map *meanings, uint64_t name);

#endif
