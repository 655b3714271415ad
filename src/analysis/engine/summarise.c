#include "analysis/engine/summarise.h"

#include "analysis/engine/joins.h"
#include "analysis/engine/links.h"

#include <assert.h>

typedef struct {
    Explorer *explorer;
    PathSummary *summary; // in the explorer's arena until it is whole
    SymId *exported;      // by symbol of the explorer
    uint32_t *described;  // likewise: the last case, from 1, that has its constraint
    Path *path;           // of the case that is being made, or null
    SummaryCase *one;
} Writer;

static const Ranges *keep_ranges(const Writer *writer, const Ranges *ranges)
{
    return constraints_keep(writer->explorer->outcome->arena, ranges);
}

// What the caller cannot work out is a new symbol to it, which is at most known to point into another.
static SymExpr as_seen_by_caller(const Writer *writer, SymId id)
{
    SymExpr symbol = writer->explorer->symbols.list.items[id];
    if (symbol.is_input || symbol.kind == SYM_NULL || symbol.kind == SYM_INTERIOR ||
        symbol.kind == SYM_ELEMENT)
        return symbol;
    return (SymExpr){.kind = symbol.kind == SYM_NEW && !path_has_escaped(writer->path, id) ? SYM_NEW
                                                                                           : SYM_CONJURED};
}

static SVal export_value(Writer *writer, SVal value);

static void describe(Writer *writer, SymId id)
{
    Ranges ranges = constraints_ranges(writer->path, sval_of(id));
    SymKind kind = path_kind(writer->path, id);
    if (kind != SYM_NULL && kind != SYM_ELEMENT && !ranges_equal(&ranges, &RANGES_ALL))
        vector_push(writer->explorer->arena, &writer->one->constraints,
                    (Constraint){writer->exported[id], false, keep_ranges(writer, &ranges)});
}

// What is not an input is exported anew for each case, since it may be something else in each.
static SVal export_value(Writer *writer, SVal value)
{
    SymId id = value.symbol;
    if (!sval_is_symbolic(value))
        return value;
    bool is_input = writer->explorer->symbols.list.items[id].is_input;
    assert(is_input || writer->path);
    if (is_input ? writer->exported[id] == NONE : writer->described[id] != writer->summary->cases.count) {
        SymExpr symbol = as_seen_by_caller(writer, id);
        symbol.left = export_value(writer, symbol.left);
        symbol.right = export_value(writer, symbol.right);
        writer->exported[id] = vector_push(writer->explorer->arena, &writer->summary->symbols, symbol);
        writer->described[id] = writer->summary->cases.count;
        if (!is_input)
            describe(writer, id);
    }
    return (SVal){writer->exported[id], value.offset};
}

static SymId export_symbol(Writer *writer, SymId id)
{
    return export_value(writer, sval_of(id)).symbol;
}

static void add_taken(Writer *writer, SymId object)
{
    if (!escapes_concern_callers(writer->path, object))
        return;
    SymId exported = export_symbol(writer, object);
    if (vector_has(&writer->one->taken, exported))
        return;
    vector_push(writer->explorer->arena, &writer->one->taken, exported);
}

static void export_conditions(Writer *writer)
{
    uint32_t count = 0;
    vector_each (const Constraint, constraint, &writer->path->constraints) {
        const SymExpr *symbol = path_symbol(writer->path, constraint->symbol);
        if (!symbol->is_input || constraint->ranges == &RANGES_ALL)
            continue;
        if (symbol->loads && !symbols_is_callers_variable(&writer->explorer->symbols, symbol) &&
            count++ >= MOST_CONDITIONS) {
            writer->one->is_exact = false;
            continue;
        }
        Constraint condition = {export_symbol(writer, constraint->symbol), false,
                                keep_ranges(writer, constraint->ranges)};
        vector_push(writer->explorer->arena, &writer->one->constraints, condition);
    }
}

static bool replaces_changed_input(const Path *path, const Cell *cell)
{
    vector_each (const Attribute, attribute, &path->attributes) {
        const SymExpr *old = path_symbol(path, attribute->symbol);
        if (attribute->state && old->kind == SYM_INITIAL && sval_equal(old->left, cell->address))
            return true;
    }
    return false;
}

