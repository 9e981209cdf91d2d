#pragma once

#include <deduce/solve.hpp>
#include <string>

namespace deduce::proof {

/// Throws `Error` if no result of such a solve could have a certificate.
void expect_certifiable(const Position& position, const SolveOptions& options);

/// The certificate of a proven solution of this position and these options, in the format of
/// docs/internals/certificates.md. A guess must be left. Throws `Error`, also when it is cancelled.
std::string write_certificate(const Position& position, const SolveOptions& options,
                              const Solution& solution);

}  // namespace deduce::proof
