#include "cli/lint.h"

#include "cli/fixing.h"
#include "cli/messages.h"
#include "cli/recording.h"
#include "driver/fixes.h"
#include "project/language.h"
#include "report/text_report.h"
#include "sarif/sarif.h"
#include "support/path.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { SUGGESTIONS_ON_A_TERMINAL = 10 };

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

static bool is_asked_for(void *selection, const Finding *finding)
{
    return finding->level != LEVEL_NOTE ||
           ((const Selection *)selection)->shows_notes[checks_index(finding->rule)];
}

// Notes would bury the warnings, so they are only counted unless the run is about them. Returns how many
// were left out.
static uint32_t print_text(Arena *arena, const Options *options, DriverResult *result, FILE *output)
{
    Findings shown = result->findings;
    shown.list.items = arena_copy(arena, shown.list.items, shown.list.count, sizeof(Finding));
    bool wants_notes = options->shows_all_suggestions || options->fail_on == LEVEL_NOTE || options->fixes;
    uint32_t hidden = wants_notes ? 0 : findings_keep(&shown, is_asked_for, &result->selection);
    TextStyle style = text_style(options, output);
    return hidden + text_report_print(&shown, &style, output);
}

// Returns remarks on what the reader will not see.
static Strings print_findings(Arena *arena, const Options *options, DriverResult *result,
                              const Report *report, FILE *output)
{
    static void (*const printers[])(const Report *, FILE *) = {[FORMAT_JSON] = report_json,
                                                               [FORMAT_GITHUB] = report_github,
                                                               [FORMAT_GITLAB] = report_gitlab,
                                                               [FORMAT_XCODE] = report_xcode,
                                                               [FORMAT_HTML] = report_html};
    if (options->format == FORMAT_SARIF)
        return sarif_print(arena, report, output);
    if (options->format != FORMAT_TEXT) {
        printers[options->format](report, output);
        return (Strings){0};
    }
    uint32_t hidden = print_text(arena, options, result, output);
    bool shows_some = hidden < findings_count(report->findings, LEVEL_NOTE);
    Strings omissions = {0};
    if (hidden)
        vector_push(
            arena, &omissions,
            text_format(arena, "%s not shown; --all-suggestions shows them",
                        messages_count(arena, hidden, shows_some ? "more suggestion" : "suggestion")));
    return omissions;
}

static Status report(Arena *arena, const Options *options, DriverResult *result, FILE *output)
{
    Report report = {PACKAGE_VERSION,
                     options->request.project.directory,
                     result->project.repository,
                     .findings = &result->findings,
                     .problems = messages_problems(arena, options, result),
                     .skips = result->project.skips,
                     .limits_hit = result->counts.limits_hit};
    for (uint32_t index = 0; index < checks_rule_count(); index++)
        if (result->selection.is_selected[index])
            vector_push(arena, &report.rules, checks_rule(index));
    bool shows_findings = options->dump == NONE && !options->shows_diff && !options->written_baseline &&
                          !options->request.shard.count;
    if (shows_findings && options->format == FORMAT_SARIF && !options->fixes)
        fixes_offer(arena, &options->request, result);
    Strings omissions =
        shows_findings ? print_findings(arena, options, result, &report, output) : (Strings){0};
    fflush(output);
    messages_print(arena, options, result, &report.problems, &omissions);
    if (report.problems.count)
        return STATUS_INCOMPLETE;
    vector_each (const Finding, finding, &result->findings.list)
        if (finding->level >= options->fail_on && !options->written_baseline)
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

static bool is_input(Arena *arena, const Options *options, const Project *project)
{
    static const char *const names[] = {CONFIG_NAME, "compile_commands.json", "compile_flags.txt"};
    const DriverRequest *request = &options->request;
    const char *output = path_resolve(arena, ".", options->output);
    const char *typed[] = {request->baseline, options->written_baseline, request->project.config,
                           request->project.database};
    bool is_same = project->config.baseline &&
                   text_equal(output, path_resolve(arena, project->root, project->config.baseline));
    for (size_t index = 0; index < COUNT_OF(names); index++)
        is_same |= text_equal(path_name(output), names[index]);
    for (size_t index = 0; index < COUNT_OF(typed); index++)
        is_same |= typed[index] && text_equal(output, path_resolve(arena, ".", typed[index]));
    vector_each (const Setting, model, &project->config.models)
        is_same |= text_equal(output, path_resolve(arena, project->root, model->text));
    return is_same;
}

static void empty_output(FILE *output)
{
    // It fails for a device or a pipe, which holds nothing to remove.
    if (output != stdout && ftruncate(fileno(output), 0) != 0)
        errno = 0;
}

// After --fix, what is left is reported. A patch changes nothing, so the status is that of the run before it.
static Status finish(Arena *arena, const Options *options, DriverResult *result, const Baseline *old,
                     FILE *output)
{
    Repair repair = {.remaining = *result};
    const char *error = NULL;
    if (options->dump != NONE)
        dump_print(result->facts, (Dump)options->dump, output);
    else if (options->written_baseline)
        error = recording_finish(arena, options, result, old);
    else if (options->fixes || options->shows_diff)
        error = fixing_run(arena, options, result, &repair, output);
    if (error)
        messages_error("%s", error);
    Status status =
        report(arena, options, options->fixes && !options->shows_diff && !error ? &repair.remaining : result,
               output);
    arena_free(&repair.arena);
    return error ? STATUS_INCOMPLETE : status;
}

static bool has_remedy(const Findings *findings)
{
    vector_each (const Finding, finding, &findings->list)
        if (remedy_is_possible(&finding->remedy))
            return true;
    return false;
}

// SARIF's fixes need the units, which a run that had all its findings in the cache has not loaded.
static bool run_driver(Arena *arena, const Options *options, DriverResult *result, const char **error)
{
    DriverRequest request = options->request;
    if (!driver_run(arena, &request, result, error))
        return false;
    request.needs_units = true;
    return result->facts || options->format != FORMAT_SARIF || !has_remedy(&result->findings) ||
           driver_run(arena, &request, result, error);
}

static Status lint_to(Arena *arena, const Options *options, FILE *output)
{
    Baseline old = {0};
    DriverResult result;
    const char *error = options->written_baseline ? recording_start(arena, options, &old) : NULL;
    if (error || !run_driver(arena, options, &result, &error)) {
        messages_error("%s", error);
        return STATUS_INCOMPLETE;
    }
    if (output != stdout && is_input(arena, options, &result.project)) {
        messages_error("will not write the report to %s, which ptrlint reads", options->output);
        return STATUS_INCOMPLETE;
    }
    empty_output(output);
    return finish(arena, options, &result, &old, output);
}

Status lint_run(Arena *arena, const Options *options)
{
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
