#include "views/panels/notice_bar.h"

#include <QDialog>
#include <QHBoxLayout>
#include <QLabel>
#include <QPlainTextEdit>
#include <QToolButton>

#include <ranges>

namespace wadwright {
namespace {

constexpr qsizetype linesShown = 2;

QStringList textsOf(const std::vector<std::string>& messages) {
    return messages | std::views::transform(&QString::fromStdString) | std::ranges::to<QStringList>();
}

void showMessages(const QStringList& messages, QWidget& parent) {
    auto* dialog = new QDialog(&parent);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(NoticeBar::tr("Messages"));
    auto* list = new QPlainTextEdit(messages.join('\n'));
    list->setObjectName("notice.all");
    list->setReadOnly(true);
    (new QVBoxLayout(dialog))->addWidget(list);
    dialog->resize(820, 420);
    dialog->show();
}

} // namespace

NoticeBar::NoticeBar(QWidget* parent)
    : QFrame(parent), m_icon(new QLabel), m_text(new QLabel), m_showAll(new QToolButton) {
    setAutoFillBackground(true);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Maximum);
    m_text->setObjectName("notice.text");
    m_text->setTextFormat(Qt::PlainText);
    m_text->setWordWrap(true);
    m_text->setMinimumWidth(1);
    m_text->setTextInteractionFlags(Qt::TextSelectableByMouse);
    m_showAll->setObjectName("notice.showAll");
    m_showAll->setText(tr("Show All"));
    connect(m_showAll, &QToolButton::clicked, this, [this] { showMessages(m_messages, *window()); });
    auto* close = new QToolButton;
    close->setIcon(QIcon(":/icons/close.svg"));
    close->setToolTip(tr("Dismiss"));
    close->setAutoRaise(true);
    connect(close, &QToolButton::clicked, this, &QWidget::hide);

    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(10, 4, 4, 4);
    layout->addWidget(m_icon);
    layout->addWidget(m_text, 1);
    layout->addWidget(m_showAll);
    layout->addWidget(close);
    hide();
}

void NoticeBar::post(Severity severity, const QStringList& messages) {
    const bool isError = severity == Severity::Error;
    QPalette colours = palette();
    colours.setColor(QPalette::Window, isError ? QColor(96, 38, 42) : QColor(82, 66, 28));
    colours.setColor(QPalette::WindowText, Qt::white);
    setPalette(colours);
    m_icon->setPixmap(
        QIcon(isError ? ":/icons/error.svg" : ":/icons/warning.svg").pixmap({18, 18}, devicePixelRatio()));

    QString text = messages.mid(0, linesShown).join('\n');
    if (messages.size() > linesShown)
        text += tr(" (and %1 more)").arg(messages.size() - linesShown);
    m_text->setText(text);
    m_showAll->setVisible(messages.size() > linesShown);
    setVisible(!messages.isEmpty());
    m_topic.clear();
    m_severity = severity;
    m_messages = messages;
}

void NoticeBar::add(const QString& warning) {
    if (isHidden())
        post(Severity::Warning, {warning});
    else if (!m_messages.contains(warning))
        post(m_severity, m_messages + QStringList{warning});
}

void NoticeBar::warn(const std::vector<std::string>& warnings) {
    post(Severity::Warning, textsOf(warnings));
}

void NoticeBar::postAbout(const QString& topic, Severity severity, const QStringList& messages) {
    if (messages.isEmpty() && topic != m_topic)
        return;
    post(severity, messages);
    m_topic = topic;
}

void NoticeBar::warnAbout(const QString& topic, const std::vector<std::string>& warnings) {
    postAbout(topic, Severity::Warning, textsOf(warnings));
}

} // namespace wadwright
