// An array that is freed with blocks in it, on a path that never reads those again.
#include <stdlib.h>
#include <string.h>

char **copy_all(char **words, int count)
{
    char **copies = calloc(count + 1, sizeof *copies);
    for (int index = 0; copies && index < count; index++) {
        copies[index] = strdup(words[index]); // expect: memory-leak
        if (!copies[index]) {
            free(copies);
            return NULL;
        }
    }
    return copies;
}

char **copy_all_or_none(char **words, int count)
{
    char **copies = calloc(count + 1, sizeof *copies);
    for (int index = 0; copies && index < count; index++) {
        copies[index] = strdup(words[index]);
        if (!copies[index]) {
            while (index--)
                free(copies[index]);
            free(copies);
            return NULL;
        }
    }
    return copies;
}

struct pair {
    char *key, *value;
};

void forget_values(char **words, int count)
{
    struct pair *pairs = calloc(count, sizeof *pairs);
    if (!pairs)
        return;
    for (int index = 0; index < count; index++) {
        pairs[index].key = strdup(words[index]);
        pairs[index].value = strdup(words[index]); // expect: memory-leak
    }
    for (int index = 0; index < count; index++)
        free(pairs[index].key);
    free(pairs);
}

int count_again(void);

void free_by_another_count(char **words, int count)
{
    char **copies = calloc(count, sizeof *copies);
    if (!copies)
        return;
    for (int index = 0; index < count; index++)
        copies[index] = strdup(words[index]);
    for (int index = count_again(); index > 0; index--)
        free(copies[index - 1]);
    free(copies);
}
