// Tells which values of a function are the same object.
#include "checks/cycles/graph.h"

static NodeId add_node(Graph *graph, Node node)
{
    return vector_push(graph->owners->arena, &graph->nodes, node);
}

static NodeId root_for(Graph *graph, ValueId value)
{
    return add_node(graph, (Node){.parent = NONE, .value = value});
}

static NodeId child_of(Graph *graph, NodeId parent, Reference link, ValueId value)
{
    if (parent == NONE)
        return root_for(graph, value);
    Arena *arena = graph->owners->arena;
    uint64_t key = map_pair(parent << 3 | link.kind, link.key);
    NodeId child = map_get(&graph->by_link, key);
    if (child != NONE)
        return child;
    link.is_found = true;
    child = *map_at(arena, &graph->by_link, key) = add_node(graph, (Node){parent, link, value});
    if (link.is_strong)
        vector_push(arena, &graph->edges,
                    (Edge){parent, child, NONE, {arena_copy(arena, &link, 1, sizeof link), 1, 1}});
    return child;
}

static NodeId root_of(const Graph *graph, NodeId node)
{
    while (graph->nodes.items[node].parent != NONE)
        node = graph->nodes.items[node].parent;
    return node;
}

static Point point_at(const Graph *graph, ValueId value)
{
    return (Point){facts_id(graph->owners->facts, graph->function), value};
}

Reference nodes_field_link(const Graph *graph, PlaceKey key, ValueId value)
{
    const Field *field = owners_field(graph->owners, key);
    FieldOwnership ownership = field->ownership;
    bool is_strong = ownership == FIELD_MANAGED ||
                     (field->owning_store.function != NONE && (ownership == FIELD_OWNS || field->variable));
    return (Reference){.kind = LINK_FIELD,
                       .is_strong = is_strong,
                       .key = key,
                       .name = field->name,
                       .point = point_at(graph, value)};
}

Reference nodes_property_link(const Graph *graph, ValueId send)
{
    const Signature *signature = program_called(graph->function, send);
    const char *name = unit_string(graph->function->unit, signature->property);
    return (Reference){.kind = LINK_PROPERTY,
                       .is_strong = signature->grip == GRIP_STRONG,
                       .key = accesses_name_key(name),
                       .name = name,
                       .point = point_at(graph, send)};
}

// Each is an object of its own, since two elements are seldom the same one.
static NodeId element_of(Graph *graph, ValueId collection, ValueId value)
{
    Reference link = {.kind = LINK_ELEMENT, .is_strong = true, .key = value, .point = point_at(graph, value)};
    return child_of(graph, collection == NONE ? NONE : nodes_of(graph, collection), link, value);
}

// Apart from its first value, such a variable is reached through its own pointer to itself.
ValueId nodes_block_variable(const IrFunction *ir, ValueId access)
{
    ValueId base = function_base(ir, function_operand(ir, access, 0));
    if (function_at(ir, base)->op == OP_LOAD)
        base = function_base(ir, function_operand(ir, base, 0));
    const Instruction *slot = function_at(ir, base);
    return slot->op == OP_SLOT && ir->slots.items[slot->number].kind == SLOT_BLOCK_VARIABLE ? base : NONE;
}

// Returns the object that was last put in a __block or __weak variable before it is read, or NONE.
static ValueId latest_content(const Graph *graph, ValueId slot, ValueId read)
{
    const Function *function = graph->function;
    const IrFunction *ir = function->ir;
    for (ValueId value = read; value-- > 0;) {
        const Model *model = function->callees[value] ? function->callees[value]->contract : NULL;
        if (function_at(ir, value)->op == OP_STORE && nodes_block_variable(ir, value) == slot)
            return function_operand(ir, value, 1);
        if (model && model->stores.count && model->stores.items[0].from.kind == PLACE_PARAMETER &&
            program_argument(function, value, 1) == slot)
            return program_argument(function, value, model->stores.items[0].from.parameter);
    }
    return NONE;
}

static NodeId node_in_variable(Graph *graph, ValueId slot, ValueId read)
{
    ValueId content = latest_content(graph, slot, read);
    NodeId node = content == NONE ? NONE : nodes_of(graph, content);
    return node == NONE ? root_for(graph, read) : node;
}

static NodeId node_at(Graph *graph, ValueId address, ValueId read, PlaceKey key)
{
    const IrFunction *ir = graph->function->ir;
    int64_t offset = 0;
    ValueId holder = function_strip_offsets(ir, address, &offset);
    Op op = (Op)function_at(ir, holder)->op;
    if (op == OP_INDEX || op == OP_SLOT)
        return op == OP_SLOT ? node_in_variable(graph, holder, read) : root_for(graph, read);
    NodeId *parent =
        op == OP_SYMBOL ? map_at(graph->owners->arena, &graph->by_value, map_pair(1, holder)) : NULL;
    if (parent)
        return *parent == NONE || offset ? (*parent = root_for(graph, read)) : *parent;
    Reference link =
        key ? nodes_field_link(graph, key, read) : (Reference){.kind = LINK_OTHER, .key = (uint32_t)offset};
    return child_of(graph, nodes_of(graph, holder), link, read);
}

