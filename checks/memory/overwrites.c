#include "checks/memory/overwrites.h"

#include "analysis/engine/branches.h"
#include "analysis/facts/effects.h"
#include "analysis/facts/null_tests.h"
#include "checks/memory/members.h"
#include "checks/repeats.h"
#include "ir/names.h"

enum { MOST_SET_MEMBERS = 3 };

// A store of a new allocation.
typedef struct {
    const Checker *checker;
    const Function *function;
    ValueId store;
    PlaceKey key;
} Overwrite;

static bool is_load_of_place(const Overwrite *overwrite, ValueId value)
{
    const IrFunction *ir = overwrite->function->ir;
    return function_at(ir, value)->op == OP_LOAD &&
           repeats_are_alike(ir, function_operand(ir, value, 0), function_operand(ir, overwrite->store, 0));
}

// Whether a pointer may be freed, kept or passed on under another name.
static bool may_be_handed_on(const Overwrite *overwrite, ValueId pointer)
{
    const Function *function = overwrite->function;
    const Facts *facts = overwrite->checker->facts;
    IndexList users = program_users(function, pointer);
    vector_each (const ValueId, user, &users) {
        Op op = (Op)function_at(function->ir, *user)->op;
        IndexList operands = function_operands(function->ir, *user);
        if (op == OP_PHI || op == OP_SELECT || op == OP_CAST || op == OP_RETURN ||
            (op == OP_STORE && operands.items[1] == pointer) ||
            ((op == OP_OFFSET || op == OP_INDEX) && may_be_handed_on(overwrite, *user)))
            return true;
        for (uint32_t operand = 1; function->callees[*user] && operand < operands.count; operand++)
            if (operands.items[operand] == pointer &&
                (takers_may_take(facts, function, *user, operand, false) ||
                 takers_may_return(facts, function, *user, operand)))
                return true;
    }
    return false;
}

static bool may_write(const Overwrite *overwrite, ValueId value, PlaceKey key)
{
    const Function *function = overwrite->function;
    const Callee *callee = function->callees[value];
    return callee ? accesses_callee_may(overwrite->checker->accesses, callee, ACCESS_WRITE, key)
                  : function_at(function->ir, value)->op == OP_STORE && accesses_key(function, value) == key;
}

// Whether an instruction may change a pointer that leads to the place, as when a cursor moves on.
static bool may_move_holder(const Overwrite *overwrite, ValueId value, ValueId address)
{
    const IrFunction *ir = overwrite->function->ir;
    ValueId holder = function_base(ir, address);
    return function_at(ir, holder)->op == OP_LOAD &&
           (may_write(overwrite, value, accesses_key(overwrite->function, holder)) ||
            may_move_holder(overwrite, value, function_operand(ir, holder, 0)));
}

// A callee that reads the place may free what it holds.
static bool may_change_place(const Overwrite *overwrite, ValueId value)
{
    const Function *function = overwrite->function;
    const Callee *callee = function->callees[value];
    return may_move_holder(overwrite, value, function_operand(function->ir, overwrite->store, 0)) ||
           may_write(overwrite, value, overwrite->key) ||
           (callee && accesses_callee_may(overwrite->checker->accesses, callee, ACCESS_READ, overwrite->key));
}

// Whether a call is given the struct, or the place itself, and may take the old pointer out.
static bool may_empty_place(const Overwrite *overwrite, ValueId call)
{
    const IrFunction *ir = overwrite->function->ir;
    int64_t place = 0;
    ValueId holder = function_strip_offsets(ir, function_operand(ir, overwrite->store, 0), &place);
    for (uint32_t operand = 1; operand < function_at(ir, call)->operand_count; operand++) {
        int64_t offset = 0;
        if (!repeats_are_alike(ir, function_strip_offsets(ir, function_operand(ir, call, operand), &offset),
                               holder))
            continue;
        Taking taking = takers_of_call(overwrite->checker->facts, overwrite->function, call, operand, offset);
        if (taking.is_exposed || taking.taken_on_failure & takers_word_at(place))
            return true;
    }
    return false;
}

// Whether a copy of memory may take the old pointer along. That of some other variable does not.
static bool may_copy_place(const Overwrite *overwrite, ValueId copy)
{
    const IrFunction *ir = overwrite->function->ir;
    ValueId source = function_base(ir, function_operand(ir, copy, 1));
    Op op = (Op)function_at(ir, source)->op;
    return (op != OP_SLOT && op != OP_SYMBOL) ||
           source == function_base(ir, function_operand(ir, overwrite->store, 0));
}

