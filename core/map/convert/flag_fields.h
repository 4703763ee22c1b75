#pragma once

// Converts between the flag bits and arguments of the binary formats and the equivalent UDMF fields. A conversion first
// unpacks every element into these fields, which is called the UDMF representation. It then translates the specials,
// and packs the fields again if the target format is binary.

#include "core/map/convert/losses.h"
#include "core/map/hexen_bits.h"

namespace wadwright {

class TargetEngine;

/// The UDMF field that preserves a binary format's flag bits that have no known meaning.
inline constexpr std::string_view unknownBitsKey = "user_flagbits";

/// Removes the activation fields from a UDMF line and returns them. Returns nothing if the line has no activation type.
/// If it has several, only one is kept.
[[nodiscard]] std::optional<Activation> takeActivation(Linedef& line, Losses& losses);
void putActivation(Linedef& line, const Activation& activation);

/// Returns the line id that the line's special sets, or 0 if it sets none. The Hexen format has no field for a line id,
/// so some specials take it as an argument.
[[nodiscard]] int hexenIdOf(const Linedef& line);
/// Returns the arguments of a Hexen-format line. A 3D floor's tag may be split over two one-byte arguments, and is
/// returned as one number.
[[nodiscard]] std::array<int, 5> hexenArgumentsOf(const Linedef& line);

/// Removes a boolean field and returns whether it was true.
bool takeFlag(Fields& fields, std::string_view key);
/// Sets a field to true.
void putFlag(Fields& fields, std::string_view key);

/// Converts an element from a binary format to the UDMF representation. Nothing is lost: unknown bits, and bits that
/// engines ignore, go into `user_flagbits`.
void unpackToFields(Linedef& line, const TargetEngine& source);
void unpackToFields(Thing& thing, const TargetEngine& source);

/// Converts an element from the UDMF representation to a binary format. Fields that the format cannot store stay in the
/// element's `fields`.
void packFromFields(Linedef& line, const TargetEngine& target, Losses& losses);
void packFromFields(Thing& thing, const TargetEngine& target, Losses& losses);

} // namespace wadwright
