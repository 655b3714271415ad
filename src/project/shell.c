#include "project/shell.h"

#include <string.h>

static bool is_blank(char letter)
{
    return letter && strchr(" \t\r\n", letter);
}

// Returns the position after any backslashes that join two lines.
static const char *skip_continuations(const char *at)
{
    while (at[0] == '\\' && at[1 + (at[1] == '\r')] == '\n')
        at = strchr(at, '\n') + 1;
    return at;
}

static const char *skip_blanks(const char *at)
{
    while (is_blank(*(at = skip_continuations(at))))
        at++;
    return at;
}

static bool is_escape(const char *at, char quote)
{
    return at[0] == '\\' && at[1] && (!quote || (quote == '"' && strchr("\"\\$`", at[1])));
}

// Copies one word to `*out`; returns where it ends, or null inside a quote.
static const char *copy_word(const char *at, char **out)
{
    for (char quote = '\0';; at++) {
        if (quote != '\'')
            at = skip_continuations(at);
        if (!*at || (!quote && is_blank(*at)))
            return quote ? NULL : at;
        if (is_escape(at, quote))
            *(*out)++ = *++at;
        else if (*at == quote)
            quote = '\0';
        else if (!quote && (*at == '"' || *at == '\''))
            quote = *at;
        else
            *(*out)++ = *at;
    }
}

bool shell_split(Arena *arena, const char *command, Strings *words)
{
    // No word is longer than its spelling, and each terminator takes the place of a blank.
    char *out = arena_array(arena, char, strlen(command) + 1);
    for (const char *at = skip_blanks(command); *at; at = skip_blanks(at)) {
        vector_push(arena, words, out);
        at = copy_word(at, &out);
        if (!at)
            return false;
        *out++ = '\0';
    }
    return true;
}
