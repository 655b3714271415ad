// Which cases of a summary fit a call, and which of them its caller can tell apart.
#ifndef PTRLINT_ANALYSIS_ENGINE_CASES_H
#define PTRLINT_ANALYSIS_ENGINE_CASES_H

#include "analysis/engine/binding.h"

// One call of a function that has a summary.
typedef struct {
    const Facts *facts;
    const PathSummary *summary;
    const Function *callee;
    // A bit for each case:
    uint32_t plausible;        // its conditions on parameters may hold
    uint32_t feasible;         // so may those on memory
    uint32_t entailed;         // the caller knows that they all do
    uint32_t guesses_at_local; // one of them is about a local whose contents are not known
    bool is_result_tested;
} Call;

// Fills in the call's bits.
void cases_weigh(Call *call, Binding *binding);

bool cases_is_input(const Call *call, SymId symbol);

// Whether the caller is known to meet a case's condition.
bool cases_is_entailed(const Call *call, const SummaryCase *one);

// Whether the caller is known to meet the condition of one case, from which all of that case follows.
bool cases_is_decided(const Call *call);

// Whether they list all that the callee writes behind its arguments, for all that it may find there.
bool cases_are_whole(const Call *call);

// Whether a case requires an input to be null or negative, or requires that of a pointer which leads to the
// input.
bool cases_is_void_in(const Call *call, const SummaryCase *one, SymId id);

// Whether a case frees or allocates a value.
bool cases_has_effect(const SummaryCase *one, SymId symbol);

// Whether the case at `index` is a twin of `one`: the caller cannot tell the two apart, by their conditions
// or, with `counts_result`, their results. The conditions of an inexact case tell nothing.
bool cases_is_twin(const Call *call, const SummaryCase *one, uint32_t index, bool counts_result);

// Whether a case overwrites the place in which it found a value.
bool cases_is_moved(const Call *call, const SummaryCase *one, SymId id);

// These three are as in an Application.
bool cases_is_ambiguous(const Call *call, const SummaryCase *one, const Attribute *effect);
bool cases_is_replaced(const Call *call, const SummaryCase *one, SymId id);
bool cases_is_partial(const Call *call, SymId symbol);

// Whether the call may also return an object that is not new, which its caller could not tell from one that
// is.
bool cases_may_lend_result(const Call *call);

// Whether a case gives the caller a new block in place of one that it takes from memory, as a growing buffer
// does.
bool cases_is_exchanged(const Call *call, const SummaryCase *one, SymId id);

// Returns the argument that a case takes to be null or a size of zero, although the caller has not written
// so; or null. Callees test for those to be safe.
const Instruction *cases_find_precaution(const Call *call, const Binding *binding, const SummaryCase *one);

// Whether the callee has looked at the caller's memory to choose this case, as when it searches for a free
// slot.
bool cases_depends_on_memory(const Call *call, const SummaryCase *one);

// A container that copies or borrows by a flag of its own is taken to copy, unless it is known to borrow. Nor
// is an argument taken to be kept on a condition that its caller must know, but that the engine has lost.
bool cases_may_do_otherwise(const Call *call, const SummaryCase *one, const Cell *link);

// Returns the results of the cases that do not fit the call, if a path that was left out might have them too.
Ranges cases_find_missing_results(const Call *call);

#endif
