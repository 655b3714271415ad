#include "project/apple_sdk.h"

#include "project/disk.h"
#include "support/folder.h"
#include "support/map.h"
#include "support/process.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

typedef struct {
    const char *system;  // as in a target, or in -mSYSTEM-version-min
    const char *synonym; // likewise
    const char *sdk, *simulator_sdk;
} Platform;

static const Platform PLATFORMS[] = {
    {"macos", "macosx", "macosx", "macosx"},
    {"ios", "iphoneos", "iphoneos", "iphonesimulator"},
    {"tvos", "appletvos", "appletvos", "appletvsimulator"},
    {"watchos", "watchos", "watchos", "watchsimulator"},
    {"xros", "visionos", "xros", "xrsimulator"},
    {"driverkit", "driverkit", "driverkit", "driverkit"},
};

// The answers are kept, since to ask takes longer than to compile a small file.
static const char *ask_xcrun(const char *sdk)
{
    static Arena arena;
    static NameMap index_of_sdk;
    static Strings paths;
    uint32_t *index = name_map_at(&arena, &index_of_sdk, sdk);
    if (*index == NONE) {
        Text output = {0};
        bool has_failed = process_run(
            &arena, (const char *const[]){"xcrun", "--sdk", sdk, "--show-sdk-path", NULL}, &output);
        const char *path = text_copy(&arena, text_string(&output), strcspn(text_string(&output), "\n"));
        *index = vector_push(&arena, &paths, has_failed || !*path ? NULL : path);
    }
    return paths.items[*index];
}

static bool is_catalyst(const char *system)
{
    return strstr(system, "-macabi") != NULL;
}

// Returns the SDK for a text such as "tvos17.0-simulator", or null. No device has an Intel processor.
static const char *sdk_of_system(const char *system, bool is_intel)
{
    if (is_catalyst(system))
        return PLATFORMS->sdk;
    for (const Platform *platform = PLATFORMS; platform != PLATFORMS + COUNT_OF(PLATFORMS); platform++) {
        if (text_starts_with(system, platform->simulator_sdk))
            return platform->simulator_sdk;
        if (text_starts_with(system, platform->system) || text_starts_with(system, platform->synonym))
            return is_intel || strstr(system, "-simulator") ? platform->simulator_sdk : platform->sdk;
    }
    return NULL;
}

// Returns the part of the flags that names the platform, or "". A target may say no more than "darwin".
static const char *find_system(const Flags *flags)
{
    const char *target = flags_value(flags, "--target=");
    const char *vendor = target ? strstr(target, "-apple-") : NULL;
    if (vendor && sdk_of_system(vendor + strlen("-apple-"), false))
        return vendor + strlen("-apple-");
    const char *system = "";
    vector_each (const Flag, flag, flags) {
        if (!flag->is_kept || !text_equal(flag->name, "-m"))
            continue;
        if (text_starts_with(flag->value, "targetos="))
            system = flag->value + strlen("targetos=");
        else if (strstr(flag->value, "-version-min="))
            system = flag->value;
    }
    return system;
}

// Xcode sets SDKROOT for a build phase's script. Its folder is named like "AppleTVOS18.0.sdk".
static const char *find_sdk(const Flags *flags, const char *system)
{
    const char *target = flags_value(flags, "--target=");
    bool is_intel = target && (text_starts_with(target, "x86_64") || text_starts_with(target, "i386"));
    const char *sdk = sdk_of_system(system, is_intel);
    const char *given = getenv("SDKROOT");
    if (given && *given == '/' && file_is_directory(given) &&
        (!sdk || strncasecmp(path_name(given), sdk, strlen(sdk)) == 0))
        return given;
    return ask_xcrun(sdk ? sdk : PLATFORMS->sdk);
}

// An update of Xcode renames its SDKs, and a database from before still names folders in the old one.
static void replace_sdk(Arena *arena, const char *old, const char *sdk, Flags *flags)
{
    vector_each (Flag, flag, flags)
        if (old && path_below(old, flag->value))
            flag->value = path_join(arena, sdk, path_below(old, flag->value));
    flags_drop(arena, flags, "-isysroot");
    flags_drop(arena, flags, "--sysroot=");
    flags_add(arena, flags, "-isysroot", sdk);
}

void apple_sdk_add_flags(Arena *arena, Flags *flags)
{
    const char *system = find_system(flags);
    const char *named = flags_value(flags, "-isysroot");
    named = named ? named : flags_value(flags, "--sysroot=");
    const char *sdk = named && file_is_directory(named) ? named : find_sdk(flags, system);
    if (sdk && sdk != named)
        replace_sdk(arena, named, sdk, flags);
    if (!sdk || !is_catalyst(system))
        return;
    flags_add(arena, flags, "-iframework",
              path_join(arena, sdk, "System/iOSSupport/System/Library/Frameworks"));
    flags_add(arena, flags, "-isystem", path_join(arena, sdk, "System/iOSSupport/usr/include"));
}

static void count_platforms(const char *project_file, uint32_t *counts)
{
    Arena arena = {0};
    const char *text = disk_read_text(&arena, project_file, &(const char *){NULL});
    for (size_t index = 0; text && index < COUNT_OF(PLATFORMS); index++) {
        const char *setting = text_format(&arena, "SDKROOT = %s;", PLATFORMS[index].sdk);
        for (const char *found = text; (found = strstr(found, setting)); found++)
            counts[index]++;
    }
    arena_free(&arena);
}

const char *apple_sdk_guess_target(Arena *arena, const char *folder)
{
    FolderEntries entries = {0};
    uint32_t counts[COUNT_OF(PLATFORMS)] = {0};
    (void)folder_list(arena, folder, &entries);
    vector_each (const FolderEntry, entry, &entries)
        if (text_ends_with(entry->name, ".xcodeproj"))
            count_platforms(text_format(arena, "%s/%s/project.pbxproj", folder, entry->name), counts);
    size_t best = 0;
    for (size_t index = 1; index < COUNT_OF(PLATFORMS); index++)
        best = counts[index] > counts[best] ? index : best;
    return best && ask_xcrun(PLATFORMS[best].sdk)
               ? text_format(arena, "arm64-apple-%s", PLATFORMS[best].system)
               : NULL;
}
