#include "tests/unit/sample.h"

#include "analysis/domains/heap.h"
#include "analysis/engine/constraints.h"
#include "analysis/engine/instructions.h"
#include "driver/schedule.h"
#include "driver/workers.h"
#include "frontend/frontend.h"
#include "ir/stored.h"

#include <signal.h>

static const char PRELUDE[] = "void *malloc(__SIZE_TYPE__); void free(void *);\n";

static const char BLANK[] = "void use(char *, char *);\n"
                            "void blank(char *p, char *q, long m, long n) { char a[64], b[64]; use(a, b); }";

typedef struct {
    Arena *arena;
    const char *source;
    Text stored_unit;
    const char *failure;
} Job;

int sample_set_up(void **state)
{
    *state = test_calloc(1, sizeof(Sample));
    return 0;
}

int sample_tear_down(void **state)
{
    Sample *sample = *state;
    arena_free(&sample->arena);
    test_free(sample);
    return 0;
}

static void compile_in_worker(void *context, uint32_t number, Arena *arena, Text *reply)
{
    (void)number;
    // After a crash, cmocka's handler would go on with the tests in this process too.
    signal(SIGSEGV, SIG_DFL);
    const Job *job = context;
    VirtualFile file = {"/sample/sample.c", job->source};
    Compilation compilation = {file.path, "/", "/sample", .virtual_files = &file, .virtual_file_count = 1};
    CompilationLog log = {0};
    Unit unit = {0};
    if (frontend_compile(arena, &compilation, &unit, &log))
        stored_transfer(&(Stream){arena, "/sample", .output = reply}, &unit);
    else
        fputs(text_string(&log.errors), stderr);
}

static void receive_unit(void *context, uint32_t number, const Text *reply, const char *failure)
{
    (void)number;
    Job *job = context;
    if (failure || !reply->count)
        job->failure = text_format(job->arena, "%s", failure ? failure : "it has errors");
    else
        text_append_bytes(job->arena, &job->stored_unit, reply->items, reply->count);
}

// Clang never frees its memory, so it runs in a worker, as it does for the driver.
static const Unit *compile(Arena *arena, const char *source)
{
    Job job = {arena, .source = text_format(arena, "%s%s\n", PRELUDE, source)};
    workers_run(&(Workers){compile_in_worker, receive_unit, &job, 1, .limits = {1, 60, 4096}});
    if (job.failure)
        fail_msg("the sample was not compiled: %s", job.failure);
    Unit *unit = arena_new(arena, Unit);
    stored_transfer(&(Stream){arena, "/sample", .input = job.stored_unit}, unit);
    return unit;
}

static const Engine *explore(Arena *arena, const char *source)
{
    const char *error = NULL;
    Facts *facts =
        analysis_link(arena, compile(arena, source), 1, models_load_built_in(arena, &error), STANDARD_SOURCE);
    analysis_solve(arena, facts, NULL);
    Engine *engine = engine_start(arena, facts, NULL);
    engine_add_domain(engine, arena, &heap_domain);
    schedule_run(engine, accesses_index(arena, facts), NULL, (Shard){0}, arena, 1);
    return engine;
}

void sample_explore(Sample *sample, const char *source)
{
    sample->engine = explore(&sample->arena, source);
}

static FunctionId find_function(const Sample *sample, const char *name)
{
    const Program *program = sample->engine->program;
    for (FunctionId id = 0; id < program->functions.count; id++)
        if (text_equal(program->functions.items[id].name, name))
            return id;
    fail_msg("the sample has no function '%s'", name);
    return 0;
}

const PathSummary *sample_summary(const Sample *sample, const char *name)
{
    return engine_summary(sample->engine, find_function(sample, name));
}

const Outcome *sample_outcome(const Sample *sample, const char *name)
{
    return &sample->engine->outcomes[find_function(sample, name)];
}

static Explorer *start_explorer(Arena *arena, const Engine *engine)
{
    const Function *function = &engine->program->functions.items[0];
    uint32_t count = function->ir->instructions.count;
    Explorer *explorer = arena_new(arena, Explorer);
    *explorer = (Explorer){
        .arena = arena,
        .engine = engine,
        .task = arena_copy(arena, &(Task){.function = function}, 1, sizeof(Task)),
        .outcome = arena_copy(arena, &(Outcome){.arena = arena}, 1, sizeof(Outcome)),
        .function = function,
        .ir = function->ir,
        .flow = control_flow_analyse(arena, engine->program, function, arena_array(arena, bool, count)),
        .symbols = symbols_start(arena),
        .values = arena_array(arena, SVal, count)};
    return explorer;
}

Path *sample_start_path(Sample *sample)
{
    if (!sample->blank)
        sample->blank = explore(&sample->arena, BLANK);
    Path *path = path_start(start_explorer(&sample->arena, sample->blank));
    for (; path_instruction(path)->op <= OP_SLOT; path->at++)
        instructions_run(path);
    return path;
}

SVal sample_parameter(const Path *path, BlankParameter parameter)
{
    return path->explorer->values[path->explorer->ir->inputs.items[parameter].value];
}

SVal sample_local(const Path *path, uint32_t index)
{
    const IrFunction *ir = path->explorer->ir;
    ValueId value = 0;
    while (function_at(ir, value)->op != OP_SLOT || function_at(ir, value)->number != index)
        value++;
    return path->explorer->values[value];
}

bool sample_allows(const Path *path, SVal value, int64_t number)
{
    Ranges one = ranges_between(number, number);
    return constraints_check(path, value, &one) != TRUTH_FALSE;
}

void sample_assume(Path *path, SVal value, int64_t low, int64_t high)
{
    Ranges ranges = ranges_between(low, high);
    assert_true(constraints_assume(path, value, &ranges));
}
