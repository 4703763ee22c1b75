#include "app/settings/settings_warning.h"

#include "views/panels/notice_bar.h"
#include "views/panels/translate.h"

namespace wadwright {

void warnIfNotStored(NoticeBar& notices, const Result<>& written) {
    if (!written)
        notices.add(
            tr("Your settings may be lost when you quit: %1").arg(QString::fromStdString(written.error().message)));
}

} // namespace wadwright
