#include "checks/memory/cleanups.h"

#include "checks/memory/counters.h"
#include "checks/repeats.h"

typedef struct {
    Arena *arena;
    Disposals *disposals;
    const Facts *facts;
    const Function *function;
    Map pointers, places, retains; // that have been looked into
    Cleanups found;
} Search;

static bool is_address(const Cleanup *cleanup, ValueId value)
{
    return cleanup->address != NONE && repeats_are_alike(cleanup->function->ir, value, cleanup->address);
}

// The holder is a local.
static bool is_in_holder(const Cleanup *cleanup, ValueId value)
{
    const IrFunction *ir = cleanup->function->ir;
    return cleanup->address != NONE && function_base(ir, value) == function_base(ir, cleanup->address);
}

uint32_t cleanups_operand_of(const Cleanup *cleanup, ValueId call)
{
    IndexList operands = function_operands(cleanup->function->ir, call);
    for (uint32_t operand = 1; operand < operands.count; operand++)
        if (cleanup->is_name[operands.items[operand]] || is_address(cleanup, operands.items[operand]))
            return operand;
    for (uint32_t operand = 1; operand < operands.count; operand++)
        if (is_in_holder(cleanup, operands.items[operand]))
            return operand;
    return NONE;
}

static void add_name(Cleanup *cleanup, ValueId value)
{
    if (cleanup->is_name[value])
        return;
    cleanup->is_name[value] = true;
    IndexList users = program_users(cleanup->function, value);
    vector_each (const ValueId, user, &users) {
        Op op = (Op)function_at(cleanup->function->ir, *user)->op;
        if (op == OP_PHI || op == OP_SELECT || op == OP_CAST)
            add_name(cleanup, *user);
    }
}

static void find_names(Cleanup *cleanup)
{
    const IrFunction *ir = cleanup->function->ir;
    if (cleanup->keeping == KEPT_BY_COUNT)
        add_name(cleanup, function_operand(ir, cleanup->source, 1));
    if (cleanup->keeping == KEPT_BY_COUNT ? function_at(ir, cleanup->maker)->type == TYPE_POINTER
                                          : cleanup->address == NONE || cleanup->maker != cleanup->source)
        add_name(cleanup, cleanup->maker);
    for (ValueId value = 0; cleanup->address != NONE && value < ir->instructions.count; value++)
        if (function_at(ir, value)->op == OP_LOAD &&
            (cleanup->keeping == KEPT_IN_STRUCT ? function_at(ir, value)->type == TYPE_POINTER &&
                                                      is_in_holder(cleanup, function_operand(ir, value, 0))
                                                : is_address(cleanup, function_operand(ir, value, 0))))
            add_name(cleanup, value);
}

static Role role_of_holder(const Search *search, const Cleanup *cleanup, ValueId call, uint32_t operand)
{
    const Function *function = search->function;
    ValueId argument = function_operand(function->ir, call, operand);
    if (is_address(cleanup, argument) && disposals_empty(search->disposals, function, call, operand))
        return ROLE_RELEASE;
    const Model *model = function->callees[call]->model;
    bool refills = model && (model->sets_up || model->outputs.count);
    if (is_address(cleanup, argument) && (cleanup->keeping == KEPT_IN_PLACE || refills))
        return ROLE_HANDOVER;
    Taking taking = takers_of_call(search->facts, function, call, operand, 0);
    if (taking.taken || taking.is_registered || takers_is_release(search->facts, function, call, operand))
        return ROLE_HANDOVER;
    if (taking.is_exposed || taking.taken_on_failure)
        return taking.taken_on_failure ? ROLE_RISK : ROLE_LOAN;
    return cleanup->keeping == KEPT_IN_STRUCT ? ROLE_USE : ROLE_NONE;
}

// The facts follow no descriptors.
static bool may_free(const Search *search, ValueId call, uint32_t operand)
{
    const Function *function = search->function;
    const Facts *facts = search->facts;
    const Callee *callee = function->callees[call];
    if (callee->model)
        return takers_may_take(facts, function, call, operand, false);
    if (function_at(function->ir, function_operand(function->ir, call, operand))->type == TYPE_INTEGER)
        return !disposals_is_unseen(function, call);
    return takers_ways_in_callees(facts, callee, operand) & WAY_FREED;
}

// As `list_add(&item->link, list)` does, which has no way to refuse.
static bool links_in(const Search *search, ValueId call, uint32_t operand)
{
    const IrFunction *ir = search->function->ir;
    return function_is_member_address(ir, function_operand(ir, call, operand)) &&
           function_at(ir, call)->type == TYPE_VOID && function_at(ir, call)->operand_count == 3 &&
           function_at(ir, function_operand(ir, call, 3 - operand))->op != OP_SLOT &&
           takers_ways_in_callees(search->facts, search->function->callees[call], operand) & WAY_STORED;
}

