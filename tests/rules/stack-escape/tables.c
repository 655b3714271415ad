// A call through a table counts if all its functions keep the argument.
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
    handlers[key](options, value);
}
