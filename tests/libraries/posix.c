#define _GNU_SOURCE
#include <dirent.h>
#include <dlfcn.h>
#include <fcntl.h>
#include <fts.h>
#include <glob.h>
#include <grp.h>
#include <iconv.h>
#include <ifaddrs.h>
#include <locale.h>
#include <mntent.h>
#include <net/if.h>
#include <netdb.h>
#include <pthread.h>
#include <pwd.h>
#include <semaphore.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/epoll.h>
#include <sys/inotify.h>
#include <sys/signalfd.h>
#include <unistd.h>
#include <wordexp.h>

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

void set_level(void)
{
    char *setting = strdup("LEVEL=1");
    if (setting && putenv(setting) == -1)
        free(setting);
}

void poll_for_end(sem_t *done)
{
    int job = 0;
    pthread_t thread;
    pthread_create(&thread, NULL, work, &job);
    while (sem_trywait(done))
        continue;
}

int count_entries(const char *path)
{
    struct dirent **entries;
    int count = scandir(path, &entries, NULL, alphasort); // expect: memory-leak
    for (int index = 0; index < count; index++)
        free(entries[index]);
    return count;
}

void drop_entries(const char *path)
{
    struct dirent **entries;
    int count = scandir(path, &entries, NULL, alphasort);
    if (count <= 0)
        return;
    while (count--)
        free(entries[count]);
    free(entries);
}

char *converted(char *text, size_t length)
{
    iconv_t converter = iconv_open("UTF-8", "LATIN1");
    if (converter == (iconv_t)-1)
        return NULL;
    size_t room = 2 * length;
    char *result = calloc(1, room + 1), *end = result;
    if (result && iconv(converter, &text, &length, &end, &room) == (size_t)-1) {
        free(result);
        result = NULL;
    }
    iconv_close(converter);
    return result;
}

int can_convert(const char *encoding)
{
    return iconv_open("UTF-8", encoding) != (iconv_t)-1; // expect: resource-leak
}

int has_locale(const char *name)
{
    return newlocale(LC_ALL_MASK, name, NULL) != NULL; // expect: resource-leak
}

locale_t mixed_locale(const char *name)
{
    locale_t base = newlocale(LC_ALL_MASK, "C", NULL);
    locale_t mixed = base ? newlocale(LC_TIME_MASK, name, base) : NULL;
    if (base && !mixed)
        freelocale(base);
    return mixed;
}

int has_mounts(void)
{
    FILE *table = setmntent("/etc/mtab", "r"); // expect: resource-leak
    if (!table || !getmntent(table))
        return 0;
    endmntent(table);
    return 1;
}

int first_kind(char **paths)
{
    FTS *tree = fts_open(paths, FTS_PHYSICAL, NULL);
    if (!tree)
        return -1;
    FTSENT *entry = fts_read(tree);
    fts_close(tree);
    return entry ? entry->fts_info : 0; // expect: use-after-free
}

size_t count_words(const char *text)
{
    wordexp_t words;
    return wordexp(text, &words, 0) ? 0 : words.we_wordc; // expect: memory-leak
}

