#include "core/mesh/import/assimp_io.h"

#include "core/mesh/limits.h"

#include <QBuffer>
#include <QFile>
#include <assimp/IOStream.hpp>

#include <algorithm>
#include <memory>

namespace wadwright {
namespace {

class FileStream final : public Assimp::IOStream {
public:
    explicit FileStream(std::unique_ptr<QIODevice> file) : m_file(std::move(file)) {}

    bool open() { return m_file->open(QIODevice::ReadOnly) && m_file->size() <= mesh_limits::fileBytes; }

    std::size_t Read(void* buffer, std::size_t size, std::size_t count) override {
        if (size == 0)
            return 0;
        const std::size_t bytes = std::min(count, FileSize() / size + 1) * size;
        const qint64 read = m_file->read(static_cast<char*>(buffer), static_cast<qint64>(bytes));
        return read < 0 ? 0 : static_cast<std::size_t>(read) / size;
    }
    std::size_t Write(const void*, std::size_t, std::size_t) override { return 0; }
    aiReturn Seek(std::size_t offset, aiOrigin origin) override {
        // A negative offset arrives as a huge unsigned number, and the unsigned sum wraps around to the right position.
        const std::size_t start = origin == aiOrigin_SET ? 0 : origin == aiOrigin_CUR ? Tell() : FileSize();
        const std::size_t target = start + offset;
        return target <= FileSize() && m_file->seek(static_cast<qint64>(target)) ? aiReturn_SUCCESS : aiReturn_FAILURE;
    }
    [[nodiscard]] std::size_t Tell() const override { return static_cast<std::size_t>(m_file->pos()); }
    [[nodiscard]] std::size_t FileSize() const override { return static_cast<std::size_t>(m_file->size()); }
    void Flush() override {}

private:
    std::unique_ptr<QIODevice> m_file;
};

std::unique_ptr<QIODevice> bufferWith(const QByteArray& contents) {
    auto buffer = std::make_unique<QBuffer>();
    buffer->setData(contents);
    return buffer;
}

} // namespace

bool ScopedIoSystem::Exists(const char* path) const {
    return m_scope->resolve(m_folder, QString::fromUtf8(path)).has_value();
}

Assimp::IOStream* ScopedIoSystem::Open(const char* path, const char* /*mode*/) {
    const auto file = m_scope->resolve(m_folder, QString::fromUtf8(path));
    if (!file)
        return nullptr;
    auto stream = std::make_unique<FileStream>(m_substitutes.contains(*file) ? bufferWith(m_substitutes[*file])
                                                                             : std::make_unique<QFile>(*file));
    return stream->open() ? stream.release() : nullptr;
}

void ScopedIoSystem::Close(Assimp::IOStream* stream) {
    delete stream;
}

} // namespace wadwright
