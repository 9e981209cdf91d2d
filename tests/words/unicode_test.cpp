#include "words/unicode.hpp"

#include <gtest/gtest.h>

#include <deduce/error.hpp>
#include <random>

namespace deduce::words {
namespace {

TEST(Unicode, TheQuickWayComposesAsThePlainOneDoes) {
  std::mt19937 random(1);
  for (int round = 0; round < 50'000; ++round) {
    std::u32string symbols(1 + random() % 4, 0);
    for (char32_t& symbol : symbols) symbol = static_cast<char32_t>(1 + random() % 0x500);
    // A byte-order mark is dropped, but only by the plain way.
    ASSERT_EQ(normalize(to_utf8(symbols)), normalize(to_utf8(U'\uFEFF' + symbols)));
  }
}

TEST(Unicode, GivesOneFormToEachLetter) {
  EXPECT_EQ(normalize("\ufeffTO\u0308LLI"), U"tölli");
  EXPECT_EQ(normalize("１Ａ，🟩\ufe0f"), U"1a,🟩");
  EXPECT_EQ(normalize("a\u00a0b\u3000c"), U"a b c");
  EXPECT_EQ(normalize("STRAẞE"), U"straße");
  EXPECT_EQ(normalize("ΛΌΓΟΣ"), normalize("λόγος"));
  EXPECT_THROW(normalize("t\xf6lli"), Error);
}

TEST(Unicode, TheAsciiPathAgreesWithTheGeneralOne) {
  for (char byte = ' '; byte <= '~'; ++byte) {
    const std::string text(1, byte);
    EXPECT_EQ(normalize(text) + U"é", normalize(text + "é"));
  }
}

}  // namespace
}  // namespace deduce::words
