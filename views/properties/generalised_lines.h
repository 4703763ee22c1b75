#pragma once

// Describes Boom's generalised linedef specials, whose numbers are made of bit fields.

#include <QStringList>

#include <optional>
#include <span>
#include <vector>

namespace wadwright {

/// A group of bits in a special's number, with a name for each value that they can have.
struct BitField {
    QString id;
    QString title;
    int mask = 0;
    std::vector<std::pair<int, QString>> options; ///< The values are already shifted to the position of `mask`.
    /// This special means the same as the field's only option. For example, sector special 9 equals Boom's secret bit.
    std::optional<int> alias;
    /// If this is set, turning the option on writes the alias when the special is 0.
    bool prefersAlias = false;
};

struct GeneralisedKind {
    QString title;
    int base = 0; ///< This is the lowest special of the kind. The fields are stored in the lower bits.
    std::vector<BitField> fields;
};

/// Returns the kinds in descending order of `base`.
[[nodiscard]] std::span<const GeneralisedKind> generalisedKinds();
/// Returns the kind of a generalised special, or null for any other special.
[[nodiscard]] const GeneralisedKind* generalisedKindOf(int special);
/// Returns a special of that kind. It keeps the trigger and speed of `special` if that is generalised too.
[[nodiscard]] int asKind(const GeneralisedKind& kind, int special);

} // namespace wadwright
