#include <stdlib.h>
#include <string.h>

struct user {
    char *name, *email;
};

struct user *user_new(const char *name, const char *email)
{
    struct user *user = malloc(sizeof *user); // expect: memory-leak
    if (!user)
        return NULL;
    user->name = strdup(name);
    if (!user->name)
        return NULL;
    user->email = strdup(email);
    return user;
}

void user_free(struct user *user)
{
    free(user->name);
    free(user->email);
    free(user);
}

struct user *user_guest(void)
{
    struct user *user = malloc(sizeof *user);
    if (!user)
        return NULL;
    user->name = strdup("guest"); // expect: memory-leak
    user->email = strdup("guest@localhost");
    if (!user->email) {
        free(user);
        return NULL;
    }
    return user;
}

void overwritten_at_once(struct user *user, const char *email)
{
    free(user->email);
    user->email = strdup("unknown"); // expect: memory-leak
    if (email)
        user->email = strdup(email);
}

void overwritten_after_constructor(void)
{
    struct user *user = user_new("a", "a@localhost"); // expect: memory-leak
    if (!user)
        return;
    user->name = strdup("b");
    user_free(user);
}

void plain_free(void)
{
    struct user *user = user_new("a", "a@localhost"); // expect: memory-leak
    free(user);
}

// No caller is in view.
struct song {
    char *title, *artist;
};

struct song *song_new(const char *title, const char *artist)
{
    struct song *song = malloc(sizeof *song);
    if (!song)
        return NULL;
    song->title = strdup(title);
    song->artist = strdup(artist);
    return song;
}

void song_free(struct song *song)
{
    free(song->title);
    free(song); // expect: memory-leak
}

// Two callers, one bug.
struct grid {
    int *cells;
    char *label;
};

static struct grid *grid_new(size_t size)
{
    struct grid *grid = malloc(sizeof *grid);
    if (!grid)
        abort();
    grid->cells = calloc(size, sizeof *grid->cells);
    grid->label = strdup("grid");
    return grid;
}

static void grid_free(struct grid *grid)
{
    free(grid->cells);
    free(grid); // expect: memory-leak
}

void small_grid(void)
{
    grid_free(grid_new(9));
}

void large_grid(void)
{
    grid_free(grid_new(81));
}
