#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <vector>

#include "cover/model/attempt.hpp"

// Colouring and counting arguments. Each item gets an integer weight, and an option weighs the sum
// of the items that it holds with no colour. A solution's weight can then be found in two ways, by
// its options and by the items' bounds, and if the two cannot agree there is no solution.
namespace setpiece::cover {

struct Refutation {
  /// Above 0 for a *congruence*: every option weighs a multiple of this, and the items do not. Only
  /// items whose two bounds are equal have a weight, which is below the modulus.
  /// 0 for an *inequality*: the lightest set of options outweighs all that the bounds allow.
  std::int64_t modulus = 0;
  std::vector<std::int64_t> weights = {};  ///< of each item, below 2^30 in size
};

/// The exact test, in one pass over the options.
bool refutes(const Refutation& refutation, const ExactCover& problem);

/// A search for a refutation, which can pause.
class Refuter {
 public:
  Refuter() = default;
  Refuter(const Refuter&) = delete;
  Refuter& operator=(const Refuter&) = delete;
  virtual ~Refuter() = default;

  /// Goes on for about that many units of work. What it returns has passed the exact test.
  virtual std::optional<Refutation> run(std::uint64_t budget, Meter& meter) = 0;
  [[nodiscard]] virtual bool has_given_up() const = 0;
};

/// As an attempt of a portfolio, which answers 0 or gives up.
std::unique_ptr<Attempt> attempt_refutation(std::unique_ptr<Refuter> refuter,
                                            const ExactCover& part, const Goal& goal);

/// Small weights that show the problem to have no solution, if either method finds any.
std::optional<Refutation> refute(const ExactCover& problem, Meter& meter);

}  // namespace setpiece::cover
