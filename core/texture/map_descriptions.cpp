#include "core/texture/map_descriptions.h"

#include "core/archive/iwad_search.h"
#include "core/game/iwad_game.h"
#include "core/texture/list_reading.h"
#include "core/texture/token_reader.h"

#include <charconv>

namespace wadwright {
namespace {

class MapInfoReader {
public:
    explicit MapInfoReader(Bytes bytes) : m_in(bytes) {}

    Result<MapInfoText> read() {
        while (!m_in.atEnd()) {
            // Without braces, only its place tells the keyword from a value.
            const bool mayBegin = m_in.startsLine() || !m_current;
            if (mayBegin && m_in.takes("map")) {
                readMap();
            } else if (m_in.sees("defaultmap") || m_in.sees("adddefaultmap") || m_in.sees("gamedefaults")) {
                if (lowerCased(m_in.take()) == "defaultmap")
                    m_defaults = {};
                begin(m_defaults);
            } else if (mayBegin && m_in.takes("include")) {
                m_text.includes.push_back(m_in.name());
            } else {
                readProperty();
            }
        }
        return m_in.finish(std::move(m_text));
    }

private:
    void readMap() {
        std::string name = m_in.name();
        // Hexen gives only the number.
        if (!name.empty() && name.find_first_not_of("0123456789") == std::string::npos)
            name = (name.size() == 1 ? "MAP0" : "MAP") + name;
        MapDescription& map = m_text.maps[name] = m_defaults;
        const bool isKey = m_in.takes("lookup");
        if (!m_in.sees("{") && !m_in.startsLine() && !m_in.atEnd())
            map.title = m_in.text();
        if (isKey || map.title.starts_with('$'))
            map.title.clear();
        begin(map);
    }

    void begin(MapDescription& description) {
        m_current = &description;
        if (!m_in.takes("{"))
            return;
        while (!m_in.atEnd() && !m_in.sees("}"))
            readProperty();
        m_in.expect("}");
        m_current = nullptr;
    }

    void readProperty() {
        const bool startsLine = m_in.startsLine();
        if (m_in.takes("{")) {
            m_in.skipBlock();
        } else if (m_current && (m_in.takes("sky1") || m_in.takes("skytexture") || m_in.takes("skybox"))) {
            // After "sky2", SKY1 is a value.
            if (m_in.takes("=") || startsLine)
                m_current->sky = m_in.name();
        } else if (m_current && m_in.takes("levelname")) {
            m_in.expect("=");
            m_current->title = m_in.text();
        } else {
            m_in.take();
        }
    }

    TokenReader m_in;
    MapInfoText m_text;
    MapDescription m_defaults;
    MapDescription* m_current = nullptr;
};

Game gameOf(const Resources& resources) {
    return gameWithLumps([&](std::string_view name) {
        return resources.find(LumpSpace::Global, name) || resources.find(LumpSpace::Flats, name);
    });
}

} // namespace

Result<MapInfoText> parseMapInfo(Bytes bytes) {
    return MapInfoReader(bytes).read();
}

MapDescriptions MapDescriptions::read(const Resources& resources, std::vector<std::string>& warnings) {
    MapDescriptions all{gameOf(resources)};
    // A later entry replaces an earlier one of its own language whole. What it leaves out comes from the other's.
    const auto over = [](const MapDescription& top, const MapDescription& below) {
        return MapDescription{top.title.empty() ? below.title : top.title, top.sky.empty() ? below.sky : top.sky};
    };
    std::map<std::string, MapDescription> fromMapInfo;
    for (std::size_t layer = 0; layer < resources.layerCount(); ++layer) {
        std::map<std::string, MapDescription> fromUMapInfo;
        const auto read = [&](std::vector<Resource> texts, auto& own, auto& other) {
            const auto use = [&](const MapInfoText& text, const Resource&) {
                for (const auto& [name, given] : text.maps)
                    all.maps[name] = over(own[name] = given, other[name]);
            };
            readWithIncludes(resources, std::move(texts), parseMapInfo, use, warnings);
        };
        read(resources.named("UMAPINFO", layer), fromUMapInfo, fromMapInfo);
        const std::vector<Resource> zdooms = resources.named("ZMAPINFO", layer);
        read(zdooms.empty() ? resources.named("MAPINFO", layer) : zdooms, fromMapInfo, fromUMapInfo);
    }
    return all;
}

std::string MapDescriptions::titleOf(const std::string& map) const {
    const auto found = maps.find(map);
    return found == maps.end() ? std::string() : found->second.title;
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
