// A field copies a text, but keeps the address of a counter. Its kind is not known here.
#include <stdio.h>
#include <string.h>

enum kind { TEXT = 1, COUNTER };
struct field { enum kind kind; char *text; const void *counter; };

static void field_set(struct field *field, const void *value)
{
    if (field->kind == COUNTER)
        field->counter = value;
    else
        field->text = strdup(value);
}

void show_number(struct field *field, int number)
{
    char digits[16];
    snprintf(digits, sizeof digits, "%d", number);
    field_set(field, digits);
}

void show_counter(struct field *field)
{
    int count = 0;
    field->kind = COUNTER;
    field_set(field, &count); // expect: stack-escape
}
