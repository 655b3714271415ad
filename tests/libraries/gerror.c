#include <gio/gio.h>

void tests_the_error(GFile *file, const char *path)
{
    GError *error = NULL;
    char *contents = NULL;
    GFileInputStream *stream = g_file_read(file, NULL, &error);
    if (error) {
        g_error_free(error);
        return;
    }
    g_object_unref(stream);
    g_file_get_contents(path, &contents, NULL, &error);
    if (error)
        g_clear_error(&error);
    else
        g_free(contents);
}

gboolean is_hidden(GFile *file, GError **error)
{
    GFileInfo *info = g_file_query_info(file, "*", 0, NULL, error); // expect: retain-leak
    return info && g_file_info_get_is_hidden(info);
}

gboolean is_ready(GError **error);

static char *make_name(GError **error)
{
    return is_ready(error) ? g_strdup("name") : NULL;
}

static GCancellable *make_token(GError **error)
{
    return is_ready(error) ? g_cancellable_new() : NULL;
}

static gboolean fill_name(char **name, GError **error)
{
    if (!is_ready(error))
        return FALSE;
    *name = g_strdup("name");
    return TRUE;
}

void tests_own_errors(void)
{
    g_autoptr(GError) error = NULL;
    char *name = make_name(&error);
    if (error)
        return;
    *name = 'N';
    g_free(name);
    GCancellable *token = make_token(&error);
    if (error)
        return;
    g_object_unref(token);
    name = NULL;
    fill_name(&name, &error);
    if (!error)
        g_free(name);
}

char initial(void)
{
    g_autoptr(GError) error = NULL;
    char *name = make_name(&error); // expect: memory-leak
    return error ? 0 : *name;
}

void unless_cancelled(GFile *file)
{
    g_autoptr(GError) error = NULL;
    GFileInputStream *stream = g_file_read(file, NULL, &error);
    if (g_error_matches(error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
        return;
    g_clear_object(&stream);
}

void tests_both(GFile *file)
{
    g_autoptr(GError) error = NULL;
    char *name = g_strdup("name");
    g_autoptr(GFileInputStream) stream = g_file_read(file, NULL, &error);
    if (error)
        g_free(name);
    if (stream)
        g_free(name);
}

void at_the_end(GFileEnumerator *files)
{
    g_autoptr(GError) error = NULL;
    char *name = g_strdup("name"); // expect: memory-leak
    g_autoptr(GFileInfo) info = g_file_enumerator_next_file(files, NULL, &error);
    if (info || error)
        g_free(name);
}

GBytes *download(GError **error);
int status_code(void);

void answer(GTask *task)
{
    GError *error = NULL;
    GBytes *body = download(&error);
    if (error) {
        g_task_return_error(task, error);
    } else if (status_code() >= 200 && status_code() < 300) {
        g_task_return_pointer(task, g_steal_pointer(&body), NULL);
    } else {
        g_bytes_unref(body);
        g_task_return_new_error(task, G_IO_ERROR, G_IO_ERROR_FAILED, "refused");
    }
    g_clear_pointer(&body, g_bytes_unref); // expect: over-release
    g_object_unref(task);
}

gboolean forgets_error(const char *path)
{
    GError *error = NULL;
    GDir *folder = g_dir_open(path, 0, &error); // expect: memory-leak
    if (!folder) {
        g_warning("%s", error->message);
        return FALSE;
    }
    g_dir_close(folder);
    if (!is_ready(&error)) // expect: memory-leak
        g_warning("%s", error->message);
    return TRUE;
}

gboolean disposes_of_errors(GError **outer)
{
    g_autoptr(GError) kept = NULL;
    GError *error = NULL;
    if (!is_ready(&kept))
        g_warning("%s", kept->message);
    if (!is_ready(&error)) {
        g_warning("%s", error->message);
        g_clear_error(&error);
    }
    if (is_ready(&error))
        return TRUE;
    g_prefix_error(&error, "%s: ", error->message);
    g_propagate_error(outer, error);
    return FALSE;
}

void frees_propagated(GError **outer)
{
    GError *error = NULL;
    if (is_ready(&error))
        return;
    g_propagate_error(outer, error);
    g_error_free(error); // expect: double-free
}

void asserts_no_error(GFile *file)
{
    GError *error = NULL;
    g_file_delete(file, NULL, &error);
    g_assert_no_error(error);
}

gboolean goes_by_result(GInputStream *stream)
{
    GError *error = NULL;
    gssize count = g_input_stream_skip(stream, 9, NULL, &error);
    if (error)
        g_debug("%s", error->message);
    if (count < 0)
        g_clear_error(&error);
    return error == NULL;
}

void unless_it_may_be_the_end(void)
{
    curve_finish(g_object_new(curve_get_type(), NULL));
}

char initial_of(GFile *file)
{
    GFileInfo *info = g_file_query_info(file, "*", 0, NULL, NULL);
    if (!info)
        return 0;
    const char *name = g_file_info_get_name(info);
    g_object_unref(info);
    return name[0]; // expect: use-after-release
}

void remove_for(GTask *task, GFile *file)
{
    GError *error = NULL;
    if (g_file_delete(file, NULL, &error))
        return;
    g_task_return_error(task, error);
    g_error_free(error); // expect: double-free
}

void set_exception(void);

// It handles an error, and makes none.
static void *raise_error(GError **error)
{
    g_clear_error(error);
    set_exception();
    return NULL;
}

void *remove_or_raise(GFile *file)
{
    GError *error = NULL;
    return g_file_delete(file, NULL, &error) ? file : raise_error(&error);
}

gpointer sink_open(const char *name, GError **error);

int pack(GType type, const char *name)
{
    GError *error = NULL;
    gpointer sink = sink_open(name, &error);
    if (error) {
        g_error_free(error);
        return 1;
    }
    GObject *archive = g_object_new(type, "sink", sink, NULL);
    if (error)
        return 1;
    g_object_unref(archive);
    return 0;
}

// A function that returns a struct can tell of a failure only by its error.
struct names { char *first, *middle, *last; };
void probe(GError **error);

static struct names make_names(GError **error)
{
    struct names names = {0};
    probe(error);
    names.first = g_strdup("Ada");
    return names;
}

int greet(void)
{
    GError *error = NULL;
    struct names names = make_names(&error);
    if (error) {
        g_error_free(error);
        return -1;
    }
    g_free(names.first);
    return 0;
}

int greet_and_probe(void)
{
    GError *error = NULL;
    struct names names = make_names(NULL); // expect: memory-leak
    probe(&error);
    if (error) {
        g_error_free(error);
        return -1;
    }
    g_free(names.first);
    return 0;
}
