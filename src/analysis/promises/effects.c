// The reads and writes of a routine that its callers can notice.
#include "analysis/effects.h"
#include "analysis/attributes/roots.h"
#include "analysis/callees.h"
#include "analysis/promises/guards.h"
#include "analysis/promises/promises.h"

enum { MOST_DEEDS = 16 };

#define ROOTS_CERTAIN (ROOTS_UNKNOWN - 1)

typedef struct Deed {
    Access access;
    Roots roots;    // none for input or output
    Roots deciders; // the inputs that it depends on whether this runs
    EntityId variable;
    Point point;
    const struct Deed *inner; // in the callee
} Deed;

typedef struct Deeds {
    uint32_t count;
    Deed items[MOST_DEEDS];
} Deeds;

typedef struct {
    Promises *promises;
    const Routine *routine;
    const Roots *roots;
    Deeds *deeds;
    Point at;
} Survey;

static const Deeds *deeds_of(Promises *promises, const Routine *routine);

static void add(Survey *survey, Deed deed)
{
    deed.point = survey->at;
    deed.deciders |=
        guards_deciders(survey->routine, function_at(survey->routine->function, survey->at.value)->block);
    vector_each (const Deed, other, survey->deeds)
        if (other->access == deed.access && other->roots == deed.roots && !(other->deciders & ~deed.deciders))
            return;
    if (survey->deeds->count < MOST_DEEDS)
        survey->deeds->items[survey->deeds->count++] = deed;
}

// A table that nothing writes is as good as a constant. Other files may write a plain variable that they can
// name.
static bool may_change(const Survey *survey, EntityId variable, ValueId address)
{
    const Entity *entity = &survey->promises->facts->program.entities.items[variable];
    FieldKey field = function_at(survey->routine->function, address)->field;
    return accesses_points(survey->promises->accesses, ACCESS_WRITE, accesses_variable_key(variable)).count ||
           (field && accesses_points(survey->promises->accesses, ACCESS_WRITE, field).count) ||
           (!entity->is_internal && function_at(survey->routine->function, address)->op == OP_SYMBOL);
}

static void add_access(Survey *survey, ValueId address, Deed deed, bool is_behind)
{
    const Function *function = survey->routine->function;
    Roots roots = survey->roots[address];
    for (uint32_t input = 0; input < function->inputs.count && input < ROOTED_INPUTS; input++)
        if (roots >> input & 1 && roots_is_by_value(survey->routine, input))
            return;
    deed.roots = (is_behind ? roots_behind(roots) : roots) & ROOTS_CERTAIN;
    deed.variable = is_behind ? NONE : program_entity_of(survey->routine, function_base(function, address));
    if (deed.access == READS && !(deed.roots & (ROOTS_INPUTS | ROOTS_BEHIND_INPUTS)) &&
        (deed.variable == NONE || !may_change(survey, deed.variable, address)))
        return;
    if (deed.roots)
        add(survey, deed);
}

static void survey_model(Survey *survey, const Model *model)
{
    const Routine *routine = survey->routine;
    const Instruction *call = function_at(routine->function, survey->at.value);
    if (call->flags & IS_IMPLICIT || call->op != OP_CALL)
        return;
    if (model->may_not_return && !model->synchronizes)
        add(survey, (Deed){.access = WRITES, .variable = NONE});
    for (uint32_t operand = 1; operand < call->operand_count; operand++) {
        uint32_t parameter = unit_argument(routine->unit, call, operand)->number;
        // That a model allows a write does not show that there is one.
        bool writes = model_has(model->fills | model->frees, parameter);
        if (writes || (callees_model_access(routine, survey->at.value, parameter) & READS &&
                       model->memory[REGION_OTHER] != (READS | WRITES)))
            add_access(survey, function_operand(routine->function, survey->at.value, operand),
                       (Deed){.access = writes ? WRITES : READS}, false);
    }
}

// A flag, or a struct of options, that the caller sets up may well be there to switch the deed off.
static bool translate_deciders(const Survey *survey, const Deed *inner, Roots *deciders)
{
    const Function *function = survey->routine->function;
    IndexList operands = function_operands(function, survey->at.value);
    for (uint32_t input = 0; input < ROOTED_INPUTS && input + 1 < operands.count; input++) {
        Op op = (Op)function_at(function, function_base(function, operands.items[input + 1]))->op;
        if (!(inner->deciders >> input & 1))
            continue;
        if (op == OP_CONSTANT || op == OP_SLOT)
            return false;
        *deciders |= guards_inputs_in(function, operands.items[input + 1]);
    }
    return true;
}

