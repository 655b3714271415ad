// Whatever else effects, anchors, captures, takers, dereferences or nullness come to read of the program must
// join the key.
#include "analysis/facts/recall.h"

#include "analysis/program/callees.h"

Recall recall_start(Arena *arena, const Facts *facts, Memos *memos)
{
    return (Recall){facts, memos, .outsides = arena_array(arena, uint64_t, facts->program.functions.count)};
}

static uint64_t hash_body(const Recall *recall, uint64_t hash, const Function *caller, FunctionId body)
{
    return hash_add(hash, recall->outsides[body] + facts_has_rival(recall->facts, caller, body));
}

static uint64_t hash_call(const Recall *recall, uint64_t hash, const Function *function, const Callee *callee)
{
    hash = hash_add(hash, map_pair(callee->functions.count, callee->is_complete + 2U * callee->returns_null));
    vector_each (const FunctionId, body, &callee->functions)
        hash = hash_body(recall, hash, function, *body);
    return hash_add(hash, callees_model_identity(callee->model));
}

// A function that is only named may be run as a callback or a block.
static uint64_t hash_symbol(const Recall *recall, uint64_t hash, const Function *function, ValueId value)
{
    const Program *program = &recall->facts->program;
    StringId format = function->unit->symbols.items[function_at(function->ir, value)->number].format;
    FunctionId body = callees_body_of(program, function, value);
    hash = hash_add(hash, map_pair(program_entity(program, program_entity_of(function, value))->is_optional,
                                   body != NONE));
    hash = format ? map_mix_string(hash, unit_string(function->unit, format)) : hash;
    return body == NONE ? hash : hash_body(recall, hash, function, body);
}

static uint64_t hash_variant(uint64_t hash, const Variant *variant)
{
    return hash_add(hash_add(hash, variant->named_digest), map_pair(variant->varies, variant->asserts));
}

// The order in which an SCC is solved follows that of the dependents.
static uint64_t hash_member(const Recall *recall, uint64_t hash, FunctionId id)
{
    const Facts *facts = recall->facts;
    const Function *function = facts_function(facts, id);
    hash = hash_add(hash, function->ir->digests.code);
    hash = facts->variants ? hash_variant(hash, &facts->variants[id]) : hash;
    for (ValueId value = 0; value < function->ir->instructions.count; value++) {
        if (function->callees[value])
            hash = hash_call(recall, hash, function, function->callees[value]);
        else if (function_at(function->ir, value)->op == OP_SYMBOL)
            hash = hash_symbol(recall, hash, function, value);
    }
    for (uint32_t index = 0; facts->sccs.is_recursive[id] && index < function->dependents.count; index++)
        if (facts->sccs.scc_of[function->dependents.items[index]] == facts->sccs.scc_of[id])
            hash = hash_add(hash, recall->outsides[function->dependents.items[index]]);
    return hash;
}

// Until they have summaries, the members are known by their places in the SCC.
static uint64_t key_of(Recall *recall)
{
    uint64_t key = map_mix(models_digest(recall->facts->program.models), recall->facts->standard);
    for (uint32_t index = 0; index < recall->members->count; index++)
        recall->outsides[recall->members->items[index]] = hash_add(0, index);
    vector_each (const FunctionId, member, recall->members)
        key = hash_member(recall, key, *member);
    return key;
}

static void transfer_summaries(Stream *stream, void *result)
{
    const Recall *recall = result;
    vector_each (const FunctionId, member, recall->members) {
        Summary *summary = &recall->facts->summaries[*member];
        stream_bytes(stream, summary->inputs,
                     facts_input_count(recall->facts, *member) * sizeof(InputSummary));
        STREAM_VALUE(stream, summary->effects);
        STREAM_VALUE(stream, summary->result_anchor);
        STREAM_VALUE(stream, summary->may_return);
        STREAM_VALUE(stream, summary->returns_nonnull);
    }
}

static void note_outsides(const Recall *recall)
{
    vector_each (const FunctionId, member, recall->members) {
        const IrFunction *ir = facts_function(recall->facts, *member)->ir;
        const Summary *summary = facts_summary_of(recall->facts, *member);
        uint64_t hash = hash_add(ir->digests.interface,
                                 map_hash(summary->inputs, ir->inputs.count * sizeof(InputSummary)));
        hash = hash_add(hash, map_hash(&summary->effects, sizeof summary->effects));
        recall->outsides[*member] = hash_add(
            hash, map_pair(summary->result_anchor, summary->may_return + 2U * summary->returns_nonnull));
    }
}

bool recall_scc(Recall *recall, const Indices *members)
{
    recall->members = members;
    recall->key = key_of(recall);
    if (!memos_recall(recall->memos, recall->key, transfer_summaries, recall))
        return false;
    note_outsides(recall);
    return true;
}

void recall_keep(Recall *recall)
{
    memos_keep(recall->memos, recall->key, transfer_summaries, recall);
    note_outsides(recall);
}
