#include "report/html_source.h"

#include "report/markup.h"
#include "support/lexer.h"

#include <string.h>

enum { LONGEST_LINE = 400, CONTEXT_BEFORE = 120 };

typedef enum { COLOR_PLAIN, COLOR_KEYWORD, COLOR_LITERAL, COLOR_COMMENT } Color;

// The classes of html.css. They are short, since a page has one for most tokens.
static const char CLASSES[] = {[COLOR_KEYWORD] = 'k', [COLOR_LITERAL] = 'l', [COLOR_COMMENT] = 'c'};

static const char *const KEYWORDS[] = {
    "bool",   "break",  "case",    "char",   "const",    "continue", "default",  "do",
    "double", "else",   "enum",    "extern", "float",    "for",      "goto",     "if",
    "inline", "int",    "long",    "return", "short",    "signed",   "sizeof",   "static",
    "struct", "switch", "typedef", "union",  "unsigned", "void",     "volatile", "while"};

typedef struct {
    uint32_t begin, end;
} Range;

static bool is_keyword(const char *bytes, size_t size)
{
    for (size_t row = 0; row < COUNT_OF(KEYWORDS); row++)
        if (strncmp(KEYWORDS[row], bytes, size) == 0 && !KEYWORDS[row][size])
            return true;
    return false;
}

static Color color_of(const char *bytes, const Token *token)
{
    if (token->kind == TOKEN_NUMBER || token->kind == TOKEN_QUOTED)
        return COLOR_LITERAL;
    bool follows_sign = token->start && (bytes[token->start - 1] == '#' || bytes[token->start - 1] == '@');
    return token->kind == TOKEN_WORD &&
                   (follows_sign || is_keyword(bytes + token->start, token->end - token->start))
               ? COLOR_KEYWORD
               : COLOR_PLAIN;
}

// The whole file is read, since an excerpt may start inside a comment.
static const uint8_t *color_bytes(Arena *arena, const Text *contents)
{
    uint8_t *colors = arena_array(arena, uint8_t, contents->count + 1);
    Arena scratch = {0};
    Tokens code = {0};
    Tokens comments = {0};
    lexer_split(&scratch, contents, &code, &comments);
    vector_each (const Token, token, &code)
        memset(colors + token->start, (int)color_of(contents->items, token), token->end - token->start);
    vector_each (const Token, comment, &comments)
        memset(colors + comment->start, COLOR_COMMENT, comment->end - comment->start);
    arena_free(&scratch);
    return colors;
}

const HtmlSource *html_source_file(HtmlSources *sources, const char *path)
{
    Arena *arena = sources->texts.arena;
    uint32_t *index = name_map_at(arena, &sources->index_of_path, path);
    if (*index == NONE) {
        HtmlSource *file = arena_new(arena, HtmlSource);
        file->text = *source_text_file(&sources->texts, path);
        file->outline = outline_of(arena, &file->text);
        file->colors = color_bytes(arena, &file->text.contents);
        *index = vector_push(arena, &sources->files, file);
    }
    return sources->files.items[*index];
}

// Returns the start of the character that has a byte, or for the line's end, that end.
static uint32_t character_start(SourceLine line, uint32_t offset)
{
    while (offset > line.start && offset < line.size && unicode_is_continuation(line.bytes[offset]))
        offset--;
    return offset;
}

static Range marked_range(SourceTexts *texts, SourceLine line, uint32_t number, Location marked)
{
    if (marked.line != number || !marked.column)
        return (Range){line.start, line.start};
    marked = source_text_complete(texts, marked);
    uint32_t end = marked.end_line == number ? source_text_offset(line, marked.end_column) : line.size;
    return (Range){source_text_offset(line, marked.column), end};
}

static Range shown_range(SourceLine line, uint32_t caret)
{
    bool is_late = line.size > LONGEST_LINE && caret > line.start + CONTEXT_BEFORE;
    uint32_t begin = is_late ? caret - CONTEXT_BEFORE : line.start;
    return (Range){begin, line.size - begin > LONGEST_LINE ? begin + LONGEST_LINE : line.size};
}

static void append_range(Arena *arena, Text *html, SourceLine line, const uint8_t *colors, Range range)
{
    for (uint32_t offset = range.begin; offset < range.end;) {
        Color color = colors[offset];
        if (color)
            text_append_format(arena, html, "<span class=\"%c\">", CLASSES[color]);
        while (offset < range.end && colors[offset] == color) {
            Character character = unicode_decode(line.bytes + offset, range.end - offset);
            markup_append(arena, html, line.bytes + offset, character);
            offset += character.size;
        }
        text_append(arena, html, color ? "</span>" : "");
    }
}

const char *html_source_line(Arena *arena, HtmlSources *sources, uint32_t number, Location marked)
{
    const HtmlSource *file = html_source_file(sources, marked.path);
    const uint8_t *colors = file->colors + file->text.line_starts.items[number - 1];
    SourceLine line = source_text_line(&sources->texts, marked.path, number);
    Range mark = marked_range(&sources->texts, line, number, marked);
    Range shown = shown_range(line, mark.begin);
    shown = (Range){character_start(line, shown.begin), character_start(line, shown.end)};
    mark = (Range){character_start(line, mark.begin),
                   character_start(line, mark.end < shown.end ? mark.end : shown.end)};
    Text html = {0};
    text_append(arena, &html, shown.begin > line.start ? "&hellip;" : "");
    append_range(arena, &html, line, colors, (Range){shown.begin, mark.begin});
    if (mark.begin < mark.end) {
        text_append(arena, &html, "<mark>");
        append_range(arena, &html, line, colors, mark);
        text_append(arena, &html, "</mark>");
    }
    append_range(arena, &html, line, colors, (Range){mark.end, shown.end});
    text_append(arena, &html, shown.end < line.size ? "&hellip;" : "");
    return text_string(&html);
}
