#include "core/definitions/sprite_names.h"

#include "core/base/text.h"

#include <algorithm>
#include <charconv>
#include <ranges>

namespace wadwright {
namespace {

/// Doom's names are in the order of their numbers, by which a patch can refer to them.
constexpr std::string_view doomSprites =
    "TROO SHTG PUNG PISG PISF SHTF SHT2 CHGG CHGF MISG MISF SAWG PLSG PLSF BFGG BFGF BLUD PUFF BAL1 BAL2 PLSS PLSE "
    "MISL BFS1 BFE1 BFE2 TFOG IFOG PLAY POSS SPOS VILE FIRE FATB FBXP SKEL MANF FATT CPOS SARG HEAD BAL7 BOSS BOS2 "
    "SKUL SPID BSPI APLS APBX CYBR PAIN SSWV KEEN BBRN BOSF ARM1 ARM2 BAR1 BEXP FCAN BON1 BON2 BKEY RKEY YKEY BSKU "
    "RSKU YSKU STIM MEDI SOUL PINV PSTR PINS MEGA SUIT PMAP PVIS CLIP AMMO ROCK BROK CELL CELP SHEL SBOX BPAK BFUG "
    "MGUN CSAW LAUN PLAS SHOT SGN2 COLU SMT2 GOR1 POL2 POL5 POL4 POL3 POL1 POL6 GOR2 GOR3 GOR4 GOR5 SMIT COL1 COL2 "
    "COL3 COL4 CAND CBRA COL6 TRE1 TRE2 ELEC CEYE FSKU COL5 TBLU TGRN TRED SMBT SMGT SMRT HDB1 HDB2 HDB3 HDB4 HDB5 "
    "HDB6 POB1 POB2 BRS1 TLMP TLP2";
constexpr std::string_view boomAndMbfSprites = "TNT1 DOGS PLS1 PLS2 BON3 BON4 BLD2";
/// DEHEXTRA adds the names SP00 to SP99.
constexpr int dehextraSpriteCount = 100;

constexpr std::string_view hereticSprites =
    "ACLO AKYY AMB1 AMB2 AMC1 AMC2 AMG1 AMG2 AMM1 AMM2 AMP1 AMP2 AMS1 AMS2 ATLP BAGH BARL BEAK BEAS BKYY BLOD BLSR "
    "BRPL BSKL CHDL CHKN CKYY CLNK CRBW EGGC EGGM FBMB FDTH FRB1 FX00 FX01 FX02 FX03 FX04 FX05 FX06 FX07 FX08 FX09 "
    "FX10 FX11 FX12 FX13 FX14 FX15 FX16 FX17 FX18 FX20 FX21 FX22 FX23 GAUN GWND HCOR HEAD HROD IMPX INVS INVU KFR1 "
    "KGZ1 KGZB KGZG KGZY KNIG LVAS MACE MNTR MOS1 MOS2 MUMM PHNX PLAY PPOD PTN1 PTN2 PUF1 PUF2 PUF3 PUF4 PWBK RAXE "
    "SDTH SFFI SHD2 SHLD SKH1 SKH2 SKH3 SKH4 SLDG SMPL SNFX SNKE SOAR SOR2 SPAX SPHL SPMP SPSH SRCR SRTC STCL STCS "
    "STFF STGL STGS TELE TGLT TRCH VFBL VLCO VTFB WBLS WBOW WGNT WMCE WPHX WSKL WTRH WZRD XPL1";

constexpr std::string_view hexenSprites =
    "ABAT ABGM ABK1 ABK2 ACLO ACWP AFWP AGB2 AGER AGG2 AGMB AGMG AGMR AGR2 AGR3 AGR4 AMWP ARM1 ARM2 ARM3 ARM4 ARRW "
    "ASK2 ASKU ATLP BARL BBLL BCKT BDPL BDRP BDSH BISH BLAD BLOD BLST BMAN BNR1 BPFX BRAC BRTR BSKL CAND CDLR CDRN "
    "CENT CFCF CFFX CFLM CHLY CHNS CLER CMCE CNDL CONE CPB1 CPB2 CPB3 CPB4 CPS1 CPS2 CPS3 CPS4 CPS5 CPS6 CSSF CTDP "
    "CTFX CTXD D2FX DART DEM2 DEMA DEMB DEMC DEMD DEME DEMN DMBA DMBB DMBC DMBD DMBE DMFX DRAG DRFX EGGM ETTB ETTN "
    "FAXE FBL1 FBUL FDMB FDMN FDTH FFLG FFSM FHFX FHMR FOGL FOGM FOGS FPCH FSFX FSKL FSRD FX12 FX13 GAR1 GAR2 GAR3 "
    "GAR4 GAR5 GAR6 GAR7 GAR8 GAR9 GIBS GMPD HRAD ICEC ICEY ICM1 ICM2 ICM3 ICM4 ICPR ICT1 ICT2 ICT3 ICT4 ICWS INVU "
    "IRON KEY1 KEY2 KEY3 KEY4 KEY5 KEY6 KEY7 KEY8 KEY9 KEYA KEYB KORX LEF1 LEF2 LEF3 LOGG LVAS MAGE MAN1 MAN2 MAN3 "
    "MLF2 MLFX MLNG MNSM MNTR MSH1 MSH2 MSH3 MSH4 MSH5 MSH6 MSH7 MSH8 MSP1 MSP2 MSS1 MSS2 MSTF MWND PBIT PIGY PLAY "
    "PORK POT1 POT2 POT3 PSBG PTN1 PTN2 RADE RBL1 RBL2 RBL3 RCK1 RCK2 RCK3 RCK4 RIPP RKBK RKBL RKBS ROCK SBFX SBMB "
    "SBMG SBMP SBS1 SBS2 SBS3 SBS4 SGM1 SGM2 SGM3 SGMP SGSA SGSB SHB1 SHB2 SHEX SHRD SHRM SLC1 SLC2 SLC3 SLDG SOAR "
    "SORC SPED SPHL SPIR SPSH SSDV SSFX SSPT SSXD STM1 STM2 STM3 STM4 STT2 STT3 STT4 STT5 STTW STWN SUIT SUMN SWMV "
    "TELE TELO THRW TLGL TMS1 TMS2 TMS3 TMS4 TMS5 TMS6 TMS7 TRCH TRDT TRE1 TRE2 TRE3 TRE4 TRE5 TRE6 TRE7 TRNG TSMK "
    "TSPK TST0 TST1 TST2 TST3 TST4 TST5 TST6 TST7 TST8 TST9 TWTR VASE WATR WCFM WCH1 WCH2 WCH3 WCSS WFAX WFHM WFR1 "
    "WFR2 WFR3 WLTR WMCS WMLG WMS1 WMS2 WMS3 WPIG WRBL WRT2 WRTH XMAS XPL1";

std::vector<std::string> stockSpriteNames(Game game, bool isVanilla) {
    const auto split = [](std::string_view list) {
        return list | std::views::split(' ') | std::ranges::to<std::vector<std::string>>();
    };
    if (game != Game::Doom)
        return split(game == Game::Heretic ? hereticSprites : hexenSprites);
    std::vector<std::string> names = split(doomSprites);
    if (isVanilla)
        return names;
    names.append_range(split(boomAndMbfSprites));
    for (int number = 0; number < dehextraSpriteCount; ++number)
        names.push_back(formatted("SP{:02}", number));
    return names;
}

} // namespace

SpriteNames spriteNamesOf(Game game, bool isVanilla, std::span<const DehackedPatch> patches) {
    const std::vector<std::string> stock = stockSpriteNames(game, isVanilla);
    SpriteNames names;
    for (const std::string& name : stock)
        names[name] = name;
    const auto applySpritesSection = [&](const DehackedBlock& block) {
        for (const auto& [key, name] : block.fields) {
            std::size_t number = 0;
            const bool isNumber =
                std::from_chars(std::to_address(key.begin()), std::to_address(key.end()), number).ec == std::errc();
            const std::string old = isNumber && number < stock.size() ? stock[number] : upperCased(key);
            if (name.size() >= spriteNameLength && (isNumber || names.contains(old)))
                names[old] = upperCased(name.substr(0, spriteNameLength));
        }
    };
    for (const DehackedPatch& patch : patches) {
        for (const TextReplacement& text : patch.texts)
            if (names.contains(text.from) && text.to.size() == spriteNameLength)
                names[text.from] = upperCased(text.to);
        for (const DehackedBlock& block : patch.blocks)
            if (block.kind == "[sprites]" && !isVanilla)
                applySpritesSection(block);
    }
    return names;
}

std::map<int, std::string> spriteNamesByNumber(std::span<const DehackedPatch> patches) {
    const SpriteNames names = spriteNamesOf(Game::Doom, false, patches);
    std::map<int, std::string> byNumber;
    for (const auto& [key, name] : names)
        if (int number = 0;
            std::from_chars(std::to_address(key.begin()), std::to_address(key.end()), number).ec == std::errc())
            byNumber[number] = name;
    for (int number = 0; const std::string& stockName : stockSpriteNames(Game::Doom, false))
        byNumber[number++] = names.at(stockName);
    return byNumber;
}

} // namespace wadwright
