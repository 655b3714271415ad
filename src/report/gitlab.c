// Findings as a report for GitLab's Code Quality.
#include "report/baseline.h"
#include "report/report.h"
#include "report/unicode.h"
#include "support/json.h"
#include "support/path.h"

#include <inttypes.h>
#include <string.h>

// GitLab merges findings with one fingerprint, and compares them between branches, so it holds no line
// number.
static const char *fingerprint(Arena *arena, const BaselineEntry *entry, NameMap *counts)
{
    const char *identity =
        text_format(arena, "%s\n%s\n%s\n%s", entry->parts[PART_PATH], entry->parts[PART_RULE],
                    entry->parts[PART_FUNCTION], entry->parts[PART_MESSAGE]);
    uint32_t *count = name_map_at(arena, counts, identity);
    *count = *count == NONE ? 1 : *count + 1;
    return text_format(arena, "%016" PRIx64 "-%u", map_hash(identity, strlen(identity)), *count);
}

void report_gitlab(const Report *report, FILE *output)
{
    static const char *const severities[] = {
        [LEVEL_NOTE] = "info", [LEVEL_WARNING] = "major", [LEVEL_ERROR] = "critical"};
    Arena arena = {0};
    SourceTexts texts = {.arena = &arena};
    NameMap counts = {0};
    fputs("[", output);
    vector_each (const Finding, finding, &report->findings->list) {
        BaselineEntry entry = baseline_entry(&texts, report->repository, finding);
        cJSON *object = cJSON_CreateObject();
        cJSON_AddStringToObject(object, "description", entry.parts[PART_MESSAGE]);
        cJSON_AddStringToObject(object, "check_name", finding->rule->name);
        cJSON_AddStringToObject(object, "fingerprint", fingerprint(&arena, &entry, &counts));
        cJSON_AddStringToObject(object, "severity", severities[finding->level]);
        cJSON *location = cJSON_AddObjectToObject(object, "location");
        cJSON_AddStringToObject(
            location, "path", unicode_repair(&arena, path_shown(report->repository, finding->location.path)));
        cJSON_AddNumberToObject(cJSON_AddObjectToObject(location, "lines"), "begin",
                                finding->location.line ? finding->location.line : 1);
        fprintf(output, "%s\n%s", finding == report->findings->list.items ? "" : ",",
                json_text(&arena, object));
    }
    fputs("\n]\n", output);
    arena_free(&arena);
}
