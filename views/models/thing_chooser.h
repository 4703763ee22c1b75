#pragma once

#include <QWidget>

#include <map>
#include <vector>

class QLineEdit;
class QListWidget;

namespace wadwright {

/// A searchable list of thing types to tick. A number that the game does not know can be typed too.
class ThingChooser final : public QWidget {
    Q_OBJECT

public:
    struct Choices {
        std::map<int, QString> names; ///< Of the game's thing types.
        std::vector<int> chosen;
        std::map<int, QString> remarks; ///< Such as which other model has the type.
    };

    explicit ThingChooser(QWidget* parent = nullptr);

    /// With `reorder` the chosen types go to the top; otherwise rows stay under the pointer.
    void setChoices(Choices choices, bool reorder);

Q_SIGNALS:
    /// In the order in which they were ticked.
    void chosen(const std::vector<int>& types);

private:
    void fill();
    void label();
    void toggle(int type);

    QLineEdit* m_search;
    QListWidget* m_list;
    Choices m_choices;
};

} // namespace wadwright
