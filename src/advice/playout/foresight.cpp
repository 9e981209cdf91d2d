#include "advice/playout/foresight.hpp"

#include <bit>
#include <deduce/hint.hpp>
#include <utility>

#include "search/bounds/bounds.hpp"

namespace deduce::advice {
namespace {

using games::Feedback;

// Sizes from 1 to 2^24 are looked up by a float's leading bits, 16 to each power of two.
constexpr unsigned size_shift = 19;
constexpr std::uint32_t first_size = std::bit_cast<std::uint32_t>(1.0F) >> size_shift;
constexpr std::uint32_t size_count = 16 * 25;

struct Share {
  float share = 0;
  float squares = 0;
  float top = 0;
};

/// The parts of a guess, by feedback. All are empty between guesses.
class Shares {
 public:
  void reserve(std::size_t feedbacks) {
    if (parts_.size() >= feedbacks) return;
    parts_.resize(feedbacks);
    found_.resize(feedbacks + 1);
  }

  Share& operator[](Feedback feedback) { return parts_[feedback]; }

  void add(Feedback feedback, const Share& more) {
    Share& part = parts_[found_[count_] = feedback];
    count_ += part.share == 0 ? 1 : 0;
    part = {part.share + more.share, part.squares + more.squares, std::max(part.top, more.top)};
  }

  template <typename Visit>
  void drain(const Visit& visit) {
    for (const Feedback feedback : std::span(found_).first(std::exchange(count_, 0))) {
      if (parts_[feedback].share > 0) visit(feedback, std::exchange(parts_[feedback], {}));
    }
  }

 private:
  std::vector<Share> parts_;
  std::vector<Feedback> found_;
  std::size_t count_ = 0;
};

/// The price of running out of guesses, by the wrong guesses that are still to be feared.
std::array<float, 4> danger_with(int spare) {
  constexpr float price = loss_penalty;
  if (spare < 0) return {price};
  if (spare == 0) return {0, price};
  if (spare == 1) return {0, 0, price / 6};
  return {0, 0, 0, spare == 2 ? price / 100 : 0};
}

}  // namespace

Formula::Formula(int boards, int spare)
    : by_stuck_(boards == 1 ? 0 : 1),
      by_misses_(boards == 1 ? 1 : 1.2F / static_cast<float>(boards)),
      after_miss_(danger_with(spare - 1)),
      after_win_(danger_with(spare)) {}

Foresight::Foresight(const games::Rules& rules) : win_(rules.win()) {
  const std::vector<Feedback> feedbacks = rules.feedbacks();
  if (rules.traits().lies) {
    disguises_.resize(win_ + 1);
    for (const Feedback score : feedbacks) disguises_[score] = rules.disguises(score);
  }
  const std::size_t distinct = feedbacks.size() / rules.disguises(feedbacks[0]).size();
  for (std::uint32_t i = 0; i < size_count; ++i) {
    const double size = std::bit_cast<float>((first_size + i) << size_shift);
    // Rounded, since logarithms differ in their last digit from one machine to another.
    misses_.push_back(std::round(1024 * (search::usual_cost(size, distinct) / size - 1)) / 1024);
  }
}

Outlook Foresight::outlook(const Sample& sample, std::span<const Feedback> scores) const {
  thread_local Shares parts;
  parts.reserve(win_ + 1);
  for (std::size_t i = 0; i < sample.shares.size(); ++i) {
    const float share = sample.shares[i];
    parts.add(scores[i], {share, share * share, share});
  }
  Outlook outlook{.win = std::exchange(parts[win_], {}).share};
  if (!disguises_.empty()) {
    thread_local std::vector<std::pair<Feedback, Share>> truths;
    truths.clear();
    parts.drain([&](Feedback score, const Share& part) { truths.emplace_back(score, part); });
    for (const auto& [score, own] : truths) {
      const float chance = 1 / static_cast<float>(disguises_[score].size());
      const Share each{chance * own.share, chance * chance * own.squares, chance * own.top};
      for (const Feedback shown : disguises_[score]) parts.add(shown, each);
    }
  }
  parts.drain([&](Feedback /*shown*/, const Share& part) {
    outlook.stuck += part.share - part.top / sample.scale;
    // A part whose weights are uneven counts as fewer secrets.
    const float size = part.share * part.share / (part.squares + 1e-35F) * sample.scale;
    const std::uint32_t place = std::bit_cast<std::uint32_t>(std::max(size, 1.0F)) >> size_shift;
    outlook.misses += part.share * misses_[std::min(place - first_size, size_count - 1)];
  });
  return outlook;
}

}  // namespace deduce::advice
