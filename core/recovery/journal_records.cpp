#include "core/recovery/journal_records.h"

#include "core/recovery/map_stream.h"

#include <QCryptographicHash>

namespace wadwright {
namespace {

constexpr QByteArrayView magic = "Wadwright journal\n";
constexpr quint32 version = 1;
/// Real maps never get near this id. The limit bounds the memory that a damaged id can make the reader allocate.
constexpr std::uint32_t maxId = 1U << 24;

QByteArray checksumOf(const QByteArray& payload) {
    return QCryptographicHash::hash(payload, QCryptographicHash::Md5).first(8);
}

template <class... Parts>
QByteArray bytesOf(const Parts&... parts) {
    QByteArray bytes;
    stream::Writer{bytes}(parts...);
    return bytes;
}

QByteArray withChecksum(const QByteArray& payload) {
    return bytesOf(payload, checksumOf(payload));
}

std::optional<QByteArray> nextPayload(stream::Reader& in) {
    const auto payload = in.next<QByteArray>();
    const auto checksum = in.next<QByteArray>();
    return in.ok() && checksum == checksumOf(payload) ? std::optional(payload) : std::nullopt;
}

template <class Element>
std::vector<Id<Element>> allIds(const Elements<Element>& elements) {
    std::vector<Id<Element>> ids;
    for (Id<Element> id; id.index < elements.idLimit(); ++id.index)
        ids.push_back(id);
    return ids;
}

template <class Element>
void writeElements(stream::Writer& out, const Elements<Element>& elements, const std::vector<Id<Element>>& ids) {
    out(static_cast<quint32>(ids.size()));
    for (const Id<Element> id : ids) {
        out(id.index, elements.contains(id));
        if (elements.contains(id))
            out(elements[id]);
    }
}

template <class Element>
bool readElements(stream::Reader& in, Elements<Element>& elements) {
    for (auto count = in.next<quint32>(); count > 0 && in.ok(); --count) {
        const Id<Element> id{in.next<quint32>()};
        if (id.index > maxId)
            return false;
        elements.exchange(id, in.next<bool>() ? std::optional(in.next<Element>()) : std::nullopt);
    }
    return in.ok();
}

bool replay(const QByteArray& change, Map& map) {
    stream::Reader in(change);
    for (const std::string& name : in.next<std::vector<std::string>>())
        map.names.intern(name);
    return readElements(in, map.vertices) && readElements(in, map.linedefs) && readElements(in, map.sidedefs) &&
           readElements(in, map.sectors) && readElements(in, map.things);
}

bool hasAllNames(const Map& map) {
    NameId highest;
    for (const SidedefId id : map.sidedefs.ids()) {
        const Sidedef& side = map.sidedefs[id];
        highest = std::max({highest, side.upperTexture, side.middleTexture, side.lowerTexture});
    }
    for (const SectorId id : map.sectors.ids())
        highest = std::max({highest, map.sectors[id].floorTexture, map.sectors[id].ceilingTexture});
    return highest.index < map.names.size();
}

} // namespace

QByteArray journalSnapshot(const JournalHeader& header, const Map& map) {
    const ChangeSet all{allIds(map.sectors), allIds(map.sidedefs), allIds(map.linedefs), allIds(map.vertices),
                        allIds(map.things)};
    return magic.toByteArray() + bytesOf(version) +
           withChecksum(bytesOf(header.files, header.map, header.location, header.digest, map.format,
                                map.nodeVertexCount, map.fields, map.foreignBlocks)) +
           journalChange(map, all, 0);
}

QByteArray journalChange(const Map& map, const ChangeSet& changes, std::uint32_t firstName) {
    std::vector<std::string> names;
    for (NameId id{firstName}; id.index < map.names.size(); ++id.index)
        names.push_back(map.names.spelling(id));
    QByteArray payload;
    stream::Writer out(payload);
    out(names);
    writeElements(out, map.vertices, changes.vertices);
    writeElements(out, map.linedefs, changes.linedefs);
    writeElements(out, map.sidedefs, changes.sidedefs);
    writeElements(out, map.sectors, changes.sectors);
    writeElements(out, map.things, changes.things);
    return withChecksum(payload);
}

Result<JournalContents> readJournal(const QByteArray& bytes) {
    if (!bytes.startsWith(magic))
        return fail("this is not a recovery journal");
    stream::Reader in(bytes.sliced(magic.size()));
    if (const auto found = in.next<quint32>(); in.ok() && found != version)
        return fail("the journal has version {}, and this program reads version {}", found, version);
    const auto headerPayload = nextPayload(in);
    auto change = nextPayload(in);
    if (!headerPayload || !change)
        return fail("the journal is truncated or damaged, and does not contain the whole map");

    JournalContents contents;
    auto& [header, map] = contents;
    stream::Reader fields(*headerPayload);
    fields(header.files, header.map, header.location, header.digest, map.format, map.nodeVertexCount, map.fields,
           map.foreignBlocks);
    map.name = header.map;
    bool valid = fields.ok() && map.format >= MapFormat::Doom && map.format <= MapFormat::Udmf;
    for (; valid && change; change = nextPayload(in))
        valid = replay(*change, map);
    if (!valid || !hasAllNames(map))
        return fail("the journal does not contain a valid map");
    return contents;
}

} // namespace wadwright
