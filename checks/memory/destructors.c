#include "checks/memory/destructors.h"

#include "analysis/domains/heap.h"
#include "analysis/engine/engine.h"

// A function that disposes of one type of struct.
typedef struct {
    const Function *function;
    ValueId pointer; // to the struct
    uint32_t record;
    const Trace *free; // of the struct, or of its last member; or null
    uint32_t members;  // that it frees
    bool frees_struct;
    bool is_finalizer; // a library frees the struct after it
} Destructor;

typedef struct {
    Arena *arena;
    const Engine *engine;
    const Facts *facts;
    Map by_record;
    VECTOR(Destructor) best; // for each record
} Survey;

static bool is_freed_unless_null(const PathSummary *summary, SymId parameter)
{
    vector_each (const SummaryCase, one, &summary->cases) {
        bool is_done = heap_effect_on(one, parameter, HEAP_FREED);
        vector_each (const Constraint, condition, &one->constraints)
            is_done |= condition->symbol == parameter && ranges_equal(condition->ranges, &RANGES_ZERO);
        // What returns nothing may be counting references.
        if (!is_done && one->results[0].symbol != SYM_ID_UNKNOWN)
            return false;
    }
    return true;
}

// Returns where a function frees one of its parameters, and not merely when it fails; or null.
static const Trace *find_free_of_parameter(const PathSummary *summary, uint32_t input)
{
    vector_each (const SummaryCase, one, &summary->cases) {
        vector_each (const Attribute, effect, &one->effects) {
            const SymExpr *symbol = &summary->symbols.items[effect->symbol];
            if (effect->domain == &heap_domain && effect->state == HEAP_FREED && !effect->offset &&
                symbol->kind == SYM_PARAMETER && symbol->id == input &&
                is_freed_unless_null(summary, effect->symbol))
                return effect->event;
        }
    }
    return NULL;
}

static uint32_t record_of_argument(const Trace *frame)
{
    return function_is_call(frame->function->ir, frame->at) && trace_has_operand(frame)
               ? program_parameter(frame->function, frame->at, frame->operand)->record
               : 0;
}

static uint32_t record_of_field(const Unit *unit, FieldKey key)
{
    vector_each (const FieldName, field, &unit->fields)
        if (field->key == key)
            return field->record;
    return 0;
}

static bool empties(const Survey *survey, const Function *function, ValueId call, ValueId address)
{
    return function_at(function->ir, call)->operand_count > 1 &&
           function_operand(function->ir, call, 1) == address &&
           takers_of_call(survey->facts, function, call, 1, 0).freed && !program_users(function, call).count;
}

// Returns a call that is there to free a pointer, or with `is_struct` what is in a struct; or NONE.
static ValueId find_release(const Survey *survey, const Function *function, ValueId value, bool is_struct)
{
    IndexList users = program_users(function, value);
    vector_each (const ValueId, user, &users) {
        const Instruction *use = function_at(function->ir, *user);
        ValueId inner = is_struct && use->op == OP_LOAD ? find_release(survey, function, *user, false) : NONE;
        if (inner != NONE)
            return inner;
        if (use->op == OP_CALL && (is_struct ? empties(survey, function, *user, value)
                                             : takers_releases(survey->facts, function, *user, value)))
            return *user;
    }
    return NONE;
}

static const Trace *trace_of(const Survey *survey, const Function *function, ValueId call)
{
    bool has_context = function_at(function->ir, call)->operand_count > 2 &&
                       takers_is_release(survey->facts, function, call, 2);
    uint32_t operand = has_context ? 2 : 1;
    return arena_copy(survey->arena, &(Trace){function, call, .operand = operand}, 1, sizeof(Trace));
}

static void count_members(const Survey *survey, Destructor *destructor)
{
    const Function *function = destructor->function;
    Words seen = 0;
    IndexList users = program_users(function, destructor->pointer);
    vector_each (const ValueId, user, &users) {
        const Instruction *member = function_at(function->ir, *user);
        ValueId release =
            member->op == OP_OFFSET && member->field ? find_release(survey, function, *user, true) : NONE;
        if (release == NONE || seen & takers_word_at(member->number))
            continue;
        seen |= takers_word_at(member->number);
        destructor->members++;
        destructor->record = record_of_field(function->unit, member->field);
        if (!destructor->frees_struct)
            destructor->free = trace_of(survey, function, release);
    }
}

