#include "report/edit.h"

#include <string.h>

static int compare_edits(const void *left_item, const void *right_item)
{
    const Edit *left = left_item;
    const Edit *right = right_item;
    int order = strcmp(left->path, right->path);
    order = order ? order : compare_numbers(left->start, right->start);
    order = order ? order : compare_numbers(left->end, right->end);
    order = order ? order : compare_numbers(left->rank, right->rank);
    order = order ? order : strcmp(left->open, right->open);
    order = order ? order : compare_numbers(strlen(left->text), strlen(right->text)); // 9 before 10
    return order ? order : strcmp(left->text, right->text);
}

static bool share_place(const Edit *left, const Edit *right)
{
    return left->start == right->start && left->end == right->end && text_equal(left->path, right->path);
}

static bool share_list(const Edit *left, const Edit *right)
{
    return *left->open && text_equal(left->open, right->open);
}

static const char *join(Arena *arena, const Edit *first, const Edit *end)
{
    Text text = {0};
    for (const Edit *edit = first; edit < end; edit++) {
        if (edit == first || compare_edits(edit - 1, edit) != 0)
            text_append_format(arena, &text, "%s%s",
                               edit > first && share_list(edit - 1, edit) ? ", " : edit->open, edit->text);
        if (edit + 1 == end || !share_list(edit, edit + 1))
            text_append(arena, &text, edit->close);
    }
    return text_string(&text);
}

Edits edits_merge(Arena *arena, const Edits *edits)
{
    Edits sorted = {arena_copy(arena, edits->items, edits->count, sizeof(Edit)), edits->count, edits->count};
    vector_sort(&sorted, compare_edits);
    Edits merged = {0};
    for (uint32_t first = 0, end = 0; first < sorted.count; first = end) {
        Edit edit = sorted.items[first];
        while (end < sorted.count && share_place(&edit, &sorted.items[end]))
            end++;
        edit.text = join(arena, sorted.items + first, sorted.items + end);
        edit.open = edit.close = "";
        vector_push(arena, &merged, edit);
    }
    return merged;
}

Text edits_apply(Arena *arena, const Edits *merged, const char *path, const Text *text)
{
    Text edited = {0};
    uint32_t done = 0;
    vector_each (const Edit, edit, merged) {
        if (!text_equal(edit->path, path))
            continue;
        if (edit->start > done)
            text_append_bytes(arena, &edited, text->items + done, edit->start - done);
        text_append(arena, &edited, edit->text);
        done = edit->end > done ? edit->end : done;
    }
    text_append_bytes(arena, &edited, text_string(text) + done, text->count - done);
    return edited;
}

uint32_t edits_offset_before(const Edits *merged, const char *path, uint32_t offset)
{
    int64_t growth = 0;
    vector_each (const Edit, edit, merged) {
        if (!text_equal(edit->path, path) || offset < edit->start + growth)
            continue;
        int64_t size = (int64_t)strlen(edit->text);
        if (offset < edit->start + growth + size)
            return edit->start;
        growth += size - (edit->end - edit->start);
    }
    return (uint32_t)(offset - growth);
}
