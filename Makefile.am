AM_CPPFLAGS = -D_XOPEN_SOURCE=700 -D_DARWIN_C_SOURCE -DPTRLINT_CLANG_PATH='"$(CLANG_PATH)"' \
    -I$(srcdir)/src -I$(srcdir) -isystem $(LLVM_INCLUDEDIR) $(LIBRARIES_CFLAGS)
AM_CFLAGS = -std=c11 -pthread -Wall -Wextra -Wpedantic -Wconversion -Wshadow -Wstrict-prototypes \
    -Wmissing-prototypes -Wformat=2 -Wno-format-nonliteral -Wundef $(WERROR)
AM_CXXFLAGS = -std=c++17 -fno-rtti -fno-exceptions -Wall -Wextra -Wshadow -Wno-nonnull $(WERROR)

ARFLAGS = cr

bin_PROGRAMS = ptrlint
noinst_LIBRARIES = libcore.a libbridge.a

ptrlint_SOURCES = \
    src/cli/fixing.c src/cli/fixing.h src/cli/lint.c src/cli/lint.h src/cli/main.c src/cli/messages.c \
    src/cli/messages.h src/cli/options.c src/cli/options.h src/cli/recording.c src/cli/recording.h \
    src/lsp/actions.c src/lsp/buffers.c src/lsp/buffers.h src/lsp/child.c src/lsp/child.h \
    src/lsp/diagnostics.c src/lsp/framing.c src/lsp/framing.h src/lsp/hover.c src/lsp/methods.c \
    src/lsp/protocol.c src/lsp/protocol.h src/lsp/server.c src/lsp/server.h src/lsp/session.h src/lsp/task.c \
    src/lsp/task.h
ptrlint_LDADD = libcore.a libbridge.a libcore.a $(LLVM_LIBS) $(LIBRARIES_LIBS)
ptrlint_LINK = $(CXX) $(CXXFLAGS) $(LDFLAGS) -pthread -Wl,-rpath,$(LLVM_LIBDIR) -o $@

libbridge_a_SOURCES = \
    src/frontend/bridge/bodies.cpp src/frontend/bridge/bridge.h src/frontend/bridge/classes.cpp \
    src/frontend/bridge/compile.cpp src/frontend/bridge/declarations.cpp src/frontend/bridge/describer.hpp \
    src/frontend/bridge/files.cpp src/frontend/bridge/files.hpp src/frontend/bridge/hidden_text.cpp \
    src/frontend/bridge/places.cpp

