#include "core/mesh/import/model_stream.h"

#include "core/mesh/number_checks.h"

#include <algorithm>
#include <cstring>

namespace wadwright {
namespace {

/// Writes or reads a model, depending on the stream, so that both directions use the same list of members.
void transferModel(auto& stream, auto& model) {
    const auto keys = [&](auto& list) {
        stream.each(list, [&](auto& key) {
            stream.raw(key.time);
            stream.raw(key.value);
            stream.flag(key.isStep);
        });
    };
    stream.array(model.vertices);
    stream.array(model.indices);
    stream.each(model.parts, [&](auto& part) {
        stream.raw(part.indices);
        stream.texture(part.texture);
        stream.flag(part.twoSided);
    });
    stream.each(model.skeleton.nodes, [&](auto& node) {
        stream.optional(node.parent);
        stream.raw(node.rest);
    });
    stream.array(model.skeleton.joints);
    stream.each(model.clips, [&](auto& clip) {
        stream.array(clip.name);
        stream.raw(clip.duration);
        stream.each(clip.tracks, [&](auto& track) {
            stream.raw(track.node);
            keys(track.translation);
            keys(track.rotation);
            keys(track.scale);
        });
    });
    stream.each(model.warnings, [&](auto& warning) { stream.array(warning); });
}

QImage::Format pixelFormat(bool hasAlpha) {
    return hasAlpha ? QImage::Format_ARGB32 : QImage::Format_RGB32;
}

struct ModelOutput {
    std::set<qint64>& textures;
    QByteArray bytes;

    void put(const void* data, std::size_t size) {
        bytes.append(static_cast<const char*>(data), static_cast<qsizetype>(size));
    }
    void raw(const auto& value) { put(&value, sizeof value); }
    void flag(bool value) { raw(static_cast<std::uint8_t>(value)); }
    void optional(const std::optional<std::uint32_t>& value) {
        flag(value.has_value());
        raw(value.value_or(0));
    }
    void array(const auto& values) {
        raw(values.size());
        put(values.data(), values.size() * sizeof *values.data());
    }
    void each(const auto& values, const auto& transfer) {
        raw(values.size());
        std::ranges::for_each(values, transfer);
    }
    void texture(const QImage& image) {
        const qint64 key = image.isNull() ? 0 : image.cacheKey();
        raw(key);
        if (key == 0 || !textures.insert(key).second)
            return;
        const QImage pixels = image.convertToFormat(pixelFormat(image.hasAlphaChannel()));
        if (pixels.isNull())
            throw std::bad_alloc();
        raw(pixels.width());
        raw(pixels.height());
        flag(pixels.hasAlphaChannel());
        for (int row = 0; row < pixels.height(); ++row)
            put(pixels.constScanLine(row), static_cast<std::size_t>(pixels.width()) * sizeof(QRgb));
    }
};

/// Reads untrusted bytes. Each allocation is bounded by the number of bytes that remain.
struct ModelInput {
    std::map<qint64, QImage>& textures;
    QByteArrayView rest;
    bool ok = true;

    bool hasBytesFor(std::size_t count, std::size_t size) {
        ok = ok && count <= static_cast<std::size_t>(rest.size()) / size;
        return ok;
    }
    void take(void* data, std::size_t size) {
        if (size == 0 || !hasBytesFor(size, 1))
            return;
        std::memcpy(data, rest.data(), size);
        rest = rest.sliced(static_cast<qsizetype>(size));
    }
    void raw(auto& value) { take(&value, sizeof value); }
    template <class Value>
    Value next() {
        Value value{};
        raw(value);
        return value;
    }
    void flag(bool& value) { value = next<std::uint8_t>() != 0; }
    void optional(std::optional<std::uint32_t>& value) {
        const bool hasValue = next<std::uint8_t>() != 0;
        if (const auto number = next<std::uint32_t>(); hasValue)
            value = number;
    }
    void array(auto& values) {
        if (const auto count = next<std::size_t>(); hasBytesFor(count, sizeof *values.data())) {
            values.resize(count);
            take(values.data(), count * sizeof *values.data());
        }
    }
    void each(auto& values, const auto& transfer) {
        for (auto count = next<std::size_t>(); count > 0 && hasBytesFor(count, 1); --count)
            transfer(values.emplace_back());
    }
    void texture(QImage& image) {
        const auto key = next<qint64>();
        if (key == 0)
            return;
        if (!textures.contains(key))
            textures[key] = pixels();
        image = textures[key];
        ok = ok && !image.isNull();
    }
    QImage pixels() {
        const auto width = next<int>();
        const auto height = next<int>();
        const bool hasAlpha = next<std::uint8_t>() != 0;
        if (std::min(width, height) < 1 || std::max(width, height) > mesh_limits::textureSide ||
            !hasBytesFor(static_cast<std::size_t>(width) * static_cast<std::size_t>(height), sizeof(QRgb)))
            return {};
        QImage image(width, height, pixelFormat(hasAlpha));
        if (image.isNull())
            throw std::bad_alloc();
        take(image.bits(), static_cast<std::size_t>(image.sizeInBytes()));
        return image;
    }
};

bool hasValidGeometry(const Model& model) {
    const glm::uvec4 jointLimit(std::max(model.skeleton.jointCount(), 1U));
    const auto isValidVertex = [&](const ModelVertex& vertex) {
        return isFiniteAndBounded(vertex.position) && isFiniteAndBounded(vertex.weights) &&
               glm::all(glm::lessThan(vertex.joints, jointLimit));
    };
    const auto isValidPart = [&](const ModelPart& part) {
        return std::size_t{part.indices.first} + part.indices.count <= model.indices.size();
    };
    return model.triangleCount() > 0 && model.triangleCount() <= mesh_limits::triangles &&
           std::ranges::max(model.indices) < model.vertices.size() &&
           std::ranges::all_of(model.vertices, isValidVertex) && std::ranges::all_of(model.parts, isValidPart);
}

bool hasValidAnimation(const Model& model) {
    const auto& nodes = model.skeleton.nodes;
    const auto& joints = model.skeleton.joints;
    const auto isValidTrack = [&](const Track& track) {
        return track.node < nodes.size() && !track.translation.empty() && !track.rotation.empty() &&
               !track.scale.empty();
    };
    const auto isValidClip = [&](const Clip& clip) {
        return clip.duration >= 0 && clip.duration <= mesh_limits::magnitude &&
               std::ranges::all_of(clip.tracks, isValidTrack);
    };
    for (std::size_t node = 0; node < nodes.size(); ++node)
        if (nodes[node].parent && *nodes[node].parent >= node)
            return false;
    return nodes.size() <= mesh_limits::nodes && joints.size() <= mesh_limits::joints &&
           std::ranges::all_of(joints, [&](const Skeleton::Joint& joint) { return joint.node < nodes.size(); }) &&
           std::ranges::all_of(model.clips, isValidClip);
}

} // namespace

QByteArray ModelEncoder::encode(const Model& model) {
    ModelOutput output{m_textures};
    transferModel(output, model);
    return std::move(output.bytes);
}

std::optional<Model> ModelDecoder::decode(QByteArrayView bytes) {
    ModelInput input{m_textures, bytes};
    Model model;
    transferModel(input, model);
    if (!input.ok || !input.rest.isEmpty() || !hasValidGeometry(model) || !hasValidAnimation(model))
        return std::nullopt;
    return model;
}

} // namespace wadwright
