#include "app/cli/output.h"

#include "core/archive/file_io.h"
#include "core/save/overwrite_protection.h"

#include <QBuffer>
#include <QFileInfo>
#include <QImage>

#include <cstdio>
#include <ranges>

namespace wadwright {
namespace {

void print(std::FILE* stream, std::string_view text) {
    std::string safe(text);
    for (char& letter : safe)
        if (letter != '\n' && letter != '\t' && static_cast<unsigned char>(letter) < ' ')
            letter = '?';
    std::fwrite(safe.data(), 1, safe.size(), stream);
    std::fflush(stream);
}

} // namespace

void printText(std::string_view text) {
    print(stdout, text);
}

void printJson(const Json& object) {
    // JSON must be UTF-8, and QString replaces any bytes from a user's file that are not.
    print(stdout, QString::fromStdString(object.print()).toStdString());
}

void printMessage(std::string_view message) {
    print(stderr, formatted("wadwright: {}\n", message));
}

void printWarnings(std::span<const std::string> warnings) {
    for (const std::string& warning : warnings)
        printMessage("warning: " + warning);
}

Json jsonOf(const QStringList& texts) {
    return Json::array(texts | std::views::transform(&QString::toStdString));
}

std::string counted(std::uint64_t count, std::string_view noun) {
    return formatted("{} {}{}", count, noun, count == 1 ? "" : "s");
}

Result<> checkPictureName(const QString& path, bool force) {
    if (!QStringList{"png", "jpg", "jpeg", "bmp"}.contains(QFileInfo(path).suffix().toLower()))
        return fail("{}: an image file's name must end in .png, .jpg or .bmp", path.toStdString());
    return force ? Result<>() : checkNotWadOrArchive(path);
}

Result<> savePicture(const QImage& picture, const QString& path) {
    QBuffer encoded;
    if (!picture.save(&encoded, qPrintable(QFileInfo(path).suffix().toLower())))
        return fail("{}: the image could not be encoded", path.toStdString());
    return saveFile(path, encoded.data());
}

} // namespace wadwright
