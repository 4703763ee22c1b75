#include "views/properties/sections.h"

#include "core/edit/document/format_limits.h"
#include "core/game/generalised_specials.h"
#include "core/game/titles.h"
#include "core/project/default_textures.h"
#include "views/panels/translate.h"

namespace wadwright {
namespace {

using Kind = Section::Kind;

QString headingOf(const auto& ids, const char* one, const char* many) {
    return ids.size() == 1 ? tr(one).arg(ids.front().index) : tr(many).arg(ids.size());
}

QString linesHeading(const Map& map, const std::vector<LinedefId>& lines) {
    const QString heading = headingOf(lines, "Linedef %1", "%1 linedefs");
    const auto edge = lines.size() == 1 ? edgeOf(map, {lines.front()}) : std::nullopt;
    return edge ? tr("%1 · %2 long").arg(heading, textOf(std::round(lengthOf(*edge) * 10) / 10)) : heading;
}

const GeneralisedKind* sharedKind(const Map& map, const std::vector<LinedefId>& lines) {
    const auto kindOf = [&](LinedefId line) { return generalisedKindOf(map.linedefs[line].special); };
    const GeneralisedKind* first = kindOf(lines.front());
    return std::ranges::all_of(lines, [&](LinedefId line) { return kindOf(line) == first; }) ? first : nullptr;
}

bool isActivation(const FlagType& flag) {
    return flag.use == FlagType::Use::Activation;
}

const std::vector<FlagType>& flagsOf(Kind kind, const GameTables& tables) {
    return kind == Kind::Things ? tables.thingFlags : tables.lineFlags;
}

/// Returns whether the flag gets a row. The form itself omits the flags that a binary format cannot store.
bool isOffered(const Section::RowLayout& rowLayout, const FlagType& flag) {
    return rowLayout.engine->hasFlag(flag) || rowLayout.unsupportedFlags.contains(flag.udmf);
}

/// Records the flags and bits that the selected elements use and the target engine lacks.
void findUnsupported(Section::RowLayout& rowLayout, const ElementSet& elementSet) {
    const TargetEngine& engine = *rowLayout.engine;
    if (rowLayout.kind == Kind::Things || rowLayout.kind == Kind::Linedefs || rowLayout.kind == Kind::LineFlags) {
        for (const FlagType& flag : flagsOf(rowLayout.kind, engine.tables()))
            if (!engine.hasFlag(flag) && std::ranges::contains(rowLayout.keys, flag.udmf) &&
                elementSet.commonValue(flag.udmf) != ElementSet::Value(false))
                rowLayout.unsupportedFlags.insert(flag.udmf);
    } else if (rowLayout.kind == Kind::Sectors) {
        for (const ElementSet::ElementId& element : elementSet.elements())
            for (const SectorBits& bits : engine.sectorTable().bits)
                if (!engine.hasInMap(bits.ports) &&
                    (elementSet.map().sectors[std::get<SectorId>(element)].special & bits.mask) == bits.value)
                    rowLayout.unsupportedBits |= bits.mask;
    }
}

void addFlags(PropertyForm& form, const Section::RowLayout& rowLayout, const QMap<QString, QString>& otherTitles = {}) {
    for (const FlagType& flag : flagsOf(rowLayout.kind, form.tables())) {
        const QString title = otherTitles.value(QString::fromStdString(flag.udmf), QString::fromStdString(flag.title));
        if (title.isEmpty() || !isOffered(rowLayout, flag) ||
            (isActivation(flag) && hasHexenSpecials(form.elementSet().map())))
            form.exclude({flag.udmf.c_str()});
        else
            form.addFlag({flag.udmf, title});
    }
}

void addLine(PropertyForm& form, const Section::RowLayout& rowLayout) {
    const GameTables& tables = form.tables();
    const Map& map = form.elementSet().map();
    if (!hasHexenSpecials(map)) {
        form.addNamed({"special", tr("Special")},
                      {lineSpecialChoices(*rowLayout.engine),
                       [engine = rowLayout.engine](int number) { return describeLineSpecial(*engine, number); }});
        if (rowLayout.generalised || rowLayout.engine->lineSpecial(generalised::door))
            form.addGeneralisedKind();
        for (const BitField& field : rowLayout.generalised ? rowLayout.generalised->fields : std::vector<BitField>())
            form.addBits("special", field);
        form.addTag({"id", tr("Tag")});
        return;
    }
    addActionRows(form, rowLayout.action);
    form.addTag({"id", tr("Tag (ID)")});
    if (const ActionSpecial* action = tables.action(rowLayout.action.special.value_or(0));
        rowLayout.action.special == 0 || (action && action->isPassive))
        return;
    form.addCaption(tr("Activation"));
    for (const FlagType& flag : tables.lineFlags)
        if (isActivation(flag) && isOffered(rowLayout, flag))
            form.addFlag({flag.udmf, QString::fromStdString(flag.title)});
}

void addLineFlags(PropertyForm& form, const Section::RowLayout& rowLayout) {
    addFlags(form, rowLayout);
    form.exclude({"v1", "v2", "sidefront", "sideback", "special", "id", "arg0", "arg1", "arg2", "arg3", "arg4"});
}

void addSide(PropertyForm& form, const QString& side) {
    form.addTexture({"texturetop", tr("Upper"), tr("%1 upper texture").arg(side)}, TextureKind::Wall);
    form.addTexture({"texturemiddle", tr("Middle"), tr("%1 middle texture").arg(side)}, TextureKind::Wall);
    form.addTexture({"texturebottom", tr("Lower"), tr("%1 lower texture").arg(side)}, TextureKind::Wall);
    form.addPair({"offsetx", tr("Offset x, y"), tr("%1 x offset").arg(side)},
                 {"offsety", {}, tr("%1 y offset").arg(side)});
    form.addNumber({"sector", tr("Sector"), tr("%1 sector").arg(side)});
}

std::vector<BitField> sectorBitFields(const Section::RowLayout& rowLayout) {
    std::vector<BitField> fields;
    for (const SectorBits& bits : rowLayout.engine->sectorTable().bits) {
        if (!rowLayout.engine->hasInMap(bits.ports) && (rowLayout.unsupportedBits & bits.mask) != bits.mask)
            continue;
        const QString group = QString::fromStdString(bits.group);
        if (fields.empty() || fields.back().title != group)
            fields.push_back({group.toLower(), group, bits.mask});
        fields.back().options.emplace_back(bits.value, QString::fromStdString(bits.name));
    }
    for (BitField& field : fields)
        if (field.options.size() > 1)
            field.options.emplace(field.options.begin(), 0, tr("None"));
    if (hasHexenSpecials(rowLayout.engine->dialect()))
        return fields;
    // Before Boom, a secret is sector special 9. The edit then fails if the sector already has another special.
    constexpr int secretSpecial = 9;
    constexpr int secretBit = 128;
    auto secret = std::ranges::find(fields, secretBit, &BitField::mask);
    if (secret == fields.end())
        secret = fields.insert(fields.begin(), {"secret", tr("Secret"), secretBit, {{secretBit, tr("Secret")}}});
    secret->alias = secretSpecial;
    secret->prefersAlias = !rowLayout.engine->hasSectorSpecial(secretBit);
    return fields;
}

void addSector(PropertyForm& form, const Section::RowLayout& rowLayout) {
    const SectorTable& table = rowLayout.engine->sectorTable();
    form.addNumber({"heightceiling", tr("Ceiling height"), tr("ceiling height")});
    form.addNumber({"heightfloor", tr("Floor height"), tr("floor height")});
    form.addTexture({"textureceiling", tr("Ceiling"), tr("ceiling flat")}, TextureKind::Flat);
    form.addTexture({"texturefloor", tr("Floor"), tr("floor flat")}, TextureKind::Flat);
    form.addNumber({"lightlevel", tr("Light")});
    form.addTag({"id", tr("Tag")});
    form.addNamed({"special", tr("Special")},
                  {sectorSpecialChoices(*rowLayout.engine),
                   [&table](int number) { return QString::fromStdString(sectorSpecialTitle(table, number)); },
                   ~table.mask});
    for (const BitField& field : sectorBitFields(rowLayout))
        form.addBits("special", field);
}

void addThing(PropertyForm& form, const Section::RowLayout& rowLayout) {
    form.addNamed({"type", tr("Type"), tr("thing type")},
                  {thingChoices(*rowLayout.engine),
                   [engine = rowLayout.engine](int type) { return describeThing(*engine, type); }});
    form.addPair({"x", tr("X, Y"), tr("x")}, {"y", {}, tr("y")});
    form.addNumber({"height", tr("Height")});
    form.addNumber({"angle", tr("Angle")});
    if (hasHexenSpecials(form.elementSet().map())) {
        form.addTag({"id", tr("Tag (TID)")});
        addActionRows(form, rowLayout.action);
    }
    form.exclude({"id", "special", "arg0", "arg1", "arg2", "arg3", "arg4"});
    if (form.elementSet().map().format == MapFormat::Udmf) {
        addFlags(form, rowLayout);
        return;
    }
    addFlags(form, rowLayout,
             {{"skill1", tr("Skills 1 and 2")}, {"skill2", ""}, {"skill4", tr("Skills 4 and 5")}, {"skill5", ""}});
}

} // namespace

std::vector<Section> sectionsOf(Document& document, const Selection& selection) {
    const GameTables& tables = document.target()->tables();
    const Map& map = document.map();
    const Selection existing = filterExisting(map, selection);
    std::vector<Section> sections;
    const auto add = [&](Kind kind, const auto& elements, const QString& heading) {
        if (elements.empty())
            return;
        ElementSet elementSet(document, {});
        elementSet.setElements({elements.begin(), elements.end()});
        const bool hasAction = (kind == Kind::Linedefs || kind == Kind::Things) && hasHexenSpecials(map);
        sections.push_back({{kind, elementSet.keys(), nullptr,
                             hasAction ? actionRowLayoutOf(elementSet, tables) : ActionRowLayout{}, document.target()},
                            heading,
                            elementSet.elements()});
        findUnsupported(sections.back().rowLayout, elementSet);
    };
    const auto addSides = [&](Kind kind, const QString& one, const char* many) {
        std::vector<LineSide> sides;
        for (const LinedefId line : existing.linedefs)
            if (const LineSide side{line, kind == Kind::Backs}; sidedefOn(map, side))
                sides.push_back(side);
        add(kind, sides, existing.linedefs.size() == 1 ? one : tr(many).arg(sides.size()));
    };
    add(Kind::Things, existing.things, headingOf(existing.things, "Thing %1", "%1 things"));
    add(Kind::Sectors, existing.sectors, headingOf(existing.sectors, "Sector %1", "%1 sectors"));
    add(Kind::Linedefs, existing.linedefs, linesHeading(map, existing.linedefs));
    if (!existing.linedefs.empty())
        sections.back().rowLayout.generalised = sharedKind(map, existing.linedefs);
    addSides(Kind::Fronts, tr("Front side"), "Front sides: %1");
    addSides(Kind::Backs, tr("Back side"), "Back sides: %1");
    add(Kind::LineFlags, existing.linedefs, tr("Flags"));
    add(Kind::Vertices, existing.vertices, headingOf(existing.vertices, "Vertex %1", "%1 vertices"));
    return sections;
}

PropertyForm* makeForm(const Section& section, Document& document, const std::shared_ptr<const Project>& project,
                       const std::optional<MapEntry>& storedMap) {
    const Kind kind = section.rowLayout.kind;
    ElementSet elementSet(document, editDefaultsFor(*project, document.map().name));
    elementSet.setElements(section.elements);
    const QString side = kind == Kind::Fronts ? "front." : kind == Kind::Backs ? "back." : "";
    auto* form = new PropertyForm(std::move(elementSet), "properties." + side, project, storedMap);
    switch (kind) {
    case Kind::Vertices: form->addPair({"x", tr("X, Y"), tr("x")}, {"y", {}, tr("y")}); break;
    case Kind::Linedefs: addLine(*form, section.rowLayout); return form;
    case Kind::Fronts: addSide(*form, tr("front")); break;
    case Kind::Backs: addSide(*form, tr("back")); break;
    case Kind::LineFlags: addLineFlags(*form, section.rowLayout); break;
    case Kind::Sectors: addSector(*form, section.rowLayout); break;
    case Kind::Things: addThing(*form, section.rowLayout); break;
    }
    form->addRemainingFields();
    return form;
}

} // namespace wadwright
