// Hunts for null at each argument and result of a routine that must not have it.
#include "analysis/conventions.h"
#include "analysis/paths/nulls/hunt.h"

typedef struct {
    Paths *paths;
    const Routine *routine;
    Lineup *lineup;
    NullFlows flows;
} Search;

// Most nulls go to callees that expect them, which shows without a walk of the caller.
static bool may_be_fatal(Walk *walk)
{
    const Hunt *hunt = walk->hunt;
    IndexList operands = function_operands(walk->function, hunt->sink);
    walk->at = hunt->sink;
    vector_each (const ValueId, operand, &operands)
        walk->values[*operand] = walk_fresh(walk, TERM_UNKNOWN, 0);
    return demands_inferred(walk, hunt->operand, &(Witness){0});
}

// The routine's own suspects come first, so that few callees are read.
static bool find_path(const Search *search, Hunt *hunt)
{
    Arena arena = {0};
    Paths *paths = search->paths;
    const Routine *routine = search->routine;
    RoutineId id = facts_id(paths->facts, routine);
    if (suspects_find(search->lineup, hunt->sink, hunt->operand, &hunt->suspects) &&
        (!routine->callees[hunt->sink] ||
         demands_is_declared(paths->facts, routine, hunt->sink, hunt->operand) ||
         (demands_may_infer(paths->facts, routine, hunt->sink, hunt->operand) &&
          may_be_fatal(hunt_start(&arena, paths, id, hunt))))) {
        Walk *walk = hunt_start(&arena, paths, id, hunt);
        walk_aim_at(walk, hunt->sink);
        walk_run(walk);
    }
    arena_free(&arena);
    return hunt->has_witness;
}

static void search_argument(Search *search, ValueId call, uint32_t operand)
{
    const Routine *routine = search->routine;
    Paths *paths = search->paths;
    const Argument *argument = unit_argument(routine->unit, function_at(routine->function, call), operand);
    Hunt hunt = {.sink = call, .operand = operand};
    if (function_at(routine->function, function_operand(routine->function, call, operand))->type !=
            TYPE_POINTER ||
        function_at(routine->function, call)->flags & IS_IMPLICIT ||

        !find_path(search, &hunt))
        return;
    const char *reason = demands_declared(paths, routine, call, operand, &(Witness){0});
    const char *name = program_callee_name(routine, call);
    const char *subject =
        argument->text &&
                function_at(routine->function, function_operand(routine->function, call, operand))->op !=
                    OP_CONSTANT
            ? text_format(paths->arena, "'%s' is null on this path, and",
                          unit_string(routine->unit, argument->text))
            : "null";
    const char *message = text_format(paths->arena, "%s is passed to %s, %s", subject,
                                      name ? text_format(paths->arena, "'%s'", name) : "a function",
                                      reason ? reason : "which dereferences it");
    vector_push(paths->arena, &search->flows,
                (NullFlow){message, program_locate(routine, call, operand), hunt.witness});
}

// An initializer or a copy may fail, whatever the region that it is declared in assumes.
static bool promises_result(const Facts *facts, const Routine *routine)
{
    uint32_t flags = program_own_signature(routine)->result.flags;
    return flags & DECLARED_NONNULL ||
           (flags & DECLARED_NOT_NULLABLE &&
            !(routine->function->head.selector && conventions_promise(facts, routine) == OWNERSHIP_OWNED));
}

static void search_result(Search *search, ValueId end)
{
    Hunt hunt = {.sink = end};
    if (function_at(search->routine->function, end)->operand_count != 1 || !find_path(search, &hunt))
        return;
    const char *message = text_format(
        search->paths->arena, "'%s' returns null, but its result is declared nonnull", search->routine->name);
    vector_push(search->paths->arena, &search->flows,
                (NullFlow){message, program_locate(search->routine, hunt.end, 0), hunt.witness});
}

NullFlows paths_find_null_flows(Paths *paths, const Routine *routine)
{
    Arena arena = {0};
    Search search = {paths, routine, .lineup = suspects_start(&arena, paths->facts, routine)};
    for (ValueId value = 0; value < routine->function->instructions.count; value++) {
        const Instruction *instruction = function_at(routine->function, value);
        for (uint32_t operand = 1; routine->callees[value] && operand < instruction->operand_count; operand++)
            search_argument(&search, value, operand);
        if (instruction->op == OP_RETURN && promises_result(paths->facts, routine))
            search_result(&search, value);
    }
    arena_free(&arena);
    return search.flows;
}
