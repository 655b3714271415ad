#include "checks/ownership/field_duties.h"

#include "analysis/engine/branches.h"
#include "analysis/facts/conventions.h"
#include "analysis/facts/null_tests.h"
#include "analysis/facts/origins.h"
#include "checks/memory/members.h"

bool field_has_attentive_caller(const Checker *checker, const Function *function, PlaceKey key)
{
    vector_each (const Point, call, &function->callers) {
        const FieldUse *use = owners_use(checker->owners, key, call->function);
        const Function *caller = facts_function(checker->facts, call->function);
        if (use && (use->changes_itself || conventions_is_destructor(caller) ||
                    conventions_is_initializer(checker->facts, caller)))
            return true;
    }
    return false;
}

static bool is_filled_elsewhere(const Checker *checker, const Field *field, const Function *function)
{
    Points writes = accesses_points(checker->accesses, ACCESS_WRITE, field->key);
    vector_each (const Point, write, &writes) {
        const Function *writer = facts_function(checker->facts, write->function);
        if (writer != function && function_at(writer->ir, write->value)->op == OP_STORE &&
            owners_is_owning_store(checker->owners, writer, write->value))
            return true;
    }
    return false;
}

static bool has_assumed_nothing(const Violation *violation)
{
    vector_each (const Branch, branch, &violation->branches)
        if (branch->is_assumed)
            return false;
    return true;
}

static bool is_tested_before(const Checker *checker, const Field *field, const Trace *store)
{
    const Function *function = store->function;
    Points reads = accesses_points(checker->accesses, ACCESS_READ, field->key);
    vector_each (const Point, read, &reads)
        if (facts_function(checker->facts, read->function) == function && read->value < store->at &&
            null_tests_of(checker->arena, function, read->value).count)
            return true;
    return false;
}

// As in `if (_name) { ...; _name = nil; }`.
static bool is_cleared_when_full(const Violation *violation, const Trace *store)
{
    const IrFunction *ir = store->function->ir;
    vector_each (const Branch, branch, &violation->branches)
        if (branch->subject == violation->attribute.symbol)
            return function_is_constant(ir, function_operand(ir, store->at, 1), 0);
    return false;
}

// Whether a call is the only one in its caller, which passes a local struct, or one that it has just got
// with the field empty.
static bool passes_new_struct(const Checker *checker, const Function *setter, Point call, uint32_t operand,
                              PlaceKey key)
{
    const Function *caller = facts_function(checker->facts, call.function);
    const IrFunction *ir = caller->ir;
    vector_each (const Point, other, &setter->callers)
        if (other->function == call.function && other->value != call.value)
            return false;
    if (operand >= function_at(ir, call.value)->operand_count ||
        function_is_in_loop(ir, function_at(ir, call.value)->block))
        return false;
    ValueId holder = function_base(ir, function_operand(ir, call.value, operand));
    bool is_resource = false;
    return function_at(ir, holder)->op == OP_SLOT ||
           (function_at(ir, holder)->op == OP_CALL &&
            members_is_allocation(checker->engine, caller, holder, &is_resource) &&
            !accesses_callee_may(checker->accesses, caller->callees[holder], ACCESS_WRITE, key));
}

// A static function may have a setter's name, and yet be a step of a constructor.
static bool only_initializes(const Checker *checker, const Trace *store, PlaceKey key)
{
    const Function *setter = store->function;
    const IrFunction *ir = setter->ir;
    const Entity *entity = program_entity(&checker->facts->program, setter->entity);
    const Instruction *holder = function_at(ir, function_base(ir, function_operand(ir, store->at, 0)));
    if (!entity->is_internal || entity->is_address_taken || holder->op != OP_PARAMETER)
        return false;
    vector_each (const Point, call, &setter->callers)
        if (!passes_new_struct(checker, setter, *call, (uint32_t)holder->number + 1, key))
            return false;
    return setter->callers.count;
}

// Whether a field may already hold an object when it is overwritten. The path assumes so, but many methods
// run only once, so a warning needs further evidence.
static bool may_be_full(const Checker *checker, const Field *field, const Violation *violation,
                        const Trace *store)
{
    const Function *function = store->function;
    if (is_tested_before(checker, field, store))
        return field->variable && is_cleared_when_full(violation, store);
    if (conventions_is_setter(checker->facts, function))
        return field->variable || !only_initializes(checker, store, field->key);
    // In a loop, it is mostly a state machine that knows when the field is empty.
    if (!field->variable || function_is_in_loop(function->ir, trace_instruction(store)->block) ||
        field_has_attentive_caller(checker, function, field->key))
        return false;
    if (violation->attribute.flags & IS_USED ||
        conventions_is_initializer(checker->facts,
                                   facts_function(checker->facts, field->owning_store.function)))
        return true;
    // A method that only outside code calls may run after another that fills the field.
    return !function->callers.count &&
           !models_method_convention(checker->facts->program.models, program_selector(function)).runs_once &&
           has_assumed_nothing(violation) && owners_is_owning_store(checker->owners, function, store->at) &&
           is_filled_elsewhere(checker, field, function);
}

