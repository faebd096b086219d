#include <gtest/gtest.h>

#include <algorithm>
#include <array>
#include <map>

#include "setpiece/setpiece.hpp"
#include "support/random.hpp"

namespace setpiece::testing::exact_cover {
namespace {

using Covers = std::vector<CoverSolution>;

Covers rest_of(Cursor<CoverSolution> cursor) {
  Covers all;
  while (const auto solution = cursor.next()) all.push_back(*solution);
  std::ranges::sort(all);
  return all;
}

void expect_covers(const CoverProblem& problem, const Covers& expected) {
  for (const Method method : {Method::automatic, Method::plain}) {
    const Options options = {.method = method};
    EXPECT_EQ(rest_of(list_covers(problem, options)), expected);
    EXPECT_EQ(count_covers(problem, options), expected.size());
    EXPECT_EQ(count_covers_up_to(problem, 2, options), std::min<std::size_t>(expected.size(), 2));
    const auto one = find_cover(problem, options);
    EXPECT_TRUE(one ? std::ranges::binary_search(expected, *one) : expected.empty());
  }
}

// A small problem, with its solutions straight from the definition.
struct Drawn {
  static constexpr int primary = 4;
  static constexpr int items = 7;

  explicit Drawn(Random& random) : options(random.below(11)) {
    for (int item = 0; item < primary; ++item) {
      const int least = random.chance(50) ? 1 : random.below(3);
      bounds.emplace_back(least, std::max(1, least + random.below(3)));
      problem.add_primary(names.substr(item, 1), least, bounds.back().second);
    }
    for (int item = primary; item < items; ++item) problem.add_secondary(names.substr(item, 1));
    for (auto& option : options) {
      std::vector<CoverMember> members;
      for (int item = 0; item < items; ++item) {
        if (random.below(3) != 0) continue;
        option[item] = names.substr(0, item < primary ? 0 : random.below(3));
        members.push_back({names.substr(item, 1), option[item]});
      }
      problem.add_option(members);
    }
  }

  [[nodiscard]] bool is_solved_by(const CoverSolution& chosen) const {
    std::vector<std::vector<std::string_view>> colours(items);
    for (const std::uint32_t index : chosen) {
      if (options[index].empty() || options[index].begin()->first >= primary) return false;
      for (const auto& [item, colour] : options[index]) colours[item].push_back(colour);
    }
    for (int item = 0; item < items; ++item) {
      const auto& held = colours[item];
      const auto times = std::ssize(held);
      const bool is_right =
          item < primary
              ? times >= bounds[item].first && times <= bounds[item].second
              : times < 2 || (!held[0].empty() && std::ranges::count(held, held[0]) == times);
      if (!is_right) return false;
    }
    return true;
  }

  [[nodiscard]] Covers solutions() const {
    Covers all;
    for (unsigned subset = 0; subset < 1U << options.size(); ++subset) {
      CoverSolution chosen;
      for (unsigned index = 0; index < options.size(); ++index) {
        if ((subset >> index & 1U) != 0) chosen.push_back(index);
      }
      if (is_solved_by(chosen)) all.push_back(chosen);
    }
    std::ranges::sort(all);
    return all;
  }

