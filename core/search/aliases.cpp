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
    const auto read = [&](const QString& path) {
        return readTableFile(path, "wadwright-aliases", [&](TableEntry& entry) {
            if (entry.isFor(game))
                readAlias(aliases, entry);
        });
    };
    return read(":/games/aliases.json").and_then([&] { return read(":/games/thing_classes.json"); }).transform([&] {
        return std::move(aliases);
    });
}

} // namespace wadwright
