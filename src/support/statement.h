// Finds where a statement ends, from its tokens as they are written.
#ifndef PTRLINT_SUPPORT_STATEMENT_H
#define PTRLINT_SUPPORT_STATEMENT_H

#include "support/lexer.h"

// Returns the last token of the statement, the declaration or the item of a list that starts at `first`. A
// definition ends where its body starts. Returns `first` if nothing of the kind starts there.
uint32_t statement_last_token(const Text *text, const Tokens *code, uint32_t first);

#endif
