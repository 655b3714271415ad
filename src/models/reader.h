// Reads the values that the keys of a model file share. A mistake is recorded in the file, and reading goes
// on.
#ifndef PTRLINT_MODELS_READER_H
#define PTRLINT_MODELS_READER_H

#include "models/model.h"
#include "support/yaml_file.h"

// The keys that say what an entry is about. All but the first two describe conventions.
typedef enum {
    SUBJECT_FUNCTION,
    SUBJECT_METHOD,
    SUBJECT_FUNCTION_WORD,
    SUBJECT_FUNCTION_PREFIX,
    SUBJECT_TYPE,
    SUBJECT_ERROR_TYPE,
    SUBJECT_METHOD_FAMILY,
} Subject;

typedef struct {
    Subject subject;
    YamlNodes names;
    Model model; // without a name
} ModelEntry;

typedef struct {
    YamlFile *file;
    const YamlNode *node; // of the entry
    ModelEntry *entry;
    Model *model; // the entry's own, or one of its cases
} Reader;

// What an entry without keys says.
#define MODEL_BLANK ((Model){.memory = {READS | WRITES, READS | WRITES, READS | WRITES}})

// Returns which of the words `text` is, or 0 after a mistake.
uint32_t reader_choose(Reader *reader, const char *text, uint32_t line, const char *const *words,
                       size_t count);

#define READER_CHOOSE(reader, node, words) \
    reader_choose(reader, (node)->text, (node)->line, words, COUNT_OF(words))

uint32_t reader_parse_parameter(Reader *reader, const char *text, uint32_t line);
uint32_t reader_parameter(Reader *reader, const YamlNode *node);
ParameterSet reader_parameters(Reader *reader, const YamlNode *node);
Place reader_place(Reader *reader, const YamlNode *node);
Places reader_places(Reader *reader, const YamlNode *node);
void reader_names(Reader *reader, const YamlNode *node, Strings *names);
ArgumentTest reader_test(Reader *reader, const YamlNode *node, bool is_negated);

// A value that was forgotten must not be read as "nothing".
void reader_require_value(Reader *reader, const YamlNode *value);

// Finds a map's value for each of the keys, of which the first `required` must be there. Any other that is
// left out gets an empty node.
void reader_fields(Reader *reader, const YamlNode *map, const char *const *keys, size_t count,
                   size_t required, const YamlNode **values);

#endif
