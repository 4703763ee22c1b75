#include "core/texture/pixels/recolouring.h"

#include <QColor>
#include <glm/common.hpp>
#include <glm/geometric.hpp>

#include <algorithm>
#include <functional>
#include <unordered_map>

namespace wadwright {
namespace {

/// The components of its colours are from 0 to 255.
using ColourChange = std::function<glm::dvec3(glm::dvec3)>;

double brightnessOf(glm::dvec3 colour) {
    return glm::dot(colour, glm::dvec3(77, 143, 36)) / 256;
}

glm::dvec3 alongRamp(const ColourRamp& ramp, glm::dvec3 colour) {
    return ramp.black * 255.0 + (ramp.white - ramp.black) * brightnessOf(colour);
}

/// Accepts "#rrggbb", "#rgb", "rrggbb", "rr gg bb" and the names of X11's colours.
glm::dvec3 parseBlendColour(const std::string& text) {
    // Qt has the web's colours, which differ from X11's for these names.
    static const QHash<QString, QString> x11Colours{
        {"gray", "#bebebe"}, {"grey", "#bebebe"}, {"green", "#00ff00"}, {"maroon", "#b03060"}, {"purple", "#a020f0"}};
    const QString name = QString::fromStdString(text).simplified();
    QColor colour = QColor::fromString(x11Colours.value(name, name));
    if (!colour.isValid()) {
        QString digits = "#";
        for (const QString& part : name.split(u' '))
            digits += part.size() == 1 ? part + part : part;
        colour = QColor::fromString(digits);
    }
    return {colour.red(), colour.green(), colour.blue()};
}

ColourChange colourChangeFor(std::monostate /*none*/, const Palette& /*palette*/) {
    return {};
}

ColourChange colourChangeFor(const ColourRamp& ramp, const Palette& /*palette*/) {
    return [ramp](glm::dvec3 colour) { return alongRamp(ramp, colour); };
}

/// GZDoom has a table of sixteen colours, which lie close to this line.
ColourChange colourChangeFor(IceColours /*ice*/, const Palette& palette) {
    return colourChangeFor(ColourRamp{glm::dvec3(4, 2, 12) / 255.0, glm::dvec3(150, 150, 174) / 255.0}, palette);
}

ColourChange colourChangeFor(Desaturation desaturation, const Palette& /*palette*/) {
    return [=](glm::dvec3 colour) { return glm::mix(colour, glm::dvec3(brightnessOf(colour)), desaturation.amount); };
}

ColourChange colourChangeFor(const ColourBlend& blend, const Palette& /*palette*/) {
    return [other = parseBlendColour(blend.colour), alpha = blend.alpha](glm::dvec3 colour) {
        return alpha < 0 ? colour * other / 255.0 : glm::mix(colour, other, alpha);
    };
}

ColourChange colourChangeFor(const std::vector<PaletteRange>& ranges, const Palette& palette) {
    std::vector<glm::dvec3> before;
    before.reserve(palette.size());
    for (const auto& colour : palette)
        before.emplace_back(colour[0], colour[1], colour[2]);
    std::vector<glm::dvec3> after = before;
    for (const auto& [kind, first, last, from, to] : ranges) {
        for (int index = std::min(first, last); index <= std::max(first, last); ++index) {
            using enum PaletteRange::Kind;
            const glm::dvec3 old = before[static_cast<std::size_t>(index)];
            const glm::dvec3 between =
                first == last ? from : from + (to - from) * (index - first + 0.0) / (last - first + 0.0);
            glm::dvec3& colour = after[static_cast<std::size_t>(index)];
            // GZDoom leaves out the last colour when it colourises or tints.
            if (kind == Indices)
                colour = before[static_cast<std::size_t>(std::lround(between.x))];
            else if (kind == Colours)
                colour = between;
            else if (kind == Ramp)
                colour = alongRamp(first <= last ? ColourRamp{from, to} : ColourRamp{to, from}, old);
            else if (index < last && kind == Colourise)
                colour = from * glm::dot(old, glm::dvec3(0.299, 0.587, 0.114)) / 255.0;
            else if (index < last)
                colour = glm::mix(old, from, to.x / 100);
        }
    }
    // A true-colour image is reduced to the palette first.
    return [before, after, nearest = std::unordered_map<int, std::size_t>()](glm::dvec3 colour) mutable {
        const glm::ivec3 rgb(colour);
        const auto [known, isNew] = nearest.try_emplace(rgb.x << 16 | rgb.y << 8 | rgb.z);
        const auto distance = [&](glm::dvec3 other) { return glm::dot(other - colour, other - colour); };
        if (isNew)
            known->second = static_cast<std::size_t>(std::ranges::min_element(before, {}, distance) - before.begin());
        return after[known->second];
    };
}

} // namespace

QImage recoloured(QImage image, const PatchColours& colours, const Palette& palette) {
    const ColourChange change = std::visit([&](const auto& each) { return colourChangeFor(each, palette); }, colours);
    if (!change)
        return image;
    uchar* pixel = image.bits();
    for (const uchar* const end = pixel + image.sizeInBytes(); pixel != end; pixel += 4) {
        const glm::dvec3 colour = glm::clamp(change({pixel[0], pixel[1], pixel[2]}), 0.0, 255.0);
        for (const int component : {0, 1, 2})
            pixel[component] = static_cast<uchar>(colour[component]);
    }
    return image;
}

} // namespace wadwright
