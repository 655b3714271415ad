#include "checks/memory/habits.h"

#include "analysis/domains/heap.h"
#include "analysis/domains/null.h"
#include "checks/memory/command_line.h"
#include "checks/memory/leak_evidence.h"
#include "checks/memory/once.h"
#include "checks/memory/process_exit.h"

// A program means to free everything if it frees so much where that makes no difference, and so many times as
// much as it leaks there.
enum { FEWEST_FREES = 100, FREES_FOR_EACH_LEAK = 20 };

// What so many functions do is a habit, and no oversight.
enum { FEWEST_FOR_HABIT = 5 };

// A program that means to survive a shortage has at least so many allocations for each that would end it.
// Fewer than FEWEST_FATAL show nothing.
enum { ALLOCATIONS_FOR_EACH_FATAL = 8, FEWEST_FATAL = 20 };

typedef struct {
    uint32_t allocations, fatal_allocations, untested;
    uint32_t leaks_before_exit, single_leaks; // the functions that have one
} Counts;

static uint32_t count_frees(const Facts *facts, const Function *function)
{
    uint32_t count = 0;
    for (ValueId value = 0; value < function->ir->instructions.count; value++)
        if (function_at(function->ir, value)->op == OP_CALL &&
            function_at(function->ir, value)->operand_count == 2)
            count += takers_is_release(facts, function, value, 1) ||
                     takers_of_call(facts, function, value, 1, 0).freed;
    return count;
}

bool habits_is_before_exit(const Checker *checker, const Violation *leak)
{
    return leak->kind == HEAP_LEAK_AT_RETURN &&
           process_exit_follows(checker->facts, leak->at->function, &leak->results);
}

static void count_leaks(const Checker *checker, FunctionId function, Counts *counts)
{
    bool is_before_exit = false;
    bool is_single = false;
    vector_each (const Violation, violation, &checker->engine->outcomes[function].violations) {
        counts->untested +=
            violation->domain == &null_domain && violation->kind == NULL_NOT_TESTED && !violation->context;
        if (violation->domain != &heap_domain || !heap_is_leak(violation))
            continue;
        is_before_exit = is_before_exit || habits_is_before_exit(checker, violation);
        is_single = is_single || (once_from_main(checker->facts, violation->attribute.origin) &&
                                  leak_is_credible(checker, violation));
    }
    counts->leaks_before_exit += is_before_exit;
    counts->single_leaks += is_single;
}

// The calls of an allocator that cannot return null count as fatal.
static void count_allocations(const Checker *checker, const Function *function, Counts *counts)
{
    const PathSummary *summary = engine_summary(checker->engine, facts_id(checker->facts, function));
    bool allocates = false;
    bool may_fail = false;
    vector_each (const SummaryCase, one, &summary->cases) {
        const Attribute *block = heap_effect_on(one, one->results[0].symbol, HEAP_OWNED);
        allocates |= block && !(block->flags & HEAP_IS_RESOURCE);
        may_fail |= !block || one->result_classes & ranges_classes(&RANGES_ZERO);
    }
    counts->allocations += allocates ? function->callers.count : 0;
    counts->fatal_allocations += allocates && !may_fail ? function->callers.count : 0;
    for (ValueId value = 0; value < function->ir->instructions.count; value++) {
        const Model *model = program_model_at(function, value);
        if (!model || model->allocates.at.kind == PLACE_NONE || model->allocates.is_resource)
            continue;
        counts->allocations++;
        counts->fatal_allocations += model->is_never_null;
    }
}

static Counts count_all(const Checker *checker)
{
    const Facts *facts = checker->facts;
    Counts counts = {0};
    vector_each (const Function, function, &facts->program.functions) {
        count_leaks(checker, facts_id(facts, function), &counts);
        count_allocations(checker, function, &counts);
    }
    return counts;
}

static bool frees_before_exit(const Checker *checker, uint32_t wanted)
{
    uint32_t count = 0;
    vector_each (const Function, function, &checker->facts->program.functions) {
        uint32_t frees = count < wanted ? count_frees(checker->facts, function) : 0;
        if (frees &&
            (program_is_main(function) || process_exit_follows(checker->facts, function, &RANGES_ZERO)))
            count += frees;
    }
    return count >= wanted;
}

const Habits *habits_of(const Checker *checker)
{
    if (checker->extras->habits)
        return checker->extras->habits;
    Counts counts = count_all(checker);
    Habits *habits = arena_new(checker->arena, Habits);
    uint32_t fatal = counts.fatal_allocations + counts.untested;
    uint32_t outweighing = FREES_FOR_EACH_LEAK * counts.leaks_before_exit;
    habits->is_tidy = frees_before_exit(checker, outweighing > FEWEST_FREES ? outweighing : FEWEST_FREES);
    habits->leaves_to_exit = !habits->is_tidy && counts.single_leaks >= FEWEST_FOR_HABIT;
    habits->ignores_shortage =
        fatal >= FEWEST_FATAL && ALLOCATIONS_FOR_EACH_FATAL * fatal > counts.allocations;
    vector_each (const Function, function, &checker->facts->program.functions)
        if (command_line_has_options(function))
            vector_push(checker->arena, &habits->option_readers, facts_id(checker->facts, function));
    checker->extras->habits = habits;
    return habits;
}

bool habits_is_in_command(const Checker *checker, const Function *function)
{
    const Habits *habits = habits_of(checker);
    vector_each (const FunctionId, reader, &habits->option_readers)
        if (program_share_folder(function, facts_function(checker->facts, *reader)))
            return true;
    return false;
}

bool habits_is_once_in_command(const Checker *checker, const Violation *leak)
{
    return once_per_command_line(checker->facts, leak->at) &&
           habits_is_in_command(checker, leak->at->function) &&
           (!habits_of(checker)->is_tidy || once_from_main(checker->facts, leak->at));
}
