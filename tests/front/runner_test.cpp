#include "batch/runner.hpp"

#include <gtest/gtest.h>

#include <filesystem>
#include <fstream>
#include <iterator>

#include "../library/boards.hpp"
#include "commands/commands.hpp"

namespace setpiece::testing {
namespace {

class Runner : public ::testing::Test {
 protected:
  void SetUp() override {
    const std::string stem = ::testing::TempDir() + "setpiece-" + std::to_string(getpid());
    request.files = {stem + ".in"};
    request.output = stem + ".out";
    request.batch = true;
    request.threads = 4;
  }
  void TearDown() override {
    std::filesystem::remove(request.files.front());
    std::filesystem::remove(request.output);
  }

  [[nodiscard]] std::string output() const {
    std::ifstream file(request.output);
    return {std::istreambuf_iterator<char>(file), {}};
  }

  cli::Request request;
};

TEST_F(Runner, ABatchOnSeveralThreadsKeepsItsOrder) {
  Random random(42);
  std::string expected;
  {
    std::ofstream file(request.files.front());
    for (int index = 0; index < 3000; ++index) {
      const int order = index % 50 == 0 ? 14 : 6;
      const DominoBoard board = planted(random, order, order + 1);
      file << write_board(board, BoardFormat::grid) << '\n';
      expected += count_layouts(board).to_string() + '\n';
    }
  }
  EXPECT_EQ(cli::dominoes_count(request), cli::Status::answered);
  EXPECT_EQ(output(), expected);
}

TEST_F(Runner, ABoardThatNeedsMoreThanItsShareOfMemoryGetsAllInTurn) {
  std::ofstream(request.files.front()) << "1/1\n1/0\n11/11\n0/1\n1/1\n";
  request.memory_limit = 4;
  const auto answer = [](const PieceBoard& /*board*/, cli::Job& job) {
    if (job.index() % 2 == 0 && job.options.limits.memory < 4U << 20U) {
      throw LimitReached(Limit::memory, "too little");
    }
    job.print_line(std::to_string(job.options.limits.memory >> 20U));
  };
  EXPECT_EQ(cli::for_each_board<PieceBoard>(request, cli::Pace::parallel, answer),
            cli::Status::answered);
  EXPECT_EQ(output(), "4\n1\n4\n1\n4\n");
}

TEST_F(Runner, AnInternalErrorIsNotBlamedOnTheInput) {
  std::ofstream(request.files.front()) << "1/1\n1/2\n1/0\n";
  request.json = true;
  const auto answer = [](const PieceBoard& board, cli::Job& job) {
    job.print_json(field("at", static_cast<int>(board.at({job.index() == 0 ? 9 : 0, 0}))));
  };
  EXPECT_EQ(cli::for_each_board<PieceBoard>(request, cli::Pace::parallel, answer),
            cli::Status::internal_error);
  const std::string printed = output();
  EXPECT_LT(printed.find(R"("kind":"internal")"), printed.find(R"("kind":"input")"));
  EXPECT_NE(printed.find(R"("at":0)"), std::string::npos);
}

}  // namespace
}  // namespace setpiece::testing
