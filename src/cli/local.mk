ptrlint_SOURCES += \
    src/cli/fixing.c \
    src/cli/fixing.h \
    src/cli/lint.c \
    src/cli/lint.h \
    src/cli/main.c \
    src/cli/messages.c \
    src/cli/messages.h \
    src/cli/options.c \
    src/cli/options.h \
    src/cli/recording.c \
    src/cli/recording.h
