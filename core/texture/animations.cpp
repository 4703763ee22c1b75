#include "core/texture/animations.h"

#include "core/definitions/lump_reading.h"

#include <charconv>
#include <ranges>

namespace wadwright {
namespace {

/// A longer range is assumed to be two unrelated names that happen to be in that order.
constexpr std::ptrdiff_t maxAnimationFrames = 256;

TextureKind kindOf(bool isFlat) {
    return isFlat ? TextureKind::Flat : TextureKind::Wall;
}

/// Returns the frames between two names, taken from the last file that has both. A file that replaces only one frame
/// does not change the range.
std::vector<std::string> framesBetween(std::span<const std::string> order, const std::string& from,
                                       const std::string& to) {
    for (auto end = order.end();;) {
        const auto first = std::ranges::find_last(order.begin(), end, from).begin();
        if (first == end)
            return {};
        const auto limit = first + std::min(maxAnimationFrames, order.end() - first);
        if (const auto last = std::find(first, limit, to); last != limit)
            return {first, last + 1};
        end = first;
    }
}

/// Appends the frames in reverse, without the first and last, so that the animation oscillates.
template <class T>
void appendReversed(std::vector<T>& frames) {
    for (std::size_t i = std::max<std::size_t>(frames.size(), 2) - 2; i > 0; --i)
        frames.push_back(T(frames[i]));
}

std::string resolveFrameName(const TextureCatalog& catalog, const AnimDefsLump::Definition& definition,
                             const std::string& name) {
    std::ptrdiff_t number = 0;
    const char* end = std::to_address(name.end());
    if (std::from_chars(name.data(), end, number).ptr != end || number < 1)
        return name;
    const auto following = std::ranges::find_last(catalog.order(kindOf(definition.isFlat)), definition.name);
    return number <= std::ssize(following) ? following[number - 1] : name;
}

} // namespace

Animations::Animations(const TextureCatalog& catalog, std::vector<AnimationRule> rules,
                       std::vector<std::string>& warnings) {
    const Resources& resources = catalog.resources();
    if (const auto lump = resources.find(LumpNamespace::Global, "ANIMATED"))
        rules = parseOrWarn(*lump, parseAnimated, warnings).value_or(rules);
    for (const AnimationRule& rule : rules)
        addRange(catalog, rule, false);
    if (const auto lump = resources.find(LumpNamespace::Global, "SWITCHES"))
        if (const auto pairs = parseOrWarn(*lump, parseSwitches, warnings))
            addSwitches(*pairs);

    for (const AnimDefsLump& text : catalog.animDefs()) {
        for (const AnimDefsLump::Definition& definition : text.animations)
            add(catalog, definition);
        addSwitches(text.switches);
    }
}

void Animations::addRange(const TextureCatalog& catalog, const AnimationRule& rule, bool oscillates) {
    const TextureKind kind = kindOf(rule.isFlat);
    Animation range{framesBetween(catalog.order(kind), rule.first, rule.last), std::max(1, rule.ticsPerFrame)};
    // Standalone textures (TX_START or textures/) can be used on floors too, but are listed with the wall textures.
    if (range.frames.empty() && rule.isFlat)
        range.frames = framesBetween(catalog.order(TextureKind::Wall), rule.first, rule.last);
    const std::ptrdiff_t count = std::ssize(range.frames);
    if (oscillates)
        appendReversed(range.frames);
    const auto animation = std::make_shared<const Animation>(std::move(range));
    for (std::ptrdiff_t i = 0; i < count; ++i)
        m_entries[{kind, animation->frames.begin()[i]}] = {animation, i};
}

void Animations::add(const TextureCatalog& catalog, const AnimDefsLump::Definition& definition) {
    Animation animation;
    for (const AnimDefsLump::Frame& frame : definition.frames | std::views::take(maxAnimationFrames)) {
        const std::string name = resolveFrameName(catalog, definition, frame.name);
        if (definition.isRange) {
            addRange(catalog, {definition.isFlat, definition.name, name, frame.tics}, definition.oscillates);
        } else if (catalog.find(kindOf(definition.isFlat), name)) {
            animation.frames.push_back(name);
            animation.tics.push_back(frame.tics);
        }
    }
    if (definition.oscillates) {
        appendReversed(animation.frames);
        appendReversed(animation.tics);
    }
    if (!animation.frames.empty())
        m_entries[{kindOf(definition.isFlat), definition.name}] = {
            std::make_shared<const Animation>(std::move(animation))};
}

void Animations::addSwitches(std::span<const SwitchPair> pairs) {
    for (const auto& [off, on] : pairs) {
        m_switches[off] = on;
        m_switches[on] = off;
    }
}

Animation Animations::of(TextureKind kind, const std::string& name) const {
    const auto found = m_entries.find({kind, name});
    if (found == m_entries.end())
        return {{name}};
    Animation animation = *found->second.animation;
    std::ranges::rotate(animation.frames, animation.frames.begin() + found->second.firstFrame);
    return animation;
}

std::optional<std::string> Animations::findSwitchPartner(const std::string& name) const {
    const auto found = m_switches.find(name);
    return found == m_switches.end() ? std::nullopt : std::optional(found->second);
}

} // namespace wadwright