libcore_a_SOURCES = \
    checks/arc_traffic.c checks/attribute_violation.c checks/autorelease_escape.c checks/block_escape.c \
    checks/check.c checks/check.h checks/checks.c checks/checks.h checks/missing_cold.c \
    checks/missing_const.c checks/missing_malloc.c checks/missing_nocapture.c checks/missing_nonnull.c \
    checks/missing_noreturn.c checks/missing_nullable.c checks/missing_pure.c checks/missing_readonly.c \
    checks/missing_returns_nonnull.c checks/noescape_violation.c checks/nonnull_violation.c \
    checks/over_release.c checks/recursion.c checks/redundant_retain_release.c checks/retain_cycle.c \
    checks/retain_leak.c checks/stack_escape.c checks/use_after_release.c checks/use_after_scope.c \
    sarif/fingerprints.c sarif/fingerprints.h sarif/objects.c sarif/objects.h sarif/quota.c sarif/quota.h \
    sarif/result.c sarif/result.h sarif/sarif.c sarif/sarif.h src/analysis/accesses.c \
    src/analysis/accesses.h src/analysis/analysis.c src/analysis/analysis.h src/analysis/arc.c \
    src/analysis/arc.h src/analysis/attributes/attributes.c src/analysis/attributes/attributes.h \
    src/analysis/attributes/conduct.c src/analysis/attributes/cycles.c src/analysis/attributes/cycles.h \
    src/analysis/attributes/description.c src/analysis/attributes/description.h \
    src/analysis/attributes/initialized.c src/analysis/attributes/memory.c src/analysis/attributes/results.c \
    src/analysis/attributes/roots.c src/analysis/attributes/roots.h src/analysis/callees.c \
    src/analysis/callees.h src/analysis/capture_calls.c src/analysis/capture_queries.c \
    src/analysis/captures.c src/analysis/captures.h src/analysis/classes.c src/analysis/classes.h \
    src/analysis/conventions.c src/analysis/conventions.h src/analysis/dereferences.c \
    src/analysis/dereferences.h src/analysis/digests.c src/analysis/digests.h src/analysis/dump.c \
    src/analysis/effects.c src/analysis/effects.h src/analysis/facts.h src/analysis/groups.c \
    src/analysis/groups.h src/analysis/null_tests.c src/analysis/null_tests.h src/analysis/nullness.c \
    src/analysis/nullness.h src/analysis/origins.c src/analysis/origins.h src/analysis/owners/breaks.c \
    src/analysis/owners/evidence.c src/analysis/owners/fields.c src/analysis/owners/graph.c \
    src/analysis/owners/graph.h src/analysis/owners/nodes.c src/analysis/owners/owners.h \
    src/analysis/owners/rings.c src/analysis/owners/rings.h src/analysis/owners/touches.c \
    src/analysis/owners/traits.c src/analysis/pairs.c src/analysis/pairs.h src/analysis/paths/access.c \
    src/analysis/paths/apply.c src/analysis/paths/arithmetic.c src/analysis/paths/arithmetic.h \
    src/analysis/paths/bounds.c src/analysis/paths/bounds.h src/analysis/paths/calls.c \
    src/analysis/paths/counters.c src/analysis/paths/counts/audits.c src/analysis/paths/counts/births.c \
    src/analysis/paths/counts/blocks.c src/analysis/paths/counts/call.h src/analysis/paths/counts/calls.c \
    src/analysis/paths/counts/counts.h src/analysis/paths/counts/dangling.c \
    src/analysis/paths/counts/deeds.c src/analysis/paths/counts/field_sources.c \
    src/analysis/paths/counts/forgetting.c src/analysis/paths/counts/keepers.c \
    src/analysis/paths/counts/modelled.c src/analysis/paths/counts/parameter_sources.c \
    src/analysis/paths/counts/picker.h src/analysis/paths/counts/sources.c src/analysis/paths/counts/steps.c \
    src/analysis/paths/counts/story.c src/analysis/paths/counts/verdicts.c \
    src/analysis/paths/counts/weighing.c src/analysis/paths/flow.c src/analysis/paths/flow.h \
    src/analysis/paths/holding.c src/analysis/paths/holding.h src/analysis/paths/joins.c \
    src/analysis/paths/keeping.c src/analysis/paths/library.c src/analysis/paths/library.h \
    src/analysis/paths/loops.c src/analysis/paths/memory.c src/analysis/paths/nulls/demands.c \
    src/analysis/paths/nulls/edges.c src/analysis/paths/nulls/flows.c src/analysis/paths/nulls/hunt.h \
    src/analysis/paths/nulls/steps.c src/analysis/paths/nulls/suspects.c src/analysis/paths/opaque.c \
    src/analysis/paths/outcomes.c src/analysis/paths/paths.c src/analysis/paths/paths.h \
    src/analysis/paths/places.c src/analysis/paths/state.c src/analysis/paths/state.h \
    src/analysis/paths/steps.c src/analysis/paths/summaries.c src/analysis/paths/tally.h \
    src/analysis/paths/terms.c src/analysis/paths/terms.h src/analysis/paths/verdict.c \
    src/analysis/paths/waits.c src/analysis/paths/walk.c src/analysis/paths/walk.h \
    src/analysis/paths/witness.c src/analysis/program.c src/analysis/program.h \
    src/analysis/promises/effects.c src/analysis/promises/guards.c src/analysis/promises/guards.h \
    src/analysis/promises/promises.h src/analysis/promises/results.c src/analysis/promises/returns.c \
    src/analysis/readers.c src/analysis/readers.h src/analysis/reads.h src/analysis/tracker.h \
    src/cache/cache.c src/cache/cache.h src/cache/disk_state.c src/cache/disk_state.h src/cache/results.c \
    src/cache/results.h src/cache/units.c src/cache/units.h src/driver/checking.c src/driver/checking.h \
    src/driver/compile.c src/driver/compile.h src/driver/deep_stack.c src/driver/deep_stack.h \
    src/driver/driver.c src/driver/driver.h src/driver/filter.c src/driver/filter.h src/driver/fixes.c \
    src/driver/fixes.h src/driver/prefixes.c src/driver/prefixes.h src/driver/repair.c src/driver/repair.h \
    src/driver/scratch.c src/driver/scratch.h src/driver/selection.c src/driver/selection.h \
    src/driver/unused.c src/driver/unused.h src/driver/workers.c src/driver/workers.h src/fix/annotate.c \
    src/fix/atlas.c src/fix/atlas.h src/fix/attributes.c src/fix/document.c src/fix/document.h \
    src/fix/hidden.c src/fix/hidden.h src/fix/layout.c src/fix/layout.h src/fix/marks.c src/fix/marks.h \
    src/fix/patch.c src/fix/patch.h src/fix/plan.h src/fix/prelude.c src/fix/prelude.h src/fix/remove.c \
    src/fix/save.c src/fix/save.h src/fix/style.c src/fix/style.h src/fix/trial.c src/fix/trial.h \
    src/fix/types.c src/fix/writer.c src/fix/writer.h src/frontend/frontend.c src/frontend/frontend.h \
    src/frontend/lower/addresses.c src/frontend/lower/blocks.c src/frontend/lower/calls.c \
    src/frontend/lower/control.c src/frontend/lower/intrinsics.c src/frontend/lower/lower.c \
    src/frontend/lower/lower.h src/frontend/lower/lowering.h src/frontend/lower/memory.c \
    src/frontend/lower/objc.c src/frontend/lower/places.c src/frontend/lower/slots.c \
    src/frontend/lower/symbols.c src/frontend/lower/traffic.c src/frontend/lower/values.c \
    src/frontend/positions.c src/frontend/positions.h src/frontend/source_facts.c \
    src/frontend/source_facts.h src/frontend/survey.c src/frontend/survey.h src/ir/builder.c \
    src/ir/builder.h src/ir/dead_values.c src/ir/draft.c src/ir/draft.h src/ir/function.c src/ir/function.h \
    src/ir/order.c src/ir/pack.c src/ir/passes.h src/ir/print.c src/ir/print.h src/ir/promote.c \
    src/ir/scopes.c src/ir/stored.c src/ir/stored.h src/ir/unit.c src/ir/unit.h src/ir/variables.c \
    src/ir/variables.h src/ir/witness.h src/models/arc_kind.c src/models/arc_kind.h src/models/entry.c \
    src/models/entry.h src/models/model.h src/models/models.c src/models/models.h src/project/attempts.c \
    src/project/attempts.h src/project/changes.c src/project/changes.h src/project/command.c \
    src/project/command.h src/project/config.c src/project/config.h src/project/database.c \
    src/project/database.h src/project/disk.c src/project/disk.h src/project/entries.c src/project/entries.h \
    src/project/flag_table.c src/project/flag_table.h src/project/flags.c src/project/flags.h \
    src/project/foundation.c src/project/foundation.h src/project/headers.c src/project/includers.c \
    src/project/includers.h src/project/language.c src/project/language.h src/project/loader.h \
    src/project/opening.c src/project/opening.h src/project/pattern.c src/project/pattern.h \
    src/project/project.c src/project/project.h src/project/shell.c src/project/shell.h \
    src/project/sources.c src/project/toolchain.c src/project/toolchain.h src/project/walk.c \
    src/project/walk.h src/report/baseline.c src/report/baseline.h src/report/edit.c src/report/edit.h \
    src/report/excerpt.c src/report/excerpt.h src/report/finding.c src/report/finding.h src/report/github.c \
    src/report/gitlab.c src/report/json.c src/report/outline.c src/report/outline.h src/report/report.h \
    src/report/rule_page.c src/report/rule_page.h src/report/source_text.c src/report/source_text.h \
    src/report/suppressions.c src/report/suppressions.h src/report/text_report.c src/report/text_report.h \
    src/report/unicode.c src/report/unicode.h src/report/xcode.c src/support/arena.c src/support/arena.h \
    src/support/embedded.h src/support/file.c src/support/file.h src/support/heap.c src/support/heap.h \
    src/support/json.c src/support/json.h src/support/lexer.c src/support/lexer.h src/support/map.c \
    src/support/map.h src/support/overlay.c src/support/overlay.h src/support/path.c src/support/path.h \
    src/support/process.c src/support/process.h src/support/self.c src/support/self.h src/support/spelling.c \
    src/support/spelling.h src/support/stream.c src/support/stream.h src/support/text.c src/support/text.h \
    src/support/vector.c src/support/vector.h src/support/watchdog.c src/support/watchdog.h \
    src/support/wrapping.h src/support/yaml_file.c src/support/yaml_file.h

