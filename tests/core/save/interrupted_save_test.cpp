#include "core/save/backups.h"
#include "tests/support/files.h"
#include "tests/support/registry.h"
#include "tests/support/saved_maps.h"
#include "tests/support/wad_builder.h"

#include <QDir>

#ifdef Q_OS_LINUX
#include <csignal>
#include <linux/filter.h>
#include <linux/seccomp.h>
#include <sys/prctl.h>
#include <sys/ptrace.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <sys/xattr.h>
#include <unistd.h>
#endif

namespace wadwright::test {
namespace {

#ifdef Q_OS_LINUX
/// Makes every later use of the system call `call` in this process fail with `error`.
bool failSystemCall(std::uint32_t call, std::uint32_t error) {
    std::array<sock_filter, 4> code{{{BPF_LD | BPF_W | BPF_ABS, 0, 0, offsetof(seccomp_data, nr)},
                                     {BPF_JMP | BPF_JEQ | BPF_K, 0, 1, call},
                                     {BPF_RET | BPF_K, 0, 0, SECCOMP_RET_ERRNO | error},
                                     {BPF_RET | BPF_K, 0, 0, SECCOMP_RET_ALLOW}}};
    const sock_fprog program{code.size(), code.data()};
    return prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0) == 0 && prctl(PR_SET_SECCOMP, SECCOMP_MODE_FILTER, &program) == 0;
}

/// Runs `body` in a child process and returns its exit status.
int statusInChild(const std::function<int()>& body) {
    const pid_t child = fork();
    if (child == 0)
        _exit(body());
    int status = -1;
    return child > 0 && waitpid(child, &status, 0) == child && WIFEXITED(status) ? WEXITSTATUS(status) : -1;
}
#endif

} // namespace

class InterruptedSaveTest : public QObject {
    Q_OBJECT

    QString m_path = scratchPath("interrupted.wad");
    QByteArray m_old;
    QByteArray m_new;

    /// Restores the old file, opens it, and makes an edit that does not need the node builder.
    OpenMap edited() {
        // Every forked child generates the same random names for its temporary file. Leftover files must be removed, or
        // the children would run out of names.
        QDir folder(scratchPath(""));
        for (const QString& name : folder.entryList({"interrupted.wad", "interrupted.wad.??????"}))
            folder.remove(name);
        OpenMap open(writeScratch("interrupted.wad", m_old));
        open.map.things[{0}].angle = 90;
        return open;
    }

    void writeBackups() const {
        for (int age = 1; age <= backupCount; ++age) {
            QFile::remove(backupPath(m_path, age));
            writeScratch(QString("interrupted.wad.bak%1").arg(age), QByteArray::number(age));
        }
    }

    /// Returns the contents of all backup files, newest first.
    [[nodiscard]] static QByteArray backups() {
        QByteArrayList contents;
        for (const QFileInfo& file : QDir(scratchPath("")).entryInfoList({"interrupted.wad.bak*"}, QDir::Files))
            contents << fileBytes(file.filePath());
        return contents.join(' ');
    }

private Q_SLOTS:
    void initTestCase() {
        OpenMap(playableMap().map).saveAs(m_path);
        m_old = fileBytes(m_path);
        edited().save();
        m_new = fileBytes(m_path);
        QVERIFY(m_new != m_old);
    }

