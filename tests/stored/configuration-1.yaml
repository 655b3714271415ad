# Every key of version 1.
version: 1
select: [escape, suggestions]
extend-select: [recursion]
ignore: [missing-nocapture]
levels: {missing-nonnull: error}
per-path-ignores: {"ignored/**": [escape]}
exclude: [excluded/**]
flags: {add: [-DADDED], remove: [-DREMOVED]}
models: [glib, models-1.yaml]
macros: {noescape: LENT, nonnull: SOME, nullable: MAYBE}
baseline: baseline-1.yaml
