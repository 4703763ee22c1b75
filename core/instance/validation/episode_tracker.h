#pragma once

#include "core/instance/validation/fault_explanation.h"
#include "core/instance/validation/fault_list.h"

namespace wadwright {

/// Groups the faults of consecutive frames into episodes, and explains each episode when it begins.
class EpisodeTracker {
public:
    /// Returns the episodes that the next frame begins or continues.
    [[nodiscard]] std::vector<Episode> update(const ValidationInput& frame, const Verdict& verdict,
                                              const FirstFaults& firstFaults, bool knowsPreviousFrame);
    void endAll() {
        m_active.clear();
        m_staleSlots.clear();
    }

private:
    struct Active {
        Episode episode;
        std::set<FaultKey> keys; ///< The episode lasts while a frame has a fault with one of these.
        Explanation::Cause cause = Explanation::Cause::Unknown;
        bool continues = false;
    };

    using KeyedFaults = std::vector<std::pair<FaultKey, const Fault*>>;

    /// Gives each of a frame's faults the key of its cause.
    KeyedFaults keysOf(const ValidationInput& frame, const Verdict& verdict, const FirstFaults& firstFaults);
    /// Returns the episode that a fault with a new key continues, or null.
    Active* similarEpisode(const ValidationInput& frame, const FaultKey& key, const Fault& fault);
    /// Begins an episode for faults with new keys, or adds the keys to an episode that has the same cause.
    void addCause(const ValidationInput& frame, const Fault& first, Explanation explanation,
                  const std::set<FaultKey>& keys);

    std::vector<Active> m_active;
    /// The previous frame's stale slots whose cause is known. See FaultKey::staleBy.
    std::map<std::pair<BufferId, std::uint32_t>, EventKind> m_staleSlots;
    std::uint64_t m_nextSerial = 0;
};

} // namespace wadwright