// Whether anything before the store may free the old pointer or keep a copy of it.
static bool may_be_saved(const Overwrite *overwrite)
{
    const Function *function = overwrite->function;
    for (ValueId value = 0; value < overwrite->store; value++) {
        Op op = (Op)function_at(function->ir, value)->op;
        if ((op == OP_COPY && may_copy_place(overwrite, value)) ||
            (function->callees[value] && may_empty_place(overwrite, value)) ||
            (op == OP_LOAD && accesses_key(function, value) == overwrite->key &&
             may_be_handed_on(overwrite, value)))
            return true;
    }
    return false;
}

static bool leads_to_store(const Overwrite *overwrite, BlockId block, Map *answers);

// GLib's assertions test their condition, and then a flag that this has set.
static bool tests_earlier_outcome(const IrFunction *ir, BlockId block)
{
    ValueId end = function_terminator(ir, block);
    return function_at(ir, end)->op == OP_BRANCH &&
           branches_depend_on(ir, function_operand(ir, end, 0), OP_PHI);
}

// Another member, or a flag, may say that the old pointer is only borrowed. So a branch on anything but a
// parameter that is tested only there must lead to the store either way, if it goes on at all.
static bool goes_on_to_store(const Overwrite *overwrite, BlockId block, Map *answers)
{
    const IrFunction *ir = overwrite->function->ir;
    BlockId if_null = NONE;
    ValueId tested = null_tests_subject(ir, block, &if_null);
    bool is_decided = tested != NONE && is_load_of_place(overwrite, tested);
    bool is_on_parameter = tested != NONE && function_at(ir, tested)->op == OP_PARAMETER &&
                           null_tests_of(overwrite->checker->arena, overwrite->function, tested).count == 1;
    bool leads = false;
    IndexList successors = function_successors(ir, block);
    vector_each (const BlockId, next, &successors) {
        // The head of a loop that lies on the way answers for its body.
        leads |= *next <= block && map_get(answers, *next) == true;
        if (*next <= block || (is_decided && *next == if_null))
            continue;
        if (!effects_passes_through(overwrite->checker->facts, overwrite->function, *next)) {
            if (tests_earlier_outcome(ir, block))
                return false;
            continue;
        }
        if (leads_to_store(overwrite, *next, answers))
            leads = true;
        else if (!is_on_parameter)
            return false;
    }
    return leads;
}

// Whether control gets from the start of a block to the store, while the place holds what it did.
static bool leads_to_store(const Overwrite *overwrite, BlockId block, Map *answers)
{
    const Block *own = &overwrite->function->ir->blocks.items[block];
    if (own->first > overwrite->store)
        return false;
    if (map_get(answers, block) != NONE)
        return map_get(answers, block);
    ValueId value = own->first;
    while (value < own->end && value != overwrite->store && !may_change_place(overwrite, value))
        value++;
    *map_at(overwrite->checker->arena, answers, block) = true;
    bool leads = value == own->end ? goes_on_to_store(overwrite, block, answers) : value == overwrite->store;
    *map_at(overwrite->checker->arena, answers, block) = leads;
    return leads;
}

// Returns a branch that finds the place to hold something, and goes on to the store; or NONE.
static ValueId find_test(const Overwrite *overwrite)
{
    const IrFunction *ir = overwrite->function->ir;
    Map answers = {0};
    for (BlockId block = 0; block < function_at(ir, overwrite->store)->block; block++) {
        BlockId if_null = NONE;
        ValueId tested = null_tests_subject(ir, block, &if_null);
        if (tested == NONE || !is_load_of_place(overwrite, tested))
            continue;
        IndexList successors = function_successors(ir, block);
        if (leads_to_store(overwrite, successors.items[successors.items[0] == if_null], &answers))
            return function_terminator(ir, block);
    }
    return NONE;
}

static ValueId holder_of(const IrFunction *ir, ValueId access)
{
    return function_base(ir, function_operand(ir, access, 0));
}

