// Puts a path's deeds into the reader's words.
#include "analysis/paths/counts/counts.h"

static const Routine *routine_at(const Census *census, Point point)
{
    return facts_routine(census->paths->facts, point.routine);
}

Location story_locate(const Census *census, Point point, uint32_t operand)
{
    const Routine *routine = routine_at(census, point);
    return point.value ? program_locate(routine, point.value, operand)
                       : unit_location(routine->unit, routine->symbol->span);
}

void story_add(const Census *census, Miscount *miscount, Location location, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    Step step = {location, text_format_list(census->paths->arena, format, arguments)};
    va_end(arguments);
    vector_push(census->paths->arena, &miscount->witness, step);
}

static const char *callee_at(const Census *census, Point point)
{
    const Routine *routine = routine_at(census, point);
    const Callee *callee = routine->callees[point.value];
    const char *name = callee ? program_callee_name(routine, point.value) : NULL;
    if (callee && !callee->contract && callee->routines.count == 1)
        name = facts_routine(census->paths->facts, callee->routines.items[0])->name;
    return name ? text_format(census->paths->arena, "'%s'", name) : "this call";
}

// A variable has become a value, but the calls that are given it still know how it was written.
static const char *written_name(const Census *census, ValueId value)
{
    const Routine *routine = census->routine;
    IndexList users = program_users(routine, value);
    vector_each (const ValueId, user, &users) {
        IndexList operands = function_operands(routine->function, *user);
        for (uint32_t index = 1; index < operands.count; index++) {
            StringId text = unit_argument(routine->unit, function_at(routine->function, *user), index)->text;
            if (operands.items[index] == value && text)
                return unit_string(routine->unit, text);
        }
        const char *name =
            *user > value && origins_only(census->paths->facts, routine, *user) == census->source.value
                ? written_name(census, *user)
                : NULL;
        if (name)
            return name;
    }
    return NULL;
}

static const char *source_name(const Census *census)
{
    const Routine *routine = census->routine;
    const Source *source = &census->source;
    if (source->kind >= SOURCE_FIELD)
        return owners_field(census->paths->owners, source->key)->name;
    if (source->kind == SOURCE_OUTPUT) {
        const char *text = unit_string(
            routine->unit,
            unit_argument(routine->unit, function_at(routine->function, source->value), source->operand)
                ->text);
        return *text == '&' ? text + 1 : NULL;
    }
    if (source->kind != SOURCE_PARAMETER)
        return written_name(census, source->value);
    uint32_t number =
        routine->function->inputs.items[function_at(routine->function, source->value)->number].number;
    return number == INPUT_SELF
               ? "self"
               : unit_string(routine->unit,
                             unit_parameter(routine->unit, routine->symbol->signature, number)->name);
}

const char *story_subject(const Census *census)
{
    const char *name = source_name(census);
    if (name && *name)
        return text_format(census->paths->arena, "'%s'", name);
    if (census->source.kind > SOURCE_OUTPUT)
        return "the object";
    return text_format(
        census->paths->arena, "the object from %s",
        callee_at(census, (Point){facts_id(census->paths->facts, census->routine), census->source.value}));
}

const char *story_holder(const Census *census, const Cell *holder)
{
    const Routine *routine = routine_at(census, holder->trace.point);
    const Instruction *store = function_at(routine->function, holder->trace.point.value);
    const char *name = owners_field(census->paths->owners, holder->key)->name;
    if (!*name && store->op == OP_STORE)
        name = unit_string(routine->unit, routine->unit->sites.items[store->site].text);
    return *name ? text_format(census->paths->arena, "'%s'", name) : "the caller's variable";
}

static const char *tell_birth(const Census *census, const Deed *deed)
{
    static const char *const results[] = {[OWNERSHIP_UNSTATED] = "an object",
                                          [OWNERSHIP_OWNED] = "a reference that the caller owns",
                                          [OWNERSHIP_BORROWED] = "an object that the caller does not own",
                                          [OWNERSHIP_AUTORELEASED] = "an autoreleased object"};
    const Source *source = &census->source;
    Arena *arena = census->paths->arena;
    switch (source->kind) {
    case SOURCE_RESULT:
    case SOURCE_OUTPUT:
        return text_format(arena, "%s %s %s", callee_at(census, deed->point),
                           source->kind == SOURCE_RESULT ? "returns" : "may leave behind",
                           results[source->ownership]);
    case SOURCE_ENUMERATED:
        return "the loop yields an element that the collection owns";
    case SOURCE_PARAMETER:
        return text_format(arena, "%s comes from the caller, %s", story_subject(census),
                           deed->owned ? "with at most one reference" : "who keeps its reference");
    case SOURCE_FIELD:
    case SOURCE_FAR_FIELD:
        break;
    }
    return text_format(arena, "%s holds one reference to its object", story_subject(census));
}

