#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static char *read_start(const char *path)
{
    char *bytes = calloc(1, 1 << 20);
    FILE *file = bytes ? fopen(path, "r") : NULL;
    if (file) {
        fread(bytes, 1, 1000, file);
        fclose(file);
    }
    return bytes;
}

int main(int argc, char **argv)
{
    for (int index = 1; index < argc; index++) {
        char *name = strndup(argv[index], 8);
        char *start = read_start(argv[index]); // expect: memory-leak
        if (name && start)
            printf("%s: %s\n", name, start);
    }
    return 0;
}
