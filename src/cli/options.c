#include "cli/options.h"

#include "support/spelling.h"

#include <stdlib.h>
#include <string.h>

typedef enum { TAKES_NOTHING, TAKES_TEXT, TAKES_CHOICE, TAKES_COUNT, TAKES_SHARE, TAKES_RULES } Takes;

typedef struct {
    const char *short_name, *name; // either may be empty
    Takes takes;
    const char *value; // for the help; the choices, in the order of their numbers, have bars between them
    size_t field;
    const char *help;
} Option;

#define FIELD(name) offsetof(Options, name)

static const Option OPTIONS[] = {
    {"-p", "", TAKES_TEXT, "PATH", FIELD(request.project.database), "the compile database, or its folder"},
    {"", "--whole-project", TAKES_NOTHING, "", FIELD(request.project.whole_project),
     "read all units; report what the PATHs touch or cause"},
    {"", "--only-built", TAKES_NOTHING, "", FIELD(request.project.only_built),
     "skip the PATHs outside the build that do not compile"},
    {"", "--staged", TAKES_NOTHING, "", FIELD(request.project.is_staged),
     "the PATHs are a commit's, and may be none"},
    {"", "--changed-since", TAKES_TEXT, "REV", FIELD(request.project.changed_since),
     "report what the edits since a git revision touch or cause"},
    {"", "--baseline", TAKES_TEXT, "FILE", FIELD(request.baseline), "hide the findings that FILE lists"},
    {"", "--write-baseline", TAKES_TEXT, "FILE", FIELD(written_baseline), "list today's findings in FILE"},
    {"", "--config", TAKES_TEXT, "FILE", FIELD(request.project.config),
     "use FILE instead of the nearest " CONFIG_NAME},
    {"", "--select", TAKES_RULES, "RULES", FIELD(request.rules.select),
     "run only these rules or groups, or 'all'"},
    {"", "--extend-select", TAKES_RULES, "RULES", FIELD(request.rules.extend_select), "run these too"},
    {"", "--ignore", TAKES_RULES, "RULES", FIELD(request.rules.ignore), "do not run these"},
    {"", "--fail-on", TAKES_CHOICE, "note|warning|error|never", FIELD(fail_on),
     "lowest level that fails (default: warning)"},
    {"", "--format", TAKES_CHOICE, "text|sarif|json|github|gitlab|xcode|html", FIELD(format),
     "how findings are written (default: text)"},
    {"-o", "--output", TAKES_TEXT, "FILE", FIELD(output), "write findings to FILE"},
    {"", "--color", TAKES_CHOICE, "auto|always|never", FIELD(color),
     "colour the text (default: on a terminal)"},
    {"", "--all-suggestions", TAKES_NOTHING, "", FIELD(shows_all_suggestions),
     "list every suggestion; a plain run only counts them"},
    {"", "--include-generated", TAKES_NOTHING, "", FIELD(request.rules.includes_generated),
     "report on generated files, and fix them, too"},
    {"", "--fix", TAKES_NOTHING, "", FIELD(fixes),
     "apply the fixes; annotations only for rules selected by name"},
    {"", "--diff", TAKES_NOTHING, "", FIELD(shows_diff), "print those fixes as a patch, and change nothing"},
    {"-q", "--quiet", TAKES_NOTHING, "", FIELD(is_quiet), "print only findings and errors"},
    {"-v", "--verbose", TAKES_NOTHING, "", FIELD(is_verbose), "list each file, and the flags dropped for it"},
    {"", "--stats", TAKES_NOTHING, "", FIELD(shows_stats), "print counts and times"},
    {"-j", "--jobs", TAKES_COUNT, "N", FIELD(request.limits.count),
     "work on N files at once (default: all cores)"},
    {"", "--time-limit", TAKES_COUNT, "SECONDS", FIELD(request.limits.seconds),
     "for compiling one file (default: 600)"},
    {"", "--memory-limit", TAKES_COUNT, "MB", FIELD(request.limits.megabytes),
     "for compiling one file (default: 8192)"},
    {"", "--cache-dir", TAKES_TEXT, "DIR", FIELD(request.cache.folder),
     "keep the cache there (default: " CACHE_NAME ")"},
    {"", "--cache-limit", TAKES_COUNT, "MB", FIELD(request.cache.megabytes),
     "the most that it may hold (default: 2048)"},
    {"", "--no-cache", TAKES_NOTHING, "", FIELD(request.cache.is_off), "neither read nor write the cache"},
    {"", "--shard", TAKES_SHARE, "K/N", FIELD(request.shard), "only compile share K of N into the cache"},
    {"", "--explore", TAKES_NOTHING, "", FIELD(request.explores),
     "with --shard, explore that share's functions into the cache"},
    {"", "--dump", TAKES_CHOICE, "ir|arc|captures|summaries", FIELD(dump),
     "print what the analyses know, not findings"},
    {"", "--lsp", TAKES_NOTHING, "", FIELD(serves_editor), "be a language server, on stdin and stdout"},
    {"", "--list-rules", TAKES_NOTHING, "", FIELD(lists_rules), "list the rules"},
    {"", "--explain", TAKES_TEXT, "RULE", FIELD(explain), "print a rule's page"},
    {"", "--version", TAKES_NOTHING, "", FIELD(shows_version), "print the version"},
    {"-h", "--help", TAKES_NOTHING, "", FIELD(shows_help), "print this help"},
};