embedded = \
    rules/arc-traffic.md rules/attribute-violation.md rules/autorelease-escape.md rules/block-escape.md \
    rules/corefoundation.yaml rules/dispatch.yaml rules/foundation.yaml rules/gnustep.yaml rules/libc.yaml \
    rules/missing-cold.md rules/missing-const.md rules/missing-malloc.md rules/missing-nocapture.md \
    rules/missing-nonnull.md rules/missing-noreturn.md rules/missing-nullable.md rules/missing-pure.md \
    rules/missing-readonly.md rules/missing-returns-nonnull.md rules/noescape-violation.md \
    rules/nonnull-violation.md rules/objc.yaml rules/optional/cpython.yaml rules/optional/glib.yaml \
    rules/over-release.md rules/posix.yaml rules/pthreads.yaml rules/recursion.md \
    rules/redundant-retain-release.md rules/retain-cycle.md rules/retain-leak.md rules/stack-escape.md \
    rules/unused-suppression.md rules/use-after-release.md rules/use-after-scope.md

nodist_libcore_a_SOURCES = build_id.c embedded.c
CLEANFILES = $(nodist_libcore_a_SOURCES) ptrlint.1 tests.tap

embedded.c: $(embedded) build-aux/embed
	$(AM_V_GEN)$(srcdir)/build-aux/embed $(srcdir) $(embedded) >$@.new && mv $@.new $@

