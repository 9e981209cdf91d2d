#include "search/table/term_rows.hpp"

#include <algorithm>
#include <map>
#include <unordered_map>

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
    : width_(kernels::padded(columns.size())),
      recipes_(rows.size()),
      win_(static_cast<Cell>(rules.win())) {
  if (rules.traits().by_place) {
    make_place_terms(rules, rows, columns, side);
  } else {
    make_symbol_terms(rules, rows, columns, side);
  }
  if (rules.traits().terms_miss_wins) find_wins(rules, rows, columns);
}

template <typename Cell>
void TermRows<Cell>::make_symbol_terms(const games::Rules& rules, std::span<const Code> rows,
                                       std::span<const Code> columns, Columns side) {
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
void TermRows<Cell>::make_place_terms(const games::Rules& rules, std::span<const Code> rows,
                                      std::span<const Code> columns, Columns side) {
  std::map<std::pair<int, Symbol>, std::uint32_t> indices;
  for (std::size_t row = 0; row < rows.size(); ++row) {
    for (int place = 0; place < rules.length(); ++place) {
      recipes_[row].terms[recipes_[row].count++] =
          indices.try_emplace({place, rows[row][place]}, indices.size()).first->second;
    }
  }
  terms_ = allocate<Cell>(indices.size() * width_);
  for (const auto& [term, index] : indices) {
    const auto [place, own] = term;
    Cell* cells = terms_.get() + index * width_;
    for (const Code& column : columns) {
      *cells++ =
          static_cast<Cell>(side == Columns::guesses ? rules.place_term(place, column[place], own)
                                                     : rules.place_term(place, own, column[place]));
    }
    std::fill_n(cells, width_ - columns.size(), Cell{0});
  }
}

template <typename Cell>
void TermRows<Cell>::find_wins(const games::Rules& rules, std::span<const Code> rows,
                               std::span<const Code> columns) {
  std::unordered_map<Code, std::vector<std::uint32_t>, games::CodeHash> rows_of;
  for (std::uint32_t row = 0; row < rows.size(); ++row) {
    rows_of[rules.winning_form(rows[row])].push_back(row);
  }
  wins_.resize(rows.size());
  for (std::uint32_t column = 0; column < columns.size(); ++column) {
    const auto found = rows_of.find(rules.winning_form(columns[column]));
    if (found == rows_of.end()) continue;
    for (const std::uint32_t row : found->second) wins_[row].push_back(column);
  }
}

template <typename Cell>
void TermRows<Cell>::write(std::size_t row, std::size_t first, std::size_t count, Cell* out) const {
  const Recipe& recipe = recipes_[row];
  std::array<const Cell*, limits::longest_code> terms{};
  for (std::size_t i = 0; i < recipe.count; ++i) {
    terms[i] = terms_.get() + recipe.terms[i] * width_ + first;
  }
  kernels::fastest<Cell>().add({terms.data(), recipe.count}, count, out);
  if (wins_.empty()) return;
  for (const std::uint32_t column : wins_[row]) {
    if (column >= first && column < first + count) out[column - first] = win_;
  }
}

template class TermRows<std::uint8_t>;
template class TermRows<std::uint16_t>;

}  // namespace deduce::search
