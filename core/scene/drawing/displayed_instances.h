#pragma once

#include "core/inspect/shared_selection.h"
#include "core/scene/playback/frame_playback.h"
#include "core/scene/scene.h"

#include <unordered_set>

namespace wadwright {

/// The inspector's state that the views display along with a scene.
struct InspectorState {
    SharedSelection selection;
    /// The displayed instances and their validation result. Null if they are not validated.
    std::shared_ptr<const FrameSnapshot> snapshot;
    /// Set if the snapshot is displayed in place of the scene's own instances.
    std::shared_ptr<const FramePlayback> playback;

    [[nodiscard]] bool showsLevel() const { return !playback || playback->traceTransform.showsLevel; }
    [[nodiscard]] bool showsTrace() const { return playback && !playback->traceTransform.isFromThisScene; }
};

/// A wrongly drawn instance: a mesh that is drawn where it should not be, an entity whose mesh is missing, or a pair of
/// both that have the same model.
struct WrongInstance {
    ModelId model = 0;
    std::optional<std::uint32_t> slot;
    std::optional<EntityId> entity; ///< The entity that is not drawn.
    glm::vec3 expectedPosition{};   ///< The position of that entity.
};

/// The instances that the views draw, from the scene or from a recorded frame. Only the offsets table and the matrix
/// buffer determine what is drawn. For a recorded frame, the slots here are FramePlayback's displayed slots.
class DisplayedInstances {
public:
    /// `scene` and `inspectorState` must outlive this object.
    DisplayedInstances(const Scene& scene, const InspectorState& inspectorState);

    [[nodiscard]] const TrackedBuffer<glm::mat4>& matrices() const { return m_matrices; }
    /// Returns the ranges, clipped to the slots that are actually drawn.
    [[nodiscard]] std::span<const ModelRange> ranges() const { return m_ranges; }
    /// Returns the catalog's id for a model id in the offsets table, or `placeholderBoxId`.
    [[nodiscard]] ModelId catalogIdOf(ModelId model) const;
    [[nodiscard]] const BakedModel& meshOf(ModelId model) const;

    /// Returns false if the slot is past the end of the buffer or its matrix is unusable for drawing.
    [[nodiscard]] bool hasMatrix(std::uint32_t slot) const {
        return slot < m_matrices.size() && m_matrices[slot][3].w != 0;
    }
    /// Returns the slot's matrix. Where a game would read garbage, it returns a substitute that is tilted, oversized
    /// and outside the world.
    [[nodiscard]] glm::mat4 matrixOf(std::uint32_t slot) const;
    /// Returns the slot that the inspector's panels know a displayed slot by, or nothing if its draw is not instanced.
    [[nodiscard]] std::optional<BufferSlot> sourceOf(std::uint32_t slot) const;
    /// Returns null during frame playback.
    [[nodiscard]] const Actor* actorIn(std::uint32_t slot) const;

    /// Returns the slots that the validator's faults refer to.
    [[nodiscard]] std::unordered_set<std::uint32_t> wrongSlots() const;
    [[nodiscard]] std::vector<WrongInstance> wrongInstances() const;
    [[nodiscard]] std::optional<std::uint32_t> selectedSlot() const;
    /// Returns the model of the first range that draws the slot.
    [[nodiscard]] std::optional<ModelId> modelDrawingSlot(std::uint32_t slot) const;
    /// Returns the selection that a click on the slot's mesh makes.
    [[nodiscard]] SharedSelection selectionOf(std::uint32_t slot) const;

private:
    [[nodiscard]] const Box3& worldBounds() const;
    [[nodiscard]] std::optional<std::uint32_t> displayedSlotOf(BufferSlot place, ModelId model = noModel) const;

    const Scene& m_scene;
    const InspectorState& m_inspectorState;
    const TrackedBuffer<glm::mat4>& m_matrices;
    std::vector<ModelRange> m_ranges;
    mutable std::optional<Box3> m_worldBounds;
};

} // namespace wadwright
