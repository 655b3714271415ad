// What goes into a global, or into an array that a later loop reads, is taken to be owned there.
#include <stdlib.h>
#include <string.h>

static char *last_error;

void set_error_twice(void)
{
    last_error = strdup("first"); // missed
    last_error = strdup("second");
}

int rows_forgotten(void)
{
    int **rows = malloc(4 * sizeof *rows);
    if (!rows)
        return -1;
    for (int i = 0; i < 4; i++)
        rows[i] = calloc(4, sizeof **rows); // missed
    for (int i = 0; i < 4 && rows[i]; i++)
        rows[i][i] = 1;
    free(rows);
    return 0;
}
