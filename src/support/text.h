// Strings in an arena, and a buffer to build them in.
#ifndef PTRLINT_SUPPORT_TEXT_H
#define PTRLINT_SUPPORT_TEXT_H

#include "support/vector.h"

#include <stdarg.h>
#include <stdbool.h>
#include <string.h>

#define PRINTF_LIKE(format_index, first_argument) \
    __attribute__((format(printf, format_index, first_argument)))

// Bytes that grow at the end. A zeroed Text is empty and ready to use.
typedef VECTOR(char) Text;

// Appends bytes, a string, or formatted text.
void text_append_bytes(Arena *arena, Text *text, const void *bytes, size_t size);
void text_append(Arena *arena, Text *text, const char *string);
void text_append_format(Arena *arena, Text *text, const char *format, ...) PRINTF_LIKE(3, 4);

// Returns the text as a string, which is valid until the next append.
const char *text_string(const Text *text);

// Returns a new string made of `size` bytes, or by a format.
char *text_copy(Arena *arena, const char *bytes, size_t size);
char *text_format(Arena *arena, const char *format, ...) PRINTF_LIKE(2, 3);
char *text_format_list(Arena *arena, const char *format, va_list arguments) PRINTF_LIKE(2, 0);

// Names are tried against whole tables of prefixes, and nearly all differ at once.
static inline bool text_starts_with(const char *string, const char *prefix)
{
    return !*prefix || (*string == *prefix && strncmp(string, prefix, strlen(prefix)) == 0);
}

bool text_equal(const char *left, const char *right);
bool text_ends_with(const char *string, const char *suffix);
bool text_contains_in_any_case(const char *string, const char *part);

#endif
