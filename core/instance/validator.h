#pragma once

#include "core/instance/drawn_frame.h"
#include "core/instance/fault.h"

namespace wadwright {

/// Checks, frame by frame, that the matrices and ranges given to a renderer match the game's events. It works with any
/// layout. The cost of a frame is proportional to its drawn slots and live entities.
class Validator {
public:
    explicit Validator(std::optional<Box3> bounds = {}) : m_bounds(bounds) {}

    /// Validates the next frame. Frames must be passed in order, with none missing. `modelNames` is indexed by ModelId.
    [[nodiscard]] Verdict check(const FrameRecord& frame, std::span<const std::string> modelNames);

    /// Applies a frame without validating it. The cost depends only on the frame's changes. The result of the next
    /// `check` will have no explanation.
    void skip(const FrameRecord& frame);

    [[nodiscard]] bool hadEvent() const { return m_hadEvent; }
    [[nodiscard]] const DrawnBuffer& buffer() const { return m_buffer; }
    [[nodiscard]] const Roster& roster() const { return m_roster; }

private:
    std::optional<Box3> m_bounds;
    DrawnBuffer m_buffer;
    Roster m_roster;
    bool m_hadEvent = false;
    bool m_wasValid = true;
};

} // namespace wadwright
