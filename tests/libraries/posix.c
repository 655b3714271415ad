#define _GNU_SOURCE
#include <fcntl.h>
#include <grp.h>
#include <ifaddrs.h>
#include <netdb.h>
#include <pthread.h>
#include <pwd.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/epoll.h>

const char *home(uid_t user)
{
    char buffer[1024];
    struct passwd entry, *found;
    if (getpwuid_r(user, &entry, buffer, sizeof buffer, &found) || !found)
        return NULL;
    return entry.pw_dir; // expect: stack-escape
}

char **members(const char *name)
{
    char buffer[1024];
    struct group entry, *found;
    if (getgrnam_r(name, &entry, buffer, sizeof buffer, &found) || !found)
        return NULL;
    return found->gr_mem; // expect: stack-escape
}

char *shell(const char *name, uid_t *user)
{
    struct passwd entry, *found;
    char *buffer = malloc(1024);
    getpwnam_r(name, &entry, buffer, 1024, &found);
    free(buffer);
    if (!found)
        return NULL;
    *user = entry.pw_uid;
    return strdup(entry.pw_shell); // expect: use-after-free
}

void *work(void *argument)
{
    int status = 0;
    if (argument)
        pthread_exit(&status); // expect: stack-escape
    pthread_exit(calloc(1, sizeof status));
}

void watch(int poller, int descriptor)
{
    int added = 0;
    epoll_ctl(poller, EPOLL_CTL_ADD, descriptor, &(struct epoll_event){.data.ptr = &added}); // expect: stack-escape
}

void forget(int poller, int descriptor)
{
    int ignored = 0;
    epoll_ctl(poller, EPOLL_CTL_DEL, descriptor, &(struct epoll_event){.data.ptr = &ignored});
}

void replaced(void)
{
    char setting[] = "LEVEL=1";
    putenv(setting);
    putenv("LEVEL=0");
}

int has_interfaces(void)
{
    struct ifaddrs *first;
    if (getifaddrs(&first) < 0) // expect: memory-leak
        return 0;
    return first->ifa_next != NULL;
}

int count_interfaces(void)
{
    int count = 0;
    struct ifaddrs *first;
    if (getifaddrs(&first) == -1)
        return 0;
    for (struct ifaddrs *each = first; each; each = each->ifa_next)
        count++;
    freeifaddrs(first);
    return count;
}

int is_root(const char *path)
{
    char *whole = canonicalize_file_name(path); // expect: memory-leak
    return whole && strcmp(whole, "/") == 0;
}

int open_terminal(void)
{
    return posix_openpt(O_RDWR) >= 0; // expect: resource-leak
}

void look_up(const char *name)
{
    free(gethostbyname(name)); // expect: invalid-free
}

static const char *farewell;

static void say_farewell(int status, void *unused)
{
    puts(farewell);
}

int main(void)
{
    char text[] = "bye";
    farewell = text; // expect: stack-escape
    on_exit(say_farewell, NULL);
    return 0;
}
