// One finding as a SARIF result.
#ifndef PTRLINT_SARIF_RESULT_H
#define PTRLINT_SARIF_RESULT_H

#include "sarif/objects.h"

cJSON *sarif_result(SarifBuilder *builder, const Finding *finding);

#endif
