libbridge_a_SOURCES += \
    src/frontend/bridge/UnifiedSource.cpp \
    src/frontend/bridge/body_places.hpp \
    src/frontend/bridge/bridge.h \
    src/frontend/bridge/deallocators.hpp \
    src/frontend/bridge/describer.hpp \
    src/frontend/bridge/files.hpp \
    src/frontend/bridge/hoisting.hpp \
    src/frontend/bridge/inclusions.hpp \
    src/frontend/bridge/invocations.hpp \
    src/frontend/bridge/modules.hpp \
    src/frontend/bridge/sharing.hpp

# UnifiedSource.cpp includes these.
bridge_parts = \
    src/frontend/bridge/arithmetic.cpp \
    src/frontend/bridge/bodies.cpp \
    src/frontend/bridge/body_places.cpp \
    src/frontend/bridge/classes.cpp \
    src/frontend/bridge/compile.cpp \
    src/frontend/bridge/cxx.cpp \
    src/frontend/bridge/deallocators.cpp \
    src/frontend/bridge/declarations.cpp \
    src/frontend/bridge/files.cpp \
    src/frontend/bridge/formats.cpp \
    src/frontend/bridge/hidden_text.cpp \
    src/frontend/bridge/hoisting.cpp \
    src/frontend/bridge/inclusions.cpp \
    src/frontend/bridge/invocations.cpp \
    src/frontend/bridge/macro_tests.cpp \
    src/frontend/bridge/methods.cpp \
    src/frontend/bridge/modules.cpp \
    src/frontend/bridge/places.cpp \
    src/frontend/bridge/records.cpp \
    src/frontend/bridge/sharing.cpp \
    src/frontend/bridge/unreachable.cpp

libcore_a_SOURCES += \
    src/frontend/environment.c \
    src/frontend/environment.h \
    src/frontend/frontend.c \
    src/frontend/frontend.h \
    src/frontend/lower/addresses.c \
    src/frontend/lower/blocks.c \
    src/frontend/lower/calls.c \
    src/frontend/lower/control.c \
    src/frontend/lower/cxx.c \
    src/frontend/lower/initializers.c \
    src/frontend/lower/intrinsics.c \
    src/frontend/lower/lower.c \
    src/frontend/lower/lower.h \
    src/frontend/lower/lowering.h \
    src/frontend/lower/memory.c \
    src/frontend/lower/objc.c \
    src/frontend/lower/places.c \
    src/frontend/lower/slots.c \
    src/frontend/lower/symbols.c \
    src/frontend/lower/traffic.c \
    src/frontend/lower/values.c \
    src/frontend/module_probes.c \
    src/frontend/module_probes.h \
    src/frontend/pointers.c \
    src/frontend/pointers.h \
    src/frontend/positions.c \
    src/frontend/positions.h \
    src/frontend/replay.c \
    src/frontend/replay.h \
    src/frontend/source_facts.c \
    src/frontend/source_facts.h \
    src/frontend/survey.c \
    src/frontend/survey.h \
    src/frontend/transcript.c \
    src/frontend/transcript.h
