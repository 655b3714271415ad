#include <gio/gio.h>

guint containers(GHashTable *table)
{
    GList *keys = g_hash_table_get_keys(table);
    guint count = g_list_length(keys);
    g_list_free(keys);
    g_hash_table_insert(table, g_strdup("key"), g_cancellable_new());
    g_array_free(g_array_new(FALSE, FALSE, 1), TRUE);
    return count;
}

guint count_keys(GHashTable *table)
{
    GList *keys = g_hash_table_get_keys(table); // expect: memory-leak
    return g_list_length(keys);
}

GSList *collect(char **names, gboolean is_strict)
{
    GSList *list = NULL;
    for (; *names; names++) {
        if (is_strict && !**names)
            return NULL;
        list = g_slist_append(list, *names); // expect: memory-leak
    }
    return list;
}

GSList *add_once(GSList *list, gpointer item)
{
    for (GSList *link = list; link; link = link->next)
        if (link->data == item)
            return list;
    return g_slist_append(list, item);
}

void add_behind_head(GList *head, gpointer item)
{
    (void)g_list_append(head, item);
}

GList *without_empty(GList *list)
{
    for (GList *link = list; link; link = link->next) // expect: use-after-free
        if (!link->data)
            list = g_list_delete_link(list, link);
    return list;
}

void put_numbered(GHashTable *table, int number, gpointer value)
{
    char key[16];
    g_snprintf(key, sizeof key, "%d", number);
    g_hash_table_insert(table, key, value); // expect: stack-escape
}

void put_and_free(GHashTable *table, const char *name, gpointer value)
{
    char *key = g_strdup(name);
    g_hash_table_insert(table, key, value);
    g_free(key); // expect: use-after-free
}

void put_for_a_while(GHashTable *table, GFunc run)
{
    int depth = 0;
    gpointer old = g_hash_table_lookup(table, "depth");
    g_hash_table_insert(table, "depth", &depth);
    run(table, NULL);
    g_hash_table_insert(table, "depth", old);
}

void put_if_new(GHashTable *table, const char *name)
{
    char *key = g_strdup(name);
    if (!g_hash_table_insert(table, key, NULL))
        g_free(key);
}

void insert_before(GList **head, GList *link, gpointer item)
{
    GList *added = g_list_prepend(link, item);
    if (link == *head)
        *head = added;
}
