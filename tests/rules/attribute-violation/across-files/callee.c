static int count;
int tally(void) { return count++; }