static void survey_body(Survey *survey, const Routine *body)
{
    IndexList operands = function_operands(survey->routine->function, survey->at.value);
    const Deeds *deeds = deeds_of(survey->promises, body);
    vector_each (const Deed, inner, deeds) {
        Deed deed = {.access = inner->access,
                     .roots = inner->roots & (ROOTS_GLOBAL | ROOTS_BEHIND_GLOBAL),
                     .variable = inner->variable,
                     .inner = inner};
        if (!translate_deciders(survey, inner, &deed.deciders))
            continue;
        if (deed.roots || !inner->roots)
            add(survey, deed);
        for (uint32_t input = 0; input < ROOTED_INPUTS && input + 1 < operands.count; input++)
            if (inner->roots >> input & 1 || inner->roots >> (ROOTED_INPUTS + input) & 1)
                add_access(survey, operands.items[input + 1], deed, !(inner->roots >> input & 1));
    }
}

static void survey_instruction(Survey *survey)
{
    const Function *function = survey->routine->function;
    ValueId value = survey->at.value;
    const Callee *callee = survey->routine->callees[value];
    Op op = (Op)function_at(function, value)->op;
    if (op == OP_LOAD || op == OP_STORE || op == OP_COPY || op == OP_FILL)
        add_access(survey, function_operand(function, value, 0),
                   (Deed){.access = op == OP_LOAD ? READS : WRITES}, false);
    if (op == OP_COPY)
        add_access(survey, function_operand(function, value, 1), (Deed){.access = READS}, false);
    if (callee && callee->model)
        survey_model(survey, callee->model);
    else if (callee && callee->is_complete && callee->routines.count == 1)
        survey_body(survey, facts_routine(survey->promises->facts, callee->routines.items[0]));
}

// What leads only to an abort does not count, since a correct call never gets there.
static const Deeds *deeds_of(Promises *promises, const Routine *routine)
{
    RoutineId id = facts_id(promises->facts, routine);
    if (!promises->deeds)
        promises->deeds = arena_array(promises->arena, Deeds *, promises->facts->program.routines.count);
    if (promises->deeds[id])
        return promises->deeds[id];
    Arena arena = {0};
    promises->deeds[id] = arena_new(promises->arena, Deeds);
    Survey survey = {
        promises, routine, roots_find(&arena, promises->facts, routine), promises->deeds[id], {id, 0}};
    const bool *is_on_the_way = effects_returning_blocks(&arena, promises->facts, routine);
    uint32_t count = guards_fills_cache(routine) ? 0 : routine->function->instructions.count;
    for (; survey.at.value < count; survey.at.value++)
        if (is_on_the_way[function_at(routine->function, survey.at.value)->block])
            survey_instruction(&survey);
    arena_free(&arena);
    return survey.deeds;
}

static const char *describe(const Promises *promises, const Deed *deed)
{
    const Routine *routine = facts_routine(promises->facts, deed->point.routine);
    const char *verb = deed->access == READS ? "reads" : "writes";
    if (!deed->roots) {
        while (deed->inner)
            deed = deed->inner;
        return text_format(
            promises->arena, "calls '%s'",
            facts_routine(promises->facts, deed->point.routine)->callees[deed->point.value]->model->name);
    }
    if (deed->variable != NONE)
        return text_format(promises->arena, "%s global '%s'", verb,
                           promises->facts->program.entities.items[deed->variable].name);
    for (uint32_t input = 0; input < ROOTED_INPUTS; input++) {
        if (!((deed->roots | deed->roots >> ROOTED_INPUTS) >> input & 1))
            continue;
        uint32_t number = routine->function->inputs.items[input].number;
        return text_format(
            promises->arena, "%s through '%s'", verb,
            number == INPUT_SELF
                ? "self"
                : unit_string(routine->unit,
                              unit_parameter(routine->unit, routine->symbol->signature, number)->name));
    }
    return text_format(promises->arena, "%s global memory", verb);
}

static Location locate(const Promises *promises, const Deed *deed)
{
    return program_locate(facts_routine(promises->facts, deed->point.routine), deed->point.value, 0);
}

Breach promises_find_effect(Promises *promises, const Routine *routine, bool forbids_reads)
{
    const Deeds *deeds = deeds_of(promises, routine);
    const Deed *found = NULL;
    vector_each (const Deed, deed, deeds)
        if (deed->access == WRITES ? !found || found->access != WRITES : forbids_reads && !found)
            found = deed;
    if (!found)
        return (Breach){0};
    Breach breach = {.deed = describe(promises, found), .location = locate(promises, found)};
    for (const Deed *deed = found->inner; deed; deed = deed->inner) {
        const char *name = facts_routine(promises->facts, deed->point.routine)->name;
        const char *what = deed->inner
                               ? text_format(promises->arena, "calls '%s'",
                                             facts_routine(promises->facts, deed->inner->point.routine)->name)
                               : describe(promises, deed);
        vector_push(promises->arena, &breach.witness,
                    (Step){locate(promises, deed), text_format(promises->arena, "'%s' %s here", name, what)});
    }
    return breach;
}
