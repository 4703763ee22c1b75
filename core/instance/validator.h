#pragma once

#include "core/instance/validation/episode_tracker.h"
#include "core/instance/validation/slot_check.h"
#include "core/instance/validation/validation_input.h"

namespace wadwright {

/// Checks, frame by frame, that the buffers and draws given to a renderer match the game's events and each other. It
/// works with any engine. The cost of a frame is proportional to its drawn slots and indices and its live entities.
class Validator {
public:
    explicit Validator(std::optional<Box3> bounds = {}, const ValidationOptions& options = {}, EngineState state = {})
        : m_bounds(bounds), m_options(options), m_state(std::move(state)) {}

    /// Validates the next frame. Frames must be passed in order, with none missing. `modelNames` is indexed by ModelId.
    [[nodiscard]] Verdict check(const FrameRecord& frame, std::span<const std::string> modelNames);

    /// Applies a frame without validating it. The cost depends only on the frame's changes. The next `check` cannot
    /// compare its frame with this one, so its explanation may say less.
    void skip(const FrameRecord& frame);

    [[nodiscard]] bool hadEvent() const { return m_state.hadEvent(); }
    /// Returns buffer 0.
    [[nodiscard]] const DrawnBuffer& buffer() const { return m_state.renderer().buffers.front(); }
    [[nodiscard]] const Roster& roster() const { return m_state.roster(); }
    [[nodiscard]] const EngineState& state() const { return m_state; }

private:
    void rememberSlots(const ValidationInput& frame, std::span<const DrawnFrom> drawnFrom, std::vector<Note>& notes);

    std::optional<Box3> m_bounds;
    ValidationOptions m_options;
    EngineState m_state;
    SlotMemory m_slotMemory;
    EpisodeTracker m_episodes;
    bool m_checkedPreviousFrame = false;
    bool m_wasValid = true;
};

} // namespace wadwright