static bool only_stores_constants(const Function *function, ValueId pointer)
{
    const IrFunction *ir = function->ir;
    for (ValueId value = 0; value < ir->instructions.count; value++)
        if (function_at(ir, value)->op == OP_STORE &&
            function_base(ir, function_operand(ir, value, 0)) == pointer &&
            function_at(ir, function_operand(ir, value, 1))->op != OP_CONSTANT)
            return false;
    return true;
}

static uint32_t count_calls(const Function *function)
{
    uint32_t count = 0;
    for (ValueId value = 0; value < function->ir->instructions.count; value++)
        count += function_is_call(function->ir, value);
    return count;
}

// A function that only empties a struct is its destructor if it does nothing else with it, and is given
// others than a global one. A constructor that frees its struct again is none.
static bool is_destructor(const Survey *survey, const Destructor *destructor)
{
    const Function *function = destructor->function;
    const Instruction *source = function_at(function->ir, destructor->pointer);
    if (destructor->is_finalizer)
        return destructor->members;
    if (destructor->frees_struct)
        return source->op == OP_PARAMETER || (destructor->members && source->op != OP_CALL &&
                                              only_stores_constants(function, destructor->pointer));
    if (source->op != OP_PARAMETER || !destructor->members ||
        2 * destructor->members < count_calls(function) + 1 || program_returns_value(function) ||
        function->ir->inputs.count > 1 || !only_stores_constants(function, destructor->pointer))
        return false;
    vector_each (const Point, call, &function->callers) {
        const IrFunction *ir = facts_function(survey->facts, call->function)->ir;
        if (function_at(ir, call->value)->operand_count > 1 &&
            function_at(ir, function_base(ir, function_operand(ir, call->value, 1)))->op != OP_SYMBOL)
            return true;
    }
    return !function->callers.count;
}

// Returns a call that frees a pointer, or what another load from the same place has given; or NONE.
static ValueId find_free(const Survey *survey, const Function *function, ValueId pointer)
{
    const IrFunction *ir = function->ir;
    const Instruction *load = function_at(ir, pointer);
    ValueId free = find_release(survey, function, pointer, false);
    if (free != NONE || load->op != OP_LOAD || !load->field ||
        program_users(function, pointer).count < FEWEST_BELIEVERS)
        return free;
    ValueId holder = function_base(ir, function_operand(ir, pointer, 0));
    IndexList members = program_users(function, holder);
    vector_each (const ValueId, member, &members)
        if (free == NONE && *member > pointer && function_at(ir, *member)->op == OP_OFFSET &&
            function_at(ir, *member)->field == load->field)
            free = find_release(survey, function, *member, true);
    return free;
}

// Whether a pointer is the function's first argument, or a call makes it of that, as a checked cast does.
static bool is_own_object(const Facts *facts, const Function *function, ValueId pointer)
{
    const Instruction *source = function_at(function->ir, pointer);
    if (source->op != OP_CALL || source->operand_count < 2)
        return source->op == OP_PARAMETER && !source->number;
    const Callee *callee = function->callees[pointer];
    bool returns_it = callee->model ? model_returns_argument(callee->model)
                                    : takers_ways_in_callees(facts, callee, 1) & WAY_RETURNED;
    return returns_it && is_own_object(facts, function, function_operand(function->ir, pointer, 1));
}

static void consider(Survey *survey, const Function *function, ValueId pointer, bool is_finalizer)
{
    const Instruction *source = function_at(function->ir, pointer);
    Destructor destructor = {function, pointer, .is_finalizer = is_finalizer};
    if (source->op == OP_PARAMETER) {
        const PathSummary *summary = engine_summary(survey->engine, facts_id(survey->facts, function));
        destructor.free = find_free_of_parameter(summary, (uint32_t)source->number);
        destructor.record = program_input(function, (uint32_t)source->number)->record;
    } else if (!is_finalizer) {
        ValueId free = find_free(survey, function, pointer);
        if (free == NONE)
            return;
        destructor.free = trace_of(survey, function, free);
    }
    // What leaves the struct to another destructor is not the one to blame.
    if (destructor.free && record_of_argument(destructor.free))
        return;
    destructor.frees_struct = destructor.free;
    count_members(survey, &destructor);
    if (!destructor.record || !is_destructor(survey, &destructor))
        return;
    uint32_t *index = map_at(survey->arena, &survey->by_record, destructor.record);
    if (*index == NONE)
        *index = vector_push(survey->arena, &survey->best, destructor);
    else if (destructor.members + destructor.frees_struct >
             survey->best.items[*index].members + survey->best.items[*index].frees_struct)
        survey->best.items[*index] = destructor;
}

