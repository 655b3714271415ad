#include "frontend/replay.h"

#include <string.h>

// From this offset of a header on, it is this time in the written order.
typedef struct {
    uint32_t offset;
    uint32_t previous; // of the same header, or NONE
} Moment;

typedef struct {
    MethodSite site;
    uint32_t previous; // of the same selector, or NONE
} Method;

struct Replay {
    Arena *arena;
    const HeaderStep *steps;
    uint32_t step_count;
    bool *is_played;         // by step, for those that enter a header
    Map entries;             // by header: the first such step
    Map written;             // the meanings in the order that the source has
    Map actual;              // and those that the compiler sees
    VECTOR(HeaderStep) open; // the steps that have entered the headers being read
    VECTOR(Moment) moments;  // by time
    Map latest_moments;      // by header
    VECTOR(Method) methods;
    Map latest_methods; // by selector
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
    vector_each (const MethodSite, site, &hoisted->methods)
        replay_declare(replay, *site);
    return replay;
}

static bool is_users(MacroMeaning meaning)
{
    return meaning && !(meaning & 1);
}

// System headers may be included in any order, however they settle among themselves who defines what.
static void compare(Replay *replay, uint64_t name, MacroMeaning actual, bool is_in_system)
{
    MacroMeaning written = transcript_meaning(&replay->written, name);
    bool is_of_system = !is_users(written) && !is_users(actual) && (is_in_system || (written && actual));
    replay->has_failed |= written >> 1 != actual >> 1 && !is_of_system;
}

static void note_moment(Replay *replay, uint64_t header, uint32_t offset)
{
    uint32_t *latest = map_at(replay->arena, &replay->latest_moments, header);
    *latest = vector_push(replay->arena, &replay->moments, (Moment){offset, *latest});
}

static void play(Replay *replay, uint32_t entry);

// A header is the system's, or not, depending on who includes it first.
static void play_skipped(Replay *replay, const HeaderStep *skip)
{
    uint32_t entry = map_get(&replay->entries, skip->name);
    if (entry == NONE || replay->is_played[entry])
        return;
    replay->has_failed |= skip->is_system != replay->steps[entry].is_system;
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
            compare(replay, step->name, step->value, step->is_system);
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
        compare(replay, step.name, transcript_meaning(&replay->actual, step.name), step.is_system);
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
            compare(replay, step->name, transcript_meaning(&replay->actual, step->name), true);
    }
    replay->is_finished = true;
    return !replay->has_failed;
}

bool replay_holds(const Replay *replay)
{
    return replay->is_finished && !replay->has_failed;
}

uint32_t replay_time(const Replay *replay, uint64_t header, uint32_t offset)
{
    uint32_t time = map_get(&replay->latest_moments, header);
    while (time != NONE && replay->moments.items[time].offset > offset)
        time = replay->moments.items[time].previous;
    return time;
}

void replay_declare(Replay *replay, MethodSite site)
{
    uint32_t *latest = map_at(replay->arena, &replay->latest_methods, site.selector);
    *latest = vector_push(replay->arena, &replay->methods, (Method){site, *latest});
}

static uint32_t time_of(const Replay *replay, const Method *method)
{
    return replay_time(replay, method->site.header, (uint32_t)method->site.offset);
}

void replay_use(Replay *replay, const char *selector)
{
    const Method *methods = replay->methods.items;
    uint32_t later = map_get(&replay->latest_methods, map_hash(selector, strlen(selector)));
    for (; later != NONE; later = methods[later].previous) {
        uint32_t earlier = methods[later].previous;
        while (earlier != NONE && methods[earlier].site.owner != methods[later].site.owner)
            earlier = methods[earlier].previous;
        replay->has_failed |=
            earlier != NONE && time_of(replay, &methods[earlier]) > time_of(replay, &methods[later]);
    }
}
