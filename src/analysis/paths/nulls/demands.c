// Why a callee must not be given null: it is declared so, or every path through it would trip.
#include "analysis/paths/nulls/hunt.h"

enum { DEEPEST_PASSING = 5, MOST_CONSTANTS = 12 };

enum { DECLARED_NEVER_NULL = DECLARED_NONNULL | DECLARED_NOT_NULLABLE };

static const Routine *only_body(const Facts *facts, const Routine *routine, ValueId call)
{
    const Callee *callee = routine->callees[call];
    return callee->is_complete && callee->routines.count == 1
               ? facts_routine(facts, callee->routines.items[0])
               : NULL;
}

// The C library's headers also forbid null where a length of zero makes it harmless.
static bool may_have_length(const Routine *routine, ValueId call)
{
    IndexList operands = function_operands(routine->function, call);
    vector_each (const ValueId, operand, &operands) {
        const Instruction *argument = function_at(routine->function, *operand);
        if (argument->type == TYPE_INTEGER && argument->bits == 8 * routine->unit->pointer_size &&
            (argument->op != OP_CONSTANT || !argument->number))
            return true;
    }
    return false;
}

// Returns the declaration that forbids null, from the caller's unit or else the callee's; or null.
static const Declared *find_declaration(const Facts *facts, const Routine *routine, ValueId call,
                                        uint32_t operand, const Unit **unit)
{
    const Instruction *instruction = function_at(routine->function, call);
    const Routine *body = only_body(facts, routine, call);
    const Declared *declared = program_parameter(routine, call, operand);
    *unit = routine->unit;
    if (body && !(declared->flags & DECLARED_NULLABILITY)) {
        *unit = body->unit;
        declared = unit_parameter(*unit, body->symbol->signature,
                                  unit_argument(routine->unit, instruction, operand)->number);
    }
    bool is_excused =
        routine->callees[call]->model && instruction->op == OP_CALL && may_have_length(routine, call);
    return declared->flags & DECLARED_NEVER_NULL && !is_excused ? declared : NULL;
}

bool demands_is_declared(const Facts *facts, const Routine *routine, ValueId call, uint32_t operand)
{
    const Model *model = routine->callees[call]->model;
    const Unit *unit = NULL;
    return find_declaration(facts, routine, call, operand, &unit) ||
           (model &&
            model_has(model->dereferences,
                      unit_argument(routine->unit, function_at(routine->function, call), operand)->number));
}

const char *demands_declared(Paths *paths, const Routine *routine, ValueId call, uint32_t operand,
                             Witness *witness)
{
    const Unit *unit = NULL;
    const Declared *declared = find_declaration(paths->facts, routine, call, operand, &unit);
    if (!declared || unit_is_system(unit, declared->span))
        return demands_is_declared(paths->facts, routine, call, operand) ? "which does not accept it" : NULL;
    if (declared->span)
        hunt_add_step(paths, witness, unit_location(unit, declared->span), "the parameter is declared here");
    return declared->name ? text_format(paths->arena, "whose parameter '%s' is declared nonnull",
                                        unit_string(unit, declared->name))
                          : "which declares it nonnull";
}

bool demands_may_infer(const Facts *facts, const Routine *routine, ValueId call, uint32_t operand)
{
    const Routine *body = only_body(facts, routine, call);
    return body && function_at(routine->function, call)->op == OP_CALL &&
           operand <= body->function->inputs.count &&
           facts_summary(facts, body)->inputs[operand - 1].at_depth[0].ways &
               (WAY_ACCESSED | WAY_UNSEEN | WAY_INDIRECT);
}

// All that a callee's verdict depends on.
typedef struct {
    RoutineId callee;
    uint32_t input;
    uint64_t is_constant; // by input
    int64_t constants[MOST_CONSTANTS];
} Question;

static uint32_t answer(Paths *paths, const Question *question)
{
    Arena arena = {0};
    const Function *function = facts_routine(paths->facts, question->callee)->function;
    Hunt hunt = {.sink = NONE, .parameter = function->inputs.items[question->input].value};
    Walk *walk = hunt_start(&arena, paths, question->callee, &hunt);
    walk->is_summary = true;
    for (uint32_t input = 0; input < MOST_CONSTANTS && input < function->inputs.count; input++)
        if (question->is_constant >> input & 1)
            walk->values[function->inputs.items[input].value] = value_number(question->constants[input]);
    walk->values[hunt.parameter] = value_number(0);
    bool is_fatal = !walk_run(walk).is_partial && hunt.has_witness && !hunt.has_survivor;
    arena_free(&arena);
    return vector_push(paths->arena, &paths->null_witnesses, is_fatal ? hunt.witness : (Witness){0});
}

bool demands_inferred(Walk *walk, uint32_t operand, Witness *witness)
{
    Paths *paths = walk->paths;
    if (!demands_may_infer(paths->facts, walk->routine, walk->at, operand))
        return false;
    Question question = {.callee = walk->routine->callees[walk->at]->routines.items[0], .input = operand - 1};
    if (paths->is_walked[question.callee] || paths->nesting > DEEPEST_PASSING)
        return false;
    for (uint32_t input = 0;
         input < MOST_CONSTANTS && input + 1 < function_at(walk->function, walk->at)->operand_count;
         input++) {
        Value argument = walk_operand(walk, input + 1);
        question.is_constant |= (uint64_t)!argument.base << input;
        question.constants[input] = argument.base ? 0 : argument.offset;
    }
    uint32_t index = name_map_get_bytes(&paths->null_verdicts, &question, sizeof question);
    if (index == NONE) {
        index = answer(paths, &question);
        *name_map_at_bytes(paths->arena, &paths->null_verdicts, &question, sizeof question) = index;
    }
    const Witness *way = &paths->null_witnesses.items[index];
    vector_each (const Step, step, way)
        vector_push(paths->arena, witness, *step);
    return way->count;
}
