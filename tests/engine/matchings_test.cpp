// Each method of counting matchings, forced on in turn, against a plain sweep.
#include <gtest/gtest.h>

#include <map>

#include "matching/counting/counting.hpp"
#include "matching/counting/frontier_dp.hpp"
#include "matching/counting/orders.hpp"
#include "matching/counting/reductions.hpp"
#include "setpiece/cover.hpp"
#include "support/long_counts.hpp"

namespace setpiece::matching {
namespace {

template <class HasEdge>
Graph graph_where(Vertex lefts, Vertex rights, HasEdge has_edge) {
  Graph graph;
  graph.right_count = rights;
  for (Vertex left = 0; left < lefts; ++left) {
    for (Vertex right = 0; right < rights; ++right) {
      if (has_edge(left, right)) graph.neighbours.push_back(right);
    }
    graph.end_list();
  }
  return graph;
}

// Some have equal rows, and some are nearly two blocks.
Graph random_bipartite(Random& random, Vertex most_side) {
  const Vertex lefts = 1 + random.below(most_side);
  const Vertex rights = random.chance(50) ? lefts : 1 + random.below(most_side);
  const int percent = 15 + random.below(85);
  const Vertex kinds = random.chance(30) ? 1 + random.below(lefts) : lefts;
  const bool has_blocks = random.chance(30);
  const std::uint64_t seed = random.next();
  return graph_where(lefts, rights, [&](Vertex left, Vertex right) {
    return (!has_blocks || left >= lefts / 2 || right <= lefts / 2) &&
           Random(seed, left % kinds * rights + right).chance(percent);
  });
}

CountsBySize by_plain_sweep(const Graph& graph) {
  std::map<Word, Count> ways = {{0, 1}};
  for (Vertex left = 0; left < graph.left_count(); ++left) {
    for (const auto& [used, count] : std::map(ways)) {
      for (const Vertex right : graph.of(left)) {
        if ((used & bit(right)) == 0) ways[used | bit(right)] += count;
      }
    }
  }
  CountsBySize counts;
  for (const auto& [used, count] : ways) {
    counts.resize(std::max<std::size_t>(counts.size(), std::popcount(used) + 1));
    counts[std::popcount(used)] += count;
  }
  return counts;
}

void expect_counts(const Graph& graph, const CountsBySize& counts, Methods methods,
                   Random& random) {
  const Options options;
  Meter meter(options);
  ASSERT_EQ(count_matchings_by_size(graph, meter, methods), counts);
  ASSERT_EQ(count_maximum_matchings(graph, meter, methods), counts.back());
  ASSERT_EQ(count_all_matchings(graph, meter, methods), sum_of(counts));
  const std::size_t edges = random.below(counts.size() + 1);
  ASSERT_EQ(count_matchings_of_size(graph, edges, meter, methods), count_at(counts, edges));
}

Methods only(bool Methods::*method) {
  Methods methods = {.frontier = method != &Methods::classes,
                     .classes = false,
                     .ryser = false,
                     .homomorphisms = false,
                     .complement = false,
                     .tight_set = false,
                     .is_eager = true};
  methods.*method = true;
  return methods;
}

TEST(Matchings, EachMethodAgreesWithThePlainSweep) {
  Random random(240);
  for (int trial = 0; trial < 120; ++trial) {
    const Graph graph = random_bipartite(random, 11);
    const CountsBySize counts = by_plain_sweep(graph);
    ASSERT_NO_FATAL_FAILURE(expect_counts(graph, counts, {}, random));
    for (const auto method : {&Methods::frontier, &Methods::classes, &Methods::ryser,
                              &Methods::complement, &Methods::tight_set})
      ASSERT_NO_FATAL_FAILURE(expect_counts(graph, counts, only(method), random)) << trial;
  }
}

TEST(Matchings, HomomorphismsAgreeWithThePlainSweep) {
  Random random(241);
  const Options options;
  Meter meter(options);
  for (const std::uint64_t edges : {1, 2, 3, 4, 4, 5, 5, 5, 6, 6, 7, 8}) {
    const Graph graph = graph_where(10, 9, [&](Vertex, Vertex) { return random.chance(60); });
    ASSERT_EQ(count_matchings_of_size(graph, edges, meter, only(&Methods::homomorphisms)),
              by_plain_sweep(graph).at(edges));
  }
}

TEST(Matchings, AnyOrderAndAnySlicingGiveTheSameCounts) {
  Random random(242);
  const Options options;
  Meter meter(options);
  int sliced = 0;
  for (int trial = 0; trial < 150; ++trial) {
    // The long ones pass 64 bits, and the wide ones have variables above the leaves.
    const bool is_long = trial % 50 == 0;
    const Graph graph = is_long
                            ? graph_where(400, 8, [&](Vertex, Vertex) { return random.chance(80); })
                            : random_bipartite(random, 10);
    const CountsBySize counts = by_plain_sweep(graph);
    const auto adjacency = std::make_shared<const Adjacency>(graph, graph.transposed());
    Order order = as_numbered(graph);
    for (Vertex right = graph.left_count(); right < adjacency->size(); ++right)
      order.push_back(right);
    if (!is_long) random.shuffle(order);
    const std::uint64_t edges = random.below(counts.size());
    for (const Sizes sizes : {Sizes(), Sizes{edges, edges}, Sizes{.merged = true}}) {
      const Plan whole = plan_frontier_dp(adjacency, order, sizes, INFINITY, meter);
      const Plan tight = plan_frontier_dp(adjacency, order, sizes, whole.forecast.bytes / 2, meter);
      sliced += tight.run ? 1 : 0;
      for (const Plan& plan : {whole, tight.run ? tight : whole}) {
        const CountsBySize found = plan.run(meter);
        if (sizes.merged) ASSERT_EQ(found.at(0), sum_of(counts));
        for (std::size_t size = sizes.least;
             !sizes.merged && size < counts.size() && size <= sizes.most; ++size)
          ASSERT_EQ(found.at(size), counts[size]) << trial;
      }
    }
  }
  EXPECT_GT(sliced, 100);
}

TEST(Matchings, RysersFormulaIsExactAtEveryLength) {
  Random random(243);
  const Options options;
  Meter meter(options);
  for (const Vertex side : {14, 20, 33, 40, 47, 48, 62}) {
    // A few kinds of row keep the terms few.
    const std::uint64_t seed = random.next();
    const Graph graph = graph_where(side, side, [&](Vertex left, Vertex right) {
      return !Random(seed, (left < 6 ? left : 6 + left % 2) * side + right).chance(8);
    });
    Methods others;
    others.ryser = false;
    ASSERT_EQ(count_maximum_matchings(graph, meter, only(&Methods::ryser)),
              count_maximum_matchings(graph, meter, others))
        << side;
  }
}

TEST(Matchings, CoprimePermutationsAreCutAtTheEvenNumbers) {
  const Options options;
  Meter meter(options);
  const Graph graph = graph_where(
      13, 13, [](Vertex left, Vertex right) { return std::gcd(left + 1, right + 1) == 1; });
  EXPECT_EQ(TightSet::find(graph, graph.transposed(), meter).value().spares().size(), 7);
  EXPECT_EQ(count_maximum_matchings(graph, meter, only(&Methods::tight_set)),
            by_plain_sweep(graph).back());
}

TEST(Matchings, LittleMemoryOnlyMakesACountSlower) {
  Random random(244);
  const Graph graph = graph_where(16, 16, [&](Vertex, Vertex) { return random.chance(50); });
  const Options ample;
  const Options tight = {.limits = {.memory = 200'000}};
  Meter ample_meter(ample);
  Meter tight_meter(tight);
  EXPECT_EQ(count_matchings_by_size(graph, tight_meter),
            count_matchings_by_size(graph, ample_meter));
  EXPECT_GT(tight_meter.nodes(), 2 * ample_meter.nodes());
}

TEST(Matchings, ACountOfYearsStartsOnlyUnderATimeLimit) {
  Random random(245);
  const Graph graph = graph_where(62, 62, [&](Vertex, Vertex) { return random.chance(50); });
  const Methods methods = only(&Methods::ryser);
  const Options unlimited;
  Meter meter(unlimited);
  EXPECT_THROW(count_maximum_matchings(graph, meter, methods), TooLong);
  const Options limited = {
      .limits = {.time = std::chrono::hours(1)},
      .poll = [](const Progress& progress) { return progress.phase != "counting"; }};
  Meter limited_meter(limited);
  try {
    count_maximum_matchings(graph, limited_meter, methods);
    FAIL();
  } catch (const LimitReached& error) {
    EXPECT_EQ(error.limit(), Limit::cancelled);
  }
}

TEST(Matchings, ExactCoversOfPairsAreCountedAsTheTextbookCountsThem) {
  Random random(246);
  for (int trial = 0; trial < 600; ++trial) {
    const int side = 1 + random.below(5);
    const bool has_counter = trial % 4 == 0;
    std::string required = has_counter ? "2|k" : "";
    std::string optional = " |";
    for (int item = 0; item < 2 * side; ++item)
      (!has_counter && (item == 0 || random.chance(item < side ? 90 : 50 * (trial % 3)))
           ? required
           : optional) += " i" + std::to_string(item);
    std::string text = required + (optional.size() > 2 ? optional : "") + '\n';
    for (int left = 0; left < side; ++left) {
      for (int other = left; other < 2 * side; ++other) {
        const std::string option = 'i' + std::to_string(left) +
                                   (other == left ? "" : " i" + std::to_string(other)) +
                                   (has_counter ? " k\n" : "\n");
        const bool may_be_chosen =
            has_counter || required.find(" i" + std::to_string(left)) != std::string::npos;
        for (int percent = other == left && trial % 3 == 0 ? 90
                           : other < side                  ? 4
                                                           : 70;
             may_be_chosen && random.chance(percent); percent = 2)
          text += option;
      }
    }
    const CoverProblem problem = parse_cover_problem(text);
    ASSERT_EQ(count_covers(problem), count_covers(problem, {.method = Method::plain})) << text;
  }
}

}  // namespace
}  // namespace setpiece::matching
