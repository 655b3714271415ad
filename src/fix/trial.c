#include "fix/trial.h"

#include <string.h>

// Where the compiler says something new, in the text as it was.
typedef struct {
    uint64_t key;
    const Document *document;
    uint32_t offset;
    NameMap words; // of its statement
    const char *obstacle;
} Complaint;

static uint64_t key_of(const Sight *diagnostic, uint32_t offset)
{
    uint64_t parts[] = {map_hash(diagnostic->path, strlen(diagnostic->path)),
                        map_hash(diagnostic->name, strlen(diagnostic->name)), offset};
    return map_hash(parts, sizeof parts);
}

void trial_accept(Trial *trial, const Sights *sights)
{
    vector_each (const Sight, sight, sights)
        if (sight->at.kind == SIGHT_DIAGNOSTIC)
            map_add(trial->atlas->arena, &trial->accepted, key_of(sight, sight->at.place));
}

EditedFiles trial_edit(Trial *trial)
{
    Atlas *atlas = trial->atlas;
    Edits all = {0};
    trial->is_applied = arena_array(atlas->arena, bool, trial->fixes.count);
    for (uint32_t index = 0; index < trial->fixes.count; index++) {
        const Remedy *remedy = &trial->fixes.items[index]->remedy;
        trial->is_applied[index] = !remedy->obstacle;
        for (uint32_t edit = 0; !remedy->obstacle && edit < remedy->edits.count; edit++)
            vector_push(atlas->arena, &all, remedy->edits.items[edit]);
    }
    trial->edits = edits_merge(atlas->arena, &all);
    trial->answered = (Map){0};
    EditedFiles files = {0};
    vector_each (const Edit, edit, &trial->edits) {
        if (files.count && text_equal(vector_last(&files).path, edit->path))
            continue;
        const Text *text = &atlas_document(atlas, edit->path)->text;
        vector_push(atlas->arena, &files,
                    (EditedFile){edit->path, edits_apply(atlas->arena, &trial->edits, edit->path, text)});
    }
    vector_each (const EditedFile, file, &atlas->edited_files)
        if (!overlay_find(&files, file->path))
            vector_push(atlas->arena, &files, *file);
    return files;
}

static NameMap words_around(Arena *arena, const Document *document, uint32_t offset)
{
    NameMap words = {0};
    TokenId id = document_find(document, offset);
    while (id && !document_is(document, id - 1, "; { }"))
        id--;
    for (; id < document->tokens.count && !document_is(document, id, "; { }"); id++)
        *name_map_at(arena, &words, document_spelling(arena, document, id)) = 0;
    return words;
}

// Returns how likely a fix is to be the cause of a complaint; 0 if it has nothing to do with that code.
static uint32_t suspicion(const Trial *trial, const Complaint *complaint, const Finding *fix)
{
    enum { NAMED = 8 };
    static const uint32_t risks[ANNOTATION_COLD + 1] = {[ANNOTATION_READONLY] = 4,
                                                        [ANNOTATION_NORETURN] = 3,
                                                        [ANNOTATION_NONNULL] = 2,
                                                        [ANNOTATION_PURE] = 1,
                                                        [ANNOTATION_CONST] = 1};
    const Remedy *remedy = &fix->remedy;
    if (!remedy->annotation)
        return text_equal(fix->location.path, complaint->document->path);
    uint32_t risk = 1 + risks[remedy->annotation];
    vector_each (const Declaration, declaration, &atlas_subject(trial->atlas, fix->function)->declarations) {
        const Document *document = declaration->document;
        if (document != complaint->document || complaint->offset < declaration->start ||
            complaint->offset > declaration->end)
            continue;
        if (!remedy->parameter || remedy->parameter > declaration->parameters.count)
            return risk;
        TokenId name = document_find(document, declaration->parameters.items[remedy->parameter - 1]);
        return risk + (name_map_get(&complaint->words,
                                    document_spelling(trial->atlas->arena, document, name)) != NONE
                           ? NAMED
                           : 0);
    }
    return name_map_get(&complaint->words, fix->function) != NONE ? risk : 0;
}

static bool edits_file(const Finding *fix, const char *path)
{
    vector_each (const Edit, edit, &fix->remedy.edits)
        if (text_equal(edit->path, path))
            return true;
    return false;
}

// When no single fix is the cause, gives up the smallest circle of them that has any left.
static void give_up_all(Trial *trial, const Complaint *complaint)
{
    enum { SUSPECTS, IN_THE_FILE, EVERYWHERE };
    bool has_given_up = false;
    for (int circle = SUSPECTS; circle <= EVERYWHERE && !has_given_up; circle++) {
        vector_each (Finding *const, fix, &trial->fixes) {
            bool is_inside = circle == SUSPECTS
                                 ? suspicion(trial, complaint, *fix) > 0
                                 : circle == EVERYWHERE || edits_file(*fix, complaint->document->path);
            if (is_inside && !(*fix)->remedy.obstacle) {
                (*fix)->remedy.obstacle = complaint->obstacle;
                has_given_up = true;
            }
        }
    }
}

// Gives up the likeliest fix that has not been tried. One that was given up in vain is taken back.
static void answer(Trial *trial, const Complaint *complaint)
{
    Arena *arena = trial->atlas->arena;
    uint32_t best = NONE;
    uint32_t highest = 0;
    for (uint32_t index = 0; index < trial->fixes.count; index++) {
        const Finding *fix = trial->fixes.items[index];
        uint32_t score = fix->remedy.obstacle || map_get(&trial->tried, complaint->key + index) != NONE
                             ? 0
                             : suspicion(trial, complaint, fix);
        best = score > highest ? index : best;
        highest = score > highest ? score : highest;
    }
    uint32_t *last = map_at(arena, &trial->complaints, complaint->key);
    if (*last != NONE)
        trial->fixes.items[*last]->remedy.obstacle = NULL;
    *last = best;
    if (best == NONE) {
        give_up_all(trial, complaint);
        return;
    }
    map_add(arena, &trial->tried, complaint->key + best);
    trial->fixes.items[best]->remedy.obstacle = complaint->obstacle;
}

// Whether a fix that has just been given up may have been the cause of this complaint too.
static bool may_be_answered(const Trial *trial, const Complaint *complaint)
{
    for (uint32_t index = 0; index < trial->fixes.count; index++) {
        const Finding *fix = trial->fixes.items[index];
        if (fix->remedy.obstacle && trial->is_applied[index] && suspicion(trial, complaint, fix))
            return true;
    }
    return false;
}

bool trial_judge(Trial *trial, const Sights *sights)
{
    Atlas *atlas = trial->atlas;
    bool is_quiet = true;
    vector_each (const Sight, sight, sights) {
        Complaint complaint = {.offset = edits_offset_before(&trial->edits, sight->path, sight->at.place)};
        complaint.key = key_of(sight, complaint.offset);
        if (map_get(&trial->accepted, complaint.key) != NONE)
            continue;
        is_quiet = false;
        complaint.document = atlas_open(atlas, atlas_document(atlas, sight->path));
        complaint.words = words_around(atlas->arena, complaint.document, complaint.offset);
        complaint.obstacle = text_format(atlas->arena, "Clang would then say: %s", sight->text);
        if (map_add(atlas->arena, &trial->answered, complaint.key) && !may_be_answered(trial, &complaint))
            answer(trial, &complaint);
    }
    return is_quiet;
}
