// Only the function's own clean-up shows that it owns these.
#include <stdlib.h>
#include <string.h>

struct matcher;
struct table;
struct session;
struct digest { void *state; };
struct row { int is_locked; };

struct matcher *matcher_new(const char *pattern);
int matcher_run(struct matcher *matcher, const char *text);
void matcher_free(struct matcher *matcher);
int session_open(const char *host, struct session **session);
int session_send(struct session *session, const char *text);
void session_close(struct session *session);
void digest_clear(struct digest *digest);
int digest_start(struct digest *digest, int kind);
int digest_add(struct digest *digest, const char *text);
void digest_end(struct digest *digest);
struct row *table_find(struct table *table, int key);
int table_add(struct table *table, void *item);
void table_unlink(struct table *table, struct row *row);
void table_delete(struct table *table, struct row *row);
void report(const char *message);
int prepare(void);

int match(const char *pattern, const char *text)
{
    struct matcher *matcher = matcher_new(pattern); // expect: memory-leak
    if (!matcher)
        return -1;
    if (matcher_run(matcher, text) < 0)
        return -1;
    matcher_free(matcher);
    return 0;
}

int match_with_care(const char *pattern, const char *text)
{
    struct matcher *matcher = matcher_new(pattern);
    if (!matcher)
        return -1;
    int status = matcher_run(matcher, text);
    if (status < 0)
        goto done;
    report("it matches");
done:
    matcher_free(matcher);
    return status;
}

void match_each(const char **patterns, const char *text)
{
    for (; *patterns; patterns++) {
        struct matcher *matcher = matcher_new(*patterns); // expect: memory-leak
        if (!matcher)
            return;
        if (prepare())
            continue;
        matcher_run(matcher, text);
        matcher_free(matcher);
    }
}

int greet(const char *host)
{
    struct session *session;
    if (session_open(host, &session)) // expect: memory-leak
        return -1;
    if (prepare() < 0)
        return -1;
    session_send(session, "hello");
    session_close(session);
    return 0;
}

// There is nothing to close when the call has failed, however it says so.
int greet_if_there(const char *host)
{
    struct session *session;
    if (!session_open(host, &session)) {
        if (prepare() < 0)
            return -1;
        return 0;
    }
    session_send(session, "hello");
    session_close(session);
    return 1;
}

int hash(const char *text)
{
    struct digest digest;
    if (digest_start(&digest, 1) < 0) // expect: memory-leak
        return -1;
    if (prepare() < 0)
        return -1;
    digest_add(&digest, text);
    digest_end(&digest);
    return 0;
}

// A struct that has only been cleared holds nothing yet.
int hash_later(const char *text)
{
    struct digest digest;
    digest_clear(&digest);
    if (digest_add(&digest, text) < 0)
        return -1;
    digest_end(&digest);
    return 0;
}

// The table still has a row that is not deleted after all.
int delete_unless_locked(struct table *table, int key)
{
    struct row *row = table_find(table, key);
    if (!row)
        return -1;
    if (row->is_locked)
        return -1;
    table_unlink(table, row);
    free(row);
    return 0;
}

int delete_when_ready(struct table *table, int key)
{
    struct row *row = table_find(table, key);
    if (!row)
        return -1;
    if (prepare() < 0)
        return -1;
    table_delete(table, row);
    return 0;
}

void delete_first(struct table *table)
{
    table_delete(table, table_find(table, 0));
}

// The release undoes a later step, and not the lookup.
int table_get(struct table *table, int key, struct session **session);
void session_hold(struct session *session);

int share(struct table *table, struct session **shared)
{
    struct session *session;
    if (table_get(table, 0, &session) < 0)
        return -1;
    if (session_send(session, "ready?") < 0)
        return -1;
    *shared = session;
    session_hold(session);
    prepare();
    session_close(session);
    return 0;
}

// This exit is the success, and the free only undoes a failure.
int add_name(struct table *table, const char *name)
{
    char *copy = strdup(name);
    if (!copy)
        return -1;
    if (table_add(table, copy) == 0)
        return 0;
    free(copy);
    return -1;
}

// A function that is not always the last to get its argument is no deallocator.
void matcher_print(struct matcher *matcher);

int show(const char *pattern)
{
    struct matcher *matcher = matcher_new(pattern);
    if (!matcher)
        return -1;
    if (prepare() < 0)
        return -1;
    matcher_print(matcher);
    return 0;
}

void show_twice(struct matcher *matcher)
{
    matcher_print(matcher);
    matcher_print(matcher);
}
