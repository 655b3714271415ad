#include "compiler.h"

API void show(char const *text BORROWED) NONNULL(1);
API int sum(int const *left BORROWED, int const *right BORROWED) NONNULL(1, 2) __attribute__((pure));
API void stop(void) NO_RETURN;
