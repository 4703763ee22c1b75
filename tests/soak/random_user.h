#pragma once

#include "tests/gui/editor.h"

#include <random>

namespace wadwright::test {

/// Uses the window at random. The seed decides which actions are tried, but the level's clock runs in real time.
class RandomUser {
public:
    RandomUser(Editor& editor, unsigned seed);

    /// Opens a map, discarding any edits to the current one.
    void open(const QString& file, const std::string& map = {});
    /// Fills everything that grows on first use. It draws with each shader variant, which is compiled when first used,
    /// and then draws the heaviest frames, because QRhi keeps its command lists at the largest size they have reached.
    /// It also fills the menus and labels that start empty.
    void fillCaches();
    /// Opens the demo level or a random map of Freedoom or FreeDM.
    void openRandomMap();
    /// Makes an edit, uses the mouse, runs a command or shows a panel, and waits until the result has been drawn.
    void doRandomAction();
    /// Cancels the current mouse gesture and clears the selection.
    void cancelAndDeselect();
    /// Returns the window to a fixed state: the demo level is open, the options have their initial values, and every
    /// panel and menu has been shown once.
    void resetWindow();

private:
    int randomBelow(int limit) { return static_cast<int>(m_random() % static_cast<unsigned>(limit)); }
    QPoint randomPointIn(const QWidget& view);
    void edit();
    void useMouse(QWidget& view);
    void triggerRandomAction(const QStringList& patterns);
    [[nodiscard]] QStringList tabTitles() const;
    void showRandomTab();
    void waitForWindow();

    Editor& m_editor;
    std::mt19937 m_random;
    std::vector<std::pair<QAction*, bool>> m_options; ///< Holds each checkable action with its initial state.
};

} // namespace wadwright::test
