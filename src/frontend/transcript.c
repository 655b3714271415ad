#include "frontend/transcript.h"

// It is neither 0 nor NONE.
MacroMeaning transcript_define(uint64_t hash, bool is_in_system)
{
    return (MacroMeaning)(1 + hash % (INT32_MAX - 1)) << 1 | is_in_system;
}

MacroMeaning transcript_meaning(const Map *meanings, uint64_t name)
{
    uint32_t meaning = map_get(meanings, name);
    return meaning == NONE ? 0 : meaning;
}

// Until another header has had a turn, only this one can change what the name means.
static bool is_repeated(Transcriber *transcriber, uint64_t name)
{
    uint32_t *latest = map_at(transcriber->arena, &transcriber->mentions, name);
    bool is_recent = *latest != NONE && *latest > transcriber->since;
    *latest = transcriber->transcript->steps.count;
    return is_recent;
}

void transcript_add(Transcriber *transcriber, HeaderStep step)
{
    Transcript *transcript = transcriber->transcript;
    uint32_t index = transcript->steps.count;
    switch ((HeaderStepKind)step.kind) {
    case HEADER_ENTER:
        vector_push(transcriber->arena, &transcriber->open, index);
        transcriber->since = index;
        break;
    case HEADER_LEAVE:
        transcript->steps.items[vector_pop(&transcriber->open)].end = index;
        transcriber->since = index;
        break;
    case HEADER_SKIP:
        transcriber->since = index;
        break;
    case HEADER_DEFINE:
        *map_at(transcriber->arena, &transcriber->meanings, step.name) = step.value;
        break;
    case HEADER_MENTION:
        if (is_repeated(transcriber, step.name))
            return;
        step.value = transcript_meaning(&transcriber->meanings, step.name);
        break;
    }
    vector_push(transcriber->arena, &transcript->steps, step);
}
