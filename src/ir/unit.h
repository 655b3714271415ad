// One translation unit of the pointer IR: its functions, its symbols, and what its source declares.
#ifndef PTRLINT_IR_UNIT_H
#define PTRLINT_IR_UNIT_H

#include "ir/function.h"
#include "ir/witness.h"
#include "support/text.h"

typedef uint32_t SignatureId; // in its unit; 0 says nothing

typedef struct {
    StringId path;
    uint32_t is_system;
    uint64_t hash; // of the text that was compiled; 0 if it was only named
} SourceFile;

// A Location whose file is an index.
typedef struct {
    uint32_t file;
    uint32_t line, column, end_line, end_column;
} Span;

typedef enum {
    DECLARED_OTHER,
    DECLARED_INTEGER,
    DECLARED_RECORD,
    DECLARED_POINTER,
    DECLARED_FUNCTION_POINTER,
    DECLARED_BLOCK,
    DECLARED_OBJECT,    // an Objective-C object
    DECLARED_CF_OBJECT, // a Core Foundation object
} DeclaredKind;

enum {
    DECLARED_NOESCAPE = 1 << 0,
    DECLARED_NONNULL = 1 << 1,      // nonnull, returns_nonnull or [static N]: null is undefined behaviour
    DECLARED_NOT_NULLABLE = 1 << 2, // _Nonnull: a promise that the compiler does not rely on
    DECLARED_NULLABLE = 1 << 3,
    DECLARED_OWNED = 1 << 4, // a consumed parameter or a retained result
    DECLARED_BORROWED = 1 << 5,
    DECLARED_CONST_POINTEE = 1 << 6,
    DECLARED_VOID_POINTEE = 1 << 7,
    DECLARED_OBJECT_POINTEE = 1 << 8, // the callee may leave an autoreleased object there
    DECLARED_OWNED_POINTEE = 1 << 9,  // the callee may leave a reference there, which is the caller's
    DECLARED_INNER_POINTER = 1 << 10, // a result that points into the receiver
    DECLARED_LINGERING = 1 << 11,     // a result that is retained and autoreleased, as by an atomic getter
    DECLARED_ALLOCATED = 1 << 12, // ownership_returns or malloc(deallocator): the caller must free the result
    DECLARED_FREED = 1 << 13,     // ownership_takes
    DECLARED_HELD = 1 << 14, // ownership_holds: the callee takes it over, and the caller may still use it
    DECLARED_UNSPECIFIED = 1 << 15,      // _Null_unspecified
    DECLARED_BORROWED_POINTEE = 1 << 16, // the callee may leave an object there, which is not the caller's
    DECLARED_ZEROING = 1 << 17,          // a __weak variable, which becomes nil when its object dies

    DECLARED_NULLABILITY = DECLARED_NONNULL | DECLARED_NOT_NULLABLE | DECLARED_NULLABLE,
};

// A parameter or a result, with the attributes of all its declarations.
typedef struct {
    StringId name;
    SpanId span;
    uint32_t kind; // a DeclaredKind
    uint32_t flags;
    StringId type;       // the class, or the name of what it points at
    StringId family;     // what an ownership attribute names: the kind of memory, or the deallocator
    uint32_t record;     // as in a FieldName, of the struct that it points at; or 0
    uint32_t prototype;  // of a block: a hash of its type; or 0
    SpanId inherited;    // of a method's: the other declaration that makes it noescape or nonnull; or 0
    StringId inner_type; // of a pointer to a pointer: the `type` of the latter; or 0
} Declared;

// What the source says of how a variable or a property holds its object.
typedef enum { GRIP_UNSTATED, GRIP_STRONG, GRIP_WEAK } Grip;

// What a function's attributes say of it as a whole.
enum {
    PROMISE_PURE = 1 << 0,
    PROMISE_CONST = 1 << 1,
    PROMISE_MALLOC = 1 << 2,
    PROMISE_COLD = 1 << 3,
    PROMISE_HOT = 1 << 4,
    PROMISE_LEAF = 1 << 5,
    PROMISE_NOTHROW = 1 << 6,
    PROMISE_CONVERGENT = 1 << 7,
    PROMISE_NORETURN = 1 << 8,
    PROMISE_FORMAT = 1 << 9,   // a format attribute of a kind that only reads the variable arguments
    PROMISE_FAILURE = 1 << 10, // analyzer_noreturn: it reports a failed check, and may return

