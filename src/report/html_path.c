#include "report/html_path.h"

#include "report/markup.h"
#include "support/path.h"

// A path shows a short function whole. Otherwise it shows the heading, and some lines around each step.
enum { LONGEST_WHOLE_FUNCTION = 40, HEADING_LINES = 2, CONTEXT_LINES = 5, SHORTEST_GAP = 3 };

// A message under a line: a step, or the finding's own, which comes after them all.
typedef struct {
    Step step;
    uint32_t number;    // from 1
    uint32_t panel;     // the number of the first one in its function
    Construct function; // of line 0, if there is no source to show
} Callout;

typedef VECTOR(Callout) Callouts;

typedef struct {
    HtmlPrinter *printer;
    const Finding *finding;
    uint32_t id;
} Path;

const char *html_place(HtmlPrinter *printer, Location location)
{
    const char *path = markup_text(&printer->scratch, path_shown(printer->directory, location.path));
    return location.line ? text_format(&printer->scratch, "%s:%u", path, location.line) : path;
}

static void add_callout(HtmlPrinter *printer, Callouts *callouts, Step step)
{
    Location at = step.location;
    Callout added = {step, .number = callouts->count + 1, .panel = callouts->count + 1};
    if (source_text_line(&printer->sources.texts, at.path, at.line).bytes)
        added.function = outline_at(&html_source_file(&printer->sources, at.path)->outline, at.line);
    vector_each (const Callout, other, callouts)
        if (other->function.first_line == added.function.first_line &&
            text_equal(other->step.location.path, at.path))
            added.panel = other->panel;
    vector_push(&printer->scratch, callouts, added);
}

static int compare_callouts(const void *left_item, const void *right_item)
{
    const Callout *left = left_item;
    const Callout *right = right_item;
    int order = compare_numbers(left->panel, right->panel);
    order = order ? order : compare_numbers(left->step.location.line, right->step.location.line);
    return order ? order : compare_numbers(left->number, right->number);
}

static void print_link(const Path *path, uint32_t number, const char *relation, const char *label,
                       const char *arrow)
{
    fprintf(path->printer->output, "<a href=\"#f%u-%u\" rel=\"%s\" aria-label=\"%s\">%s</a>", path->id,
            number, relation, label, arrow);
}

static void print_callout(const Path *path, const Callout *callout)
{
    HtmlPrinter *printer = path->printer;
    bool is_step = callout->number <= path->finding->witness.count;
    fprintf(printer->output, "<div class=\"callout %s\" id=\"f%u-%u\"><b>%s</b> <span>%s</span>",
            is_step ? "step" : "verdict", path->id, callout->number,
            is_step ? text_format(&printer->scratch, "%u", callout->number)
                    : level_name(path->finding->level),
            markup_text(&printer->scratch, callout->step.message));
    if (callout->number > 1)
        print_link(path, callout->number - 1, "prev", "Previous step", "&larr;");
    if (is_step)
        print_link(path, callout->number + 1, "next", "Next step", "&rarr;");
    fputs("</div>\n", printer->output);
}

static void print_line(HtmlPrinter *printer, uint32_t number, Location marked)
{
    fprintf(printer->output, "<div class=\"line%s\" data-line=\"%u\"><code>%s</code></div>\n",
            marked.line == number ? " hit" : "", number,
            html_source_line(&printer->scratch, &printer->sources, number, marked));
}

// Prints the lines from `first` up to `end`, but for those that are far from both ends.
static void print_lines(HtmlPrinter *printer, const char *file, uint32_t first, uint32_t end, uint32_t head,
                        uint32_t tail)
{
    for (uint32_t number = first; number < end; number++) {
        if (number == first + head && end - first >= head + tail + SHORTEST_GAP) {
            fprintf(printer->output, "<div class=\"gap\">%u lines</div>\n", end - tail - number);
            number = end - tail;
        }
        if (number < end)
            print_line(printer, number, (Location){.path = file});
    }
}

// The callouts are those of one function, by line. Of several on a line, the last has its place marked.
static void print_function(const Path *path, const Callout *first, const Callout *end)
{
    const char *file = first->step.location.path;
    Construct function = first->function;
    bool is_whole =
        path->finding->witness.count && function.last_line - function.first_line < LONGEST_WHOLE_FUNCTION;
    uint32_t context = is_whole ? LONGEST_WHOLE_FUNCTION : CONTEXT_LINES;
    uint32_t next = function.first_line;
    for (const Callout *callout = first, *last = first; callout != end; last = callout) {
        uint32_t line = callout->step.location.line;
        while (last + 1 != end && last[1].step.location.line == line)
            last++;
        print_lines(path->printer, file, next, line, callout == first ? HEADING_LINES : context, context);
        print_line(path->printer, line, last->step.location);
        while (callout <= last)
            print_callout(path, callout++);
        next = line + 1;
    }
    print_lines(path->printer, file, next, function.last_line + 1, context, 0);
}

static void print_panel(const Path *path, const Callout *first, const Callout *end)
{
    HtmlPrinter *printer = path->printer;
    fprintf(printer->output, "<figure><figcaption>%s</figcaption>\n",
            html_place(printer, (Location){.path = first->step.location.path}));
    if (first->function.first_line) {
        print_function(path, first, end);
    } else {
        fputs("<div class=\"gap\">The source is not available.</div>\n", printer->output);
        for (const Callout *callout = first; callout != end; callout++)
            print_callout(path, callout);
    }
    fputs("</figure>\n", printer->output);
}

// The panels go by function, so this list is what shows the order at a glance.
static void print_steps(const Path *path)
{
    HtmlPrinter *printer = path->printer;
    uint32_t number = 0;
    fputs("<ol class=\"steps\">\n", printer->output);
    vector_each (const Step, step, &path->finding->witness)
        fprintf(printer->output, "<li><a href=\"#f%u-%u\">%s</a> <span class=\"place\">%s</span></li>\n",
                path->id, ++number, markup_text(&printer->scratch, step->message),
                html_place(printer, step->location));
    fputs("</ol>\n", printer->output);
}

void html_path_print(HtmlPrinter *printer, const Finding *finding, uint32_t id)
{
    Path path = {printer, finding, id};
    Callouts callouts = {0};
    vector_each (const Step, step, &finding->witness)
        add_callout(printer, &callouts, *step);
    add_callout(printer, &callouts, (Step){finding->location, finding->message});
    vector_sort(&callouts, compare_callouts);
    if (finding->witness.count)
        print_steps(&path);
    for (uint32_t first = 0, end = 0; first < callouts.count; first = end) {
        while (end < callouts.count && callouts.items[end].panel == callouts.items[first].panel)
            end++;
        print_panel(&path, callouts.items + first, callouts.items + end);
    }
}
