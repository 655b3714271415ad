#include "analysis/program/classes.h"

typedef struct {
    const Classes *classes;
    const char *selector;
    bool is_to_class;
    Indices methods; // all with this selector
} Send;

Classes classes_collect(Arena *arena, const Program *program)
{
    Classes classes = {.program = program};
    for (const Unit *unit = program->units; unit < program->units + program->unit_count; unit++) {
        vector_each (const Class, class, &unit->classes) {
            uint32_t *index = name_map_at(arena, &classes.class_indices, unit_string(unit, class->name));
            if (*index == NONE)
                *index = vector_push(arena, &classes.superclasses, unit_string(unit, class->superclass));
        }
    }
    for (FunctionId id = 0; id < program->functions.count; id++) {
        const Function *function = &program->functions.items[id];
        if (!function->ir->head.selector)
            continue;
        uint32_t *index = name_map_at(arena, &classes.selector_indices,
                                      unit_string(function->unit, function->ir->head.selector));
        if (*index == NONE)
            *index = vector_push(arena, &classes.methods, (Indices){0});
        vector_push(arena, &classes.methods.items[*index], id);
    }
    return classes;
}

const char *classes_superclass(const Classes *classes, const char *name)
{
    uint32_t index = name_map_get(&classes->class_indices, name);
    return index == NONE ? "" : classes->superclasses.items[index];
}

bool classes_descends_from(const Classes *classes, const char *name, const char *ancestor)
{
    for (int depth = 0; depth < DEEPEST_HIERARCHY && *name; depth++) {
        name = classes_superclass(classes, name);
        if (text_equal(name, ancestor))
            return true;
    }
    return false;
}

// Adds the methods of one class, or else those of all its subclasses. Every class descends from "".
static void add_methods(const Send *send, const char *class_name, bool of_subclasses, Callee *callee)
{
    const Program *program = send->classes->program;
    vector_each (const FunctionId, id, &send->methods) {
        const Function *method = &program->functions.items[*id];
        const char *owner = unit_string(method->unit, method->ir->head.class_name);
        bool is_owner = of_subclasses ? classes_descends_from(send->classes, owner, class_name)
                                      : text_equal(owner, class_name);
        if (is_owner && (method->ir->head.kind == FUNCTION_CLASS_METHOD) == send->is_to_class)
            vector_push(program->arena, &callee->functions, *id);
    }
}

static Callee find_inherited(const Send *send, const char *class_name)
{
    const Models *models = send->classes->program->models;
    Callee callee = {0};
    for (int depth = 0; depth < DEEPEST_HIERARCHY && *class_name && !callee.model && !callee.functions.count;
         depth++) {
        callee.model = models_find_method(models, send->is_to_class, class_name, send->selector);
        if (!callee.model)
            add_methods(send, class_name, false, &callee);
        class_name = classes_superclass(send->classes, class_name);
    }
    return callee;
}

// Whether a method says that a subclass must override it, or returns nil without a look at its arguments.
static bool is_abstract(const Program *program, const Function *method)
{
    const IrFunction *ir = method->ir;
    ValueId end = ir->instructions.count - 1;
    for (ValueId send = 0; send < end; send++) {
        const Model *model =
            function_at(ir, send)->op == OP_SEND
                ? models_find_method(program->models, false, "*", program_callee_name(method, send))
                : NULL;
        if (model && model->never_returns)
            return function_dominates(ir, function_at(ir, send)->block, function_at(ir, end)->block);
    }
    for (uint32_t input = 0; input < ir->inputs.count; input++) // a struct is copied even if it is not used
        if (program_users(method, ir->inputs.items[input].value).count &&
            program_input(method, input)->kind != DECLARED_RECORD)
            return false;
    IndexList results = function_operands(ir, end);
    return results.count && function_at(ir, results.items[0])->type == TYPE_POINTER &&
           function_is_constant(ir, results.items[0], 0);
}

Callee classes_resolve_send(const Classes *classes, const Function *function, ValueId value)
{
    const Instruction *instruction = function_at(function->ir, value);
    const char *class_name = unit_string(function->unit, function->unit->sites.items[instruction->site].text);
    Send send = {classes, program_callee_name(function, value), instruction->flags & IS_TO_CLASS, {0}};
    uint32_t index = name_map_get(&classes->selector_indices, send.selector);
    if (index != NONE)
        send.methods = classes->methods.items[index];

    Callee callee = find_inherited(&send, class_name);
    const Model *universal =
        models_find_method(classes->program->models, send.is_to_class, "*", send.selector);
    if (universal && !callee.model)
        return (Callee){.model = universal, .contract = universal, .is_complete = true};
    callee.contract = callee.model;
    callee.is_inherited = callee.functions.count;
    if (!(instruction->flags & IS_TO_SUPER))
        add_methods(&send, class_name, true, &callee);
    callee.is_abstract =
        callee.is_inherited && !(instruction->flags & IS_TO_SUPER) &&
        is_abstract(classes->program, &classes->program->functions.items[callee.functions.items[0]]);
    // Only a send that has a model is complete. For any other, a subclass or a category that cannot be seen
    // may have its own method.
    if (callee.functions.count)
        callee.model = NULL;
    callee.is_complete = callee.model;
    return callee;
}
