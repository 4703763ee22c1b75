#pragma once

// The matcher behind every search box for things, specials, textures and commands.
//
// An entry matches if every word of the search begins a word of the entry, in any order. Case, spaces and punctuation
// are ignored, so "archvile" and "arch vile" both find "Arch-vile". "lower" finds neither "slower" nor "lowest".

#include <QStringList>

#include <optional>
#include <vector>

namespace wadwright {

struct SearchEntry {
    enum class Kind {
        Plain,
        /// The name may end with a target, as in "Lower ceiling to floor". An entry that matches only through its
        /// target is listed only if no other entry matches, so "lower floor" does not list that ceiling.
        Special,
        /// The name has no spaces between its words, so "tan" finds "STARTAN3".
        Texture,
    };

    QString name;
    QStringList aliases;  ///< These are other names for exactly this entry.
    QStringList keywords; ///< These describe the entry, as its category does. Other entries may share them.
    QStringList codes;    ///< These must be typed in full. They are activations such as "WR", or shortcuts.
    std::optional<int> number;
    Kind kind = Kind::Plain;

    friend bool operator==(const SearchEntry&, const SearchEntry&) = default;
};

struct SearchHit {
    /// Says which part of the entry equals the whole search text. The better matches come first.
    enum class Exact { NameOrNumber, Alias, Nothing };

    std::size_t index = 0;
    Exact exact = Exact::Nothing;
};

/// Returns the entries that match, with the best first. Among equally good matches, shorter names come first. An empty
/// search returns all entries in their original order.
[[nodiscard]] std::vector<SearchHit> searchEntries(const std::vector<SearchEntry>& entries, const QString& search);

/// Keeps only the most exact hits. If no hit is exact, all of them are kept.
[[nodiscard]] std::vector<SearchHit> mostExactHits(std::vector<SearchHit> hits);

/// Splits text into lower-case words at spaces and punctuation.
[[nodiscard]] QStringList searchWords(const QString& text);

} // namespace wadwright
