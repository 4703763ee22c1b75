#include "views/properties/choices.h"

#include "core/game/titles.h"
#include "core/search/table_entries.h"
#include "core/sim/specials/line_specials.h"

#include <QObject>
#include <QPainter>

namespace wadwright {
namespace {

/// Returns the name, with a note if the target engine lacks it. `ports` are the ports that support it.
QString withPortNote(const std::string& name, bool isAvailable, PortSet ports, const TargetEngine& target) {
    return QString::fromStdString(isAvailable ? name
                                              : formatted("{}, which {}", name, target.describeRequiredPort(ports)));
}

Choice numbered(const QString& title, SearchEntry entry) {
    const int number = entry.number.value_or(0);
    return {QString::number(number) + "  " + title, std::move(entry), number};
}

Choice noneChoice() {
    return numbered(QObject::tr("None"), {.name = QObject::tr("None"), .number = 0});
}

Choice availableIf(bool isAvailable, Choice choice, PortSet ports, const TargetEngine& target) {
    if (!isAvailable)
        choice.unavailable = QString::fromStdString(target.describeRequiredPort(ports));
    return choice;
}

std::vector<SearchHit> hitsAmong(const Choices& choices, const QString& search) {
    return searchEntries(choices | std::views::transform(&Choice::entry) | std::ranges::to<std::vector>(), search);
}

Choices availableChoices(Choices choices) {
    std::erase_if(choices, [](const Choice& choice) { return !choice.unavailable.isEmpty(); });
    return choices;
}

QString titleOfLine(const LineSpecial& special) {
    return QString::fromStdString(triggerCode(special) + ' ' + special.name).trimmed();
}

QString titleOfAction(const ActionSpecial& action) {
    return QString::fromStdString(formatted("{} ({})", action.effect.name, action.code));
}

} // namespace

Choices matching(const Choices& choices, const QString& search) {
    const Choices available = availableChoices(choices);
    Choices found;
    std::ranges::transform(hitsAmong(available, search), std::back_inserter(found),
                           [&](const SearchHit& hit) { return available[hit.index]; });
    return found;
}

Result<Choice> onlyMatch(const Choices& choices, const QString& search) {
    const Choices available = availableChoices(choices);
    if (const auto listed = std::ranges::find(available, search, &Choice::text); listed != available.end())
        return *listed;
    const std::vector<SearchHit> hits = mostExactHits(hitsAmong(available, search));
    if (hits.size() == 1)
        return available[hits.front().index];
    if (!hits.empty())
        return fail(R"("{}" matches {} names, such as "{}" and "{}"; choose one)", search.toStdString(), hits.size(),
                    available[hits[0].index].text.simplified().toStdString(),
                    available[hits[1].index].text.simplified().toStdString());
    const std::vector<SearchHit> others = hitsAmong(choices, search);
    if (others.empty())
        return fail("nothing is called \"{}\"; type a number, or a part of a name", search.toStdString());
    const Choice& best = choices[others.front().index];
    return fail("the best match is \"{}\", which {}. File > Game and Port changes the target",
                best.entry.name.toStdString(), best.unavailable.toStdString());
}

Choices thingChoices(const TargetEngine& target) {
    const GameTables& tables = target.tables();
    Choices choices;
    for (const auto& [type, thing] : tables.things)
        choices.push_back(availableIf(target.thing(type) != nullptr,
                                      numbered(QString::fromStdString(thing.name), searchEntryOf(tables.game, thing)),
                                      thing.ports, target));
    std::ranges::stable_sort(choices, {},
                             [&](const Choice& choice) { return groupOrderOf(*tables.thing(choice.number)); });
    return choices;
}

Choices lineSpecialChoices(const TargetEngine& target) {
    const GameTables& tables = target.tables();
    Choices choices;
    for (const auto& [number, special] : tables.lineSpecials)
        choices.push_back(availableIf(target.hasInMap(special.ports),
                                      numbered(titleOfLine(special), searchEntryOf(tables.game, special)),
                                      special.ports, target));
    std::ranges::stable_sort(choices, {},
                             [&](const Choice& choice) { return tables.lineSpecials.at(choice.number).category; });
    choices.insert(choices.begin(), noneChoice());
    return choices;
}

Choices actionChoices(const TargetEngine& target) {
    const GameTables& tables = target.tables();
    Choices choices;
    for (const auto& [number, action] : tables.actionSpecials)
        choices.push_back(availableIf(target.action(number) != nullptr,
                                      numbered(titleOfAction(action), searchEntryOf(tables.game, action)),
                                      action.effect.ports, target));
    std::ranges::stable_sort(choices, {},
                             [&](const Choice& choice) { return tables.action(choice.number)->effect.category; });
    choices.insert(choices.begin(), noneChoice());
    return choices;
}

Choices lockChoices(const TargetEngine& target) {
    Choices choices{noneChoice()};
    for (const auto& [number, lock] : target.tables().locks)
        choices.push_back(availableIf(
            target.has(lock.ports),
            numbered(describeLock(target, number), {.name = QString::fromStdString(lock.name), .number = number}),
            lock.ports, target));
    return choices;
}

Choices sectorSpecialChoices(const TargetEngine& target) {
    Choices choices;
    for (const auto& [number, special] : target.sectorTable().specials)
        choices.push_back(
            availableIf(target.hasSectorSpecial(number),
                        numbered(QString::fromStdString(special.name), searchEntryOf(target.game(), special)),
                        special.ports, target));
    return choices;
}

Choices textureChoices(const TextureSet& textures, TextureKind kind) {
    Choices choices;
    for (const std::string& name : textures.names(kind)) {
        const QString text = QString::fromStdString(name);
        choices.push_back({text, {.name = text, .kind = SearchEntry::Kind::Texture}});
    }
    return choices;
}

QString describeThing(const TargetEngine& target, int type) {
    const ThingType* thing = target.tables().thing(type);
    return thing ? withPortNote(thing->name, target.thing(type) != nullptr, thing->ports, target)
                 : QObject::tr("Unknown type");
}

QString describeLineSpecial(const TargetEngine& target, int number) {
    const auto special = lineSpecial(target.tables(), number);
    if (!special)
        return number == 0 ? QObject::tr("None") : QObject::tr("Unknown special");
    return withPortNote(titleOfLine(*special).toStdString(), target.lineSpecial(number).has_value(), special->ports,
                        target);
}

QString describeAction(const TargetEngine& target, int number) {
    const ActionSpecial* action = target.tables().action(number);
    if (!action)
        return number == 0 ? QObject::tr("None") : QObject::tr("Unknown special");
    return withPortNote(titleOfAction(*action).toStdString(), target.action(number) != nullptr, action->effect.ports,
                        target);
}

QString describeLock(const TargetEngine& target, int number) {
    const GameTables& tables = target.tables();
    const auto lock = tables.locks.find(number);
    if (lock == tables.locks.end())
        return number == 0 ? QObject::tr("None") : QObject::tr("Unknown lock");
    const QString name = withPortNote(lock->second.name, target.has(lock->second.ports), lock->second.ports, target);
    return name.left(1).toUpper() + name.mid(1);
}

QPixmap thumbnailOf(const TextureSet& textures, TextureKind kind, const QString& name, int side, double pixelRatio) {
    const auto picture = textures.picture(kind, upperCased(name.toStdString()));
    if (!picture)
        return {};
    const int pixels = qRound(side * pixelRatio);
    const QImage scaled = picture->image.scaled(pixels, pixels, Qt::KeepAspectRatio, Qt::SmoothTransformation);
    QPixmap square(pixels, pixels);
    square.fill(Qt::transparent);
    QPainter(&square).drawImage((pixels - scaled.width()) / 2, (pixels - scaled.height()) / 2, scaled);
    square.setDevicePixelRatio(pixelRatio);
    return square;
}

} // namespace wadwright
