#pragma once

#include "core/instance/layout.h"

#include <array>
#include <memory>

namespace wadwright {

enum class LayoutKind { Legacy, Concat, Manager, Pooled };

inline constexpr std::array allLayouts{LayoutKind::Legacy, LayoutKind::Concat, LayoutKind::Manager, LayoutKind::Pooled};

[[nodiscard]] std::string_view nameOf(LayoutKind kind);
[[nodiscard]] std::optional<LayoutKind> layoutNamed(std::string_view name);
[[nodiscard]] std::unique_ptr<Layout> makeLayout(LayoutKind kind);

} // namespace wadwright
