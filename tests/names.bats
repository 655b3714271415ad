# What the pointer IR keeps of the source for messages, and of its attributes.
load helpers

dump() {
    cat >a.c
    run -0 "$PTRLINT" --no-cache --dump=ir a.c -- "$@"
}

@test "an operand has the name that is written there, and an access that of its pointer" {
    dump <<'END'
struct node { struct node *next; struct { int b[4]; } a; char *buf; struct { char *inner; }; };
void use(void *);
int f(struct node *p, int i, char **out, struct node *table) {
    struct node *q = p;
    int local[2];
    q->a.b[i] = 1;
    p->buf[0] = 0;
    use(q->next);
    local[1] = **out;
    use(local);
    return *table[i].buf + *table[2].inner;
}
END
    assert_line --regexp 'store .*; 6:.* at q->a.b\[i\] with q$'
    assert_line --regexp 'store .*; 7:.* at p->buf\[0\] with p->buf$'
    assert_line --regexp 'call @use .*; 8:.* with q->next$'
    assert_line --regexp 'load .*; 9:.* at \*\*out with \*out$'
    assert_line --regexp 'store .*; 9:.* at local\[1\] '
    assert_line --regexp 'load .*; 11:.* at table\[i\].buf with table$'
    assert_line --regexp 'load .*; 11:.* with table\[2\].inner$'
}

@test "the parts of a global and of a promoted struct have names" {
    dump <<'END'
struct pair { char *list[4]; struct { char *x, *y; } in; } one, many[3];
char *make(void);
int f(int i) {
    struct pair local;
    local.in.y = make();
    return *one.in.y + *many[2].in.x + *one.list[i] + *local.in.y;
}
END
    assert_line --regexp 'call @make .* into local.in.y$'
    for name in 'one.in.y' 'many\[2\].in.x' 'one.list\[i\]' 'local.in.y'; do
        assert_line --regexp "load .* size 1 .* with $name\$"
    done
}

@test "assignments keep their order and places, and a result the name that it is given" {
    dump <<'END'
struct file { char *buf; };
char *make(void); int begin(void); void end(int);
char *f(struct file *s, int c) {
    char *p = make(), *q = p;
    long fd = begin();
    s->buf = make();
    if (c)
        p = 0;
    end(fd);
    return c > 1 ? p : q;
}
END
    assert_line --regexp 'call @make  ; 4:.* into p$'
    assert_line --regexp 'call @begin .* into fd$'
    assert_line --regexp 'call @make  ; 6:.* into s->buf$'
    assert_line --regexp 'call @end .* with fd$'
    assert_equal "$(sed -n 's/%[0-9]*/%/; s/^assignment in //p' <<<"$output")" "b0: p = %  ; 4:11
b0: q = %  ; 4:24
b0: fd = %  ; 5:10
b1: p = null  ; 8:11"
}

@test "allocation attributes are gathered from all declarations" {
    dump -std=c2x <<'END'
void drop(int, void *); void put(void *);
void *a(void) __attribute__((ownership_returns(pool)));
void *a(void);
void take(int, void *) __attribute__((ownership_takes(pool, 2)));
void hold(void *) __attribute__((ownership_holds(pool, 1)));
#define FREED_BY(...) __attribute__((__malloc__(__VA_ARGS__)))
FREED_BY(drop, 2) void *b(void);
__attribute__((malloc, malloc(put))) void *c(void);
[[gnu::malloc(put)]] void *d(void);
void *malloc(__SIZE_TYPE__);
void f(void) { take(0, a()); hold(b()); c(); d(); malloc(1); }
END
    assert_line --partial 'call @a allocates(pool, 0)'
    assert_line --regexp 'call @take .* frees\(pool, 2\)'
    assert_line --regexp 'call @hold .* holds\(pool, 1\)'
    assert_line --partial 'call @b allocates(drop, 2)'
    assert_line --partial 'call @c allocates(put, 1)'
    assert_line --partial 'call @d allocates(put, 1)'
    assert_line --partial 'call @malloc 1  ;'
}

