#pragma once

#include "core/instance/validator.h"

namespace wadwright {

/// The statistics of one frame that the timeline plots.
struct FrameSummary {
    std::int64_t number = 0;
    std::uint64_t bytesUploaded = 0;
    std::uint64_t bytesUnchanged = 0; ///< The uploaded bytes that the GPU already had.
    std::uint64_t bytesChanged = 0;   ///< The bytes that got a new value, whether or not they were uploaded.
    std::uint64_t triangles = 0;
    float layoutMilliseconds = 0; ///< Only Wadwright's own layouts are timed.
    float gpuMilliseconds = 0;
    std::uint32_t uploadCalls = 0;
    std::uint32_t draws = 0;
    std::uint32_t instances = 0; ///< The live entities or, in a trace without events, the drawn slots.
    std::uint32_t spawns = 0;
    std::uint32_t kills = 0;
    std::uint32_t faults = 0;
    bool removesAllEntities = false; ///< Whether the frame has a `room` or a `floor` event.
    bool hasLabel = false;
    bool hasNotes = false;

    /// Summarises the frame that `state` has just applied.
    [[nodiscard]] static FrameSummary of(const FrameRecord& frame, const EngineState& state, const Verdict& verdict);
};

/// What a history's frames have recorded, in any frame so far. The panels leave out the rest.
struct RecordedParts {
    bool events = false;
    bool uploads = false;
    bool triangles = false;
    bool gpuTime = false;
    bool layoutTime = false;
    bool errors = false; ///< Whether the engine's recorder has reported something that it could not record.

    void add(const FrameSummary& summary, const EngineState& state);
    friend bool operator==(const RecordedParts&, const RecordedParts&) = default;
};

/// An episode, or a frame's notes, with its place in a history.
struct RecordedEpisode {
    Episode episode; ///< For notes, this has no `kinds`, and its explanation is the first note.
    std::size_t firstIndex = 0;
    std::uint8_t eventKinds = 0; ///< The events of the first frame, with a bit for each EventKind.

    [[nodiscard]] bool isNote() const { return episode.kinds.none(); }
    [[nodiscard]] std::size_t endIndex() const { return firstIndex + episode.frames; }
};

} // namespace wadwright
