#include "cache/summaries.h"

#include "analysis/domains/refcount/refcount.h"
#include "analysis/engine/constraints.h"
#include "analysis/program/callees.h"

#define NUMBER(codec, field) transfer_number(codec, &(field), sizeof(field))

// For the index of an instruction. Callers cannot tell where in a callee something happens, so it is not
// hashed, and an edit that only moves it leaves their records good.
#define POSITION(codec, field) stream_number(&(codec)->stream, &(field), sizeof(field))

// Visits a vector's items once its length has been transferred.
#define transfer_each(codec, Type, item, vector)                                                          \
    (vector)->items = transfer_length(codec, (vector)->items, &(vector)->count, sizeof *(vector)->items); \
    vector_each (Type, item, vector)

static bool is_reading(const Codec *codec)
{
    return !codec->stream.output;
}

static inline void transfer_number(Codec *codec, void *value, size_t size)
{
    uint64_t number = stream_number(&codec->stream, value, size);
    if (!is_reading(codec))
        codec->hash = hash_add(codec->hash, number);
}

static void transfer_hash(Codec *codec, uint64_t *hash)
{
    stream_bytes(&codec->stream, hash, sizeof *hash);
    codec->hash = hash_add(codec->hash, *hash);
}

// Each item takes a byte at least.
static void *transfer_length(Codec *codec, void *items, uint32_t *count, size_t size)
{
    NUMBER(codec, *count);
    if (!is_reading(codec) || !*count)
        return items;
    codec->has_stranger |= *count > codec->stream.input.count - codec->stream.position;
    *count = codec->has_stranger ? 0 : *count;
    return arena_allocate(codec->stream.arena, *count, size);
}

static inline bool transfer_flag(Codec *codec, bool flag)
{
    uint8_t number = flag;
    NUMBER(codec, number);
    return number;
}

// What the program lacks is read as its first item, so that the rest can go on without a check.
static uint32_t transfer_index(Codec *codec, const Identities *identities, uint32_t index)
{
    bool is_known = index < identities->list.count;
    uint64_t identity = !is_reading(codec) && is_known ? identities->list.items[index] : 0;
    transfer_hash(codec, &identity);
    index = is_reading(codec) ? map_get(&identities->indices, identity) : index;
    codec->has_stranger |= index >= identities->list.count;
    return index < identities->list.count ? index : 0;
}

static FunctionId transfer_function(Codec *codec, FunctionId id)
{
    return transfer_flag(codec, id == codec->function)
               ? codec->function
               : transfer_index(codec, &codec->fingerprints->functions, id);
}

static EntityId transfer_entity(Codec *codec, EntityId id)
{
    return transfer_index(codec, &codec->fingerprints->entities, id);
}

static PlaceKey transfer_place(Codec *codec, PlaceKey key)
{
    if (transfer_flag(codec, key && !(key & FIELD_KEY_MARK)))
        return accesses_variable_key(transfer_entity(codec, key - 1));
    NUMBER(codec, key);
    return key;
}

void summaries_transfer_query(Codec *codec, Query *query)
{
    NUMBER(codec, query->kind);
    if (query->kind == QUERY_ENTITY)
        query->subject = transfer_entity(codec, query->subject);
    else if (query->kind != QUERY_POINTS && query->kind != QUERY_FIELD)
        query->subject = transfer_function(codec, query->subject);
    if (query->kind <= QUERY_ENTITY)
        return;
    NUMBER(codec, query->access);
    if (query->access == ACCESS_CALL)
        NUMBER(codec, query->key);
    else
        query->key = transfer_place(codec, query->key);
    if (query->kind == QUERY_REACH)
        query->left_out =
            transfer_flag(codec, query->left_out != NONE) ? transfer_function(codec, query->left_out) : NONE;
    NUMBER(codec, query->value);
    NUMBER(codec, query->number);
}

void summaries_add_callee(Codec *codec, const SharedTraces *traces)
{
    uint32_t callee = vector_push(codec->scratch, &codec->callees, traces);
    for (uint32_t index = 0; !is_reading(codec) && index < traces->count; index++) {
        uintptr_t address = (uintptr_t)traces->items[index].trace;
        *map_at(codec->scratch, &codec->inner_callees, address) = callee;
        *map_at(codec->scratch, &codec->inner_indices, address) = index;
    }
}

static uint64_t transfer_frames(Codec *codec, const Trace **place);

