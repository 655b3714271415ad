#include "frontend/bridge/files.hpp"

#include <llvm/ADT/StringMap.h>
#include <llvm/Support/Path.h>

extern "C" {
#include "frontend/module_probes.h"
#include "support/file.h"
#include "support/path.h"
}

namespace sys = llvm::sys;
namespace vfs = llvm::vfs;
using llvm::ErrorOr, llvm::IntrusiveRefCntPtr, llvm::makeIntrusiveRefCnt, llvm::MemoryBuffer, llvm::StringRef,
    llvm::Twine;

namespace ptrlint
{
namespace
{

// What a worker has found at a path. Its sources have most of their headers in common, so it looks only once.
struct Sighting {
    ErrorOr<vfs::Status> status;
    std::unique_ptr<MemoryBuffer> text; // once it has been opened
    uint64_t hash;                      // of the very bytes that are compiled, whatever is saved meanwhile
    bool is_steady; // those are the bytes of that status, by which Clang has accepted a module
};

class SightedFile : public vfs::File
{
  public:
    SightedFile(const Sighting &seen, vfs::Status status, Probes &list, uint32_t entry)
        : sighting(seen), named(std::move(status)), probes(list), index(entry)
    {
    }

    ErrorOr<vfs::Status> status() override
    {
        return vfs::Status::copyWithNewSize(named, sighting.text->getBufferSize());
    }

    ErrorOr<std::unique_ptr<MemoryBuffer>> getBuffer(const Twine &name, int64_t /*size*/,
                                                     bool /*needs_terminator*/, bool /*is_volatile*/) override
    {
        probes.items[index].found = sighting.hash;
        return MemoryBuffer::getMemBuffer(sighting.text->getBuffer(), name.str());
    }

    std::error_code close() override
    {
        return {};
    }

  private:
    const Sighting &sighting;
    vfs::Status named;
    Probes &probes;
    uint32_t index;
};

class WatchedDisk : public vfs::ProxyFileSystem
{
  public:
    explicit WatchedDisk(const BridgeRequest &work) : ProxyFileSystem(vfs::getRealFileSystem()), request(work)
    {
    }

    ErrorOr<vfs::Status> status(const Twine &path) override
    {
        const std::string name = path.str();
        if (is_disposable(name))
            return note_disposable(name, ProxyFileSystem::status(name));
        const ErrorOr<vfs::Status> &found = look(name).status;
        note(name, kind_of(found));
        return found ? vfs::Status::copyWithNewName(*found, name) : found;
    }

    ErrorOr<std::unique_ptr<vfs::File>> openFileForRead(const Twine &path) override
    {
        const std::string name = path.str();
        if (is_disposable(name))
            return note_disposable(name, ProxyFileSystem::openFileForRead(name));
        const ErrorOr<vfs::Status> found = status(name);
        if (!found)
            return found.getError();
        if (!found->isRegularFile())
            return ProxyFileSystem::openFileForRead(name);
        Sighting &sighting = look(name);
        if (const std::error_code error = read(name, sighting)) {
            request.probes->items[indices[name]].found = PROBE_UNSTEADY;
            return error;
        }
        if (!sighting.is_steady)
            bridge_add_probe(&request, request.compilation->path, PROBE_UNSTEADY);
        return std::make_unique<SightedFile>(sighting, *found, *request.probes, indices[name]);
    }

    // A module map may take in every header of a folder.
    vfs::directory_iterator dir_begin(const Twine &path, std::error_code &error) override
    {
        const std::string name = path.str();
        if (!is_disposable(name))
            note(name + PROBE_LISTING, file_hash_listing(absolute(name).c_str()));
        return ProxyFileSystem::dir_begin(path, error);
    }

  private:
    static uint64_t kind_of(const ErrorOr<vfs::Status> &status)
    {
        if (!status)
            return status.getError() == std::errc::permission_denied ? PROBE_UNSTEADY : PROBE_NOTHING;
        return status->isDirectory() ? PROBE_FOLDER : status->isRegularFile() ? PROBE_UNREAD : PROBE_UNSTEADY;
    }

