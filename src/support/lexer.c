#include "support/lexer.h"

#include <ctype.h>
#include <string.h>

// Longest first.
static const char *const LONG_SIGNS[] = {"<<=", ">>=", "...", "->", "++", "--", "<<", ">>", "<=", ">=", "==",
                                         "!=",  "&&",  "||",  "+=", "-=", "*=", "/=", "%=", "&=", "|=", "^="};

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

static bool is_word_byte(char byte)
{
    return (uint8_t)byte >= 0x80 || isalnum((uint8_t)byte) || byte == '_' || byte == '$';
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

static uint32_t end_of_word(Input input, uint32_t offset, bool is_number)
{
    for (; offset < input.size; offset++) {
        char byte = input.bytes[offset];
        bool separates_digits =
            byte == '\'' && offset + 1 < input.size && isxdigit((uint8_t)input.bytes[offset + 1]);
        if (!is_word_byte(byte) && !(is_number && (byte == '.' || separates_digits)))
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
    while (offset + 1 < input.size && (input.bytes[offset] != '*' || input.bytes[offset + 1] != '/'))
        offset++;
    return offset + 1 < input.size ? offset + 2 : input.size;
}

static uint32_t end_of_sign(Input input, uint32_t offset)
{
    bool may_be_long = offset + 1 < input.size && strchr("=<>.+-&|", input.bytes[offset + 1]);
    for (size_t index = 0; may_be_long && index < COUNT_OF(LONG_SIGNS); index++)
        if (has_at(input, offset, LONG_SIGNS[index]))
            return offset + (uint32_t)strlen(LONG_SIGNS[index]);
    return offset + 1;
}

Token lexer_token(const char *bytes, uint32_t size, uint32_t start)
{
    Input input = {bytes, size};
    // Objective-C's @"text" and @keyword read as one token.
    uint32_t first = start + (bytes[start] == '@' && start + 1 < size);
    bool is_number = isdigit((uint8_t)bytes[first]);
    if (is_word_byte(bytes[first]))
        return (Token){start, end_of_word(input, first, is_number),
                       .kind = is_number ? TOKEN_NUMBER : TOKEN_WORD};
    if (bytes[first] == '"' || bytes[first] == '\'')
        return (Token){start, end_of_quoted(input, first + 1, &bytes[first]), .kind = TOKEN_QUOTED};
    if (bytes[start] == '/' && has_at(input, start, "//"))
        return (Token){start, end_of_quoted(input, start, NULL), .kind = TOKEN_COMMENT};
    if (bytes[start] == '/' && has_at(input, start, "/*"))
        return (Token){start, end_of_comment(input, start + 2), .kind = TOKEN_COMMENT};
    return (Token){start, end_of_sign(input, start), .kind = TOKEN_SIGN};
}

void lexer_split(Arena *arena, const Text *text, Tokens *code, Tokens *comments)
{
    Input input = {text->items, text->count};
    bool starts_line = true;
    bool is_in_directive = false;
    for (uint32_t offset = lexer_mark_size(input.bytes, input.size); offset < input.size;) {
        char byte = input.bytes[offset];
        uint32_t splice = splice_size(input, offset);
        if (splice || isspace((uint8_t)byte) || !byte) {
            starts_line |= is_line_end(byte);
            is_in_directive &= !is_line_end(byte);
            offset += splice ? splice : 1;
            continue;
        }
        Token token = lexer_token(input.bytes, input.size, offset);
        is_in_directive |= starts_line && byte == '#';
        token.starts_line = starts_line;
        token.is_in_directive = is_in_directive;
        starts_line &= token.kind == TOKEN_COMMENT;
        Tokens *list = token.kind == TOKEN_COMMENT ? comments : code;
        vector_push(arena, list, token);
        offset = token.end;
    }
}

uint32_t lexer_mark_size(const char *bytes, size_t size)
{
    return size >= 3 && memcmp(bytes, "\xef\xbb\xbf", 3) == 0 ? 3 : 0;
}
