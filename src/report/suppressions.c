#include "report/suppressions.h"

#include "support/statement.h"

#include <string.h>

static const char BLANKS[] = " \t";

typedef struct {
    SourceTexts *texts;
    const char *path;
    SourceText text;
    Tokens code, comments;
    uint32_t next; // the first token of code after the comment at hand
    SuppressionList list;
} Reader;

static uint32_t line_at(const Reader *reader, uint32_t offset)
{
    return source_text_line_at(&reader->text, offset);
}

// One that stands alone speaks of the statement on the next line, or below the comments that follow it.
static void find_lines(const Reader *reader, const Token *comment, Suppression *suppression)
{
    const Token *end = reader->comments.items + reader->comments.count;
    uint32_t code_line =
        reader->next < reader->code.count ? line_at(reader, reader->code.items[reader->next].start) : NONE;
    suppression->first_line = line_at(reader, comment->start);
    suppression->last_line = line_at(reader, comment->end - 1);
    if (!comment->starts_line || code_line == suppression->last_line)
        return;
    uint32_t line = suppression->last_line + 1;
    while (++comment < end && line < code_line && line_at(reader, comment->start) <= line)
        line = line_at(reader, comment->end - 1) + 1;
    suppression->last_line = line;
    if (line >= code_line) {
        uint32_t last = statement_last_token(&reader->text.contents, &reader->code, reader->next);
        suppression->last_line = line_at(reader, reader->code.items[last].start);
    }
}

// Returns the line of the nearest conditional directive in one direction, or 0.
static uint32_t find_section_edge(const Reader *reader, uint32_t id, int direction)
{
    for (; id < reader->code.count; id += (uint32_t)direction) {
        const Token *token = &reader->code.items[id];
        if (!token->is_in_directive || !token->starts_line || id + 1 == reader->code.count)
            continue;
        const char *name = reader->text.contents.items + token[1].start;
        if (text_starts_with(name, "if") || text_starts_with(name, "el") || text_starts_with(name, "endif"))
            return line_at(reader, token->start);
    }
    return 0;
}

static void add(Reader *reader, Suppression suppression, uint32_t start, uint32_t size)
{
    suppression.location = source_text_locate(reader->texts, reader->path, start, start + size);
    vector_push(reader->texts->arena, &reader->list, suppression);
}

// Returns what follows the lead, or null.
static const char *find_list(const char *text, const char **lead)
{
    for (*lead = strstr(text, "ptrlint:"); *lead; *lead = strstr(*lead + 1, "ptrlint:")) {
        const char *word = *lead + strlen("ptrlint:") + strspn(*lead + strlen("ptrlint:"), BLANKS);
        if (text_starts_with(word, "ignore"))
            return word + strlen("ignore") + strspn(word + strlen("ignore"), BLANKS);
    }
    return NULL;
}

static void read_comment(Reader *reader, const Token *comment)
{
    Arena *arena = reader->texts->arena;
    const char *text =
        text_copy(arena, reader->text.contents.items + comment->start, comment->end - comment->start);
    const char *lead = NULL;
    const char *cursor = find_list(text, &lead);
    if (!cursor)
        return;
    Suppression suppression = {"", .section_start = find_section_edge(reader, reader->next - 1, -1),
                               .section_end = find_section_edge(reader, reader->next, 1)};
    find_lines(reader, comment, &suppression);
    uint32_t count = reader->list.count;
    const char *end = *cursor == '[' ? strchr(cursor, ']') : NULL;
    while (end && (cursor += strspn(cursor, "[, \t\r\n")) < end) {
        size_t size = strcspn(cursor, "], \t\r\n");
        suppression.name = text_copy(arena, cursor, size);
        add(reader, suppression, comment->start + (uint32_t)(cursor - text), (uint32_t)size);
        cursor += size;
    }
    if (reader->list.count == count)
        add(reader, suppression, comment->start + (uint32_t)(lead - text), 0);
}

static bool mentions_ptrlint(const Text *text)
{
    const char *end = text_string(text) + text->count;
    for (const char *part = text_string(text); part < end; part += strlen(part) + 1)
        if (strstr(part, "ptrlint:"))
            return true;
    return false;
}

static SuppressionList read_file(SourceTexts *texts, const char *path)
{
    Text contents = source_text_contents(texts, path);
    if (!mentions_ptrlint(&contents))
        return (SuppressionList){0};
    Arena scratch = {0};
    Reader reader = {texts, path, .text = *source_text_file(texts, path)};
    lexer_split(&scratch, &reader.text.contents, &reader.code, &reader.comments);
    vector_each (const Token, comment, &reader.comments) {
        while (reader.next < reader.code.count && reader.code.items[reader.next].start < comment->start)
            reader.next++;
        read_comment(&reader, comment);
    }
    arena_free(&scratch);
    return reader.list;
}

SuppressionList suppressions_in(Suppressions *suppressions, const char *path)
{
    Arena *arena = suppressions->texts->arena;
    uint32_t *index = name_map_at(arena, &suppressions->index_of_path, path);
    if (*index == NONE)
        *index = vector_push(arena, &suppressions->files, read_file(suppressions->texts, path));
    return suppressions->files.items[*index];
}

bool suppressions_hide(Suppressions *suppressions, const Finding *finding)
{
    SuppressionList list = suppressions_in(suppressions, finding->location.path);
    bool is_hidden = false;
    vector_each (Suppression, suppression, &list)
        if (suppression->first_line <= finding->location.line &&
            finding->location.line <= suppression->last_line &&
            rule_is_called(finding->rule, suppression->name))
            is_hidden = suppression->is_used = true;
    return is_hidden;
}
