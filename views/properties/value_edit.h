#pragma once

#include "views/properties/choices.h"

#include <QLineEdit>

class QCompleter;

namespace wadwright {

/// A text field that commits its value on Enter or when it loses the focus. Refreshing the form keeps half-typed text.
class ValueEdit final : public QLineEdit {
    Q_OBJECT

public:
    /// `accept` applies the text, and returns whether it was valid.
    explicit ValueEdit(std::function<bool(const QString&)> accept);

    /// Displays the value. Pass nullopt if the selected elements have different values.
    void showValue(const std::optional<QString>& value);
    /// Gives the field a drop-down list that typing filters. Neither function is called until the list is opened.
    void setChoices(std::function<Choices()> choices, std::function<QPixmap(const QString&)> thumbnail = {});

    [[nodiscard]] bool isTyping() const { return m_isTyping; }
    /// Commits the typed text. Returns false if it is rejected.
    bool commitTyping();
    void cancelTyping();

protected:
    bool event(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void focusInEvent(QFocusEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;

private:
    void openList(const QString& search);
    [[nodiscard]] bool isListOpen() const;
    void commitAndClearFocus();

    std::function<bool(const QString&)> m_accept;
    std::function<Choices()> m_choices;
    std::function<QPixmap(const QString&)> m_thumbnail;
    QCompleter* m_completer = nullptr;
    QString m_value;
    bool m_isTyping = false;
};

} // namespace wadwright
