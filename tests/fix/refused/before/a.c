#include "system.h"

#define GETTER(name) int name(int *p) { return *p; }
GETTER(generated)

int old_style(p) int *p; { return *p; }

int in_system(int *p) { return *p; }

#ifdef OTHER_SYSTEM
int per_system(int *p) { return ++*p; }
#else
int per_system(int *p) { return *p; }
#endif

int hooked(int *p) { return *p; }
int callback(int *p) { return *p; }
#ifdef OTHER_SYSTEM
int (*hook)(int *) = hooked;
#else
int (*hook)(int *) = callback;
#endif

static int helper(int *p) { return *p; }
int partly(int *passed, int *read) { return helper(passed) + *read; }
