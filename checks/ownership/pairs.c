#include "checks/ownership/pairs.h"

#include "analysis/facts/arc.h"
#include "analysis/facts/captures.h"
#include "analysis/facts/conventions.h"
#include "analysis/facts/effects.h"
#include "analysis/facts/null_tests.h"
#include "checks/ownership/count_reads.h"

// Counts of references stay within this, so that a loop which gives one away each time settles.
enum { LARGEST_COUNT = 4 };

typedef struct {
    Arena *arena;
    const Facts *facts;
    const Function *function;
    const IrFunction *ir;
    ValueId retain, object;
    uint32_t *nesting;    // by block: how many inner retains are open at its start, or NONE outside the pair
    bool *is_open_at_end; // by block
    Indices between;      // the instructions inside the pair
    Indices releases;
    bool has_reloaded; // a release or a test got the object by loading it again
} Search;

static bool is_same_address(const IrFunction *ir, ValueId left, ValueId right)
{
    int64_t left_offset = 0;
    int64_t right_offset = 0;
    return function_strip_offsets(ir, left, &left_offset) ==
               function_strip_offsets(ir, right, &right_offset) &&
           left_offset == right_offset;
}

// `[_item retain]` and `[_item release]` each load the variable.
static bool is_object(Search *search, ValueId value)
{
    const IrFunction *ir = search->ir;
    value = arc_object(search->function, value);
    if (value == search->object)
        return true;
    bool is_reloaded =
        function_at(ir, value)->op == OP_LOAD && function_at(ir, search->object)->op == OP_LOAD &&
        is_same_address(ir, function_operand(ir, value, 0), function_operand(ir, search->object, 0));
    search->has_reloaded |= is_reloaded;
    return is_reloaded;
}

// Returns the operand that an instruction is a written retain or release of, or NONE.
static uint32_t counted_operand(const Function *function, ValueId value, ArcKind kind)
{
    const Model *model = program_model_at(function, value);
    const Instruction *instruction = function_at(function->ir, value);
    if (!model || model->is_for_bugs || instruction->flags & (IS_IMPLICIT | IS_TO_SUPER) ||
        model->autoreleases || !model->retains == !model->releases ||
        (model->has_arc_kind ? model->arc_kind != kind : model->result == RESULT_NEW || model->keeps.count))
        return NONE;
    for (uint32_t index = 1; index < instruction->operand_count; index++)
        if (model_has(kind == ARC_RETAIN ? model->retains : model->releases,
                      unit_argument(function->unit, instruction, index)->number))
            return index;
    return NONE;
}

static bool counts_object(Search *search, ValueId value, ArcKind kind)
{
    uint32_t operand = counted_operand(search->function, value, kind);
    return operand != NONE && is_object(search, function_operand(search->ir, value, operand));
}

// On the path where the object is null, there is nothing to retain or release.
static bool is_null_edge(Search *search, BlockId from, BlockId to)
{
    BlockId if_null = NONE;
    ValueId tested = null_tests_subject(search->ir, from, &if_null);
    return tested != NONE && if_null == to && is_object(search, tested);
}

static bool follow_into(Search *search, BlockId block, uint32_t nesting);

// Follows the paths from an instruction on, and returns whether each gets to a release or ends the process.
static bool follow(Search *search, ValueId value, uint32_t nesting)
{
    BlockId block = function_at(search->ir, value)->block;
    for (; value < search->ir->blocks.items[block].end; value++) {
        Op op = (Op)function_at(search->ir, value)->op;
        if (value == search->retain || op == OP_RETURN || op == OP_THROW)
            return false;
        if (counts_object(search, value, ARC_RELEASE) && nesting-- == 0) {
            vector_push(search->arena, &search->releases, value);
            return true;
        }
        nesting += counts_object(search, value, ARC_RETAIN);
        vector_push(search->arena, &search->between, value);
    }
    search->is_open_at_end[block] = true;
    IndexList successors = function_successors(search->ir, block);
    vector_each (const BlockId, next, &successors)
        if (!is_null_edge(search, block, *next) && !follow_into(search, *next, nesting))
            return false;
    return true;
}

