#include "frontend/environment.h"

#include "support/stream.h"

#include "support/map.h"

#include <stdlib.h>

static const char *const SEARCH_PATHS[] = {"CPATH", "C_INCLUDE_PATH", "OBJC_INCLUDE_PATH",
                                           "OBJCPLUS_INCLUDE_PATH"};

static const char *const TARGETS[] = {"SDKROOT",
                                      "MACOSX_DEPLOYMENT_TARGET",
                                      "IPHONEOS_DEPLOYMENT_TARGET",
                                      "TVOS_DEPLOYMENT_TARGET",
                                      "WATCHOS_DEPLOYMENT_TARGET",
                                      "XROS_DEPLOYMENT_TARGET",
                                      "DRIVERKIT_DEPLOYMENT_TARGET"};

static const char *value_of(const char *variable)
{
    const char *value = getenv(variable);
    return value ? value : "";
}

void environment_write(Stream *stream)
{
    for (size_t index = 0; index < COUNT_OF(SEARCH_PATHS); index++)
        stream_string(stream, &(const char *){value_of(SEARCH_PATHS[index])});
    for (size_t index = 0; index < COUNT_OF(TARGETS); index++)
        stream_string(stream, &(const char *){value_of(TARGETS[index])});
}

// The paths in flags have been made absolute, but these may be relative. An empty one is the directory
// itself.
uint64_t environment_mix_directory(uint64_t hash, const char *directory)
{
    for (size_t index = 0; index < COUNT_OF(SEARCH_PATHS); index++)
        if (*value_of(SEARCH_PATHS[index]))
            return map_mix_string(hash, directory);
    return hash;
}
