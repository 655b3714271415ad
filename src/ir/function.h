// One function of the pointer IR: flat arrays in SSA form, in which every value is an instruction.
#ifndef PTRLINT_IR_FUNCTION_H
#define PTRLINT_IR_FUNCTION_H

#include "support/vector.h"
#include "support/wrapping.h"

#include <stdbool.h>

typedef uint32_t ValueId;  // in its function
typedef uint32_t BlockId;  // in its function
typedef uint32_t StringId; // in its unit; 0 is the empty string
typedef uint32_t SpanId;   // in its unit; 0 is nowhere
typedef uint32_t SiteId;   // in its unit; 0 says nothing
typedef uint32_t SymbolId; // in its unit

// Names a struct's field or an instance variable, alike in all units. 0 is a plain `*pointer`.
typedef uint32_t FieldKey;

// Set in every key but 0, which leaves the lower numbers free to name other places.
#define FIELD_KEY_MARK (1U << 31)

typedef enum {
    OP_PARAMETER,  // number: which of the function's inputs
    OP_CONSTANT,   // number: its value, sign-extended unless it is one bit wide; null is 0
    OP_UNDEFINED,  // what a variable holds before its first assignment
    OP_SYMBOL,     // number: the symbol whose address this is
    OP_SLOT,       // number: the stack slot whose address this is
    OP_OFFSET,     // (base) + number bytes; detail: an OffsetKind
    OP_INDEX,      // (base, index): base + index * number bytes
    OP_CAST,       // (value); detail: 1 when it extends the sign
    OP_ARITHMETIC, // (left, right); detail: an Operator
    OP_DISTANCE,   // (left, right): C's subtraction of two pointers into one object
    OP_COMPARE,    // (left, right); detail: a Predicate
    OP_SELECT,     // (condition, if true, if false)
    OP_PHI,        // one operand for each predecessor of its block, in their order
    OP_OPAQUE,     // (any): a computation that the analyses do not look into. Two with the same operands
                   // and a `number` other than 0 are equal, or each other's negation if `detail` differs.
    OP_LOAD,       // (address); number: bytes
    OP_STORE,      // (address, value); number: bytes
    OP_COPY,       // (to, from, size)
    OP_FILL,       // (to, byte, size)
    OP_CALL,       // (callee, arguments...)
    OP_SEND,       // (selector, arguments...)
    OP_RESULT,     // (call); number: which part of a struct returned in registers; the call is part 0
    OP_HIDDEN_USE, // (value): it is also named in text that was compiled out
    OP_SCOPE_END,  // (slot): control leaves the block that declares it
    OP_LEAVE,      // a return statement runs; the OP_RETURN that follows may be shared
    OP_JUMP,       // to any of the successors
    OP_BRANCH,     // (condition): to the first successor if true, else to the second
    OP_SWITCH,     // (value, cases...): successor N is for operand N, and successor 0 is the default
    OP_CATCH,      // to the second successor if the call before it threw, else to the first
    OP_RETURN,     // (parts of the result...)
    OP_THROW,      // an exception leaves the function
    OP_UNREACHABLE,
} Op;

typedef enum { TYPE_VOID, TYPE_INTEGER, TYPE_POINTER, TYPE_OTHER } Type;

// How the source writes an offset, which only matters to its name. OFFSET_ELEMENT + N stands for `[N]`.
typedef enum { OFFSET_PLAIN, OFFSET_MEMBER, OFFSET_DECAY, OFFSET_ELEMENT } OffsetKind;

typedef enum {
    OPERATOR_ADD,
    OPERATOR_SUBTRACT,
    OPERATOR_MULTIPLY,
    OPERATOR_AND,
    OPERATOR_OR,
    OPERATOR_XOR,
    OPERATOR_SHIFT_LEFT,
    OPERATOR_SHIFT_RIGHT,
    OPERATOR_SHIFT_RIGHT_SIGNED,
    OPERATOR_DIVIDE,
    OPERATOR_DIVIDE_SIGNED,
    OPERATOR_REMAINDER,
    OPERATOR_REMAINDER_SIGNED
} Operator;

// "Greater" is "less" with the operands swapped.
typedef enum {
    PREDICATE_EQUAL,
    PREDICATE_UNEQUAL,
    PREDICATE_LESS,
    PREDICATE_LESS_OR_EQUAL,
    PREDICATE_BELOW,
    PREDICATE_BELOW_OR_EQUAL
} Predicate;

