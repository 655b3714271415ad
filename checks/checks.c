#include "checks/checks.h"

#include "checks/path_check.h"

const Check unused_suppression = {{"unused-suppression", "extra", LEVEL_WARNING}, .run = NULL};

static const Check *const CHECKS[] = {
#define CHECK(name) &(name),
#include "checks/all.def"
#undef CHECK
};

uint32_t checks_rule_count(void)
{
    return COUNT_OF(CHECKS);
}

const Rule *checks_rule(uint32_t index)
{
    return &CHECKS[index]->rule;
}

uint32_t checks_index(const Rule *rule)
{
    uint32_t index = 0;
    while (checks_rule(index) != rule)
        index++;
    return index;
}

bool checks_is_default(uint32_t index)
{
    return !text_equal(CHECKS[index]->rule.group, "extra");
}

bool checks_is_proved(uint32_t index)
{
    return CHECKS[index]->is_proved;
}

const Rule *checks_traffic_rule(void)
{
    return &arc_traffic.rule;
}

const Rule *checks_suppression_rule(void)
{
    return &unused_suppression.rule;
}

// A domain's attributes have a part in which paths are followed, so all are there whichever rules are
// selected.
Engine *checks_start_engine(Arena *arena, const Owners *owners, const bool *is_selected)
{
    bool is_needed = false;
    for (size_t index = 0; index < COUNT_OF(CHECKS); index++)
        is_needed |= is_selected[index] && CHECKS[index]->paths;
    Engine *engine = is_needed ? engine_start(arena, owners->facts, owners) : NULL;
    for (size_t index = 0; engine && index < COUNT_OF(CHECKS); index++)
        if (CHECKS[index]->paths)
            engine_add_domain(engine, arena, CHECKS[index]->paths->domain);
    return engine;
}

static Witness list_limits_hit(Arena *arena, const Engine *engine)
{
    Witness hits = {0};
    for (FunctionId id = 0; id < engine->program->functions.count; id++) {
        const Function *function = &engine->program->functions.items[id];
        Text names = {0};
        for (Limit limit = 0; limit < LIMIT_COUNT; limit++)
            if (engine->outcomes[id].limits_hit >> limit & 1)
                text_append_format(arena, &names, "%s%s", names.count ? " and " : "", limit_name(limit));
        if (names.count && program_is_written(function))
            diagnostic_add(arena, &hits, unit_location(function->unit, function->symbol->span),
                           "'%s' hit the limit on %s", function->name, text_string(&names));
    }
    return hits;
}

void checks_run(const CheckJob *job, Findings *findings)
{
    Arena arena = {0};
    Extras extras = {job->proved,
                     .promises = {.arena = &arena, .facts = job->facts, .accesses = job->accesses}};
    Checker checker = {&arena,  job->facts, job->accesses, job->owners,
                       &extras, findings,   job->engine,   job->is_selected};
    vector_each (const Function, function, &job->facts->program.functions)
        for (size_t index = 0; index < COUNT_OF(CHECKS); index++)
            if (job->is_selected[index] && CHECKS[index]->run && program_is_written(function))
                CHECKS[index]->run(&checker, function);
    for (size_t index = 0; index < COUNT_OF(CHECKS); index++)
        if (job->is_selected[index] && CHECKS[index]->run_once)
            CHECKS[index]->run_once(&checker);
    for (size_t index = 0; index < COUNT_OF(CHECKS); index++)
        if (job->is_selected[index] && CHECKS[index]->paths)
            path_check_run(&checker, CHECKS[index]);
    arena_free(&arena);
}

CheckCounts checks_count(Arena *arena, const CheckJob *job)
{
    CheckCounts counts = {.limits_hit = job->engine ? list_limits_hit(arena, job->engine) : (Witness){0}};
    vector_each (const Function, function, &job->facts->program.functions)
        counts.functions += program_is_written(function);
    return counts;
}
