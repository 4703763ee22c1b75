// Help > Manual opens the manual, and all of its links and pictures work.

#include "tests/gui/form_helpers.h"
#include "tests/support/registry.h"

#include <QScrollBar>
#include <QTextBlock>
#include <QTextBrowser>

namespace wadwright::test {

class ManualTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void everyPageLinkAndPictureCanBeReached() {
        Editor editor(doorFiles("manual.wad"));
        editor.chooseMenuItem("help.manual");
        auto& browser = editor.child<QTextBrowser>("manual.page");
        QList<QUrl> pages{browser.source()};
        QStringList broken;
        for (qsizetype next = 0; next < pages.size(); ++next) {
            const QUrl page = pages[next];
            Q_EMIT browser.anchorClicked(page);
            if (browser.toPlainText().isEmpty() || (page.hasFragment() && browser.verticalScrollBar()->maximum() > 0 &&
                                                    browser.verticalScrollBar()->value() == 0))
                broken << page.toString();
            for (QTextBlock block = browser.document()->begin(); block.isValid(); block = block.next()) {
                for (const QTextLayout::FormatRange& range : block.textFormats()) {
                    const QUrl link = browser.source().resolved(range.format.anchorHref());
                    if (range.format.isAnchor() && link.scheme() == "qrc" && !pages.contains(link))
                        pages << link;
                    const QString picture = range.format.toImageFormat().name();
                    if (range.format.isImageFormat() &&
                        browser.loadResource(QTextDocument::ImageResource, picture).value<QImage>().isNull())
                        broken << picture;
                }
            }
        }
        QVERIFY2(broken.isEmpty(), qPrintable(broken.join(", ")));
        for (const QString& name : QDir(":/manual/docs").entryList({"*.md"}))
            QVERIFY2(pages.contains(QUrl("qrc:/manual/docs/" + name)), qPrintable(name + " is not linked"));
    }
};

WADWRIGHT_TEST(ManualTest);

} // namespace wadwright::test

#include "manual_test.moc"
