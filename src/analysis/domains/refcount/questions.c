#include "analysis/domains/refcount/questions.h"

#include "analysis/ownership/answers.h"

// Many paths ask the same, so the exploration remembers each answer.
static uint32_t ask(Explorer *explorer, Query query)
{
    uint64_t key = hash_add(map_pair(SEEN_BY_DOMAIN, query.kind), 0);
    key = hash_add(hash_add(key, map_pair(query.subject, query.key)), map_pair(query.value, query.number));
    uint32_t *answer = map_at(explorer->arena, &explorer->seen, key);
    if (*answer == NONE) {
        accesses_note(explorer->task->accesses, query);
        *answer = answers_find(explorer->engine->owners, &query);
    }
    return *answer;
}

static uint32_t ask_of_self(Explorer *explorer, Query query)
{
    query.subject = facts_id(explorer->engine->graph.facts, explorer->function);
    return ask(explorer, query);
}

static uint32_t ask_of_field(const Path *path, PlaceKey place)
{
    return place ? ask(path->explorer, (Query){QUERY_FIELD, .key = place}) : FIELD_UNKNOWN;
}

// The key of a cell that is no field is its size, which as a PlaceKey would name some global.
static uint32_t ask_of_cell(const Path *path, CellKey key)
{
    return ask_of_field(path, key & FIELD_KEY_MARK ? key : 0);
}

const Function *questions_body(const Path *path, FunctionId function)
{
    accesses_note(path->explorer->task->accesses, (Query){QUERY_BODY, .subject = function});
    return facts_function(path->explorer->engine->graph.facts, function);
}

bool questions_has_objects(const Engine *engine, const Function *function)
{
    return owners_has_objects(engine->owners, function);
}

FieldOwnership questions_ownership(const Path *path, PlaceKey place)
{
    return (FieldOwnership)(ask_of_field(path, place) & ANSWER_OWNERSHIP);
}

bool questions_is_counted(const Path *path, PlaceKey place)
{
    return ask_of_field(path, place) & ANSWER_IS_COUNTED;
}

bool questions_is_instance_variable(const Path *path, CellKey key)
{
    return ask_of_cell(path, key) & ANSWER_IS_INSTANCE_VARIABLE;
}

bool questions_is_zeroing(const Path *path, CellKey key)
{
    return ask_of_cell(path, key) & ANSWER_IS_ZEROING;
}

bool questions_is_used_by(const Path *path, CellKey key, const Function *function)
{
    FunctionId id = facts_id(path->explorer->engine->graph.facts, function);
    return key & FIELD_KEY_MARK && ask(path->explorer, (Query){QUERY_USE, id, .key = key});
}

bool questions_may_change(const Path *path, PlaceKey place)
{
    return place && path->explorer->function->callees[path->at]->functions.count &&
           ask_of_self(path->explorer, (Query){QUERY_CHANGE, .key = place, .value = path->at});
}

Handling questions_handling(const Path *path, uint32_t operand)
{
    return (Handling)ask_of_self(path->explorer,
                                 (Query){QUERY_HANDLING, .value = path->at, .number = operand});
}

bool questions_is_bare(const Path *path, uint32_t parameter)
{
    ValueId collection = program_argument(path->explorer->function, path->at, parameter);
    return ask_of_self(path->explorer, (Query){QUERY_BARE, .value = collection});
}

bool questions_has_pool(const Path *path)
{
    return ask_of_self(path->explorer, (Query){.kind = QUERY_POOL}) & ANSWER_HAS_POOL;
}

bool questions_runs_in_pool(const Path *path)
{
    return ask_of_self(path->explorer, (Query){.kind = QUERY_POOL}) & ANSWER_RUNS_IN_POOL;
}

Adoption questions_input(const Path *path, uint32_t input)
{
    uint32_t answer = ask_of_self(path->explorer, (Query){QUERY_INPUT, .number = input});
    return (Adoption){(Ownership)(answer & ANSWER_OWNERSHIP), answer & ANSWER_IS_OPTIONAL,
                      answer & ANSWER_IS_MANAGED, answer & ANSWER_IS_JUDGED};
}

Ownership questions_result(Explorer *explorer, uint32_t results)
{
    return (Ownership)ask_of_self(explorer, (Query){QUERY_RESULT, .number = results});
}
