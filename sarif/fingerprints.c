#include "sarif/fingerprints.h"

#include "report/unicode.h"
#include "support/map.h"

#include <inttypes.h>

enum { WINDOW = 100, MULTIPLIER = 37, END_OF_FILE = 0xffff };

typedef VECTOR(uint16_t) CodeUnits;

static void append_utf16(Arena *arena, CodeUnits *units, uint32_t code)
{
    if (code > 0xffff) {
        vector_push(arena, units, (uint16_t)(0xd800 + ((code - 0x10000) >> 10)));
        code = 0xdc00 + (code & 0x3ff);
    }
    vector_push(arena, units, (uint16_t)code);
}

// The text in UTF-16 without its blanks, and with LF at the end of each line.
static CodeUnits normalize(Arena *arena, const Text *contents)
{
    CodeUnits units = {0};
    vector_reserve(arena, &units, (size_t)contents->count + 1);
    uint32_t previous = 0;
    for (uint32_t offset = 0; offset < contents->count;) {
        Character character = unicode_decode(contents->items + offset, contents->count - offset);
        uint32_t code = character.code;
        if (code != ' ' && code != '\t' && !(code == '\n' && previous == '\r'))
            append_utf16(arena, &units, code == '\r' ? '\n' : code);
        previous = code;
        offset += character.size;
    }
    append_utf16(arena, &units, END_OF_FILE);
    return units;
}

static uint64_t hash_window(const CodeUnits *units, size_t start)
{
    uint64_t hash = 0;
    for (size_t index = start; index < start + WINDOW; index++)
        hash = hash * MULTIPLIER + (index < units->count ? units->items[index] : 0);
    return hash;
}

Fingerprints fingerprints_of_lines(Arena *arena, const Text *contents)
{
    Arena scratch = {0};
    CodeUnits units = normalize(&scratch, contents);
    Map occurrences = {0};
    Fingerprints lines = {0};
    for (uint32_t index = 0; index < units.count; index++) {
        if (index && units.items[index - 1] != '\n')
            continue;
        uint64_t hash = hash_window(&units, index);
        uint32_t *count = map_at(&scratch, &occurrences, hash);
        *count = *count == NONE ? 1 : *count + 1;
        vector_push(arena, &lines, (Fingerprint){hash, *count});
    }
    arena_free(&scratch);
    return lines;
}

const char *fingerprints_format(Arena *arena, Fingerprint fingerprint)
{
    return text_format(arena, "%" PRIx64 ":%" PRIu32, fingerprint.hash, fingerprint.occurrence);
}
