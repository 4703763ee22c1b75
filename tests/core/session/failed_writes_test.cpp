#include "core/recovery/journal.h"
#include "core/session/ini_files.h"
#include "tests/support/files.h"
#include "tests/support/registry.h"
#include "tests/support/saved_maps.h"

#include <QScopeGuard>
#include <QSettings>

#ifdef Q_OS_UNIX
#include <csignal>
#include <sys/resource.h>
#endif

namespace wadwright::test {

class FailedWritesTest : public QObject {
    Q_OBJECT

    /// Calls `write` while no file may grow beyond `bytes`, which fails in the same places as a full disk does.
    static Result<> withFileSizeLimit([[maybe_unused]] unsigned bytes, const std::function<Result<>()>& write) {
#ifdef Q_OS_UNIX
        rlimit old{};
        getrlimit(RLIMIT_FSIZE, &old);
        const auto oldHandler = std::signal(SIGXFSZ, SIG_IGN);
        const QScopeGuard restore([&] {
            setrlimit(RLIMIT_FSIZE, &old);
            std::ignore = std::signal(SIGXFSZ, oldHandler);
        });
        const rlimit limit{bytes, old.rlim_max};
        setrlimit(RLIMIT_FSIZE, &limit);
#endif
        return write();
    }

private Q_SLOTS:
    void initTestCase() {
#ifndef Q_OS_UNIX
        QSKIP("needs setrlimit");
#endif
    }

    // With the lower limit, not even the lock file can be written.
    void theSettingsNameTheCauseAndKeepTheOldFile() {
        for (const unsigned limit : {0U, 500U}) {
            const QString path = writeScratch(QString("limit%1.ini").arg(limit), "a=1\n");
            QSettings file(path, QSettings::IniFormat);
            file.setValue("b", QString(2000, u'x'));
            VERIFY_ERROR(withFileSizeLimit(limit, [&] { return commitIni(file); }),
                         ".ini: cannot write it: File too large");
            QCOMPARE(fileBytes(path), "a=1\n");
        }
        QSettings misplaced(writeScratch("not a folder", "") + "/settings/a.ini", QSettings::IniFormat);
        misplaced.setValue("a", 1);
        VERIFY_ERROR(commitIni(misplaced), "a.ini: cannot write it: Not a directory");
    }

    void theJournalNamesTheCause() {
        for (const unsigned limit : {0U, 500U}) {
            for (const bool isSnapshot : {true, false}) {
                Journal journal(scratchPath("limited journals"));
                if (!isSnapshot)
                    VERIFY_OK(journal.write({"first", true}));
                const auto write = [&] { return journal.write({QByteArray(2000, 'x'), isSnapshot}); };
                VERIFY_ERROR(withFileSizeLimit(limit, write), ".journal: cannot write it: File too large");
            }
        }
    }
};

WADWRIGHT_TEST(FailedWritesTest);

} // namespace wadwright::test

#include "failed_writes_test.moc"
