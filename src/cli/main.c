#include "cli/fixing.h"
#include "cli/messages.h"
#include "driver/selection.h"
#include "project/language.h"
#include "report/rule_page.h"
#include "report/text_report.h"
#include "sarif/sarif.h"
#include "support/path.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

typedef enum { STATUS_CLEAN, STATUS_FINDINGS, STATUS_INCOMPLETE } Status;

enum { SUGGESTIONS_ON_A_TERMINAL = 10 };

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

static TextStyle text_style(const Options *options, FILE *output)
{
    bool is_terminal = isatty(fileno(output));
    const char *refusal = getenv("NO_COLOR");
    const char *terminal = getenv("TERM");
    bool suits_color = is_terminal && !(refusal && *refusal) && !(terminal && text_equal(terminal, "dumb"));
    return (TextStyle){.directory = options->request.project.directory,
                       .has_color =
                           options->color == COLOR_ALWAYS || (options->color == COLOR_AUTO && suits_color),
                       .most_suggestions =
                           is_terminal && !options->shows_all_suggestions ? SUGGESTIONS_ON_A_TERMINAL : NONE};
}

static Status report(Arena *arena, const Options *options, const DriverResult *result, FILE *output)
{
    Problems problems = messages_problems(arena, options, result);
    uint32_t hidden_suggestions = 0;
    if (options->format == FORMAT_SARIF && options->dump == NONE) {
        SarifRun run = {PACKAGE_VERSION, result->project.root, &result->rules, &result->findings, &problems};
        if (!sarif_print(&run, output))
            vector_push(arena, &problems, (Problem){NULL, "out of memory while writing SARIF"});
    } else if (!options->shows_diff) {
        TextStyle style = text_style(options, output);
        hidden_suggestions = text_report_print(&result->findings, &style, output);
    }
    fflush(output);
    messages_print(arena, options, result, &problems, hidden_suggestions);
    if (problems.count)
        return STATUS_INCOMPLETE;
    vector_each (const Finding, finding, &result->findings.list)
        if (finding->rule->level >= options->fail_on)
            return STATUS_FINDINGS;
    return STATUS_CLEAN;
}

// Opened for appending, so that a run that cannot start leaves the last report as it was.
static FILE *open_output(const char *path)
{
    if (language_of_path(path) != LANGUAGE_UNKNOWN) {
        messages_error("will not write the report to %s, which is named like a source file", path);
        return NULL;
    }
    FILE *output = fopen(path, "a");
    if (!output)
        messages_error("cannot write %s: %s", path, strerror(errno));
    return output;
}

static void empty_output(FILE *output)
{
    // It fails for a device or a pipe, which holds nothing to remove.
    if (output != stdout && ftruncate(fileno(output), 0) != 0)
        errno = 0;
}

// After --fix, what is left is reported. A patch changes nothing, so the status is that of the run before it.
static Status fix_and_report(Arena *arena, const Options *options, const DriverResult *result, FILE *output)
{
    Repair repair;
    const char *error = fixing_run(arena, options, result, &repair, output);
    if (error)
        messages_error("%s", error);
    Status status = report(arena, options, error || options->shows_diff ? result : &repair.remaining, output);
    arena_free(&repair.arena);
    return error ? STATUS_INCOMPLETE : status;
}

static Status lint_to(Arena *arena, Options *options, FILE *output)
{
    DriverRequest *request = &options->request;
    long cores = sysconf(_SC_NPROCESSORS_ONLN);
    if (!request->worker_count)
        request->worker_count = cores > 0 ? (uint32_t)cores : 1;
    DriverResult result;
    const char *error = NULL;
    if (!driver_run(arena, request, &result, &error)) {
        messages_error("%s", error);
        return STATUS_INCOMPLETE;
    }
    empty_output(output);
    if (options->dump != NONE)
        analysis_dump(result.facts, (Dump)options->dump, output);
    return (options->fixes || options->shows_diff ? fix_and_report : report)(arena, options, &result, output);
}

static Status lint(Arena *arena, Options *options)
{
    options->request.project.directory = path_resolve(arena, ".", ".");
    options->request.skips_checks = options->dump != NONE;
    options->request.standard = options->dump == DUMP_SUMMARIES ? STANDARD_BUILD : STANDARD_SOURCE;
    if (!options->output || text_equal(options->output, "-"))
        return lint_to(arena, options, stdout);
    FILE *output = open_output(options->output);
    if (!output)
        return STATUS_INCOMPLETE;
    Status status = lint_to(arena, options, output);
    bool has_failed = ferror(output);
    if (fclose(output) != 0 || has_failed) {
        messages_error("cannot write %s: %s", options->output, strerror(errno));
        return STATUS_INCOMPLETE;
    }
    return status;
}

static Status run(Arena *arena, int count, char **arguments)
{
    Options options;
    const char *error = NULL;
    if (!options_parse(arena, count, arguments, &options, &error)) {
        messages_error("%s", error);
        return STATUS_INCOMPLETE;
    }
    if (options.shows_help)
        options_print_help(stdout);
    else if (options.shows_version)
        printf("ptrlint %s (LLVM %s)\n", PACKAGE_VERSION, frontend_llvm_version());
    else if (options.lists_rules)
        return list_rules(arena);
    else
        return options.explain ? explain(arena, options.explain) : lint(arena, &options);
    return STATUS_CLEAN;
}

int main(int count, char **arguments)
{
    Arena arena = {0};
    Status status = run(&arena, count, arguments);
    if (fflush(stdout) != 0 || ferror(stdout)) {
        messages_error("cannot write the output: %s", strerror(errno));
        status = STATUS_INCOMPLETE;
    }
    arena_free(&arena);
    return (int)status;
}