static NodeId node_of_load(Graph *graph, ValueId load)
{
    const IrFunction *ir = graph->function->ir;
    ValueId collection = origins_collection(graph->function, load);
    ValueId variable = nodes_block_variable(ir, load);
    if (collection != NONE)
        return element_of(graph, collection, load);
    if (variable != NONE)
        return node_in_variable(graph, variable, load);
    return node_at(graph, function_operand(ir, load, 0), load, function_at(ir, load)->field);
}

bool nodes_is_block(const Graph *graph, NodeId node)
{
    const Function *function = graph->function;
    const Instruction *origin = function_at(function->ir, graph->nodes.items[node].value);
    if (origin->op == OP_PARAMETER)
        return program_input(function, (uint32_t)origin->number)->kind == DECLARED_BLOCK;
    if (function->callees[graph->nodes.items[node].value])
        return program_called(function, graph->nodes.items[node].value)->result.kind == DECLARED_BLOCK;
    return origin->op == OP_SLOT && function->ir->slots.items[origin->number].kind == SLOT_BLOCK;
}

static NodeId node_of_modelled(Graph *graph, ValueId call, const Model *model)
{
    const Function *function = graph->function;
    const Keep *keep = model->keeps.count ? &model->keeps.items[0] : NULL;
    if (model->has_arc_kind &&
        (model->arc_kind == ARC_LOAD_WEAK || model->arc_kind == ARC_LOAD_WEAK_RETAINED)) {
        ValueId address = function_operand(function->ir, call, 1);
        return node_at(graph, address, call, function_at(function->ir, address)->field);
    }
    if (model->element.of.kind == PLACE_PARAMETER)
        return element_of(graph, program_argument(function, call, model->element.of.parameter), call);
    // The copy of a block has the same captures.
    ValueId copied = keep && keep->manner == KEEP_COPY && keep->in.kind == PLACE_RESULT
                         ? program_argument(function, call, keep->parameter)
                         : NONE;
    NodeId original = copied == NONE ? NONE : nodes_of(graph, copied);
    return original != NONE && nodes_is_block(graph, original) ? original : root_for(graph, call);
}

NodeId nodes_import(Graph *graph, ValueId call, const Graph *callee, NodeId node)
{
    const Node *inner = &callee->nodes.items[node];
    const Instruction *origin = function_at(callee->function->ir, inner->value);
    if (inner->parent != NONE) {
        NodeId parent = nodes_import(graph, call, callee, inner->parent);
        return parent == NONE ? NONE : child_of(graph, parent, inner->link, call);
    }
    if (origin->op != OP_PARAMETER)
        return node == callee->result ? nodes_of(graph, call) : NONE;
    IndexList operands = function_operands(graph->function->ir, call);
    return origin->number + 1 < operands.count ? nodes_of(graph, operands.items[origin->number + 1]) : NONE;
}

static NodeId node_of_call(Graph *graph, ValueId call)
{
    const Function *function = graph->function;
    const Callee *callee = function->callees[call];
    const Graph *inner = graph_of_callee(graph, call);
    if (callee->contract)
        return node_of_modelled(graph, call, callee->contract);
    if (inner && inner->result != NONE &&
        function_at(inner->function->ir, inner->nodes.items[root_of(inner, inner->result)].value)->op ==
            OP_PARAMETER) {
        NodeId node = nodes_import(graph, call, inner, inner->result);
        return node == NONE ? root_for(graph, call) : node;
    }
    if (!inner && program_called(function, call)->property &&
        function_at(function->ir, call)->operand_count == 2 &&
        !(function_at(function->ir, call)->flags & IS_TO_CLASS))
        return child_of(graph, nodes_of(graph, function_operand(function->ir, call, 1)),
                        nodes_property_link(graph, call), call);
    return root_for(graph, call);
}

NodeId nodes_of(Graph *graph, ValueId value)
{
    const Function *function = graph->function;
    ValueId origin = origins_only(graph->owners->facts, function, value);
    value = origin == NONE ? origins_strip(graph->owners->facts, function, value) : origin;
    Op op = (Op)function_at(function->ir, value)->op;
    NodeId node = map_get(&graph->by_value, value);
    if (node != NONE || op == OP_CONSTANT || op == OP_UNDEFINED || op == OP_SYMBOL)
        return node;
    // A loop may lead from a value back to itself, which then finds this stand-in.
    node = *map_at(graph->owners->arena, &graph->by_value, value) = root_for(graph, value);
    if (op == OP_LOAD || function->callees[value])
        node = op == OP_LOAD ? node_of_load(graph, value) : node_of_call(graph, value);
    return *map_at(graph->owners->arena, &graph->by_value, value) = node;
}
