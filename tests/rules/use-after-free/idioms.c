#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

struct node {
    struct node *next, *prev;
    char *name;
    int refs;
};

void free_list(struct node *node)
{
    while (node) {
        struct node *next = node->next;
        free(node);
        node = next;
    }
}

void remove_unused(struct node **link)
{
    while (*link) {
        struct node *node = *link;
        if (node->refs) {
            link = &node->next;
        } else {
            *link = node->next;
            free(node);
        }
    }
}

void free_ring(struct node *head)
{
    struct node *node = head->next;
    while (node != head) {
        struct node *next = node->next;
        free(node);
        node = next;
    }
    head->next = head->prev = head;
}

static void unlink_node(struct node *node)
{
    node->prev->next = node->next;
    node->next->prev = node->prev;
}

void drain_ring(struct node *head)
{
    while (head->next != head) {
        struct node *node = head->next;
        unlink_node(node);
        free(node);
    }
}

int failed_realloc(int **values, size_t count)
{
    int *grown = realloc(*values, (count + 1) * sizeof *grown);
    if (!grown)
        return (*values)[0];
    *values = grown;
    return grown[0];
}

char *rebased_cursor(char **base, char *cursor, size_t size)
{
    size_t offset = cursor - *base;
    char *grown = realloc(*base, size + 1);
    if (!grown)
        return NULL;
    *base = grown;
    cursor = grown + offset;
    *cursor = 0;
    return cursor;
}

void replaced(struct node *node, const char *name)
{
    free(node->name);
    node->name = strdup(name);
    if (node->name)
        puts(node->name);
}

void address_only(struct node *node, struct node **current)
{
    bool was_current = *current == node;
    free(node);
    if (was_current)
        *current = NULL;
}

static struct node *node_ref(struct node *node)
{
    node->refs++;
    return node;
}

static void node_unref(struct node *node)
{
    if (--node->refs == 0) {
        free(node->name);
        free(node);
    }
}

int held_across(struct node *node)
{
    node_ref(node);
    puts(node->name);
    node_unref(node);
    return node->refs;
}

void two_owners(void)
{
    struct node *node = calloc(1, sizeof *node);
    if (!node)
        return;
    node->refs = 1;
    struct node *other = node_ref(node);
    node_unref(node);
    printf("%d\n", other->refs);
    node_unref(other);
}

static bool deliver(struct node *node)
{
    if (!node->name) {
        free(node);
        return false;
    }
    return true;
}

void alive_on_success(struct node *node)
{
    if (deliver(node))
        node->refs++;
}

static void finish(struct node *node, bool destroy)
{
    if (destroy)
        free(node);
}

void kept_by_flag(struct node *node)
{
    finish(node, false);
    node->refs = 0;
}

void same_condition(struct node *node, int last)
{
    if (last)
        free(node);
    puts("step");
    if (!last)
        node->refs++;
}

_Noreturn void fatal(const char *message);

void fatal_path(struct node *node)
{
    if (!node->name) {
        free(node);
        fatal("no name");
    }
    node->refs++;
}

static void usage(void)
{
    fputs("usage\n", stderr);
    exit(2);
}

void inferred_exit(struct node *node)
{
    if (!node->name) {
        free(node);
        usage();
    }
    node->refs++;
}

char *stolen_field(struct node *node)
{
    char *name = node->name;
    node->name = NULL;
    free(node->name);
    free(node);
    puts(name);
    return name;
}

void double_buffer(int rounds)
{
    char *previous = calloc(1, 8);
    if (!previous)
        return;
    while (rounds--) {
        char *next = malloc(8);
        if (!next)
            break;
        memcpy(next, previous, 8);
        free(previous);
        previous = next;
    }
    puts(previous);
    free(previous);
}

static struct node *pop(struct node *head)
{
    struct node *next = head->next;
    free(head);
    return next;
}

int skip_unused(struct node **list)
{
    while (*list && !(*list)->refs)
        *list = pop(*list);
    return *list ? (*list)->refs : 0;
}

static void renew(char **text)
{
    free(*text);
    *text = strdup("new");
}

void renewed(char **text)
{
    renew(text);
    if (*text)
        puts(*text);
}

void shift_down(char **names, int count, int index)
{
    free(names[index]);
    memmove(names + index, names + index + 1, (count - index - 1) * sizeof *names);
    if (index < count - 1)
        puts(names[index]);
}

void swap_with_last(char **names, int *count, int index)
{
    free(names[index]);
    names[index] = names[--*count];
    if (index < *count)
        puts(names[index]);
}

void trace_address(void *block)
{
    uintptr_t address = (uintptr_t)block;
    free(block);
    printf("freed %lx\n", (unsigned long)address);
}

const char *search_in_a_copy(const char *text, const char *word)
{
    char *copy = strdup(text);
    if (!copy)
        return NULL;
    const char *match = strstr(copy, word);
    if (match)
        match = text + (match - copy);
    free(copy);
    return match;
}
