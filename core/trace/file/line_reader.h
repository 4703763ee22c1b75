#pragma once

#include <cstdint>
#include <filesystem>
#include <fstream>
#include <optional>
#include <string>

namespace wadwright {

/// Reads the lines of a file that another program may be appending to, or may restart from the beginning. A byte order
/// mark is skipped.
class LineReader {
public:
    explicit LineReader(const std::filesystem::path& path);

    /// Skips white space and returns the next character without consuming it. Returns nothing at the end of the file.
    std::optional<char> skipWhitespace();
    /// Returns the next line without its line break. The view is valid until the next line is read.
    std::string_view readLine();
    /// Commits the line that was just read, so that `resume` continues after it.
    void commitLine();
    /// Reopens the path and seeks to the end of the last committed line. Returns false if the file cannot be opened, or
    /// if the first or the last committed line has changed. In the second case, all later calls return false too.
    bool resume();

    [[nodiscard]] bool unreadable() const { return !m_stream.is_open() || m_stream.bad(); }
    /// Returns whether `resume` found that the file was replaced, and the new file has at least one complete line.
    [[nodiscard]] bool restarted() const;
    /// Returns whether the line that was read last ended with a line break.
    [[nodiscard]] bool lineEnded() const { return m_lineEnded; }
    /// Returns the number of the line that was read last, counting from 1.
    [[nodiscard]] std::uint64_t lineNumber() const { return m_lineNumber; }
    [[nodiscard]] std::uint64_t linesRead() const { return m_position.lines; }
    [[nodiscard]] std::uint64_t bytesCommitted() const { return m_committed.bytes; }
    /// Returns the file's size, or 0 if it is unknown.
    [[nodiscard]] std::uint64_t size() const;

private:
    struct Position {
        std::uint64_t bytes = 0;
        std::uint64_t lines = 0;
    };
    struct Excerpt {
        std::uint64_t offset = 0;
        std::string bytes;
    };

    bool stillContains(const Excerpt& excerpt);

    std::filesystem::path m_path;
    std::ifstream m_stream;
    std::string m_line; ///< The last line read, including its line break.
    std::uint64_t m_lineNumber = 0;
    bool m_lineEnded = false;
    Position m_position;
    Position m_committed;
    Excerpt m_firstLineEnd; ///< The last bytes of the first committed line.
    Excerpt m_lastLineEnd;  ///< The last bytes of the last committed line.
    bool m_replaced = false;
};

} // namespace wadwright