static const char *tell_deed(const Census *census, const Deed *deed)
{
    static const char *const phrases[] = {[DEED_RETAIN] = "it is retained here",
                                          [DEED_RELEASE] = "it is released here",
                                          [DEED_AUTORELEASE] = "it is autoreleased here",
                                          [DEED_FREE] = "it is freed here",
                                          [DEED_DRAIN] = "the autorelease pool ends here",
                                          [DEED_REMOVE] = "its collection releases it here",
                                          [DEED_REPLACE] = "it is replaced here",
                                          [DEED_DISCARD] = "the memory that holds it is freed here",
                                          [DEED_LEND] = "work that uses it is queued here",
                                          [DEED_THROW] = "this call throws an exception",
                                          [DEED_USE] = "it is used here"};
    Arena *arena = census->paths->arena;
    if (deed->kind == DEED_BIRTH)
        return tell_birth(census, deed);
    if (deed->kind == DEED_CALL || deed->kind == DEED_HAND_OVER)
        return text_format(arena, deed->kind == DEED_CALL ? "%s is called here" : "%s takes over a reference",
                           callee_at(census, deed->point));
    if (deed->is_by_arc && deed->kind != DEED_DRAIN && deed->kind != DEED_USE)
        return deed->kind == DEED_RELEASE ? "ARC releases it here" : "ARC autoreleases it here";
    return phrases[deed->kind];
}

static void add_unless_shown(const Census *census, Miscount *miscount, Location location, const char *message)
{
    const Location *main = &miscount->location;
    if (location.line != main->line || location.column != main->column ||
        !text_equal(location.path, main->path))
        story_add(census, miscount, location, "%s", message);
}

// Where a callee gets the reference that it returns tells more than its name does.
static void tell_callee_result(const Census *census, const Deed *birth, Miscount *miscount)
{
    const Callee *callee =
        census->source.kind == SOURCE_RESULT ? census->routine->callees[birth->point.value] : NULL;
    const Routine *body = callee && !callee->contract && callee->routines.count == 1
                              ? facts_routine(census->paths->facts, callee->routines.items[0])
                              : NULL;
    if (!body || (conventions_promise(census->paths->facts, body) == OWNERSHIP_OWNED) ==
                     (census->source.ownership == OWNERSHIP_OWNED))
        return;
    for (ValueId value = body->function->instructions.count; value-- > 0;) {
        if (function_at(body->function, value)->op == OP_LEAVE) {
            story_add(census, miscount, program_locate(body, value, 0), "'%s' returns %s", body->name,
                      census->source.ownership == OWNERSHIP_OWNED ? "its own reference"
                                                                  : "without a reference");
            return;
        }
    }
}

static void tell_deeds(const Census *census, const Deed *deed, Miscount *miscount)
{
    if (!deed)
        return;
    tell_deeds(census, deed->earlier, miscount);
    if (deed->kind == DEED_BIRTH)
        tell_callee_result(census, deed, miscount);
    add_unless_shown(census, miscount, story_locate(census, deed->point, 0), tell_deed(census, deed));
    tell_deeds(census, deed->inner, miscount);
}

void story_tell(const Census *census, const Scene *scene, Miscount *miscount)
{
    if (!scene->state)
        return;
    tell_deeds(census, scene->state->tally.deeds, miscount);
    for (const Trace *trace = scene->holder ? scene->holder->trace.inner : NULL; trace && trace->point.value;
         trace = trace->inner)
        story_add(census, miscount, story_locate(census, trace->point, 0), "'%s' %s",
                  routine_at(census, trace->point)->name, trace->inner ? "passes it on" : "stores it here");
    if (miscount->kind != MISCOUNT_LEAK)
        return;
    for (const Turn *turn = scene->state->turns; turn < scene->state->turns + scene->state->turn_count;
         turn++) {
        Location branch = program_locate(census->routine, turn->branch, 0);
        Location next =
            program_locate(census->routine, census->routine->function->blocks.items[turn->taken].first, 0);
        if (next.line != branch.line)
            story_add(census, miscount, branch, "from this test, the path goes on at line %u", next.line);
    }
    bool is_repeated = census->source.kind < SOURCE_PARAMETER && scene->end.value == census->source.value;
    story_add(census, miscount, story_locate(census, scene->end, 0),
              is_repeated ? "the loop goes round again, while nothing has the object any more"
                          : "'%s' returns here",
              census->routine->name);
}
