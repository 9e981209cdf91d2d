#include <fmt/format.h>

#include <deduce/error.hpp>
#include <deduce/limits.hpp>
#include <deduce/word_list.hpp>
#include <utility>

#include "words/layout.hpp"
#include "words/table.hpp"
#include "words/weights.hpp"

namespace deduce {
namespace {

using words::Row;

void add_word(WordList& list, const Row& row, std::string_view text) {
  words::check_entry(list.name, row.line, text);
  if (list.words.size() == limits::list_words) words::refuse_long_list(list.name, row.line);
  if (!text.empty()) list.words.push_back({.text = std::string(text)});
}

void add_rows(WordList& list, const words::Layout& layout) {
  std::vector<words::WeightCell> weight_cells;
  bool weighted = false;
  list.words.reserve(layout.rows.size());
  for (const Row& row : layout.rows) {
    if (!layout.word_column) {
      for (const std::string_view cell : row.cells) add_word(list, row, cell);
      continue;
    }
    add_word(list, row, row.cell(*layout.word_column));
    if (!layout.weight_column || weight_cells.size() == list.words.size()) continue;
    weight_cells.push_back({row.line, row.cell(*layout.weight_column)});
    weighted = weighted || !weight_cells.back().text.empty();
  }
  if (!weighted) return;
  const std::vector<double> weights = words::read_weights(weight_cells, list.name);
  for (std::size_t word = 0; word < weights.size(); ++word) list.words[word].weight = weights[word];
}

}  // namespace

WordList read_word_list(std::string_view text, std::string name) {
  WordList list{.name = std::move(name), .words = {}};
  const words::Table table(text, list.name);
  if (!table.rows().empty()) add_rows(list, words::find_layout(table.rows(), list.name));
  if (list.words.empty()) {
    throw Error(fmt::format("{}: the list is empty; put one word on each line", list.name));
  }
  return list;
}

}  // namespace deduce
