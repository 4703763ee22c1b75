#pragma once

#include <QString>

class QComboBox;

namespace wadwright {

/// Creates a combo box that long names do not widen, but whose drop-down list is wide enough for them.
[[nodiscard]] QComboBox* makeNameBox(const QString& id, const QString& accessibleName);

} // namespace wadwright
