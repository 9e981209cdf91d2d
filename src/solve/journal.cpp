#include "solve/journal.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <deduce/error.hpp>
#include <unordered_map>

#include "search/children.hpp"
#include "words/say.hpp"

namespace deduce::solving {
namespace {

/// What the files hold for a total without weights where no strategy exists.
constexpr search::Cost stored_impossible = search::Cost{1} << 30U;

void assume_part(const Problem& problem, const search::Node& root, search::Search& search,
                 search::Guess guess, Feedback feedback, search::Bound bound) {
  const search::Children children(problem.space(), root, guess);
  for (const search::Split::Part& part : children.parts) {
    if (part.feedback == feedback) search.assume(children.node(part), bound);
  }
}

}  // namespace

Journal::Journal(const State& state, const SolveOptions& options, std::span<const Code> fixed)
    : state_(state),
      ending_{options.top == all_guesses ? "all" : std::to_string(options.top), "none",
              options.objective == Objective::worst ? "worst" : "average"} {
  if (!fixed.empty()) ending_[1] = state.spelling().plain(fixed[0]);
  const formats::Run run{options.width, options.shard, options.shards, options.weighted};
  for (const std::filesystem::path& path : options.merge) {
    const formats::Findings file = formats::read_checkpoint(path, state, run);
    if (shards_ != 0 && shards_ != file.run.shards) {
      throw Error(ErrorCode::bad_checkpoint,
                  say("{} is one of {} shards, and an earlier file one of {}; merge one run",
                      path.string(), file.run.shards, shards_));
    }
    shards_ = file.run.shards;
    merged_shards_.insert(file.run.shard);
    findings_.insert(findings_.end(), file.findings.begin(), file.findings.end());
    if (file.ending) merged_endings_.push_back(*file.ending);
  }
  if (options.checkpoint.empty()) return;
  checkpoint_.emplace(options.checkpoint, state, run);
  findings_ = checkpoint_->findings();
}

search::Observer Journal::attach(const Problem& problem, search::Search& search,
                                 search::Driver& driver) {
  const search::Node& root = driver.root();
  const search::Measure& measure = problem.space().measure();
  const int left = root.guesses_left == search::unlimited ? no_limit : root.guesses_left;
  const bool weighted = measure.may_lose();
  const search::Cost scale = measure.stored_scale();
  std::unordered_map<Code, search::Guess, games::CodeHash> guesses;
  if (!findings_.empty()) {
    for (const Code& code : problem.space().table().guesses()) {
      guesses.emplace(code, guesses.size());
    }
  }
  for (const formats::Finding& finding : findings_) {
    const auto guess = guesses.find(state_.definition().spelling.read(finding.guess));
    // Where no game can be lost, a total of equally likely secrets is their cost too.
    const bool same_measure = finding.weighted == weighted || (measure.unit() && left == no_limit);
    if (finding.guesses_left != left || !same_measure || guess == guesses.end()) continue;
    const bool has_none =
        finding.total >= (finding.weighted ? search::impossible : stored_impossible);
    const search::Cost divisor = finding.weighted ? scale : 1;
    const search::Bound bound{
        has_none ? search::impossible : (finding.total + divisor - 1) / divisor, finding.exact};
    // Some files say that a guess which tells nothing has no strategy, though it may have one.
    if (!finding.feedback.empty()) {
      assume_part(problem, root, search, guess->second, state_.rules().read(finding.feedback),
                  bound);
    } else if (!has_none || !driver.tells_nothing(guess->second)) {
      driver.assume(guess->second, bound);
    }
  }
  if (!checkpoint_) return {};
  const auto add = [=, this, &problem](search::Guess guess, std::string feedback,
                                       search::Bound bound) {
    const search::Cost total =
        weighted ? bound.cost * scale : std::min(bound.cost, stored_impossible);
    checkpoint_->add({state_.spelling().plain(problem.code(guess)), std::move(feedback), left,
                      total, bound.exact, weighted});
  };
  return {[add](search::Guess guess, search::Bound bound) { add(guess, "", bound); },
          [add, this](search::Guess guess, Feedback feedback, search::Bound bound) {
            add(guess, state_.rules().spell(feedback), bound);
          }};
}

void Journal::finish() {
  if (checkpoint_) checkpoint_->end(ending_);
}

bool Journal::goes_beyond(int guesses_left) const {
  return std::ranges::any_of(findings_, [&](const formats::Finding& finding) {
    return finding.guesses_left > guesses_left;
  });
}

Message Journal::describe_gaps() const {
  std::vector<std::string> missing;
  for (int shard = 1; shard <= shards_; ++shard) {
    if (!merged_shards_.contains(shard)) missing.push_back(fmt::format("{}/{}", shard, shards_));
  }
  for (const formats::Ending& theirs : merged_endings_) {
    const std::size_t i = std::ranges::mismatch(theirs, ending_).in1 - theirs.begin();
    if (i == theirs.size() || !missing.empty()) continue;
    return remark("shards_incomplete",
                  "Not proven: {} is {} here, and was {} in a shard. Give all the same options.",
                  flag_of(std::array{"top", "first", "objective"}[i]), ending_[i], theirs[i]);
  }
  if (missing.empty()) {
    return remark("shards_incomplete",
                  "Not proven: a shard did not finish. Run it again, and it will resume.");
  }
  return remark("shards_incomplete", "Not proven: shard{} {} {} missing.",
                missing.size() == 1 ? "" : "s", fmt::join(missing, ", "),
                missing.size() == 1 ? "is" : "are");
}

}  // namespace deduce::solving
