#pragma once

#include "core/instance/drawn_frame.h"
#include "core/instance/fault.h"

namespace wadwright {

/// Holds what a renderer is given against what the game meant, frame by frame. It knows nothing of any layout.
/// A frame costs time in proportion to its drawn slots and live entities.
class Validator {
public:
    explicit Validator(std::optional<Box3> bounds = {}) : m_bounds(bounds) {}

    /// Frames must come in order, and none may be left out. `modelNames` is by ModelId.
    [[nodiscard]] Verdict check(const FrameRecord& frame, std::span<const std::string> modelNames);

    /// Takes a frame in without judging it, in time that depends on its changes alone. The next verdict may then lack
    /// its explanation.
    void skip(const FrameRecord& frame);

    [[nodiscard]] bool hadEvent() const { return m_hadEvent; }
    [[nodiscard]] const DrawnBuffer& buffer() const { return m_buffer; }
    [[nodiscard]] const Roster& roster() const { return m_roster; }

private:
    std::optional<Box3> m_bounds;
    DrawnBuffer m_buffer;
    Roster m_roster;
    bool m_hadEvent = false;
    bool m_wasSound = true;
};

} // namespace wadwright
