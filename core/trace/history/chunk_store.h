#pragma once

#include "core/base/error.h"

#include <cstddef>
#include <cstdio>
#include <deque>
#include <memory>
#include <tuple>
#include <utility>
#include <vector>

namespace wadwright {

/// Stores chunks of serialised frames. When the history is over its memory cap, the oldest chunks are discarded or
/// spilled to a temporary file.
class ChunkStore {
public:
    enum class Overflow { Discard, Spill };
    using Storage = std::vector<std::byte>;

    /// A key frame and the frames that follow it.
    struct Chunk {
        std::size_t firstIndex = 0;
        std::size_t size = 0;
        std::shared_ptr<const Storage> bytes; ///< This is null once the chunk has been spilled to the file.
        std::fpos_t filePosition{};
    };

    explicit ChunkStore(Overflow overflow) : m_overflow(overflow) {}

    void add(std::size_t firstIndex, Storage bytes);
    /// Frees the oldest chunk that is in memory, and returns false if there is none. If the file cannot be written,
    /// that chunk and all older ones are discarded.
    bool freeOldest();

    [[nodiscard]] const std::deque<Chunk>& chunks() const { return m_chunks; }
    [[nodiscard]] Result<std::shared_ptr<const Storage>> load(const Chunk& chunk) const;
    [[nodiscard]] std::size_t bytesInMemory() const { return m_bytesInMemory; }

private:
    bool spill(Chunk& chunk);

    struct Closer {
        void operator()(std::FILE* file) const { std::ignore = std::fclose(file); }
    };

    Overflow m_overflow;
    std::deque<Chunk> m_chunks;
    std::size_t m_spilledCount = 0; ///< The number of chunks at the front that are in the file.
    std::size_t m_bytesInMemory = 0;
    std::unique_ptr<std::FILE, Closer> m_file;
};

} // namespace wadwright
