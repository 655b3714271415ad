# POSIX, with the usual additions of glibc and the BSDs. Threads are in pthreads.yaml.
version: 1
models:
  # The environment, and other state of the process
  - function: putenv
    keeps: {parameter: 1, if: zero-not-minus-one, until: [unsetenv, clearenv, setenv, putenv]} # the names are taken to match
    family: environment
  - {function: setenv, family: environment}
  - function: [unsetenv, clearenv]
  - function: openlog
    keeps: {parameter: 1, until: [closelog, openlog]}
  - {function: syslog, format: 2, effects: may-not-return}
  - {function: [warn, warnx], format: 1, effects: may-not-return}
  - function: [vsyslog, closelog, vwarn, vwarnx]
    effects: may-not-return
  - function: error
    format: 3
    effects: may-exit
  - function: initstate
    keeps: {parameter: 2, until: [setstate, initstate]}
  - function: setstate
    keeps: {parameter: 1, until: [setstate, initstate]}
  - function: sigaltstack
    keeps: {parameter: 1, as: contents, if: zero-not-minus-one, until: sigaltstack}
  - function: sigaction
    keeps: {parameter: 2, as: contents, if: zero-not-minus-one, until: sigaction}
  - function: timer_create
    keeps: {parameter: 2, as: contents, if: zero-not-minus-one, until: timer_delete}
  - function: timer_delete
  - {function: [err, errx], format: 2, effects: [never-returns, may-release]}
  - function: [_exit, verr, verrx]
    effects: [never-returns, may-release]
  - function: [execv, execvp]
    follows: 2
    result: minus-one
    effects: [synchronizes, may-exit]
  - function: [execve, execvpe, fexecve]
    follows: [2, 3]
    result: minus-one
    effects: [synchronizes, may-exit]
  - function: [posix_spawn, posix_spawnp]
    follows: [5, 6]
    effects: [synchronizes, may-not-return]
  - function: [execl, execle, execlp]
    result: minus-one
    effects: [synchronizes, may-exit]
  - function: [kill, pause]
    effects: [synchronizes, may-exit]
  - function: [fork, sleep, usleep, nanosleep, clock_nanosleep, sched_yield, wait, waitpid, waitid, wait3, wait4,
               sigwait, sigwaitinfo, sigtimedwait]
    effects: [synchronizes, may-not-return]
  - function: [getpid, getppid, getuid, geteuid, getgid, getegid, gethostname, uname, sysconf, getpagesize,
               getrlimit, setrlimit, getrusage, umask, alarm, sigemptyset, sigfillset, sigaddset, sigdelset,
               sigismember, sigprocmask, random, srandom, rand_r, fnmatch, regexec, regerror]
  - function: [getgroups, getresuid, getresgid, getdomainname, getloadavg, confstr, sysinfo, times, prlimit, getitimer,
               setitimer, timer_gettime, timer_settime, timerfd_gettime, timerfd_settime, sigpending, sched_getparam,
               sched_getaffinity, cfmakeraw, cfsetspeed, cfsetispeed, cfsetospeed, erand48, nrand48, jrand48, backtrace]
  - function: [getgrouplist, getlogin_r, ttyname_r, ptsname_r, getrandom, getentropy, arc4random_buf]
    effects: may-not-return
  - {function: wordexp, for: bugs, sets-up: 2}
  - {function: wordfree, for: bugs, tears-down: 1, parts: [we_wordv, '*']}
  - {function: backtrace_symbols, for: bugs, allocates: result, family: malloc}
  - {function: regcomp, sets-up: 1}
  - {function: regfree, tears-down: 1}
  - {function: [nl_langinfo, dlerror, inet_ntoa, gai_strerror, strsignal, ptsname], result: static}
  - {function: [getpwnam, getpwuid, getgrnam, getgrgid, getlogin, ttyname], result: static, effects: may-find-nothing}
  # These run the library's constructors and destructors. It is needed for as long as a symbol of it may be.
  - {function: dlopen, opens: result, family: dlopen, effects: [may-release, may-not-return, may-stay-open],
     cases: {when: {parameter: 1, is: 0}, opens: []}} # the program itself
  - {function: dlsym, keeps: {parameter: 1, as: unknown, if: nonzero}, exposes: all}
  - {function: dlclose, for: bugs, closes: 1, family: dlopen}

  # Asynchronous input and output
  - function: [aio_read, aio_write]
    keeps: {parameter: 1, if: zero-not-minus-one, until: [aio_return, aio_cancel, aio_suspend, aio_error]}
  - function: [aio_return, aio_cancel, aio_error]
    exposes: all
    effects: synchronizes
  - function: epoll_ctl
    keeps: {parameter: 4, as: contents, if: zero-not-minus-one, until: [epoll_ctl, close],
            unless: {parameter: 2, is: 2}} # EPOLL_CTL_DEL
    effects: synchronizes
  - function: aio_suspend
    effects: waits

  # Files and sockets. What is written to one may wake another thread.
  - function: [readv, writev, recvmsg, sendmsg]
    follows: 2
    effects: [synchronizes, may-not-return]
  - function: [read, pread, pwrite, recv, recvfrom, sendto, connect, poll, ppoll, select, pselect, epoll_wait]
    effects: [synchronizes, may-not-return]
  - {function: [write, send], exposes: '*2', effects: [synchronizes, may-not-return]}
  - {function: [accept, accept4], opens: result, family: open, effects: [synchronizes, may-not-return]}
  - function: [open, open64, openat, openat64, creat, creat64, dup, socket, mkstemp, mkstemps, mkostemp, mkostemps,
               shm_open, memfd_create, eventfd, epoll_create, epoll_create1, inotify_init, inotify_init1, timerfd_create,
               kqueue, posix_openpt, mkstemp64, mkostemp64, fanotify_init]
    opens: result
    family: open
    effects: may-not-return
  - {function: [pipe, pipe2], opens: {at: '*1', count: 2, if: zero-not-minus-one},
     family: open, effects: [may-not-return, rarely-fails]}
  - {function: socketpair, opens: {at: '*4', count: 2, if: zero-not-minus-one},
     family: open, effects: [may-not-return, rarely-fails]}
  - {function: close, closes: 1, family: open, effects: [may-not-return, may-be-retried]}
  - {function: ioctl, keeps: {parameter: 3, as: unknown}, effects: [synchronizes, may-not-return]}
  - function: fcntl
    keeps: {parameter: 3, as: unknown}
    effects: [synchronizes, may-not-return]
    cases: {when: {parameter: 2, is: [0, 1030]}, opens: result, family: open} # F_DUPFD, and Linux's F_DUPFD_CLOEXEC
  - {function: signalfd, for: bugs, cases: {when: {parameter: 1, is: -1}, opens: result, family: open}}
  - function: getaddrinfo
    allocates: {at: '*4', if: zero}
    family: getaddrinfo
    effects: may-not-return
  - {function: freeaddrinfo, frees: 1, parts: [ai_addr, ai_canonname, ai_next], family: getaddrinfo}
  - {function: getifaddrs, allocates: {at: '*1', if: zero-not-minus-one}, family: getifaddrs, effects: may-not-return}
  - {function: freeifaddrs, frees: 1, parts: [ifa_name, ifa_addr, ifa_netmask, ifa_next], family: getifaddrs}
  - {function: if_nameindex, for: bugs, allocates: result, family: if_nameindex}
  - {function: if_freenameindex, for: bugs, frees: 1, parts: if_name, family: if_nameindex}
  - function: [mmap, mmap64]
    keeps: {parameter: 1, as: unknown}
    allocates: {at: result, without: 1}
    family: mmap
    effects: may-not-return
  - {function: munmap, frees: 1, family: mmap, effects: frees-parts}
  - {function: [dup2, dup3], keeps: {parameter: 2, as: unknown}, effects: may-not-return}
  - function: [lseek, stat, lstat, fstat, fstatat,
               statvfs, access, faccessat, unlink, unlinkat, link, symlink, readlink, readlinkat, renameat,
               mkdir, mkdirat, rmdir, chdir, fchdir, chmod, fchmod, chown, fchown, truncate, ftruncate, fsync,
               fdatasync, utime, utimes, utimensat, futimens, mkfifo, isatty, tcgetattr, tcsetattr,
               flock, bind, listen, shutdown, getsockopt, setsockopt, getsockname,
               getpeername, getnameinfo, rewinddir]
    effects: may-not-return
  - function: [statx, statfs, fstatfs, fstatvfs, getxattr, lgetxattr, fgetxattr, listxattr, llistxattr, flistxattr,
               seekdir, telldir, msync, mincore]
    effects: may-not-return
  - function: [posix_fadvise, posix_fallocate, fallocate, lockf, syncfs, fchmodat, fchownat, linkat, symlinkat, mkfifoat,
               fpathconf, fsetxattr, fremovexattr, inotify_add_watch, inotify_rm_watch, grantpt, unlockpt, tcflush,
               tcdrain, tcgetpgrp, tcsetpgrp]
    effects: may-not-return
  - function: [sendfile, sendfile64, splice, copy_file_range, eventfd_read, eventfd_write]
    effects: [synchronizes, may-not-return]
  - {function: [mprotect, madvise, posix_madvise, mlock, munlock], for: bugs}
  - {function: [glob, glob64], sets-up: 4, effects: may-not-return}
  - {function: [globfree, globfree64], tears-down: 1, parts: [gl_pathv, '*'], effects: may-not-return}
  - function: [gethostbyname, gethostbyaddr, getservbyname, getservbyport]
    result: static
    effects: [may-not-return, may-find-nothing]
  - {function: [htons, htonl, ntohs, ntohl], memory: none}
  - function: [inet_addr, inet_aton, inet_pton, dirfd]
  - {function: opendir, returns: new, opens: result, family: opendir, effects: may-not-return}
  - function: fdopendir
    keeps: {parameter: 1, as: unknown, if: nonzero}
    returns: new
    opens: result
    family: opendir
    effects: [may-not-return, rarely-fails]
  - function: [readdir, readdir64]
    returns: {into: 1}
    result: part
    effects: may-not-return
  - {function: closedir, closes: 1, frees: 1, family: opendir}
  # For no entries, glibc allocates no array.
  - {function: [scandir, scandir64], for: bugs, allocates: {at: '*2', if: positive}, family: malloc, calls: [3, 4],
     effects: allocates-entries}
  - {function: [scandirat, scandirat64], for: bugs, allocates: {at: '*3', if: positive}, family: malloc, calls: [4, 5],
     effects: allocates-entries}
  - {function: fts_open, for: bugs, opens: result, family: fts_open}
  - {function: [fts_read, fts_children], for: bugs, returns: {into: 1}}
  - {function: fts_set, for: bugs}
  - {function: fts_close, for: bugs, closes: 1, frees: 1, family: fts_open}
  # The table is an ordinary stream, and programs mix these with fopen and fclose. endmntent accepts null.
  - {function: setmntent, for: bugs, opens: result, family: fopen}
  - {function: [getmntent, addmntent], for: bugs}
  - {function: endmntent, for: bugs, closes: 1, frees: 1, family: fopen}
  - {function: [get_current_dir_name, canonicalize_file_name, tempnam], returns: new, allocates: result, family: malloc}

  # Locales and character sets
  - function: newlocale
    for: bugs
    keeps: {parameter: 3, as: unknown} # it is reused or freed, unless the call fails
    opens: {at: result, without: 3}
    family: newlocale
  - {function: duplocale, for: bugs, opens: result, family: newlocale}
  - {function: freelocale, for: bugs, closes: 1, frees: 1, family: newlocale}
  - {function: iconv_open, for: bugs, opens: result, family: iconv_open}
  - {function: iconv, for: bugs, stores: [{from: '*2', at: '*2'}, {from: '*4', at: '*4'}]}
  - {function: iconv_close, for: bugs, closes: 1, frees: 1, family: iconv_open}

  # Results in the caller's buffer
  - {function: getcwd, returns: 1, result: nullable, allocates: {at: result, without: 1}, family: malloc}
  - {function: realpath, returns: 2, result: nullable, allocates: {at: result, without: 2}, family: malloc}
  - function: [mkdtemp, mktemp, ctermid]
    returns: 1
    result: nullable
  - function: [strptime, basename, __xpg_basename, dirname]
    returns: {into: 1}
  - function: [gmtime_r, localtime_r, asctime_r, ctime_r, if_indextoname]
    returns: 2
    result: nullable
  - function: inet_ntop
    returns: 3
    result: nullable
  - function: [getpwnam_r, getpwuid_r, getgrnam_r, getgrgid_r, getspnam_r, getprotobyname_r, getprotobynumber_r]
    stores:
      - {from: 2, at: '*5', as: same}
      - from: 3
        at: '*2'
        fields: &strings [pw_name, pw_passwd, pw_class, pw_gecos, pw_dir, pw_shell, gr_name, gr_passwd, sp_namp, sp_pwdp,
                          p_name, s_name, s_proto, h_name, mnt_fsname, mnt_dir, mnt_type, mnt_opts]
        lists: &lists [gr_mem, p_aliases, s_aliases, h_aliases, h_addr_list]
    effects: may-not-return
  - function: [getpwent_r, getgrent_r, getspent_r]
    parameters: 4
    stores: [{from: 1, at: '*4', as: same}, {from: 2, at: '*1', fields: *strings, lists: *lists}]
    effects: may-not-return
  - function: [fgetpwent_r, fgetgrent_r]
    parameters: 5
    stores: [{from: 2, at: '*5', as: same}, {from: 3, at: '*2', fields: *strings, lists: *lists}]
    effects: may-not-return
  - function: gethostbyname_r
    parameters: 6
    stores: [{from: 2, at: '*5', as: same}, {from: 3, at: '*2', fields: *strings, lists: *lists}]
    effects: may-not-return
  - function: gethostbyaddr_r
    parameters: 8
    stores: [{from: 4, at: '*7', as: same}, {from: 5, at: '*4', fields: *strings, lists: *lists}]
    effects: may-not-return
  - function: gethostbyname2_r
    stores: [{from: 3, at: '*6', as: same}, {from: 4, at: '*3', fields: *strings, lists: *lists}]
    effects: may-not-return
  - function: [getservbyname_r, getservbyport_r]
    parameters: 6
    stores: [{from: 3, at: '*6', as: same}, {from: 4, at: '*3', fields: *strings, lists: *lists}]
    effects: may-not-return
  - function: getmntent_r
    stores: {from: 3, at: '*2', fields: *strings, lists: *lists}
    returns: 2
    result: nullable
    effects: may-not-return
  - function: [gettimeofday, clock_gettime, clock_getres, tzset]

  # Messages. One that has no translation is returned as it is, which callers may test for.
  - {function: gettext, result: nonnull, keeps: {parameter: 1, as: unknown}}
  - {function: [dgettext, dcgettext], result: nonnull, keeps: {parameter: 2, as: unknown}}

  # Searching
  - function: tsearch
    keeps: {parameter: 1, in: 2, as: reference, if: nonzero, until: [tdelete, tdestroy]}
    calls: {parameter: 3, with: [1]}
  - function: [tfind, tdelete]
    exposes: all # the result is a node of the tree
    calls: {parameter: 3, with: [1]}
  - function: lfind
    calls: {parameter: 5, with: [1, 2]}
    returns: {into: 2}
