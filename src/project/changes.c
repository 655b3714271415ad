#include "project/changes.h"

#include "support/path.h"
#include "support/process.h"

#include <stdlib.h>
#include <string.h>

#define GIT(folder, ...) ((const char *const[]){"git", "-C", folder, __VA_ARGS__, NULL})

static void add(Arena *arena, Changes *changes, const char *path, ChangedLines lines)
{
    uint32_t *index = name_map_at(arena, &changes->index_of_path, path);
    if (*index == NONE)
        *index = vector_push(arena, &changes->files, (FileChanges){0});
    vector_push(arena, &changes->files.items[*index], lines);
}

// A name with unusual bytes is in quotes, with C's escapes. Another may have a tab after it.
static const char *read_name(Arena *arena, const char *text)
{
    static const char letters[] = "abtnvfr";
    if (*text != '"')
        return text_copy(arena, text, strcspn(text, "\t\n"));
    Text name = {0};
    for (text++; *text && *text != '"'; text++) {
        char byte = *text;
        if (byte == '\\' && strspn(text + 1, "01234567") >= 3) {
            byte = (char)strtol(text_copy(arena, text + 1, 3), NULL, 8);
            text += 3;
        } else if (byte == '\\' && text[1]) {
            const char *letter = strchr(letters, *++text);
            byte = (char)(letter ? '\a' + (letter - letters) : *text);
        }
        text_append_bytes(arena, &name, &byte, 1);
    }
    return text_string(&name);
}

// Takes what follows the plus in "@@ -3,2 +3,0 @@".
static ChangedLines read_hunk(const char *text)
{
    char *rest = NULL;
    uint32_t first = (uint32_t)strtoul(text, &rest, 10);
    uint32_t count = *rest == ',' ? (uint32_t)strtoul(rest + 1, NULL, 10) : 1;
    return (ChangedLines){first + !count, first + !count + count};
}

static void read_diff(Arena *arena, const char *top, const Text *diff, Changes *changes)
{
    const char *path = "";
    const char *end = text_string(diff) + diff->count;
    for (const char *line = text_string(diff); line && line < end; line = line ? line + 1 : NULL) {
        if (text_starts_with(line, "+++ "))
            path = path_resolve(arena, top, read_name(arena, line + 4));
        else if (text_starts_with(line, "@@ -") && strchr(line, '+'))
            add(arena, changes, path, read_hunk(strchr(line, '+') + 1));
        line = memchr(line, '\n', (size_t)(end - line));
    }
}

static const char *one_line(Arena *arena, const Text *output)
{
    return text_copy(arena, text_string(output), output->count - (output->count > 0));
}

// A shallow clone may not reach back to where they parted.
const char *changes_find_base(Arena *arena, const char *top, const char *revision)
{
    Text commit = {0};
    Text base = {0};
    if (process_run(arena,
                    GIT(top, "rev-parse", "--verify", "--end-of-options",
                        text_format(arena, "%s^{commit}", revision)),
                    &commit))
        return NULL;
    return one_line(arena, process_run(arena, GIT(top, "merge-base", one_line(arena, &commit), "HEAD"), &base)
                               ? &commit
                               : &base);
}

const char *changes_load(Arena *arena, const char *folder, const char *revision, Changes *changes)
{
    Text output = {0};
    const char *error = process_run(arena, GIT(folder, "rev-parse", "--show-toplevel"), &output);
    if (error)
        return error;
    const char *top = changes->top = one_line(arena, &output);
    const char *base = changes->base = changes_find_base(arena, top, revision);
    if (!base)
        return text_format(arena, "git knows no commit '%s'; a shallow clone may have to fetch it", revision);
    Text diff = {0};
    Text untracked = {0};
    // Added lines get another sign, so that none of them can pass for the name of a file.
    error =
        process_run(arena,
                    GIT(top, "diff", "--unified=0", "--inter-hunk-context=0", "--no-color", "--no-ext-diff",
                        "--no-textconv", "--text", "--no-prefix", "--find-renames", "--ignore-space-change",
                        "--submodule=diff", "--output-indicator-new=>", base, "--"),
                    &diff);
    error =
        error ? error
              : process_run(arena, GIT(top, "ls-files", "-z", "--others", "--exclude-standard"), &untracked);
    read_diff(arena, top, &diff, changes);
    for (const char *name = text_string(&untracked); name < text_string(&untracked) + untracked.count;
         name += strlen(name) + 1) {
        Strings *list = text_ends_with(name, "/") ? &changes->new_folders : &changes->untracked;
        vector_push(arena, list, path_resolve(arena, top, name));
    }
    vector_each (const char *, path, &changes->untracked)
        add(arena, changes, *path, (ChangedLines){0, NONE});
    return error;
}

bool changes_touch(const Changes *changes, const char *path, uint32_t first, uint32_t last)
{
    vector_each (const char *const, folder, &changes->new_folders)
        if (path_below(*folder, path))
            return true;
    uint32_t index = name_map_get(&changes->index_of_path, path);
    if (index == NONE)
        return false;
    vector_each (const ChangedLines, lines, &changes->files.items[index])
        if (lines->first <= last && lines->end > first)
            return true;
    return false;
}
