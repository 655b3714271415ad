#include "checks/ownership/count_steps.h"

#include "analysis/facts/conventions.h"
#include "analysis/facts/origins.h"
#include "analysis/ownership/adoption.h"
#include "ir/names.h"

enum { MOST_CALLERS_SHOWN = 3 };

bool count_is(const Checker *checker, const Violation *violation, RefFault fault)
{
    return violation->kind == fault && !violation->context &&
           !adoption_is_exempt(checker->facts, violation->at->function);
}

Ownership count_result(const Checker *checker, const Function *function)
{
    return refcount_result(checker->facts, function,
                           engine_summary(checker->engine, facts_id(checker->facts, function)));
}

static bool is_by_arc(const Trace *event)
{
    return origins_is_automatic(event->function, event->at);
}

bool count_died_with_pool(const Violation *violation)
{
    const Trace *last =
        refcount_find_event(violation->attribute.event,
                            1U << REF_DRAIN | 1U << REF_RELEASE | 1U << REF_REMOVE | 1U << REF_FREE, true);
    return last && (last->kind == REF_DRAIN || (is_by_arc(last) && violation->attribute.flags & IS_DRAINED));
}

// Whether the setter that has stored a pointer is also called by its own class's destructor, as when two
// siblings point at each other and the first to go tells the other.
static bool is_cleared_by_destructor(const Checker *checker, const Link *link)
{
    const Function *setter = trace_innermost(link->trace)->function;
    vector_each (const Point, call, &setter->callers) {
        const Function *caller = facts_function(checker->facts, call->function);
        if (setter->ir->head.selector && conventions_is_destructor(caller) &&
            origins_input(checker->facts, caller, program_argument(caller, call->value, INPUT_SELF)) ==
                NONE &&
            text_equal(owners_class_of(checker->owners, caller), owners_class_of(checker->owners, setter)))
            return true;
    }
    return false;
}

// A cache in a `static` local is read by the next call.
bool count_is_left_for_later(const Checker *checker, const Violation *violation)
{
    PlaceKey key = violation->holding.key;
    if (program_is_main(violation->at->function) ||
        (violation->holding.link && is_cleared_by_destructor(checker, violation->holding.link)))
        return false;
    Points reads = accesses_points(checker->accesses, ACCESS_READ, key);
    vector_each (const Point, read, &reads)
        if (facts_function(checker->facts, read->function) != violation->at->function ||
            !(key & FIELD_KEY_MARK))
            return !(key & FIELD_KEY_MARK) || owners_field(checker->owners, key)->variable;
    return false;
}

static const char *callee_of(const Checker *checker, const Trace *call)
{
    const Callee *callee = call->function->callees[call->at];
    const char *name = callee ? program_callee_name(call->function, call->at) : NULL;
    if (callee && callee->model && !name)
        name = names_of_operand(checker->arena, call->function->unit, call->function->ir, call->at, 0);
    if (callee && !callee->contract && callee->functions.count == 1)
        name = facts_function(checker->facts, callee->functions.items[0])->name;
    return name ? text_format(checker->arena, "'%s'", name) : "this call";
}

// A variable has become a value, but the calls that are given it still know how it was written.
static const char *written_name(const Checker *checker, const Trace *origin, ValueId value)
{
    const Function *function = origin->function;
    IndexList users = program_users(function, value);
    vector_each (const ValueId, user, &users) {
        IndexList operands = function_operands(function->ir, *user);
        for (uint32_t index = 1; index < operands.count; index++) {
            bool is_written = operands.items[index] == value &&
                              unit_argument(function->unit, function_at(function->ir, *user), index)->span;
            const char *text =
                is_written ? names_of_operand(checker->arena, function->unit, function->ir, *user, index)
                           : NULL;
            if (text)
                return text;
        }
        bool is_same = *user > value && origins_only(checker->facts, function, *user) == origin->at;
        const char *name = is_same ? written_name(checker, origin, *user) : NULL;
        if (name)
            return name;
    }
    return NULL;
}

static const char *field_name(const Checker *checker, PlaceKey key)
{
    return key && !(key & FIELD_KEY_MARK) ? checker->facts->program.entities.items[key - 1].name
                                          : owners_field(checker->owners, key)->name;
}

