version: 1
ignore: [missing-nonnull]
