#include "search/node.hpp"

namespace deduce::search {
namespace {

enum Seed : std::uint64_t { for_secret, for_limits };

/// With few feedbacks the floors lean on this number, so it is worth a scan to have it exactly.
Branching most_parts(const Table& table) {
  const auto feedbacks = static_cast<int>(table.feedbacks().size());
  return table.few_feedbacks() ? table.branching(table.secrets(), {}) : Branching{feedbacks};
}

std::unique_ptr<Questions> questions_of(const Table& table, Mode mode) {
  const bool has_tiles = table.rules().traits().gives_clues;
  return has_tiles && mode != Mode::consistent ? std::make_unique<Questions>(table) : nullptr;
}

std::vector<std::uint64_t> traits_of(const Table& table) {
  std::u16string symbols;
  std::vector<std::uint64_t> traits;
  for (const Secret secret : table.secrets()) {
    std::uint64_t has = 0;
    for (const games::Symbol symbol : games::symbols_of(table.guesses()[secret])) {
      if (symbols.size() < 32 && symbols.find(symbol) == std::u16string::npos) symbols += symbol;
      if (const std::size_t bit = symbols.find(symbol); bit < 32) has |= std::uint64_t{1} << bit;
    }
    traits.push_back(has | ~has << 32U);
  }
  return traits;
}

}  // namespace

Space::Space(const Table& table, Mode mode, Measure measure, bool has_all_codes)
    : table_(table),
      measure_(std::move(measure)),
      questions_(questions_of(table, mode)),
      legality_(table, mode, questions_.get()),
      branching_(most_parts(table)),
      traits_(traits_of(table)),
      estimates_(1) {
  if (has_all_codes && mode == Mode::any && measure_.unit()) relabelling_.emplace(table);
  for (const Secret secret : table.secrets()) {
    secret_keys_.push_back(Key::of(&secret, sizeof secret, for_secret));
    estimates_.push_back(std::llround(256 * usual_cost(secret + 1, table.feedbacks().size())));
  }
  estimates_.push_back(estimates_.back());
  if (table.rules().traits().shares_wins) measure_.share_wins(table);
}

Node Space::complete(Node node) const {
  node.weight = measure_.weight(node.secrets);
  // n secrets never need more than n guesses, so a looser limit is no limit.
  const std::array limits{node.guesses_left >= node.size() ? unlimited : node.guesses_left,
                          node.width};
  node.cost_key = node.key = Key::of(limits.data(), sizeof limits, for_limits);
  for (const Secret secret : node.secrets) node.key += secret_keys_[secret];
  if (!node.legal.all()) node.key += node.legal.key();
  // A narrow search takes guesses in the table's order, so its result depends on their names, and
  // on which of them an excerpt has.
  if (node.width > 0 && node.excerpt != nullptr) {
    node.key += node.excerpt->key;
  }
  if (relabelling_ && node.legal.all() && node.width == 0) {
    node.cost_key += relabelling_->key(node.secrets);
  } else {
    node.cost_key = node.key;
  }
  return node;
}

Node Space::child(const Node& parent, Guess guess, Feedback feedback, Secrets part) const {
  Node node{.secrets = part,
            .guesses_left = parent.guesses_left_after(),
            .width = parent.width,
            .excerpt = parent.excerpt};
  if (mode() != Mode::any) node.legal = legality_.after(parent.legal, guess, feedback, part[0]);
  return complete(std::move(node));
}

Selection Space::selection(const Node& node, std::vector<Guess>& storage) const {
  const Excerpt* excerpt = node.excerpt;
  if (node.legal.all()) {
    return excerpt != nullptr ? Selection{excerpt->guesses, excerpt} : Selection{};
  }
  thread_local std::vector<Guess> room;
  room.resize(std::max(room.size(), table_.guesses().size()));
  Guess* end = room.data();
  for_each_guess(columns(node), [&](Guess column) {
    *end++ = excerpt != nullptr ? excerpt->guesses[column] : column;
  });
  storage.assign(room.data(), end);
  return {storage, excerpt};
}

}  // namespace deduce::search
