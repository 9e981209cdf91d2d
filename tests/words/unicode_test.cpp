#include "words/unicode.hpp"

#include <gtest/gtest.h>

#include <deduce/error.hpp>

namespace deduce::words {
namespace {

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
