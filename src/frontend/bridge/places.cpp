// Source locations as spans.
#include "frontend/bridge/describer.hpp"

#include <clang/Basic/SourceManagerInternals.h>
#include <clang/Lex/Lexer.h>

extern "C" {
#include "support/path.h"
}

using namespace clang;

namespace ptrlint
{

Describer::Describer(ASTContext &tree, SourceFacts &output, const char *parse)
    : context(tree), sources(tree.getSourceManager()), facts(output), shared_parse(parse)
{
}

StringId Describer::string(StringRef text) const
{
    return builder_string(facts.positions.builder, text.data(), text.size());
}

uint32_t Describer::file(FileID id)
{
    auto [entry, is_new] = files.try_emplace(id, NONE);
    const OptionalFileEntryRef found = is_new ? sources.getFileEntryRefForID(id) : std::nullopt;
    if (found) {
        // Only its end knows of a `#pragma clang system_header`.
        const bool is_system =
            id != sources.getMainFileID() && sources.isInSystemHeader(sources.getLocForEndOfFile(id));
        entry->second = positions_file(&facts.positions, found->getName().str().c_str(), is_system);
        const StringRef text = sources.getBufferData(id);
        facts.positions.builder->unit->files.items[entry->second].hash = map_hash(text.data(), text.size());
    }
    return entry->second;
}

void Describer::describe_files()
{
    for (unsigned index = 1; index < sources.local_sloc_entry_size(); index++) {
        const SrcMgr::SLocEntry &entry = sources.getLocalSLocEntry(index);
        if (entry.isFile())
            file(sources.getFileID(SourceLocation::getFromRawEncoding(entry.getOffset())));
    }
    LineTableInfo &table = sources.getLineTable();
    for (const auto &[id, directives] : table) {
        if (file(id) == NONE)
            continue;
        for (const LineEntry &directive : directives) {
            const StringRef name = directive.FilenameID < 0
                                       ? ""
                                       : table.getFilename(static_cast<unsigned>(directive.FilenameID));
            positions_add_directive(&facts.positions, file(id),
                                    sources.getLineNumber(id, directive.FileOffset) + 1, name.str().c_str(),
                                    directive.LineNo, SrcMgr::isSystem(directive.FileKind));
        }
    }
}

bool Describer::is_below(SourceLocation location, const char *directory)
{
    const FileID id = sources.getFileID(sources.getExpansionLoc(location));
    if (id == sources.getMainFileID())
        return true;
    const Unit *unit = facts.positions.builder->unit;
    return directory != nullptr && file(id) != NONE &&
           path_below(directory, unit_string(unit, unit->files.items[file(id)].path)) != nullptr;
}

SpanId Describer::file_span(CharSourceRange range)
{
    const auto [id, offset] = sources.getDecomposedLoc(range.getBegin());
    if (id.isInvalid() || file(id) == NONE)
        return 0;
    Span physical = {file(id), sources.getLineNumber(id, offset), sources.getColumnNumber(id, offset), 0, 0};
    const auto [end_id, end_offset] = sources.getDecomposedLoc(range.getEnd());
    if (end_id == id && end_offset > offset) {
        physical.end_line = sources.getLineNumber(id, end_offset);
        physical.end_column = sources.getColumnNumber(id, end_offset);
    }
    return positions_span(&facts.positions, physical);
}

// What is written in a macro's argument has its own place; what comes from its body has the macro's.
SpanId Describer::span(SourceRange range)
{
    const CharSourceRange written =
        Lexer::makeFileCharRange(CharSourceRange::getTokenRange(range), sources, context.getLangOpts());
    if (written.isValid())
        return file_span(written);
    const SourceLocation begin = sources.getFileLoc(range.getBegin());
    return file_span(CharSourceRange::getCharRange(begin, begin));
}

// Covers every position that the code of a block can have, in a macro too.
SpanId Describer::scope_span(SourceRange range)
{
    return file_span(Lexer::getAsCharRange(sources.getExpansionRange(range), sources, context.getLangOpts()));
}

} // namespace ptrlint
