struct list;

int twice(struct list *list)
{
    extern int list_first(struct list *list);
    return 2 * list_first(list);
}