typedef struct {
    Arena *arena;
    char **next, **end;
    Options *options;
    const char *error;
} Parser;

static const char *name_of(const Option *option)
{
    return *option->name ? option->name : option->short_name;
}

static void set_choice(Parser *parser, const Option *option, const char *value, uint32_t *field)
{
    const char *choice = option->value;
    for (*field = 0; *choice; ++*field) {
        size_t length = strcspn(choice, "|");
        if (strlen(value) == length && strncmp(choice, value, length) == 0)
            return;
        choice += length + (choice[length] == '|');
    }
    parser->error =
        text_format(parser->arena, "%s takes %s, not '%s'", name_of(option), option->value, value);
}

static void set_count(Parser *parser, const Option *option, const char *value, uint32_t *field)
{
    char *end = NULL;
    long count = strtol(value, &end, 10);
    if (*end || count < 1 || count > INT32_MAX)
        parser->error =
            text_format(parser->arena, "%s takes a number from 1 up, not '%s'", name_of(option), value);
    *field = (uint32_t)count;
}

static void set_share(Parser *parser, const Option *option, const char *value, Shard *shard)
{
    char *end = NULL;
    long number = strtol(value, &end, 10);
    long count = *end == '/' ? strtol(end + 1, &end, 10) : 0;
    if (*end || number < 1 || number > count || count > INT32_MAX)
        parser->error =
            text_format(parser->arena, "%s takes K/N with K from 1 to N, not '%s'", name_of(option), value);
    *shard = (Shard){(uint32_t)number, (uint32_t)count};
}

static void add_rules(Parser *parser, const Option *option, const char *list, Settings *names)
{
    while (*(list += strspn(list, ", "))) {
        size_t length = strcspn(list, ", ");
        vector_push(parser->arena, names, (Setting){text_copy(parser->arena, list, length), name_of(option)});
        list += length;
    }
}

static void set_option(Parser *parser, const Option *option, const char *value)
{
    void *field = (char *)parser->options + option->field;
    if (option->takes != TAKES_NOTHING && !value && parser->next < parser->end)
        value = *parser->next++;
    if (option->takes == TAKES_NOTHING ? value != NULL : !value || !*value) {
        parser->error =
            option->takes == TAKES_NOTHING
                ? text_format(parser->arena, "%s takes no value", name_of(option))
                : text_format(parser->arena, "%s needs a value: %s", name_of(option), option->value);
        return;
    }
    switch (option->takes) {
    case TAKES_NOTHING:
        *(bool *)field = true;
        break;
    case TAKES_TEXT:
        *(const char **)field = value;
        break;
    case TAKES_CHOICE:
        set_choice(parser, option, value, field);
        break;
    case TAKES_COUNT:
        set_count(parser, option, value, field);
        break;
    case TAKES_SHARE:
        set_share(parser, option, value, field);
        break;
    case TAKES_RULES:
        add_rules(parser, option, value, field);
        break;
    }
}