// Whether a caller could lose a pointer that it follows, if it were not told of this write.
static bool is_of_interest(const Path *path, const Cell *cell)
{
    SymId object = path_object(path, cell->value);
    const SymExpr *held = path_symbol(path, object);
    if (cell->flags & CELL_FILL || !(cell->key & FIELD_KEY_MARK))
        return !path_symbol(path, cell->object)->is_global;
    return (path_is_private(path, object) || held->kind == SYM_PARAMETER || held->kind == SYM_INITIAL ||
            attribute_exists(path, cell->value)) &&
           held->kind != SYM_NULL && !path_has_escaped(path, object) &&
           !path_symbol(path, cell->object)->is_global;
}

static void leave_out(Writer *writer, const Cell *cell)
{
    Footprint *footprint = &writer->explorer->footprint;
    bool is_global = path_symbol(writer->path, cell->object)->is_global;
    if (is_global || escapes_concern_callers(writer->path, cell->object))
        field_set_add(is_global ? &footprint->forgets : &footprint->unlisted, cell->key);
    footprint->has_unlisted |= escapes_concern_callers(writer->path, cell->object);
    footprint->runs_unseen |= is_global && cell->key == KEY_ANY;
}

static void export_write(Writer *writer, const Cell *cell)
{
    Cell write = *cell;
    write.address = export_value(writer, cell->address);
    write.value = export_value(writer, cell->value);
    write.object = export_symbol(writer, cell->object);
    Link *link = path_keep_link(writer->explorer, cell->link);
    if (link) {
        link->from = export_symbol(writer, link->from);
        link->index = link->keep && !sval_is_symbolic(link->index) ? link->index : sval_of(SYM_ID_UNKNOWN);
    }
    write.link = link;
    vector_push(writer->explorer->arena, &writer->one->writes, write);
    add_taken(writer, path_object(writer->path, cell->value));
}

// The order in which a caller replays them: zeros, then what was forgotten, then single values.
static uint32_t rank_of(const Cell *cell)
{
    if (cell->flags & CELL_FILL)
        return cell->value.symbol == SYM_ID_ZERO ? 0 : 1;
    return cell->value.symbol == SYM_ID_UNKNOWN ? 2 : 3;
}

static bool is_visible(const Path *path, const Cell *cell)
{
    const SymExpr *base = path_symbol(path, cell->address.symbol);
    return cell->flags & CELL_WRITTEN &&
           (base->is_input || (base->kind == SYM_NEW && !path_has_escaped(path, cell->object)));
}

static bool is_wanted(const Path *path, const Cell *cell, uint32_t *count)
{
    const SymExpr *object = path_symbol(path, cell->object);
    return object->kind == SYM_NEW || is_of_interest(path, cell) || replaces_changed_input(path, cell) ||
           (*count < (object->is_global ? MOST_WRITES / 3 : MOST_WRITES) && ++*count);
}

static void export_writes(Writer *writer)
{
    const Path *path = writer->path;
    uint32_t count = 0;
    uint32_t link_count = 0;
    for (uint32_t rank = 0; rank <= 3; rank++) {
        vector_each (const Cell, cell, &path->cells) {
            if (rank_of(cell) != rank)
                continue;
            bool is_link = !links_slot(path, cell->object) &&
                           (links_is_followed(path, cell) ||
                            (cell->link && attribute_follows_links(path, cell->value.symbol)));
            if ((is_visible(path, cell) && is_wanted(path, cell, &count)) ||
                (is_link && link_count++ < MOST_LINKS))
                export_write(writer, cell);
            else if (is_visible(path, cell))
                leave_out(writer, cell);
        }
    }
    if (link_count > MOST_LINKS)
        path_hit_limit(writer->explorer, LIMIT_LINKS);
}

static void export_effects(Writer *writer)
{
    vector_each (const Attribute, attribute, &writer->path->attributes) {
        Attribute effect = *attribute;
        if (!effect.state || !effect.domain->on_exit || !effect.domain->on_exit(writer->path, &effect))
            continue;
        if (!effect.domain->follows_links) {
            add_taken(writer, effect.symbol);
            writer->summary->has_input_effects |= escapes_concern_callers(writer->path, effect.symbol);
        }
        effect.symbol = export_symbol(writer, effect.symbol);
        effect.origin = path_keep_trace(writer->explorer, effect.origin);
        effect.event = path_keep_trace(writer->explorer, effect.event);
        vector_push(writer->explorer->arena, &writer->one->effects, effect);
    }
}

static uint32_t result_classes(const Path *path)
{
    Ranges ranges = path->live.count ? constraints_ranges(path, path->live.items[0]) : RANGES_ALL;
    return ranges_classes(&ranges);
}

