#include "setpiece/json.hpp"

namespace setpiece {

void add_fields(JsonWriter& json, const Placement& placement) {
  json.fields(field("piece", placement.piece), field("max", placement.cells.size()),
              field("cells", placement.cells), field("cover", placement.cover));
}

void add_fields(JsonWriter& json, const DominoRules& rules) {
  json.fields(field_if(rules.copies != 1, "copies", rules.copies),
              field_if(rules.no_doubles, "no_doubles", true),
              field_if(!rules.set.empty(), "set", rules.set),
              field_if(!rules.given.empty(), "given", rules.given),
              field_if(!rules.walls.empty(), "walls", rules.walls));
}

void add_fields(JsonWriter& json, const DominoBoard& board) {
  json.fields(field("rows", board), field_if(board.has_rules(), "rules", board.rules()));
}

void add_fields(JsonWriter& json, const Step& step) {
  json.fields(field("action", step.action), field("cell", step.cell),
              field_if(step.other.has_value(), "other", step.other),
              field_if(step.reason != Step::Reason::none, "reason", step.reason),
              field("placed", step.placed), field("part", step.part));
}

void add_fields(JsonWriter& json, const Deduction& deduction) {
  json.fields(field("rule", deduction.rule), field("level", deduction.level),
              field("cells", deduction.cells), field("pips", deduction.pips),
              field("placed", deduction.placed), field("removed", deduction.removed),
              field("reason", deduction.reason));
}

}  // namespace setpiece
