#include "core/instance/layouts.h"

#include "core/instance/layouts/concat_layout.h"
#include "core/instance/layouts/legacy_layout.h"
#include "core/instance/layouts/manager_layout.h"
#include "core/instance/layouts/pooled_layout.h"

namespace wadwright {

std::string_view nameOf(LayoutKind kind) {
    constexpr std::array<std::string_view, allLayouts.size()> names{"legacy", "concat", "manager", "pooled"};
    return names[static_cast<std::size_t>(kind)];
}

std::optional<LayoutKind> layoutNamed(std::string_view name) {
    for (const LayoutKind kind : allLayouts)
        if (nameOf(kind) == name)
            return kind;
    return std::nullopt;
}

std::unique_ptr<Layout> makeLayout(LayoutKind kind) {
    switch (kind) {
    case LayoutKind::Legacy: return std::make_unique<LegacyLayout>();
    case LayoutKind::Concat: return std::make_unique<ConcatLayout>();
    case LayoutKind::Manager: return std::make_unique<ManagerLayout>();
    case LayoutKind::Pooled: break;
    }
    return std::make_unique<PooledLayout>();
}

} // namespace wadwright