static Role role_of_argument(const Search *search, const Cleanup *cleanup, ValueId call, uint32_t operand)
{
    const Function *function = search->function;
    const Facts *facts = search->facts;
    const Model *model = function->callees[call]->model;
    ValueId argument = function_operand(function->ir, call, operand);
    if (!cleanup->is_name[function_base(function->ir, argument)])
        return is_in_holder(cleanup, argument) ? role_of_holder(search, cleanup, call, operand) : ROLE_NONE;
    if (disposals_release(search->disposals, function, call, operand))
        return cleanup->is_name[argument] ? ROLE_RELEASE : ROLE_USE;
    bool may_take = takers_may_take(facts, function, call, operand, false);
    // The release that follows a retain says nothing of the source.
    if ((model && model->retains) || links_in(search, call, operand) ||
        ((may_take || model) && takers_may_return(facts, function, call, operand)))
        return ROLE_HANDOVER;
    if (may_free(search, call, operand))
        return ROLE_RISK;
    // A stack of things to clean up is unwound to an entry that it only compares.
    bool may_unwind = !model && takers_may_be_disposal(function, call) &&
                      program_parameter(function, call, operand)->flags & DECLARED_VOID_POINTEE;
    return may_take || may_unwind ? ROLE_LOAN : ROLE_USE;
}

static Role role_of_store(const Cleanup *cleanup, ValueId store)
{
    const IrFunction *ir = cleanup->function->ir;
    ValueId address = function_operand(ir, store, 0);
    ValueId stored = function_operand(ir, store, 1);
    if (cleanup->is_name[function_base(ir, stored)] || is_address(cleanup, address) ||
        (is_in_holder(cleanup, stored) && function_at(ir, stored)->type == TYPE_POINTER))
        return ROLE_HANDOVER;
    return cleanup->is_name[function_base(ir, address)] ? ROLE_USE : ROLE_NONE;
}

static Role role_of(const Search *search, const Cleanup *cleanup, ValueId value)
{
    const IrFunction *ir = search->function->ir;
    IndexList operands = function_operands(ir, value);
    Op op = (Op)function_at(ir, value)->op;
    Role role = ROLE_NONE;
    if (op == OP_STORE)
        return role_of_store(cleanup, value);
    if (op == OP_COPY && is_in_holder(cleanup, operands.items[1]))
        return ROLE_HANDOVER;
    if (op == OP_LOAD && cleanup->is_name[function_base(ir, operands.items[0])])
        return ROLE_USE;
    for (uint32_t operand = 1; function_is_call(ir, value) && operand < operands.count; operand++) {
        Role own = role_of_argument(search, cleanup, value, operand);
        role = own > role ? own : role;
    }
    return role;
}

static void add(Search *search, Keeping keeping, ValueId source, ValueId maker, ValueId address)
{
    uint32_t count = search->function->ir->instructions.count;
    if (search->found.count == MOST_CLEANUPS)
        return;
    Cleanup cleanup = {search->function,
                       keeping,
                       source,
                       maker,
                       address,
                       arena_array(search->arena, bool, count),
                       arena_array(search->arena, Role, count)};
    find_names(&cleanup);
    for (ValueId value = 0; value < count; value++)
        cleanup.roles[value] = value == source ? ROLE_NONE : role_of(search, &cleanup, value);
    vector_push(search->arena, &search->found, cleanup);
}

static bool may_fill(const Search *search, Keeping keeping, ValueId user, ValueId address)
{
    const Function *function = search->function;
    const IrFunction *ir = function->ir;
    IndexList operands = function_operands(ir, user);
    if (function_at(ir, user)->op == OP_STORE)
        return keeping == KEPT_IN_PLACE && function_at(ir, operands.items[1])->op == OP_CALL &&
               repeats_are_alike(ir, operands.items[0], address);
    for (uint32_t operand = 1; function_at(ir, user)->op == OP_CALL && operand < operands.count; operand++)
        if ((operands.items[operand] == function_base(ir, address) ||
             repeats_are_alike(ir, operands.items[operand], address)) &&
            !(program_parameter(function, user, operand)->flags & DECLARED_CONST_POINTEE) &&
            !disposals_empty(search->disposals, function, user, operand))
            return true;
    return false;
}

