#include <gio/gio.h>

gboolean early_return(const char *path)
{
    GFile *file = g_file_new_for_path(path); // expect: retain-leak
    if (!g_file_query_exists(file, NULL))
        return FALSE;
    g_object_unref(file);
    return TRUE;
}

gboolean automatic_cleanup(const char *path)
{
    g_autoptr(GFile) file = g_file_new_for_path(path);
    return g_file_query_exists(file, NULL);
}

void cleanup_and_unref(const char *path)
{
    g_autoptr(GFile) file = g_file_new_for_path(path);
    g_object_unref(file);
} // expect: over-release

GFile *stolen(const char *path)
{
    g_autoptr(GFile) file = g_file_new_for_path(path);
    return g_steal_pointer(&file);
}

void cleared(const char *path)
{
    GFile *file = g_file_new_for_path(path);
    g_object_set_data(G_OBJECT(file), "path", NULL);
    g_clear_object(&file);
    g_clear_object(&file);
}

char late_data(void)
{
    GBytes *bytes = g_bytes_new("ab", 2);
    const char *data = g_bytes_get_data(bytes, NULL);
    g_bytes_unref(bytes);
    return data[0]; // expect: use-after-release
}

void borrowed(GValue *value)
{
    g_object_unref(g_value_get_object(value)); // expect: over-release
}

void containers(GListStore *store, GPtrArray *array, GValue *value)
{
    g_list_store_append(store, g_cancellable_new()); // expect: retain-leak
    g_ptr_array_add(array, g_cancellable_new());
    g_value_take_object(value, g_cancellable_new());
}

void as_user_data(GSourceFunc callback)
{
    g_idle_add(callback, g_cancellable_new());
}

void precondition(const char *path, int size)
{
    GFile *file = g_file_new_for_path(path);
    g_return_if_fail(size > 0);
    g_object_unref(file);
}

typedef struct {
    GFile *source, *target;
} Job;

void job_set_source(Job *job, GFile *source)
{
    job->source = g_object_ref(source); // expect: retain-leak
}

void job_set_target(Job *job, GFile *target)
{
    g_set_object(&job->target, target);
}

void job_free(Job *job)
{
    g_object_unref(job->source);
    g_clear_object(&job->target);
    g_free(job);
}

static GMainLoop *loop;
static GHashTable *names;

void quit(const char *name)
{
    if (g_hash_table_contains(names, name))
        g_main_loop_quit(loop);
}

// Nothing reads the globals once the process has ended.
int main(int count, char **words)
{
    names = g_hash_table_new(g_str_hash, g_str_equal);
    if (count > 1)
        goto out;
    loop = g_main_loop_new(NULL, FALSE);
    g_main_loop_run(loop);
out:
    if (loop)
        g_main_loop_unref(loop);
    g_hash_table_destroy(names);
    return 0;
}

// The array keeps the pointer, although it is given only the address of a `const` parameter.
typedef struct {
    GArray *elements;
    char *text;
} Route;

char *route_describe(Route *route);

static void route_add(Route *route, const int *element)
{
    g_array_append_val(route->elements, element);
    route->text = route_describe(route);
}

void route_extend(Route *route)
{
    int *element = g_new0(int, 1);
    *element = 1;
    route_add(route, element);
}

// Without the flag, there is no copy to free.
static char *parse_word(const char **text, gboolean copies)
{
    const char *start = *text;
    const char *end = start;
    while (*end && *end != ';')
        end++;
    while (end > start && end[-1] == ' ')
        end--;
    char *word = copies ? g_strndup(start, end - start) : NULL;
    *text = end;
    return word;
}

char *second_word(const char *text)
{
    parse_word(&text, FALSE);
    return parse_word(&text, TRUE);
}

gboolean passes_error_on(GFile *file, GError **error)
{
    g_autoptr(GError) nested = NULL;
    if (g_file_delete(file, NULL, &nested))
        return TRUE;
    g_propagate_error(error, nested);
    return FALSE;
} // expect: double-free

typedef struct {
    GPtrArray *columns;
} Query;

Query *query_new(void)
{
    Query *query = g_malloc0(sizeof *query);
    query->columns = g_ptr_array_new();
    return query;
}

static void free_columns(GPtrArray *columns)
{
    if (columns)
        g_ptr_array_free(columns, TRUE);
}

static void query_clear(Query *query)
{
    free_columns(query->columns);
}

void query_free(Query *query)
{
    query_clear(query);
    g_free(query);
}
