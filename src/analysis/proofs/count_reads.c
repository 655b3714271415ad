#include "analysis/proofs/count_reads.h"

#include "analysis/effects.h"

// What a load or a store is known to access.
typedef struct {
    FieldKey field;
    EntityId variable; // or NONE
    int64_t offset, size;
} Member;

typedef struct {
    Arena arena;
    const Facts *facts;
    bool is_opaque;        // only the runtime can get at the count
    VECTOR(Member) counts; // what the retain writes; none when its body cannot be seen
    Map seen;
    Indices routines; // all that were reached, in that order
} Search;

static Member member_of(const Routine *routine, ValueId access)
{
    const Instruction *instruction = function_at(routine->function, access);
    ValueId address = function_operand(routine->function, access, 0);
    Member member = {instruction->field,
                     program_entity_of(routine, function_base(routine->function, address)), 0,
                     instruction->number};
    function_strip_offsets(routine->function, address, &member.offset);
    return member;
}

static bool is_in_slot(const Function *function, ValueId address)
{
    return function_at(function, function_base(function, address))->op == OP_SLOT;
}

static void reach(Search *search, const Indices *routines)
{
    vector_each (const RoutineId, id, routines)
        if (map_add(&search->arena, &search->seen, *id))
            vector_push(&search->arena, &search->routines, *id);
}

// Returns false when the body leaves some of the work to code that cannot be seen.
static bool add_counts(Search *search, const Routine *body)
{
    bool is_whole = !facts_varies(search->facts, body);
    for (ValueId value = 0; value < body->function->instructions.count; value++) {
        const Instruction *instruction = function_at(body->function, value);
        if (body->callees[value]) {
            is_whole &= facts_knows_callees(search->facts, body, value);
            reach(search, &body->callees[value]->routines);
        } else if (instruction->op == OP_STORE &&
                   !is_in_slot(body->function, function_operand(body->function, value, 0))) {
            vector_push(&search->arena, &search->counts, member_of(body, value));
        }
    }
    return is_whole;
}

// A model takes the place of the retain's body, but the body still shows where the count is.
static void find_counts(Search *search, const Routine *routine, ValueId retain)
{
    EntityId callee = program_entity_of(routine, function_operand(routine->function, retain, 0));
    if (callee != NONE)
        reach(search, &program_entity(&search->facts->program, callee)->routines);
    bool is_whole =
        search->routines.count && !facts_has_rival(search->facts, routine, search->routines.items[0]);
    for (uint32_t next = 0; next < search->routines.count; next++)
        is_whole &= add_counts(search, facts_routine(search->facts, search->routines.items[next]));
    search->counts.count = is_whole ? search->counts.count : 0;
    search->seen = (Map){0};
    search->routines.count = 0;
}

// Structs that start alike, and the members of a union, name one place by different fields.
static bool may_overlap(Member access, Member count)
{
    if (access.variable != NONE && count.variable != NONE)
        return access.variable == count.variable;
    if (!access.field && access.variable == NONE && access.size == count.size)
        return true;
    return (access.field || access.variable == NONE) &&
           access.offset < wrapping_add(count.offset, count.size) &&
           count.offset < wrapping_add(access.offset, access.size);
}

static CountRead judge_access(const Search *search, const Routine *routine, ValueId access)
{
    Member member = member_of(routine, access);
    if (function_at(routine->function, access)->type == TYPE_POINTER)
        return COUNT_UNREAD;
    CountRead read =
        !search->counts.count && (member.field || member.variable == NONE) ? COUNT_MAYBE_READ : COUNT_UNREAD;
    vector_each (const Member, count, &search->counts) {
        if (member.field && member.field == count->field)
            return COUNT_READ;
        read = may_overlap(member, *count) ? COUNT_MAYBE_READ : read;
    }
    return read;
}

// A user's model need not mention the count, and the C library reads an object's bytes without knowing it.
static bool model_may_read(const Search *search, const Routine *routine, ValueId call)
{
    const Model *model = routine->callees[call]->model;
    if (model->retains || model->releases)
        return false;
    if (model->path)
        return (model->memory[REGION_ARGUMENTS] | model->memory[REGION_OTHER]) & READS;
    bool is_given_memory = false;
    IndexList operands = function_operands(routine->function, call);
    for (uint32_t index = 1; index < operands.count; index++)
        is_given_memory |= program_parameter(routine, call, index)->flags & DECLARED_VOID_POINTEE &&
                           !is_in_slot(routine->function, operands.items[index]);
    return !search->is_opaque && model->is_built_in && is_given_memory;
}

static CountRead judge_call(Search *search, const Routine *routine, ValueId call)
{
    const Callee *callee = routine->callees[call];
    if (callee->contract && callee->contract->reads_count)
        return COUNT_READ;
    reach(search, &callee->routines);
    return callee->model && model_may_read(search, routine, call) ? COUNT_MAYBE_READ : COUNT_UNREAD;
}

static CountRead judge(Search *search, const Routine *routine, ValueId value)
{
    const Function *function = routine->function;
    Op op = (Op)function_at(function, value)->op;
    if (routine->callees[value])
        return judge_call(search, routine, value);
    if (search->is_opaque || (op != OP_LOAD && op != OP_STORE && op != OP_COPY) ||
        is_in_slot(function, function_operand(function, value, op == OP_COPY)))
        return COUNT_UNREAD;
    return op == OP_COPY ? COUNT_MAYBE_READ : judge_access(search, routine, value);
}

static CountRead stronger(CountRead left, CountRead right)
{
    return left > right ? left : right;
}

CountRead count_reads_find(const Facts *facts, const Routine *routine, ValueId retain, uint32_t operand,
                           const Indices *instructions)
{
    Search search = {.facts = facts,
                     .is_opaque = routine->callees[retain]->model->is_built_in ||
                                  program_parameter(routine, retain, operand)->kind == DECLARED_OBJECT};
    find_counts(&search, routine, retain);
    CountRead read = COUNT_UNREAD;
    vector_each (const ValueId, value, instructions) {
        // What can release an object is unseen code, a destructor or another thread, and can read a count
        // too.
        if (effects_of_instruction(facts, routine, *value).may_release)
            read = stronger(read, COUNT_MAYBE_READ);
        read = stronger(read, judge(&search, routine, *value));
    }
    for (uint32_t next = 0; next < search.routines.count && read != COUNT_READ; next++) {
        const Routine *callee = facts_routine(facts, search.routines.items[next]);
        for (ValueId value = 0; value < callee->function->instructions.count; value++)
            read = stronger(read, judge(&search, callee, value));
    }
    arena_free(&search.arena);
    return read;
}
