// All units as one program: its functions and variables, joined by name.
#ifndef PTRLINT_ANALYSIS_PROGRAM_PROGRAM_H
#define PTRLINT_ANALYSIS_PROGRAM_PROGRAM_H

#include "analysis/limits.h"
#include "ir/unit.h"
#include "models/models.h"
#include "support/map.h"

typedef uint32_t EntityId;   // in the program
typedef uint32_t FunctionId; // in the program

// What the symbols of one name stand for. Each `static` one is an entity of its own.
typedef struct {
    const char *name;
    uint64_t label; // as digests_label gives it
    SymbolKind kind;
    bool is_internal;
    bool is_optional;       // its address may be null
    bool is_ambiguous;      // defined more than once, as by two executables
    bool is_stub;           // its only body stands in for a library that is out of view
    bool is_in_initializer; // some variable starts out with its address
    bool is_address_taken;  // by an initializer, or by a function that does more than call it
    const Symbol *symbol;   // the definition that the linker would choose, or null
    uint32_t unit;          // of that symbol
    Indices functions;      // a function's bodies; weak ones only if there are no others
    const Model *model;
    FunctionId body;   // that its address certainly stands for, as a function or a block; or NONE
    uint32_t promises; // of its declarations in all units
} Entity;

// What a call or a send may run.
typedef struct {
    Indices functions;
    const Model *model;    // if there is one, there are no functions
    const Model *contract; // that model, or else the one that a send's functions override
    bool is_complete;      // nothing else can run
    bool is_inherited;     // the class of a send's receiver has a method in view, which is the first function
    bool is_abstract;      // that method is only there to be overridden
    bool returns_null;     // and nothing else, as a deallocator does that is used like `p = drop(p)`
    Convention words;      // what the words of its selector promise, or those of a function that has no model
} Callee;

// An instruction somewhere in the program.
typedef struct {
    FunctionId function;
    ValueId value;
} Point;

typedef VECTOR(Point) Points;

// A function with a body.
typedef struct {
    const char *name;
    const Unit *unit;
    const IrFunction *ir;
    const Symbol *symbol;
    EntityId entity;
    const EntityId *entities; // by symbol of its unit
    uint32_t *first_users;    // by value, and one more: where its users start in `users`
    ValueId *users;
    const Callee **callees; // by value, for calls and sends
    Points callers;
    Indices dependencies; // the functions that it may call, or whose address it takes
    Indices dependents;   // the reverse
} Function;

typedef struct {
    Arena *arena; // null once the calls are resolved, since threads then share the program
    const Models *models;
    const Unit *units;
    uint32_t unit_count;
    EntityId **entities_by_symbol; // by unit
    FunctionId *first_functions;   // by unit, and one more
    VECTOR(Entity) entities;
    VECTOR(Function) functions;
} Program;

static inline const Entity *program_entity(const Program *program, EntityId id)
{
    return &program->entities.items[id];
}

// Leaves the calls unresolved.
Program program_link(Arena *arena, const Unit *units, uint32_t unit_count, const Models *models);

typedef struct {
    FunctionId first, end;
} FunctionRange;

static inline FunctionRange program_functions_of(const Program *program, const Unit *unit)
{
    const FunctionId *first = &program->first_functions[unit - program->units];
    return (FunctionRange){first[0], first[1]};
}

// Returns the instructions that have a value among their operands, each once.
static inline IndexList program_users(const Function *function, ValueId value)
{
    uint32_t first = function->first_users[value];
    return (IndexList){function->users + first, function->first_users[value + 1] - first};
}

// Returns the entity whose address a value is, or NONE.
static inline EntityId program_entity_of(const Function *function, ValueId value)
{
    const Instruction *instruction = function_at(function->ir, value);
    return instruction->op == OP_SYMBOL ? function->entities[instruction->number] : NONE;
}

// Returns the model of what an instruction calls, or null. The instruction need not be a call.
static inline const Model *program_model_at(const Function *function, ValueId value)
{
    return function->callees[value] ? function->callees[value]->model : NULL;
}

// Returns the initializers of a variable, whose targets are symbols of the entity's unit.
typedef struct {
    const Initializer *items;
    uint32_t count;
} Initializers;

Initializers program_initializers(const Program *program, EntityId variable);

// Returns the signature of what a call or a send calls, as the caller sees it.
static inline SignatureId program_signature(const Function *function, ValueId call)
{
    SignatureId signature = function->unit->sites.items[function_at(function->ir, call)->site].signature;
    const Instruction *callee = function_at(function->ir, function_operand(function->ir, call, 0));
    return signature || callee->op != OP_SYMBOL ? signature
                                                : function->unit->symbols.items[callee->number].signature;
}

// Returns the name of the function that a call names or of the selector that a send sends, or null.
static inline const char *program_callee_name(const Function *function, ValueId call)
{
    const Instruction *callee = function_at(function->ir, function_operand(function->ir, call, 0));
    return callee->op == OP_SYMBOL
               ? unit_string(function->unit, function->unit->symbols.items[callee->number].name)
               : NULL;
}

// Returns which operand of a call carries a parameter, numbered as in the source; or NONE.
uint32_t program_operand_for(const Function *function, ValueId call, uint32_t parameter);

// Returns that operand's value, or NONE.
ValueId program_argument(const Function *function, ValueId call, uint32_t parameter);

// Returns the input that carries a parameter, or NONE.
uint32_t program_input_for(const Function *function, uint32_t parameter);

static inline const Signature *program_called(const Function *function, ValueId call)
{
    return &function->unit->signatures.items[program_signature(function, call)];
}

static inline const Signature *program_own_signature(const Function *function)
{
    return &function->unit->signatures.items[function->symbol->signature];
}

bool program_returns_value(const Function *function);

// Returns what any unit declares of a function.
static inline uint32_t program_promises(const Program *program, const Function *function)
{
    const Entity *entity = program_entity(program, function->entity);
    return entity->is_ambiguous ? program_own_signature(function)->promises : entity->promises;
}

// Returns the declaration of the parameter that one of a function's inputs carries.
static inline const Declared *program_input(const Function *function, uint32_t input)
{
    return unit_parameter(function->unit, function->symbol->signature,
                          function->ir->inputs.items[input].number);
}

// Returns the declaration of the parameter that an operand of a call is given to.
static inline const Declared *program_parameter(const Function *function, ValueId call, uint32_t operand)
{
    uint32_t number = unit_argument(function->unit, function_at(function->ir, call), operand)->number;
    return unit_parameter(function->unit, program_signature(function, call), number);
}

// Returns a method's selector, or "".
static inline const char *program_selector(const Function *function)
{
    return unit_string(function->unit, function->ir->head.selector);
}

// Returns the place of an operand as it is written, or with 0, of the instruction. One that the compiler made
// up has the place of the next one that has any, or of its function.
Location program_locate(const Function *function, ValueId value, uint32_t operand);

// Whether a function is the project's own: not made up by the compiler, nor C++, nor from a system header.
static inline bool program_is_written(const Function *function)
{
    return function->ir->head.kind != FUNCTION_GENERATED && function->ir->head.kind != FUNCTION_CXX &&
           !unit_is_system(function->unit, function->symbol->span);
}

// Whether two functions' sources are in one folder. Two executables, or a library and its tools, seldom are.
bool program_share_folder(const Function *first, const Function *second);

static inline bool program_is_main(const Function *function)
{
    return function->symbol->linkage != LINKAGE_INTERNAL && text_equal(function->name, "main");
}

#endif