// Returns a store by which a function fills the member of a struct that it has just allocated; or NO_POINT.
static Point find_constructor(const Overwrite *overwrite)
{
    const Checker *checker = overwrite->checker;
    Points stores = accesses_points(checker->accesses, ACCESS_WRITE, overwrite->key);
    vector_each (const Point, store, &stores) {
        const Function *function = facts_function(checker->facts, store->function);
        const IrFunction *ir = function->ir;
        if (function_at(ir, store->value)->op == OP_STORE &&
            members_is_allocation(checker->engine, function, holder_of(ir, store->value), &(bool){false}) &&
            members_is_allocation(checker->engine, function, function_operand(ir, store->value, 1),
                                  &(bool){false}))
            return *store;
    }
    return NO_POINT;
}

static bool is_copy_of_parameter(const Overwrite *overwrite)
{
    const IrFunction *ir = overwrite->function->ir;
    IndexList arguments = function_operands(ir, function_operand(ir, overwrite->store, 1));
    vector_each (const ValueId, argument, &arguments)
        if (function_at(ir, *argument)->op == OP_PARAMETER &&
            function_at(ir, *argument)->type == TYPE_POINTER && *argument != holder_of(ir, overwrite->store))
            return true;
    return false;
}

// Returns a call that is there to free a pointer, or NONE.
static ValueId find_free_of(const Facts *facts, const Function *function, ValueId pointer)
{
    IndexList users = program_users(function, pointer);
    vector_each (const ValueId, user, &users)
        if (takers_releases(facts, function, *user, pointer))
            return *user;
    return NONE;
}

// Returns the loads of the place, anywhere in the program, whose results are freed.
static Points find_freed_loads(const Overwrite *overwrite)
{
    const Checker *checker = overwrite->checker;
    Points freed = {0};
    Points loads = accesses_points(checker->accesses, ACCESS_READ, overwrite->key);
    vector_each (const Point, load, &loads) {
        const Function *function = facts_function(checker->facts, load->function);
        if (function_at(function->ir, load->value)->op == OP_LOAD &&
            find_free_of(checker->facts, function, load->value) != NONE)
            vector_push(checker->arena, &freed, *load);
    }
    return freed;
}

// Whether whatever frees the member frees its struct too. Such a struct comes from a constructor, while for
// one that callers bring along and clear, what looks like a setter may be the initializer.
static bool is_freed_with_struct(const Overwrite *overwrite)
{
    const Facts *facts = overwrite->checker->facts;
    Points loads = find_freed_loads(overwrite);
    vector_each (const Point, load, &loads) {
        const Function *function = facts_function(facts, load->function);
        if (find_free_of(facts, function, holder_of(function->ir, load->value)) == NONE)
            return false;
    }
    return true;
}

// Whether all that a function does to a struct is to store a copy of an argument, for callers that may do so
// at any time.
static bool is_open_setter(const Overwrite *overwrite)
{
    const IrFunction *ir = overwrite->function->ir;
    for (ValueId value = 0; value < ir->instructions.count; value++)
        if (function_at(ir, value)->op == OP_STORE && value != overwrite->store &&
            holder_of(ir, value) == holder_of(ir, overwrite->store))
            return false;
    return overwrite->function->symbol->linkage != LINKAGE_INTERNAL && is_copy_of_parameter(overwrite) &&
           is_freed_with_struct(overwrite);
}

// It may have emptied the member first, or have a struct that is yet to be filled.
static bool may_pass_empty(const Overwrite *overwrite, Point call, uint32_t input)
{
    const Function *caller = facts_function(overwrite->checker->facts, call.function);
    const IrFunction *ir = caller->ir;
    if (input + 1 >= function_at(ir, call.value)->operand_count)
        return true;
    Op op = (Op)function_at(ir, function_base(ir, function_operand(ir, call.value, input + 1)))->op;
    return op != OP_LOAD ||
           accesses_may(overwrite->checker->accesses, call.function, ACCESS_READ, overwrite->key);
}

// A setter changes little of the struct that it is given, and always comes to the store.
static bool is_setter(const Overwrite *overwrite)
{
    const Function *function = overwrite->function;
    const IrFunction *ir = function->ir;
    ValueId holder = holder_of(ir, overwrite->store);
    if (function_at(ir, holder)->op != OP_PARAMETER || !function_at(ir, overwrite->store)->field ||
        program_entity(&overwrite->checker->facts->program, function->entity)->is_address_taken)
        return false;
    uint32_t count = 0;
    for (ValueId value = 0; value < ir->instructions.count; value++)
        count += function_at(ir, value)->op == OP_STORE && holder_of(ir, value) == holder;
    vector_each (const Point, call, &function->callers)
        if (count > MOST_SET_MEMBERS ||
            may_pass_empty(overwrite, *call, (uint32_t)function_at(ir, holder)->number))
            return false;
    for (ValueId value = 0; count <= MOST_SET_MEMBERS && value < overwrite->store; value++)
        if (may_change_place(overwrite, value) ||
            (is_load_of_place(overwrite, value) &&
             null_tests_of(overwrite->checker->arena, function, value).count))
            return false;
    return count <= MOST_SET_MEMBERS;
}

