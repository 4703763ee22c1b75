#pragma once

#include <compare>
#include <cstdint>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

namespace wadwright {

/// An interned texture name. The default value is "-", which means no texture.
struct NameId {
    std::uint32_t index = 0;
    friend constexpr auto operator<=>(NameId, NameId) = default;
};

/// Interns texture names of any length. Each spelling has its own id, so that a name is saved as it was read.
class NameTable {
public:
    NameTable() { intern("-"); }

    NameId intern(std::string_view spelling);

    [[nodiscard]] const std::string& spelling(NameId id) const { return m_names[id.index].spelling; }
    /// Returns the name in upper case, which is how the game looks it up and compares it.
    [[nodiscard]] const std::string& key(NameId id) const { return m_names[id.index].key; }
    /// Returns the number of names. Ids count up from 0 in the order of interning.
    [[nodiscard]] std::uint32_t size() const { return static_cast<std::uint32_t>(m_names.size()); }
    [[nodiscard]] bool isBlank(NameId id) const { return key(id).empty() || key(id).front() == '-'; }

private:
    struct Name {
        std::string spelling;
        std::string key;
    };
    std::vector<Name> m_names;
    std::unordered_map<std::string, NameId> m_ids;
};

} // namespace wadwright