bool field_is_replaced(const Checker *checker, const Violation *violation)
{
    const Field *field = owners_field(checker->owners, violation->attribute.tag);
    const Trace *store = refcount_find_event(violation->attribute.event, 1U << REF_REPLACE, false);
    if (!store || field->owning_store.function == NONE ||
        (field->variable && conventions_is_destructor(store->function)))
        return false;
    // A field that nothing releases shows that it is meant to own only by being given a reference here.
    bool owns = field->ownership == FIELD_OWNS ||
                (field->release.function == NONE &&
                 owners_is_owning_store(checker->owners, store->function, store->at));
    return owns && may_be_full(checker, field, violation, store);
}

// Whether the class's destructor must release a field. It need not if another method exists to empty the
// field, or the class keeps a shared instance.
static bool is_filled_for_life(const Checker *checker, const Field *field, const Function *destructor)
{
    const Owners *owners = checker->owners;
    const Function *giver = field->owning_store.function == NONE
                                ? NULL
                                : facts_function(checker->facts, field->owning_store.function);
    const char *class_name = unit_string(field->unit, field->variable->class_name);
    if (!giver || !field->is_counted || field->has_cleanup ||
        owners_has_trait(owners, class_name, CLASS_IS_SHARED))
        return false;
    if (field->release.function == NONE)
        return true;
    vector_each (FieldUse *const, use, &field->uses) {
        const Function *other = facts_function(checker->facts, (*use)->function);
        bool is_stranger =
            (*use)->changes && (*use)->input != NONE &&
            !classes_descends_from(&owners->classes, owners_class_of(owners, other), class_name);
        if (conventions_is_destructor(other) && other != destructor &&
            (is_stranger || (*use)->changes_itself))
            return false;
    }
    return conventions_is_initializer(checker->facts, giver) ||
           conventions_is_setter(checker->facts, giver) ||
           program_own_signature(giver)->result.kind >= DECLARED_BLOCK;
}

static bool has_fault(const Checker *checker, const Function *function, PlaceKey key, RefFault fault)
{
    vector_each (const Violation, violation,
                 &checker->engine->outcomes[facts_id(checker->facts, function)].violations)
        if (violation->domain == &refcount_domain && violation->kind == fault &&
            violation->attribute.state == FROM_FIELD && violation->attribute.tag == key)
            return true;
    return false;
}

// A method of the project's own, whose body is not in view, may do the destructor's work.
static bool calls_unseen_helper(const Checker *checker, const Function *destructor)
{
    for (ValueId call = 0; destructor->ir->head.selector && call < destructor->ir->instructions.count;
         call++) {
        const Instruction *send = function_at(destructor->ir, call);
        const Signature *signature = send->op == OP_SEND ? program_called(destructor, call) : NULL;
        if (signature && !(send->flags & IS_TO_SUPER) && program_signature(destructor, call) &&
            !signature->is_library_method && !signature->property &&
            !destructor->callees[call]->functions.count &&
            origins_input(checker->facts, destructor, program_argument(destructor, call, INPUT_SELF)) == 0)
            return true;
    }
    return false;
}

// A synthesized setter retains every time, so no flag can say that the field does not own its object.
static bool is_released_only_sometimes(const Checker *checker, const Function *destructor, const Field *field)
{
    FunctionId id = facts_id(checker->facts, destructor);
    const FieldUse *use = owners_use(checker->owners, field->key, id);
    uint32_t releases = 0;
    Points reads = accesses_points(checker->accesses, ACCESS_READ, field->key);
    vector_each (const Point, read, &reads)
        releases += read->function == id &&
                    origins_flows(checker->facts, destructor, read->value) & ~(uint32_t)FLOW_USED;
    return field->is_released_by_choice && releases == 1 && use &&
           accesses_points(checker->accesses, ACCESS_WRITE, field->key).count == 1 &&
           facts_function(checker->facts, field->owning_store.function)->ir->head.is_synthesized;
}

static bool passes_on(const Checker *checker, FunctionId function, PlaceKey key)
{
    uint32_t flows = 0;
    Points reads = accesses_points(checker->accesses, ACCESS_READ, key);
    vector_each (const Point, read, &reads)
        if (read->function == function)
            flows |= origins_flows(checker->facts, facts_function(checker->facts, function), read->value);
    return flows & (FLOW_GIVEN_UP | FLOW_PASSED | FLOW_STORED | FLOW_UNKNOWN);
}

// Whether some path through a destructor may release a field, or hand its object on.
static bool may_release(const Checker *checker, const Function *destructor, PlaceKey key)
{
    FunctionId id = facts_id(checker->facts, destructor);
    const FieldUse *use = owners_use(checker->owners, key, id);
    if (passes_on(checker, id, key) || calls_unseen_helper(checker, destructor))
        return true;
    // A struct's destructor often leaves its members to a helper that clears it.
    for (uint32_t index = 0; use && !destructor->ir->head.selector && index < destructor->dependencies.count;
         index++)
        if (passes_on(checker, destructor->dependencies.items[index], key))
            return true;
    return use && use->changes &&
           (has_fault(checker, destructor, key, FAULT_NONE) ||
            !has_fault(checker, destructor, key, FAULT_SURPLUS));
}

