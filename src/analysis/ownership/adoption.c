#include "analysis/ownership/adoption.h"

#include "analysis/facts/conventions.h"
#include "analysis/facts/origins.h"

typedef struct {
    Arena *arena;
    const Facts *facts;
    Map tried; // by caller, origin and depth
} Search;

static bool is_given_reference(Search *search, const Function *function, uint32_t input, uint32_t depth);

// Whether a caller has a reference to an object that it passes, and does not give that up itself.
static bool has_spare_reference(Search *search, const Function *caller, ValueId origin, uint32_t depth)
{
    const Facts *facts = search->facts;
    if (!map_add(search->arena, &search->tried,
                 map_pair(facts_id(facts, caller), origin * (DEEPEST_HELPER + 1) + depth)))
        return false;
    uint32_t flows = origins_flows(facts, caller, origin);
    const Callee *maker = caller->callees[origin];
    const Instruction *source = function_at(caller->ir, origin);
    if (flows & FLOWS_COUNTED)
        return (flows & FLOWS_COUNTED) == FLOW_RETAINED;
    if (source->op == OP_PARAMETER)
        return depth < DEEPEST_HELPER &&
               is_given_reference(search, caller, (uint32_t)source->number, depth + 1);
    // The body of a plain function may yet show that it returns a reference.
    return maker && ((maker->is_complete && maker->functions.count) ||
                     conventions_result(facts, caller, origin) == OWNERSHIP_OWNED);
}

// Whether some caller hands over an object that it owns, and that ARC does not manage.
static bool is_given_reference(Search *search, const Function *function, uint32_t input, uint32_t depth)
{
    vector_each (const Point, call, &function->callers) {
        const Function *caller = facts_function(search->facts, call->function);
        if (input + 1 >= function_at(caller->ir, call->value)->operand_count ||
            conventions_is_managed(caller->unit, program_parameter(caller, call->value, input + 1)))
            continue;
        Indices origins = origins_find(search->arena, search->facts, caller,
                                       function_operand(caller->ir, call->value, input + 1));
        vector_each (const ValueId, origin, &origins)
            if (has_spare_reference(search, caller, *origin, depth))
                return true;
    }
    return false;
}

// Whether a function may take over a parameter's reference without its declaration saying so.
static bool may_adopt(Arena *arena, const Facts *facts, const Function *function, uint32_t input,
                      const Declared *declared, uint32_t flows)
{
    bool is_method = function->ir->head.selector;
    if (!conventions_is_counted(facts, function->unit, declared) ||
        models_word_convention(facts->program.models, is_method ? program_selector(function) : function->name)
            .may_release)
        return true;
    if (is_method)
        return (flows & FLOW_GIVEN_UP && function->callers.count) ||
               is_given_reference(&(Search){arena, facts, .tried = {0}}, function, input, 0);
    return function->dependents.count || function->symbol->linkage != LINKAGE_EXTERNAL ||
           facts->program.entities.items[function->entity].is_in_initializer;
}

static bool takes_without_retain(const Facts *facts, const Function *function, uint32_t input, uint32_t depth)
{
    const IrFunction *ir = function->ir;
    uint32_t flows = origins_flows(facts, function, ir->inputs.items[input].value);
    if (flows & (FLOWS_COUNTED | FLOW_STORED))
        return !(flows & FLOW_RETAINED);
    for (ValueId call = 0; depth < DEEPEST_HELPER && call < ir->instructions.count; call++) {
        const Callee *callee = function->callees[call];
        const Function *body =
            callee && callee->functions.count == 1 ? facts_function(facts, callee->functions.items[0]) : NULL;
        for (uint32_t own = 0;
             body && own < body->ir->inputs.count && own + 1 < function_at(ir, call)->operand_count; own++)
            if (body->ir->inputs.items[own].number != INPUT_SELF &&
                origins_input(facts, function, function_operand(ir, call, own + 1)) == input &&
                takes_without_retain(facts, body, own, depth + 1))
                return true;
    }
    return false;
}

bool adoption_takes_without_retain(const Facts *facts, const Function *function, uint32_t input)
{
    return takes_without_retain(facts, function, input, 0);
}

// Such a function is another name for a retain, or says to a compiler that a reference is given up.
static bool is_primitive(const Facts *facts, const Function *function)
{
    if (!function->ir->head.selector && program_own_signature(function)->result.kind < DECLARED_POINTER &&
        models_word_convention(facts->program.models, function->name).retains)
        return true;
    uint32_t count = 0;
    for (ValueId value = 0; value < function->ir->instructions.count; value++) {
        const Callee *callee = function->callees[value];
        Op op = (Op)function_at(function->ir, value)->op;
        if (op == OP_STORE || (callee && !(callee->contract && callee->contract->retains)) ||
            (op == OP_RETURN && function->ir->head.selector))
            return false;
        count += callee != NULL;
    }
    return count <= 1 && program_own_signature(function)->result.kind < DECLARED_POINTER;
}

static Adoption adoption_of_self(const Owners *owners, const Function *function, uint32_t flows)
{
    bool has_own_release =
        owners_has_trait(owners, owners_class_of(owners, function), CLASS_OVERRIDES_RELEASE) &&
        !conventions_is_destructor(function);
    bool is_consumed =
        conventions_is_initializer(owners->facts, function) || program_own_signature(function)->consumes_self;
    if (has_own_release || function->unit->uses_arc)
        return (Adoption){.ownership = has_own_release ? OWNERSHIP_UNSTATED : OWNERSHIP_BORROWED};
    bool is_promised =
        flows & FLOW_RETURNED && conventions_promise(owners->facts, function) == OWNERSHIP_OWNED;
    return (Adoption){is_consumed ? OWNERSHIP_OWNED : OWNERSHIP_BORROWED,
                      !is_consumed && !is_promised && flows & FLOW_GIVEN_UP, .is_judged = true};
}

