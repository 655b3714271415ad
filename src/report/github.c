// Findings as the commands that make annotations in GitHub Actions.
#include "report/report.h"
#include "report/source_text.h"
#include "report/unicode.h"
#include "support/path.h"

#include <string.h>

static void print_escaped(Arena *arena, const char *text, bool is_property, FILE *output)
{
    for (const char *byte = unicode_visible(arena, text, "\n"); *byte; byte++)
        fprintf(output, strchr(is_property ? "%\n:," : "%\n", *byte) ? "%%%02X" : "%c", *byte);
}

static void print_place(const Report *report, SourceTexts *texts, Location location, FILE *output)
{
    location = source_text_complete(texts, location);
    fputs("file=", output);
    print_escaped(texts->arena, path_shown(report->repository, location.path), true, output);
    if (location.line)
        fprintf(output, ",line=%u,endLine=%u", location.line,
                location.end_line ? location.end_line : location.line);
    // The runner takes columns only within one line.
    if (location.column && location.end_line == location.line)
        fprintf(output, ",col=%u,endColumn=%u",
                source_text_utf16_column(texts, location.path, location.line, location.column),
                source_text_utf16_column(texts, location.path, location.line, location.end_column));
    fputs(",", output);
}

static void print_finding(const Report *report, SourceTexts *texts, const Finding *finding, FILE *output)
{
    Arena *arena = texts->arena;
    fprintf(output, "::%s ", finding->level == LEVEL_NOTE ? "notice" : level_name(finding->level));
    print_place(report, texts, finding->location, output);
    fprintf(output, "title=%s::", finding->rule->name);
    print_escaped(arena, finding->message, false, output);
    vector_each (const Step, step, &finding->witness)
        print_escaped(arena,
                      text_format(arena, "\n%s:%u: %s", path_shown(report->repository, step->location.path),
                                  step->location.line, step->message),
                      false, output);
    fputs("\n", output);
}

void report_github(const Report *report, FILE *output)
{
    Arena arena = {0};
    SourceTexts texts = {.arena = &arena};
    vector_each (const Problem, problem, &report->problems) {
        fputs("::error ", output);
        if (problem->path)
            print_place(report, &texts, (Location){.path = problem->path}, output);
        fputs("title=ptrlint::", output);
        print_escaped(&arena, problem->message, false, output);
        fputs("\n", output);
    }
    vector_each (const Finding, finding, &report->findings->list)
        print_finding(report, &texts, finding, output);
    arena_free(&arena);
}
