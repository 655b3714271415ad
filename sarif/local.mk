libcore_a_SOURCES += \
    sarif/fingerprints.c \
    sarif/fingerprints.h \
    sarif/objects.c \
    sarif/objects.h \
    sarif/quota.c \
    sarif/quota.h \
    sarif/result.c \
    sarif/result.h \
    sarif/sarif.c \
    sarif/sarif.h
