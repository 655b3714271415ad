unit_tests_SOURCES += \
    tests/unit/captures_test.c \
    tests/unit/constraints_test.c \
    tests/unit/joins_test.c \
    tests/unit/limits_test.c \
    tests/unit/main.c \
    tests/unit/project_test.c \
    tests/unit/ranges_test.c \
    tests/unit/revision_test.c \
    tests/unit/sample.c \
    tests/unit/sample.h \
    tests/unit/store_test.c \
    tests/unit/suites.h \
    tests/unit/summaries_test.c \
    tests/unit/support_test.c
