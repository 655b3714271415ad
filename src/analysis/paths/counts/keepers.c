// The duties of a field that owns its object: to release it when it is replaced and when its holder dies, and
// to forget it once it is released.
#include "analysis/paths/counts/counts.h"

static const Routine *routine_of(const Census *census, RoutineId id)
{
    return facts_routine(census->paths->facts, id);
}

// An object that is filled once and may be emptied again is its user's to empty.
static bool is_filled_for_life(const Census *census, const Field *field)
{
    const Routine *giver = field->gift.routine == NONE ? NULL : routine_of(census, field->gift.routine);
    const char *class_name = unit_string(field->unit, field->variable->class_name);
    if (!giver || field->has_cleanup || owners_has_trait(census->paths->owners, class_name, CLASS_IS_SHARED))
        return false;
    if (field->release.routine == NONE)
        return true;
    vector_each (Touch *const, touch, &field->touches) {
        const Routine *routine = routine_of(census, (*touch)->routine);
        bool is_other_destructor =
            conventions_is_destructor(routine) && routine != census->routine && (*touch)->changes &&
            (*touch)->input != NONE &&
            !classes_descends_from(&census->paths->owners->classes,
                                   owners_class_of(census->paths->owners, routine), class_name);
        if (is_other_destructor ||
            (conventions_is_destructor(routine) && (*touch)->changes_itself && routine != census->routine))
            return false;
    }
    return conventions_is_initializer(census->paths->facts, giver) || conventions_is_setter(giver) ||
           program_own_signature(giver)->result.kind >= DECLARED_BLOCK;
}

static Suspicion *suspect_forgotten(Census *census, const Field *field, const Scene *scene, Point place)
{
    Suspicion *suspicion = verdicts_suspect(
        census, MISCOUNT_LEAK, scene, &(Deed){.point = place}, "'%s' owns its object, but %s", field->name,
        scene->state ? "'dealloc' does not release it" : "its class has no 'dealloc' to release it");
    Miscount *miscount = &suspicion->miscount;
    miscount->cause = field->gift;
    story_add(census, miscount, unit_location(field->unit, field->variable->declared.span),
              "'%s' is declared here", field->name);
    if (!routine_of(census, field->gift.routine)->function->head.is_synthesized && scene->state)
        story_add(census, miscount, story_locate(census, field->gift, 0), "'%s' gives it a reference here",
                  routine_of(census, field->gift.routine)->name);
    return suspicion;
}

static void judge_forgotten(Census *census, const Field *field, const Scene *scene)
{
    if (!text_equal(unit_string(field->unit, field->variable->class_name),
                    owners_class_of(census->paths->owners, census->routine)) ||
        !is_filled_for_life(census, field))
        return;
    Suspicion *suspicion = suspect_forgotten(census, field, scene, scene->end);
    suspicion->proviso = PROVISO_ON_ALL_PATHS;
    suspicion->miscount.location = unit_location(census->routine->unit, census->routine->symbol->span);
    const Function *function = census->routine->function;
    for (ValueId value = 0; value < function->instructions.count; value++)
        if (function_at(function, value)->flags & IS_TO_SUPER && !census->routine->unit->uses_arc)
            story_add(census, &suspicion->miscount, program_locate(census->routine, value, 0),
                      "the object that has it is freed here");
}

static void judge_discarded(Census *census, const Field *field, const Scene *scene, const Deed *discard)
{
    Miscount *miscount =
        &verdicts_suspect(census, MISCOUNT_LEAK, scene, discard,
                          "'%s' owns its object, but is not released before its struct is freed", field->name)
             ->miscount;
    miscount->cause = field->gift;
    story_add(census, miscount, story_locate(census, field->gift, 0), "'%s' gives it a reference here",
              routine_of(census, field->gift.routine)->name);
}

