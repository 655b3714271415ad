// Answers an exploration's queries about ownership. Each answer is one number, so a later run can ask again
// and compare.
#ifndef PTRLINT_ANALYSIS_OWNERSHIP_ANSWERS_H
#define PTRLINT_ANALYSIS_OWNERSHIP_ANSWERS_H

#include "analysis/ownership/owners.h"

// The answer to a QUERY_FIELD is a FieldOwnership and these flags; that to a QUERY_INPUT, an Ownership and
// the members of an Adoption.
enum { ANSWER_OWNERSHIP = 0xff };
enum { ANSWER_IS_COUNTED = 1 << 8, ANSWER_IS_INSTANCE_VARIABLE = 1 << 9, ANSWER_IS_ZEROING = 1 << 10 };
enum { ANSWER_IS_OPTIONAL = 1 << 8, ANSWER_IS_MANAGED = 1 << 9, ANSWER_IS_JUDGED = 1 << 10 };

// The flags of a QUERY_POOL, as in Owners.
enum { ANSWER_HAS_POOL = 1 << 0, ANSWER_RUNS_IN_POOL = 1 << 1 };

// The answer is never NONE. Threads may ask at once.
uint32_t answers_find(const Owners *owners, const Query *query);

#endif
