#include "models/keys.h"

#include <string.h>

static Success read_success(Reader *reader, const YamlNode *node)
{
    static const char *const successes[] = {"always",
                                            "zero",
                                            "nonzero",
                                            "nonnegative",
                                            "positive",
                                            "one-not-zero",
                                            "one-not-minus-one",
                                            "zero-not-minus-one",
                                            "zero-not-negative",
                                            "count-not-minus-one"};
    return node->kind == NODE_EMPTY ? SUCCESS_ALWAYS : (Success)READER_CHOOSE(reader, node, successes);
}

static void read_gives_if(Reader *reader, const YamlNode *node)
{
    reader->model->allocates.success = read_success(reader, node);
}

// "3..." stands for the third argument and all that follow it.
static void add_keeps(Reader *reader, const YamlNode *parameters, Keep keep)
{
    YamlNodes items = yaml_file_items(parameters);
    vector_each (const YamlNode, item, &items) {
        bool is_open = text_ends_with(item->text, "...");
        int length = (int)(strlen(item->text) - (is_open ? strlen("...") : 0));
        keep.parameter = reader_parse_parameter(
            reader, text_format(reader->file->arena, "%.*s", length, item->text), item->line);
        do
            vector_push(reader->file->arena, &reader->model->keeps, keep);
        while (is_open && keep.parameter++ < MODEL_LAST_PARAMETER);
    }
}

static void read_manner(Reader *reader, const YamlNode *node, Keep *keep)
{
    const struct {
        const char *word;
        KeepManner manner;
        bool *refinement;
    } manners[] = {
        {"pointer", KEEP_POINTER, NULL},
        {"reference", KEEP_REFERENCE, NULL},
        {"copy", KEEP_COPY, NULL},
        {"contents", KEEP_CONTENTS, NULL},
        {"adopted", KEEP_ADOPTED, NULL},
        {"unknown", KEEP_UNKNOWN, NULL},
        {"shared", KEEP_REFERENCE, &keep->is_optional},
        {"lent", KEEP_POINTER, &keep->is_lent},
        {"owned", KEEP_UNKNOWN, &keep->is_owned},
        {"adopted-once", KEEP_ADOPTED, &keep->is_once},
        {"chained", KEEP_REFERENCE, &keep->is_chained},
    };
    const char *words[COUNT_OF(manners)];
    for (size_t index = 0; index < COUNT_OF(manners); index++)
        words[index] = manners[index].word;
    uint32_t row = node->kind == NODE_EMPTY ? 0 : READER_CHOOSE(reader, node, words);
    keep->manner = manners[row].manner;
    if (manners[row].refinement)
        *manners[row].refinement = true;
}

static ArgumentTest read_condition(Reader *reader, const YamlNode *when, const YamlNode *unless)
{
    if (when->kind != NODE_EMPTY && unless->kind != NODE_EMPTY)
        yaml_file_fail(reader->file, when->line, "expected 'when' or 'unless', but not both");
    if (unless->kind != NODE_EMPTY)
        return reader_test(reader, unless, true);
    return when->kind == NODE_EMPTY ? (ArgumentTest){0} : reader_test(reader, when, false);
}

static void read_keep(Reader *reader, const YamlNode *node)
{
    enum { PARAMETER, IN, AS, IF, UNTIL, LASTS, READ_BY, WHEN, UNLESS };
    static const char *const keys[] = {"parameter", "in",      "as",   "if",    "until",
                                       "lasts",     "read-by", "when", "unless"};
    if (node->kind == NODE_TEXT) {
        add_keeps(reader, node, (Keep){0});
        return;
    }
    const YamlNode *values[COUNT_OF(keys)];
    reader_fields(reader, node, keys, COUNT_OF(keys), 1, values);
    Keep keep = {.in = reader_place(reader, values[IN]),
                 .success = read_success(reader, values[IF]),
                 .is_lasting = values[LASTS]->kind != NODE_EMPTY};
    read_manner(reader, values[AS], &keep);
    if (keep.is_lasting && !text_equal(values[LASTS]->text, "always"))
        keep.lasts_if = reader_parameter(reader, values[LASTS]);
    reader_names(reader, values[READ_BY], &keep.readers);
    reader_names(reader, values[READ_BY], &keep.until);
    reader_names(reader, values[UNTIL], &keep.until);
    keep.when = read_condition(reader, values[WHEN], values[UNLESS]);
    add_keeps(reader, values[PARAMETER], keep);
}

