#pragma once

// The child's side of a worker process. A worker is this program, started again to run code that may crash, hang or
// use up the memory on a user's file. It exchanges messages with its parent over its standard input and output.

#include <QByteArray>
#include <QFile>

#include <optional>

namespace wadwright {

/// A worker's connection to its parent.
class ParentChannel {
public:
    /// Takes over the standard input and output. What libraries print goes to the standard error instead.
    ParentChannel();

    /// Waits for the next message. None if the parent has gone.
    [[nodiscard]] std::optional<QByteArray> receive();
    void send(const QByteArray& message);

private:
    QFile m_input;
    QFile m_output;
};

/// A kind of worker. Define it as a constant in the file that starts it; then every program that can start it can
/// also run it.
class WorkerRole {
public:
    using Serve = void (*)(ParentChannel& parent);

    /// `subject` begins its errors, as in "the script". It gets `maxMebibytes`, or half of the machine's memory if
    /// that is less.
    WorkerRole(const char* name, const char* subject, qint64 maxMebibytes, Serve serve);
    WorkerRole(const WorkerRole&) = delete;
    WorkerRole& operator=(const WorkerRole&) = delete;

    [[nodiscard]] const char* subject() const { return m_subject; }
    [[nodiscard]] qint64 maxBytes() const;
    /// The arguments with which this process starts such a worker.
    [[nodiscard]] QStringList arguments() const;

    /// The first thing for `main` to call. If the program was started as a worker, it does that work and returns
    /// the exit status.
    [[nodiscard]] static std::optional<int> runIfAsked(int argc, char** argv);

private:
    const char* m_name;
    const char* m_subject;
    qint64 m_maxMebibytes;
    Serve m_serve;
};

/// Comes before each message.
using MessageLength = qint64;

/// The exit statuses with which a worker says why it gave up.
enum class WorkerExit { OverMemoryLimit = 70, OutOfMemory };

} // namespace wadwright
