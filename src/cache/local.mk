libcore_a_SOURCES += \
    src/cache/cache.c \
    src/cache/cache.h \
    src/cache/disk_state.c \
    src/cache/disk_state.h \
    src/cache/explorations.c \
    src/cache/explorations.h \
    src/cache/fingerprints.c \
    src/cache/fingerprints.h \
    src/cache/results.c \
    src/cache/results.h \
    src/cache/summaries.c \
    src/cache/summaries.h \
    src/cache/units.c \
    src/cache/units.h
