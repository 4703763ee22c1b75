#pragma once

// Defines the sections that the Properties panel shows for each kind of element.

#include "core/edit/selection/selection.h"
#include "views/properties/action_rows.h"

namespace wadwright {

struct Section {
    enum class Kind { Vertices, Linedefs, Fronts, Backs, LineFlags, Sectors, Things };

    /// Determines which rows the section has. The form is reused as long as this does not change.
    struct RowLayout {
        Kind kind = Kind::Vertices;
        std::vector<std::string> keys;
        /// This is set if all selected linedefs have the same generalised kind.
        const GeneralisedKind* generalised = nullptr;
        ActionRowLayout action;
        std::shared_ptr<const TargetEngine> engine;
        /// A flag that the target engine lacks gets a row only while a selected element has it set.
        std::set<std::string> unsupportedFlags;
        int unsupportedBits = 0; ///< The same applies to these bits of a sector's special.
        friend bool operator==(const RowLayout&, const RowLayout&) = default;
    };

    RowLayout rowLayout;
    QString heading;
    std::vector<ElementSet::ElementId> elements;
};

/// Returns the sections for the selection. An empty selection has none.
[[nodiscard]] std::vector<Section> sectionsOf(Document& document, const Selection& selection);

/// Creates the form with its rows. The values are filled in by PropertyForm::refresh.
[[nodiscard]] PropertyForm* makeForm(const Section& section, Document& document,
                                     const std::shared_ptr<const Project>& project,
                                     const std::optional<MapEntry>& storedMap);

} // namespace wadwright