static void export_case(Writer *writer, Path *path)
{
    Arena *arena = writer->explorer->arena;
    vector_push(arena, &writer->summary->cases,
                (SummaryCase){.result_classes = result_classes(path),
                              .is_exact = path->is_exact,
                              .has_guessed = path->has_guessed});
    writer->path = path;
    writer->one = &vector_last(&writer->summary->cases);
    export_conditions(writer);
    for (uint32_t part = 0; part < MOST_RESULTS; part++)
        writer->one->results[part] =
            part < path->live.count ? export_value(writer, path->live.items[part]) : sval_of(SYM_ID_UNKNOWN);
    export_writes(writer);
    export_effects(writer);
    vector_each (const SymId, object, &path->escaped) {
        if (path_kind(path, *object) != SYM_PARAMETER)
            continue;
        SymId exported = export_symbol(writer, *object);
        vector_push(arena, &writer->one->escapes, exported);
        add_taken(writer, *object);
    }
}

static bool is_taken(const Writer *writer, SymId input)
{
    vector_each (const SummaryCase, one, &writer->summary->cases)
        vector_each (const SymId, taken, &one->taken)
            if (*taken == writer->exported[input])
                return true;
    return false;
}

// Only a path that has been left out has an effect on these.
static void lose_changed_inputs(Writer *writer)
{
    vector_each (const SymId, input, &writer->explorer->changed_inputs)
        if (writer->path && !is_taken(writer, *input))
            escapes_tell_callers(writer->path, *input);
}

static void export_footprint(Writer *writer)
{
    Footprint *footprint = &writer->summary->footprint;
    *footprint = writer->explorer->footprint;
    vector_each (LostContents, loss, &footprint->losses)
        loss->object = export_symbol(writer, loss->object);
    vector_each (SymId, escape, &footprint->escapes)
        *escape = export_symbol(writer, *escape);
    vector_each (SymId, callback, &footprint->callbacks)
        *callback = export_symbol(writer, *callback);
    vector_each (Requirement, requirement, &footprint->requirements) {
        requirement->symbol = export_symbol(writer, requirement->symbol);
        requirement->trace = path_keep_trace(writer->explorer, requirement->trace);
        for (Constraint *guard = requirement->guards; guard < requirement->guards + requirement->guard_count;
             guard++)
            *guard =
                (Constraint){export_symbol(writer, guard->symbol), false, keep_ranges(writer, guard->ranges)};
    }
}

#define MOVE_TO(arena, vector) \
    ((vector)->items = arena_copy((arena), (vector)->items, (vector)->count, sizeof *(vector)->items))

static const PathSummary *move_to(Arena *arena, PathSummary *summary)
{
    vector_each (SummaryCase, one, &summary->cases) {
        MOVE_TO(arena, &one->constraints);
        MOVE_TO(arena, &one->writes);
        MOVE_TO(arena, &one->effects);
        MOVE_TO(arena, &one->escapes);
        MOVE_TO(arena, &one->taken);
    }
    MOVE_TO(arena, &summary->symbols);
    MOVE_TO(arena, &summary->cases);
    MOVE_TO(arena, &summary->footprint.losses);
    MOVE_TO(arena, &summary->footprint.escapes);
    MOVE_TO(arena, &summary->footprint.callbacks);
    MOVE_TO(arena, &summary->footprint.requirements);
    return arena_copy(arena, summary, 1, sizeof *summary);
}

// Whether a path is the first with its class of result, or with some join key for that class.
static bool is_first_of_kind(const Path *path, Map *seen)
{
    Arena *arena = path->explorer->arena;
    uint32_t classes = result_classes(path);
    bool is_first = map_add(arena, seen, map_pair(classes, 0));
    for (uint32_t index = 0; index < path->keys.count; index++) {
        const Attribute *attribute = &path->attributes.items[index];
        if (escapes_concern_callers(path, attribute->symbol) ||
            (attribute->domain->follows_links && attribute->event))
            is_first |= map_add(arena, seen, map_pair(classes, path->keys.items[index]));
    }
    return is_first;
}

// For a case that the summary has no room for. It may have had effects, so callers lose sight of what their
// arguments hold.
static void drop_case(Path *path)
{
    path_hit_limit(path->explorer, LIMIT_CASES);
    path->explorer->footprint.loses_inputs = true;
}

