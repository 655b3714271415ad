// Lets a small tool link without the queue's library. The server has the real one.
void queue_start(void) {}
void queue_post(char *message) {}
char *queue_take(void) { return 0; }
