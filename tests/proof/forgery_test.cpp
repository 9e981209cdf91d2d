// Each forgery states a wrong result, and would pass if one rule were a little more generous.

#include <gmock/gmock.h>

#include "judge.hpp"

namespace deduce::test {
namespace {

using testing::HasSubstr;

/// In every field, a slash stands for a line break.
struct Forgery {
  std::string feedback = "tiles";
  std::string mode = "any";
  std::string limit = "none";
  std::string penalty = "none";
  std::string turns = "0";
  std::string codes = "bat 1/cat 1/hat 1/mat 1/bch 0/zzz 0/xat 0";  // bch tells all four apart
  std::string opening = "0";
  std::string result = {};

  [[nodiscard]] std::string text() const {
    std::string all = "deduce-certificate 1/feedback " + feedback + "/mode " + mode +
                      "/length 3/limit " + limit + "/penalty " + penalty + "/turns " + turns +
                      "/codes " + std::to_string(1 + std::ranges::count(codes, '/')) + "/" + codes +
                      "/opening " + opening + "/total " + result + "/end/";
    std::ranges::replace(all, '/', '\n');
    return all;
  }
};

const std::string one_by_one = "bat/bgg cat/bgg hat/bgg mat";
const std::string by_probe = "bch/gbb bat/byb cat/bby hat/bbb mat";

void expect_total(const Forgery& honest, check::Cost total) {
  const check::Verdict verdict = judged(honest.text());
  EXPECT_TRUE(verdict.valid) << verdict.sentence;
  EXPECT_EQ(verdict.total, total);
}

void expect_text_rejected(const std::string& text, const std::string& reason) {
  const check::Verdict verdict = judged(text);
  EXPECT_FALSE(verdict.valid) << text;
  EXPECT_THAT(verdict.sentence, HasSubstr(reason));
}

void expect_rejected(const Forgery& forgery, const std::string& reason) {
  expect_text_rejected(forgery.text(), reason);
}

TEST(Forgery, OfPartsLeavesOutTheBestGuess) {
  expect_total({.result = "8/strategy " + by_probe}, 8);
  expect_rejected({.result = "10/strategy " + one_by_one}, "line 17: nothing shows");
}

TEST(Forgery, OfSizeCountsTooFewParts) {
  expect_total({.codes = "bat 1/cat 1/hat 1/mat 1", .result = "10/strategy " + one_by_one}, 10);
  expect_rejected({.codes = "bat 1/cat 1/hat 1/mat 1/bcx 0", .result = "10/strategy " + one_by_one},
                  "nothing shows");
}

TEST(Forgery, OfSizeBorrowsTheFewerPartsOfASubset) {
  expect_rejected({.mode = "hard", .result = "10/strategy " + one_by_one + "/0 bat bgg 6"},
                  "the guess bch");
}

TEST(Forgery, OfCandidatesForgetsTheOtherGuesses) {
  expect_total({.opening = "1/zzz", .result = "12/strategy zzz/bbb " + by_probe}, 12);
  expect_rejected({.opening = "1/zzz", .result = "14/strategy zzz/bbb " + one_by_one}, "guess zzz");
}

TEST(Forgery, OfAClaimIsCaughtAtItsOwnLine) {
  expect_rejected(
      {.opening = "1/zzz", .result = "14/strategy zzz/bbb " + one_by_one + "/0 zzz bbb 10"},
      "line 24: nothing shows");
}

TEST(Forgery, OfAClaimRestsOnItself) {
  expect_rejected({.result = "10/strategy " + one_by_one + "/0 zzz bbb 10/1 zzz bbb 10"},
                  "nothing shows");
  expect_rejected({.result = "10/strategy " + one_by_one + "/1 zzz bbb 10"}, "out of range");
}

TEST(Forgery, OfAClaimBorrowsOneWithFewerGuessesLeft) {
  expect_rejected({.limit = "3", .opening = "1/zzz", .result = "none/0 zzz bbb 8/1 zzz bbb none"},
                  "line 18: nothing shows that the guess zzz");
}

TEST(Forgery, OfAClaimBorrowsOneWithFewerLegalGuesses) {
  const std::string proof = one_by_one + "/0 xat bgg 10";
  expect_total({.mode = "hard", .opening = "1/xat", .result = "14/strategy xat/bgg " + proof}, 14);
  expect_rejected({.mode = "hard", .opening = "1/zzz", .result = "14/strategy zzz/bbb " + proof},
                  "the guess zzz");
}

TEST(Forgery, OfAClaimBorrowsOneWithinTheOpening) {
  const std::string result = "18/strategy zzz/bbb xat/bgg " + one_by_one + "/0 zzz bbb 14";
  expect_rejected({.opening = "2/zzz/xat", .result = result}, "the guess xat");
}

TEST(Forgery, OfIdleGuessesSkipsOneThatMayWin) {
  expect_rejected({.codes = "bat 1/cat 1/zzz 0", .result = "5/strategy zzz/bbb bat/bgg cat"},
                  "the guess bat");
}

TEST(Forgery, OfTheSieveCountsTheWinOnce) {
  expect_rejected({.codes = "bat 1/cat 1/bch 0", .result = "4/strategy bch/gbb bat/byb cat"},
                  "the guess bat");
}

TEST(Forgery, OfSymmetryLinksTheBestGuessToAWorseOne) {
  Forgery forgery{.feedback = "pegs",
                  .codes = "aaa 1/bbb 1/ccc 1/ddd 1/eee 0/fff 0/eff 0/abb 0",
                  .result = "9/strategy abb/1A0B aaa/2A0B bbb/0A0B ccc/0A0B ddd"};
  forgery.result += "/symmetry 1 2 3 c d d c";
  expect_total(forgery, 9);
  for (const auto& [symmetry, reason] : std::map<std::string, std::string>{
           {"1 2 3 a e e a b f f b", "does not hold"},  // it moves secrets
           {"2 1 3", "does not hold"},                  // it leaves the list
           {"1 1 1", "one to one"},
           {"1 2 3 b a", "one to one"},
           {"1 2 3 b a b b a b", "one to one"},
           {"1 2 4", "out of range"},
           {"1 2 3 a", "missing"}}) {
    forgery.result = "10/strategy aaa/0A0B bbb/0A0B ccc/0A0B ddd/symmetry " + symmetry;
    expect_rejected(forgery, reason);
  }
  expect_rejected({.result = "10/strategy " + one_by_one + "/symmetry 1 2 3"}, "only pegs");
}

TEST(Forgery, OfSymmetryIgnoresWeights) {
  expect_rejected({.feedback = "pegs",
                   .penalty = "40",
                   .codes = "aaa 5/bbb 1",
                   .result = "11/strategy bbb/0A0B aaa/symmetry 1 2 3 a b b a"},
                  "does not hold");
}

TEST(Forgery, OfALossGivesUpTheWrongSecret) {
  Forgery game{.limit = "1", .penalty = "40", .codes = "cat 1/bat 5", .result = "46/strategy bat"};
  expect_total(game, 46);
  game.result = "206/strategy cat";
  expect_rejected(game, "the guess bat");
  game.result = "6/strategy bat";
  expect_rejected(game, "stated total");
}

TEST(Forgery, DeniesAStrategyThatExists) {
  expect_total({.limit = "1", .result = "none"}, -1);
  expect_rejected({.limit = "2", .result = "none"}, "the guess bch");
  expect_rejected({.result = "none"}, "nothing shows");
}

TEST(Forgery, OfAStrategyUnderstatesItsTotal) {
  expect_rejected({.result = "7/strategy " + by_probe}, "stated total");
  expect_rejected({.result = "6/strategy bch/gbb bat/byb cat/bby hat"}, "line 22");
  expect_rejected({.result = "8/strategy bch/gbb bat/gbb bat"}, "no secret is left");
  expect_rejected({.codes = "bat 1/cat 1/hat 1/mat 1", .result = "8/strategy " + by_probe},
                  "not listed");
  expect_rejected({.limit = "1", .result = "8/strategy " + by_probe}, "passes the guess limit");
  expect_rejected({.opening = "1/zzz", .result = "8/strategy " + by_probe}, "not the opening");
  for (const char* mode : {"hard", "consistent"}) {
    expect_rejected({.mode = mode, .opening = "1/xat", .result = "12/strategy xat/bgg " + by_probe},
                    "forbids");
  }
}

TEST(Forgery, IgnoresATurn) {
  const std::string turn = "1/qat bgg";
  expect_total({.mode = "hard", .turns = turn, .result = "10/strategy " + one_by_one}, 10);
  expect_rejected({.mode = "hard", .turns = turn, .result = "8/strategy " + by_probe}, "forbids");
  expect_rejected({.limit = "2", .turns = turn, .result = "8/strategy " + by_probe}, "limit");
  expect_rejected({.turns = "1/mat bgg", .result = "8/strategy " + by_probe}, "stated total");
}

TEST(DamagedCertificate, IsRejected) {
  const std::string whole = Forgery{.result = "8/strategy " + by_probe}.text();
  for (std::size_t size = 0; size + 1 < whole.size(); ++size) {
    expect_text_rejected(whole.substr(0, size), "Rejected: line");
  }
  expect_text_rejected(whole + "end\n", "after the end");
  expect_text_rejected(std::string(100'000, 'a'), "too long");
  expect_text_rejected("deduce-certificate 2\n", "version 1");
  expect_rejected({.codes = "b\033t 1", .result = "none"}, "not text");
  expect_rejected({.codes = "bat 1/b,a,t 1", .result = "none"}, "twice");
  expect_rejected({.penalty = "1", .codes = "bat 999999999999999", .result = "1"}, "too large");
}

TEST(DamagedCertificate, CannotTakeMoreMemoryThanAllowed) {
  Forgery forgery{.result = "8/strategy " + by_probe};
  for (int i = 0; i < 5000; ++i) forgery.result += "/0 zzz bbb 1";
  EXPECT_THAT(judged(forgery.text(), 1).sentence, HasSubstr("--memory"));
}

}  // namespace
}  // namespace deduce::test
