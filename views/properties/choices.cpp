#include "views/properties/choices.h"

#include "core/game/titles.h"
#include "core/sim/specials/line_specials.h"

#include <QObject>
#include <QPainter>

namespace wadwright {
namespace {

bool isNamed(const Choice& choice, const QString& search) {
    const QString name = search.trimmed();
    return choice.text.compare(name, Qt::CaseInsensitive) == 0 || choice.name.compare(name, Qt::CaseInsensitive) == 0;
}

/// Returns the name, with a note if the target engine lacks it. `ports` are the ports that support it.
QString withPortNote(const std::string& name, bool isAvailable, PortSet ports, const TargetEngine& target) {
    return QString::fromStdString(isAvailable ? name : formatted("{}, which {}", name, target.whyNot(ports)));
}

Choice numbered(int number, const QString& title, const std::string& name, std::string_view keywords = {}) {
    return {QString::number(number) + "  " + title, QString::fromStdString(name), QString::fromUtf8(keywords), number};
}

Choice availableIf(bool isAvailable, Choice choice, PortSet ports, const TargetEngine& target) {
    if (!isAvailable)
        choice.unavailable = QString::fromStdString(target.whyNot(ports));
    return choice;
}

bool hasAll(const Choice& choice, const QStringList& words) {
    return std::ranges::all_of(words, [&](const QString& word) {
        return choice.text.contains(word, Qt::CaseInsensitive) || choice.keywords.contains(word, Qt::CaseInsensitive);
    });
}

QString titleOfLine(const LineSpecial& special) {
    return QString::fromStdString(triggerCode(special) + ' ' + special.name).trimmed();
}

QString titleOfAction(const ActionSpecial& action) {
    return QString::fromStdString(formatted("{} ({})", action.effect.name, action.code));
}

} // namespace

Choices matching(const Choices& choices, const QString& search) {
    const QStringList words = search.split(' ', Qt::SkipEmptyParts);
    Choices found;
    std::ranges::copy_if(choices, std::back_inserter(found),
                         [&](const Choice& choice) { return choice.unavailable.isEmpty() && hasAll(choice, words); });
    std::ranges::stable_partition(
        found, [&](const Choice& choice) { return choice.text.startsWith(search.trimmed(), Qt::CaseInsensitive); });
    std::ranges::stable_partition(found, [&](const Choice& choice) { return isNamed(choice, search); });
    return found;
}

Result<Choice> onlyMatch(const Choices& choices, const QString& search) {
    const Choices found = matching(choices, search);
    if (found.empty()) {
        const QStringList words = search.split(' ', Qt::SkipEmptyParts);
        const auto other = std::ranges::find_if(choices, [&](const Choice& choice) { return hasAll(choice, words); });
        if (other != choices.end())
            return fail("the only match is \"{}\", which {}. File > Game and Port changes the target",
                        other->name.toStdString(), other->unavailable.toStdString());
        return fail("nothing is called \"{}\"; type a number, or a part of a name", search.toStdString());
    }
    if (found.size() > 1 && (!isNamed(found[0], search) || isNamed(found[1], search)))
        return fail("\"{}\" matches {} names; choose one from the list", search.toStdString(), found.size());
    return found.front();
}

Choices thingChoices(const TargetEngine& target) {
    const GameTables& tables = target.tables();
    Choices choices;
    for (const auto& [type, thing] : tables.things)
        choices.push_back(
            availableIf(target.thing(type) != nullptr,
                        numbered(type, QString::fromStdString(thing.name), thing.name, titleOf(thing.category)),
                        thing.ports, target));
    std::ranges::stable_sort(choices, {}, [&](const Choice& choice) { return tables.thing(choice.number)->category; });
    return choices;
}

Choices lineSpecialChoices(const TargetEngine& target) {
    const GameTables& tables = target.tables();
    Choices choices;
    for (const auto& [number, special] : tables.lineSpecials)
        choices.push_back(availableIf(target.hasInMap(special.ports),
                                      numbered(number, titleOfLine(special), special.name,
                                               formatted("{} {}", titleOf(special.category), triggerTitle(special))),
                                      special.ports, target));
    std::ranges::stable_sort(choices, {},
                             [&](const Choice& choice) { return tables.lineSpecials.at(choice.number).category; });
    choices.insert(choices.begin(), numbered(0, describeLineSpecial(target, 0), "None"));
    return choices;
}

Choices actionChoices(const TargetEngine& target) {
    const GameTables& tables = target.tables();
    Choices choices;
    for (const auto& [number, action] : tables.actionSpecials)
        choices.push_back(
            availableIf(target.action(number) != nullptr,
                        numbered(number, titleOfAction(action), action.code, titleOf(action.effect.category)),
                        action.effect.ports, target));
    std::ranges::stable_sort(choices, {},
                             [&](const Choice& choice) { return tables.action(choice.number)->effect.category; });
    choices.insert(choices.begin(), numbered(0, describeAction(target, 0), "None"));
    return choices;
}

Choices lockChoices(const GameTables& tables) {
    Choices choices{numbered(0, describeLock(tables, 0), "None")};
    for (const auto& [number, lock] : tables.locks)
        choices.push_back(numbered(number, describeLock(tables, number), lock.name));
    return choices;
}

Choices sectorSpecialChoices(const TargetEngine& target) {
    Choices choices;
    for (const auto& [number, special] : target.sectorTable().specials)
        choices.push_back(availableIf(target.hasSectorSpecial(number),
                                      numbered(number, QString::fromStdString(special.name), special.name),
                                      special.ports, target));
    return choices;
}

Choices textureChoices(const TextureSet& textures, TextureKind kind) {
    Choices choices;
    for (const std::string& name : textures.names(kind))
        choices.push_back({QString::fromStdString(name), QString::fromStdString(name)});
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
