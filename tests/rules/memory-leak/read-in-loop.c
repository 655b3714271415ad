// A loop that only reads through the elements of an array does not free them.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

void print_words(const char *first, const char *second)
{
    char *words[] = {strdup(first), (char *)second}; // expect: memory-leak
    for (int index = 0; index < 2; index++)
        puts(words[index]);
}

void print_and_free_words(const char *first, const char *second)
{
    char *words[] = {strdup(first), strdup(second)};
    for (int index = 0; index < 2; index++) {
        puts(words[index]);
        free(words[index]);
    }
}

void free_up_to_null(const char *first)
{
    char **words = calloc(2, sizeof *words);
    if (!words)
        return;
    words[0] = strdup(first);
    for (int index = 0; words[index]; index++)
        free(words[index]);
    free(words);
}
