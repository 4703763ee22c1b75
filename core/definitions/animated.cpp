#include "core/definitions/animated.h"

#include "core/base/text.h"

namespace wadwright {

Result<std::vector<AnimationRule>> parseAnimated(Bytes bytes) {
    constexpr std::uint8_t endOfList = 255;
    std::vector<AnimationRule> rules;
    for (ByteReader in(bytes); in.remaining() > 0;) {
        const std::uint8_t kind = in.u8();
        if (kind == endOfList)
            break;
        AnimationRule rule{.isFlat = (kind & 1) == 0};
        rule.last = upperCased(in.name(9));
        rule.first = upperCased(in.name(9));
        rule.ticsPerFrame = in.i32();
        if (in.overran())
            return fail("it ends in the middle of entry {}", rules.size());
        rules.push_back(std::move(rule));
    }
    return rules;
}

Result<std::vector<SwitchPair>> parseSwitches(Bytes bytes) {
    std::vector<SwitchPair> pairs;
    for (ByteReader in(bytes); in.remaining() > 0;) {
        std::string off = upperCased(in.name(9));
        std::string on = upperCased(in.name(9));
        const int game = in.i16();
        if (in.overran())
            return fail("it ends in the middle of entry {}", pairs.size());
        if (game == 0)
            break;
        pairs.emplace_back(std::move(off), std::move(on));
    }
    return pairs;
}

} // namespace wadwright