// A callee's trace is stored as its index in that summary, so a deep chain of calls costs no more, and the
// callee's code may move.
static uint64_t transfer_inner(Codec *codec, const Trace **place)
{
    uint32_t callee = *place ? map_get(&codec->inner_callees, (uintptr_t)*place) : NONE;
    if (!transfer_flag(codec, callee != NONE))
        return transfer_frames(codec, place);
    uint32_t index = map_get(&codec->inner_indices, (uintptr_t)*place);
    POSITION(codec, callee);
    POSITION(codec, index);
    codec->has_stranger |= callee >= codec->callees.count || index >= codec->callees.items[callee]->count;
    if (codec->has_stranger)
        return 0;
    const SharedTrace *inner = &codec->callees.items[callee]->items[index];
    if (is_reading(codec))
        *place = inner->trace;
    return inner->hash;
}

// TRACE_RESULT and TRACE_INDIRECT are the largest numbers, which would take five bytes.
static void transfer_operand(Codec *codec, uint32_t *operand)
{
    uint32_t wrapped = *operand - TRACE_INDIRECT;
    NUMBER(codec, wrapped);
    *operand = wrapped + TRACE_INDIRECT;
}

// What a domain may read of the instruction that a callee's trace is about, such as the kind of a slot or the
// model of a call. Nothing else of it is sure to be the same when a caller's record is used again.
static uint64_t shape_of(const Trace *trace)
{
    const IrFunction *ir = trace->function->ir;
    if (trace->at >= ir->instructions.count)
        return 0;
    const Instruction *instruction = trace_instruction(trace);
    const Callee *callee = trace->function->callees[trace->at];
    uint64_t shape = map_pair(1U + instruction->op,
                              instruction->op == OP_SLOT ? ir->slots.items[instruction->number].kind : 0);
    return callee && callee->model ? map_mix(shape, callees_model_identity(callee->model)) : shape;
}

static uint64_t hash_frame(const Codec *codec, const Trace *trace, FunctionId function)
{
    uint64_t hash = hash_add(codec->fingerprints->functions.list.items[function], shape_of(trace));
    return hash_add(hash_add(hash, map_pair(trace->operand, trace->holder)), trace->kind);
}

// When writing, returns the trace's hash. A position holds only as long as its function's code does.
static uint64_t transfer_frames(Codec *codec, const Trace **place)
{
    if (!transfer_flag(codec, *place))
        return 0;
    const Facts *facts = codec->engine->graph.facts;
    Trace trace = *place ? **place : (Trace){facts_function(facts, 0), .at = 0};
    FunctionId function = transfer_function(codec, facts_id(facts, trace.function));
    codec->has_loose_position |= !is_reading(codec) && map_get(&codec->bodies, function) == NONE;
    trace.function = facts_function(facts, function);
    POSITION(codec, trace.at);
    transfer_operand(codec, &trace.operand);
    transfer_operand(codec, &trace.holder);
    NUMBER(codec, trace.kind);
    uint64_t inner = transfer_inner(codec, &trace.inner);
    uint64_t earlier = transfer_frames(codec, &trace.earlier);
    if (!is_reading(codec))
        return hash_add(hash_add(hash_frame(codec, &trace, function), inner), earlier);
    *place = arena_copy(codec->stream.arena, &trace, 1, sizeof trace);
    return 0;
}

static void transfer_trace(Codec *codec, const Trace **place)
{
    uint64_t hash = transfer_frames(codec, place);
    if (!*place)
        return;
    transfer_hash(codec, &hash);
    vector_push(codec->scratch, &codec->traces, (SharedTrace){*place, hash});
}

static void transfer_value(Codec *codec, SVal *value)
{
    NUMBER(codec, value->symbol);
    NUMBER(codec, value->offset);
}

static void transfer_ranges(Codec *codec, Ranges *ranges)
{
    NUMBER(codec, ranges->count);
    for (uint32_t index = 0; index < ranges->count && index < MOST_RANGES; index++) {
        NUMBER(codec, ranges->items[index].low);
        NUMBER(codec, ranges->items[index].high);
    }
}

