// Checks that a source means the same when some of its headers have been parsed ahead, in another order.
//
// As the source comes to each of those, the compiler skips it, and its transcript is played in its place.
// That gives the macros as they would have been in the written order. Each name that is mentioned, there or
// in the other headers, must mean the same in both orders, and all must have been played before the source's
// own code.
#ifndef PTRLINT_FRONTEND_REPLAY_H
#define PTRLINT_FRONTEND_REPLAY_H

#include "frontend/transcript.h"

typedef struct Replay Replay;

Replay *replay_start(Arena *arena, const Transcript *hoisted);

// Takes what the compiler does after the hoisted headers; in the source's own code, only the headers that it
// skips. Returns whether the two orders still agree.
bool replay_follow(Replay *replay, HeaderStep step);

// Likewise, for the first token of the source's own code.
bool replay_finish(Replay *replay);

// Whether that has come, and the orders have agreed.
bool replay_holds(const Replay *replay);

// Returns a number that puts the places in headers in their written order, and any other place after them.
uint32_t replay_time(const Replay *replay, HeaderPlace place);

// Takes a declaration that comes after the hoisted headers.
void replay_declare(Replay *replay, DeclarationSite site);

// Where something is declared twice, Clang goes by the order of the declarations. This takes a name or a
// selector that the source uses, and has the replay fail if two of those have changed places.
void replay_use(Replay *replay, const char *name);

#endif
