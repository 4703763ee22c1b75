#pragma once

#include "core/instance/layout.h"

namespace wadwright {

/// Issues generational handles, and stores a value for each live one. Every call except `clear` is O(1).
template <class Value>
class HandleTable {
public:
    [[nodiscard]] Handle add(const Value& value) {
        if (m_freeIndices.empty()) {
            m_freeIndices.push_back(static_cast<std::uint32_t>(m_entries.size()));
            m_entries.emplace_back();
        }
        const std::uint32_t index = m_freeIndices.back();
        m_freeIndices.pop_back();
        m_entries[index].value = value;
        return {index, m_entries[index].generation};
    }

    /// The handle must be live.
    void remove(Handle handle) {
        Entry& entry = m_entries[handle.index];
        entry.value.reset();
        // An index is not reused once its generation wraps around, because an old handle could become valid again.
        if (++entry.generation != 0)
            m_freeIndices.push_back(handle.index);
    }

    void clear() {
        for (std::uint32_t index = 0; index < m_entries.size(); ++index)
            if (m_entries[index].value)
                remove({index, m_entries[index].generation});
    }

    [[nodiscard]] bool contains(Handle handle) const {
        return handle.index < m_entries.size() && m_entries[handle.index].generation == handle.generation &&
               m_entries[handle.index].value;
    }

    /// The handle must be live.
    [[nodiscard]] Value& operator[](Handle handle) { return *m_entries[handle.index].value; }
    [[nodiscard]] const Value& operator[](Handle handle) const { return *m_entries[handle.index].value; }

private:
    struct Entry {
        std::uint32_t generation = 1;
        std::optional<Value> value;
    };
    std::vector<Entry> m_entries;
    std::vector<std::uint32_t> m_freeIndices;
};

} // namespace wadwright
