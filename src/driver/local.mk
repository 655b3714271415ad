libcore_a_SOURCES += \
    src/driver/checking.c \
    src/driver/checking.h \
    src/driver/compile.c \
    src/driver/compile.h \
    src/driver/deep_stack.c \
    src/driver/deep_stack.h \
    src/driver/driver.c \
    src/driver/driver.h \
    src/driver/filter.c \
    src/driver/filter.h \
    src/driver/fixes.c \
    src/driver/fixes.h \
    src/driver/prefixes.c \
    src/driver/prefixes.h \
    src/driver/repair.c \
    src/driver/repair.h \
    src/driver/scratch.c \
    src/driver/scratch.h \
    src/driver/selection.c \
    src/driver/selection.h \
    src/driver/unused.c \
    src/driver/unused.h \
    src/driver/workers.c \
    src/driver/workers.h
