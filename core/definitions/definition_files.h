#pragma once

#include "core/archive/resources.h"
#include "core/definitions/definition_text.h"

#include <set>

namespace wadwright {

/// Hands definition lumps and the files that they include to a parser, within `definition_limits`.
class DefinitionFiles {
public:
    using Parser = std::function<void(const DefinitionText&)>;

    DefinitionFiles(const Resources& resources, std::vector<std::string>& warnings)
        : m_resources(resources), m_warnings(warnings) {}

    /// Returns the lumps and root files with that upper-case name, in load order.
    [[nodiscard]] std::vector<Resource> named(std::string_view name) const;
    /// Each included file is read only once for `resource`.
    void read(const Resource& resource, const Parser& parse);
    /// Reads everything that `named` returns.
    void readAll(std::string_view name, const Parser& parse);
    /// Returns a hash of all the text that has been read.
    [[nodiscard]] std::size_t hash() const { return m_hash; }

private:
    void readNested(const Resource& resource, const Parser& parse, std::size_t depth);
    [[nodiscard]] std::optional<Resource> findIncluded(const std::string& name, const Resource& from) const;

    const Resources& m_resources;
    std::vector<std::string>& m_warnings;
    std::set<std::pair<const Lump*, const Container::Entry*>> m_included;
    std::size_t m_totalBytes = 0;
    std::size_t m_hash = 0;
};

/// Finds a file as GZDoom does: by its path, or else as a lump with that name.
[[nodiscard]] std::optional<Resource> findByFullName(const Resources& resources, std::string_view name);

} // namespace wadwright