static const char *source_name(const Checker *checker, const Attribute *object)
{
    const Trace *origin = object->origin;
    const Function *function = origin->function;
    if (object->state == FROM_FIELD)
        return field_name(checker, object->tag);
    if (object->state == FROM_OUTPUT) {
        const char *text = unit_string(
            function->unit, unit_argument(function->unit, trace_instruction(origin), origin->operand)->text);
        return *text == '&' ? text + 1 : NULL;
    }
    if (object->state != FROM_PARAMETER)
        return written_name(checker, origin, origin->at);
    uint32_t input = (uint32_t)trace_instruction(origin)->number;
    return function->ir->inputs.items[input].number == INPUT_SELF
               ? "self"
               : unit_string(function->unit, program_input(function, input)->name);
}

const char *count_subject(const Checker *checker, const Violation *violation)
{
    const char *name = source_name(checker, &violation->attribute);
    if (name && *name)
        return text_format(checker->arena, "'%s'", name);
    return violation->attribute.state > FROM_OUTPUT
               ? "the object"
               : text_format(checker->arena, "the object from %s",
                             callee_of(checker, violation->attribute.origin));
}

const char *count_holder(const Checker *checker, const Violation *violation)
{
    const Trace *store = violation->holding.link->trace;
    const char *name = field_name(checker, violation->holding.key);
    if (!*name && trace_instruction(store)->op == OP_STORE)
        name = unit_string(store->function->unit,
                           store->function->unit->sites.items[trace_instruction(store)->site].text);
    return *name ? text_format(checker->arena, "'%s'", name) : "the caller's variable";
}

Location count_locate(const Trace *trace)
{
    return trace_instruction(trace)->op == OP_PARAMETER
               ? unit_location(trace->function->unit, trace->function->symbol->span)
               : program_locate(trace->function, trace->at, 0);
}

uint64_t count_line(const Trace *trace)
{
    return map_mix((uintptr_t)trace->function, count_locate(trace).line);
}

static const char *describe_origin(const Checker *checker, const Violation *violation)
{
    static const char *const results[] = {[OWNERSHIP_UNSTATED] = "an object",
                                          [OWNERSHIP_OWNED] = "a reference that the caller owns",
                                          [OWNERSHIP_BORROWED] = "an object that the caller does not own",
                                          [OWNERSHIP_AUTORELEASED] = "an autoreleased object"};
    const Attribute *object = &violation->attribute;
    if (object->state <= FROM_OUTPUT)
        return text_format(checker->arena, "%s %s %s", callee_of(checker, object->origin),
                           object->state == FROM_RESULT ? "returns" : "may leave behind",
                           results[object->counts[COUNT_OWNERSHIP]]);
    if (object->state == FROM_ENUMERATION)
        return "the loop yields an element that the collection owns";
    if (object->state == FROM_PARAMETER)
        return text_format(checker->arena, "%s comes from the caller, %s", count_subject(checker, violation),
                           object->counts[COUNT_AT_START] ? "with at most one reference"
                                                          : "who keeps its reference");
    return text_format(checker->arena, "%s holds one reference to its object",
                       count_subject(checker, violation));
}

static const char *describe_event(const Checker *checker, const Trace *event)
{
    static const char *const phrases[] = {[REF_RETAIN] = "it is retained here",
                                          [REF_RELEASE] = "it is released here",
                                          [REF_AUTORELEASE] = "it is autoreleased here",
                                          [REF_FREE] = "it is freed here",
                                          [REF_DRAIN] = "the autorelease pool ends here",
                                          [REF_REMOVE] = "its collection releases it here",
                                          [REF_REPLACE] = "it is replaced here",
                                          [REF_DISCARD] = "the memory that holds it is freed here",
                                          [REF_LEND] = "work that uses it is queued here",
                                          [REF_THROW] = "an exception is thrown here"};
    if (event->kind == REF_CALL || event->kind == REF_HAND_OVER)
        return text_format(checker->arena,
                           event->kind == REF_CALL ? "%s is called here" : "%s takes over a reference",
                           callee_of(checker, event));
    if (is_by_arc(event) && (event->kind == REF_RELEASE || event->kind == REF_AUTORELEASE))
        return event->kind == REF_RELEASE ? "ARC releases it here" : "ARC autoreleases it here";
    return phrases[event->kind];
}

