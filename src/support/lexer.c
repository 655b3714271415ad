#include "support/lexer.h"

#include <ctype.h>
#include <string.h>

typedef struct {
    const char *bytes;
    uint32_t size;
} Input;

static bool has_at(Input input, uint32_t offset, const char *text)
{
    return offset < input.size && input.bytes[offset] == *text && strlen(text) <= input.size - offset &&
           memcmp(input.bytes + offset, text, strlen(text)) == 0;
}

static bool is_line_end(char byte)
{
    return byte == '\n' || byte == '\r';
}

// Proofs lex a whole project on each run, so these two use no library call.
static bool is_word_byte(char byte)
{
    return (uint8_t)((byte | 0x20) - 'a') < 26 || byte == '_' || (uint8_t)(byte - '0') < 10 ||
           (uint8_t)byte >= 0x80 || byte == '$';
}

static bool is_blank(char byte)
{
    return byte == ' ' || (byte >= '\t' && byte <= '\r') || !byte;
}

// Returns the size of a backslash and the line end that it joins over, or 0.
static uint32_t splice_size(Input input, uint32_t offset)
{
    if (input.bytes[offset] != '\\')
        return 0;
    if (has_at(input, offset, "\\\r\n"))
        return 3;
    return has_at(input, offset, "\\\n") || has_at(input, offset, "\\\r") ? 2 : 0;
}

static uint32_t end_of_word(Input input, uint32_t offset)
{
    while (offset < input.size && is_word_byte(input.bytes[offset]))
        offset++;
    return offset;
}

static uint32_t end_of_number(Input input, uint32_t offset)
{
    for (; (offset = end_of_word(input, offset)) < input.size; offset++) {
        char byte = input.bytes[offset];
        bool separates_digits =
            byte == '\'' && offset + 1 < input.size && isxdigit((uint8_t)input.bytes[offset + 1]);
        if (byte != '.' && !separates_digits)
            break;
    }
    return offset;
}

// With no `quote`, returns the end of the line.
static uint32_t end_of_quoted(Input input, uint32_t offset, const char *quote)
{
    while (offset < input.size && !is_line_end(input.bytes[offset])) {
        if (quote && input.bytes[offset] == *quote)
            return offset + 1;
        uint32_t splice = splice_size(input, offset);
        offset += splice ? splice : quote && input.bytes[offset] == '\\' ? 2 : 1;
    }
    return offset < input.size ? offset : input.size;
}

static uint32_t end_of_comment(Input input, uint32_t offset)
{
    const char *end = input.bytes + input.size;
    for (const char *at = input.bytes + offset;
         at + 1 < end && (at = memchr(at + 1, '/', (size_t)(end - at - 1)));)
        if (at[-1] == '*')
            return (uint32_t)(at + 1 - input.bytes);
    return input.size;
}

// Longest first: `<<=`, `>>=` and `...`, then `->`, doubled signs such as `++`, and those such as `+=`.
static uint32_t size_of_sign(Input input, uint32_t offset)
{
    char first = input.bytes[offset];
    if (offset + 1 == input.size)
        return 1;
    char second = input.bytes[offset + 1];
    if (second == '=')
        return first && strchr("<>=!+-*/%&|^", first) ? 2 : 1;
    if (second != first)
        return first == '-' && second == '>' ? 2 : 1;
    if (has_at(input, offset, "<<=") || has_at(input, offset, ">>=") || has_at(input, offset, "..."))
        return 3;
    return first && strchr("+-<>&|", first) ? 2 : 1;
}

static inline Token token_at(Input input, uint32_t start)
{
    const char *bytes = input.bytes;
    // Objective-C's @"text" and @keyword read as one token.
    uint32_t first = start + (bytes[start] == '@' && start + 1 < input.size);
    if (bytes[first] >= '0' && bytes[first] <= '9')
        return (Token){start, end_of_number(input, first), .kind = TOKEN_NUMBER};
    if (is_word_byte(bytes[first]))
        return (Token){start, end_of_word(input, first + 1), .kind = TOKEN_WORD};
    if (bytes[first] == '"' || bytes[first] == '\'')
        return (Token){start, end_of_quoted(input, first + 1, &bytes[first]), .kind = TOKEN_QUOTED};
    if (bytes[start] == '/' && has_at(input, start, "//"))
        return (Token){start, end_of_quoted(input, start, NULL), .kind = TOKEN_COMMENT};
    if (bytes[start] == '/' && has_at(input, start, "/*"))
        return (Token){start, end_of_comment(input, start + 2), .kind = TOKEN_COMMENT};
    return (Token){start, start + size_of_sign(input, start), .kind = TOKEN_SIGN};
}

Token lexer_token(const char *bytes, uint32_t size, uint32_t start)
{
    return token_at((Input){bytes, size}, start);
}

Lexer lexer_start(const Text *text)
{
    return (Lexer){text->items, text->count, lexer_mark_size(text->items, text->count), .starts_line = true};
}

static inline bool next_token(Lexer *lexer, Token *token)
{
    Input input = {lexer->bytes, lexer->size};
    uint32_t offset = lexer->offset;
    for (uint32_t splice = 0; offset < input.size; offset += splice ? splice : 1) {
        char byte = input.bytes[offset];
        splice = splice_size(input, offset);
        if (!splice && !is_blank(byte))
            break;
        if (is_line_end(byte)) {
            lexer->starts_line = true;
            lexer->is_in_directive = false;
        }
    }
    if (offset >= input.size)
        return false;
    *token = token_at(input, offset);
    lexer->is_in_directive |= lexer->starts_line && input.bytes[offset] == '#';
    token->starts_line = lexer->starts_line;
    token->is_in_directive = lexer->is_in_directive;
    lexer->starts_line &= token->kind == TOKEN_COMMENT;
    lexer->offset = token->end;
    return true;
}

bool lexer_next(Lexer *lexer, Token *token)
{
    return next_token(lexer, token);
}

// A quote ends with its line, unless a backslash joins that to the next.
void lexer_skip_plain_lines(Lexer *lexer)
{
    static const bool ends_run[UINT8_MAX + 1] = {
        ['{'] = true, ['}'] = true, ['#'] = true, ['/'] = true, ['\\'] = true, ['\n'] = true, ['\r'] = true};
    for (uint32_t offset = lexer->offset; offset < lexer->size && is_line_end(lexer->bytes[offset]);) {
        lexer->offset = offset++;
        while (offset < lexer->size && !ends_run[(uint8_t)lexer->bytes[offset]])
            offset++;
    }
}

void lexer_split(Arena *arena, const Text *text, Tokens *code, Tokens *comments)
{
    enum { BYTES_PER_TOKEN = 4 }; // fewer than most code has
    Lexer lexer = lexer_start(text);
    vector_reserve(arena, code, text->count / BYTES_PER_TOKEN);
    for (Token token; next_token(&lexer, &token);) {
        Tokens *list = token.kind == TOKEN_COMMENT ? comments : code;
        vector_push(arena, list, token);
    }
}

uint32_t lexer_mark_size(const char *bytes, size_t size)
{
    return size >= 3 && memcmp(bytes, "\xef\xbb\xbf", 3) == 0 ? 3 : 0;
}
