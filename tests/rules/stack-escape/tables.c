// A call through a constant table counts if one of its functions keeps the argument.
struct options {
    const char *user, *host;
};

static void set_user(struct options *options, const char *value)
{
    options->user = value;
}

static void set_host(struct options *options, const char *value)
{
    options->host = value;
}

static void ignore(struct options *options, const char *value)
{
}

static void (*const setters[])(struct options *, const char *) = {set_user, set_host};
static void (*const handlers[])(struct options *, const char *) = {set_user, ignore};

void set_option(struct options *options, int key)
{
    char value[16] = "";
    setters[key](options, value); // expect: stack-escape
}

void handle_option(struct options *options, int key)
{
    char value[16] = "";
    handlers[key](options, value); // expect: stack-escape
}

// What may be replaced need not hold both at once.
static void (*current)(struct options *, const char *) = ignore;

void remember_options(void)
{
    current = set_user;
}

void handle_current(struct options *options)
{
    char value[16] = "";
    current(options, value);
}

static void forget_user(struct options *options, const char *value)
{
    options->user = 0;
}

static void (*const steps[])(struct options *, const char *) = {set_user, forget_user};

void run_steps(struct options *options)
{
    char value[16] = "";
    for (int step = 0; step < 2; step++)
        steps[step](options, value);
}

static const struct {
    int keeps;
    void (*handle)(struct options *, const char *);
} rows[] = {{1, set_user}, {0, ignore}};

void handle_row(struct options *options, int key, const char *lasting)
{
    char value[16] = "";
    if (rows[key].keeps)
        rows[key].handle(options, lasting);
    else
        rows[key].handle(options, value);
}

void handle_all(struct options *options, const int *keys, int count)
{
    char value[16] = "";
    for (int index = 0; index < count; index++)
        handlers[keys[index]](options, value); // expect: stack-escape
}
