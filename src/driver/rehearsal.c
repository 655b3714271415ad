#include "driver/rehearsal.h"

#include "driver/builds.h"
#include "driver/scratch.h"
#include "fix/gcc.h"

#include <sys/resource.h>

typedef struct {
    Arena *arena;
    const Rehearsal *rehearsal;
    const char *scratch;
    Sights *sights; // by job
} Stage;

// For GCC, `noescape` and nullability are macros that expand to nothing.
bool rehearsal_concerns_gcc(const Trial *trial, Build *build, const Finding *fix)
{
    const Remedy *remedy = &fix->remedy;
    return !remedy->obstacle && remedy->annotation != ANNOTATION_NOESCAPE &&
           remedy->annotation != ANNOTATION_NULLABLE && builds_is_concerned(trial, build, fix);
}

static void run_gcc(Arena *arena, const Stage *stage, uint32_t job, Build *build, Text *reply)
{
    const Rehearsal *rehearsal = stage->rehearsal;
    const Trial *trial = rehearsal->trial;
    GccRequest request = {build, build->compilation.edited_files,
                          rehearsal->fixed_files ? &trial->edits : NULL, !rehearsal->fixed_files,
                          text_format(arena, "%s/gcc-%u", stage->scratch, job)};
    vector_each (Finding *const, fix, &trial->fixes)
        request.generates_code |= rehearsal_concerns_gcc(trial, build, *fix);
    // The watchdog ends this process only, so the compiler needs a limit of its own.
    rlim_t seconds = (rlim_t)rehearsal->request->limits.seconds + 1;
    setrlimit(RLIMIT_CPU, &(struct rlimit){seconds, seconds});
    gcc_check(arena, &request, reply);
}

static void write_error(Arena *arena, const char *message, Text *reply)
{
    survey_write(arena, (Sight){{.kind = SIGHT_ERROR}, "", "failure", message}, reply);
}

static void work(void *context, uint32_t job, Arena *arena, Text *reply)
{
    const Stage *stage = context;
    const Rehearsal *rehearsal = stage->rehearsal;
    const ProjectMap *project_map = rehearsal->trial->project_map;
    Build build = rehearsal->trial->builds.items[rehearsal->builds.items[job]];
    build.compilation.edited_files =
        rehearsal->fixed_files ? *rehearsal->fixed_files : project_map->edited_files;
    if (build.is_for_gcc ? !stage->scratch : !scratch_use(arena, stage->scratch, &build.compilation))
        write_error(arena, SCRATCH_FAILURE, reply);
    else if (build.is_for_gcc)
        run_gcc(arena, stage, job, &build, reply);
    else if (!survey_unit(arena, &build.compilation,
                          rehearsal->fixed_files ? &(SurveyRequest){0} : &project_map->request, reply))
        write_error(arena, "libclang could not parse it", reply);
}

static void receive(void *context, uint32_t job, const Text *reply, const char *failure)
{
    Stage *stage = context;
    Text copy = {0};
    if (failure)
        write_error(stage->arena, failure, &copy);
    else
        text_append_bytes(stage->arena, &copy, reply->items, reply->count);
    stage->sights[job] = survey_read(stage->arena, &copy);
}

Sights *rehearsal_run(Arena *arena, const Rehearsal *rehearsal)
{
    bool needs_scratch = false;
    vector_each (const uint32_t, index, &rehearsal->builds)
        needs_scratch |= rehearsal->trial->builds.items[*index].is_for_gcc ||
                         rehearsal->trial->builds.items[*index].is_cxx;
    Stage stage = {arena, rehearsal, scratch_make(arena, rehearsal->project, needs_scratch),
                   arena_array(arena, Sights, rehearsal->builds.count)};
    workers_run(&(Workers){work, receive, &stage, rehearsal->builds.count, rehearsal->request->limits,
                           .scratch = stage.scratch});
    scratch_remove(stage.scratch);
    return stage.sights;
}
