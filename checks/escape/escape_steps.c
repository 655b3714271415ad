#include "checks/escape/escape_steps.h"

// A longer chain of calls loses its middle.
enum { MOST_CALLS_SHOWN = 6 };

const Slot *escape_slot(const Violation *violation)
{
    const Trace *source = violation->attribute.origin;
    return trace_instruction(source)->op == OP_SLOT
               ? &source->function->ir->slots.items[trace_instruction(source)->number]
               : NULL;
}

static const char *parameter_name(const Function *function, uint32_t input)
{
    return function->ir->inputs.items[input].number == INPUT_SELF
               ? "self"
               : unit_string(function->unit, program_input(function, input)->name);
}

const char *escape_subject(Arena *arena, const Violation *violation)
{
    const Trace *source = violation->attribute.origin;
    const Slot *slot = escape_slot(violation);
    if (!slot)
        return text_format(arena, "'%s'",
                           parameter_name(source->function, (uint32_t)trace_instruction(source)->number));
    const char *name = unit_string(source->function->unit, slot->name);
    switch ((SlotKind)slot->kind) {
    case SLOT_ALLOCA:
        return "memory from 'alloca'";
    case SLOT_COMPOUND_LITERAL:
        return "a compound literal";
    case SLOT_BLOCK:
        return "a stack block";
    case SLOT_PARAMETER:
        return *name ? text_format(arena, "parameter '%s'", name) : "a parameter";
    case SLOT_LOCAL:
    case SLOT_VARIABLE_ARRAY:
    case SLOT_BLOCK_VARIABLE:
    case SLOT_TEMPORARY:
        break;
    }
    return *name ? text_format(arena, "local '%s'", name) : "a local";
}

uint64_t escape_cause(const Checker *checker, const Violation *violation)
{
    (void)checker;
    const Trace *place = violation->holding.link ? violation->holding.link->trace : violation->at;
    return map_mix(path_check_place(violation->attribute.origin),
                   violation->kind == STACK_USED ? 0 : path_check_place(place));
}

uint64_t escape_remedy(const Checker *checker, const Violation *violation)
{
    const Trace *store = violation->holding.link ? violation->holding.link->trace : NULL;
    return store ? map_mix(map_mix(path_check_place(store), store->operand),
                           path_check_place(trace_innermost(store)))
                 : escape_cause(checker, violation);
}

static Location locate(const Trace *trace)
{
    return program_locate(trace->function, trace->at, trace_has_operand(trace) ? trace->operand : 0);
}

static const char *callee_of(Arena *arena, const Trace *call)
{
    const char *name = diagnostic_callee(arena, call);
    return text_starts_with(name, "'llvm.objc.") ? "ARC" : name;
}

// Adds the calls on the way in, and returns the frame in which it happens.
static const Trace *add_calls(Arena *arena, Witness *witness, const Trace *trace, const char *what)
{
    for (uint32_t count = 0; trace->inner; trace = trace->inner, count++)
        if (count && (count < MOST_CALLS_SHOWN || !trace->inner->inner))
            diagnostic_add(arena, witness, locate(trace), "'%s' passes %s on to %s", trace->function->name,
                           what, callee_of(arena, trace));
    return trace;
}

// Returns the first call that ends a keep and does more than read the pointer, or null.
static const char *find_end(const Keep *keep, const char *keeper)
{
    for (uint32_t index = keep->readers.count; index < keep->until.count; index++)
        if (!keeper || !text_equal(keep->until.items[index], keeper))
            return keep->until.items[index];
    return NULL;
}

static void add_store(Arena *arena, Witness *witness, const Link *link, const char *what)
{
    const Trace *store = add_calls(arena, witness, link->trace, what);
    const Function *function = store->function;
    Location location = diagnostic_location(store);
    const char *target =
        unit_string(function->unit, function->unit->sites.items[trace_instruction(store)->site].text);
    const char *end = link->keep ? find_end(link->keep, program_callee_name(function, store->at)) : NULL;
    if (end)
        diagnostic_add(arena, witness, location, "%s keeps %s until '%s'", callee_of(arena, store), what,
                       end);
    else if (function_is_call(function->ir, store->at))
        diagnostic_add(arena, witness, location, "%s %s %s", callee_of(arena, store),
                       link->keep ? "keeps" : "makes a copy of", what);
    else if (*target)
        diagnostic_add(arena, witness, location, "'%s' stores %s in '%s'", function->name, what, target);
    else
        diagnostic_add(arena, witness, location, "'%s' stores %s here", function->name, what);
}

