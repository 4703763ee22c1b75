#include "views/panels/map_list.h"

#include <QListWidget>
#include <QVBoxLayout>

namespace wadwright {
namespace {

constexpr int mapRole = Qt::UserRole;

} // namespace

MapList::MapList(QWidget* parent) : QWidget(parent), m_list(new QListWidget) {
    m_list->setObjectName("maps");
    m_list->setFrameShape(QFrame::NoFrame);
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_list->setTextElideMode(Qt::ElideRight);
    connect(m_list, &QListWidget::currentItemChanged, this, [this](const QListWidgetItem* item) {
        if (item)
            Q_EMIT mapChosen(item->data(mapRole).toString());
    });
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_list);
}

void MapList::setMaps(const QList<Entry>& maps, const QString& current) {
    const QSignalBlocker signalBlocker(m_list);
    // Existing items are reused, so that the list does not scroll away under the pointer.
    int row = 0;
    const auto setNextRow = [&](const QString& text, Qt::ItemFlags flags) {
        QListWidgetItem* item = row < m_list->count() ? m_list->item(row) : new QListWidgetItem(m_list);
        ++row;
        item->setText(text);
        item->setToolTip({});
        item->setFlags(flags);
        item->setSizeHint({0, fontMetrics().height() + 6});
        return item;
    };
    QString file;
    bool hasCurrent = false;
    for (const Entry& map : maps) {
        if (std::exchange(file, map.file) != map.file)
            setNextRow(map.file, Qt::NoItemFlags);
        const QString title = map.title.simplified();
        QListWidgetItem* item = setNextRow("  " + map.name + (title.isEmpty() ? "" : "  " + title),
                                           Qt::ItemIsEnabled | Qt::ItemIsSelectable);
        item->setToolTip(title.isEmpty() ? QString() : "<nobr>" + title.toHtmlEscaped() + "</nobr>");
        item->setData(mapRole, map.name);
        if (map.name == current && !std::exchange(hasCurrent, true))
            m_list->setCurrentItem(item);
    }
    while (m_list->count() > row)
        delete m_list->takeItem(row);
}

} // namespace wadwright
