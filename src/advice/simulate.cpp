#include <fmt/format.h>
#include <fmt/ranges.h>

#include <atomic>
#include <deduce/error.hpp>
#include <deduce/simulate.hpp>
#include <map>
#include <mutex>
#include <numeric>
#include <unordered_map>

#include "advice/outlook.hpp"
#include "advice/player.hpp"
#include "formats/opening.hpp"
#include "position/unlisted.hpp"
#include "referee/host.hpp"
#include "search/parallel.hpp"
#include "solve/problem.hpp"
#include "solve/throttle.hpp"
#include "words/say.hpp"

namespace deduce {
namespace {

constexpr std::size_t hardest_shown = 10;

/// Samples of different seeds share no game.
constexpr std::uint64_t seeds_apart = 100'000;
static_assert(seeds_apart >= limits::simulated_games);

/// A secret for each board.
using Deal = Indices;
using Secrets = std::vector<Code>;

/// The entries of the list that are candidates, each once. The others go in `unknown`.
Indices secrets_in(const State& state, const WordList& list, std::vector<std::string>& unknown) {
  const games::Definition& game = state.definition();
  std::unordered_map<Code, std::optional<Index>, games::CodeHash> unplayed;
  for (const Board& board : state.boards) {
    for (const Index secret : *board.candidates) unplayed.emplace(game.guesses[secret], secret);
  }
  Indices secrets;
  for (const Word& word : list.words) {
    const std::optional<Code> code = game.spelling.try_read(word.text);
    const auto found = code ? unplayed.find(*code) : unplayed.end();
    if (found == unplayed.end()) {
      unknown.push_back(word.text);
    } else if (found->second) {
      secrets.push_back(*std::exchange(found->second, std::nullopt));
    }
  }
  return secrets;
}

std::vector<Deal> deal(const State& state, const SimulateOptions& options, Simulation& result) {
  const Indices secrets =
      options.against ? secrets_in(state, *options.against, result.unknown) : state.candidates();
  std::vector<Deal> deals;
  if (state.boards.size() == 1) {
    if (secrets.size() > limits::simulated_games) {
      throw Error(ErrorCode::too_large,
                  say("there are {} games to play and the limit is {}; list some with --against",
                      secrets.size(), limits::simulated_games));
    }
    for (const Index secret : secrets) deals.push_back({secret});
    return deals;
  }
  if (options.games > limits::simulated_games) {
    throw Error(ErrorCode::too_large,
                say("--games is past the limit of {}", limits::simulated_games),
                {.option = "games"});
  }
  if (options.against && secrets.size() < state.boards.size()) {
    throw Error(say("{} has {} possible secrets, too few for {} boards; use a longer list",
                    options.against->name, secrets.size(), state.boards.size()));
  }
  State pool = state;
  Indices listed = secrets;
  std::ranges::sort(listed);
  for (Board& board : pool.boards) {
    auto kept = std::make_shared<Indices>(*board.candidates);
    if (options.against) {
      std::erase_if(*kept,
                    [&](Index secret) { return !std::ranges::binary_search(listed, secret); });
    }
    if (kept->empty()) return {};
    board.candidates = kept;
  }
  Throttle throttle;  // dealing many boards takes seconds
  for (std::uint64_t game = 0; game < options.games; ++game) {
    result.cancelled = options.progress && throttle.due() && !options.progress({});
    if (result.cancelled) return {};
    deals.push_back(draw(pool, options.seed * seeds_apart + game));
  }
  return deals;
}

/// Plays many games at once, and works out each position that they share only once.
class Tournament {
 public:
  Tournament(const State& start, const SimulateOptions& options, const std::vector<Secrets>& deals)
      : player_(start, options.policy), options_(options), deals_(deals), lengths_(deals.size()) {}

  void play(const State& state, const std::vector<std::size_t>& games,
            std::span<const Code> fixed) {
    const Code guess = !fixed.empty() ? fixed[0]
                       : options_.player
                           ? ask_player(state)
                           : player_.choose(state, [&](const Progress&) { return report(); });
    if (cancelled_) return;
    std::map<decltype(CodedTurn::feedback), std::vector<std::size_t>> by_feedback;
    for (const std::size_t game : games) {
      by_feedback[state.scored(guess, deals_[game]).feedback].push_back(game);
    }
    const std::vector<decltype(by_feedback)::value_type> parts(by_feedback.begin(),
                                                               by_feedback.end());
    search::share_loop(parts.size(), [&](std::size_t i) {
      const State next = state.after({guess, parts[i].first});
      if (next.won() || next.nothing_fits()) {  // an unlisted secret takes one more guess
        finish(parts[i].second, static_cast<int>(next.turns.size()) + (next.won() ? 0 : 1));
      } else {
        play(next, parts[i].second, fixed.subspan(fixed.empty() ? 0 : 1));
      }
      return !cancelled_;
    });
  }

