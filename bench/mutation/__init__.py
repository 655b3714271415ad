"""The parts of bench/mutate, in reading order: syntax, project, mistakes, tools, others, trial, survey.

bench/replay uses some.
"""
