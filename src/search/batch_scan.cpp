#include "search/batch_scan.hpp"

#include <algorithm>
#include <numeric>

#include "kernels/kernels.hpp"
#include "search/parallel.hpp"
#include "search/split.hpp"

namespace deduce::search {
namespace {

/// In smaller nodes, overlaps spare more scans than batches would.
constexpr Cost min_batched_size = 600;
constexpr std::size_t min_batched_options = 500;
/// The runs take two bytes a cell, and their ranks must leave a bit for `ends_part`.
constexpr std::size_t max_batched_cells = 100'000'000;

void set_bit(kernels::Subsets& subsets, std::size_t bit) {
  subsets[bit / 64] |= std::uint64_t{1} << bit % 64;
}

/// Room for one guess's runs: each part may be filled up, and the winning one is there twice.
std::size_t stride_for(const Table& table, std::size_t secrets) {
  return secrets + kernels::run_length * (std::min(secrets, table.feedbacks().size()) + 1);
}

/// Appends a part as runs, filled up with `none`.
void add_runs(Secrets part, const std::vector<std::uint16_t>& rank_of, std::uint16_t none,
              std::vector<std::uint16_t>& runs) {
  for (const Secret secret : part) runs.push_back(rank_of[secret]);
  while (runs.size() % kernels::run_length != 0) runs.push_back(none);
  runs.back() |= kernels::ends_part;
}

}  // namespace

bool BatchScan::pays(const Space& space, const Node& node, std::size_t options) {
  // With weights or few feedbacks, floors need more than the number of parts.
  return space.measure().unit() && !space.table().few_feedbacks() && node.guesses_left > 3 &&
         node.size() >= min_batched_size && options >= min_batched_options &&
         stride_for(space.table(), node.secrets.size()) <=
             max_batched_cells / space.table().guesses().size();
}

BatchScan::BatchScan(const Space& space, const Node& node, Effort& effort)
    : size_(node.secrets.size()),
      rank_of_(space.table().secrets().size()),
      stride_(stride_for(space.table(), size_)) {
  for (std::size_t i = 0; i < size_; ++i) rank_of_[node.secrets[i]] = static_cast<std::uint16_t>(i);
  list_guesses(node.legal, guesses_);
  if (guesses_.empty()) {
    guesses_.resize(space.table().guesses().size());
    std::iota(guesses_.begin(), guesses_.end(), Guess{0});
  }
  runs_ = allocate<std::uint16_t>(stride_ * guesses_.size());
  run_sizes_.resize(guesses_.size());
  const auto none = static_cast<std::uint16_t>(size_);
  share_all(kernels::padded(guesses_.size()) / kernels::block, [&](std::size_t block) {
    effort.spend(24 * size_ * kernels::block);
    Split split;
    std::vector<std::uint16_t> runs;
    for (std::size_t i = block * kernels::block;
         i < std::min(guesses_.size(), (block + 1) * kernels::block); ++i) {
      split.measure(space.table(), node.secrets, guesses_[i]);
      split.group(node.secrets);
      runs.clear();
      for (const Split::Part& part : split.parts()) {
        add_runs(split.secrets_of(part), rank_of_, none, runs);
        // The floor is 3n less the parts, and one less again for a guess that may win.
        if (part.feedback == space.table().win()) {
          add_runs(split.secrets_of(part), rank_of_, none, runs);
        }
      }
      std::ranges::copy(runs, runs_.get() + i * stride_);
      run_sizes_[i] = runs.size();
    }
  });
}

std::vector<Cost> BatchScan::floors(std::span<const Node> subsets, Effort& effort) const {
  effort.spend_on_node(2 * size_ * guesses_.size());
  std::vector<kernels::Subsets> members(size_ + 1);
  std::vector<kernels::Subsets> legal;
  std::vector<Guess> listed;
  for (std::size_t bit = 0; bit < subsets.size(); ++bit) {
    for (const Secret secret : subsets[bit].secrets) set_bit(members[rank_of_[secret]], bit);
    list_guesses(subsets[bit].legal, listed);
    if (!listed.empty()) legal.resize(guesses_.back() + 1);
    for (const Guess guess : listed) set_bit(legal[guess], bit);
  }

  kernels::Counts most{};
  kernels::Subsets all{};
  all.fill(~std::uint64_t{0});
  std::vector<kernels::Subsets> scratch(size_ + 2);
  for (std::size_t i = 0; i < guesses_.size(); ++i) {
    const kernels::Subsets& allowed = legal.empty() ? all : legal[guesses_[i]];
    if (allowed == kernels::Subsets{}) continue;
    kernels::fastest<std::uint8_t>().most_parts({runs_.get() + i * stride_, run_sizes_[i]},
                                                members.data(), allowed, scratch.data(), most);
  }

  std::vector<Cost> result(subsets.size());
  for (std::size_t bit = 0; bit < subsets.size(); ++bit) {
    result[bit] = 3 * subsets[bit].size();
    for (std::size_t digit = 0; digit < most.size(); ++digit) {
      result[bit] -= static_cast<Cost>(most[digit][bit / 64] >> bit % 64 & 1U) << digit;
    }
  }
  return result;
}

}  // namespace deduce::search
