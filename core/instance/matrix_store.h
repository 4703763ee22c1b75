#pragma once

#include "core/instance/layout.h"

#include <unordered_map>

namespace wadwright {

/// A buffer, its table and the slots of its instances, all of one frame.
struct PublishedMatrices {
    TrackedBuffer<glm::mat4> matrices;
    std::vector<ModelRange> ranges;
    std::vector<Handle> owners;             ///< By slot, as far as the ranges go.
    std::vector<std::uint32_t> slotByIndex; ///< By handle index; an entry counts only if `owners` agrees.
    std::uint32_t staticCount = 0;
};

/// What the manager's thread owns: every matrix, in a dense list for each model. Handles given to it must be live.
class MatrixStore {
public:
    void add(Handle handle, ModelId model, InstanceKind kind, const glm::mat4& matrix);
    void set(Handle handle, const glm::mat4& matrix);
    void remove(Handle handle);
    void clear();

    /// Packs the lists, props first. `frame` must be what the last call left: only the difference is written.
    void publish(PublishedMatrices& frame);

private:
    struct List {
        ModelId model = 0;
        InstanceKind kind = InstanceKind::Static;
        std::vector<glm::mat4> matrices;
        std::vector<Handle> owners;
        std::vector<std::uint32_t> changed; ///< Positions, since it was published.
        std::optional<std::uint32_t> first; ///< Where it was published.
    };
    struct Place {
        List* list = nullptr;
        std::uint32_t position = 0;
    };

    static void copyOut(const List& list, Range positions, PublishedMatrices& frame);

    std::unordered_map<std::uint64_t, List> m_lists; ///< By model and kind.
    std::vector<List*> m_order;                      ///< As in the buffer.
    std::vector<Place> m_places;                     ///< By handle index.
};

} // namespace wadwright
