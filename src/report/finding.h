// Findings as data, and the rules that they belong to.
#ifndef PTRLINT_REPORT_FINDING_H
#define PTRLINT_REPORT_FINDING_H

#include "ir/witness.h"
#include "report/edit.h"

typedef enum { LEVEL_NOTE, LEVEL_WARNING, LEVEL_ERROR } Level;

// What users know a rule by. Its page is rules/NAME.md.
typedef struct {
    const char *name;
    const char *group;
    Level level;
} Rule;

typedef VECTOR(const Rule *) Rules;

typedef enum {
    ANNOTATION_NONE,
    ANNOTATION_NOESCAPE,
    ANNOTATION_NONNULL, // of a parameter or of the result, like the next
    ANNOTATION_NULLABLE,
    ANNOTATION_READONLY,
    ANNOTATION_PURE,
    ANNOTATION_CONST,
    ANNOTATION_MALLOC,
    ANNOTATION_NORETURN,
    ANNOTATION_COLD,
    ANNOTATION_RESETTABLE,  // a property that takes nil, and never gives it
    ANNOTATION_UNSPECIFIED, // nothing is known of its nullability
    ANNOTATION_AUDIT,       // a whole header gets its nullability, and a region that assumes nonnull
} Annotation;

// An annotation for one declaration of a method's result, a parameter or a property.
typedef struct {
    Location location; // of the name, or of a method's sign
    const char *name;  // in place of that, "f 2" for a function's parameter and "f 0" for its result; or ""
    uint32_t annotation;
} Marking;

typedef VECTOR(Marking) Markings;

// The change that answers a finding: an annotation of its function, or the removal of some calls.
typedef struct {
    Annotation annotation;
    uint32_t parameter; // counted from 1, or 0
    VECTOR(Location) calls;
    Markings markings;    // of a method's annotation, or of an audit
    const char *obstacle; // why it cannot be made, or null
    Edits edits;          // once they have been planned
} Remedy;

static inline bool remedy_is_possible(const Remedy *remedy)
{
    return (remedy->annotation || remedy->calls.count) && !remedy->obstacle;
}

// What a finding has in common with others of its rule.
typedef struct {
    uint64_t key;
    uint64_t fewest; // with this key, for the first to stand for all; 0 if it never does
} Cluster;

typedef struct {
    const Rule *rule;
    Location location;
    Level level;      // its rule's, unless the configuration sets another
    bool is_harmless; // true but of no consequence today, so a note whatever its rule's level
    Cluster cluster;
    const char *message;
    const char *function; // the function that the finding is about
    Witness witness;
    Remedy remedy;
} Finding;

typedef struct {
    Arena *arena; // holds the list and everything that the findings point at, apart from paths
    VECTOR(Finding) list;
} Findings;

// Why a part of the job was not done.
typedef struct {
    const char *path; // the file that it is about, or null
    const char *message;
} Problem;

typedef VECTOR(Problem) Problems;

// Returns a problem's first line, with the compiler's first error if it quotes any.
const char *problem_gist(Arena *arena, const Problem *problem);

// Adds a finding with a copy of the witness, which may be null. It stays in place until the next.
Finding *findings_add(Findings *findings, const Rule *rule, const char *function, Location location,
                      const Witness *witness, const char *format, ...) PRINTF_LIKE(6, 7);

// Sorts by place, and keeps one of those that agree in rule, place and message, whatever order they came in.
void findings_sort(Findings *findings);

// Likewise for a list of remarks on places.
void findings_sort_steps(Witness *steps);

// Returns what a remedy does, as a command.
const char *remedy_title(const Remedy *remedy);

// Whether a word is a rule's name, its group's, or "all".
bool rule_is_called(const Rule *rule, const char *word);

// Removes the findings for which a function returns false, and returns how many those were.
uint32_t findings_keep(Findings *findings, bool (*is_kept)(void *context, const Finding *finding),
                       void *context);

// Makes notes of all but the first warning of each cluster. It is for the findings that the user will see,
// since one that is hidden stands for nothing.
void findings_thin_out(Arena *arena, Findings *findings);

// Returns how many findings have a level.
uint32_t findings_count(const Findings *findings, Level level);

// Returns "note", "warning" or "error".
const char *level_name(Level level);

#endif
