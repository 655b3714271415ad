# What the memory rules say, where they get their allocators from, and how they own up to a limit.

load helpers

# Prints the warnings and notes of a run, without the quoted source.
story() {
    "$PTRLINT" --no-cache --select=memory "$@" 2>/dev/null | grep -E '^[a-z.]+:[0-9]+:' | sed 's/:[0-9]*: /: /'
}

write_cache() {
    cat >cache.c <<'END'
#include <stdlib.h>
struct entry { int size; };
struct entry *cache_new(void) { return calloc(1, sizeof(struct entry)); }
void cache_evict(struct entry *entry) { free(entry); }
END
}

@test "a use after free reads as a story across files" {
    write_cache
    cat >client.c <<'END'
struct entry { int size; } *cache_new(void);
void cache_evict(struct entry *);
int size_of(int is_full) {
    struct entry *item = cache_new();
    cache_evict(item);
    if (is_full)
        return item->size;
    return 0;
}
END
    run story
    assert_output - <<'END'
client.c:7: warning: 'item' is used after it was freed [use-after-free]
client.c:4: note: 'cache_new' allocates 'item'
cache.c:3: note: in 'cache_new', 'calloc' allocates it
client.c:5: note: 'cache_evict' frees 'item'
cache.c:4: note: in 'cache_evict', 'free' frees 'entry'
client.c:6: note: on this path, 'is_full' is not 0
END
}

@test "a destructor that forgets a member is one finding, with no caller or with several" {
    cat >user.c <<'END'
#include <stdlib.h>
#include <string.h>
struct user { char *name, *mail; };
struct user *user_new(const char *name, const char *mail) {
    struct user *user = malloc(sizeof *user);
    if (!user) abort();
    user->name = strdup(name);
    user->mail = strdup(mail);
    return user;
}
void user_free(struct user *user) { free(user->name); free(user); }
END
    run story
    assert_line --index 0 "user.c:11: warning: 'user' is freed, but its member 'mail' is not freed [memory-leak]"
    echo 'void one(void) { user_free(user_new("a", "b")); } void two(void) { user_free(user_new("c", "d")); }' >>user.c
    run story
    assert_equal "$(grep -c warning <<<"$output")" 1
    assert_line --index 0 --regexp "^user.c:11: .*mail"
}

@test "a bug is found at any depth of calls" {
    echo '#include <stdlib.h>
void drop0(int *p) { free(p); }' >chain.c
    for depth in $(seq 200); do
        echo "void drop$depth(int *p) { drop$((depth - 1))(p); }"
    done >>chain.c
    echo 'int top(int *p) { drop200(p); return *p; }' >>chain.c
    run story
    assert_line --index 0 "chain.c:203: warning: 'p' is used after it was freed [use-after-free]"
    assert [ "${#lines[@]}" -le 8 ]
}

@test "the manual's models of allocators find what their bodies would" {
    awk '/^## Allocators/ { found = 1 } found && /^```$/ { exit } inside { print } found && /^```yaml/ { inside = 1 }' \
        "$TOP/docs/models.md" >ours.yaml
    cat >db.c <<'END'
void *pool_get(void), pool_put(void *), db_close(void *), free(void *);
int db_open(const char *, void **), db_bind(void *, void *);
void unclosed(void) { void *db; if (!db_open("a", &db)) return; }
void mismatched(void) { free(pool_get()); }
int refused(void *db) { void *p = pool_get(); if (db_bind(db, p)) return -1; return 0; }
void correct(void) {
    void *db, *p;
    if (db_open("a", &db)) return;
    if (db_bind(db, p = pool_get())) pool_put(p);
    db_close(db);
}
END
    run -0 "$PTRLINT" --select=memory
    echo 'models: ours.yaml' >.ptrlint.yaml
    run story
    assert_equal "$(sed -n 's/^db.c:\([0-9]*\): warning.*\[/\1 [/p' <<<"$output" | xargs)" \
        "3 [resource-leak] 4 [invalid-free] 5 [memory-leak]"
}

@test "a model that only says 'returns: new' asks for no free" {
    echo 'void *take(void); void f(void) { take(); }' >a.c
    echo '- {function: take, returns: new}' >ours.yaml
    echo 'models: ours.yaml' >.ptrlint.yaml
    run -0 "$PTRLINT" --select=memory
}