void list_interfaces(void)
{
    free(if_nameindex()); // expect: invalid-free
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

void send_to_thread(int channel)
{
    char *job = strdup("job");
    if (write(channel, &job, sizeof job) != sizeof job)
        free(job);
}

void open_as_third(const char *path)
{
    int descriptor = open(path, O_RDONLY);
    if (descriptor >= 0 && descriptor != 3) {
        dup2(descriptor, 3);
        close(descriptor);
    }
}

const char *first_member(gid_t id)
{
    struct group group, *found;
    char buffer[1024];
    if (getgrgid_r(id, &group, buffer, sizeof buffer, &found) || !found)
        return NULL;
    return found->gr_mem[0]; // expect: stack-escape
}

static void end_thread(void *result)
{
    pthread_exit(result);
}

void *ends_through_wrapper(void *argument)
{
    int status = 0;
    end_thread(&status); // expect: stack-escape
    return argument;
}

int count_groups(void)
{
    gid_t *groups = calloc(64, sizeof *groups); // expect: memory-leak
    return groups ? getgroups(64, groups) : -1;
}

// Whoever ignores the status counts on a new string.
char *quote(char *text)
{
    char *old = text;
    asprintf(&text, "'%s'", old);
    free(old);
    return text;
}

int print_number(int number)
{
    char *text;
    size_t size;
    FILE *stream = open_memstream(&text, &size); // expect: memory-leak
    if (!stream)
        return -1;
    fprintf(stream, "%d", number);
    fclose(stream);
    return puts(text);
}

char *format_number(int number)
{
    char *text = NULL;
    size_t size = 0;
    FILE *stream = open_memstream(&text, &size);
    if (!stream)
        return NULL;
    fprintf(stream, "%d", number);
    if (fclose(stream) == 0 && size)
        return text;
    free(text);
    return NULL;
}

struct plugin {
    void *handle;
    int (*run)(void);
};

int load_plugin(struct plugin *plugin, const char *path)
{
    void *handle = dlopen(path, RTLD_NOW); // expect: resource-leak
    if (!handle)
        return -1;
    plugin->run = dlsym(handle, "run");
    if (!plugin->run)
        return -1;
    plugin->handle = handle;
    return 0;
}

int load_for_good(const char *path)
{
    void *handle = dlopen(path, RTLD_NOW);
    if (!handle)
        return -1;
    void (*start)(void) = dlsym(handle, "optional_start");
    if (start)
        start();
    return 0;
}

int find_in_program(struct plugin *plugin)
{
    void *handle = dlopen(NULL, RTLD_NOW);
    void *run = dlsym(handle, "run");
    if (!run)
        return -1;
    *plugin = (struct plugin){handle, run};
    return 0;
}

int connect_too_late(int socket, const char *host)
{
    struct addrinfo *found;
    if (getaddrinfo(host, "80", NULL, &found))
        return -1;
    struct sockaddr *address = found->ai_addr;
    socklen_t size = found->ai_addrlen;
    freeaddrinfo(found);
    return connect(socket, address, size); // expect: use-after-free
}

struct addrinfo *drop_first(struct addrinfo *list)
{
    struct addrinfo *rest = list->ai_next;
    list->ai_next = NULL;
    freeaddrinfo(list);
    return rest;
}

char *first_match(const char *pattern)
{
    glob_t matches;
    if (glob(pattern, 0, NULL, &matches))
        return NULL;
    char *first = matches.gl_pathv[0];
    globfree(&matches);
    return first; // expect: use-after-free
}

char *only_match(const char *pattern)
{
    static glob_t matches;
    int status = glob(pattern, GLOB_TILDE, NULL, &matches);
    char *only = strdup(status == GLOB_NOMATCH || matches.gl_pathc != 1 ? pattern : matches.gl_pathv[0]);
    globfree(&matches);
    return only;
}

void skip_entry(DIR *folder)
{
    struct dirent *entry = readdir(folder);
    free(entry); // expect: invalid-free
}

int watch_file(const char *path)
{
    int events = inotify_init(); // expect: resource-leak
    if (events < 0 || inotify_add_watch(events, path, IN_MODIFY) < 0)
        return -1;
    return events;
}

int greet_copy(int output)
{
    int copy = fcntl(output, F_DUPFD, 3); // expect: resource-leak
    if (copy < 0 || write(copy, "hello", 5) < 0)
        return -1;
    return copy;
}

int adjust(int signals, const sigset_t *mask)
{
    int flags = fcntl(signals, F_GETFL);
    return flags < 0 || signalfd(signals, mask, 0) < 0 ? -1 : 0;
}

void list_folder(const char *path)
{
    struct dirent **entries;
    int count = scandir(path, &entries, NULL, alphasort); // expect: memory-leak
    if (count < 0)
        return;
    for (int index = 0; index < count; index++)
        puts(entries[index]->d_name);
    free(entries);
}

void list_and_free_folder(const char *path)
{
    struct dirent **entries;
    int count = scandir(path, &entries, NULL, alphasort);
    if (count < 0)
        return;
    for (int index = 0; index < count; index++) {
        puts(entries[index]->d_name);
        free(entries[index]);
    }
    free(entries);
}
