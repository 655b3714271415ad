// The text of the project's files, analysed or not, in which proofs look for other configurations.
#ifndef PTRLINT_DRIVER_TEXTS_H
#define PTRLINT_DRIVER_TEXTS_H

#include "analysis/analysis.h"
#include "project/project.h"

// Reads the code below a project's root, even what its configuration excludes.
ProjectTexts texts_read(Arena *arena, const Project *project, const EditedFiles *edited);

// Returns a hash of their names, from the root, and their contents.
uint64_t texts_digest(const ProjectTexts *texts);

// Adds those of the analysed files that are not there yet, such as generated sources.
void texts_add(Arena *arena, ProjectTexts *texts, const char *root, const AnalysedFiles *files,
               const EditedFiles *edited);

#endif
