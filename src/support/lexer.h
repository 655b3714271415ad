// Splits C and Objective-C into tokens as they are written, before any preprocessing.
#ifndef PTRLINT_SUPPORT_LEXER_H
#define PTRLINT_SUPPORT_LEXER_H

#include "support/text.h"

typedef enum { TOKEN_WORD, TOKEN_NUMBER, TOKEN_QUOTED, TOKEN_SIGN, TOKEN_COMMENT } TokenKind;

typedef struct {
    uint32_t start, end; // in bytes; the end is exclusive
    uint8_t kind;        // a TokenKind
    bool starts_line;    // only comments come before it on its line
    bool is_in_directive;
} Token;

typedef VECTOR(Token) Tokens;

// Returns the token that starts at an offset, which is before `size`. A quote that is not closed ends with
// its line.
Token lexer_token(const char *bytes, uint32_t size, uint32_t start);

// Reads a text from its start, for a reader that may not need all of it.
typedef struct {
    const char *bytes;
    uint32_t size, offset;
    bool starts_line, is_in_directive; // as the next token will have them, if it is on the same line
} Lexer;

Lexer lexer_start(const Text *text);

// Returns false at the end of the text. Comments are tokens too.
bool lexer_next(Lexer *lexer, Token *token);

// At the end of a line, passes over the lines that have no brace, directive or comment.
void lexer_skip_plain_lines(Lexer *lexer);

// Sorts all of a text's tokens into two lists.
void lexer_split(Arena *arena, const Text *text, Tokens *code, Tokens *comments);

// Returns the size of the byte order mark that a text starts with, or 0.
uint32_t lexer_mark_size(const char *bytes, size_t size);

#endif
