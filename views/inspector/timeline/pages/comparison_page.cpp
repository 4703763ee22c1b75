#include "views/inspector/timeline/pages/comparison_page.h"

#include "views/inspector/inspector_text.h"
#include "views/panels/small_widgets.h"
#include "views/panels/text_formatting.h"

#include <QLabel>
#include <QToolButton>

namespace wadwright {
namespace {

QString slotText(const std::optional<LiveEntity>& entity) {
    return entity && entity->slot ? countText(*entity->slot) : QString("–");
}

QString changeText(const EntityChange& change) {
    const auto& [before, after] = change;
    if (!before || !after)
        return after ? ComparisonPage::tr("spawned") : ComparisonPage::tr("killed");
    QStringList parts;
    if (before->isHidden != after->isHidden)
        parts << (after->isHidden ? ComparisonPage::tr("hidden") : ComparisonPage::tr("shown"));
    if (const auto factor = scaleFactorOf(*before, *after))
        parts << (*factor < 0 ? ComparisonPage::tr("scale ×%1, mirrored") : ComparisonPage::tr("scale ×%1"))
                     .arg(std::abs(*factor), 0, 'g', 4);
    else if (before->scale != after->scale)
        parts << ComparisonPage::tr("scaled");
    if (before->at != after->at)
        parts << ComparisonPage::tr("moved by %1").arg(glm::distance(before->at, after->at), 0, 'g', 4);
    if (before->rotation != after->rotation)
        parts << ComparisonPage::tr("rotated");
    return parts.isEmpty() ? ComparisonPage::tr("not moved") : parts.join(", ");
}

} // namespace

ComparisonPage::ComparisonPage(Playhead& playhead)
    : TimelinePage(playhead), m_view(new DataTableView("timeline.differences", columns())),
      m_pinButton(toolButton("timeline.pin", tr("Pin"), tr("Compare other frames with this one"))),
      m_label(plainLabel("timeline.compared")) {
    arrange(m_view, m_pinButton, m_label);
    m_pinButton->setCheckable(true);
    connect(m_pinButton, &QToolButton::toggled, this, [this](bool on) {
        m_pinned = on ? m_snapshot : nullptr;
        Q_EMIT pinned(m_pinned ? std::optional(m_pinned->index) : std::nullopt);
        compare();
    });
    connect(m_view, &DataTableView::rowChosen, this,
            [this](std::size_t row) { Q_EMIT selected({.entity = m_changes[row].afterOrBefore().id}); });
    connect(m_view, &DataTableView::doubleClicked, this, &TimelinePage::activated);
}

std::vector<DataTableModel::Column> ComparisonPage::columns() const {
    return {
        {tr("Entity"),
         {},
         false,
         [this](std::size_t row) { return toQString(m_snapshot->nameOf(m_changes[row].afterOrBefore())); },
         "cinderling 0000"},
        {tr("Change"), {}, false, [this](std::size_t row) { return changeText(m_changes[row]); }, {}},
        {tr("Slot"), tr("The slot of the entity's matrix in the earlier and in the later frame"), true,
         [this](std::size_t row) { return slotText(m_changes[row].before) + " → " + slotText(m_changes[row].after); },
         "00,000 → 00,000"}};
}

void ComparisonPage::unpin() {
    m_snapshot.reset();
    m_pinButton->setChecked(false);
    compare();
}

void ComparisonPage::refresh(const Frame& /*frame*/) {
    if (std::exchange(m_snapshot, playhead().snapshot()) != playhead().snapshot())
        compare();
}

void ComparisonPage::compare() {
    std::shared_ptr<const FrameSnapshot> other = m_pinned;
    if (m_snapshot && !other && m_snapshot->index > 0)
        other = playhead().history()->snapshotAt(m_snapshot->index - 1).value_or(nullptr);
    m_changes.clear();
    m_label->clear();
    if (m_snapshot && other) {
        const auto [before, after] = std::ranges::minmax({other, m_snapshot}, {}, &FrameSnapshot::index);
        m_changes = compareSnapshots(*before, *after);
        m_label->setText(tr("Frame %1 to frame %2: %3 changed")
                             .arg(before->summary.number)
                             .arg(after->summary.number)
                             .arg(countText(m_changes.size())));
    }
    m_view->setPlaceholder(other ? tr("No entities changed") : tr("Pin a frame, then go to another"));
    m_view->table().refresh(m_changes.size());
}

void ComparisonPage::showSelection(const SharedSelection& selection, bool isNew) {
    const auto found = std::ranges::find_if(
        m_changes, [&](const EntityChange& change) { return change.afterOrBefore().id == selection.entity; });
    m_view->highlightRow(
        found == m_changes.end() ? std::nullopt : std::optional<std::size_t>(found - m_changes.begin()), isNew);
}

} // namespace wadwright
