int odd(int);
int even(int n) { return n ? odd(n - 1) : 1; } // expect: recursion
int factorial(int n) { return n ? n * factorial(n - 1) : 1; } // expect: recursion
int outside(int n) { return even(n); }
