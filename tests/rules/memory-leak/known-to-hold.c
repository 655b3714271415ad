// A member or a global gets a new allocation in a function that has just seen it to hold one.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

struct alias {
    char *command;
    const char *label;
    int is_borrowed;
};

static char *pager;

void alias_clear(struct alias *alias)
{
    free(alias->command);
    alias->command = NULL;
}

void forget_pager(void)
{
    free(pager);
    pager = NULL;
}

int alias_define(struct alias *alias, const char *command)
{
    if (alias->command)
        puts("defined twice");
    if (!command)
        return -1;
    alias->command = strdup(command); // expect: memory-leak
    return 0;
}

void choose_pager(const char *name)
{
    if (pager)
        printf("replacing %s\n", pager);
    pager = strdup(name); // expect: memory-leak
}

void alias_replace(struct alias *alias, const char *command)
{
    if (alias->command)
        free(alias->command);
    alias->command = strdup(command);
}

void alias_replace_by_helper(struct alias *alias, const char *command)
{
    if (alias->command)
        alias_clear(alias);
    alias->command = strdup(command);
}

char *alias_exchange(struct alias *alias, const char *command)
{
    char *old = alias->command;
    if (old)
        puts("exchanged");
    alias->command = strdup(command);
    return old;
}

void alias_set_default(struct alias *alias)
{
    if (!alias->command)
        alias->command = strdup("help");
}

// Another member says that the old pointer is not the struct's own.
void alias_make_own(struct alias *alias)
{
    if (alias->command && alias->is_borrowed)
        alias->command = strdup(alias->command);
}

static void drop_pager(void)
{
    free(pager);
}

void replace_pager(const char *name)
{
    if (pager)
        drop_pager();
    pager = strdup(name);
}

// Nothing frees a label, so it may be anyone's.
void alias_borrow_label(struct alias *alias, const char *label)
{
    alias->label = label;
}

void alias_rename(struct alias *alias, const char *label)
{
    if (alias->label)
        puts("renamed");
    alias->label = strdup(label);
}

// When the slot is full, the text goes into another.
struct slot { char *label; struct slot *next; };
struct shelf { struct slot *current; };
static struct slot *newest;

void slot_clear(struct slot *slot) { free(slot->label); }

void shelf_label(struct shelf *shelf, const char *label)
{
    if (shelf->current->label)
        shelf->current = shelf->current->next;
    shelf->current->label = strdup(label);
}

static void add_slot(void)
{
    struct slot *slot = calloc(1, sizeof *slot);
    if (!slot)
        abort();
    slot->next = newest;
    newest = slot;
}

void label_newest(const char *label)
{
    if (newest->label)
        add_slot();
    newest->label = strdup(label);
}

// The second test agrees with the first.
void label_once(struct slot *slot, const char *label)
{
    if (slot->label && label)
        return;
    if (label)
        slot->label = strdup(label);
}