    PROMISES_NO_WRITES = PROMISE_PURE | PROMISE_CONST,
};

typedef struct {
    Declared result;
    uint32_t first_parameter, parameter_count; // in `parameters`
    uint32_t promises;
    uint32_t consumes_self;
    uint32_t is_variadic;           // or has no prototype
    uint32_t deallocator_parameter; // from 1, if the result's family is the name of its deallocator; or 0
    StringId property;              // of which this is an accessor
    uint32_t grip;                  // of that property
    uint32_t prototype;             // as in a Declared, for a call of a block
    uint32_t is_library_method;     // a system header declares it, or a method that it overrides
} Signature;

typedef enum { SYMBOL_FUNCTION, SYMBOL_VARIABLE, SYMBOL_SELECTOR } SymbolKind;

typedef enum {
    LINKAGE_UNDEFINED, // defined in another unit
    LINKAGE_OPTIONAL,  // likewise, or nowhere: its address may be null
    LINKAGE_INTERNAL,
    LINKAGE_EXTERNAL,
    LINKAGE_WEAK,   // another definition may replace this one
    LINKAGE_INLINE, // C99 inline: one of several definitions that do the same
} Linkage;

typedef struct {
    StringId link_name;
    StringId name; // as the source writes it
    SpanId span;
    uint32_t kind;    // a SymbolKind
    uint32_t linkage; // a Linkage
    uint32_t is_constant;
    StringId format; // of a constant C string that is short, or has a '%' in it: its text
    SignatureId signature;
    uint32_t first_initializer, initializer_count; // in `initializers`
    uint32_t size;                                 // of a variable; 0 when it is not known
    uint32_t first_scalar, scalar_count;           // in `scalars`
    uint32_t has_known_contents; // a constant in which all but its initializers and scalars is zero
    uint64_t contents; // a hash, for a literal that the compiler has only numbered, as `.str.7`; or 0
} Symbol;

// A variable starts out with the address of `target`, plus `addend`, at `offset`.
typedef struct {
    uint32_t offset;
    SymbolId target;
    int32_t addend;
    FieldKey field;
} Initializer;

// A small constant has this integer, which is not zero, at `offset`. It is extended as an OP_CONSTANT is.
typedef struct {
    uint32_t offset, size;
    int64_t number;
} InitialScalar;

// How a literal format converts an argument: it reads the string, or only prints the number or the address.
// With `%.*s`, it may read none of the string.
enum { ARGUMENT_STRING = 1 << 0, ARGUMENT_VALUE = 1 << 1, ARGUMENT_BOUNDED = 1 << 2 };

typedef struct {
    uint32_t number; // as for an Input
    SpanId span;
    StringId text; // empty unless it is short enough to quote
    uint32_t flags;
    StringId place_type; // for a variable argument `&x`, the type of `x` without its typedefs
} Argument;

// What the source says about a call, a send or an assignment.
typedef struct {
    // An assignment's target, the receiver's class when it is known, or the library's macro that makes a
    // call.
    StringId text;
    SignatureId signature;   // of what is called
    uint32_t first_argument; // in `arguments`: one for each operand but the first
} Site;

typedef struct {
    StringId name;
    StringId superclass;
} Class;

enum {
    METHOD_OF_CLASS = 1 << 0,
    METHOD_OF_PROPERTY = 1 << 1, // an accessor, as its property declares it
    METHOD_PRIVATE = 1 << 2,     // in a class extension of the source itself
};

// In one of the project's interfaces, categories or protocols that the unit uses.
typedef struct {
    StringId owner; // the class, or "<Protocol>"
    StringId selector;
    SpanId span; // of its sign, or of its property's name
    SignatureId signature;
    uint32_t flags;
} MethodDeclaration;

// A class or a protocol adopts a protocol. Both are named as owners are.
typedef struct {
    StringId owner, protocol;
} Conformance;

