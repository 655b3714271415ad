// The other file of each escape that bench/plant writes into a program.
#include <stdint.h>
#include <stdlib.h>

struct node { struct node *next; const char *text; };
struct planted_box { long id; const char *text; long spare; };

const char *planted_global;
struct planted_box planted_box;
uintptr_t planted_number;
static const char *kept;
static struct node *nodes;
static struct { void (*run)(void *); void *data; } hooks[8];
static int hook_count;

void planted_keep(const char *text) { kept = text; }
void planted_forget(void) { kept = NULL; }
char *planted_skip(char *text) { while (*text == ' ') text++; return text; }
void *planted_work(void *text) { return (void *)(uintptr_t)*(char *)text; }

void planted_list(const char *text)
{
    struct node *node = malloc(sizeof *node);
    if (!node)
        return;
    node->text = text;
    node->next = nodes;
    nodes = node;
}

void planted_hook(void (*run)(void *), void *data)
{
    hooks[hook_count].run = run;
    hooks[hook_count++].data = data;
}

int planted_read(void)
{
    hooks[0].run(hooks[0].data);
    return *kept + *nodes->text + *(char *)planted_number;
}
