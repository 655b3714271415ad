// memory-leak and resource-leak, which differ only in what is lost.
#include "checks/memory/believed_leaks.h"
#include "checks/memory/destructors.h"
#include "checks/memory/early_exits.h"
#include "checks/memory/handlers.h"
#include "checks/memory/harmless_leaks.h"
#include "checks/memory/heap_steps.h"
#include "checks/memory/leak_evidence.h"
#include "checks/memory/overwrites.h"
#include "ir/names.h"

static bool is_memory_leak(const Checker *checker, const Violation *violation)
{
    return heap_is_leak(violation) && !(violation->attribute.flags & HEAP_IS_RESOURCE) &&
           leak_is_credible(checker, violation);
}

static bool is_resource_leak(const Checker *checker, const Violation *violation)
{
    return heap_is_leak(violation) && violation->attribute.flags & HEAP_IS_RESOURCE &&
           leak_is_credible(checker, violation);
}

// Returns the parameter that a frame frees, or whose address it is given for that; or null.
static const Instruction *freed_parameter(const Trace *frame)
{
    const IrFunction *ir = frame->function->ir;
    ValueId pointer = trace_pointer(frame);
    if (pointer != NONE && function_at(ir, pointer)->op == OP_LOAD)
        pointer = function_operand(ir, pointer, 0);
    return pointer != NONE && function_at(ir, pointer)->op == OP_PARAMETER ? function_at(ir, pointer) : NULL;
}

// Whether a callee frees a parameter that may be any memory, as a wrapper of `free` does: the parameter has
// no struct type, and no member of it is named.
static bool is_deallocator(const Trace *frame)
{
    const Function *function = frame->function;
    const Instruction *source = freed_parameter(frame);
    if (!source || program_input(function, (uint32_t)source->number)->record)
        return false;
    IndexList users = program_users(function, trace_pointer(frame));
    vector_each (const ValueId, user, &users)
        if (function_at(function->ir, *user)->op == OP_OFFSET && function_at(function->ir, *user)->field)
            return false;
    return !frame->inner || is_deallocator(frame->inner);
}

// Returns where a destructor frees the struct that a constructor has put it in, or null. That is one bug,
// whoever calls the two.
static const Trace *forgetful_destructor(const Violation *violation)
{
    const Attribute *leaked = &violation->attribute;
    bool is_in_callees = leaked->flags & HEAP_HOLDER_FREED && leaked->event->inner &&
                         leaked->origin->operand == TRACE_INDIRECT;
    if (!is_in_callees)
        return NULL;
    const Trace *frame = leaked->event;
    while (frame->inner && frame->operand == TRACE_INDIRECT && !is_deallocator(frame->inner))
        frame = frame->inner;
    return frame;
}

static uint64_t cause(const Checker *checker, const Violation *violation)
{
    (void)checker;
    const Trace *destructor = forgetful_destructor(violation);
    return destructor ? map_mix(path_check_place(destructor),
                                path_check_place(trace_owner(violation->attribute.origin)))
                      : path_check_place(violation->attribute.origin);
}

// One variable may get its memory in several places, and lose it in one.
static uint64_t remedy(const Checker *checker, const Violation *violation)
{
    const Trace *origin = violation->attribute.origin;
    const char *name = origin->operand == TRACE_INDIRECT ? diagnostic_holder(checker->arena, origin)
                                                         : diagnostic_name(checker->arena, origin);
    return name && !forgetful_destructor(violation) ? map_mix_string(path_check_place(violation->at), name)
                                                    : cause(checker, violation);
}

static void add_loss(Arena *arena, Witness *witness, const Violation *violation)
{
    const Trace *event = violation->attribute.event;
    const char *callee = diagnostic_callee(arena, event);
    const Callee *called = event->function->callees[event->at];
    if (violation->attribute.flags & HEAP_DECLINED && called->model && called->model->frees)
        diagnostic_add(arena, witness, diagnostic_location(event), "%s fails, and leaves it allocated",
                       callee);
    else if (violation->attribute.flags & HEAP_DECLINED)
        diagnostic_add(arena, witness, diagnostic_location(event), "%s does not take it over on this path",
                       callee);
    else if (violation->attribute.flags & HEAP_HOLDER_FREED)
        diagnostic_add(arena, witness, diagnostic_location(event), "%s frees the memory that holds it",
                       callee);
    else
        diagnostic_add(arena, witness, diagnostic_location(event), "%s overwrites the pointer to it",
                       callee ? callee : "this");
}

