#include "analysis/facts/proofs/macros.h"

#include <string.h>

// What a macro or a constant stands for. It does not matter to a proof if two definitions differ only as
// numbers, types or strings.
typedef enum { MEANING_NUMBER, MEANING_WORDS, MEANING_STRING, MEANING_CODE } Meaning;

// What the text of a macro or a constant shows.
typedef struct Reading {
    Meaning meaning;
    bool has_directive;
    Words parameters;
    Words words; // all the others
} Reading;

// What a word may turn into, by way of all the macros that it leads to.
typedef struct Expansion {
    bool varies;
    Words words; // itself first
    Map seen;
} Expansion;

static Tokens tokens_of(Arena *arena, const Text *text)
{
    Tokens tokens = {0};
    Tokens comments = {0};
    lexer_split(arena, text, &tokens, &comments);
    return tokens;
}

static Text spelling_of(const Text *text, const Token *token)
{
    return (Text){text->items + token->start, token->end - token->start, 0};
}

static Word word_of(const Text *text, const Token *token)
{
    return map_hash(text->items + token->start, token->end - token->start);
}

static bool has_word(const Words *words, Word word)
{
    vector_each (const Word, known, words)
        if (*known == word)
            return true;
    return false;
}

static bool is_same(Text left, Text right)
{
    return left.count == right.count && memcmp(left.items, right.items, left.count) == 0;
}

static bool is_spelled(Text spelling, const char *word)
{
    return spelling.count == strlen(word) && memcmp(spelling.items, word, spelling.count) == 0;
}

// A reserved word before a bracket is an attribute or a hint, as in `__builtin_expect(x, 1)`.
static bool is_code(const Catalogue *catalogue, const Definition *definition, const Token *token,
                    bool is_called)
{
    Text spelling = spelling_of(&definition->text, token);
    if (token->kind == TOKEN_SIGN)
        return spelling.count > 1
                   ? !is_spelled(spelling, "<<")
                   : !strchr(definition->has_parameters ? "(),!" : "(),!+-*/|~.", *spelling.items);
    return token->kind == TOKEN_WORD &&
           (map_get(&catalogue->entities, word_of(&definition->text, token)) != NONE ||
            (is_called && !text_starts_with(spelling.items, "__")) || is_spelled(spelling, "return") ||
            is_spelled(spelling, "goto") || is_spelled(spelling, "static"));
}

static Meaning meaning_of(const Macros *macros, const Definition *definition, Tokens tokens)
{
    bool has_number = false;
    bool has_word = false;
    bool has_string = false;
    for (uint32_t id = 0; id < tokens.count; id++) {
        const Token *token = &tokens.items[id];
        bool is_called = id + 1 < tokens.count && definition->text.items[token[1].start] == '(';
        if (is_code(macros->catalogue, definition, token, is_called))
            return MEANING_CODE;
        has_number |= token->kind == TOKEN_NUMBER || token->kind == TOKEN_QUOTED;
        has_word |= token->kind == TOKEN_WORD;
        has_string |= definition->text.items[token->start] == '"';
    }
    return has_string ? MEANING_STRING : has_number && !has_word ? MEANING_NUMBER : MEANING_WORDS;
}

static Reading read_definition(const Macros *macros, const Definition *definition)
{
    Arena scratch = {0};
    Tokens tokens = tokens_of(&scratch, &definition->text);
    Reading reading = {.meaning = meaning_of(macros, definition, tokens)};
    bool is_in_parameters = definition->has_parameters;
    vector_each (const Token, token, &tokens) {
        is_in_parameters &= definition->text.items[token->start] != ')';
        reading.has_directive |= token->is_in_directive;
        Words *list = is_in_parameters ? &reading.parameters : &reading.words;
        Word word = token->kind == TOKEN_WORD ? word_of(&definition->text, token) : 0;
        if (word && !has_word(&reading.parameters, word))
            vector_push(macros->arena, list, word);
    }
    arena_free(&scratch);
    return reading;
}

