#include "formats/strategy_file.hpp"

#include <deduce/error.hpp>
#include <deduce/input.hpp>

#include "position/state.hpp"
#include "words/say.hpp"

namespace deduce {
namespace {

void drop_wins(Strategy& node) {
  std::erase_if(node.next, [](const Strategy& branch) { return branch.guess.empty(); });
  std::ranges::for_each(node.next, drop_wins);
}

/// Both text formats may have commas, but only Selby's has feedback.
StrategyFile read_text_format(std::string_view text) try {
  StrategyFile file{formats::read_tree(text), StrategyFormat::tree};
  file.record =
      std::make_shared<StrategyFile::Record>(StrategyFile::Record{.with_wins = file.strategy});
  drop_wins(file.strategy);
  return file;
} catch (const Error&) {
  formats::Games games = formats::read_leaderboard(text);
  if (games.empty()) throw;
  StrategyFile file{{"", games[0][0], 0, {}}, StrategyFormat::leaderboard};
  file.record =
      std::make_shared<StrategyFile::Record>(StrategyFile::Record{.games = std::move(games)});
  return file;
}

StrategyFile read_any_format(std::string_view text) {
  // The text formats have no braces but in their comments.
  const bool opens_an_object = text.find_first_not_of(" \t\r\n\xEF\xBB\xBF") == text.find('{');
  if (text.find('{') == std::string_view::npos ||
      (!opens_an_object && text.find("\"root\"") == std::string_view::npos)) {
    return read_text_format(text);
  }
  formats::JsonStrategy stored = formats::read_json(text);
  StrategyFile file{
      .strategy = {}, .rules = formats::stored_rules(stored), .weighted = stored.weighted};
  file.strategy = std::move(stored.root);
  file.record = std::make_shared<StrategyFile::Record>(StrategyFile::Record{stored.fingerprint});
  for (const formats::Json& turn : stored.fingerprint["turns"]) {
    const auto& written = turn.get_ref<const std::string&>();
    const std::size_t colon = written.find(':');
    file.turns.push_back(colon == std::string::npos
                             ? read_turn(written)
                             : Turn{written.substr(0, colon), written.substr(colon + 1)});
  }
  return file;
}

}  // namespace

const State& formats::on_one_board(const Position& position) {
  if (position.game().boards() > 1) {
    throw Error(ErrorCode::option_conflict, "a strategy is for one board; leave out --boards");
  }
  if (Internals::of(position).rules().traits().lies) {
    throw Error(ErrorCode::option_conflict,
                position.game().name() +
                    " has no strategy files, since its feedback does not follow from the guess "
                    "and the secret; use `hint` or `simulate`");
  }
  return Internals::of(position);
}

Indices formats::covered_secrets(const State& state, bool weighted) {
  return weighted ? state.candidates() : assumed_secrets(state);
}

std::string write_strategy(const Strategy& strategy, const Position& position,
                           StrategyFormat format, const StrategyOptions& options) {
  const State& state = formats::on_one_board(position);
  if (format == StrategyFormat::leaderboard) {
    return formats::write_leaderboard(strategy, state, options.weighted);
  }
  return format == StrategyFormat::json ? formats::write_json(strategy, state, options.weighted)
                                        : formats::write_tree(strategy, state, options.weighted);
}

StrategyFile read_strategy(std::string_view text) try {
  if (text.size() > limits::file_bytes) {
    throw Error(ErrorCode::too_large, say("the file is longer than {} MiB; give a smaller strategy",
                                          limits::file_bytes >> 20U));
  }
  return read_any_format(text);
} catch (const Error& error) {
  if (error.code() != ErrorCode::bad_input) throw;
  throw Error(ErrorCode::bad_strategy, error.message(), error.place());
}

}  // namespace deduce
