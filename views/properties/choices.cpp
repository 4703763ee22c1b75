#include "views/properties/choices.h"

#include "core/game/titles.h"
#include "core/sim/line_specials.h"

#include <QObject>
#include <QPainter>

namespace wadwright {
namespace {

bool isNamed(const Choice& choice, const QString& search) {
    const QString name = search.trimmed();
    return choice.text.compare(name, Qt::CaseInsensitive) == 0 || choice.name.compare(name, Qt::CaseInsensitive) == 0;
}

QString withPort(const std::string& name, PortSet ports) {
    return QString::fromStdString(
        ports.empty() || ports.has(Port::Doom) ? name : formatted("{} [{}]", name, titleOf(ports.first())));
}

Choice numbered(int number, const QString& title, const std::string& name, std::string_view keywords = {}) {
    return {QString::number(number) + "  " + title, QString::fromStdString(name), QString::fromUtf8(keywords), number};
}

} // namespace

Choices matching(const Choices& choices, const QString& search) {
    const QStringList words = search.split(' ', Qt::SkipEmptyParts);
    Choices found;
    std::ranges::copy_if(choices, std::back_inserter(found), [&](const Choice& choice) {
        return std::ranges::all_of(words, [&](const QString& word) {
            return choice.text.contains(word, Qt::CaseInsensitive) ||
                   choice.keywords.contains(word, Qt::CaseInsensitive);
        });
    });
    std::ranges::stable_partition(
        found, [&](const Choice& choice) { return choice.text.startsWith(search.trimmed(), Qt::CaseInsensitive); });
    std::ranges::stable_partition(found, [&](const Choice& choice) { return isNamed(choice, search); });
    return found;
}

Result<Choice> onlyMatch(const Choices& choices, const QString& search) {
    const Choices found = matching(choices, search);
    if (found.empty())
        return fail("nothing is called \"{}\"; type a number, or a part of a name", search.toStdString());
    if (found.size() > 1 && (!isNamed(found[0], search) || isNamed(found[1], search)))
        return fail("\"{}\" matches {} names; choose one from the list", search.toStdString(), found.size());
    return found.front();
}

Choices thingChoices(const GameTables& tables) {
    Choices choices;
    for (const auto& [type, thing] : tables.things)
        choices.push_back(numbered(type, withPort(thing.name, thing.ports), thing.name, titleOf(thing.category)));
    std::ranges::stable_sort(choices, {}, [&](const Choice& choice) { return tables.thing(choice.number)->category; });
    return choices;
}

Choices lineSpecialChoices(const GameTables& tables) {
    Choices choices;
    for (const auto& [number, special] : tables.lineSpecials)
        choices.push_back(numbered(number, describeLineSpecial(tables, number), special.name,
                                   formatted("{} {}", titleOf(special.category), triggerTitle(special))));
    std::ranges::stable_sort(choices, {},
                             [&](const Choice& choice) { return tables.lineSpecials.at(choice.number).category; });
    choices.insert(choices.begin(), numbered(0, describeLineSpecial(tables, 0), "None"));
    return choices;
}

Choices actionChoices(const GameTables& tables) {
    Choices choices;
    for (const auto& [number, action] : tables.actionSpecials)
        choices.push_back(
            numbered(number, describeAction(tables, number), action.code, titleOf(action.effect.category)));
    std::ranges::stable_sort(choices, {},
                             [&](const Choice& choice) { return tables.action(choice.number)->effect.category; });
    choices.insert(choices.begin(), numbered(0, describeAction(tables, 0), "None"));
    return choices;
}

Choices lockChoices(const GameTables& tables) {
    Choices choices{numbered(0, describeLock(tables, 0), "None")};
    for (const auto& [number, lock] : tables.locks)
        choices.push_back(numbered(number, describeLock(tables, number), lock.name));
    return choices;
}

Choices sectorSpecialChoices(const SectorTable& table) {
    Choices choices;
    for (const auto& [number, special] : table.specials)
        choices.push_back(numbered(number, withPort(special.name, special.ports), special.name));
    return choices;
}

Choices textureChoices(const TextureSet& textures, TextureKind kind) {
    Choices choices;
    for (const std::string& name : textures.names(kind))
        choices.push_back({QString::fromStdString(name), QString::fromStdString(name)});
    return choices;
}

QString describeThing(const GameTables& tables, int type) {
    const ThingType* thing = tables.thing(type);
    return thing ? withPort(thing->name, thing->ports) : QObject::tr("Unknown type");
}

QString describeLineSpecial(const GameTables& tables, int number) {
    const auto special = lineSpecial(tables, number);
    if (!special)
        return number == 0 ? QObject::tr("None") : QObject::tr("Unknown special");
    return withPort(triggerCode(*special) + ' ' + special->name, special->ports).trimmed();
}

QString describeAction(const GameTables& tables, int number) {
    const ActionSpecial* action = tables.action(number);
    if (!action)
        return number == 0 ? QObject::tr("None") : QObject::tr("Unknown special");
    // Outside Hexen, every map with these is for ZDoom or its kin.
    return withPort(formatted("{} ({})", action->effect.name, action->code),
                    tables.game == Game::Hexen ? action->effect.ports : PortSet::all());
}

QString describeLock(const GameTables& tables, int number) {
    const auto lock = tables.locks.find(number);
    if (lock == tables.locks.end())
        return number == 0 ? QObject::tr("None") : QObject::tr("Unknown lock");
    const QString name = QString::fromStdString(lock->second.name);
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
