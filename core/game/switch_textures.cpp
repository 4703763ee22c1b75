#include "core/game/switch_textures.h"

namespace wadwright {

std::vector<std::string> switchTexturesOf(Game game, bool isDoom2) {
    if (game == Game::Heretic)
        return {"SW1OFF", "SW1ON", "SW2OFF", "SW2ON"};
    if (game == Game::Hexen)
        return {"PUZZLE5",  "PUZZLE6", "PUZZLE7", "PUZZLE8", "PUZZLE9", "PUZZLE10", "PUZZLE11",
                "PUZZLE12", "SW_1_DN", "SW_1_UP", "SW_2_DN", "SW_2_UP", "SW51_OFF", "SW51_ON",
                "SW52_OFF", "SW52_ON", "SW53_DN", "SW53_UP", "VALVE1",  "VALVE2"};
    std::vector<std::string> suffixes{"BLUE",  "BRCOM", "BRN1",  "BRN2",  "BRNGN", "BROWN", "CMT",   "COMM",
                                      "COMP",  "DIRT",  "EXIT",  "GARG",  "GRAY",  "GRAY1", "GSTON", "HOT",
                                      "LION",  "METAL", "PIPE",  "SATYR", "SKIN",  "SLAD",  "STARG", "STON1",
                                      "STON2", "STONE", "STRTN", "VINE",  "WOOD"};
    if (isDoom2)
        suffixes.insert(suffixes.end(),
                        {"BRIK", "MARB", "MET2", "MOD1", "PANEL", "ROCK", "SKULL", "STON6", "TEK", "WDMET", "ZIM"});
    std::vector<std::string> names;
    for (const std::string& suffix : suffixes)
        names.insert(names.end(), {"SW1" + suffix, "SW2" + suffix});
    return names;
}

} // namespace wadwright