static void read_store(Reader *reader, const YamlNode *node)
{
    static const char *const keys[] = {"from", "at", "fields", "as", "lists"};
    static const char *const manners[] = {"into", "same"};
    const YamlNode *values[COUNT_OF(keys)];
    reader_fields(reader, node, keys, COUNT_OF(keys), 2, values);
    Store store = {reader_place(reader, values[0]), reader_place(reader, values[1]),
                   .is_same = values[3]->kind != NODE_EMPTY && READER_CHOOSE(reader, values[3], manners)};
    reader_names(reader, values[2], &store.fields);
    reader_names(reader, values[4], &store.fields);
    reader_names(reader, values[4], &store.lists);
    if (store.at.kind != PLACE_POINTEE && store.at.kind != PLACE_VARIABLE)
        yaml_file_fail(reader->file, node->line, "'at' takes a place such as '*2' or $name");
    vector_push(reader->file->arena, &reader->model->stores, store);
}

static void read_output(Reader *reader, const YamlNode *node)
{
    static const char *const keys[] = {"as", "type", "when", "unless", "parameter"};
    static const char *const kinds[] = {"allocated", "owned", "borrowed", "set-up"};
    const YamlNode *values[COUNT_OF(keys)];
    reader_fields(reader, node, keys, COUNT_OF(keys), 1, values);
    Output output = {.parameters = reader_parameters(reader, values[4]),
                     .kind = (OutputKind)READER_CHOOSE(reader, values[0], kinds),
                     .when = read_condition(reader, values[2], values[3])};
    reader_names(reader, values[1], &output.types);
    if ((values[1]->kind == NODE_EMPTY) == (values[4]->kind == NODE_EMPTY))
        yaml_file_fail(reader->file, node->line, "expected either 'type' or 'parameter'");
    vector_push(reader->file->arena, &reader->model->outputs, output);
}

static void read_callback(Reader *reader, const YamlNode *node)
{
    static const char *const keys[] = {"parameter", "with"};
    Callback callback = {0};
    if (node->kind == NODE_TEXT) {
        callback.parameter = reader_parameter(reader, node);
    } else {
        const YamlNode *values[COUNT_OF(keys)];
        reader_fields(reader, node, keys, COUNT_OF(keys), 1, values);
        callback = (Callback){reader_parameter(reader, values[0]), reader_places(reader, values[1])};
    }
    vector_push(reader->file->arena, &reader->model->calls, callback);
}

static void read_copy(Reader *reader, const YamlNode *node)
{
    static const char *const keys[] = {"to", "from", "size"};
    const YamlNode *values[COUNT_OF(keys)];
    reader_fields(reader, node, keys, COUNT_OF(keys), 3, values);
    reader->model->copies.to = reader_parameter(reader, values[0]);
    reader->model->copies.from = reader_parameter(reader, values[1]);
    reader->model->copies.size = reader_parameter(reader, values[2]);
}

static void read_exposure(Reader *reader, const YamlNode *node)
{
    Exposed *exposes = &reader->model->exposes;
    exposes->is_stated = true;
    if (text_equal(node->text, "all"))
        *exposes = (Exposed){true, UINT32_MAX, UINT32_MAX, true};
    else if (text_equal(node->text, "..."))
        exposes->has_variadic = true;
    else if (node->text[0] == '*')
        exposes->pointees |= 1U << reader_parse_parameter(reader, node->text + 1, node->line);
    else if (!text_equal(node->text, "none"))
        exposes->pointers |= 1U << reader_parameter(reader, node);
}

static void read_format(Reader *reader, const YamlNode *node)
{
    reader->model->format = reader_parameter(reader, node);
}

static void read_error(Reader *reader, const YamlNode *node)
{
    reader->model->error = reader_parameter(reader, node);
}

static void read_owned_without(Reader *reader, const YamlNode *node)
{
    reader->model->owned_without = reader_parameter(reader, node);
    reader->model->ownership = OWNERSHIP_OWNED;
}

static void read_zero_without(Reader *reader, const YamlNode *node)
{
    reader->model->zero_without = reader_parameter(reader, node);
}

