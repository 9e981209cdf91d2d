#include "search/table/legal.hpp"

#include <algorithm>

#include "search/table/term_rows.hpp"

namespace deduce::search {
namespace {

constexpr std::size_t word_bits = 64;
static_assert(word_bits == kernels::block);

enum LegalSeed : std::uint64_t { for_only = 10, for_required };

}  // namespace

Legal::Legal(GuessSet only) {
  const Key key = Key::of(only.data(), std::span(only).size_bytes(), for_only);
  only_ = std::make_shared<const Only>(Only{std::move(only), key});
}

Key Legal::key() const {
  Key key = only_ ? only_->key : Key{};
  if (required_[0] != 0) key += Key::of(required_.data(), sizeof required_, for_required);
  return key;
}

bool Legal::includes(const Legal& other) const {
  if (!std::ranges::includes(Questions::in(other.required_), Questions::in(required_))) {
    return false;
  }
  if (!only_ || only_ == other.only_) return true;
  return other.only_ &&
         std::ranges::equal(only_->guesses, other.only_->guesses,
                            [](auto outer, auto inner) { return (inner & ~outer) == 0; });
}

Legality::Legality(const Table& table, Mode mode, const Questions* questions)
    : table_(table), mode_(mode), questions_(questions) {
  if (mode == Mode::hard) {
    askers_ = askers_among(table.every_guess());
  } else if (mode == Mode::consistent) {
    cell_bytes(table.rules()) == 1 ? prepare_fitting<std::uint8_t>()
                                   : prepare_fitting<std::uint16_t>();
  }
}

template <typename Cell>
void Legality::prepare_fitting() {
  const auto rows = std::make_shared<TermRows<Cell>>(table_.rules(), table_.guesses(),
                                                     table_.guesses(), Columns::secrets);
  keep_fitting_ = [rows](Guess guess, Feedback feedback, GuessSet& set) {
    std::array<Cell, word_bits> cells{};
    for (std::size_t word = 0; word < set.size(); ++word) {
      if (set[word] == 0) continue;
      rows->write(guess, word * word_bits, word_bits, cells.data());
      std::uint64_t fitting = 0;
      for (std::uint64_t bits = set[word]; bits != 0; bits &= bits - 1) {
        fitting |= cells[std::countr_zero(bits)] == feedback ? bits & -bits : 0;
      }
      set[word] = fitting;
    }
  };
}

// Hard mode demands the questions that have had a yes. The secret says yes to the earlier ones too.
Legal Legality::after(const Legal& legal, Guess guess, Feedback feedback, Secret secret) const {
  if (mode_ == Mode::any || table_.is_muted(guess)) return legal;
  if (mode_ == Mode::consistent) {
    GuessSet fitting = columns(legal, nullptr);
    keep_fitting_(guess, feedback, fitting);
    return Legal(std::move(fitting));
  }
  Legal next = legal;
  const std::span<const Questions::Question> asked = questions_->of(guess);
  const std::span<const Questions::Question> answered = questions_->of(secret);
  const std::size_t length = asked.size() / 2;
  const auto require = [&](Questions::Question question) {
    const auto known = Questions::in(next.required_);
    const auto at =
        next.required_.begin() + (std::ranges::lower_bound(known, question) - known.begin());
    if (*at == question) return;
    std::shift_right(at, next.required_.begin() + known.size() + 1, 1);
    *at = question;
  };
  for (std::size_t place = 0; place < length; ++place) {
    if (asked[place] == answered[place]) require(asked[place]);
    const Questions::Question copy = asked[length + place];
    if (std::ranges::count(answered.subspan(length), copy) > 0) require(copy);
  }
  return next;
}

GuessSet Legality::askers_among(std::span<const Guess> guesses) const {
  if (mode_ != Mode::hard) return {};
  const std::size_t stride = kernels::padded(guesses.size());
  GuessSet askers = no_guess_of(questions_->count() * stride);
  for (std::size_t i = 0; i < guesses.size(); ++i) {
    for (const Questions::Question each : questions_->of(guesses[i])) {
      insert(askers, each * stride + i);
    }
  }
  return askers;
}

GuessSet Legality::columns(const Legal& legal, const Excerpt* excerpt) const {
  GuessSet set = !legal.only_         ? every_guess_of(table_.columns(excerpt))
                 : excerpt == nullptr ? legal.only_->guesses
                                      : no_guess_of(table_.columns(excerpt));
  if (legal.only_ && excerpt != nullptr) {
    for_each_guess(legal.only_->guesses, [&](Guess guess) {
      if (excerpt->has(guess)) insert(set, excerpt->columns[guess]);
    });
  }
  const std::span askers(excerpt != nullptr ? excerpt->askers : askers_);
  for (const Questions::Question each : Questions::in(legal.required_)) {
    std::ranges::transform(set, askers.subspan(each * set.size()), set.begin(), std::bit_and{});
  }
  return set;
}

}  // namespace deduce::search
