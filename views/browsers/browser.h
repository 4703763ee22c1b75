#pragma once

#include "core/search/matcher.h"
#include "core/session/map_session.h"
#include "views/browsers/tile_list.h"

class QComboBox;
class QLineEdit;

namespace wadwright {

/// The base class of the texture and thing browsers. It shows a grid of tiles with a search box and a filter, and lists
/// the tiles that the map uses first. It follows edits of the map only while it is active.
class Browser : public QWidget {
    Q_OBJECT

public:
    [[nodiscard]] TileList& list() const { return *m_list; }
    void setActive(bool active);
    void startSearch();
    /// Scrolls to the first tile that satisfies `predicate`, and clears the search and the filter if they hide it.
    void reveal(const std::function<bool(const Tile&)>& predicate);
    [[nodiscard]] QSize sizeHint() const override;

protected:
    /// `id` is the prefix of the child widgets' object names.
    Browser(MapSession& session, const QString& id, int titleLines, const QString& help);

    /// Returns all tiles with their use counts. The browser keeps this order, but moves the used tiles to the front.
    [[nodiscard]] virtual std::vector<Tile> allTiles(const Scene& scene, const TargetEngine& target) const = 0;
    [[nodiscard]] virtual SearchEntry searchEntryFor(const Tile& tile, const GameTables& tables) const = 0;

private:
    void reload();
    void filter();

    MapSession& m_session;
    QLineEdit* m_search;
    QComboBox* m_filter;
    TileList* m_list;
    std::vector<Tile> m_allTiles;
    std::vector<SearchEntry> m_searchEntries; ///< There is one for each tile in `m_allTiles`.
    bool m_isActive = false;
    bool m_isStale = true;
    QTimer m_reloadTimer;
};

class TextureBrowser final : public Browser {
    Q_OBJECT

public:
    explicit TextureBrowser(MapSession& session);

protected:
    [[nodiscard]] std::vector<Tile> allTiles(const Scene& scene, const TargetEngine& target) const override;
    [[nodiscard]] SearchEntry searchEntryFor(const Tile& tile, const GameTables& tables) const override;
};

class ThingBrowser final : public Browser {
    Q_OBJECT

public:
    explicit ThingBrowser(MapSession& session);

protected:
    [[nodiscard]] std::vector<Tile> allTiles(const Scene& scene, const TargetEngine& target) const override;
    [[nodiscard]] SearchEntry searchEntryFor(const Tile& tile, const GameTables& tables) const override;
};

} // namespace wadwright
