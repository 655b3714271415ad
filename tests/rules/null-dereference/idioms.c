#include <assert.h>
#include <err.h>
#include <setjmp.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>

#define unlikely(condition) __builtin_expect(!!(condition), 0)

struct node {
    struct node *next;
    int key;
};

static struct node *find(struct node *node, int key)
{
    while (node && node->key != key)
        node = node->next;
    return node;
}

int asserted(struct node *list)
{
    struct node *node = find(list, 1);
    assert(node);
    return node->key;
}

int hinted(struct node *list)
{
    struct node *node = find(list, 1);
    if (unlikely(!node))
        return 0;
    return node->key;
}

int tested_by_flag(struct node *list)
{
    struct node *node = find(list, 1);
    bool found = node != NULL;
    return found ? node->key : 0;
}

static bool is_valid(const struct node *node)
{
    return node && node->key >= 0;
}

int tested_by_callee(struct node *list)
{
    struct node *node = find(list, 1);
    return is_valid(node) ? node->key : 0;
}

static void require(bool condition)
{
    if (!condition)
        abort();
}

int required(struct node *list)
{
    struct node *node = find(list, 1);
    require(node != NULL);
    return node->key;
}

int with_fallback(struct node *node)
{
    static struct node fallback;
    if (!node)
        node = &fallback;
    return node->key;
}

int same_condition(struct node *given, int use)
{
    struct node *node = NULL;
    if (use)
        node = given;
    puts("between");
    return use ? node->key : 0;
}

void trailing_pointer(struct node **head, int key)
{
    struct node *previous = NULL, *node = *head;
    for (; node && node->key != key; node = node->next)
        previous = node;
    if (!node)
        return;
    if (node == *head)
        *head = node->next;
    else
        previous->next = node->next;
}

struct node *head_and_tail(struct node *nodes, int count)
{
    struct node *head = NULL, *tail = NULL;
    for (int i = 0; i < count; i++) {
        if (head)
            tail->next = &nodes[i];
        else
            head = &nodes[i];
        tail = &nodes[i];
    }
    return head;
}

size_t only_the_type(void)
{
    struct node *node = NULL;
    return sizeof *node + sizeof node->key;
}

size_t offset_by_hand(void)
{
    return (size_t) & ((struct node *)0)->key;
}

int empty_array(int count, int *given)
{
    int *values = count ? given : NULL, sum = 0;
    for (int i = 0; i < count; i++)
        sum += values[i];
    return sum;
}

int left_by_longjmp(struct node *node, jmp_buf failure)
{
    if (!node)
        longjmp(failure, 1);
    return node->key;
}

int left_by_errx(struct node *node)
{
    if (!node)
        errx(1, "no node");
    return node->key;
}

int unreachable_default(int kind, struct node *a)
{
    struct node *node = NULL;
    switch (kind) {
    case 0:
        node = a;
        break;
    default:
        __builtin_unreachable();
    }
    return node->key;
}

void fill(struct node **out);

int filled_elsewhere(void)
{
    struct node *node = NULL;
    fill(&node);
    return node->key;
}
static struct node *current;

static void start(void)
{
    static struct node first;
    current = &first;
}

int lazily_started(void)
{
    if (!current)
        start();
    return current->key;
}

int both_or_neither(struct node *a, struct node *b)
{
    if (!a && !b)
        return 0;
    if (!a)
        return b->key;
    if (!b)
        return a->key;
    return a->key + b->key;
}

int untested_allocation(void)
{
    int *cell = malloc(sizeof *cell);
    *cell = 1;
    int value = *cell;
    free(cell);
    return value;
}

int counted_first(struct node *given, int wanted)
{
    struct node *best = NULL;
    int found = 0;
    if (wanted > 3) {
        best = given;
        found++;
    }
    return found ? best->key : 0;
}
