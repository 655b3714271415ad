// Findings as a Run Script phase of Xcode must print them: absolute paths, and no other lines.
#include "report/report.h"
#include "report/unicode.h"

#include <string.h>

// Xcode looks for the last ": LEVEL: " of a line, so in any other text the colon after such a word has to go.
static void print_text(Arena *arena, const char *text, FILE *output)
{
    static const char *const levels[] = {": note:", ": warning:", ": error:", ": remark:", ": fixit:"};
    char *copy = text_format(arena, "%s", unicode_visible(arena, text, ""));
    for (size_t index = 0; index < COUNT_OF(levels); index++)
        for (char *found = strstr(copy, levels[index]); found; found = strstr(found, levels[index]))
            found[strlen(levels[index]) - 1] = ',';
    fputs(copy, output);
}

static void print_line(Location location, Level level, const char *message, const char *rule, FILE *output)
{
    Arena arena = {0};
    if (location.path) {
        print_text(&arena, location.path, output);
        fprintf(output, ":%u:%u: ", location.line ? location.line : 1, location.column ? location.column : 1);
    }
    fprintf(output, "%s: ", level_name(level));
    print_text(&arena, message, output);
    fprintf(output, rule ? " [%s]\n" : "\n", rule);
    arena_free(&arena);
}

void report_xcode(const Report *report, FILE *output)
{
    Arena arena = {0};
    vector_each (const Problem, problem, &report->problems)
        print_line((Location){.path = problem->path}, LEVEL_ERROR, problem_gist(&arena, problem), NULL,
                   output);
    vector_each (const Finding, finding, &report->findings->list) {
        print_line(finding->location, finding->level, finding->message, finding->rule->name, output);
        vector_each (const Step, step, &finding->witness)
            print_line(step->location, LEVEL_NOTE, step->message, NULL, output);
    }
    arena_free(&arena);
}
