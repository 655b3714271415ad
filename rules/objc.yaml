# The Objective-C runtime, and the conventions of all objects. LLVM's llvm.objc.* intrinsics use these too.
version: 1
models:
  - method-family: [alloc, copy, mutableCopy, new]
    result: owned
  - method-family: [init, awakeAfterUsingCoder]
    releases: self
    result: owned
  # AppKit and UIKit call each of these once, as they set up an object.
  - method-family: [applicationDidFinishLaunching, applicationWillFinishLaunching, awakeFromNib, loadView, viewDidLoad,
                    windowControllerDidLoadNib, windowDidLoad]
    effects: runs-once
  # Key-value coding names the methods that change a property or a collection so.
  - {method-family: set, effects: replaces}
  - {method-family: remove, removes: {of: self}}
  # Core Foundation and GLib name their setters and their retains so.
  - {function-word: Set, effects: replaces}
  - {function-word: Init, effects: runs-once}
  - {function-word: [Retain, Ref], retains: 1}
  # What a name hints at, where neither a body nor a model says more.
  - {function-word: [Log, Trace, Debug, Info, Warn, Warning, Print], effects: logs}
  - function-word: [Add, Append, Attach, Cache, Connect, Enqueue, Insert, Open, Post, Present, Push, Put, Register,
                    Resume, Run, Schedule, Set, Show, Start, Store]
    keeps: {parameter: 1, as: reference}
  - function-word: [Adopt, Autorelease, Consume, Dealloc, Destroy, Dispose, Free, Release, Steal, Take, Unref]
    effects: may-release

  - {method: '-[* retain]', arc: Retain, retains: self, returns: self}
  - {method: '-[* release]', arc: Release, releases: self}
  - {method: '-[* autorelease]', arc: Autorelease, autoreleases: self, returns: self}
  - {method: '-[* dealloc]', frees: self, effects: [may-release, may-not-return]}
  - {method: '-[* retainCount]', effects: reads-count}
  - {method: '-[* self]', returns: self}
  - method: '-[* copy]'
    keeps: {parameter: self, in: result, as: copy}
    result: owned
    effects: [may-release, may-not-return]

  # The front end spells out these two casts as calls.
  - {function: __bridge_retained, retains: 1, returns: 1}
  - {function: __bridge_transfer, keeps: {parameter: 1, as: adopted}, returns: 1}

  - {function: objc_retain, arc: Retain, retains: 1, returns: 1}
  - {function: objc_retainAutoreleasedReturnValue, arc: RetainRV, retains: 1, returns: 1}
  - {function: objc_claimAutoreleasedReturnValue, arc: CallOrUser, retains: 1, returns: 1}
  - {function: objc_unsafeClaimAutoreleasedReturnValue, arc: UnsafeClaimRV, returns: 1, effects: may-release}
  - {function: objc_retainBlock, arc: RetainBlock, keeps: {parameter: 1, in: result, as: copy}, result: owned}
  - {function: objc_release, arc: Release, releases: 1}
  - {function: objc_autorelease, arc: Autorelease, autoreleases: 1, returns: 1}
  - {function: objc_autoreleaseReturnValue, arc: AutoreleaseRV, autoreleases: 1, returns: 1}
  - {function: objc_autoreleasePoolPush, arc: AutoreleasepoolPush}
  - {function: objc_autoreleasePoolPop, arc: AutoreleasepoolPop, effects: may-release}
  - {function: [objc_retainedObject, objc_unretainedObject, objc_unretainedPointer], arc: NoopCast, returns: 1}
  - function: [objc_retainAutorelease, objc_retain_autorelease]
    arc: FusedRetainAutorelease
    retains: 1
    autoreleases: 1
    returns: 1
  - function: objc_retainAutoreleaseReturnValue
    arc: FusedRetainAutoreleaseRV
    retains: 1
    autoreleases: 1
    returns: 1
  - {function: objc_loadWeakRetained, arc: LoadWeakRetained, returns: {into: '*1'}, result: owned}
  - {function: objc_loadWeak, arc: LoadWeak, returns: {into: '*1'}}
  - {function: objc_storeWeak, arc: StoreWeak, stores: {from: 2, at: '*1'}, returns: 2}
  - {function: objc_initWeak, arc: InitWeak, stores: {from: 2, at: '*1'}, returns: 2}
  - {function: objc_moveWeak, arc: MoveWeak, stores: {from: '*2', at: '*1'}}
  - {function: objc_copyWeak, arc: CopyWeak, stores: {from: '*2', at: '*1'}}
  - {function: objc_destroyWeak, arc: DestroyWeak}
  # The front end spells out the store, and passes the new object and the old one.
  - {function: objc_storeStrong, arc: StoreStrong, retains: 1, releases: 2}
  - {function: objc_clang_arc_use, arc: IntrinsicUser}
  - function: [objc_clang_arc_noop_use, objc_arc_annotation_topdown_bbstart, objc_arc_annotation_topdown_bbend,
               objc_arc_annotation_bottomup_bbstart, objc_arc_annotation_bottomup_bbend]
    arc: None
  - {function: [objc_sync_enter, objc_sync_exit], arc: User, exposes: 1, effects: [synchronizes, may-not-return]}

  - function: [objc_lookup_class, objc_get_class, objc_getClass, objc_lookUpClass, object_getClass, sel_getName,
               sel_registerName, class_getName]
  - function: objc_enumerationMutation
    effects: [may-not-return, may-release]
  - function: objc_exception_throw
    keeps: {parameter: 1, as: reference}
    effects: [never-returns, throws, may-release]
  # The policy decides whether the value is copied, retained or neither. A block is nearly always copied. Any other
  # value closes no cycle this way, since it may be a weak link back to an owner.
  - function: objc_setAssociatedObject
    exposes: all
    keeps: {parameter: 3, in: 1, as: copy, until: [objc_setAssociatedObject, objc_removeAssociatedObjects]}
    effects: may-release
