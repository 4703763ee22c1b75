#include "app/window/status_task.h"

#include "app/window/status_line.h"

#include <QHBoxLayout>
#include <QLabel>
#include <QProgressBar>
#include <QToolButton>

namespace wadwright {

StatusTask::StatusTask(StatusLine& status, const QString& id) : m_title(new QLabel) {
    m_title->setTextFormat(Qt::PlainText);
    auto* bar = new QProgressBar;
    bar->setRange(0, 0);
    bar->setFixedSize(80, 8);
    auto* button = new QToolButton;
    button->setObjectName(id + ".cancel");
    button->setText(tr("Cancel"));
    connect(button, &QToolButton::clicked, this, &StatusTask::cancel);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->addWidget(m_title);
    row->addWidget(bar);
    row->addWidget(button);
    // The height is fixed, because a taller status line would resize the views.
    setFixedHeight(fontMetrics().height());
    status.addProgress(this);
    hide();
}

void StatusTask::start(const QString& title, std::function<TaskQueue::Continuation(const std::stop_token&)> work,
                       const TaskQueue::ErrorHandler& onError) {
    constexpr int maxTitleWidth = 240;
    m_title->setText(fontMetrics().elidedText(title, Qt::ElideMiddle, maxTitleWidth));
    show();
    m_task = m_tasks.start(
        [this, work = std::move(work)](const std::stop_token& stop) {
            return [this, continuation = work(stop)] {
                hide();
                continuation();
            };
        },
        [this, onError](const Error& error) {
            hide();
            onError(error);
        });
}

} // namespace wadwright
