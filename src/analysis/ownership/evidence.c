// Finds where a function gives a field a reference, and where it releases what a field holds.
#include "analysis/facts/conventions.h"
#include "analysis/facts/origins.h"
#include "analysis/ownership/owners.h"

// Returns the key of a field or a call that a condition is computed from, preferring the given one; or 0.
static PlaceKey deciding_key(const Owners *owners, const Function *function, ValueId value,
                             PlaceKey preferred, int depth)
{
    const Instruction *instruction = function_at(function->ir, value);
    PlaceKey key = owners_member(owners, function, value).key;
    if (!key && function->callees[value] && instruction->type == TYPE_INTEGER)
        return accesses_name_key("");
    if (key || depth == DEEPEST_CONDITION || instruction->op < OP_CAST || instruction->op > OP_COMPARE)
        return key;
    for (uint32_t index = 0; index < instruction->operand_count && key != preferred; index++) {
        PlaceKey inner = deciding_key(owners, function, function_operand(function->ir, value, index),
                                      preferred, depth + 1);
        key = inner ? inner : key;
    }
    return key;
}

// Whether another field, or a call, has a say in whether an instruction runs, as in `if (_ownsData) [_data
// release]`.
static bool is_by_choice(const Owners *owners, const Function *function, ValueId value, PlaceKey key)
{
    const IrFunction *ir = function->ir;
    for (BlockId block = function_at(ir, value)->block; block; block = ir->blocks.items[block].dominator) {
        IndexList predecessors = function_predecessors(ir, block);
        ValueId branch = function_terminator(ir, predecessors.items[0]);
        if (predecessors.count != 1 || !function_at(ir, branch)->operand_count)
            continue;
        PlaceKey deciding = deciding_key(owners, function, function_operand(ir, branch, 0), key, 0);
        if (deciding && deciding != key)
            return true;
    }
    return false;
}

// Returns the function's last write of a field before an instruction, or NONE.
static ValueId write_before(const Owners *owners, const Function *function, PlaceKey key, ValueId end)
{
    ValueId last = NONE;
    Points writes = accesses_points(owners->accesses, ACCESS_WRITE, key);
    vector_each (const Point, write, &writes)
        last =
            write->function == facts_id(owners->facts, function) && write->value < end ? write->value : last;
    return last;
}

// After `_view = [View new]`, a release of `_view` gives up the function's own reference, and not the
// field's.
static bool reads_own_write(const Owners *owners, const Function *function, PlaceKey key, ValueId load)
{
    const IrFunction *ir = function->ir;
    ValueId write = write_before(owners, function, key, load);
    return write != NONE &&
           function_common_dominator(ir, function_at(ir, write)->block, function_at(ir, load)->block) ==
               function_at(ir, write)->block;
}

static bool is_taken_back(const Owners *owners, const Function *function, PlaceKey key, ValueId store)
{
    Points reads = accesses_points(owners->accesses, ACCESS_READ, key);
    vector_each (const Point, read, &reads)
        if (read->function == facts_id(owners->facts, function) && read->value > store &&
            function_at(function->ir, read->value)->op == OP_LOAD &&
            write_before(owners, function, key, NONE) == store &&
            reads_own_write(owners, function, key, read->value) &&
            (origins_flows(owners->facts, function, read->value) & FLOWS_COUNTED) == FLOW_GIVEN_UP)
            return true;
    return false;
}

static bool refills(const Owners *owners, const Function *function, PlaceKey key)
{
    Points writes = accesses_points(owners->accesses, ACCESS_WRITE, key);
    vector_each (const Point, write, &writes)
        if (write->function == facts_id(owners->facts, function) &&
            function_at(function->ir, write->value)->op == OP_STORE &&
            origins_only(owners->facts, function, function_operand(function->ir, write->value, 1)) != NONE)
            return true;
    return false;
}

static void note_release(Owners *owners, const Function *function, ValueId call, Member member)
{
    Field *field = owners_add_field(owners, member.key);
    bool is_destructor = conventions_is_destructor(function);
    bool is_optional = is_by_choice(owners, function, call, member.key);
    // A struct's field may serve many kinds of holder, unless a function that is given one releases it.
    uint32_t input = origins_input(owners->facts, function, member.holder);
    bool is_of_struct = !field->variable && member.key & FIELD_KEY_MARK;
    // A subclass may own what its superclass only borrows.
    bool is_inherited =
        field->variable && input == 0 &&
        !text_equal(owners_class_of(owners, function), unit_string(field->unit, field->variable->class_name));
    field->is_released_for_certain |= !is_optional && !is_inherited;
    field->is_released_by_holder |= input != NONE || !field->variable;
    field->is_released_by_choice |= (is_optional && is_destructor) || (is_of_struct && input == NONE);
    field->has_cleanup |= !is_destructor && !conventions_is_initializer(owners->facts, function) &&
                          !conventions_is_setter(owners->facts, function) &&
                          program_own_signature(function)->result.kind < DECLARED_POINTER &&
                          (input == NONE || function->ir->inputs.count == 1) &&
                          !refills(owners, function, member.key);
    field->has_cleanup |= is_destructor && input == NONE;
    if (field->release.function == NONE || is_destructor)
        field->release = (Point){facts_id(owners->facts, function), call};
}

