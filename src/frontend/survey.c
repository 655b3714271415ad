#include "frontend/survey.h"

#include "support/path.h"

#include <clang-c/Index.h>
#include <string.h>
#include <unistd.h>

// A fix must not add to what a strict build says. The build's own warning flags are not known here.
static const char *const STRICT_FLAGS[] = {"-Wall",      "-Wextra",         "-Wpedantic",       "-Wcast-qual",
                                           "-Wno-error", "-ferror-limit=0", "-U_FORTIFY_SOURCE"};

typedef struct {
    Arena *arena;
    const Compilation *compilation;
    const SurveyRequest *request;
    CXTranslationUnit unit;
    Map index_of_file;
    Strings paths;
    Text *reply;
} Surveyor;

static const char *take(Surveyor *surveyor, CXString string)
{
    const char *bytes = clang_getCString(string);
    const char *copy = text_format(surveyor->arena, "%s", bytes ? bytes : "");
    clang_disposeString(string);
    return copy;
}

static const char *path_of(Surveyor *surveyor, CXFile file)
{
    if (!file)
        return "";
    uint32_t *index = map_at(surveyor->arena, &surveyor->index_of_file, (uintptr_t)file);
    if (*index == NONE) {
        const char *name = take(surveyor, clang_getFileName(file));
        *index = vector_push(surveyor->arena, &surveyor->paths,
                             path_resolve(surveyor->arena, surveyor->compilation->directory, name));
    }
    return surveyor->paths.items[*index];
}

static uint32_t offset_of(CXSourceLocation location)
{
    unsigned offset = 0;
    clang_getExpansionLocation(location, NULL, NULL, NULL, &offset);
    return offset;
}

static Sight sight_at(Surveyor *surveyor, SightKind kind, CXSourceLocation location)
{
    CXFile file = NULL;
    unsigned offset = 0;
    (kind == SIGHT_REFERENCE ? clang_getSpellingLocation : clang_getExpansionLocation)(location, &file, NULL,
                                                                                       NULL, &offset);
    return (Sight){{kind, clang_Location_isInSystemHeader(location) != 0, offset, offset, offset},
                   path_of(surveyor, file),
                   "",
                   ""};
}

static Sight sight_of(Surveyor *surveyor, SightKind kind, CXCursor cursor)
{
    Sight sight = sight_at(surveyor, kind, clang_getCursorLocation(cursor));
    CXSourceRange extent = clang_getCursorExtent(cursor);
    sight.at.start = offset_of(clang_getRangeStart(extent));
    sight.at.end = offset_of(clang_getRangeEnd(extent));
    sight.name = take(surveyor, clang_getCursorSpelling(cursor));
    return sight;
}

static void add(Surveyor *surveyor, Sight sight)
{
    const char *strings[] = {sight.path, sight.name, sight.text};
    text_append_bytes(surveyor->arena, surveyor->reply, &sight.at, sizeof sight.at);
    for (size_t index = 0; index < COUNT_OF(strings); index++)
        text_append_bytes(surveyor->arena, surveyor->reply, strings[index], strlen(strings[index]) + 1);
}

static bool is_wanted(Surveyor *surveyor, CXCursor function)
{
    return clang_getCursorKind(function) == CXCursor_FunctionDecl &&
           clang_getCursorLinkage(function) == CXLinkage_External &&
           name_map_get(&surveyor->request->functions, take(surveyor, clang_getCursorSpelling(function))) !=
               NONE;
}

static void add_function(Surveyor *surveyor, CXCursor function)
{
    add(surveyor,
        sight_of(surveyor, clang_isCursorDefinition(function) ? SIGHT_DEFINITION : SIGHT_DECLARATION,
                 function));
    for (int index = 0; index < clang_Cursor_getNumArguments(function); index++)
        add(surveyor,
            sight_of(surveyor, SIGHT_PARAMETER, clang_Cursor_getArgument(function, (unsigned)index)));
}

// Of the system's macros, only these two kinds are meant for its users.
static bool is_for_users(const Sight *macro)
{
    return *macro->path && (!macro->at.is_system || text_equal(macro->name, "noreturn") ||
                            text_equal(macro->name, "NS_NOESCAPE"));
}

static void add_macro(Surveyor *surveyor, CXCursor cursor)
{
    enum { LONGEST_ANNOTATION = 20 }; // in tokens
    Sight macro = sight_of(surveyor, SIGHT_MACRO, cursor);
    if (!is_for_users(&macro))
        return;
    CXToken *tokens = NULL;
    unsigned count = 0;
    clang_tokenize(surveyor->unit, clang_getCursorExtent(cursor), &tokens, &count);
    Text text = {0};
    for (unsigned index = 1; index < count && count <= LONGEST_ANNOTATION; index++)
        if (clang_getTokenKind(tokens[index]) != CXToken_Comment)
            text_append(surveyor->arena, &text,
                        take(surveyor, clang_getTokenSpelling(surveyor->unit, tokens[index])));
    clang_disposeTokens(surveyor->unit, tokens, count);
    macro.text = text_string(&text);
    if (text.count)
        add(surveyor, macro);
}

