ptrlint_SOURCES += \
    src/lsp/actions.c \
    src/lsp/buffers.c \
    src/lsp/buffers.h \
    src/lsp/child.c \
    src/lsp/child.h \
    src/lsp/client.c \
    src/lsp/client.h \
    src/lsp/diagnostics.c \
    src/lsp/framing.c \
    src/lsp/framing.h \
    src/lsp/hover.c \
    src/lsp/methods.c \
    src/lsp/protocol.c \
    src/lsp/protocol.h \
    src/lsp/server.c \
    src/lsp/server.h \
    src/lsp/session.h \
    src/lsp/task.c \
    src/lsp/task.h \
    src/lsp/waiting.c \
    src/lsp/waiting.h
