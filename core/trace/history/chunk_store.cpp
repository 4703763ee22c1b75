#include "core/trace/history/chunk_store.h"

namespace wadwright {

void ChunkStore::add(std::size_t firstIndex, Storage bytes) {
    bytes.shrink_to_fit();
    m_bytesInMemory += bytes.size();
    m_chunks.push_back({firstIndex, bytes.size()});
    m_chunks.back().bytes = std::make_shared<const Storage>(std::move(bytes));
}

bool ChunkStore::freeOldest() {
    if (m_spilledCount == m_chunks.size())
        return false;
    Chunk& chunk = m_chunks[m_spilledCount++];
    m_bytesInMemory -= chunk.size;
    if (m_overflow == Overflow::Spill && spill(chunk))
        chunk.bytes.reset();
    else
        m_chunks.erase(m_chunks.begin(),
                       m_chunks.begin() + static_cast<std::ptrdiff_t>(std::exchange(m_spilledCount, 0)));
    return true;
}

bool ChunkStore::spill(Chunk& chunk) {
    if (!m_file)
        m_file.reset(std::tmpfile());
    std::FILE* file = m_file.get();
    return file && std::fseek(file, 0, SEEK_END) == 0 && std::fgetpos(file, &chunk.filePosition) == 0 &&
           std::fwrite(chunk.bytes->data(), 1, chunk.size, file) == chunk.size && std::fflush(file) == 0;
}

Result<std::shared_ptr<const ChunkStore::Storage>> ChunkStore::load(const Chunk& chunk) const {
    if (chunk.bytes)
        return chunk.bytes;
    auto bytes = std::make_shared<Storage>(chunk.size);
    if (std::fsetpos(m_file.get(), &chunk.filePosition) != 0 ||
        std::fread(bytes->data(), 1, chunk.size, m_file.get()) != chunk.size)
        return fail("the history's temporary file cannot be read");
    return bytes;
}

} // namespace wadwright
