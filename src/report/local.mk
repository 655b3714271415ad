libcore_a_SOURCES += \
    src/report/baseline.c \
    src/report/baseline.h \
    src/report/edit.c \
    src/report/edit.h \
    src/report/excerpt.c \
    src/report/excerpt.h \
    src/report/finding.c \
    src/report/finding.h \
    src/report/generated.c \
    src/report/generated.h \
    src/report/github.c \
    src/report/gitlab.c \
    src/report/html.c \
    src/report/html_path.c \
    src/report/html_path.h \
    src/report/html_source.c \
    src/report/html_source.h \
    src/report/json.c \
    src/report/markup.c \
    src/report/markup.h \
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

embedded += \
    src/report/html.css \
    src/report/html.mjs
