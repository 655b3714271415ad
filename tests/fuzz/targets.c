// A libFuzzer target for each reader that the project has written. TARGET in the environment chooses one.
#include "cache/results.h"
#include "cache/units.h"
#include "ir/stored.h"
#include "lsp/framing.h"
#include "lsp/protocol.h"
#include "project/command.h"
#include "project/database.h"
#include "project/flags.h"
#include "project/shell.h"
#include "report/baseline.h"
#include "report/outline.h"
#include "report/suppressions.h"
#include "support/file.h"

#include <stdlib.h>

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size);

// For the readers that take a path. The fuzzer runs in a folder of its own.
static const char *saved(Arena *arena, const Text *input, const char *name)
{
    if (!file_replace(arena, name, input, FILE_DISPOSABLE))
        abort();
    return name;
}

static void read_database(Arena *arena, Text input)
{
    database_read(arena, saved(arena, &input, "./compile_commands.json"), &(const char *){NULL});
}

static void read_command(Arena *arena, Text input)
{
    Strings words = {0};
    Strings arguments = {0};
    Flags flags = {0};
    if (shell_split(arena, text_string(&input), &words) && words.count)
        command_unwrap(arena, &words, &arguments);
    flags_parse(arena, "/", &arguments, &flags);
    flags_render(arena, &flags, &(Strings){0}, &(Strings){0});
}

static void read_config(Arena *arena, Text input)
{
    config_load(arena, saved(arena, &input, "config.yaml"), &(Config){0}, &(const char *){NULL});
}

static void read_models(Arena *arena, Text input)
{
    models_load_file(models_start(arena), saved(arena, &input, "models.yaml"), &(const char *){NULL});
}

static void read_baseline(Arena *arena, Text input)
{
    YamlFile file = {.arena = arena, .path = "baseline"};
    Baseline baseline = {0};
    if (yaml_file_parse(&file, input.items, input.count) && baseline_read(&file, &baseline))
        baseline_text(arena, &baseline);
}

// The checksum would turn away all that a fuzzer makes, so this starts behind it.
static void read_cache(Arena *arena, Text input)
{
    stored_transfer(&(Stream){arena, "/root", .input = input}, &(Unit){0});
    units_transfer_account(&(Stream){arena, "/root", .input = input}, &(Account){0}, NULL);
    results_transfer(&(Stream){arena, "/root", .input = input}, &(Results){0});
}

static void read_messages(Arena *arena, Text input)
{
    Inbox inbox = {.bytes = input};
    for (cJSON *message = NULL; framing_take(&inbox, &message); cJSON_Delete(message))
        protocol_path(arena, protocol_text(message, "params.textDocument.uri"));
}

static void read_source(Arena *arena, Text input)
{
    SourceTexts texts = {arena, .edited_files = {&(EditedFile){"a.c", input}, 1, 1}};
    suppressions_in(&(Suppressions){.texts = &texts}, "a.c");
    outline_of(arena, source_text_file(&texts, "a.c"));
}

static const struct {
    const char *name;
    void (*read)(Arena *arena, Text input);
} TARGETS[] = {{"database", read_database}, {"command", read_command},   {"config", read_config},
               {"models", read_models},     {"baseline", read_baseline}, {"cache", read_cache},
               {"messages", read_messages}, {"source", read_source}};

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size)
{
    const char *name = getenv("TARGET");
    size_t row = 0;
    while (row < COUNT_OF(TARGETS) && !(name && text_equal(name, TARGETS[row].name)))
        row++;
    if (row == COUNT_OF(TARGETS))
        abort();
    Arena arena = {0};
    Text input = {0};
    text_append_bytes(&arena, &input, bytes, size);
    TARGETS[row].read(&arena, input);
    arena_free(&arena);
    return 0;
}
