#include "report/source_text.h"

#include "support/file.h"

#include <ctype.h>
#include <string.h>

static const char byte_order_mark[] = "\xef\xbb\xbf";

// Longest first.
static const char *const long_operators[] = {"<<=", ">>=", "...", "->", "++", "--", "<<", ">>",
                                             "<=",  ">=",  "==",  "!=", "&&", "||", "+=", "-=",
                                             "*=",  "/=",  "%=",  "&=", "|=", "^="};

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
    if (number == 1 && text_starts_with(line.bytes, byte_order_mark))
        line.start = sizeof byte_order_mark - 1;
    return line;
}

uint32_t source_text_offset(SourceLine line, uint32_t column)
{
    if (column <= line.start)
        return line.start;
    return column <= line.size ? column - 1 : line.size;
}

static bool is_word_byte(char byte)
{
    return (uint8_t)byte >= 0x80 || isalnum((uint8_t)byte) || byte == '_' || byte == '$';
}

static uint32_t word_size(const char *bytes, uint32_t available)
{
    bool is_number = isdigit((uint8_t)bytes[0]);
    uint32_t size = 1;
    while (size < available && (is_word_byte(bytes[size]) || (is_number && bytes[size] == '.')))
        size++;
    return size;
}

static uint32_t quoted_size(const char *bytes, uint32_t available)
{
    for (uint32_t index = 1; index < available; index += bytes[index] == '\\' ? 2 : 1)
        if (bytes[index] == bytes[0])
            return index + 1;
    return available;
}

static uint32_t token_size(const char *bytes, uint32_t available)
{
    // Objective-C's @"text" and @keyword read as one token.
    uint32_t prefix = available > 1 && bytes[0] == '@';
    if (is_word_byte(bytes[prefix]))
        return prefix + word_size(bytes + prefix, available - prefix);
    if (bytes[prefix] == '"' || bytes[prefix] == '\'')
        return prefix + quoted_size(bytes + prefix, available - prefix);
    for (size_t index = 0; index < COUNT_OF(long_operators); index++)
        if (text_starts_with(bytes, long_operators[index]))
            return (uint32_t)strlen(long_operators[index]);
    return 1;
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
        location.column + (offset < line.size ? token_size(line.bytes + offset, line.size - offset) : 1);
    return location;
}