static void read_purpose(Reader *reader, const YamlNode *node)
{
    static const char *const purposes[] = {"bugs"};
    READER_CHOOSE(reader, node, purposes);
    reader->model->is_for_bugs = true;
}

static void read_parameter_count(Reader *reader, const YamlNode *node)
{
    reader->model->parameter_count = reader_parameter(reader, node);
}

static Elements read_elements(Reader *reader, const YamlNode *node)
{
    static const char *const keys[] = {"of", "at", "object"};
    const YamlNode *values[COUNT_OF(keys)];
    reader_fields(reader, node, keys, COUNT_OF(keys), 1, values);
    return (Elements){reader_place(reader, values[0]), reader_place(reader, values[1]),
                      reader_place(reader, values[2])};
}

static void read_element(Reader *reader, const YamlNode *node)
{
    reader->model->element = read_elements(reader, node);
    reader->model->ownership = OWNERSHIP_BORROWED;
}

static void read_removal(Reader *reader, const YamlNode *node)
{
    reader->model->removes = read_elements(reader, node);
    reader->model->may_release = true;
}

static void read_allocation(Reader *reader, const YamlNode *node)
{
    static const char *const keys[] = {"at", "without", "if", "count", "size"};
    static const char *const counts[] = {"1", "2"};
    const YamlNode *values[COUNT_OF(keys)] = {node};
    Allocation *allocation = &reader->model->allocates;
    *allocation = (Allocation){.count = 1};
    if (node->kind != NODE_TEXT) {
        reader_fields(reader, node, keys, COUNT_OF(keys), 1, values);
        allocation->without = reader_place(reader, values[1]);
        allocation->success = read_success(reader, values[2]);
        allocation->count += values[3]->kind == NODE_EMPTY ? 0 : READER_CHOOSE(reader, values[3], counts);
        allocation->size = values[4]->kind == NODE_EMPTY ? 0 : reader_parameters(reader, values[4]);
    }
    allocation->at = reader_place(reader, values[0]);
    if (allocation->at.kind != PLACE_RESULT && allocation->at.kind != PLACE_POINTEE)
        yaml_file_fail(reader->file, node->line, "expected 'result', or a place such as '*1'");
}

static void read_opening(Reader *reader, const YamlNode *node)
{
    read_allocation(reader, node);
    reader->model->allocates.is_resource = true;
}

static void read_family(Reader *reader, const YamlNode *node)
{
    if (node->kind != NODE_TEXT)
        yaml_file_fail(reader->file, node->line, "expected a name, such as malloc");
    reader->model->family = node->text;
}

static void read_part(Reader *reader, const YamlNode *node)
{
    if (node->kind != NODE_TEXT)
        yaml_file_fail(reader->file, node->line, "expected the name of a member, or '*'");
    vector_push(reader->file->arena, &reader->model->parts, node->text);
}

static void read_return(Reader *reader, const YamlNode *node)
{
    static const char *const keys[] = {"into"};
    if (text_equal(node->text, "new")) {
        reader->model->result = RESULT_NEW;
        return;
    }
    const YamlNode *places = node;
    if (node->kind == NODE_MAP)
        reader_fields(reader, node, keys, 1, 1, &places);
    reader->model->result = node->kind == NODE_MAP ? RESULT_INTO : RESULT_SAME;
    reader->model->result_places = reader_places(reader, places);
}

static void read_result(Reader *reader, const YamlNode *node)
{
    static const char *const words[] = {"nonnull",
                                        [OWNERSHIP_OWNED] = "owned",
                                        [OWNERSHIP_BORROWED] = "borrowed",
                                        [OWNERSHIP_AUTORELEASED] = "autoreleased",
                                        "nullable",
                                        "zero",
                                        "minus-one",
                                        "static",
                                        "shared",
                                        "part",
                                        "detachable",
                                        "transient",
                                        "length"};
    uint32_t word = READER_CHOOSE(reader, node, words);
    if (word >= OWNERSHIP_OWNED && word <= OWNERSHIP_AUTORELEASED)
        reader->model->ownership = (Ownership)word;
    reader->model->is_never_null |= text_equal(words[word], "nonnull");
    reader->model->may_be_null |= text_equal(words[word], "nullable");
    reader->model->is_always_null |= text_equal(words[word], "zero");
    reader->model->always_fails |= text_equal(words[word], "minus-one");
    reader->model->is_shared |= text_equal(words[word], "shared");
    reader->model->is_transient |= text_equal(words[word], "transient");
    reader->model->is_part |= text_equal(words[word], "part") || reader->model->is_transient;
    reader->model->is_length |= text_equal(words[word], "length");
    reader->model->is_detachable |= text_equal(words[word], "detachable");
    reader->model->is_static |= text_equal(words[word], "static");
}

