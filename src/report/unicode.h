// Reads bytes that ought to be UTF-8, and makes them fit for a terminal or for JSON.
#ifndef PTRLINT_REPORT_UNICODE_H
#define PTRLINT_REPORT_UNICODE_H

#include "support/text.h"

typedef struct {
    uint32_t code; // U+FFFD unless it is valid
    uint32_t size; // in bytes, at least 1
    bool is_valid;
} Character;

// Decodes the first of `size` bytes, which is not 0; a sequence that breaks off is one invalid character.
Character unicode_decode(const char *bytes, size_t size);

// Whether a byte can only be the second or a later one of a character.
bool unicode_is_continuation(char byte);

// Returns the string as valid UTF-8, with U+FFFD in place of each invalid character.
const char *unicode_repair(Arena *arena, const char *string);

// Appends the character at `bytes`, or a stand-in such as <U+001B>; returns whether it stands for itself.
bool unicode_append_visible(Arena *arena, Text *text, const char *bytes, Character character);

// Returns the string with a stand-in for whatever a terminal would obey, but for the controls in `kept`.
const char *unicode_visible(Arena *arena, const char *string, const char *kept);

#endif