static void add_preprocessed(Surveyor *surveyor, CXCursor cursor)
{
    if (cursor.kind == CXCursor_MacroDefinition) {
        add_macro(surveyor, cursor);
    } else if (cursor.kind == CXCursor_InclusionDirective) {
        Sight include = sight_of(surveyor, SIGHT_INCLUDE, cursor);
        include.name = path_of(surveyor, clang_getIncludedFile(cursor));
        add(surveyor, include);
    } else if (cursor.kind == CXCursor_MacroExpansion && surveyor->request->files.count) {
        Sight expansion = sight_of(surveyor, SIGHT_EXPANSION, cursor);
        if (name_map_get(&surveyor->request->files, expansion.path) != NONE)
            add(surveyor, expansion);
    }
}

static enum CXChildVisitResult visit(CXCursor cursor, CXCursor parent, CXClientData data)
{
    (void)parent;
    Surveyor *surveyor = data;
    if (clang_isPreprocessing(cursor.kind))
        add_preprocessed(surveyor, cursor);
    else if (is_wanted(surveyor, cursor))
        add_function(surveyor, cursor);
    else if (cursor.kind == CXCursor_DeclRefExpr && is_wanted(surveyor, clang_getCursorReferenced(cursor)))
        add(surveyor, sight_at(surveyor, SIGHT_REFERENCE, clang_getCursorLocation(cursor)));
    return CXChildVisit_Recurse;
}

static void add_diagnostics(Surveyor *surveyor)
{
    for (unsigned index = 0; index < clang_getNumDiagnostics(surveyor->unit); index++) {
        CXDiagnostic diagnostic = clang_getDiagnostic(surveyor->unit, index);
        Sight sight = sight_at(surveyor, SIGHT_DIAGNOSTIC, clang_getDiagnosticLocation(diagnostic));
        const char *flag = take(surveyor, clang_getDiagnosticOption(diagnostic, NULL));
        sight.text = take(surveyor, clang_getDiagnosticSpelling(diagnostic));
        sight.name = *flag ? flag : sight.text;
        if (clang_getDiagnosticSeverity(diagnostic) >= CXDiagnostic_Warning)
            add(surveyor, sight);
        clang_disposeDiagnostic(diagnostic);
    }
}

static bool parse(Surveyor *surveyor, unsigned options)
{
    Arena *arena = surveyor->arena;
    const Compilation *compilation = surveyor->compilation;
    Strings command = {0};
    frontend_start_command(arena, &command);
    vector_each (const char *const, flag, &compilation->flags)
        vector_push(arena, &command, *flag);
    for (size_t index = 0; index < COUNT_OF(STRICT_FLAGS); index++)
        vector_push(arena, &command, STRICT_FLAGS[index]);
    VECTOR(struct CXUnsavedFile) files = {0};
    vector_each (const EditedFile, file, &compilation->edited_files)
        vector_push(arena, &files,
                    (struct CXUnsavedFile){file->path, text_string(&file->contents), file->contents.count});
    for (uint32_t index = 0; index < compilation->virtual_file_count; index++) {
        const VirtualFile *file = &compilation->virtual_files[index];
        vector_push(arena, &files,
                    (struct CXUnsavedFile){file->path, file->contents, strlen(file->contents)});
    }
    return clang_parseTranslationUnit2FullArgv(clang_createIndex(0, 0), compilation->path, command.items,
                                               (int)command.count, files.items, files.count, options,
                                               &surveyor->unit) == CXError_Success;
}

bool survey_unit(Arena *arena, const Compilation *compilation, const SurveyRequest *request, Text *reply)
{
    Surveyor surveyor = {.arena = arena, .compilation = compilation, .request = request, .reply = reply};
    bool wants_text = request->functions.count || request->files.count;
    if (chdir(compilation->directory) != 0 ||
        !parse(&surveyor, wants_text ? CXTranslationUnit_DetailedPreprocessingRecord : 0))
        return false;
    if (wants_text)
        clang_visitChildren(clang_getTranslationUnitCursor(surveyor.unit), visit, &surveyor);
    add_diagnostics(&surveyor);
    return true;
}

Sights survey_read(Arena *arena, const Text *reply)
{
    Sights sights = {0};
    const char *next = text_string(reply);
    for (const char *end = next + reply->count; next < end;) {
        Sight sight;
        memcpy(&sight.at, next, sizeof sight.at);
        next += sizeof sight.at;
        const char **strings[] = {&sight.path, &sight.name, &sight.text};
        for (size_t index = 0; index < COUNT_OF(strings); next += strlen(next) + 1)
            *strings[index++] = next;
        vector_push(arena, &sights, sight);
    }
    return sights;
}
