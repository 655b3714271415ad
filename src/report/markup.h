// Writes users' text into HTML, where it must stay text.
#ifndef PTRLINT_REPORT_MARKUP_H
#define PTRLINT_REPORT_MARKUP_H

#include "report/unicode.h"

// Appends the character at `bytes`, with a stand-in for a control other than a tab.
void markup_append(Arena *arena, Text *html, const char *bytes, Character character);

// Returns a string as an element's content, or as an attribute's value between double quotes.
const char *markup_text(Arena *arena, const char *string);

// Likewise, but lines stay lines.
const char *markup_lines(Arena *arena, const char *string);

// Likewise, for a sentence of a rule's page, where backquotes enclose code.
const char *markup_prose(Arena *arena, const char *markdown);

#endif
