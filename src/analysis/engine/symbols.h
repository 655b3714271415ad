// Symbolic values. As in Clang's analyzer, a SymExpr is an unknown number or address, and an SVal is a value.
#ifndef PTRLINT_ANALYSIS_ENGINE_SYMBOLS_H
#define PTRLINT_ANALYSIS_ENGINE_SYMBOLS_H

#include "ir/function.h"
#include "support/map.h"

typedef uint32_t SymId; // in its table

// Every table starts with these two. SYM_ID_UNKNOWN stands in memory for a value that has not been read since
// it was forgotten; it takes part in no computation.
enum { SYM_ID_ZERO, SYM_ID_UNKNOWN };

// A symbol plus a constant. A plain number is SYM_ID_ZERO plus itself.
typedef struct {
    SymId symbol;
    int64_t offset;
} SVal;

// What tells places in memory apart without their addresses: a FieldKey, or for a plain `*pointer` the size
// of the access. A global variable has a key like a field's. KEY_ANY matches every place.
typedef uint32_t CellKey;
enum { KEY_ANY = 0 };
#define KEY_KEPT (FIELD_KEY_MARK | 1)   // of what a library keeps
#define KEY_HIDDEN (FIELD_KEY_MARK | 2) // of the memory that it has set up in a struct

typedef enum {
    SYM_CONSTANT,  // one of the first two
    SYM_PARAMETER, // id: which of the function's inputs
    SYM_GLOBAL,    // id: the entity whose address it is
    SYM_INITIAL,   // what the `id` bytes at `left` held when the function was entered

    // Each of these is made by the instruction `id`.
    SYM_SLOT,     // the address of stack memory
    SYM_CONJURED, // nothing is known of it, except that the result of a message to `left` is 0 if that is nil
    SYM_NULL,     // a null pointer, which unlike the number 0 can have an attribute
    SYM_NEW,      // memory that has just been allocated, or the null that says that there was none
    SYM_INTERIOR, // points somewhere into what `left` does, or is null; detail: 1 if it is `left` itself or
                  // null

    SYM_ELEMENT, // the address `left + right * id`; detail: 1 if a loop runs through the array
    SYM_QUERY,   // where the result of the function `id`, which only reads `left` and `right`, is remembered
    SYM_OPERATION,  // detail: an Operator on `left` and `right`; id: its width in bits
    SYM_OPAQUE,     // id: a hash of some other operation on them
    SYM_DIFFERENCE, // left - right
    SYM_TEST,       // 1 when left.symbol lies from left.offset to right.offset; with a detail of 1, when not
} SymKind;

typedef struct {
    uint8_t kind; // a SymKind
    uint8_t detail;
    uint16_t ordinal; // among the symbols that one run of an instruction makes
    uint32_t id;
    uint32_t iteration; // how many times the path had gone back in a loop by then
    // Whether any path has given it an attribute, or a constraint. Most never get one, which spares a search.
    bool was_tracked, was_constrained;
    SVal left, right;

    // The rest follows from the above.
    CellKey key;    // of an initial value's place
    SymId object;   // the block of memory that it points into; for most symbols, the symbol itself
    uint32_t site;  // a hash that is the same in every iteration, and on every path
    uint8_t depth;  // of operations
    uint8_t loads;  // that lead to it from a parameter or a global
    bool is_input;  // the caller can work it out, so a summary can speak of it
    bool is_global; // it is a global's address, or was reached from one
} SymExpr;

typedef struct {
    Arena *arena;
    VECTOR(SymExpr) list; // each after its operands
    Map by_hash;
} Symbols;

Symbols symbols_start(Arena *arena);

// Returns the one symbol that has the kind, the numbers and the operands of `wanted`.
SVal symbols_intern(Symbols *symbols, SymExpr wanted);

static inline SVal sval_number(int64_t number)
{
    return (SVal){SYM_ID_ZERO, number};
}

static inline SVal sval_of(SymId symbol)
{
    return (SVal){symbol, 0};
}

static inline SVal sval_plus(SVal value, int64_t distance)
{
    return (SVal){value.symbol, value.symbol == SYM_ID_UNKNOWN ? 0 : wrapping_add(value.offset, distance)};
}

static inline bool sval_equal(SVal left, SVal right)
{
    return left.symbol == right.symbol && left.offset == right.offset;
}

// Whether it is neither a plain number nor forgotten.
static inline bool sval_is_symbolic(SVal value)
{
    return value.symbol > SYM_ID_UNKNOWN;
}

// Whether a symbol is what a parameter such as `struct table **cache` or `int *count` points at, at the
// start. A single byte is more likely the start of a text.
static inline bool symbols_is_callers_variable(const Symbols *symbols, const SymExpr *symbol)
{
    return symbol->kind == SYM_INITIAL && !(symbol->key & FIELD_KEY_MARK) && symbol->id > 1 &&
           !symbol->left.offset && symbols->list.items[symbol->left.symbol].kind == SYM_PARAMETER;
}

#endif
