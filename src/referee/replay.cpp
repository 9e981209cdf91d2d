#include "referee/replay.hpp"

#include <fmt/format.h>

#include <deduce/error.hpp>
#include <map>

#include "formats/strategy_file.hpp"
#include "position/legality.hpp"
#include "position/state.hpp"
#include "words/say.hpp"

namespace deduce {
namespace {

/// The first few problems of one kind, and a count of the rest.
class Problems {
 public:
  explicit Problems(std::string_view kind) : kind_(kind) {}

  void add(std::string sentence) {
    if (++count_ <= shown) sentences_.push_back(std::move(sentence));
  }

  void report(std::vector<std::string>& out) const {
    out.insert(out.end(), sentences_.begin(), sentences_.end());
    if (count_ > shown) out.push_back(fmt::format("In all there are {} {}.", count_, kind_));
  }

 private:
  static constexpr std::size_t shown = 10;

  std::string_view kind_;
  std::vector<std::string> sentences_;
  std::size_t count_ = 0;
};

class Replay {
 public:
  Replay(const State& state, const ReplayOptions& options)
      : game_(&state.definition()), line_(state), options_(options) {}

  Verdict run(const Strategy& root) {
    const Indices secrets = formats::covered_secrets(line_, options_.weighted);
    verdict_.weighted = options_.weighted;
    verdict_.secrets = secrets.size();
    if (secrets.empty()) verdict_.problems.emplace_back("No secret fits the turns.");
    visit(root, secrets, 1);
    double all = 0;
    for (const Index secret : secrets) all += weight(secret);
    if (all > 0) {
      verdict_.cost /= all;
      verdict_.risk /= all;
    }
    check_guesses_are_listed();
    for (const Problems* kind : {&illegal_, &malformed_, &missed_, &late_}) {
      kind->report(verdict_.problems);
    }
    verdict_.valid = verdict_.problems.empty();
    return verdict_;
  }

 private:
  void visit(const Strategy& node, const Indices& secrets, int depth) {
    const std::optional<Code> guess = game_->spelling.try_read(node.guess);
    if (!guess) {
      illegal_.add(fmt::format("Illegal guess {}: '{:.40}' is not {} {} of this game.", place(),
                               node.guess, game_->spelling.length, game_->spelling.noun));
      miss(secrets);
      return;
    }
    if (!played_.contains(*guess)) played_.emplace(*guess, place());
    if (const auto why = why_mode_forbids(line_, *guess)) {
      illegal_.add(
          fmt::format("Illegal guess {} {}. {}", game_->spelling.spell(*guess), place(), *why));
    }
    const std::map<Feedback, const Strategy*> branches = branches_of(node);
    for (const auto& [feedback, part] : parts_of(*game_, *guess, secrets)) {
      line_.turns.push_back({.guess = *guess, .feedback = {feedback}});
      const auto branch = branches.find(feedback);
      if (feedback == game_->rules->win() && (!options_.lists_wins || branch != branches.end())) {
        for (const Index secret : part) win(secret, depth);
      } else if (branch != branches.end()) {
        visit(*branch->second, part, depth + 1);
      } else {
        miss(part);
      }
      line_.turns.pop_back();
    }
  }

  std::map<Feedback, const Strategy*> branches_of(const Strategy& node) {
    std::map<Feedback, const Strategy*> branches;
    for (const Strategy& branch : node.next) {
      try {
        const Feedback feedback = game_->rules->read(branch.feedback);
        if (branch.guess.empty() != (feedback == game_->rules->win())) {
          throw Error(branch.guess.empty() ? "a line ends without a win" : "a guess follows a win");
        }
        if (!branches.emplace(feedback, &branch).second) {
          throw Error(say("{} has two branches", game_->rules->spell(feedback)));
        }
      } catch (const Error& error) {
        malformed_.add(fmt::format("Bad branch of {} {}: {}.", node.guess, place(), error.what()));
      }
    }
    return branches;
  }

  [[nodiscard]] double weight(Index secret) const {
    return options_.weighted ? game_->weight(secret) : 1;
  }

  void win(Index secret, int depth) {
    constexpr int price_of_loss = 40;
    verdict_.total += depth;
    verdict_.worst = std::max(verdict_.worst, depth);
    const int past_limit = std::max(0, -line_.guesses_left().value_or(0));
    verdict_.cost += weight(secret) *
                     (past_limit == 0 ? depth : std::max(0, depth - past_limit) + price_of_loss);
    if (past_limit == 0) return;
    verdict_.risk += weight(secret);
    if (options_.weighted) return;
    late_.add(fmt::format("Broken limit: {} takes {} guesses, and the limit is {}.",
                          game_->spelling.spell(game_->guesses[secret]), line_.turns.size(),
                          line_.game.max_guesses()));
  }

  void miss(const Indices& secrets) {
    const std::string where = place();
    for (const Index secret : secrets) {
      missed_.add(fmt::format("Missed secret {}: the strategy stops {}.",
                              game_->spelling.spell(game_->guesses[secret]), where));
    }
  }

  /// One pass over the list, which may be far longer than the strategy.
  void check_guesses_are_listed() {
    for (const Code& listed : game_->guesses) played_.erase(listed);
    for (const auto& [guess, where] : played_) {
      if (game_->also_legal && game_->also_legal(guess)) continue;
      illegal_.add(fmt::format("Illegal guess {} {}: it is not among this game's guesses.",
                               game_->spelling.spell(guess), where));
    }
  }

  /// The last few turns of the line being replayed.
  [[nodiscard]] std::string place() const {
    constexpr std::size_t shown = 8;
    const std::vector<CodedTurn>& turns = line_.turns;
    if (turns.empty()) return "at the start";
    std::string text = turns.size() > shown ? "after …" : "after";
    for (std::size_t i = turns.size() - std::min(turns.size(), shown); i < turns.size(); ++i) {
      const Turn turn = line_.spell(turns[i]);
      text += fmt::format(" {}:{}", turn.guess, turn.feedback);
    }
    return text;
  }

  const games::Definition* game_;
  State line_;  ///< only its turns follow the replay
  ReplayOptions options_;
  std::map<Code, std::string> played_;  ///< where each guess is first played
  Verdict verdict_;
  Problems illegal_{"illegal guesses"};
  Problems malformed_{"bad branches"};
  Problems missed_{"missed secrets"};
  Problems late_{"secrets past the limit"};
};

}  // namespace

Verdict replay(const Strategy& strategy, const State& state, const ReplayOptions& options) {
  return Replay(state, options).run(strategy);
}

}  // namespace deduce
