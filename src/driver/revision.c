#include "driver/revision.h"

#include "driver/scratch.h"
#include "ir/stored.h"
#include "support/file.h"

#include <string.h>

static const char EXTENSION[] = "base";

// What an edit is compared with.
typedef struct {
    Text source;
    BodyPlaces bodies;
    Unit *unit;
} Base;

static void transfer(Stream *stream, Base *base)
{
    STREAM_ITEMS(stream, &base->source);
    STREAM_ITEMS(stream, &base->bodies);
    stored_transfer(stream, base->unit);
}

// A block has a function of its own, which would stay after the block has been deleted.
static bool has_only_plain_functions(const Unit *unit)
{
    vector_each (const IrFunction, function, &unit->functions)
        if (function->head.kind != FUNCTION_PLAIN)
            return false;
    return true;
}

void revision_keep_base(const char *folder, const Compilation *compilation, Unit *unit,
                        const CompilationLog *log)
{
    const EditedFile *edited = overlay_find(&compilation->edited_files, compilation->path);
    if (!edited || !log->bodies.count || !has_only_plain_functions(unit))
        return;
    Arena arena = {0};
    Text bytes = {0};
    transfer(&(Stream){&arena, "", .output = &bytes}, &(Base){edited->contents, log->bodies, unit});
    file_replace(&arena, scratch_kept_path(&arena, folder, compilation, EXTENSION), &bytes, FILE_DISPOSABLE);
    arena_free(&arena);
}

static bool load_base(Arena *arena, const char *path, Base *base)
{
    Stream stream = {arena, .root = ""};
    if (!file_read(arena, path, &stream.input))
        return false;
    transfer(&stream, base);
    return stream_is_whole(&stream);
}

// Where a body ends in the new text, if all that follows it is unchanged.
static uint32_t moved_end(const Base *base, const BodyPlace *body, const Text *source)
{
    return source->count - (base->source.count - body->end);
}

// A directive in a body could change what follows it.
static bool may_have_directive(const Text *source, uint32_t start, uint32_t end)
{
    return memchr(source->items + start, '#', end - start);
}

// Returns the one body outside which the texts are the same, or null.
static const BodyPlace *find_edited_body(const Base *base, const Text *source)
{
    const Text *old = &base->source;
    uint32_t same = 0;
    while (same < old->count && same < source->count && old->items[same] == source->items[same])
        same++;
    const BodyPlace *body = NULL;
    vector_each (const BodyPlace, other, &base->bodies)
        body = other->start < same ? other : body;
    if (!body || source->count <= body->start + (old->count - body->end))
        return NULL;
    uint32_t end = moved_end(base, body, source);
    bool is_confined = memcmp(old->items + body->end, source->items + end, old->count - body->end) == 0 &&
                       !may_have_directive(old, body->start, body->end) &&
                       !may_have_directive(source, body->start, end);
    return is_confined ? body : NULL;
}

// Returns the last function to start before a body ends.
static const IrFunction *function_of(const Unit *unit, const BodyPlace *body)
{
    const IrFunction *found = NULL;
    uint64_t latest = 0;
    vector_each (const IrFunction, function, &unit->functions) {
        const Span *span = &unit->spans.items[unit->symbols.items[function->head.symbol].span];
        uint64_t place = map_pair(span->line, span->column);
        if (span->file == SOURCE_FILE && place > latest &&
            place < map_pair(body->end_line, body->end_column)) {
            found = function;
            latest = place;
        }
    }
    return found;
}

// Whether a static local or a literal starts out with the address of a function, or of another such table.
static bool is_own_table(const Unit *unit, const Symbol *symbol)
{
    for (uint32_t index = 0; !symbol->span && index < symbol->initializer_count; index++) {
        const Symbol *target =
            &unit->symbols.items[unit->initializers.items[symbol->first_initializer + index].target];
        if (target->kind == SYMBOL_FUNCTION || (!target->span && target->initializer_count))
            return true;
    }
    return false;
}

// The old body's tables would stay in the unit, and still count as what a pointer may call.
static bool may_be_replaced(const Unit *unit, const IrFunction *function)
{
    if (!function)
        return false;
    vector_each (const Instruction, instruction, &function->instructions)
        if (instruction->op == OP_SYMBOL && is_own_table(unit, &unit->symbols.items[instruction->number]))
            return false;
    return true;
}

static uint64_t hash_headers(const Unit *unit)
{
    uint64_t hash = 0;
    for (uint32_t index = SOURCE_FILE + 1; index < unit->files.count; index++)
        hash = map_mix(hash, unit->files.items[index].hash);
    return hash;
}

// What follows a body moves as its closing brace does.
static void move_position(uint32_t *line, uint32_t *column, const BodyPlace *old, const BodyPlace *new)
{
    if (*line < old->end_line || (*line == old->end_line && *column < old->end_column))
        return;
    *column += *line == old->end_line ? new->end_column - old->end_column : 0;
    *line += new->end_line - old->end_line;
}

static void move_spans(Span *spans, uint32_t count, const BodyPlace *old, const BodyPlace *new)
{
    for (Span *span = spans; span < spans + count; span++) {
        if (span->file != SOURCE_FILE)
            continue;
        move_position(&span->line, &span->column, old, new);
        move_position(&span->end_line, &span->end_column, old, new);
    }
}

bool revision_compile(Arena *arena, const char *folder, Compilation compilation, Unit *unit,
                      CompilationLog *log)
{
    const EditedFile *edited = overlay_find(&compilation.edited_files, compilation.path);
    Base base = {.unit = unit};
    if (!edited || !load_base(arena, scratch_kept_path(arena, folder, &compilation, EXTENSION), &base))
        return false;
    const BodyPlace *old = compilation.revised = find_edited_body(&base, &edited->contents);
    uint64_t headers = hash_headers(unit);
    uint32_t span_count = unit->spans.count;
    if (!old || !may_be_replaced(unit, function_of(unit, old)) ||
        !frontend_compile(arena, &compilation, unit, log))
        return false;
    // With a brace too many or too few, or an open comment, the body ends elsewhere.
    if (log->bodies.count != 1 || log->bodies.items[0].end != moved_end(&base, old, &edited->contents) ||
        hash_headers(unit) != headers)
        return false;
    move_spans(unit->spans.items, span_count, old, &log->bodies.items[0]);
    return true;
}
