static const int table[] = {1, 2};
int counter;

int computes(int n) { return n * n; } // expect: missing-const
int looks_up(int n) { return table[n]; } // expect: missing-const
int calls(int n) { return computes(n) + 1; } // expect: missing-const

int reads(void) { return counter; }
int recurses(int n) { return n ? recurses(n - 1) : 0; }
__attribute__((const)) int already(int n) { return n; }
unsigned long long ticks(void) { return __builtin_readcyclecounter(); }
void *caller(void) { return __builtin_return_address(0); }
int counts_bits(unsigned n) { return __builtin_popcount(n); } // expect: missing-const