void keepers_judge_class(Census *census)
{
    Owners *owners = census->paths->owners;
    RoutineId id = facts_id(census->paths->facts, census->routine);
    vector_each (const Touch *const, touch, &owners->counted_touches[id]) {
        const Field *field = owners_field(owners, (*touch)->key);
        if (field->variable && field->gift.routine == id &&
            conventions_is_counted(owners->facts, field->unit, &field->variable->declared) &&
            classes_own_method(&owners->classes, unit_string(field->unit, field->variable->class_name),
                               "dealloc") == NONE &&
            is_filled_for_life(census, field))
            suspect_forgotten(census, field, &(Scene){0}, field->gift);
    }
}

// A helper leaves it to such a caller to set the field right, before or after.
static bool has_attentive_caller(const Census *census, PlaceKey key)
{
    vector_each (const Point, call, &census->routine->callers) {
        const Touch *touch = owners_touch(census->paths->owners, key, call->routine);
        const Routine *caller = routine_of(census, call->routine);
        if (touch && (touch->changes_itself || conventions_is_destructor(caller) ||
                      conventions_is_initializer(census->paths->facts, caller)))
            return true;
    }
    return false;
}

// The walk took the field to hold an object. That needs a reason, since many methods run only once.
static bool may_be_full(const Census *census, const Field *field, const Scene *scene, ValueId store)
{
    if (conventions_is_setter(census->routine))
        return true;
    // In a loop, it is mostly a state machine that knows when the field is empty.
    bool is_in_loop = census->paths->flows[facts_id(census->paths->facts, census->routine)]
                          ->loop_depths[function_at(census->routine->function, store)->block];
    if (!field->variable || is_in_loop || has_attentive_caller(census, field->key))
        return false;
    const Routine *giver = field->gift.routine == NONE ? NULL : routine_of(census, field->gift.routine);
    if (scene->state->tally.flags & TALLY_USED ||
        (giver && conventions_is_initializer(census->paths->facts, giver)))
        return true;
    // Any method that others call may be called twice, unless a test guards the store.
    return !conventions_runs_once(census->routine) && !census->routine->callers.count &&
           !scene->state->turn_count && owners_is_gift(census->paths->owners, census->routine, store);
}

void keepers_judge_surplus(Census *census, const Scene *scene)
{
    const Field *field = owners_field(census->paths->owners, census->source.key);
    const Deed *replacement = deeds_find(scene->state->tally.deeds, 1U << DEED_REPLACE, false);
    // A field that nothing releases shows that it is meant to own only by being given a reference here.
    bool is_kept = owners_tenure(census->paths->owners, field->key) == TENURE_OWNS ||
                   (replacement && field->release.routine == NONE &&
                    owners_is_gift(census->paths->owners, census->routine, replacement->point.value));
    const Deed *discard = deeds_find(scene->state->tally.deeds, 1U << DEED_DISCARD, false);
    if (conventions_is_destructor(census->routine) && field->variable)
        judge_forgotten(census, field, scene);
    else if (discard && census->source.is_doomed)
        judge_discarded(census, field, scene, discard);
    else if (replacement && is_kept && field->gift.routine != NONE &&
             may_be_full(census, field, scene, replacement->point.value))
        verdicts_suspect(census, MISCOUNT_LEAK, scene, replacement,
                         "the object that %s holds is replaced without being released",
                         story_subject(census));
}

void keepers_judge_deficit(Census *census, const Scene *scene)
{
    const Field *field = owners_field(census->paths->owners, census->source.key);
    const Deed *release = deeds_find(
        scene->state->tally.deeds, 1U << DEED_RELEASE | 1U << DEED_AUTORELEASE | 1U << DEED_HAND_OVER, false);
    if (!release || !field->variable ||
        !conventions_is_destructor(routine_of(census, field->release.routine)) ||
        has_attentive_caller(census, field->key))
        return;
    Scene plain = *scene;
    plain.holder = NULL;
    Suspicion *suspicion = verdicts_suspect(census, MISCOUNT_OVER_RELEASE, &plain, release,
                                            "%s is released but not cleared, so it will be released again",
                                            story_subject(census));
    story_add(census, &suspicion->miscount, story_locate(census, field->release, 0),
              "'%s' releases it again here", routine_of(census, field->release.routine)->name);
}
