#include "core/map/convert/sector_equivalents.h"

#include "core/base/text.h"
#include "core/map/convert/action_equivalents.h"

#include <algorithm>
#include <span>

namespace wadwright {
namespace {

/// ZDoom stores Boom's and MBF21's generalised bits shifted left by this many bits.
constexpr int zdoomShift = 3;
constexpr int zdoomNumberMask = 0xFF;
constexpr int zdoomDamageMask = 0x8300;
constexpr int zdoomSecret = 0x400;
constexpr int doomSecret = 9;

/// Maps `count` consecutive sector specials, starting at the game's own number `native`, to ZDoom's numbers.
struct SectorSpecialRange {
    int native = 0;
    int zdoom = 0;
    int count = 1;
};

struct SectorNumbers {
    int numberMask = 0;
    int bitsMask = 0; ///< The generalised bits that mean something in at least one engine.
    std::span<const SectorSpecialRange> specialRanges;
};

/// Doom's 15 and 18 to 24, and Heretic's 11 and 17 to 19, have these meanings only in GZDoom.
constexpr SectorSpecialRange doomRanges[] = {{0, 0}, {1, 65, 5}, {7, 71, 2}, {10, 74, 11}, {21, 1, 4}};
constexpr SectorSpecialRange hereticRanges[] = {{0, 0},      {1, 65, 3},    {4, 84},     {5, 82},
                                                {7, 85},     {8, 72},       {10, 74, 6}, {16, 83},
                                                {17, 81, 3}, {20, 225, 20}, {40, 40, 12}};

SectorNumbers sectorNumbersOf(const TargetEngine& engine) {
    return numberingOf(engine) == SpecialNumbering::Doom ? SectorNumbers{0x1F, 0x33E0, doomRanges}
                                                         : SectorNumbers{0x3F, 0x3C0, hereticRanges};
}

std::optional<int> lookUp(std::span<const SectorSpecialRange> specialRanges, int number, int SectorSpecialRange::* from,
                          int SectorSpecialRange::* to) {
    for (const SectorSpecialRange& range : specialRanges)
        if (number >= range.*from && number < range.*from + range.count)
            return range.*to + number - range.*from;
    return std::nullopt;
}

/// A special during conversion, and whether it is still free of losses.
struct SectorValue {
    int value = 0;
    bool isLossless = true;
};

SectorValue toZDoom(int special, const TargetEngine& source) {
    const SectorNumbers numbers = sectorNumbersOf(source);
    const int number = special & numbers.numberMask;
    const int bits = (special & numbers.bitsMask) << zdoomShift;
    // If any generalised bit is set, 9 does not mark a secret. Boom and the ports based on it then also ignore the
    // specials that only do damage.
    if (number == doomSecret)
        return {bits == 0 ? zdoomSecret : bits};
    if (bits != 0 && source.port() != Port::ZDoom && std::ranges::contains(std::array{5, 7, 11, 16}, number))
        return {bits};
    const auto translated =
        lookUp(numbers.specialRanges, number, &SectorSpecialRange::native, &SectorSpecialRange::zdoom);
    return {bits | translated.value_or(0), translated.has_value()};
}

SectorValue fromZDoom(int special, const TargetEngine& target) {
    // Hexen has the same number for a secret.
    if (special == zdoomSecret || special == doomSecret)
        return {doomSecret};
    const SectorNumbers numbers = sectorNumbersOf(target);
    int number = special & zdoomNumberMask;
    int bits = special & ~zdoomNumberMask;
    if (bits != 0 && numberingOf(target) == SpecialNumbering::Doom && target.port() != Port::ZDoom) {
        // In these ports, generalised bits disable the damage-only specials, so the damage must become bits too.
        for (const auto& [damaging, damage] : {std::pair(71, 0x100), {69, 0x200}, {80, 0x300}})
            if (number == damaging) {
                number = 0;
                bits = (bits & ~zdoomDamageMask) | damage;
            }
        if (constexpr int endsLevel = 75; number == endsLevel)
            return {11, false};
    }
    const auto translated =
        lookUp(numbers.specialRanges, number, &SectorSpecialRange::zdoom, &SectorSpecialRange::native);
    const int kept = bits >> zdoomShift & numbers.bitsMask;
    return {kept | translated.value_or(0), translated && kept << zdoomShift == bits};
}

/// A plain special that has the same effect as some generalised bits, for a target that lacks those bits.
struct PlainSpecial {
    int mask = 0;
    int bits = 0;
    int number = 0;
};
constexpr PlainSpecial plainInDoom[] = {
    {0x107F, 0x62, 4}, {0x80, 0x80, doomSecret}, {0x1060, 0x20, 7}, {0x1060, 0x40, 5}, {0x1060, 0x60, 16}};
constexpr PlainSpecial plainInHeretic[] = {{0x80, 0x80, doomSecret}};
constexpr PlainSpecial plainInActions[] = {{zdoomDamageMask, 0x8100, 115}, {zdoomSecret, zdoomSecret, doomSecret}};

std::span<const PlainSpecial> plainSpecialsOf(const TargetEngine& target) {
    if (hasHexenSpecials(target.dialect()))
        return plainInActions;
    if (numberingOf(target) == SpecialNumbering::Doom)
        return plainInDoom;
    return plainInHeretic;
}

/// Returns the part of the special that the target supports. Clears `isLossless` if anything is lost.
int supportedPart(int special, const ConversionJob& job, bool& isLossless) {
    const auto isSupported = [&](int value) {
        // GZDoom reads a Hexen-format special as a signed 16-bit number, so its top bit would set all higher bits.
        return job.target.hasSectorSpecial(value) && (!job.isTo(MapFormat::Hexen) || value <= 0x7FFF);
    };
    const SectorTable& table = job.target.sectorTable();
    if (isSupported(special))
        return special;
    if (special == doomSecret && hasHexenSpecials(job.target.dialect()) && isSupported(zdoomSecret))
        return zdoomSecret;
    int kept = isSupported(special & table.mask) ? special & table.mask : 0;
    for (const SectorBits& bits : table.bits)
        if ((special & bits.mask) == bits.value && isSupported(kept | bits.value))
            kept |= bits.value;
    int preservedBits = kept;
    for (const PlainSpecial& plain : plainSpecialsOf(job.target)) {
        const int replaced = (kept & ~plain.mask) | plain.number;
        if ((special & plain.mask) == plain.bits && (kept & plain.mask) != plain.bits &&
            (kept & table.mask & ~plain.mask) == 0 && isSupported(replaced)) {
            kept = replaced;
            preservedBits |= plain.bits;
            break;
        }
    }
    isLossless &= preservedBits == special;
    return kept;
}

} // namespace

void convertSectorSpecial(int& special, ConversionJob& job) {
    if (special == 0)
        return;
    const TargetEngine& target = job.target;
    const bool fromActions = hasHexenSpecials(job.source.dialect());
    const bool toActions = hasHexenSpecials(target.dialect());
    const bool isRenumbered =
        fromActions != toActions || (!toActions && numberingOf(job.source) != numberingOf(target));
    SectorValue result{special};
    if (isRenumbered && !fromActions)
        result = toZDoom(special, job.source);
    if (isRenumbered && !toActions) {
        const SectorValue native = fromZDoom(result.value, target);
        result = {native.value, result.isLossless && native.isLossless};
    }
    const bool hasEquivalent = result.isLossless;
    const PortSet ports = portsWithSectorSpecial(target.sectorTable(), result.value);
    // A number that no port knows does no harm, except in the original games.
    if (!ports.empty() || target.port() == Port::Doom || target.port() == Port::LimitRemoving)
        result.value = supportedPart(result.value, job, result.isLossless);
    if (!result.isLossless)
        job.losses.add(formatted("sector special {} {}: {}", special,
                                 result.value == 0 ? "is removed" : formatted("is reduced to {}", result.value),
                                 hasEquivalent ? job.whyUnsupported(ports) : "it has no equivalent"));
    special = result.value;
}

} // namespace wadwright
