#include "analysis/facts/conventions.h"

#include <ctype.h>
#include <string.h>
#include <strings.h>

static bool is_object(const Declared *declared)
{
    return declared->kind == DECLARED_OBJECT || declared->kind == DECLARED_BLOCK;
}

bool conventions_is_counted(const Facts *facts, const Unit *unit, const Declared *declared)
{
    const char *type = unit_string(unit, declared->type);
    if (declared->kind == DECLARED_POINTER)
        return *type && models_type_convention(facts->program.models, type).is_known;
    return declared->kind >= DECLARED_BLOCK && !text_equal(type, "Class");
}

bool conventions_is_managed(const Unit *unit, const Declared *declared)
{
    return unit->uses_arc && is_object(declared);
}

// A convenience constructor starts with its class's last word: +[NSMutableArray array], or
// -[NSString stringByAppendingString:].
static bool is_constructor(const char *class_name, const char *selector, bool is_to_class)
{
    for (const char *word = class_name; *word; word++) {
        size_t length = strlen(word);
        if (!isupper((unsigned char)*word) || length < 3 || strncasecmp(word, selector, length) != 0)
            continue;
        const char *rest = selector + length;
        if (text_starts_with(rest, "By") || text_starts_with(rest, "With") || (is_to_class && !*rest))
            return true;
    }
    return false;
}

static Ownership by_declaration(const Facts *facts, const Unit *unit, const Declared *result,
                                const char *name, bool is_method)
{
    const Models *models = facts->program.models;
    if (result->flags & (DECLARED_OWNED | DECLARED_BORROWED))
        return result->flags & DECLARED_OWNED ? OWNERSHIP_OWNED : OWNERSHIP_BORROWED;
    if (!name || !conventions_is_counted(facts, unit, result))
        return OWNERSHIP_UNSTATED;
    if (result->kind == DECLARED_POINTER)
        return models_type_convention(models, unit_string(unit, result->type)).ownership;
    Ownership named = is_method ? models_method_convention(models, name).ownership
                                : models_word_convention(models, name).ownership;
    // A method that returns a Core Foundation object follows either library's rule.
    if (result->kind == DECLARED_CF_OBJECT && is_method && !named)
        return models_word_convention(models, name).ownership == OWNERSHIP_OWNED ? OWNERSHIP_UNSTATED
                                                                                 : OWNERSHIP_BORROWED;
    if (result->kind == DECLARED_CF_OBJECT || (is_method && named))
        return named;
    // The Create rule does not bind a function that returns an Objective-C object, so a word such as Create
    // only makes the ownership unknown.
    return named == OWNERSHIP_OWNED && !unit->uses_arc ? OWNERSHIP_UNSTATED : OWNERSHIP_BORROWED;
}

Ownership conventions_result(const Facts *facts, const Function *function, ValueId call)
{
    const Instruction *instruction = function_at(function->ir, call);
    const Model *model = function->callees[call]->contract;
    const Declared *result = &program_called(function, call)->result;
    const char *name = program_callee_name(function, call);
    ValueId target =
        model && model->owned_without ? program_argument(function, call, model->owned_without) : NONE;
    if (target != NONE && !function_is_constant(function->ir, target, 0))
        return OWNERSHIP_UNSTATED;
    if (model && (model->ownership != OWNERSHIP_UNSTATED || model->result == RESULT_SAME ||
                  model->has_arc_kind || model->is_always_null))
        return model->ownership;
    if (instruction->flags & IS_BLOCK_CALL && is_object(result) && !(result->flags & DECLARED_OWNED))
        return OWNERSHIP_BORROWED;
    // A send that the compiler made up, as for `[[X alloc] init]`, has no declaration.
    if (instruction->op == OP_SEND && !program_signature(function, call))
        return models_method_convention(facts->program.models, name).ownership;
    Ownership ownership = by_declaration(facts, function->unit, result, name, instruction->op == OP_SEND);
    const char *class_name = unit_string(function->unit, function->unit->sites.items[instruction->site].text);
    bool is_made = ownership == OWNERSHIP_BORROWED && instruction->op == OP_SEND &&
                   is_constructor(class_name, name, instruction->flags & IS_TO_CLASS);
    return is_made ? OWNERSHIP_AUTORELEASED : ownership;
}

Ownership conventions_promise(const Facts *facts, const Function *function)
{
    bool is_method = function->ir->head.selector;
    return by_declaration(facts, function->unit, &program_own_signature(function)->result,
                          is_method ? program_selector(function) : function->name, is_method);
}

static bool takes_counted_object(const Facts *facts, const Function *function, ValueId call)
{
    for (uint32_t number = 1; number <= program_called(function, call)->parameter_count; number++)
        if (conventions_is_counted(facts, function->unit,
                                   unit_parameter(function->unit, program_signature(function, call), number)))
            return true;
    return false;
}

