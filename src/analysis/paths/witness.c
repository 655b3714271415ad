// Puts what a walk found into the reader's words.
#include "analysis/captures.h"
#include "analysis/paths/holding.h"

#include <stdarg.h>

static const Routine *routine_at(const Narrator *narrator, Point point)
{
    return facts_routine(narrator->facts, point.routine);
}

static const Instruction *instruction_at(const Narrator *narrator, Point point)
{
    return function_at(routine_at(narrator, point)->function, point.value);
}

static Location locate(const Narrator *narrator, Point point, uint32_t operand)
{
    return program_locate(routine_at(narrator, point), point.value, operand);
}

static void add_step(const Narrator *narrator, Escape *escape, Location location, const char *format, ...)
    PRINTF_LIKE(4, 5);

static void add_step(const Narrator *narrator, Escape *escape, Location location, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    Step step = {location, text_format_list(narrator->arena, format, arguments)};
    va_end(arguments);
    vector_push(narrator->arena, &escape->witness, step);
}

static const char *parameter_name(const Routine *routine, uint32_t input)
{
    uint32_t number = routine->function->inputs.items[input].number;
    return number == INPUT_SELF
               ? "self"
               : unit_string(routine->unit,
                             unit_parameter(routine->unit, routine->symbol->signature, number)->name);
}

static const char *describe_slot(const Narrator *narrator, const Slot *slot)
{
    const char *name = unit_string(narrator->routine->unit, slot->name);
    switch ((SlotKind)slot->kind) {
    case SLOT_ALLOCA:
        return "memory from 'alloca'";
    case SLOT_COMPOUND_LITERAL:
        return "a compound literal";
    case SLOT_BLOCK:
        return "a stack block";
    case SLOT_PARAMETER:
        return *name ? text_format(narrator->arena, "parameter '%s'", name) : "a parameter";
    case SLOT_LOCAL:
    case SLOT_VARIABLE_ARRAY:
    case SLOT_BLOCK_VARIABLE:
    case SLOT_TEMPORARY:
        break;
    }
    return *name ? text_format(narrator->arena, "local '%s'", name) : "a local";
}

Escape witness_start(const Narrator *narrator, EscapeKind kind)
{
    const Instruction *source = function_at(narrator->routine->function, narrator->source);
    if (source->op != OP_SLOT)
        return (Escape){.kind = kind,
                        .subject = text_format(narrator->arena, "'%s'",
                                               parameter_name(narrator->routine, (uint32_t)source->number))};
    const Slot *slot = &narrator->routine->function->slots.items[source->number];
    return (Escape){.kind = kind, .slot = slot, .subject = describe_slot(narrator, slot)};
}

static const char *quoted_callee(const Narrator *narrator, const Trace *trace)
{
    const Routine *routine = routine_at(narrator, trace->point);
    const char *name = trace->inner ? routine_at(narrator, trace->inner->point)->name
                                    : program_callee_name(routine, trace->point.value);
    if (!name)
        return "this call";
    return text_starts_with(name, "llvm.objc.") ? "ARC" : text_format(narrator->arena, "'%s'", name);
}

// Tells the calls on the way in, and returns the trace of the instruction that does the deed.
static const Trace *tell_calls(const Narrator *narrator, const Trace *trace, const char *what, Escape *escape)
{
    for (bool is_first = true; trace->inner; trace = trace->inner, is_first = false)
        if (!is_first)
            add_step(narrator, escape, locate(narrator, trace->point, trace->operand),
                     "'%s' passes %s on to %s", routine_at(narrator, trace->point)->name, what,
                     quoted_callee(narrator, trace));
    return trace;
}

static void tell_store(const Narrator *narrator, const Cell *cell, const char *what, Escape *escape)
{
    const Trace *deed = tell_calls(narrator, &cell->trace, what, escape);
    const Routine *routine = routine_at(narrator, deed->point);
    const Instruction *instruction = instruction_at(narrator, deed->point);
    Location location = locate(narrator, deed->point, 0);
    const char *target = unit_string(routine->unit, routine->unit->sites.items[instruction->site].text);
    if (cell->keep && cell->keep->until.count)
        add_step(narrator, escape, location, "%s keeps %s until '%s'", quoted_callee(narrator, deed), what,
                 cell->keep->until.items[0]);
    else if (function_is_call(routine->function, deed->point.value))
        add_step(narrator, escape, location, "%s %s %s", quoted_callee(narrator, deed),
                 cell->keep ? "keeps" : "makes a copy of", what);
    else if (*target)
        add_step(narrator, escape, location, "'%s' stores %s in '%s'", routine->name, what, target);
    else
        add_step(narrator, escape, location, "'%s' stores %s here", routine->name, what);
}

static void tell_turns(const Narrator *narrator, const State *state, Escape *escape)
{
    RoutineId id = facts_id(narrator->facts, narrator->routine);
    for (const Turn *turn = state->turns; turn < state->turns + state->turn_count; turn++) {
        Location branch = locate(narrator, (Point){id, turn->branch}, 0);
        Location next =
            locate(narrator, (Point){id, narrator->routine->function->blocks.items[turn->taken].first}, 0);
        if (next.line != branch.line)
            add_step(narrator, escape, branch, "from this test, the path goes on at line %u", next.line);
    }
}