enum {
    IS_VOLATILE = 1 << 0,
    IS_ATOMIC = 1 << 1,
    IS_IMPLICIT = 1 << 2,   // a call that the compiler inserted, as ARC does
    IS_BLOCK_CALL = 1 << 3, // its first argument is the block
    IS_TO_SUPER = 1 << 4,
    IS_TO_CLASS = 1 << 5,
    IS_FINITE_LOOP = 1 << 6,    // a jump back in a loop that C lets the compiler assume to end
    IS_CONDITIONAL = 1 << 7,    // the store of a compare-and-swap
    IS_STRONG_CAPTURE = 1 << 8, // a store into a block, whose copy retains what is stored
    IS_CLEANUP = 1 << 9,        // the call that a variable's cleanup attribute makes
    IS_IN_MACRO = 1 << 10,      // a compare or a branch that a macro's body makes, and not its argument
    IS_IDLE =
        1 << 11, // a branch or a switch whose ways do nothing until they meet, at block `number` or NONE
    IS_IN_ASSERTION = 1 << 12, // a return that a macro makes whose name says that it asserts
    IS_CXX_CALL = 1 << 20,     // of C++ that is not followed, which may run any of the project's FUNCTION_CXX
};

typedef struct {
    uint8_t op;   // an Op
    uint8_t type; // a Type
    uint8_t bits; // of an integer or a pointer
    uint8_t detail;
    uint32_t flags;
    BlockId block;
    SpanId span;
    SiteId site;
    FieldKey field; // of an address, or of what a load or store accesses
    uint32_t first_operand, operand_count;
    int64_t number;
} Instruction;

// An edge closes a loop exactly when it does not lead to a later block, and the blocks of a loop are
// consecutive.
typedef struct {
    ValueId first, end;                            // phis first and a terminator last
    uint32_t first_successor, successor_count;     // in `edges`
    uint32_t first_predecessor, predecessor_count; // in `edges`
    BlockId dominator;                             // the immediate one; the entry block has NONE
} Block;

typedef enum {
    SLOT_TEMPORARY,
    SLOT_LOCAL,
    SLOT_PARAMETER,
    SLOT_VARIABLE_ARRAY,
    SLOT_ALLOCA,
    SLOT_COMPOUND_LITERAL,
    SLOT_BLOCK,
    SLOT_BLOCK_VARIABLE, // __block: moves to the heap with the first block that is copied
} SlotKind;

// Stack memory whose address is taken. All other variables have become SSA values.
typedef struct {
    uint32_t kind; // a SlotKind
    StringId name;
    SpanId span;
    SpanId scope;         // the inner block that it lives in; 0 when it lives as long as the call
    uint32_t size;        // 0 when it is only known at run time
    uint32_t is_strong;   // ARC retains what it holds
    uint32_t is_of_macro; // it exists only inside a macro, so its name means nothing to the user
} Slot;

// Source parameters count from 1. A struct passed in registers is several inputs with one number.
enum { INPUT_SELF = 0, INPUT_RESULT = 0xfffe, INPUT_UNKNOWN = 0xffff };

typedef struct {
    uint32_t number; // INPUT_SELF is a method's receiver, or the block itself
    ValueId value;
} Input;

typedef enum {
    FUNCTION_PLAIN,
    FUNCTION_INSTANCE_METHOD,
    FUNCTION_CLASS_METHOD,
    FUNCTION_BLOCK,
    FUNCTION_GENERATED,
    FUNCTION_CXX // a member, a lambda or a template: no call leads to its body, and nothing in it is reported
} FunctionKind;

typedef struct {
    SymbolId symbol;
    uint32_t kind; // a FunctionKind
    StringId class_name, selector;
    uint32_t is_direct;       // a method that cannot be overridden
    uint32_t is_synthesized;  // a property's accessor
    uint32_t has_hidden_exit; // a return or goto was compiled out
    uint32_t has_hidden_code; // a call or a conditional section was
} FunctionHead;

// A store to a variable that has become SSA values. Those of integer constants and arithmetic are left out.
typedef struct {
    BlockId block;
    ValueId value;
    StringId name;
    SpanId span;
    uint32_t is_of_macro; // as in its Slot
} LocalAssignment;

// The first two say nothing of where a function is in its file, or of the file's other functions.
typedef struct {
    uint64_t interface; // of its head, its signature and its inputs
    uint64_t code;      // of those and its body
    // For a header's static function that the unit does not use: of its code, its line and all that it names.
    // Otherwise 0.
    uint64_t copy;
} Digests;

