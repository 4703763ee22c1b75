#include "core/mesh/game_models/game_model.h"
#include "core/mesh/game_models/model_bytes.h"
#include "core/mesh/limits.h"
#include "core/mesh/number_checks.h"

#include <glm/geometric.hpp>

#include <map>

namespace wadwright {
namespace {

/// `nameAt` returns the name of a frame.
Result<std::size_t> chooseFrame(const GameModelRequest& request, std::size_t count, const auto& nameAt) {
    if (request.frameName.empty() && std::cmp_less(request.frame, count) && request.frame >= 0)
        return static_cast<std::size_t>(request.frame);
    for (std::size_t frame = 0; !request.frameName.empty() && frame < count; ++frame)
        if (lowerCased(nameAt(frame)) == lowerCased(request.frameName))
            return frame;
    return fail("it has no frame {}", request.frameName.empty() ? std::to_string(request.frame) : request.frameName);
}

Result<> readMd3Surface(Bytes bytes, int number, std::size_t frame, GameModel& model) {
    constexpr float unitsPerStep = 1.0F / 64;
    ByteReader header(bytes, 76);
    const std::size_t shaderCount = header.u32();
    const std::size_t vertexCount = header.u32();
    const std::size_t triangleCount = header.u32();
    const std::size_t trianglesAt = header.u32();
    const std::size_t shadersAt = header.u32();
    const std::size_t uvsAt = header.u32();
    const std::size_t positionsAt = header.u32();
    if (!hasRecords(bytes, trianglesAt, triangleCount, 12) || !hasRecords(bytes, uvsAt, vertexCount, 8) ||
        !hasRecords(bytes, positionsAt, vertexCount, 8 * (frame + 1)))
        return damagedModel();
    std::vector<ModelVertex> vertices(vertexCount);
    ByteReader uvs(bytes, uvsAt);
    ByteReader positions(bytes, positionsAt + frame * vertexCount * 8);
    for (ModelVertex& vertex : vertices) {
        vertex.uv = {readFloat(uvs), readFloat(uvs)};
        vertex.position = glm::vec3{positions.i16(), positions.i16(), positions.i16()} * unitsPerStep;
        positions.u16();
    }
    std::vector<std::uint32_t> indices(triangleCount * 3);
    ByteReader triangles(bytes, trianglesAt);
    // Filling the list backward turns the clockwise triangles around.
    std::generate(indices.rbegin(), indices.rend(), [&] { return triangles.u32(); });
    return model.add({number, shaderCount > 0 ? ByteReader(bytes, shadersAt).name(64) : ""}, std::move(vertices),
                     indices);
}

Result<GameModel> readMd3(const GameModelRequest& request) {
    constexpr std::size_t frameBytes = 56;
    constexpr std::size_t surfaceHeaderBytes = 108;
    const Bytes bytes = modelBytesOf(request.contents);
    ByteReader header(bytes, 76);
    const std::size_t frameCount = header.u32();
    header.u32();
    const std::size_t surfaceCount = header.u32();
    header.u32();
    const std::size_t framesAt = header.u32();
    header.u32();
    std::size_t surfaceAt = header.u32();
    if (header.overran() || !hasRecords(bytes, framesAt, frameCount, frameBytes))
        return damagedModel();
    const auto frame = chooseFrame(request, frameCount, [&](std::size_t index) {
        return ByteReader(bytes, framesAt + index * frameBytes + 40).name(16);
    });
    if (!frame)
        return std::unexpected(frame.error());
    GameModel model;
    for (std::size_t surface = 0; surface < surfaceCount; ++surface) {
        const std::size_t size = ByteReader(bytes, surfaceAt + surfaceHeaderBytes - 4).u32();
        if (size < surfaceHeaderBytes)
            return damagedModel();
        if (const auto read = readMd3Surface(bytes.subspan(surfaceAt), static_cast<int>(surface), *frame, model); !read)
            return std::unexpected(read.error());
        surfaceAt += size;
    }
    return model;
}

/// Collects the triangles of a format whose corners share positions but have their own texture coordinates.
class CornerList {
public:
    /// The corners must be added clockwise. Returns false if there is no such position.
    bool add(std::span<const glm::vec3> positions, std::size_t position, glm::vec2 uv) {
        if (position >= positions.size())
            return false;
        const auto [entry, isNew] = m_indexByCorner.try_emplace({position, uv.x, uv.y}, m_vertices.size());
        if (isNew)
            m_vertices.push_back({.position = positions[position], .uv = uv});
        m_indices.push_back(static_cast<std::uint32_t>(entry->second));
        return true;
    }