static void add_owning_store(const Checker *checker, Witness *witness, const Field *field)
{
    const Function *giver = facts_function(checker->facts, field->owning_store.function);
    if (!giver->ir->head.is_synthesized)
        diagnostic_add(checker->arena, witness, program_locate(giver, field->owning_store.value, 0),
                       "'%s' gives it a reference here", giver->name);
}

static void report_variable(const Checker *checker, const Function *function, const Field *field,
                            bool is_destructor)
{
    Witness witness = {0};
    diagnostic_add(checker->arena, &witness, unit_location(field->unit, field->variable->declared.span),
                   "'%s' is declared here", field->name);
    if (is_destructor)
        add_owning_store(checker, &witness, field);
    for (ValueId value = 0; is_destructor && value < function->ir->instructions.count; value++)
        if (function_at(function->ir, value)->flags & IS_TO_SUPER && !function->unit->uses_arc)
            diagnostic_add(checker->arena, &witness, program_locate(function, value, 0),
                           "the object that has it is freed here");
    findings_add(checker->findings, &retain_leak.rule, function->name,
                 is_destructor ? unit_location(function->unit, function->symbol->span)
                               : program_locate(function, field->owning_store.value, 0),
                 &witness, "'%s' owns its object, but %s", field->name,
                 is_destructor ? (field->is_released_by_choice ? "'dealloc' releases it only on some paths"
                                                               : "'dealloc' does not release it")
                               : "its class has no 'dealloc' to release it");
}

static void check_destructor(const Checker *checker, const Function *destructor)
{
    vector_each (const InstanceVariable, variable, &destructor->unit->instance_variables) {
        const Field *field = owners_field(checker->owners, variable->key);
        if (variable->class_name == destructor->ir->head.class_name &&
            is_filled_for_life(checker, field, destructor) &&
            (!may_release(checker, destructor, field->key) ||
             is_released_only_sometimes(checker, destructor, field)))
            report_variable(checker, destructor, field, true);
    }
}

// Returns the instance method that a class itself implements, or NONE.
static FunctionId find_own_method(const Classes *classes, const char *name, const char *selector)
{
    uint32_t index = name_map_get(&classes->selector_indices, selector);
    Indices methods = index == NONE ? (Indices){0} : classes->methods.items[index];
    vector_each (const FunctionId, id, &methods) {
        const Function *method = &classes->program->functions.items[*id];
        if (method->ir->head.kind == FUNCTION_INSTANCE_METHOD &&
            text_equal(unit_string(method->unit, method->ir->head.class_name), name))
            return *id;
    }
    return NONE;
}

static void check_owning_stores(const Checker *checker, const Function *function)
{
    const Owners *owners = checker->owners;
    FunctionId id = facts_id(checker->facts, function);
    vector_each (const FieldUse *const, use, &owners->counted_uses[id]) {
        const Field *field = owners_field(owners, (*use)->key);
        if (field->variable && field->owning_store.function == id &&
            conventions_is_counted(checker->facts, field->unit, &field->variable->declared) &&
            find_own_method(&owners->classes, unit_string(field->unit, field->variable->class_name),
                            "dealloc") == NONE &&
            is_filled_for_life(checker, field, NULL))
            report_variable(checker, function, field, false);
    }
}

// A function that frees the struct that it is given is that struct's destructor.
static void check_free(const Checker *checker, const Function *function, ValueId call)
{
    const Model *model = function->callees[call]->contract;
    ValueId freed = model && model_has(model->frees, 1) && model->result != RESULT_NEW
                        ? program_argument(function, call, 1)
                        : NONE;
    uint32_t input = freed == NONE ? NONE : origins_input(checker->facts, function, freed);
    uint32_t record = input == NONE ? 0 : program_input(function, input)->record;
    vector_each (const Field *const, field, &checker->owners->struct_fields) {
        if ((*field)->holder_record != record || (*field)->has_cleanup ||
            may_release(checker, function, (*field)->key))
            continue;
        Witness witness = {0};
        add_owning_store(checker, &witness, *field);
        findings_add(checker->findings, &retain_leak.rule, function->name, program_locate(function, call, 0),
                     &witness, "'%s' owns its object, but is not released before its struct is freed",
                     (*field)->name);
    }
}

void field_report_forgotten(const Checker *checker, const Function *function)
{
    if (conventions_is_destructor(function))
        check_destructor(checker, function);
    check_owning_stores(checker, function);
    for (ValueId value = 0; checker->owners->struct_fields.count && value < function->ir->instructions.count;
         value++)
        if (function->callees[value])
            check_free(checker, function, value);
}
