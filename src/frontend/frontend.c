#include "frontend/frontend.h"

#include "frontend/bridge/bridge.h"
#include "frontend/lower/lower.h"
#include "frontend/module_probes.h"
#include "support/file.h"
#include "support/path.h"
#include "support/self.h"

#include <errno.h>
#include <llvm-c/Analysis.h>
#include <llvm-c/Core.h>
#include <llvm-c/IRReader.h>
#include <llvm/Config/llvm-config.h>
#include <string.h>
#include <unistd.h>

typedef struct {
    Arena *arena;
    const Compilation *compilation;
    Unit *unit;
    CompilationLog *log;
    Builder builder;
    SourceFacts facts;
    const char *parse_output;
    ParseLog *parse_log;
    Inclusions *inclusions;
    Replay *replay;  // of the latest run of Clang, or null
    bool is_warm_up; // what it finds on the disk must not be remembered
} Frontend;

// Clang loads no more of a precompiled parse than the source uses, so it may know nothing of some files.
static void add_parsed_files(Frontend *frontend)
{
    const Compilation *compilation = frontend->compilation;
    positions_file(&frontend->facts.positions, compilation->path, false);
    vector_each (const ParsedFile, file, &compilation->precompiled.files) {
        uint32_t index = positions_resolved_file(&frontend->facts.positions, file->path, file->is_system);
        frontend->unit->files.items[index].hash = file->hash;
    }
}

static void start_unit(Frontend *frontend)
{
    frontend->builder = frontend->compilation->revised
                            ? builder_resume(frontend->arena, frontend->unit)
                            : builder_start(frontend->arena, frontend->unit, frontend->compilation->path);
    frontend->facts = (SourceFacts){.positions = {.builder = &frontend->builder,
                                                  .directory = frontend->compilation->directory,
                                                  .resolutions = frontend->compilation->resolutions}};
    positions_adopt_files(&frontend->facts.positions);
}

static bool read_ir(Frontend *frontend)
{
    LLVMMemoryBufferRef buffer = NULL;
    LLVMModuleRef module = NULL;
    char *message = NULL;
    if (LLVMCreateMemoryBufferWithContentsOfFile(frontend->compilation->path, &buffer, &message) ||
        LLVMParseIRInContext(LLVMContextCreate(), buffer, &module, &message) ||
        LLVMVerifyModule(module, LLVMReturnStatusAction, &message)) {
        text_append_format(frontend->arena, &frontend->log->errors, "%s\n", message);
        return false;
    }
    start_unit(frontend);
    frontend->unit->has_exceptions = true;
    lower_module(module, &frontend->facts, false);
    return true;
}

// Clang quotes a flag that it rejects whole, or its name, or its value.
static bool is_quoted_by(const char *flag, const char *quote)
{
    const char *value = strchr(flag, '=');
    if (text_equal(flag, quote) || (value && text_equal(value + 1, quote)))
        return true;
    if (*quote == '/' && text_starts_with(flag, "-ivfsoverlay"))
        return text_ends_with(flag, quote);
    return value && *quote == '-' && text_starts_with(flag, quote) && flag + strlen(quote) >= value;
}

// To leave these out would be to analyse another program than the one that is built.
static bool is_essential(const char *flag)
{
    return text_starts_with(flag, "--target=") || text_equal(flag, "-fobjc-arc");
}

static bool is_rejected(Arena *arena, const char *flag, const char *quotes)
{
    if (is_essential(flag))
        return false;
    for (size_t length = 0; *quotes; quotes += length + 1) {
        length = strcspn(quotes, "\n");
        if (length && is_quoted_by(flag, text_copy(arena, quotes, length)))
            return true;
    }
    return false;
}

// Returns whether any flag was dropped.
static bool drop_rejected(Frontend *frontend, Strings *flags, const char *quotes)
{
    Strings kept = {0};
    vector_each (const char *, flag, flags) {
        Strings *list = is_rejected(frontend->arena, *flag, quotes) ? &frontend->log->dropped_flags : &kept;
        vector_push(frontend->arena, list, *flag);
    }
    bool has_dropped = kept.count < flags->count;
    *flags = kept;
    return has_dropped;
}

// The folder of Clang's own headers, such as stddef.h. A bundle has a copy beside the program.
static const char *find_resources(Arena *arena)
{
    const char *folder = self_folder(arena);
    const char *bundled =
        folder ? text_format(arena, "%s" SELF_CLANG_FOLDER, path_directory(arena, folder)) : "";
    return file_is_directory(bundled) ? bundled : PTRLINT_CLANG_RESOURCES;
}

// The driver is given a path of its own that does not exist. Beside a real clang it may find a sysroot, a C++
// library or a configuration file, as conda-forge and Homebrew install them, which the project does not use.
void frontend_start_command(Arena *arena, Strings *command)
{
    const char *resources = find_resources(arena);
    vector_push(arena, command, text_format(arena, "%s/absent/clang", resources));
    vector_push(arena, command, text_format(arena, "-resource-dir=%s", resources));
}

