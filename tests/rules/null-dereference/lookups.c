// The environment and the user database are not the program's to rely on.
#include <pwd.h>
#include <stdlib.h>
#include <string.h>

size_t home_length(void)
{
    return strlen(getenv("HOME")); // expect: null-dereference
}

static struct passwd *find_user(const char *name)
{
    return getpwnam(name);
}

unsigned user_id(const char *name)
{
    return find_user(name)->pw_uid; // expect: null-dereference
}

size_t shell_length(void)
{
    return getenv("SHELL") ? strlen(getenv("SHELL")) : 0;
}

size_t editor_length(void)
{
    const char *editor = getenv("EDITOR");
    return strlen(editor ? editor : "vi");
}

static const char *variable_or(const char *name, const char *fallback)
{
    return getenv(name) ? getenv(name) : fallback;
}

size_t pager_length(void)
{
    return strlen(variable_or("PAGER", "more"));
}

static int look_up(const char *name, struct passwd **user)
{
    *user = getpwnam(name);
    return *user ? 0 : -1;
}

unsigned group_id(const char *name)
{
    struct passwd *user;
    return look_up(name, &user) ? 0 : user->pw_gid;
}
