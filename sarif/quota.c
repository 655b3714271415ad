#include "sarif/quota.h"

#include "sarif/result.h"

#include <string.h>
#define ZLIB_CONST
#include <zlib.h>

// GitHub takes 10 MB after gzip. The rest is for the rules and the notifications.
enum { MOST_RESULTS = 25000, MOST_BYTES = 9000000 };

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
