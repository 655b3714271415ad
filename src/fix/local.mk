libcore_a_SOURCES += \
    src/fix/annotate.c \
    src/fix/atlas.c \
    src/fix/atlas.h \
    src/fix/attributes.c \
    src/fix/document.c \
    src/fix/document.h \
    src/fix/hidden.c \
    src/fix/hidden.h \
    src/fix/layout.c \
    src/fix/layout.h \
    src/fix/marks.c \
    src/fix/marks.h \
    src/fix/patch.c \
    src/fix/patch.h \
    src/fix/plan.h \
    src/fix/prelude.c \
    src/fix/prelude.h \
    src/fix/remove.c \
    src/fix/save.c \
    src/fix/save.h \
    src/fix/style.c \
    src/fix/style.h \
    src/fix/trial.c \
    src/fix/trial.h \
    src/fix/types.c \
    src/fix/writer.c \
    src/fix/writer.h
