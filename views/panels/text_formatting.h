#pragma once

#include <QString>

#include <cstdint>
#include <string>

namespace wadwright {

/// Returns the text with a capital first letter and a full stop.
[[nodiscard]] QString sentence(const std::string& text);
[[nodiscard]] QString countText(std::uint64_t count);
[[nodiscard]] QString bytesText(std::uint64_t bytes);
/// Escapes text for a tooltip, which would otherwise interpret a name from a file as HTML.
[[nodiscard]] QString plainTooltip(const QString& text);
/// Escapes text for a menu, in which `&` marks a mnemonic and a tab starts the shortcut column.
[[nodiscard]] QString literalInMenu(QString text);

/// Returns the current shortcut of a command, for use in a hint.
[[nodiscard]] QString shortcutText(const QString& actionId);

} // namespace wadwright