// Adds each store and call that may fill a local, or a member of one. Other code may clean up a local whose
// address it has kept.
static void add_fillings(Search *search, Keeping keeping, ValueId address)
{
    const IrFunction *ir = search->function->ir;
    int64_t offset = 0;
    ValueId slot = function_strip_offsets(ir, address, &offset);
    if (function_at(ir, slot)->op != OP_SLOT ||
        !map_add(search->arena, &search->places, map_mix(map_pair(keeping, slot), (uint64_t)offset)) ||
        takers_of_struct(search->facts, search->function, slot).is_registered)
        return;
    for (ValueId value = 0; value < ir->instructions.count; value++)
        if (may_fill(search, keeping, value, address))
            add(search, keeping, value,
                function_at(ir, value)->op == OP_STORE ? function_operand(ir, value, 1) : value, address);
}

// Whether an instruction may keep a copy of what a load reads from a member, or find that there is nothing.
static bool may_save(const IrFunction *ir, ValueId value, ValueId load)
{
    ValueId address = function_operand(ir, load, 0);
    Op op = (Op)function_at(ir, value)->op;
    if (op == OP_LOAD)
        return value > load && repeats_are_alike(ir, function_operand(ir, value, 0), address);
    if (op == OP_COPY)
        return function_base(ir, function_operand(ir, value, 1)) == function_base(ir, address);
    return function_has_operand(ir, value, load) ||
           (value > load && function_is_call(ir, value) &&
            function_has_operand(ir, value, function_base(ir, address)));
}

// Adds the store that puts something else into the member that a load has read, if that leaves no other copy.
static void add_replacement(Search *search, ValueId load)
{
    const IrFunction *ir = search->function->ir;
    ValueId address = function_operand(ir, load, 0);
    if (!function_at(ir, load)->field || function_at(ir, function_base(ir, address))->op == OP_SLOT)
        return;
    for (ValueId value = 0; value < ir->instructions.count && !may_save(ir, value, load); value++) {
        if (value > load && function_at(ir, value)->op == OP_STORE &&
            repeats_are_alike(ir, function_operand(ir, value, 0), address)) {
            if (function_dominates(ir, function_at(ir, load)->block, function_at(ir, value)->block))
                add(search, KEPT_FROM_MEMBER, value, load, NONE);
            return;
        }
    }
}

static void add_sources(Search *search, ValueId pointer)
{
    const IrFunction *ir = search->function->ir;
    Op op = (Op)function_at(ir, pointer)->op;
    if (!map_add(search->arena, &search->pointers, pointer))
        return;
    if (op == OP_CALL)
        add(search, KEPT_IN_VALUE, pointer, pointer, NONE);
    if (op == OP_LOAD) {
        add_fillings(search, KEPT_IN_PLACE, function_operand(ir, pointer, 0));
        add_replacement(search, pointer);
    }
    IndexList operands = function_operands(ir, pointer);
    for (uint32_t index = 0; op == OP_PHI && index < operands.count; index++)
        add_sources(search, operands.items[index]);
}

// Adds the calls that take the reference which another gives up. Returns whether one has given the pointer.
static bool add_retains(Search *search, ValueId release, ValueId pointer)
{
    const Function *function = search->function;
    IndexList users = program_users(function, pointer);
    bool is_result = counters_are_paired(search->facts, function, pointer, release);
    if (is_result)
        users = (IndexList){&pointer, 1};
    vector_each (const ValueId, user, &users)
        if (counters_are_paired(search->facts, function, *user, release) &&
            map_add(search->arena, &search->retains, *user))
            add(search, KEPT_BY_COUNT, *user, *user, NONE);
    return is_result;
}

static void add_released(Search *search, ValueId call, uint32_t operand)
{
    const Function *function = search->function;
    ValueId argument = function_operand(function->ir, call, operand);
    if (function_at(function->ir, argument)->op != OP_SLOT) {
        if (disposals_release(search->disposals, function, call, operand) &&
            !add_retains(search, call, argument))
            add_sources(search, argument);
    } else if (disposals_empty(search->disposals, function, call, operand)) {
        bool is_pointer = program_parameter(function, call, operand)->inner_type;
        add_fillings(search, is_pointer ? KEPT_IN_PLACE : KEPT_IN_STRUCT, argument);
    }
}

Cleanups cleanups_find(Arena *arena, Disposals *disposals, const Function *function)
{
    const IrFunction *ir = function->ir;
    Search search = {arena, disposals, disposals->checker->facts, .function = function};
    for (ValueId call = 0; call < ir->instructions.count; call++)
        for (uint32_t operand = 1;
             function_at(ir, call)->op == OP_CALL && operand < function_at(ir, call)->operand_count;
             operand++)
            add_released(&search, call, operand);
    return search.found;
}
