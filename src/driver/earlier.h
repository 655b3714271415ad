// The program as it was before the change, as a request with other text for some files.
#ifndef PTRLINT_DRIVER_EARLIER_H
#define PTRLINT_DRIVER_EARLIER_H

#include "driver/driver.h"

// Takes today's request and its result. Returns null if the change has left all of the program alone, or with
// the cause in `error` if git cannot say.
const DriverRequest *earlier_request(Arena *arena, const DriverRequest *request, const DriverResult *result,
                                     const char **error);

#endif
