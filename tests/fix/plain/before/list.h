/* Lists. */

#ifndef LIST_H
#define LIST_H

#include <stddef.h>

struct list { struct list *next; int value; };

extern int list_first(struct list *);
int list_equal(const struct list *left, const struct list *right), list_count;
struct list *(list_find)(struct list *list, int value);
char *list_buffer(size_t size);
void list_each(char **names, void (*visit)(char *));
void list_fail(void);

#endif