  /// Of each whole game, the turns before the start included; 0 if it was not finished.
  [[nodiscard]] const std::vector<int>& lengths() const { return lengths_; }
  [[nodiscard]] bool cancelled() const { return cancelled_; }

 private:
  [[nodiscard]] Code ask_player(const State& state) const {
    if (state.turns.size() >= limits::strategy_depth) {
      throw Error(ErrorCode::too_large,
                  say("the player has not won in {} guesses", limits::strategy_depth));
    }
    const Position position = Internals::wrap(state);
    const std::string guess = options_.player(position);
    if (const auto reason = position.why_illegal(guess)) {
      throw Error(ErrorCode::illegal_guess, "the player's guess: " + *reason, {.word = guess});
    }
    return state.definition().spelling.read(guess);
  }

  void finish(const std::vector<std::size_t>& games, int length) {
    for (const std::size_t game : games) lengths_[game] = length;
    finished_ += games.size();
    report();
  }

  /// False once it is cancelled.
  bool report() {
    const std::scoped_lock lock(mutex_);
    const double done = static_cast<double>(finished_) / static_cast<double>(deals_.size());
    if (options_.progress && throttle_.due() && !options_.progress({.best = {}, .done = done})) {
      cancelled_ = true;
    }
    return !cancelled_;
  }

  advice::Player player_;
  const SimulateOptions& options_;
  const std::vector<Secrets>& deals_;
  std::mutex mutex_;
  std::vector<int> lengths_;
  std::atomic<std::size_t> finished_ = 0;
  Throttle throttle_;
  std::atomic<bool> cancelled_ = false;
};

void sum_up(const State& state, const std::vector<Deal>& deals, const std::vector<int>& lengths,
            bool weighted, Simulation& result) {
  const int left = std::max(depth_left(state), 0);
  double all = 0;
  std::vector<std::pair<int, std::size_t>> played;
  for (std::size_t game = 0; game < deals.size(); ++game) {
    if (lengths[game] == 0) continue;
    const int guesses = lengths[game] - static_cast<int>(state.turns.size());
    ++result.games;
    const auto is_offensive = [&](Index secret) { return state.definition().is_offensive(secret); };
    if (std::ranges::none_of(deals[game], is_offensive)) played.emplace_back(-guesses, game);
    result.total += guesses;
    result.distribution.resize(std::max<std::size_t>(result.distribution.size(), guesses));
    ++result.distribution[guesses - 1];
    result.lost += guesses > left ? 1 : 0;
    const double weight = weighted ? state.definition().weight(deals[game][0]) : 1;
    result.cost += weight * (guesses > left ? left + loss_penalty : guesses);
    all += weight;
  }
  if (all > 0) result.cost /= all;
  std::ranges::sort(played);
  played.resize(std::min(played.size(), hardest_shown));
  for (const auto& [negated, game] : played) {
    std::vector<std::string> secrets;
    for (const Code& code : codes_of(state, deals[game])) {
      secrets.push_back(state.spelling().spell(code));
    }
    result.hardest.push_back({fmt::format("{}", fmt::join(secrets, ",")), -negated});
  }
}

}  // namespace

Simulation simulate(const Position& position, const SimulateOptions& options) {
  const State& state = Internals::of(position);
  if (state.won()) {
    throw Error(ErrorCode::game_over, "the game is already won; leave out the last turn");
  }
  if (!state.turns.empty() && state.hidden(state.boards.size() - 1)) {
    throw Error(ErrorCode::option_conflict,
                "a sequence is simulated from its start; leave the turns out, or give --first");
  }
  const formats::Opening opening = formats::read_opening(position, options.first);
  if (opening.blanks > 0) {
    throw Error(ErrorCode::bad_option, "--first: only solve can fill in _; give a guess there");
  }

  Simulation result;
  const std::vector<Deal> deals = deal(state, options, result);
  std::vector<Secrets> secrets;
  secrets.reserve(deals.size());
  for (const Deal& dealt : deals) secrets.push_back(codes_of(state, dealt));
  if (state.boards.size() == 1 && !state.candidates().empty()) {
    for (const Code& code : unlisted_among(state, result.unknown)) secrets.push_back({code});
    secrets.resize(std::min(secrets.size(), limits::simulated_games));
  }
  if (secrets.empty()) return result;
  search::with_threads(options.player ? 1 : options.threads, [&] {
    Tournament tournament(state, options, secrets);
    std::vector<std::size_t> games(secrets.size());
    std::iota(games.begin(), games.end(), std::size_t{0});
    tournament.play(state, games, opening.fixed);
    sum_up(state, deals, tournament.lengths(), !options.against && state.boards.size() == 1,
           result);
    for (std::size_t game = deals.size(); game < secrets.size(); ++game) {
      const int guesses = tournament.lengths()[game] - static_cast<int>(state.turns.size());
      if (guesses > 0) {
        result.unlisted.push_back({state.spelling().spell(secrets[game][0]), guesses});
      }
    }
    result.cancelled = tournament.cancelled();
  });
  return result;
}

}  // namespace deduce