// After a `goto` to a shared clean-up, the last branches say nothing of the leak. So this leaves out those
// that come after the one which goes round the release, unless they decide whether the exit is reached.
static Guards find_exit_guards(const Checker *checker, const Violation *violation)
{
    const IrFunction *ir = violation->at->function->ir;
    Guards guards = diagnostic_exit_guards(checker->arena, violation);
    if (guards.pending.count && guards.pending.items[0]->is_guard)
        return guards;
    Handlers handlers = handlers_find(checker, violation->attribute.origin);
    for (uint32_t index = 0; index < violation->since; index++) {
        const Branch *branch = &violation->branches.items[index];
        if (branch->is_assumed && handlers_are_passed_by(ir, branch, &handlers.frees, false)) {
            guards.pending.count = 0;
            vector_push(checker->arena, &guards.pending, branch);
            break;
        }
    }
    return guards;
}

static void add_exit(const Checker *checker, Witness *witness, const Violation *violation)
{
    Arena *arena = checker->arena;
    const Function *function = violation->at->function;
    Guards guards = find_exit_guards(checker, violation);
    if (violation->attribute.event) {
        diagnostic_add_guards_before(arena, witness, &guards, violation->attribute.event);
        add_loss(arena, witness, violation);
    }
    diagnostic_add_guards_before(arena, witness, &guards, NULL);
    if (violation->kind == HEAP_LEAK_IN_LOOP)
        diagnostic_add(arena, witness, diagnostic_location(violation->at),
                       "the loop goes round again, and nothing holds it");
    else
        diagnostic_add(arena, witness, diagnostic_location(violation->at),
                       "'%s' returns, and nothing holds it", function->name);
}

static const Check *check_of(const Violation *violation)
{
    return violation->attribute.flags & HEAP_IS_RESOURCE ? &resource_leak : &memory_leak;
}

// At the call of a wrapper, the struct is the argument for the parameter that the wrapper frees.
static const char *name_freed_struct(Arena *arena, const Trace *call)
{
    if (call->operand != TRACE_INDIRECT || !call->inner)
        return diagnostic_name(arena, call);
    uint32_t input = (uint32_t)freed_parameter(call->inner)->number;
    return diagnostic_name(arena, &(Trace){call->function, call->at, .operand = input + 1});
}

static const char *describe_member(Arena *arena, const Violation *violation)
{
    const Trace *origin = violation->attribute.origin;
    const char *name = diagnostic_name(arena, origin);
    return name ? name
                : text_format(arena, "what %s %s", diagnostic_callee(arena, origin),
                              heap_words(violation)->allocates);
}

// One free that leaves several members behind is one mistake.
static Cluster cluster_of_members(const Trace *free)
{
    return (Cluster){path_check_key_of(diagnostic_location(free)), .fewest = 2};
}

static Cluster cluster_of(const Violation *violation)
{
    const Trace *destructor = forgetful_destructor(violation);
    return destructor ? cluster_of_members(destructor) : path_check_cluster_of_leak(violation);
}

static void report_destructor(const Checker *checker, const Violation *violation, const Trace *destructor)
{
    Arena *arena = checker->arena;
    const char *holder = name_freed_struct(arena, destructor);
    const char *member = describe_member(arena, violation);
    Witness witness = {0};
    heap_steps_allocation(arena, &witness, violation);
    if (destructor != violation->attribute.event)
        add_loss(arena, &witness, violation);
    // The destructor has other callers, unless only a shortage leads to this call.
    Excuse excuse = violation->is_rare ? harmless_excuse(checker, violation) : (Excuse){false, "", NULL};
    if (excuse.note)
        diagnostic_add(arena, &witness, diagnostic_location(destructor), "%s", excuse.note);
    path_check_report(checker, check_of(violation), violation, destructor, &witness,
                      "%s is freed, but %s in it is not %s%s", holder ? holder : "the struct", member,
                      heap_words(violation)->freed, excuse.ending)
        ->is_harmless = excuse.is_harmless;
}

