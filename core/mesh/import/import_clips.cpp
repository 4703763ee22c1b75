#include "core/mesh/import/import_clips.h"

#include "core/mesh/import/assimp_types.h"
#include "core/mesh/number_checks.h"

#include <assimp/scene.h>

#include <algorithm>
#include <set>

namespace wadwright {
namespace {

/// This rate is used for files that specify none.
constexpr double defaultTicksPerSecond = 25;

/// Returns whether the keys form a cubic spline. Assimp stores each spline key as three keys with the same time: the
/// in-tangent, the value and the out-tangent.
template <class Source>
bool isSpline(std::span<const Source> keys) {
    return keys.size() >= 3 && keys[0].mInterpolation == aiAnimInterpolation_Cubic_Spline &&
           keys[0].mTime == keys[2].mTime;
}

/// Returns -1 for each axis that the first scale key mirrors, and 1 for the others. It returns all ones if those signs
/// disagree with the determinant of the rest transform.
aiVector3D mirroredAxes(const aiNodeAnim& channel, const aiMatrix4x4& rest) {
    if (channel.mNumScalingKeys == 0)
        return {1, 1, 1};
    const aiVector3D key =
        channel.mScalingKeys[isSpline(items(channel.mScalingKeys, channel.mNumScalingKeys)) ? 1 : 0].mValue;
    const aiVector3D signs(key.x < 0 ? -1.0F : 1.0F, key.y < 0 ? -1.0F : 1.0F, key.z < 0 ? -1.0F : 1.0F);
    return signs.x * signs.y * signs.z * rest.Determinant() > 0 ? signs : aiVector3D(1, 1, 1);
}

/// Returns the rotation keys that the file really has. If a glTF node has none, Assimp generates one from the node's
/// matrix and ignores the mirrored axes, so that key is dropped.
std::span<const aiQuatKey> ownRotationKeys(const aiNodeAnim& channel, const aiMatrix4x4& rest) {
    aiVector3D scale;
    aiQuaternion generated;
    aiVector3D translation;
    rest.Decompose(scale, generated, translation);
    const auto keys = items(channel.mRotationKeys, channel.mNumRotationKeys);
    return keys.size() == 1 && keys[0].mValue.Equal(generated) ? keys.first(0) : keys;
}

class ClipReader {
public:
    explicit ClipReader(const aiAnimation& animation)
        : m_ticksPerSecond(animation.mTicksPerSecond > 0 ? animation.mTicksPerSecond : defaultTicksPerSecond) {}

    [[nodiscard]] bool droppedKeys() const { return m_droppedKeys; }

    [[nodiscard]] std::optional<float> seconds(double ticks) const {
        const double time = ticks / m_ticksPerSecond;
        return std::abs(time) <= mesh_limits::magnitude ? std::optional(static_cast<float>(time)) : std::nullopt;
    }

    Track track(const aiNodeAnim& channel, std::uint32_t node, const aiMatrix4x4& rest) {
        aiVector3D scale;
        aiQuaternion rotation;
        aiVector3D translation;
        // A matrix does not tell which of its axes are mirrored, and the rotation that it decomposes to depends on
        // that.
        const aiVector3D signs = mirroredAxes(channel, rest);
        aiMatrix4x4 mirror;
        (rest * aiMatrix4x4::Scaling(signs, mirror)).Decompose(scale, rotation, translation);
        return {.node = node,
                .translation = keys(items(channel.mPositionKeys, channel.mNumPositionKeys), toGlm(translation)),
                .rotation = keys(ownRotationKeys(channel, rest), toGlm(rotation)),
                .scale = keys(items(channel.mScalingKeys, channel.mNumScalingKeys), toGlm(scale))};
    }

private:
    template <class Source, class Value>
    std::vector<Key<Value>> keys(std::span<const Source> sources, Value rest) {
        const bool spline = isSpline(sources);
        std::vector<Key<Value>> result;
        for (std::size_t i = spline ? 1 : 0; i < sources.size(); i += spline ? 3 : 1) {
            const Source& source = sources[i];
            const Value value = toGlm(source.mValue);
            if (const auto time = seconds(source.mTime); time && isFiniteAndBounded(value))
                result.push_back({*time, value, source.mInterpolation == aiAnimInterpolation_Step});
            else
                m_droppedKeys = true;
        }
        if (result.empty())
            result.push_back({.value = rest});
        if (!std::ranges::is_sorted(result, {}, &Key<Value>::time))
            std::ranges::sort(result, {}, &Key<Value>::time);
        return result;
    }

    double m_ticksPerSecond;
    bool m_droppedKeys = false;
};

float lastKeyTime(const Clip& clip) {
    float time = 0;
    for (const Track& track : clip.tracks)
        time = std::max({time, track.translation.back().time, track.rotation.back().time, track.scale.back().time});
    return time;
}

} // namespace

std::vector<Clip> importClips(const aiScene& scene, const NodeTree& tree, std::vector<std::string>& warnings) {
    std::vector<Clip> clips;
    std::set<std::string> names;
    for (const aiAnimation* animation : items(scene.mAnimations, scene.mNumAnimations)) {
        Clip clip{.name =
                      animation->mName.length > 0 ? animation->mName.C_Str() : formatted("clip {}", clips.size() + 1)};
        ClipReader reader(*animation);
        for (const aiNodeAnim* channel : items(animation->mChannels, animation->mNumChannels))
            if (const auto node = tree.byName.find(channel->mNodeName.C_Str()); node != tree.byName.end())
                clip.tracks.push_back(
                    reader.track(*channel, node->second, tree.sources[node->second]->mTransformation));
        if (clip.tracks.empty())
            continue;
        // pack.json refers to clips by name, so the names must be unique.
        while (!names.insert(clip.name).second)
            clip.name += formatted(" ({})", clips.size() + 1);
        if (reader.droppedKeys())
            warnings.push_back(formatted("clip \"{}\" has keyframes with infinite, NaN or huge values", clip.name));
        const float declaredDuration = reader.seconds(animation->mDuration).value_or(0);
        clip.duration = declaredDuration > 0 ? declaredDuration : lastKeyTime(clip);
        clips.push_back(std::move(clip));
    }
    return clips;
}

} // namespace wadwright
