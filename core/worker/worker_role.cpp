#include "core/worker/worker_role.h"

#include <QCoreApplication>

#include <algorithm>
#include <array>
#include <cstdlib>
#include <cstring>
#include <fcntl.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <thread>
#include <unistd.h>
#include <vector>

namespace wadwright {
namespace {

constexpr const char* workerFlag = "--worker-process";
constexpr std::chrono::milliseconds watchInterval{10};

std::vector<const WorkerRole*>& knownRoles() {
    static std::vector<const WorkerRole*> roles;
    return roles;
}

/// Returns the process's resident plus swapped memory. It does not allocate, since the heap may be corrupt or locked.
qint64 bytesInUse(int statusFile) {
    std::array<char, 16384> status{};
    if (pread(statusFile, status.data(), status.size() - 1, 0) < 0)
        return 0;
    qint64 kibibytes = 0;
    for (const char* label : {"\nVmRSS:", "\nVmSwap:"})
        if (const char* line = std::strstr(status.data(), label))
            kibibytes += std::strtoll(line + std::strlen(label), nullptr, 10);
    return kibibytes << 10;
}

/// Ends the process when it uses too much memory or its parent has exited. An address-space limit would not work: the
/// sanitizers reserve terabytes, and the JavaScript engine crashes when an allocation fails.
void startWatchdog(qint64 maxBytes, qint64 parent) {
    std::thread([maxBytes, parent, statusFile = open("/proc/self/status", O_RDONLY)] {
        while (getppid() == parent && bytesInUse(statusFile) <= maxBytes)
            std::this_thread::sleep_for(watchInterval);
        std::_Exit(static_cast<int>(WorkerExit::OverMemoryLimit));
    }).detach();
}

/// Disables core dumps, and tells the kernel to kill this process before the editor if the machine runs out of memory.
void preferOomKill() {
    const rlimit none{};
    setrlimit(RLIMIT_CORE, &none);
    if (QFile score("/proc/self/oom_score_adj"); score.open(QIODevice::WriteOnly))
        score.write("1000");
}

} // namespace

ParentChannel::ParentChannel() {
    constexpr auto unbuffered = QIODevice::Unbuffered;
    if (!m_input.open(STDIN_FILENO, QIODevice::ReadOnly | unbuffered) ||
        !m_output.open(dup(STDOUT_FILENO), QIODevice::WriteOnly | unbuffered) || dup2(STDERR_FILENO, STDOUT_FILENO) < 0)
        std::_Exit(EXIT_FAILURE);
}

std::optional<QByteArray> ParentChannel::receive() {
    MessageLength length = 0;
    if (m_input.read(reinterpret_cast<char*>(&length), sizeof length) != sizeof length)
        return std::nullopt;
    QByteArray message = m_input.read(length);
    return message.size() == length ? std::optional(std::move(message)) : std::nullopt;
}

void ParentChannel::send(const QByteArray& message) {
    const MessageLength length = message.size();
    if (m_output.write(reinterpret_cast<const char*>(&length), sizeof length) < 0 || m_output.write(message) != length)
        std::_Exit(EXIT_FAILURE);
}

WorkerRole::WorkerRole(const char* name, const char* subject, qint64 maxMebibytes, Serve serve)
    : m_name(name), m_subject(subject), m_maxMebibytes(maxMebibytes), m_serve(serve) {
    knownRoles().push_back(this);
}

qint64 WorkerRole::maxBytes() const {
    return std::min(m_maxMebibytes << 20, qint64{sysconf(_SC_PHYS_PAGES)} * sysconf(_SC_PAGESIZE) / 2);
}

QStringList WorkerRole::arguments() const {
    return {workerFlag, m_name, QString::number(getpid())};
}

std::optional<int> WorkerRole::runIfWorker(int argc, char** argv) {
    if (argc != 4 || std::strcmp(argv[1], workerFlag) != 0)
        return std::nullopt;
    const auto role = std::ranges::find(knownRoles(), std::string_view(argv[2]), &WorkerRole::m_name);
    if (role == knownRoles().end())
        return std::nullopt;
    try {
        // Without a name, process lists would show the worker as "exe".
        prctl(PR_SET_NAME, (QByteArray("wadwright-") + argv[2]).constData());
        preferOomKill();
        startWatchdog((*role)->maxBytes(), QByteArrayView(argv[3]).toLongLong());
        ParentChannel parent;
        const QCoreApplication application(argc, argv);
        (*role)->m_serve(parent);
        return EXIT_SUCCESS;
    } catch (const std::bad_alloc&) {
        return static_cast<int>(WorkerExit::OutOfMemory);
    }
}

} // namespace wadwright
