int tally(void);
__attribute__((pure)) int total(void);
int total(void) { return tally(); } // expect: attribute-violation
