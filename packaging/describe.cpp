// Writes the man page or a shell's completions from the command line's grammar.
// usage: setpiece-describe man|bash|fish FILE
#include <fstream>
#include <string>

#include "arguments/grammar.hpp"

namespace {

using namespace setpiece::cli;

std::string roff(std::string_view text) {
  std::string escaped;
  for (const char letter : text) escaped += letter == '-' ? R"(\-)" : std::string(1, letter);
  return escaped + '\n';
}

void write_man(std::ostream& out) {
  out << R"(.TH SETPIECE 1 "" "setpiece )" << setpiece::version() << "\"\n.SH NAME\nsetpiece \\- "
      << roff(summary)
      << ".SH SYNOPSIS\n.B setpiece\n.I COMMAND\n[\\fIOPTIONS\\fR] [\\fIFILE\\fR...]\n.SH "
         "COMMANDS\n";
  for (const Command& command : commands()) {
    if (command.run == nullptr) continue;
    out << ".SS " << roff(command.name) << roff(command.help + '.') << ".PP\n.EX\n"
        << roff("setpiece " + command.name + ' ' + command.example) << ".EE\n";
    for (const Flag& flag : command.flags) {
      out << ".TP\n.B " << roff((std::string(flag.name) + ' ').append(flag.value))
          << roff(help_with_choices(flag));
    }
  }
  out << ".SH EXIT STATUS\n"
      << roff(exit_statuses) << ".SH ENVIRONMENT\n.TP\n.B NO_COLOR\nTurns colour off.\n";
}

Words names_in(const std::string& group) {
  Words names;
  for (const Command& command : commands()) {
    if (command.group() == group) names.push_back(command.last_word());
  }
  return names;
}

void write_bash(std::ostream& out) {
  const auto offer = [&](const std::string& pattern, const Words& words) {
    out << "    " << pattern << ") words='" << joined(words, " ") << "' ;;\n";
  };
  out << "_setpiece() {\n  local typed=\"${COMP_WORDS[*]:1:COMP_CWORD-1}\" "
         "now=${COMP_WORDS[COMP_CWORD]} words=\n"
         "  [[ $now == -* ]] && typed+=' -'\n  case $typed in\n";
  offer("''", names_in(""));
  for (const Command& command : commands()) {
    const std::string path = '\'' + command.name + '\'';
    if (command.run == nullptr) offer(path, names_in(command.name + ' '));
    Words names = {"--help"};
    for (const Flag& flag : command.flags) {
      if (!flag.is_operand()) names.emplace_back(flag.name);
      if (!flag.choices().empty())
        offer(flag.is_operand() ? path : (path + '*').append(flag.name), flag.choices());
    }
    if (command.run != nullptr) offer(path + "*' -'", names);
  }
  out << "  esac\n  COMPREPLY=($(compgen -W \"$words\" -- \"$now\"))\n}\ncomplete -o default -F "
         "_setpiece setpiece\n";
}

void write_fish(std::ostream& out) {
  const std::string seen = "__fish_seen_subcommand_from ";
  out << "complete -c setpiece -f -n __fish_use_subcommand -a '" << joined(names_in(""), " ")
      << "'\n";
  for (const Command& command : commands()) {
    std::string start = "complete -c setpiece -n '";
    if (!command.group().empty()) start += seen + command.group() + "; and ";
    start += seen + command.last_word();
    if (const std::string names = joined(names_in(command.name + ' '), " "); !names.empty())
      out << start << "; and not " << seen << names << "' -f -a '" << names << "'\n";
    for (const Flag& flag : command.flags) {
      const std::string choices = joined(flag.choices(), " ");
      if (flag.is_operand() && choices.empty()) continue;
      out << start << '\'';
      if (!flag.is_operand()) out << " -l " << flag.name.substr(2);
      if (!flag.value.empty()) out << (choices.empty() ? " -r" : " -x");
      out << " -a '" << choices << "' -d \"" << flag.help << "\"\n";
    }
  }
}

}  // namespace

int main(int argc, char** argv) {
  if (argc != 3) return 2;
  const std::string kind = argv[1];
  std::ofstream out(argv[2]);
  (kind == "man" ? write_man : kind == "bash" ? write_bash : write_fish)(out);
  return out.flush() ? 0 : 1;
}
