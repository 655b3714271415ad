// A unit that has been revised must be as if it had been compiled whole.
#include "driver/revision.h"
#include "driver/scratch.h"
#include "driver/workers.h"
#include "tests/unit/suites.h"

#include <signal.h>

static const char HEADER[] = "struct node { struct node *next; char *name; };\n"
                             "static inline int twice(int n) { return 2 * n; }\n"
                             "static inline char *name_of(struct node *node) { return node->name; }\n";

// The middle function is the one that is edited.
static const char SOURCE[] = "#include \"sample.h\"\n"
                             "int print(const char *, ...), later(struct node *), total;\n"
                             "static struct node *head, *unused;\n"
                             "static const int sizes[] = {1, 2, 3};\n"
                             "__attribute__((noreturn)) static void stop(void) { for (;;); }\n"
                             "static void push(struct node *node) { node->next = head; head = node; }\n"
                             "static void (*const hooks[])(struct node *) = {push};\n"
                             "static struct node *first = &(struct node){0, \"a\"};\n"
                             "int *numbers = (int[]){1, 2};\n"
                             "static int edited(struct node *node, int n) {%s return n; } "
                             "int beside(void) { return edited(first, 1); }\n"
                             "int later(struct node *node)\n"
                             "{\n"
                             "    static int calls;\n"
                             "    return print(\"%%s\", node->name) + calls++ + sizes[total];\n"
                             "}\n";

static const char *const STATEMENTS[] = {
    "\n",
    " /* a\n comment */",
    " push(node);",
    "\n    hooks[0](node);",
    " n = twice(n);",
    "\n    print(\"%s %d\", name_of(node), n);",
    "\r\n    print(\"other\");",
    " if (!node) stop();",
    " { struct node own = {head}; push(&own); }",
    " { static char *kept = \"first\"; kept = node->name; }",
    " { static char kept[8]; node->name = kept; }",
    " unused = node;",
    " total += later(node) + sizes[1];",
    " if (n) edited(node->next, n - 1);",
};

typedef struct {
    Arena arena;
    const char *folder;
    const char *header, *source;
    bool revises;
    const char *listing; // empty if there is no unit
} Job;

static void list_place(Arena *arena, Text *text, const Unit *unit, SpanId span)
{
    Location place = unit_location(unit, span);
    text_append_format(arena, text, " %u:%u-%u:%u", place.line, place.column, place.end_line,
                       place.end_column);
}

static void list_function(Arena *arena, Text *text, const Unit *unit, const IrFunction *function)
{
    const Symbol *symbol = &unit->symbols.items[function->head.symbol];
    text_append_format(arena, text, "\n%s %llx", unit_string(unit, symbol->name),
                       (unsigned long long)function->digests.code);
    list_place(arena, text, unit, symbol->span);
    list_place(arena, text, unit, unit_parameter(unit, symbol->signature, 1)->span);
    vector_each (const Instruction, instruction, &function->instructions) {
        list_place(arena, text, unit, instruction->span);
        list_place(arena, text, unit, unit_argument(unit, instruction, 1)->span);
        if (instruction->op != OP_SYMBOL)
            continue;
        const Symbol *named = &unit->symbols.items[instruction->number];
        list_place(arena, text, unit, named->span);
        text_append_format(arena, text, " %u", named->size);
        for (uint32_t index = 0; index < named->initializer_count; index++) {
            SymbolId target = unit->initializers.items[named->first_initializer + index].target;
            text_append_format(arena, text, " &%u", unit->symbols.items[target].size);
        }
    }
}

static void list_unit(Arena *arena, Text *text, const Unit *unit)
{
    static const char *const names[] = {"name_of", "stop", "push", "edited", "beside", "later"};
    for (size_t index = 0; index < COUNT_OF(names); index++)
        vector_each (const IrFunction, function, &unit->functions)
            if (text_equal(unit_string(unit, unit->symbols.items[function->head.symbol].name), names[index]))
                list_function(arena, text, unit, function);
}

