#include "app/script/script_messages.h"

#include "core/game/target_engine.h"
#include "core/game/target_resources.h"
#include "core/game_tables/load_tables.h"
#include "core/map/element_kinds.h"
#include "core/recovery/journal_records.h"
#include "core/recovery/map_stream.h"

namespace wadwright {
namespace {

/// Ties the members that can be streamed directly. Adding a member to EditDefaults but not here is a compile error.
auto plainMembersOf(stream::Is<EditDefaults> auto& defaults) {
    auto& [floorHeight, ceilingHeight, light, floor, ceiling, wall, door, track, doorFlat, lift, teleporter, exit,
           thingType, game, wallScales, forcesWorldPanning] = defaults;
    return std::tie(floorHeight, ceilingHeight, light, floor, ceiling, wall, door, track, doorFlat, lift, teleporter,
                    exit, thingType, game, forcesWorldPanning);
}

void encodeDefaults(stream::Writer& out, const EditDefaults& defaults) {
    std::apply(out, plainMembersOf(defaults));
    out(static_cast<quint32>(defaults.wallScales.size()));
    for (const auto& [name, scale] : defaults.wallScales)
        out(name, scale.x, scale.y, scale.worldPanning);
}

void decodeDefaults(stream::Reader& in, EditDefaults& defaults) {
    std::apply(in, plainMembersOf(defaults));
    for (auto count = in.next<quint32>(); count > 0 && in.ok(); --count) {
        TextureScale& scale = defaults.wallScales[in.next<std::string>()];
        in(scale.x, scale.y, scale.worldPanning);
    }
}

void encodeScriptMap(stream::Writer& out, const Map& map) {
    out(journalSnapshot({.map = map.name}, map));
}

Result<Map> decodeScriptMap(stream::Reader& in) {
    return readJournal(in.next<QByteArray>()).transform([](JournalContents read) { return std::move(read.map); });
}

void encodeResources(stream::Writer& out, const TargetResources* resources) {
    out(resources != nullptr);
    if (!resources)
        return;
    const auto& [customThings, removedThings, typesWithoutSprites, changesActors, hasNames, walls, flats, lumps] =
        *resources;
    out(customThings | std::ranges::to<std::vector>(), removedThings | std::ranges::to<std::vector>(),
        typesWithoutSprites | std::ranges::to<std::vector>(), changesActors, hasNames,
        lumps | std::ranges::to<std::vector>());
    for (const auto* names : {&walls, &flats}) {
        out(static_cast<quint32>(names->size()));
        for (const auto& [name, ports] : *names)
            out(name, std::bit_cast<quint32>(ports));
    }
}

std::shared_ptr<const TargetResources> decodeResources(stream::Reader& in) {
    if (!in.next<bool>())
        return nullptr;
    auto resources = std::make_shared<TargetResources>();
    resources->customThings.insert_range(in.next<std::vector<int>>());
    resources->removedThings.insert_range(in.next<std::vector<int>>());
    resources->typesWithoutSprites.insert_range(in.next<std::vector<int>>());
    in(resources->changesActors, resources->hasNames);
    resources->lumps.insert_range(in.next<std::vector<std::string>>());
    for (auto* names : {&resources->walls, &resources->flats}) {
        for (auto count = in.next<quint32>(); count > 0 && in.ok(); --count) {
            PortSet& ports = (*names)[in.next<std::string>()];
            ports = std::bit_cast<PortSet>(in.next<quint32>());
        }
    }
    return resources;
}

void encodeTarget(stream::Writer& out, const TargetEngine* target) {
    out(target != nullptr);
    if (!target)
        return;
    out(target->game(), target->port(), target->dialect().format, target->dialect().udmfNamespace);
    encodeResources(out, target->resources().get());
}

Result<std::shared_ptr<const TargetEngine>> decodeTarget(stream::Reader& in) {
    if (!in.next<bool>())
        return nullptr;
    const auto game = in.next<Game>();
    const auto port = in.next<Port>();
    Dialect dialect;
    in(dialect.format, dialect.udmfNamespace);
    return loadTables(game).transform([&](GameTables tables) {
        return std::make_shared<const TargetEngine>(std::make_shared<const GameTables>(std::move(tables)), port,
                                                    dialect, decodeResources(in));
    });
}

void encodeResult(stream::Writer& out, const ScriptResult& result) {
    encodeScriptMap(out, result.map);
    out(result.warnings);
    forEachKind([&]<class Element> {
        const auto& ids = elementsOf<Element>(result.changes);
        out(ids | std::views::transform(&Id<Element>::index) | std::ranges::to<std::vector>());
    });
}

std::optional<ScriptAnswer> decodeResult(stream::Reader& in) {
    auto map = decodeScriptMap(in);
    if (!map)
        return std::nullopt;
    ScriptResult result{*std::move(map)};
    in(result.warnings);
    bool isValid = true;
    forEachKind([&]<class Element> {
        for (const std::uint32_t index : in.next<std::vector<std::uint32_t>>()) {
            isValid = isValid && index < elementsOf<Element>(result.map).idLimit();
            elementsOf<Element>(result.changes).push_back({index});
        }
    });
    return isValid ? std::optional<ScriptAnswer>(std::move(result)) : std::nullopt;
}

} // namespace

QByteArray encodeRequest(const QString& source, const MapSnapshot& snapshot, const EditDefaults& defaults) {
    QByteArray bytes;
    stream::Writer out(bytes);
    out(source);
    encodeDefaults(out, defaults);
    encodeScriptMap(out, snapshot.map);
    encodeTarget(out, snapshot.target.get());
    return bytes;
}

Result<ScriptRequest> decodeRequest(const QByteArray& bytes) {
    stream::Reader in(bytes);
    ScriptRequest request{in.next<QString>()};
    decodeDefaults(in, request.defaults);
    return decodeScriptMap(in).and_then([&](Map map) {
        return decodeTarget(in).transform([&](std::shared_ptr<const TargetEngine> target) {
            request.snapshot = {.map = std::move(map), .target = std::move(target)};
            return std::move(request);
        });
    });
}

QByteArray encodeAnswer(const ScriptAnswer& answer) {
    QByteArray bytes;
    stream::Writer out(bytes);
    out(static_cast<quint8>(answer.index()));
    if (const auto* line = std::get_if<QString>(&answer))
        out(*line);
    else if (const auto* error = std::get_if<Error>(&answer))
        out(error->message);
    else
        encodeResult(out, std::get<ScriptResult>(answer));
    return bytes;
}

std::optional<ScriptAnswer> decodeAnswer(const QByteArray& bytes) {
    stream::Reader in(bytes);
    std::optional<ScriptAnswer> answer;
    if (const auto kind = in.next<quint8>(); kind == 0)
        answer = in.next<QString>();
    else if (kind == 1)
        answer = Error{in.next<std::string>()};
    else
        answer = decodeResult(in);
    return in.ok() ? std::move(answer) : std::nullopt;
}

} // namespace wadwright
