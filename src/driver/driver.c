#include "driver/driver.h"

#include "driver/checking.h"
#include "driver/deep_stack.h"
#include "driver/filter.h"
#include "driver/mismatches.h"
#include "driver/novelty.h"
#include "driver/texts.h"
#include "driver/unlisted.h"
#include "models/detection.h"
#include "project/disk.h"
#include "support/embedded.h"
#include "support/path.h"
#include "support/watchdog.h"

#include <string.h>

typedef struct {
    Arena *arena;
    const DriverRequest *request;
    DriverResult *result;
    bool *is_run; // by rule
    Models *models;
    Cache cache;
    uint64_t settings; // a hash of the rules and the models
    ProjectTexts texts;
    uint64_t texts_digest;
} Run;

// Before a change that adds it, a file of models is empty.
static bool load_model_file(Run *run, const char *name, const char **error)
{
    const ProjectRequest *request = &run->request->project;
    YamlFile file = {run->arena, .path = path_shown(request->directory,
                                                    path_join(run->arena, run->result->project.root, name))};
    bool is_loaded =
        disk_load_yaml(&file, &request->edited_files) &&
        ((request->is_earlier && file.root->kind == NODE_EMPTY) || models_add_file(run->models, &file));
    *error = file.error;
    return is_loaded;
}

static bool load_models(Run *run, const char **error)
{
    Models *loaded = run->request->built_in_models;
    run->models = loaded ? loaded : models_load_built_in(run->arena, error);
    if (!run->models)
        return false;
    vector_each (const Setting, name, &run->result->project.config.models)
        if (models_is_built_in(name->text) ? !models_switch_on(run->models, name->text, error)
                                           : !load_model_file(run, name->text, error))
            return false;
    return true;
}

static bool is_selected(const Run *run, const Rule *rule)
{
    return run->result->selection.is_selected[checks_index(rule)];
}

// Without those rules, there is no telling whether a suppression is unused.
static void leave_out_proofs(Selection *selection)
{
    for (uint32_t index = 0; index < checks_rule_count(); index++)
        selection->is_selected[index] &=
            !checks_is_proved(index) && checks_rule(index) != checks_suppression_rule();
}

// To judge a suppression takes its rule, whether or not that is reported.
static void choose_checks(Run *run)
{
    if (run->request->is_quick)
        leave_out_proofs(&run->result->selection);
    run->is_run = arena_array(run->arena, bool, checks_rule_count());
    for (uint32_t index = 0; index < checks_rule_count(); index++)
        run->is_run[index] =
            is_selected(run, checks_rule(index)) ||
            (is_selected(run, checks_suppression_rule()) && checks_rule(index) != checks_traffic_rule());
    run->settings = map_mix(map_hash(run->is_run, checks_rule_count()), models_digest(run->models));
}

// What comes of text that is not on the disk is not kept.
static void open_cache(Run *run)
{
    const DriverRequest *request = run->request;
    if (request->cache.is_off)
        return;
    run->cache = (Cache){request->cache.folder ? request->cache.folder
                                               : path_join(run->arena, run->result->project.root, CACHE_NAME),
                         map_mix_string(map_mix_string(0, embedded_build_id), frontend_llvm_version()),
                         .is_writable = !request->project.edited_files.count};
}

static void close_cache(const Run *run)
{
    cache_trim(&run->cache, (uint64_t)run->request->cache.megabytes << 20);
    if (!run->cache.write_error)
        return;
    // To fill the cache is all that a shard does.
    Project *project = &run->result->project;
    Strings *list = run->request->shard.count ? &project->problems : &project->remarks;
    vector_push(run->arena, list,
                text_format(run->arena, "cannot write the cache in %s: %s%s",
                            path_shown(run->request->project.directory, run->cache.folder),
                            strerror(run->cache.write_error),
                            list == &project->remarks ? "; the run went on without it" : ""));
}

