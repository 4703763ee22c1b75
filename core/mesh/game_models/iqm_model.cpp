// Reads an Inter-Quake Model, and poses it as in one frame of its animations.

#include "core/mesh/game_models/game_model.h"
#include "core/mesh/game_models/model_bytes.h"
#include "core/mesh/limits.h"

#include <glm/gtc/matrix_transform.hpp>
#include <glm/gtc/quaternion.hpp>

namespace wadwright {
namespace {

class IqmReader {
public:
    explicit IqmReader(const GameModelRequest& request) : m_request(request), m_bytes(modelBytesOf(request.contents)) {}

    Result<GameModel> read() {
        if (field(Version) != 2 || !has(MeshCount, 24) || !has(TriangleCount, 12) || !has(JointCount, 48) ||
            !has(PoseCount, 88) || !has(AnimationCount, 20) || field(JointCount) > mesh_limits::joints ||
            !hasRecords(m_bytes, field(ArraysAt), field(ArrayCount), 20) || field(VertexCount) > m_bytes.size() / 12)
            return damagedModel();
        const std::vector<ModelVertex> vertices = posedVertices();
        GameModel model;
        ByteReader meshes = readerAfter(MeshCount);
        for (std::size_t mesh = 0; mesh < field(MeshCount); ++mesh) {
            meshes.u32();
            const std::string material = textAt(meshes.u32());
            const std::uint32_t firstVertex = meshes.u32();
            const std::size_t vertexCount = meshes.u32();
            const std::size_t firstTriangle = meshes.u32();
            const std::size_t triangleCount = meshes.u32();
            if (firstVertex + vertexCount > vertices.size() || firstTriangle + triangleCount > field(TriangleCount))
                return damagedModel();
            std::vector<std::uint32_t> indices(triangleCount * 3);
            ByteReader triangles(m_bytes, field(TriangleCount + 1) + firstTriangle * 12);
            // Filling the list backward turns the clockwise triangles around.
            std::generate(indices.rbegin(), indices.rend(), [&] { return triangles.u32() - firstVertex; });
            const auto own = std::span(vertices).subspan(firstVertex, indices.empty() ? 0 : vertexCount);
            if (const auto added = model.add({static_cast<int>(mesh), material}, {own.begin(), own.end()}, indices);
                !added)
                return std::unexpected(added.error());
        }
        return model;
    }

private:
    /// The header's 32-bit fields after the signature. The offset of a list follows its count, unless it has a name.
    enum Field : std::size_t {
        Version = 0,
        TextAt = 4,
        MeshCount = 5,
        ArrayCount = 7,
        VertexCount = 8,
        ArraysAt = 9,
        TriangleCount = 10,
        JointCount = 13,
        PoseCount = 15,
        AnimationCount = 17,
        FrameCount = 19,
        ChannelCount = 20,
        FramesAt = 21,
    };
    /// A translation, a quaternion and a scale.
    using Channels = std::array<float, 10>;

    [[nodiscard]] std::size_t field(std::size_t index) const { return ByteReader(m_bytes, 16 + index * 4).u32(); }
    [[nodiscard]] bool has(Field count, std::size_t size) const {
        return hasRecords(m_bytes, field(count + 1), field(count), size);
    }
    [[nodiscard]] ByteReader readerAfter(Field count) const { return ByteReader(m_bytes, field(count + 1)); }

    [[nodiscard]] std::string textAt(std::size_t offset) const {
        constexpr std::size_t maxLength = 256;
        ByteReader in(m_bytes, field(TextAt) + offset);
        return in.name(std::min(in.remaining(), maxLength));
    }

    /// A frame's name is that of an animation, optionally followed by a colon and a number of frames.
    [[nodiscard]] std::optional<std::size_t> findFrame() const {
        const std::string name = lowerCased(m_request.frameName);
        const std::size_t colon = name.rfind(':');
        std::optional<std::size_t> frame = name.empty() ? std::optional<std::size_t>(m_request.frame) : std::nullopt;
        ByteReader animations = readerAfter(AnimationCount);
        for (std::size_t index = 0; !frame && index < field(AnimationCount); ++index) {
            ByteReader animation(animations.take(20));
            if (lowerCased(textAt(animation.u32())).starts_with(name.substr(0, colon)))
                frame = animation.u32() + std::size_t{colon == std::string::npos
                                                          ? 0
                                                          : QByteArray::fromStdString(name.substr(colon + 1)).toUInt()};
        }
        return frame && *frame < field(FrameCount) ? frame : std::nullopt;
    }

