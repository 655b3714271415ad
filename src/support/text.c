#include "support/text.h"

#include <stdio.h>
#include <string.h>
#include <strings.h>

void text_append_bytes(Arena *arena, Text *text, const void *bytes, size_t size)
{
    vector_reserve(arena, text, size + 1);
    if (size)
        memcpy(text->items + text->count, bytes, size);
    text->count += (uint32_t)size;
    text->items[text->count] = '\0';
}

void text_append(Arena *arena, Text *text, const char *string)
{
    text_append_bytes(arena, text, string, strlen(string));
}

void text_append_format(Arena *arena, Text *text, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    text_append(arena, text, text_format_list(arena, format, arguments));
    va_end(arguments);
}

const char *text_string(const Text *text)
{
    return text->count ? text->items : "";
}

char *text_copy(Arena *arena, const char *bytes, size_t size)
{
    char *copy = arena_array(arena, char, size + 1);
    if (size)
        memcpy(copy, bytes, size);
    return copy;
}

char *text_format(Arena *arena, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    char *string = text_format_list(arena, format, arguments);
    va_end(arguments);
    return string;
}

char *text_format_list(Arena *arena, const char *format, va_list arguments)
{
    va_list again;
    va_copy(again, arguments);
    int length = vsnprintf(NULL, 0, format, again);
    va_end(again);
    size_t size = length > 0 ? (size_t)length + 1 : 1;
    char *string = arena_array(arena, char, size);
    (void)vsnprintf(string, size, format, arguments);
    return string;
}

bool text_equal(const char *left, const char *right)
{
    return strcmp(left, right) == 0;
}

bool text_ends_with(const char *string, const char *suffix)
{
    size_t length = strlen(string);
    size_t suffix_length = strlen(suffix);
    return length >= suffix_length && text_equal(string + length - suffix_length, suffix);
}

bool text_contains_in_any_case(const char *string, const char *part)
{
    size_t length = strlen(part);
    while (*string && strncasecmp(string, part, length) != 0)
        string++;
    return *string != '\0';
}
