#include "core/trace/file/line_parser.h"

#include "core/json/json_parser.h"
#include "core/trace/file/non_finite_floats.h"
#include "core/trace/file/raw_dump.h"

#include <cmath>
#include <rapidjson/stringbuffer.h>
#include <rapidjson/writer.h>

namespace wadwright {
namespace {

constexpr std::int64_t maxExactDouble = std::int64_t{1} << 53;
constexpr std::int64_t maxU32 = std::numeric_limits<std::uint32_t>::max();
constexpr std::int64_t maxStride = 1 << 20;
constexpr std::size_t quotedLength = 24;

/// A JSON value that knows its path from the root of the line. If the value is missing or has the wrong type, the
/// accessors throw a LineError that includes the path.
class Field {
public:
    explicit Field(const rapidjson::Value& value, const Field* parent = nullptr, std::string_view key = {},
                   std::size_t index = 0)
        : m_value(value), m_parent(parent), m_key(key), m_index(index) {}

    [[noreturn]] void throwError(std::string_view cause, LineError::Kind kind = LineError::Kind::WrongContent) const {
        throw LineError{kind, formatted("{} {}", m_parent ? path() : "it", cause)};
    }

    /// Returns a member of an object. A null value counts as missing.
    [[nodiscard]] std::optional<Field> find(std::string_view key) const {
        if (!m_value.IsObject())
            expected("an object");
        const rapidjson::Value* value = findJsonMember(m_value, key);
        return value && !value->IsNull() ? std::optional(Field(*value, this, key)) : std::nullopt;
    }

    [[nodiscard]] Field operator[](std::string_view key) const {
        const auto field = find(key);
        if (!field)
            throwError(formatted("has no \"{}\"", key));
        return *field;
    }

    [[nodiscard]] std::size_t size() const {
        if (!m_value.IsArray())
            expected("a list");
        return m_value.Size();
    }

    /// The index must be below size().
    [[nodiscard]] Field at(std::size_t index) const { return Field(m_value.Begin()[index], this, {}, index); }

    template <class Read>
    [[nodiscard]] auto list(const Read& read) const {
        std::vector<decltype(read(*this))> items;
        items.reserve(size());
        for (std::size_t index = 0; index < size(); ++index)
            items.push_back(read(at(index)));
        return items;
    }

    [[nodiscard]] std::string_view text() const {
        if (!m_value.IsString())
            expected("a string");
        return {m_value.GetString(), m_value.GetStringLength()};
    }

    [[nodiscard]] std::size_t choice(std::span<const std::string_view> names) const {
        const auto found = std::ranges::find(names, text());
        if (found != names.end())
            return static_cast<std::size_t>(found - names.begin());
        std::string choices = "one of";
        for (const std::string_view name : names)
            choices += formatted("{} \"{}\"", name == names.front() ? "" : ",", name);
        expected(choices);
    }

    [[nodiscard]] std::int64_t integer(std::int64_t lowest, std::int64_t highest) const {
        std::optional<std::int64_t> number;
        if (m_value.IsInt64())
            number = m_value.GetInt64();
        else if (const double real = m_value.IsDouble() ? m_value.GetDouble() : NAN;
                 std::abs(real) <= maxExactDouble && std::trunc(real) == real)
            number = static_cast<std::int64_t>(real);
        if (!number || *number < lowest || *number > highest)
            expected(formatted("a whole number from {} to {}", lowest, highest));
        return *number;
    }

    [[nodiscard]] std::uint32_t unsignedUpTo(std::int64_t highest) const {
        return static_cast<std::uint32_t>(integer(0, highest));
    }

    [[nodiscard]] float real() const {
        if (m_value.IsNull())
            return std::numeric_limits<float>::quiet_NaN();
        if (!m_value.IsNumber())
            expected("a number");
        return static_cast<float>(m_value.GetDouble());
    }

