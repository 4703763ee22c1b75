#include "core/edit/properties/property_table.h"

#include "core/map/hexen_bits.h"
#include "core/map/udmf/udmf_keys.h"

namespace wadwright {
namespace {

using Table = std::vector<NamedProperty>;

void add(Table& table, std::initializer_list<NamedProperty> more) {
    table.insert(table.end(), more);
}

void addArguments(Table& table, std::array<int, 5>& args) {
    for (std::size_t i = 0; i < args.size(); ++i)
        table.push_back({udmf::arguments[i], &args[i]});
}

} // namespace

Table propertyTable(Vertex& vertex, MapFormat /*format*/) {
    return {{"x", &vertex.position.x}, {"y", &vertex.position.y}};
}

Table propertyTable(Linedef& line, MapFormat format) {
    using enum LineFlag;
    const auto flag = [&](LineFlag which) { return FlagProperty<LineFlag>{&line.flags, which}; };
    const auto bit = [&](std::uint32_t mask) { return BitsProperty{&line.otherFlagBits, mask}; };
    using Kind = Activation::Kind;
    const auto activation = [&](Kind kind, std::optional<Kind> combined = {}, Kind rest = Kind::Cross) {
        return BitsProperty{&line.otherFlagBits, hexen::activationBits, hexen::bitsOf({kind}),
                            hexen::bitsOf({combined.value_or(kind)}), hexen::bitsOf({rest})};
    };
    Table table{{"v1", &line.start},
                {"v2", &line.end},
                {"sidefront", &line.front},
                {"sideback", &line.back},
                {"special", &line.special},
                {"blocking", flag(Blocking)},
                {"blockmonsters", flag(BlockMonsters)},
                {"twosided", flag(TwoSided)},
                {"dontpegtop", flag(UpperUnpegged)},
                {"dontpegbottom", flag(LowerUnpegged)},
                {"secret", flag(Secret)},
                {"blocksound", flag(BlockSound)},
                {"dontdraw", flag(DontDraw)},
                {"mapped", flag(Mapped)}};
    if (format != MapFormat::Hexen)
        add(table, {{"id", &line.tag}, {"passuse", flag(PassUse)}});
    if (format == MapFormat::Doom)
        add(table, {{"blocklandmonsters", bit(0x1000)}, {"blockplayers", bit(0x2000)}});
    else
        addArguments(table, line.args);
    if (format == MapFormat::Hexen)
        add(table, {{"repeatspecial", bit(hexen::repeatBit)},
                    {"playercross", activation(Kind::Cross)},
                    {"playeruse", activation(Kind::Use, Kind::UseThrough)},
                    {"monstercross", activation(Kind::MonsterCross)},
                    {"impact", activation(Kind::Impact, Kind::AnyMissile, Kind::MissileCross)},
                    {"playerpush", activation(Kind::Push)},
                    {"missilecross", activation(Kind::MissileCross, Kind::AnyMissile, Kind::Impact)},
                    {"monsteractivate", bit(hexen::monstersBit)},
                    {"blockplayers", bit(0x4000)},
                    {"blockeverything", bit(0x8000)}});
    return table;
}

Table propertyTable(Sidedef& side, MapFormat /*format*/) {
    return {{"offsetx", &side.offset.x},           {"offsety", &side.offset.y},
            {"texturetop", &side.upperTexture},    {"texturemiddle", &side.middleTexture},
            {"texturebottom", &side.lowerTexture}, {"sector", &side.sector}};
}

Table propertyTable(Sector& sector, MapFormat /*format*/) {
    return {{"heightfloor", &sector.floorHeight},
            {"heightceiling", &sector.ceilingHeight},
            {"texturefloor", &sector.floorTexture},
            {"textureceiling", &sector.ceilingTexture},
            {"lightlevel", &sector.light},
            {"special", &sector.special},
            {"id", &sector.tag}};
}

Table propertyTable(Thing& thing, MapFormat format) {
    using enum ThingFlag;
    const auto flag = [&](ThingFlag which) { return FlagProperty<ThingFlag>{&thing.flags, which}; };
    const auto skill = [&](ThingFlag which, ThingFlag pairedFlag) {
        return FlagProperty<ThingFlag>{&thing.flags, which, format == MapFormat::Udmf ? which : pairedFlag};
    };
    const auto bit = [&](std::uint32_t mask) { return BitsProperty{&thing.otherFlagBits, mask}; };
    Table table{{"x", &thing.position.x}, {"y", &thing.position.y},          {"angle", &thing.angle},
                {"type", &thing.type},    {"skill1", skill(Skill1, Skill2)}, {"skill2", skill(Skill2, Skill1)},
                {"skill3", flag(Skill3)}, {"skill4", skill(Skill4, Skill5)}, {"skill5", skill(Skill5, Skill4)},
                {"ambush", flag(Ambush)}, {"single", flag(Single)},          {"dm", flag(Deathmatch)},
                {"coop", flag(Coop)}};
    if (format == MapFormat::Hexen)
        add(table, {{"dormant", bit(0x10)}, {"class1", bit(0x20)}, {"class2", bit(0x40)}, {"class3", bit(0x80)}});
    else
        add(table, {{"friend", flag(Friend)}});
    if (format != MapFormat::Doom) {
        add(table, {{"height", &thing.height}, {"id", &thing.tag}, {"special", &thing.special}});
        addArguments(table, thing.args);
    }
    return table;
}

} // namespace wadwright