void bridge_add_probe(const BridgeRequest *request, const char *path, uint64_t found)
{
    path = path_join(request->arena, request->compilation->directory,
                     text_copy(request->arena, path, strlen(path)));
    vector_push(request->arena, request->probes, (Probe){path, .found = found});
}

void bridge_add_word(const BridgeRequest *request, const char *bytes, size_t size)
{
    vector_push(request->arena, &request->parse_log->words, map_hash(bytes, size));
}

void bridge_add_site(const BridgeRequest *request, DeclarationSite site)
{
    if (request->replay)
        replay_declare(request->replay, site);
    else
        vector_push(request->arena, &request->transcriber->transcript->sites, site);
}

void bridge_add_inclusion(const BridgeRequest *request, Inclusion inclusion)
{
    inclusion.import = text_format(request->arena, "%s", inclusion.import);
    vector_push(request->arena, request->inclusions, inclusion);
}

void bridge_add_body(const BridgeRequest *request, BodyPlaces *bodies, BodyPlace body)
{
    vector_push(request->arena, bodies, body);
}

static Transcriber *start_transcript(Arena *arena, ParseLog *log)
{
    if (!log || !log->is_hoisted)
        return NULL;
    log->transcript = (Transcript){0};
    return arena_copy(arena, &(Transcriber){arena, .transcript = &log->transcript}, 1, sizeof(Transcriber));
}

typedef enum { RUN_DRIVER, RUN_USED, RUN_ALL } Run; // how much code is generated

static BridgeResult run_clang(Frontend *frontend, const Strings *flags, Run run)
{
    const Transcript *hoisted = frontend->compilation->precompiled.hoisted;
    frontend->replay = hoisted ? replay_start(frontend->arena, hoisted) : NULL;
    BridgeRequest request = {.compilation = frontend->compilation,
                             .emits_unused = run == RUN_ALL,
                             .checks_command = run == RUN_DRIVER,
                             .parse_output = frontend->parse_output,
                             .parse_log = frontend->parse_log,
                             .transcriber = start_transcript(frontend->arena, frontend->parse_log),
                             .replay = frontend->replay,
                             .inclusions = frontend->inclusions,
                             .probes = frontend->is_warm_up ? NULL : &frontend->log->probes,
                             .arena = frontend->arena};
    frontend_start_command(frontend->arena, &request.command);
    vector_each (const char *const, flag, flags)
        vector_push(frontend->arena, &request.command, *flag);
    // Fortification would hide memcpy and its kin behind wrappers.
    const char *last[] = {"-Wno-everything", "-w", "-U_FORTIFY_SOURCE", "-D_FORTIFY_SOURCE=0",
                          frontend->compilation->path};
    for (size_t index = 0; index < COUNT_OF(last); index++)
        vector_push(frontend->arena, &request.command, last[index]);
    start_unit(frontend);
    add_parsed_files(frontend);
    return bridge_compile(&request, &frontend->facts);
}

// Not every error names its flag. Then the flag is the one without which there is less to say.
static bool drop_culprit(Frontend *frontend, Strings *flags, const BridgeResult *result)
{
    for (uint32_t index = flags->count; result->is_command_rejected && index-- > 0;) {
        const char *flag = flags->items[index];
        if (is_essential(flag) || (!text_starts_with(flag, "-f") && !text_starts_with(flag, "-m")))
            continue;
        Strings others = {0};
        for (uint32_t other = 0; other < flags->count; other++)
            if (!text_equal(flags->items[other], flag))
                vector_push(frontend->arena, &others, flags->items[other]);
        if (run_clang(frontend, &others, RUN_DRIVER).errors.count < result->errors.count) {
            vector_push(frontend->arena, &frontend->log->dropped_flags, flag);
            *flags = others;
            return true;
        }
    }
    return false;
}

static BridgeResult run_with_known_flags(Frontend *frontend, Strings *flags)
{
    *flags = frontend->compilation->flags;
    BridgeResult result = run_clang(frontend, flags, RUN_ALL);
    while (!result.module && (drop_rejected(frontend, flags, text_string(&result.rejected)) ||
                              drop_culprit(frontend, flags, &result)))
        result = run_clang(frontend, flags, RUN_ALL);
    return result;
}

static void list_files(Frontend *frontend)
{
    const Unit *unit = frontend->unit;
    vector_each (const SourceFile, file, &unit->files)
        if (!file->is_system && file->hash)
            vector_push(frontend->arena, &frontend->log->files,
                        (AnalysedFile){text_format(frontend->arena, "%s", unit_string(unit, file->path)),
                                       file->hash});
}

