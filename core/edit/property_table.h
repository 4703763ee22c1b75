#pragma once

// Where each property of an element is kept, by its UDMF name.

#include "core/map/map.h"

namespace wadwright {

/// One flag, or two that a binary format keeps in one bit.
template <class Flag>
struct FlagProperty {
    FlagSet<Flag>* flags = nullptr;
    Flag flag{};
    Flag twin = flag;
};

/// True while the masked bits have this value.
struct BitsProperty {
    std::uint32_t* bits = nullptr;
    std::uint32_t mask = 0;
    std::uint32_t value = mask;
};

struct NamedProperty {
    std::string_view name;
    std::variant<double*, int*, NameId*, FlagProperty<LineFlag>, FlagProperty<ThingFlag>, BitsProperty, Ref<Vertex>*,
                 Ref<Sidedef>*, Ref<Sector>*>
        place;
};

/// Those that the format can hold. They point into the element.
[[nodiscard]] std::vector<NamedProperty> propertyTable(Vertex& vertex, MapFormat format);
[[nodiscard]] std::vector<NamedProperty> propertyTable(Linedef& line, MapFormat format);
[[nodiscard]] std::vector<NamedProperty> propertyTable(Sidedef& side, MapFormat format);
[[nodiscard]] std::vector<NamedProperty> propertyTable(Sector& sector, MapFormat format);
[[nodiscard]] std::vector<NamedProperty> propertyTable(Thing& thing, MapFormat format);

/// In a Hexen-format thing's `otherFlagBits`: it appears for all three player classes.
inline constexpr std::uint32_t allHexenClasses = 0xE0;

} // namespace wadwright
