#pragma once

#include "core/instance/layout.h"

#include <unordered_map>

namespace wadwright {

/// The matrix buffer, the offsets table and the instances' slots, all from the same frame.
struct PublishedMatrices {
    TrackedBuffer<glm::mat4> matrices;
    std::vector<ModelRange> ranges;
    std::vector<Handle> owners;             ///< Indexed by slot, up to the end of the last range.
    std::vector<std::uint32_t> slotByIndex; ///< Indexed by handle index. An entry is valid only if `owners` agrees.
    std::uint32_t staticCount = 0;
};

/// The data of ManagerLayout's worker thread: all matrices, in one dense list per model. All handles passed to it must
/// be live.
class MatrixStore {
public:
    void add(Handle handle, ModelId model, InstanceKind kind, const glm::mat4& matrix);
    void set(Handle handle, const glm::mat4& matrix);
    void remove(Handle handle);
    void clear();

    /// Packs the lists into `frame`, props first. Only changes are written, so `frame` must be as the last call left
    /// it.
    void publish(PublishedMatrices& frame);
    /// Packs the lists as `publish` does. Until the next `publish`, `set` then writes straight into `frame`.
    void order(PublishedMatrices& frame);

private:
    struct List {
        ModelId model = 0;
        InstanceKind kind = InstanceKind::Static;
        std::vector<glm::mat4> matrices;
        std::vector<Handle> owners;
        std::vector<std::uint32_t> changed; ///< The positions that have changed since the list was last published.
        std::optional<std::uint32_t> first; ///< The list's first slot when it was last packed.
        std::uint32_t packedCount = 0;      ///< The list's length when it was last packed.
        /// The list's run, if the last packing wrote all of it. Further writes in that frame need not be logged.
        std::span<glm::mat4> loggedRun;
    };
    struct Location {
        List* list = nullptr;
        std::uint32_t position = 0;
    };

    /// Returns the slots that it wrote.
    static std::span<glm::mat4> copyOut(const List& list, Range positions, PublishedMatrices& frame);

    std::unordered_map<std::uint64_t, List> m_lists; ///< The key combines the model and the kind.
    std::vector<List*> m_order;                      ///< The lists in buffer order.
    std::vector<Location> m_locations;               ///< Indexed by handle index.
    PublishedMatrices* m_orderedFrame = nullptr;     ///< This is set from `order` until `publish`.
};

} // namespace wadwright