typedef struct {
    FunctionHead head;
    Digests digests;
    VECTOR(Input) inputs;
    VECTOR(Slot) slots;
    VECTOR(Block) blocks;
    VECTOR(Instruction) instructions;
    Indices operands;
    Indices operand_names; // beside `operands`: the variable that each was read from, as a StringId
    Indices edges;
    VECTOR(LocalAssignment) assignments; // by block, and in each as they run
} IrFunction;

typedef struct {
    const uint32_t *items;
    uint32_t count;
} IndexList;

static inline const Instruction *function_at(const IrFunction *function, ValueId value)
{
    return &function->instructions.items[value];
}

static inline IndexList function_operands(const IrFunction *function, ValueId value)
{
    const Instruction *instruction = function_at(function, value);
    IndexList list = {function->operands.items + instruction->first_operand, instruction->operand_count};
    return list;
}

static inline ValueId function_operand(const IrFunction *function, ValueId value, uint32_t index)
{
    return function_operands(function, value).items[index];
}

static inline IndexList function_successors(const IrFunction *function, BlockId id)
{
    const Block *block = &function->blocks.items[id];
    IndexList list = {function->edges.items + block->first_successor, block->successor_count};
    return list;
}

// Returns the index in `edges` of the way from a block to one of its successors.
static inline uint32_t function_edge(const IrFunction *function, BlockId block, uint32_t successor)
{
    return function->blocks.items[block].first_successor + successor;
}

static inline IndexList function_predecessors(const IrFunction *function, BlockId id)
{
    const Block *block = &function->blocks.items[id];
    IndexList list = {function->edges.items + block->first_predecessor, block->predecessor_count};
    return list;
}

static inline ValueId function_terminator(const IrFunction *function, BlockId block)
{
    return function->blocks.items[block].end - 1;
}

static inline bool function_has_operand(const IrFunction *function, ValueId user, ValueId value)
{
    IndexList operands = function_operands(function, user);
    vector_each (const ValueId, operand, &operands)
        if (*operand == value)
            return true;
    return false;
}

static inline bool function_is_call(const IrFunction *function, ValueId value)
{
    return function_at(function, value)->op == OP_CALL || function_at(function, value)->op == OP_SEND;
}

// Whether the value is the constant `number`; null is 0.
static inline bool function_is_constant(const IrFunction *function, ValueId value, int64_t number)
{
    const Instruction *instruction = function_at(function, value);
    return instruction->op == OP_CONSTANT && instruction->number == number;
}

// Whether the value is an address such as `&item->link`.
static inline bool function_is_member_address(const IrFunction *function, ValueId value)
{
    const Instruction *instruction = function_at(function, value);
    return instruction->op == OP_OFFSET && instruction->detail == OFFSET_MEMBER;
}

static inline ValueId function_strip_casts(const IrFunction *function, ValueId value)
{
    while (function_at(function, value)->op == OP_CAST)
        value = function_operand(function, value, 0);
    return value;
}

// Returns the pointer that an address is computed from by offsets and indices.
static inline ValueId function_base(const IrFunction *function, ValueId address)
{
    while (function_at(function, address)->op == OP_OFFSET || function_at(function, address)->op == OP_INDEX)
        address = function_operand(function, address, 0);
    return address;
}

// Returns the value that an address is a constant distance from, and adds that distance to `offset`.
ValueId function_strip_offsets(const IrFunction *function, ValueId address, int64_t *offset);

// Returns the nearest block that dominates both.
BlockId function_common_dominator(const IrFunction *function, BlockId left, BlockId right);

static inline bool function_dominates(const IrFunction *function, BlockId first, BlockId later)
{
    return function_common_dominator(function, first, later) == first;
}

static inline bool function_makes_block(const IrFunction *function)
{
    vector_each (const Slot, slot, &function->slots)
        if (slot->kind == SLOT_BLOCK)
            return true;
    return false;
}

// Sets the flag of each block from whose end control can get to the start of `goal`.
void function_mark_blocks_before(const IrFunction *function, BlockId goal, bool *is_before);

// Returns which predecessor of `block` is `predecessor`: the operand to take from its phis.
uint32_t function_predecessor_index(const IrFunction *function, BlockId block, BlockId predecessor);

bool function_is_in_loop(const IrFunction *function, BlockId block);

#endif
