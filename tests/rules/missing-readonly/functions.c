int *kept;

int reads(int *p) { return *p; } // expect: missing-readonly
int by_callee(int *p) { return reads(p); } // expect: missing-readonly
void writes_behind(int **p) { **p = 0; } // expect: missing-readonly

void writes(int *p) { ++*p; }
int *returns(int *p) { return *p ? p : 0; }
int keeps(int *p) { kept = p; return *p; }
int already(const int *p) { return *p; }
int callback(int *p) { return *p; }
int (*hook)(int *) = callback;