# The cache tells builds apart by this.
build_id.c: $(libcore_a_SOURCES) $(libbridge_a_SOURCES) $(embedded)
	$(AM_V_GEN)echo "const char embedded_build_id[] = \"$$(cd $(srcdir) && \
	    cat $(libcore_a_SOURCES) $(libbridge_a_SOURCES) $(embedded) | cksum)\";" >$@.new && mv $@.new $@

check_PROGRAMS = unit-tests
unit_tests_SOURCES = tests/unit/main.c tests/unit/suites.h tests/unit/arithmetic_test.c \
    tests/unit/captures_test.c tests/unit/project_test.c tests/unit/support_test.c
unit_tests_CFLAGS = -std=c11 $(CMOCKA_CFLAGS)
unit_tests_LDADD = libcore.a $(LIBRARIES_LIBS) $(CMOCKA_LIBS)

check-local: ptrlint unit-tests
	$(srcdir)/tests/run $(abs_builddir)

nodist_man_MANS = ptrlint.1

ptrlint.1: ptrlint$(EXEEXT) build-aux/manual
	$(AM_V_GEN)$(srcdir)/build-aux/manual ./ptrlint >$@.new && mv $@.new $@

zshdir = $(datadir)/zsh/site-functions
dist_zsh_DATA = completions/_ptrlint
fishdir = $(datadir)/fish/vendor_completions.d
dist_fish_DATA = completions/ptrlint.fish
bashdir = $(datadir)/bash-completion/completions
dist_bash_DATA = completions/ptrlint.bash

# An old-style RPATH also serves the libraries that LLVM's own need.
EXTRA_PROGRAMS = bundled-ptrlint
bundled_ptrlint_SOURCES = $(ptrlint_SOURCES)
bundled_ptrlint_LDADD = $(ptrlint_LDADD)
bundled_ptrlint_LINK = $(CXX) $(CXXFLAGS) $(LDFLAGS) -pthread -s -Wl,--disable-new-dtags \
    -Wl,-rpath,'$$ORIGIN/../lib/ptrlint' -o $@

.PHONY: bundle
bundle: bundled-ptrlint$(EXEEXT)
	LD_LIBRARY_PATH=$(LLVM_LIBDIR) $(srcdir)/build-aux/bundle ./bundled-ptrlint $(CLANG_RESOURCES) $(distdir)-bundle

clean-local:
	rm -f bundled-ptrlint$(EXEEXT) $(distdir)-bundle.tar.gz

EXTRA_DIST = $(embedded) .pre-commit-hooks.yaml README.md action.yml bench bootstrap build-aux/action \
    build-aux/bundle build-aux/embed build-aux/manual docs examples

# As part of EXTRA_DIST, the folder would bring along the objects in the build's folder of that name.
dist-hook:
	cp -Rf $(srcdir)/tests $(distdir)
