AM_CPPFLAGS = -D_XOPEN_SOURCE=700 -D_DARWIN_C_SOURCE -DPTRLINT_CLANG_RESOURCES='"$(CLANG_RESOURCES)"' \
    -I$(srcdir)/src -I$(srcdir) -isystem $(LLVM_INCLUDEDIR) $(LIBRARIES_CFLAGS)
AM_CFLAGS = -std=c11 -pthread -Wall -Wextra -Wpedantic -Wconversion -Wshadow -Wstrict-prototypes \
    -Wmissing-prototypes -Wformat=2 -Wno-format-nonliteral -Wundef $(WERROR)
AM_CXXFLAGS = -std=c++17 -fno-rtti -fno-exceptions -Wall -Wextra -Wshadow -Wno-nonnull $(WERROR)

ARFLAGS = cr

bin_PROGRAMS = ptrlint
noinst_LIBRARIES = libcore.a libbridge.a

# Each folder lists its own files.
ptrlint_SOURCES =
libbridge_a_SOURCES =
libcore_a_SOURCES =
unit_tests_SOURCES =
embedded =
include checks/local.mk
include rules/local.mk
include sarif/local.mk
include src/analysis/local.mk
include src/cache/local.mk
include src/cli/local.mk
include src/driver/local.mk
include src/fix/local.mk
include src/frontend/local.mk
include src/ir/local.mk
include src/lsp/local.mk
include src/models/local.mk
include src/project/local.mk
include src/report/local.mk
include src/support/local.mk
include tests/unit/local.mk

archives = libcore.a libbridge.a libcore.a
ptrlint_LDADD = $(archives) $(LLVM_LIBS) $(LIBRARIES_LIBS)
ptrlint_LINK = $(CXX) $(CXXFLAGS) $(LDFLAGS) -pthread -Wl,-rpath,$(LLVM_LIBDIR) -o $@

# It holds the path of Clang's headers, which configure may change.
src/frontend/frontend.$(OBJEXT): config.status

nodist_libcore_a_SOURCES = build_id.c embedded.c
CLEANFILES = $(nodist_libcore_a_SOURCES) ptrlint.1 tests.tap

embedded.c: $(embedded) build-aux/embed
	$(AM_V_GEN)$(srcdir)/build-aux/embed $(srcdir) $(embedded) >$@.new && mv $@.new $@

# The cache tells builds apart by this.
build_id.c: $(libcore_a_SOURCES) $(libbridge_a_SOURCES) $(bridge_parts) $(embedded)
	$(AM_V_GEN)echo "const char embedded_build_id[] = \"$$(cd $(srcdir) && \
	    cat $(libcore_a_SOURCES) $(libbridge_a_SOURCES) $(bridge_parts) $(embedded) | cksum)\";" >$@.new && mv $@.new $@

check_PROGRAMS = unit-tests
unit_tests_CFLAGS = -std=c11 $(CMOCKA_CFLAGS)
unit_tests_LDADD = $(ptrlint_LDADD) $(CMOCKA_LIBS)
unit_tests_LINK = $(ptrlint_LINK)

check-local: ptrlint unit-tests
	$(srcdir)/tests/run $(abs_builddir)

installcheck-local:
	$(DESTDIR)$(bindir)/ptrlint --no-cache --fail-on=never $(srcdir)/examples/server | grep stack-escape >/dev/null

nodist_man_MANS = ptrlint.1

ptrlint.1: ptrlint$(EXEEXT) build-aux/manual
	$(AM_V_GEN)$(srcdir)/build-aux/manual ./ptrlint >$@.new && mv $@.new $@

zshdir = $(datadir)/zsh/site-functions
dist_zsh_DATA = completions/_ptrlint
fishdir = $(datadir)/fish/vendor_completions.d
dist_fish_DATA = completions/ptrlint.fish
bashdir = $(datadir)/bash-completion/completions
dist_bash_DATA = completions/ptrlint.bash

packagedir = packages

.PHONY: bundle packages
bundle: ptrlint$(EXEEXT) ptrlint.1
	$(AM_V_GEN)LINK="$(CXX) $(CXXFLAGS) $(LDFLAGS) -pthread" MAKE='$(MAKE)' LLVM_LIBDIR='$(LLVM_LIBDIR)' \
	    CLANG_RESOURCES='$(CLANG_RESOURCES)' $(srcdir)/packaging/bundle $(distdir)-bundle $(ptrlint_OBJECTS) $(archives)

packages: bundle
	$(AM_V_GEN)$(srcdir)/packaging/packages $(distdir)-bundle.tar.gz $(packagedir)

clean-local:
	rm -rf $(distdir)-bundle.tar.gz $(packagedir)

EXTRA_DIST = \
    $(bridge_parts) \
    $(embedded) \
    .pre-commit-hooks.yaml \
    CONTRIBUTING.md \
    README.md \
    action.yml \
    bench \
    bootstrap \
    build-aux/action \
    build-aux/embed \
    build-aux/generate_models.py \
    build-aux/manual \
    build-aux/ruff.toml \
    docs \
    examples \
    packaging \
    pyproject.toml

# Not the folder, which may hold what npm has installed.
EXTRA_DIST += editors/vscode/.npmrc editors/vscode/.vscodeignore editors/vscode/README.md editors/vscode/bundle.mjs \
    editors/vscode/eslint.config.mjs editors/vscode/package-lock.json editors/vscode/package.json editors/vscode/run \
    editors/vscode/src editors/vscode/test editors/vscode/tsconfig.json

# As part of EXTRA_DIST, the folder would bring along the objects in the build's folder of that name.
dist-hook:
	cp -Rf $(srcdir)/tests $(distdir)
