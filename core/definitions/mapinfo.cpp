#include "core/definitions/mapinfo.h"

#include "core/archive/iwad_search.h"
#include "core/definitions/lexer.h"
#include "core/definitions/lump_reading.h"
#include "core/game/iwad_game.h"

#include <charconv>

namespace wadwright {
namespace {

class MapInfoReader {
public:
    explicit MapInfoReader(Bytes bytes) : m_lexer(bytes) {}

    Result<MapInfoLump> read() {
        while (!m_lexer.atEnd()) {
            // In the syntax without braces, a keyword can be told from a value only by being first on its line.
            const bool mayBeKeyword = m_lexer.startsLine() || !m_current;
            if (mayBeKeyword && m_lexer.accept("map")) {
                readMap();
            } else if (m_lexer.nextIs("defaultmap") || m_lexer.nextIs("adddefaultmap") ||
                       m_lexer.nextIs("gamedefaults")) {
                if (lowerCased(m_lexer.take()) == "defaultmap")
                    m_defaults = {};
                begin(m_defaults);
            } else if (mayBeKeyword && m_lexer.accept("include")) {
                m_lump.includes.push_back(m_lexer.name());
            } else {
                readProperty();
            }
        }
        return m_lexer.finish(std::move(m_lump));
    }

private:
    void readMap() {
        std::string name = m_lexer.name();
        // Hexen identifies a map by its number alone.
        if (!name.empty() && name.find_first_not_of("0123456789") == std::string::npos)
            name = (name.size() == 1 ? "MAP0" : "MAP") + name;
        MapDescription& map = m_lump.maps[name] = m_defaults;
        const bool isLookupKey = m_lexer.accept("lookup");
        if (!m_lexer.nextIs("{") && !m_lexer.startsLine() && !m_lexer.atEnd())
            map.title = m_lexer.text();
        if (isLookupKey)
            map.title.insert(0, "$");
        begin(map);
    }

    void begin(MapDescription& description) {
        m_current = &description;
        if (!m_lexer.accept("{"))
            return;
        while (!m_lexer.atEnd() && !m_lexer.nextIs("}"))
            readProperty();
        m_lexer.expect("}");
        m_current = nullptr;
    }

    void readProperty() {
        const bool startsLine = m_lexer.startsLine();
        if (m_lexer.accept("{")) {
            m_lexer.skipBlock();
        } else if (m_current && (m_lexer.accept("sky1") || m_lexer.accept("skytexture") || m_lexer.accept("skybox"))) {
            // "SKY1" can also be a value, as in "sky2 SKY1", so it is a key only before "=" or at the start of a line.
            if (m_lexer.accept("=") || startsLine)
                m_current->sky = m_lexer.name();
        } else if (m_current && m_lexer.accept("forceworldpanning")) {
            m_current->forcesWorldPanning = true;
        } else if (m_current && m_lexer.accept("levelname")) {
            m_lexer.expect("=");
            m_current->title = m_lexer.text();
        } else if (m_current && m_lexer.accept("warptrans")) {
            m_lexer.accept("=");
            m_current->warpNumber = QByteArray::fromStdString(m_lexer.take()).toInt(nullptr, 0);
        } else {
            m_lexer.take();
        }
    }

    DefinitionLexer m_lexer;
    MapInfoLump m_lump;
    MapDescription m_defaults;
    MapDescription* m_current = nullptr;
};

Game gameOf(const Resources& resources) {
    return detectGameFromLumps([&](std::string_view name) {
        return resources.find(LumpNamespace::Global, name) || resources.find(LumpNamespace::Flats, name);
    });
}

} // namespace

Result<MapInfoLump> parseMapInfo(Bytes bytes) {
    return MapInfoReader(bytes).read();
}

MapDescriptions MapDescriptions::read(const Resources& resources, std::vector<std::string>& warnings) {
    MapDescriptions all{gameOf(resources)};
    // A later entry completely replaces an earlier one in the same language (MAPINFO or UMAPINFO). Fields that it does
    // not set are taken from the entry in the other language.
    const auto merge = [](const MapDescription& top, const MapDescription& below) {
        return MapDescription{top.title.empty() ? below.title : top.title, top.sky.empty() ? below.sky : top.sky,
                              top.warpNumber ? top.warpNumber : below.warpNumber,
                              top.forcesWorldPanning || below.forcesWorldPanning};
    };
    std::map<std::string, MapDescription> fromMapInfo;
    for (std::size_t layer = 0; layer < resources.layerCount(); ++layer) {
        std::map<std::string, MapDescription> fromUMapInfo;
        const auto read = [&](std::vector<Resource> texts, auto& sameLanguage, auto& otherLanguage) {
            const auto use = [&](const MapInfoLump& text, const Resource&) {
                for (const auto& [name, description] : text.maps)
                    all.maps[name] = merge(sameLanguage[name] = description, otherLanguage[name]);
            };
            readWithIncludes(resources, std::move(texts), parseMapInfo, use, warnings);
        };
        read(resources.findAllInLayer("UMAPINFO", layer), fromUMapInfo, fromMapInfo);
        const std::vector<Resource> zmapinfos = resources.findAllInLayer("ZMAPINFO", layer);
        read(zmapinfos.empty() ? resources.findAllInLayer("MAPINFO", layer) : zmapinfos, fromMapInfo, fromUMapInfo);
    }
    return all;
}

std::string MapDescriptions::titleOf(const std::string& map) const {
    const auto found = maps.find(map);
    return found == maps.end() ? std::string() : found->second.title;
}

bool MapDescriptions::forcesWorldPanning(const std::string& map) const {
    const auto found = maps.find(map);
    return found != maps.end() && found->second.forcesWorldPanning;
}

std::string MapDescriptions::skyOf(const std::string& map) const {
    if (const auto found = maps.find(map); found != maps.end() && !found->second.sky.empty())
        return found->second.sky;
    if (isEpisodicName(map)) {
        const std::string_view byEpisode = game == Game::Doom ? "1234" : "12313";
        const auto episode = static_cast<std::size_t>(map[1] - '1');
        return std::string("SKY") + (episode < byEpisode.size() ? byEpisode[episode] : '1');
    }
    int number = 1;
    if (game == Game::Doom && map.starts_with("MAP"))
        std::from_chars(std::to_address(map.begin() + 3), std::to_address(map.end()), number);
    return number < 12 ? "SKY1" : number < 21 ? "SKY2" : "SKY3";
}

} // namespace wadwright
