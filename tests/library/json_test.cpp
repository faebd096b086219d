#include "setpiece/json.hpp"

#include <gtest/gtest.h>

namespace setpiece::testing {
namespace {

TEST(Json, WritesEachKindOfValue) {
  const std::vector<std::vector<int>> nested = {{}, {1, -2}};
  EXPECT_EQ(json_object(), "{}");
  EXPECT_EQ(json_object(field_if(false, "absent", 1), field("yes", true), field("nested", nested),
                        field("none", std::optional<Cell>()), field("count", Count(UINT64_MAX) + 1),
                        field("line", Line{Direction::row, {0, 1}})),
            R"({"yes":true,"nested":[[],[1,-2]],"none":null,"count":"18446744073709551616",)"
            R"("line":{"direction":"row","cell":[0,1]}})");
}

TEST(Json, TextStaysText) {
  EXPECT_EQ(json_object(field("title", "\"},\\\n\xff")), R"({"title":"\"},\\\n�"})");
}

TEST(Json, NoControlCharacterIsRaw) {
  const std::string title = {'a', '\x7f', '\xc2', '\x9b', '\xe2', '\x80', '\xae'};
  EXPECT_EQ(json_object(field("title", title + "한")), R"({"title":"a\u007f\u009b\u202e한"})");
}

}  // namespace
}  // namespace setpiece::testing