// Returns whether hoisted headers, if there are any, have left the source as it is written.
static bool keeps_meaning(const Frontend *frontend)
{
    if (!frontend->replay)
        return true;
    vector_each (const Tag, tag, &frontend->facts.tags)
        if (tag->kind == TAG_SEND)
            replay_use(frontend->replay, unit_string(frontend->unit, tag->text));
    vector_each (const Declaration, declaration, &frontend->facts.declarations)
        replay_use(frontend->replay,
                   unit_string(frontend->unit,
                               declaration->head.selector ? declaration->head.selector : declaration->name));
    return replay_holds(frontend->replay);
}

static bool compile_source(Frontend *frontend)
{
    Strings flags;
    BridgeResult result = run_with_known_flags(frontend, &flags);
    // A function that the build never emits may be one that cannot be, such as one for another processor.
    if (!result.module && result.has_parsed)
        result = run_clang(frontend, &flags, RUN_USED);
    if (!keeps_meaning(frontend))
        return false;
    frontend->log->errors = result.errors;
    frontend->log->needs_modules = result.needs_modules;
    if (frontend->compilation->module_folder)
        module_probes_collect(frontend->arena, frontend->compilation->module_folder, &frontend->log->probes);
    vector_each (const char *, path, &frontend->facts.positions.named_paths) {
        uint64_t found = file_is_regular(*path)     ? PROBE_UNREAD
                         : file_is_directory(*path) ? PROBE_FOLDER
                                                    : PROBE_NOTHING;
        vector_push(frontend->arena, &frontend->log->probes, (Probe){*path, .found = found});
    }
    if (result.module) {
        lower_module(result.module, &frontend->facts, true);
        list_files(frontend);
        if (!frontend->facts.positions.directives.items[SOURCE_FILE].count)
            frontend->log->bodies = result.bodies;
    }
    const char *error = result.module && result.module_to_optimize
                            ? lower_traffic(result.module_to_optimize, &frontend->facts)
                            : NULL;
    if (error)
        text_append_format(frontend->arena, &frontend->log->errors, "it cannot be optimised: %s\n", error);
    return result.module && !error;
}

bool frontend_compile(Arena *arena, const Compilation *compilation, Unit *unit, CompilationLog *log)
{
    Frontend frontend = {.arena = arena, .compilation = compilation, .unit = unit, .log = log};
    if (chdir(compilation->directory) != 0) {
        text_append_format(arena, &log->errors, "cannot enter %s: %s\n", compilation->directory,
                           strerror(errno));
        return false;
    }
    bool is_ir = text_ends_with(compilation->path, ".ll") || text_ends_with(compilation->path, ".bc");
    return is_ir ? read_ir(&frontend) : compile_source(&frontend);
}

void frontend_warm_up(void)
{
    static const VirtualFile sample = {"/sample.c",
                                       "struct node { struct node *next; char name[2]; } *first;\n"
                                       "int visit(const char *, ...);\n"
                                       "int walk(struct node *node, int count) {\n"
                                       "    for (first = node; node && count-- > 0; node = node->next)\n"
                                       "        if (visit(\"%s\", &node->name[count + 1]) == 0)\n"
                                       "            return 1;\n"
                                       "    return 0;\n"
                                       "}\n"};
    Arena arena = {0};
    Compilation compilation = {sample.path, "/", "/", .virtual_files = &sample, .virtual_file_count = 1};
    Unit unit = {0};
    CompilationLog log = {0};
    compile_source(&(Frontend){&arena, &compilation, &unit, &log, .is_warm_up = true});
    arena_free(&arena);
}

bool frontend_precompile(Arena *arena, const Compilation *compilation, const char *output, ParseLog *log)
{
    Unit unit = {0};
    Frontend frontend = {
        arena,           compilation, &unit, &(CompilationLog){.probes = log->probes}, .parse_output = output,
        .parse_log = log};
    bool has_parsed =
        chdir(compilation->directory) == 0 && run_with_known_flags(&frontend, &(Strings){0}).has_parsed;
    log->probes = frontend.log->probes;
    vector_each (const SourceFile, file, &unit.files)
        if (file->hash && file != unit.files.items)
            vector_push(arena, &log->files,
                        (ParsedFile){unit_string(&unit, file->path), file->hash, file->is_system});
    // In another order, __COUNTER__ would give other numbers.
    return has_parsed && !(log->is_hoisted && log->counter);
}

Inclusions frontend_list_inclusions(Arena *arena, const Compilation *compilation)
{
    Inclusions inclusions = {0};
    Frontend frontend = {arena, compilation, arena_new(arena, Unit), arena_new(arena, CompilationLog),
                         .inclusions = &inclusions};
    if (chdir(compilation->directory) == 0)
        run_with_known_flags(&frontend, &(Strings){0});
    return inclusions;
}

const char *frontend_llvm_version(void)
{
    return LLVM_VERSION_STRING;
}