static void list_files(Arena *arena, DriverResult *result)
{
    NameMap index_of_path = {0};
    for (uint32_t source = 0; source < result->project.sources.count; source++) {
        result->unit_count += !result->compiled[source].failure;
        vector_each (const AnalysedFile, file, &result->compiled[source].account.files) {
            uint32_t *index = name_map_at(arena, &index_of_path, file->path);
            if (*index == NONE)
                *index = vector_push(arena, &result->files, *file);
            else if (result->files.items[*index].hash != file->hash)
                result->files.items[*index].hash = 0;
        }
    }
}

static uint64_t results_key(const Run *run)
{
    uint64_t key = map_mix(run->settings, run->texts_digest);
    for (uint32_t index = 0; index < run->result->project.sources.count; index++)
        key = map_mix(key, run->result->compiled[index].account.digest);
    return key;
}

static bool recall_results(const Run *run)
{
    const DriverRequest *request = run->request;
    Stream stream = {run->arena, .root = run->result->project.root};
    Results results = {.findings = {.arena = run->arena}};
    if (request->needs_units || request->skips_checks || request->shard.count ||
        is_selected(run, checks_suppression_rule()) ||
        !cache_get(run->arena, &run->cache, results_key(run), &stream.input) ||
        !results_transfer(&stream, &results))
        return false;
    run->result->findings = results.findings;
    run->result->counts = results.counts;
    return true;
}

static void keep_results(Run *run, Results *results)
{
    Arena scratch = {0};
    Text bytes = {0};
    results_transfer(&(Stream){&scratch, run->result->project.root, .output = &bytes}, results);
    cache_put(&run->cache, results_key(run), &bytes);
    arena_free(&scratch);
}

// Each has an arena of its own, since two threads use them.
typedef struct {
    Arena arena;
    uint64_t key;
    Memos *memos; // or null
} StoredMemos;

// Projects that share a cache are told apart by their first sources.
static void recall_memos(const Run *run, const char *purpose, StoredMemos *stored)
{
    const Project *project = &run->result->project;
    const char *first = project->sources.count ? project->sources.items[0].path : "";
    Text entry;
    *stored = (StoredMemos){
        .key = map_mix_string(map_mix_string(run->settings, purpose), path_shown(project->root, first))};
    if (run->cache.folder && !run->request->is_quick)
        stored->memos = memos_read(
            &stored->arena, cache_get(&stored->arena, &run->cache, stored->key, &entry) ? entry : (Text){0});
}

static void keep_memos(Run *run, StoredMemos *stored)
{
    const Text *entry = stored->memos ? memos_to_store(stored->memos) : NULL;
    if (entry)
        cache_put(&run->cache, stored->key, entry);
    arena_free(&stored->arena);
}

// Returns whether the user's models fit the program.
static bool check_models(const Run *run)
{
    if (!run->result->project.config.models.count)
        return true;
    Strings mismatches = mismatches_find(run->arena, run->result->facts);
    vector_each (const char *const, mismatch, &mismatches)
        vector_push(run->arena, &run->result->project.problems, *mismatch);
    return !mismatches.count;
}

static Results check(Run *run, Facts *facts)
{
    const DriverRequest *request = run->request;
    StoredMemos of_facts;
    StoredMemos of_proofs;
    recall_memos(run, "facts", &of_facts);
    recall_memos(run, "proofs", &of_proofs);
    analysis_set_texts(facts, run->texts, of_proofs.memos);
    Cache own = {request->cache.kept_modules, run->cache.build, .is_writable = true};
    Results results =
        checking_run(run->arena, &(CheckRequest){facts, of_facts.memos, run->is_run, request->limits.count,
                                                 request->is_quick ? &own : &run->cache,
                                                 .root = run->result->project.root});
    analysis_set_texts(facts, run->texts, NULL);
    keep_memos(run, &of_facts);
    keep_memos(run, &of_proofs);
    return results;
}

// All shards of a program store the same memos of facts, so any may overwrite another's.
static void explore_share(Run *run, Facts *facts)
{
    const DriverRequest *request = run->request;
    StoredMemos of_facts;
    recall_memos(run, "facts", &of_facts);
    run->result->counts = checking_explore(
        run->arena, &(CheckRequest){facts, of_facts.memos, run->is_run, request->limits.count, &run->cache,
                                    run->result->project.root, request->shard});
    keep_memos(run, &of_facts);
}

