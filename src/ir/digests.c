// An index into one of the unit's tables changes with every edit, so what it leads to is hashed in its place.
// Spans and the names of variables only serve messages, and are left out.
#include "ir/digests.h"

#include "support/map.h"

typedef struct {
    Arena arena;
    const Unit *unit;
    Map records;          // whose fields the unit can name
    uint64_t *signatures; // by signature; 0 until it is needed
} Digester;

#define HASH_ITEMS(hash, vector) \
    hash_add(hash, map_hash((vector)->items, (vector)->count * sizeof *(vector)->items))

static uint64_t hash_string(const Digester *digester, uint64_t hash, StringId id)
{
    return id ? map_mix_string(hash, unit_string(digester->unit, id)) : hash_add(hash, 0);
}

static uint64_t hash_declared(const Digester *digester, uint64_t hash, const Declared *declared)
{
    hash = hash_add(hash, map_pair(declared->kind, declared->flags));
    hash = hash_add(hash, map_pair(declared->record, declared->prototype));
    bool is_system = declared->span && unit_is_system(digester->unit, declared->span);
    hash = hash_add(hash, map_pair(map_get(&digester->records, declared->record), is_system));
    hash = hash_string(digester, hash, declared->inner_type);
    return hash_string(digester, hash_string(digester, hash, declared->type), declared->family);
}

static uint64_t hash_signature(const Digester *digester, SignatureId id)
{
    if (digester->signatures[id])
        return digester->signatures[id];
    const Signature *signature = &digester->unit->signatures.items[id];
    const uint32_t numbers[] = {id != 0,
                                signature->promises,
                                signature->consumes_self,
                                signature->is_variadic,
                                signature->deallocator_parameter,
                                signature->grip,
                                signature->prototype,
                                signature->is_library_method};
    uint64_t hash = hash_string(digester, map_hash(numbers, sizeof numbers), signature->property);
    hash = hash_declared(digester, hash, &signature->result);
    for (uint32_t number = 1; number <= signature->parameter_count; number++)
        hash = hash_declared(digester, hash, unit_parameter(digester->unit, id, number));
    return digester->signatures[id] = hash;
}

uint64_t digests_label(const Unit *unit, const Symbol *symbol)
{
    return symbol->contents ? symbol->contents : map_mix_string(0, unit_string(unit, symbol->name));
}

static uint64_t hash_symbol(const Digester *digester, uint64_t hash, SymbolId id)
{
    const Symbol *symbol = &digester->unit->symbols.items[id];
    hash = hash_add(hash_add(hash, digests_label(digester->unit, symbol)),
                    map_pair(symbol->kind, symbol->linkage));
    return hash_add(hash, hash_signature(digester, symbol->signature));
}

static uint64_t hash_interface(const Digester *digester, const IrFunction *function)
{
    const Unit *unit = digester->unit;
    const FunctionHead *head = &function->head;
    const uint32_t numbers[] = {unit->pointer_size, unit->uses_arc,  unit->has_exceptions,
                                head->kind,         head->is_direct, head->is_synthesized};
    uint64_t hash = hash_symbol(digester, map_hash(numbers, sizeof numbers), head->symbol);
    hash = hash_string(digester, hash_string(digester, hash, head->class_name), head->selector);
    vector_each (const Input, input, &function->inputs)
        hash = hash_add(hash, map_pair(input->number, function_at(function, input->value)->type));
    return hash;
}

// Only a send's text, its class, is for the analyses. That of a call or a store is for messages.
static uint64_t hash_site(const Digester *digester, uint64_t hash, const Instruction *instruction)
{
    const Site *site = &digester->unit->sites.items[instruction->site];
    hash = hash_add(hash, hash_signature(digester, site->signature));
    hash = hash_string(digester, hash, instruction->op == OP_SEND ? site->text : 0);
    for (uint32_t operand = 1; operand < instruction->operand_count; operand++) {
        const Argument *argument = unit_argument(digester->unit, instruction, operand);
        hash = hash_add(hash, map_pair(argument->number, argument->flags));
        hash = hash_string(digester, hash, argument->place_type);
    }
    return hash;
}

static uint64_t hash_instruction(const Digester *digester, uint64_t hash, const Instruction *instruction)
{
    uint32_t kind = (uint32_t)instruction->op << 24 | (uint32_t)instruction->type << 16 |
                    (uint32_t)instruction->bits << 8 | instruction->detail;
    hash = hash_add(hash, map_pair(kind, instruction->flags));
    hash = hash_add(hash, map_pair(instruction->field, instruction->operand_count));
    hash = instruction->op == OP_SYMBOL ? hash_symbol(digester, hash, (SymbolId)instruction->number)
                                        : hash_add(hash, (uint64_t)instruction->number);
    return instruction->site ? hash_site(digester, hash, instruction) : hash;
}

static uint64_t hash_code(const Digester *digester, const IrFunction *function)
{
    uint64_t hash = hash_add(function->digests.interface,
                             map_pair(function->head.has_hidden_exit, function->head.has_hidden_code));
    hash = HASH_ITEMS(HASH_ITEMS(hash, &function->inputs), &function->blocks);
    hash = HASH_ITEMS(HASH_ITEMS(hash, &function->operands), &function->edges);
    vector_each (const Slot, slot, &function->slots) {
        const uint32_t numbers[] = {slot->kind,       slot->size,      slot->name != 0,
                                    slot->scope != 0, slot->is_strong, slot->is_of_macro};
        hash = hash_add(hash, map_hash(numbers, sizeof numbers));
    }
    vector_each (const Instruction, instruction, &function->instructions)
        hash = hash_instruction(digester, hash, instruction);
    return hash;
}

void digests_take(Unit *unit)
{
    Digester digester = {.unit = unit};
    digester.signatures = arena_array(&digester.arena, uint64_t, unit->signatures.count);
    vector_each (const FieldName, field, &unit->fields)
        if (field->record)
            map_add(&digester.arena, &digester.records, field->record);
    vector_each (IrFunction, function, &unit->functions) {
        function->digests.interface = hash_interface(&digester, function);
        function->digests.code = hash_code(&digester, function);
    }
    arena_free(&digester.arena);
}
