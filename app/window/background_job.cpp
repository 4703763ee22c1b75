#include "app/window/background_job.h"

#include "app/window/status_line.h"
#include "core/base/guarded.h"

#include <QHBoxLayout>
#include <QLabel>
#include <QProgressBar>
#include <QToolButton>

namespace wadwright {

BackgroundJob::BackgroundJob(StatusLine& status, const QString& id) : m_title(new QLabel) {
    m_title->setTextFormat(Qt::PlainText);
    auto* bar = new QProgressBar;
    bar->setRange(0, 0);
    bar->setFixedSize(80, 8);
    auto* button = new QToolButton;
    button->setObjectName(id + ".cancel");
    button->setText(tr("Cancel"));
    connect(button, &QToolButton::clicked, this, &BackgroundJob::cancel);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->addWidget(m_title);
    row->addWidget(bar);
    row->addWidget(button);
    // A status line that grew would resize the views.
    setFixedHeight(fontMetrics().height());
    status.addProgress(this);
    hide();
}

void BackgroundJob::start(const QString& title, Work work, const Failed& failed) {
    constexpr int widestTitle = 240;
    m_title->setText(fontMetrics().elidedText(title, Qt::ElideMiddle, widestTitle));
    auto run = [this, failed, work = std::move(work)](const std::stop_token& stop) {
        QMetaObject::invokeMethod(this, [this, failed, then = guarded([&] { return work(stop); })] {
            m_thread.join();
            hide();
            if (then)
                (*then)();
            else if (failed)
                failed(then.error());
        });
    };
    if (const auto started = guarded([&] { m_thread = std::jthread(std::move(run)); }))
        show();
    else if (failed)
        failed(started.error());
}

} // namespace wadwright
