#include <stdlib.h>

void exits(int n) { if (n) exit(1); abort(); } // expect: missing-noreturn
void calls(void) { exits(1); } // expect: missing-noreturn
void spins(void) { for (;;) {} } // expect: missing-noreturn

void sometimes(int n) { if (n) exit(1); }
_Noreturn void already(void) { abort(); }
void elsewhere_returns(void) {
#ifndef OTHER_SYSTEM
    abort();
#endif
}

__attribute__((naked)) void returns_in_assembly(void) { __asm__("ret"); }
void calls_assembly(void) { returns_in_assembly(); }
