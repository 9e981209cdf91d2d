#pragma once

#include <cstddef>
#include <functional>

namespace deduce::search {

/// Runs `work`, letting the loops inside it use so many threads; 0 means all cores.
/// Throws `Error` for a count past the limit.
void with_threads(int threads, const std::function<void()>& work);

/// Calls `step` for 0, 1, ... until the count is reached or it returns false. Steps start in order;
/// idle threads join in, and loops may nest. Outside `with_threads` it is a plain loop.
/// The first exception stops the loop, and is thrown once the steps under way have ended.
void share_loop(std::size_t count, const std::function<bool(std::size_t)>& step);

/// `share_loop` for a loop that does not stop early.
template <typename Step>
void share_all(std::size_t count, const Step& step) {
  share_loop(count, [&](std::size_t i) {
    step(i);
    return true;
  });
}

}  // namespace deduce::search
