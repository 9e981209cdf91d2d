#include <gmock/gmock.h>

#include <deduce/sheet.hpp>

#include "support/playing.hpp"

namespace deduce {
namespace {

using testing::HasSubstr;

TEST(Sheets, KeepWordsAsTextInEachFormat) {
  const Position position = test::played({.name = "nerdle", .length = 6});
  const Strategy strategy{"", "4*7=28", 2, {{"bbbbgb", R"(<b>&"\N|)", 1, {}}}};
  const auto sheet = [&](SheetFormat format) { return write_sheet(strategy, position, format); };
  EXPECT_THAT(sheet(SheetFormat::html), HasSubstr(R"(<b>&#60;b&#62;&#38;"\N|</b>)"));
  EXPECT_THAT(sheet(SheetFormat::markdown), HasSubstr(R"(# Play 4\*7=28)"));
  EXPECT_THAT(sheet(SheetFormat::markdown), HasSubstr(R"(| \<b\>\&"\\N\| | 1 |)"));
  EXPECT_THAT(sheet(SheetFormat::dot), HasSubstr(R"([label="<b>&amp;\"\\N|"])"));
}

}  // namespace
}  // namespace deduce
