#include "driver/prefix_choice.h"

enum { START_COST = 400000 }; // of a worker that writes a prefix

typedef struct {
    uint64_t key;
    int64_t saved;      // by all its users
    int64_t most_added; // to what one of them has already
    bool is_beaten;     // one of its users has a better one
} Candidate;

typedef struct {
    Arena arena;
    VECTOR(Candidate) candidates;
    Map index_of_key;
} Round;

static uint64_t weight_of(const PrefixUser *user, const Opening *opening)
{
    return opening->weight + (user->is_eager ? START_COST + 4 * PREFIX_LOAD_COST : 0);
}

static int64_t added_by(const PrefixUser *user, const Opening *opening)
{
    return (int64_t)weight_of(user, opening) - (int64_t)user->covered;
}

int64_t prefix_choice_cost(int64_t weight)
{
    return START_COST + (PREFIX_FEWEST_USERS - 1) * weight;
}

static int64_t profit_of(const Candidate *candidate)
{
    return candidate->saved - prefix_choice_cost(candidate->most_added);
}

static void count_savings(Round *round, const PrefixUser *user)
{
    vector_each (const Opening, opening, &user->openings) {
        int64_t added = added_by(user, opening);
        if (added <= PREFIX_LOAD_COST)
            continue;
        uint32_t *index = map_at(&round->arena, &round->index_of_key, opening->key);
        if (*index == NONE)
            *index = vector_push(&round->arena, &round->candidates, (Candidate){.key = opening->key});
        Candidate *candidate = &round->candidates.items[*index];
        candidate->saved += added - PREFIX_LOAD_COST;
        candidate->most_added = added > candidate->most_added ? added : candidate->most_added;
    }
}

// The candidates of one user would save the same work, so only the best can be chosen in a round.
static void hold_contest(Round *round, const PrefixUser *user)
{
    Candidate *best = NULL;
    vector_each (const Opening, opening, &user->openings) {
        if (added_by(user, opening) <= PREFIX_LOAD_COST)
            continue;
        Candidate *candidate = &round->candidates.items[map_get(&round->index_of_key, opening->key)];
        if (best && profit_of(candidate) <= profit_of(best)) {
            candidate->is_beaten |= candidate != best;
            continue;
        }
        if (best)
            best->is_beaten = true;
        best = candidate;
    }
}

// Returns whether any was added.
static bool choose_more(Arena *arena, Map *chosen, const PrefixUser *users, uint32_t count)
{
    Round round = {0};
    for (uint32_t index = 0; index < count; index++)
        count_savings(&round, &users[index]);
    for (uint32_t index = 0; index < count; index++)
        hold_contest(&round, &users[index]);
    bool has_added = false;
    vector_each (const Candidate, candidate, &round.candidates)
        if (!candidate->is_beaten && profit_of(candidate) > 0)
            has_added |= map_add(arena, chosen, candidate->key);
    arena_free(&round.arena);
    return has_added;
}

Map prefix_choice_make(Arena *arena, PrefixUser *users, uint32_t count)
{
    Map chosen = {0};
    while (choose_more(arena, &chosen, users, count))
        for (PrefixUser *user = users; user < users + count; user++)
            vector_each (const Opening, opening, &user->openings)
                if (map_get(&chosen, opening->key) != NONE)
                    user->covered = weight_of(user, opening);
    return chosen;
}

bool prefix_choice_pays_to_load(const Opening *opening)
{
    return opening->weight > PREFIX_LOAD_COST;
}
