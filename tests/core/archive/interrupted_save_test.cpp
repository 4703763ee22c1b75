#include "core/archive/backups.h"
#include "tests/support/files.h"
#include "tests/support/registry.h"
#include "tests/support/saved_maps.h"

#include <QDir>

#ifdef Q_OS_LINUX
#include <csignal>
#include <sys/ptrace.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>
#endif

namespace wadwright::test {

class InterruptedSaveTest : public QObject {
    Q_OBJECT

    QString m_path = scratchPath("interrupted.wad");
    QByteArray m_old;
    QByteArray m_new;

    /// Puts the old file back, and edits it in a way that needs no node builder.
    OpenMap edited() {
        // Every child draws the same names for its temporary file, and would run out of them.
        QDir folder(scratchPath(""));
        for (const QString& name : folder.entryList({"interrupted.wad", "interrupted.wad.??????"}))
            folder.remove(name);
        OpenMap open(writeScratch("interrupted.wad", m_old));
        open.map.things[{0}].angle = 90;
        return open;
    }

private Q_SLOTS:
    void initTestCase() {
        OpenMap(playableMap().map).saveAs(m_path);
        m_old = fileBytes(m_path);
        edited().save();
        m_new = fileBytes(m_path);
        QVERIFY(m_new != m_old);
    }

    /// A file changes only in a system call, so killing the process before and after each one covers every moment.
    void aKillAtAnyMomentLeavesAWholeFile() {
#ifdef Q_OS_LINUX
        int olds = 0;
        for (int stops = 0;; ++stops) {
            const OpenMap open = edited();
            const pid_t child = fork();
            QVERIFY(child >= 0);
            if (child == 0) {
                if (ptrace(PTRACE_TRACEME, 0, nullptr, nullptr) != 0 || raise(SIGSTOP) != 0)
                    _exit(2);
                _exit(saveMap(open.map, open.home) ? 0 : 1);
            }
            int status = 0;
            waitpid(child, &status, 0);
            if (!WIFSTOPPED(status))
                QSKIP("this system does not let a process be traced");
            for (int stop = 0; stop < stops && WIFSTOPPED(status); ++stop) {
                ptrace(PTRACE_SYSCALL, child, nullptr, nullptr);
                waitpid(child, &status, 0);
            }
            if (!WIFSTOPPED(status))
                break;
            kill(child, SIGKILL);
            waitpid(child, &status, 0);
            const QByteArray left = fileBytes(m_path);
            QVERIFY(left == m_old || (left == m_new && fileBytes(backupPath(m_path, 1)) == m_old));
            olds += left == m_old ? 1 : 0;
        }
        QVERIFY(olds > 10);
        QCOMPARE(fileBytes(m_path), m_new);
#else
        QSKIP("needs ptrace");
#endif
    }

    void aFullDiskLeavesTheOldFileAndItsBackups() {
#ifdef Q_OS_LINUX
        const OpenMap open = edited();
        QFile::remove(backupPath(m_path, 1));
        writeScratch("interrupted.wad.bak1", "older");
        for (const qsizetype room : {qsizetype{0}, m_new.size() / 2, m_new.size() - 1}) {
            const pid_t child = fork();
            QVERIFY(child >= 0);
            if (child == 0) {
                const rlimit limit{static_cast<rlim_t>(room), static_cast<rlim_t>(room)};
                if (std::signal(SIGXFSZ, SIG_IGN) == SIG_ERR || setrlimit(RLIMIT_FSIZE, &limit) != 0)
                    _exit(2);
                const SaveResult saved = saveMap(open.map, open.home);
                _exit(!saved && saved.error().message.contains("cannot write it") ? 0 : 1);
            }
            int status = -1;
            waitpid(child, &status, 0);
            QCOMPARE(status, 0);
            QCOMPARE(fileBytes(m_path), m_old);
            QCOMPARE(fileBytes(backupPath(m_path, 1)), "older");
        }
#else
        QSKIP("needs setrlimit");
#endif
    }
};

WADWRIGHT_TEST(InterruptedSaveTest);

} // namespace wadwright::test

#include "interrupted_save_test.moc"
