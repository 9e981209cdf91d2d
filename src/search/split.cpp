#include "search/split.hpp"

#include <utility>

namespace deduce::search {
namespace {

/// One for each feedback, and all 0 between calls.
std::uint16_t* counters_for(std::size_t feedback_count) {
  thread_local std::vector<std::uint16_t> counters;
  if (counters.size() < feedback_count) counters.resize(feedback_count);
  return counters.data();
}

}  // namespace

void Split::measure(const Table& table, Secrets secrets, Guess guess) {
  feedbacks_.resize(secrets.size());
  grouped_.resize(secrets.size());
  parts_.resize(std::min(secrets.size(), table.feedbacks().size() + 1));
  is_grouped_ = false;
  table.column(secrets, guess, feedbacks_.data());
  std::uint16_t* sizes = counters_for(table.win() + std::size_t{1});
  Part* end = parts_.data();
  for (const Feedback feedback : feedbacks_) {
    end->feedback = feedback;  // kept only if new: a branch here would be a coin toss
    end += sizes[feedback]++ == 0 ? 1 : 0;
  }
  part_count_ = end - parts_.data();
  std::uint16_t begin = 0;
  for (Part& part : std::span(parts_.data(), end)) {
    part.size = sizes[part.feedback];
    part.begin = begin;
    begin += part.size;
    sizes[part.feedback] = 0;
  }
}

Cost Split::floor(const Space& space, const Node& node, Branching branching) {
  // Without weights or classes, the sizes are enough.
  if (!space.measure().unit() || space.measure().shares_wins()) group(node.secrets);
  const Feedback win = space.table().win();
  const int left = node.guesses_left_after();
  Cost total = node.weight;
  for (const Part& part : parts()) {
    if (part.feedback != win) total += space.measure().floor(secrets_of(part), branching, left);
    if (total >= impossible) return impossible;
  }
  return total;
}

void Split::group(Secrets secrets) {
  if (std::exchange(is_grouped_, true)) return;
  std::uint16_t* next = counters_for(0);
  for (const Part& part : parts()) next[part.feedback] = part.begin;
  for (std::size_t i = 0; i < secrets.size(); ++i) grouped_[next[feedbacks_[i]]++] = secrets[i];
  for (const Part& part : parts()) next[part.feedback] = 0;
}

}  // namespace deduce::search