    static Channels readChannels(ByteReader& in) {
        Channels channels{};
        std::ranges::generate(channels, [&] { return readFloat(in); });
        return channels;
    }

    /// Appends a joint's matrix in model space.
    static void appendJoint(std::vector<glm::mat4>& joints, std::size_t parent, const Channels& channels) {
        const auto [x, y, z, turnX, turnY, turnZ, turnW, scaleX, scaleY, scaleZ] = channels;
        const glm::mat4 moved = glm::translate(parent < joints.size() ? joints[parent] : glm::mat4(1), {x, y, z});
        joints.push_back(glm::scale(moved * glm::mat4_cast(glm::normalize(glm::quat(turnW, turnX, turnY, turnZ))),
                                    {scaleX, scaleY, scaleZ}));
    }

    /// Returns how each joint moves its vertices. It is empty if the file lacks the frame, which may be in another
    /// file.
    [[nodiscard]] std::vector<glm::mat4> jointMatrices() const {
        const auto frame = findFrame();
        std::vector<glm::mat4> posed;
        if (!frame || field(PoseCount) != field(JointCount))
            return posed;
        std::vector<glm::mat4> rest;
        ByteReader joints = readerAfter(JointCount);
        ByteReader poses = readerAfter(PoseCount);
        ByteReader steps(m_bytes, field(FramesAt) + *frame * field(ChannelCount) * 2);
        for (std::size_t joint = 0; joint < field(JointCount); ++joint) {
            joints.u32();
            const std::size_t parent = joints.u32();
            appendJoint(rest, parent, readChannels(joints));
            poses.u32();
            const std::uint32_t changing = poses.u32();
            Channels channels = readChannels(poses);
            const Channels scales = readChannels(poses);
            for (std::size_t channel = 0; channel < channels.size(); ++channel)
                if ((changing >> channel & 1U) != 0)
                    channels[channel] += static_cast<float>(steps.u16()) * scales[channel];
            appendJoint(posed, parent, channels);
        }
        for (std::size_t joint = 0; joint < posed.size(); ++joint)
            posed[joint] *= glm::inverse(rest[joint]);
        return posed;
    }

    [[nodiscard]] std::vector<ModelVertex> posedVertices() const {
        enum ArrayType : std::uint32_t { Positions = 0, Uvs = 1, Normals = 2, Joints = 4, Weights = 5 };
        constexpr std::uint32_t byteFormat = 1;
        std::vector<ModelVertex> vertices(field(VertexCount));
        ByteReader arrays(m_bytes, field(ArraysAt));
        for (std::size_t array = 0; array < std::min<std::size_t>(field(ArrayCount), 32); ++array) {
            const std::uint32_t type = arrays.u32();
            arrays.u32();
            const bool hasBytes = arrays.u32() == byteFormat;
            arrays.u32();
            ByteReader in(m_bytes, arrays.u32());
            const auto joint = [&] { return hasBytes ? in.u8() : in.u32(); };
            const auto weight = [&] { return hasBytes ? static_cast<float>(in.u8()) / 255 : readFloat(in); };
            for (ModelVertex& vertex : vertices) {
                if (type == Positions || type == Normals)
                    (type == Positions ? vertex.position : vertex.normal) =
                        glm::vec3{readFloat(in), readFloat(in), readFloat(in)};
                else if (type == Uvs)
                    vertex.uv = {readFloat(in), readFloat(in)};
                else if (type == Joints)
                    vertex.joints = {joint(), joint(), joint(), joint()};
                else if (type == Weights)
                    vertex.weights = {weight(), weight(), weight(), weight()};
            }
        }
        const std::vector<glm::mat4> matrices = jointMatrices();
        for (ModelVertex& vertex : vertices) {
            glm::mat4 blend(0);
            for (int slot = 0; slot < 4; ++slot)
                if (vertex.joints[slot] < matrices.size() && vertex.weights[slot] > 0)
                    blend += matrices[vertex.joints[slot]] * vertex.weights[slot];
            blend = blend[3][3] > 0 ? blend / blend[3][3] : glm::mat4(1);
            vertex = {blend * glm::vec4(vertex.position, 1), blend * glm::vec4(vertex.normal, 0), vertex.uv};
        }
        return vertices;
    }

    const GameModelRequest& m_request;
    Bytes m_bytes;
};

} // namespace

Result<GameModel> readIqm(const GameModelRequest& request) {
    return IqmReader(request).read();
}

} // namespace wadwright