static void reduce(PathList *paths, const JoinPoint *exit)
{
    joins_select(paths, exit, false);
    if (paths->count > EXACT_CASES)
        joins_merge(paths, exit, true);
    Map seen = {0};
    uint32_t kept = 0;
    for (uint32_t index = 0; index < paths->count; index++) {
        Path *path = paths->items[index];
        if (!is_first_of_kind(path, &seen) && kept + paths->count - index > USUAL_CASES)
            continue;
        if (kept < MOST_CASES)
            paths->items[kept++] = path;
        else
            drop_case(path);
    }
    if (kept < paths->count)
        paths->items[0]->explorer->footprint.is_sample = true;
    paths->count = kept;
}

static bool lacks_return(const Explorer *explorer)
{
    for (ValueId value = 0; value < explorer->ir->instructions.count; value++)
        if (function_at(explorer->ir, value)->op == OP_LEAVE &&
            map_get(&explorer->seen, map_pair(SEEN_LEAVE, value)) == NONE)
            return true;
    return false;
}

// By block: whether a loop or a callee in view comes before it, so that a sample may lack some of the paths
// to it.
static const bool *find_late_blocks(const Explorer *explorer)
{
    const IrFunction *ir = explorer->ir;
    const Callee *const *callees = explorer->function->callees;
    bool *is_late = arena_array(explorer->arena, bool, ir->blocks.count);
    for (BlockId block = 0; block < ir->blocks.count; block++) {
        is_late[block] |= explorer->flow.loop_ends[block] != 0;
        bool leads_on = is_late[block];
        for (ValueId value = ir->blocks.items[block].first; value < function_terminator(ir, block); value++)
            leads_on |= callees[value] && callees[value]->functions.count;
        IndexList successors = function_successors(ir, block);
        vector_each (const BlockId, successor, &successors)
            is_late[*successor] |= leads_on;
    }
    return is_late;
}

static uint32_t find_late_classes(const Explorer *explorer)
{
    const IrFunction *ir = explorer->ir;
    const bool *is_late = find_late_blocks(explorer);
    uint32_t classes = 0;
    for (BlockId block = 0; block < ir->blocks.count; block++) {
        ValueId end = function_terminator(ir, block);
        if (function_at(ir, end)->op != OP_RETURN || !function_at(ir, end)->operand_count)
            continue;
        ValueId result = function_operand(ir, end, 0);
        if (function_at(ir, result)->op != OP_PHI || function_at(ir, result)->block != block)
            return ranges_classes(&RANGES_ALL);
        IndexList sources = function_predecessors(ir, block);
        for (uint32_t index = 0; index < sources.count; index++) {
            const Instruction *one = function_at(ir, function_operand(ir, result, index));
            Ranges values = one->op == OP_CONSTANT ? ranges_between(one->number, one->number) : RANGES_ALL;
            classes |= is_late[sources.items[index]] || one->op != OP_CONSTANT ? ranges_classes(&values) : 0;
        }
    }
    return classes;
}

const PathSummary *summarise_paths(Explorer *explorer, PathList *paths, const JoinPoint *exit)
{
    vector_each (Path *, path, paths) {
        garbage_collect(*path, exit);
        attribute_notify_event(*path, (Event){EVENT_RETURN, .operand = NONE});
    }
    AttributeList conclusions = {0};
    vector_each (const Domain *const, domain, &explorer->domains)
        if ((*domain)->conclude)
            vector_push(explorer->outcome->arena, &conclusions, (*domain)->conclude(explorer, paths));
    reduce(paths, exit);
    uint32_t count = explorer->symbols.list.count;
    PathSummary summary = {facts_id(explorer->engine->graph.facts, explorer->function),
                           .conclusions = conclusions, .lacks_return = lacks_return(explorer)};
    summary.late_classes = explorer->footprint.is_sample ? find_late_classes(explorer) : 0;
    Writer writer = {explorer, &summary, vector_of_none(explorer->arena, count),
                     .described = arena_array(explorer->arena, uint32_t, count)};
    for (SymId id = SYM_ID_ZERO; id <= SYM_ID_UNKNOWN; id++)
        vector_push(explorer->arena, &summary.symbols, explorer->symbols.list.items[id]);
    vector_each (Path *, path, paths)
        export_case(&writer, *path);
    lose_changed_inputs(&writer);
    export_footprint(&writer);
    return move_to(explorer->outcome->arena, &summary);
}
