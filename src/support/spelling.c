#include "support/spelling.h"

#include <ctype.h>
#include <string.h>

enum { LONGEST_NAME = 63 };

static size_t smaller(size_t left, size_t right)
{
    return left < right ? left : right;
}

static bool same_letter(char left, char right)
{
    return tolower((unsigned char)left) == tolower((unsigned char)right);
}

// Counts the insertions, deletions, replacements and swaps of neighbours between two names, ignoring case.
static size_t edit_distance(const char *left, size_t left_size, const char *right, size_t right_size)
{
    unsigned char costs[LONGEST_NAME + 1][LONGEST_NAME + 1] = {{0}};
    for (size_t i = 0; i <= left_size; i++) {
        for (size_t j = 0; j <= right_size; j++) {
            size_t cost = i + j;
            if (i > 0 && j > 0)
                cost = smaller(smaller(costs[i - 1][j], costs[i][j - 1]) + 1,
                               costs[i - 1][j - 1] + (same_letter(left[i - 1], right[j - 1]) ? 0U : 1U));
            if (i > 1 && j > 1 && same_letter(left[i - 1], right[j - 2]) &&
                same_letter(left[i - 2], right[j - 1]))
                cost = smaller(cost, costs[i - 2][j - 2] + 1U);
            costs[i][j] = (unsigned char)cost;
        }
    }
    return costs[left_size][right_size];
}

void spelling_consider(Spelling *spelling, const char *candidate)
{
    size_t word_size = strlen(spelling->word);
    size_t candidate_size = strlen(candidate);
    if (word_size > LONGEST_NAME || candidate_size > LONGEST_NAME)
        return;
    size_t distance = edit_distance(spelling->word, word_size, candidate, candidate_size);
    // About one slip in three letters, and something of the word must be left.
    bool is_close = distance <= (word_size + 2) / 3 && distance < word_size;
    if (is_close && (!spelling->nearest || distance < spelling->distance)) {
        spelling->nearest = candidate;
        spelling->distance = distance;
    }
}

const char *spelling_nearest(const char *word, const char *const *names, size_t count)
{
    Spelling spelling = {.word = word};
    for (size_t i = 0; i < count; i++)
        spelling_consider(&spelling, names[i]);
    return spelling.nearest;
}

const char *spelling_hint(Arena *arena, const char *nearest)
{
    return nearest ? text_format(arena, "; did you mean '%s'?", nearest) : "";
}
