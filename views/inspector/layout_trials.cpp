#include "views/inspector/layout_trials.h"

#include "core/base/guarded.h"
#include "views/inspector/inspector_wording.h"
#include "views/panels/small_widgets.h"
#include "views/panels/wording.h"

#include <QGridLayout>
#include <QLabel>
#include <QToolButton>

namespace wadwright {

LayoutTrials::LayoutTrials(QWidget* parent)
    : QWidget(parent), m_view(new FigureView("timeline.layouts", columns())),
      m_button(toolButton("timeline.run", tr("Run"), tr("Run the recorded events through all four layouts"))),
      m_note(plainLabel("timeline.layoutsNote")) {
    m_view->setSelectionMode(QAbstractItemView::NoSelection);
    m_view->setPlaceholder(tr("Run puts these events through all four layouts"));
    m_note->setForegroundRole(QPalette::PlaceholderText);
    connect(m_button, &QToolButton::clicked, this, [this] { m_worker.joinable() ? stop(tr("Cancelled")) : run(); });
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins({});
    grid->setVerticalSpacing(2);
    grid->addWidget(m_view, 0, 0, 1, 2);
    grid->addWidget(m_button, 1, 0);
    grid->addWidget(m_note, 1, 1);
    grid->setColumnStretch(1, 1);
}

std::vector<FigureTable::Column> LayoutTrials::columns() const {
    return {{tr("Layout"),
             {},
             false,
             [this](std::size_t row) { return QString::fromUtf8(nameOf(m_trials[row].layout)); },
             {}},
            {tr("Faults"), tr("In all frames together"), true,
             [this](std::size_t row) { return qulonglong{m_trials[row].faults}; }, "00,000"},
            {tr("Moved"), tr("Times that a live entity's matrix went to another slot"), true,
             [this](std::size_t row) { return qulonglong{m_trials[row].matricesMoved}; }, "00,000"},
            {tr("Uploaded"), tr("Bytes of matrices"), true,
             [this](std::size_t row) { return bytesText(m_trials[row].cost.bytesUploaded); }, "000.0 KiB"},
            {tr("Time"), tr("The layout's operations, its ends of frames and copying to staging memory"), true,
             [this](std::size_t row) { return millisecondsText(m_trials[row].cost.milliseconds); }, "00.0 ms"}};
}

void LayoutTrials::setHistory(const std::shared_ptr<const History>& history) {
    if (m_history == history)
        return;
    stop({});
    m_history = history;
    m_trials.clear();
    m_view->table().refresh(0);
}

void LayoutTrials::stop(const QString& note) {
    ++m_run;
    m_worker = {};
    m_button->setText(tr("Run"));
    m_note->setText(note);
}

void LayoutTrials::run() {
    stop(m_history ? tr("Running…") : tr("Nothing is recorded"));
    if (!m_history)
        return;
    m_trials.clear();
    m_view->table().refresh(0);
    m_button->setText(tr("Cancel"));
    m_worker = std::jthread([this, frames = m_history->snapshot(), run = m_run](const std::stop_token& token) {
        for (const LayoutKind layout : allLayouts) {
            const auto trial = guarded([&] { return tryLayout(frames, layout, token); });
            QMetaObject::invokeMethod(this, [this, run, count = frames.count(), trial] {
                if (run == m_run)
                    add(trial, count);
            });
        }
    });
}

void LayoutTrials::add(const Result<LayoutTrial>& trial, std::size_t frames) {
    if (!trial) {
        stop(sentence(trial.error().message));
        return;
    }
    m_trials.push_back(*trial);
    m_view->table().refresh(m_trials.size());
    if (m_trials.size() == allLayouts.size())
        stop(frames == 1 ? tr("Totals of 1 frame") : tr("Totals of %1 frames").arg(countText(frames)));
}

} // namespace wadwright
