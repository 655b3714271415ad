#include "analysis/facts/null_tests.h"
#include "checks/memory/null_results.h"
#include "checks/methods/nullability.h"

// Marks the blocks that can run while the parameter is null.
static bool *find_blocks_with_null(Arena *arena, const IrFunction *ir, ValueId parameter)
{
    bool *has_null = arena_array(arena, bool, ir->blocks.count);
    Indices pending = {0};
    vector_push(arena, &pending, 0);
    while (pending.count) {
        BlockId block = vector_pop(&pending);
        BlockId if_null = NONE;
        bool is_test = null_tests_subject(ir, block, &if_null) == parameter;
        IndexList successors = function_successors(ir, block);
        for (uint32_t index = 0; !has_null[block] && index < successors.count; index++)
            if (!is_test || successors.items[index] == if_null)
                vector_push(arena, &pending, successors.items[index]);
        has_null[block] = true;
    }
    return has_null;
}

static bool is_used_with_null(const IrFunction *ir, ValueId user, ValueId parameter, const bool *has_null)
{
    const Instruction *instruction = function_at(ir, user);
    if (instruction->op != OP_PHI)
        return instruction->op == OP_HIDDEN_USE ||
               (instruction->op != OP_COMPARE && has_null[instruction->block]);
    IndexList predecessors = function_predecessors(ir, instruction->block);
    for (uint32_t index = 0; index < predecessors.count; index++) {
        BlockId if_null = NONE;
        bool has_passed = null_tests_subject(ir, predecessors.items[index], &if_null) == parameter &&
                          if_null != instruction->block;
        if (function_operand(ir, user, index) == parameter && has_null[predecessors.items[index]] &&
            !has_passed)
            return true;
    }
    return false;
}

// Whether a parameter is tested, and is put to no use unless it has passed the test.
static bool is_optional_parameter(const Facts *facts, const Function *function, ValueId parameter)
{
    Arena arena = {0};
    Indices tests = null_tests_of(&arena, function, parameter);
    bool is_optional = tests.count && !facts_has_hidden_exit(facts, function);
    vector_each (const ValueId, test, &tests)
        is_optional = is_optional && !null_tests_is_assertion(facts, function, *test, parameter);
    const bool *has_null = is_optional ? find_blocks_with_null(&arena, function->ir, parameter) : NULL;
    IndexList users = program_users(function, parameter);
    vector_each (const ValueId, user, &users)
        is_optional = is_optional && !is_used_with_null(function->ir, *user, parameter, has_null);
    arena_free(&arena);
    return is_optional;
}

static bool is_open(const Declared *declared)
{
    return declared->kind >= DECLARED_POINTER && !(declared->flags & DECLARED_NULLABILITY);
}

static void suggest_for_result(const Checker *checker, const OverrideSet *set, const Function *first)
{
    const NilFacts *nil = suggestions_nil_facts(checker);
    const OverrideSet *setter = suggestions_setter(nil->context.overrides, set);
    NilParameter taken =
        setter ? nullability_of_parameter(nil, setter, 1) : (NilParameter){.is_harmless = true};
    Nilness result = nullability_of_result(nil, set);
    const char *property = nullability_property_name(set);
    if (result == NIL_POSSIBLE && !property)
        suggestions_add(checker, &missing_nullable.rule, set, 0, ANNOTATION_NULLABLE,
                        "'%s' may return nil, and its result could be declared nullable", first->name);
    else if (result == NIL_POSSIBLE && taken.is_harmless)
        suggestions_add(checker, &missing_nullable.rule, set, 0, ANNOTATION_NULLABLE,
                        "property '%s' may be nil, and could be declared nullable", property);
    else if ((result == NIL_NEVER || result == NIL_NOT_EXPECTED) && taken.is_harmless &&
             (taken.is_given || taken.is_expected))
        suggestions_add(checker, &missing_nullable.rule, set, 0, ANNOTATION_RESETTABLE,
                        "property '%s' takes nil but never gives it, and could be declared null_resettable",
                        property);
}

static void run_on_methods(const Checker *checker, const OverrideSet *set, const Function *first)
{
    if (suggestions_is_open(set, 0))
        suggest_for_result(checker, set, first);
    for (uint32_t number = 1; number <= program_own_signature(first)->parameter_count; number++) {
        if (suggestions_property(set) || !suggestions_is_open(set, number))
            continue;
        NilParameter parameter = nullability_of_parameter(suggestions_nil_facts(checker), set, number);
        if (parameter.is_harmless && (parameter.is_expected || parameter.is_given))
            suggestions_add(checker, &missing_nullable.rule, set, number, ANNOTATION_NULLABLE,
                            "'%s' %s nil in '%s', which could be declared nullable", first->name,
                            parameter.is_expected ? "allows for" : "is given",
                            suggestions_parameter_name(set, number));
    }
}

static void run(const Checker *checker, const Function *function)
{
    const OverrideSet *set = suggestions_set_led_by(checker, function);
    if (set)
        run_on_methods(checker, set, function);
    if (!check_may_annotate(function))
        return;
    if (is_open(&program_own_signature(function)->result) && null_may_be_returned(checker->facts, function))
        check_suggest(checker, function, &missing_nullable.rule, ANNOTATION_NULLABLE, 0, NULL,
                      "'%s' may return null, and its result could be declared _Nullable", function->name);
    for (uint32_t index = 0; index < function->ir->inputs.count; index++) {
        const Input *input = &function->ir->inputs.items[index];
        const Declared *parameter = program_input(function, index);
        if (is_open(parameter) && is_optional_parameter(checker->facts, function, input->value))
            check_suggest(checker, function, &missing_nullable.rule, ANNOTATION_NULLABLE, input->number, NULL,
                          "'%s' allows for null in '%s', which could be declared _Nullable", function->name,
                          unit_string(function->unit, parameter->name));
    }
}

const Check missing_nullable = {{"missing-nullable", "extra", LEVEL_NOTE}, .run = run, .is_proved = true};
