#include "views/models/thing_chooser.h"

#include <QLineEdit>
#include <QListWidget>
#include <QVBoxLayout>

#include <algorithm>
#include <ranges>

namespace wadwright {
namespace {

constexpr int typeRole = Qt::UserRole;

} // namespace

ThingChooser::ThingChooser(QWidget* parent) : QWidget(parent), m_search(new QLineEdit), m_list(new QListWidget) {
    m_search->setObjectName("models.search");
    m_search->setPlaceholderText(tr("Find a thing by name or number"));
    m_search->setToolTip(tr("Enter ticks or clears the first thing in the list"));
    m_search->setClearButtonEnabled(true);
    m_list->setObjectName("models.things");
    m_list->setAccessibleName(tr("Thing types"));
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_list->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    m_list->setUniformItemSizes(true);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(4, 4, 4, 4);
    layout->setSpacing(4);
    layout->addWidget(m_search);
    layout->addWidget(m_list, 1);

    connect(m_search, &QLineEdit::textChanged, this, &ThingChooser::rebuildList);
    connect(m_search, &QLineEdit::returnPressed, this, [this] {
        if (m_list->count() > 0 && !m_search->text().trimmed().isEmpty())
            toggle(m_list->item(0)->data(typeRole).toInt());
    });
    connect(m_list, &QListWidget::itemChanged, this,
            [this](const QListWidgetItem* item) { toggle(item->data(typeRole).toInt()); });
}

void ThingChooser::setChoices(Choices choices, bool reorder) {
    const bool hasNewRows = choices.chosen != m_choices.chosen;
    m_choices = std::move(choices);
    reorder || hasNewRows ? rebuildList() : updateLabels();
}

void ThingChooser::rebuildList() {
    const QString search = m_search->text().trimmed();
    std::map<int, SearchEntry> types = m_choices.types;
    for (const int type : m_choices.chosen)
        types.try_emplace(type, SearchEntry{.number = type});
    bool isNumber = false;
    if (const int typed = search.toInt(&isNumber); isNumber && typed >= 0)
        types.try_emplace(typed, SearchEntry{.number = typed});
    auto entries = types | std::views::values | std::ranges::to<std::vector>();
    std::ranges::stable_sort(entries, {}, [this](const SearchEntry& entry) {
        return std::pair(std::ranges::find(m_choices.chosen, entry.number.value_or(0)), entry.name.toLower());
    });

    const QSignalBlocker blocker(m_list);
    m_list->clear();
    for (const SearchHit& hit : searchEntries(entries, search))
        (new QListWidgetItem(m_list))->setData(typeRole, entries[hit.index].number.value_or(0));
    updateLabels();
}

void ThingChooser::updateLabels() {
    const QSignalBlocker blocker(m_list);
    for (int row = 0; row < m_list->count(); ++row) {
        QListWidgetItem& item = *m_list->item(row);
        const int type = item.data(typeRole).toInt();
        QString text = m_choices.types.contains(type) ? tr("%1 (%2)").arg(m_choices.types.at(type).name).arg(type)
                                                      : tr("Type %1").arg(type);
        if (m_choices.remarks.contains(type))
            text += " – " + m_choices.remarks.at(type);
        item.setText(text);
        item.setToolTip("<p style='white-space:pre'>" + text.toHtmlEscaped());
        item.setCheckState(std::ranges::contains(m_choices.chosen, type) ? Qt::Checked : Qt::Unchecked);
    }
}

void ThingChooser::toggle(int type) {
    if (std::erase(m_choices.chosen, type) == 0)
        m_choices.chosen.push_back(type);
    Q_EMIT chosen(std::vector(m_choices.chosen));
}

} // namespace wadwright
