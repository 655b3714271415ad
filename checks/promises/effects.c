// The reads and writes of a function that its callers can notice.
#include "analysis/facts/effects.h"
#include "analysis/facts/attributes/roots.h"
#include "analysis/program/callees.h"
#include "checks/promises/guards.h"
#include "checks/promises/promises.h"

#define ROOTS_CERTAIN (ROOTS_UNKNOWN - 1)

typedef struct Effect {
    Access access;
    Roots roots;    // none for input or output
    Roots deciders; // the inputs that it depends on whether this runs
    EntityId variable;
    Point point;
    bool is_logging;            // it is on the way through a variadic function, and touches no argument
    const struct Effect *inner; // in the callee
} Effect;

typedef struct EffectList {
    uint32_t count;
    Effect items[MOST_EFFECTS];
} EffectList;

typedef struct {
    Promises *promises;
    const Function *function;
    const Roots *roots;
    EffectList *effects;
    Point at;
} Survey;

static const EffectList *effects_of(Promises *promises, const Function *function);

static void add(Survey *survey, Effect effect)
{
    effect.point = survey->at;
    effect.deciders |=
        guards_deciders(survey->function, function_at(survey->function->ir, survey->at.value)->block);
    vector_each (const Effect, other, survey->effects)
        if (other->access == effect.access && other->roots == effect.roots &&
            other->is_logging == effect.is_logging && !(other->deciders & ~effect.deciders))
            return;
    if (survey->effects->count < MOST_EFFECTS)
        survey->effects->items[survey->effects->count++] = effect;
}

// A table that nothing writes is as good as a constant. Other files may write a plain variable that they can
// name.
static bool may_change(const Survey *survey, EntityId variable, ValueId address)
{
    const Entity *entity = &survey->promises->facts->program.entities.items[variable];
    FieldKey field = function_at(survey->function->ir, address)->field;
    return accesses_points(survey->promises->accesses, ACCESS_WRITE, accesses_variable_key(variable)).count ||
           (field && accesses_points(survey->promises->accesses, ACCESS_WRITE, field).count) ||
           (!entity->is_internal && function_at(survey->function->ir, address)->op == OP_SYMBOL);
}

static void add_access(Survey *survey, ValueId address, Effect effect, bool is_behind)
{
    const IrFunction *ir = survey->function->ir;
    Roots roots = survey->roots[address];
    for (uint32_t input = 0; input < ir->inputs.count && input < ROOTED_INPUTS; input++)
        if (roots >> input & 1 && roots_is_by_value(survey->function, input))
            return;
    effect.roots = (is_behind ? roots_behind(roots) : roots) & ROOTS_CERTAIN;
    effect.variable = is_behind ? NONE : program_entity_of(survey->function, function_base(ir, address));
    if (effect.access == READS && !(effect.roots & (ROOTS_INPUTS | ROOTS_BEHIND_INPUTS)) &&
        (effect.variable == NONE || !may_change(survey, effect.variable, address)))
        return;
    if (effect.roots)
        add(survey, effect);
}

static void survey_model(Survey *survey, const Model *model)
{
    const Function *function = survey->function;
    const Instruction *call = function_at(function->ir, survey->at.value);
    if (call->flags & IS_IMPLICIT || call->op != OP_CALL)
        return;
    if (model->may_not_return && !model->synchronizes)
        add(survey, (Effect){.access = WRITES, .variable = NONE});
    for (uint32_t operand = 1; operand < call->operand_count; operand++) {
        uint32_t parameter = unit_argument(function->unit, call, operand)->number;
        // A model's `memory` says only what a call may write. `fills` and `frees` say that it does.
        bool writes = model_has(model->fills | model->frees, parameter);
        if (writes || (callees_model_access(function, survey->at.value, parameter) & READS &&
                       model->memory[REGION_OTHER] != (READS | WRITES)))
            add_access(survey, function_operand(function->ir, survey->at.value, operand),
                       (Effect){.access = writes ? WRITES : READS}, false);
    }
}

// Maps the callee's inputs that decide whether an effect happens to the caller's. Returns false if one is a
// constant or a local, which the caller may have set up to switch the effect off.
static bool translate_deciders(const Survey *survey, const Effect *inner, Roots *deciders)
{
    const IrFunction *ir = survey->function->ir;
    IndexList operands = function_operands(ir, survey->at.value);
    for (uint32_t input = 0; input < ROOTED_INPUTS && input + 1 < operands.count; input++) {
        Op op = (Op)function_at(ir, function_base(ir, operands.items[input + 1]))->op;
        if (!(inner->deciders >> input & 1))
            continue;
        if (op == OP_CONSTANT || op == OP_SLOT)
            return false;
        *deciders |= guards_inputs_in(ir, operands.items[input + 1]);
    }
    return true;
}