    /// A file can only change during a system call, so killing the process before and after each call covers every
    /// case.
    void aKillAtAnyTimeLeavesACompleteFile() {
#ifdef Q_OS_LINUX
        int oldFileCount = 0;
        for (int stops = 0;; ++stops) {
            const OpenMap open = edited();
            const pid_t child = fork();
            QVERIFY(child >= 0);
            if (child == 0) {
                if (ptrace(PTRACE_TRACEME, 0, nullptr, nullptr) != 0 || raise(SIGSTOP) != 0)
                    _exit(2);
                _exit(saveMap(open.map, open.location) ? 0 : 1);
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
            oldFileCount += left == m_old ? 1 : 0;
        }
        QVERIFY(oldFileCount > 10);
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
        for (const qsizetype sizeLimit : {qsizetype{0}, m_new.size() / 2, m_new.size() - 1}) {
            const pid_t child = fork();
            QVERIFY(child >= 0);
            if (child == 0) {
                const rlimit limit{static_cast<rlim_t>(sizeLimit), static_cast<rlim_t>(sizeLimit)};
                if (std::signal(SIGXFSZ, SIG_IGN) == SIG_ERR || setrlimit(RLIMIT_FSIZE, &limit) != 0)
                    _exit(2);
                const SaveResult saved = saveMap(open.map, open.location);
                _exit(!saved && saved.error().message.contains("cannot write it: File too large") ? 0 : 1);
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

    void aFailedSyncLeavesTheOldFileAndItsBackups() {
#ifdef Q_OS_LINUX
        const OpenMap open = edited();
        writeBackups();
        const int status = statusInChild([&] {
            if (!failSystemCall(SYS_fsync, EIO))
                return 2;
            const SaveResult saved = saveMap(open.map, open.location);
            return !saved && saved.error().message.contains("cannot write it: Input/output error") ? 0 : 1;
        });
        if (status == 2)
            QSKIP("this system does not let a process filter its system calls");
        QCOMPARE(status, 0);
        QCOMPARE(fileBytes(m_path), m_old);
        QCOMPARE(backups(), "1 2 3");
#else
        QSKIP("needs seccomp");
#endif
    }

    void backupsRotateOnlyOnceTheFileIsReplaced() {
        writeScratch("interrupted.wad", "0");
        writeBackups();
        for (const bool isKept : {false, true}) {
            {
                PendingBackup backup(m_path, false);
                VERIFY_OK(backup.make());
                if (isKept)
                    backup.keep();
            }
            QCOMPARE(backups(), isKept ? "0 1 2" : "1 2 3");
        }
    }

    void aSaveFailsIfARequiredBackupFails() {
        OpenMap open = edited();
        writeBackups();
        const QString blockingFolder = QFileInfo(writeScratch("interrupted.wad.bak3.old/file", "")).path();
        VERIFY_ERROR(saveMap(open.map, open.location, {.needsBackup = true}), "cannot back it up");
        QCOMPARE(fileBytes(m_path), m_old);
        QVERIFY(open.save().at(0).contains("cannot back it up"));
        QCOMPARE(fileBytes(m_path), m_new);
        QVERIFY(QDir(blockingFolder).removeRecursively());
        QCOMPARE(backups(), "1 2 3");
    }

    void otherHardLinksAreReportedAndDoNotShareTheBackup() {
        OpenMap open = edited();
        std::filesystem::create_hard_link(m_path.toStdU16String(), scratchPath("other name.wad").toStdU16String());
        QVERIFY(open.save().at(0).contains("hard links"));
        QFile other(scratchPath("other name.wad"));
        QVERIFY(other.resize(1));
        QCOMPARE(fileBytes(backupPath(m_path, 1)), m_old);
    }

    void aSharedFileKeepsItsOwnerGroupAndAccessList() {
#ifdef Q_OS_LINUX
        OpenMap open = edited();
        const QByteArray name = QFile::encodeName(m_path);
        // The ACL holds a version number and then the entries for the owner, user 4321, the group, the mask and others.
        const QByteArray list = ints({2}) + shorts({1, 6, -1, -1}) + shorts({2, 6, 4321, 0}) + shorts({4, 4, -1, -1}) +
                                shorts({16, 6, -1, -1}) + shorts({32, 0, -1, -1});
        const auto size = static_cast<std::size_t>(list.size());
        if (setxattr(name.constData(), "system.posix_acl_access", list.constData(), size, 0) != 0)
            QSKIP("this file system has no access control lists");
        // Only a privileged user can change the owner. For any other user, the test compares that user's own ids.
        std::ignore = chown(name.constData(), 1234, 5678);
        const QFileInfo before(m_path);
        const std::pair ids(before.ownerId(), before.groupId());
        open.save();
        QVERIFY(std::pair(QFileInfo(m_path).ownerId(), QFileInfo(m_path).groupId()) == ids);
        QByteArray kept(list.size(), '\0');
        QCOMPARE(getxattr(name.constData(), "system.posix_acl_access", kept.data(), size), list.size());
        QCOMPARE(kept, list);
#else
        QSKIP("needs extended attributes");
#endif
    }
};

WADWRIGHT_TEST(InterruptedSaveTest);

} // namespace wadwright::test

#include "interrupted_save_test.moc"