static const Reading *reading_of(const Macros *macros, const Definition *definition)
{
    const Reading **known = &macros->readings[definition - macros->catalogue->definitions.all.items];
    if (!*known)
        *known =
            arena_copy(macros->arena, (Reading[]){read_definition(macros, definition)}, 1, sizeof(Reading));
    return *known;
}

static bool may_differ(const Macros *macros, const Definition *left, const Definition *right)
{
    Meaning meaning = reading_of(macros, left)->meaning;
    return left != right && !is_same(left->text, right->text) &&
           (meaning == MEANING_CODE || meaning != reading_of(macros, right)->meaning);
}

// A macro that is named like a function stands in for it in some configuration, unless it wraps it.
static bool replaces_function(const Macros *macros, const Definition *macro, Word name)
{
    const Reading *reading = reading_of(macros, macro);
    return macro->kind == DEFINES_MACRO && map_get(&macros->catalogue->entities, name) == SYMBOL_FUNCTION &&
           !has_word(&reading->words, name) && !has_word(&reading->parameters, name);
}

bool macros_can_see(Macros *macros, const Definition *definition)
{
    if (!macros->is_visible)
        macros->is_visible = visibility_from(&macros->of_unit, macros->catalogue, macros->unit);
    return macros->is_visible[definition->file];
}

static void add_word(Arena *arena, Expansion *expansion, Word word)
{
    if (map_add(arena, &expansion->seen, word))
        vector_push(arena, &expansion->words, word);
}

static void expand_word(Macros *macros, Expansion *expansion, Word word)
{
    const Definitions *definitions = &macros->catalogue->definitions;
    Indices namesakes = definitions_of(definitions, word);
    const Definition *first = NULL;
    vector_each (const uint32_t, index, &namesakes) {
        const Definition *definition = &definitions->all.items[*index];
        if (definition->kind == DEFINES_FUNCTION ||
            (definition->is_local && !macros_can_see(macros, definition)))
            continue;
        const Reading *reading = reading_of(macros, definition);
        first = first ? first : definition;
        // A table of functions may have other rows in another configuration.
        expansion->varies |= may_differ(macros, first, definition) ||
                             replaces_function(macros, definition, word) ||
                             (definition->kind == DEFINES_CONSTANT && reading->has_directive);
        vector_each (const Word, inner, &reading->words)
            add_word(&macros->of_unit, expansion, *inner);
    }
}

// Returns null for a word that nothing defines.
static const Expansion *expansion_of(Macros *macros, Word word)
{
    if (!definitions_of(&macros->catalogue->definitions, word).count)
        return NULL;
    uint32_t *index = map_at(&macros->of_unit, &macros->by_name, word);
    if (*index == NONE) {
        Expansion expansion = {0};
        add_word(&macros->of_unit, &expansion, word);
        for (uint32_t next = 0; next < expansion.words.count; next++)
            expand_word(macros, &expansion, expansion.words.items[next]);
        *index = vector_push(&macros->of_unit, &macros->expansions, expansion);
    }
    return &macros->expansions.items[*index];
}

Macros macros_start(Arena *arena, const Catalogue *catalogue)
{
    return (Macros){arena, catalogue,
                    .readings = arena_array(arena, const Reading *, catalogue->definitions.all.count)};
}

void macros_enter_unit(Macros *macros, const Unit *unit)
{
    macros->unit = unit;
}

void macros_leave_unit(Macros *macros)
{
    arena_free(&macros->of_unit);
    *macros = (Macros){macros->arena, macros->catalogue, .readings = macros->readings};
}

Body macros_read_body(Arena *arena, const Definition *definition)
{
    return (Body){arena, &definition->text, tokens_of(arena, &definition->text)};
}

// Returns the token after the statement that starts at `id`. A macro's arguments may have whole statements in
// them.
static uint32_t end_of_statement(const Text *text, const Tokens *tokens, uint32_t id)
{
    for (int depth = 0; id < tokens->count; id++) {
        char first = text->items[tokens->items[id].start];
        depth += (first == '(') - (first == ')');
        if (depth <= 0 && first == ';')
            return id + 1;
    }
    return id;
}

