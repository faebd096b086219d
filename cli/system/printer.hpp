#pragma once

#include <cctype>
#include <cstdint>
#include <filesystem>
#include <memory>
#include <optional>

#include "setpiece/picture.hpp"
#include "setpiece/sink.hpp"

namespace setpiece::cli {

enum class ImageFormat : std::uint8_t { svg, png, pdf };

inline std::optional<ImageFormat> image_format_of(const std::string& path) {
  std::string ending = std::filesystem::path(path).extension().string();
  for (char& letter : ending)
    letter = static_cast<char>(std::tolower(static_cast<unsigned char>(letter)));
  if (ending == ".svg") return ImageFormat::svg;
  if (ending == ".png") return ImageFormat::png;
  return ending == ".pdf" ? std::optional(ImageFormat::pdf) : std::nullopt;
}

/// Turns pictures into the bytes of a file, within the limits of its sink. Only a PDF takes more
/// than one page.
class Printer {
 public:
  Printer() = default;
  Printer(const Printer&) = delete;
  Printer& operator=(const Printer&) = delete;
  virtual ~Printer() = default;

  virtual void add_page(const Picture& page) = 0;
  virtual void finish() {}
};

// These two are defined in hand_over.cpp for setpiece, and in print/ for setpiece-print.

/// Returns only in a program that can open_printer(). Call it before reading any input.
void prepare_to_print(char** arguments);
/// For a PNG or a PDF.
std::unique_ptr<Printer> open_printer(ImageFormat format, Sink& sink);

}  // namespace setpiece::cli
