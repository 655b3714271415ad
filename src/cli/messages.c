#include "cli/messages.h"

#include "report/unicode.h"
#include "support/crash.h"
#include "support/path.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

// A further line that starts with two colons, as a file's name can, would be a command to GitHub's runner.
static PRINTF_LIKE(2, 0) void say(const char *lead, const char *format, va_list arguments)
{
    Arena arena = {0};
    const char *rest = unicode_visible(&arena, text_format_list(&arena, format, arguments), "\n\t");
    fprintf(stderr, "ptrlint: %s", lead);
    for (size_t size = 0; *rest; rest += size + (rest[size] == '\n')) {
        size = strcspn(rest, "\n");
        fprintf(stderr, "%s%.*s\n", text_starts_with(rest + strspn(rest, " \t"), "::") ? "./" : "", (int)size,
                rest);
    }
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
    size_t length = strlen(compiled->account.errors);
    if (length)
        text_append_format(arena, &text, "\n%.*s",
                           (int)(length - (compiled->account.errors[length - 1] == '\n')),
                           compiled->account.errors);
    return text_string(&text);
}

static bool has_failed(const Compiled *compiled)
{
    return compiled->failure && !compile_is_skipped(compiled);
}

Problems messages_problems(Arena *arena, const Options *options, const DriverResult *result)
{
    const Project *project = &result->project;
    Problems problems = {0};
    vector_each (const char *const, problem, &project->problems)
        vector_push(arena, &problems, (Problem){NULL, *problem});
    for (uint32_t index = 0; index < project->sources.count; index++) {
        const Source *source = &project->sources.items[index];
        if (has_failed(&result->compiled[index]))
            vector_push(
                arena, &problems,
                (Problem){source->path, describe_failure(arena, options, source, &result->compiled[index])});
    }
    // A hook that is handed only excluded files has done what it was told.
    if (!project->sources.count && !problems.count && !skips_count(&project->skips, SKIP_EXCLUDED) &&
        !options->request.project.only_built)
        vector_push(arena, &problems,
                    (Problem){NULL, "nothing to analyse: no C or Objective-C source was found"});
    return problems;
}

static void show_progress(uint32_t done, uint32_t count)
{
    fputs("\r\033[K", stderr);
    if (done < count)
        fprintf(stderr, "ptrlint: compiled %u of %u files", done, count);
    else if (done == count && count)
        fprintf(stderr, "ptrlint: analysing %u files", count);
}

Progress *messages_progress(const Options *options)
{
    const char *terminal = getenv("TERM");
    return !options->is_quiet && isatty(STDERR_FILENO) && terminal && !text_equal(terminal, "dumb")
               ? show_progress
               : NULL;
}

static void print_source_remarks(Arena *arena, const Options *options, const Source *source,
                                 const Compiled *compiled)
{
    static const char *const sharings[] = {[SHARING_NONE] = "",
                                           [SHARING_IN_ORDER] = ", with shared headers",
                                           [SHARING_HOISTED] = ", with shared headers in another order"};
    const char *path = unicode_visible(arena, shown(options, source->path), "");
    const Attempt *attempt = compiled->attempt;
    if (attempt && (attempt->remark || options->is_verbose))
        messages_remark(options, "%s: %s%s", path, attempt->remark ? attempt->remark : "compiled",
                        options->is_verbose ? sharings[compiled->account.sharing] : "");
    if (!options->is_verbose || (!source->dropped_flags.count && !*compiled->account.dropped_flags))
        return;
    Text flags = {0};
    vector_each (const char *const, flag, &source->dropped_flags)
        text_append_format(arena, &flags, " %s", *flag);
    messages_remark(options, "%s: dropped flags:%s%s", path, text_string(&flags),
                    compiled->account.dropped_flags);
}

static void print_skips(Arena *arena, const Options *options, const Skips *skips)
{
    const char *directory = options->request.project.directory;
    Strings lines = options->is_verbose ? (Strings){0} : skips_summarise(arena, skips, directory);
    for (uint32_t index = 0; options->is_verbose && index < skips->count; index++)
        vector_push(arena, &lines, skip_message(arena, &skips->items[index], directory));
    vector_each (const char *, line, &lines)
        messages_remark(options, "%s", *line);
}