static void note_releases(Owners *owners, Arena *scratch, const Function *function, ValueId call)
{
    for (uint32_t operand = 1; operand < function_at(function->ir, call)->operand_count; operand++) {
        uint32_t parameter = unit_argument(function->unit, function_at(function->ir, call), operand)->number;
        if (!model_has(model_consumed(function->callees[call]->contract), parameter))
            continue;
        Indices origins =
            origins_find(scratch, owners->facts, function, function_operand(function->ir, call, operand));
        vector_each (const ValueId, origin, &origins) {
            Member member = owners_member(owners, function, *origin);
            // To retain an object first is to release only that reference.
            if (member.key && !(origins_flows(owners->facts, function, *origin) & FLOW_RETAINED) &&
                !reads_own_write(owners, function, member.key, *origin))
                note_release(owners, function, call, member);
        }
    }
}

static bool is_retained_on_the_way(const Function *function, ValueId stored)
{
    const Model *model = function->callees[stored] ? function->callees[stored]->contract : NULL;
    return model && model->retains && !model->autoreleases && !origins_is_automatic(function, stored);
}

static bool brings_reference(const Owners *owners, const Function *function, ValueId stored, ValueId origin)
{
    uint32_t flows = origins_flows(owners->facts, function, origin);
    bool is_owned = function->callees[origin] &&
                    !conventions_is_managed(function->unit, &program_called(function, origin)->result) &&
                    conventions_result(owners->facts, function, origin) == OWNERSHIP_OWNED;
    bool is_self = origins_input(owners->facts, function, origin) == 0 && function->ir->head.selector;
    if (is_retained_on_the_way(function, stored))
        return true;
    bool is_returned =
        flows & FLOW_RETURNED &&
        (conventions_promise(owners->facts, function) == OWNERSHIP_OWNED || flows & FLOW_GIVEN_UP);
    return !is_self && !is_returned &&
           is_owned + ((flows & FLOW_RETAINED) != 0) > ((flows & FLOW_GIVEN_UP) != 0);
}

bool owners_is_owning_store(const Owners *owners, const Function *function, ValueId store)
{
    Arena scratch = {0};
    ValueId stored = function_operand(function->ir, store, 1);
    Indices origins = origins_find(&scratch, owners->facts, function, stored);
    bool is_owning = false;
    vector_each (const ValueId, origin, &origins)
        is_owning |= (function->ir->head.is_synthesized && function->callees[*origin]) ||
                     brings_reference(owners, function, stored, *origin);
    arena_free(&scratch);
    return is_owning && !is_taken_back(owners, function, function_at(function->ir, store)->field, store);
}

static void note_holder(Owners *owners, Field *field, const Function *function, ValueId store)
{
    int64_t offset = 0;
    ValueId holder = function_strip_offsets(function->ir, function_operand(function->ir, store, 0), &offset);
    uint32_t input = origins_input(owners->facts, function, holder);
    const Declared *declared =
        input == NONE ? &program_own_signature(function)->result : program_input(function, input);
    if (field->variable || field->holder_record || !(field->key & FIELD_KEY_MARK) || !declared->record ||
        declared->kind != DECLARED_POINTER ||
        (input == NONE && !(origins_flows(owners->facts, function, holder) & FLOW_RETURNED)))
        return;
    field->holder_record = declared->record;
    vector_push(owners->arena, &owners->struct_fields, field);
}

static void note_store(Owners *owners, const Function *function, ValueId store)
{
    PlaceKey key = owners_member(owners, function, store).key;
    if (!key || !owners_is_owning_store(owners, function, store))
        return;
    Field *field = owners_add_field(owners, key);
    const Function *earlier = field->owning_store.function == NONE
                                  ? NULL
                                  : facts_function(owners->facts, field->owning_store.function);
    if (!earlier || (!conventions_is_initializer(owners->facts, earlier) &&
                     (conventions_is_initializer(owners->facts, function) ||
                      conventions_is_setter(owners->facts, function))))
        field->owning_store = (Point){facts_id(owners->facts, function), store};
    note_holder(owners, field, function, store);
    if (!*field->name)
        field->name = unit_string(function->unit,
                                  function->unit->sites.items[function_at(function->ir, store)->site].text);
}

static bool counts(const Owners *owners, const Function *function, ValueId value)
{
    const Callee *callee = function->callees[value];
    if (!callee || origins_is_automatic(function, value))
        return false;
    return (callee->contract && (callee->contract->retains || model_consumed(callee->contract))) ||
           (function_at(function->ir, value)->type == TYPE_POINTER &&
            conventions_result(owners->facts, function, value) == OWNERSHIP_OWNED);
}

void owners_gather_evidence(Owners *owners, const Function *function)
{
    const IrFunction *ir = function->ir;
    Arena scratch = {0};
    bool has_counting = false;
    for (ValueId value = 0; value < ir->instructions.count; value++) {
        if (!counts(owners, function, value))
            continue;
        has_counting = owners->has_objects[function->unit - owners->facts->program.units] = true;
        // What an initializer releases was never there.
        if (function->callees[value]->contract && !conventions_is_initializer(owners->facts, function))
            note_releases(owners, &scratch, function, value);
    }
    for (ValueId value = 0; has_counting && value < ir->instructions.count; value++)
        if (function_at(ir, value)->op == OP_STORE && function_at(ir, value)->type == TYPE_POINTER)
            note_store(owners, function, value);
    arena_free(&scratch);
}
