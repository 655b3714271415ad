// Debug locations as spans and tags.
#include "frontend/lower/lowering.h"
#include "support/path.h"

#include <llvm-c/DebugInfo.h>

static const uint32_t TAG_FILE = NONE - 1;

static uint32_t find_file(ModuleLowering *module, LLVMMetadataRef file)
{
    unsigned length = 0;
    const char *bytes = LLVMDIFileGetFilename(file, &length);
    const char *name = text_copy(module->arena, bytes, length);
    if (text_ends_with(name, SOURCE_FACTS_TAG_FILE))
        return TAG_FILE;
    bytes = LLVMDIFileGetDirectory(file, &length);
    // Clang shortens an absolute name against the directory, and leaves a relative one as it was given.
    if (length && !(module->has_source && length == 1))
        name = path_join(module->arena, text_copy(module->arena, bytes, length), name);
    return positions_file(&module->facts->positions, name, false);
}

static uint32_t file_of(ModuleLowering *module, LLVMMetadataRef scope)
{
    LLVMMetadataRef file = LLVMDIScopeGetFile(scope);
    if (!file)
        return NONE;
    uint32_t *id = map_at(module->arena, &module->files, lowering_key(file));
    if (*id == NONE)
        *id = find_file(module, file);
    return *id;
}

SpanId lower_place(ModuleLowering *module, LLVMValueRef instruction, const Tag **tag)
{
    *tag = NULL;
    LLVMMetadataRef location = LLVMInstructionGetDebugLoc(instruction);
    uint32_t line = location ? LLVMDILocationGetLine(location) : 0;
    uint32_t file = line ? file_of(module, LLVMDILocationGetScope(location)) : NONE;
    if (file == NONE || (file == TAG_FILE && line > module->facts->tags.count))
        return 0;
    if (file == TAG_FILE) {
        *tag = &module->facts->tags.items[line - 1];
        return (*tag)->span;
    }
    Span physical = {.file = file, .line = line, .column = LLVMDILocationGetColumn(location)};
    return positions_span(&module->facts->positions, physical);
}

SpanId lower_function_place(ModuleLowering *module, LLVMValueRef function)
{
    LLVMMetadataRef subprogram = LLVMGetSubprogram(function);
    uint32_t file = subprogram ? file_of(module, subprogram) : NONE;
    if (file >= TAG_FILE)
        return 0;
    return positions_span(&module->facts->positions,
                          (Span){.file = file, .line = LLVMDISubprogramGetLine(subprogram)});
}

const Tag *lower_function_tag(ModuleLowering *module, LLVMValueRef function)
{
    LLVMMetadataRef subprogram = LLVMGetSubprogram(function);
    uint32_t line =
        subprogram && file_of(module, subprogram) == TAG_FILE ? LLVMDISubprogramGetLine(subprogram) : 0;
    return line && line <= module->facts->tags.count ? &module->facts->tags.items[line - 1] : NULL;
}
