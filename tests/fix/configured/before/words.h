#ifdef __clang__
#define WORD(word) word
#else
#define WORD(word)
#endif
#define LENT WORD(__attribute__((noescape)))
#define SOME WORD(_Nonnull)
#define MAYBE WORD(_Nullable)
