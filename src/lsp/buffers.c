#include "lsp/buffers.h"

#include "lsp/framing.h"
#include "support/path.h"

#include <string.h>

static Buffer *find(const Buffers *buffers, const char *path)
{
    vector_each (Buffer *const, buffer, &buffers->list)
        if (text_equal((*buffer)->path, path))
            return *buffer;
    return NULL;
}

Buffer *buffers_at(Buffers *buffers, const char *uri)
{
    Arena scratch = {0};
    const char *path = protocol_path(&scratch, uri);
    Buffer *buffer = path ? find(buffers, path) : NULL;
    if (path && !buffer) {
        buffer = arena_new(&buffers->arena, Buffer);
        buffer->path = text_copy(&buffers->arena, path, strlen(path));
        vector_push(&buffers->arena, &buffers->list, buffer);
    }
    if (buffer && !buffer->is_open && !(buffer->uri && text_equal(buffer->uri, uri)))
        buffer->uri = text_copy(&buffers->arena, uri, strlen(uri));
    arena_free(&scratch);
    return buffer;
}

const char *buffers_uri(Arena *arena, const Buffers *buffers, const char *path)
{
    const Buffer *buffer = find(buffers, path);
    return buffer ? buffer->uri : text_format(arena, "file://%s", path_escape(arena, path));
}

uint32_t buffers_version(const Buffers *buffers, const char *path)
{
    const Buffer *buffer = find(buffers, path);
    return buffer && buffer->is_open ? buffer->version : NONE;
}

EditedFiles buffers_texts(Arena *arena, const Buffers *buffers)
{
    EditedFiles files = {0};
    vector_each (Buffer *const, buffer, &buffers->list)
        if ((*buffer)->is_open)
            vector_push(arena, &files, (EditedFile){(*buffer)->path, (*buffer)->text});
    return files;
}

// Lines from 0. Those from `first` to `last` of the old text were replaced.
typedef struct {
    uint32_t first, last;
    int64_t growth;
} LineEdit;

static uint32_t count_lines(const char *text, size_t size)
{
    uint32_t count = 0;
    for (size_t index = 0; index < size; index++)
        count += text[index] == '\n';
    return count;
}

static LineEdit compare_texts(const char *old, const char *new)
{
    size_t old_size = strlen(old);
    size_t new_size = strlen(new);
    size_t head = 0;
    while (old[head] && old[head] == new[head])
        head++;
    size_t tail = 0;
    while (head + tail < old_size && head + tail < new_size &&
           old[old_size - tail - 1] == new[new_size - tail - 1])
        tail++;
    return (LineEdit){count_lines(old, head), count_lines(old, old_size - tail),
                      (int64_t)count_lines(new, new_size) - count_lines(old, old_size)};
}

static void move_diagnostics(cJSON *list, LineEdit edit)
{
    for (cJSON *diagnostic = list ? list->child : NULL, *next = NULL; diagnostic; diagnostic = next) {
        next = diagnostic->next;
        cJSON *start = protocol_get(diagnostic, "range.start.line");
        cJSON *end = protocol_get(diagnostic, "range.end.line");
        if ((uint32_t)start->valueint > edit.last) {
            cJSON_SetNumberHelper(start, (double)(start->valueint + edit.growth));
            cJSON_SetNumberHelper(end, (double)(end->valueint + edit.growth));
        } else if ((uint32_t)end->valueint >= edit.first) {
            cJSON_Delete(cJSON_DetachItemViaPointer(list, diagnostic));
        }
    }
}

void buffer_set_text(Buffer *buffer, const char *text)
{
    LineEdit edit = compare_texts(text_string(&buffer->text), text);
    move_diagnostics(buffer->shown, edit);
    move_diagnostics(buffer->contextual, edit);
    arena_free(&buffer->arena);
    buffer->text = (Text){0};
    text_append(&buffer->arena, &buffer->text, text);
    buffer->is_open = buffer->is_dirty = true;
}

// The lines after the first are notes, which may differ once the rest of the project is known.
static bool says_same(const char *left, const char *right)
{
    size_t size = strcspn(left, "\n");
    return size == strcspn(right, "\n") && memcmp(left, right, size) == 0;
}

static bool has(const cJSON *list, const cJSON *diagnostic)
{
    const cJSON *other = NULL;
    cJSON_ArrayForEach (other, list)
        if (says_same(protocol_text(other, "message"), protocol_text(diagnostic, "message")) &&
            protocol_number(other, "range.start.line") == protocol_number(diagnostic, "range.start.line"))
            return true;
    return false;
}

// Appends copies of the findings that `except` lacks. Only a finding has a code.
static cJSON *add_findings(cJSON *list, const cJSON *more, const cJSON *except)
{
    const cJSON *diagnostic = NULL;
    cJSON_ArrayForEach (diagnostic, more)
        if (protocol_get(diagnostic, "code") && !has(except, diagnostic))
            cJSON_AddItemToArray(list, cJSON_Duplicate(diagnostic, true));
    return list;
}

static void replace(cJSON **list, cJSON *with)
{
    cJSON_Delete(*list);
    *list = with;
}

static void publish(Buffer *buffer, cJSON *diagnostics)
{
    replace(&buffer->shown, diagnostics);
    cJSON *parameters = cJSON_CreateObject();
    cJSON_AddStringToObject(parameters, "uri", buffer->uri);
    if (buffer->is_open)
        cJSON_AddNumberToObject(parameters, "version", buffer->version);
    cJSON_AddItemToObject(parameters, "diagnostics", cJSON_Duplicate(diagnostics, true));
    framing_send(protocol_notification("textDocument/publishDiagnostics", parameters));
}

// What took the whole project stays until that has been analysed again, or it would blink with each key.
void buffer_show_own(Buffer *buffer, cJSON *diagnostics)
{
    buffer->is_partial = true;
    replace(&buffer->own, cJSON_Duplicate(diagnostics, true));
    publish(buffer, add_findings(diagnostics, buffer->contextual, buffer->own));
}

void buffer_show_all(Buffer *buffer, cJSON *diagnostics)
{
    buffer->is_partial = false;
    replace(&buffer->contextual, add_findings(cJSON_CreateArray(), diagnostics, buffer->own));
    if (cJSON_Compare(diagnostics, buffer->shown, true))
        cJSON_Delete(diagnostics);
    else
        publish(buffer, diagnostics);
}

void buffer_show_failure(Buffer *buffer, cJSON *diagnostics)
{
    publish(buffer, add_findings(diagnostics, buffer->shown, NULL));
}

static void forget(Buffer *buffer)
{
    replace(&buffer->shown, NULL);
    replace(&buffer->own, NULL);
    replace(&buffer->contextual, NULL);
    arena_free(&buffer->arena);
    buffer->text = (Text){0};
}

void buffer_close(Buffer *buffer)
{
    buffer->is_open = buffer->is_dirty = false;
    publish(buffer, cJSON_CreateArray());
    forget(buffer);
}

void buffers_free(Buffers *buffers)
{
    vector_each (Buffer *const, buffer, &buffers->list)
        forget(*buffer);
    arena_free(&buffers->arena);
}
