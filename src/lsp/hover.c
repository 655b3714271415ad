// Shows what has been inferred about the function under the cursor.
#include "driver/description.h"
#include "lsp/framing.h"
#include "lsp/task.h"
#include "support/lexer.h"

static const struct {
    const char *word, *meaning;
} MEANINGS[] = {
    {"nocapture", "not kept"},
    {"nonnull", "not null"},
    {"readnone", "not accessed"},
    {"readonly", "only read"},
    {"writeonly", "only written"},
    {"returned", "is the result"},
    {"initializes", "written before it is read"},
    {"noalias", "fresh memory"},
    {"noreturn", "never returns"},
    {"willreturn", "always returns"},
    {"nofree", "frees nothing"},
    {"nosync", "does not synchronise"},
    {"nounwind", "does not throw"},
    {"norecurse", "does not recurse"},
    {"cold", "rarely runs"},
};

// Returns the word at a position, or a location with no line.
static Location find_word(SourceTexts *texts, const char *path, const cJSON *position)
{
    uint32_t number = protocol_number(position, "line") + 1;
    uint32_t column = protocol_number(position, "character") + 1;
    SourceLine line = source_text_line(texts, path, number);
    for (uint32_t offset = line.start; offset < line.size;) {
        Token token = lexer_token(line.bytes, line.size, offset);
        if (source_text_utf16_column(texts, path, number, token.end + 1) > column)
            return (Location){path, token.kind == TOKEN_WORD ? number : 0, token.start + 1, number,
                              token.end + 1};
        offset = token.end;
    }
    return (Location){.path = path};
}

// A name stands for the function in this file, or else for one that other files can see. A method has no
// single word, and is found by the line of its definition.
static const Function *find_function(const Facts *facts, Location place, const char *word)
{
    const Function *best = NULL;
    int highest = 0;
    vector_each (const Function, function, &facts->program.functions) {
        Location location = unit_location(function->unit, function->symbol->span);
        bool is_here = text_equal(location.path, place.path) ||
                       text_equal(unit_string(function->unit, function->unit->source), place.path);
        int score = text_equal(function->name, word)
                        ? (is_here ? 3 : 2 * (function->symbol->linkage != LINKAGE_INTERNAL))
                        : function->ir->head.selector && is_here && location.line == place.line;
        best = score > highest ? function : best;
        highest = score > highest ? score : highest;
    }
    return best;
}

// `quote` is what goes around code, here and below.
static void append_words(Arena *arena, Text *text, const char *quote, const char *subject, const cJSON *words)
{
    const char *separator = text_format(arena, "- %s: ", subject);
    const cJSON *word = NULL;
    cJSON_ArrayForEach (word, words) {
        for (size_t row = 0; row < COUNT_OF(MEANINGS); row++) {
            if (text_equal(word->valuestring, MEANINGS[row].word)) {
                text_append_format(arena, text, "%s%s (%s%s%s)", separator, MEANINGS[row].meaning, quote,
                                   MEANINGS[row].word, quote);
                separator = ", ";
            }
        }
    }
    text_append(arena, text, *separator == ',' ? "\n" : "");
}

static const char *describe(Arena *arena, const char *quote, const Facts *facts, const Function *function)
{
    cJSON *summary = description_of(attributes_infer(arena, facts), function);
    Text text = {0};
    text_append_format(arena, &text, "%s%s%s, as ptrlint has inferred it\n\n", quote, function->name, quote);
    const cJSON *parameter = NULL;
    cJSON_ArrayForEach (parameter, protocol_get(summary, "parameters"))
        append_words(arena, &text, quote,
                     text_format(arena, "%s%s%s", quote, protocol_text(parameter, "name"), quote),
                     protocol_get(parameter, "attributes"));
    append_words(arena, &text, quote, "result", protocol_get(summary, "result"));
    append_words(arena, &text, quote, "function", protocol_get(summary, "attributes"));
    text_append_format(arena, &text, "- memory: %s\n", protocol_text(summary, "memory"));
    cJSON_Delete(summary);
    return text_string(&text);
}

static cJSON *hover(const Task *task)
{
    SourceTexts texts = task_texts(task);
    Location place = find_word(&texts, task->buffer->path, protocol_get(task->request, "params.position"));
    DriverRequest request = task_request(task, task->buffer);
    request.skips_checks = true;
    request.standard = STANDARD_BUILD;
    DriverResult result;
    const char *error = NULL;
    if (!place.line || !driver_run(task->arena, &request, &result, &error))
        return NULL;
    const char *word =
        text_copy(task->arena, source_text_line(&texts, place.path, place.line).bytes + place.column - 1,
                  place.end_column - place.column);
    const Function *function = find_function(result.facts, place, word);
    if (!function)
        return NULL;
    cJSON *answer = cJSON_CreateObject();
    cJSON *contents = cJSON_AddObjectToObject(answer, "contents");
    bool is_markdown = task->client.prefers_markdown;
    cJSON_AddStringToObject(contents, "kind", is_markdown ? "markdown" : "plaintext");
    cJSON_AddStringToObject(contents, "value",
                            describe(task->arena, is_markdown ? "`" : "", result.facts, function));
    cJSON_AddItemToObject(answer, "range", protocol_range(&texts, place));
    return answer;
}

void task_hover(const Task *task)
{
    framing_send(protocol_response(protocol_get(task->request, "id"), hover(task)));
}
