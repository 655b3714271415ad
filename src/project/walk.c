#include "project/walk.h"

#include "project/disk.h"
#include "project/language.h"
#include "project/pattern.h"
#include "support/folder.h"
#include "support/self.h"

typedef struct {
    const char *folder; // that the pattern is relative to
    const char *pattern;
} IgnoreRule;

typedef struct {
    Arena *arena;
    const char *top;
    Listing *listing;
    VECTOR(IgnoreRule) rules; // outermost first
} Walk;

// Build systems keep the programs with which they probe the compiler in these.
static const char *const scratch_folders[] = {"CMakeFiles", "meson-private"};

static void read_rules(Walk *walk, const char *folder, const char *name)
{
    const char *path = path_join(walk->arena, folder, name);
    const char *error = NULL;
    const char *text = file_is_regular(path) ? disk_read_text(walk->arena, path, &error) : NULL;
    Strings lines = {0};
    disk_split_lines(walk->arena, text ? text : "", &lines);
    vector_each (const char *, line, &lines)
        if (**line != '#')
            vector_push(walk->arena, &walk->rules, (IgnoreRule){folder, *line});
}

static bool is_ignored(const Walk *walk, const char *path, bool is_directory)
{
    const char *below = NULL;
    for (uint32_t index = walk->rules.count; index-- > 0;) {
        const IgnoreRule *rule = &walk->rules.items[index];
        bool is_negated = rule->pattern[0] == '!';
        if (!below || rule->folder != rule[1].folder)
            below = path_below(rule->folder, path);
        if (pattern_matches(rule->pattern + (is_negated ? 1 : 0), below, is_directory))
            return !is_negated;
    }
    return false;
}

// Reads the rules that reach a folder from above, up to the top of its repository.
static void inherit_rules(Walk *walk, const char *repository, const char *folder)
{
    if (text_equal(folder, repository)) {
        read_rules(walk, repository, ".git/info/exclude");
        return;
    }
    const char *parent = path_directory(walk->arena, folder);
    inherit_rules(walk, repository, parent);
    read_rules(walk, parent, ".gitignore");
    // Whoever names an ignored folder wants what is in it.
    if (is_ignored(walk, folder, true))
        walk->rules.count = 0;
}

static bool is_scratch(const char *folder)
{
    for (size_t index = 0; index < COUNT_OF(scratch_folders); index++)
        if (text_equal(path_name(folder), scratch_folders[index]))
            return true;
    return false;
}

// pip and npm may install ptrlint inside the project, in venv or node_modules.
static bool is_from_package(const char *folder)
{
    return text_ends_with(folder, SELF_CLANG_FOLDER);
}

static void visit_file(Walk *walk, const char *path)
{
    Language language = language_of_path(path);
    if (language == LANGUAGE_UNKNOWN || language == LANGUAGE_IR)
        return;
    // An ignored header, such as config.h, is still one that sources include.
    if (language == LANGUAGE_HEADER || !is_ignored(walk, path, false))
        vector_push(walk->arena, &walk->listing->files, path);
}

static void visit_folder(Walk *walk, const char *folder);

// Like git, this follows no link to a folder, so it cannot loop.
static void visit(Walk *walk, const char *path)
{
    if (!file_is_directory(path))
        visit_file(walk, path);
    else if (is_scratch(path) || is_from_package(path) || is_ignored(walk, path, true))
        return;
    else if (!file_is_link(path))
        visit_folder(walk, path);
    else if (!path_below(walk->top, text_format(walk->arena, "%s/", path_resolve(walk->arena, "/", path))))
        vector_push(walk->arena, &walk->listing->links, path);
}

static void visit_folder(Walk *walk, const char *folder)
{
    FolderEntries entries = {0};
    if (!folder_list(walk->arena, folder, &entries))
        vector_push(walk->arena, &walk->listing->unreadable, folder);
    uint32_t outer_count = walk->rules.count;
    read_rules(walk, folder, ".gitignore");
    vector_each (const FolderEntry, entry, &entries)
        if (!entry->is_plain_file)
            visit(walk, path_join(walk->arena, folder, entry->name));
        else if (language_of_path(entry->name) != LANGUAGE_UNKNOWN)
            visit_file(walk, path_join(walk->arena, folder, entry->name));
    walk->rules.count = outer_count;
}

void walk_folder(Arena *arena, const char *folder, Listing *listing)
{
    Walk walk = {.arena = arena, .top = folder, .listing = listing};
    const char *repository = disk_find_upwards(arena, folder, ".git");
    if (repository)
        inherit_rules(&walk, repository, folder);
    visit_folder(&walk, folder);
}
