#include "analysis/engine/uses.h"

#include "analysis/facts/effects.h"
#include "analysis/facts/null_tests.h"
#include "support/text.h"

// Returns false if there is no room.
static bool add_guard(Requirement *requirement, Constraint guard)
{
    if (guard.symbol == requirement->symbol || guard.ranges == &RANGES_ALL)
        return true;
    if (requirement->guard_count == MOST_GUARDS)
        return false;
    requirement->guards[requirement->guard_count++] = guard;
    return true;
}

// Whether an operand is a variable that some branch may have set to something else.
static bool is_chosen(const Path *path, uint32_t operand)
{
    const IrFunction *ir = path->explorer->ir;
    if (operand >= path_instruction(path)->operand_count)
        return false;
    const Instruction *source = function_at(ir, function_base(ir, function_operand(ir, path->at, operand)));
    return source->op == OP_PHI && !path->explorer->flow.loop_ends[source->block];
}

// Whether the callers will hear what a branch has tested. A merge with a path that has tested something else
// leaves no constraint for that.
static bool is_among_guards(const Path *path, const Branch *branch)
{
    const SymExpr *subject = path_symbol(path, branch->subject);
    if (branch->subject == SYM_ID_ZERO || !subject->is_input)
        return false;
    const Constraint *guard = constraints_find(path, branch->subject);
    return !branch->is_assumed || !subject->loads ||
           (guard && (guard->ranges != &RANGES_ALL || guard->is_dereferenced));
}

// Whether the path only makes this use because of something that the caller cannot know.
static bool has_hidden_guard(const Path *path, uint32_t operand)
{
    const Explorer *explorer = path->explorer;
    bool counts_all = is_chosen(path, operand);
    uint32_t count = 0;
    for (const Branch *branch = path->branches; branch; branch = branch->previous) {
        BlockId block = function_at(explorer->ir, branch->at)->block;
        bool is_known = is_among_guards(path, branch);
        if (count++ == MOST_BRANCHES ||
            (!is_known &&
             (counts_all || control_flow_guards(&explorer->flow, block, path_instruction(path)->block))))
            return true;
    }
    return false;
}

// Whether a use should become a requirement. MOST_REQUIREMENTS does not apply to parameters. A symbol gets at
// most two, or one if that is unconditional.
static bool is_wanted(const Path *path, SymId pointer, UseKind kind)
{
    const Footprint *footprint = &path->explorer->footprint;
    const SymExpr *symbol = path_symbol(path, pointer);
    uint32_t count = 0;
    if (symbol->kind != SYM_PARAMETER &&
        (footprint->requirements.count >= MOST_REQUIREMENTS / (symbol->is_global ? 2 : 1) ||
         symbol->loads > 2))
        return false;
    vector_each (const Requirement, known, &footprint->requirements) {
        if (known->symbol != pointer)
            continue;
        bool is_as_strong = known->kind != USE_PASS || kind == USE_PASS;
        if ((is_as_strong && !known->guard_count && !known->is_optional) || known->trace->at == path->at)
            return false;
        count++;
    }
    return count < 2;
}

// A method does not run when its receiver is nil.
static bool is_receiver(const Path *path, SymId pointer)
{
    const IrFunction *ir = path->explorer->ir;
    const SymExpr *symbol = path_symbol(path, pointer);
    return symbol->kind == SYM_PARAMETER && ir->head.kind == FUNCTION_INSTANCE_METHOD &&
           ir->inputs.items[symbol->id].number == INPUT_SELF;
}

// A caller may rely on that, even if the function passes the pointer on where null is forbidden.
static bool is_nullable(const Path *path, SymId pointer)
{
    const Function *function = path->explorer->function;
    const SymExpr *symbol = path_symbol(path, pointer);
    return symbol->kind == SYM_PARAMETER && !path->model &&
           program_input(function, symbol->id)->flags & DECLARED_NULLABLE;
}

// A function that prints its usage and exits, or that throws an error, has dealt with null.
static bool fails_assertion(const Path *path, BlockId block)
{
    const Function *function = path->explorer->function;
    IndexList successors = function_successors(function->ir, block);
    if (effects_passes_through(path->explorer->engine->graph.facts, function, block))
        return successors.count == 1 && successors.items[0] > block &&
               fails_assertion(path, successors.items[0]);
    const Block *own = &function->ir->blocks.items[block];
    for (ValueId value = own->first; value < own->end; value++) {
        const char *name =
            function_is_call(function->ir, value) ? program_callee_name(function, value) : NULL;
        if (name && (text_contains_in_any_case(name, "assert") || text_contains_in_any_case(name, "abort")))
            return true;
    }
    return false;
}

