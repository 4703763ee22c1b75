#include "core/definitions/animdefs.h"

#include "core/definitions/error_recovery.h"

#include <algorithm>

namespace wadwright {
namespace {

/// Reads the frame that follows "pic" or "range". A random duration is replaced by its average.
AnimDefsLump::Frame readFrame(DefinitionLexer& in) {
    AnimDefsLump::Frame frame{in.name()};
    if (in.accept("rand")) {
        const int minTics = in.integer();
        frame.tics = (minTics + in.integer()) / 2;
    } else {
        in.expect("tics");
        frame.tics = in.integer();
    }
    frame.tics = std::max(frame.tics, 1);
    return frame;
}

AnimDefsLump::Definition readAnimation(DefinitionLexer& in, bool isFlat) {
    in.accept("optional");
    AnimDefsLump::Definition animation{isFlat, in.name()};
    while (true) {
        if (in.nextIs("pic") || in.nextIs("range")) {
            animation.isRange |= lowerCased(in.take()) == "range";
            animation.frames.push_back(readFrame(in));
        } else if (in.accept("oscillate")) {
            animation.oscillates = true;
        } else if (!in.accept("allowdecals") && !in.accept("random") && !in.accept("notrim")) {
            return animation;
        }
    }
}

SwitchPair readSwitch(DefinitionLexer& in) {
    if (in.accept("doom") && (in.nextIs("1") || in.nextIs("2") || in.nextIs("3")))
        in.take();
    for (const char* game : {"heretic", "hexen", "strife", "any"})
        in.accept(game);
    std::pair pair(in.name(), std::string());
    for (bool isOn = true;;) {
        if (in.nextIs("on") || in.nextIs("off")) {
            isOn = lowerCased(in.take()) == "on";
        } else if (in.accept("sound")) {
            in.text();
        } else if (in.accept("pic")) {
            const std::string name = readFrame(in).name;
            pair.second = isOn ? name : pair.second;
        } else if (!in.accept("quest")) {
            return pair;
        }
    }
}

AnimDefsLump::Canvas readCanvas(DefinitionLexer& in) {
    const auto readSize = [&] {
        const int width = in.integer();
        return glm::ivec2(std::max(width, 1), std::max(in.integer(), 1));
    };
    AnimDefsLump::Canvas canvas{in.name(), readSize()};
    in.accept("hdr");
    if (in.accept("fit"))
        canvas.fit = readSize();
    canvas.worldPanning = in.accept("worldpanning");
    return canvas;
}

} // namespace

AnimDefsLump parseAnimDefs(Bytes bytes) {
    constexpr std::array<std::string_view, 6> keywords{"flat",          "texture",       "switch",
                                                       "cameratexture", "canvastexture", "firetexture"};
    constexpr glm::ivec2 fireSize(64, 128);
    AnimDefsLump text;
    DefinitionLexer in(bytes);
    const auto add = [&](auto& list, auto item) {
        if (!in.error())
            list.push_back(std::move(item));
    };
    readEachDefinition(in, keywords, text.warnings, [&](bool /*followsError*/) {
        const std::string word = lowerCased(in.take());
        if (word == "flat" || word == "texture")
            add(text.animations, readAnimation(in, word == "flat"));
        else if (word == "switch")
            add(text.switches, readSwitch(in));
        else if (word == "cameratexture" || word == "canvastexture")
            add(text.canvases, readCanvas(in));
        else if (word == "firetexture")
            add(text.canvases, AnimDefsLump::Canvas{in.name(), fireSize, fireSize});
        else if (word == "warp" || word == "warp2")
            in.take();
        return true;
    });
    return text;
}

} // namespace wadwright
