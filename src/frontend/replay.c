#include "frontend/replay.h"

#include <string.h>

// The reading of a header starts, or goes on after an include. Its index among all moments is a time.
typedef struct {
    uint32_t offset;
    uint32_t previous; // of the same header, or NONE
} Moment;

typedef struct {
    DeclarationSite site;
    uint32_t previous; // of the same name, or NONE
} Listed;

struct Replay {
    Arena *arena;
    const HeaderStep *steps;
    uint32_t step_count;
    bool *is_played;         // by step, for those that enter a header
    Map entries;             // by header: the first such step
    Map is_imported;         // by header, in the written order
    Map written;             // the meanings in the order that the source has
    Map actual;              // and those that the compiler sees
    VECTOR(HeaderStep) open; // the steps that have entered the headers being read
    VECTOR(Moment) moments;  // by time
    Map latest_moments;      // by header
    VECTOR(Listed) sites;
    Map latest_sites; // by name
    bool is_finished, has_failed;
};

static void define(Replay *replay, Map *meanings, const HeaderStep *step)
{
    *map_at(replay->arena, meanings, step->name) = step->value;
}

// What is defined outside any header is predefined.
Replay *replay_start(Arena *arena, const Transcript *hoisted)
{
    Replay *replay = arena_new(arena, Replay);
    *replay = (Replay){arena, hoisted->steps.items, hoisted->steps.count,
                       .is_played = arena_array(arena, bool, hoisted->steps.count)};
    uint32_t depth = 0;
    for (uint32_t index = 0; index < replay->step_count; index++) {
        const HeaderStep *step = &replay->steps[index];
        depth += step->kind == HEADER_ENTER;
        depth -= step->kind == HEADER_LEAVE;
        if (step->kind == HEADER_ENTER && map_get(&replay->entries, step->name) == NONE)
            *map_at(arena, &replay->entries, step->name) = index;
        if (step->kind == HEADER_DEFINE)
            define(replay, &replay->actual, step);
        if (step->kind == HEADER_DEFINE && !depth)
            define(replay, &replay->written, step);
    }
    vector_each (const DeclarationSite, site, &hoisted->sites)
        replay_declare(replay, *site);
    return replay;
}

static bool is_users(MacroMeaning meaning)
{
    return meaning && !(meaning & 1);
}

// The C library's headers may come in any order, but use reserved names to settle which of them declares
// what.
static void compare(Replay *replay, const HeaderStep *step, MacroMeaning actual)
{
    MacroMeaning written = transcript_meaning(&replay->written, step->name);
    bool is_of_system = step->flags & STEP_IS_SYSTEM && !is_users(written) && !is_users(actual);
    replay->has_failed |= written >> 1 != actual >> 1 && !is_of_system;
}

static void note_moment(Replay *replay, uint64_t header, uint32_t offset)
{
    uint32_t *latest = map_at(replay->arena, &replay->latest_moments, header);
    *latest = vector_push(replay->arena, &replay->moments, (Moment){offset, *latest});
}

static void play(Replay *replay, uint32_t entry);

static void note_import(Replay *replay, const HeaderStep *step)
{
    if (step->flags & STEP_IS_IMPORT)
        map_add(replay->arena, &replay->is_imported, step->name);
}

// A header is the system's, or not, depending on who includes it first. One without a guard is read again by
// each #include, unless it has been imported.
static void play_skipped(Replay *replay, const HeaderStep *skip)
{
    uint32_t entry = map_get(&replay->entries, skip->name);
    note_import(replay, skip);
    if (entry == NONE)
        return;
    if (replay->is_played[entry]) {
        replay->has_failed |=
            !(skip->flags & STEP_IS_GUARDED) && map_get(&replay->is_imported, skip->name) == NONE;
        return;
    }
    replay->has_failed |= (skip->flags ^ replay->steps[entry].flags) & STEP_IS_SYSTEM;
    play(replay, entry);
}

static void play(Replay *replay, uint32_t entry)
{
    const HeaderStep *header = &replay->steps[entry];
    replay->is_played[entry] = true;
    note_moment(replay, header->name, 0);
    for (uint32_t index = entry + 1; index < header->end; index++) {
        const HeaderStep *step = &replay->steps[index];
        switch ((HeaderStepKind)step->kind) {
        case HEADER_ENTER:
            note_import(replay, step);
            if (!replay->is_played[index])
                play(replay, index);
            note_moment(replay, header->name, step->value);
            index = step->end;
            break;
        case HEADER_SKIP:
            play_skipped(replay, step);
            note_moment(replay, header->name, step->value);
            break;
        case HEADER_DEFINE:
            define(replay, &replay->written, step);
            break;
        case HEADER_MENTION:
            compare(replay, step, step->value);
            break;
        case HEADER_LEAVE:
            break;
        }
    }
}

static void resume_includer(Replay *replay, uint32_t offset)
{
    if (replay->open.count)
        note_moment(replay, vector_last(&replay->open).name, offset);
}

bool replay_follow(Replay *replay, HeaderStep step)
{
    switch ((HeaderStepKind)step.kind) {
    case HEADER_ENTER:
        vector_push(replay->arena, &replay->open, step);
        note_moment(replay, step.name, 0);
        break;
    case HEADER_LEAVE:
        resume_includer(replay, vector_pop(&replay->open).value);
        break;
    case HEADER_SKIP:
        play_skipped(replay, &step);
        resume_includer(replay, step.value);
        break;
    case HEADER_DEFINE:
        define(replay, &replay->written, &step);
        define(replay, &replay->actual, &step);
        break;
    case HEADER_MENTION:
        compare(replay, &step, transcript_meaning(&replay->actual, step.name));
        break;
    }
    return !replay->has_failed;
}

bool replay_finish(Replay *replay)
{
    for (uint32_t index = 0; index < replay->step_count; index++) {
        const HeaderStep *step = &replay->steps[index];
        replay->has_failed |= step->kind == HEADER_ENTER && !replay->is_played[index];
        if (step->kind == HEADER_DEFINE)
            compare(replay, step, transcript_meaning(&replay->actual, step->name));
    }
    replay->is_finished = true;
    return !replay->has_failed;
}

bool replay_holds(const Replay *replay)
{
    return replay->is_finished && !replay->has_failed;
}

uint32_t replay_time(const Replay *replay, HeaderPlace place)
{
    uint32_t time = map_get(&replay->latest_moments, place.header);
    while (time != NONE && replay->moments.items[time].offset > place.offset)
        time = replay->moments.items[time].previous;
    return time;
}

void replay_declare(Replay *replay, DeclarationSite site)
{
    uint32_t *latest = map_at(replay->arena, &replay->latest_sites, site.name);
    *latest = vector_push(replay->arena, &replay->sites, (Listed){site, *latest});
}

void replay_use(Replay *replay, const char *name)
{
    const Listed *sites = replay->sites.items;
    uint32_t later = map_get(&replay->latest_sites, map_hash(name, strlen(name)));
    for (; later != NONE; later = sites[later].previous) {
        uint32_t earlier = sites[later].previous;
        while (earlier != NONE && sites[earlier].site.owner != sites[later].site.owner)
            earlier = sites[earlier].previous;
        replay->has_failed |= earlier != NONE && replay_time(replay, sites[earlier].site.place) >
                                                     replay_time(replay, sites[later].site.place);
    }
}
