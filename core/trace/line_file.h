#pragma once

#include <cstdint>
#include <filesystem>
#include <fstream>
#include <optional>
#include <string>

namespace wadwright {

/// The lines of a file that another program may be appending to, or may begin again. A byte order mark is skipped.
class LineFile {
public:
    explicit LineFile(const std::filesystem::path& path);

    /// The next character that is not white space, left unread. Nothing at the end of the file.
    std::optional<char> skipBlanks();
    /// Without its line break. It lasts until the next is read.
    std::string_view readLine();
    /// Takes the line that was just read for good.
    void keep();
    /// Goes back to the end of the last kept line, in whichever file has the path now. False if there is none, or if it
    /// no longer has the first and the last kept line in their places; the latter is final.
    bool resume();

    [[nodiscard]] bool unreadable() const { return !m_stream.is_open() || m_stream.bad(); }
    /// Whether `resume` has found another file, and that has a whole line by now.
    [[nodiscard]] bool restarted() const;
    /// These two are of the line that was last read.
    [[nodiscard]] bool lineEnded() const { return m_lineEnded; }
    [[nodiscard]] std::uint64_t lineNumber() const { return m_lineNumber; }
    [[nodiscard]] std::uint64_t linesPassed() const { return m_here.lines; }
    [[nodiscard]] std::uint64_t bytesKept() const { return m_kept.bytes; }
    /// 0 if it cannot be told.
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

    bool holds(const Excerpt& excerpt);

    std::filesystem::path m_path;
    std::ifstream m_stream;
    std::string m_line; ///< As in the file.
    std::uint64_t m_lineNumber = 0;
    bool m_lineEnded = false;
    Position m_here;
    Position m_kept;
    Excerpt m_first; ///< The ends of the first and the last kept line.
    Excerpt m_last;
    bool m_replaced = false;
};

} // namespace wadwright
