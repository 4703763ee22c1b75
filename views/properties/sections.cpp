#include "views/properties/sections.h"

#include "core/edit/format_limits.h"
#include "core/game/generalised_specials.h"
#include "core/game/titles.h"
#include "core/scene/default_textures.h"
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

/// A binary format's rows are left out by the form, which knows what each can hold.
bool isOffered(const Section::Shape& shape, const FlagType& flag) {
    return shape.engine->hasFlag(flag) || shape.foreignFlags.contains(flag.udmf);
}

/// Finds what the selected elements hold and the target engine lacks.
void addForeign(Section::Shape& shape, const Subject& subject) {
    const TargetEngine& engine = *shape.engine;
    if (shape.kind == Kind::Things || shape.kind == Kind::Linedefs || shape.kind == Kind::LineFlags) {
        for (const FlagType& flag : flagsOf(shape.kind, engine.tables()))
            if (!engine.hasFlag(flag) && std::ranges::contains(shape.keys, flag.udmf) &&
                subject.common(flag.udmf) != Subject::Value(false))
                shape.foreignFlags.insert(flag.udmf);
    } else if (shape.kind == Kind::Sectors) {
        for (const Subject::Target& target : subject.targets())
            for (const SectorBits& bits : engine.sectorTable().bits)
                if (!engine.hasInMap(bits.ports) &&
                    (subject.map().sectors[std::get<SectorId>(target)].special & bits.mask) == bits.value)
                    shape.foreignBits |= bits.mask;
    }
}

void addFlags(PropertyForm& form, const Section::Shape& shape, const QMap<QString, QString>& otherTitles = {}) {
    for (const FlagType& flag : flagsOf(shape.kind, form.tables())) {
        const QString title = otherTitles.value(QString::fromStdString(flag.udmf), QString::fromStdString(flag.title));
        if (title.isEmpty() || !isOffered(shape, flag) ||
            (isActivation(flag) && hasHexenSpecials(form.subject().map())))
            form.leaveOut({flag.udmf.c_str()});
        else
            form.addFlag({flag.udmf, title});
    }
}

void addLine(PropertyForm& form, const Section::Shape& shape) {
    const GameTables& tables = form.tables();
    const Map& map = form.subject().map();
    if (!hasHexenSpecials(map)) {
        form.addNamed({"special", tr("Special")},
                      {lineSpecialChoices(*shape.engine),
                       [engine = shape.engine](int number) { return describeLineSpecial(*engine, number); }});
        if (shape.generalised || shape.engine->lineSpecial(generalised::door))
            form.addGeneralisedKind();
        for (const BitField& field : shape.generalised ? shape.generalised->fields : std::vector<BitField>())
            form.addBits("special", field);
        form.addTag({"id", tr("Tag")});
        return;
    }
    addActionRows(form, shape.action);
    form.addTag({"id", tr("Line id")});
    if (const ActionSpecial* action = tables.action(shape.action.special.value_or(0));
        shape.action.special == 0 || (action && action->isPassive))
        return;
    form.addCaption(tr("Set off when"));
    for (const FlagType& flag : tables.lineFlags)
        if (isActivation(flag) && isOffered(shape, flag))
            form.addFlag({flag.udmf, QString::fromStdString(flag.title)});
}

void addLineFlags(PropertyForm& form, const Section::Shape& shape) {
    addFlags(form, shape);
    form.leaveOut({"v1", "v2", "sidefront", "sideback", "special", "id", "arg0", "arg1", "arg2", "arg3", "arg4"});
}

void addSide(PropertyForm& form, const QString& side) {
    form.addTexture({"texturetop", tr("Upper"), tr("%1 upper texture").arg(side)}, TextureKind::Wall);
    form.addTexture({"texturemiddle", tr("Middle"), tr("%1 middle texture").arg(side)}, TextureKind::Wall);
    form.addTexture({"texturebottom", tr("Lower"), tr("%1 lower texture").arg(side)}, TextureKind::Wall);
    form.addPair({"offsetx", tr("Offset x, y"), tr("%1 x offset").arg(side)},
                 {"offsety", {}, tr("%1 y offset").arg(side)});
    form.addNumber({"sector", tr("Sector"), tr("%1 sector").arg(side)});
}

std::vector<BitField> sectorBitFields(const Section::Shape& shape) {
    std::vector<BitField> fields;
    for (const SectorBits& bits : shape.engine->sectorTable().bits) {
        if (!shape.engine->hasInMap(bits.ports) && (shape.foreignBits & bits.mask) != bits.mask)
            continue;
        const QString group = QString::fromStdString(bits.group);
        if (fields.empty() || fields.back().title != group)
            fields.push_back({group.toLower(), group, bits.mask});
        fields.back().options.emplace_back(bits.value, QString::fromStdString(bits.name));
    }
    for (BitField& field : fields)
        if (field.options.size() > 1)
            field.options.emplace(field.options.begin(), 0, tr("None"));
    if (hasHexenSpecials(shape.engine->dialect()))
        return fields;
    // Before Boom, a secret is a special of its own. The edit is refused if the sector has another special.
    constexpr int secretSpecial = 9;
    constexpr int secretBit = 128;
    auto secret = std::ranges::find(fields, secretBit, &BitField::mask);
    if (secret == fields.end())
        secret = fields.insert(fields.begin(), {"secret", tr("Secret"), secretBit, {{secretBit, tr("Secret")}}});
    secret->alias = secretSpecial;
    secret->prefersAlias = !shape.engine->hasSectorSpecial(secretBit);
    return fields;
}

