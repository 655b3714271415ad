#include "sarif/rule_properties.h"

// The finding is proved, or is a plain fact of the source.
static const char very_high[] = "very-high";
// In docs/accuracy.md, on code that played no part in tuning, five or more were read and 75% were true.
static const char high[] = "high";
// Fewer were true, or too few were read.
static const char medium[] = "medium";

enum { MOST_WEAKNESSES = 2 };

typedef struct {
    const char *rule;
    const char *precision;
    uint32_t weaknesses[MOST_WEAKNESSES]; // numbers in the CWE; none for what is no defect
} Properties;

static const Properties PROPERTIES[] = {
    {"stack-escape", medium, {562, 825}},
    {"use-after-scope", medium, {825}},
    {"block-escape", medium, {562, 825}},
    {"use-after-free", medium, {416, 672}},
    {"double-free", medium, {415, 1341}},
    {"memory-leak", high, {401}},
    {"invalid-free", medium, {590, 763}},
    {"resource-leak", high, {772, 775}},
    {"null-dereference", high, {476}},
    {"redundant-retain-release", very_high, {1164}},
    {"retain-leak", medium, {401, 911}},
    {"over-release", medium, {911}},
    {"use-after-release", medium, {416}},
    {"retain-cycle", high, {401}},
    {"autorelease-escape", medium, {416, 825}},
    {"noescape-violation", medium, {758}},
    {"nonnull-violation", high, {476}},
    {"attribute-violation", medium, {758}},
    {"missing-nocapture", very_high, {0}},
    {"missing-nonnull", very_high, {0}},
    {"missing-returns-nonnull", very_high, {0}},
    {"missing-pure", very_high, {0}},
    {"missing-const", very_high, {0}},
    {"missing-malloc", very_high, {0}},
    {"missing-noreturn", very_high, {0}},
    {"missing-cold", very_high, {0}},
    {"missing-nullable", medium, {0}},
    {"missing-assume-nonnull", medium, {0}},
    {"missing-readonly", very_high, {0}},
    {"unchecked-allocation", medium, {252, 690}},
    {"lock-leak", medium, {667}},
    {"recursion", medium, {674}},
    {"arc-traffic", medium, {0}},
    {"unused-suppression", very_high, {0}},
};

static const Properties *find(const Rule *rule)
{
    for (size_t row = 0; row < COUNT_OF(PROPERTIES); row++)
        if (text_equal(PROPERTIES[row].rule, rule->name))
            return &PROPERTIES[row];
    return NULL;
}

void rule_properties_add(Arena *arena, cJSON *descriptor, const Rule *rule)
{
    cJSON *object = cJSON_AddObjectToObject(descriptor, "properties");
    cJSON *tags = cJSON_AddArrayToObject(object, "tags");
    cJSON_AddItemToArray(tags, cJSON_CreateString(rule->group));
    const Properties *properties = find(rule);
    if (!properties)
        return;
    cJSON_AddStringToObject(object, "precision", properties->precision);
    for (size_t index = 0; index < MOST_WEAKNESSES; index++)
        json_add_word_if(tags, properties->weaknesses[index],
                         text_format(arena, "external/cwe/cwe-%u", properties->weaknesses[index]));
}
