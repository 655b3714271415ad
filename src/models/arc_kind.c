#include "models/arc_kind.h"

static const char *const PREDICATES[ARC_PREDICATE_COUNT] = {
    "IsUser",       "IsRetain",    "IsAutorelease", "IsForwarding",   "IsNoopOnNull",        "IsNoopOnGlobal",
    "IsAlwaysTail", "IsNeverTail", "IsNoThrow",     "CanInterruptRV", "CanDecrementRefCount"};

// One column for each predicate, in their order: a letter where it holds.
static const struct {
    char predicates[ARC_PREDICATE_COUNT + 1];
    const char *name;
} KINDS[ARC_KIND_COUNT] = {
    // clang-format off
    [ARC_RETAIN] =                      {".R.FNGT.X..", "Retain"},
    [ARC_RETAIN_RV] =                   {".R.FNGT.X..", "RetainRV"},
    [ARC_UNSAFE_CLAIM_RV] =             {"...FNGT.X.D", "UnsafeClaimRV"},
    [ARC_RETAIN_BLOCK] =                {"....NG....D", "RetainBlock"},
    [ARC_RELEASE] =                     {"....NG..X.D", "Release"},
    [ARC_AUTORELEASE] =                 {"..AFNG.VXI.", "Autorelease"},
    [ARC_AUTORELEASE_RV] =              {"..AFNGT.XI.", "AutoreleaseRV"},
    [ARC_POOL_PUSH] =                   {"........X.D", "AutoreleasepoolPush"},
    [ARC_POOL_POP] =                    {"........XID", "AutoreleasepoolPop"},
    [ARC_NOOP_CAST] =                   {"...F.......", "NoopCast"},
    [ARC_FUSED_RETAIN_AUTORELEASE] =    {".....G...I.", "FusedRetainAutorelease"},
    [ARC_FUSED_RETAIN_AUTORELEASE_RV] = {".....G...I.", "FusedRetainAutoreleaseRV"},
    [ARC_LOAD_WEAK_RETAINED] =          {"..........D", "LoadWeakRetained"},
    [ARC_STORE_WEAK] =                  {"..........D", "StoreWeak"},
    [ARC_INIT_WEAK] =                   {"..........D", "InitWeak"},
    [ARC_LOAD_WEAK] =                   {"..........D", "LoadWeak"},
    [ARC_MOVE_WEAK] =                   {"..........D", "MoveWeak"},
    [ARC_COPY_WEAK] =                   {"..........D", "CopyWeak"},
    [ARC_DESTROY_WEAK] =                {"..........D", "DestroyWeak"},
    [ARC_STORE_STRONG] =                {"..........D", "StoreStrong"},
    [ARC_INTRINSIC_USER] =              {"U..........", "IntrinsicUser"},
    [ARC_CALL_OR_USER] =                {"U........ID", "CallOrUser"},
    [ARC_CALL] =                        {".........ID", "Call"},
    [ARC_USER] =                        {"U..........", "User"},
    [ARC_NONE] =                        {"...........", "None"},
    // clang-format on
};

const char *arc_kind_name(ArcKind kind)
{
    return KINDS[kind].name;
}

const char *arc_kind_predicate_name(ArcPredicate predicate)
{
    return PREDICATES[predicate];
}

bool arc_kind_is(ArcKind kind, ArcPredicate predicate)
{
    return KINDS[kind].predicates[predicate] != '.';
}
