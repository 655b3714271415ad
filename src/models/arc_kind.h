// LLVM's kinds of instruction in the eyes of reference counting, and what holds for each.
#ifndef PTRLINT_MODELS_ARC_KIND_H
#define PTRLINT_MODELS_ARC_KIND_H

#include <stdbool.h>

typedef enum {
    ARC_RETAIN,
    ARC_RETAIN_RV,
    ARC_UNSAFE_CLAIM_RV,
    ARC_RETAIN_BLOCK,
    ARC_RELEASE,
    ARC_AUTORELEASE,
    ARC_AUTORELEASE_RV,
    ARC_POOL_PUSH,
    ARC_POOL_POP,
    ARC_NOOP_CAST,
    ARC_FUSED_RETAIN_AUTORELEASE,
    ARC_FUSED_RETAIN_AUTORELEASE_RV,
    ARC_LOAD_WEAK_RETAINED,
    ARC_STORE_WEAK,
    ARC_INIT_WEAK,
    ARC_LOAD_WEAK,
    ARC_MOVE_WEAK,
    ARC_COPY_WEAK,
    ARC_DESTROY_WEAK,
    ARC_STORE_STRONG,
    ARC_INTRINSIC_USER,
    ARC_CALL_OR_USER,
    ARC_CALL,
    ARC_USER,
    ARC_NONE,
} ArcKind;

#define ARC_KIND_COUNT (ARC_NONE + 1)

typedef enum {
    ARC_IS_USER,
    ARC_IS_RETAIN,
    ARC_IS_AUTORELEASE,
    ARC_IS_FORWARDING, // returns its argument
    ARC_IS_NOOP_ON_NULL,
    ARC_IS_NOOP_ON_GLOBAL,
    ARC_IS_ALWAYS_TAIL,
    ARC_IS_NEVER_TAIL,
    ARC_IS_NO_THROW,
    ARC_CAN_INTERRUPT_RV, // can break the handshake over an autoreleased result
    ARC_CAN_DECREMENT,
} ArcPredicate;

#define ARC_PREDICATE_COUNT (ARC_CAN_DECREMENT + 1)

// Both return LLVM's name.
const char *arc_kind_name(ArcKind kind);
const char *arc_kind_predicate_name(ArcPredicate predicate);

bool arc_kind_is(ArcKind kind, ArcPredicate predicate);

#endif