static bool follow_into(Search *search, BlockId block, uint32_t nesting)
{
    if (search->nesting[block] != NONE)
        return search->nesting[block] == nesting;
    search->nesting[block] = nesting;
    return follow(search, search->ir->blocks.items[block].first, nesting);
}

// Without the retain, a release that can also be reached another way would be missed there.
static bool is_entered_only_by_retain(Search *search)
{
    for (BlockId block = 0; block < search->ir->blocks.count; block++) {
        IndexList predecessors = function_predecessors(search->ir, block);
        for (uint32_t index = 0; search->nesting[block] != NONE && index < predecessors.count; index++)
            if (!search->is_open_at_end[predecessors.items[index]] &&
                !is_null_edge(search, predecessors.items[index], block))
                return false;
    }
    return true;
}

static bool may_change_variable(const Search *search, ValueId value)
{
    const Instruction *instruction = function_at(search->ir, value);
    FieldKey field = function_at(search->ir, search->object)->field;
    if (instruction->op == OP_STORE)
        return !field || !instruction->field || instruction->field == field;
    return instruction->op == OP_COPY || instruction->op == OP_FILL ||
           effects_of_instruction(search->facts, search->function, value).writes;
}

// Whether every load that was taken for the object does yield it.
static bool stays_loaded(const Search *search)
{
    if (function_at(search->ir, search->object)->block != function_at(search->ir, search->retain)->block)
        return false;
    for (ValueId value = search->object; value < search->retain; value++)
        if (may_change_variable(search, value))
            return false;
    vector_each (const ValueId, value, &search->between)
        if (may_change_variable(search, *value))
            return false;
    vector_each (const ValueId, release, &search->releases) {
        ValueId released =
            function_operand(search->ir, *release, counted_operand(search->function, *release, ARC_RELEASE));
        if (arc_object(search->function, released) < search->object)
            return false;
    }
    return true;
}

static bool may_release_between(const Search *search)
{
    vector_each (const ValueId, value, &search->between)
        if (effects_of_instruction(search->facts, search->function, *value).may_release)
            return true;
    return false;
}

// A callee that stores an object without being seen to retain it may have taken over the reference.
static bool gives_away(const Search *search, ValueId user, uint32_t operand)
{
    Op op = (Op)function_at(search->ir, user)->op;
    if (!function_is_call(search->ir, user))
        return (op == OP_STORE && operand == 1) || op == OP_CAST;
    const Callee *callee = search->function->callees[user];
    bool is_adopted = operand > 0 && conventions_consumes(search->facts, search->function, user, operand);
    vector_each (const FunctionId, body, &callee->functions)
        if (operand > 0 && operand <= facts_input_count(search->facts, *body))
            is_adopted |= (facts_summary_of(search->facts, *body)->inputs[operand - 1].at_depth[0].ways &
                           (WAY_STORED | WAY_FREED)) != 0;
    if (callee->model)
        vector_each (const Keep, keep, &callee->model->keeps)
            is_adopted |= (model_keeps_bare(keep) || keep->manner == KEEP_ADOPTED) &&
                          program_operand_for(search->function, user, keep->parameter) == operand;
    return is_adopted;
}

static bool starts_owned(const Search *search)
{
    const Function *function = search->function;
    const Instruction *object = function_at(search->ir, search->object);
    if (object->op == OP_PARAMETER)
        return unit_parameter(function->unit, function->symbol->signature,
                              search->ir->inputs.items[object->number].number)
                   ->flags &
               DECLARED_OWNED;
    return function_is_call(search->ir, search->object) &&
           conventions_result(search->facts, function, search->object) == OWNERSHIP_OWNED;
}

// Returns how many references the function is certain to own after an instruction.
static int count_after(Search *search, ValueId value, int count)
{
    if (value == search->object)
        return starts_owned(search);
    count += counts_object(search, value, ARC_RETAIN);
    IndexList operands = function_operands(search->ir, value);
    for (uint32_t index = 0; index < operands.count; index++)
        count -= arc_object(search->function, operands.items[index]) == search->object &&
                 gives_away(search, value, index);
    return count > LARGEST_COUNT ? LARGEST_COUNT : count <= -LARGEST_COUNT ? -2 * LARGEST_COUNT : count;
}

