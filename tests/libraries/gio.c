#include <gio/gio.h>

gboolean has_settings(const char *folder)
{
    char *path = g_build_filename(folder, "settings.ini", NULL); // expect: memory-leak
    if (!g_file_test(path, G_FILE_TEST_EXISTS))
        return FALSE;
    g_free(path);
    return TRUE;
}

char *trimmed(const char *path)
{
    g_autofree char *name = g_path_get_basename(path);
    if (!*name)
        return NULL;
    return g_strstrip(g_steal_pointer(&name));
}

char *joined(const char *word, gboolean is_loud)
{
    GString *text = g_string_new(word); // expect: memory-leak
    g_string_append_printf(text, " %s", word);
    if (is_loud)
        return g_utf8_strup(text->str, -1);
    return g_string_free(text, FALSE);
}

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

void nullable(GFile *file)
{
    GFile *parent = g_file_get_parent(file);
    if (parent)
        g_object_unref(parent);
}

void floating(GSettings *settings, GVariantBuilder *builder, GObject *parent, GType type)
{
    g_settings_set_value(settings, "size", g_variant_new("(ii)", 1, 2));
    g_variant_builder_add(builder, "{sv}", "name", g_variant_new_string("a"));
    g_variant_unref(g_variant_new_int32(1));
    g_variant_unref(g_variant_ref_sink(g_variant_builder_end(builder)));
    g_object_set(parent, "child", g_object_new(type, NULL), NULL);
}

guint containers(GHashTable *table)
{
    GList *keys = g_hash_table_get_keys(table);
    guint count = g_list_length(keys);
    g_list_free(keys);
    g_hash_table_insert(table, g_strdup("key"), g_cancellable_new());
    g_array_free(g_array_new(FALSE, FALSE, 1), TRUE);
    return count;
}

GSource *attached(void)
{
    GSource *source = g_idle_source_new();
    g_source_attach(source, NULL);
    g_source_unref(source);
    return source;
}

GMainContext *once(void)
{
    static gsize context;
    if (g_once_init_enter(&context))
        g_once_init_leave(&context, (gsize)g_main_context_new());
    return (GMainContext *)context;
}

void later(GSourceFunc callback, GObject *object, GCallback handler)
{
    int count = 0, total = 0;
    g_timeout_add(10, callback, &count);                 // expect: stack-escape
    g_signal_connect(object, "notify", handler, &total); // expect: stack-escape
}

void meanwhile(GSourceFunc callback, GObject *object, GCallback handler, GMainLoop *loop)
{
    int count = 0;
    g_timeout_add(10, callback, &count);
    g_main_loop_run(loop);
    gulong id = g_signal_connect(object, "notify", handler, &count);
    g_object_notify(object, "name");
    g_signal_handler_disconnect(object, id);
}

gpointer initialised(GType type)
{
    g_autoptr(GError) error = NULL;
    gpointer object = g_initable_new(type, NULL, &error, NULL);
    return error ? NULL : object;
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

void start(GThreadFunc run)
{
    g_autoptr(GError) error = NULL;
    char *name = g_strdup("name");
    g_thread_try_new("worker", run, name, &error);
    if (error)
        g_free(name);
}

void copy_of_null(const char *name)
{
    if (!name)
        g_strdup(name);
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

void frees_context(GSourceFunc callback)
{
    char *name = g_strdup("name");
    g_idle_add(callback, name);
    g_free(name); // expect: use-after-free
}

void removes_source(GSourceFunc callback)
{
    int count = 0;
    guint source = g_timeout_add(10, callback, &count);
    g_clear_handle_id(&source, g_source_remove);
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

typedef struct Curve Curve;
struct Curve {
    GObject parent;
    gboolean (*prepare)(Curve *curve);
    void (*finish)(Curve *curve);
};

GType curve_get_type(void);

static gboolean curve_prepare(Curve *curve)
{
    return curve->prepare(curve);
}

static void curve_finish(Curve *curve)
{
    curve->finish(curve);
}

gboolean a_virtual_function_borrows(void)
{
    Curve *curve = g_object_new(curve_get_type(), NULL); // expect: retain-leak
    return curve_prepare(curve);
}

void unless_it_may_be_the_end(void)
{
    curve_finish(g_object_new(curve_get_type(), NULL));
}

void report_unknown(GVariant *parameters, GDBusMethodInvocation *invocation)
{
    char *name = NULL;
    g_variant_get(parameters, "(s)", &name);
    gboolean is_empty = !*name;
    g_free(name);
    if (!is_empty)
        g_dbus_method_invocation_return_error(invocation, G_DBUS_ERROR, 1, "no %s", name); // expect: use-after-free
}

typedef struct {
    int count;
    GObject *icon;
} Kind;

static void kind_unref(Kind *kind)
{
    if (g_atomic_int_dec_and_test(&kind->count)) {
        g_object_unref(kind->icon);
        g_free(kind);
    }
}

void drops_two_references(Kind *kind)
{
    kind_unref(kind);
    kind_unref(kind);
}

void print_title(GObject *window, GVariant *pair)
{
    char *title, *key;
    const char *lent;
    g_object_get(window, "title", &title, NULL); // expect: memory-leak
    g_variant_get(pair, "(&s)", &lent);
    g_variant_get(pair, "(s)", &key);
    g_print("%s %s %s", title, lent, key);
    g_free(key);
}

void print_if_present(GVariant *options)
{
    char *name;
    if (!g_variant_lookup(options, "name", "s", &name))
        return;
    g_print("%s", name);
    g_free(name);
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

void free_environment(void)
{
    g_free((char *)g_getenv("HOME")); // expect: invalid-free
}

typedef struct {
    GObject parent;
    char *name, *address;
} Account;

static gpointer account_parent_class;

void account_read(Account *account, const char *name, const char *address)
{
    account->name = g_strdup(name);
    account->address = g_strdup(address);
}

void account_finalize(GObject *object)
{
    Account *account = (Account *)object;
    g_free(account->address); // expect: memory-leak
    G_OBJECT_CLASS(account_parent_class)->finalize(object);
}

typedef struct {
    GPtrArray *rows;
} Sheet;

Sheet *sheet_new(void)
{
    Sheet *sheet = g_new0(Sheet, 1);
    sheet->rows = g_ptr_array_new();
    return sheet;
}

void sheet_free(Sheet *sheet)
{
    g_ptr_array_free(sheet->rows, TRUE);
    g_free(sheet);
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

typedef struct {
    char *current, *name;
} Session;

Session *session_of(GObject *object);

void session_start(Session *session)
{
    session->name = g_strdup("name");
    session->current = g_strdup("first");
}

// The session is not the object that is finalized.
void view_finalize(GObject *object)
{
    Session *session = session_of(object);
    g_free(session->current);
    session->current = NULL;
    G_OBJECT_CLASS(account_parent_class)->finalize(object);
}

// A program that is not found is no shortage of memory.
char *command_for(const char *name)
{
    char *option = g_strdup_printf("--name=%s", name); // expect: memory-leak
    char *program = g_find_program_in_path(name);
    if (!program)
        return NULL;
    char *command = g_strconcat(program, " ", option, NULL);
    g_free(program);
    g_free(option);
    return command;
}
