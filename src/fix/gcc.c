#include "fix/gcc.h"

#include "fix/gcc_output.h"
#include "fix/mirror.h"
#include "support/path.h"
#include "support/process.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

// How the flags start that GCC is given. None may load code, run a program or write a file.
static const char *const PLAIN_FLAGS[] = {"-D",
                                          "-U",
                                          "-W",
                                          "-ansi",
                                          "-fbuiltin",
                                          "-fcommon",
                                          "-fconstant-string-class=",
                                          "-fexceptions",
                                          "-ffast-math",
                                          "-ffreestanding",
                                          "-fgnu89-inline",
                                          "-fms-extensions",
                                          "-fno-builtin",
                                          "-fno-delete-null-pointer-checks",
                                          "-fno-exceptions",
                                          "-fobjc-exceptions",
                                          "-fopenmp",
                                          "-fPIC",
                                          "-fpic",
                                          "-fshort-",
                                          "-fsigned-char",
                                          "-funsigned-char",
                                          "-fvisibility=",
                                          "-fwrapv",
                                          "-nostdinc",
                                          "-pthread",
                                          "-std=",
                                          "-trigraphs",
                                          "-undef",
                                          "-x"};
static const char *const PATH_FLAGS[] = {"-I", "-idirafter", "-imacros", "-include", "-iquote", "-isystem"};

static const char *const OWN_FLAGS[] = {"-Wall",
                                        "-Wextra",
                                        "-Wpedantic",
                                        "-Wcast-qual",
                                        "-fdiagnostics-color=never",
                                        "-fdiagnostics-column-unit=byte",
                                        "-fno-diagnostics-show-caret",
                                        "-fno-canonical-system-headers"};

typedef struct {
    Arena *arena;
    const GccRequest *request;
    Strings flags;
    const char *level; // of the build's optimisation, or null
    const char *root;  // of the copies, or ""
    Text output, messages;
    Sights sights;
} Gcc;

// GCC hands a value on as a word of its own, and one that starts with "@" is then read as a file of flags.
static const char *find_prefix(const char *flag, const char *const *prefixes, size_t count)
{
    for (size_t index = 0; index < count; index++)
        if (text_starts_with(flag, prefixes[index]) && flag[strlen(prefixes[index])] != '@')
            return prefixes[index];
    return NULL;
}

// A build for another machine is checked as if it were for this one.
static void choose_flags(Gcc *gcc)
{
    const Strings *flags = &gcc->request->build->compilation.flags;
    bool is_native = true;
    vector_each (const char *const, flag, flags)
        is_native &= !text_starts_with(*flag, "--target=");
    vector_each (const char *const, word, flags) {
        const char *flag = *word + (text_starts_with(*word, "-Xclang=") ? strlen("-Xclang=") : 0);
        if (text_starts_with(flag, "-O"))
            gcc->level = text_equal(flag, "-O0") ? NULL : flag;
        else if (find_prefix(flag, PLAIN_FLAGS, COUNT_OF(PLAIN_FLAGS)) ||
                 find_prefix(flag, PATH_FLAGS, COUNT_OF(PATH_FLAGS)) ||
                 (is_native && text_starts_with(flag, "-m")))
            vector_push(gcc->arena, &gcc->flags, flag);
    }
    for (size_t index = 0; index < COUNT_OF(OWN_FLAGS); index++)
        vector_push(gcc->arena, &gcc->flags, OWN_FLAGS[index]);
}

static const char *mirrored(const Gcc *gcc, const char *flag)
{
    const char *name = find_prefix(flag, PATH_FLAGS, COUNT_OF(PATH_FLAGS));
    return name && flag[strlen(name)] == '/'
               ? text_format(gcc->arena, "%s%s%s", name, gcc->root, flag + strlen(name))
               : flag;
}

