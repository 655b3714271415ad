# The C library. An entry with nothing but names says that those functions keep no pointer.
# docs/models.md describes the format.
version: 1
models:
  # Memory. What sets errno writes `other`.
  - function: [malloc, aligned_alloc, valloc, pvalloc, memalign]
    returns: new
    allocates: result
    family: malloc
    memory: {library: readwrite, other: write}
  - function: calloc
    returns: new
    allocates: result
    family: malloc
    effects: zeroes
    memory: {library: readwrite, other: write}
  - function: realloc
    frees: 1
    returns: new
    allocates: {at: result, if: nonzero, size: 2}
    family: malloc
    memory: {arguments: readwrite, library: readwrite, other: write}
  - function: reallocarray
    frees: 1
    returns: new
    allocates: {at: result, if: nonzero, size: [2, 3]}
    family: malloc
    memory: {arguments: readwrite, library: readwrite, other: write}
  - function: reallocf
    frees: 1
    returns: new
    allocates: result
    family: malloc
    memory: {arguments: readwrite, library: readwrite, other: write}
  - function: [free, free_sized, free_aligned_sized]
    frees: 1
    family: malloc
    memory: {arguments: readwrite, library: readwrite}
  - function: [memcpy, memmove, __memcpy_chk, __memmove_chk]
    copies: {to: 1, from: 2, size: 3}
    fills: 1
    returns: 1
    memory: {arguments: readwrite}
  - function: [mempcpy, __mempcpy_chk]
    copies: {to: 1, from: 2, size: 3}
    fills: 1
    returns: {into: 1}
    memory: {arguments: readwrite}
  - function: bcopy
    copies: {to: 2, from: 1, size: 3}
    fills: 2
    memory: {arguments: readwrite}
  - function: [memset, __memset_chk, memset_explicit, wmemset, wmemcpy, wmemmove]
    fills: 1
    returns: 1
    memory: {arguments: readwrite}
  - function: [memchr, memrchr, rawmemchr, memmem, wmemchr]
    returns: {into: 1}
    memory: {arguments: read}
  - function: memccpy
    fills: 1
    returns: {into: 1}
    memory: {arguments: readwrite}
  - function: [memcmp, bcmp, wmemcmp]
    memory: {arguments: read}
  - function: [bzero, explicit_bzero]
    memory: {arguments: write}
  - function: malloc_usable_size
  - {function: posix_memalign, allocates: {at: '*1', if: zero}, family: malloc}

  # Strings. The locale is the library's.
  - function: [strlen, wcslen]
    dereferences: 1
    memory: {arguments: read}
  - function: [atoi, atol, atoll, atof]
    dereferences: 1
    memory: {arguments: read, library: read}
  - function: [strcmp, strspn, strcspn, wcscmp, wcsspn, wcscspn, strverscmp]
    dereferences: [1, 2]
    memory: {arguments: read}
  - function: [strcoll, strcasecmp, wcscoll]
    dereferences: [1, 2]
    memory: {arguments: read, library: read}
  - function: [strnlen, strncmp, wcsnlen, wcsncmp]
    memory: {arguments: read}
  - function: [strncasecmp, wcscasecmp, wcsncasecmp]
    memory: {arguments: read, library: read}
  - function: [strxfrm, strlcpy, strlcat, wcsxfrm, mblen, mbrlen, mbtowc, mbrtowc, wctomb, wcrtomb, mbstowcs,
               wcstombs, mbsinit, btowc, wctob, wcwidth, wcswidth, __strlcpy_chk, __strlcat_chk]
  - function: [strcpy, wcscpy, __strcpy_chk]
    dereferences: [1, 2]
    fills: 1
    returns: 1
    memory: {arguments: readwrite}
  - function: [strcat, wcscat, __strcat_chk]
    dereferences: [1, 2]
    returns: 1
    memory: {arguments: readwrite}
  - function: [strncpy, wcsncpy, __strncpy_chk]
    fills: 1
    returns: 1
    memory: {arguments: readwrite}
  - function: [strncat, wcsncat, __strncat_chk]
    returns: 1
    memory: {arguments: readwrite}
  - function: [stpcpy, stpncpy, __stpcpy_chk]
    fills: 1
    returns: {into: 1}
    memory: {arguments: readwrite}
  - function: strerror_r
    returns: {into: 2}
  - function: [strchr, strrchr, index, rindex, strstr, strpbrk, wcschr, wcsrchr, wcsstr, wcspbrk]
    dereferences: 1
    returns: {into: 1}
    memory: {arguments: read}
  - function: strcasestr
    dereferences: 1
    returns: {into: 1}
    memory: {arguments: read, library: read}
  - function: strchrnul
    dereferences: 1
    returns: {into: 1}
    result: nonnull
    memory: {arguments: read}
  - function: [strdup, wcsdup]
    dereferences: 1
    returns: new
    allocates: result
    family: malloc
    memory: {arguments: read, library: readwrite, other: write}
  - function: strndup
    returns: new
    allocates: result
    family: malloc
    memory: {arguments: read, library: readwrite, other: write}
  - function: strtok
    returns: {into: [1, $strtok]}
    stores: {from: 1, at: $strtok}
  - function: [strtok_r, wcstok]
    returns: {into: [1, '*3']}
    stores: {from: 1, at: '*3'}
  - function: strsep
    dereferences: 1
    returns: {into: '*1'}
    stores: {from: '*1', at: '*1'}
  - function: [strtol, strtoll, strtoul, strtoull, strtoimax, strtoumax, strtod, strtof, strtold, wcstol,
               wcstoul, wcstoll, wcstoull, wcstod, wcstof]
    dereferences: 1
    stores: {from: 1, at: '*2'}
  - {function: sprintf, fills: 1, format: 2, result: length}
  - {function: snprintf, fills: 1, format: 3, result: length}
  - {function: __sprintf_chk, fills: 1, format: 4, result: length}
  - {function: __snprintf_chk, fills: 1, format: 5, result: length}
  - {function: asprintf, format: 2, allocates: {at: '*1', if: count-not-minus-one}, family: malloc}
  - {function: vasprintf, allocates: {at: '*1', if: count-not-minus-one}, family: malloc}
  - {function: [vsprintf, vsnprintf, __vsprintf_chk, __vsnprintf_chk], fills: 1, result: length}
  - {function: [swprintf, vswprintf, strftime, wcsftime], fills: 1}
  - {function: [sscanf, swscanf], exposes: ['*1', '*2']}
  - function: vsscanf
  - {function: [strerror, setlocale, localeconv], result: static}
  - function: [getenv, secure_getenv]
    result: static
    effects: may-find-nothing
    family: environment
    memory: read
  - function: [isalnum, isalpha, isascii, isblank, iscntrl, isdigit, isgraph, islower, isprint, ispunct,
               isspace, isupper, isxdigit, tolower, toupper, iswalnum, iswalpha, iswblank, iswcntrl, iswdigit,
               iswgraph, iswlower, iswprint, iswpunct, iswspace, iswupper, iswxdigit, towlower, towupper]
    memory: {library: read}
  - function: [__errno_location, __error, __errno, __ctype_b_loc, __ctype_tolower_loc, __ctype_toupper_loc]
    result: nonnull
    memory: none

  # Streams, all of which may block
  - {function: [fopen, fopen64, tmpfile, tmpfile64], returns: new, opens: result, family: fopen, effects: may-not-return}
  - {function: popen, returns: new, opens: result, family: popen, effects: may-not-return}
  - function: fdopen
    keeps: {parameter: 1, as: unknown, if: nonzero}
    returns: new
    opens: result
    family: fopen
    effects: [may-not-return, rarely-fails]
  - {function: fclose, dereferences: 1, closes: 1, frees: 1, family: fopen, effects: may-not-return}
  - {function: pclose, dereferences: 1, closes: 1, frees: 1, family: popen, effects: may-not-return}
  - function: [getline, getdelim]
    allocates: {at: '*1', without: '*1'}
    family: malloc
    effects: may-not-return
  - function: freopen
    keeps: {parameter: 3, as: unknown} # it closes the stream if it fails
    returns: {into: 3}
    effects: may-not-return
  - function: [setbuf, setbuffer]
    keeps: {parameter: 2, in: 1, until: &rebuffer [fclose, pclose, freopen, setvbuf, setbuf, setbuffer, fcloseall]}
    effects: runs-at-exit
  - {function: setvbuf, keeps: {parameter: 2, in: 1, if: zero, until: *rebuffer}, effects: runs-at-exit}
  - function: [fmemopen, fopencookie, funopen]
    keeps: {parameter: 1, in: result}
    returns: new
    opens: result
    family: fopen
  - function: [open_memstream, open_wmemstream]
    keeps:
      - {parameter: 1, in: result, as: lent, if: nonzero, until: fclose} # one block stands for the growing buffer
      - {parameter: 2, in: result, if: nonzero, until: fclose}
    outputs: {parameter: 1, as: allocated}
    returns: new
    opens: result
    family: fopen
  - function: [fgets, fgetws, fgets_unlocked, tmpnam]
    returns: 1
    result: nullable
    effects: may-not-return
  - {function: printf, format: 1, dereferences: 1, effects: may-not-return}
  - {function: fprintf, format: 2, dereferences: [1, 2], effects: may-not-return}
  - {function: dprintf, format: 2, dereferences: 2, effects: may-not-return}
  - {function: __printf_chk, format: 2, effects: may-not-return}
  - {function: __fprintf_chk, format: 3, effects: may-not-return}
  - {function: scanf, exposes: '*1', dereferences: 1, effects: may-not-return}
  - {function: fscanf, exposes: '*2', dereferences: [1, 2], effects: may-not-return}
  - function: [vprintf, wprintf, vscanf, puts, getc, fgetc, fseek, fseeko, ftell, ftello, rewind, getc_unlocked]
    dereferences: 1
    effects: may-not-return
  - function: [vfprintf, fwprintf, vfscanf, fputs, fputws, fputs_unlocked, fgetpos, fsetpos]
    dereferences: [1, 2]
    effects: may-not-return
  - function: [vdprintf, putc, fputc, ungetc, putc_unlocked]
    dereferences: 2
    effects: may-not-return
  - function: [putchar, getchar, fread, fwrite, fflush, perror, fwrite_unlocked,
               fread_unlocked, remove, rename, system, fcloseall]
    effects: may-not-return
  - function: [feof, ferror, clearerr, fileno, feof_unlocked, ferror_unlocked, clearerr_unlocked, fileno_unlocked,
               setlinebuf, fwide]
  - function: [fflush_unlocked, fgetc_unlocked, fputc_unlocked, getw, putw, getwc, fgetwc, putwc, fputwc, ungetwc,
               vwprintf, vfwprintf]
    effects: may-not-return

  # Searching and sorting
  - function: qsort
    calls: {parameter: 4, with: [1, 1]}
  - function: bsearch
    calls: {parameter: 5, with: [1, 2]}
    returns: {into: 2}

  # Time and numbers
  - function: [time, clock, mktime, timegm, timespec_get, rand, srand]
  - {function: [gmtime, localtime, asctime, ctime], result: static}
  - function: [difftime, abs, labs, llabs, div, ldiv, lldiv, ceil, ceilf, fabs, fabsf, floor, floorf, fmax, fmaxf,
               fmin, fminf, cbrt, cbrtf, round, roundf, trunc, truncf]
    memory: none
  - function: [acos, acosf, acosh, asin, asinf, asinh, atan, atanf, atanh, atan2, atan2f, cos, cosf,
               cosh, coshf, exp, expf, exp2, exp2f, expm1, fmod, fmodf, hypot, hypotf, ldexp, ldexpf, log, logf,
               log10, log10f, log1p, log2, log2f, lrint, lround, lroundf, pow, powf, remainder, sin, sinf, sinh,
               sinhf, sqrt, sqrtf, tan, tanf, tanh, tanhf]
    memory: {other: write}
  - function: [frexp, frexpf, frexpl, modf, modff, modfl, remquo]
    memory: {arguments: write}

  # Control
  - function: [exit, _Exit, quick_exit]
    effects: [never-returns, may-release]
  - function: [abort, llvm.trap]
    effects: [never-returns, may-release, cold]
  # With NDEBUG, the program goes on.
  - function: [__assert_fail, __assert_rtn, __assert_func]
    effects: [reports-failure, may-release, cold]
  - function: [longjmp, _longjmp, siglongjmp, llvm.eh.sjlj.longjmp]
    exposes: none
    effects: [jumps, may-release]
  - function: [setjmp, _setjmp, sigsetjmp, __sigsetjmp, llvm.eh.sjlj.setjmp]
    exposes: none
    effects: [returns-twice, may-release]
  - function: [raise, llvm.debugtrap]
    effects: [may-exit, may-release]
  - function: atexit
    keeps: 1
    effects: runs-at-exit
  - function: at_quick_exit
    keeps: 1
  - function: signal
    keeps: 2
  - function: on_exit
    keeps: [1, {parameter: 2, if: zero}]
    effects: runs-at-exit
  - function: [llvm.va_start, llvm.va_end, llvm.va_copy]
    memory: {arguments: readwrite}

  # C11 threads
  - function: thrd_create
    keeps: [2, {parameter: 3, in: '*1', if: zero, until: thrd_join}]
    effects: synchronizes
  - function: thrd_join
    effects: [synchronizes, may-not-return]
  - function: [cnd_wait, cnd_timedwait]
    effects: waits
  - {function: [mtx_lock, mtx_timedlock, mtx_trylock], locks: 1, exposes: none, effects: [synchronizes, may-not-return]}
  - {function: mtx_unlock, unlocks: 1, exposes: none, effects: [synchronizes, may-not-return]}
  - function: [cnd_signal, cnd_broadcast, thrd_yield, thrd_sleep, atomic_thread_fence]
    exposes: none
    effects: [synchronizes, may-not-return]
  - function: [mtx_init, mtx_destroy, cnd_init, cnd_destroy, thrd_detach, thrd_current, tss_get, tss_delete]
  - {function: thrd_equal, exposes: all}
  - function: tss_create
    keeps: 2
  - function: tss_set
    keeps: {parameter: 2, if: zero, until: [tss_set, tss_delete]}
  - function: call_once
    calls: 2
    effects: synchronizes
  - function: thrd_exit
    effects: [never-returns, may-release]
