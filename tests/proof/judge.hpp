#pragma once

#include "check/check.hpp"

namespace deduce::test {

inline check::Verdict judged(const std::string& certificate, int megabytes = 100) {
  std::istringstream input(certificate);
  return check::judge(input, megabytes, 2);
}

}  // namespace deduce::test
