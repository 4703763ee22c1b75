#pragma once

#include <string>

namespace wadwright {

enum class MapFormat { Doom, Hexen, Udmf };

/// A map format together with its UDMF namespace, if it has one.
struct Dialect {
    MapFormat format = MapFormat::Doom;
    std::string udmfNamespace; ///< The UDMF namespace in lower case. It is empty for a binary format.
    friend bool operator==(const Dialect&, const Dialect&) = default;
};

/// Returns whether specials take arguments and use Hexen's numbers. They do in the Hexen format and in the UDMF
/// namespaces that derive from it.
[[nodiscard]] inline bool hasHexenSpecials(const Dialect& dialect) {
    const std::string& udmfNamespace = dialect.udmfNamespace;
    return dialect.format == MapFormat::Hexen || udmfNamespace == "hexen" || udmfNamespace == "zdoom" ||
           udmfNamespace == "eternity" || udmfNamespace == "vavoom" || udmfNamespace == "dsda";
}

} // namespace wadwright
