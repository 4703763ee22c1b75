#include "core/scene/named_flags.h"

#include <algorithm>

namespace wadwright {
namespace {

bool isLineFlag(const FlagType& flag) {
    return flag.place <= std::to_underlying(LineFlag::PassUse);
}

} // namespace

bool hasFlag(const Linedef& line, MapFormat format, const FlagType& flag) {
    if (isLineFlag(flag))
        return line.flags.has(static_cast<LineFlag>(flag.place));
    if (format == MapFormat::Udmf)
        return std::ranges::contains(line.fields, Field{flag.udmf, true});
    return (line.otherFlagBits >> flag.bit & 1U) != 0;
}

void setFlag(Linedef& line, MapFormat format, const FlagType& flag, bool on) {
    if (hasFlag(line, format, flag) == on)
        return;
    if (isLineFlag(flag)) {
        line.flags.set(static_cast<LineFlag>(flag.place), on);
    } else if (format == MapFormat::Udmf) {
        std::erase_if(line.fields, [&](const Field& field) { return field.key == flag.udmf; });
        if (on)
            line.fields.push_back({flag.udmf, true});
    } else {
        line.otherFlagBits ^= 1U << flag.bit;
    }
}

bool hasFlag(const Thing& thing, const FlagType& flag) {
    return thing.flags.has(static_cast<ThingFlag>(flag.place));
}

void setFlag(Thing& thing, MapFormat format, const GameTables& tables, const FlagType& flag, bool on) {
    for (const FlagType& other : tables.thingFlags)
        if (format == MapFormat::Udmf ? other.place == flag.place : other.bit == flag.bit)
            thing.flags.set(static_cast<ThingFlag>(other.place), on);
}

} // namespace wadwright