// Whether the callee knows that it is given a counted object. Behind a `void *` it may be any context.
static bool knows_object(const Facts *facts, const Function *function, ValueId call, uint32_t operand)
{
    const Instruction *instruction = function_at(function->ir, call);
    const Declared *declared = program_parameter(function, call, operand);
    const char *name = program_callee_name(function, call);
    if (unit_argument(function->unit, instruction, operand)->number >
        program_called(function, call)->parameter_count)
        return instruction->op == OP_SEND || (name && takes_counted_object(facts, function, call));
    if (conventions_is_counted(facts, function->unit, declared))
        return name || instruction->flags & IS_BLOCK_CALL || operand > 1 ||
               function->callees[call]->functions.count; // any other pointer may be the IMP of `release`
    return name && !(declared->flags & DECLARED_VOID_POINTEE) &&
           models_prefix_convention(facts->program.models, name).is_known;
}

static bool has_other_pointer(const IrFunction *ir, ValueId call, uint32_t operand)
{
    IndexList operands = function_operands(ir, call);
    for (uint32_t index = 1; index < operands.count; index++) {
        const Instruction *other = function_at(ir, function_base(ir, operands.items[index]));
        if (index != operand && other->type == TYPE_POINTER && other->op != OP_CONSTANT &&
            other->op != OP_SYMBOL && other->op != OP_SLOT)
            return true;
    }
    return function_at(ir, call)->type == TYPE_POINTER;
}

Handling conventions_handling(const Facts *facts, const Function *function, ValueId call, uint32_t operand)
{
    const Instruction *instruction = function_at(function->ir, call);
    const Signature *signature = program_called(function, call);
    const char *name = program_callee_name(function, call);
    const Callee *callee = function->callees[call];
    Convention words = name && callee->model && instruction->op != OP_SEND
                           ? models_word_convention(facts->program.models, name)
                           : callee->words;
    if (conventions_consumes(facts, function, call, operand))
        return HANDLING_CONSUMED;
    if (unit_argument(function->unit, instruction, operand)->number == INPUT_SELF)
        return words.may_keep && !words.replaces && name && !strchr(name, ':') ? HANDLING_KEPT
                                                                               : HANDLING_USED;
    if (!knows_object(facts, function, call, operand) || (words.may_release && instruction->op == OP_CALL) ||
        (signature->property && signature->grip == GRIP_WEAK && !function->unit->uses_arc))
        return HANDLING_UNKNOWN;
    return instruction->op == OP_SEND || words.may_keep || has_other_pointer(function->ir, call, operand)
               ? HANDLING_KEPT
               : HANDLING_USED;
}

bool conventions_consumes(const Facts *facts, const Function *function, ValueId call, uint32_t operand)
{
    const Model *model = function->callees[call]->contract;
    uint32_t parameter = unit_argument(function->unit, function_at(function->ir, call), operand)->number;
    if (model)
        return model_has(model_consumed(model) | model->frees, parameter);
    if (parameter == INPUT_SELF)
        return program_called(function, call)->consumes_self ||
               conventions_is_initialization(facts, function, call);
    return program_parameter(function, call, operand)->flags & DECLARED_OWNED;
}

static bool initializes(const Facts *facts, const Signature *signature, const char *selector)
{
    if (signature->result.kind != DECLARED_OBJECT || signature->result.flags & DECLARED_BORROWED)
        return false;
    return (signature->consumes_self && signature->result.flags & DECLARED_OWNED) ||
           models_method_convention(facts->program.models, selector).consumes_self;
}

bool conventions_is_initialization(const Facts *facts, const Function *function, ValueId value)
{
    const Instruction *send = function_at(function->ir, value);
    return send->op == OP_SEND && !(send->flags & IS_TO_CLASS) &&
           initializes(facts, program_called(function, value), program_callee_name(function, value));
}

bool conventions_is_initializer(const Facts *facts, const Function *function)
{
    return function->ir->head.kind == FUNCTION_INSTANCE_METHOD &&
           initializes(facts, program_own_signature(function), program_selector(function));
}

bool conventions_is_destructor(const Function *function)
{
    return function->ir->head.kind == FUNCTION_INSTANCE_METHOD &&
           text_equal(program_selector(function), "dealloc");
}

bool conventions_is_setter(const Facts *facts, const Function *function)
{
    const char *selector = program_selector(function);
    if (*selector)
        return strchr(selector, ':') && models_method_convention(facts->program.models, selector).replaces;
    // In `init_set`, the word is a noun.
    Convention words = models_word_convention(facts->program.models, function->name);
    return words.replaces && !words.runs_once;
}