static void *analyse(void *argument)
{
    Run *run = argument;
    DriverResult *result = run->result;
    Unit *units = arena_array(run->arena, Unit, result->project.sources.count);
    uint32_t count = 0;
    for (uint32_t index = 0; index < result->project.sources.count; index++)
        if (!result->compiled[index].failure)
            units[count++] = result->compiled[index].unit;
    detection_add_libraries(run->models, units, count, result->project.root);
    Facts *facts = analysis_link(run->arena, units, count, run->models, run->request->standard);
    texts_add(run->arena, &run->texts, result->project.root, &result->files,
              &run->request->project.edited_files);
    result->facts = facts;
    if (run->request->skips_checks || !count) {
        analysis_set_texts(facts, run->texts, NULL);
        analysis_solve(run->arena, facts, NULL);
        return NULL;
    }
    if (run->request->explores) {
        explore_share(run, facts);
        return NULL;
    }
    Results results = check(run, facts);
    result->checked_count = count;
    // Results that came with a complaint are not kept, so that the next run complains too.
    if (check_models(run))
        keep_results(run, &results);
    result->findings = results.findings;
    result->counts = results.counts;
    return NULL;
}

static void find(Run *run)
{
    const DriverRequest *request = run->request;
    DriverResult *result = run->result;
    double start = watchdog_now();
    if (!request->skips_checks && !request->shard.count && !request->is_quick)
        run->texts = texts_read(run->arena, &result->project, &request->project.edited_files);
    run->texts_digest = texts_digest(&run->texts);
    Compiler compiler = {run->arena,
                         &result->project,
                         &run->cache,
                         request->limits,
                         request->project.edited_files,
                         request->explores ? (Shard){0} : request->shard,
                         is_selected(run, checks_traffic_rule()),
                         request->cache.has_only_cached_context,
                         .progress = request->progress,
                         .kept_modules = request->cache.kept_modules,
                         .is_hurried = request->is_quick,
                         .texts = run->texts};
    if (!compile_recall(&compiler))
        compile_rest(&compiler);
    unlisted_settle(&compiler, &result->project);
    result->compiled = compiler.results;
    bool is_recalled = !compiler.compiled_count && recall_results(run);
    if (!is_recalled)
        compile_rest(&compiler);
    list_files(run->arena, result);
    result->compiled_count = compiler.compiled_count;

    result->compile_seconds = watchdog_now() - start;
    if (!is_recalled && !compiler.shard.count)
        deep_stack_run(analyse, run);
    result->analysis_seconds = watchdog_now() - start - result->compile_seconds;
}

static bool run_pipeline(Arena *arena, const DriverRequest *request, DriverResult *result, const char **error)
{
    *result = (DriverResult){.findings = {.arena = arena}};
    Run run = {.arena = arena, .request = request, .result = result};
    Filter filter = {.arena = arena, .request = request, .result = result};
    if (!project_load(arena, &request->project, &result->project, error) ||
        !selection_make(arena, &result->project.config, &request->rules, &result->selection, error) ||
        !load_models(&run, error))
        return false;
    *error = filter_start(&filter);
    if (*error)
        return false;
    choose_checks(&run);
    open_cache(&run);
    find(&run);
    close_cache(&run);
    if (!request->skips_checks && !request->shard.count)
        filter_apply(&filter, &run.texts);
    return true;
}

static void narrow(Arena *arena, const DriverRequest *request, DriverResult *result)
{
    Arena scratch = {0};
    Placement *placements = scope_place(&scratch, request, result);
    novelty_admit(arena, run_pipeline, request, result, placements);
    scope_apply(placements, result);
    arena_free(&scratch);
}

bool driver_run(Arena *arena, const DriverRequest *request, DriverResult *result, const char **error)
{
    if (!run_pipeline(arena, request, result, error))
        return false;
    narrow(arena, request, result);
    findings_thin_out(arena, &result->findings);
    if (request->progress)
        request->progress(0, 0);
    return true;
}
