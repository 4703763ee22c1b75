#include "core/map/name_table.h"

#include "core/base/text.h"

namespace wadwright {

NameId NameTable::intern(std::string_view spelling) {
    const auto [entry, isNew] =
        m_ids.try_emplace(std::string(spelling), NameId{static_cast<std::uint32_t>(m_names.size())});
    if (isNew)
        m_names.push_back({entry->first, upperCased(spelling)});
    return entry->second;
}

} // namespace wadwright
