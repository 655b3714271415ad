#include "fix/patch.h"

#include "support/map.h"

#include <string.h>

enum { CONTEXT = 3 };

typedef struct {
    const char *bytes; // with its line end
    uint32_t size;
    uint32_t id; // the same for equal lines
} Line;

typedef VECTOR(Line) Lines;

// Lines that are replaced with others.
typedef struct {
    uint32_t old_start, old_end, new_start, new_end;
} Change;

typedef struct {
    Arena arena;
    NameMap ids;
    Lines old, new;
    VECTOR(Change) changes;
    FILE *output;
} Patch;

static Lines split(Patch *patch, const Text *text)
{
    Lines lines = {0};
    for (uint32_t start = 0; start < text->count; start += vector_last(&lines).size) {
        const char *end = memchr(text->items + start, '\n', text->count - start);
        Line line = {text->items + start,
                     end ? (uint32_t)(end + 1 - text->items) - start : text->count - start, 0};
        uint32_t *id = name_map_at_bytes(&patch->arena, &patch->ids, line.bytes, line.size);
        line.id = *id = *id == NONE ? patch->ids.count : *id;
        vector_push(&patch->arena, &lines, line);
    }
    return lines;
}

static bool agree(const Patch *patch, uint32_t old, uint32_t new)
{
    if (old >= patch->old.count || new >= patch->new.count)
        return old >= patch->old.count && new >= patch->new.count;
    return patch->old.items[old].id == patch->new.items[new].id;
}

// Fixes are small and far apart, so the nearest lines that agree again are where a change ends. A short line,
// such as a blank one, may agree by chance, and needs the next to agree too.
static Change change_at(const Patch *patch, uint32_t old, uint32_t new)
{
    enum { SHORT_LINE = 10 };
    for (uint32_t distance = 1;; distance++) {
        for (uint32_t removed = 0; removed <= distance; removed++) {
            Change change = {old, old + removed, new, new + distance - removed};
            if (change.old_end > patch->old.count || change.new_end > patch->new.count ||
                !agree(patch, change.old_end, change.new_end))
                continue;
            if (change.old_end == patch->old.count || patch->old.items[change.old_end].size > SHORT_LINE ||
                agree(patch, change.old_end + 1, change.new_end + 1))
                return change;
        }
    }
}

static void find_changes(Patch *patch)
{
    for (uint32_t old = 0, new = 0; old < patch->old.count || new < patch->new.count;) {
        Change change = {.old_end = old + 1, .new_end = new + 1};
        if (!agree(patch, old, new)) {
            change = change_at(patch, old, new);
            vector_push(&patch->arena, &patch->changes, change);
        }
        old = change.old_end;
        new = change.new_end;
    }
}

static void print_lines(const Patch *patch, char sign, const Lines *lines, uint32_t start, uint32_t end)
{
    for (uint32_t index = start; index < end; index++) {
        Line line = lines->items[index];
        fputc(sign, patch->output);
        fwrite(line.bytes, 1, line.size, patch->output);
        if (line.bytes[line.size - 1] != '\n')
            fputs("\n\\ No newline at end of file\n", patch->output);
    }
}

static void print_hunk(const Patch *patch, const Change *first, const Change *last)
{
    uint32_t above = first->old_start < CONTEXT ? first->old_start : CONTEXT;
    uint32_t below = patch->old.count - last->old_end < CONTEXT ? patch->old.count - last->old_end : CONTEXT;
    uint32_t done = first->old_start - above;
    fprintf(patch->output, "@@ -%u,%u +%u,%u @@\n", done + 1, last->old_end + below - done,
            first->new_start - above + 1, last->new_end + below - (first->new_start - above));
    for (const Change *change = first; change <= last; done = change++->old_end) {
        print_lines(patch, ' ', &patch->old, done, change->old_start);
        print_lines(patch, '-', &patch->old, change->old_start, change->old_end);
        print_lines(patch, '+', &patch->new, change->new_start, change->new_end);
    }
    print_lines(patch, ' ', &patch->old, done, done + below);
}

// Both git and patch read a name in quotes as C does.
static void print_name(const char *lead, const char *side, const char *name, FILE *output)
{
    bool needs_quotes = false;
    for (const char *byte = name; *byte; byte++)
        needs_quotes |= (uint8_t)*byte <= ' ' || *byte == '"' || *byte == '\\';
    fprintf(output, "%s %s%s/", lead, needs_quotes ? "\"" : "", side);
    for (const char *byte = name; *byte; byte++)
        fprintf(output, (uint8_t)*byte < ' ' || *byte == '"' || *byte == '\\' ? "\\%03o" : "%c", *byte);
    fputs(needs_quotes ? "\"\n" : "\n", output);
}

void patch_print(const char *name, const Text *before, const Text *after, FILE *output)
{
    Patch patch = {.output = output};
    patch.old = split(&patch, before);
    patch.new = split(&patch, after);
    find_changes(&patch);
    print_name("---", "a", name, output);
    print_name("+++", "b", name, output);
    const Change *changes = patch.changes.items;
    for (uint32_t first = 0, last = 0; first < patch.changes.count; first = ++last) {
        while (last + 1 < patch.changes.count &&
               changes[last + 1].old_start - changes[last].old_end <= 2 * CONTEXT)
            last++;
        print_hunk(&patch, &changes[first], &changes[last]);
    }
    arena_free(&patch.arena);
}
