#pragma once

#include <compare>
#include <functional>
#include <set>
#include <string>
#include <string_view>

namespace wadwright {

/// A text that many records share, such as a source line or the name of a render pass. It is as cheap to copy and
/// compare as a pointer, and it must not outlive the LabelPool that made it.
class Label {
public:
    Label() = default;

    [[nodiscard]] bool empty() const { return m_text == nullptr; }
    [[nodiscard]] std::string_view text() const { return m_text ? std::string_view(*m_text) : std::string_view(); }

    friend bool operator==(Label, Label) = default;
    /// The order is not alphabetical, and differs from run to run.
    friend std::strong_ordering operator<=>(Label a, Label b) { return std::compare_three_way()(a.m_text, b.m_text); }

private:
    friend class LabelPool;
    explicit Label(const std::string& text) : m_text(&text) {}

    const std::string* m_text = nullptr;
};

/// Stores each distinct text once. One thread may add texts while others read the labels that they already have.
class LabelPool {
public:
    [[nodiscard]] Label labelOf(std::string_view text) {
        if (text.empty())
            return {};
        const auto found = m_texts.find(text);
        return Label(found == m_texts.end() ? *m_texts.emplace(text).first : *found);
    }

private:
    std::set<std::string, std::less<>> m_texts;
};

/// Returns " (enemies.cpp:88)" for use in a message, or nothing if there is no source.
[[nodiscard]] inline std::string inParentheses(Label source) {
    return source.empty() ? std::string() : " (" + std::string(source.text()) + ")";
}

} // namespace wadwright
