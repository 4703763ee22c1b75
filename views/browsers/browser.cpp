#include "views/browsers/browser.h"

#include "views/panels/small_widgets.h"

#include <QComboBox>
#include <QGridLayout>
#include <QLabel>
#include <QLineEdit>

namespace wadwright {
namespace {

constexpr int reloadDelayMs = 500;
enum FilterRow { All, Used, FirstGroup };

} // namespace

Browser::Browser(MapSession& session, const QString& id, int titleLines, const QString& help)
    : m_session(session), m_search(new QLineEdit), m_filter(new QComboBox), m_list(new TileList(titleLines)) {
    m_search->setObjectName(id + ".search");
    m_search->setPlaceholderText(tr("Search"));
    m_search->setClearButtonEnabled(true);
    m_filter->setObjectName(id + ".filter");
    m_filter->setAccessibleName(tr("Filter"));
    m_filter->setMinimumContentsLength(9);
    m_filter->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_filter->addItems({tr("All"), tr("In this map")});
    m_list->setObjectName(id + ".list");
    QLabel* helpLabel = plainLabel(id + ".help");
    helpLabel->setText(help);
    helpLabel->setToolTip(help);
    helpLabel->setFont(smallFont(font()));
    helpLabel->setForegroundRole(QPalette::PlaceholderText);

    auto* grid = new QGridLayout(this);
    grid->setContentsMargins(4, 2, 4, 2);
    grid->setSpacing(3);
    grid->addWidget(m_search, 0, 0);
    grid->addWidget(m_filter, 0, 1);
    grid->addWidget(m_list, 1, 0, 1, 2);
    grid->addWidget(helpLabel, 2, 0, 1, 2);

    const auto refilter = [this] {
        filter();
        m_list->scrollToTop();
    };
    connect(m_search, &QLineEdit::textChanged, this, refilter);
    connect(m_filter, &QComboBox::currentIndexChanged, this, refilter);
    connect(m_search, &QLineEdit::returnPressed, this, [this] {
        if (!m_list->reveal([](const Tile&) { return true; }))
            return;
        m_list->setFocus();
        Q_EMIT m_list->chosen();
    });
    m_reloadTimer.setSingleShot(true);
    m_reloadTimer.callOnTimeout(this, [this] {
        if (m_isActive)
            reload();
    });
    const auto reloadAfter = [this](int milliseconds) {
        m_isStale = true;
        m_reloadTimer.start(milliseconds);
    };
    connect(&session, &MapSession::sceneReplaced, this, [reloadAfter] { reloadAfter(0); });
    connect(&session, &MapSession::mapEdited, this, [reloadAfter] { reloadAfter(reloadDelayMs); });
}

QSize Browser::sizeHint() const {
    return {4 * (Thumbnails::side + 4) + 30, 280};
}

void Browser::startSearch() {
    reload();
    m_search->window()->activateWindow();
    m_search->setFocus();
    m_search->selectAll();
}

void Browser::reveal(const std::function<bool(const Tile&)>& predicate) {
    if (m_list->current() && predicate(*m_list->current()))
        return;
    if (m_allTiles.empty())
        reload();
    if (m_list->reveal(predicate))
        return;
    m_search->clear();
    m_filter->setCurrentIndex(All);
    m_list->reveal(predicate);
}

void Browser::setActive(bool active) {
    m_isActive = active;
    if (active)
        reload();
}

void Browser::reload() {
    if (!m_session.scene() || !std::exchange(m_isStale, false))
        return;
    m_allTiles = allTiles(*m_session.scene(), *m_session.document()->target());
    QStringList groups;
    for (const Tile& tile : m_allTiles)
        if (!groups.contains(tile.group))
            groups << tile.group;
    std::ranges::stable_partition(m_allTiles, [](const Tile& tile) { return tile.uses > 0; });
    m_searchEntries.clear();
    for (const Tile& tile : m_allTiles)
        m_searchEntries.push_back(searchEntryFor(tile, m_session.scene()->project()->tables));

    const QSignalBlocker signalBlocker(m_filter);
    const QString chosen = m_filter->currentText();
    while (m_filter->count() > FirstGroup)
        m_filter->removeItem(FirstGroup);
    m_filter->addItems(groups);
    m_filter->setCurrentIndex(std::max(0, m_filter->findText(chosen)));
    m_list->setTextures(m_session.scene()->textures());
    filter();
}

void Browser::filter() {
    const int row = m_filter->currentIndex();
    const QString group = m_filter->currentText();
    std::vector<Tile> shown;
    for (const SearchHit& hit : searchEntries(m_searchEntries, m_search->text()))
        if (const Tile& tile = m_allTiles[hit.index]; row == All || (row == Used ? tile.uses > 0 : tile.group == group))
            shown.push_back(tile);
    m_list->setEmptyText(m_allTiles.empty()
                             ? tr("The open files contain nothing to list. Choose an IWAD in the File menu")
                             : tr("Nothing matches. Shorten the search, or widen the filter"));
    m_list->setTiles(std::move(shown));
}

} // namespace wadwright
