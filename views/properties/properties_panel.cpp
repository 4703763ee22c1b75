#include "views/properties/properties_panel.h"

#include "core/geometry/surfaces/surface_id.h"
#include "views/properties/value_edit.h"

#include <QLabel>
#include <QScrollArea>
#include <QVBoxLayout>

namespace wadwright {
namespace {

/// If more elements than this are selected, the fields are not updated during a drag.
constexpr std::size_t maxUpdatedInDrag = 100;

std::size_t sizeOf(const Selection& selection) {
    return selection.vertices.size() + selection.linedefs.size() + selection.sectors.size() + selection.things.size();
}

QString textureFieldNameOf(SurfaceRef surface) {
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

PropertiesPanel::PropertiesPanel(MapSession& session)
    : m_session(session), m_errorLabel(new QLabel), m_emptyLabel(new QLabel), m_scroll(new QScrollArea),
      m_column(new QVBoxLayout) {
    m_errorLabel->setObjectName("properties.refusal");
    m_errorLabel->setTextFormat(Qt::PlainText);
    m_errorLabel->setWordWrap(true);
    m_errorLabel->setMargin(8);
    m_errorLabel->setMinimumWidth(1);
    m_errorLabel->setAutoFillBackground(true);
    QPalette colours;
    colours.setColor(QPalette::Window, QColor(96, 38, 42));
    colours.setColor(QPalette::WindowText, Qt::white);
    m_errorLabel->setPalette(colours);
    m_emptyLabel->setObjectName("properties.empty");
    m_emptyLabel->setText(
        tr("Nothing is selected.\n\nClick a vertex, line, sector or thing in the 2D view, or a wall or "
           "floor in the 3D view, to change it here."));
    m_emptyLabel->setWordWrap(true);
    m_emptyLabel->setMargin(16);
    m_emptyLabel->setAlignment(Qt::AlignCenter);
    m_emptyLabel->setForegroundRole(QPalette::PlaceholderText);

    auto* page = new QWidget;
    page->setLayout(m_column);
    m_column->setContentsMargins(0, 0, 0, 6);
    m_column->setSpacing(0);
    m_column->addWidget(m_emptyLabel);
    m_column->addStretch();
    m_scroll->setWidget(page);
    m_scroll->setWidgetResizable(true);
    m_scroll->setFrameShape(QFrame::NoFrame);
    m_scroll->setMinimumWidth(220);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    // The error label is below the form, so that the fields do not move under the pointer when it appears.
    layout->addWidget(m_scroll, 1);
    layout->addWidget(m_errorLabel);
    m_errorLabel->hide();

    m_refreshTimer.setSingleShot(true);
    m_refreshTimer.callOnTimeout(this, &PropertiesPanel::refresh);
    connect(&session, &MapSession::documentReplaced, this, &PropertiesPanel::clear);
    connect(&session, &MapSession::sceneReplaced, this, [this] {
        const auto& textures = m_session.scene()->textures();
        if (std::exchange(m_textures, textures).lock() != textures)
            clear();
    });
    connect(&session, &MapSession::selectionChanged, this, &PropertiesPanel::onSelectionChanged);
    connect(&session, &MapSession::mapEdited, this, [this] {
        if (m_isActive && (!m_session.document()->isEditing() || sizeOf(m_displayedElements) <= maxUpdatedInDrag))
            m_refreshTimer.start(0);
    });
}

PropertiesPanel::~PropertiesPanel() {
    clear();
}

void PropertiesPanel::setActive(bool active) {
    if (std::exchange(m_isActive, active) == active)
        return;
    if (active) {
        onSelectionChanged();
    } else {
        commitTyping();
        clear();
    }
}

bool PropertiesPanel::isTyping() const {
    return std::ranges::any_of(findChildren<ValueEdit*>(), &ValueEdit::isTyping);
}

bool PropertiesPanel::commitTyping() {
    return std::ranges::all_of(findChildren<ValueEdit*>(), &ValueEdit::commitTyping);
}

void PropertiesPanel::cancelTyping() {
    for (ValueEdit* edit : findChildren<ValueEdit*>())
        edit->cancelTyping();
}

void PropertiesPanel::onSelectionChanged() {
    if (m_isActive && m_isChanging)
        m_refreshTimer.start(0);
    else
        refresh();
}

void PropertiesPanel::refresh() {
    m_refreshTimer.stop();
    if (!m_isActive || !m_session.document())
        return;
    if (std::exchange(m_displayedElements, m_session.selection().elements) != m_displayedElements) {
        cancelTyping();
        showError({});
    }
    std::vector<Section> sections = sectionsOf(*m_session.document(), m_displayedElements);
    if (!std::ranges::equal(sections, m_rowLayouts, {}, &Section::rowLayout))
        rebuild(sections);
    for (std::size_t i = 0; i < sections.size(); ++i) {
        m_forms[i]->elementSet().setElements(std::move(sections[i].elements));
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
        PropertyForm* form =
            makeForm(section, *m_session.document(), m_session.scene()->project(), m_session.location().stored());
        connect(form, &PropertyForm::changing, this, [this] { m_isChanging = true; });
        connect(form, &PropertyForm::changed, this, [this](const QString& errorText) {
            m_isChanging = false;
            showError(errorText);
        });
        m_column->insertWidget(m_column->count() - 1, form);
        form->show();
        m_forms.push_back(form);
        m_rowLayouts.push_back(section.rowLayout);
    }
    m_emptyLabel->setVisible(sections.empty());
    if (auto* fieldToFocus = focusedName.isEmpty() ? nullptr : findChild<QWidget*>(focusedName))
        fieldToFocus->setFocus();
}

void PropertiesPanel::clear() {
    cancelTyping();
    // Qt would move the keyboard focus to the next field, where shortcut keys would be typed as text.
    if (QWidget* focused = m_scroll->widget()->focusWidget())
        focused->clearFocus();
    qDeleteAll(std::exchange(m_forms, {}));
    m_rowLayouts.clear();
    m_emptyLabel->show();
}

void PropertiesPanel::markClickedSurface() {
    const auto& surfaces = m_session.selection().surfaces;
    const QString markedFieldName = surfaces.empty() ? QString() : textureFieldNameOf(SurfaceRef::of(surfaces.back()));
    for (ValueEdit* edit : findChildren<ValueEdit*>()) {
        QFont fieldFont = font();
        fieldFont.setBold(edit->objectName() == markedFieldName);
        // The scrolling is deferred until the rows have been laid out.
        if (fieldFont.bold() && !edit->font().bold())
            QTimer::singleShot(0, edit, [this, edit] { m_scroll->ensureWidgetVisible(edit); });
        edit->setFont(fieldFont);
    }
}

void PropertiesPanel::showError(const QString& errorText) {
    m_errorLabel->setText(errorText);
    m_errorLabel->setVisible(!errorText.isEmpty());
}

} // namespace wadwright
