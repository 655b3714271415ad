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
