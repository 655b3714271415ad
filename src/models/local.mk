libcore_a_SOURCES += \
    src/models/arc_kind.c \
    src/models/arc_kind.h \
    src/models/detection.c \
    src/models/detection.h \
    src/models/entry.c \
    src/models/entry.h \
    src/models/keys.c \
    src/models/keys.h \
    src/models/libraries.c \
    src/models/libraries.h \
    src/models/model.h \
    src/models/model_cases.c \
    src/models/model_cases.h \
    src/models/models.c \
    src/models/models.h \
    src/models/reader.c \
    src/models/reader.h
