#include "views/inspector/timeline/timeline_page.h"

#include <QGridLayout>

namespace wadwright {

void TimelinePage::arrange(QWidget* table, QWidget* button, QWidget* label) {
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins({});
    grid->setVerticalSpacing(2);
    grid->addWidget(table, 0, 0, 1, 2);
    grid->setColumnStretch(1, 1);
    if (!button)
        return;
    label->setForegroundRole(QPalette::PlaceholderText);
    grid->addWidget(button, 1, 0);
    grid->addWidget(label, 1, 1);
}

} // namespace wadwright
