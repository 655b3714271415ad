#include <stdlib.h>

void *thread_value(int key);

// Its own callers free the result, but those of the getter below do not.
void *slot_get(int key) { return thread_value(key); }
void drop_names(void) { free(slot_get(1)); }
void drop_paths(void) { free(slot_get(2)); }

int *current_queue(void) { return slot_get(3); }

int has_queue_1(void) { return current_queue() != NULL; }
int has_queue_2(void) { return current_queue() != NULL; }
int has_queue_3(void) { return current_queue() != NULL; }
int has_queue_4(void) { return current_queue() != NULL; }
int has_queue_5(void) { return current_queue() != NULL; }
int has_queue_6(void) { return current_queue() != NULL; }
int has_queue_7(void) { return current_queue() != NULL; }
int has_queue_8(void) { return current_queue() != NULL; }
