// What the source says and LLVM IR forgets, and the keys that join the two.
#ifndef PTRLINT_FRONTEND_SOURCE_FACTS_H
#define PTRLINT_FRONTEND_SOURCE_FACTS_H

#include "frontend/positions.h"

// Line and column do not identify a node, since all of a macro's body has one position. So the bridge moves
// each node of interest to a line of its own in this imaginary file: line N stands for tag N - 1.
#define SOURCE_FACTS_TAG_FILE "<ptrlint tags>"

// Likewise, local N is renamed to "#N#", and Clang names its slot and its arguments after that.
#define SOURCE_FACTS_LOCAL_MARK '#'

typedef enum {
    TAG_CALL,
    TAG_SEND,
    TAG_ASSIGNMENT,
    TAG_RETURN,
    TAG_INSTANCE_VARIABLE,
    TAG_UNNAMED_SLOT, // a compound literal, a block or a variable-length array
} TagKind;

typedef struct {
    SpanId span;
    StringId text;
    uint32_t record_size; // NONE unless it is a struct or a union, which the ABI may split or drop
    uint32_t flags;       // this and the next are for the Argument
    StringId place_type;
} SourceArgument;

typedef struct {
    TagKind kind;
    SpanId span;
    StringId text; // the selector, the instance variable, the assignment's target, or the call's macro
    StringId receiver_class;
    SignatureId signature;
    uint32_t flags;                          // for the instruction
    uint32_t first_argument, argument_count; // a send's start with the receiver
    uint32_t local;                          // of an unnamed slot
} Tag;

typedef struct {
    Slot slot;
    uint32_t parameter; // its number, or 0
    bool is_record;
    bool is_named_in_hidden_text;
    SignatureId cleanup; // of the function that its cleanup attribute names, or 0
} Local;

typedef enum { ACCESSOR_NONE, ACCESSOR_GETS, ACCESSOR_ASSIGNS, ACCESSOR_RETAINS, ACCESSOR_COPIES } Accessor;

// A function, a method, a block or a global variable.
typedef struct {
    StringId name;
    SpanId span;
    SignatureId signature;
    FunctionHead head;
    bool is_inline;
    SpanId only_return; // when the body has exactly one; under ARC, no instruction has its place
    Accessor accessor;
    StringId instance_variable; // of an accessor
} Declaration;

typedef VECTOR(Span) MacroUses;

typedef struct {
    Positions positions;
    VECTOR(Tag) tags;
    VECTOR(SourceArgument) arguments;
    VECTOR(Local) locals;
    VECTOR(Declaration) declarations;
    NameMap declarations_by_link_name;
    Map records;              // by LLVM's type: a hash of the struct that is the same in all units
    MacroUses testing_macros; // whose bodies make all the tests in them
    MacroUses assertions;     // that return when they fail
} SourceFacts;

// Each returns the index of what it adds.
uint32_t source_facts_add_tag(SourceFacts *facts, Tag tag, const SourceArgument *arguments);
uint32_t source_facts_add_local(SourceFacts *facts, Local local);

void source_facts_declare(SourceFacts *facts, const char *link_name, Declaration declaration);

// Returns the declaration behind a name in the module, or null.
const Declaration *source_facts_declaration(const SourceFacts *facts, const char *link_name);

// Returns the local that a slot or an argument is named after, or null.
const Local *source_facts_local(const SourceFacts *facts, const char *value_name);

// Once all have been added and sorted, the last tells whether a place lies in one of the testing macros.
void source_facts_add_macro(SourceFacts *facts, MacroUses *uses, SpanId use);
void source_facts_sort_macros(MacroUses *uses);
bool source_facts_is_in_macro(const SourceFacts *facts, const MacroUses *uses, SpanId place);

#endif
