// Allocations that a callee leaves behind an argument, and what its result says of them.
#include <stdlib.h>
#include <string.h>

int is_at_end(void);

static int read_line(char **line)
{
    if (is_at_end())
        return 0;
    *line = strdup("line");
    return *line ? 1 : -1;
}

int count_lines(void)
{
    char *line = NULL;
    int count = 0;
    while (read_line(&line) > 0) // expect: memory-leak
        count++;
    free(line);
    return count;
}

struct error {
    char *message;
};

static int try_to_open(struct error *error)
{
    if (!is_at_end())
        return 0;
    error->message = strdup("there is no more");
    return -1;
}

int can_open(void)
{
    struct error error = {0};
    if (try_to_open(&error) < 0) // expect: memory-leak
        return 0;
    return 1;
}

struct request {
    char *body;
    int size;
};

void measure(int *size);

int size_of_request(void)
{
    struct request request = {malloc(16)}; // expect: memory-leak
    measure(&request.size);
    return request.size;
}

// The child only points back at its parent.
struct parent {
    int child_count;
};

struct child {
    struct parent *parent;
};

void child_free(struct child *child)
{
    child->parent->child_count--;
    free(child);
}

void family(void)
{
    struct parent *parent = calloc(1, sizeof *parent);
    struct child *child = malloc(sizeof *child);
    if (!parent || !child)
        abort();
    child->parent = parent;
    child_free(child);
    free(parent);
}