    void requireSize(std::size_t count, std::string_view items) const {
        if (size() != count)
            throwError(formatted("must have {} {}, not {}", count, items, size()));
    }

private:
    [[noreturn]] void expected(std::string_view what) const {
        rapidjson::StringBuffer buffer;
        rapidjson::Writer<rapidjson::StringBuffer, rapidjson::UTF8<>, rapidjson::UTF8<>, rapidjson::CrtAllocator,
                          rapidjson::kWriteNanAndInfFlag>
            writer(buffer);
        m_value.Accept(writer);
        const std::string_view found = buffer.GetString();
        throwError(formatted("must be {}, not {}{}", what, found.substr(0, quotedLength),
                             found.size() > quotedLength ? "..." : ""));
    }

    [[nodiscard]] std::string path() const {
        const std::string above = m_parent->m_parent ? m_parent->path() : "";
        return m_key.empty() ? formatted("{}[{}]", above, m_index)
                             : formatted("{}{}{}", above, above.empty() ? "" : ".", m_key);
    }

    const rapidjson::Value& m_value;
    const Field* m_parent;
    std::string_view m_key; ///< The key is empty for an array item.
    std::size_t m_index;
};

glm::vec3 parsePoint(const Field& field) {
    field.requireSize(3, "numbers");
    return {field.at(0).real(), field.at(1).real(), field.at(2).real()};
}

glm::mat4 parseMatrix(const Field& field) {
    field.requireSize(16, "numbers");
    glm::mat4 matrix;
    for (int element = 0; element < 16; ++element)
        matrix[element / 4][element % 4] = field.at(static_cast<std::size_t>(element)).real();
    return matrix;
}

/// Engines often name models after files, in the file system's encoding. A name that is not valid UTF-8 is read as
/// Latin-1.
std::string parseModelName(const Field& field) {
    const std::string_view name = field.text();
    rapidjson::MemoryStream bytes(name.data(), name.size());
    for (unsigned codePoint = 0; bytes.Tell() < name.size();)
        if (!rapidjson::UTF8<>::Decode(bytes, &codePoint))
            return fromLatin1(name);
    return std::string(name);
}

TraceHeader parseHeader(const Field& line) {
    if (const auto format = line.find("format"); !format || format->text() != traceFormatName)
        line.throwError(formatted(R"(is not a trace header, which must have "format":"{}")", traceFormatName));
    if (const std::uint32_t version = line["version"].unsignedUpTo(maxU32); version != traceVersion)
        line["version"].throwError(formatted("is {}, and this program reads version {}", version, traceVersion));
    TraceHeader header;
    if (const auto up = line.find("up"))
        header.up = static_cast<UpAxis>(up->choice(upAxisNames));
    if (const auto map = line.find("map"))
        header.map = map->text();
    if (const auto bounds = line.find("bounds")) {
        bounds->requireSize(2, "corners");
        header.bounds = {parsePoint(bounds->at(0)), parsePoint(bounds->at(1))};
        if (!header.bounds->contains(header.bounds->low))
            bounds->throwError("must be the lowest corner and then the highest");
    }
    return header;
}

GameEvent parseEvent(const Field& field, TraceModels& models) {
    GameEvent event{static_cast<EventKind>(field["op"].choice(eventNames))};
    if (event.endsAll())
        return event;
    event.id = field["id"].integer(std::numeric_limits<EntityId>::min(), std::numeric_limits<EntityId>::max());
    if (event.op != EventKind::Kill)
        event.at = parsePoint(field["at"]);
    if (event.op == EventKind::Spawn) {
        event.model = models.idOf(parseModelName(field["model"]));
        event.kind = static_cast<InstanceKind>(field["kind"].choice(instanceKindNames));
        models.kinds[event.model] = event.kind;
    }
    return event;
}

/// `budget` is how many more matrices this frame may read from dumps. Without it, a short line could refer to a large
/// dump many times.
MatrixRun parseWrite(const Field& field, const std::filesystem::path& folder, std::uint32_t& budget) {
    constexpr std::array<std::string_view, 2> orders{"column", "row"};
    const std::uint32_t first = field["first"].unsignedUpTo(maxTraceSlots);
    if (const auto matrices = field.find("matrices"))
        return {first, matrices->list(parseMatrix)};
    if (!field.find("file"))
        field.throwError(R"(has neither "matrices" nor "file")");
    RawDump dump{std::string(field["file"].text()),
                 field["count"].unsignedUpTo(std::min(budget, maxTraceSlots - first))};
    budget -= dump.count;
    if (const auto offset = field.find("offset"))
        dump.offset = static_cast<std::uint64_t>(offset->integer(0, maxExactDouble));
    if (const auto stride = field.find("stride"))
        dump.stride = static_cast<std::uint32_t>(stride->integer(sizeof(glm::mat4), maxStride));
    if (const auto order = field.find("order"))
        dump.rowMajor = orders[order->choice(orders)] == "row";
    auto matrices = readRawDump(folder, dump);
    if (!matrices)
        field.throwError("refers to " + matrices.error().message, matrices.error().mayAppearLater
                                                                      ? LineError::Kind::DumpMissing
                                                                      : LineError::Kind::WrongContent);
    return {first, std::move(*matrices)};
}

ModelRange parseRange(const Field& field, TraceModels& models) {
    // Any 32-bit value is accepted: a count that has wrapped around is an engine fault to report, not a malformed
    // trace.
    const ModelId model = models.idOf(parseModelName(field["model"]));
    return {model, models.kinds[model], {field["first"].unsignedUpTo(maxU32), field["count"].unsignedUpTo(maxU32)}};
}

FrameRecord parseFrame(const Field& line, FrameContext& context) {
    const auto number = line.find("frame");
    FrameRecord frame{number ? number->integer(-maxExactDouble, maxExactDouble) : context.nextNumber};
    if (const auto events = line.find("events"))
        frame.events = events->list([&](const Field& event) { return parseEvent(event, context.models); });
    if (context.parts == TraceParts::Events)
        return frame;
    if (const auto count = line.find("count"))
        frame.count = count->unsignedUpTo(maxTraceSlots);
    std::uint32_t budget = maxTraceSlots;
    if (const auto writes = line.find("writes"))
        frame.writes = writes->list([&](const Field& write) { return parseWrite(write, context.folder, budget); });
    if (const auto ranges = line.find("ranges"))
        frame.ranges = ranges->list([&](const Field& range) { return parseRange(range, context.models); });
    return frame;
}

using LineDocument = JsonDocument<rapidjson::Value::AllocatorType>;

std::expected<void, LineError> parseJson(const std::string& line, LineDocument& document) {
    return document.parse<rapidjson::kParseNanAndInfFlag>(line).transform_error([&](const JsonSyntaxError& error) {
        if (error.isUnfinished)
            return LineError{LineError::Kind::Unfinished, "the line ends before its JSON value does"};
        const std::string around = line.substr(error.offset - std::min(error.offset, quotedLength / 2), quotedLength);
        return LineError{LineError::Kind::NotJson, formatted("not JSON ({}) near `{}`", error.cause, around)};
    });
}

template <class Read>
auto parseLine(std::string_view line, const Read& read) -> std::expected<std::invoke_result_t<Read, Field>, LineError> {
    LineDocument document;
    // NaN and infinity are rare, so they are normalised only if the line fails to parse.
    const auto parsed = parseJson(std::string(line), document).or_else([&](const LineError&) {
        return parseJson(normaliseNonFiniteFloats(line), document);
    });
    try {
        return parsed.transform([&] { return read(Field(document)); });
    } catch (const LineError& error) {
        return std::unexpected(error);
    }
}

} // namespace

ModelId TraceModels::idOf(std::string_view name) {
    const auto [entry, isNew] = ids.try_emplace(std::string(name), static_cast<ModelId>(names.size()));
    if (isNew) {
        names.emplace_back(name);
        kinds.push_back(InstanceKind::Static);
    }
    return entry->second;
}

std::expected<TraceHeader, LineError> parseHeaderLine(std::string_view line) {
    return parseLine(line, [](const Field& root) { return parseHeader(root); });
}

std::expected<FrameRecord, LineError> parseFrameLine(std::string_view line, FrameContext& context) {
    auto frame = parseLine(line, [&](const Field& root) { return parseFrame(root, context); });
    if (frame)
        context.nextNumber = frame->number + 1;
    return frame;
}

} // namespace wadwright
