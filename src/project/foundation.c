#include "project/foundation.h"

#include "project/toolchain.h"
#include "support/process.h"

#include <string.h>

#define ADAPTERS "/ptrlint-adapters"

// Debian's GNUstep comes with GCC's runtime, whose headers predate blocks, literals and ARC.
static const VirtualFile adapters[] = {
    {ADAPTERS "/objc/blocks_runtime.h",
     "#pragma once\n"
     "void *_Block_copy(const void *);\n"
     "void _Block_release(const void *);\n"
     "#define Block_copy(block...) ((__typeof__(block))_Block_copy((const void *)(block)))\n"
     "#define Block_release(block...) _Block_release((const void *)(block))\n"},
    {ADAPTERS "/objc/objc.h", "#include_next <objc/objc.h>\n"
                              "#undef NO\n#define NO __objc_no\n"
                              "#undef YES\n#define YES __objc_yes\n"
                              "#ifndef NS_NOESCAPE\n#define NS_NOESCAPE __attribute__((noescape))\n#endif\n"},
    {ADAPTERS "/objc/runtime.h", // its inline object_getClass reads through an `id`, which ARC forbids
     "#pragma once\n"
     "#define object_getClass(unused) __ptrlint_get_class(struct objc_object *object)\n"
     "#include_next <objc/runtime.h>\n"
     "#undef object_getClass\n"
     "Class object_getClass(id);\n"},
};

static const char *find_folder(Arena *arena, const char *const *patterns, size_t count, const char *below)
{
    for (size_t index = 0; index < count; index++) {
        const char *path = toolchain_newest(arena, text_format(arena, "%s/%s", patterns[index], below));
        if (path)
            return text_copy(arena, path, strlen(path) - strlen(below) - 1);
    }
    return NULL;
}

// The answer is kept, since it takes longer than to compile a small file.
static const char *ask_xcrun(const char *target)
{
    static Arena arena;
    static struct {
        const char *name;
        bool is_asked;
        const char *path;
    } sdks[] = {{.name = "macosx"}, {.name = "iphoneos"}, {.name = "iphonesimulator"}};
    size_t index = target && strstr(target, "-ios") ? 1U + text_ends_with(target, "-simulator") : 0;
    Text output = {0};
    if (!sdks[index].is_asked &&
        !process_run(&arena,
                     (const char *const[]){"xcrun", "--sdk", sdks[index].name, "--show-sdk-path", NULL},
                     &output))
        sdks[index].path = text_copy(&arena, text_string(&output), strcspn(text_string(&output), "\n"));
    sdks[index].is_asked = true;
    return sdks[index].path;
}

static void add_apple_sdk(Arena *arena, Flags *flags)
{
    if (flags_value(flags, "-isysroot") || flags_value(flags, "--sysroot="))
        return;
    const char *sdk = ask_xcrun(flags_value(flags, "--target="));
    if (sdk)
        flags_add(arena, flags, "-isysroot", sdk);
}

void foundation_add_headers(Arena *arena, Flags *flags, Compilation *compilation)
{
    static const char *const gnustep[] = {"/usr/local/include/GNUstep", "/usr/include/GNUstep",
                                          "/usr/GNUstep/*/Library/Headers",
                                          "/usr/local/GNUstep/*/Library/Headers"};
    static const char *const gcc[] = {"/usr/lib/gcc/*/*/include", "/usr/local/lib/gcc/*/*/include"};
    if (toolchain_targets_apple(flags)) {
        add_apple_sdk(arena, flags);
        return;
    }
    const char *foundation = find_folder(arena, gnustep, COUNT_OF(gnustep), "Foundation/Foundation.h");
    const char *runtime = find_folder(arena, gcc, COUNT_OF(gcc), "objc/objc.h");
    if (foundation)
        flags_add(arena, flags, "-idirafter", foundation);
    if (!runtime)
        return;
    flags_add(arena, flags, "-idirafter", ADAPTERS);
    flags_add(arena, flags, "-idirafter", runtime);
    compilation->virtual_files = adapters;
    compilation->virtual_file_count = COUNT_OF(adapters);
}

void foundation_add_defaults(Arena *arena, Flags *flags)
{
    if (toolchain_targets_apple(flags))
        return;
    flags_add(arena, flags, "-fexceptions", "");
    flags_add(arena, flags, "-D", "GNUSTEP");
    flags_add(arena, flags, "-D", "_NATIVE_OBJC_EXCEPTIONS");
}
