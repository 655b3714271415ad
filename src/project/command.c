#include "project/command.h"

#include "project/disk.h"
#include "project/shell.h"

#include <string.h>

// Far more than any build uses, so only a file that names itself gets there.
enum { RESPONSE_FILE_LIMIT = 256 };

static const struct {
    const char *name;
    CompilerKind kind;
} compilers[] = {
    {"cc", COMPILER_GCC},  {"gcc", COMPILER_GCC}, {"clang", COMPILER_CLANG},
    {"c++", COMPILER_CXX}, {"g++", COMPILER_CXX}, {"clang++", COMPILER_CXX},
};

CompilerName command_compiler_name(const char *program)
{
    const char *name = path_name(program);
    for (const char *part = name; *part; part += *part == '-') {
        size_t length = strcspn(part, "-.0123456789");
        for (size_t row = 0; row < COUNT_OF(compilers); row++)
            if (strlen(compilers[row].name) == length && text_starts_with(part, compilers[row].name))
                return (CompilerName){compilers[row].kind, part == name ? 0 : (size_t)(part - name) - 1};
        part += strcspn(part, "-");
    }
    return (CompilerName){COMPILER_UNKNOWN, 0};
}

static bool is_compiler_argument(const char *word)
{
    return text_equal(word, "-c") || text_equal(word, "-o") || text_starts_with(word, "-I") ||
           text_starts_with(word, "-D");
}

// Whatever precedes the compiler is a wrapper, its options or an assignment, so wrappers need no list.
static uint32_t find_compiler(const Strings *words)
{
    for (uint32_t index = 0; index < words->count && !is_compiler_argument(words->items[index]); index++) {
        const char *word = words->items[index];
        if (word[0] != '-' && !strchr(word, '=') && command_compiler_name(word).kind != COMPILER_UNKNOWN)
            return index;
    }
    return 0;
}

static bool ends_command(const char *word)
{
    return text_equal(word, "&&") || text_equal(word, "||") || text_equal(word, ";") || text_equal(word, "|");
}

const char *command_unwrap(Arena *arena, const Strings *words, Strings *arguments)
{
    uint32_t compiler = find_compiler(words);
    for (uint32_t index = compiler + 1; index < words->count && !ends_command(words->items[index]); index++)
        vector_push(arena, arguments, words->items[index]);
    return words->items[compiler];
}

static void push_reversed(Arena *arena, Strings *stack, const Strings *words)
{
    for (uint32_t index = words->count; index-- > 0;)
        vector_push(arena, stack, words->items[index]);
}

static bool push_response_file(Arena *arena, const char *path, Strings *stack, const char **error)
{
    const char *text = disk_read_text(arena, path, error);
    Strings words = {0};
    if (!text) {
        *error = text_format(arena, "cannot read the response file %s", *error);
        return false;
    }
    if (!shell_split(arena, text, &words)) {
        *error = text_format(arena, "the response file %s has a quote that is never closed", path);
        return false;
    }
    push_reversed(arena, stack, &words);
    return true;
}

// Apple's linker takes paths such as @rpath/libz.dylib, which are not response files.
static bool is_response_file(const char *word)
{
    return word[0] == '@' && !text_starts_with(word, "@rpath") && !text_starts_with(word, "@loader_path") &&
           !text_starts_with(word, "@executable_path");
}

bool command_expand(Arena *arena, const char *directory, const Strings *arguments, Strings *expanded,
                    const char **error)
{
    Strings stack = {0};
    push_reversed(arena, &stack, arguments);
    for (uint32_t file_count = 0; stack.count;) {
        const char *word = vector_pop(&stack);
        if (!is_response_file(word)) {
            vector_push(arena, expanded, word);
        } else if (++file_count > RESPONSE_FILE_LIMIT) {
            *error = text_format(arena, "the response file %s includes itself", word + 1);
            return false;
        } else if (!push_response_file(arena, path_join(arena, directory, word + 1), &stack, error)) {
            return false;
        }
    }
    return true;
}
