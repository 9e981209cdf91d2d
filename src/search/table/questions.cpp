#include "search/table/questions.hpp"

#include <bit>
#include <numeric>
#include <optional>

namespace deduce::search {
namespace {

using Question = Questions::Question;

/// Unless one question in so many is idle, nearly all guesses are needed.
constexpr std::size_t asked_per_idle = 10;
constexpr std::size_t sampled_guesses = 128;

/// The guesses that are kept so far: for each question, a bit for each that asks it.
class Askers {
 public:
  Askers(std::size_t questions, std::size_t guesses) : questions_(questions) {
    chunks_.reserve((guesses / chunk_bits + 1) * questions);
  }

  void add(Guess guess, std::span<const Question> questions) {
    const std::size_t bit = guesses_.size() % chunk_bits;
    if (bit == 0) chunks_.resize(chunks_.size() + questions_);
    Chunk* last = &chunks_[chunks_.size() - questions_];
    for (const Question each : questions) last[each][bit / 64] |= std::uint64_t{1} << bit % 64;
    guesses_.push_back(guess);
  }

  void clear() {
    chunks_.clear();
    guesses_.clear();
  }

  /// There must be at least one question.
  [[nodiscard]] std::optional<Guess> one_that_asks(std::span<const Question> questions) const {
    const Chunk* chunks = chunks_.data();
    for (std::size_t first = 0; first < guesses_.size(); first += chunk_bits) {
      Chunk all = chunks[questions[0]];
      for (const Question each : questions.subspan(1)) {
        for (std::size_t i = 0; i < all.size(); ++i) all[i] &= chunks[each][i];
      }
      chunks += questions_;
      if (std::reduce(all.begin(), all.end(), std::uint64_t{0}, std::bit_or{}) == 0) continue;
      const std::size_t word = std::ranges::find_if(all, std::identity{}) - all.begin();
      return guesses_[first + 64 * word + std::countr_zero(all[word])];
    }
    return std::nullopt;
  }

 private:
  static constexpr std::size_t chunk_bits = 1024;
  using Chunk = std::array<std::uint64_t, chunk_bits / 64>;

  std::size_t questions_;
  std::vector<Chunk> chunks_;
  std::vector<Guess> guesses_;
};

}  // namespace

// Each symbol has a question for each place, and then one for each number of copies.
Questions::Questions(const Table& table)
    : table_(table), length_(table.rules().length()), count_(2 * length_) {
  std::vector<Question> firsts;
  asked_.resize(table.guesses().size() * 2 * length_);
  Question* asked = asked_.data();
  for (const Code& guess : table.guesses()) {
    for (std::size_t place = 0; place < length_; ++place) {
      const games::Symbol symbol = guess[place];
      if (symbol >= firsts.size()) firsts.resize(symbol + 1);
      if (firsts[symbol] == 0) firsts[symbol] = std::exchange(count_, count_ + 2 * length_);
      const std::size_t copies = std::count(guess.begin(), guess.begin() + place, symbol);
      asked[place] = firsts[symbol] + place;
      asked[length_ + place] = firsts[symbol] + length_ + copies;
    }
    asked += 2 * length_;
  }
}

/// An idle question gets 0. Where a symbol only ever stands in one place, asking for it there is
/// the same as asking for it at all.
std::vector<Question> Questions::stand_ins_for_questions(Secrets secrets, bool hard) const {
  std::vector<std::uint16_t> yeses(count_);
  for (const Secret secret : secrets) {
    for (const Question each : of(secret)) ++yeses[each];
  }
  std::vector<Question> same(count_);
  for (std::size_t each = 0; each < count_; ++each) {
    if (yeses[each] == 0 || (!hard && yeses[each] == secrets.size())) continue;
    const std::size_t at_all = each - each % (2 * length_) + length_;
    const bool is_same = !hard && each < at_all && yeses[each] == yeses[at_all];
    same[each] = static_cast<Question>(is_same ? at_all : each);
  }
  return same;
}

std::vector<Guess> Questions::stand_ins(Secrets secrets, std::span<const Guess> guesses,
                                        bool hard) const {
  const std::vector<Question> same = stand_ins_for_questions(secrets, hard);
  std::size_t sampled = 0;
  std::size_t idle = 0;
  for (std::size_t at = 0; at < guesses.size(); at += 1 + guesses.size() / sampled_guesses) {
    sampled += 2 * length_;
    for (const Question each : of(guesses[at])) idle += same[each] == 0 ? 1 : 0;
  }
  if (idle * asked_per_idle < sampled) return {};

  // Only a guess with as many questions can have all of another's, so those go first, and of them
  // the candidates.
  const std::size_t stride = 2 * length_ + 1;
  std::vector<Question> live(guesses.size() * stride);
  std::vector<std::vector<std::uint32_t>> groups(2 * stride);
  auto candidate = secrets.begin();
  for (std::uint32_t at = 0; at < guesses.size(); ++at) {
    Question* own = &live[at * stride];
    std::size_t size = 0;
    const std::span<const Question> asked = of(guesses[at]);
    for (std::size_t place = 0; place < length_; ++place) {
      own[size] = asked[place];
      size += same[asked[place]] == asked[place] ? 1 : 0;
      own[size] = same[asked[length_ + place]];
      size += own[size] != 0 ? 1 : 0;
    }
    const bool may_win = candidate != secrets.end() && *candidate == guesses[at];
    candidate += may_win ? 1 : 0;
    if (!table_.is_muted(guesses[at])) groups[2 * size + (may_win ? 1 : 0)].push_back(at);
  }

  std::vector<Guess> found(guesses.begin(), guesses.end());
  Askers askers(count_, guesses.size());
  for (std::size_t group = groups.size(); group-- > 2;) {
    const bool may_win = group % 2 == 1;
    if (hard && may_win) askers.clear();
    for (const std::uint32_t at : groups[group]) {
      const std::span own(&live[at * stride], group / 2);
      const std::optional<Guess> other = may_win ? std::nullopt : askers.one_that_asks(own);
      other ? void(found[at] = *other) : askers.add(guesses[at], own);
    }
  }
  for (const std::uint32_t at : groups[0]) found[at] = guesses[groups[0][0]];
  return found;
}

}  // namespace deduce::search
