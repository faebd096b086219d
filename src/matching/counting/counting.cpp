#include "matching/counting/counting.hpp"

#include <utility>

#include "matching/counting/few_edges.hpp"
#include "matching/counting/planner.hpp"
#include "matching/push_relabel.hpp"
#include "support/message.hpp"

namespace setpiece::matching {
namespace {

std::string outlook_of(const Plan& plan) {
  const double years = plan.forecast.time / nanoseconds_in_year;
  if (std::isinf(years)) return "far over a million years";
  if (plan.run)
    return message("about {:.2g} years on one thread: set a time limit to start all the same",
                   years);
  if (years > 1)
    return message("about {:.2g} years, and more memory than there is: no time limit would do",
                   years);
  return message("years within the memory limit, or about {:.2g} s with {:.0f} MiB",
                 plan.forecast.time / 1e9, std::ceil(plan.forecast.bytes / (1U << 20U)));
}

template <class MakePlan>
CountsBySize count_as_planned(const Graph& graph, Meter& meter, MakePlan make_plan) {
  const Meter::Reservation reserved(
      meter, 40.0 * static_cast<double>(graph.neighbours.size()) + 200.0 * graph.left_count(),
      "counting this board");
  const Plan plan = make_plan();
  const double years = plan.forecast.time / nanoseconds_in_year;
  if (!plan.run || (years > 1 && !meter.has_time_limit()))
    throw TooLong(
        Limit::time,
        "counting placements is hard in general, and this board would take " + outlook_of(plan));
  meter.enter("counting");
  return plan.run(meter);
}

}  // namespace

Count count_maximum_matchings(const Graph& graph, Meter& meter, Methods methods) {
  return count_as_planned(graph, meter, [&] { return plan_for_maximum(graph, methods, meter); })
      .back();
}

Count count_all_matchings(const Graph& graph, Meter& meter, Methods methods) {
  return count_as_planned(graph, meter,
                          [&] { return plan_for_sizes(graph, {.merged = true}, methods, meter); })
      .back();
}

Count count_matchings_of_size(const Graph& graph, std::uint64_t edges, Meter& meter,
                              Methods methods) {
  if (edges <= few_edges && !methods.is_eager)
    return count_at(count_few_edges(graph, edges, meter), edges);
  const std::int64_t most = match_sparse(graph, meter).size();
  if (std::cmp_greater(edges, most)) return 0;
  if (std::cmp_equal(edges, most)) return count_maximum_matchings(graph, meter, methods);
  return count_at(count_as_planned(graph, meter,
                                   [&] {
                                     return plan_for_sizes(graph, {edges, edges}, methods, meter);
                                   }),
                  edges);
}

CountsBySize count_matchings_by_size(const Graph& graph, Meter& meter, Methods methods) {
  return count_as_planned(graph, meter, [&] { return plan_for_sizes(graph, {}, methods, meter); });
}

}  // namespace setpiece::matching
