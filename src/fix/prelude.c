#include "fix/prelude.h"

#include <string.h>

const char *prelude_macro(Mark mark)
{
    return mark == MARK_NOESCAPE       ? "PTRLINT_NOESCAPE"
           : mark == MARK_NONNULL_TYPE ? "PTRLINT_NONNULL"
                                       : "PTRLINT_NULLABLE";
}

static int nesting_of(const Document *document, TokenId id)
{
    return document_is_directive(document, id, "if ifdef ifndef") -
           document_is_directive(document, id, "endif");
}

// Returns the #endif of a condition that holds the whole file, with no #else; or NONE.
static TokenId guard_end(const Document *document)
{
    if (!document_is_directive(document, 0, "if ifndef") ||
        !document_is_directive(document, document_line_end(document, 0), "define"))
        return NONE;
    int depth = 0;
    for (TokenId id = 0; id < document->tokens.count; id = document_line_end(document, id)) {
        depth += nesting_of(document, id);
        if (!depth || (depth == 1 && document_is_directive(document, id, "else elif")))
            return !depth && document_line_end(document, id) >= document->tokens.count ? id : NONE;
    }
    return NONE;
}

// A comment may start on the line and go on below it.
static uint32_t line_after(const Document *document, uint32_t offset)
{
    vector_each (const Token, comment, &document->comments)
        if (comment->start >= offset && comment->start < document_next_line(document, offset))
            offset = comment->end;
    return document_next_line(document, offset);
}

// A comment with no blank line below it belongs to what follows.
static uint32_t after_heading(const Document *document)
{
    const char *bytes = text_string(&document->text);
    uint32_t offset = lexer_mark_size(bytes, document->text.count);
    vector_each (const Token, comment, &document->comments) {
        uint32_t below = document_next_line(document, comment->end);
        if (below <= document_token(document, 0).start &&
            comment->end + strspn(bytes + comment->end, " \t\r\n") >= document_next_line(document, below))
            return below;
    }
    return offset;
}

// Returns a place that comes before all code in every configuration: below the guard and the first includes.
static uint32_t top_of(const Document *document)
{
    bool is_guarded = guard_end(document) != NONE;
    TokenId guard = is_guarded ? document_line_end(document, 0) : NONE;
    uint32_t offset = after_heading(document);
    int depth = -is_guarded;
    for (TokenId id = 0; document_token(document, id).is_in_directive; id = document_line_end(document, id)) {
        depth += nesting_of(document, id);
        if (!depth && (id == guard || document_is_directive(document, id, "include import") ||
                       document_is(document, id + 2, "once")))
            offset = line_after(document, document_token(document, document_line_end(document, id) - 1).end);
    }
    return offset;
}

// A blank line sets it apart, on the side where the file has none yet.
static void insert_at_top(Arena *arena, const Document *document, EditRank rank, const char *lines,
                          Edits *edits)
{
    uint32_t offset = top_of(document);
    const char *rest = text_string(&document->text) + offset;
    bool has_blank_below =
        offset > lexer_mark_size(document->text.items, document->text.count) && strspn(rest, "\r\n");
    const char *text =
        document_lines(arena, document, text_format(arena, has_blank_below ? "\n%s" : "%s\n", lines));
    vector_push(arena, edits, (Edit){document->path, offset, offset, rank, "", text, ""});
}

void prelude_define(Arena *arena, const Document *document, Mark mark, Edits *edits)
{
    const char *name = prelude_macro(mark);
    const char *meaning = mark == MARK_NOESCAPE ? "__attribute__((noescape))" : marks_word(mark);
    const char *lines =
        text_format(arena, "#ifndef %s\n#ifdef __clang__\n#define %s %s\n#else\n#define %s\n#endif\n#endif\n",
                    name, name, meaning, name);
    insert_at_top(arena, document, RANK_DEFINITION, lines, edits);
}

void prelude_allow_nullability(Arena *arena, const Document *document, Edits *edits)
{
    insert_at_top(arena, document, RANK_PRAGMA,
                  "#ifdef __clang__\n#pragma clang diagnostic push\n"
                  "#pragma clang diagnostic ignored \"-Wnullability-completeness\"\n"
                  "#pragma clang diagnostic ignored \"-Wnullability-extension\"\n#endif\n",
                  edits);
    TokenId guard = guard_end(document);
    uint32_t end = document_token(document, guard).start;
    bool ends_line = strchr("\r\n", document->text.items[end - 1]);
    const char *lines = text_format(arena, "%s#ifdef __clang__\n#pragma clang diagnostic pop\n#endif\n%s",
                                    guard != NONE ? ""
                                    : ends_line   ? "\n"
                                                  : "\n\n",
                                    guard != NONE ? "\n" : "");
    vector_push(
        arena, edits,
        (Edit){document->path, end, end, RANK_PRAGMA, "", document_lines(arena, document, lines), ""});
}
