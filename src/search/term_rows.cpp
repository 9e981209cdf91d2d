#include "search/term_rows.hpp"

#include <algorithm>

#include "search/parallel.hpp"

namespace deduce::search {
namespace {

using games::Places;
using games::Symbol;

/// A symbol's places in one code or column, and the number that goes with them.
struct Occurrence {
  Places places;
  std::uint32_t index;
};

struct SymbolUse {
  std::vector<Occurrence> terms;    ///< each different way that it occurs in the rows
  std::vector<Occurrence> columns;  ///< each column that has it
};

}  // namespace

template <typename Cell>
TermRows<Cell>::TermRows(const games::Rules& rules, std::span<const Code> rows,
                         std::span<const Code> columns, Columns side)
    : width_(kernels::padded(columns.size())), recipes_(rows.size()) {
  std::vector<SymbolUse> uses(1);  // the first is for symbols that no row has
  std::vector<std::uint16_t> use_of;
  std::uint32_t term_count = 0;
  for (std::size_t row = 0; row < rows.size(); ++row) {
    games::for_each_symbol(rows[row], rules.length(), [&](Symbol symbol, Places places) {
      if (symbol >= use_of.size()) use_of.resize(symbol + 1);
      if (use_of[symbol] == 0) {
        use_of[symbol] = static_cast<std::uint16_t>(uses.size());
        uses.emplace_back();
      }
      std::vector<Occurrence>& terms = uses[use_of[symbol]].terms;
      auto term = std::ranges::find(terms, places, &Occurrence::places);
      if (term == terms.end()) term = terms.insert(term, {places, term_count++});
      recipes_[row].terms[recipes_[row].count++] = term->index;
    });
  }
  for (std::uint32_t column = 0; column < columns.size(); ++column) {
    games::for_each_symbol(columns[column], rules.length(), [&](Symbol symbol, Places places) {
      if (symbol < use_of.size()) uses[use_of[symbol]].columns.push_back({places, column});
    });
  }

  terms_ = allocate<Cell>(term_count * width_);
  share_all(uses.size(), [&](std::size_t symbol) {
    const SymbolUse& use = uses[symbol];
    std::vector<Places> seen;
    std::vector<bool> is_seen(std::size_t{1} << rules.length());
    for (const Occurrence& column : use.columns) {
      if (!is_seen[column.places]) seen.push_back(column.places);
      is_seen[column.places] = true;
    }
    std::vector<Cell> values(is_seen.size());
    for (const Occurrence& term : use.terms) {
      for (const Places places : seen) {
        values[places] =
            static_cast<Cell>(side == Columns::guesses ? rules.term(places, term.places)
                                                       : rules.term(term.places, places));
      }
      Cell* cells = terms_.get() + term.index * width_;
      std::fill_n(cells, width_, Cell{0});
      for (const Occurrence& column : use.columns) cells[column.index] = values[column.places];
    }
  });
}

template <typename Cell>
void TermRows<Cell>::write(std::size_t row, std::size_t first, std::size_t count, Cell* out) const {
  const Recipe& recipe = recipes_[row];
  std::array<const Cell*, limits::longest_code> terms{};
  for (std::size_t i = 0; i < recipe.count; ++i) {
    terms[i] = terms_.get() + recipe.terms[i] * width_ + first;
  }
  kernels::fastest<Cell>().add({terms.data(), recipe.count}, count, out);
}

template class TermRows<std::uint8_t>;
template class TermRows<std::uint16_t>;

}  // namespace deduce::search
