#pragma once

#include "core/search/matcher.h"

#include <QWidget>

#include <map>
#include <vector>

class QLineEdit;
class QListWidget;

namespace wadwright {

/// A searchable list of thing types with check boxes. A type number that the game does not define can be typed in too.
class ThingChooser final : public QWidget {
    Q_OBJECT

public:
    struct Choices {
        std::map<int, SearchEntry> types; ///< The game's thing types.
        std::vector<int> chosen;
        std::map<int, QString> remarks; ///< Extra text for a type, such as which other model uses it.
    };

    explicit ThingChooser(QWidget* parent = nullptr);

    /// With `reorder`, the checked types move to the top. Otherwise the rows stay where they are under the pointer.
    void setChoices(Choices choices, bool reorder);

Q_SIGNALS:
    /// `types` are in the order in which they were checked.
    void chosen(const std::vector<int>& types);

private:
    void rebuildList();
    void updateLabels();
    void toggle(int type);

    QLineEdit* m_search;
    QListWidget* m_list;
    Choices m_choices;
};

} // namespace wadwright
