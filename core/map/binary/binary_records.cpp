#include "core/map/binary/binary_records.h"

#include "core/map/binary/binary_layout.h"
#include "core/map/udmf/udmf_keys.h"

#include <cmath>

namespace wadwright {

std::optional<ByteVector> binary::encodeName(std::string_view utf8) {
    ByteVector bytes;
    for (std::size_t i = 0; i < utf8.size(); ++i) {
        const auto lead = static_cast<std::uint8_t>(utf8[i]);
        if (lead > 0 && lead < 0x80)
            bytes.push_back(lead);
        else if ((lead & 0xFE) == 0xC2 && ++i < utf8.size())
            bytes.push_back(static_cast<std::uint8_t>(lead << 6 | (utf8[i] & 0x3F)));
        else
            return std::nullopt;
    }
    if (bytes.size() > nameBytes)
        return std::nullopt;
    bytes.resize(nameBytes);
    return bytes;
}

namespace {

/// Writes a record's values, and remembers the first that does not fit.
class RecordWriter {
public:
    RecordWriter(ByteVector& out, const Map& map, const Fields& fields, Bytes old = {})
        : m_out(out), m_start(out.size()), m_map(map), m_old(old) {
        if (!fields.empty())
            unsupported(fields.front().key, true);
    }

    [[nodiscard]] bool isHexen() const { return m_map.format == MapFormat::Hexen; }
    [[nodiscard]] const Result<>& status() const { return m_status; }

    void u8(std::string_view key, double value) { ByteWriter(m_out).u8(checkedInteger(key, value, 0, 0xFF)); }
    void u16(std::string_view key, double value) { ByteWriter(m_out).u16(checkedInteger(key, value, 0, 0xFFFF)); }
    void i16(std::string_view key, double value) { ByteWriter(m_out).u16(checkedInteger(key, value, -0x8000, 0x7FFF)); }

    void action(int special, const std::array<int, 5>& args) {
        u8("special", special);
        for (std::size_t i = 0; i < args.size(); ++i)
            u8(udmf::arguments[i], args[i]);
    }

    void name(std::string_view key, NameId id) {
        const std::string& spelling = m_map.names.spelling(id);
        const Bytes old = ByteReader(m_old, m_out.size() - m_start).take(binary::nameBytes);
        if (!old.empty() && ByteReader(old).name() == spelling) {
            ByteWriter(m_out).bytes(old);
            return;
        }
        if (const auto bytes = binary::encodeName(spelling)) {
            ByteWriter(m_out).bytes(*bytes);
        } else if (m_status) {
            m_status = fail("{} is \"{}\", but the {} format holds names of up to 8 Latin-1 characters", key, spelling,
                            formatName());
        }
    }

    /// Records an error if `isSet` is true, because the format cannot store this property.
    void unsupported(std::string_view key, bool isSet) {
        if (isSet && m_status)
            m_status = fail("the {} format has no place for {} here", formatName(), key);
    }

    void unsupported(const std::array<int, 5>& args) {
        for (std::size_t i = 0; i < args.size(); ++i)
            unsupported(udmf::arguments[i], args[i] != 0);
    }

private:
    [[nodiscard]] std::string_view formatName() const { return isHexen() ? "Hexen" : "Doom"; }

    int checkedInteger(std::string_view key, double value, int minValue, int maxValue) {
        if (value >= minValue && value <= maxValue && value == std::floor(value))
            return static_cast<int>(value);
        if (m_status)
            m_status = fail("{} is {}, but the {} format holds whole numbers from {} to {}", key, value, formatName(),
                            minValue, maxValue);
        return 0;
    }

    ByteVector& m_out;
    std::size_t m_start;
    const Map& m_map;
    Bytes m_old;
    Result<> m_status;
};

} // namespace

Result<> writeRecord(ByteVector& out, const Map& map, const Vertex& vertex) {
    RecordWriter record(out, map, vertex.fields);
    record.i16("x", vertex.position.x);
    record.i16("y", vertex.position.y);
    return record.status();
}

Result<> writeRecord(ByteVector& out, const Map& map, const Thing& thing) {
    using enum ThingFlag;
    RecordWriter record(out, map, thing.fields);
    std::uint32_t bits = thing.otherFlagBits;
    for (const binary::ThingBit& bit : binary::thingBits(map.format))
        bits |= thing.flags.has(bit.flag) != bit.inverted ? bit.mask : 0;
    record.unsupported("different skill1 and skill2 flags", thing.flags.has(Skill1) != thing.flags.has(Skill2));
    record.unsupported("different skill4 and skill5 flags", thing.flags.has(Skill4) != thing.flags.has(Skill5));

    if (record.isHexen())
        record.u16("id", thing.tag);
    record.i16("x", thing.position.x);
    record.i16("y", thing.position.y);
    if (record.isHexen())
        record.i16("height", thing.height);
    record.i16("angle", thing.angle);
    // Engines read the type as a signed number, but other editors show it as unsigned.
    record.i16("type", thing.type > 0x7FFF && thing.type <= 0xFFFF ? thing.type - 0x10000 : thing.type);
    record.u16("flags", bits);
    if (record.isHexen()) {
        record.action(thing.special, thing.args);
        record.unsupported("friend", thing.flags.has(Friend));
    } else {
        record.unsupported("id", thing.tag != 0);
        record.unsupported("height", thing.height != 0);
        record.unsupported("special", thing.special != 0);
        record.unsupported(thing.args);
    }
    return record.status();
}

Result<> writeRecord(ByteVector& out, const Map& map, const Linedef& line, LinedefIndices numbers) {
    RecordWriter record(out, map, line.fields);
    std::uint32_t bits = line.otherFlagBits;
    for (int bit = 0; bit < binary::knownLineFlags(map.format); ++bit)
        bits |= line.flags.has(static_cast<LineFlag>(bit)) ? 1U << bit : 0;

    record.u16("v1", numbers.start);
    record.u16("v2", numbers.end);
    record.u16("flags", bits);
    if (record.isHexen()) {
        record.action(line.special, line.args);
        record.unsupported("id", line.tag != 0);
        record.unsupported("passuse", line.flags.has(LineFlag::PassUse));
    } else {
        record.u16("special", line.special);
        record.u16("id", line.tag);
        record.unsupported(line.args);
    }
    record.u16("sidefront", numbers.front);
    record.u16("sideback", numbers.back);
    return record.status();
}

Result<> writeRecord(ByteVector& out, const Map& map, const Sector& sector, Bytes old) {
    RecordWriter record(out, map, sector.fields, old);
    record.i16("heightfloor", sector.floorHeight);
    record.i16("heightceiling", sector.ceilingHeight);
    record.name("texturefloor", sector.floorTexture);
    record.name("textureceiling", sector.ceilingTexture);
    record.i16("lightlevel", sector.light);
    record.u16("special", sector.special);
    record.u16("id", sector.tag);
    return record.status();
}

Result<> writeRecord(ByteVector& out, const Map& map, const Sidedef& side, Bytes old, std::uint16_t sector) {
    RecordWriter record(out, map, side.fields, old);
    record.i16("offsetx", side.offset.x);
    record.i16("offsety", side.offset.y);
    record.name("texturetop", side.upperTexture);
    record.name("texturebottom", side.lowerTexture);
    record.name("texturemiddle", side.middleTexture);
    record.u16("sector", sector);
    return record.status();
}

} // namespace wadwright
