// The environment variables that Clang's driver reads, and that so belong to every compilation.
#ifndef PTRLINT_FRONTEND_ENVIRONMENT_H
#define PTRLINT_FRONTEND_ENVIRONMENT_H

#include <stdint.h>

struct Stream;

void environment_write(struct Stream *stream);

// Returns a hash that has taken in a compilation's directory, if a variable may have headers looked for
// there.
uint64_t environment_mix_directory(uint64_t hash, const char *directory);

#endif
