#include "project/foundation.h"

#include "project/apple_sdk.h"
#include "project/toolchain.h"

#include <glob.h>
#include <string.h>

#define ADAPTERS "/ptrlint-adapters"
#define GCC_LIBRARIES "/ptrlint-gcc"
#define C_LINKAGE "#ifdef __cplusplus\nextern \"C\"\n#endif\n"

// Debian's GNUstep comes with GCC's runtime, whose headers predate blocks, literals and ARC.
static const VirtualFile adapters[] = {
    {ADAPTERS "/objc/blocks_runtime.h",
     "#pragma once\n" C_LINKAGE "void *_Block_copy(const void *);\n" C_LINKAGE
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
     "#include <objc/objc.h>\n"
     "#pragma push_macro(\"nil\")\n#undef nil\n#define nil 0\n"
     "#include_next <objc/runtime.h>\n"
     "#pragma pop_macro(\"nil\")\n"
     "#undef object_getClass\n" C_LINKAGE "Class object_getClass(id);\n"},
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

// GCC keeps its libraries' headers among the compiler's own. Were that folder searched, Clang's stdatomic.h
// and its kin would hand over to GCC's, so the libraries get a folder of their own.
static void add_virtual_files(Arena *arena, const char *folder, Installation *installation)
{
    static const char *const libraries[] = {"objc/*.h", "backtrace*.h", "omp.h", "openacc.h", "quadmath*.h"};
    for (size_t index = 0; index < COUNT_OF(adapters); index++)
        vector_push(arena, &installation->runtime, adapters[index]);
    glob_t found = {0};
    for (size_t index = 0; index < COUNT_OF(libraries); index++)
        glob(text_format(arena, "%s/%s", folder, libraries[index]), index ? GLOB_APPEND : 0, NULL, &found);
    for (size_t index = 0; index < found.gl_pathc; index++) {
        const char *path = found.gl_pathv[index];
        vector_push(arena, &installation->runtime,
                    (VirtualFile){text_format(arena, GCC_LIBRARIES "%s", path + strlen(folder)),
                                  text_format(arena, "#include \"%s\"\n", path)});
    }
    globfree(&found);
}

const char *foundation_find_gnustep(Arena *arena)
{
    static const char *const folders[] = {"/usr/local/include/GNUstep", "/usr/include/GNUstep",
                                          "/usr/GNUstep/*/Library/Headers",
                                          "/usr/local/GNUstep/*/Library/Headers"};
    return find_folder(arena, folders, COUNT_OF(folders), "Foundation/Foundation.h");
}

static void search(Arena *arena, Installation *installation)
{
    static const char *const gcc[] = {"/usr/lib/gcc/*/*/include", "/usr/local/lib/gcc/*/*/include"};
    const char *runtime = find_folder(arena, gcc, COUNT_OF(gcc), "objc/objc.h");
    *installation = (Installation){true, .gnustep = foundation_find_gnustep(arena)};
    if (runtime)
        add_virtual_files(arena, runtime, installation);
}

void foundation_add_headers(Arena *arena, Installation *installation, Flags *flags, Compilation *compilation)
{
    if (toolchain_targets_apple(flags)) {
        apple_sdk_add_flags(arena, flags);
        return;
    }
    if (!installation->is_searched)
        search(arena, installation);
    if (installation->gnustep)
        flags_add(arena, flags, "-idirafter", installation->gnustep);
    if (!installation->runtime.count)
        return;
    flags_add(arena, flags, "-idirafter", ADAPTERS);
    flags_add(arena, flags, "-idirafter", GCC_LIBRARIES);
    compilation->virtual_files = installation->runtime.items;
    compilation->virtual_file_count = installation->runtime.count;
}

void foundation_add_defaults(Arena *arena, Flags *flags)
{
    if (toolchain_targets_apple(flags))
        return;
    flags_add(arena, flags, "-fexceptions", "");
    flags_add(arena, flags, "-D", "GNUSTEP");
    flags_add(arena, flags, "-D", "_NATIVE_OBJC_EXCEPTIONS");
}
