// What a library function or method does with the pointers that it is given.
#ifndef PTRLINT_MODELS_MODEL_H
#define PTRLINT_MODELS_MODEL_H

#include "models/arc_kind.h"
#include "models/libraries.h"

// Parameters count from 1, as in the source. Number 0 is a method's receiver.
enum { MODEL_SELF = 0, MODEL_LAST_PARAMETER = 31 };

// Bit N stands for parameter N.
typedef uint32_t ParameterSet;

typedef enum {
    PLACE_NONE,
    PLACE_PARAMETER, // 2, self
    PLACE_POINTEE,   // '*2': the variable that the parameter points at
    PLACE_RESULT,    // result
    PLACE_VARIABLE,  // $name: a variable hidden in the library
} PlaceKind;

typedef struct {
    PlaceKind kind;
    uint32_t parameter;
    const char *variable;
} Place;

typedef VECTOR(Place) Places;

typedef enum {
    KEEP_POINTER,   // the bare pointer
    KEEP_REFERENCE, // a retained reference, which leaves a stack block where it is
    KEEP_COPY,      // a copy of the block or object, with all that it captured
    KEEP_CONTENTS,  // the pointers in the struct that it points at
    KEEP_ADOPTED,   // the caller's own reference, which it takes over
    KEEP_UNKNOWN,   // any of these, or nothing
} KeepManner;

// Which results say that the call succeeded. The last five also say which a failure has.
typedef enum {
    SUCCESS_ALWAYS,
    SUCCESS_ZERO,
    SUCCESS_NONZERO,
    SUCCESS_NONNEGATIVE,
    SUCCESS_POSITIVE,
    SUCCESS_ONE_NOT_ZERO,
    SUCCESS_ONE_NOT_MINUS_ONE,
    SUCCESS_ZERO_NOT_MINUS_ONE,
    SUCCESS_ZERO_NOT_NEGATIVE,
    SUCCESS_COUNT_NOT_MINUS_ONE,
} Success;

// when, unless: an argument is one of some numbers, a short literal with one of some letters, or the same as
// another argument.
typedef struct {
    uint32_t parameter; // 0 when there is no condition
    VECTOR(int64_t) numbers;
    const char *letters; // or null
    uint32_t twin;       // same-as; or 0
    bool is_negated;
} ArgumentTest;

// keeps: the library may use the pointer after the call has returned.
typedef struct {
    uint32_t parameter;
    // What holds it; none means the library itself. With PLACE_POINTEE the call writes a new handle there.
    Place in;
    KeepManner manner; // as
    Success success;   // if
    // Calls that end the keeping. With any, the library reaches a bare pointer even when nobody has `in`.
    Strings until;
    Strings readers; // read-by: if there are any, only these calls use the pointer. They are in `until` too
    ArgumentTest when;
    bool is_optional;   // as: shared. It may take a reference, or none
    bool is_lent;       // as: lent. It never frees the pointer, nor hands it on
    bool is_owned;      // as: owned. It will free the block, so the caller must not
    bool is_once;       // as: adopted-once. Given the same object again, it takes no second reference
    bool is_chained;    // as: chained. It is released alone, or with its chain
    bool is_concurrent; // the call synchronizes, so it is another thread that has the pointer
    bool is_lasting;    // nothing but a call in `until` ends it, as for a timer that repeats
    uint32_t lasts_if;  // the parameter that must be true for that, or 0
} Keep;

// stores: after the call, `at` (a pointee or a variable) points into the same object as `from`.
typedef struct {
    Place from;
    Place at;
    Strings fields; // of the struct at `at`; without any, the pointer lies at its start
    Strings lists;  // those of the fields that point at an array of such pointers
    bool is_same;   // it is `from` itself, or null
} Store;

typedef enum { OUTPUT_ALLOCATED, OUTPUT_OWNED, OUTPUT_BORROWED, OUTPUT_SET_UP } OutputKind;

// outputs: what a call that succeeds leaves in each variable of some type whose address is a variable
// argument, or in those that some parameters point at.
typedef struct {
    Strings types;
    ParameterSet parameters;
    OutputKind kind; // as
    ArgumentTest when;
} Output;

// calls: the function or block in `parameter` may run before the call returns.
typedef struct {
    uint32_t parameter;
    Places with; // what each of its arguments points into; PLACE_NONE for anything else
} Callback;

typedef enum {
    RESULT_UNRELATED, // has nothing to do with the arguments
    RESULT_SAME,      // is the pointer in the first of `result_places`
    RESULT_INTO,      // points into the object of the first of `result_places` that is not null
    RESULT_NEW,       // is memory that nothing else points at
} ResultKind;