// Returns, by instruction, the fewest references that are owned before it.
static int *count_owned(Search *search)
{
    const IrFunction *ir = search->ir;
    int *counts = arena_array(search->arena, int, ir->instructions.count);
    for (BlockId block = 1; block < ir->blocks.count; block++)
        counts[ir->blocks.items[block].first] = LARGEST_COUNT + 1;
    Indices pending = {0};
    vector_push(search->arena, &pending, 0);
    while (pending.count) {
        BlockId block = vector_pop(&pending);
        int count = counts[ir->blocks.items[block].first];
        for (ValueId value = ir->blocks.items[block].first; value < ir->blocks.items[block].end; value++) {
            counts[value] = count;
            count = count_after(search, value, count);
        }
        IndexList successors = function_successors(ir, block);
        vector_each (const BlockId, next, &successors) {
            int *known = &counts[ir->blocks.items[*next].first];
            if (count < *known && !is_null_edge(search, block, *next)) {
                *known = count;
                vector_push(search->arena, &pending, *next);
            }
        }
    }
    return counts;
}

// Under another name, the object could be released without the count noticing.
static bool has_other_names(const Search *search, const Captures *captures)
{
    vector_each (const ValueId, carrier, &captures->carriers) {
        const Instruction *instruction = function_at(search->ir, *carrier);
        bool is_field = instruction->op == OP_OFFSET || instruction->op == OP_INDEX;
        if (!is_field && arc_object(search->function, *carrier) != search->object)
            return true;
    }
    return false;
}

// Returns what gave the function a reference that it holds from before the retain until the release, or NONE.
static ValueId find_owner(Search *search)
{
    const int *counts = count_owned(search);
    bool is_held = counts[search->retain] >= 1 && !search->has_reloaded;
    vector_each (const ValueId, value, &search->between)
        is_held &= counts[*value] >= 2;
    vector_each (const ValueId, release, &search->releases)
        is_held &= counts[*release] >= 2;
    for (ValueId value = search->object; is_held && value < search->retain; value++)
        if (value == search->object ? starts_owned(search) : counts_object(search, value, ARC_RETAIN))
            return value;
    return NONE;
}

// A release inside the pair balances a retain inside it, so it is never the last, and runs nothing.
static CountRead find_count_read(Search *search, uint32_t operand)
{
    Indices others = {0};
    vector_each (const ValueId, value, &search->between)
        if (!counts_object(search, *value, ARC_RELEASE))
            vector_push(search->arena, &others, *value);
    return count_reads_find(search->facts, search->function, search->retain, operand, &others);
}

bool pairs_is_retain(const Function *function, ValueId value)
{
    return counted_operand(function, value, ARC_RETAIN) != NONE;
}

bool pairs_is_redundant(Arena *arena, const Facts *facts, const Function *function, ValueId retain,
                        RedundantPair *pair)
{
    const IrFunction *ir = function->ir;
    uint32_t operand = counted_operand(function, retain, ARC_RETAIN);
    if (operand == NONE || ir->head.has_hidden_exit)
        return false;
    Search search = {.arena = arena,
                     .facts = facts,
                     .function = function,
                     .ir = ir,
                     .retain = retain,
                     .object = arc_object(function, function_operand(ir, retain, operand)),
                     .nesting = vector_of_none(arena, ir->blocks.count),
                     .is_open_at_end = arena_array(arena, bool, ir->blocks.count)};
    if (!follow(&search, retain + 1, 0) || !search.releases.count || !is_entered_only_by_retain(&search))
        return false;
    Captures captures = captures_find(arena, facts, function, search.object, 0, MOST_USES);
    if (captures.usage.ways & WAY_HIDDEN || (search.has_reloaded && !stays_loaded(&search)))
        return false;
    // A call that was compiled out may release anything, or read the count.
    bool has_hidden_code = facts_varies(facts, function);
    bool needs_owner = has_hidden_code || may_release_between(&search);
    ValueId owner = needs_owner && !has_other_names(&search, &captures) ? find_owner(&search) : NONE;
    if (needs_owner && owner == NONE)
        return false;
    // This comes last, since it may search most of the program.
    CountRead read = find_count_read(&search, operand);
    *pair = (RedundantPair){operand, search.releases, owner, read == COUNT_MAYBE_READ || has_hidden_code};
    return read != COUNT_READ;
}
