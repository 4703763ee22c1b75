#include "views/panels/name_box.h"

#include <QAbstractItemView>
#include <QComboBox>

namespace wadwright {
namespace {

class NameBox final : public QComboBox {
public:
    void showPopup() override {
        constexpr int margins = 48;
        constexpr int maxWidth = 480;
        view()->setMinimumWidth(std::min(view()->sizeHintForColumn(0) + margins, maxWidth));
        QComboBox::showPopup();
    }
};

} // namespace

QComboBox* makeNameBox(const QString& id, const QString& accessibleName) {
    auto* box = new NameBox;
    box->setObjectName(id);
    box->setAccessibleName(accessibleName);
    box->setMinimumContentsLength(6);
    box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    box->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    return box;
}

} // namespace wadwright