void addSector(PropertyForm& form, const Section::Shape& shape) {
    const SectorTable& table = shape.engine->sectorTable();
    form.addNumber({"heightceiling", tr("Ceiling at"), tr("ceiling height")});
    form.addNumber({"heightfloor", tr("Floor at"), tr("floor height")});
    form.addTexture({"textureceiling", tr("Ceiling"), tr("ceiling flat")}, TextureKind::Flat);
    form.addTexture({"texturefloor", tr("Floor"), tr("floor flat")}, TextureKind::Flat);
    form.addNumber({"lightlevel", tr("Light")});
    form.addTag({"id", tr("Tag")});
    form.addNamed({"special", tr("Special")},
                  {sectorSpecialChoices(*shape.engine),
                   [&table](int number) { return QString::fromStdString(sectorSpecialTitle(table, number)); },
                   ~table.mask});
    for (const BitField& field : sectorBitFields(shape))
        form.addBits("special", field);
}

void addThing(PropertyForm& form, const Section::Shape& shape) {
    form.addNamed(
        {"type", tr("Type"), tr("thing type")},
        {thingChoices(*shape.engine), [engine = shape.engine](int type) { return describeThing(*engine, type); }});
    form.addPair({"x", tr("X, y"), tr("x")}, {"y", {}, tr("y")});
    form.addNumber({"height", tr("Height")});
    form.addNumber({"angle", tr("Angle")});
    if (hasHexenSpecials(form.subject().map())) {
        form.addTag({"id", tr("Thing id")});
        addActionRows(form, shape.action);
    }
    form.leaveOut({"id", "special", "arg0", "arg1", "arg2", "arg3", "arg4"});
    if (form.subject().map().format == MapFormat::Udmf) {
        addFlags(form, shape);
        return;
    }
    addFlags(form, shape,
             {{"skill1", tr("Skills 1 and 2")}, {"skill2", ""}, {"skill4", tr("Skills 4 and 5")}, {"skill5", ""}});
}

} // namespace

std::vector<Section> sectionsOf(Document& document, const Selection& selection) {
    const GameTables& tables = document.target()->tables();
    const Map& map = document.map();
    const Selection alive = stillIn(map, selection);
    std::vector<Section> sections;
    const auto add = [&](Kind kind, const auto& targets, const QString& heading) {
        if (targets.empty())
            return;
        Subject subject(document, {});
        subject.setTargets({targets.begin(), targets.end()});
        const bool hasAction = (kind == Kind::Linedefs || kind == Kind::Things) && hasHexenSpecials(map);
        sections.push_back({{kind, subject.keys(), nullptr, hasAction ? actionShapeOf(subject, tables) : ActionShape{},
                             document.target()},
                            heading,
                            subject.targets()});
        addForeign(sections.back().shape, subject);
    };
    const auto addSides = [&](Kind kind, const QString& one, const char* many) {
        std::vector<LineSide> sides;
        for (const LinedefId line : alive.linedefs)
            if (const LineSide side{line, kind == Kind::Backs}; sidedefOn(map, side))
                sides.push_back(side);
        add(kind, sides, alive.linedefs.size() == 1 ? one : tr(many).arg(sides.size()));
    };
    add(Kind::Things, alive.things, headingOf(alive.things, "Thing %1", "%1 things"));
    add(Kind::Sectors, alive.sectors, headingOf(alive.sectors, "Sector %1", "%1 sectors"));
    add(Kind::Linedefs, alive.linedefs, linesHeading(map, alive.linedefs));
    if (!alive.linedefs.empty())
        sections.back().shape.generalised = sharedKind(map, alive.linedefs);
    addSides(Kind::Fronts, tr("Front side"), "Front sides: %1");
    addSides(Kind::Backs, tr("Back side"), "Back sides: %1");
    add(Kind::LineFlags, alive.linedefs, tr("Flags"));
    add(Kind::Vertices, alive.vertices, headingOf(alive.vertices, "Vertex %1", "%1 vertices"));
    return sections;
}

PropertyForm* makeForm(const Section& section, Document& document, const std::shared_ptr<const Project>& project) {
    const Kind kind = section.shape.kind;
    Subject subject(document, editDefaultsFor(*project, document.map().name));
    subject.setTargets(section.targets);
    const QString side = kind == Kind::Fronts ? "front." : kind == Kind::Backs ? "back." : "";
    auto* form = new PropertyForm(std::move(subject), "properties." + side, project);
    switch (kind) {
    case Kind::Vertices: form->addPair({"x", tr("X, y"), tr("x")}, {"y", {}, tr("y")}); break;
    case Kind::Linedefs: addLine(*form, section.shape); return form;
    case Kind::Fronts: addSide(*form, tr("front")); break;
    case Kind::Backs: addSide(*form, tr("back")); break;
    case Kind::LineFlags: addLineFlags(*form, section.shape); break;
    case Kind::Sectors: addSector(*form, section.shape); break;
    case Kind::Things: addThing(*form, section.shape); break;
    }
    form->addTheRest();
    return form;
}

} // namespace wadwright
