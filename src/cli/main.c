#include "cli/lint.h"
#include "cli/messages.h"
#include "lsp/server.h"
#include "report/rule_page.h"
#include "support/crash.h"
#include "support/path.h"

#include <errno.h>
#include <signal.h>
#include <string.h>
#include <unistd.h>

static Status list_rules(Arena *arena)
{
    for (uint32_t index = 0; index < checks_rule_count(); index++) {
        const Rule *rule = checks_rule(index);
        printf("%-25s %-12s %-8s %s\n", rule->name, rule->group,
               checks_is_default(index) ? level_name(rule->level) : "off",
               rule_page_find(arena, rule).summary);
    }
    return STATUS_CLEAN;
}

static Status explain(Arena *arena, const char *name)
{
    for (uint32_t index = 0; index < checks_rule_count(); index++) {
        if (text_equal(name, checks_rule(index)->name)) {
            fputs(rule_page_find(arena, checks_rule(index)).markdown, stdout);
            return STATUS_CLEAN;
        }
    }
    messages_error("unknown rule '%s'%s", name, selection_hint(arena, name));
    return STATUS_INCOMPLETE;
}

// Fills in what the command line leaves to the machine, or only implies.
static void complete(Arena *arena, Options *options)
{
    DriverRequest *request = &options->request;
    long cores = sysconf(_SC_NPROCESSORS_ONLN);
    if (!request->limits.count)
        request->limits.count = cores > 0 ? (uint32_t)cores : 1;
    request->project.directory = path_resolve(arena, ".", ".");
    request->skips_checks = options->dump != NONE;
    request->standard = options->dump == DUMP_SUMMARIES ? STANDARD_BUILD : STANDARD_SOURCE;
    request->ignores_baseline = options->written_baseline;
    request->project.compares = !options->serves_editor && !options->written_baseline;
    request->needs_units = options->fixes || options->shows_diff;
    if (request->cache.folder)
        request->cache.folder = path_join(arena, request->project.directory, request->cache.folder);
    // Xcode would show each other line as a note.
    options->is_quiet |= options->format == FORMAT_XCODE && !options->is_verbose;
    request->progress = options->serves_editor ? NULL : messages_progress(options);
}

static Status run(Arena *arena, int count, char **arguments)
{
    Options options;
    const char *error = NULL;
    if (!options_parse(arena, count, arguments, &options, &error)) {
        messages_error("%s", error);
        return STATUS_INCOMPLETE;
    }
    complete(arena, &options);
    if (options.shows_help)
        options_print_help(stdout);
    else if (options.shows_version)
        printf("ptrlint %s (LLVM %s)\n", PACKAGE_VERSION, frontend_llvm_version());
    else if (options.lists_rules)
        return list_rules(arena);
    else if (options.serves_editor)
        return (Status)server_run(&options.request);
    else
        return options.explain ? explain(arena, options.explain) : lint_run(arena, &options);
    return STATUS_CLEAN;
}

int main(int count, char **arguments)
{
    crash_report_with(STATUS_INCOMPLETE);
    // A closed pipe or a file that may not grow is then an error like any other.
    signal(SIGPIPE, SIG_IGN);
    signal(SIGXFSZ, SIG_IGN);
    Arena arena = {0};
    Status status = run(&arena, count, arguments);
    if (fflush(stdout) != 0 || ferror(stdout)) {
        messages_error("cannot write the output: %s", strerror(errno));
        status = STATUS_INCOMPLETE;
    }
    arena_free(&arena);
    return (int)status;
}
