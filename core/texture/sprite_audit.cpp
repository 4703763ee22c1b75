#include "core/texture/sprite_audit.h"

namespace wadwright {
namespace {

constexpr std::string_view rotationCharacters = "0123456789ABCDEFG";

/// The lumps of one frame, by rotation.
using FrameLumps = std::array<const Resource*, rotationCharacters.size()>;

bool isAccepted(const SpriteView& view, const SpriteRules& rules) {
    return view.frame >= 'A' && view.frame < 'A' + rules.maxFrames &&
           (view.rotation <= rotationCount || rules.hasSixteenRotations);
}

/// Returns a lump that already supplies the rotation.
const Resource* overlappingLump(const FrameLumps& frame, std::size_t rotation) {
    for (std::size_t other = 0; other < frame.size(); ++other)
        if (frame[other] && (other == rotation || other == 0 || rotation == 0))
            return frame[other];
    return nullptr;
}

/// Returns text such as "2, 3, 4". A rotation between two of the usual ones can stand in for the one before it.
std::string missingRotations(const FrameLumps& frame) {
    std::string missing;
    for (std::size_t rotation = 1; rotation <= rotationCount; ++rotation)
        if (!frame[0] && !frame[rotation] && !frame[rotation + rotationCount])
            missing += formatted("{}{}", missing.empty() ? "" : ", ", rotation);
    return missing;
}

} // namespace

std::vector<SpriteView> spriteViewsOf(std::string_view lumpName) {
    std::vector<SpriteView> views;
    for (std::size_t offset = spriteNameLength; offset < lumpName.size(); offset += 2) {
        const std::size_t rotation =
            offset + 1 < lumpName.size() ? rotationCharacters.find(lumpName[offset + 1]) : std::string_view::npos;
        if (rotation == std::string_view::npos)
            return {};
        views.push_back({lumpName[offset], rotation});
    }
    return views;
}

std::optional<std::string> spriteDefect(std::span<const Resource> lumps, const SpriteRules& rules) {
    const std::string sprite = lumps.front().name.substr(0, spriteNameLength);
    std::map<char, FrameLumps> frames;
    for (const Resource& lump : lumps) {
        const std::vector<SpriteView> views = spriteViewsOf(lump.name);
        if (views.empty() || !std::ranges::all_of(views, [&](SpriteView view) { return isAccepted(view, rules); })) {
            if (rules.skipsBadNames)
                continue;
            return formatted("{} counts as a lump of sprite {}, but its name has no valid frame and rotation",
                             lump.label(), sprite);
        }
        for (const auto& [letter, rotation] : views) {
            if (const Resource* other = overlappingLump(frames[letter], rotation); other && rules.isVanilla)
                return formatted("{} replaces only part of {}, which leaves frame {} with two lumps for one rotation",
                                 lump.label(), other->name, letter);
            frames[letter][rotation] = &lump;
        }
    }
    char expected = 'A';
    for (const auto& [letter, frame] : frames) {
        if (rules.isVanilla && letter != expected)
            return formatted("Sprite {} has frame {}, but no frame {}", sprite, letter, expected);
        if (const std::string missing = missingRotations(frame); !missing.empty())
            return formatted("Frame {} of sprite {} lacks rotation{} {}", letter, sprite, missing.size() > 1 ? "s" : "",
                             missing);
        ++expected;
    }
    return std::nullopt;
}

} // namespace wadwright
