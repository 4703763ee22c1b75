#include "views/browsers/tile_list.h"

#include "views/panels/text_formatting.h"

#include <QKeyEvent>
#include <QPainter>
#include <QScrollBar>
#include <QStyledItemDelegate>

namespace wadwright {
namespace {

constexpr int padding = 2;

QFont titleFont(QFont font) {
    font.setPointSizeF(font.pointSizeF() * 0.78);
    return font;
}

} // namespace

class TileList::Model final : public QAbstractListModel {
public:
    explicit Model(TileList& list) : QAbstractListModel(&list), m_list(list) {}

    std::vector<Tile> tiles;

    void replace(std::vector<Tile> newTiles) {
        beginResetModel();
        tiles = std::move(newTiles);
        endResetModel();
    }
    [[nodiscard]] const Tile& at(const QModelIndex& index) const {
        return tiles[static_cast<std::size_t>(index.row())];
    }

    [[nodiscard]] int rowCount(const QModelIndex& parent) const override {
        return parent.isValid() ? 0 : static_cast<int>(tiles.size());
    }

    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override {
        const Tile& tile = at(index);
        if (role != Qt::ToolTipRole)
            return role == Qt::DisplayRole ? tile.title : QVariant();
        QStringList lines{tile.title, tile.group};
        if (tile.kind == TextureKind::Sprite)
            lines.back() += TileList::tr(", type %1").arg(tile.number);
        else if (const Thumbnail* thumbnail = m_list.m_thumbnails.find(tile.kind, tile.picture))
            lines << (thumbnail->picture.isNull()
                          ? TileList::tr("Cannot be read")
                          : QString("%1 × %2").arg(thumbnail->fullSize.width()).arg(thumbnail->fullSize.height()));
        if (tile.uses > 0)
            lines << TileList::tr("Uses in this map: %1").arg(tile.uses);
        return plainTooltip(lines.join('\n'));
    }

private:
    TileList& m_list;
};

class TileList::Painter final : public QStyledItemDelegate {
public:
    explicit Painter(TileList& list) : QStyledItemDelegate(&list), m_list(list) {}

    [[nodiscard]] QSize sizeHint(const QStyleOptionViewItem& /*option*/, const QModelIndex& /*index*/) const override {
        return m_list.gridSize();
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        const Tile& tile = m_list.m_model->at(index);
        const bool isSelected = option.state.testFlag(QStyle::State_Selected);
        painter->save();
        if (isSelected || option.state.testFlag(QStyle::State_MouseOver))
            painter->fillRect(option.rect, isSelected ? option.palette.highlight() : option.palette.mid());
        const QRect frame(option.rect.center().x() + 1 - Thumbnails::side / 2, option.rect.top() + padding,
                          Thumbnails::side, Thumbnails::side);
        painter->setFont(titleFont(option.font));
        paintPicture(*painter, frame, tile, option.palette);
        painter->setPen(option.palette.color(isSelected ? QPalette::HighlightedText : QPalette::Text));
        const QRect titleRect(QPoint(option.rect.left(), frame.bottom() + 1), option.rect.bottomRight());
        if (m_list.m_titleLines > 1)
            painter->drawText(titleRect, int{Qt::AlignHCenter} | int{Qt::TextWordWrap}, tile.title);
        else
            painter->drawText(titleRect, Qt::AlignHCenter,
                              painter->fontMetrics().elidedText(tile.title, Qt::ElideLeft, titleRect.width()));
        painter->restore();
    }

private:
    void paintPicture(QPainter& painter, const QRect& frame, const Tile& tile, const QPalette& palette) const {
        const Thumbnail* thumbnail = tile.picture.empty() ? nullptr : m_list.m_thumbnails.find(tile.kind, tile.picture);
        if (thumbnail && !thumbnail->picture.isNull()) {
            const QSize size = thumbnail->picture.deviceIndependentSize().toSize();
            painter.drawPixmap(QStyle::alignedRect(Qt::LeftToRight, Qt::AlignCenter, size, frame).topLeft(),
                               thumbnail->picture);
        } else {
            painter.fillRect(frame, palette.window());
            painter.setPen(palette.color(QPalette::PlaceholderText));
            if (thumbnail || tile.picture.empty())
                painter.drawText(frame, int{Qt::AlignCenter} | int{Qt::TextWordWrap}, TileList::tr("No image"));
        }
        if (tile.uses == 0)
            return;
        const QString count = QString::number(tile.uses);
        const QRect badge = QStyle::alignedRect(Qt::LeftToRight, Qt::AlignTop | Qt::AlignRight,
                                                painter.fontMetrics().size(0, count) + QSize(6, 0), frame);
        painter.fillRect(badge, QColor(16, 18, 23, 210));
        painter.setPen(Qt::white);
        painter.drawText(badge, Qt::AlignCenter, count);
    }

