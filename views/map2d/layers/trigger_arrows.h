#pragma once

#include "core/edit/selection/selection.h"
#include "core/scene/scene.h"
#include "views/map2d/map2d_overlay.h"

namespace wadwright {

/// Arrows from each trigger, which is a linedef or a thing with a special, to the sectors and things that it targets by
/// tag.
class TriggerArrows {
public:
    /// Identifies a trigger or a target. It is twice the element's id, plus one if the element is a thing.
    using EndId = std::uint32_t;
    /// A tag that is shared by a thousand linedefs and a thousand sectors would otherwise make a million arrows.
    static constexpr std::size_t maxArrows = 50'000;

    explicit TriggerArrows(const Scene& scene);

    /// Follows an edit, as reported by MapSession::sceneEdited, and returns the triggers whose arrows have changed.
    std::vector<EndId> updateFromMap(const Scene& scene, const ChangeSet& changes);

    [[nodiscard]] auto triggers() const { return m_triggers.byId | std::views::keys; }
    /// Draws at most `limit` of the arrows that start at the trigger, and returns their number.
    std::size_t drawFrom(Map2dOverlay& overlay, EndId trigger, std::size_t limit) const;
    /// Draws the arrows that start or end at the given elements.
    void drawForElements(Map2dOverlay& overlay, const Selection& elements) const;

private:
    /// A sector tag, or a thing id if the bool is true.
    using Tag = std::pair<bool, int>;
    struct End {
        std::vector<Tag> tags;
        glm::dvec2 position{};

        friend bool operator==(const End&, const End&) = default;
    };
    /// The triggers or the targets of a map. An element without tags is not listed.
    struct Ends {
        std::map<EndId, End> byId;
        std::map<Tag, std::set<EndId>> byTag;

        /// Returns the end's old and new tags, or an empty list if it has not changed.
        std::vector<Tag> set(EndId id, End end);
        /// Returns at most `limit` of the ends that have one of the tags.
        [[nodiscard]] std::vector<EndId> withTags(std::span<const Tag> tags, std::size_t limit) const;
        [[nodiscard]] std::span<const Tag> tagsOf(EndId id) const;
    };

    Ends m_triggers;
    Ends m_targets;
};

} // namespace wadwright
