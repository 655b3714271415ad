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

    DECLARED_NULLABILITY = DECLARED_NONNULL | DECLARED_NOT_NULLABLE | DECLARED_NULLABLE,
};

// A parameter or a result, with the attributes of all its declarations.
typedef struct {
    StringId name;
    SpanId span;
    uint32_t kind; // a DeclaredKind
    uint32_t flags;
} Declared;

typedef struct {
    Declared result;
    uint32_t first_parameter, parameter_count; // in `parameters`
    uint32_t never_returns;
    uint32_t consumes_self;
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
    SignatureId signature;
    uint32_t first_initializer, initializer_count; // in `initializers`
} Symbol;

// A variable starts out with the address of `target`, plus `addend`, at `offset`.
typedef struct {
    uint32_t offset;
    SymbolId target;
    int32_t addend;
    FieldKey field;
} Initializer;

typedef struct {
    uint32_t number; // as for an Input
    SpanId span;
    StringId text; // empty unless it is short enough to quote
} Argument;

// What the source says about a call, a send or an assignment.
typedef struct {
    StringId text;           // an assignment's target, or the receiver's class when it is known
    SignatureId signature;   // of what is called
    uint32_t first_argument; // in `arguments`: one for each operand but the first
} Site;

typedef struct {
    StringId name;
    StringId superclass;
} Class;

typedef struct {
    StringId source;
    uint32_t pointer_size;
    Text strings;
    VECTOR(SourceFile) files;
    VECTOR(Span) spans;
    VECTOR(Declared) parameters;
    VECTOR(Signature) signatures;
    VECTOR(Symbol) symbols;
    VECTOR(Initializer) initializers;
    VECTOR(Argument) arguments;
    VECTOR(Site) sites;
    VECTOR(Class) classes;
    VECTOR(Function) functions;
} Unit;

static inline const char *unit_string(const Unit *unit, StringId id)
{
    return unit->strings.items + id;
}

// Returns the place of a span; nowhere is the unit's source, with no line.
Location unit_location(const Unit *unit, SpanId span);

// Whether a span lies in a system header.
bool unit_is_system(const Unit *unit, SpanId span);

// Returns the declaration of a parameter, counted from 1, or one that says nothing.
const Declared *unit_parameter(const Unit *unit, SignatureId signature, uint32_t number);

// Returns the source's account of operand `index` of a call, a send or a store; the first has none.
const Argument *unit_argument(const Unit *unit, const Instruction *instruction, uint32_t index);

#endif
