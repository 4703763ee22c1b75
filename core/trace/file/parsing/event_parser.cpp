#include "core/trace/file/parsing/frame_parts.h"

#include <cstring>

namespace wadwright {
namespace {

/// Reads the fields of packed events. See docs/trace-format.md.
class PackedEventReader {
public:
    PackedEventReader(const Field& field, FrameContext& context)
        : m_field(field), m_context(context),
          m_bytes(parseDump(field, context, {field["bytes"].unsignedUpTo(Field::maxU32), 1, 1, "bytes"})) {
        if (const auto names = field.find("names"))
            m_names = names->list([](const Field& name) { return Name{name.name()}; });
    }

    [[nodiscard]] bool atEnd() const { return m_position == m_bytes.size(); }

    GameEvent next() {
        enum Flag : std::uint8_t { WideId = 8, UnsignedId = 16, Source = 32, Rotation = 64, Scale = 128 };
        const auto flags = take<std::uint8_t>();
        if ((flags & 7U) >= eventNames.size())
            m_field.throwError(formatted("has an unknown operation at byte {}", m_position - 1));
        GameEvent event{static_cast<EventKind>(flags & 7U)};
        if (!event.endsAll()) {
            event.id = flags & WideId ? take<std::int64_t>() : take<std::uint32_t>();
            event.hasUnsignedId = (flags & UnsignedId) && event.id < 0;
        }
        if (flags & Source) {
            Name& name = takeName();
            name.label = name.label.empty() ? m_context.labels->labelOf(name.text) : name.label;
            m_source = name.label;
        }
        event.source = m_source;
        if (event.op == EventKind::Spawn) {
            Name& name = takeName();
            name.model = name.model == noModel ? m_context.models.idOf(name.text) : name.model;
            event.model = name.model;
            event.kind = take<std::uint8_t>() == 0 ? InstanceKind::Static : InstanceKind::Skinned;
            m_context.models.kinds[event.model] = event.kind;
        }
        if (!event.hasTransform())
            return event;
        event.at = take<glm::vec3>();
        if (flags & Rotation) {
            const auto parts = take<glm::vec4>();
            event.rotation = glm::quat(parts.w, parts.x, parts.y, parts.z);
        }
        if (flags & Scale)
            event.scale = take<glm::vec3>();
        return event;
    }

private:
    struct Name {
        std::string text;
        Label label;
        ModelId model = noModel;
    };

    template <class Value>
    Value take() {
        if (m_bytes.size() - m_position < sizeof(Value))
            m_field.throwError("ends in the middle of an event");
        Value value{};
        std::memcpy(&value, &m_bytes[m_position], sizeof value);
        m_position += sizeof value;
        return value;
    }

    Name& takeName() {
        const auto index = take<std::uint32_t>();
        if (index >= m_names.size())
            m_field.throwError(formatted("uses name {}, but it has only {} names", index, m_names.size()));
        return m_names[index];
    }

    const Field& m_field;
    FrameContext& m_context;
    std::vector<std::byte> m_bytes;
    std::size_t m_position = 0;
    std::vector<Name> m_names;
    Label m_source;
};

} // namespace

GameEvent parseEvent(const Field& field, FrameContext& context) {
    field.expectKeys({"op", "id", "at", "model", "kind", "rotation", "scale", "source"});
    GameEvent event{.op = field["op"].choice<EventKind>(eventNames), .source = parseLabel(field, "source", context)};
    if (event.endsAll())
        return event;
    const TraceId id = field["id"].id();
    event.id = id.bits;
    event.hasUnsignedId = id.isUnsigned;
    if (!event.hasTransform())
        return event;

    event.at = field["at"].point();
    if (const auto rotation = field.findVersion2("rotation")) {
        std::array<float, 4> parts{};
        rotation->readFloats(parts);
        event.rotation = glm::quat(parts[3], parts[0], parts[1], parts[2]);
    }
    if (const auto scale = field.findVersion2("scale"))
        event.scale = scale->point();
    if (event.op == EventKind::Spawn) {
        event.model = context.models.idOf(field["model"].name());
        event.kind = field["kind"].choice<InstanceKind>(instanceKindNames);
        context.models.kinds[event.model] = event.kind;
    }
    return event;
}

void parsePackedEvents(const Field& field, FrameContext& context, std::vector<GameEvent>& events) {
    constexpr std::size_t maxEvents = maxTraceSlots;
    field.expectKeys({"file", "offset", "bytes", "names"});
    for (PackedEventReader reader(field, context); !reader.atEnd(); events.push_back(reader.next()))
        if (events.size() >= maxEvents)
            field.throwError(formatted("has more than {} events", maxEvents));
}

} // namespace wadwright