static void read_effect(Reader *reader, const YamlNode *node)
{
    Model *model = reader->model;
    const struct {
        const char *word;
        bool *field;
    } effects[] = {
        {"may-release", &model->may_release},
        {"synchronizes", &model->synchronizes},
        {"waits", &model->waits},
        {"may-not-return", &model->may_not_return},
        {"never-returns", &model->never_returns},
        {"returns-twice", &model->returns_twice},
        {"jumps", &model->jumps},
        {"pools", &model->pools},
        {"may-exit", &model->may_exit},
        {"cold", &model->is_cold},
        {"reports-failure", &model->reports_failure},
        {"reads-count", &model->reads_count},
        {"zeroes", &model->zeroes},
        {"frees-parts", &model->frees_parts},
        {"runs-once", &model->runs_once},
        {"replaces", &model->replaces},
        {"throws", &model->throws},
        {"may-refuse", &model->may_refuse},
        {"tells-failure", &model->tells_failure},
        {"runs-at-exit", &model->runs_at_exit},
        {"may-be-retried", &model->may_be_retried},
        {"rarely-fails", &model->rarely_fails},
        {"may-find-nothing", &model->may_find_nothing},
        {"finalizes", &model->finalizes},
        {"logs", &model->logs},
        {"may-be-ignored", &model->may_be_ignored},
        {"may-stay-open", &model->may_stay_open},
        {"allocates-entries", &model->allocates_entries},
        {"releases-chain", &model->releases_chain},
    };
    const char *words[COUNT_OF(effects)];
    for (size_t index = 0; index < COUNT_OF(effects); index++)
        words[index] = effects[index].word;
    *effects[READER_CHOOSE(reader, node, words)].field = true;
    model->synchronizes |= model->waits;
    model->never_returns |= model->jumps || model->reports_failure;
    model->may_not_return |= model->waits || model->never_returns || model->may_exit;
}

static void read_memory(Reader *reader, const YamlNode *node)
{
    static const char *const regions[] = {"arguments", "library", "other"};
    static const char *const accesses[] = {"none", "read", "write", "readwrite"};
    const YamlNode *values[REGION_COUNT] = {node, node, node};
    if (node->kind != NODE_TEXT)
        reader_fields(reader, node, regions, REGION_COUNT, 0, values);
    for (Region region = 0; region < REGION_COUNT; region++)
        reader->model->memory[region] =
            values[region]->kind == NODE_EMPTY ? 0 : (Access)READER_CHOOSE(reader, values[region], accesses);
}

static void read_arc_kind(Reader *reader, const YamlNode *node)
{
    const char *names[ARC_KIND_COUNT];
    for (uint32_t kind = 0; kind < ARC_KIND_COUNT; kind++)
        names[kind] = arc_kind_name((ArcKind)kind);
    reader->model->arc_kind = (ArcKind)READER_CHOOSE(reader, node, names);
    reader->model->has_arc_kind = true;
}