static void compile_in_worker(void *context, uint32_t number, Arena *arena, Text *reply)
{
    (void)number;
    // After a crash, cmocka's handler would go on with the tests in this process too.
    signal(SIGSEGV, SIG_DFL);
    const Job *job = context;
    VirtualFile files[] = {{"/sample/sample.c", ""}, {"/sample/sample.h", job->header}};
    EditedFile edited = {files[0].path, .contents = {0}};
    text_append(arena, &edited.contents, job->source);
    Compilation compilation = {edited.path,
                               "/",
                               "/sample",
                               .virtual_files = files,
                               .virtual_file_count = COUNT_OF(files),
                               .edited_files = {&edited, 1, 1}};
    CompilationLog log = {0};
    Unit unit = {0};
    if (job->revises ? !revision_compile(arena, job->folder, compilation, &unit, &log)
                     : !frontend_compile(arena, &compilation, &unit, &log))
        return;
    if (!job->revises)
        revision_keep_base(job->folder, &compilation, &unit, &log);
    list_unit(arena, reply, &unit);
}

static void receive_listing(void *context, uint32_t number, const Text *reply, const char *failure)
{
    (void)number;
    Job *job = context;
    job->listing = failure ? text_format(&job->arena, "%s", failure)
                           : text_copy(&job->arena, text_string(reply), reply->count);
}

static const char *compile(Job *job, const char *statements, bool revises)
{
    job->source = text_format(&job->arena, SOURCE, statements);
    job->revises = revises;
    workers_run(&(Workers){compile_in_worker, receive_listing, job, 1, .limits = {1, 60, 4096}});
    return job->listing;
}

static void random_edits_give_the_unit_of_a_whole_compile(void **state)
{
    Job *job = *state;
    uint64_t seed = 1;
    compile(job, "", false);
    for (uint32_t round = 0; round < 25; round++) {
        Text body = {0};
        for (uint32_t count = random_below(&seed, 6); count; count--)
            text_append(&job->arena, &body, STATEMENTS[random_below(&seed, COUNT_OF(STATEMENTS))]);
        text_append_format(&job->arena, &body, " n += %u;", round);
        const char *revised = compile(job, body.items, true);
        assert_true(text_starts_with(revised, "\nname_of"));
        assert_string_equal(revised, compile(job, body.items, false));
    }
}

static void an_edit_that_may_reach_other_code_is_refused(void **state)
{
    static const char *const edits[] = {"\n#define later other\n", " return 0; } int added(int n) {",
                                        " unknown++;", " /* open"};
    Job *job = *state;
    compile(job, "", false);
    for (size_t index = 0; index < COUNT_OF(edits); index++)
        assert_string_equal(compile(job, edits[index], true), "");
    assert_string_not_equal(compile(job, " n++;", true), "");
    job->header = text_format(&job->arena, "%sint more;\n", HEADER);
    assert_string_equal(compile(job, " n++;", true), "");
}

static void a_body_that_had_a_table_of_functions_is_refused(void **state)
{
    Job *job = *state;
    compile(job, " static void (*const own[])(struct node *) = {push}; own[n](node);", false);
    assert_string_equal(compile(job, "", true), "");
}

static int set_up(void **state)
{
    Job *job = *state = test_calloc(1, sizeof(Job));
    job->folder = scratch_make(&job->arena, &(Project){0}, true);
    job->header = HEADER;
    return !job->folder;
}

static int tear_down(void **state)
{
    Job *job = *state;
    scratch_remove(job->folder);
    arena_free(&job->arena);
    test_free(job);
    return 0;
}

int revision_suite(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup_teardown(random_edits_give_the_unit_of_a_whole_compile, set_up, tear_down),
        cmocka_unit_test_setup_teardown(an_edit_that_may_reach_other_code_is_refused, set_up, tear_down),
        cmocka_unit_test_setup_teardown(a_body_that_had_a_table_of_functions_is_refused, set_up, tear_down),
    };
    return cmocka_run_group_tests_name("revision", tests, NULL, NULL);
}
