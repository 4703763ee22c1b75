#include "views/properties/value_edit.h"

#include <QAbstractListModel>
#include <QAction>
#include <QCompleter>
#include <QKeyEvent>
#include <QListView>
#include <QTimer>

namespace wadwright {
namespace {

constexpr int maxVisibleRows = 14;
constexpr int pictureListWidth = 170;
constexpr int nameListWidth = 440;

/// The model of the drop-down list. It creates a thumbnail only when its row is drawn.
class ChoiceModel final : public QAbstractListModel {
public:
    ChoiceModel(Choices choices, std::function<QPixmap(const QString&)> thumbnail, QObject* parent)
        : QAbstractListModel(parent), m_choices(std::move(choices)), m_thumbnail(std::move(thumbnail)) {}

    [[nodiscard]] int rowCount(const QModelIndex& parent) const override {
        return parent.isValid() ? 0 : static_cast<int>(m_choices.size());
    }

    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override {
        const QString& text = m_choices[static_cast<std::size_t>(index.row())].text;
        if (role == Qt::DisplayRole || role == Qt::EditRole)
            return text;
        if (role != Qt::DecorationRole || !m_thumbnail)
            return {};
        if (!m_thumbnailCache.contains(text))
            m_thumbnailCache[text] = m_thumbnail(text);
        return m_thumbnailCache[text];
    }

private:
    Choices m_choices;
    std::function<QPixmap(const QString&)> m_thumbnail;
    mutable QHash<QString, QPixmap> m_thumbnailCache;
};

bool isEnter(const QKeyEvent& event) {
    return event.key() == Qt::Key_Return || event.key() == Qt::Key_Enter;
}

} // namespace

ValueEdit::ValueEdit(std::function<bool(const QString&)> accept) : m_accept(std::move(accept)) {
    setMinimumWidth(fontMetrics().horizontalAdvance("-00000"));
    connect(this, &QLineEdit::textEdited, this, [this](const QString& text) {
        m_isTyping = true;
        if (m_choices)
            openList(text);
    });
}

void ValueEdit::showValue(const std::optional<QString>& value) {
    m_value = value.value_or(QString());
    setPlaceholderText(value ? QString() : tr("mixed"));
    if (!m_isTyping && text() != m_value)
        setText(m_value);
}

void ValueEdit::setChoices(std::function<Choices()> choices, std::function<QPixmap(const QString&)> thumbnail) {
    m_choices = std::move(choices);
    m_thumbnail = std::move(thumbnail);
    QAction* open = addAction(QIcon(":/icons/list.svg"), TrailingPosition);
    open->setToolTip(tr("Show all choices (Down)"));
    connect(open, &QAction::triggered, this, [this] {
        setFocus();
        openList({});
    });
}

void ValueEdit::openList(const QString& search) {
    if (!m_completer) {
        m_completer = new QCompleter(this);
        m_completer->setWidget(this);
        m_completer->setMaxVisibleItems(maxVisibleRows);
        static_cast<QListView*>(m_completer->popup())->setUniformItemSizes(true);
        connect(m_completer, qOverload<const QString&>(&QCompleter::activated), this, [this](const QString& chosen) {
            setText(chosen);
            m_isTyping = true;
            commitAndClearFocus();
        });
    }
    // The completer deletes its previous model. It has no prefix set, so it does not filter this model any further.
    m_completer->setModel(new ChoiceModel(matching(m_choices(), search), m_thumbnail, m_completer));
    const int listWidth = std::max(width(), m_thumbnail ? pictureListWidth : nameListWidth);
    m_completer->complete({width() - listWidth, 0, listWidth, height()});
}

bool ValueEdit::isListOpen() const {
    return m_completer && m_completer->popup()->isVisible();
}

bool ValueEdit::commitTyping() {
    if (!m_isTyping)
        return true;
    const bool leavesMixed = text().trimmed().isEmpty() && m_value.isEmpty();
    if (!leavesMixed && !m_accept(text().trimmed())) {
        // The list would hide the reason for the refusal, and take the next click.
        if (isListOpen())
            m_completer->popup()->hide();
        return false;
    }
    cancelTyping();
    return true;
}

void ValueEdit::cancelTyping() {
    m_isTyping = false;
    setText(m_value);
    if (isListOpen())
        m_completer->popup()->hide();
}

void ValueEdit::commitAndClearFocus() {
    // Releasing the focus makes the letter keys work as the window's shortcuts again.
    if (commitTyping())
        clearFocus();
}

bool ValueEdit::event(QEvent* event) {
    if (event->type() != QEvent::ShortcutOverride)
        return QLineEdit::event(event);
    const auto& key = static_cast<const QKeyEvent&>(*event);
    if (!m_isTyping && (key.matches(QKeySequence::Undo) || key.matches(QKeySequence::Redo)))
        return false;
    if (isEnter(key) || key.key() == Qt::Key_Escape || key.key() == Qt::Key_Down) {
        event->accept();
        return true;
    }
    return QLineEdit::event(event);
}

void ValueEdit::keyPressEvent(QKeyEvent* event) {
    const bool isForList = isListOpen() && m_completer->popup()->currentIndex().isValid();
    if (isForList && (isEnter(*event) || event->key() == Qt::Key_Tab)) {
        event->ignore();
    } else if (isEnter(*event)) {
        commitAndClearFocus();
    } else if (event->key() == Qt::Key_Escape) {
        cancelTyping();
        clearFocus();
    } else if (event->key() == Qt::Key_Down && m_choices) {
        openList(m_isTyping ? text() : QString());
    } else {
        QLineEdit::keyPressEvent(event);
    }
}

void ValueEdit::focusInEvent(QFocusEvent* event) {
    QLineEdit::focusInEvent(event);
    // The selection is deferred until the click has placed the cursor.
    if (event->reason() == Qt::MouseFocusReason)
        QTimer::singleShot(0, this, [this] {
            if (!m_isTyping && hasFocus())
                selectAll();
        });
}

void ValueEdit::focusOutEvent(QFocusEvent* event) {
    QLineEdit::focusOutEvent(event);
    const bool willRegainFocus =
        event->reason() == Qt::PopupFocusReason || event->reason() == Qt::ActiveWindowFocusReason;
    if (!willRegainFocus && !commitTyping())
        cancelTyping();
}

} // namespace wadwright