// Most constraints have one of a few sets, which are stored as their numbers.
static void transfer_constraint(Codec *codec, Constraint *constraint)
{
    uint32_t index = is_reading(codec) ? 0 : constraints_find_common(constraint->ranges);
    NUMBER(codec, constraint->symbol);
    NUMBER(codec, index);
    if (is_reading(codec))
        constraint->ranges =
            index < COMMON_RANGES_COUNT ? COMMON_RANGES[index] : arena_new(codec->stream.arena, Ranges);
    if (index >= COMMON_RANGES_COUNT)
        transfer_ranges(codec, (Ranges *)constraint->ranges);
}

static void transfer_symbol(Codec *codec, SymExpr *symbol)
{
    NUMBER(codec, symbol->kind);
    NUMBER(codec, symbol->detail);
    NUMBER(codec, symbol->ordinal);
    if (symbol->kind == SYM_GLOBAL)
        symbol->id = transfer_entity(codec, symbol->id);
    else if (symbol->kind == SYM_NULL || symbol->kind == SYM_INTERIOR)
        POSITION(codec, symbol->id);
    else
        NUMBER(codec, symbol->id);
    NUMBER(codec, symbol->iteration);
    transfer_value(codec, &symbol->left);
    transfer_value(codec, &symbol->right);
    NUMBER(codec, symbol->key);
    NUMBER(codec, symbol->loads);
    NUMBER(codec, symbol->is_input);
    NUMBER(codec, symbol->is_global);
}

static const Keep *transfer_keep(Codec *codec, const Keep *keep)
{
    const Fingerprints *fingerprints = codec->fingerprints;
    if (!transfer_flag(codec, keep))
        return NULL;
    uint32_t index =
        transfer_index(codec, &fingerprints->keeps, map_get(&fingerprints->keep_indices, (uintptr_t)keep));
    return codec->has_stranger ? keep : fingerprints->keep_list.items[index];
}

static void transfer_link(Codec *codec, const Link **place)
{
    if (!transfer_flag(codec, *place))
        return;
    Link link = *place ? **place : (Link){0};
    transfer_trace(codec, &link.trace);
    link.keep = transfer_keep(codec, link.keep);
    transfer_value(codec, &link.index);
    NUMBER(codec, link.from);
    NUMBER(codec, link.from_key);
    NUMBER(codec, link.counter);
    NUMBER(codec, link.is_indirect);
    if (is_reading(codec))
        *place = arena_copy(codec->stream.arena, &link, 1, sizeof link);
}

static void transfer_cell(Codec *codec, Cell *cell)
{
    transfer_value(codec, &cell->address);
    transfer_value(codec, &cell->value);
    NUMBER(codec, cell->object);
    NUMBER(codec, cell->key);
    NUMBER(codec, cell->size);
    NUMBER(codec, cell->flags);
    transfer_link(codec, &cell->link);
}

static void transfer_attribute(Codec *codec, Attribute *attribute)
{
    uint32_t domain = 0;
    while (attribute->domain && codec->engine->domains.items[domain] != attribute->domain)
        domain++;
    NUMBER(codec, domain);
    attribute->domain = codec->engine->domains.items[domain % codec->engine->domains.count];
    NUMBER(codec, attribute->symbol);
    NUMBER(codec, attribute->state);
    NUMBER(codec, attribute->flags);
    if (attribute->domain == &refcount_domain && attribute->state == FROM_FIELD)
        attribute->tag = transfer_place(codec, attribute->tag);
    else
        NUMBER(codec, attribute->tag);
    NUMBER(codec, attribute->offset);
    transfer_trace(codec, &attribute->origin);
    transfer_trace(codec, &attribute->event);
    for (size_t index = 0; index < COUNT_OF(attribute->counts); index++)
        NUMBER(codec, attribute->counts[index]);
}

static void transfer_indices(Codec *codec, Indices *indices)
{
    transfer_each (codec, uint32_t, index, indices)
        NUMBER(codec, *index);
}

static void transfer_case(Codec *codec, SummaryCase *one)
{
    transfer_each (codec, Constraint, constraint, &one->constraints)
        transfer_constraint(codec, constraint);
    transfer_each (codec, Cell, write, &one->writes)
        transfer_cell(codec, write);
    transfer_each (codec, Attribute, effect, &one->effects)
        transfer_attribute(codec, effect);
    transfer_indices(codec, &one->escapes);
    transfer_indices(codec, &one->taken);
    for (uint32_t part = 0; part < MOST_RESULTS; part++)
        transfer_value(codec, &one->results[part]);
    NUMBER(codec, one->result_classes);
    NUMBER(codec, one->is_exact);
    NUMBER(codec, one->has_guessed);
}