static void survey_body(Survey *survey, const Function *body)
{
    IndexList operands = function_operands(survey->function->ir, survey->at.value);
    const EffectList *effects = effects_of(survey->promises, body);
    vector_each (const Effect, inner, effects) {
        Effect effect = {.access = inner->access,
                         .roots = inner->roots & (ROOTS_GLOBAL | ROOTS_BEHIND_GLOBAL),
                         .variable = inner->variable,
                         .is_logging = inner->is_logging || program_own_signature(body)->is_variadic,
                         .inner = inner};
        if (!translate_deciders(survey, inner, &effect.deciders))
            continue;
        if (effect.roots || !inner->roots)
            add(survey, effect);
        effect.is_logging = inner->is_logging;
        for (uint32_t input = 0; input < ROOTED_INPUTS && input + 1 < operands.count; input++)
            if (inner->roots >> input & 1 || inner->roots >> (ROOTED_INPUTS + input) & 1)
                add_access(survey, operands.items[input + 1], effect, !(inner->roots >> input & 1));
    }
}

static void survey_instruction(Survey *survey)
{
    const IrFunction *ir = survey->function->ir;
    ValueId value = survey->at.value;
    const Callee *callee = survey->function->callees[value];
    Op op = (Op)function_at(ir, value)->op;
    if (op == OP_LOAD || op == OP_STORE || op == OP_COPY || op == OP_FILL)
        add_access(survey, function_operand(ir, value, 0), (Effect){.access = op == OP_LOAD ? READS : WRITES},
                   false);
    if (op == OP_COPY)
        add_access(survey, function_operand(ir, value, 1), (Effect){.access = READS}, false);
    if (callee && callee->model)
        survey_model(survey, callee->model);
    else if (callee && callee->is_complete && callee->functions.count == 1)
        survey_body(survey, facts_function(survey->promises->facts, callee->functions.items[0]));
}

// Effects on paths that end in an abort do not count, since a correct call never takes those.
static const EffectList *effects_of(Promises *promises, const Function *function)
{
    FunctionId id = facts_id(promises->facts, function);
    if (!promises->effects)
        promises->effects =
            arena_array(promises->arena, EffectList *, promises->facts->program.functions.count);
    if (promises->effects[id])
        return promises->effects[id];
    Arena arena = {0};
    promises->effects[id] = arena_new(promises->arena, EffectList);
    Survey survey = {
        promises, function, roots_find(&arena, promises->facts, function), promises->effects[id], {id, 0}};
    const bool *is_on_the_way = effects_returning_blocks(&arena, promises->facts, function);
    uint32_t count = guards_fills_cache(promises->facts, function) ? 0 : function->ir->instructions.count;
    for (; survey.at.value < count; survey.at.value++)
        if (is_on_the_way[function_at(function->ir, survey.at.value)->block] &&
            !(function_at(function->ir, survey.at.value)->op == OP_LOAD &&
              guards_switches_assertion(function, survey.at.value, is_on_the_way)))
            survey_instruction(&survey);
    arena_free(&arena);
    return survey.effects;
}

static const char *describe(const Promises *promises, const Effect *effect)
{
    const Function *function = facts_function(promises->facts, effect->point.function);
    const char *verb = effect->access == READS ? "reads" : "writes";
    if (!effect->roots) {
        while (effect->inner)
            effect = effect->inner;
        return text_format(promises->arena, "calls '%s'",
                           facts_function(promises->facts, effect->point.function)
                               ->callees[effect->point.value]
                               ->model->name);
    }
    if (effect->variable != NONE)
        return text_format(promises->arena, "%s global '%s'", verb,
                           promises->facts->program.entities.items[effect->variable].name);
    for (uint32_t input = 0; input < ROOTED_INPUTS; input++) {
        if (!((effect->roots | effect->roots >> ROOTED_INPUTS) >> input & 1))
            continue;
        uint32_t number = function->ir->inputs.items[input].number;
        return text_format(
            promises->arena, "%s through '%s'", verb,
            number == INPUT_SELF
                ? "self"
                : unit_string(function->unit,
                              unit_parameter(function->unit, function->symbol->signature, number)->name));
    }
    return text_format(promises->arena, "%s global memory", verb);
}

static Location locate(const Promises *promises, const Effect *effect)
{
    return program_locate(facts_function(promises->facts, effect->point.function), effect->point.value, 0);
}

static int weight_of(const Effect *effect)
{
    return 2 * !effect->is_logging + (effect->access == WRITES);
}

Breach promises_find_effect(Promises *promises, const Function *function, bool forbids_reads)
{
    const EffectList *effects = effects_of(promises, function);
    const Effect *found = NULL;
    vector_each (const Effect, effect, effects)
        if ((effect->access == WRITES || forbids_reads) && (!found || weight_of(effect) > weight_of(found)))
            found = effect;
    if (!found)
        return (Breach){0};
    Breach breach = {.effect = describe(promises, found),
                     .location = locate(promises, found),
                     .is_harmless = found->is_logging};
    for (const Effect *effect = found->inner; effect; effect = effect->inner) {
        const char *name = facts_function(promises->facts, effect->point.function)->name;
        const char *what =
            effect->inner ? text_format(promises->arena, "calls '%s'",
                                        facts_function(promises->facts, effect->inner->point.function)->name)
                          : describe(promises, effect);
        vector_push(
            promises->arena, &breach.witness,
            (Step){locate(promises, effect), text_format(promises->arena, "'%s' %s here", name, what)});
    }
    return breach;
}