// Each value is an item or a list of items.
static const struct {
    const char *key;
    void (*read_item)(Reader *, const YamlNode *);
    size_t parameter_set; // where its numbers go, when it has no reader
} KEYS[] = {
    [SUBJECT_FUNCTION] = {"function", NULL, 0},
    [SUBJECT_METHOD] = {"method", NULL, 0},
    [SUBJECT_FUNCTION_WORD] = {"function-word", NULL, 0},
    [SUBJECT_FUNCTION_PREFIX] = {"function-prefix", NULL, 0},
    [SUBJECT_TYPE] = {"type", NULL, 0},
    [SUBJECT_ERROR_TYPE] = {"error-type", NULL, 0},
    [SUBJECT_METHOD_FAMILY] = {"method-family", NULL, 0},
    [KEY_CASES] = {"cases", NULL, 0},
    [KEY_PARAMETERS] = {"parameters", read_parameter_count, 0},
    {"keeps", read_keep, 0},
    {"stores", read_store, 0},
    {"outputs", read_output, 0},
    {"calls", read_callback, 0},
    {"copies", read_copy, 0},
    {"exposes", read_exposure, 0},
    {"format", read_format, 0},
    {"owned-without", read_owned_without, 0},
    {"zero-without", read_zero_without, 0},
    {"for", read_purpose, 0},
    {"error", read_error, 0},
    {"returns", read_return, 0},
    {"result", read_result, 0},
    {"allocates", read_allocation, 0},
    {"opens", read_opening, 0},
    {"family", read_family, 0},
    {"parts", read_part, 0},
    {"gives-if", read_gives_if, 0},
    {"element", read_element, 0},
    {"removes", read_removal, 0},
    {"effects", read_effect, 0},
    {"memory", read_memory, 0},
    {"arc", read_arc_kind, 0},
    {"dereferences", NULL, offsetof(Model, dereferences)},
    {"follows", NULL, offsetof(Model, follows)},
    {"fills", NULL, offsetof(Model, fills)},
    {"frees", NULL, offsetof(Model, frees)},
    {"closes", NULL, offsetof(Model, closes)},
    {"sets-up", NULL, offsetof(Model, sets_up)},
    {"tears-down", NULL, offsetof(Model, tears_down)},
    {"invalidates", NULL, offsetof(Model, invalidates)},
    {"locks", NULL, offsetof(Model, locks)},
    {"unlocks", NULL, offsetof(Model, unlocks)},
    {"retains", NULL, offsetof(Model, retains)},
    {"releases", NULL, offsetof(Model, releases)},
    {"autoreleases", NULL, offsetof(Model, autoreleases)},
    {"gives", NULL, offsetof(Model, gives)},
    {"lends", NULL, offsetof(Model, lends)},
    {"nonnull-elements", NULL, offsetof(Model, nonnull_elements)},
    {"bare-without", NULL, offsetof(Model, bare_without)},
};

uint32_t keys_find(Reader *reader, const YamlNode *value)
{
    const char *keys[COUNT_OF(KEYS)];
    for (size_t row = 0; row < COUNT_OF(KEYS); row++)
        keys[row] = KEYS[row].key;
    return reader_choose(reader, value->key, value->key_line, keys, COUNT_OF(keys));
}

void keys_read(Reader *reader, const YamlNode *value, uint32_t row)
{
    reader_require_value(reader, value);
    YamlNodes items = yaml_file_items(value);
    vector_each (const YamlNode, item, &items) {
        if (KEYS[row].read_item)
            KEYS[row].read_item(reader, item);
        else
            *(ParameterSet *)((char *)reader->model + KEYS[row].parameter_set) |=
                1U << reader_parameter(reader, item);
    }
}

// Returns what a model lacks for one of its keys to mean anything, or null.
static const char *find_lack(const Model *model)
{
    if ((model->is_part || model->is_detachable) && model->result != RESULT_INTO)
        return "this result needs an owner, such as 'returns: {into: 1}'";
    if (model->parts.count && !(model->frees | model->tears_down))
        return "'parts' needs 'frees' or 'tears-down'";
    if (model->is_length && !model->fills)
        return "'length' needs 'fills'";
    if (model->allocates_entries && model->allocates.at.kind != PLACE_POINTEE)
        return "'allocates-entries' needs a place such as \"allocates: '*2'\"";
    if (model->releases_chain && !model->releases)
        return "'releases-chain' needs 'releases'";
    vector_each (const Keep, keep, &model->keeps)
        if (keep->is_chained && keep->in.kind == PLACE_NONE)
            return "'chained' needs 'in'";
    return NULL;
}

void keys_complete(Reader *reader, uint32_t line)
{
    Model *model = reader->model;
    vector_each (Keep, keep, &model->keeps)
        keep->is_concurrent = model->synchronizes;
    if (model->sets_up && model->allocates.success == SUCCESS_ALWAYS)
        model->allocates.success = SUCCESS_ZERO;
    if (model->error && model->allocates.success == SUCCESS_ALWAYS)
        model->allocates.success = SUCCESS_NONZERO;
    if (find_lack(model))
        yaml_file_fail(reader->file, line, "%s", find_lack(model));
}
