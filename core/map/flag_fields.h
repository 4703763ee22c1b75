#pragma once

// What the binary formats keep in bits and arguments, and UDMF in fields of its own.

#include "core/map/hexen_bits.h"
#include "core/map/losses.h"

namespace wadwright {

class TargetEngine;

/// The UDMF field for a binary format's flag bits that have no name.
inline constexpr std::string_view namelessBitsKey = "user_flagbits";

/// Takes the fields of activation out of a UDMF line. None if it has no way to be set off; of several ways, one is
/// kept.
[[nodiscard]] std::optional<Activation> takeActivation(Linedef& line, Losses& losses);
void putActivation(Linedef& line, const Activation& activation);

/// Hexen's format has no id for a line, so some specials give it one in their arguments. 0 for the others.
[[nodiscard]] int hexenIdOf(const Linedef& line);
/// The arguments of a line in Hexen's format, with a 3D floor's tag whole: a byte cannot hold every tag.
[[nodiscard]] std::array<int, 5> hexenArgumentsOf(const Linedef& line);

/// Removes a field, and says whether it was true.
bool takeFlag(Fields& fields, std::string_view key);
/// Sets a field to true.
void putFlag(Fields& fields, std::string_view key);

/// From a binary format to UDMF. It loses nothing: bits without a name, and those that engines ignore, go into
/// `user_flagbits`.
void spellOut(Linedef& line, const TargetEngine& source);
void spellOut(Thing& thing, const TargetEngine& source);

/// The way back. Fields for which the format has no place are left in the bag.
void packUp(Linedef& line, const TargetEngine& target, Losses& losses);
void packUp(Thing& thing, const TargetEngine& target, Losses& losses);

} // namespace wadwright
