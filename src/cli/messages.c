#include "cli/messages.h"

#include "report/unicode.h"
#include "support/path.h"

#include <string.h>

static PRINTF_LIKE(2, 0) void say(const char *lead, const char *format, va_list arguments)
{
    Arena arena = {0};
    fprintf(stderr, "ptrlint: %s%s\n", lead,
            unicode_visible(&arena, text_format_list(&arena, format, arguments), "\n\t"));
    arena_free(&arena);
}

void messages_error(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    say("error: ", format, arguments);
    va_end(arguments);
}

void messages_remark(const Options *options, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    if (!options->is_quiet)
        say("", format, arguments);
    va_end(arguments);
}

static const char *shown(const Options *options, const char *path)
{
    return path_shown(options->request.project.directory, path);
}

static const char *describe_failure(Arena *arena, const Options *options, const Source *source,
                                    const Compiled *compiled)
{
    Text text = {0};
    text_append_format(arena, &text, "%s was not analysed: %s", shown(options, source->path),
                       compiled->failure);
    size_t length = strlen(compiled->errors);
    if (length)
        text_append_format(arena, &text, "\n%.*s", (int)(length - (compiled->errors[length - 1] == '\n')),
                           compiled->errors);
    return text_string(&text);
}

Problems messages_problems(Arena *arena, const Options *options, const DriverResult *result)
{
    const Project *project = &result->project;
    Problems problems = {0};
    vector_each (const char *const, problem, &project->problems)
        vector_push(arena, &problems, (Problem){NULL, *problem});
    for (uint32_t index = 0; index < project->sources.count; index++) {
        const Source *source = &project->sources.items[index];
        if (result->compiled[index].failure)
            vector_push(
                arena, &problems,
                (Problem){source->path, describe_failure(arena, options, source, &result->compiled[index])});
    }
    // A hook that is handed only excluded files has done what it was told.
    if (!project->sources.count && !problems.count && !project->excluded_count)
        vector_push(arena, &problems,
                    (Problem){NULL, "nothing to analyse: no C or Objective-C source was found"});
    return problems;
}

static void print_source_remarks(const Options *options, const Source *source, const Compiled *compiled)
{
    const char *path = shown(options, source->path);
    const Attempt *attempt = compiled->attempt;
    if (attempt && (attempt->remark || options->is_verbose))
        fprintf(stderr, "ptrlint: %s: %s\n", path, attempt->remark ? attempt->remark : "compiled");
    if (!options->is_verbose || (!source->dropped_flags.count && !*compiled->dropped_flags))
        return;
    fprintf(stderr, "ptrlint: %s: dropped flags:", path);
    vector_each (const char *const, flag, &source->dropped_flags)
        fprintf(stderr, " %s", *flag);
    fprintf(stderr, "%s\n", compiled->dropped_flags);
}

static void print_advice(const DriverResult *result)
{
    for (uint32_t index = 0; index < result->project.sources.count; index++) {
        const Source *source = &result->project.sources.items[index];
        if (!result->compiled[index].failure)
            continue;
        const char *guess =
            source->is_guessed ? "give the flags after '--' or in a compile_commands.json; or " : "";
        const char *path = path_shown(result->project.root, source->path);
        fprintf(stderr,
                "ptrlint: %sadjust the flags, or exclude the file, in " CONFIG_NAME ":\n"
                "    flags: {add: [-Ifolder, -DNAME], remove: [-flag]}\n    exclude: [%s]\n",
                guess, path);
        return;
    }
}

const char *messages_count(Arena *arena, uint32_t count, const char *noun)
{
    return text_format(arena, "%u %s%s", count, noun, count == 1 ? "" : "s");
}

static void print_summary(Arena *arena, const DriverResult *result)
{
    const Project *project = &result->project;
    fprintf(stderr, "ptrlint: %s and %s in %s",
            messages_count(arena, findings_count(&result->findings, LEVEL_WARNING), "warning"),
            messages_count(arena, findings_count(&result->findings, LEVEL_NOTE), "suggestion"),
            messages_count(arena, result->unit_count, "file"));
    if (result->unit_count < project->sources.count)
        fprintf(stderr, "; %u not analysed", project->sources.count - result->unit_count);
    if (project->excluded_count)
        fprintf(stderr, "; %u excluded", project->excluded_count);
    if (project->other_language_count)
        fprintf(stderr, "; %u in other languages", project->other_language_count);
    if (result->counts.walks_out_of_budget)
        fprintf(stderr, "; %u of %s out of budget", result->counts.walks_out_of_budget,
                messages_count(arena, result->counts.walks, "walk"));
    fputc('\n', stderr);
}

static void print_stats(const DriverResult *result)
{
    fprintf(stderr,
            "units: %u\nfunctions: %u\nwalks: %u\nwalks out of budget: %u\ncompile seconds: %.3f\nanalysis "
            "seconds: %.3f\n",
            result->unit_count, result->counts.functions, result->counts.walks,
            result->counts.walks_out_of_budget, result->compile_seconds, result->analysis_seconds);
}

void messages_print(Arena *arena, const Options *options, const DriverResult *result,
                    const Problems *problems, uint32_t hidden_suggestions)
{
    vector_each (const Problem, problem, problems)
        messages_error("%s", problem->message);
    print_advice(result);
    if (options->shows_stats)
        print_stats(result);
    if (options->is_quiet)
        return;
    for (uint32_t index = 0; index < result->project.sources.count; index++)
        print_source_remarks(options, &result->project.sources.items[index], &result->compiled[index]);
    vector_each (const char *const, remark, &result->project.remarks)
        fprintf(stderr, "ptrlint: %s\n", *remark);
    if (hidden_suggestions)
        fprintf(stderr, "ptrlint: %s not shown; --all-suggestions shows them\n",
                messages_count(arena, hidden_suggestions, "more suggestion"));
    if (options->dump == NONE)
        print_summary(arena, result);
}
