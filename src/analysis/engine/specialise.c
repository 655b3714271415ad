#include "analysis/engine/specialise.h"

#include "analysis/engine/attributes.h"
#include "analysis/engine/constants.h"
#include "analysis/engine/explore.h"

void specialise_note_callback(Path *path, SVal callback)
{
    Footprint *footprint = &path->explorer->footprint;
    if (!escapes_concern_callers(path, callback.symbol) || footprint->callbacks.count == MOST_CALLBACKS)
        return;
    if (vector_has(&footprint->callbacks, callback.symbol))
        return;
    vector_push(path->explorer->arena, &footprint->callbacks, callback.symbol);
}

static void add_callbacks(Binding *binding, Task *task)
{
    Path *path = binding->path;
    vector_each (const SymId, callback, &binding->summary->footprint.callbacks) {
        SVal value = binding_value(binding, sval_of(*callback));
        const SymExpr *symbol = path_symbol(path, value.symbol);
        if (symbol->kind == SYM_GLOBAL && !value.offset)
            vector_push(path->explorer->arena, &task->specialisations,
                        (Specialisation){*callback, 0, symbol->id});
        else
            specialise_note_callback(path, value);
    }
}

// Looks for a parameter that the callee uses, and that points into something else which it invalidates.
static bool add_alias_of(Binding *binding, SymId invalidated, Task *task)
{
    Path *path = binding->path;
    SVal value = binding_value(binding, sval_of(invalidated));
    vector_each (const Requirement, requirement, &binding->summary->footprint.requirements) {
        uint32_t operand = binding_operand(binding, requirement->symbol);
        if (operand == NONE || requirement->symbol == invalidated || !sval_is_symbolic(value) ||
            path_object(path, path_operand(path, operand)) != path_object(path, value))
            continue;
        vector_push(path->explorer->arena, &task->specialisations,
                    (Specialisation){requirement->symbol, invalidated, 0});
        return true;
    }
    return false;
}

static void add_alias(Binding *binding, Task *task)
{
    vector_each (const SummaryCase, one, &binding->summary->cases)
        vector_each (const Attribute, effect, &one->effects)
            if (effect->symbol != SYM_ID_ZERO && binding->summary->symbols.items[effect->symbol].is_input &&
                attribute_is_invalid(effect) && add_alias_of(binding, effect->symbol, task))
                return;
}

static const PathSummary *explore_once(Path *path, Task *task)
{
    Explorer *explorer = path->explorer;
    uint64_t key =
        map_hash(task->specialisations.items, task->specialisations.count * sizeof(Specialisation));
    vector_each (const SpecialSummary, known, &explorer->special_summaries)
        if (known->callee == task->function && known->key == key)
            return known->summary;
    task->context = explorer->task->context ? explorer->task->context
                                            : path_keep_trace(explorer, path_trace(path, NONE, NULL));
    SpecialSummary made = {task->function, key, explore_function(explorer->engine, task, explorer->outcome)};
    vector_push(explorer->arena, &explorer->special_summaries, made);
    return made.summary;
}

const PathSummary *specialise_summary(Path *path, const Function *callee, const PathSummary *general)
{
    Explorer *explorer = path->explorer;
    if (explorer->task->depth == DEEPEST_SPECIALISED || callee->ir->instructions.count > LARGE_FUNCTION ||
        !(general->footprint.callbacks.count || general->has_input_effects))
        return general;
    Task task = {callee,
                 explorer->task->accesses,
                 explorer->task->level,
                 explorer->task->depth + 1,
                 .general = general,
                 .thread = explorer->task->thread};
    explorer->room.count = 0;
    vector_reserve(explorer->arena, &explorer->room, general->symbols.count);
    Binding binding = binding_start(path, general, true, explorer->room.items);
    add_callbacks(&binding, &task);
    if (path_instruction(path)->operand_count > 2)
        add_alias(&binding, &task);
    return task.specialisations.count ? explore_once(path, &task) : general;
}

static SVal import_input(Explorer *explorer, SVal value)
{
    if (!sval_is_symbolic(value))
        return value;
    SymExpr symbol = explorer->task->general->symbols.items[value.symbol];
    symbol.left = import_input(explorer, symbol.left);
    symbol.right = import_input(explorer, symbol.right);
    return sval_plus(symbols_intern(&explorer->symbols, symbol), value.offset);
}

void specialise_substitute(Path *path)
{
    Explorer *explorer = path->explorer;
    vector_each (const Specialisation, known, &explorer->task->specialisations) {
        Substitution substitution = {import_input(explorer, sval_of(known->input)).symbol,
                                     known->alias ? import_input(explorer, sval_of(known->alias))
                                                  : constants_address(explorer, known->function)};
        vector_push(explorer->arena, &explorer->substitutions, substitution);
        const SymExpr *input = path_symbol(path, substitution.symbol);
        if (input->kind == SYM_PARAMETER)
            explorer->values[explorer->ir->inputs.items[input->id].value] = substitution.value;
    }
}
