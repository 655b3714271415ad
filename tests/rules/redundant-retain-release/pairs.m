#import <Kit.h>

void unseen(CFTypeRef);
void adopt(__attribute__((cf_consumed)) CFTypeRef);
CFTypeRef shared;
long total;
#define TRACE(object)

void nothing_between(CFDataRef d) { CFRetain(d); total += CFDataGetLength(d); CFRelease(d); } // expect: redundant-retain-release
void by_result(CFDataRef d) { CFTypeRef same = CFRetain(d); total++; CFRelease(same); } // expect: redundant-retain-release
void if_not_null(CFDataRef d) { if (d) CFRetain(d); total++; if (d) CFRelease(d); } // expect: redundant-retain-release
void over_a_loop(CFDataRef d, int n) { CFRetain(d); while (n--) total++; CFRelease(d); } // expect: redundant-retain-release

void created(void) {
    CFDataRef d = CFDataCreate(NULL, "", 0);
    CFRetain(d); // expect: redundant-retain-release
    unseen(d);
    CFRelease(d);
    CFRelease(d);
}

void consumed(__attribute__((cf_consumed)) CFTypeRef d) {
    CFRetain(d); // expect: redundant-retain-release
    unseen(d);
    CFRelease(d);
    adopt(d);
}

void around_unseen_code(CFDataRef d) { CFRetain(d); unseen(d); CFRelease(d); }
void around_another_release(CFDataRef d, CFTypeRef owner) { CFRetain(d); CFRelease(owner); total++; CFRelease(d); }
void around_removal(CFDataRef d, CFMutableArrayRef a) { CFRetain(d); CFArrayRemoveAllValues(a); CFRelease(d); }
void kept_on_one_path(CFDataRef d, int keeps) { CFRetain(d); if (keeps) { shared = d; return; } CFRelease(d); }
void released_on_more_paths(CFDataRef d, int borrowed) { if (borrowed) CFRetain(d); total++; CFRelease(d); }
void owner_stored(void) { CFDataRef d = CFDataCreate(NULL, "", 0); shared = d; CFRetain(d); unseen(d); CFRelease(d); }
void owner_autoreleased(void) { CFTypeRef d = CFAutorelease(CFDataCreate(NULL, "", 0)); CFRetain(d); unseen(d); CFRelease(d); }
void traced(CFDataRef d) { CFRetain(d); TRACE(d); CFRelease(d); }
void block_copied(Work w) { Work copy = Block_copy(w); total++; Block_release(copy); }
void variable_replaced(CFTypeRef d) { CFRetain(shared); shared = d; CFRelease(shared); }

@interface Cache : NSObject { NSData *_data; NSMutableArray *_all; long _hits; }
- (void)refresh;
@end

@implementation Cache
- (void)refresh { _hits = 0; }
- (void)count { [_data retain]; _hits++; [_data release]; } // expect: redundant-retain-release
- (void)add:(id)o { [o retain]; [_all addObject:o]; [o release]; } // expect: redundant-retain-release
- (void)made { Cache *c = [[Cache alloc] init]; [c retain]; [c refresh]; [c release]; [c release]; } // expect: redundant-retain-release
- (void)overridable { [self retain]; [self refresh]; [self release]; }
- (void)locked:(id)o { [o retain]; @synchronized(self) { _hits++; } [o release]; }
- (id)handedOn { return [[_data retain] autorelease]; }
- (void)setData:(NSData *)data { [data retain]; [_data release]; _data = data; }
@end

#define PURGE_CACHES()

int around_compiled_out_call(CFDataRef data, int n)
{
    CFRetain(data);
    PURGE_CACHES();
    CFRelease(data);
    return n;
}

long CFGetRetainCount(CFTypeRef);
@interface NSObject (Counting)
- (unsigned long)retainCount;
@end

void count_asked(CFDataRef d) { CFRetain(d); total = CFGetRetainCount(d); CFRelease(d); }
static int is_shared(NSObject *o) { return [o retainCount] > 1; }
void count_asked_by_callee(NSObject *o) { [o retain]; total = is_shared(o); [o release]; }