static const char *describe_root(const Narrator *narrator, const Holding *holding)
{
    switch (holding->root_kind) {
    case ROOT_RESULT:
        return "the result still points at it";
    case ROOT_PARAMETER:
        return text_format(narrator->arena, "the caller can still reach it through '%s'",
                           parameter_name(holding->routine, holding->root->id));
    case ROOT_GLOBAL:
        return text_format(narrator->arena, "global '%s' still %s it",
                           program_entity(&narrator->facts->program, holding->root->id)->name,
                           holding->root == terms_at(&holding->outcome->terms, holding->holder->address.base)
                               ? "points at"
                               : "leads to");
    case ROOT_LIBRARY:
        return "it is still kept";
    case ROOT_SHARED:
        break;
    }
    return "memory that lives on still points at it";
}

static void tell_declaration(const Narrator *narrator, Escape *escape)
{
    const Routine *routine = narrator->routine;
    if (escape->slot && escape->slot->span)
        add_step(narrator, escape, unit_location(routine->unit, escape->slot->span), "%s is %s here",
                 escape->subject, escape->slot->name ? "declared" : "made");
}

// Says so if the pointer that an instruction lets out is the result of a callee that was given it.
static void tell_handing_back(const Narrator *narrator, const Holding *holding, Escape *escape)
{
    const Trace *call = &holding->outcome->state.handed_back;
    if (!call->inner)
        return;
    Captures captures = captures_find(narrator->arena, narrator->facts, narrator->routine, call->point.value,
                                      0, CAPTURES_DEFAULT_BOUND);
    vector_each (const Capture, capture, &captures.points) {
        if (holding->holder ? capture->instruction == holding->holder->trace.point.value
                            : capture->ways & WAY_RETURNED) {
            add_step(narrator, escape, locate(narrator, call->inner->point, 0),
                     "%s returns a pointer into it", quoted_callee(narrator, call));
            return;
        }
    }
}

void witness_tell_holding(const Narrator *narrator, const Holding *holding, Escape *escape)
{
    Location end = locate(narrator, holding->outcome->trace.point, 0);
    if (!holding->holder)
        tell_declaration(narrator, escape);
    tell_handing_back(narrator, holding, escape);
    escape->location = end;
    if (!holding->holder)
        return;
    escape->location = locate(narrator, holding->holder->trace.point, holding->holder->trace.operand);
    bool is_captured =
        terms_at(&holding->outcome->terms, holding->holder->address.base)->flags & TERM_IS_BLOCK;
    if (!is_captured || !holding->link)
        tell_store(narrator, holding->holder, "it", escape);
    if (holding->link)
        tell_store(narrator, holding->link, is_captured ? "a block that captured it" : "what holds it",
                   escape);
    tell_turns(narrator, &holding->outcome->state, escape);
    add_step(narrator, escape, end, "'%s' returns here, while %s", narrator->routine->name,
             describe_root(narrator, holding));
}

static void tell_deed(const Narrator *narrator, const Outcome *outcome, Escape *escape)
{
    const Trace *deed = tell_calls(narrator, &outcome->trace, "it", escape);
    add_step(narrator, escape, locate(narrator, deed->point, 0), "'%s' %s it here",
             routine_at(narrator, deed->point)->name, outcome->ending == ENDING_USE ? "uses" : "frees");
}

void witness_tell_ending(const Narrator *narrator, const Outcome *outcome, Escape *escape)
{
    const Routine *routine = narrator->routine;
    escape->location = locate(narrator, outcome->trace.point, outcome->trace.operand);
    tell_declaration(narrator, escape);
    Location end = escape->slot && escape->slot->scope ? unit_location(routine->unit, escape->slot->scope)
                                                       : (Location){0};
    if (end.end_column > 1)
        add_step(narrator, escape,
                 (Location){.path = end.path, .line = end.end_line, .column = end.end_column - 1},
                 "its block ends here");
    if (outcome->trace.inner)
        tell_deed(narrator, outcome, escape);
}

void witness_tell_caller(const Narrator *narrator, Point call, const Outcome *outcome, Escape *escape)
{
    add_step(narrator, escape, locate(narrator, call, 0), "'%s' goes on from this call",
             routine_at(narrator, call)->name);
    if (outcome->ending == ENDING_USE && outcome->trace.inner)
        add_step(narrator, escape, locate(narrator, outcome->trace.point, 0), "'%s' calls %s",
                 routine_at(narrator, call)->name, quoted_callee(narrator, &outcome->trace));
    if (outcome->ending == ENDING_USE)
        tell_deed(narrator, outcome, escape);
    else
        add_step(narrator, escape, locate(narrator, outcome->trace.point, 0),
                 "'%s' returns here without having replaced it", routine_at(narrator, call)->name);
}