@test "attributes pair an allocator with its deallocator" {
    cat >a.c <<'END'
void release(void *), free(void *);
__attribute__((malloc, malloc(release, 1))) void *acquire(void);
__attribute__((ownership_returns(pool))) void *get(void);
__attribute__((ownership_takes(pool, 1))) void put(void *);
void lost(void) { acquire(); }
void twice(void) { void *p = acquire(); release(p); release(p); }
void mismatched(void) { free(get()); }
void correct(void) { release(acquire()); put(get()); }
END
    run story
    assert_equal "$(sed -n 's/^a.c:\([0-9]*\): warning.*\[/\1 [/p' <<<"$output" | xargs)" \
        "5 [memory-leak] 6 [double-free] 7 [invalid-free]"
}

@test "a function that hits a limit is counted and named, from the cache too" {
    {
        echo 'void wide(int *p) {'
        seq -f 'p[%g] = 1;' 400
        echo '}'
    } >wide.c
    for _ in cold warm; do
        run -0 "$PTRLINT" --stats --select=memory
        assert_output --partial "1 function at a limit"
        assert_line "  wide.c:1: 'wide' hit the limit on cells"
    done
    run -0 --separate-stderr "$PTRLINT" --select=memory --format=sarif
    assert_equal "$(jq -r '.runs[0].invocations[0].toolExecutionNotifications[].message.text' <<<"$output")" \
        "'wide' hit the limit on cells"
}

@test "a callee with more outcomes than cases keeps a local only if its flag is known to ask for that" {
    {
        echo "void free(void *); struct job { int is_tracked; $(seq -f 'char *f%g;' 12) }; static struct job *tracked;"
        echo 'int is_busy(void) { return tracked && tracked->f1; }'
        echo 'static void start(struct job *job, int kind) { switch (kind) {'
        for kind in {1..12}; do echo "case $kind: free(job->f$kind); break;"; done
        echo '} if (job->is_tracked) tracked = job; }'
        echo 'void by_default(int kind, const int *defaults) { struct job job = {*defaults}; start(&job, kind); }'
        echo 'void always(int kind) { struct job job = {1}; start(&job, kind); }'
    } >jobs.c
    run -1 "$PTRLINT" --select=stack-escape jobs.c
    assert_output --partial "outlives 'always'"
    refute_output --partial "outlives 'by_default'"
}

@test "an escape is found among more paths with allocations than a join has room for" {
    {
        echo 'void *malloc(unsigned long); char *kept;'
        echo "struct options { $(seq -f 'char *f%g;' 150) };"
        echo 'void set(struct options *options, int key) { char name[4] = ""; switch (key) {'
        for key in {1..150}; do
            echo "case $key: options->f$key = malloc(1); break;"
            ((key != 100)) || echo 'case 0: kept = name; break;'
        done
        echo '} }'
    } >options.c
    run -1 "$PTRLINT" --ignore=suggestions options.c
    assert_line --partial "address of local 'name' outlives 'set'"
    assert_output --partial "at a limit"
}

@test "a leak whose path is too long to be on record is named as a limit" {
    {
        echo 'void *malloc(unsigned long); int next(void); void note(int);'
        echo 'void run(void) { char *buffer = malloc(1); if (!buffer) return;'
        seq -f 'if (!next()) __builtin_abort(); note(%g);' 60
        echo '}'
    } >long.c
    run -0 "$PTRLINT" --select=memory --stats long.c
    assert_line --partial "'run' hit the limit on branches"
}

@test "of two functions with one name, a call goes to that in its own folder" {
    mkdir client daemon
    echo 'void exit(int); void interrupt(void) { exit(1); }' >client/main.c
    echo 'int is_interrupted; void interrupt(void) { is_interrupted = 1; }' >daemon/main.c
    for program in client daemon; do
        cat >$program/input.c <<END
void free(void *), interrupt(void);
int ${program}_first(int *numbers, int count)
{
    if (!count) {
        free(numbers);
        interrupt();
    }
    return numbers[0];
}
END
    done
    run -1 "$PTRLINT" --select=use-after-free client daemon
    assert_line --regexp '^daemon/input.c:8:.*use-after-free'
    refute_line --partial client/
}
