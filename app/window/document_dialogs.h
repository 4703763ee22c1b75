#pragma once

// None of these blocks, and each calls back after its dialog has gone. All their text is plain.

#include "core/base/error.h"
#include "core/game/port.h"
#include "core/map/dialect.h"

#include <QMessageBox>

#include <functional>

namespace wadwright {

struct Question {
    struct Answer {
        QMessageBox::StandardButton button = QMessageBox::Cancel;
        QString text; ///< Empty for the button's own.
    };

    QString title;
    QString text;
    std::vector<Answer> answers; ///< Enter gives the first, and Escape the last.
    bool defaultsToLast = false;
};
void ask(QWidget& parent, const Question& question, std::function<void(QMessageBox::StandardButton)> answered);

/// `chosen` gets a name that a map can have, in upper case.
void askForMapName(QWidget& parent, const QString& title, const QString& text, const std::string& suggested,
                   std::function<void(const std::string&)> chosen);

struct NewMap {
    Map map; ///< An empty one.
    Port port = Port::Doom;
};

/// The same, with a choice of formats and of the ports that read each of them for this game.
void askForNewMap(QWidget& parent, const QString& text, Game game, const NewMap& suggested,
                  std::function<void(const NewMap&)> chosen);

struct ConversionPreview {
    std::vector<std::string> losses;
    std::vector<std::string> warnings;
    Port port = Port::Doom; ///< The one that the result is for.
    PortSet readers;        ///< Those that load its format.
};

/// Tells what a conversion would do, or why there can be none. It is called on another thread.
using ConversionPreviewer = std::function<Result<ConversionPreview>(const Dialect&)>;
void askForConversion(QWidget& parent, const Dialect& now, const Dialect& suggested, ConversionPreviewer preview,
                      std::function<void(const Dialect&)> chosen);

} // namespace wadwright
