#include "support/statement.h"

#include <string.h>

// Stands at a token that is in no directive, or at the end.
typedef struct {
    const Text *text;
    const Tokens *code;
    uint32_t at;
    uint32_t last; // the token before
} Cursor;

static bool has_ended(const Cursor *cursor)
{
    return cursor->at >= cursor->code->count;
}

// Whether the token is one of some words, each of which has a space on both sides.
static bool is_among(const Cursor *cursor, const char *words)
{
    if (has_ended(cursor))
        return false;
    const Token *token = &cursor->code->items[cursor->at];
    size_t size = token->end - token->start;
    for (; words[1]; words = strchr(words + 1, ' '))
        if (strcspn(words + 1, " ") == size &&
            memcmp(words + 1, cursor->text->items + token->start, size) == 0)
            return true;
    return false;
}

static void advance(Cursor *cursor)
{
    cursor->last = cursor->at++;
    while (!has_ended(cursor) && cursor->code->items[cursor->at].is_in_directive)
        cursor->at++;
}

static bool accept(Cursor *cursor, const char *words)
{
    bool is_there = is_among(cursor, words);
    if (is_there)
        advance(cursor);
    return is_there;
}

// Passes one token, or all that a pair of brackets holds. Brackets that #if has left unpaired pass nothing.
static bool skip_group(Cursor *cursor)
{
    Cursor ahead = *cursor;
    uint32_t depth = 0;
    do {
        if (has_ended(&ahead) || (!depth && is_among(&ahead, " ) ] } ")))
            return false;
        depth += is_among(&ahead, " ( [ { @( @[ @{ ");
        depth -= is_among(&ahead, " ) ] } ");
        advance(&ahead);
    } while (depth);
    *cursor = ahead;
    return true;
}

// A macro may stand for a whole statement, semicolon and all.
static bool skip_bare_macro(Cursor *cursor)
{
    Cursor ahead = *cursor;
    if (is_among(cursor, " return ") || !skip_group(&ahead) || !is_among(&ahead, " ( ") ||
        !skip_group(&ahead) || has_ended(&ahead))
        return false;
    const Token *next = &ahead.code->items[ahead.at];
    bool is_bare =
        next->starts_line && next->kind == TOKEN_WORD && !is_among(cursor, " __attribute__ @property ");
    if (is_bare)
        *cursor = ahead;
    return is_bare;
}

// What ends at a closing bracket, and not at a semicolon, was a list, of which only the first item is meant.
static void skip_simple_statement(Cursor *cursor)
{
    Cursor first_item = {0};
    bool is_expression = false;
    while (!accept(cursor, " ; ")) {
        is_expression |= is_among(cursor, " = return ^ ") || is_among(cursor, " , ");
        if (!first_item.code && is_among(cursor, " , "))
            first_item = *cursor;
        if (is_among(cursor, " @interface @implementation @protocol @end ") && !is_expression)
            return;
        if (!is_expression && accept(cursor, " { "))
            return;
        if (!skip_group(cursor)) {
            *cursor = first_item.code ? first_item : *cursor;
            return;
        }
    }
}

static void skip_statement(Cursor *cursor)
{
    // A chain of `else if` may be too long for recursion.
    while (accept(cursor, " if ") && skip_group(cursor)) {
        skip_statement(cursor);
        if (!accept(cursor, " else "))
            return;
    }
    if (accept(cursor, " for while switch @synchronized @catch ")) {
        skip_group(cursor);
        skip_statement(cursor);
    } else if (accept(cursor, " do ")) {
        skip_statement(cursor);
        skip_simple_statement(cursor);
    } else if (accept(cursor, " else @autoreleasepool @finally ")) {
        skip_statement(cursor);
    } else if (accept(cursor, " @try ")) {
        do
            skip_statement(cursor);
        while (is_among(cursor, " @catch @finally "));
    } else if (is_among(cursor, " { ")) {
        skip_group(cursor);
    } else if (!skip_bare_macro(cursor)) {
        skip_simple_statement(cursor);
    }
}

uint32_t statement_last_token(const Text *text, const Tokens *code, uint32_t first)
{
    Cursor cursor = {text, code, first, first};
    if (!code->items[first].is_in_directive)
        skip_statement(&cursor);
    return cursor.last;
}
