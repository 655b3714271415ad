// Findings as one JSON object, for scripts.
#include "support/json.h"
#include "report/report.h"
#include "report/source_text.h"
#include "report/unicode.h"
#include "support/path.h"

typedef struct {
    const Report *report;
    SourceTexts texts;
    Arena scratch; // lives for one finding
} Printer;

static void add_text(Printer *printer, cJSON *object, const char *name, const char *text)
{
    cJSON_AddStringToObject(object, name, unicode_repair(&printer->scratch, text));
}

static void add_place(Printer *printer, cJSON *object, Location location, const char *message)
{
    location = source_text_complete(&printer->texts, location);
    add_text(printer, object, "path", path_shown(printer->report->directory, location.path));
    cJSON_AddNumberToObject(object, "line", location.line);
    cJSON_AddNumberToObject(object, "column", location.column);
    cJSON_AddNumberToObject(object, "end_line", location.end_line);
    cJSON_AddNumberToObject(object, "end_column", location.end_column);
    add_text(printer, object, "message", message);
}

static cJSON *describe_finding(Printer *printer, const Finding *finding)
{
    cJSON *object = cJSON_CreateObject();
    add_text(printer, object, "rule", finding->rule->name);
    add_text(printer, object, "level", level_name(finding->level));
    add_place(printer, object, finding->location, finding->message);
    add_text(printer, object, "function", finding->function);
    cJSON *witness = cJSON_AddArrayToObject(object, "witness");
    vector_each (const Step, step, &finding->witness)
        add_place(printer, json_append_object(witness), step->location, step->message);
    return object;
}

static cJSON *describe_skips(Printer *printer)
{
    const Report *report = printer->report;
    cJSON *skips = cJSON_CreateArray();
    vector_each (const Skip, skip, &report->skips) {
        cJSON *object = json_append_object(skips);
        add_text(printer, object, "path", path_shown(report->directory, skip->path));
        add_text(printer, object, "cause", skip_cause_name(skip->cause));
        add_text(printer, object, "message", skip_message(&printer->scratch, skip, report->directory));
    }
    return skips;
}

void report_json(const Report *report, FILE *output)
{
    Arena arena = {0};
    Printer printer = {report, .texts = {.arena = &arena}};
    fputs("{\"version\":1,\"findings\":[", output);
    vector_each (const Finding, finding, &report->findings->list) {
        fprintf(output, "%s\n%s", finding == report->findings->list.items ? "" : ",",
                json_text(&printer.scratch, describe_finding(&printer, finding)));
        arena_free(&printer.scratch);
    }
    cJSON *problems = cJSON_CreateArray();
    vector_each (const Problem, problem, &report->problems) {
        cJSON *object = json_append_object(problems);
        if (problem->path)
            add_text(&printer, object, "path", path_shown(report->directory, problem->path));
        add_text(&printer, object, "message", problem->message);
    }
    fprintf(output, "\n],\"problems\":%s,\"skipped\":%s}\n", json_text(&arena, problems),
            json_text(&arena, describe_skips(&printer)));
    arena_free(&printer.scratch);
    arena_free(&arena);
}
