#include "core/search/table_entries.h"

#include "core/game/titles.h"
#include "core/search/aliases.h"

namespace wadwright {
namespace {

const GameAliases& aliasesOf(Game game) {
    // The files are built into the program, and a test checks that they load.
    static const std::array all{loadAliases(Game::Doom).value(), loadAliases(Game::Heretic).value(),
                                loadAliases(Game::Hexen).value()};
    return all.at(static_cast<std::size_t>(std::to_underlying(game)));
}

SearchEntry entryWithAliases(const AliasTable& table, int number, const std::string& name) {
    SearchEntry entry{.name = QString::fromStdString(name), .number = number};
    const auto append = [](QStringList& list, const auto& map, const auto& key) {
        if (const auto found = map.find(key); found != map.end())
            list << found->second;
    };
    append(entry.aliases, table.byNumber, number);
    append(entry.aliases, table.byName, entry.name);
    for (const QString& word : searchWords(entry.name))
        append(entry.keywords, table.synonyms, word);
    return entry;
}

} // namespace

SearchEntry searchEntryOf(Game game, const ThingType& thing) {
    SearchEntry entry = entryWithAliases(aliasesOf(game).things, thing.type, thing.name);
    if (!thing.className.empty())
        entry.aliases << QString::fromStdString(thing.className);
    entry.keywords << QString::fromUtf8(titleOf(thing.category));
    if (!thing.group.empty())
        entry.keywords << QString::fromStdString(thing.group);
    if (!thing.sprite.empty())
        entry.codes << QString::fromStdString(thing.sprite).left(4);
    return entry;
}

SearchEntry searchEntryOf(Game game, const LineSpecial& special) {
    SearchEntry entry = entryWithAliases(aliasesOf(game).lineSpecials, special.number, special.name);
    entry.kind = SearchEntry::Kind::Special;
    entry.keywords << QString::fromUtf8(titleOf(special.category));
    if (special.trigger != LineSpecial::Trigger::Passive) {
        entry.keywords << QString::fromStdString(triggerTitle(special));
        entry.codes << QString::fromStdString(triggerCode(special));
    }
    return entry;
}

SearchEntry searchEntryOf(Game game, const ActionSpecial& action) {
    SearchEntry entry = entryWithAliases(aliasesOf(game).lineSpecials, action.effect.number, action.effect.name);
    entry.kind = SearchEntry::Kind::Special;
    entry.aliases << QString::fromStdString(action.code);
    entry.keywords << QString::fromUtf8(titleOf(action.effect.category));
    return entry;
}

SearchEntry searchEntryOf(Game game, const SectorSpecial& special) {
    return entryWithAliases(aliasesOf(game).sectorSpecials, special.number, special.name);
}

} // namespace wadwright
