#include "report/excerpt.h"

#include "report/unicode.h"

#include <wchar.h>

enum { TAB_WIDTH = 8, LONGEST_LINE = 200, CONTEXT_BEFORE = 60, LONGEST_CHARACTER = 4 };

static const char ellipsis[] = "...";

typedef struct {
    uint32_t begin, end;
} Range;

static Range marked_range(SourceLine line, Location location)
{
    bool ends_here = location.end_line == location.line;
    return (Range){source_text_offset(line, location.column),
                   ends_here ? source_text_offset(line, location.end_column) : line.size};
}

static uint32_t character_start(SourceLine line, uint32_t offset)
{
    for (int step = 1; step < LONGEST_CHARACTER && unicode_is_continuation(line.bytes[offset]); step++)
        offset--;
    return offset;
}

static Range shown_range(SourceLine line, uint32_t caret)
{
    Range shown = {line.start, line.size};
    if (line.size > LONGEST_LINE && caret > line.start + CONTEXT_BEFORE + LONGEST_CHARACTER)
        shown.begin = character_start(line, caret - CONTEXT_BEFORE);
    if (line.size - shown.begin > LONGEST_LINE)
        shown.end = shown.begin + LONGEST_LINE;
    return shown;
}

// Returns how many screen columns the character takes when it stands at `column`.
static uint32_t append_character(Arena *arena, Text *text, const char *bytes, Character character,
                                 uint32_t column)
{
    uint32_t before = text->count;
    if (character.code == '\t') {
        text_append_format(arena, text, "%*s", (int)(TAB_WIDTH - column % TAB_WIDTH), "");
    } else if (unicode_append_visible(arena, text, bytes, character)) {
        int width = wcwidth((wchar_t)character.code);
        return width < 0 ? 1 : (uint32_t)width;
    }
    return text->count - before;
}

static void draw_marker(Arena *arena, Text *marker, uint32_t width)
{
    text_append(arena, marker, "^");
    while (marker->count < width)
        text_append(arena, marker, "~");
}

Excerpt excerpt_lay_out(Arena *arena, SourceLine line, Location location)
{
    Range marked = marked_range(line, location);
    Range shown = shown_range(line, marked.begin);
    Excerpt excerpt = {0};
    if (shown.begin > line.start)
        text_append(arena, &excerpt.line, ellipsis);
    uint32_t column = excerpt.indent = excerpt.line.count;
    uint32_t marker_width = 0;
    uint32_t offset = shown.begin;
    while (offset < shown.end) {
        Character character = unicode_decode(line.bytes + offset, line.size - offset);
        uint32_t width = append_character(arena, &excerpt.line, line.bytes + offset, character, column);
        column += width;
        if (offset < marked.begin)
            excerpt.indent = column;
        else if (offset < marked.end)
            marker_width += width;
        offset += character.size;
    }
    if (offset < line.size)
        text_append(arena, &excerpt.line, ellipsis);
    if (location.column)
        draw_marker(arena, &excerpt.marker, marker_width);
    return excerpt;
}