// Null is as fatal to an assertion as to the use that follows it.
static bool is_only_asserted(const Path *path, SymId pointer)
{
    const Function *function = path->explorer->function;
    const SymExpr *symbol = path_symbol(path, pointer);
    if (symbol->kind != SYM_PARAMETER)
        return false;
    for (const Branch *branch = path->branches; branch; branch = branch->previous) {
        BlockId if_null = NONE;
        if (branch->subject == pointer && branch->is_assumed)
            return null_tests_subject(function->ir, function_at(function->ir, branch->at)->block, &if_null) ==
                       function->ir->inputs.items[symbol->id].value &&
                   fails_assertion(path, if_null);
    }
    return false;
}

static bool has_blurred_memory(const Footprint *so_far)
{
    return so_far->runs_unseen || so_far->has_unlisted || !field_set_is_empty(&so_far->forgets);
}

static void require(Path *path, SymId pointer, const Use *use, const Constraints *guards)
{
    const Constraint *own = constraints_find(path, pointer);
    bool is_tested =
        (own && !ranges_overlap(own->ranges, &RANGES_ZERO) && !is_only_asserted(path, pointer)) ||
        is_receiver(path, pointer) || (use->kind == USE_NONNULL && is_nullable(path, pointer));
    Requirement requirement = {pointer, is_tested ? USE_PASS : use->kind, .is_optional = use->is_optional};
    if ((own && own->is_dereferenced) || !is_wanted(path, pointer, requirement.kind))
        return;
    bool fits = path->is_exact;
    for (uint32_t index = 0; guards && index < guards->count; index++)
        fits &= path_symbol(path, guards->items[index].symbol)->is_input &&
                add_guard(&requirement, guards->items[index]);
    for (uint32_t index = path->constraints.count; index-- > 0;)
        if (path_symbol(path, path->constraints.items[index].symbol)->is_input)
            fits &= add_guard(&requirement, path->constraints.items[index]);
    requirement.is_optional |= !fits || has_hidden_guard(path, use->operand);
    requirement.is_early = !has_blurred_memory(&path->explorer->footprint);
    requirement.trace = path_trace(path, use->operand, use->inner);
    vector_push(path->explorer->arena, &path->explorer->footprint.requirements, requirement);
}

bool uses_check(Path *path, Use use, const Constraints *guards)
{
    // A function that has found its argument to be null, and uses it, is itself to blame.
    bool is_own_fault = attribute_forbids_use(path, use.value) && constraints_is_zero(path, use.value);
    if (path->attributes.count && !attribute_notify_use(path, use))
        return false;
    SymId pointer = path_base(path, use.value.symbol);
    if (pointer != path_object(path, use.value)) {
        pointer = path_object(path, use.value);
        use.kind = USE_PASS;
    }
    SymKind kind = path_kind(path, pointer);
    if ((kind == SYM_PARAMETER || kind == SYM_INITIAL) && !is_own_fault)
        require(path, pointer, &use, guards);
    return true;
}

static SVal name_null(Path *path, uint32_t operand, SVal value)
{
    SVal null = path_make(path, SYM_NULL, sval_number(0));
    attribute_notify_event(path, (Event){EVENT_NULL, null, .operand = operand});
    return sval_plus(null, value.offset);
}

bool uses_dereference(Path *path, uint32_t operand)
{
    const IrFunction *ir = path->explorer->ir;
    SVal address = path_operand(path, operand);
    if (address.symbol == SYM_ID_ZERO) {
        ValueId base = function_base(ir, function_operand(ir, path->at, operand));
        if (function_is_constant(ir, base, 0))
            attribute_notify_use(
                path, (Use){USE_DEREFERENCE, name_null(path, operand, address), .operand = operand});
        return ranges_overlap(&RANGES_ADDRESS, &(Ranges){1, {{address.offset, address.offset}}}) ||
               address.offset < 0;
    }
    SymId pointer = path_base(path, address.symbol);
    SymKind kind = path_kind(path, pointer);
    if (kind == SYM_SLOT || kind == SYM_GLOBAL)
        return attribute_notify_use(path, (Use){USE_DEREFERENCE, address, .operand = operand});
    const Constraint *known = constraints_find(path, pointer);
    bool is_known = known && known->is_dereferenced;
    if (!uses_check(path, (Use){USE_DEREFERENCE, address, .operand = operand}, NULL))
        return false;
    if (!is_known && constraints_is_zero(path, sval_of(pointer)))
        return false;
    if (!is_known)
        constraints_note_dereference(path, pointer);
    return true;
}

SVal uses_pointer(Path *path, uint32_t operand)
{
    const IrFunction *ir = path->explorer->ir;
    const Instruction *source = function_at(ir, function_operand(ir, path->at, operand));
    SVal value = path_operand(path, operand);
    bool is_null = source->op == OP_CONSTANT && source->type == TYPE_POINTER && !source->number;
    return is_null ? name_null(path, operand, value) : value;
}
