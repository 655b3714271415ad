#include "driver/prefix_plan.h"

#include "driver/hoisting.h"
#include "driver/kept_prefix.h"
#include "driver/prefix_choice.h"
#include "driver/scratch.h"

// Later guesses at the flags are rarely reached.
enum { MOST_ATTEMPTS = 2 };

typedef VECTOR(PrefixUser) Users;

// A source that is preprocessed already includes nothing.
static uint32_t count_eligible_attempts(const Source *source)
{
    Language language = language_of_path(source->path);
    if (!language_is_compiled(language) || source->uses_modules || text_ends_with(source->path, "i"))
        return 0;
    uint32_t most = language_is_objective(language) ? MOST_ATTEMPTS : 1;
    uint32_t count = 0;
    while (count < most && count < source->attempts.count && !source->attempts.items[count].is_for_import)
        count++;
    return count;
}

static Users find_users(HeaderSearch *headers, const SourceList *sources, bool wants_longest)
{
    Users users = {0};
    vector_each (const Source *const, source, sources) {
        for (uint32_t index = 0; index < count_eligible_attempts(*source); index++) {
            const Compilation *compilation = &(*source)->attempts.items[index].compilation;
            Openings openings = wants_longest ? opening_find_longest(headers, compilation)
                                              : opening_find(headers, compilation);
            vector_push(headers->arena, &users,
                        (PrefixUser){compilation, openings,
                                     .is_eager = language_is_objective(language_of_path(compilation->path))});
        }
    }
    return users;
}

static PlannedPrefix plan_prefix(Arena *arena, const PrefixUser *user, uint32_t last, PrefixUses bases)
{
    const Opening *openings = user->openings.items;
    Strings directives = {arena_array(arena, const char *, last + 1), .count = last + 1};
    for (uint32_t index = last; index != NONE; index = openings[index].before)
        directives.items[index] = text_format(arena, "%s", openings[index].directive);
    return (PlannedPrefix){{.key = openings[last].key}, false, user->compilation, directives, .bases = bases};
}

static Hashes copy_hashes(Arena *arena, const Hashes *hashes)
{
    return (Hashes){arena_copy(arena, hashes->items, hashes->count, sizeof(uint64_t)),
                    .count = hashes->count};
}

static void add_use(Prefixes *prefixes, const PrefixUser *user, uint32_t index, PrefixUses *uses)
{
    Arena *arena = prefixes->arena;
    const Opening *opening = &user->openings.items[index];
    uint32_t *prefix = map_at(arena, &prefixes->index_of_key, opening->key);
    if (*prefix == NONE)
        *prefix = vector_push(arena, &prefixes->list, plan_prefix(arena, user, index, *uses));
    Strings misses = {0};
    vector_each (const char *const, path, &opening->misses)
        vector_push(arena, &misses, text_format(arena, "%s", *path));
    vector_push(arena, uses,
                (PrefixUse){*prefix, index, opening->skipped, misses, copy_hashes(arena, &opening->unseen)});
}

static void note_uses(Prefixes *prefixes, const PrefixUser *user, PrefixUses uses)
{
    *map_at(prefixes->arena, &prefixes->uses_of_compilation, (uintptr_t)user->compilation) =
        vector_push(prefixes->arena, &prefixes->uses, uses);
}

static void plan_shared(Prefixes *prefixes, Arena *scratch, Users *users)
{
    Map chosen = prefix_choice_make(scratch, users->items, users->count);
    vector_each (const PrefixUser, user, users) {
        PrefixUses uses = {0};
        for (uint32_t index = 0; index < user->openings.count; index++)
            if (map_get(&chosen, user->openings.items[index].key) != NONE)
                add_use(prefixes, user, index, &uses);
        note_uses(prefixes, user, uses);
    }
}

static Strings list_shared_inclusions(Arena *arena, const Prefixes *prefixes, const Compilation *compilation)
{
    const PrefixUses *uses = prefixes_uses_of(prefixes, compilation);
    Strings inclusions = {0};
    if (uses->count)
        vector_each (const char *const, directive, &prefixes->list.items[vector_last(uses).prefix].directives)
            if (*directive && text_starts_with(*directive, "#i"))
                vector_push(arena, &inclusions, *directive);
    return inclusions;
}