// A pointer other than a parameter is only of interest if the function goes through its members.
static void consider_function(Survey *survey, const Function *function)
{
    const IrFunction *ir = function->ir;
    Arena arena = {0};
    bool *has_members = arena_array(&arena, bool, ir->instructions.count);
    bool finalizes = false;
    for (ValueId value = 0; value < ir->instructions.count; value++) {
        const Callee *callee = function->callees[value];
        finalizes |= callee && callee->model && callee->model->finalizes;
        if (function_at(ir, value)->op == OP_OFFSET && function_at(ir, value)->field)
            has_members[function_operand(ir, value, 0)] = true;
    }
    for (ValueId value = 0; value < ir->instructions.count; value++) {
        const Instruction *source = function_at(ir, value);
        bool is_finalized = finalizes && has_members[value] && is_own_object(survey->facts, function, value);
        if (source->type == TYPE_POINTER &&
            (is_finalized || source->op == OP_PARAMETER ||
             (has_members[value] && (source->op == OP_LOAD || source->op == OP_PHI))))
            consider(survey, function, value, is_finalized);
    }
    arena_free(&arena);
}

// Whether the destructor gives the whole struct to code that may free any member, as a table of offsets does.
static bool is_handed_on(const Survey *survey, const Destructor *destructor, int64_t offset)
{
    const Function *function = destructor->function;
    IndexList users = program_users(function, destructor->pointer);
    vector_each (const ValueId, user, &users) {
        IndexList operands = function_operands(function->ir, *user);
        if (function_at(function->ir, *user)->op == OP_INDEX)
            return true;
        for (uint32_t operand = 1; function->callees[*user] && operand < operands.count; operand++) {
            const Model *model = function->callees[*user]->model;
            if (operands.items[operand] != destructor->pointer || *user == destructor->free->at ||
                (model && model->finalizes))
                continue;
            Taking taking = takers_of_call(survey->facts, function, *user, operand, 0);
            // A callee that takes it for its base type frees the members up to the last that it frees at all.
            uint32_t type = program_parameter(function, *user, operand)->record;
            bool is_in_base = type && type != destructor->record && taking.freed >= takers_word_at(offset);
            if (taking.is_exposed || is_in_base || taking.taken_on_failure & takers_word_at(offset))
                return true;
        }
    }
    return false;
}

// A function that leaves more members than it frees, and the struct too, only resets a part.
static bool is_partial_reset(const Members *members, const Destructor *destructor, uint32_t forgotten)
{
    uint32_t left = forgotten;
    vector_each (const FieldName, field, &destructor->function->unit->fields)
        left += field->record == destructor->record &&
                members_is_freed_only_elsewhere(members, field->key, destructor->function);
    return !destructor->frees_struct && !destructor->is_finalizer && left > destructor->members;
}

static void check_members(const Survey *survey, const Members *members, const Destructor *destructor,
                          ForgottenMembers *all)
{
    const Unit *unit = destructor->function->unit;
    uint32_t before = all->list.count;
    vector_each (const FieldName, field, &unit->fields) {
        ForgottenMember found = {destructor->free, destructor->frees_struct,
                                 .member = unit_string(unit, field->name)};
        if (field->record == destructor->record &&
            members_is_never_freed(members, field->key, destructor->function, &found.filling) &&
            !is_handed_on(survey, destructor, found.filling.offset))
            vector_push(survey->arena, &all->list, found);
    }
    if (all->list.count > before && is_partial_reset(members, destructor, all->list.count - before))
        all->list.count = before;
}

const ForgottenMembers *destructors_forgotten_members(const Checker *checker)
{
    if (checker->extras->forgotten_members)
        return checker->extras->forgotten_members;
    const Engine *engine = checker->engine;
    Survey survey = {checker->arena, engine, .facts = checker->facts};
    vector_each (const Function, function, &engine->program->functions)
        if (program_is_written(function))
            consider_function(&survey, function);
    const Members *members = members_survey(checker->arena, engine, checker->accesses);
    ForgottenMembers *all = arena_new(checker->arena, ForgottenMembers);
    vector_each (const Destructor, destructor, &survey.best)
        check_members(&survey, members, destructor, all);
    checker->extras->forgotten_members = all;
    return all;
}
