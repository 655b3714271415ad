// The attributes that LLVM infers for a function, for the whole program. No bug rule needs them, so they are
// worked out only when asked for.
#ifndef PTRLINT_ANALYSIS_FACTS_ATTRIBUTES_ATTRIBUTES_H
#define PTRLINT_ANALYSIS_FACTS_ATTRIBUTES_ATTRIBUTES_H

#include "analysis/facts/facts.h"

// What a call may do, besides reading and writing.
enum {
    MAY_FREE = 1 << 0,
    MAY_SYNCHRONIZE = 1 << 1,
    MAY_THROW = 1 << 2,
    MAY_HANG = 1 << 3, // neither return nor throw
    MAY_CONVERGE = 1 << 4,
    MAY_DIFFER = 1 << 5, // in another configuration, since some of its text was compiled out
};

typedef struct {
    Access memory[REGION_COUNT];
    Access *inputs; // what it does through each
    uint32_t conduct;
    bool may_recurse;
    bool is_cold;
    uint32_t returned_input; // which every return yields, or NONE
    bool returns_fresh;      // null, or memory that nothing else points at
    bool returns_raw;        // likewise, and with no pointer in it, as GCC's `malloc` demands
    bool returns_defined;
} Attributes;

typedef struct {
    const Facts *facts;
    Attributes *by_function;
} Inference;

const Inference *attributes_infer(Arena *arena, const Facts *facts);

static inline Attributes *attributes_of(const Inference *inference, const Function *function)
{
    return &inference->by_function[facts_id(inference->facts, function)];
}

static inline Access attributes_access(const Attributes *attributes)
{
    return attributes->memory[REGION_ARGUMENTS] | attributes->memory[REGION_LIBRARY] |
           attributes->memory[REGION_OTHER];
}

typedef struct {
    int64_t start, end;
} ByteRange;

typedef VECTOR(ByteRange) ByteRanges;

// Returns the bytes behind an input that every path writes before it reads them.
ByteRanges attributes_initialized(Arena *arena, const Facts *facts, const Function *function, uint32_t input);

// The parts of attributes_infer. The first four are Update functions for sccs_solve, with an Inference as
// their context.
bool attributes_update_memory(void *context, const Function *function);
bool attributes_update_conduct(void *context, const Function *function);
bool attributes_update_coldness(void *context, const Function *function);
bool attributes_update_results(void *context, const Function *function);

#endif
