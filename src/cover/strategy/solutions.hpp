#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "cover/model/triple_problem.hpp"
#include "cover/strategy/part_solutions.hpp"

namespace setpiece::cover {

/// Every solution once, as the Cartesian product of its parts' solutions. The parts advance like
/// the digits of a mixed-radix counter. Copyable.
class Solutions {
 public:
  Solutions(const ExactCover& problem, Meter& meter, Techniques techniques = {});
  Solutions(const TripleProblem& problem, Meter& meter, Techniques techniques = {});

  std::optional<Solution> next(Meter& meter);

 private:
  bool decompose(const ExactCover& problem, Meter& meter, Techniques techniques);
  bool decompose(const TripleProblem& problem, Meter& meter, Techniques techniques);
  bool start_parts(Meter& meter, Techniques techniques);
  bool increment(Meter& meter);

  Solution forced_;
  std::shared_ptr<std::vector<ExactCover>> parts_ = std::make_shared<std::vector<ExactCover>>();
  std::vector<PartSolutions> digits_;
  bool started_ = false;
  bool finished_ = false;
};

}  // namespace setpiece::cover
