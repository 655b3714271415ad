#include "report/text_report.h"

#include "report/excerpt.h"
#include "report/unicode.h"
#include "support/path.h"

#include <locale.h>
#include <string.h>

typedef struct {
    const char *levels[LEVEL_ERROR + 1], *emphasis, *marker, *plain;
} Palette;

static const Palette no_colors = {{"", "", ""}, "", "", ""};
static const Palette colors = {
    .levels = {[LEVEL_NOTE] = "\033[1;36m", [LEVEL_WARNING] = "\033[1;35m", [LEVEL_ERROR] = "\033[1;31m"},
    .emphasis = "\033[1m",
    .marker = "\033[1;32m",
    .plain = "\033[0m",
};

typedef struct {
    const char *directory;
    const Palette *palette;
    SourceTexts sources;
    Arena scratch; // lives for one finding
    FILE *output;
} Printer;

static const char *visible(Printer *printer, const char *string)
{
    return unicode_visible(&printer->scratch, string, "");
}

static void print_heading(Printer *printer, Location location, Level level)
{
    const Palette *palette = printer->palette;
    const char *path = visible(printer, path_shown(printer->directory, location.path));
    // A line that starts with two colons is a command to GitHub's runner.
    (void)fprintf(printer->output, "%s%s%s:", palette->emphasis, path[strspn(path, " ")] == ':' ? "./" : "",
                  path);
    if (location.line)
        (void)fprintf(printer->output, "%u:", location.line);
    if (location.line && location.column)
        (void)fprintf(printer->output, "%u:", location.column);
    (void)fprintf(printer->output, "%s %s%s:%s ", palette->plain, palette->levels[level], level_name(level),
                  palette->plain);
}

static void print_excerpt(Printer *printer, Location location)
{
    SourceLine line = source_text_line(&printer->sources, location.path, location.line);
    if (!line.bytes)
        return;
    Excerpt excerpt =
        excerpt_lay_out(&printer->scratch, line, source_text_complete(&printer->sources, location));
    const char *number = text_format(&printer->scratch, "%5u", location.line);
    (void)fprintf(printer->output, "%s | %s\n", number, text_string(&excerpt.line));
    if (excerpt.marker.count)
        (void)fprintf(printer->output, "%*s | %*s%s%s%s\n", (int)strlen(number), "", (int)excerpt.indent, "",
                      printer->palette->marker, text_string(&excerpt.marker), printer->palette->plain);
}

static void print_finding(Printer *printer, const Finding *finding)
{
    print_heading(printer, finding->location, finding->level);
    (void)fprintf(printer->output, "%s%s%s [%s]\n", printer->palette->emphasis,
                  visible(printer, finding->message), printer->palette->plain, finding->rule->name);
    print_excerpt(printer, finding->location);
    vector_each (const Step, step, &finding->witness) {
        print_heading(printer, step->location, LEVEL_NOTE);
        (void)fprintf(printer->output, "%s\n", visible(printer, step->message));
    }
    arena_free(&printer->scratch);
}

static uint32_t print_findings(Printer *printer, const Findings *findings, uint32_t most_suggestions)
{
    uint32_t suggestions = 0;
    vector_each (const Finding, finding, &findings->list)
        if (finding->level != LEVEL_NOTE || ++suggestions <= most_suggestions)
            print_finding(printer, finding);
    return suggestions > most_suggestions ? suggestions - most_suggestions : 0;
}

uint32_t text_report_print(const Findings *findings, const TextStyle *style, FILE *output)
{
    // Source is UTF-8 whatever the user's locale. Without this one, every character counts as one column.
    locale_t utf8 = newlocale(LC_CTYPE_MASK, "C.UTF-8", (locale_t)0);
    locale_t previous = uselocale(utf8);
    Arena arena = {0};
    Printer printer = {.directory = style->directory,
                       .palette = style->has_color ? &colors : &no_colors,
                       .sources = {.arena = &arena},
                       .output = output};
    uint32_t left_out = print_findings(&printer, findings, style->most_suggestions);
    arena_free(&arena);
    uselocale(previous);
    if (utf8)
        freelocale(utf8);
    return left_out;
}