static const char *describe_root(Arena *arena, const Violation *violation)
{
    const Holding *holding = &violation->holding;
    switch (holding->root_kind) {
    case ROOT_PARAMETER:
        return text_format(arena, "the caller can still reach it through '%s'",
                           parameter_name(violation->at->function, holding->root));
    case ROOT_GLOBAL:
        return text_format(arena, "global '%s' still %s it", holding->root_name,
                           holding->is_in_root ? "points at" : "leads to");
    case ROOT_LIBRARY:
        return "it is still kept";
    case ROOT_RESULT:
        break;
    }
    return "the result still points at it";
}

static const char *describe_copy(const Holding *holding)
{
    if (holding->outer->keep && holding->outer->keep->manner == KEEP_CONTENTS)
        return "it";
    return holding->link->is_indirect ? "a copy of it" : "a block that captured it";
}

// The copy of a block holds what the block has captured.
void escape_steps_holders(Arena *arena, Witness *witness, const Violation *violation)
{
    const Holding *holding = &violation->holding;
    const Trace *store = trace_innermost(holding->link->trace);
    bool is_copied =
        holding->outer && !holding->link->keep && function_is_call(store->function->ir, store->at);
    if (!is_copied)
        add_store(arena, witness, holding->link, "it");
    if (holding->outer)
        add_store(arena, witness, holding->outer, is_copied ? describe_copy(holding) : "what holds it");
    diagnostic_add_exit_branches(arena, witness, violation);
    diagnostic_add(arena, witness, diagnostic_location(violation->at), "'%s' returns here, while %s",
                   violation->at->function->name, describe_root(arena, violation));
}

static void add_declaration(Arena *arena, Witness *witness, const Violation *violation)
{
    const Unit *unit = violation->at->function->unit;
    const Slot *slot = escape_slot(violation);
    if (slot && slot->span)
        diagnostic_add(arena, witness, unit_location(unit, slot->span), "%s is %s here",
                       escape_subject(arena, violation), slot->name ? "declared" : "made");
    Location end = slot && slot->scope && violation->kind == STACK_USED ? unit_location(unit, slot->scope)
                                                                        : (Location){0};
    if (end.end_column > 1)
        diagnostic_add(arena, witness,
                       (Location){.path = end.path, .line = end.end_line, .column = end.end_column - 1},
                       "its block ends here");
}

// For `return trim(line);`, where the source does not show that the result is the local.
static void add_returning_callee(Arena *arena, Witness *witness, const Trace *leave)
{
    const IrFunction *ir = leave->function->ir;
    for (ValueId call = leave->at; call-- > ir->blocks.items[trace_instruction(leave)->block].first;) {
        IndexList users = program_users(leave->function, call);
        Op user = users.count ? (Op)function_at(ir, users.items[0])->op : OP_UNDEFINED;
        if (function_is_call(ir, call) && !(function_at(ir, call)->flags & IS_IMPLICIT) &&
            (user == OP_RETURN || user == OP_PHI)) {
            Trace trace = {leave->function, call, .operand = TRACE_RESULT};
            diagnostic_add(arena, witness, diagnostic_location(&trace), "%s returns a pointer into it",
                           callee_of(arena, &trace));
            return;
        }
    }
}

static void add_use(Arena *arena, Witness *witness, const Violation *violation)
{
    const Trace *use = add_calls(arena, witness, violation->at, "it");
    diagnostic_add(arena, witness, diagnostic_location(use), "'%s' %s it here", use->function->name,
                   violation->kind == STACK_USED ? "uses" : "frees");
}

static void add_reader(Arena *arena, Witness *witness, const Violation *reader)
{
    const Trace *at = reader->at;
    if (at->inner)
        diagnostic_add(arena, witness, diagnostic_location(at), "'%s' calls %s", at->function->name,
                       callee_of(arena, at));
    if (reader->kind == STACK_USED)
        add_use(arena, witness, reader);
    else
        diagnostic_add(arena, witness, diagnostic_location(at),
                       "'%s' returns here without having replaced it", at->function->name);
}

Location escape_steps(Arena *arena, Witness *witness, const Violation *violation, const Violation *reader)
{
    const Link *link = violation->holding.link;
    if (link)
        escape_steps_holders(arena, witness, violation);
    else
        add_declaration(arena, witness, violation);
    if (!link && violation->kind == STACK_OUTLIVES)
        add_returning_callee(arena, witness, violation->at);
    if (violation->at->inner)
        add_use(arena, witness, violation);
    if (reader && reader != violation)
        add_reader(arena, witness, reader);
    return locate(link ? link->trace : violation->at);
}
