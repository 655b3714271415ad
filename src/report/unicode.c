#include "report/unicode.h"

#include <string.h>

enum { REPLACEMENT = 0xfffd };

// The ranges of the second byte rule out overlong forms, surrogates, and codes above U+10FFFF.
typedef struct {
    uint8_t first_lead, last_lead, size, lowest_second, highest_second;
} Form;

static const Form forms[] = {
    {0xc2, 0xdf, 2, 0x80, 0xbf}, {0xe0, 0xe0, 3, 0xa0, 0xbf}, {0xe1, 0xec, 3, 0x80, 0xbf},
    {0xed, 0xed, 3, 0x80, 0x9f}, {0xee, 0xef, 3, 0x80, 0xbf}, {0xf0, 0xf0, 4, 0x90, 0xbf},
    {0xf1, 0xf3, 4, 0x80, 0xbf}, {0xf4, 0xf4, 4, 0x80, 0x8f},
};

// The controls, then the line separators, the marks that reorder text, and what no text may hold.
static const struct {
    uint32_t first, last;
} obeyed[] = {{0x00, 0x1f},     {0x7f, 0x9f},     {0x061c, 0x061c}, {0x200e, 0x200f},
              {0x2028, 0x202e}, {0x2066, 0x2069}, {0xfeff, 0xfeff}, {0xfffe, 0xffff}};

bool unicode_is_continuation(char byte)
{
    return ((uint8_t)byte & 0xc0) == 0x80;
}

static Character decode_form(const Form *form, const char *bytes, size_t size)
{
    if (size < 2 || (uint8_t)bytes[1] < form->lowest_second || (uint8_t)bytes[1] > form->highest_second)
        return (Character){REPLACEMENT, 1, false};
    uint32_t code = (uint8_t)bytes[0] & (0x7fU >> form->size);
    for (uint32_t index = 1; index < form->size; index++) {
        if (index == size || !unicode_is_continuation(bytes[index]))
            return (Character){REPLACEMENT, index, false};
        code = code << 6 | ((uint8_t)bytes[index] & 0x3fU);
    }
    return (Character){code, form->size, true};
}

Character unicode_decode(const char *bytes, size_t size)
{
    uint8_t lead = (uint8_t)bytes[0];
    if (lead < 0x80)
        return (Character){lead, 1, true};
    for (const Form *form = forms; form != forms + COUNT_OF(forms); form++)
        if (lead >= form->first_lead && lead <= form->last_lead)
            return decode_form(form, bytes, size);
    return (Character){REPLACEMENT, 1, false};
}

const char *unicode_repair(Arena *arena, const char *string)
{
    Text repaired = {0};
    for (const char *end = string + strlen(string); string != end;) {
        Character character = unicode_decode(string, (size_t)(end - string));
        if (character.is_valid)
            text_append_bytes(arena, &repaired, string, character.size);
        else
            text_append(arena, &repaired, "\xef\xbf\xbd");
        string += character.size;
    }
    return text_string(&repaired);
}

static bool is_obeyed(uint32_t code)
{
    for (size_t index = 0; index < COUNT_OF(obeyed); index++)
        if (code >= obeyed[index].first && code <= obeyed[index].last)
            return true;
    return false;
}

bool unicode_append_visible(Arena *arena, Text *text, const char *bytes, Character character)
{
    if (!character.is_valid) {
        for (uint32_t index = 0; index < character.size; index++)
            text_append_format(arena, text, "<%02X>", (unsigned)(uint8_t)bytes[index]);
        return false;
    }
    if (is_obeyed(character.code)) {
        text_append_format(arena, text, "<U+%04X>", (unsigned)character.code);
        return false;
    }
    text_append_bytes(arena, text, bytes, character.size);
    return true;
}

const char *unicode_visible(Arena *arena, const char *string, const char *kept)
{
    Text visible = {0};
    for (const char *end = string + strlen(string); string != end;) {
        Character character = unicode_decode(string, (size_t)(end - string));
        if (strchr(kept, *string))
            text_append_bytes(arena, &visible, string, 1);
        else
            unicode_append_visible(arena, &visible, string, character);
        string += character.size;
    }
    return text_string(&visible);
}