static void parse_option(Parser *parser, const char *word)
{
    size_t length = word[1] == '-' ? strcspn(word, "=") : 2;
    const char *name = text_copy(parser->arena, word, length);
    const char *value = word[length] ? word + length + (word[length] == '=') : NULL;
    Spelling spelling = {.word = name};
    for (size_t row = 0; row < COUNT_OF(OPTIONS); row++) {
        if (text_equal(name, OPTIONS[row].name) || text_equal(name, OPTIONS[row].short_name)) {
            set_option(parser, &OPTIONS[row], value);
            return;
        }
        spelling_consider(&spelling, OPTIONS[row].name);
    }
    const char *hint = word[1] == '-' && spelling.nearest ? spelling_hint(parser->arena, spelling.nearest)
                                                          : "; flags for the compiler go after '--'";
    parser->error = text_format(parser->arena, "unknown option '%s'%s", word, hint);
}

// Each of these says what the run is for.
static const char *find_conflict(Arena *arena, const Options *options)
{
    const struct {
        const char *name;
        bool is_given;
    } purposes[] = {{"--lsp", options->serves_editor},
                    {"--dump", options->dump != NONE},
                    {"--write-baseline", options->written_baseline},
                    {"--shard", options->request.shard.count},
                    {options->shows_diff ? "--diff" : "--fix", options->fixes || options->shows_diff}};
    const char *first = NULL;
    for (size_t index = 0; index < COUNT_OF(purposes); index++) {
        if (purposes[index].is_given && first)
            return text_format(arena, "%s cannot go with %s", first, purposes[index].name);
        first = purposes[index].is_given ? purposes[index].name : first;
    }
    if (options->shows_diff && options->format != FORMAT_TEXT)
        return "--diff prints a patch in place of the findings, so it cannot go with --format";
    if (options->request.shard.count && options->request.cache.is_off)
        return "--shard only fills the cache, so it cannot go with --no-cache";
    if (options->request.shard.count && options->output)
        return "--shard writes no report, so it cannot go with -o";
    if (options->request.explores && !options->request.shard.count)
        return "--explore needs --shard";
    if (options->request.project.is_staged && !options->request.project.whole_project)
        return "--staged needs --whole-project";
    if (options->written_baseline && options->request.project.changed_since)
        return "--write-baseline records all findings, so it cannot go with --changed-since";
    return NULL;
}

bool options_parse(Arena *arena, int count, char **arguments, Options *options, const char **error)
{
    *options = (Options){.fail_on = LEVEL_WARNING,
                         .dump = NONE,
                         .request = {.limits = {.seconds = 600, .megabytes = 8192}, .cache.megabytes = 2048}};
    ProjectRequest *project = &options->request.project;
    Parser parser = {.arena = arena, .next = arguments + 1, .end = arguments + count, .options = options};
    while (parser.next < parser.end && !parser.error) {
        const char *word = *parser.next++;
        if (project->has_flags)
            vector_push(arena, &project->flags, word);
        else if (text_equal(word, "--"))
            project->has_flags = true;
        else if (word[0] == '-' && word[1])
            parse_option(&parser, word);
        else
            vector_push(arena, &project->paths, word);
    }
    *error = parser.error ? parser.error : find_conflict(arena, options);
    return !*error;
}

void options_print_help(FILE *output)
{
    enum { HELP_COLUMN = 30 };
    fputs("Usage: ptrlint [OPTIONS] [PATH...] [-- COMPILER_FLAGS]\n\n"
          "Finds pointers that outlive what they point at, in C and Objective-C.\n"
          "A PATH is a source, a header, a folder, or a .ll or .bc file; none means '.'.\n\n",
          output);
    for (const Option *option = OPTIONS; option < OPTIONS + COUNT_OF(OPTIONS); option++) {
        int width = fprintf(output, "  %s%s%s %s", option->short_name,
                            *option->short_name && *option->name ? ", " : "", option->name, option->value);
        bool fits = width < HELP_COLUMN;
        fprintf(output, "%s%*s%s\n", fits ? "" : "\n", HELP_COLUMN - (fits ? width : 0), "", option->help);
    }
    fputs("\nExit status: 0 nothing at or above --fail-on, 1 findings, 2 the job was not done in full.\n",
          output);
}