typedef enum {
    OWNERSHIP_UNSTATED,
    OWNERSHIP_OWNED,
    OWNERSHIP_BORROWED,
    OWNERSHIP_AUTORELEASED, // borrowed from the pool alone
} Ownership;

// Some of the objects that a collection owns.
typedef struct {
    Place of;     // the collection; PLACE_NONE when the model says nothing of this
    Place at;     // the index or the key
    Place object; // or else the object itself
} Elements;

// allocates, opens: the caller gets something that it must give back.
typedef struct {
    Place at;          // the result or a pointee; PLACE_NONE when the model says nothing of this
    Place without;     // it only does so if this is null; or PLACE_NONE
    Success success;   // if, for a pointee
    ParameterSet size; // the parameters whose product is the size of a block that replaces another
    uint32_t count;    // of descriptors that it leaves there
    bool is_resource;
} Allocation;

// A set of these two.
typedef uint8_t Access;
enum { READS = 1, WRITES = 2 };

// exposes: the function prints, sends, hashes or compares these, so that their bits may turn up anywhere.
typedef struct {
    bool is_stated;        // without the key, it exposes whatever bytes it may read
    ParameterSet pointers; // each with all that it leads to
    ParameterSet pointees; // the bytes there, but not the address
    bool has_variadic;     // the arguments after the declared ones
} Exposed;

// A parameter's number, where a model file has it.
typedef struct {
    uint32_t parameter, line;
} Mention;

// LLVM's three kinds of memory. The library's is what no pointer of the program reaches.
typedef enum { REGION_ARGUMENTS, REGION_LIBRARY, REGION_OTHER, REGION_COUNT } Region;

// A model is complete: the function may read and write through its arguments, and does nothing else to
// them, or to any object's reference count, that is not stated here.
typedef struct Model {
    const char *name; // "strchr", "-[NSArray count]", "+[NSData data]" or "-[* retain]"
    bool is_built_in;
    const char *path;            // of the user's file that has it; null for one that comes with ptrlint
    const Library *library;      // whose use has switched it on; null for any other
    bool is_for_bugs;            // no proof relies on it
    uint32_t parameter_count;    // parameters: it is only for a declaration with so many; or 0
    const struct Model *earlier; // of the same name, for other declarations
    VECTOR(struct Model) cases;  // the first whose `when` a call's constants meet is that call's model
    ArgumentTest when;           // of a case
    uint32_t case_number;        // from 1; or 0
    Mention highest;             // of all the parameters that it names
    VECTOR(Keep) keeps;
    VECTOR(Store) stores;
    VECTOR(Output) outputs;
    VECTOR(Callback) calls;
    struct {
        uint32_t to, from, size; // parameters; all 0 when it copies nothing
    } copies;                    // copies bytes, and so the pointers among them
    Exposed exposes;
    // The bytes there may go to another thread, as through a pipe, with any pointer among them.
    ParameterSet sends;
    uint32_t error;  // the parameter through which it describes a failure, or 0
    uint32_t format; // the parameter that is a format like printf's, or 0
    ResultKind result;
    Places result_places;
    bool is_never_null;        // the result
    bool may_be_null;          // the result, although it is RESULT_SAME
    bool always_fails;         // if it returns at all, then -1
    bool is_length;            // of what it has printed in the buffer that it fills; negative after a failure
    bool is_always_null;       // the result
    bool may_find_nothing;     // it looks in what the program does not control, and returns null for a miss
    bool is_static;            // the result is in the library's own memory, which nobody may free
    bool is_shared;            // the result has another owner, which keeps it alive
    bool is_part;              // the result belongs to what it points into, so nobody may free it alone
    bool is_transient;         // a part that lasts only until its owner is given to a call that invalidates
    bool is_detachable;        // the result, from the object that it points into
    Ownership ownership;       // of the result
    uint32_t zero_without;     // with null in this parameter, it only returns zero; or 0
    uint32_t owned_without;    // the parameter that must be null for that ownership to hold, or 0
    ParameterSet dereferences; // null here is undefined behaviour on every call
    ParameterSet follows;      // reads through the pointers that are stored there
    ParameterSet fills;        // writes there, and does not read
    ParameterSet frees;
    ParameterSet closes;  // descriptors
    ParameterSet sets_up; // if it returns zero, the struct there holds memory that only the library can name
    ParameterSet tears_down;  // frees that
    ParameterSet invalidates; // frees the transient parts of these
    Strings parts;            // the members whose memory goes with what it frees or tears down; "*" is all
    ParameterSet locks;       // if it returns zero
    ParameterSet unlocks;
    Allocation allocates;
    bool frees_parts;       // it may be given the middle of a block
    bool may_refuse;        // to free, and its result says so
    bool may_be_retried;    // on some systems, it closes nothing when it fails with -1
    bool rarely_fails;      // it opens something, and fails only when the process has run out of resources
    bool may_be_ignored;    // the caller may already have its new result under another name
    bool may_stay_open;     // what it opens, for the life of the process
    bool allocates_entries; // what it allocates is an array of blocks, each of which must be freed too
    bool zeroes;            // what it allocates
    const char *family;     // pairs allocators with their deallocators, or a lookup with what fills it
    ParameterSet retains;
    ParameterSet releases;
    ParameterSet autoreleases;
    ParameterSet gives;            // may leave a reference, which is the caller's, where this points
    ParameterSet lends;            // may copy an object there, without a reference
    ParameterSet nonnull_elements; // arrays of objects, in which nil raises an exception
    ParameterSet bare_without;     // with null here, the collection that it makes retains nothing
    Elements element;              // that the result is; without `at`, the first
    Elements removes;              // without `at` or `object`, all
    bool releases_chain;           // with what it releases, all that is chained to that
    bool pools;                    // what it calls runs in an autorelease pool of its own
    bool has_arc_kind;
    ArcKind arc_kind;
    bool may_release;    // may release objects that are not its arguments
    bool synchronizes;   // lets other threads see or change shared memory: locks, unlocks, signals
    bool waits;          // blocks until another thread has done something; implies `synchronizes`
    bool may_not_return; // may block for ever, end the process or raise an exception
    bool never_returns;
    bool
        reports_failure; // it can return, but the search for bugs takes it not to: `never_returns` is set too
    bool tells_failure;  // of an earlier call, whose result is then null
    bool reads_count;    // of an object
    bool may_exit;       // for some arguments, ending the process is its purpose
    bool is_cold;
    bool runs_at_exit; // what it keeps is run or used then
    bool finalizes;    // its caller is the destructor of the object that it is given
    bool logs;         // for a word in the names of loggers
    bool throws;       // an exception that the program means to raise
    bool replaces;     // a value: for a word in the names of setters
    bool runs_once;    // a method, in an object's life; or a function, in that of the process
    Access memory[REGION_COUNT];
    bool returns_twice;
    bool jumps; // to where a function returns for the second time
} Model;

