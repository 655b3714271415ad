// The exit is the success, and the frees below it only undo a failure.
#include <pthread.h>
#include <stdlib.h>
struct job { void (*run)(void *); void *arg, *pool; };
static void *trampoline(void *p) { struct job *j = p; j->run(j->arg); free(j); return 0; }
int spawn(void *pool, void (*run)(void *), void *arg) {
    pthread_t t;
    struct job *j = malloc(sizeof *j);
    if (!j) return -12;
    j->run = run;
    j->arg = arg; j->pool = pool;
    int rc = pthread_create(&t, 0, trampoline, j);
    if (rc) free(j);
    return rc;
}
static void serve(void *state) { free(state); }
int start(void *pool) {
    struct job *state = calloc(1, sizeof *state);
    if (!state) return -1;
    int rc;
    state->pool = malloc(8);
    if (!state->pool) { rc = -12; goto fail; }
    rc = spawn(pool, serve, state);
    if (!rc) return 0;
    free(state->pool);
fail:
    free(state);
    return rc;
}
