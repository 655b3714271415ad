#include "analysis/engine/tables.h"

#include "analysis/engine/arguments.h"
#include "analysis/engine/links.h"
#include "analysis/program/callees.h"

static uint64_t hash_root(const SymExpr *symbols, SymId id)
{
    const SymExpr *symbol = &symbols[id];
    if (symbol->kind == SYM_PARAMETER || symbol->kind == SYM_GLOBAL)
        return map_pair(symbol->kind, symbol->id);
    return symbol->is_input ? hash_add(hash_root(symbols, symbol->left.symbol), symbol->key) : 0;
}

// Returns a hash of what a case frees, and of where it leaves its arguments; 0 if it does neither.
static uint64_t hash_deeds(const PathSummary *summary, const SummaryCase *one)
{
    const SymExpr *symbols = summary->symbols.items;
    uint64_t sum = 0;
    vector_each (const Attribute, effect, &one->effects)
        if (symbols[effect->symbol].kind == SYM_PARAMETER && attribute_is_invalid(effect))
            sum += hash_add(hash_root(symbols, effect->symbol), map_pair(effect->state, effect->tag));
    vector_each (const Cell, write, &one->writes)
        if (links_is_intact(write) && symbols[write->value.symbol].kind == SYM_PARAMETER)
            sum += hash_add(hash_root(symbols, write->value.symbol), hash_root(symbols, write->object));
    return sum;
}

// Likewise, if all cases that are given no null agree.
static uint64_t hash_usual_deeds(const PathSummary *summary)
{
    uint64_t usual = 0;
    vector_each (const SummaryCase, one, &summary->cases) {
        bool has_null = false;
        vector_each (const Constraint, condition, &one->constraints)
            has_null |= summary->symbols.items[condition->symbol].kind == SYM_PARAMETER &&
                        ranges_equal(condition->ranges, &RANGES_ZERO);
        uint64_t own = hash_deeds(summary, one);
        if (own ? usual && own != usual : !has_null)
            return 0;
        usual = own ? own : usual;
    }
    return usual;
}

// Returns none if the pointer may hold a function that is out of view.
static Indices list_targets(const Path *path)
{
    const Explorer *explorer = path->explorer;
    const Callee *callee = explorer->function->callees[path->at];
    if (callee->is_complete)
        return callee->functions;
    const Candidates *candidates =
        call_graph_candidates(&explorer->engine->graph, explorer->function, path->at);
    Indices bodies = {0};
    if (!candidates || candidates->is_open)
        return bodies;
    vector_each (const EntityId, entity, &candidates->functions) {
        Callee one = callees_of_entity(explorer->engine->program, explorer->function, *entity);
        if (one.contract || call_graph_callee(&one) == NONE)
            return (Indices){0};
        vector_push(explorer->arena, &bodies, call_graph_callee(&one));
    }
    return bodies;
}

// Only some of the targets may accept that.
static bool passes_null(const Path *path)
{
    for (uint32_t operand = 1; operand < path_instruction(path)->operand_count; operand++)
        if (path_kind(path, path_operand(path, operand).symbol) == SYM_NULL)
            return true;
    return false;
}

// Returns the write by which a function leaves the address of one of the caller's locals in memory; null if
// there is none, or if it frees anything.
static const Cell *find_kept_local(const Path *path, const PathSummary *summary)
{
    const Cell *kept = NULL;
    vector_each (const SummaryCase, one, &summary->cases) {
        vector_each (const Attribute, effect, &one->effects)
            if (attribute_is_invalid(effect))
                return NULL;
        vector_each (const Cell, write, &one->writes) {
            const SymExpr *value = &summary->symbols.items[write->value.symbol];
            if (links_is_intact(write) && value->kind == SYM_PARAMETER &&
                value->id + 1 < path_instruction(path)->operand_count &&
                links_slot(path, path_object(path, path_operand(path, value->id + 1))))
                kept = write;
        }
    }
    return kept;
}

static bool may_clear(const PathSummary *summary, CellKey key)
{
    if (!summary || summary->footprint.forgets_all || field_set_has(&summary->footprint.unlisted, key))
        return true;
    vector_each (const SummaryCase, one, &summary->cases)
        vector_each (const Cell, write, &one->writes)
            if (write->key == key && summary->symbols.items[write->value.symbol].kind != SYM_PARAMETER)
                return true;
    return false;
}

// Whether a row keeps a local, and a loop cannot go on to another that takes it back.
static bool keeps_local(const Path *path, const Indices *bodies, const PathSummary *summary)
{
    const Cell *kept = find_kept_local(path, summary);
    bool is_repeated = kept && function_is_in_loop(path->explorer->ir, path_instruction(path)->block);
    for (uint32_t index = 0; is_repeated && index < bodies->count; index++)
        if (may_clear(path_summary_of(path->explorer, bodies->items[index]), kept->key))
            return false;
    return kept;
}

// Whether any row of a constant table may be the one that is called. A number in the row may say what it can
// be given.
static bool is_free_choice(const Path *path)
{
    const Function *function = path->explorer->function;
    const IrFunction *ir = function->ir;
    ValueId pointer = function_operand(ir, path->at, 0);
    if (!function->callees[path->at]->is_complete || function_at(ir, pointer)->op != OP_LOAD)
        return false;
    EntityId table = program_entity_of(function, function_base(ir, function_operand(ir, pointer, 0)));
    for (ValueId value = 0; value < ir->instructions.count; value++)
        if (function_at(ir, value)->op == OP_LOAD && function_at(ir, value)->type == TYPE_INTEGER &&
            program_entity_of(function, function_base(ir, function_operand(ir, value, 0))) == table)
            return false;
    return true;
}

// Where the choice is free, one row that keeps a local is enough.
FunctionId tables_choose(const Path *path)
{
    Indices bodies = passes_null(path) ? (Indices){0} : list_targets(path);
    bool is_free = bodies.count && is_free_choice(path);
    bool all_agree = bodies.count;
    uint64_t shared = 0;
    for (uint32_t index = 0; index < bodies.count && (all_agree || is_free); index++) {
        const PathSummary *summary = path_summary_of(path->explorer, bodies.items[index]);
        uint64_t own = summary ? hash_usual_deeds(summary) : 0;
        if (own && is_free && keeps_local(path, &bodies, summary))
            return bodies.items[index];
        all_agree &= own && (!shared || own == shared);
        shared = own;
    }
    return all_agree ? bodies.items[0] : NONE;
}

// Each target may keep something else in what it is given, and do something else with that.
void tables_enter(Path *path)
{
    for (uint32_t operand = 1; operand < path_instruction(path)->operand_count; operand++) {
        escapes_value(path, path_operand(path, operand));
        store_forget_field(path, path_object(path, path_operand(path, operand)), KEY_ANY);
    }
}

void tables_leave(Path *path)
{
    escapes_value(path, path->results[0]);
    escapes_run_unseen(path, true);
    arguments_conjure_results(path);
}
