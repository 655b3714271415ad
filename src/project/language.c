#include "project/language.h"

#include "support/path.h"

#include <string.h>

static const struct {
    const char *extensions; // each followed by a space
    Language language;
} languages[] = {
    {".c .i ", LANGUAGE_C},
    {".m .mi ", LANGUAGE_OBJECTIVE_C},
    {".h .pch .inc .def .inl ", LANGUAGE_HEADER},
    {".ll .bc ", LANGUAGE_IR},
    {".cc .cp .cpp .cxx .c++ .C .CPP .cppm .ixx .mm .M .cu .swift .s .S .sx .asm ", LANGUAGE_OTHER},
    {".hh .hpp .hxx .h++ ", LANGUAGE_OTHER},
};

Language language_of_path(const char *path)
{
    const char *extension = strrchr(path_name(path), '.');
    if (!extension)
        return LANGUAGE_UNKNOWN;
    size_t length = strlen(extension);
    for (size_t row = 0; row < COUNT_OF(languages); row++)
        for (const char *known = languages[row].extensions; *known; known = strchr(known, ' ') + 1)
            if (strncmp(known, extension, length) == 0 && known[length] == ' ')
                return languages[row].language;
    return LANGUAGE_UNKNOWN;
}

Language language_of_option(const char *name)
{
    if (text_equal(name, "c") || text_equal(name, "cpp-output"))
        return LANGUAGE_C;
    if (text_equal(name, "objective-c") || text_equal(name, "objective-c-cpp-output"))
        return LANGUAGE_OBJECTIVE_C;
    if (text_equal(name, "c-header") || text_equal(name, "objective-c-header"))
        return LANGUAGE_HEADER;
    return text_equal(name, "none") ? LANGUAGE_UNKNOWN : LANGUAGE_OTHER;
}

bool language_is_compiled(Language language)
{
    return language == LANGUAGE_C || language == LANGUAGE_OBJECTIVE_C;
}
