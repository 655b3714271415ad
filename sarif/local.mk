libcore_a_SOURCES += \
    sarif/fingerprints.c \
    sarif/fingerprints.h \
    sarif/objects.c \
    sarif/objects.h \
    sarif/quota.c \
    sarif/quota.h \
    sarif/result.c \
    sarif/result.h \
    sarif/rule_properties.c \
    sarif/rule_properties.h \
    sarif/sarif.c \
    sarif/sarif.h
