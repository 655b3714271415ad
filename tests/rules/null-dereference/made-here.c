#include <stdio.h>
#include <stdlib.h>
#include <string.h>

struct node {
    struct node *next;
    int key;
};

int constant(void)
{
    struct node *node = NULL;
    return node->key; // expect: null-dereference
}

int one_branch(struct node *given, int use)
{
    struct node *node = NULL;
    if (use)
        node = given;
    return node->key; // expect: null-dereference
}

int in_the_error_message(struct node *node)
{
    if (!node) {
        printf("no node %d\n", node->key); // expect: null-dereference
        return -1;
    }
    return 0;
}

int warned_and_used(struct node *node)
{
    if (!node)
        puts("no node");
    return node->key; // expect: null-dereference
}

int wrong_operator(struct node *node)
{
    return node != NULL || node->key > 0; // expect: null-dereference
}

int ran_off_the_end(struct node *node, int key)
{
    while (node && node->key != key)
        node = node->next;
    return node->key; // expect: null-dereference
}

void appended_past_the_end(struct node *node, struct node *last)
{
    while (node)
        node = node->next;
    node->next = last; // expect: null-dereference
}

void cleared_first(struct node *node)
{
    node->next = NULL;
    node->next->key = 0; // expect: null-dereference
}

int optional_output(int *count)
{
    if (count)
        *count = 0;
    puts("counting");
    return ++*count; // expect: null-dereference
}

void cleanup_too_early(struct node *given, int bad)
{
    struct node *node = NULL;
    if (bad)
        goto out;
    node = given;
out:
    node->key = 0; // expect: null-dereference
}

void callback_tested(void (*done)(int))
{
    if (!done)
        puts("no callback");
    done(0); // expect: null-dereference
}

int tested_field(struct node *node)
{
    if (node->next == NULL)
        node->key = 0;
    return node->next->key; // expect: null-dereference
}
