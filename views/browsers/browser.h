#pragma once

#include "views/browsers/tile_list.h"
#include "views/viewport/live_scene.h"

class QComboBox;
class QLineEdit;

namespace wadwright {

/// A search box and a filter over the tiles of the open files, with those that the map uses first. It follows the map
/// only while it is active.
class Browser : public QWidget {
    Q_OBJECT

public:
    [[nodiscard]] TileList& list() const { return *m_list; }
    void setActive(bool active);
    void startSearch();
    /// Clears a search or filter that hides it.
    void reveal(const std::function<bool(const Tile&)>& fits);
    [[nodiscard]] QSize sizeHint() const override;

protected:
    /// `id` begins the names of its parts.
    Browser(LiveScene& live, const QString& id, int titleLines, const QString& help);

    /// With their uses counted, in the order for those that are not used.
    [[nodiscard]] virtual std::vector<Tile> allTiles(const Scene& scene, const TargetEngine& target) const = 0;

private:
    void reload();
    void filter();

    LiveScene& m_live;
    QLineEdit* m_search;
    QComboBox* m_filter;
    TileList* m_list;
    std::vector<Tile> m_all;
    bool m_isActive = false;
    bool m_isStale = true;
    QTimer m_reloadTimer;
};

class TextureBrowser final : public Browser {
    Q_OBJECT

public:
    explicit TextureBrowser(LiveScene& live);

protected:
    [[nodiscard]] std::vector<Tile> allTiles(const Scene& scene, const TargetEngine& target) const override;
};

class ThingBrowser final : public Browser {
    Q_OBJECT

public:
    explicit ThingBrowser(LiveScene& live);

protected:
    [[nodiscard]] std::vector<Tile> allTiles(const Scene& scene, const TargetEngine& target) const override;
};

} // namespace wadwright