// Returns why it failed, or null.
static const char *run(Gcc *gcc, const char *mode, const char *level)
{
    const Build *build = gcc->request->build;
    Strings command = {0};
    vector_push(gcc->arena, &command, build->is_cxx ? "g++" : "gcc");
    vector_each (const char *const, flag, &gcc->flags)
        vector_push(gcc->arena, &command, mirrored(gcc, *flag));
    const char *source = text_format(gcc->arena, "%s%s", gcc->root, build->compilation.path);
    const char *last[] = {mode, level, "-o", "-", source, NULL};
    for (size_t index = 0; index < COUNT_OF(last); index++)
        vector_push(gcc->arena, &command, last[index]);
    gcc->output = gcc->messages = (Text){0};
    return process_run_with_messages(gcc->arena, command.items, &gcc->output, &gcc->messages);
}

// GCC quotes a flag that it does not know. Returns whether there was one.
static bool drop_rejected(Gcc *gcc)
{
    Strings kept = {0};
    vector_each (const char *const, flag, &gcc->flags)
        if (!strstr(text_string(&gcc->messages), text_format(gcc->arena, " '%s'", *flag)))
            vector_push(gcc->arena, &kept, *flag);
    bool has_dropped = kept.count < gcc->flags.count;
    gcc->flags = kept;
    return has_dropped;
}

static void add_error(Gcc *gcc, const char *message)
{
    vector_each (const Sight, sight, &gcc->sights)
        if (sight->at.kind == SIGHT_ERROR)
            return;
    vector_push(gcc->arena, &gcc->sights, (Sight){{.kind = SIGHT_ERROR}, "", "failure", message});
}

static void add_diagnostics(Gcc *gcc, const char *failure)
{
    gcc_output_diagnostics(gcc->arena, text_string(&gcc->messages), gcc->root, &gcc->request->edited_files,
                           &gcc->sights);
    if (failure)
        add_error(gcc, failure);
}

static bool reads_edits(const Gcc *gcc, const Strings *files)
{
    NameMap resolved = {0};
    vector_each (const char *const, file, files)
        *name_map_at(gcc->arena, &resolved, path_resolve(gcc->arena, "/", *file)) = 0;
    vector_each (const Edit, edit, gcc->request->edits)
        if (name_map_get(&resolved, edit->path) != NONE)
            return true;
    return false;
}

// Each level has warnings that the other lacks, and whoever has only a debug build will make the other too.
static void compile(Gcc *gcc, const char *level)
{
    add_diagnostics(gcc, run(gcc, gcc->request->generates_code ? "-S" : "-fsyntax-only", level));
    if (gcc->request->generates_code && !gcc->level)
        add_diagnostics(gcc, run(gcc, "-S", "-O0"));
}

static void check(Gcc *gcc)
{
    const GccRequest *request = gcc->request;
    const char *level = gcc->level ? gcc->level : "-O2";
    const char *failure = run(gcc, "-M", level);
    while (failure && drop_rejected(gcc))
        failure = run(gcc, "-M", level);
    if (failure) {
        add_diagnostics(gcc, failure);
        return;
    }
    Strings files = gcc_output_files(gcc->arena, text_string(&gcc->output));
    if (request->edits && !reads_edits(gcc, &files))
        return;
    gcc->root = mirror_make(gcc->arena, request->folder, &files, &request->edited_files);
    if (gcc->root)
        compile(gcc, level);
    else
        add_error(gcc, text_format(gcc->arena, "cannot write in %s: %s", request->folder, strerror(errno)));
}

void gcc_check(Arena *arena, const GccRequest *request, Text *reply)
{
    Gcc gcc = {.arena = arena, .request = request, .root = ""};
    setenv("LC_ALL", "C", true);
    choose_flags(&gcc);
    if (*path_name(request->build->compilation.path) == '@')
        add_error(&gcc, "it would take the file's name for that of a response file");
    else
        check(&gcc);
    vector_each (const Sight, sight, &gcc.sights)
        survey_write(arena, *sight, reply);
}
