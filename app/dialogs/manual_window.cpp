#include "app/dialogs/manual_window.h"

#include "views/panels/translate.h"

#include <QAbstractTextDocumentLayout>
#include <QDesktopServices>
#include <QDialog>
#include <QLineEdit>
#include <QPushButton>
#include <QRegularExpression>
#include <QScreen>
#include <QScrollBar>
#include <QTextBlock>
#include <QTextBrowser>
#include <QTextTable>
#include <QVBoxLayout>

namespace wadwright {
namespace {

constexpr int maxPictureWidth = 840;

/// Returns the name by which a Markdown link refers to a heading: "Test Map" is "test-map".
QString anchorOf(const QString& heading) {
    return heading.toLower().remove(QRegularExpression(R"([^\w\- ])")).replace(' ', '-');
}

/// Displays the manual's Markdown pages, and follows the links between them.
class ManualBrowser final : public QTextBrowser {
public:
    ManualBrowser() {
        setObjectName("manual.page");
        setOpenLinks(false);
        document()->setDocumentMargin(20);
        connect(this, &QTextBrowser::anchorClicked, this, &ManualBrowser::followLink);
        connect(this, &QTextBrowser::sourceChanged, this, &ManualBrowser::formatPage);
    }

    QVariant loadResource(int type, const QUrl& name) override {
        if (type == QTextDocument::MarkdownResource)
            return QTextBrowser::loadResource(type, name);
        // The other files that the manual links to, such as the example engine, are plain text.
        if (type != QTextDocument::ImageResource)
            return "<pre>" + QTextBrowser::loadResource(type, name).toString().toHtmlEscaped() + "</pre>";
        QImage picture(':' + source().resolved(name).path());
        if (const int width = qRound(maxPictureWidth * devicePixelRatio()); picture.width() > maxPictureWidth) {
            picture = picture.scaledToWidth(width, Qt::SmoothTransformation);
            picture.setDevicePixelRatio(devicePixelRatio());
        }
        return picture;
    }

private:
    void followLink(const QUrl& link) {
        const QUrl target = source().resolved(link);
        if (target.scheme() != "qrc") {
            QDesktopServices::openUrl(target);
            return;
        }
        setSource(target.adjusted(QUrl::RemoveFragment));
        // Qt makes no anchors for Markdown headings.
        for (QTextBlock block = document()->begin(); block.isValid(); block = block.next())
            if (block.blockFormat().headingLevel() > 0 && anchorOf(block.text()) == target.fragment())
                verticalScrollBar()->setValue(qRound(document()->documentLayout()->blockBoundingRect(block).top()));
    }

    /// Adds the space round headings and inside table cells that Qt's Markdown reader leaves out.
    void formatPage() {
        for (QTextBlock block = document()->begin(); block.isValid(); block = block.next()) {
            if (QTextBlockFormat format = block.blockFormat(); format.headingLevel() > 0) {
                format.setTopMargin(format.headingLevel() == 1 ? 0 : 22);
                format.setBottomMargin(8);
                QTextCursor(block).setBlockFormat(format);
            }
        }
        for (QTextFrame* frame : document()->rootFrame()->childFrames()) {
            if (auto* table = qobject_cast<QTextTable*>(frame)) {
                QTextTableFormat format = table->format();
                format.setCellPadding(5);
                format.setBorder(1);
                format.setBorderBrush(palette().mid());
                format.setBorderCollapse(true);
                format.setTopMargin(8);
                format.setBottomMargin(8);
                table->setFormat(format);
            }
        }
    }
};

} // namespace

void showManual(QWidget& parent) {
    if (auto* open = parent.findChild<QDialog*>("manual")) {
        open->raise();
        open->activateWindow();
        return;
    }
    auto* window = new QDialog(&parent);
    window->setObjectName("manual");
    window->setAttribute(Qt::WA_DeleteOnClose);
    window->setWindowTitle(tr("Wadwright Manual"));
    window->resize(QSize(maxPictureWidth + 100, 760).boundedTo(parent.screen()->availableSize()));

    auto* pages = new ManualBrowser;
    auto* row = new QHBoxLayout;
    const auto addButton = [row](const QString& name, const QString& title) {
        auto* button = new QPushButton(title);
        button->setObjectName(name);
        button->setAutoDefault(false);
        row->addWidget(button);
        return button;
    };
    QPushButton* back = addButton("manual.back", tr("&Back"));
    back->setEnabled(false);
    QObject::connect(back, &QPushButton::clicked, pages, &QTextBrowser::backward);
    QObject::connect(pages, &QTextBrowser::backwardAvailable, back, &QWidget::setEnabled);
    QObject::connect(addButton("manual.contents", tr("&Contents")), &QPushButton::clicked, pages, &QTextBrowser::home);

    auto* search = new QLineEdit;
    search->setObjectName("manual.search");
    search->setPlaceholderText(tr("Find on this page"));
    row->addWidget(search, 1);
    QObject::connect(search, &QLineEdit::returnPressed, pages, [pages, search] {
        if (pages->find(search->text()))
            return;
        pages->moveCursor(QTextCursor::Start);
        pages->find(search->text());
    });

    auto* column = new QVBoxLayout(window);
    column->addLayout(row);
    column->addWidget(pages, 1);
    pages->setSource(QUrl("qrc:/manual/docs/README.md"));
    pages->setFocus();
    window->show();
}

} // namespace wadwright
