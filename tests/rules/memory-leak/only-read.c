// A callee that only reads an allocation does not take it, however little the engine sees of that callee.
#include <stdlib.h>
#include <string.h>

int is_balanced(const char *text, int depth);

static int skips_group(const char *text, int depth)
{
    return *text == '(' && is_balanced(text + 1, depth + 1);
}

static int skips_any(const char *text, int depth)
{
    return skips_group(text, depth) || is_balanced(text + 1, depth - (*text == ')'));
}

int is_balanced(const char *text, int depth)
{
    return *text ? skips_any(text, depth) : !depth;
}

int check(const char *text)
{
    char *copy = strdup(text); // expect: memory-leak
    if (!copy || !is_balanced(copy, 0))
        return -1;
    free(copy);
    return 0;
}

// Nor can a callback reach a local that has only been lent to the function which runs it.
struct request { char *name; };

static void fill(struct request *request, void (*progress)(void))
{
    request->name = strdup("name");
    progress();
}

void (*on_progress)(void);

int send_request(int is_offline)
{
    struct request request;
    fill(&request, on_progress); // expect: memory-leak
    if (is_offline)
        return -1;
    free(request.name);
    return 0;
}