static const char *describe_allocation(Arena *arena, const Violation *violation)
{
    const Trace *origin = violation->attribute.origin;
    const char *callee = diagnostic_callee(arena, origin);
    const char *what = text_format(arena, "what %s %s", callee, heap_words(violation)->allocates);
    const char *holder = diagnostic_holder(arena, origin);
    const char *name = origin->operand == TRACE_INDIRECT ? NULL : diagnostic_name(arena, origin);
    if (holder)
        return text_format(arena, "%s in %s", what, holder);
    return name ? text_format(arena, "%s, %s by %s,", name, heap_words(violation)->allocated, callee) : what;
}

// The callee's body does not show that it allocates, so say what does.
static void add_belief(const Checker *checker, Witness *witness, const Trace *call)
{
    const Belief *belief =
        &checker->engine->graph.beliefs[call_graph_callee(call->function->callees[call->at])];
    diagnostic_add(checker->arena, witness, diagnostic_location(call),
                   "%u of %u calls of %s go on to free it", belief->frees, belief->calls,
                   diagnostic_callee(checker->arena, call));
}

static Finding *report_loss(const Checker *checker, const Violation *violation, Witness *witness)
{
    Arena *arena = checker->arena;
    const Trace *origin = violation->attribute.origin;
    add_exit(checker, witness, violation);
    Excuse excuse = harmless_excuse(checker, violation);
    if (excuse.note)
        diagnostic_add(arena, witness, diagnostic_location(origin), "%s", excuse.note);
    Finding *finding = path_check_report(
        checker, check_of(violation), violation, origin, witness, "%s is lost without being %s%s",
        describe_allocation(arena, violation), heap_words(violation)->freed, excuse.ending);
    finding->is_harmless = excuse.is_harmless;
    return finding;
}

static void report_reference(const Checker *checker, const EarlyExit *way)
{
    Arena *arena = checker->arena;
    const char *name = diagnostic_name(arena, &way->origin);
    Witness witness = {0};
    diagnostic_add(arena, &witness, diagnostic_location(&way->release), "on another path, %s gives it up",
                   diagnostic_callee(arena, &way->release));
    diagnostic_add_guards(arena, &witness, &way->leak);
    diagnostic_add(arena, &witness, diagnostic_location(&way->leave), "this leaves with the reference");
    path_check_report(checker, &memory_leak, &way->leak, &way->origin, &witness,
                      "the reference that %s takes to %s is not given up",
                      diagnostic_callee(arena, &way->origin), name ? name : "its argument")
        ->is_harmless = harmless_excuse(checker, &way->leak).is_harmless;
}

static void add_release(Arena *arena, Witness *witness, const EarlyExit *way)
{
    diagnostic_add(arena, witness, diagnostic_location(&way->release), "on another path, %s %s it",
                   diagnostic_callee(arena, &way->release), heap_words(&way->leak)->frees);
}

// No allocation is in view, so the warning is at the exit.
static void report_old_member(const Checker *checker, const EarlyExit *way)
{
    Arena *arena = checker->arena;
    const Function *function = way->source.function;
    const char *place = names_of_place(arena, function->unit, function->ir, way->source.at);
    const char *holder = place ? text_format(arena, "'%s'", place) : "a member";
    Witness witness = {0};
    diagnostic_add(arena, &witness, diagnostic_location(&way->source), "this overwrites the pointer to it");
    diagnostic_add_guards(arena, &witness, &way->leak);
    add_release(arena, &witness, way);
    Excuse excuse = harmless_excuse(checker, &way->leak);
    if (excuse.note)
        diagnostic_add(arena, &witness, diagnostic_location(&way->leave), "%s", excuse.note);
    path_check_report(checker, check_of(&way->leak), &way->leak, &way->leave, &witness,
                      "what %s held is lost without being %s%s", holder, heap_words(&way->leak)->freed,
                      excuse.ending)
        ->is_harmless = excuse.is_harmless;
}