    Result<> moveTo(GameModel& model, GameModel::Surface surface) {
        std::ranges::reverse(m_indices);
        return model.add(std::move(surface), std::move(m_vertices), m_indices);
    }

private:
    std::map<std::tuple<std::size_t, float, float>, std::size_t> m_indexByCorner;
    std::vector<ModelVertex> m_vertices;
    std::vector<std::uint32_t> m_indices;
};

Result<GameModel> readMd2(const GameModelRequest& request) {
    constexpr std::size_t frameHeaderBytes = 40;
    const Bytes bytes = modelBytesOf(request.contents);
    ByteReader header(bytes, 8);
    std::array<std::size_t, 13> fields{};
    std::ranges::generate(fields, [&] { return header.u32(); });
    const auto [skinWidth, skinHeight, frameBytes, skinCount, vertexCount, uvCount, triangleCount, commandCount,
                frameCount, skinsAt, uvsAt, trianglesAt, framesAt] = fields;
    if (skinWidth == 0 || skinHeight == 0 || frameBytes < frameHeaderBytes + vertexCount * 4 ||
        !hasRecords(bytes, framesAt, frameCount, frameBytes) || !hasRecords(bytes, trianglesAt, triangleCount, 12))
        return damagedModel();
    const auto frame = chooseFrame(request, frameCount, [&](std::size_t index) {
        return ByteReader(bytes, framesAt + index * frameBytes + 24).name(16);
    });
    if (!frame)
        return std::unexpected(frame.error());
    ByteReader in(bytes, framesAt + *frame * frameBytes);
    const glm::vec3 scale{readFloat(in), readFloat(in), readFloat(in)};
    const glm::vec3 origin{readFloat(in), readFloat(in), readFloat(in)};
    in.take(16);
    std::vector<glm::vec3> positions(vertexCount);
    for (glm::vec3& position : positions) {
        position = glm::vec3{in.u8(), in.u8(), in.u8()} * scale + origin;
        in.u8();
    }
    CornerList corners;
    for (std::size_t corner = 0; corner < triangleCount * 3; ++corner) {
        const std::size_t cornerAt = trianglesAt + corner / 3 * 12 + corner % 3 * 2;
        ByteReader uv(bytes, uvsAt + std::size_t{4} * ByteReader(bytes, cornerAt + 6).u16());
        if (!corners.add(positions, ByteReader(bytes, cornerAt).u16(),
                         glm::vec2{uv.i16(), uv.i16()} / glm::vec2(skinWidth, skinHeight)))
            return damagedModel();
    }
    GameModel model;
    return corners.moveTo(model, {0, skinCount > 0 ? ByteReader(bytes, skinsAt).name(64) : ""}).transform([&] {
        return std::move(model);
    });
}

/// Unreal packs a position into 11, 11 and 10 bits. Deus Ex has 16 bits for each coordinate.
glm::vec3 readUnrealPosition(ByteReader& in, bool isDeusEx) {
    glm::vec3 position{};
    if (isDeusEx) {
        position = {in.i16(), in.i16(), in.i16()};
        in.u16();
    } else {
        const std::uint32_t bits = in.u32();
        position = glm::vec3{static_cast<std::int16_t>(bits << 5U), static_cast<std::int16_t>(bits >> 11U << 5U),
                             static_cast<std::int16_t>(bits >> 22U << 6U)} /
                   128.0F;
    }
    return {position.x, -position.y, position.z};
}

Result<GameModel> readUnreal(const GameModelRequest& request) {
    constexpr std::size_t headerBytes = 48;
    constexpr std::size_t triangleBytes = 16;
    constexpr unsigned weaponTriangleBit = 0x08;
    const Bytes bytes = modelBytesOf(request.contents);
    ByteReader header(bytes);
    const std::size_t triangleCount = header.u16();
    const std::size_t vertexCount = header.u16();
    ByteReader in(modelBytesOf(request.vertices));
    const auto frame = chooseFrame(request, in.u16(), [](std::size_t index) { return std::to_string(index); });
    if (!frame)
        return std::unexpected(frame.error());
    const bool isDeusEx = vertexCount > 0 && in.u16() / vertexCount == 8;
    in.take(*frame * vertexCount * (isDeusEx ? 8 : 4));
    std::vector<glm::vec3> positions(vertexCount);
    std::ranges::generate(positions, [&] { return readUnrealPosition(in, isDeusEx); });
    if (in.overran() || !hasRecords(bytes, headerBytes, triangleCount, triangleBytes))
        return damagedModel();
    std::map<int, CornerList> surfaces;
    for (std::size_t index = 0; index < triangleCount; ++index) {
        const Bytes triangle = bytes.subspan(headerBytes + index * triangleBytes, triangleBytes);
        // The weapon triangle only marks where a weapon is held.
        for (std::size_t corner = 0; corner < 3 && (triangle[6] & weaponTriangleBit) == 0; ++corner)
            if (!surfaces[triangle[14]].add(positions, ByteReader(triangle, corner * 2).u16(),
                                            glm::vec2(triangle[8 + corner * 2], triangle[9 + corner * 2]) / 255.0F))
                return damagedModel();
    }
    GameModel model;
    for (auto& [number, corners] : surfaces)
        if (const auto added = corners.moveTo(model, {number}); !added)
            return std::unexpected(added.error());
    return model;
}

} // namespace

Result<> GameModel::add(Surface surface, std::vector<ModelVertex> vertices, std::span<const std::uint32_t> indices) {
    if (indices.empty())
        return {};
    if (model.triangleCount() + indices.size() / 3 > mesh_limits::triangles ||
        model.vertices.size() + vertices.size() > 3 * mesh_limits::triangles)
        return fail("it has more than {} triangles, or three times as many vertices", mesh_limits::triangles);
    if (std::ranges::max(indices) >= vertices.size() ||
        !std::ranges::all_of(vertices, [](const ModelVertex& vertex) { return isFiniteAndBounded(vertex.position); }))
        return damagedModel();
    std::vector<glm::dvec3> sums(vertices.size());
    for (std::size_t first = 0; first + 2 < indices.size(); first += 3) {
        const auto at = [&](std::size_t corner) { return glm::dvec3(vertices[indices[first + corner]].position); };
        for (const std::uint32_t index : indices.subspan(first, 3))
            sums[index] += glm::cross(at(1) - at(0), at(2) - at(0));
    }
    for (std::size_t index = 0; index < vertices.size(); ++index) {
        ModelVertex& vertex = vertices[index];
        const bool hasNormal = isFiniteAndBounded(vertex.normal) && vertex.normal != glm::vec3(0);
        const glm::dvec3 normal = hasNormal ? glm::dvec3(vertex.normal) : sums[index];
        vertex.normal = glm::length(normal) > 0 ? glm::vec3(glm::normalize(normal)) : glm::vec3(0, 0, 1);
        vertex.uv = isFiniteAndBounded(vertex.uv) ? vertex.uv : glm::vec2(0);
    }
    model.parts.push_back(
        {{static_cast<std::uint32_t>(model.indices.size()), static_cast<std::uint32_t>(indices.size())}});
    for (const std::uint32_t index : indices)
        model.indices.push_back(static_cast<std::uint32_t>(model.vertices.size()) + index);
    model.vertices.append_range(vertices);
    surfaces.push_back(std::move(surface));
    return {};
}

std::optional<Result<GameModel>> readKeyframeModel(const GameModelRequest& request) {
    if (request.name.ends_with(".3d"))
        return readUnreal(request);
    if (request.contents.startsWith("IDP3"))
        return readMd3(request);
    if (request.contents.startsWith("IDP2"))
        return readMd2(request);
    if (request.contents.startsWith("INTERQUAKEMODEL"))
        return readIqm(request);
    return std::nullopt;
}

} // namespace wadwright