    // As a volatile file it is copied, where a mapping would follow later edits.
    std::error_code read(const std::string &name, Sighting &sighting)
    {
        if (sighting.text != nullptr)
            return {};
        auto text = MemoryBuffer::getFile(name, false, true, true);
        if (!text)
            return text.getError();
        sighting.text = std::move(*text);
        sighting.hash = map_hash(sighting.text->getBufferStart(), sighting.text->getBufferSize());
        sighting.is_steady =
            request.compilation->module_folder == nullptr || is_unchanged(name, *sighting.status);
        return {};
    }

    bool is_unchanged(const std::string &name, const vfs::Status &earlier)
    {
        const ErrorOr<vfs::Status> now = ProxyFileSystem::status(name);
        return now && now->getLastModificationTime() == earlier.getLastModificationTime();
    }

    std::string absolute(const std::string &name) const
    {
        return sys::path::is_absolute(name) ? name : request.compilation->directory + ("/" + name);
    }

    Sighting &look(const std::string &name)
    {
        static auto *const sightings = new llvm::StringMap<Sighting>();
        const std::string path = absolute(name);
        const auto known = sightings->find(path);
        return known != sightings->end()
                   ? known->second
                   : sightings->try_emplace(path, Sighting{ProxyFileSystem::status(name), nullptr, 0, false})
                         .first->second;
    }

    bool is_of_module(StringRef name) const
    {
        return request.compilation->module_folder != nullptr &&
               name.starts_with(request.compilation->module_folder);
    }

    // Precompiled headers and modules have no probes, and are looked for each time: another process may be
    // writing one.
    bool is_disposable(StringRef name) const
    {
        const char *precompiled =
            request.parse_output != nullptr ? request.parse_output : request.compilation->precompiled.path;
        return is_of_module(name) ||
               (precompiled != nullptr && name.starts_with(sys::path::parent_path(precompiled)));
    }

    // Clang builds a module when it has not found the file, or the folder for it.
    template <typename Found> Found note_disposable(StringRef name, Found found)
    {
        builds_module |=
            !found && is_of_module(name) && (!sys::path::has_extension(name) || name.ends_with(".pcm"));
        share_probes();
        return found;
    }

    void note(const std::string &name, uint64_t found)
    {
        if (indices.try_emplace(name, request.probes->count).second)
            bridge_add_probe(&request, name.c_str(), found);
        share_probes();
    }

    // Others may load a module as soon as it is written, so this cannot wait for the end.
    void share_probes()
    {
        if (!builds_module)
            return;
        const char *folder = request.compilation->module_folder;
        if (!module_probes_share(request.arena, folder, request.probes, shared_count))
            bridge_add_probe(&request, request.compilation->path, PROBE_UNSTEADY);
        shared_count = request.probes->count;
    }

    const BridgeRequest &request;
    llvm::StringMap<uint32_t> indices;
    bool builds_module = false;
    uint32_t shared_count = 0;
};

} // namespace

IntrusiveRefCntPtr<vfs::FileSystem> file_system(const BridgeRequest &request, bool is_watched)
{
    const Compilation &compilation = *request.compilation;
    auto in_memory = makeIntrusiveRefCnt<vfs::InMemoryFileSystem>();
    for (const VirtualFile &file : ArrayRef(compilation.virtual_files, compilation.virtual_file_count))
        in_memory->addFile(file.path, 0, MemoryBuffer::getMemBuffer(file.contents));
    // Clang's remapping finds a file that is not on the disk only under the very name that it was given.
    vector_each (const EditedFile, file, &compilation.edited_files)
        if (!sys::fs::exists(file->path))
            in_memory->addFile(
                file->path, 0,
                MemoryBuffer::getMemBufferCopy(StringRef(file->contents.items, file->contents.count)));
    auto overlay = makeIntrusiveRefCnt<vfs::OverlayFileSystem>(
        is_watched ? IntrusiveRefCntPtr<vfs::FileSystem>(makeIntrusiveRefCnt<WatchedDisk>(request))
                   : vfs::getRealFileSystem());
    overlay->pushOverlay(in_memory);
    return overlay;
}

uint64_t identity_of(const clang::FileManager &files, clang::FileEntryRef file)
{
    const ErrorOr<vfs::Status> folder = files.getVirtualFileSystem().status(file.getDir().getName());
    return map_mix(map_mix(file.getUniqueID().getDevice(), file.getUniqueID().getFile()),
                   folder ? folder->getUniqueID().getFile() : 0);
}

} // namespace ptrlint
