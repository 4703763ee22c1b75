#pragma once

#include "core/archive/container.h"

#include <array>
#include <map>

namespace wadwright {

/// A lump's namespace, which is given by the markers around it or by the folder that its file is in. Patches and
/// Graphics exist only as folders.
enum class LumpNamespace { Global, Flats, Sprites, Textures, HiRes, Patches, Graphics, AcsLibraries };

/// A lump of a WAD, or a file of an archive or folder.
struct Resource {
    /// The name in upper case. For a file, it is the first eight characters of the file name without the extension.
    std::string name;
    std::size_t layer = 0; ///< The position of its WAD, archive or folder in the load order.
    const Wad* wad = nullptr;
    const Lump* lump = nullptr;
    const Container* container = nullptr;
    const Container::Entry* entry = nullptr;

    /// Returns "file: LUMP" or a path, for use in messages.
    [[nodiscard]] std::string label() const;
    /// Returns a file's `Container::Entry::enginePath` in upper case, or an empty string for a lump.
    [[nodiscard]] std::string path() const;
    /// Returns the data, which is valid as long as the Resources object exists. An error includes the resource's name.
    [[nodiscard]] Result<QByteArray> read() const;
};

/// Looks up lumps and files in the loaded WADs, archives and folders. Each of those is one layer, and the layers are
/// numbered in load order. Later layers override earlier ones.
class Resources {
public:
    void add(std::shared_ptr<const Wad> wad);
    /// Adds the container's visible files, and then the WADs at its root. A file that is in a folder for pictures but
    /// is no picture can be found only by its path.
    void add(std::shared_ptr<const Container> container);

    [[nodiscard]] std::size_t layerCount() const { return m_owners.size(); }
    /// Returns the last loaded resource with that name, which must be in upper case.
    [[nodiscard]] std::optional<Resource> find(LumpNamespace lumpNamespace, std::string_view name) const;
    /// Returns the last loaded file with that path in an archive or folder. The path must be in upper case.
    [[nodiscard]] std::optional<Resource> findPath(std::string_view path) const;
    /// Returns the resources in load order, including those that later ones override.
    [[nodiscard]] std::span<const Resource> all(LumpNamespace lumpNamespace) const {
        return contentsIn(lumpNamespace).inOrder;
    }
    [[nodiscard]] std::span<const Resource> all(LumpNamespace lumpNamespace, std::size_t layer) const;
    /// Returns every resource with that name in the global namespace of one layer.
    [[nodiscard]] std::vector<Resource> findAllInLayer(std::string_view name, std::size_t layer) const;

private:
    struct NamespaceContents {
        std::vector<Resource> inOrder;
        std::map<std::string, std::size_t, std::less<>> lastIndexByName;
    };
    [[nodiscard]] const NamespaceContents& contentsIn(LumpNamespace lumpNamespace) const {
        return m_namespaces[static_cast<std::size_t>(lumpNamespace)];
    }
    void put(LumpNamespace lumpNamespace, const Resource& resource);

    std::vector<std::shared_ptr<const void>> m_owners; ///< Keeps each layer's WAD or container alive, indexed by layer.
    std::array<NamespaceContents, 8> m_namespaces;
    std::map<std::string, Resource, std::less<>> m_filesByPath;
};

/// Returns a view of the array's data, without copying it.
[[nodiscard]] inline Bytes asByteSpan(const QByteArray& data) {
    return {reinterpret_cast<const std::uint8_t*>(data.constData()), static_cast<std::size_t>(data.size())};
}

} // namespace wadwright
