// The file watcher notices files that are written in place or replaced.

#include "core/archive/file_io.h"
#include "core/background/file_watcher.h"
#include "tests/support/files.h"
#include "tests/support/registry.h"

#include <QSignalSpy>

namespace wadwright::test {

class FileWatcherTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aFileIsStillWatchedAfterItWasReplaced() {
        const QString path = writeScratch("watched.txt", "first");
        FileWatcher watcher;
        QSignalSpy due(&watcher, &FileWatcher::checkDue);
        watcher.watch({path});
        QVERIFY2(due.wait(), "a newly watched file is checked once");
        for (const char* contents : {"second", "third"}) {
            VERIFY_OK(saveFile(path, contents));
            QVERIFY(due.wait());
            watcher.watch({path});
            QVERIFY(due.wait());
        }
        writeScratch("watched.txt", "written in place");
        QVERIFY(due.wait());
    }
};

WADWRIGHT_TEST(FileWatcherTest);

} // namespace wadwright::test

#include "file_watcher_test.moc"
