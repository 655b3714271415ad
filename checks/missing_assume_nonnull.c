#include "checks/methods/audit.h"

#include "support/path.h"

#include <string.h>

typedef struct {
    const Method *first; // of those that have a pointer with no nullability
    uint32_t open_count;
} Header;

typedef VECTOR(Header) Headers;

static uint32_t count_open_pointers(const Method *method)
{
    uint32_t count = 0;
    uint32_t last = method->flags & METHOD_OF_PROPERTY ? 0 : overrides_parameter_count(method);
    for (uint32_t number = 0; number <= last; number++) {
        const Declared *declared = overrides_declared(method, number);
        count += declared->kind >= DECLARED_POINTER &&
                 !(declared->flags & (DECLARED_NULLABILITY | DECLARED_UNSPECIFIED));
    }
    return count;
}

static Headers find_headers(Arena *arena, const Overrides *overrides)
{
    Headers headers = {0};
    NameMap indices = {0};
    vector_each (const Method, method, &overrides->methods) {
        if (!method->unit || method->body || !text_ends_with(method->location.path, ".h") ||
            !count_open_pointers(method))
            continue;
        uint32_t *index = name_map_at(arena, &indices, method->location.path);
        if (*index >= headers.count)
            *index = vector_push(arena, &headers, (Header){method, 0});
        Header *header = &headers.items[*index];
        header->open_count += count_open_pointers(method);
        if (method->location.line < header->first->location.line)
            header->first = method;
    }
    return headers;
}

static bool has_region(const Facts *facts, const char *path)
{
    vector_each (const ProjectText, text, &facts->texts)
        if (text_equal(text->path, path))
            return strstr(text_string(&text->contents), "ASSUME_NONNULL_BEGIN") ||
                   strstr(text_string(&text->contents), "assume_nonnull begin");
    return false;
}

static bool has_definition_in(const OverrideSet *set, const char *owner)
{
    vector_each (const Method *const, method, &set->definitions)
        if (text_equal((*method)->owner, owner))
            return true;
    return false;
}

// Without a class's own bodies, an audit would have nothing to go by. A protocol needs none.
static bool is_implemented(const Overrides *overrides, const char *path)
{
    vector_each (const OverrideSet, set, &overrides->sets)
        vector_each (const Method *const, method, &set->declarations)
            if (!set->has_unseen_body && text_equal((*method)->location.path, path) &&
                (hierarchy_is_protocol((*method)->owner) || has_definition_in(set, (*method)->owner)))
                return true;
    return false;
}

static void run_once(const Checker *checker)
{
    const Overrides *overrides = suggestions_overrides(checker);
    Headers headers = find_headers(checker->arena, overrides);
    vector_each (const Header, header, &headers) {
        Location place = header->first->location;
        if (has_region(checker->facts, place.path) || !is_implemented(overrides, place.path))
            continue;
        Finding *finding =
            findings_add(checker->findings, &missing_assume_nonnull.rule, header->first->owner, place, NULL,
                         "'%s' is not audited for nullability, and leaves it open for %u pointer%s",
                         path_name(place.path), header->open_count, header->open_count == 1 ? "" : "s");
        finding->remedy =
            (Remedy){ANNOTATION_AUDIT, .markings = audit_header(checker->findings->arena,
                                                                suggestions_nil_facts(checker), place.path)};
    }
}

const Check missing_assume_nonnull = {
    {"missing-assume-nonnull", "extra", LEVEL_NOTE}, .run_once = run_once, .is_proved = true};
