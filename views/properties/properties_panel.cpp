#include "views/properties/properties_panel.h"

#include "core/geometry/surface_id.h"
#include "views/properties/value_edit.h"

#include <QLabel>
#include <QScrollArea>
#include <QVBoxLayout>

namespace wadwright {
namespace {

/// The values of more elements than this do not follow a drag until it ends.
constexpr std::size_t mostFollowedInDrag = 100;

std::size_t sizeOf(const Selection& selection) {
    return selection.vertices.size() + selection.linedefs.size() + selection.sectors.size() + selection.things.size();
}

QString editorOf(SurfaceName surface) {
    const QString side = surface.isBack ? "properties.back." : "properties.front.";
    switch (surface.part) {
    case SurfacePart::Floor: return "properties.texturefloor";
    case SurfacePart::Ceiling: return "properties.textureceiling";
    case SurfacePart::Lower: return side + "texturebottom";
    case SurfacePart::Middle: return side + "texturemiddle";
    case SurfacePart::Upper: return side + "texturetop";
    default: return {};
    }
}

} // namespace

PropertiesPanel::PropertiesPanel(LiveScene& live)
    : m_live(live), m_refusal(new QLabel), m_empty(new QLabel), m_scroll(new QScrollArea), m_column(new QVBoxLayout) {
    m_refusal->setObjectName("properties.refusal");
    m_refusal->setTextFormat(Qt::PlainText);
    m_refusal->setWordWrap(true);
    m_refusal->setMargin(8);
    m_refusal->setMinimumWidth(1);
    m_refusal->setAutoFillBackground(true);
    QPalette colours;
    colours.setColor(QPalette::Window, QColor(96, 38, 42));
    colours.setColor(QPalette::WindowText, Qt::white);
    m_refusal->setPalette(colours);
    m_empty->setObjectName("properties.empty");
    m_empty->setText(tr("Nothing is selected.\n\nClick a vertex, line, sector or thing in the 2D view, or a wall or "
                        "floor in the 3D view, to change it here."));
    m_empty->setWordWrap(true);
    m_empty->setMargin(16);
    m_empty->setAlignment(Qt::AlignCenter);
    m_empty->setForegroundRole(QPalette::PlaceholderText);

    auto* page = new QWidget;
    page->setLayout(m_column);
    m_column->setContentsMargins(0, 0, 0, 6);
    m_column->setSpacing(0);
    m_column->addWidget(m_empty);
    m_column->addStretch();
    m_scroll->setWidget(page);
    m_scroll->setWidgetResizable(true);
    m_scroll->setFrameShape(QFrame::NoFrame);
    m_scroll->setMinimumWidth(220);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    // Below, so that the editors do not move under the pointer when it comes and goes.
    layout->addWidget(m_scroll, 1);
    layout->addWidget(m_refusal);
    m_refusal->hide();

    m_later.setSingleShot(true);
    m_later.callOnTimeout(this, &PropertiesPanel::refresh);
    connect(&live, &LiveScene::documentReplaced, this, &PropertiesPanel::clear);
    connect(&live, &LiveScene::sceneReplaced, this, [this] {
        const auto& textures = m_live.scene()->textures();
        if (std::exchange(m_textures, textures).lock() != textures)
            clear();
    });
    connect(&live, &LiveScene::selectionChanged, this, &PropertiesPanel::takeSelection);
    connect(&live, &LiveScene::mapEdited, this, [this] {
        if (m_isActive && (!m_live.document()->isEditing() || sizeOf(m_shown) <= mostFollowedInDrag))
            m_later.start(0);
    });
}

PropertiesPanel::~PropertiesPanel() {
    clear();
}

void PropertiesPanel::setActive(bool active) {
    if (std::exchange(m_isActive, active) == active)
        return;
    if (active) {
        takeSelection();
    } else {
        finishTyping();
        clear();
    }
}

bool PropertiesPanel::isTyping() const {
    return std::ranges::any_of(findChildren<ValueEdit*>(), &ValueEdit::isTyping);
}

bool PropertiesPanel::finishTyping() {
    return std::ranges::all_of(findChildren<ValueEdit*>(), &ValueEdit::finishTyping);
}

void PropertiesPanel::dropTyping() {
    for (ValueEdit* edit : findChildren<ValueEdit*>())
        edit->dropTyping();
}

void PropertiesPanel::takeSelection() {
    if (m_isActive && m_isChanging)
        m_later.start(0);
    else
        refresh();
}

void PropertiesPanel::refresh() {
    m_later.stop();
    if (!m_isActive || !m_live.document())
        return;
    if (std::exchange(m_shown, m_live.selection().elements) != m_shown) {
        dropTyping();
        showRefusal({});
    }
    std::vector<Section> sections = sectionsOf(*m_live.document(), m_shown);
    if (!std::ranges::equal(sections, m_shapes, {}, &Section::shape))
        rebuild(sections);
    for (std::size_t i = 0; i < sections.size(); ++i) {
        m_forms[i]->subject().setTargets(std::move(sections[i].targets));
        m_forms[i]->setHeading(sections[i].heading);
        m_forms[i]->refresh();
    }
    markClickedSurface();
}

void PropertiesPanel::rebuild(const std::vector<Section>& sections) {
    const QWidget* focused = m_scroll->widget()->focusWidget();
    const QString focusedName = focused && focused->hasFocus() ? focused->objectName() : QString();
    clear();
    for (const Section& section : sections) {
        PropertyForm* form = makeForm(section, *m_live.document(), m_live.scene()->project());
        connect(form, &PropertyForm::changing, this, [this] { m_isChanging = true; });
        connect(form, &PropertyForm::changed, this, [this](const QString& refusal) {
            m_isChanging = false;
            showRefusal(refusal);
        });
        m_column->insertWidget(m_column->count() - 1, form);
        form->show();
        m_forms.push_back(form);
        m_shapes.push_back(section.shape);
    }
    m_empty->setVisible(sections.empty());
    if (auto* successor = focusedName.isEmpty() ? nullptr : findChild<QWidget*>(focusedName))
        successor->setFocus();
}

void PropertiesPanel::clear() {
    dropTyping();
    // Qt would hand the keys to the next editor, where they would be typed and not obeyed.
    if (QWidget* focused = m_scroll->widget()->focusWidget())
        focused->clearFocus();
    qDeleteAll(std::exchange(m_forms, {}));
    m_shapes.clear();
    m_empty->show();
}

void PropertiesPanel::markClickedSurface() {
    const auto& surfaces = m_live.selection().surfaces;
    const QString marked = surfaces.empty() ? QString() : editorOf(SurfaceName::of(surfaces.back()));
    for (ValueEdit* edit : findChildren<ValueEdit*>()) {
        QFont face = font();
        face.setBold(edit->objectName() == marked);
        // Once the rows have been laid out.
        if (face.bold() && !edit->font().bold())
            QTimer::singleShot(0, edit, [this, edit] { m_scroll->ensureWidgetVisible(edit); });
        edit->setFont(face);
    }
}

void PropertiesPanel::showRefusal(const QString& refusal) {
    m_refusal->setText(refusal);
    m_refusal->setVisible(!refusal.isEmpty());
}

} // namespace wadwright
