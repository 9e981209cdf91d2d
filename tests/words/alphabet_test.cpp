#include "words/alphabet.hpp"

#include <gmock/gmock.h>
#include <utf8proc.h>

#include <deduce/error.hpp>
#include <deduce/limits.hpp>
#include <random>

#include "words/unicode.hpp"

namespace deduce::words {
namespace {

/// The tiles, with a space after each.
std::string cut(std::string_view language, std::string_view text, const Accents& accents = {}) {
  const Alphabet alphabet(language, accents);
  std::string tiles;
  for (const char32_t& tile : alphabet.tiles(text)) tiles += alphabet.text({&tile, 1}) + ' ';
  return tiles;
}

TEST(Alphabet, MakesATileOfEachGraphemeCluster) {
  EXPECT_EQ(cut("", "முகம்"), "மு க ம் ");
  EXPECT_EQ(cut("", "क्षमा"), "क् ष मा ");
  EXPECT_EQ(cut("", "E\u0323\u0301ko\u0308"), "ẹ\u0301 k ö ");
  EXPECT_EQ(cut("", "𐐀𐐩"), "𐐨 𐐩 ");
  EXPECT_EQ(cut("", "한글"), "한 글 ");
  EXPECT_EQ(cut("codepoints", "முகம்"), "ம ு க ம ் ");
}

TEST(Alphabet, FollowsEachLanguage) {
  for (const char* code : {"tr", "az", "TR-tr"}) {
    EXPECT_EQ(cut(code, "IİI\u0307I\u0302ıiÇ"), "ı i i î ı i ç ");
    EXPECT_EQ(cut(code, "SINIR"), "s ı n ı r ");
  }
  EXPECT_EQ(cut("he", "שָׁלוֹםךןףץ"), "ש ל ו מ כ נ פ צ ");
  EXPECT_EQ(cut("el", "ΛΌΓΟΣςΐ"), "λ ο γ ο σ σ ι ");
  EXPECT_EQ(cut("ko", "각와힣ㄱ"), "ㄱ ㅏ ㄱ ㅇ ㅘ ㅎ ㅣ ㅎ ㄱ ");
  EXPECT_EQ(cut("ru", "Ёйи\u0306о\u0301"), "е й й о ");
  EXPECT_EQ(cut("es", "CAÑÓNü"), "c a ñ o n u ");
  for (const char* code : {"fr", "pt", "it"}) EXPECT_EQ(cut(code, "Œæéçã"), "o e a e e c a ");
  for (const char* code : {"", "en", "de", "fi", "sv", "pl"}) {
    EXPECT_EQ(cut(code, "äåłéßœ"), "ä å ł é ß œ ");
  }
  EXPECT_THROW(Alphabet("klingon"), Error);
}

TEST(Alphabet, FoldsAccentsButNoLetterOfItsOwn) {
  EXPECT_EQ(cut("", "Éñøßœ한", {.fold = true}), "e n o ß œ 한 ");
  EXPECT_EQ(cut("", "йїўёமு", {.fold = true}), "й ї ў е மு ");
  EXPECT_EQ(cut("", "añí", {.fold = true, .keep = "Ñ"}), "a ñ i ");
  EXPECT_EQ(cut("de", "äé", {.fold = true}), "ä e ");
  EXPECT_EQ(cut("tr", "Iâ", {.fold = true}), "ı a ");
  EXPECT_EQ(cut("fr", "çœé", {.keep = "çœ"}), "ç œ e ");
  EXPECT_EQ(cut("codepoints", "й", {.fold = true}), "и ");
}

TEST(Alphabet, ReadsWhatItWritesAndAsciiLikeOtherText) {
  const std::vector<std::string> pieces{"I", "i", "İ", "ı", "A",  "z",  "É",  "Œ", "ñ", "Σ", "ς",
                                        "Й", "ё", "ם", "מ", "각", "ㅏ", "மு", "ம்", "𐐀", "-"};
  std::mt19937 random(1);
  for (const Language& language : languages()) {
    for (const bool fold : {false, true}) {
      const Alphabet alphabet(language.code, {.fold = fold});
      for (int trial = 0; trial < 100; ++trial) {
        std::string word;
        for (int piece = 0; piece <= trial % 4; ++piece) word += pieces[random() % pieces.size()];
        const std::u32string tiles = alphabet.tiles(word);
        ASSERT_EQ(alphabet.tiles(alphabet.written(word)), tiles) << language.code << word;
        ASSERT_EQ(alphabet.tiles(alphabet.text(tiles)), tiles) << language.code << word;
        ASSERT_EQ(alphabet.tiles(word + "ß"), tiles + U"ß") << language.code << word;
      }
    }
  }
}

TEST(Alphabet, TakesNoShortCutThatUnicodeWouldNot) {
  for (char32_t symbol = U' '; symbol < 0x600; ++symbol) {
    const bool apart = utf8proc_grapheme_break('a', static_cast<utf8proc_int32_t>(symbol));
    EXPECT_EQ(cluster_size(std::u32string{U'a', symbol}), apart ? 1 : 2) << symbol + 0;
  }
}

TEST(Alphabet, NeverGivesTwoLettersOneNumber) {
  const Alphabet alphabet;
  const std::u32string tamil = alphabet.tiles("மு");
  for (const Language& language : languages()) {
    EXPECT_FALSE(Alphabet::is_letter(Alphabet(language.code).tiles(to_utf8(tamil))[0]));
  }
  std::u32string ideographs;
  for (char32_t at = 0; at < limits::compound_letters; ++at) ideographs.push_back(0x20000 + at);
  EXPECT_THROW(std::ignore = alphabet.tiles(to_utf8(ideographs)), Error);
  EXPECT_EQ(alphabet.text(tamil), "மு");
}

}  // namespace
}  // namespace deduce::words
