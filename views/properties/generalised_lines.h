#pragma once

// Boom's generalised line specials, whose numbers are made of bit fields.

#include <QStringList>

#include <optional>
#include <span>
#include <vector>

namespace wadwright {

/// Some bits of a number, and a name for each value that they may have.
struct BitField {
    QString id;
    QString title;
    int mask = 0;
    std::vector<std::pair<int, QString>> options; ///< The bits are in their places.
    /// A whole number that means the same as the one option, as sector special 9 does for Boom's secret bit.
    std::optional<int> alias;
    bool prefersAlias = false; ///< It is written wherever the number is 0.
};

struct GeneralisedKind {
    QString title;
    int base = 0; ///< Its lowest number. The fields fill the bits below.
    std::vector<BitField> fields;
};

/// By falling base.
[[nodiscard]] std::span<const GeneralisedKind> generalisedKinds();
/// Null for any other special.
[[nodiscard]] const GeneralisedKind* generalisedKindOf(int special);
/// A special of that kind, with the trigger and speed of `special` if that is generalised too.
[[nodiscard]] int asKind(const GeneralisedKind& kind, int special);

} // namespace wadwright
