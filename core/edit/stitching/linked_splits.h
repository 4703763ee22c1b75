#pragma once

// Keeps line portals and line-to-line teleports working when one of their lines is split. The lines at the other ends
// are split at the matching points, and each piece is then linked to its counterpart.

#include "core/edit/document/transaction.h"
#include "core/map/line_links.h"

namespace wadwright {

/// Lines that are connected by links, such as a teleport's destination and all of its sources.
struct LinkedLines {
    struct Member {
        Edge edge;                     ///< The line as it was before it was split.
        bool isFlipped = false;        ///< Its start corresponds to the end of the group's first line.
        std::vector<LinedefId> pieces; ///< These are in order from its start to its end.

        /// Returns the piece that corresponds to that piece of the group's first line.
        [[nodiscard]] LinedefId piece(std::size_t index) const {
            return pieces[isFlipped ? pieces.size() - 1 - index : index];
        }
    };
    std::map<LinedefId, Member> members;
    std::vector<LineLink> links;
};

class LinkedSplits {
public:
    /// Splits a line at a point, and returns false if there is no room for that.
    using Splitter = std::function<bool(LinedefId, glm::dvec2)>;
    /// Exchanges the ids of two lines.
    using Swapper = std::function<void(LinedefId, LinedefId)>;

    explicit LinkedSplits(Transaction& edit) : m_edit(edit) {}

    /// These two must be called for every split, including those that `splitOtherEnds` asks for.
    void beforeSplit(LinedefId line);
    void afterSplit(LinedefId line, LinedefId secondHalf);

    /// Repeats the splits since the last call on the linked lines.
    [[nodiscard]] Result<> splitOtherEnds(const Splitter& split);
    /// Links each piece to its counterpart. Call it once, after the last split.
    [[nodiscard]] Result<> relink(const Swapper& swap);

private:
    /// A place where a line was split. `line` is the original line, which is a key of `LinkedLines::members`.
    struct Cut {
        LinedefId line;
        glm::dvec2 point{};
    };

    [[nodiscard]] Result<> repeatCut(const Cut& cut, std::vector<Cut>& others, const Splitter& split);

    Transaction& m_edit;
    std::optional<std::vector<LineLink>> m_links; ///< The map's links before any of their lines was split.
    std::vector<LinkedLines> m_groups;
    std::map<LinedefId, std::pair<std::size_t, LinedefId>> m_origins; ///< Each piece's group and original line.
    std::vector<Cut> m_newCuts;
};

/// Returns the error for a split that cannot keep a link working.
[[nodiscard]] std::unexpected<Error> cannotSplit(const LineLink& link, std::string_view reason);

} // namespace wadwright
