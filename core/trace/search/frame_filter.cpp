#include "core/trace/search/frame_filter.h"

namespace wadwright {

bool FrameFilter::accepts(const RecordedEpisode& recorded) const {
    const Episode& episode = recorded.episode;
    return (!kind || episode.kinds[static_cast<std::size_t>(*kind)]) &&
           (!model || std::ranges::binary_search(episode.models, *model)) &&
           (!entity || std::ranges::binary_search(episode.entities, *entity)) &&
           (!event || (recorded.eventKinds >> static_cast<unsigned>(*event) & 1) != 0);
}

bool FrameFilter::accepts(const Fault& fault) const {
    return (!kind || fault.kind == kind) && (!model || fault.model == model) && (!entity || fault.entity == entity);
}

bool FrameFilter::accepts(EventKind op, EntityId id, ModelId entityModel) const {
    const bool endsAll = GameEvent{op}.endsAll();
    return (!event || op == event) && (endsAll || ((!model || entityModel == model) && (!entity || id == entity)));
}

Result<std::optional<std::size_t>> findEvent(const History::RecordedFrames& frames, std::size_t first,
                                             const FrameFilter& filter, const std::stop_token& stop) {
    std::optional<std::size_t> found;
    const auto isWanted = [&](const Roster::Change& change) {
        return filter.accepts(change.op, change.entity.id, change.entity.model);
    };
    const auto endsAll = [&](const GameEvent& event) { return event.endsAll() && filter.accepts(event.op, 0, 0); };
    return frames
        .replay(first,
                [&](const History::RecordedFrames::Step& step) {
                    if (std::ranges::any_of(step.state.roster().changes(), isWanted) ||
                        std::ranges::any_of(step.frame.events, endsAll))
                        found = step.index;
                    return !found && !stop.stop_requested();
                })
        .transform([&] { return found; });
}

} // namespace wadwright