static void transfer_requirement(Codec *codec, Requirement *requirement)
{
    NUMBER(codec, requirement->symbol);
    NUMBER(codec, requirement->kind);
    NUMBER(codec, requirement->is_optional);
    NUMBER(codec, requirement->is_early);
    NUMBER(codec, requirement->guard_count);
    for (uint32_t index = 0; index < requirement->guard_count && index < MOST_GUARDS; index++)
        transfer_constraint(codec, &requirement->guards[index]);
    transfer_trace(codec, &requirement->trace);
}

static void transfer_fields(Codec *codec, FieldSet *set)
{
    if (!transfer_flag(codec, !field_set_is_empty(set)))
        return;
    STREAM_VALUE(&codec->stream, set->words);
    if (!is_reading(codec))
        codec->hash = hash_add(codec->hash, map_hash(set->words, sizeof set->words));
}

static void transfer_footprint(Codec *codec, Footprint *footprint)
{
    transfer_fields(codec, &footprint->forgets);
    transfer_fields(codec, &footprint->unlisted);
    transfer_fields(codec, &footprint->may_write);
    NUMBER(codec, footprint->has_unlisted);
    NUMBER(codec, footprint->is_sample);
    NUMBER(codec, footprint->forgets_all);
    NUMBER(codec, footprint->runs_unseen);
    NUMBER(codec, footprint->loses_inputs);
    transfer_each (codec, LostContents, loss, &footprint->losses)
        NUMBER(codec, *loss);
    transfer_indices(codec, &footprint->escapes);
    transfer_indices(codec, &footprint->callbacks);
    transfer_each (codec, Requirement, requirement, &footprint->requirements)
        transfer_requirement(codec, requirement);
}

void summaries_transfer_summary(Codec *codec, PathSummary *summary)
{
    summary->function = transfer_function(codec, summary->function);
    transfer_each (codec, SymExpr, symbol, &summary->symbols)
        transfer_symbol(codec, symbol);
    transfer_each (codec, SummaryCase, one, &summary->cases)
        transfer_case(codec, one);
    transfer_each (codec, Attribute, conclusion, &summary->conclusions)
        transfer_attribute(codec, conclusion);
    NUMBER(codec, summary->has_input_effects);
    NUMBER(codec, summary->lacks_return);
    NUMBER(codec, summary->late_classes);
    transfer_footprint(codec, &summary->footprint);
}

static void transfer_holding(Codec *codec, Holding *holding)
{
    transfer_link(codec, &holding->link);
    transfer_link(codec, &holding->outer);
    NUMBER(codec, holding->root_kind);
    if (transfer_flag(codec, holding->root_name)) {
        holding->root = transfer_entity(codec, holding->root);
        holding->root_name = program_entity(codec->engine->program, holding->root)->name;
    } else {
        NUMBER(codec, holding->root);
    }
    holding->key = transfer_place(codec, holding->key);
    holding->first_key = transfer_place(codec, holding->first_key);
    NUMBER(codec, holding->is_in_root);
}

static void transfer_branch(Codec *codec, Branch *branch)
{
    NUMBER(codec, branch->at);
    NUMBER(codec, branch->successor);
    NUMBER(codec, branch->count);
    NUMBER(codec, branch->subject);
    NUMBER(codec, branch->is_guard);
    NUMBER(codec, branch->is_assumed);
}

static void transfer_violation(Codec *codec, Violation *violation)
{
    NUMBER(codec, violation->kind);
    transfer_attribute(codec, &violation->attribute);
    violation->domain = violation->attribute.domain;
    transfer_trace(codec, &violation->at);
    transfer_trace(codec, &violation->leave);
    transfer_trace(codec, &violation->context);
    transfer_each (codec, Branch, branch, &violation->branches)
        transfer_branch(codec, branch);
    transfer_holding(codec, &violation->holding);
    transfer_ranges(codec, &violation->results);
    NUMBER(codec, violation->is_rare);
    NUMBER(codec, violation->since);
}

void summaries_transfer_outcome(Codec *codec, Outcome *outcome)
{
    NUMBER(codec, outcome->limits_hit);
    transfer_indices(codec, &outcome->dead_edges);
    transfer_each (codec, Violation, violation, &outcome->violations)
        transfer_violation(codec, violation);
}
