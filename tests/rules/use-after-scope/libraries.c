#include <pthread.h>
#include <stdio.h>
#include <unistd.h>

void *work(void *);

void joined_after_the_loop(void) {
    pthread_t threads[3];
    for (int i = 0; i < 3; i++) { int id = i; pthread_create(&threads[i], NULL, work, &id); }
    for (int i = 0; i < 3; i++) pthread_join(threads[i], NULL); // expect: use-after-scope
}

void closed_too_late(FILE *file, int buffers) {
    if (buffers) { char buffer[64]; setvbuf(file, buffer, _IOFBF, sizeof buffer); }
    fclose(file); // expect: use-after-scope
}

void in_argument_list(int level) {
    char *words[3] = {"gzip"};
    if (level) { char option[8]; sprintf(option, "-%d", level); words[1] = option; }
    execvp(words[0], words); // expect: use-after-scope
}

void printed_one_by_one(int level) {
    char *words[3] = {"gzip"};
    if (level) { char option[8] = "-9"; words[1] = option; }
    for (int i = 0; words[i]; i++) puts(words[i]); // expect: use-after-scope
}

void joined_in_time(void) {
    for (int i = 0; i < 3; i++) {
        pthread_t thread;
        int id = i;
        if (pthread_create(&thread, NULL, work, &id) == 0) pthread_join(thread, NULL);
    }
}

void value_only_replaced(pthread_key_t key) { { int n; pthread_setspecific(key, &n); work(NULL); } pthread_setspecific(key, NULL); }
