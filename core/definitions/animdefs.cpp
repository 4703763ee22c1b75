#include "core/definitions/animdefs.h"

#include "core/definitions/lexer.h"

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

} // namespace

Result<AnimDefsLump> parseAnimDefs(Bytes bytes) {
    AnimDefsLump text;
    DefinitionLexer in(bytes);
    while (!in.atEnd()) {
        const std::string word = lowerCased(in.take());
        if (word == "flat" || word == "texture")
            text.animations.push_back(readAnimation(in, word == "flat"));
        else if (word == "switch")
            text.switches.push_back(readSwitch(in));
        else if (word == "warp" || word == "warp2")
            in.take();
    }
    return in.finish(std::move(text));
}

} // namespace wadwright
