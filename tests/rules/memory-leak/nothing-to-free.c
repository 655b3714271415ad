// The callee that allocates has said that it made nothing.
#include <stdlib.h>

int measure(int id);
void parse_width(int *width);

static int load(int id, char **bytes)
{
    int size = measure(id);
    *bytes = malloc(size);
    return *bytes ? size : -1;
}

// The status goes through a variable whose address is taken.
int first_byte(int id)
{
    int size;
    char *bytes;
    parse_width(&size);
    size = load(id, &bytes);
    if (size < 0)
        return size;
    size = bytes[0];
    free(bytes);
    return size;
}

int first_of_many(int id)
{
    int size;
    char *bytes;
    parse_width(&size);
    size = load(id, &bytes); // expect: memory-leak
    if (size < 0)
        return size;
    if (size == 1)
        return 0;
    size = bytes[0];
    free(bytes);
    return size;
}

struct query { int *matches; int count, limit; };

static void search(int id, int **matches, int *count)
{
    *count = measure(id);
    *matches = calloc(*count, sizeof **matches);
}

// The length that the callee has left in another member.
void search_or_default(struct query *query, int id)
{
    search(id, &query->matches, &query->count);
    if (query->count == 0)
        query->matches = calloc(1, sizeof *query->matches);
}

void search_unless_limited(struct query *query, int id)
{
    search(id, &query->matches, &query->count); // expect: memory-leak
    if (query->limit == 0)
        query->matches = calloc(1, sizeof *query->matches);
}
