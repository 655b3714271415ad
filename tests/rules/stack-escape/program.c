// What counts as read when all the callers can be seen.
struct settings { int verbose; };
struct settings *settings, *borrowed, *for_interrupt;
void serve(void);

static void load(void) { struct settings s = {1}; for_interrupt = &s; } // expect: stack-escape
static void borrow(void) { struct settings s = {1}; borrowed = &s; serve(); }

static int run(int verbose) {
    struct settings s = {verbose};
    settings = &s;
    borrow();
    borrowed = 0;
    load();
    serve();
    return 0;
}

int main(int count, char **words) { return run(count > 1 && words[1]); }

int *behind_flags;
int many_flags(int flags) {
    int n = 0, a = flags & 1, b = flags & 2, c = flags & 4, d = flags & 8;
    if (a) serve();
    if (b) serve();
    if (c) serve();
    if (d) serve();
    if (a && !b && c && !d) behind_flags = &n; // expect: stack-escape
    return a + b + c + d;
}

struct command { int count; };
int is_named(struct command *, const char *);
#define OR_NAMED(name, words) else if (is_named(c, name) && c->count == words) serve();
void after_many_other_commands(struct command *c) {
    int n = 0;
    if (!c) return;
    OR_NAMED("a", 2) OR_NAMED("b", 3) OR_NAMED("c", 4) OR_NAMED("d", 3) OR_NAMED("e", 5)
    else if (c->count == 3) behind_flags = &n; // expect: stack-escape
}
