#include "project/foundation.h"

#include "project/toolchain.h"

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

static void add_apple_sdk(Arena *arena, Flags *flags)
{
    static const char *const sdks[] = {
        "/Applications/Xcode.app/Contents/Developer/Platforms/MacOSX.platform/Developer/SDKs/MacOSX.sdk",
        "/Library/Developer/CommandLineTools/SDKs/MacOSX.sdk"};
    const char *sdk = find_folder(arena, sdks, COUNT_OF(sdks), "usr/include/stdio.h");
    if (sdk && !flags_value(flags, "-isysroot") && !flags_value(flags, "--sysroot="))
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