static const char *name_of_place(const Overwrite *overwrite)
{
    const Function *function = overwrite->function;
    return names_of_place(overwrite->checker->arena, function->unit, function->ir, overwrite->store);
}

// Returns a note on why the place holds something, or none if there is no sign of that.
static Witness explain_contents(const Overwrite *overwrite)
{
    const Function *function = overwrite->function;
    Arena *arena = overwrite->checker->arena;
    Witness witness = {0};
    ValueId test = find_test(overwrite);
    if (test != NONE)
        diagnostic_add(arena, &witness, program_locate(function, function_operand(function->ir, test, 0), 0),
                       "on this path, '%s' is not null", name_of_place(overwrite));
    if (test != NONE || !is_setter(overwrite))
        return witness;
    Point filling = find_constructor(overwrite);
    if (filling.function != NONE) {
        const Function *constructor = facts_function(overwrite->checker->facts, filling.function);
        diagnostic_add(arena, &witness, program_locate(constructor, filling.value, 0),
                       "'%s' has filled it when the struct was made", constructor->name);
    } else if (is_open_setter(overwrite)) {
        diagnostic_add(arena, &witness, program_locate(function, overwrite->store, 0),
                       "an earlier call of '%s' may have filled it", function->name);
    }
    return witness;
}

static bool is_reported(const ViolationList *reported, const Overwrite *overwrite)
{
    vector_each (const Violation *const, leak, reported)
        for (const Trace *frame = (*leak)->attribute.event; frame; frame = frame->inner)
            if (frame->function == overwrite->function && frame->at == overwrite->store)
                return true;
    return false;
}

static void report(const Overwrite *overwrite, Witness *witness, Point freed)
{
    const Checker *checker = overwrite->checker;
    const Function *function = overwrite->function;
    const Function *owner = facts_function(checker->facts, freed.function);
    diagnostic_add(checker->arena, witness,
                   program_locate(owner, find_free_of(checker->facts, owner, freed.value), 0),
                   "it owns its memory, since '%s' frees that", owner->name);
    findings_add(checker->findings, &memory_leak.rule, function->name,
                 program_locate(function, overwrite->store, 0), witness,
                 "'%s' is overwritten, and what it held is not freed", name_of_place(overwrite));
}

// As in `name = strdup(name)`, which is how a borrowed pointer comes to be owned.
static bool copies_old_value(const Overwrite *overwrite, ValueId call)
{
    const IrFunction *ir = overwrite->function->ir;
    return function_at(ir, call)->operand_count == 2 &&
           is_load_of_place(overwrite, function_operand(ir, call, 1));
}

static void check_store(const Overwrite *overwrite, const ViolationList *reported)
{
    const Function *function = overwrite->function;
    ValueId stored = function_operand(function->ir, overwrite->store, 1);
    bool is_resource = false;
    if (!overwrite->key || copies_old_value(overwrite, stored) ||
        !members_is_allocation(overwrite->checker->engine, function, stored, &is_resource) || is_resource)
        return;
    Witness witness = name_of_place(overwrite) ? explain_contents(overwrite) : (Witness){0};
    if (!witness.count || may_be_saved(overwrite) || is_reported(reported, overwrite))
        return;
    Points freed = find_freed_loads(overwrite);
    if (freed.count)
        report(overwrite, &witness, freed.items[0]);
}

void overwrites_report(const Checker *checker, const ViolationList *reported)
{
    vector_each (const Function, function, &checker->facts->program.functions) {
        const IrFunction *ir = function->ir;
        ValueId end = program_is_written(function) ? ir->instructions.count : 0;
        for (ValueId value = 0; value < end; value++)
            if (function_at(ir, value)->op == OP_STORE &&
                function_is_call(ir, function_operand(ir, value, 1)))
                check_store(&(Overwrite){checker, function, value, accesses_key(function, value)}, reported);
    }
}
