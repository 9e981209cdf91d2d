#include "search/table/legal.hpp"

#include <bit>
#include <memory>

#include "search/table/term_rows.hpp"

namespace deduce::search {
namespace {

constexpr std::size_t word_bits = 64;
static_assert(word_bits == kernels::block);

void intersect(GuessSet& set, const GuessSet& other) {
  std::ranges::transform(set, other, set.begin(), std::bit_and{});
}

}  // namespace

GuessSet every_guess_of(const Table& table) {
  GuessSet all(kernels::padded(table.guesses().size()) / word_bits, ~std::uint64_t{0});
  all.back() >>= kernels::padded(table.guesses().size()) - table.guesses().size();
  return all;
}

void list_guesses(const GuessSet& set, std::vector<Guess>& out) {
  out.clear();
  for (std::size_t word = 0; word < set.size(); ++word) {
    for (std::uint64_t bits = set[word]; bits != 0; bits &= bits - 1) {
      out.push_back(static_cast<Guess>(word * word_bits + std::countr_zero(bits)));
    }
  }
}

bool includes(const GuessSet& set, const GuessSet& subset) {
  return set.empty() || std::ranges::equal(set, subset, [](auto outer, auto inner) {
           return (inner & ~outer) == 0;
         });
}

Legality::Legality(const Table& table, Mode mode) : table_(table), mode_(mode) {
  if (mode == Mode::any) return;
  all_ = every_guess_of(table);
  if (mode == Mode::hard) {
    index_symbols();
  } else if (cell_bytes(table.rules()) == 1) {
    prepare_fitting<std::uint8_t>();
  } else {
    prepare_fitting<std::uint16_t>();
  }
}

void Legality::index_symbols() {
  const int length = table_.rules().length();
  for (std::size_t guess = 0; guess < table_.guesses().size(); ++guess) {
    games::for_each_symbol(table_.guesses()[guess], length,
                           [&](games::Symbol symbol, games::Places places) {
                             const auto [entry, is_new] = holders_.try_emplace(symbol);
                             Holders& holders = entry->second;
                             for (int i = 0; is_new && i < length; ++i) {
                               holders.in_place[i] = holders.more_than[i] = GuessSet(all_.size());
                             }
                             for (int place = 0, copies = 0; place < length; ++place) {
                               if ((places >> place & 1) == 0) continue;
                               insert(holders.in_place[place], guess);
                               insert(holders.more_than[copies++], guess);
                             }
                           });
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

GuessSet Legality::after(const GuessSet& legal, Guess guess, Feedback feedback) const {
  GuessSet next = legal.empty() ? all_ : legal;
  if (table_.is_muted(guess)) return next;
  if (mode_ == Mode::consistent) keep_fitting_(guess, feedback, next);
  if (mode_ != Mode::hard) return next;
  for (const games::Demand& demand : table_.rules().demands(table_.guesses()[guess], feedback)) {
    const Holders& holders = holders_.at(demand.symbol);
    if (demand.copies > std::popcount(demand.places)) {
      intersect(next, holders.more_than[demand.copies - 1]);
    }
    for (unsigned places = demand.places; places != 0; places &= places - 1) {
      intersect(next, holders.in_place[std::countr_zero(places)]);
    }
  }
  return next;
}

}  // namespace deduce::search
