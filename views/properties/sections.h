#pragma once

// What the panel shows of each kind of element.

#include "core/edit/selection.h"
#include "views/properties/action_rows.h"

namespace wadwright {

struct Section {
    enum class Kind { Vertices, Linedefs, Fronts, Backs, LineFlags, Sectors, Things };

    /// Decides which rows it has. While it stays the same, so can the form.
    struct Shape {
        Kind kind = Kind::Vertices;
        std::vector<std::string> keys;
        const GeneralisedKind* generalised = nullptr; ///< If all its lines are of one.
        ActionShape action;
        std::shared_ptr<const TargetEngine> engine;
        /// What the target engine lacks gets a row only while a selected element has it.
        std::set<std::string> foreignFlags;
        int foreignBits = 0; ///< Of a sector's special.
        friend bool operator==(const Shape&, const Shape&) = default;
    };

    Shape shape;
    QString heading;
    std::vector<Subject::Target> targets;
};

/// None for an empty selection.
[[nodiscard]] std::vector<Section> sectionsOf(Document& document, const Selection& selection);

/// With its rows, but without their values.
[[nodiscard]] PropertyForm* makeForm(const Section& section, Document& document,
                                     const std::shared_ptr<const Project>& project);

} // namespace wadwright
