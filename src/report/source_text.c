#include "report/source_text.h"

#include "support/file.h"
#include "support/lexer.h"

static SourceText read_text(Arena *arena, const char *path)
{
    SourceText text = {0};
    // A #line directive can name a pipe or a device, which might never end.
    if (!file_is_regular(path) || !file_read(arena, path, &text.contents))
        return (SourceText){0};
    const char *bytes = text_string(&text.contents);
    vector_push(arena, &text.line_starts, 0);
    for (uint32_t index = 0; index < text.contents.count; index++)
        if (bytes[index] == '\n' || (bytes[index] == '\r' && bytes[index + 1] != '\n'))
            vector_push(arena, &text.line_starts, index + 1);
    return text;
}

const SourceText *source_text_file(SourceTexts *texts, const char *path)
{
    uint32_t *index = name_map_at(texts->arena, &texts->index_of_path, path);
    if (*index == NONE)
        *index = vector_push(texts->arena, &texts->files, read_text(texts->arena, path));
    return &texts->files.items[*index];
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
