#include <map>

#include "position/unlisted.hpp"
#include "referee/causes.hpp"
#include "referee/known_letters.hpp"

namespace deduce {
namespace {

using games::Symbol;

// These bound the work, whatever the list and its alphabet.
constexpr std::size_t most_examples = 3000;
constexpr std::size_t most_letters = 60;
constexpr std::size_t most_beginnings = 1000;

/// How the likeliest answers are spelt: which letter follows which, at each place.
class LetterPairs {
 public:
  explicit LetterPairs(const games::Definition& game) {
    const std::size_t step = game.weights.empty() ? game.secrets.size() / most_examples + 1 : 1;
    for (std::size_t rank = 0; rank < std::min(game.secrets.size(), step * most_examples);
         rank += step) {
      Symbol previous = 0;
      int place = 0;
      for (const Symbol letter : games::symbols_of(game.guesses[game.secrets[rank]])) {
        ++followers_[{place++, previous}][letter];
        ++uses_[previous = letter];
        ++all_uses_;
      }
    }
  }

  [[nodiscard]] std::set<Symbol> commonest() const {
    std::vector<std::pair<Symbol, int>> ranked(uses_.begin(), uses_.end());
    std::ranges::stable_sort(ranked, std::greater{}, &std::pair<Symbol, int>::second);
    ranked.resize(std::min(ranked.size(), most_letters));
    std::set<Symbol> letters;
    for (const auto& [letter, uses] : ranked) letters.insert(letter);
    return letters;
  }

  /// The letter's overall share counts as a few more examples, so that nothing is impossible.
  [[nodiscard]] double chance(int place, Symbol previous, Symbol letter) const {
    constexpr double imagined = 5;
    const auto uses = uses_.find(letter);
    double these = imagined * (uses == uses_.end() ? 1 : uses->second) / all_uses_;
    double all = imagined;
    if (const auto seen = followers_.find({place, previous}); seen != followers_.end()) {
      for (const auto& [follower, count] : seen->second) {
        these += follower == letter ? count : 0;
        all += count;
      }
    }
    return these / all;
  }

 private:
  std::map<std::pair<int, Symbol>, std::map<Symbol, int>> followers_;
  std::map<Symbol, int> uses_;
  int all_uses_ = 0;
};

struct Beginning {
  Code word;  ///< with its later greens too
  double chance;
};

}  // namespace

double chance_that_a_new_word_fits(const State& state, int board) {
  const KnownLetters known(state, board);
  const LetterPairs pairs(state.definition());
  std::set<Symbol> letters = pairs.commonest();
  for (const auto& [letter, copies] : known.least) letters.insert(letter);
  letters.insert(Symbol{0xFFFF});  // for a letter that no answer has

  const int length = state.rules().length();
  auto empty_places = std::count(known.greens.begin(), known.greens.begin() + length, 0);
  std::vector<Beginning> beginnings{{known.greens, 1}};
  for (int place = 0; place < length; ++place) {
    const Symbol green = known.greens[place];
    empty_places -= green == 0 ? 1 : 0;
    std::vector<Beginning> longer;
    for (auto [word, chance] : beginnings) {
      const Symbol previous = place > 0 ? word[place - 1] : Symbol{0};
      for (const Symbol letter : letters) {
        word[place] = 0;
        if (green != 0 ? letter != green : !known.allows(word, place, letter)) continue;
        word[place] = letter;
        if (known.lacking(word) > empty_places) continue;
        longer.push_back({word, chance * pairs.chance(place, previous, letter)});
      }
    }
    std::ranges::stable_sort(longer, std::greater{}, &Beginning::chance);
    longer.resize(std::min(longer.size(), most_beginnings));
    beginnings = std::move(longer);
  }
  double total = 0;
  for (const auto& [word, chance] : beginnings) {
    total += fits_turns(state, board, word) ? chance : 0;
  }
  return total;
}

}  // namespace deduce
