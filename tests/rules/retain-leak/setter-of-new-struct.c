#include "UIKit.h"

void *calloc(unsigned long, unsigned long);
void free(void *);

struct label {
    CFTypeRef text;
};

static void label_set_default(struct label *label, CFTypeRef text)
{
    label->text = CFRetain(text);
}

static void label_set_text(struct label *label, CFTypeRef text)
{
    label->text = CFRetain(text); // expect: retain-leak
}

struct label *label_new(CFTypeRef text)
{
    struct label *label = calloc(1, sizeof *label);
    if (label)
        label_set_default(label, text);
    return label;
}

void label_rename(struct label *label, CFTypeRef text)
{
    label_set_text(label, text);
}

void label_free(struct label *label)
{
    CFRelease(label->text);
    free(label);
}