    TileList& m_list;
};

TileList::TileList(int titleLines) : m_titleLines(titleLines), m_model(new Model(*this)) {
    m_thumbnails.setParent(this);
    setModel(m_model);
    setItemDelegate(new Painter(*this));
    setFlow(LeftToRight);
    setWrapping(true);
    setResizeMode(Adjust);
    setUniformItemSizes(true);
    setVerticalScrollMode(ScrollPerPixel);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setFrameShape(NoFrame);
    viewport()->setAttribute(Qt::WA_Hover);
    connect(&m_thumbnails, &Thumbnails::thumbnailsReady, viewport(), qOverload<>(&QWidget::update));
    connect(this, &QListView::clicked, this, &TileList::chosen);
    connect(this, &QListView::doubleClicked, this, &TileList::applied);
}

const std::vector<Tile>& TileList::tiles() const {
    return m_model->tiles;
}

const Tile* TileList::current() const {
    return currentIndex().isValid() ? &m_model->at(currentIndex()) : nullptr;
}

void TileList::setTiles(std::vector<Tile> tiles) {
    viewport()->update();
    if (tiles == m_model->tiles)
        return;
    const std::optional<Tile> before =
        selectionModel()->hasSelection() && current() ? std::optional(*current()) : std::nullopt;
    const int scrollPosition = verticalScrollBar()->value();
    m_model->replace(std::move(tiles));
    doItemsLayout();
    if (before)
        reveal([&](const Tile& tile) {
            return tile.title == before->title && tile.kind == before->kind && tile.number == before->number;
        });
    verticalScrollBar()->setValue(scrollPosition);
}

bool TileList::reveal(const std::function<bool(const Tile&)>& predicate) {
    const auto found = std::ranges::find_if(tiles(), predicate);
    if (found == tiles().end())
        return false;
    setCurrentIndex(m_model->index(static_cast<int>(found - tiles().begin())));
    scrollTo(currentIndex());
    return true;
}

void TileList::paintEvent(QPaintEvent* event) {
    m_thumbnails.setSource(m_textures, devicePixelRatio());
    QListView::paintEvent(event);
    if (!tiles().empty())
        return;
    QPainter painter(viewport());
    painter.setPen(palette().color(QPalette::PlaceholderText));
    painter.drawText(viewport()->rect().adjusted(12, 0, -12, 0), int{Qt::AlignCenter} | int{Qt::TextWordWrap},
                     m_emptyText);
}

void TileList::resizeEvent(QResizeEvent* event) {
    // The list wraps one tile too early unless there is a spare pixel.
    const int available = std::max(viewport()->width() - 2, Thumbnails::side + 2 * padding);
    const int titleHeight = QFontMetrics(titleFont(font())).height() * m_titleLines;
    setGridSize(
        {available / (available / (Thumbnails::side + 2 * padding)), Thumbnails::side + 2 * padding + titleHeight});
    QListView::resizeEvent(event);
    verticalScrollBar()->setSingleStep(Thumbnails::side / 2);
}

void TileList::keyPressEvent(QKeyEvent* event) {
    const QModelIndex before = currentIndex();
    if (before.isValid() && (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)) {
        Q_EMIT applied();
        return;
    }
    QListView::keyPressEvent(event);
    if (currentIndex() != before)
        Q_EMIT chosen();
}

} // namespace wadwright
