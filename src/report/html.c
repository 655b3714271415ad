// Findings as one page that loads nothing. It can be read without its script, which adds filters and keys.
#include "report/html_path.h"
#include "report/markup.h"
#include "report/report.h"
#include "report/rule_page.h"
#include "support/embedded.h"
#include "support/path.h"

#include <assert.h>

// With so few findings, there is no list to keep short.
enum { MOST_OPEN_FINDINGS = 3 };

static const char *asset(const char *path)
{
    const EmbeddedFile *file = embedded_files;
    while (file->path && !text_equal(file->path, path))
        file++;
    assert(file->path);
    return file->contents;
}

static void print_head(HtmlPrinter *printer, const Report *report)
{
    const char *project = markup_text(&printer->scratch, path_name(report->directory));
    fprintf(printer->output,
            "<!DOCTYPE html>\n<html lang=\"en\">\n<head>\n<meta charset=\"utf-8\">\n"
            "<meta http-equiv=\"Content-Security-Policy\" "
            "content=\"default-src 'none'; style-src 'unsafe-inline'; script-src 'unsafe-inline'\">\n"
            "<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n"
            "<title>ptrlint: %s</title>\n<style>\n%s</style>\n</head>\n<body>\n"
            "<h1>%s <small>ptrlint %s</small></h1>\n",
            project, asset("src/report/html.css"), project, report->version);
}

static void print_problems(HtmlPrinter *printer, const Problems *problems)
{
    if (!problems->count)
        return;
    fputs("<section id=\"problems\"><h2>The analysis is incomplete</h2>\n", printer->output);
    vector_each (const Problem, problem, problems)
        fprintf(printer->output, "<details><summary>%s</summary><pre>%s</pre></details>\n",
                markup_text(&printer->scratch, problem_gist(&printer->scratch, problem)),
                markup_lines(&printer->scratch, problem->message));
    fputs("</section>\n", printer->output);
}

static void print_rule(HtmlPrinter *printer, const Findings *findings, const Rule *rule)
{
    uint32_t count = 0;
    vector_each (const Finding, finding, &findings->list)
        count += finding->rule == rule;
    if (count)
        fprintf(printer->output,
                "<tr><th><label><input type=\"checkbox\" value=\"%s\" checked hidden>%s</label></th>"
                "<td class=\"count\">%u</td><td>%s</td></tr>\n",
                rule->name, rule->name, count,
                markup_prose(&printer->scratch, rule_page_find(&printer->scratch, rule).summary));
}

static void print_rules(HtmlPrinter *printer, const Report *report)
{
    fputs("<table id=\"rules\">\n", printer->output);
    vector_each (const Rule *const, rule, &report->rules)
        print_rule(printer, report->findings, *rule);
    fputs("</table>\n<p id=\"controls\" hidden>"
          "<input type=\"search\" aria-label=\"Filter\" placeholder=\"Filter by file, function or message\">"
          "<output></output><span><kbd>n</kbd> <kbd>p</kbd> next and previous finding</span>"
          "<span><kbd>j</kbd> <kbd>k</kbd> next and previous step</span></p>\n",
          printer->output);
}

static void print_finding(HtmlPrinter *printer, const Finding *finding, uint32_t id, bool is_open)
{
    Arena *scratch = &printer->scratch;
    const char *function = markup_text(scratch, finding->function);
    fprintf(
        printer->output,
        "<details class=\"finding\" id=\"f%u\" data-rule=\"%s\"%s><summary><span class=\"message\">%s</span> "
        "<span class=\"rule\">%s</span> <span class=\"place\">%s%s%s</span></summary>\n",
        id, finding->rule->name, is_open ? " open" : "", markup_text(scratch, finding->message),
        finding->rule->name, html_place(printer, finding->location), *function ? " in " : "", function);
    html_path_print(printer, finding, id);
    fputs("</details>\n", printer->output);
    arena_free(scratch);
}

static void print_level(HtmlPrinter *printer, const Findings *findings, Level level)
{
    uint32_t count = findings_count(findings, level);
    if (!count)
        return;
    fprintf(printer->output, "<section class=\"level %s\"><h2>%u %s%s</h2>\n", level_name(level), count,
            level == LEVEL_NOTE ? "suggestion" : level_name(level), count == 1 ? "" : "s");
    for (uint32_t index = 0; index < findings->list.count; index++)
        if (findings->list.items[index].level == level)
            print_finding(printer, &findings->list.items[index], index + 1,
                          level != LEVEL_NOTE && count <= MOST_OPEN_FINDINGS);
    fputs("</section>\n", printer->output);
}

static void print_aside(HtmlPrinter *printer, const char *title, const Strings *items)
{
    if (!items->count)
        return;
    fprintf(printer->output, "<details class=\"aside\"><summary>%s: %u</summary><ul>\n", title, items->count);
    vector_each (const char *const, item, items)
        fprintf(printer->output, "<li>%s</li>\n", *item);
    fputs("</ul></details>\n", printer->output);
}

static void print_asides(HtmlPrinter *printer, const Report *report)
{
    Arena *scratch = &printer->scratch;
    Strings skips = {0};
    vector_each (const Skip, skip, &report->skips)
        vector_push(scratch, &skips, markup_text(scratch, skip_message(scratch, skip, report->directory)));
    print_aside(printer, "Files that were skipped", &skips);
    Strings limits = {0};
    vector_each (const Step, hit, &report->limits_hit)
        vector_push(scratch, &limits,
                    text_format(scratch, "%s: %s", html_place(printer, hit->location),
                                markup_text(scratch, hit->message)));
    print_aside(printer, "Functions that were explored in part", &limits);
}

void report_html(const Report *report, FILE *output)
{
    Arena arena = {0};
    HtmlPrinter printer = {report->directory, .sources.texts.arena = &arena, .output = output};
    print_head(&printer, report);
    print_problems(&printer, &report->problems);
    if (report->findings->list.count)
        print_rules(&printer, report);
    else
        fprintf(output, "<h2>No findings%s</h2>\n", report->problems.count ? " in what was analysed" : "");
    for (int level = LEVEL_ERROR; level >= LEVEL_NOTE; level--)
        print_level(&printer, report->findings, (Level)level);
    print_asides(&printer, report);
    fprintf(output, "<script type=\"module\">\n%s</script>\n</body>\n</html>\n",
            asset("src/report/html.mjs"));
    arena_free(&printer.scratch);
    arena_free(&arena);
}
