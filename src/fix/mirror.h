// A copy of the files that a unit reads, with their edits, for a compiler that can only read the disk.
#ifndef PTRLINT_FIX_MIRROR_H
#define PTRLINT_FIX_MIRROR_H

#include "support/overlay.h"

// Makes the file at each absolute path, as it is spelt, appear at that path below the root that it returns.
// Writes only in `folder`, which it creates. Returns null, with errno set, when it cannot.
const char *mirror_make(Arena *arena, const char *folder, const Strings *paths,
                        const EditedFiles *edited_files);

#endif
