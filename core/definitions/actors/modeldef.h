#pragma once

// This is the parser for MODELDEF.

#include "core/definitions/definition_text.h"

#include <glm/vec3.hpp>

#include <map>

namespace wadwright {

/// A skin's name, and the folder that was current where it was given.
struct ModelSkin {
    std::string folder;
    std::string name;
    friend auto operator<=>(const ModelSkin&, const ModelSkin&) = default;
};

/// One of the model files that make up an actor.
struct ModelFile {
    std::string path;
    ModelSkin skin; ///< If it has a name, it is used for all surfaces.
    std::map<int, ModelSkin> surfaceSkins;
    int frame = 0;         ///< A negative frame hides the file.
    std::string frameName; ///< If this is not empty, it selects the frame.
    friend auto operator<=>(const ModelFile&, const ModelFile&) = default;
};

/// What is drawn for one sprite frame of an actor.
struct ModelFrame {
    std::string source;
    std::map<int, ModelFile> files; ///< The key is the model index.
    glm::vec3 scale{1};
    glm::vec3 offset{};
    float angle = 0;
    float pitch = 0;
    float roll = 0;
    bool correctsPixelStretch = false;
};

/// Maps a lower-case class name to its models.
using ModelFrames = std::map<std::string, ModelFrame>;

/// Adds the models that actors show when they spawn. `spawnSpriteOf` returns the sprite frame, such as "TROOA", for a
/// lower-case class name, or nothing if the class's models are not wanted.
void parseModelDef(const DefinitionText& text,
                   const std::function<std::optional<std::string>(const std::string&)>& spawnSpriteOf,
                   ModelFrames& frames);

} // namespace wadwright
