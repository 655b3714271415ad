// What code scanning sorts and filters a rule's alerts by: its precision and its tags.
#ifndef PTRLINT_SARIF_RULE_PROPERTIES_H
#define PTRLINT_SARIF_RULE_PROPERTIES_H

#include "report/finding.h"
#include "support/json.h"

// Adds the member "properties" to a rule's descriptor.
void rule_properties_add(Arena *arena, cJSON *descriptor, const Rule *rule);

#endif
