int is_interrupted;

void interrupt(void) { is_interrupted = 1; }
