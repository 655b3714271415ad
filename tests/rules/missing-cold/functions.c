__attribute__((cold)) void complain(void);

void always(int n) { if (n) complain(); else complain(); } // expect: missing-cold
void by_callee(void) { always(1); } // expect: missing-cold

void sometimes(int n) { if (n) complain(); }
__attribute__((hot)) void hot(void) { complain(); }
