#include "report/finding.h"

#include "support/map.h"

#include <string.h>

static const char *copy_string(Arena *arena, const char *string)
{
    return string ? text_copy(arena, string, strlen(string)) : "";
}

static Witness copy_witness(Arena *arena, const Witness *witness)
{
    Witness copy = {0};
    vector_each (const Step, step, witness)
        vector_push(arena, &copy, (Step){step->location, copy_string(arena, step->message)});
    return copy;
}

Finding *findings_add(Findings *findings, const Rule *rule, const char *function, Location location,
                      const Witness *witness, const char *format, ...)
{
    Arena *arena = findings->arena;
    Finding finding = {
        .rule = rule, .location = location, .level = rule->level, .function = copy_string(arena, function)};
    va_list arguments;
    va_start(arguments, format);
    finding.message = text_format_list(arena, format, arguments);
    va_end(arguments);
    if (witness)
        finding.witness = copy_witness(arena, witness);
    vector_push(arena, &findings->list, finding);
    return &vector_last(&findings->list);
}

static int compare_starts(const Location *left, const Location *right)
{
    int order = strcmp(left->path, right->path);
    order = order ? order : compare_numbers(left->line, right->line);
    return order ? order : compare_numbers(left->column, right->column);
}

static int compare_locations(const Location *left, const Location *right)
{
    int order = compare_starts(left, right);
    order = order ? order : compare_numbers(left->end_line, right->end_line);
    return order ? order : compare_numbers(left->end_column, right->end_column);
}

// The shorter witness comes first, as it is the easier one to follow.
static int compare_witnesses(const Witness *left, const Witness *right)
{
    int order = compare_numbers(left->count, right->count);
    for (uint32_t index = 0; !order && index < left->count; index++) {
        order = compare_locations(&left->items[index].location, &right->items[index].location);
        order = order ? order : strcmp(left->items[index].message, right->items[index].message);
    }
    return order;
}

static int compare_identities(const Finding *left, const Finding *right)
{
    int order = compare_starts(&left->location, &right->location);
    order = order ? order : strcmp(left->rule->name, right->rule->name);
    return order ? order : strcmp(left->message, right->message);
}

// A total order, so that which duplicate survives does not depend on which came first.
static int compare_findings(const void *left_item, const void *right_item)
{
    const Finding *left = left_item;
    const Finding *right = right_item;
    int order = compare_identities(left, right);
    order = order ? order : compare_witnesses(&left->witness, &right->witness);
    order = order ? order : compare_locations(&left->location, &right->location);
    return order ? order : strcmp(left->function, right->function);
}

static int compare_steps(const void *left, const void *right)
{
    int order = compare_starts(&((const Step *)left)->location, &((const Step *)right)->location);
    return order ? order : strcmp(((const Step *)left)->message, ((const Step *)right)->message);
}

void findings_sort_steps(Witness *steps)
{
    vector_sort(steps, compare_steps);
    uint32_t kept = 0;
    vector_each (const Step, step, steps)
        if (!kept || compare_steps(&steps->items[kept - 1], step) != 0)
            steps->items[kept++] = *step;
    steps->count = kept;
}

void findings_sort(Findings *findings)
{
    vector_sort(&findings->list, compare_findings);
    uint32_t kept = 0;
    vector_each (const Finding, finding, &findings->list)
        if (!kept || compare_identities(&findings->list.items[kept - 1], finding) != 0)
            findings->list.items[kept++] = *finding;
    findings->list.count = kept;
}

const char *problem_gist(Arena *arena, const Problem *problem)
{
    int size = (int)strcspn(problem->message, "\n");
    const char *error = strstr(problem->message + size, "error: ");
    error = error ? error + strlen("error: ") : "";
    return text_format(arena, "%.*s%s%.*s", size, problem->message, *error ? ": " : "",
                       (int)strcspn(error, "\n"), error);
}

const char *remedy_title(const Remedy *remedy)
{
    static const char *const titles[] = {[ANNOTATION_NONE] = "Delete the retain and its releases",
                                         [ANNOTATION_NOESCAPE] = "Declare it noescape",
                                         [ANNOTATION_NONNULL] = "Declare it nonnull",
                                         [ANNOTATION_NULLABLE] = "Declare it nullable",
                                         [ANNOTATION_READONLY] = "Make it point at const",
                                         [ANNOTATION_PURE] = "Declare the function pure",
                                         [ANNOTATION_CONST] = "Declare the function const",
                                         [ANNOTATION_MALLOC] = "Declare the function malloc",
                                         [ANNOTATION_NORETURN] = "Declare the function noreturn",
                                         [ANNOTATION_COLD] = "Declare the function cold",
                                         [ANNOTATION_RESETTABLE] = "Declare it null_resettable",
                                         [ANNOTATION_UNSPECIFIED] = "Declare it null_unspecified",
                                         [ANNOTATION_AUDIT] = "Audit the header for nullability"};
    return titles[remedy->annotation];
}

bool rule_is_called(const Rule *rule, const char *word)
{
    return text_equal(word, rule->name) || text_equal(word, rule->group) || text_equal(word, "all");
}

uint32_t findings_keep(Findings *findings, bool (*is_kept)(void *context, const Finding *finding),
                       void *context)
{
    uint32_t kept = 0;
    vector_each (const Finding, finding, &findings->list)
        if (is_kept(context, finding))
            findings->list.items[kept++] = *finding;
    uint32_t removed = findings->list.count - kept;
    findings->list.count = kept;
    return removed;
}

static void count_others(Arena *arena, Finding *first, uint32_t count)
{
    first->witness = copy_witness(arena, &first->witness);
    const char *text = text_format(arena, "%u more like this are notes, which --extend-select=%s lists",
                                   count, first->rule->name);
    vector_push(arena, &first->witness, (Step){first->location, text});
}

static uint64_t cluster_of(const Finding *finding)
{
    return map_mix_string(finding->cluster.key, finding->rule->name);
}

static bool may_cluster(const Finding *finding)
{
    return finding->cluster.fewest && finding->level != LEVEL_NOTE;
}

void findings_thin_out(Arena *arena, Findings *findings)
{
    Map sizes = {0};
    vector_each (const Finding, finding, &findings->list) {
        uint32_t *size = may_cluster(finding) ? map_at(arena, &sizes, cluster_of(finding)) : NULL;
        if (size)
            *size = *size == NONE ? 1 : *size + 1;
    }
    Map begun = {0};
    vector_each (Finding, finding, &findings->list) {
        if (!may_cluster(finding) || map_get(&sizes, cluster_of(finding)) < finding->cluster.fewest)
            continue;
        if (map_add(arena, &begun, cluster_of(finding)))
            count_others(arena, finding, map_get(&sizes, cluster_of(finding)) - 1);
        else
            finding->level = LEVEL_NOTE;
    }
}

uint32_t findings_count(const Findings *findings, Level level)
{
    uint32_t count = 0;
    vector_each (const Finding, finding, &findings->list)
        count += finding->level == level;
    return count;
}

const char *level_name(Level level)
{
    static const char *const names[] = {
        [LEVEL_NOTE] = "note", [LEVEL_WARNING] = "warning", [LEVEL_ERROR] = "error"};
    return names[level];
}