  std::string_view names = "abcdxyz";
  std::vector<std::pair<int, int>> bounds;
  std::vector<std::map<int, std::string_view>> options;
  CoverProblem problem;
};

TEST(Covers, BothMethodsMatchTheDefinition) {
  Random random(1);
  int solvable = 0;
  for (int round = 0; round < 1500 && !HasFailure(); ++round) {
    SCOPED_TRACE(round);
    const Drawn drawn(random);
    const Covers expected = drawn.solutions();
    expect_covers(drawn.problem, expected);
    if (!expected.empty()) ++solvable;
  }
  EXPECT_GT(solvable, 200);
}

TEST(Covers, ARefusedCallChangesNothing) {
  CoverProblem problem;
  expect_covers(problem, {{}});
  problem.add_primary("a");
  problem.add_secondary("x");
  for (const char* name : {"", "a", "x", "b c", "b:c", "b|c"}) {
    EXPECT_THROW(problem.add_primary(name), InputError) << name;
  }
  EXPECT_THROW(problem.add_primary("b", 0), InputError);
  EXPECT_THROW(problem.add_primary("b", 3, 2), InputError);
  EXPECT_THROW(problem.add_option({{"a"}, {"b"}}), InputError);
  EXPECT_THROW(problem.add_option({{"a"}, {"a"}}), InputError);
  EXPECT_THROW(problem.add_option({{"a", "red"}}), InputError);
  EXPECT_THROW(problem.add_option({{"a"}, {"x", "dark red"}}), InputError);
  EXPECT_EQ(problem.add_option({{"x", "red"}, {"a"}}), 0);
  EXPECT_EQ(problem.item_count(), 2);
  EXPECT_EQ(problem.option_text(0), "x:red a");
  EXPECT_THROW(static_cast<void>(problem.option_text(1)), InputError);
}

TEST(Covers, ItemsAndColoursMayBeNumbers) {
  CoverProblem problem(2, 1);
  EXPECT_EQ(problem.add_primary("spare", 0, 1), 3);
  problem.add_option({0, 2}, {0, 7});
  problem.add_option({{"1"}, {"2", "7"}});
  problem.add_option(std::vector<std::uint32_t>{1, 2});
  problem.add_option({3});
  EXPECT_THROW(problem.add_option({0, 4}), InputError);
  EXPECT_THROW(problem.add_option({0, 0}), InputError);
  EXPECT_THROW(problem.add_option({0}, {1}), InputError);
  EXPECT_THROW(problem.add_option({0, 2}, {0}), InputError);
  EXPECT_THROW(CoverProblem(UINT32_MAX, 2), InputError);
  EXPECT_EQ(problem.option_text(0), "0 2:7");
  expect_covers(problem, {{0, 1}, {0, 1, 3}});
}

TEST(Covers, CopiesAndCursorsAreIndependent) {
  for (const Method method : {Method::automatic, Method::plain}) {
    CoverProblem problem;
    problem.add_primary("a");
    for (int option = 0; option < 3; ++option) problem.add_option({{"a"}});
    const CoverProblem copy = problem;
    Cursor<CoverSolution> cursor = list_covers(problem, {.method = method});
    problem = {};
    EXPECT_EQ(copy.option_count(), 3);
    EXPECT_TRUE(cursor.next());
    EXPECT_EQ(rest_of(cursor).size(), 2);
    EXPECT_EQ(rest_of(cursor).size(), 2);
  }
}

TEST(DlxReader, CornersAreKnuths) {
  const std::vector<std::pair<std::string, Covers>> corners = {
      {"a | x\nx\na\n", {{1}}},
      {"a b\na\n", {}},
      {"a 0:2|b | x\na\n", {{0}}},
      {"a\na\na\n", {{0}, {1}}},
      {":1|a\na\n", {{}, {0}}},
      {"2:1073741824|a\na\na\n", {{0, 1}}},
      {"1073741824|a\na\n", {}},
      {"a b |x\na x\nb x\nb\n", {{0, 2}}},
      {"a b | x\na x::\nb x::\nb x:|\n", {{0, 1}}},
      {"0 1 |\n0 1\n1 0\n", {{0}, {1}}},
      {"| items\n1\n1\n", {{0}}},
      {"0 1\n0\n1\n", {{0, 1}}},
      {"0,0 0,1\n0,0 0,1\n", {{0}}},
      {"00 01\n00 01\n", {{0}}},
      {"#1 [2] | #3\n#1\n[2]\n", {{0, 1}}},
      {"1|pieces | r1c1\n", {}},
      {" a |\n| (from 1)\n a\n", {{0}}},
  };
  for (const auto& [text, expected] : corners) {
    SCOPED_TRACE(text);
    expect_covers(parse_cover_problem(text), expected);
  }
}

TextSource byte_by_byte(std::string_view text) {
  return
      [text, at = std::size_t{0}]() mutable { return text.substr(std::min(at++, text.size()), 1); };
}

TEST(DlxReader, ReadsFilesAsTheyAreSaved) {
  const std::string rule = '|' + std::string(5000, '-');
  for (const std::string& text : std::vector<std::string>{
           "\ufeff| note\r\n가 long_name_1 | x\r\n\r\n가 x:red\r\nlong_name_1\r\n\x1a",
           "가\tlong_name_1\t|\tx\r\t가\u00a0x:red \rlong_name_1",
           rule + "\n가\u3000long_name_1 | x\n가  x:red\n  | note\nlong_name_1\n\n"}) {
    for (const TextSource& source : {source_of(text), byte_by_byte(text)}) {
      const CoverProblem problem = read_cover_problem(source);
      EXPECT_EQ(problem.item_count(), 3);
      ASSERT_EQ(problem.option_count(), 2);
      EXPECT_EQ(problem.option_text(0) + '/' + problem.option_text(1), "가 x:red/long_name_1");
    }
  }
}

TEST(MatrixReader, ReadsMatricesAsTheyAreSaved) {
  for (const char* text :
       {"1 0 1\n0 0 0\n0 1 0", "\ufeff1,0,1\r\n0,0,0\r\n\r\n0,1,0\r\n,,\r\n", "101\r000\r010\r",
        ";1;0;1;\n;0;0;0;\n;0;1;0;\n", "1\t0\t1\n0\t0\t0\n0\u00a01 0\t\n",
        "[[1,0,1],[0,0,0],[0,1,0]]", "[[1. 0. 1.]\n [0. 0. 0.]\n [0. 1.\n  0.]]\n",
        "[\n\t[1, 0, 1],\n\t[0, 0, 0],\n\t[0, 1, 0],\n]",
        "1.00e+00 0.00e+00 \"1\"\nFALSE False false\n0 TRUE 0\n"}) {
    for (const TextSource& source : {source_of(text), byte_by_byte(text)}) {
      const CoverProblem problem = read_cover_problem(source);
      ASSERT_EQ(problem.option_count(), 3) << text;
      EXPECT_EQ(problem.item_count(), 3);
      EXPECT_EQ(problem.option_text(0), "0 2");
      expect_covers(problem, {{0, 2}});
    }
  }
}

TEST(MatrixReader, AnyMatrixIsReadRightOrCalledAmbiguous) {
  Random random(2);
  int ambiguous = 0;
  for (int round = 0; round < 1000; ++round) {
    const std::string separator = std::array{"", " ", ",", ", ", "\t"}[random.below(5)];
    const int width = 1 + random.below(5);
    std::string text;
    std::vector<std::string> options(1 + random.below(5));
    for (std::string& option : options) {
      for (int column = 0; column < width; ++column) {
        const bool is_one = random.chance(50);
        text += (is_one ? '1' : '0') + (column + 1 < width ? separator : "\n");
        if (is_one) option += (option.empty() ? "" : " ") + std::to_string(column);
      }
    }
    try {
      const CoverProblem problem = parse_cover_problem(text);
      ASSERT_EQ(problem.item_count(), width) << text;
      ASSERT_EQ(problem.option_count(), options.size()) << text;
      for (std::size_t row = 0; row < options.size(); ++row)
        ASSERT_EQ(problem.option_text(row), options[row]) << text;
    } catch (const ParseError& error) {
      ASSERT_TRUE(error.reason().starts_with("this could be")) << text << error.what();
      ++ambiguous;
    }
  }
  EXPECT_LT(ambiguous, 300);
}

TEST(DlxReader, ErrorsHaveALocation) {
  const std::vector<std::pair<std::string, std::string>> errors = {
      {"| only a comment\n", "line 1, column 1: found no items"},
      {"\ufeffa a", "line 1, column 3: there is already an item 'a'"},
      {"a | x | y", "line 1, column 7: the line of items has a second '|'"},
      {"a | 2|x", "line 1, column 5: found '2|x', expected a secondary item"},
      {"a b| x", "line 1, column 3: found 'b|', expected bounds"},
      {"1:2", "line 1, column 1: found '1:2', expected an item's name"},
      {"0|a", "line 1, column 1: the upper bound"},
      {"18446744073709551617|a", "line 1, column 1: the upper bound"},
      {"3:2|a", "line 1, column 1: the lower bound"},
      {"가 b\r\n\r\n가 c", "line 3, column 3: 'c' is not among the items"},
      {"a\ra\na a", "line 3, column 3: the option holds 'a' twice"},
      {"a\na:1", "line 2, column 1: 'a' is a primary item"},
      {"a | x\na x:", "line 2, column 3: found 'x:', expected item:colour"},
      {"a \x1b", "line 1, column 3: found a control character"},
      {std::string("\xff\xfe|\0", 4), "line 1, column 1: the text is in another encoding"},
      {"// a b\na b\na\nb\n", "line 1, column 1: found the comment of another dialect"},
      {"\n // a\na\n", "line 2, column 2: found the comment of another dialect"},
      {"a,b\n1,0\n", "line 2, column 1: '1,0' is not among the items; and in a 0/1 matrix"},
      {"# days\na b\na b\n", "line 1, column 1: found the comment of another dialect"},
      {"a b // items\na\nb\n", "line 1, column 5: found the comment of another dialect"},
      {"a b\n% options\na b\n", "line 2, column 1: found the comment of another dialect"},
      {"< p q >\np q\n", "line 1, column 1: found items between '<' and '>'"},
      {"%%MatrixMarket matrix\n3 3 4\n", "line 1, column 1: found a Matrix Market file"},
      {std::string("\x93NUMPY\1\0", 8), "line 1, column 1: found a NumPy .npy file"},
      {R"({"items": ["a"]})", "line 1, column 1: found a JSON object"},
      {"shifts.dlx\n", "line 1, column 1: found 'shifts.dlx' and no options"},
      {"0123/3121/0023/0312/2301", "line 1, column 1: found '0123/3121/0023/0312/2301' and no"},
      {"0 1\n0 1\n1 0\n", "line 1, column 1: this could be a 0/1 matrix or"},
      {"1\n1\n", "line 1, column 1: this could be a 0/1 matrix or"},
      {"1,1\n1,1\n", "line 1, column 1: this could be a 0/1 matrix or"},
      {"1 0 0\n0 2 1\n", "line 2, column 3: found '2', expected 0 or 1"},
      {"1,0,0\nnan,1,1\n", "line 2, column 1: found 'nan', expected 0 or 1"},
      {"1,0,0\n0,1\n", "line 2, column 4: found a row of 2 cells, expected 3"},
      {"1 1\n0 1 1\n", "line 2, column 5: the row is longer"},
      {"1\t\t1\n\t1\t1\n", "line 1, column 4: the matrix has an empty cell"},
      {"\t1\t1\n1\t1\t\n", "line 2, column 1: the matrix has an empty cell"},
      {"[[1, 0], [0, 1]\n", "line 3, column 1: the matrix ends before"},
      {"[[1, 2], [0, 1]]", "line 1, column 6: found '2', expected 0 or 1"},
      {"[[1]] [[1]]", "line 1, column 7: found '[', expected one matrix"},
  };
  for (const auto& [text, expected] : errors) {
    for (const TextSource& source : {source_of(text), byte_by_byte(text)}) {
      try {
        read_cover_problem(source);
        ADD_FAILURE() << text;
      } catch (const ParseError& error) {
        EXPECT_EQ(std::string(error.what()).substr(0, expected.size()), expected);
      }
    }
  }
}

TEST(DlxReader, RefusesAnEndlessWord) {
  EXPECT_EQ(parse_cover_problem(std::string(4096, 'a')).item_count(), 1);
  EXPECT_THROW(parse_cover_problem(std::string(4097, 'a')), ParseError);
  EXPECT_THROW(read_cover_problem([] { return "aaaa"; }), ParseError);
}

}  // namespace
}  // namespace setpiece::testing::exact_cover
