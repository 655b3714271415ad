#include "sarif/quota.h"

#include "sarif/result.h"

#include <string.h>
#define ZLIB_CONST
#include <zlib.h>

// GitHub takes 10 MB after gzip. The rest is for the rules and the notifications.
enum { MOST_RESULTS = 25000, MOST_BYTES = 9000000 };

// Of the results that it accepts, code scanning keeps only so many, the most severe.
enum { MOST_ALERTS = 5000 };

// Returns how much has come out so far. The fastest compression is also the largest, so it errs on the safe
// side.
static uLong compress_more(z_stream *stream, const char *text)
{
    Bytef discarded[1 << 14];
    stream->next_in = (const Bytef *)text;
    stream->avail_in = (uInt)strlen(text);
    do {
        stream->next_out = discarded;
        stream->avail_out = sizeof discarded;
    } while (deflate(stream, Z_NO_FLUSH) == Z_OK && stream->avail_in);
    return stream->total_out;
}

const bool *quota_choose(Arena *arena, SarifBuilder *builder)
{
    const Findings *findings = builder->report->findings;
    bool *is_kept = arena_array(arena, bool, findings->list.count);
    z_stream stream = {0};
    if (deflateInit(&stream, Z_BEST_SPEED) != Z_OK)
        arena_abort();
    uint32_t count = 0;
    for (int level = LEVEL_ERROR; level >= LEVEL_NOTE; level--) {
        for (uint32_t index = 0;
             index < findings->list.count && count < MOST_RESULTS && stream.total_out < MOST_BYTES; index++) {
            const Finding *finding = &findings->list.items[index];
            if (finding->level != (Level)level)
                continue;
            is_kept[index] = compress_more(&stream, json_text(&builder->scratch,
                                                              sarif_result(builder, finding))) < MOST_BYTES;
            arena_free(&builder->scratch);
            count++;
        }
    }
    deflateEnd(&stream);
    return is_kept;
}

Strings quota_warnings(Arena *arena, const Findings *findings, const bool *is_kept)
{
    uint32_t notes = 0;
    uint32_t others = 0;
    for (uint32_t index = 0; index < findings->list.count; index++)
        *(findings->list.items[index].level == LEVEL_NOTE ? &notes : &others) += !is_kept[index];
    Strings warnings = {0};
    if (notes || others)
        vector_push(arena, &warnings,
                    text_format(arena,
                                "left %u of the notes and %u of the other results out of the SARIF, to stay "
                                "inside GitHub's limits",
                                notes, others));
    uint32_t count = findings->list.count - notes - others;
    if (count > MOST_ALERTS)
        vector_push(arena, &warnings,
                    text_format(arena,
                                "the SARIF has %u results, of which GitHub's code scanning keeps only %d; "
                                "--ignore or a baseline makes them fewer",
                                count, MOST_ALERTS));
    return warnings;
}
