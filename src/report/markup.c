#include "report/markup.h"

#include <limits.h>

static void append_escaped(Arena *arena, Text *html, const char *string)
{
    static const char *const entities[UCHAR_MAX + 1] = {
        ['&'] = "&amp;", ['<'] = "&lt;", ['>'] = "&gt;", ['"'] = "&quot;"};
    for (; *string; string++) {
        const char *entity = entities[(uint8_t)*string];
        if (entity)
            text_append(arena, html, entity);
        else
            text_append_bytes(arena, html, string, 1);
    }
}

void markup_append(Arena *arena, Text *html, const char *bytes, Character character)
{
    Text visible = {0};
    if (character.code == '\t')
        text_append(arena, &visible, "\t");
    else
        unicode_append_visible(arena, &visible, bytes, character);
    append_escaped(arena, html, text_string(&visible));
}

static const char *escape(Arena *arena, const char *string, const char *kept)
{
    Text html = {0};
    append_escaped(arena, &html, unicode_visible(arena, string, kept));
    return text_string(&html);
}

const char *markup_text(Arena *arena, const char *string)
{
    return escape(arena, string, "");
}

const char *markup_lines(Arena *arena, const char *string)
{
    return escape(arena, string, "\n\t");
}

const char *markup_prose(Arena *arena, const char *markdown)
{
    Text html = {0};
    bool is_code = false;
    for (const char *byte = markup_text(arena, markdown); *byte; byte++) {
        if (*byte == '`')
            text_append(arena, &html, is_code ? "</code>" : "<code>");
        else
            text_append_bytes(arena, &html, byte, 1);
        is_code ^= *byte == '`';
    }
    return text_string(&html);
}
