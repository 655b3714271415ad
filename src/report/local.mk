libcore_a_SOURCES += \
    src/report/baseline.c \
    src/report/baseline.h \
    src/report/edit.c \
    src/report/edit.h \
    src/report/excerpt.c \
    src/report/excerpt.h \
    src/report/finding.c \
    src/report/finding.h \
    src/report/github.c \
    src/report/gitlab.c \
    src/report/json.c \
    src/report/outline.c \
    src/report/outline.h \
    src/report/report.h \
    src/report/rule_page.c \
    src/report/rule_page.h \
    src/report/skips.c \
    src/report/skips.h \
    src/report/source_text.c \
    src/report/source_text.h \
    src/report/suppressions.c \
    src/report/suppressions.h \
    src/report/text_report.c \
    src/report/text_report.h \
    src/report/unicode.c \
    src/report/unicode.h \
    src/report/xcode.c