static void report_early_exit(const Checker *checker, const EarlyExit *way)
{
    Witness witness = {0};
    if (way->keeping == KEPT_BY_COUNT) {
        report_reference(checker, way);
    } else if (way->keeping == KEPT_FROM_MEMBER) {
        report_old_member(checker, way);
    } else {
        add_release(checker->arena, &witness, way);
        report_loss(checker, &way->leak, &witness)->cluster = path_check_cluster_of_leak(&way->leak);
    }
}

static void report(const Checker *checker, const Violation *violation)
{
    Arena *arena = checker->arena;
    const HeapWords *words = heap_words(violation);
    const Trace *origin = violation->attribute.origin;
    if (forgetful_destructor(violation)) {
        report_destructor(checker, violation, forgetful_destructor(violation));
        return;
    }
    Witness witness = {0};
    diagnostic_add_callees(arena, &witness, origin, words->allocates, words->allocated);
    const Trace *believed =
        violation->attribute.flags & HEAP_IS_BELIEVED ? believed_leak_find_call(checker, origin) : NULL;
    if (believed)
        add_belief(checker, &witness, believed);
    report_loss(checker, violation, &witness);
}

static bool has_path_through(const ViolationList *reported, const Function *destructor)
{
    vector_each (const Violation *const, violation, reported)
        for (const Trace *frame = forgetful_destructor(*violation); frame; frame = frame->inner)
            if (frame->function == destructor)
                return true;
    return false;
}

static void report_forgotten(const Checker *checker, const Check *check, const ForgottenMember *forgotten)
{
    Arena *arena = checker->arena;
    Filling filling = forgotten->filling;
    Trace allocation = {facts_function(checker->facts, filling.call.function), filling.call.value,
                        .operand = TRACE_RESULT};
    const HeapWords *words = heap_words_for(filling.is_resource);
    const char *destructor = forgotten->free->function->name;
    const char *holder = forgotten->frees_struct ? diagnostic_name(arena, forgotten->free) : NULL;
    const char *what = forgotten->frees_struct
                           ? text_format(arena, "%s is freed", holder ? holder : "the struct")
                           : text_format(arena, "'%s' empties a struct", destructor);
    Witness witness = {0};
    diagnostic_add(arena, &witness, diagnostic_location(&allocation), "in '%s', %s %s it",
                   allocation.function->name, diagnostic_callee(arena, &allocation), words->allocates);
    findings_add(checker->findings, &check->rule, destructor, diagnostic_location(forgotten->free), &witness,
                 "%s, but its member '%s' is not %s", what, forgotten->member, words->freed)
        ->cluster = cluster_of_members(forgotten->free);
}

static void survey(const Checker *checker, const Check *check, const ViolationList *reported)
{
    const ForgottenMembers *all = destructors_forgotten_members(checker);
    vector_each (const ForgottenMember, forgotten, &all->list)
        if (forgotten->filling.is_resource == (check == &resource_leak) &&
            !has_path_through(reported, forgotten->free->function))
            report_forgotten(checker, check, forgotten);
    if (check == &memory_leak)
        overwrites_report(checker, reported);
    vector_each (const EarlyExit *const, way, &early_exits_of(checker)->list)
        if (check_of(&(*way)->leak) == check)
            report_early_exit(checker, *way);
}

static const PathCheck memory_leak_paths = {&heap_domain, is_memory_leak, cause,         report,
                                            remedy,       survey,         harmless_rank, cluster_of};
static const PathCheck resource_leak_paths = {&heap_domain, is_resource_leak, cause,         report,
                                              remedy,       survey,           harmless_rank, cluster_of};
const Check memory_leak = {{"memory-leak", "memory", LEVEL_WARNING}, .paths = &memory_leak_paths};
const Check resource_leak = {{"resource-leak", "memory", LEVEL_WARNING}, .paths = &resource_leak_paths};
