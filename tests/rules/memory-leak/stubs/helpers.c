// An empty function among others is what it seems.
int count;
void ignore(char *message) {}
void pause_all(void) {}
void resume_all(void) {}
void note(void) { count++; }