Adoption adoption_of_input(const Owners *owners, const Function *function, uint32_t input)
{
    const Facts *facts = owners->facts;
    Input given = function->ir->inputs.items[input];
    const Declared *declared = program_input(function, input);
    uint32_t flows = origins_flows(facts, function, given.value);
    bool is_counted = conventions_is_counted(facts, function->unit, declared);
    bool is_managed = conventions_is_managed(function->unit, declared);
    if (given.number == INPUT_SELF)
        return adoption_of_self(owners, function, flows);
    // A static function that ignores what it consumes only tells a compiler that a reference is given up.
    bool is_marker = function->symbol->linkage == LINKAGE_INTERNAL && !function->ir->head.selector &&
                     !program_users(function, given.value).count;
    if (declared->flags & DECLARED_OWNED)
        return (Adoption){OWNERSHIP_OWNED, false, is_managed, !is_managed && !is_marker};
    if (is_primitive(facts, function) || (!is_counted && !(flows & FLOWS_COUNTED)))
        return (Adoption){.ownership = OWNERSHIP_UNSTATED};
    Arena arena = {0};
    bool is_optional =
        flows & (is_managed ? FLOWS_COUNTED | FLOW_UNKNOWN : ~(uint32_t)(FLOW_USED | FLOW_RETURNED)) &&
        !(flows & FLOW_RETAINED && is_counted) && may_adopt(&arena, facts, function, input, declared, flows);
    arena_free(&arena);
    return (Adoption){is_optional && !(flows & FLOW_RETAINED) ? OWNERSHIP_OWNED : OWNERSHIP_BORROWED,
                      is_optional, .is_judged = true};
}

// Returns how many of a function's certain callers do, or do not, pass its result's reference on.
static uint32_t count_callers(const Facts *facts, const Function *function, bool takes_reference)
{
    uint32_t count = 0;
    vector_each (const Point, call, &function->callers) {
        const Function *caller = facts_function(facts, call->function);
        uint32_t flows = origins_flows(facts, caller, call->value);
        bool takes = flows & (FLOW_GIVEN_UP | FLOW_STORED | FLOW_UNKNOWN) && !(flows & FLOW_RETAINED);
        if (conventions_is_managed(caller->unit, &program_called(caller, call->value)->result))
            takes = conventions_result(facts, caller, call->value) == OWNERSHIP_OWNED;
        else if (flows & FLOW_RETURNED && !(flows & FLOWS_COUNTED))
            takes = conventions_promise(facts, caller) != OWNERSHIP_BORROWED;
        count += caller->callees[call->value]->functions.count == 1 && takes == takes_reference;
    }
    return count;
}

#define UNOWNED (1U << OWNERSHIP_BORROWED | 1U << OWNERSHIP_AUTORELEASED)

// Takes a bit for each kind of result that some path has.
static Ownership shown_by(uint32_t results)
{
    return results == 1U << OWNERSHIP_OWNED          ? OWNERSHIP_OWNED
           : results == 1U << OWNERSHIP_AUTORELEASED ? OWNERSHIP_AUTORELEASED
           : results && !(results & ~UNOWNED)        ? OWNERSHIP_BORROWED
                                                     : OWNERSHIP_UNSTATED;
}

// A body that its callers agree with only has a misleading name. Otherwise the name stands, and the body is
// wrong.
Ownership adoption_of_result(const Owners *owners, const Function *function, uint32_t results)
{
    const Facts *facts = owners->facts;
    Ownership promise = conventions_promise(facts, function);
    Ownership shown = shown_by(results);
    if (program_own_signature(function)->result.flags & (DECLARED_OWNED | DECLARED_BORROWED) ||
        conventions_is_initializer(facts, function) || adoption_is_exempt(facts, function) ||
        conventions_is_managed(function->unit, &program_own_signature(function)->result))
        return promise;
    if (promise == OWNERSHIP_UNSTATED)
        return shown == OWNERSHIP_OWNED ||
                       conventions_is_counted(facts, function->unit, &program_own_signature(function)->result)
                   ? shown
                   : promise;
    if (promise == OWNERSHIP_BORROWED && shown == OWNERSHIP_AUTORELEASED)
        return shown;
    if (promise == OWNERSHIP_BORROWED && results & ~UNOWNED && count_callers(facts, function, true))
        return shown == OWNERSHIP_OWNED ? shown
               : results & 1U << OWNERSHIP_UNSTATED || !count_callers(facts, function, false)
                   ? OWNERSHIP_UNSTATED
                   : promise;
    // No rule binds the name of a plain function that returns an object.
    if (promise == OWNERSHIP_BORROWED && !function->ir->head.selector && results & 1U << OWNERSHIP_UNSTATED)
        return OWNERSHIP_UNSTATED;
    // A type's rule is for what a library calls. A helper may depart from it without a word.
    if (program_own_signature(function)->result.kind == DECLARED_POINTER && function->callers.count &&
        !(results & 1U << OWNERSHIP_OWNED) && !shown)
        return OWNERSHIP_UNSTATED;
    bool is_misnamed = promise == OWNERSHIP_OWNED && shown > OWNERSHIP_OWNED &&
                       count_callers(facts, function, false) && !count_callers(facts, function, true);
    return is_misnamed ? shown : promise;
}

bool adoption_is_exempt(const Facts *facts, const Function *function)
{
    const Model *model = models_find_method(facts->program.models, false, "*", program_selector(function));
    return facts->program.entities.items[function->entity].model ||
           function->ir->head.kind == FUNCTION_GENERATED ||
           (model && (model->retains || model->releases || model->autoreleases));
}