static bool statement_varies(Macros *macros, const Text *text, Tokens statement)
{
    vector_each (const Token, token, &statement) {
        const Expansion *expansion = token->kind == TOKEN_WORD && !token->is_in_directive
                                         ? expansion_of(macros, word_of(text, token))
                                         : NULL;
        if (expansion && expansion->varies)
            return true;
    }
    return false;
}

// Callers look only for names, but take any token to show that there was such a statement.
static void add_statement(Macros *macros, const Body *body, Tokens statement, Map *words)
{
    vector_each (const Token, token, &statement) {
        if (token->kind != TOKEN_WORD && words->count)
            continue;
        Word word = word_of(body->text, token);
        map_add(body->arena, words, word);
        const Expansion *expansion = expansion_of(macros, word);
        for (uint32_t index = 1; expansion && index < expansion->words.count; index++)
            map_add(body->arena, words, expansion->words.items[index]);
    }
}

// Returns whether some of a statement is under an #if of the body's own, of which `depth` are open.
static bool is_conditional(const Body *body, Tokens statement, uint32_t *depth, Map *words)
{
    const Text *text = body->text;
    bool is_found = false;
    for (uint32_t id = 0; id < statement.count; id++) {
        const Token *token = &statement.items[id];
        is_found |= *depth && !token->is_in_directive;
        if (!id || !token->is_in_directive || !token[-1].starts_line || text->items[token[-1].start] != '#')
            continue;
        Text directive = spelling_of(text, token);
        *depth += text_starts_with(directive.items, "if");
        *depth -= *depth && is_spelled(directive, "endif");
        if (is_spelled(directive, "include") || is_spelled(directive, "import"))
            map_add(body->arena, words, MACROS_ANY_WORD);
    }
    return is_found;
}

void macros_find_varying(Macros *macros, const Body *body, Map *words)
{
    for (uint32_t start = 0, end = 0, depth = 0; start < body->tokens.count; start = end) {
        end = end_of_statement(body->text, &body->tokens, start);
        Tokens statement = {body->tokens.items + start, end - start, 0};
        if (is_conditional(body, statement, &depth, words) || statement_varies(macros, body->text, statement))
            add_statement(macros, body, statement, words);
    }
}

static bool is_one_of(const Text *text, const Token *token, const char *signs)
{
    return token->end == token->start + 1 && strchr(signs, text->items[token->start]);
}

// Whether each directive comes between statements, and each conditional closes the brackets that it opens.
static bool has_whole_statements(Arena *arena, const Text *text, const Tokens *tokens)
{
    Indices open = {0}; // the depth of brackets at each #if
    uint32_t depth = 0;
    bool is_between = true;
    vector_each (const Token, token, tokens) {
        if (!token->is_in_directive) {
            depth += (uint32_t)(is_one_of(text, token, "([{") - is_one_of(text, token, ")]}"));
            is_between = is_one_of(text, token, ";{}");
            continue;
        }
        if (token == tokens->items || !token[-1].starts_line || !is_one_of(text, token - 1, "#"))
            continue;
        Text directive = spelling_of(text, token);
        bool goes_on = text_starts_with(directive.items, "el") || is_spelled(directive, "endif");
        if (text_starts_with(directive.items, "if"))
            vector_push(arena, &open, depth);
        if (!is_spelled(directive, "pragma") &&
            (!is_between || (goes_on && (!open.count || vector_last(&open) != depth))))
            return false;
        open.count -= is_spelled(directive, "endif");
    }
    return true;
}

void macros_find_redirected(Macros *macros, const Body *body, Map *words)
{
    const Text *text = body->text;
    const Tokens *tokens = &body->tokens;
    if (!has_whole_statements(body->arena, text, tokens))
        macros_find_varying(macros, body, words);
    for (uint32_t id = 1, depth = 0; id < tokens->count; id++) {
        Tokens pair = {tokens->items + id - 1, 2, 0};
        if (is_conditional(body, pair, &depth, words) && is_one_of(text, &tokens->items[id], "="))
            add_statement(macros, body, pair, words);
        if (statement_varies(macros, text, (Tokens){pair.items, 1, 0}))
            add_statement(macros, body, (Tokens){pair.items, end_of_statement(text, tokens, id) - id + 1, 0},
                          words);
    }
}
