#pragma once

#include "views/browsers/thumbnails.h"

#include <QListView>

namespace wadwright {

struct Tile {
    QString title;
    QString group; ///< The browser's filter selects tiles by this group.
    TextureKind kind = TextureKind::Wall;
    std::string picture; ///< This is the name of the texture or sprite, or empty if there is none.
    int number = 0;
    int uses = 0; ///< This counts how often the map uses it.

    friend bool operator==(const Tile&, const Tile&) = default;
};

/// A dense grid of thumbnails with titles. Only the visible tiles are painted or have their thumbnails created.
class TileList final : public QListView {
    Q_OBJECT

public:
    explicit TileList(int titleLines);

    void setTextures(std::shared_ptr<const TextureSet> textures) { m_textures = std::move(textures); }
    /// Sets the text that is displayed while there are no tiles.
    void setEmptyText(const QString& text) { m_emptyText = text; }
    /// Keeps the current tile and the scroll position where it can.
    void setTiles(std::vector<Tile> tiles);
    [[nodiscard]] const std::vector<Tile>& tiles() const;
    /// Returns the current tile, or null if there is none.
    [[nodiscard]] const Tile* current() const;
    /// Scrolls to the first tile that satisfies `predicate`, and makes it current. Returns false if there is none.
    bool reveal(const std::function<bool(const Tile&)>& predicate);
    [[nodiscard]] const Thumbnails& thumbnails() const { return m_thumbnails; }

Q_SIGNALS:
    /// This is emitted when a tile is chosen with a click or the arrow keys.
    void chosen();
    /// This is emitted on a double click or Enter.
    void applied();

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    class Model;
    class Painter;

    std::shared_ptr<const TextureSet> m_textures;
    Thumbnails m_thumbnails;
    QString m_emptyText;
    int m_titleLines;
    Model* m_model;
};

} // namespace wadwright
