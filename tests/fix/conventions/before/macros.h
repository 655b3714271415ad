#include "compiler.h"

API void show(char const *text BORROWED) NONNULL(1);
API int sum(int *left, int *right);
API void stop(void);
