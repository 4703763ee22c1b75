#include "core/search/aliases.h"

#include "core/game_tables/table_file.h"

namespace wadwright {
namespace {

/// An entry gives aliases to the entries with a "name" or a "number", or gives keywords to the names with a "word".
void readAlias(GameAliases& aliases, TableEntry& entry) {
    AliasTable* table = entry.choice<AliasTable*>(
        "for", {{"thing", &aliases.things}, {"line", &aliases.lineSpecials}, {"sector", &aliases.sectorSpecials}});
    if (!table)
        return;
    const QString name = QString::fromStdString(entry.text("name", ""));
    const QString word = name.isEmpty() ? QString::fromStdString(entry.text("word", "")) : QString();
    QStringList& list = !name.isEmpty()   ? table->byName[name]
                        : !word.isEmpty() ? table->synonyms[word]
                                          : table->byNumber[entry.integer("number")];
    for (const std::string& alias : entry.texts("also"))
        list << QString::fromStdString(alias);
}

} // namespace

Result<GameAliases> loadAliases(Game game) {
    GameAliases aliases;
    const auto read = [&](TableEntry& entry) {
        if (entry.isFor(game))
            readAlias(aliases, entry);
    };
    return readTableFile(":/games/aliases.json", "wadwright-aliases", read).transform([&] {
        return std::move(aliases);
    });
}

} // namespace wadwright
