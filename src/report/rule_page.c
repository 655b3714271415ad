#include "report/rule_page.h"

#include "support/embedded.h"

#include <string.h>

static const char line_ends[] = "\r\n";

// Returns the next paragraph with its lines joined, and moves the cursor past it.
static const char *take_paragraph(Arena *arena, const char **cursor)
{
    Text paragraph = {0};
    const char *line = *cursor + strspn(*cursor, line_ends);
    for (size_t size = strcspn(line, line_ends); size; size = strcspn(line, line_ends)) {
        text_append(arena, &paragraph, paragraph.count ? " " : "");
        text_append_bytes(arena, &paragraph, line, size);
        line += size;
        line += *line == '\r';
        line += *line == '\n';
    }
    *cursor = line;
    return text_string(&paragraph);
}

// Splits a page into its parts.
static RulePage parse(Arena *arena, const char *markdown)
{
    const char *cursor = markdown + strcspn(markdown, line_ends);
    const char *summary = take_paragraph(arena, &cursor);
    const char *next = take_paragraph(arena, &cursor);
    return (RulePage){markdown, summary, *next && *next != '#' ? next : summary};
}

RulePage rule_page_find(Arena *arena, const Rule *rule)
{
    const char *path = text_format(arena, "rules/%s.md", rule->name);
    for (const EmbeddedFile *file = embedded_files; file->path; file++)
        if (text_equal(file->path, path))
            return parse(arena, file->contents);
    return (RulePage){rule->name, rule->name, rule->name};
}
