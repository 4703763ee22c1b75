#include "views/inspector/panels/buffers_panel.h"

#include "views/inspector/inspector_text.h"
#include "views/inspector/panels/buffer_rows.h"
#include "views/inspector/panels/element_history_view.h"
#include "views/inspector/panels/element_table.h"
#include "views/inspector/widgets/legend.h"
#include "views/panels/small_widgets.h"
#include "views/panels/text_formatting.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QRegularExpression>
#include <QSplitter>
#include <QStackedWidget>
#include <QStandardItemModel>
#include <QToolButton>

#include <algorithm>

namespace wadwright {
namespace {

/// A trace may have thousands of buffers. Only this many get a strip at a time, around the chosen one.
constexpr std::size_t maxStrips = 48;

/// Parses an offset and returns an element index. "120" is an element index, and "0x1e00" and "7680 B" are byte
/// offsets.
std::optional<std::uint64_t> parseElementIndex(QString text, std::uint32_t elementBytes) {
    static const QRegularExpression separators(R"([\s,.'_])");
    text = text.remove(separators).toLower();
    const bool isHex = text.startsWith("0x");
    const bool isBytes = !isHex && text.endsWith('b');
    bool isNumber = false;
    const std::uint64_t number = text.chopped(isBytes ? 1 : 0).toULongLong(&isNumber, isHex ? 16 : 10);
    return isNumber ? std::optional(isHex || isBytes ? number / elementBytes : number) : std::nullopt;
}

} // namespace

BuffersPanel::BuffersPanel(Playhead& playhead, QWidget* parent)
    : FramePanel(parent), m_tools(new QHBoxLayout), m_colouringBox(new QComboBox), m_bufferBox(new QComboBox),
      m_offsetField(new QLineEdit), m_message(plainLabel("buffers.finding")), m_splitter(new QSplitter(Qt::Vertical)),
      m_rows(new BufferRows(frame())), m_elements(new ElementTable(frame(), "buffers.rows", this)),
      m_history(new ElementHistoryView(playhead, "buffers.history")) {
    auto* pages = new QStackedWidget;
    pages->addWidget(m_elements->view());
    pages->addWidget(m_history);
    pages->setMinimumHeight(m_elements->view()->minimumHeight());
    addTools([pages](bool on) { pages->setCurrentIndex(on ? 1 : 0); });
    m_message->setWordWrap(true);
    m_message->setForegroundRole(QPalette::BrightText);
    m_message->hide();

    m_splitter->addWidget(m_rows);
    m_splitter->addWidget(pages);
    m_splitter->setChildrenCollapsible(false);
    m_splitter->setStretchFactor(1, 1);
    connect(m_rows, &BufferRows::clicked, this, [this](BufferId buffer, std::uint32_t element) {
        select(SharedSelection::at(frame(), buffer, element));
        chooseBuffer(buffer);
    });
    connect(m_rows, &BufferRows::doubleClicked, this, &FramePanel::activated);
    m_elements->view()->setPlaceholder(tr("Click a range, or anything in a view, to see its elements here"));
    connect(m_elements, &ElementTable::chosen, this, [this](BufferId buffer, std::uint32_t element) {
        // The table lists the current selection, so clicking a row must not replace the selection.
        m_rows->reveal(buffer, {element, 1});
        showHistoryOf(element);
    });
    connect(m_elements->view(), &DataTableView::doubleClicked, this, &FramePanel::activated);

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(10, 3, 10, 2);
    layout->setSpacing(2);
    layout->addLayout(m_tools);
    layout->addWidget(m_message);
    layout->addWidget(m_splitter, 1);
}

void BuffersPanel::addTools(const std::function<void(bool)>& showHistory) {
    m_colouringBox->setObjectName("buffers.colouring");
    m_colouringBox->setToolTip(
        tr("How the strips are coloured. Kind distinguishes walls, floors and ceilings, and static from skinned "
           "models. Write heat goes from blue for few writes to yellow for many"));
    m_colouringBox->addItems({tr("By owner"), tr("By material"), tr("By sector"), tr("By kind"), tr("By write heat")});
    auto* legend = new Legend;
    connect(m_colouringBox, &QComboBox::currentIndexChanged, this, [this, legend](int index) {
        legend->setShowsKinds(static_cast<BufferRows::Colouring>(index) == BufferRows::Colouring::Kind);
        m_rows->setColouring(static_cast<BufferRows::Colouring>(index));
    });

    m_bufferBox->setObjectName("buffers.buffer");
    m_bufferBox->setToolTip(tr("The buffer that the table, the history and the Go to field use"));
    m_bufferBox->setMinimumContentsLength(7);
    m_bufferBox->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    connect(m_bufferBox, &QComboBox::currentIndexChanged, this, [this] {
        listBuffers();
        m_rows->showMarks(marks(), false);
        showElements(true);
    });

    m_offsetField->setObjectName("buffers.offset");
    m_offsetField->setPlaceholderText(tr("Go to…"));
    m_offsetField->setToolTip(tr("Type an element index (120) or a byte offset (0x1e00 or 7680 B), then press Enter"));
    m_offsetField->setFixedWidth(fontMetrics().horizontalAdvance("0x000000") + 8);
    connect(m_offsetField, &QLineEdit::returnPressed, this, &BuffersPanel::goToOffset);

    QToolButton* history = toolButton("buffers.showHistory", tr("History"),
                                      tr("Show who wrote, uploaded and freed the selected element, and when"));
    history->setCheckable(true);
    connect(history, &QToolButton::toggled, this, showHistory);

    m_tools->setSpacing(4);
    for (QComboBox* box : {m_colouringBox, m_bufferBox}) {
        box->setFocusPolicy(Qt::TabFocus);
        m_tools->addWidget(box);
    }
    m_tools->addWidget(m_offsetField);
    m_tools->addWidget(history);
    m_tools->addStretch();
    m_tools->addWidget(legend);
    m_tools->addStretch();
}

void BuffersPanel::addSceneTool(QWidget* tool) {
    m_tools->addWidget(tool);
    showOnlyForScene(tool);
}

void BuffersPanel::resizeEvent(QResizeEvent* event) {
    FramePanel::resizeEvent(event);
    m_splitter->setOrientation(width() > 100 * fontMetrics().height() ? Qt::Horizontal : Qt::Vertical);
    m_splitter->setStretchFactor(0, m_splitter->orientation() == Qt::Horizontal ? 1 : 0);
}

BufferId BuffersPanel::chosenBuffer() const {
    return m_bufferBox->currentData().toUInt();
}

void BuffersPanel::chooseBuffer(BufferId buffer) {
    if (const int index = m_bufferBox->findData(buffer); index >= 0)
        m_bufferBox->setCurrentIndex(index);
}

void BuffersPanel::listBuffers() {
    if (frame().buffers.empty())
        return;
    const std::vector<BufferId> ids = displayedBuffersOf(frame());
    std::vector<std::pair<BufferId, QString>> entries;
    entries.reserve(ids.size());
    for (const BufferId id : ids)
        entries.emplace_back(id, titleOf(frame(), id));
    if (std::exchange(m_listed, entries) != entries) {
        const QSignalBlocker blocker(m_bufferBox);
        const QString chosen = m_bufferBox->currentText();
        m_bufferBox->clear();
        for (const auto& [id, title] : entries)
            m_bufferBox->addItem(title, id);
        m_bufferBox->setCurrentText(chosen);
    }
    const std::size_t first = static_cast<std::size_t>(m_bufferBox->currentIndex()) / maxStrips * maxStrips;
    const int oldHeight = m_rows->sizeHint().height();
    m_rows->setBuffers({std::from_range, std::span(ids).subspan(first, std::min(maxStrips, ids.size() - first))});
    if (const int wanted = m_rows->sizeHint().height();
        wanted != oldHeight && m_splitter->orientation() == Qt::Vertical)
        m_splitter->setSizes({wanted, std::max(m_splitter->height() - wanted - m_splitter->handleWidth(), 1)});
}

void BuffersPanel::showChanges(const Frame& before) {
    listBuffers();
    m_rows->showChanges(before);
    // Only Wadwright's own level has materials and sectors.
    for (const auto colouring : {BufferRows::Colouring::Material, BufferRows::Colouring::Sector})
        static_cast<QStandardItemModel*>(m_colouringBox->model())
            ->item(std::to_underlying(colouring))
            ->setEnabled(frame().isOfScene);
}

void BuffersPanel::setDifferences(BufferId buffer, std::vector<Range> elements) {
    m_rows->setDifferences(buffer, std::move(elements));
}

void BuffersPanel::setMessage(const QString& text) {
    m_message->setText(text);
    m_message->setVisible(!text.isEmpty());
}

void BuffersPanel::showSelection(bool isNew) {
    m_rows->showMarks(marks(), isNew);
    const auto marked =
        std::ranges::find_if(m_listed, [this](const auto& entry) { return !marks()[entry.first].empty(); });
    if (isNew && marked != m_listed.end()) {
        const BufferId buffer = selection().element ? selection().element->buffer
                                : marks().slot      ? marks().slot->buffer
                                                    : marked->first;
        chooseBuffer(buffer);
        if (!marks()[buffer].empty())
            m_rows->reveal(buffer, marks()[buffer].front());
    }
    showElements(isNew);
}

void BuffersPanel::showElements(bool isNew) {
    const BufferId buffer = chosenBuffer();
    m_elements->show(buffer, marks()[buffer]);
    if (!isNew)
        return;
    const auto& clicked = selection().element;
    const auto element = clicked && clicked->buffer == buffer ? std::optional(clicked->range.first) : std::nullopt;
    m_elements->mark(element, true);
    showHistoryOf(element || marks()[buffer].empty() ? element : marks()[buffer].front().first);
}

void BuffersPanel::showHistoryOf(std::optional<std::uint32_t> element) {
    const BufferId buffer = chosenBuffer();
    m_history->setElement(
        element.transform([buffer](std::uint32_t first) { return BufferRange{buffer, {first, 1}}; }),
        tr("%1 in %2")
            .arg(toQString(frame()[buffer].settings.describe(element.value_or(0), 1)), titleOf(frame(), buffer)));
}

void BuffersPanel::goToOffset() {
    const BufferId buffer = chosenBuffer();
    const BufferDescription& description = *frame()[buffer].description;
    const auto element = parseElementIndex(m_offsetField->text(), description.elementBytes);
    if (!element) {
        Q_EMIT reported(tr("Type an element index (120) or a byte offset (0x1e00 or 7680 B)"));
    } else if (*element >= description.capacity()) {
        Q_EMIT reported(tr("%1: the buffer ends after %2 elements, or %3 bytes")
                            .arg(titleOf(frame(), buffer), countText(description.capacity()),
                                 countText(std::uint64_t{description.capacity()} * description.elementBytes)));
    } else {
        m_offsetField->clearFocus();
        const Range target{static_cast<std::uint32_t>(*element), 1};
        select(SharedSelection::at(frame(), buffer, target.first));
        chooseBuffer(buffer);
        m_rows->reveal(buffer, target, 8);
    }
}

} // namespace wadwright
