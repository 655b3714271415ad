#include "analysis/facts/captures.h"
#include "ir/builder.h"
#include "ir/draft.h"
#include "ir/stored.h"
#include "tests/unit/suites.h"

enum { LOAD_COUNT = 10 };

// One function, which loads through its parameter several times.
static void build_reader(Arena *arena, Unit *unit)
{
    Builder builder = builder_start(arena, unit, "reader.c");
    unit->pointer_size = 8;
    StringId name = builder_name(&builder, "reader");
    vector_push(arena, &unit->symbols,
                (Symbol){.link_name = name, .name = name, .linkage = LINKAGE_EXTERNAL});
    Draft draft = draft_start(arena, (FunctionHead){0});
    ValueId pointer = draft_add_input(&draft, (Instruction){.type = TYPE_POINTER, .bits = 64}, 1);
    for (int load = 0; load < LOAD_COUNT; load++)
        draft_emit(&draft, (Instruction){.op = OP_LOAD, .type = TYPE_INTEGER, .bits = 8, .number = 1},
                   &pointer, 1);
    draft_emit(&draft, (Instruction){.op = OP_RETURN}, NULL, 0);
    IrFunction ir = draft_finish(&draft, &builder);
    vector_push(arena, &unit->functions, ir);
}

static void too_many_uses_count_as_a_capture(void **unused)
{
    (void)unused;
    Arena arena = {0};
    Unit unit;
    build_reader(&arena, &unit);
    const char *error = NULL;
    Facts *facts = analysis_link(&arena, &unit, 1, models_load_built_in(&arena, &error), STANDARD_SOURCE);
    analysis_solve(&arena, facts, NULL);
    const Function *function = facts_function(facts, 0);
    ValueId pointer = function->ir->inputs.items[0].value;
    Captures within = captures_find(&arena, facts, function, pointer, 0, LOAD_COUNT);
    Captures beyond = captures_find(&arena, facts, function, pointer, 0, LOAD_COUNT - 1);
    assert_false(captures_may_be_captured(&within, 0));
    assert_true(captures_may_be_captured(&beyond, WAY_RETURNED | WAY_STORED));
    arena_free(&arena);
}

static void a_stored_unit_is_read_whole_or_not_at_all(void **unused)
{
    (void)unused;
    Arena arena = {0};
    Unit unit;
    build_reader(&arena, &unit);
    Text bytes = {0};
    Text again = {0};
    stored_transfer(&(Stream){&arena, "/project", .output = &bytes}, &unit);
    for (uint32_t size = 0; size <= bytes.count; size++) {
        Stream stream = {&arena, "/project", .input = {bytes.items, size}};
        unit = (Unit){0};
        stored_transfer(&stream, &unit);
        assert_int_equal(stream_is_whole(&stream), size == bytes.count);
    }
    stored_transfer(&(Stream){&arena, "/project", .output = &again}, &unit);
    assert_int_equal(again.count, bytes.count);
    assert_memory_equal(again.items, bytes.items, bytes.count);
    arena_free(&arena);
}

int captures_suite(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(too_many_uses_count_as_a_capture),
                                       cmocka_unit_test(a_stored_unit_is_read_whole_or_not_at_all)};
    return cmocka_run_group_tests_name("captures", tests, NULL, NULL);
}
