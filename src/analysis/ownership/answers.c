#include "analysis/ownership/answers.h"

#include "analysis/ownership/adoption.h"
#include "analysis/ownership/handling.h"

#include <assert.h>

static uint32_t describe_field(const Field *field)
{
    const InstanceVariable *variable = field->variable;
    return field->ownership | (field->is_counted ? ANSWER_IS_COUNTED : 0U) |
           (variable ? ANSWER_IS_INSTANCE_VARIABLE : 0U) |
           (variable && variable->declared.flags & DECLARED_ZEROING ? ANSWER_IS_ZEROING : 0U);
}

static uint32_t describe_adoption(Adoption adoption)
{
    return adoption.ownership | (adoption.is_optional ? ANSWER_IS_OPTIONAL : 0U) |
           (adoption.is_managed ? ANSWER_IS_MANAGED : 0U) | (adoption.is_judged ? ANSWER_IS_JUDGED : 0U);
}

static bool may_change(const Owners *owners, const Callee *callee, PlaceKey key)
{
    vector_each (const FunctionId, body, &callee->functions) {
        const FieldUse *use = owners_use(owners, key, *body);
        if (use && use->changes)
            return true;
    }
    return false;
}

uint32_t answers_find(const Owners *owners, const Query *query)
{
    const Function *function = facts_function(owners->facts, query->subject);
    switch ((QueryKind)query->kind) {
    case QUERY_FIELD:
        return describe_field(owners_field(owners, query->key));
    case QUERY_USE:
        return owners_use(owners, query->key, query->subject) != NULL;
    case QUERY_CHANGE:
        return may_change(owners, function->callees[query->value], query->key);
    case QUERY_HANDLING:
        return handling_by_bodies(owners->facts, function, query->value, query->number);
    case QUERY_BARE:
        return owners_is_bare(owners, function, query->value);
    case QUERY_POOL:
        return (owners->has_pool[query->subject] ? ANSWER_HAS_POOL : 0U) |
               (owners->runs_in_pool[query->subject] ? ANSWER_RUNS_IN_POOL : 0U);
    case QUERY_INPUT:
        return describe_adoption(adoption_of_input(owners, function, query->number));
    case QUERY_RESULT:
        return adoption_of_result(owners, function, query->number);
    case QUERY_BODY:
    case QUERY_SUMMARY:
    case QUERY_ENTITY:
    case QUERY_POINTS:
    case QUERY_REACH:
        break;
    }
    assert(false); // the query is not about ownership
    return 0;
}
