#pragma once
#ifdef __clang__
#define BORROWED __attribute__((__noescape__))
#else
#define BORROWED
#endif
#define NONNULL(...) __attribute__((nonnull(__VA_ARGS__)))
#define NO_RETURN __attribute__((noreturn))
#define API extern
