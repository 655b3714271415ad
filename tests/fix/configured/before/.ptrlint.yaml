macros: {noescape: LENT, nonnull: SOME, nullable: MAYBE}