static void print_advice(Arena *arena, const DriverResult *result)
{
    for (uint32_t index = 0; index < result->project.sources.count; index++) {
        const Source *source = &result->project.sources.items[index];
        const Compiled *compiled = &result->compiled[index];
        if (!has_failed(compiled) || text_ends_with(compiled->failure, CRASH_ADVICE))
            continue;
        const char *guess =
            source->is_guessed ? "give the flags after '--' or in a compile_commands.json; or " : "";
        const char *path = unicode_visible(arena, path_shown(result->project.root, source->path), "");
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
    const struct {
        uint32_t count;
        const char *what;
    } asides[] = {{result->suppressed_count, "suppressed"},
                  {result->baselined_count, "in the baseline"},
                  {result->unchanged_count, "in unchanged code"},
                  {result->generated_count, "in generated files (--include-generated shows them)"},
                  {project->sources.count - result->unit_count, "not analysed"},
                  {skips_count(&project->skips, SKIP_EXCLUDED), "excluded"},
                  {skips_count(&project->skips, SKIP_LANGUAGE), "in other languages"}};
    uint32_t errors = findings_count(&result->findings, LEVEL_ERROR);
    fprintf(stderr, "ptrlint: %s%s%s and %s in %s", errors ? messages_count(arena, errors, "error") : "",
            errors ? ", " : "",
            messages_count(arena, findings_count(&result->findings, LEVEL_WARNING), "warning"),
            messages_count(arena, findings_count(&result->findings, LEVEL_NOTE), "suggestion"),
            messages_count(arena, result->unit_count, "file"));
    for (size_t index = 0; index < COUNT_OF(asides); index++)
        if (asides[index].count)
            fprintf(stderr, "; %u %s", asides[index].count, asides[index].what);
    if (result->counts.limits_hit.count)
        fprintf(stderr, "; %s at a limit",
                messages_count(arena, result->counts.limits_hit.count, "function"));
    fputc('\n', stderr);
}

static void print_stats(Arena *arena, const Options *options, const DriverResult *result)
{
    fprintf(stderr,
            "units: %u\nunits compiled: %u\nunits checked: %u\nfunctions: %u\nwalks: %u\nwalks out of "
            "budget: %u\n"
            "compile seconds: %.3f\nanalysis seconds: %.3f\n",
            result->unit_count, result->compiled_count, result->checked_count, result->counts.functions,
            result->counts.explorations, result->counts.limits_hit.count, result->compile_seconds,
            result->analysis_seconds);
    fprintf(stderr, "functions at a limit: %u\n", result->counts.limits_hit.count);
    vector_each (const Step, hit, &result->counts.limits_hit) {
        const char *path = path_shown(options->request.project.directory, hit->location.path);
        fprintf(stderr, "  %s:%u: %s\n", unicode_visible(arena, path, ""), hit->location.line,
                unicode_visible(arena, hit->message, ""));
    }
}

void messages_print(Arena *arena, const Options *options, const DriverResult *result,
                    const Problems *problems, const Strings *omissions)
{
    // These two formats hold the problems, and their readers see stderr too.
    if ((options->format != FORMAT_GITHUB && options->format != FORMAT_XCODE) || options->output ||
        options->written_baseline) {
        vector_each (const Problem, problem, problems)
            messages_error("%s", problem->message);
        print_advice(arena, result);
    }
    if (options->shows_stats)
        print_stats(arena, options, result);
    for (uint32_t index = 0; index < result->project.sources.count; index++)
        print_source_remarks(arena, options, &result->project.sources.items[index], &result->compiled[index]);
    // One shard cannot tell which files the others read.
    if (!options->request.shard.count)
        print_skips(arena, options, &result->project.skips);
    vector_each (const char *const, remark, &result->project.remarks)
        messages_remark(options, "%s", *remark);
    vector_each (const char *const, omission, omissions)
        messages_remark(options, "%s", *omission);
    const Shard *shard = &options->request.shard;
    if (options->request.explores)
        messages_remark(options, "shard %u/%u has its explorations in the cache", shard->number,
                        shard->count);
    else if (shard->count)
        messages_remark(options, "shard %u/%u has %s in the cache", shard->number, shard->count,
                        messages_count(arena, result->unit_count, "file"));
    else if (options->dump == NONE && !options->is_quiet)
        print_summary(arena, result);
}
