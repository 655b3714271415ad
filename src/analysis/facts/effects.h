// What instructions and functions do beyond computing their results.
#ifndef PTRLINT_ANALYSIS_FACTS_EFFECTS_H
#define PTRLINT_ANALYSIS_FACTS_EFFECTS_H

#include "analysis/facts/facts.h"

Effects effects_of_instruction(const Facts *facts, const Function *function, ValueId value);
Effects effects_of_function(const Facts *facts, const Function *function);

// Whether an instruction is a call after which nothing runs.
bool effects_never_returns(const Facts *facts, const Function *function, ValueId value);

// Whether control can get from the start of a block to its end.
bool effects_passes_through(const Facts *facts, const Function *function, BlockId block);

// Returns, by block, whether control can get from the entry to its end.
bool *effects_completed_blocks(Arena *arena, const Facts *facts, const Function *function);

// Returns, by block, whether it lies on a path from the entry to a return.
bool *effects_returning_blocks(Arena *arena, const Facts *facts, const Function *function);
bool *effects_returning_among(Arena *arena, const IrFunction *ir, const bool *is_completed);

// Whether some path leads to a return.
bool effects_may_return(const Facts *facts, const Function *function);

#endif
