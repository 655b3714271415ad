AC_PREREQ([2.69])
AC_INIT([ptrlint], [0.1.0])
AC_CONFIG_SRCDIR([src/cli/main.c])
AC_CONFIG_AUX_DIR([build-aux])
AM_INIT_AUTOMAKE([1.14 foreign subdir-objects tar-ustar -Wall -Wno-portability])
AM_SILENT_RULES([yes])

AC_PROG_CC
AC_PROG_CXX
AC_PROG_RANLIB
AM_PROG_AR
m4_ifndef([PKG_PROG_PKG_CONFIG], [m4_fatal([pkg-config is missing: install the package pkg-config])])
PKG_PROG_PKG_CONFIG

# Homebrew keeps LLVM off the path. Its plain `llvm` comes last, since an upgrade may change its major version.
find_llvm_config() {
    brew_opt=$(brew --prefix 2>/dev/null)/opt
    for candidate in llvm-config-19 llvm-config-22 llvm-config-21 llvm-config-20 llvm-config \
        "$brew_opt"/llvm@19/bin/llvm-config "$brew_opt"/llvm@22/bin/llvm-config "$brew_opt"/llvm@21/bin/llvm-config \
        "$brew_opt"/llvm@20/bin/llvm-config "$brew_opt"/llvm/bin/llvm-config; do
        AS_CASE([$("$candidate" --version 2>/dev/null)], [19.*|20.*|21.*|22.*], [command -v "$candidate"; return])
    done
    echo llvm-config
}

# An upgrade removes Homebrew's Cellar/FORMULA/VERSION, but keeps the link opt/FORMULA.
llvm_folder() {
    given=$("$LLVM_CONFIG" "$[1]")
    linked=$(echo "$given" | sed ['s|/Cellar/\([^/]*\)/[^/]*/|/opt/\1/|'])
    AS_IF([test -d "$linked"], [echo "$linked"], [echo "$given"])
}

AC_ARG_WITH([llvm-config],
    [AS_HELP_STRING([--with-llvm-config=PATH], [the llvm-config of LLVM 19 to 22 (default: search)])],
    [LLVM_CONFIG=$withval],
    [LLVM_CONFIG=${LLVM_CONFIG:-$(find_llvm_config)}])
AC_MSG_CHECKING([the version of LLVM])
llvm_version=$("$LLVM_CONFIG" --version 2>/dev/null)
AC_MSG_RESULT([${llvm_version:-none}])
llvm_major=${llvm_version%%.*}
AS_CASE([$llvm_major], [19|20|21|22], [],
    [AC_MSG_ERROR([LLVM 19 to 22 is needed, and $LLVM_CONFIG reports '${llvm_version:-nothing}':
install the package llvm-19-dev or Homebrew's llvm@19, or pass --with-llvm-config=PATH])])

llvm_libdir=$(llvm_folder --libdir)
AS_CASE([$llvm_libdir], [*/opt/llvm/lib],
    [AC_MSG_WARN([ptrlint must be built again when $llvm_libdir gets another major version;
with Homebrew, a formula that has the version in its name avoids that])])
AC_SUBST([LLVM_INCLUDEDIR], [$(llvm_folder --includedir)])
AC_SUBST([CLANG_RESOURCES], [$llvm_libdir/clang/$llvm_major])
AC_SUBST([LLVM_LIBDIR], [$llvm_libdir])
AC_SUBST([LLVM_LIBS], ["-L$llvm_libdir -lclang-cpp -lclang $("$LLVM_CONFIG" --link-shared --libs)"])

# PTRLINT_NEED(WHAT, TEST, PACKAGE)
AC_DEFUN([PTRLINT_NEED], [
    AC_MSG_CHECKING([for $1])
    AS_IF([$2], [AC_MSG_RESULT([yes])],
        [AC_MSG_RESULT([no]); AC_MSG_ERROR([$1 cannot be found: install the package $3])])])
PTRLINT_NEED([LLVM's headers], [test -f "$LLVM_INCLUDEDIR/llvm-c/Core.h"], [llvm-$llvm_major-dev])
PTRLINT_NEED([Clang's headers], [test -f "$LLVM_INCLUDEDIR/clang/AST/AST.h"], [libclang-$llvm_major-dev])
PTRLINT_NEED([libclang-cpp], [test -f "$llvm_libdir/libclang-cpp.so" || test -f "$llvm_libdir/libclang-cpp.dylib"],
    [libclang-cpp$llvm_major-dev])
PTRLINT_NEED([libclang], [test -f "$llvm_libdir/libclang.so" || test -f "$llvm_libdir/libclang.dylib"],
    [libclang-$llvm_major-dev])
PTRLINT_NEED([Clang's own stddef.h], [test -f "$llvm_libdir/clang/$llvm_major/include/stddef.h"], [clang-$llvm_major])
PTRLINT_NEED([cJSON], [$PKG_CONFIG --exists libcjson], [libcjson-dev])
PTRLINT_NEED([libyaml], [$PKG_CONFIG --exists yaml-0.1], [libyaml-dev])
PTRLINT_NEED([xxHash], [$PKG_CONFIG --exists libxxhash], [libxxhash-dev])
PTRLINT_NEED([zlib], [$PKG_CONFIG --exists zlib], [zlib1g-dev])
PKG_CHECK_MODULES([LIBRARIES], [libcjson yaml-0.1 libxxhash zlib])
PKG_CHECK_MODULES([CMOCKA], [cmocka], [], [AC_MSG_NOTICE([the unit tests need the package libcmocka-dev])])

AC_ARG_ENABLE([werror], [AS_HELP_STRING([--enable-werror], [make the compiler's warnings errors])])
AS_IF([test "$enable_werror" = yes], [AC_SUBST([WERROR], [-Werror])])

AC_CONFIG_FILES([Makefile])
AC_OUTPUT