static void add_hoist(Prefixes *prefixes, const Hoist *hoist)
{
    Arena *arena = prefixes->arena;
    PlannedPrefix planned = {{.key = prefixes->list.count, .log = {.is_hoisted = true}},
                             .compilation = hoist->users.items[0]->compilation};
    vector_each (const char *const, directive, &hoist->directives)
        vector_push(arena, &planned.directives, text_format(arena, "%s", *directive));
    uint32_t prefix = vector_push(arena, &prefixes->list, planned);
    vector_each (const Importer *const, user, &hoist->users)
        vector_push(arena, prefixes_uses_of(prefixes, (*user)->compilation),
                    (PrefixUse){prefix, .unseen = copy_hashes(arena, &(*user)->imports.macros)});
}

// An opening whose users have nearly all gone over to hoisted headers is not made.
static void drop_deserted(Arena *scratch, Prefixes *prefixes)
{
    uint32_t *deserters = arena_array(scratch, uint32_t, prefixes->list.count);
    uint32_t *others = arena_array(scratch, uint32_t, prefixes->list.count);
    vector_each (const PrefixUses, uses, &prefixes->uses)
        vector_each (const PrefixUse, use, uses)
            (prefixes->list.items[vector_last(uses).prefix].made.log.is_hoisted ? deserters
                                                                                : others)[use->prefix]++;
    for (uint32_t index = 0; index < prefixes->list.count; index++) {
        PlannedPrefix *planned = &prefixes->list.items[index];
        planned->is_settled =
            !planned->made.log.is_hoisted && deserters[index] && others[index] < PREFIX_FEWEST_USERS;
    }
}

// In Objective-C++, a header's meaning also depends on an `extern "C"` or a namespace around it.
static void plan_hoisted(Prefixes *prefixes, HeaderSearch *headers, const Users *users, WorkerLimits limits)
{
    Arena *arena = headers->arena;
    VECTOR(Importer) importers = {0};
    vector_each (const PrefixUser, user, users)
        if (language_of_path(user->compilation->path) == LANGUAGE_OBJECTIVE_C)
            vector_push(arena, &importers,
                        (Importer){user->compilation, imports_find(headers, user->compilation),
                                   list_shared_inclusions(arena, prefixes, user->compilation)});
    Hoists hoists = hoisting_choose(arena, importers.items, importers.count, limits);
    vector_each (const Hoist, hoist, &hoists)
        add_hoist(prefixes, hoist);
    drop_deserted(arena, prefixes);
}

// A source that is being edited will be compiled many times, so its longest opening pays.
static void plan_kept(Prefixes *prefixes, Arena *scratch, const PrefixUser *user)
{
    if (!user->openings.count || !prefix_choice_pays_to_load(&vector_last(&user->openings)))
        return;
    PrefixUses uses = {0};
    add_use(prefixes, user, user->openings.count - 1, &uses);
    note_uses(prefixes, user, uses);
    PlannedPrefix *planned = &prefixes->list.items[uses.items[0].prefix];
    if (planned->record)
        return;
    planned->record = scratch_kept_path(prefixes->arena, prefixes->kept_folder, user->compilation, "prefix");
    DiskState disk = {scratch, user->compilation->root, .edited_files = prefixes->edited_files};
    planned->is_settled = kept_prefix_load(prefixes->arena, planned->record, &disk, &planned->made);
}

void prefix_plan_make(Prefixes *prefixes, const SourceList *sources, WorkerLimits limits)
{
    if (!prefixes->kept_folder && sources->count < PREFIX_FEWEST_USERS)
        return;
    Arena scratch = {0};
    HeaderSearch headers = {&scratch, .edited_files = &prefixes->edited_files};
    Users users = find_users(&headers, sources, prefixes->kept_folder != NULL);
    if (prefixes->kept_folder) {
        vector_each (const PrefixUser, user, &users)
            plan_kept(prefixes, &scratch, user);
    } else {
        plan_shared(prefixes, &scratch, &users);
        plan_hoisted(prefixes, &headers, &users, limits);
    }
    arena_free(&scratch);
}
