#include "support/process.h"

#include "support/file.h"

#include <errno.h>
#include <fcntl.h>
#include <spawn.h>
#include <stdio.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

extern char **environ;

// Returns 0, or the number of the error.
static int spawn(const char *const *arguments, int output, int errors, pid_t *process)
{
    posix_spawn_file_actions_t actions;
    int cause = posix_spawn_file_actions_init(&actions);
    if (cause)
        return cause;
    posix_spawn_file_actions_addopen(&actions, STDIN_FILENO, "/dev/null", O_RDONLY, 0);
    posix_spawn_file_actions_adddup2(&actions, output, STDOUT_FILENO);
    posix_spawn_file_actions_adddup2(&actions, errors, STDERR_FILENO);
    cause = posix_spawnp(process, arguments[0], &actions, NULL, (char *const *)arguments, environ);
    posix_spawn_file_actions_destroy(&actions);
    return cause;
}

static const char *first_line(Arena *arena, const Text *messages, const char *program)
{
    if (!messages->count)
        return text_format(arena, "%s failed", program);
    return text_copy(arena, messages->items, strcspn(messages->items, "\r\n"));
}

// Its errors go to a file, so that it never waits for them to be read.
const char *process_run_with_messages(Arena *arena, const char *const *arguments, Text *output,
                                      Text *messages)
{
    int ends[2] = {-1, -1};
    pid_t process = 0;
    FILE *errors = tmpfile();
    int cause = errors && pipe(ends) == 0 ? spawn(arguments, ends[1], fileno(errors), &process) : errno;
    const char *error = text_format(arena, "cannot run %s: %s", arguments[0], strerror(cause));
    if (ends[1] >= 0)
        close(ends[1]);
    if (errors && !cause) {
        bool is_read = file_read_rest(arena, ends[0], output);
        int status = 0;
        while (waitpid(process, &status, 0) < 0 && errno == EINTR)
            continue;
        is_read &= lseek(fileno(errors), 0, SEEK_SET) == 0 && file_read_rest(arena, fileno(errors), messages);
        error = is_read && !status ? NULL : first_line(arena, messages, arguments[0]);
    }
    if (ends[0] >= 0)
        close(ends[0]);
    if (errors)
        fclose(errors);
    return error;
}

const char *process_run(Arena *arena, const char *const *arguments, Text *output)
{
    return process_run_with_messages(arena, arguments, output, &(Text){0});
}
