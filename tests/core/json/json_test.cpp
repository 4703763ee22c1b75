#include "core/json/json.h"
#include "tests/support/registry.h"

#include <cmath>
#include <limits>

namespace wadwright::test {

class JsonTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void printsKeysInOrderAndNumbersOnOneLine() {
        const Json value = Json::object({{"z", std::numeric_limits<std::int64_t>::min()},
                                         {"numbers", Json::array(std::array{0.1F, 32.0F, NAN})},
                                         {"texts", Json::array(std::array{"a\\\n", "é"})},
                                         {"objects", Json::array(std::array{Json::object({{"a", Json::array()}})})},
                                         {"absent", std::optional<int>()}});
        QCOMPARE(QByteArray::fromStdString(value.print()), QByteArray(R"json({
  "z": -9223372036854775808,
  "numbers": [0.1, 32, null],
  "texts": [
    "a\\\n",
    "é"
  ],
  "objects": [
    {
      "a": []
    }
  ],
  "absent": null
}
)json"));
    }

    void aValueOfTheWrongTypeIsEmpty() {
        const Json value = Json::parse(R"({"whole": 3.0, "half": 0.5, "large": 3e9, "word": "3"})").value();
        QCOMPARE(value["whole"].integer(), 3);
        QVERIFY(!value["half"].integer() && !value["large"].integer() && !value["word"].number());
        QVERIFY(!value["whole"].text() && !value["whole"].flag() && value["word"].keys().empty());
        QVERIFY(value.items().empty() && value["word"]["deeper"].isNull() && value["missing"].isNull());
    }

    void theLastOfRepeatedKeysCounts() {
        Json value = Json::parse(R"({"a": 1, "b": 2, "a": 3})").value();
        QCOMPARE(value["a"].integer(), 3);
        value.set("a", 4);
        QCOMPARE(value["a"].integer(), 4);
        value.remove("a");
        QCOMPARE(value.keys(), std::vector<std::string>{"b"});
    }

    void changingACopyLeavesTheOriginal() {
        const Json original = Json::parse(R"({"list": [1]})").value();
        Json list = original["list"];
        list.append(list);
        Json copy = original;
        copy.set("list", list);
        QCOMPARE(copy["list"].print(), "[1, [1]]\n");
        QCOMPARE(original["list"].print(), "[1]\n");
    }

    void errorsGiveTheLineAndTheColumn() {
        VERIFY_ERROR(Json::parse("{\r\n\"é\" 1}"), "line 2, column 5: this is not plain JSON (missing a colon");
        VERIFY_ERROR(Json::parse(std::string("{}\0{}", 5)), "line 1, column 3");
        VERIFY_ERROR(Json::parse(""), "line 1, column 1");
        VERIFY_ERROR(Json::parse(std::string(100'000, '[')), "nested too deeply");
    }
};

WADWRIGHT_TEST(JsonTest);

} // namespace wadwright::test

#include "json_test.moc"
