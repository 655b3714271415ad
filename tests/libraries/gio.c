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

void print_greeting(const char *name)
{
    GString *line = g_string_new("hello ");
    g_string_append(line, name);
    char *text = g_string_free(line, FALSE); // expect: memory-leak
    g_print("%s\n", text);
}

char *take_text(GString *line)
{
    char *text = line->str;
    g_string_free(line, FALSE);
    return text;
}

char *take_text_too_late(GString *line)
{
    char *text = line->str;
    g_string_free(line, TRUE);
    return text; // expect: use-after-free
}

void finish_line(GString *line, gboolean frees_text)
{
    g_print("%p\n", g_string_free(line, frees_text));
}

char *first_word(const char *line)
{
    char **words = g_strsplit(line, " ", 2);
    char *first = words[0];
    g_strfreev(words);
    return first; // expect: use-after-free
}

char *steal_word(const char *line, int index)
{
    char **words = g_strsplit(line, " ", 0);
    char *word = words[index];
    for (int at = index; words[at]; at++)
        words[at] = words[at + 1];
    g_strfreev(words);
    return word;
}

const char *message_of(GError *error)
{
    const char *message = error->message;
    g_error_free(error);
    return message; // expect: use-after-free
}

void set_name(GValue *value, const char *name)
{
    char *copy = g_strdup(name);
    g_value_take_string(value, copy);
    g_free(copy); // expect: double-free
}

void set_names(GValue *values, char **names)
{
    for (; *names; names++) {
        char *copy = g_strdup(*names);
        if (*copy)
            g_value_take_string(values++, copy);
        else
            g_free(copy);
    }
}

void forget_name(GFileInfo *info)
{
    g_free((char *)g_file_info_get_name(info)); // expect: invalid-free
}

char *output_of(const char *command)
{
    char *output, *complaints;
    if (!g_spawn_command_line_sync(command, &output, &complaints, NULL, NULL)) // expect: memory-leak
        return NULL;
    return output;
}

char *only_output_of(const char *command)
{
    char *output = NULL;
    g_spawn_command_line_sync(command, &output, NULL, NULL, NULL);
    return output;
}

gboolean parse_options(int *count, char ***words)
{
    GOptionContext *context = g_option_context_new(NULL); // expect: memory-leak
    return g_option_context_parse(context, count, words, NULL);
}

char *take_characters(void)
{
    GString *text = g_string_new("a");
    char *characters = text->str;
    return g_string_free(text, FALSE) ? characters : NULL;
}

void set_title(GObject *object, const char *title, gboolean is_tidy)
{
    GValue value = G_VALUE_INIT;
    g_value_init(&value, G_TYPE_STRING);
    g_value_set_string(&value, title); // expect: memory-leak
    g_object_set_property(object, "title", &value);
    if (is_tidy)
        g_value_unset(&value);
}

void unset_if_set(const char *title)
{
    GValue value = G_VALUE_INIT;
    g_value_set_string(g_value_init(&value, G_TYPE_STRING), title);
    if (G_IS_VALUE(&value))
        g_value_unset(&value);
}

void set_without_copies(GObject *object)
{
    GValue width = G_VALUE_INIT, title = G_VALUE_INIT;
    g_value_set_int(g_value_init(&width, G_TYPE_INT), 1);
    g_object_set_property(object, "width", &width);
    g_value_set_string(g_value_init(&title, G_TYPE_STRING), NULL);
    g_object_set_property(object, "title", &title);
}

void append_value(GArray *values, const char *text)
{
    GValue value = G_VALUE_INIT;
    g_value_set_string(g_value_init(&value, G_TYPE_STRING), text);
    g_array_append_val(values, value);
}

char *copy_too_late(GValue *value)
{
    const char *text = g_value_get_string(value);
    g_value_unset(value);
    return g_strdup(text); // expect: use-after-free
}

static void name_value(GValue *value, const char *name)
{
    g_value_set_string(value, name);
}

void rename_value(void)
{
    GValue value = G_VALUE_INIT;
    g_value_init(&value, G_TYPE_STRING);
    name_value(&value, "old");
    name_value(&value, "new");
    g_value_unset(&value);
}

void list_take_value(GValue *list, GValue *value);

void append_by_moving(GValue *list, const char *text)
{
    GValue value = G_VALUE_INIT;
    g_value_init(&value, G_TYPE_STRING);
    g_value_set_string(&value, text);
    list_take_value(list, &value);
}
