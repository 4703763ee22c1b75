#include "core/map/convert/action_fitting.h"

#include "core/base/text.h"

#include <algorithm>
#include <span>

namespace wadwright {
namespace {

using Arguments = std::array<int, 5>;

struct Substitute {
    int special = 0;
    Arguments args{};
    std::string_view change; ///< Describes how the substitute differs. It is empty if the effect is the same.
};

/// Returns an older or simpler replacement for a special that not every target supports.
std::optional<Substitute> substituteFor(int special, const Arguments& args) {
    constexpr int hexenLip = 8;
    const std::string_view lipChange = args[3] == hexenLip ? "" : "stops 8 above the lowest floor";
    switch (special) {
    case 206: // Plat_DownWaitUpStayLip
        return Substitute{62, {args[0], args[1], args[2]}, lipChange};
    case 207: // Plat_PerpetualRaiseLip
        return Substitute{60, {args[0], args[1], args[2]}, lipChange};
    case 273: // Stairs_BuildUpDoomCrush
        return Substitute{217, args, "does not crush"};
    case 284: { // Generic_CrusherDist. At speeds of up to 24, it slows down while it crushes something.
        const Arguments crusher{args[0], 8, args[1], args[4], args[1] <= 24 ? 3 : 1};
        const std::string_view change = args[1] != args[2] ? "rises as fast as it lowers"
                                        : args[3] != 0     ? "makes a sound when it turns around"
                                                           : "";
        return Substitute{args[3] != 0 ? 104 : 168, crusher, change};
    }
    default: return std::nullopt;
    }
}

/// A range of arguments that GZDoom reads but another port ignores. `first` and `last` count from 0.
struct UnreadArguments {
    int special = 0;
    std::size_t first = 0;
    std::size_t last = 4;
};

constexpr UnreadArguments unreadByHexen[] = {
    {10, 2},  {11, 2},  {12, 3},  {13, 4},  {20, 3},  {21, 2},  {22, 2},  {23, 3}, {24, 2}, {25, 2},
    {28, 3},  {35, 3},  {36, 3},  {40, 3},  {41, 3},  {42, 3},  {43, 3},  {44, 1}, {45, 3}, {61, 1},
    {66, 3},  {67, 3},  {68, 4},  {69, 4},  {70, 1},  {71, 1},  {72, 2},  {73, 1}, {74, 2}, {94, 4},
    {100, 1}, {101, 1}, {102, 1}, {103, 1}, {109, 0}, {133, 1}, {135, 3}, {137, 3}};
constexpr UnreadArguments unreadByDsda[] = {{17, 1},  {44, 1, 1},  {72, 2, 2}, {73, 1},  {119, 2},    {208, 2, 2},
                                            {209, 1}, {214, 2, 2}, {225, 2},   {251, 3}, {254, 2, 2}, {269, 2, 2}};

std::span<const UnreadArguments> unreadBy(const TargetEngine& target) {
    if (target.port() == Port::ZDoom)
        return {};
    if (target.game() == Game::Hexen)
        return unreadByHexen;
    return unreadByDsda;
}

/// Returns whether these arguments make the special do something else, or nothing, in DSDA-Doom.
bool isUnknownToDsda(int special, const Arguments& args) {
    constexpr int staticInit = 190;
    constexpr int scrollByOffsets = 225;
    constexpr std::array gravityDamageAndSky{0, 2, 255};
    return (special == staticInit && !std::ranges::contains(gravityDamageAndSky, args[1])) ||
           (special == scrollByOffsets && args[1] != 0);
}

void clearUnreadArguments(int special, Arguments& args, ConversionJob& job) {
    const auto all = unreadBy(job.target);
    if (const auto unread = std::ranges::find(all, special, &UnreadArguments::special); unread != all.end())
        for (std::size_t i = unread->first; i <= unread->last; ++i)
            if (std::exchange(args[i], 0) != 0)
                job.losses.add(formatted("argument {} of special {} is dropped: {}", i + 1, special,
                                         job.whyUnsupported({Port::ZDoom})));
    // Boom's specials 166 and 186 are marked by an argument value that does not fit in a byte.
    constexpr int lowerRaise = 251;
    if (job.isTo(MapFormat::Hexen) && special == lowerRaise && args[3] > 0xFF) {
        args[3] = 0;
        job.losses.add("special 251 now lowers the floor even when the ceiling moves");
    }
}

template <class Element>
void fitAction(Element& element, ConversionJob& job) {
    const TargetEngine& target = job.target;
    const ActionSpecial* tableEntry = target.tables().action(element.special);
    if (!tableEntry)
        return;
    const bool fitsFormat = !job.isTo(MapFormat::Hexen) || element.special <= 0xFF;
    const bool isUnknownForm = target.port() == Port::Dsda && isUnknownToDsda(element.special, element.args);
    if (!target.action(element.special) || !fitsFormat || isUnknownForm) {
        const std::string reason = job.whyUnsupported(isUnknownForm ? PortSet() : tableEntry->effect.ports);
        const auto substitute = substituteFor(element.special, element.args);
        if (!substitute || !target.action(substitute->special)) {
            job.losses.add(formatted("special {} ({}){} is removed: {}", element.special, tableEntry->code,
                                     isUnknownForm ? " with these arguments" : "", reason));
            element.special = 0;
            element.args = {};
            std::erase_if(element.fields,
                          [](const Field& field) { return field.key == "arg0str" || field.key == "arg1str"; });
            return;
        }
        if (!substitute->change.empty())
            job.losses.add(formatted("special {} ({}) becomes {}, which {}", element.special, tableEntry->code,
                                     substitute->special, substitute->change));
        element.special = substitute->special;
        element.args = substitute->args;
    }
    clearUnreadArguments(element.special, element.args, job);
}

} // namespace

void fitActions(Map& map, ConversionJob& job) {
    if (!hasHexenSpecials(job.target.dialect()))
        return;
    changeEach(map.linedefs, job.losses, [&](Linedef& line) { fitAction(line, job); });
    changeEach(map.things, job.losses, [&](Thing& thing) { fitAction(thing, job); });
}

} // namespace wadwright
