#include "app/window/iwad_bar.h"

#include "app/dialogs/file_dialogs.h"

#include <QFileInfo>
#include <QHBoxLayout>
#include <QLabel>
#include <QPushButton>

namespace wadwright {

Result<> checkIwad(const QString& path) {
    return Wad::open(path).and_then([&](const auto& wad) -> Result<> {
        if (!wad->isGame())
            return fail("{} is not a game's IWAD (such as doom2.wad or freedoom2.wad)",
                        QFileInfo(path).fileName().toStdString());
        return {};
    });
}

IwadBar::IwadBar(const MapSession& session, SceneLoader& loader, bool mayShow) : m_mayShow(mayShow) {
    setObjectName("iwad.bar");
    setAutoFillBackground(true);
    setBackgroundRole(QPalette::Highlight);
    auto* text = new QLabel;
    text->setWordWrap(true);
    text->setMinimumWidth(1);
    auto* choose = new QPushButton(tr("Choose IWAD…"));
    choose->setObjectName("iwad.choose");
    auto* later = new QPushButton(tr("Not Now"));
    later->setObjectName("iwad.later");
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(10, 4, 4, 4);
    row->addWidget(text, 1);
    row->addWidget(choose);
    row->addWidget(later);
    hide();

    connect(choose, &QPushButton::clicked, this, &IwadBar::ask);
    connect(later, &QPushButton::clicked, this, [this] {
        m_mayShow = false;
        hide();
    });
    const auto updateBar = [this, text, &session] {
        const Game game = session.project()->tables.game;
        text->setText(tr("No IWAD was found. This map takes its textures and things from one, such as %1.")
                          .arg(game == Game::Heretic ? tr("heretic.wad or the free blasphem.wad")
                               : game == Game::Hexen ? QString("hexen.wad")
                                                     : tr("doom2.wad or the free freedoom2.wad")));
        setVisible(m_mayShow && session.project()->iwad.isEmpty());
    };
    connect(&loader, &SceneLoader::loaded, this, updateBar);
    connect(&loader, &SceneLoader::projectChanged, this, updateBar);
}

void IwadBar::ask() {
    askForIwad(*window(), [this](const QString& path) { Q_EMIT chosen(path); });
}

} // namespace wadwright