static void add_unless_shown(const Checker *checker, Witness *witness, Location finding, Location location,
                             const char *message)
{
    if (!diagnostic_is_same_place(location, finding))
        diagnostic_add(checker->arena, witness, location, "%s", message);
}

// Where a callee gets the reference that it returns tells more than its name does.
static void add_callee_result(const Checker *checker, Witness *witness, const Attribute *object)
{
    const Callee *callee =
        object->state == FROM_RESULT ? object->origin->function->callees[object->origin->at] : NULL;
    const Function *body = callee && !callee->contract && callee->functions.count == 1
                               ? facts_function(checker->facts, callee->functions.items[0])
                               : NULL;
    bool is_owned = object->counts[COUNT_OWNERSHIP] == OWNERSHIP_OWNED;
    if (!body || (conventions_promise(checker->facts, body) == OWNERSHIP_OWNED) == is_owned)
        return;
    for (ValueId value = body->ir->instructions.count; value-- > 0;) {
        if (function_at(body->ir, value)->op == OP_LEAVE) {
            diagnostic_add(checker->arena, witness, program_locate(body, value, 0), "'%s' returns %s",
                           body->name, is_owned ? "its own reference" : "without a reference");
            return;
        }
    }
}

static void add_events(const Checker *checker, Witness *witness, const Trace *event, Location finding,
                       Guards *guards)
{
    if (!event)
        return;
    add_events(checker, witness, event->earlier, finding, guards);
    diagnostic_add_guards_before(checker->arena, witness, guards, event);
    if (event->kind != REF_CALL || event->inner)
        add_unless_shown(checker, witness, finding, count_locate(event), describe_event(checker, event));
    if (event->kind == REF_LEND)
        diagnostic_add(checker->arena, witness, count_locate(event->inner), "it is used here");
    else
        add_events(checker, witness, event->inner, finding, guards);
}

// A reference that is left over shows at an exit, so the way there is part of the story.
static bool is_surplus(const Violation *violation)
{
    return violation->kind == FAULT_SURPLUS || violation->kind == FAULT_SURPLUS_IN_LOOP ||
           violation->kind == FAULT_SURPLUS_ON_THROW || violation->kind == FAULT_RETURNED_OWNED;
}

static void add_notes(const Checker *checker, Witness *witness, const Violation *violation, Location finding)
{
    const Attribute *object = &violation->attribute;
    const Link *link = violation->holding.link;
    const Function *function = violation->at->function;
    add_callee_result(checker, witness, object);
    add_unless_shown(checker, witness, finding,
                     object->state == FROM_FIELD && object->offset
                         ? unit_location(function->unit, function->symbol->span)
                         : count_locate(object->origin),
                     describe_origin(checker, violation));
    Guards guards = is_surplus(violation) ? diagnostic_exit_guards(checker->arena, violation) : (Guards){0};
    add_events(checker, witness, object->event, finding, &guards);
    diagnostic_add_guards_before(checker->arena, witness, &guards, NULL);
    for (const Trace *frame = link ? link->trace->inner : NULL; frame; frame = frame->inner)
        diagnostic_add(checker->arena, witness, count_locate(frame), "'%s' %s", frame->function->name,
                       frame->inner ? "passes it on" : "stores it here");
}

void count_steps_callers(const Checker *checker, Witness *witness, const Violation *violation)
{
    uint32_t count = 0;
    vector_each (const Point, call, &violation->at->function->callers) {
        const Function *caller = facts_function(checker->facts, call->function);
        if (caller->callees[call->value]->functions.count == 1 && count++ < MOST_CALLERS_SHOWN)
            diagnostic_add(checker->arena, witness, program_locate(caller, call->value, 0),
                           "'%s' calls it here", caller->name);
    }
}

Finding *count_report(const Checker *checker, const Check *check, const Violation *violation,
                      Location location, const Witness *more, const char *format, ...)
{
    Witness witness = {0};
    add_notes(checker, &witness, violation, location);
    for (uint32_t index = 0; more && index < more->count; index++)
        vector_push(checker->arena, &witness, more->items[index]);
    va_list arguments;
    va_start(arguments, format);
    const char *message = text_format_list(checker->arena, format, arguments);
    va_end(arguments);
    return findings_add(checker->findings, &check->rule, violation->at->function->name, location, &witness,
                        "%s", message);
}
