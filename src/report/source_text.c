#include "report/source_text.h"

#include "report/unicode.h"
#include "support/lexer.h"

#include <string.h>

void source_text_add(SourceTexts *texts, const char *path, Text contents)
{
    *name_map_at(texts->arena, &texts->index_of_path, path) =
        vector_push(texts->arena, &texts->files, (SourceText){contents, .is_readable = true});
}

static SourceText *find_text(SourceTexts *texts, const char *path)
{
    uint32_t *index = name_map_at(texts->arena, &texts->index_of_path, path);
    if (*index == NONE) {
        SourceText text = {0};
        text.is_readable = overlay_read(texts->arena, &texts->edited_files, path, &text.contents);
        *index = vector_push(texts->arena, &texts->files, text);
    }
    return &texts->files.items[*index];
}

Text source_text_contents(SourceTexts *texts, const char *path)
{
    return find_text(texts, path)->contents;
}

static void split_lines(Arena *arena, SourceText *text)
{
    const char *bytes = text_string(&text->contents);
    vector_push(arena, &text->line_starts, 0);
    for (uint32_t index = 0; index < text->contents.count; index++) {
        index += (uint32_t)strcspn(bytes + index, "\r\n");
        if (bytes[index] == '\n' || (bytes[index] == '\r' && bytes[index + 1] != '\n'))
            vector_push(arena, &text->line_starts, index + 1);
    }
}

const SourceText *source_text_file(SourceTexts *texts, const char *path)
{
    SourceText *text = find_text(texts, path);
    if (text->is_readable && !text->line_starts.count)
        split_lines(texts->arena, text);
    return text;
}

SourceLine source_text_line(SourceTexts *texts, const char *path, uint32_t number)
{
    const SourceText *text = source_text_file(texts, path);
    if (number == 0 || number > text->line_starts.count)
        return (SourceLine){0};
    uint32_t begin = text->line_starts.items[number - 1];
    uint32_t end = number < text->line_starts.count ? text->line_starts.items[number] : text->contents.count;
    SourceLine line = {.bytes = text_string(&text->contents) + begin, .size = end - begin};
    while (line.size && (line.bytes[line.size - 1] == '\n' || line.bytes[line.size - 1] == '\r'))
        line.size--;
    line.start = number == 1 ? lexer_mark_size(line.bytes, line.size) : 0;
    return line;
}

uint32_t source_text_offset(SourceLine line, uint32_t column)
{
    if (column <= line.start)
        return line.start;
    return column <= line.size ? column - 1 : line.size;
}

Location source_text_complete(SourceTexts *texts, Location location)
{
    bool has_end =
        map_pair(location.end_line, location.end_column) > map_pair(location.line, location.column);
    if (has_end || !location.column)
        return location;
    SourceLine line = source_text_line(texts, location.path, location.line);
    uint32_t offset = location.column - 1;
    location.end_line = location.line;
    location.end_column =
        (offset < line.size ? lexer_token(line.bytes, line.size, offset).end : location.column) + 1;
    return location;
}

uint32_t source_text_line_at(const SourceText *text, uint32_t offset)
{
    uint32_t low = 0;
    for (uint32_t high = text->line_starts.count; low < high;) {
        uint32_t middle = low + (high - low) / 2;
        if (text->line_starts.items[middle] <= offset)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

Location source_text_locate(SourceTexts *texts, const char *path, uint32_t start, uint32_t end)
{
    const SourceText *text = source_text_file(texts, path);
    uint32_t line = source_text_line_at(text, start);
    uint32_t end_line = source_text_line_at(text, end);
    if (!line)
        return (Location){.path = path};
    return (Location){path, line, start - text->line_starts.items[line - 1] + 1, end_line,
                      end - text->line_starts.items[end_line - 1] + 1};
}

const char *source_text_code(Arena *arena, SourceTexts *texts, Location location)
{
    enum { LONGEST = 160 };
    SourceLine line = source_text_line(texts, location.path, location.line);
    Text code = {0};
    for (uint32_t offset = line.start; offset < line.size && code.count < LONGEST;) {
        Character character = unicode_decode(line.bytes + offset, line.size - offset);
        if (character.code > ' ')
            unicode_append_visible(arena, &code, line.bytes + offset, character);
        else if (code.count && vector_last(&code) != ' ')
            text_append(arena, &code, " ");
        offset += character.size;
    }
    return text_copy(arena, text_string(&code), code.count - (code.count && vector_last(&code) == ' '));
}

uint32_t source_text_utf16_column(SourceTexts *texts, const char *path, uint32_t number, uint32_t column)
{
    SourceLine line = source_text_line(texts, path, number);
    uint32_t end = source_text_offset(line, column);
    uint32_t units = column > end ? column - end : 1;
    for (uint32_t offset = line.start; offset < end;) {
        Character character = unicode_decode(line.bytes + offset, line.size - offset);
        units += character.code > 0xffff ? 2 : 1;
        offset += character.size;
    }
    return units;
}
