#pragma once

// These dialogs do not block. Each calls its callback after it has closed. Their text is never interpreted as HTML.

#include "core/base/error.h"
#include "core/game/port.h"
#include "core/map/dialect.h"

#include <QMessageBox>

#include <functional>

namespace wadwright {

struct Question {
    struct Answer {
        QMessageBox::StandardButton button = QMessageBox::Cancel;
        QString text; ///< If this is empty, the button keeps its standard text.
    };

    QString title;
    QString text;
    /// Escape chooses the last answer. Enter chooses the first, unless `defaultsToLast` is set.
    std::vector<Answer> answers;
    bool defaultsToLast = false;
};
void ask(QWidget& parent, const Question& question, std::function<void(QMessageBox::StandardButton)> answered);

/// `chosen` receives a valid map name, in upper case.
void askForMapName(QWidget& parent, const QString& title, const QString& text, const std::string& suggested,
                   std::function<void(const std::string&)> chosen);

struct NewMap {
    Map map; ///< The map has no elements yet.
    Port port = Port::Doom;
};

/// Asks for a map name, a map format, and one of the ports that read that format for this game.
void askForNewMap(QWidget& parent, const QString& text, Game game, const NewMap& suggested,
                  std::function<void(const NewMap&)> chosen);

struct ConversionPreview {
    std::vector<std::string> losses;
    std::vector<std::string> warnings;
    Port port = Port::Doom; ///< The converted map targets this port.
    PortSet readers;        ///< These ports can load the new format.
};

/// Returns what a conversion would do, or an error if it is impossible. It is called on a worker thread.
using ConversionPreviewer = std::function<Result<ConversionPreview>(const Dialect&)>;
void askForConversion(QWidget& parent, const Dialect& current, const Dialect& suggested, ConversionPreviewer preview,
                      std::function<void(const Dialect&)> chosen);

} // namespace wadwright