// Whether the result is always the argument that the first of `result_places` names.
static inline bool model_returns_argument(const Model *model)
{
    return model->result == RESULT_SAME && !model->may_be_null && model->result_places.count &&
           model->result_places.items[0].kind == PLACE_PARAMETER;
}

// Whether the library may have the pointer without a reference of its own.
static inline bool model_keeps_bare(const Keep *keep)
{
    return keep->manner == KEEP_POINTER || keep->manner == KEEP_UNKNOWN;
}

// Whether it is a collection that retains the object, until that is removed again.
static inline bool model_is_element(const Keep *keep)
{
    return keep->in.kind == PLACE_PARAMETER && keep->manner == KEEP_REFERENCE && keep->until.count;
}

static inline bool model_lists(const Strings *names, const char *name)
{
    vector_each (const char *const, listed, names)
        if (text_equal(*listed, name))
            return true;
    return false;
}

static inline bool model_names_number(const ArgumentTest *test, int64_t number)
{
    vector_each (const int64_t, listed, &test->numbers)
        if (*listed == number)
            return true;
    return false;
}

static inline bool model_is_ended_by(const Keep *keep, const char *name)
{
    return model_lists(&keep->until, name);
}

// Whether a call that ends a keep uses the pointer first.
static inline bool model_is_read_by(const Keep *keep, const char *name)
{
    return keep->manner == KEEP_POINTER && keep->in.kind != PLACE_NONE &&
           (!keep->readers.count || model_lists(&keep->readers, name));
}

// Returns the parameters whose references the caller loses.
static inline ParameterSet model_consumed(const Model *model)
{
    ParameterSet consumed = model->releases | model->autoreleases;
    vector_each (const Keep, keep, &model->keeps)
        consumed |= (ParameterSet)(keep->manner == KEEP_ADOPTED) << keep->parameter;
    return consumed;
}

static inline bool model_has(ParameterSet set, uint32_t parameter)
{
    return parameter <= MODEL_LAST_PARAMETER && set >> parameter & 1;
}

// Returns the first parameter of a set from `start` on, or NONE.
static inline uint32_t model_next(ParameterSet set, uint32_t start)
{
    return start <= MODEL_LAST_PARAMETER && set >> start ? start + (uint32_t)__builtin_ctz(set >> start)
                                                         : NONE;
}

#define model_each(parameter, set)                                     \
    for (uint32_t parameter = model_next(set, 0); (parameter) != NONE; \
         (parameter) = model_next(set, (parameter) + 1))

#endif
