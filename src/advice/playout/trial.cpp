#include "advice/playout/trial.hpp"

#include <deduce/hint.hpp>
#include <numeric>

#include "position/legality.hpp"
#include "search/bounds/bounds.hpp"

namespace deduce::advice {
namespace {

constexpr std::size_t max_sampled = 64;
/// A smaller set is met too seldom, and measured too soon, to keep its waste.
constexpr std::size_t min_kept_size = 12;

/// So many candidates are weighed at a turn, and fewer where each is unlikely to win.
constexpr std::size_t max_candidates = 12;
constexpr std::size_t max_long_shots = 3;
constexpr double long_shot = 0.03;

constexpr std::size_t max_probes = 6;

constexpr search::Work score_price = 70;  ///< by the plain rule

}  // namespace

Trial::Trial(const Stage& stage, const Probes& probes, const Code& first, std::uint64_t first_deal)
    : stage_(stage), probes_(probes), first_(first), first_deal_(first_deal) {
  for (const Stage::OpenBoard& board : stage.boards) {
    Set& set = sets_.emplace_back(Set{.members = board.members, .weight = board.weight});
    if (stage.state.game.mode() == Mode::any) continue;
    set.legal.resize(probes.guesses.size());
    std::iota(set.legal.begin(), set.legal.end(), 0);
  }
}

void Trial::play_to(std::size_t games) {
  for (; games_ < games; ++games_) play(first_deal_ + games_);
}

double Trial::risk() const { return std::clamp(losses_ / static_cast<double>(games_), 0.0, 1.0); }

double Trial::error() const {
  const auto count = static_cast<double>(games_);
  return std::sqrt(std::max(squares_ / count - cost() * cost(), 0.0) / (count - 1));
}

// Whether a guess wins is luck, and its chance is known. So each turn takes back what that luck was
// worth, which changes no mean and makes the games differ far less.
void Trial::play(std::uint64_t deal) {
  const std::vector<CodedTurn>& earlier = stage_.state.turns;
  const bool in_sequence = stage_.state.setup().options.sequence;
  std::vector<Seat> seats;
  for (std::size_t open = 0; open < stage_.places.size(); ++open) {
    Seat seat{&sets_[stage_.places[open]], stage_.dealt(deal, open)};
    for (std::size_t i = 0; stage_.board(open).hidden && seat.set && i < earlier.size(); ++i) {
      seat.set = after(seat, earlier[i].guess, 0);
    }
    if (seat.set != nullptr) seats.push_back(seat);
  }
  const int left = stage_.left.value_or(search::unlimited);
  double cost = 0;
  double lost = 0;
  int turn = 0;
  for (; !seats.empty() && turn < left; ++turn) {
    const int spare = left - turn - static_cast<int>(seats.size());
    const auto in_view = std::span(seats).first(in_sequence ? 1 : seats.size());
    const Code guess = turn == 0 ? first_ : choose(in_view, spare);
    double chance_to_miss = 1;
    bool missed = true;
    for (Seat& seat : seats) {
      const bool counts = !in_sequence || &seat == seats.data();
      Set& set = *seat.set;
      const bool is_known = set.members.size() == 1;
      if (counts && !is_known) chance_to_miss *= 1 - branch(set, guess).chance_to_win;
      seat.set = after(seat, guess, deal * 64 + turn);
      if (counts && is_known && seat.set == nullptr) chance_to_miss = 0;
      missed &= !counts || seat.set != nullptr;
    }
    const double luck = chance_to_miss - (missed ? 1 : 0);
    if (spare >= 0) cost += luck * (spare == 0 ? loss_penalty : 1);
    if (spare == 0) lost += luck;
    std::erase_if(seats, [](const Seat& seat) { return seat.set == nullptr; });
  }
  cost += turn + (seats.empty() ? 0 : loss_penalty);
  costs_ += cost;
  squares_ += cost * cost;
  losses_ += lost + (seats.empty() ? 0 : 1);
}

Code Trial::choose(std::span<const Seat> in_view, int spare) {
  for (const Seat& seat : in_view) {
    if (seat.set->members.size() == 1) return stage_.code(seat.set->members[0]);
  }
  spare = std::clamp(spare, 0, 4);
  auto& known = in_view[0].set->choice;
  if (in_view.size() == 1 && known && known->first == spare) return known->second;
  const Formula formula(static_cast<int>(in_view.size()), spare);
  std::vector<const Sample*> samples;
  search::Work price = 0;
  for (const Seat& seat : in_view) {
    price += score_price * (samples.emplace_back(&sample_of(*seat.set))->rows.size() + 1);
  }
  if (stage_.game.rules->traits().lies) price *= 3;
  std::pair<float, Code> best{std::numeric_limits<float>::max(), {}};
  const auto weigh = [&](const std::vector<Code>& guesses) {
    for (const Code& guess : guesses) {
      work_ += price;
      const Prospect prospect = stage_.prospect(guess, samples);
      if (const float score = formula(prospect); score < best.first) best = {score, guess};
      if (prospect.misses == 0) break;  // the later ones are no likelier to win
    }
  };
  weigh(likeliest(in_view));
  if (best.first > formula({.miss = 1, .stuck = 0})) weigh(promising(in_view, formula));
  if (in_view.size() == 1) known = {spare, best.second};
  return best.second;
}

std::vector<Code> Trial::likeliest(std::span<const Seat> in_view) {
  std::vector<std::pair<double, std::uint32_t>> chances;
  for (const Seat& seat : in_view) {
    const std::vector<std::uint32_t>& rows = sample_of(*seat.set).rows;
    for (const std::uint32_t member :
         std::span(rows).first(std::min(rows.size(), max_candidates))) {
      chances.emplace_back(-stage_.weight(member) / seat.set->weight, member);
    }
  }
  std::ranges::sort(chances);
  std::vector<Code> guesses;
  for (const auto& [negated, member] : chances) {
    if (guesses.size() >= (-negated < long_shot ? max_long_shots : max_candidates)) break;
    guesses.push_back(stage_.code(member));
  }
  return guesses;
}

std::vector<Code> Trial::promising(std::span<const Seat> in_view, const Formula& formula) {
  std::vector<const Probes::Waste*> wastes;
  for (const Seat& seat : in_view) {
    if (seat.set->waste.empty()) seat.set->waste = probes_.waste(seat.set->sample, work_);
    wastes.push_back(&seat.set->waste);
  }
  work_ += probes_.guesses.size() * (3 + in_view.size()) / 2;
  const bool all_legal = stage_.state.game.mode() == Mode::any;
  std::vector<Code> guesses;
  for (const Index place : probes_.shortlist(wastes, formula, max_probes,
                                             all_legal ? nullptr : &in_view[0].set->legal)) {
    guesses.push_back(probes_.code(place));
  }
  for (const Seat& seat : in_view) {
    if (seat.set->members.size() < min_kept_size || in_view.size() == 1) {
      seat.set->waste = Probes::Waste();
    }
  }
  return guesses;
}

const Sample& Trial::sample_of(Set& set) {
  if (set.sample.rows.empty()) set.sample = stage_.sample(set.members, set.weight, max_sampled);
  return set.sample;
}

Trial::Branch& Trial::branch(Set& set, const Code& guess) {
  work_ += 30 + 4 * set.branches.size();
  const auto known = std::ranges::find(set.branches, guess, &Branch::guess);
  if (known != set.branches.end()) return *known;
  Branch& made = set.branches.emplace_back(Branch{guess});
  const games::Rules& rules = *stage_.game.rules;
  const Feedback win = rules.win();
  made.scores.reserve(set.members.size());
  for (const std::uint32_t member : set.members) {
    if (made.scores.emplace_back(rules.score(guess, stage_.code(member))) != win) continue;
    made.chance_to_win += stage_.weight(member) / set.weight;
  }
  work_ += 300 + score_price * set.members.size();
  return made;
}

Trial::Set* Trial::after(Seat seat, const Code& guess, std::uint64_t luck) {
  const games::Rules& rules = *stage_.game.rules;
  Set& set = *seat.set;
  if (set.members.size() == 1) return rules.wins(guess, stage_.code(seat.secret)) ? nullptr : &set;
  Branch& split = branch(set, guess);
  Feedback shown =
      split.scores[std::ranges::lower_bound(set.members, seat.secret) - set.members.begin()];
  if (shown == rules.win()) return nullptr;
  std::span<const Feedback> fitting(&shown, 1);
  if (rules.traits().lies) {
    const std::span<const Feedback> lies = stage_.foresight.disguises(shown);
    shown = lies[((luck + 1) * 0x9E3779B97F4A7C15U >> 32U) % lies.size()];
    fitting = stage_.foresight.disguises(shown);
  }
  for (const auto& [feedback, part] : split.parts) {
    if (feedback == shown) return part;
  }
  Set& part = sets_.emplace_back();
  for (std::size_t i = 0; i < set.members.size(); ++i) {
    if (std::ranges::find(fitting, split.scores[i]) == fitting.end()) continue;
    part.weight += stage_.weight(part.storage.emplace_back(set.members[i]));
  }
  part.members = part.storage;
  if (!set.legal.empty() && part.members.size() > 2) {
    work_ += score_price * set.legal.size();
    const Restriction restriction(rules, stage_.state.game.mode(), guess, shown);
    std::ranges::copy_if(set.legal, std::back_inserter(part.legal), [&](std::size_t probe) {
      return restriction.allows(probes_.code(probe));
    });
  }
  work_ += 600 + 3 * set.members.size() * fitting.size();
  return split.parts.emplace_back(shown, &part).second;
}

}  // namespace deduce::advice
