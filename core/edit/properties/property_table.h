#pragma once

// Maps the UDMF name of each property to the member that stores it.

#include "core/map/map.h"

namespace wadwright {

/// A flag property. If a binary format stores two flags in one bit, `pairedFlag` is the second one.
template <class Flag>
struct FlagProperty {
    FlagSet<Flag>* flags = nullptr;
    Flag flag{};
    Flag pairedFlag = flag;
};

/// A boolean property stored in a bit field. It is true when the masked bits equal `value`, or when they equal
/// `combined`, which stands for this property and another one together.
struct BitsProperty {
    std::uint32_t* bits = nullptr;
    std::uint32_t mask = 0;
    std::uint32_t value = mask;
    std::uint32_t combined = value;
    std::uint32_t rest = 0; ///< The bits that remain when this property is cleared from `combined`.

    [[nodiscard]] bool isSet() const { return (*bits & mask) == value || (*bits & mask) == combined; }
    void set(bool on) const {
        if (on != isSet())
            *bits = (*bits & ~mask) | (on ? value : (*bits & mask) == value ? 0 : rest);
    }
};

struct NamedProperty {
    std::string_view name;
    std::variant<double*, int*, NameId*, FlagProperty<LineFlag>, FlagProperty<ThingFlag>, BitsProperty, Ref<Vertex>*,
                 Ref<Sidedef>*, Ref<Sector>*>
        storage;
};

/// Returns the properties that the format can store. The entries point into the element.
[[nodiscard]] std::vector<NamedProperty> propertyTable(Vertex& vertex, MapFormat format);
[[nodiscard]] std::vector<NamedProperty> propertyTable(Linedef& line, MapFormat format);
[[nodiscard]] std::vector<NamedProperty> propertyTable(Sidedef& side, MapFormat format);
[[nodiscard]] std::vector<NamedProperty> propertyTable(Sector& sector, MapFormat format);
[[nodiscard]] std::vector<NamedProperty> propertyTable(Thing& thing, MapFormat format);

} // namespace wadwright