@test "only malloc without arguments promises fresh memory" {
    cat >a.c <<'END'
void put(void *);
static char shared;
__attribute__((malloc(put))) void *counted(void) { return &shared; }
__attribute__((malloc(put), malloc)) void *fresh(void) { return &shared; }
END
    run -1 "$PTRLINT" --select=attribute-violation a.c
    assert_output --partial "'fresh'"
    refute_output --partial "'counted'"
}

@test "the call that a cleanup attribute makes is told from one that is written" {
    dump <<'END'
void done(char **);
void f(void) {
    __attribute__((cleanup(done))) char *p = 0;
    done(&p);
}
END
    assert_line --regexp 'call @done %[0-9]+  ; 4:5 with &p$'
    assert_line --regexp 'call @done %[0-9]+ cleanup  ; 5:1 with &p$'
}

@test "a test in a macro's body is told from one in the argument of a macro that does not branch" {
    dump <<'END'
void use(void *);
#define USE(p) do { if (p) use(p); } while (0)
#define IS_SET(p) ((p) != 0)
#define CHECK(c) if (c) use(0)
#define NOTHING ((void *)0)
#define RARELY(c) (!!(c))
void f(char *p) {
    USE(p);
    if (IS_SET(p)) use(p);
    CHECK(p != NOTHING);
    if (NOTHING == p) use(p);
    if (RARELY(p != NOTHING)) use(p);
}
END
    assert_equal "$(sed -n 's/.* \(compare\|branch\) .* in-macro .*; \([0-9]*\):.*/\1 \2/p' <<<"$output" | xargs)" \
        "compare 8 branch 8 compare 9 branch 9 compare 10 branch 10"
}

@test "structs with one tag and other members have other fields" {
    cat >kept.c <<'END'
struct job { int *input; };
void log_it(void);
void start(struct job *job) { int n = 0; job->input = &n; log_it(); }
END
    echo 'struct job { int *output; } *last; void log_it(void) { last->output = 0; }' >other.c
    run -1 "$PTRLINT" --select=stack-escape kept.c other.c
    sed -i s/output/input/g other.c
    run -0 "$PTRLINT" --select=stack-escape kept.c other.c
}

@test "a small constant's integers are known, unless something else is among them" {
    dump --target=x86_64-linux-gnu <<'END'
struct buffer { long size; short flags[3]; char *text; };
struct scaled { long size; double scale; char *text; };
extern char empty[];
void use(void *);
void f(void) {
    struct buffer a = {0, {0, -2, 3}, empty};
    struct scaled b = {1, 0.5, empty};
    use(&a), use(&b);
}
END
    assert_line --regexp 'copy .* known \[10\+2\]=-2 \[12\+2\]=3  ; 6:'
    assert_line --regexp 'copy .* 24  ; 7:'
}

@test "a test of a floating-point number is known again, and so is its inverse" {
    dump <<'END'
void g(void);
void f(double gain) { if (gain != 1.0) g(); if (gain == 1.0) g(); if (gain < 2.0) g(); }
END
    local marks
    mapfile -t marks < <(grep -o '\(not \)\?#[0-9a-f]*' <<<"$output")
    assert_equal "${#marks[@]}" 6
    assert_equal "${marks[0]}" "${marks[2]}"
    assert_equal "${marks[1]}" "not ${marks[3]}"
    assert_not_equal "${marks[0]}" "${marks[4]}"
    assert_not_equal "${marks[3]}" "${marks[5]}"
}

@test "a literal format says what becomes of each argument" {
    dump <<'END'
void say(const char *, ...) __attribute__((format(printf, 1, 2)));
void read_in(const char *, ...) __attribute__((format(scanf, 1, 2)));
void other(int, const char *, ...);
const char *_(const char *);
void f(char *s, int n) {
    say("%.*s %% %p", n, s, s);
    other(0, _("%2$s %1$d"), n, s);
    read_in("%s", s);
    other(0, "%s", s, s);
    other(0, "%s %d", s, &n);
}
END
    assert_line --partial ' value(2) string(3) value(4) format  ; 6:'
    assert_line --partial ' value(3) string(4)  ; 7:'
    refute_line --regexp '(string|value|format).*; (8|9|10):'
}