// A pointer among the parameters of a block type that a MethodDeclaration has.
typedef struct {
    uint32_t prototype; // as in a Declared
    uint32_t number;
    SpanId span;
} BlockParameter;

// Of a struct that the unit's code uses, or an instance variable.
typedef struct {
    FieldKey key;
    StringId name;
    uint32_t record; // the hash that names the struct in all units; 0 for an instance variable
    StringId tag;    // of that struct
} FieldName;

// Of a class that the unit implements.
typedef struct {
    FieldKey key;
    StringId class_name;
    Declared declared;
    uint32_t grip; // a Grip; without ARC, that of its property

} InstanceVariable;

// Where an object comes from that ARC retains and releases on each turn of a loop.
typedef enum { TRAFFIC_LOAD, TRAFFIC_WEAK_LOAD, TRAFFIC_RESULT, TRAFFIC_PARAMETER } TrafficKind;

// A retain and a release in a loop that are still there after optimisation.
typedef struct {
    uint32_t kind;         // a TrafficKind
    uint32_t is_invariant; // it is fetched from the same place on each turn
    StringId function;     // its link name
    SpanId retain, release;
    SpanId blocker; // a call between the two that may release the object, or 0
} Traffic;

typedef struct {
    StringId source;
    uint32_t pointer_size;
    uint32_t uses_arc;
    uint32_t has_exceptions;
    uint64_t digest; // of its stored form, once it has been read from that
    Text strings;
    VECTOR(SourceFile) files;
    VECTOR(Span) spans;
    VECTOR(Declared) parameters;
    VECTOR(Signature) signatures;
    VECTOR(Symbol) symbols;
    VECTOR(Initializer) initializers;
    VECTOR(InitialScalar) scalars;
    VECTOR(Argument) arguments;
    VECTOR(Site) sites;
    VECTOR(FieldName) fields;
    VECTOR(Class) classes;
    VECTOR(MethodDeclaration) methods;
    VECTOR(Conformance) conformances;
    VECTOR(BlockParameter) block_parameters;
    VECTOR(InstanceVariable) instance_variables;
    VECTOR(Traffic) traffic; // only if it was asked for
    VECTOR(IrFunction) functions;
} Unit;

static inline const char *unit_string(const Unit *unit, StringId id)
{
    return unit->strings.items + id;
}

// Returns the key of the field at an offset in a struct, which is given by a hash.
FieldKey unit_field_key(uint64_t record, uint64_t offset);

// Returns null if the unit does not know the field.
const FieldName *unit_find_field(const Unit *unit, FieldKey key);

// Returns a field's name, which is empty for an anonymous member; or null if the unit does not know it.
const char *unit_field_name(const Unit *unit, FieldKey key);

// Returns the key of an instance variable, which is named as "Class.variable".
FieldKey unit_variable_key(const char *name);

// Where an instance variable lies is settled at run time, so each gets a made-up place, far from the others.
static inline int64_t unit_variable_offset(FieldKey key)
{
    return (int64_t)key << 16;
}

// Returns the place of a span; nowhere is the unit's source, with no line.
Location unit_location(const Unit *unit, SpanId span);

// Whether a span lies in a system header.
static inline bool unit_is_system(const Unit *unit, SpanId span)
{
    return span && unit->files.items[unit->spans.items[span].file].is_system;
}

extern const Declared unit_undeclared;
extern const Argument unit_unknown_argument;

// Returns the declaration of a parameter, counted from 1, or one that says nothing.
static inline const Declared *unit_parameter(const Unit *unit, SignatureId signature, uint32_t number)
{
    const Signature *declared = &unit->signatures.items[signature];
    if (number < 1 || number > declared->parameter_count)
        return &unit_undeclared;
    return &unit->parameters.items[declared->first_parameter + number - 1];
}

// Returns the source's account of operand `index` of a call, a send or a store; the first has none.
static inline const Argument *unit_argument(const Unit *unit, const Instruction *instruction, uint32_t index)
{
    if (!instruction->site || index < 1 || index >= instruction->operand_count)
        return &unit_unknown_argument;
    return &unit->arguments.items[unit->sites.items[instruction->site].first_argument + index - 1];
}

#endif
